use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::language::{BuildJob, Built, Family, Language, binary_in};
use crate::runner::problems::{CompileError, StartError};
use crate::runner::tool::words;

/// Some releases of the compiler refuse 64 MB or more.
const LARGEST_STACK: u64 = (64 << 20) - 2048;

pub(super) struct Pascal;

impl Language for Pascal {
    fn family(&self) -> Family {
        Family::Pascal
    }

    fn endings(&self) -> &'static [&'static str] {
        &["pas", "pp"]
    }

    fn tool(&self) -> &'static str {
        "fpc"
    }

    fn empty_program(&self) -> &'static str {
        "begin end.\n"
    }

    fn build(&self, job: &BuildJob<'_>) -> Result<Built, StartError> {
        let path = job.source.in_utf8(job.folder())?.path;
        let binary = binary_in(job.folder());
        let stack = format!("-Cs{}", job.settings.limits.memory.min(LARGEST_STACK));
        let mut line = words![
            job.compiler("fpc"),
            "-O2",
            "-dONLINE_JUDGE",
            "-l-",
            "-v0e",
            stack
        ];
        line.extend([joined("-FU", job.folder()), joined("-o", &binary)]);
        line.extend(job.users_flags());
        line.push(path.into());
        // A linker that was killed is told as an error of the source. A true error recurs, and this compiler is quick.
        let compiled = match job.tools.run(&line) {
            Err(StartError::Compile(CompileError::Rejected { .. })) => job.tools.run(&line),
            first_try => first_try,
        };
        compiled.map_err(|error| with_the_refused_file(error, job))?;
        if !binary.exists() {
            return Err(CompileError::NoProgram.into());
        }
        Ok(Built::compiled(binary, line))
    }
}

/// Free Pascal says the same of a file that the sandbox has refused as of one that is missing. This adds which it was.
fn with_the_refused_file(mut error: StartError, job: &BuildJob<'_>) -> StartError {
    if let StartError::Compile(rejection) = &mut error
        && let CompileError::Rejected { line, messages } = rejection
        && messages.contains("Fatal: Cannot open")
        && let Some(path) = refused_file(line, job)
    {
        rejection.add_refusal(&path);
    }
    error
}

/// Compiles again with a trace of the search for files. The compiler stops at the file that it cannot open.
fn refused_file(line: &[OsString], job: &BuildJob<'_>) -> Option<PathBuf> {
    let traced = job.tools.run(&[line, &words!["-vt"]].concat());
    let Err(StartError::Compile(CompileError::Rejected { messages, .. })) = traced else {
        return None;
    };
    let path = Path::new(last_found(&messages)?).canonicalize().ok()?;
    (!job.tools.sandbox.lets_read(&path)).then_some(path)
}

fn last_found(trace: &str) -> Option<&str> {
    let mut searches = trace
        .lines()
        .filter_map(|line| line.strip_prefix("Searching file "));
    searches.next_back()?.strip_suffix("... found")
}

/// Free Pascal joins each flag to its value.
fn joined(flag: &str, path: &Path) -> OsString {
    let mut word = OsString::from(flag);
    word.push(path);
    word
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_search_of_a_trace_counts() {
        let found = "Searching file a.pas... found\nSearching file b.pas... found\nFatal";
        assert_eq!(last_found(found), Some("b.pas"));
        let missing = format!("{found}\nSearching file c.pas... not found\nFatal");
        assert_eq!(last_found(&missing), None);
    }
}
