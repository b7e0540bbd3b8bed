//! Finding a language's compiler or interpreter. Few pupils have theirs on the PATH.

mod installations;
mod python;

use std::path::{Path, PathBuf};

pub(super) use python::interpreter;

/// Where a program may lie below the folder of an installation.
const LAYOUTS: [&str; 10] = [
    "",
    "bin",
    // Dev-C++, Red Panda and MSYS2. Windows ignores the letter case, in which they differ.
    "ucrt64/bin",
    "MinGW64/bin",
    "MinGW32/bin",
    // Embarcadero's Dev-C++.
    "TDM-GCC-64/bin",
    "TDM-GCC-32/bin",
    // Code::Blocks.
    "MinGW/bin",
    // MSYS2's other environments.
    "clang64/bin",
    "clangarm64/bin",
];

/// The program that the user has `chosen`, or the `usual` one in the folder that they have chosen. Without a choice
/// it is the one on the PATH, or else an installed one.
pub(super) fn program(usual: &str, chosen: Option<&Path>) -> PathBuf {
    match chosen {
        Some(folder) if folder.is_dir() => {
            below(folder, usual).unwrap_or_else(|| folder.join(usual))
        }
        Some(file) => file.into(),
        None if in_full(Path::new(usual)).is_some() => usual.into(),
        None => installations::of_compilers()
            .iter()
            .find_map(|folder| below(folder, usual))
            .unwrap_or(usual.into()),
    }
}

/// Where a program that is named as it would be typed really lies.
pub(crate) fn in_full(program: &Path) -> Option<PathBuf> {
    which::which(program).ok()
}

fn below(folder: &Path, name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    let found = LAYOUTS
        .iter()
        .map(|layout| folder.join(layout).join(&file))
        .find(|path| path.is_file())?;
    std::path::absolute(found).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chosen_folder_is_searched_as_its_installer_lays_it_out() {
        let desk = tempfile::tempdir().unwrap();
        let compiler = desk
            .path()
            .join("MinGW64")
            .join("bin")
            .join(format!("g++{}", std::env::consts::EXE_SUFFIX));
        std::fs::create_dir_all(compiler.parent().unwrap()).unwrap();
        std::fs::write(&compiler, "").unwrap();
        for chosen in compiler.ancestors().take(4) {
            assert_eq!(program("g++", Some(chosen)), compiler);
        }
        assert_eq!(program("fpc", Some(desk.path())), desk.path().join("fpc"));
    }
}
