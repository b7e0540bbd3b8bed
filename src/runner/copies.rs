//! Changed copies of a solver's source. The user's own file is never written to, and every copy runs confined.

use std::ffi::OsString;
use std::{fs, io};

use super::languages::{self, BuildJob, SourceFile};
use super::problems::StartError;
use super::program::{Program, Run};

use super::settings::{Limits, LuoguRules, Settings};
use super::tool::words;
use super::workspace::{Invocation, Serving, Workspace, read_plain_file};
use crate::Grid;
use crate::stress::Ending;

/// No file of results is read past this.
const LARGEST_RESULTS: u64 = 64 << 20;

/// A job for a program of ours, which runs copies of a solver in that solver's own language.
pub(crate) struct Script<'a> {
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
            sandbox: self.settings.sandbox.for_a_copy(),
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

    /// A copy of a Pascal program that checks its ranges and names the line of a run-time error.
    pub fn with_pascals_checks(&self) -> Option<Self> {
        let mut copy = self.with_text(self.source_text()).ok()?;
        copy.settings
            .flags
            .extend(["-O-", "-gl", "-Cr", "-Co"].map(Into::into));
        let source = copy.source.as_ref()?;
        let language = languages::of(&source.path)
            .filter(|language| language.family() == languages::Family::Pascal)?;
        let built = language
            .build(&BuildJob::new(source, &copy.settings, copy.folder()))
            .ok()?;
        copy.adopt(built);
        Some(copy)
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

    /// Runs it on these bytes with some small files in its folder, and returns the file `results` however it ends.
    pub fn run_with_files(
        &self,
        input: &[u8],
        files: &[(&str, &str)],
        results: &str,
        limits: Limits,
    ) -> io::Result<(Ending, Vec<u8>)> {
        self.in_workspace(|workspace| {
            for (name, content) in files {
                fs::write(workspace.files.folder.join(name), content)?;
            }
            let run = workspace.run(input, &self.serving, limits)?;
            Ok((run.ending, results_in(workspace, results)))
        })
    }

    /// Runs a Python program of ours beside these `files`. It can import `devilcity_rerun`, and its argument is the
    /// folder of the user's source.
    pub fn interpret(
        &self,
        text: &str,
        files: &[(&str, &str)],
        script: &Script<'_>,
    ) -> io::Result<Vec<u8>> {
        const NAME: &str = "devilcity-script.py";
        let home = self
            .source
            .as_ref()
            .map_or(self.folder(), |source| &source.home);
        let command = [self.built.interpreter.clone(), words![NAME, home]].concat();
        let ours = [
            (NAME, text),
            ("devilcity_rerun.py", include_str!("devilcity_rerun.py")),
        ];
        self.run_script(command, &[&ours, files].concat(), script)
    }

    /// Runs another class of this Java program, in the package of its main class, whose name it gets as its argument.
    pub fn run_class(&self, class: &str, script: &Script<'_>) -> io::Result<Vec<u8>> {
        let mut command = self.invocation.command.clone();
        let main = command.pop().unwrap_or_default();
        let in_full = match main.to_string_lossy().rsplit_once('.') {
            Some((package, _)) => format!("{package}.{class}"),
            None => class.into(),
        };
        // The quick compiler is enough for classes that live for one small grid.
        command.extend(words!["-XX:TieredStopAtLevel=1", in_full, main]);
        self.run_script(command, &[], script)
    }

    /// Returns the script's results however it ends.
    fn run_script(
        &self,
        command: Vec<OsString>,
        files: &[(&str, &str)],
        script: &Script<'_>,
    ) -> io::Result<Vec<u8>> {
        let invocation = Invocation {
            command,
            sandbox: self.settings.sandbox.for_a_copy(),
            ..self.invocation.clone()
        };
        let mut workspace = Workspace::new(&invocation, self.new_folder())?;
        for (name, content) in files {
            fs::write(workspace.files.folder.join(name), content)?;
        }
        workspace.run(script.input, &Serving::default(), script.limits)?;
        Ok(results_in(&workspace, script.results))
    }

    /// What the C or C++ preprocessor makes of this text.
    pub fn preprocessed(&self, text: &str) -> Option<String> {
        let copy = self.with_text(text).ok()?;
        let output = copy.folder().join("preprocessed.txt");
        copy.compiler()?.run(&words!["-E", "-o", output]).ok()?;
        fs::read_to_string(output).ok()
    }
}

fn results_in(workspace: &Workspace, name: &str) -> Vec<u8> {
    read_plain_file(&workspace.files.folder.join(name), LARGEST_RESULTS).unwrap_or_default()
}
