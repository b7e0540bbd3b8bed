use std::ffi::OsString;
use std::path::Path;

use super::language::{BuildJob, Built, Family, Language, binary_in};
use crate::runner::problems::StartError;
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
        job.tools.run(&line)?;
        Ok(Built::compiled(binary, line))
    }
}

/// Free Pascal joins each flag to its value.
fn joined(flag: &str, path: &Path) -> OsString {
    let mut word = OsString::from(flag);
    word.push(path);
    word
}
