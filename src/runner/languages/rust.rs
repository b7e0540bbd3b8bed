use std::ffi::OsString;

use super::language::{BuildJob, Built, Family, Language, binary_in};
use crate::runner::platform;
use crate::runner::problems::{Note, StartError};
use crate::runner::settings::LuoguRules;
use crate::runner::tool::words;

const USUAL_EDITION: &str = "--edition=2021";
const LUOGUS_EDITION: &str = "--edition=2024";
const OTHER_EDITIONS: [&str; 2] = ["--edition=2015", LUOGUS_EDITION];

pub(super) struct Rust;

impl Language for Rust {
    fn family(&self) -> Family {
        Family::Rust
    }

    fn endings(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn tool(&self) -> &'static str {
        "rustc"
    }

    fn empty_program(&self) -> &'static str {
        "fn main() {}\n"
    }

    fn build(&self, job: &BuildJob<'_>) -> Result<Built, StartError> {
        let path = job.source.in_utf8(job.folder())?.path;
        let binary = binary_in(job.folder());
        let rustc = words![job.compiler("rustc"), "--crate-name=solver"];
        let start = [rustc.clone(), words!["-O"], stack_flags(job)?].concat();
        let build_in = |edition: Option<&str>| {
            let mut line = start.clone();
            line.extend(edition.map(OsString::from));
            line.extend(words![path, "-o", binary]);
            line.extend(job.users_flags());
            job.tools.run(&line)?;
            Ok(Built::compiled(binary.clone(), line))
        };
        if job.has_flag("--edition") {
            return build_in(None);
        }
        if job.settings.luogu == LuoguRules::Followed {
            return build_in(Some(LUOGUS_EDITION));
        }
        let in_other_edition = |edition: &str| {
            Some(
                build_in(Some(edition))
                    .ok()?
                    .with_note(Note::NeedsStandard(edition.into())),
            )
        };
        let built = match build_in(Some(USUAL_EDITION)) {
            Err(error @ StartError::Compile(_)) => OTHER_EDITIONS
                .into_iter()
                .find_map(in_other_edition)
                .ok_or(error)?,
            result => result?,
        };
        if job.settings.luogu == LuoguRules::Ignored {
            return Ok(built);
        }
        let only_check = words![
            LUOGUS_EDITION,
            "-Awarnings",
            "--emit=metadata",
            "--out-dir",
            job.folder(),
            path
        ];
        Ok(built.checked_for_luogu(job.tools.run(&[rustc, only_check].concat())))
    }
}

/// Lets the stack take the whole memory limit.
fn stack_flags(job: &BuildJob<'_>) -> Result<Vec<OsString>, StartError> {
    let bytes = job.settings.limits.memory;
    let links_with_msvc = cfg!(windows)
        && job
            .tools
            .run(&words![job.compiler("rustc"), "-vV"])?
            .contains("windows-msvc");
    let for_linker = if links_with_msvc {
        vec![format!("/STACK:{bytes}")]
    } else {
        platform::stack_flags(bytes)
    };
    Ok(for_linker
        .iter()
        .map(|flag| format!("-Clink-arg={flag}").into())
        .collect())
}
