//! C and C++, through GCC or Clang.

use std::fs;
use std::path::{Path, PathBuf};

use super::c_habits;
use super::compiler::Compiler;
use super::language::{BuildJob, Built, Family, Language, binary_in};
use crate::disk::{Action, DiskError};
use crate::parallel;
use crate::runner::platform;
use crate::runner::problems::{CompileError, Note, StartError};
use crate::runner::settings::{LuoguRules, Settings};
use crate::runner::tool::words;

pub(super) struct CFamily {
    /// As `-x` takes it.
    name: &'static str,
    compiler: &'static str,
    endings: &'static [&'static str],
    empty_program: &'static str,
    luogus_standard: &'static str,
    /// What is tried when the compiler's default rejects a source.
    other_standards: &'static [&'static str],
}

pub(super) const C: CFamily = CFamily {
    name: "c",
    compiler: "gcc",
    endings: &["c"],
    empty_program: "#include <stdio.h>\nint main(void) { return 0; }\n",
    luogus_standard: "-std=c99",
    other_standards: &["-std=gnu99", "-std=gnu89"],
};

pub(super) const CPP: CFamily = CFamily {
    name: "c++",
    compiler: "g++",
    endings: &["cpp", "cc", "cxx", "c++"],
    empty_program: "#include <cstdio>\nint main() { return 0; }\n",
    luogus_standard: "-std=c++14",
    other_standards: &[
        "-std=gnu++14",
        "-std=gnu++17",
        "-std=gnu++98",
        "-std=gnu++20",
    ],
};

/// Unoptimised code compiles in half the time, and keeps every access and its line.
const SANITIZERS: [&str; 5] = [
    "-g1",
    "-O0",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

/// These need no library, and MinGW has none. They stop the program without a message.
const TRAPS: [&str; 4] = [
    "-g",
    "-fsanitize=undefined",
    "-fsanitize-undefined-trap-on-error",
    "-D_GLIBCXX_ASSERTIONS",
];

/// On Windows the prompt of `system("pause")` would be taken for the program's output, so this is included first.
/// A macro would not do, as `<cstdlib>` undefines it. Its lines are numbered apart from any source's.
const WITHOUT_PAUSE: &str = "#line 1000000\n#ifdef __cplusplus\nextern \"C\"\n#endif\nint system(const char *command) { return !command; }\n";

impl Compiler {
    fn link(&self, more: &[&str]) -> Result<Built, StartError> {
        let binary = binary_in(&self.tools.folder);
        let mut flags = words!["-o", binary, "-lm"];
        flags.extend(more.iter().map(Into::into));
        self.run(&flags)?;
        Ok(Built {
            compiler: Some(self.clone()),
            ..Built::compiled(binary, self.line(&flags))
        })
    }

    pub fn build(&self, settings: &Settings) -> Result<Built, StartError> {
        if !settings.sanitize {
            return self.build_plain();
        }
        match self.build_sanitized() {
            // Only a build without them tells whether it is the source that was refused, or the flags.
            Err(error) if is_rejection(&error) => {
                Ok(self.build_plain()?.with_note(Note::SanitizersSkipped))
            }
            result => result,
        }
    }

    fn build_plain(&self) -> Result<Built, StartError> {
        // A static program starts twice as fast, but not every system can link one.
        match self.link(&["-static"]) {
            Err(error) if is_rejection(&error) => self.link(&[]),
            result => result,
        }
    }

    pub fn build_sanitized(&self) -> Result<Built, StartError> {
        let built = match self.link(&SANITIZERS) {
            Err(error) if is_rejection(&error) => self
                .link(&TRAPS)
                .or(Err(error))?
                .with_note(Note::NoAddressSanitizer),
            result => result?,
        };
        Ok(Built {
            is_sanitized: true,
            ..built
        })
    }
}

/// Only then is another try worth its time, and no cover for a fault of the machine.
fn is_rejection(error: &StartError) -> bool {
    matches!(error, StartError::Compile(CompileError::Rejected { .. }))
}

impl Language for CFamily {
    fn family(&self) -> Family {
        Family::C
    }

    fn endings(&self) -> &'static [&'static str] {
        self.endings
    }

    fn tool(&self) -> &'static str {
        self.compiler
    }

    fn empty_program(&self) -> &'static str {
        self.empty_program
    }

    fn build(&self, job: &BuildJob<'_>) -> Result<Built, StartError> {
        let text = &job.source.text;
        let habits = c_habits::notes(text, self.name == C.name);
        let mut plain = self.plain_compiler(job)?;
        if cfg!(windows) && habits.contains(&Note::CallsPause) {
            let header = job.folder().join("without-pause.h");
            fs::write(&header, WITHOUT_PAUSE).map_err(Action::Write.on(&header))?;
            plain.start.extend(words!["-include", header]);
        }
        let luogus = plain.with(&[self.luogus_standard, "-fno-asm"]);
        let mut built = match job.settings.luogu {
            LuoguRules::Followed => {
                luogus.refuse_optimize(text)?;
                luogus.build(job.settings)?
            }
            LuoguRules::Ignored => self.build_in_some_standard(&plain, job)?,
            LuoguRules::Checked => {
                let luogus = Compiler {
                    users_flags: Vec::new(),
                    ..luogus
                };
                let (built, on_luogu) = parallel::join(
                    || self.build_in_some_standard(&plain, job),
                    || {
                        luogus
                            .refuse_optimize(text)
                            .and_then(|()| luogus.check_syntax())
                    },
                );
                built?.checked_for_luogu(on_luogu)
            }
        };
        built.notes.extend(habits);
        Ok(built)
    }
}

