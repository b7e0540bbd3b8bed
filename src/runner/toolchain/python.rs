//! Finding a Python 3 that works. On Windows, `python` may be a stub that only points to the Microsoft Store.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::installations;
use crate::runner::problems::StartError;
use crate::runner::sandbox::Sandbox;
use crate::runner::tool::{Tools, words};

/// Python 2 has no such buffer.
const PRINT_OWN_PATH: &str =
    "import os,sys;sys.stdout.buffer.write(b'\\n'+os.fsencode(sys.executable))";

/// The real interpreter, which may lie behind a launcher or a version manager's slow wrapper.
pub(in crate::runner) fn interpreter(
    chosen: Option<&Path>,
    tools: &Tools,
) -> Result<PathBuf, StartError> {
    static USUAL: OnceLock<PathBuf> = OnceLock::new();

    // No contestant's code runs here.
    let tools = Tools {
        sandbox: Sandbox::Off,
        ..tools.clone()
    };
    let name = if cfg!(windows) { "python" } else { "python3" };
    if chosen.is_some() {
        return real_path(&words![super::program(name, chosen)], &tools);
    }
    if let Some(known) = USUAL.get() {
        return Ok(known.clone());
    }
    let in_another_way = |error| {
        other_ways()
            .iter()
            .find_map(|line| real_path(line, &tools).ok())
            .ok_or(error)
    };
    let found = real_path(&words![name], &tools).or_else(in_another_way)?;
    Ok(USUAL.get_or_init(|| found).clone())
}

fn other_ways() -> Vec<Vec<OsString>> {
    if !cfg!(windows) {
        return vec![words!["python"]];
    }
    let installed = installations::of_pythons()
        .into_iter()
        .map(|folder| words![folder.join("python.exe")]);
    // MSYS2 and Red Panda may have one beside their compiler.
    let bundled = installations::of_compilers()
        .iter()
        .filter_map(|folder| super::below(folder, "python"));
    [words!["py", "-3"], words!["python3"]]
        .into_iter()
        .chain(installed)
        .chain(bundled.map(|path| words![path]))
        .collect()
}

fn real_path(line: &[OsString], tools: &Tools) -> Result<PathBuf, StartError> {
    let printed = tools
        .run(&[line, &words!["-c", PRINT_OWN_PATH]].concat())
        .map_err(|error| match error {
            StartError::Compile(cause) => StartError::NoPython {
                program: line[0].clone(),
                cause,
            },
            other => other,
        })?;
    let told = printed
        .lines()
        .last()
        .map(Path::new)
        .filter(|path| path.is_file());
    Ok(told.unwrap_or(Path::new(&line[0])).into())
}
