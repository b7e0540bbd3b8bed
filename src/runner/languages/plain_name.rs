//! A copy of a source under a name that every compiler can open, and that cannot be taken for a part of a message.
//!
//! MinGW gets its arguments in the code page, which lacks some characters, and some builds fail on any Chinese path.
//! And in `sol(1).pas(12,5)` or `a:1.cpp:12`, the line's number cannot be told from the name.

use std::fs;
use std::path::{Path, PathBuf};

use super::source::SourceFile;
use crate::disk::{self, Action, DiskError};
use crate::runner::problems::CompileError;
use crate::runner::sandbox::Sandbox;

const FOLDER: &str = "source";
const STEM: &str = "devilcity_source";

impl SourceFile {
    pub fn has_a_plain_name(&self) -> bool {
        let name = self.path.file_name().unwrap_or_default().as_encoded_bytes();
        let is_plain = name
            .iter()
            .all(|byte| byte.is_ascii_alphanumeric() || b"._-+".contains(byte));
        is_plain && (!cfg!(windows) || self.home.as_os_str().is_ascii())
    }

    /// The neighbours that it may read are copied too, and lie around it as they did.
    pub fn copy_under_a_plain_name(
        &self,
        scratch: &Path,
        sandbox: &Sandbox,
    ) -> Result<Self, DiskError> {
        let mut neighbours = self.neighbours();
        neighbours.retain(|path| sandbox.lets_read(path));
        let (root, own_path) = self.place_among(&neighbours);
        let new_root = scratch.join(FOLDER);
        let make_room = |path: &Path| {
            fs::create_dir_all(path.parent().unwrap_or(path)).map_err(Action::Write.on(path))
        };
        for neighbour in &neighbours {
            let copy = new_root.join(neighbour.strip_prefix(&root).unwrap_or(Path::new(STEM)));
            make_room(&copy)?;
            fs::write(&copy, disk::read_file(neighbour)?).map_err(Action::Write.on(&copy))?;
        }

        let path = new_root
            .join(own_path)
            .with_file_name(STEM)
            .with_extension(self.path.extension().unwrap_or_default());
        make_room(&path)?;
        Self::create(path.clone(), &self.text, path.parent().unwrap_or(&new_root))
    }

    /// A compiler takes a neighbour that was not copied for missing. This adds that it was refused.
    pub fn add_withheld_neighbour(&self, sandbox: &Sandbox, error: &mut CompileError) {
        let complaint = error.first_error().unwrap_or_default();
        let is_complained_of = |path: &&PathBuf| {
            let stem = path.file_stem().unwrap_or_default();
            complaint.contains(&*stem.to_string_lossy())
        };
        let mut withheld = self.neighbours();
        withheld.retain(|path| !sandbox.lets_read(path));
        if let Some(path) = withheld.iter().find(is_complained_of) {
            error.add_refusal(path);
        }
    }

    /// Puts this source's name where a compiler has named its `copy`.
    pub fn restore_name(&self, copy: &Self, error: &mut CompileError) {
        if let CompileError::Rejected { messages, .. } = error {
            let name = |source: &Self| {
                source
                    .path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned()
            };
            let in_folder = format!("{FOLDER}{}", std::path::MAIN_SEPARATOR);
            *messages = messages
                .replace(&(in_folder + &name(copy)), &name(copy))
                .replace(&name(copy), &name(self));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_copy_finds_its_header_and_the_messages_get_the_name_back() {
        let (desk, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        fs::write(desk.path().join("grid.h"), "int n;").unwrap();
        let source = SourceFile::create(
            desk.path().join("魔鬼 (1).cpp"),
            "#include \"grid.h\"",
            desk.path(),
        )
        .unwrap();
        let copy = source
            .copy_under_a_plain_name(scratch.path(), &Sandbox::Off)
            .unwrap();
        assert!(!source.has_a_plain_name() && copy.has_a_plain_name());
        assert_eq!(
            copy.neighbours(),
            [scratch.path().join("source").join("grid.h")]
        );

        let messages = format!(
            "{}:3: error",
            Path::new("source").join("devilcity_source.cpp").display()
        );
        let mut error = CompileError::Rejected {
            line: Vec::new(),
            messages,
        };
        source.restore_name(&copy, &mut error);
        assert_eq!(error.first_error(), Some("魔鬼 (1).cpp:3: error"));
    }
}
