use std::ffi::OsString;
use std::fs;
use std::path::Path;

use cafebabe::{MethodAccessFlags, MethodInfo, ParseOptions};

use super::language::{BuildJob, Built, Family, Language};
use super::source::SourceFile;
use crate::runner::problems::{CompileError, Note, StartError};
use crate::runner::settings::LuoguRules;
use crate::runner::tool::{anchored, words};

const LUOGUS_CLASS: &str = "Main";

/// An array must fit in the old generation, so that one gets the whole limit and the young one comes on top.
const YOUNG_MEGABYTES: u64 = 32;
const LARGEST_STACK_MEGABYTES: u64 = 1024;

/// The virtual machine itself, with the young generation.
const MACHINE_BYTES: u64 = 128 << 20;

pub(super) struct Java;

impl Language for Java {
    fn family(&self) -> Family {
        Family::Java
    }

    fn endings(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn tool(&self) -> &'static str {
        "javac"
    }

    fn empty_program(&self) -> &'static str {
        "public class Main { public static void main(String[] words) {} }\n"
    }

    fn build(&self, job: &BuildJob<'_>) -> Result<Built, StartError> {
        let classes = job.folder().join("classes");
        let follows_luogu = job.settings.luogu == LuoguRules::Followed;
        let mut public_class = LUOGUS_CLASS.to_owned();
        let mut compiled = compile_as(&public_class, job, &classes);
        // A file must be named after its public class, and the compiler says which name that is.
        if !follows_luogu && let Some(wanted) = compiled.as_ref().err().and_then(wanted_name) {
            public_class = wanted;
            compiled = compile_as(&public_class, job, &classes);
        }
        let line = compiled?;

        let stem = job
            .source
            .path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let main =
            main_class(&classes, [&public_class, &stem]).ok_or(CompileError::NoMainMethod)?;
        let built = Built {
            compile_line: Some(line),
            spare_memory: MACHINE_BYTES,
            ..Built::ready(command(job, &classes, &main))
        };
        if main == LUOGUS_CLASS {
            Ok(built)
        } else if follows_luogu {
            Err(CompileError::NoClassMain.into())
        } else {
            Ok(built.with_note(Note::FailsOnLuogu(CompileError::NoClassMain)))
        }
    }
}

/// Compiles a copy that is named after this class, and returns the line that did.
fn compile_as(
    class: &str,
    job: &BuildJob<'_>,
    classes: &Path,
) -> Result<Vec<OsString>, StartError> {
    let _ = fs::create_dir(classes);
    let copy = SourceFile::create(
        job.folder().join(format!("{class}.java")),
        &job.source.text,
        &job.source.home,
    )?;
    let line = [
        words![job.compiler("javac"), "-encoding", "UTF-8", "-d", classes],
        job.users_flags(),
        words![copy.path],
    ]
    .concat();
    job.tools.run(&line)?;
    Ok(line)
}

fn command(job: &BuildJob<'_>, classes: &Path, main: &str) -> Vec<OsString> {
    let megabytes = job.settings.limits.memory >> 20;
    words![
        anchored(&job.compiler("javac").with_file_name("java")),
        format!("-Xmx{}m", megabytes + YOUNG_MEGABYTES),
        format!("-Xmn{YOUNG_MEGABYTES}m"),
        format!("-Xss{}m", megabytes.min(LARGEST_STACK_MEGABYTES)),
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-DONLINE_JUDGE=true",
        "-cp",
        classes,
        main,
    ]
}

/// The class in the first `CLASS.java` that the compiler mentions besides the file that it was given.
fn wanted_name(error: &StartError) -> Option<String> {
    let StartError::Compile(CompileError::Rejected { messages, .. }) = error else {
        return None;
    };
    let is_in_name = |c: char| c.is_alphanumeric() || "_$".contains(c);
    let name_before = |end: usize| {
        let start = messages[..end].trim_end_matches(is_in_name).len();
        &messages[start..end]
    };
    let mut names = messages
        .match_indices(".java")
        .map(|(end, _)| name_before(end));
    names
        .find(|name| !name.is_empty() && *name != LUOGUS_CLASS)
        .map(Into::into)
}

/// The full name of a class that can be run: one of the `preferred` if there is one, and else an outer class.
fn main_class(classes: &Path, preferred: [&str; 2]) -> Option<String> {
    let files = walkdir::WalkDir::new(classes).into_iter().flatten();
    let runnable = files.filter_map(|file| name_if_runnable(&fs::read(file.path()).ok()?));
    runnable.min_by_key(|name| {
        let short_name = name.rsplit('.').next();
        let preference = preferred
            .iter()
            .position(|&wanted| short_name == Some(wanted));
        let is_inner = name.contains('$');
        (
            preference.unwrap_or(preferred.len()),
            is_inner,
            name.clone(),
        )
    })
}

fn name_if_runnable(class_file: &[u8]) -> Option<String> {
    let class = cafebabe::parse_class_with_options(
        class_file,
        ParseOptions::default().parse_bytecode(false),
    )
    .ok()?;
    let is_main = |method: &MethodInfo<'_>| {
        method.name == "main" && !method.access_flags.contains(MethodAccessFlags::PRIVATE)
    };
    class
        .methods
        .iter()
        .any(is_main)
        .then(|| class.this_class.replace('/', "."))
}
