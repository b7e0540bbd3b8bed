//! A C or C++ compiler with all the flags that one source needs, so that it can be built again in other ways.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use super::source::SourceFile;
use crate::disk::Action;
use crate::runner::problems::{CompileError, StartError};
use crate::runner::tool::{Speaks, Tools, words};

#[derive(Clone)]
pub(in crate::runner) struct Compiler {
    /// The program, and the flags that go before the source.
    pub(super) start: Vec<OsString>,
    pub source: PathBuf,
    /// They go after the source, as they may name libraries.
    pub(super) users_flags: Vec<OsString>,
    pub tools: Tools,
}

impl Compiler {
    pub(super) fn line(&self, more: &[OsString]) -> Vec<OsString> {
        [
            &self.start[..],
            &words![self.source],
            &self.users_flags,
            more,
        ]
        .concat()
    }

    /// Runs it with more flags, and returns what it printed.
    pub fn run(&self, more: &[OsString]) -> Result<String, StartError> {
        self.tools.run(&self.line(more))
    }

    pub fn with(&self, flags: &[&str]) -> Self {
        let mut changed = self.clone();
        changed.start.extend(flags.iter().map(Into::into));
        changed
    }

    pub fn check_syntax(&self) -> Result<String, StartError> {
        self.run(&words!["-fsyntax-only", "-w"])
    }

    /// Its name does not tell: Apple's `g++` is Clang.
    pub fn is_clang(&self) -> bool {
        self.tools
            .run(&words![self.program(), "--version"])
            .is_ok_and(|version| version.contains("clang"))
    }

    pub fn program(&self) -> &OsStr {
        &self.start[0]
    }

    /// The same compiler for a changed copy of its source, which still finds the headers beside the original.
    pub fn for_copy(&self, copy: &SourceFile, folder: &Path) -> Self {
        let mut changed = self.in_folder(folder);
        changed.start.extend(words!["-I", copy.home]);
        changed.source = copy.path.clone();
        changed
    }

    /// The same compiler for a build of our own, with its output in another folder.
    pub fn in_folder(&self, folder: &Path) -> Self {
        let mut changed = self.clone();
        changed.tools.folder = folder.into();
        changed.tools.speaks = Speaks::ToUs;
        changed
    }

    pub fn link_objects(
        &self,
        objects: &[&Path],
        binary: &Path,
        more: &[&str],
    ) -> Result<String, StartError> {
        let mut line = self.start.clone();
        if line.contains(&"-x".into()) {
            // Or the objects would be taken for sources.
            line.extend(words!["-x", "none"]);
        }
        line.extend(objects.iter().map(Into::into));
        line.extend(self.users_flags.clone());
        line.extend(words!["-w", "-o", binary, "-lm"]);
        line.extend(more.iter().map(Into::into));
        self.tools.run(&line)
    }

    /// Luogu's GCC refuses a source that turns on optimisation. The preprocessor knows whether such a line is live.
    pub fn refuse_optimize(&self, text: &str) -> Result<(), StartError> {
        let expanded = self.tools.folder.join("expanded.txt");
        if !text.contains("optimize") || self.run(&words!["-E", "-o", expanded]).is_err() {
            return Ok(());
        }
        let expanded = fs::read(&expanded).map_err(Action::Read.on(&expanded))?;
        if turns_on_optimisation(&String::from_utf8_lossy(&expanded)) {
            return Err(CompileError::OptimizePragma.into());
        }
        Ok(())
    }
}

fn turns_on_optimisation(expanded: &str) -> bool {
    const SYSTEM_HEADER_FLAG: char = '3';
    let mut is_in_system_header = false;
    for line in expanded.lines() {
        // A marker such as `# 1 "stdio.h" 1 3` says where the next lines come from.
        if let Some((_, flags)) = line
            .strip_prefix("# ")
            .and_then(|marker| marker.rsplit_once('"'))
        {
            is_in_system_header = flags.contains(SYSTEM_HEADER_FLAG);
        }
        if is_in_system_header {
            continue;
        }
        let dense: String = line.split_whitespace().collect();
        let has_attribute = dense.contains("__attribute") || dense.contains("[[");
        let calls_optimize = dense.contains("optimize(") || dense.contains("__optimize__(");
        if dense.starts_with("#pragmaGCCoptimize") || has_attribute && calls_optimize {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_users_own_pragma_counts() {
        assert!(!turns_on_optimisation(
            "# 1 \"x.h\" 1 3\n#pragma GCC optimize(2)\n# 2 \"a.c\" 2\nint optimize();"
        ));
        assert!(turns_on_optimisation(
            "# 1 \"x.h\" 1 3\n# 2 \"a.c\" 2\n#pragma GCC optimize(2)"
        ));
    }
}
