//! Changed copies of a solver's source. The user's own file is never written to, and every copy runs confined.

use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

use super::copy_runs::{CopyJob, results_in};
use super::languages::{self, BuildJob, SourceFile};
use super::platform::confinement;
use super::problems::{CompileError, StartError};
use super::program::{Program, Run};
use super::resident::Residents;
use super::sandbox::{Confinement, Sandbox};
use super::settings::{Limits, LuoguRules, Settings};
use super::tool::words;
use super::workspace::{Invocation, Serving, Workspace, write_all};
use crate::Grid;
use crate::stress::Ending;

/// The names of a Python program of ours, and of the file from which a resident one reads its input.
const SCRIPT_NAME: &str = "devilcity-script.py";
const SCRIPT_INPUT: &str = "devilcity-job";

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
            .source_as_built()
            .and_then(|source| source.path.file_name());
        name.unwrap_or_default().to_string_lossy().into()
    }

    /// The folder in which its headers and modules are found.
    fn home(&self) -> &Path {
        self.source_as_built()
            .map_or(self.folder(), |source| &source.home)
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
        let source = SourceFile::create(copy.folder().join(self.source_name()), text, self.home())?;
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
        let compiler = compiler.with(&["-x", "c++"]);
        copy.invocation.command = words![copy.binary()];
        if let Some(sharing) = self.flags_for_residents(&compiler) {
            match compiler.run(&[&flags[..], &sharing].concat()) {
                Ok(_) => {
                    copy.keep_residents();
                    return Ok(Some(copy));
                }
                // Only the linker can have refused our part.
                Err(StartError::Compile(CompileError::Rejected { messages, .. }))
                    if !messages.contains("error: ") || messages.contains("ld returned") => {}
                Err(error) => return Err(error),
            }
        }
        compiler.run(&flags)?;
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
            .in_folder(self.folder())
            .run(&words!["-Wall", "-Wextra", "-S", "-o", assembly])
            .ok()
    }

    /// Runs a copy whose input spells this grid.
    pub fn run_copy(&self, job: &CopyJob<'_>, grid: &Grid) -> io::Result<Run> {
        let (run, _) = self.run_job(job)?;
        Ok(Run {
            outcome: self.outcome(&run, grid),
            ending: run.ending,
            usage: run.usage,
        })
    }

    /// Runs a copy, and returns its file of results however it ends.
    pub fn run_for_results(&self, job: &CopyJob<'_>) -> io::Result<(Ending, Vec<u8>)> {
        let (run, results) = self.run_job(job)?;
        Ok((run.ending, results))
    }

    /// Runs a Python program of ours beside these `files`. It can import `devilcity_rerun`, and its argument is the
    /// folder of the user's source.
    pub fn interpret(
        &self,
        text: &str,
        files: &[(&str, &str)],
        script: &Script<'_>,
    ) -> io::Result<Vec<u8>> {
        self.run_script(self.script_command(), &with_script(text, files), script)
    }

    fn script_command(&self) -> Vec<OsString> {
        [
            self.built.interpreter.clone(),
            words![SCRIPT_NAME, self.home()],
        ]
        .concat()
    }

    /// Lets this copy of a Python program keep the script's process from one job to the next.
    pub fn keep_interpreter(&mut self, original: &Self) {
        let command = [original.script_command(), words![SCRIPT_INPUT]].concat();
        self.residents = Some(Residents::new(Invocation {
            command,
            ..self.invocation.clone()
        }));
    }

    /// As `interpret`, in a process that is kept. The script's second argument names the file that holds its input.
    /// `None` if there is no such process, or if it has ended.
    pub fn interpret_again(
        &self,
        text: &str,
        files: &[(&str, &str)],
        script: &Script<'_>,
    ) -> io::Result<Option<Vec<u8>>> {
        self.with_resident(&with_script(text, files), |resident| {
            fs::write(resident.folder().join(SCRIPT_INPUT), script.input)?;
            Ok(resident
                .ask(b"!", script.limits)
                .map(|_| results_in(resident.folder(), Some(script.results))))
        })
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

    /// Whether the sandbox of its copies stops this very program, as when it opens a log in another folder. Then no
    /// copy would get as far as its search.
    pub fn crashes_only_when_confined(&self) -> io::Result<bool> {
        if let Some(&known) = self.is_stopped_by_the_sandbox.get() {
            return Ok(known);
        }
        let is_stopped = self.try_in_the_sandbox()?;
        Ok(*self.is_stopped_by_the_sandbox.get_or_init(|| is_stopped))
    }

    fn try_in_the_sandbox(&self) -> io::Result<bool> {
        /// Undefined behaviour can make one run crash and the next not.
        const TRIES: usize = 3;

        let is_confined_already = !matches!(self.settings.sandbox, Sandbox::Off);
        if is_confined_already || confinement() == Confinement::Absent {
            return Ok(false);
        }
        let input = self.input_for(&Grid::sample());
        let limits = self.allowed(self.settings.limits);
        let crashes = |workspace: &mut Workspace| {
            let run = workspace.run(&input, &self.serving, limits)?;
            Ok(matches!(run.ending, Ending::Crash { .. }))
        };
        let mut confined = self.confined_workspace(self.invocation.command.clone())?;
        for _ in 0..TRIES {
            if !crashes(&mut confined)? || self.in_workspace(crashes)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn confined_workspace(&self, command: Vec<OsString>) -> io::Result<Workspace> {
        let invocation = Invocation {
            command,
            sandbox: self.settings.sandbox.for_a_copy(),
            ..self.invocation.clone()
        };
        Workspace::new(&invocation, self.new_folder())
    }

    /// Returns the script's results however it ends.
    fn run_script(
        &self,
        command: Vec<OsString>,
        files: &[(&str, &str)],
        script: &Script<'_>,
    ) -> io::Result<Vec<u8>> {
        let mut workspace = self.confined_workspace(command)?;
        write_all(&workspace.files.folder, files)?;
        workspace.run(script.input, &Serving::default(), script.limits)?;
        Ok(results_in(&workspace.files.folder, Some(script.results)))
    }

    /// What the C or C++ preprocessor makes of this text.
    pub fn preprocessed(&self, text: &str) -> Option<String> {
        let copy = self.with_text(text).ok()?;
        let output = copy.folder().join("preprocessed.txt");
        copy.compiler()?.run(&words!["-E", "-o", output]).ok()?;
        fs::read_to_string(output).ok()
    }
}

fn with_script<'a>(text: &'a str, files: &[(&'a str, &'a str)]) -> Vec<(&'a str, &'a str)> {
    let ours = [
        (SCRIPT_NAME, text),
        ("devilcity_rerun.py", include_str!("devilcity_rerun.py")),
    ];
    [&ours, files].concat()
}
