//! The folders into which Windows's installers put compilers and Pythons. Other systems have theirs on the PATH.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Each installer's own folder, below the Program Files or a drive.
const USUAL_FOLDERS: [&str; 9] = [
    "Dev-Cpp",
    "RedPanda-Cpp",
    "Embarcadero\\Dev-Cpp",
    "CodeBlocks",
    "msys64",
    "mingw64",
    "MinGW",
    "TDM-GCC-64",
    "TDM-GCC-32",
];
const PARENT_VARIABLES: [&str; 3] = ["ProgramFiles(x86)", "ProgramFiles", "ProgramW6432"];
/// Many Chinese computers keep their programs on a second drive.
const DRIVES: [&str; 3] = ["C:\\", "D:\\", "E:\\"];
/// An installation that was put elsewhere is known by one of these in its name among the installed programs.
const NAME_PARTS: [&str; 7] = [
    "dev-c",
    "redpanda",
    "red panda",
    "codeblocks",
    "msys2",
    "mingw",
    "tdm-gcc",
];

/// The likeliest first.
pub(super) fn of_compilers() -> &'static [PathBuf] {
    static FOLDERS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        if !cfg!(windows) {
            return Vec::new();
        }
        let mut folders = Vec::from_iter(
            registry::installed_programs()
                .iter()
                .filter_map(Installed::compilers_folder),
        );
        folders.extend(
            usual_parents()
                .iter()
                .flat_map(|parent| USUAL_FOLDERS.map(|folder| parent.join(folder))),
        );
        folders.extend(std::env::var_os("JAVA_HOME").map(PathBuf::from));
        folders.retain(|folder| folder.is_dir());
        folders
    });
    &FOLDERS
}

fn usual_parents() -> Vec<PathBuf> {
    let mut parents = Vec::from_iter(
        PARENT_VARIABLES
            .iter()
            .filter_map(std::env::var_os)
            .map(PathBuf::from),
    );
    for drive in DRIVES.map(Path::new) {
        parents.extend([
            drive.into(),
            drive.join("Program Files (x86)"),
            drive.join("Program Files"),
        ]);
    }
    // A portable installation has no other trace than lying beside us.
    parents.extend(
        std::env::current_exe()
            .ok()
            .and_then(|ours| Some(ours.parent()?.to_owned())),
    );
    parents
}

/// The newest first. The `py` launcher reads the same keys, which PEP 514 lays down.
pub(super) fn of_pythons() -> Vec<PathBuf> {
    let mut pythons = registry::pythons();
    let version = |tag: &str| {
        Vec::from_iter(
            tag.split(['.', '-'])
                .map_while(|part| part.parse::<u32>().ok()),
        )
    };
    pythons.sort_by_key(|(tag, _)| std::cmp::Reverse(version(tag)));
    pythons.into_iter().map(|(_, folder)| folder).collect()
}

/// An entry in Windows's list of installed programs.
struct Installed {
    /// Its key and its displayed name.
    names: String,
    location: String,
    uninstall_command: String,
}

impl Installed {
    fn compilers_folder(&self) -> Option<PathBuf> {
        let names = self.names.to_lowercase();
        if !NAME_PARTS.iter().any(|part| names.contains(part)) {
            return None;
        }
        if !self.location.is_empty() {
            return Some(self.location.trim_matches('"').into());
        }
        // Dev-C++ and Red Panda record only their uninstaller, which lies in their folder.
        let uninstaller = self
            .uninstall_command
            .trim_start_matches('"')
            .split('"')
            .next()?;
        Some(uninstaller.rsplit_once('\\')?.0.into())
    }
}

#[cfg(windows)]
mod registry {
    use std::path::PathBuf;

    use windows_registry::{CURRENT_USER, Key, LOCAL_MACHINE};

    use super::Installed;

    /// Each key below this path, for this user and for all, of 64-bit programs and of 32-bit ones.
    fn keys_below(path: &str) -> Vec<(String, Key)> {
        let mut keys = Vec::new();
        for root in [CURRENT_USER, LOCAL_MACHINE] {
            for software in ["Software", "Software\\WOW6432Node"] {
                let Ok(parent) = root.open(format!("{software}\\{path}")) else {
                    continue;
                };
                let names = parent.keys().into_iter().flatten();
                keys.extend(
                    names.filter_map(|name| parent.open(&name).ok().map(|key| (name, key))),
                );
            }
        }
        keys
    }

    pub fn installed_programs() -> Vec<Installed> {
        let read = |(name, key): (String, Key)| {
            let text = |value| key.get_string(value).unwrap_or_default();
            Installed {
                names: format!("{name} {}", text("DisplayName")),
                location: text("InstallLocation"),
                uninstall_command: text("UninstallString"),
            }
        };
        keys_below("Microsoft\\Windows\\CurrentVersion\\Uninstall")
            .into_iter()
            .map(read)
            .collect()
    }

    /// Each with its version.
    pub fn pythons() -> Vec<(String, PathBuf)> {
        let read = |(tag, key): (String, Key)| {
            Some((
                tag,
                key.open("InstallPath").ok()?.get_string("").ok()?.into(),
            ))
        };
        keys_below("Python\\PythonCore")
            .into_iter()
            .filter_map(read)
            .collect()
    }
}

#[cfg(not(windows))]
mod registry {
    pub fn installed_programs() -> Vec<super::Installed> {
        Vec::new()
    }

    pub fn pythons() -> Vec<(String, std::path::PathBuf)> {
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_installation_is_found_by_its_location_or_its_uninstaller() {
        let folder = |names: &str, location: &str, uninstall_command: &str| {
            Installed {
                names: names.into(),
                location: location.into(),
                uninstall_command: uninstall_command.into(),
            }
            .compilers_folder()
        };
        assert_eq!(
            folder("Dev-C++", "", r"F:\编程\Dev-Cpp\uninstall.exe"),
            Some(r"F:\编程\Dev-Cpp".into())
        );
        assert_eq!(
            folder("RedPanda-C++", "", r#""F:\Red Panda\uninstall.exe" /S"#),
            Some(r"F:\Red Panda".into())
        );
        assert_eq!(
            folder("{1234} MSYS2", r"F:\msys", ""),
            Some(r"F:\msys".into())
        );
        assert_eq!(folder("Firefox", r"F:\fox", ""), None);
    }
}
