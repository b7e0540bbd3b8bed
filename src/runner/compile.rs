//! From a source file to the command that runs it.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::capture::Capture;
use super::habits::{self, FileIo};
use super::platform::{self, Launch, Starter, Tree};
use super::{Settings, StartError};
use crate::disk::{self, DiskError};
use crate::puzzle::text;

const COMPILE_TIME: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "py" => Self::Python,
            "java" => Self::Java,
            _ => return None,
        })
    }

    fn compiler(self) -> &'static str {
        match self {
            Self::C => "gcc",
            Self::Cpp => "g++",
            Self::Rust => "rustc",
            Self::Python if cfg!(windows) => "python",
            Self::Python => "python3",
            Self::Java => "javac",
        }
    }
}

#[derive(Default)]
pub(super) struct Built {
    pub command: Vec<OsString>,
    pub compile_line: Option<Vec<OsString>>,
    pub file_io: Option<FileIo>,
    pub notes: Vec<String>,
}

fn words<T: AsRef<OsStr>>(words: impl IntoIterator<Item = T>) -> Vec<OsString> {
    words.into_iter().map(|word| word.as_ref().into()).collect()
}

pub(super) fn build(path: &Path, language: Language, settings: &Settings, folder: &Path) -> Result<Built, StartError> {
    let bytes = disk::read_file(path)?;
    let text = text::decode(&bytes);
    let code = habits::without_comments(&text, language == Language::Python);
    let (java_file, java_class) = habits::java_classes(&code);

    // Compilers want UTF-8, and javac a file named after its class. Python honours a declared encoding itself.
    let declares_encoding = language == Language::Python && text.lines().take(2).any(|line| line.contains("coding"));
    let original = std::path::absolute(path).map_err(DiskError::on("read", path))?;
    let source = if language == Language::Java || (text.as_bytes() != bytes && !declares_encoding) {
        let name = if language == Language::Java { java_file.as_ref() } else { path.file_name().unwrap_or_default() };
        let copy = folder.join(name);
        std::fs::write(&copy, text.as_bytes()).map_err(DiskError::on("write", &copy))?;
        copy
    } else {
        original.clone()
    };

    let compiler = settings.compiler.clone().unwrap_or_else(|| language.compiler().into());
    let binary = folder.join(format!("solver{}", std::env::consts::EXE_SUFFIX));
    let flags = words(&settings.flags);
    let mut built = Built { command: words([&binary]), file_io: habits::file_io(&code), ..Built::default() };
    let mut line = words([&compiler]);
    match language {
        Language::C | Language::Cpp => {
            built.notes = habits::notes(&code, language == Language::C);
            line.extend(
                words(["-O2", "-DONLINE_JUDGE"]).into_iter().chain(words(platform::stack_flags(settings.memory))),
            );
            if settings.sanitize {
                line.extend(words([
                    "-g",
                    "-fsanitize=address,undefined",
                    "-fno-sanitize-recover=all",
                    "-D_GLIBCXX_ASSERTIONS",
                ]));
            }
            if source != original {
                line.extend(words([Path::new("-I"), original.parent().unwrap_or(folder)]));
            }
            if !source
                .extension()
                .is_some_and(|extension| ["c", "cpp", "cc", "cxx"].iter().any(|known| extension == *known))
            {
                line.extend(words(["-x", if language == Language::C { "c" } else { "c++" }]));
            }
            line.extend(words([&source, Path::new("-o"), &binary, Path::new("-lm")]).into_iter().chain(flags));
            // A static program starts twice as fast, but not every system can link one.
            let static_line = [line.clone(), words(["-static"])].concat();
            if !settings.sanitize && run_compiler(&static_line, folder).is_ok() {
                return Ok(Built { compile_line: Some(static_line), ..built });
            }
        }
        Language::Rust => {
            let edition = if settings.flags.iter().any(|flag| flag.starts_with("--edition")) {
                None
            } else {
                Some("--edition=2021")
            };
            line.extend(words(["-O", "--crate-name=solver"].into_iter().chain(edition)));
            line.extend(words([&source, Path::new("-o"), &binary]).into_iter().chain(flags));
        }
        Language::Python => {
            // This checks the syntax, and finds the real interpreter behind a version manager's slow wrapper.
            const CHECK: &str = "import os,sys;compile(open(sys.argv[1],'rb').read(),sys.argv[1],'exec');sys.stdout.buffer.write(os.fsencode(sys.executable))";
            let printed =
                run_compiler(&[line, words([OsStr::new("-c"), CHECK.as_ref(), source.as_ref()])].concat(), folder)?;
            let interpreter =
                printed.lines().last().map(PathBuf::from).filter(|path| path.is_file()).unwrap_or(compiler);
            built.command = [words([interpreter]), words(["-B"]), flags, words([source])].concat();
            return Ok(Built { compile_line: Some(built.command.clone()), ..built });
        }
        Language::Java => {
            line.extend(words([Path::new("-encoding"), Path::new("UTF-8"), Path::new("-d"), folder]));
            line.extend(flags.into_iter().chain(words([&source])));
            let megabytes = settings.memory >> 20;
            let sizes = [format!("-Xmx{megabytes}m"), format!("-Xss{}m", megabytes.min(1024))];
            let tuning =
                ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp"];
            built.command = [
                words([anchored(&compiler.with_file_name("java"))]),
                words(sizes),
                words(tuning),
                words([folder]),
                words([java_class]),
            ]
            .concat();
        }
    }
    run_compiler(&line, folder)?;
    Ok(Built { compile_line: Some(line), ..built })
}

/// A program's path as it must be given from another folder. A bare name is left to the search path.
pub(super) fn anchored(program: &Path) -> PathBuf {
    let is_bare = program.components().count() == 1;
    std::path::absolute(program).ok().filter(|_| !is_bare).unwrap_or_else(|| program.into())
}

/// Runs a compiler and returns what it printed.
fn run_compiler(line: &[OsString], folder: &Path) -> Result<String, StartError> {
    let run = || -> io::Result<(Option<String>, Vec<u8>)> {
        let messages = Capture::new(folder)?;
        let streams = [Capture::new(folder)?.for_child()?, messages.for_child()?, messages.for_child()?];
        let tree = Tree::start(&mut Starter::new(Launch { words: line, streams, folder: None, variable: None })?)?;
        let in_time = tree.wait(COMPILE_TIME);
        let failure = tree.finish()?.1.map(|failure| if in_time { failure } else { "it took over two minutes".into() });
        Ok((failure, messages.head(8000)?))
    };
    let (failure, messages) = run().map_err(|cause| StartError::missing(&line[0], cause))?;
    let messages: Vec<String> =
        text::decode(&messages).lines().take(40).map(|line| text::printable(&line.replace('\t', "    "))).collect();
    match failure {
        None => Ok(messages.join("\n")),
        Some(failure) => Err(StartError::Compile { line: line.into(), failure, messages: messages.join("\n") }),
    }
}
