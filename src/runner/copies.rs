//! Changed copies of a solver's source. The user's own file is never written to, and every copy runs confined.

use std::ffi::OsString;
use std::{fs, io};

use super::languages::{self, BuildJob, SourceFile};
use super::problems::StartError;
use super::program::{Program, Run};
use super::sandbox::Sandbox;
use super::settings::{Limits, LuoguRules, Settings};
use super::tool::words;
use super::workspace::{Invocation, Serving, Workspace, read_output};
use crate::Grid;

/// A script of ours, to be run by a solver's own interpreter.
pub(crate) struct Script<'a> {
    pub text: &'a str,
    pub input: &'a [u8],
    pub limits: Limits,
    /// The file in which it leaves its results.
    pub results: &'a str,
}

impl Program {
    /// The source's file name, as compilers and tracebacks give it.
    pub fn source_name(&self) -> String {
        let name = self
            .source
            .as_ref()
            .and_then(|source| source.path.file_name());
        name.unwrap_or_default().to_string_lossy().into()
    }

    /// A sibling whose source is this text, under the same file name. It is not built yet.
    pub fn with_text(&self, text: &str) -> Result<Self, StartError> {
        let mut settings = Settings {
            sandbox: Sandbox::EditedCopy,
            ..self.settings.clone()
        };
        if settings.luogu == LuoguRules::Checked {
            settings.luogu = LuoguRules::Ignored;
        }
        let mut copy = Self::unbuilt(settings)?;
        copy.serving = self.serving.clone();
        let home = self
            .source
            .as_ref()
            .map_or(self.folder(), |source| &source.home);
        let source = SourceFile::create(copy.folder().join(self.source_name()), text, home)?;
        copy.built.compiler = self
            .compiler()
            .map(|compiler| compiler.for_copy(&source, copy.folder()));
        copy.source = Some(source);
        Ok(copy)
    }

    /// A changed copy, built in the ordinary way.
    pub fn edited(&self, text: &str) -> Result<Self, StartError> {
        let mut copy = self.with_text(text)?;
        if let Some(compiler) = copy.compiler() {
            copy.adopt(compiler.build(&self.settings)?);
        } else if let Some(source) = &copy.source
            && let Some(language) = languages::of(&source.path)
        {
            copy.adopt(language.build(&BuildJob::new(source, &copy.settings, copy.folder()))?);
        }
        Ok(copy)
    }

    /// A changed copy of a C or C++ source, compiled as C++ with these further flags. `None` for other languages.
    pub fn compiled_as_cpp(&self, text: &str, flags: &[&str]) -> Result<Option<Self>, StartError> {
        let mut copy = self.with_text(text)?;
        let Some(compiler) = copy.compiler() else {
            return Ok(None);
        };
        let mut flags: Vec<OsString> = flags.iter().map(Into::into).collect();
        flags.extend(words!["-o", copy.binary(), "-lm"]);
        if self
            .compile_line()
            .is_some_and(|line| line.contains(&"-static".into()))
        {
            flags.push("-static".into());
        }
        compiler.with(&["-x", "c++"]).run(&flags)?;
        copy.invocation.command = words![copy.binary()];
        Ok(Some(copy))
    }

    pub fn is_built_by_clang(&self) -> bool {
        self.compiler().is_some_and(|compiler| compiler.is_clang())
    }

    /// What the C or C++ compiler prints with all its warnings on. It compiles in full, as some need the optimiser.
    pub fn warnings(&self) -> Option<String> {
        let assembly = self.folder().join("warnings.s");
        self.compiler()?
            .run(&words!["-Wall", "-Wextra", "-S", "-o", assembly])
            .ok()
    }

    /// Runs it with one more small file in its folder.
    pub fn run_beside(
        &self,
        grid: &Grid,
        name: &str,
        content: &str,
        limits: Limits,
    ) -> io::Result<Run> {
        self.in_workspace(|workspace| {
            fs::write(workspace.files.folder.join(name), content)?;
            let run = workspace.run(&self.input_for(grid), &self.serving, limits)?;
            Ok(Run {
                outcome: self.outcome(&run, grid),
                ending: run.ending,
                usage: run.usage,
            })
        })
    }

    /// Runs a script that tries edited copies, and returns its results however it ends.
    pub fn interpret(&self, script: &Script<'_>) -> io::Result<Vec<u8>> {
        const NAME: &str = "devilcity-script.py";
        let invocation = Invocation {
            command: [self.built.interpreter.clone(), words![NAME]].concat(),
            sandbox: Sandbox::EditedCopy,
            ..self.invocation.clone()
        };
        let mut workspace = Workspace::new(&invocation, self.new_folder())?;
        fs::write(workspace.files.folder.join(NAME), script.text)?;
        workspace.run(script.input, &Serving::default(), script.limits)?;
        Ok(read_output(&workspace.files.folder.join(script.results)).unwrap_or_default())
    }
}
