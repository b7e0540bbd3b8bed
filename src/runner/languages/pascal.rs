use std::path::Path;

use super::language::{Built, Language, Source, binary_in, compiler, flags};
use crate::runner::problems::StartError;
use crate::runner::settings::Settings;
use crate::runner::tool::{run_tool, words};

pub(super) struct Pascal;

impl Language for Pascal {
    fn endings(&self) -> &'static [&'static str] {
        &["pas", "pp"]
    }

    fn build(
        &self,
        source: &Source,
        settings: &Settings,
        folder: &Path,
    ) -> Result<Built, StartError> {
        let (path, binary) = (source.in_utf8(folder)?, binary_in(folder));
        // Free Pascal joins each flag to its value.
        let joined = |flag: &str, path: &Path| {
            [flag.as_ref(), path.as_os_str()].join(std::ffi::OsStr::new(""))
        };
        let stack = format!("-Cs{}", settings.limits.memory.min(LARGEST_STACK));
        let start = words![
            compiler(settings, "fpc"),
            "-O2",
            "-dONLINE_JUDGE",
            "-l-",
            "-v0e",
            stack,
            joined("-FU", folder),
            joined("-o", &binary)
        ];
        let line = [start, flags(settings), words![path]].concat();
        run_tool(&line, folder)?;
        Ok(Built::compiled(binary, line))
    }
}

/// Some releases of the compiler refuse 64 MB or more.
const LARGEST_STACK: u64 = (64 << 20) - 2048;
