//! A C or C++ compiler, with the flags that one source needs.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use crate::disk::Action;
use crate::runner::problems::{CompileError, StartError};
use crate::runner::tool::{run_tool, words};

/// A compiler with all the flags that one source needs, so that it can be built again in other ways.
#[derive(Clone)]
pub(crate) struct Compiler {
    /// What goes before the source, and the user's flags, which go after it as they may name libraries.
    pub(super) start: Vec<OsString>,
    pub(super) end: Vec<OsString>,
    pub source: PathBuf,
    pub(super) folder: PathBuf,
}

impl Compiler {
    pub(super) fn line(&self, source: &Path, more: &[OsString]) -> Vec<OsString> {
        [&self.start[..], &words![source], &self.end, more].concat()
    }

    /// Runs it on this or another source with more flags, and returns what it printed.
    pub fn run(&self, source: &Path, more: &[OsString]) -> Result<String, StartError> {
        run_tool(&self.line(source, more), &self.folder)
    }

    pub fn with(&self, flags: &[&str]) -> Self {
        Self {
            start: self
                .start
                .iter()
                .cloned()
                .chain(flags.iter().map(Into::into))
                .collect(),
            ..self.clone()
        }
    }

    pub fn check_syntax(&self) -> Result<String, StartError> {
        self.run(&self.source, &words!["-fsyntax-only", "-w"])
    }

    /// Apple's `g++` is.
    pub fn is_clang(&self) -> bool {
        run_tool(&words![self.program(), "--version"], &self.folder)
            .is_ok_and(|version| version.contains("clang"))
    }

    pub fn program(&self) -> &OsStr {
        &self.start[0]
    }

    /// The same compiler for a changed copy of its source, which still finds the headers beside the original.
    pub fn for_copy(&self, copy: PathBuf, folder: &Path) -> Self {
        let start = [
            self.start.clone(),
            words!["-I", self.source.parent().unwrap_or(folder)],
        ]
        .concat();
        Self {
            start,
            source: copy,
            ..self.in_folder(folder)
        }
    }

    /// The same compiler, with its output in another folder.
    pub fn in_folder(&self, folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            ..self.clone()
        }
    }

    pub fn link_objects(
        &self,
        objects: &[&Path],
        binary: &Path,
        more: &[OsString],
    ) -> Result<String, StartError> {
        let not_sources = if self.start.contains(&"-x".into()) {
            words!["-x", "none"]
        } else {
            Vec::new()
        };
        let objects: Vec<OsString> = objects.iter().map(Into::into).collect();
        run_tool(
            &[
                &self.start[..],
                &words!["-w"],
                &not_sources,
                &objects,
                &self.end,
                &words!["-o", binary, "-lm"],
                more,
            ]
            .concat(),
            &self.folder,
        )
    }

    /// Luogu's GCC refuses a source that turns on optimisation. The preprocessor knows whether such a line is live.
    pub fn refuse_optimize(&self, text: &str) -> Result<(), StartError> {
        let expanded = self.folder.join("expanded.txt");
        if !text.contains("optimize")
            || self
                .run(&self.source, &words!["-E", "-o", expanded])
                .is_err()
        {
            return Ok(());
        }
        let expanded = fs::read(&expanded).map_err(Action::Read.on(&expanded))?;
        let mut in_system_header = false;
        for line in String::from_utf8_lossy(&expanded).lines() {
            // A line marker ends in flags, of which 3 means a system header.
            if let Some((_, flags)) = line
                .strip_prefix("# ")
                .and_then(|marker| marker.rsplit_once('"'))
            {
                in_system_header = flags.contains('3');
            }
            let dense: String = line
                .split_whitespace()
                .filter(|_| !in_system_header)
                .collect();
            let is_attribute = (dense.contains("__attribute") || dense.contains("[["))
                && ["optimize(", "__optimize__("]
                    .iter()
                    .any(|call| dense.contains(call));
            if dense.starts_with("#pragmaGCCoptimize") || is_attribute {
                return Err(CompileError::OptimizePragma.into());
            }
        }
        Ok(())
    }
}
