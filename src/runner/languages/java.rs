use std::fs;
use std::path::Path;

use cafebabe::MethodAccessFlags;

use super::language::{Built, Language, Source, compiler, flags};
use crate::runner::problems::{CompileError, Note, StartError};
use crate::runner::settings::Settings;
use crate::runner::tool::anchored;
use crate::runner::tool::{run_tool, words};

pub(super) struct Java;

impl Language for Java {
    fn endings(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn build(
        &self,
        source: &Source,
        settings: &Settings,
        folder: &Path,
    ) -> Result<Built, StartError> {
        let (javac, classes) = (compiler(settings, "javac"), folder.join("classes"));
        let compile = |class: &str| -> Result<_, StartError> {
            let copy = source.copy_to(folder.join(format!("{class}.java")))?;
            let line = [
                words![javac, "-encoding", "UTF-8", "-d", classes],
                flags(settings),
                words![copy],
            ]
            .concat();
            run_tool(&line, folder).map(|_| (class.to_owned(), line))
        };
        let _ = fs::create_dir(&classes);
        // A file must be named after its public class, and the compiler says which name that is.
        let (file_class, line) =
            compile(LUOGUS_CLASS).or_else(|error| match wanted_name(&error) {
                Some(class) if !settings.as_luogu => compile(&class),
                _ => Err(error),
            })?;

        let mains = classes_with_main(&classes);
        let is_named = |class: &&String, name: &str| class.rsplit('.').next() == Some(name);
        let stem = source
            .path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let preferred = [&*file_class, &*stem]
            .into_iter()
            .find_map(|name| mains.iter().find(|class| is_named(class, name)));
        let main = preferred
            .or(mains.first())
            .ok_or(CompileError::NoMainMethod)?;
        let suits_luogu = main == LUOGUS_CLASS;
        if settings.as_luogu && !suits_luogu {
            return Err(CompileError::NoClassMain.into());
        }
        let megabytes = settings.limits.memory >> 20;
        let command = words![
            anchored(&javac.with_file_name("java")),
            format!("-Xmx{}m", megabytes + YOUNG_MEGABYTES),
            format!("-Xmn{YOUNG_MEGABYTES}m"),
            format!("-Xss{}m", megabytes.min(LARGEST_STACK_MEGABYTES)),
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-DONLINE_JUDGE=true",
            "-cp",
            classes,
            main,
        ];
        let notes =
            Vec::from_iter((!suits_luogu).then_some(Note::FailsOnLuogu(CompileError::NoClassMain)));
        Ok(Built {
            command,
            compile_line: Some(line),
            notes,
            spare_memory: MACHINE_BYTES,
            ..Built::default()
        })
    }
}

const LUOGUS_CLASS: &str = "Main";

/// An array must fit in the old generation, so that one gets the whole limit and the young one comes on top.
const YOUNG_MEGABYTES: u64 = 32;
const LARGEST_STACK_MEGABYTES: u64 = 1024;

/// The virtual machine itself, with the young generation.
const MACHINE_BYTES: u64 = 128 << 20;

/// The class in the first `CLASS.java` that the compiler mentions besides the file that it was given.
fn wanted_name(error: &StartError) -> Option<String> {
    let StartError::Compile(CompileError::Rejected { messages, .. }) = error else {
        return None;
    };
    let is_in_name = |c: char| c.is_alphanumeric() || "_$".contains(c);
    let before = |(end, _): (usize, &str)| {
        &messages[messages[..end].trim_end_matches(is_in_name).len()..end]
    };
    messages
        .match_indices(".java")
        .map(before)
        .find(|name| !["", LUOGUS_CLASS].contains(name))
        .map(Into::into)
}

/// The full names of the compiled classes that can be run, outer classes first.
fn classes_with_main(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for path in fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
    {
        let bytes = fs::read(&path).unwrap_or_default();
        match cafebabe::parse_class_with_options(
            &bytes,
            cafebabe::ParseOptions::default().parse_bytecode(false),
        ) {
            Ok(class) => {
                let is_main = |method: &cafebabe::MethodInfo<'_>| {
                    method.name == "main"
                        && !method.access_flags.contains(MethodAccessFlags::PRIVATE)
                };
                names.extend(
                    class
                        .methods
                        .iter()
                        .any(is_main)
                        .then(|| class.this_class.replace('/', ".")),
                );
            }
            Err(_) => names.extend(classes_with_main(&path)),
        }
    }
    names.sort_by_key(|name| (name.contains('$'), name.clone()));
    names
}
