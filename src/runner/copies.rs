//! Changed copies of a solver's source, built beside it. The user's own file is never written to.

use std::ffi::OsString;
use std::path::PathBuf;
use std::{fs, io};

use super::languages::{self, Source};
use super::problems::StartError;
use super::program::Program;
use super::settings::Limits;
use super::tool::{run_tool, words};
use crate::Grid;
use crate::disk::Action;
use crate::stress::Outcome;

impl Program {
    /// A sibling whose source is this text, under the same file name. It is not built yet.
    pub fn with_text(&self, text: &str) -> Result<(Self, PathBuf), StartError> {
        let mut copy = self.sibling()?;
        let path = copy.folder().join(
            self.source
                .as_ref()
                .and_then(|source| source.path.file_name())
                .unwrap_or("copy".as_ref()),
        );
        fs::write(&path, text).map_err(Action::Write.on(&path))?;
        copy.source = Some(Source::read(&path)?);
        copy.built.compiler = self
            .compiler()
            .map(|compiler| compiler.for_copy(path.clone(), copy.folder()));
        Ok((copy, path))
    }

    /// A changed copy, built in the ordinary way.
    pub fn edited(&self, text: &str) -> Result<Self, StartError> {
        let (mut copy, path) = self.with_text(text)?;
        let built = match (
            copy.compiler(),
            languages::of(&path).zip(copy.source.as_ref()),
        ) {
            (Some(compiler), _) => compiler.build(self.built.is_sanitized)?,
            (None, Some((language, source))) => {
                language.build(source, &self.settings, copy.folder())?
            }
            (None, None) => self.built.clone(),
        };
        copy.adopt(built);
        Ok(copy)
    }

    /// A changed copy of a C or C++ source, compiled as C++ with these flags and no others of ours.
    pub fn compiled_with(&self, text: &str, flags: &[&str]) -> Result<Option<Self>, StartError> {
        let (mut copy, path) = self.with_text(text)?;
        let Some(compiler) = copy
            .compiler()
            .map(|compiler| compiler.with(&["-x", "c++"]))
        else {
            return Ok(None);
        };
        let line = |linking: &[OsString]| {
            [
                flags.iter().map(Into::into).collect(),
                words!["-o", copy.binary(), "-lm"],
                linking.into(),
            ]
            .concat()
        };
        let is_static = self
            .compile_line()
            .is_some_and(|line| line.contains(&"-static".into()));
        compiler.run(&path, &line(&words!["-static"][..usize::from(is_static)]))?;
        copy.invocation.command = words![copy.binary()];
        Ok(Some(copy))
    }

    /// Runs it with one more small file in its folder.
    pub fn run_beside(
        &self,
        grid: &Grid,
        (name, content): (&str, &str),
        limits: Limits,
    ) -> io::Result<Outcome> {
        self.in_workspace(|workspace| {
            fs::write(workspace.folder.join(name), content)?;
            Ok(self.outcome(
                &workspace
                    .run(&self.settings.dialect.input(grid), &self.serving, limits)?
                    .0,
                grid,
            ))
        })
    }

    /// Runs a script of ours with this solver's interpreter, and gives it a new folder that holds these files.
    pub fn interpret(&self, script: &str, files: &[(&str, &[u8])]) -> io::Result<PathBuf> {
        let folder = self.new_folder();
        fs::create_dir(&folder)?;
        files
            .iter()
            .chain(&[("script", script.as_bytes())])
            .try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))?;
        let interpreter = self
            .invocation
            .command
            .split_last()
            .map_or(&[][..], |(_, start)| start);
        // What it has done is in the folder, however it ends.
        let _ = run_tool(
            &[interpreter, &words![folder.join("script"), folder]].concat(),
            &folder,
        );
        Ok(folder)
    }

    pub fn file_names(&self) -> &crate::testset::FileNames {
        &self.serving.files
    }
}