impl CFamily {
    fn plain_compiler(&self, job: &BuildJob<'_>) -> Result<Compiler, DiskError> {
        let source = job.source.in_utf8(job.folder())?;
        let mut start = words![job.compiler(self.compiler), "-O2", "-DONLINE_JUDGE"];
        start.extend(
            platform::stack_flags(job.settings.limits.memory)
                .into_iter()
                .map(Into::into),
        );
        if !source.is_at_home() {
            start.extend(words!["-I", source.home]);
        }
        if cfg!(target_os = "macos") && self.name == CPP.name {
            // Apple's g++ is Clang, which has no <bits/stdc++.h> and may default to C++03.
            start.extend(words![
                "-std=gnu++17",
                "-idirafter",
                write_all_headers(job.folder())?
            ]);
        }
        // The compiler does not know `.CPP`, and takes `.C` for C++.
        let has_usual_ending = source
            .path
            .extension()
            .is_some_and(|ending| self.endings.iter().any(|known| ending == *known));
        if !has_usual_ending {
            start.extend(words!["-x", self.name]);
        }
        Ok(Compiler {
            start,
            source: source.path,
            users_flags: job.users_flags(),
            tools: job.tools.clone(),
        })
    }

    fn build_in_some_standard(
        &self,
        plain: &Compiler,
        job: &BuildJob<'_>,
    ) -> Result<Built, StartError> {
        let first_error = match plain.build(job.settings) {
            Err(error) if is_rejection(&error) && !job.has_flag("-std=") => error,
            result => return result,
        };
        for &standard in self.other_standards {
            let compiler = plain.with(&[standard]);
            match compiler
                .check_syntax()
                .and_then(|_| compiler.build(job.settings))
            {
                Ok(built) => return Ok(built.with_note(Note::NeedsStandard(standard.into()))),
                Err(StartError::Compile(_)) => {}
                Err(other) => return Err(other),
            }
        }
        Err(first_error)
    }
}

/// Writes a `bits/stdc++.h` that includes the standard library, and returns the folder to search for it.
fn write_all_headers(folder: &Path) -> Result<PathBuf, DiskError> {
    const HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib \
        cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric queue random set \
        sstream stack string tuple unordered_map unordered_set utility vector";
    let text: String = HEADERS
        .split(' ')
        .map(|name| format!("#include <{name}>\n"))
        .collect();
    let include = folder.join("include");
    fs::create_dir_all(include.join("bits")).map_err(Action::WriteIn.on(folder))?;
    fs::write(include.join("bits/stdc++.h"), text).map_err(Action::WriteIn.on(folder))?;
    Ok(include)
}
