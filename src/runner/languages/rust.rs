use std::path::Path;

use super::language::{Built, Language, Source, binary_in, compiler, flags, luogu_note};
use crate::runner::platform;
use crate::runner::problems::{Note, StartError};
use crate::runner::settings::Settings;
use crate::runner::tool::{run_tool, words};

pub(super) struct Rust;

impl Language for Rust {
    fn endings(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn build(
        &self,
        source: &Source,
        settings: &Settings,
        folder: &Path,
    ) -> Result<Built, StartError> {
        let (rustc, path, binary) = (
            compiler(settings, "rustc"),
            source.in_utf8(folder)?,
            binary_in(folder),
        );
        let mut start = words![rustc, "-O", "--crate-name=solver"];
        let stack = settings.limits.memory;
        let links_with_msvc =
            cfg!(windows) && run_tool(&words![rustc, "-vV"], folder)?.contains("windows-msvc");
        let stack_flags = if links_with_msvc {
            vec![format!("/STACK:{stack}")]
        } else {
            platform::stack_flags(stack)
        };
        start.extend(
            stack_flags
                .iter()
                .map(|flag| format!("-Clink-arg={flag}").into()),
        );
        let build = |edition: &[&str]| {
            let line = [
                start.clone(),
                edition.iter().map(Into::into).collect(),
                words![path, "-o", binary],
                flags(settings),
            ]
            .concat();
            run_tool(&line, folder).map(|_| Built::compiled(binary.clone(), line))
        };
        if settings
            .flags
            .iter()
            .any(|flag| flag.starts_with("--edition"))
        {
            return build(&[]);
        }
        if settings.as_luogu {
            return build(&[LUOGUS_EDITION]);
        }
        let in_edition = |edition: &str| {
            Some(Built {
                notes: vec![Note::NeedsStandard(edition.into())],
                ..build(&[edition]).ok()?
            })
        };
        let mut built = build(&[USUAL_EDITION])
            .or_else(|error| OTHER_EDITIONS.into_iter().find_map(in_edition).ok_or(error))?;
        let check = words![
            rustc,
            "--crate-name=solver",
            LUOGUS_EDITION,
            "-Awarnings",
            "--emit=metadata",
            "--out-dir",
            folder,
            path
        ];
        built.notes.extend(
            settings
                .checks_for_luogu
                .then(|| run_tool(&check, folder))
                .and_then(luogu_note),
        );
        Ok(built)
    }
}

const USUAL_EDITION: &str = "--edition=2021";
const LUOGUS_EDITION: &str = "--edition=2024";
const OTHER_EDITIONS: [&str; 2] = ["--edition=2015", LUOGUS_EDITION];
