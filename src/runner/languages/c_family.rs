//! C and C++, through GCC or Clang.

use std::fs;
use std::path::{Path, PathBuf};

use super::compiler::Compiler;
use super::language::{Built, Language, Source, binary_in, compiler, flags, luogu_note};
use crate::disk::{Action, DiskError};
use crate::runner::platform;
use crate::runner::problems::{Note, StartError};
use crate::runner::settings::Settings;
use crate::runner::tool::words;

pub(super) struct CFamily {
    /// As `-x` takes it.
    name: &'static str,
    compiler: &'static str,
    endings: &'static [&'static str],
    luogus_standard: &'static str,
    /// What is tried when the compiler's default rejects a source.
    other_standards: &'static [&'static str],
}

pub(super) const C: CFamily = CFamily {
    name: "c",
    compiler: "gcc",
    endings: &["c"],
    luogus_standard: "-std=c99",
    other_standards: &["-std=gnu99", "-std=gnu89"],
};

pub(super) const CPP: CFamily = CFamily {
    name: "c++",
    compiler: "g++",
    endings: &["cpp", "cc", "cxx", "c++"],
    luogus_standard: "-std=c++14",
    other_standards: &["-std=gnu++14", "-std=gnu++98", "-std=gnu++20"],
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

impl Compiler {
    fn link(&self, more: &[&str]) -> Result<Built, StartError> {
        let binary = binary_in(&self.folder);
        let more = [
            words!["-o", binary, "-lm"],
            more.iter().map(Into::into).collect(),
        ]
        .concat();
        self.run(&self.source, &more)?;
        Ok(Built {
            compiler: Some(self.clone()),
            ..Built::compiled(binary, self.line(&self.source, &more))
        })
    }

    pub fn build(&self, sanitize: bool) -> Result<Built, StartError> {
        if !sanitize {
            // A static program starts twice as fast, but not every system can link one.
            return self.link(&["-static"]).or_else(|_| self.link(&[]));
        }
        let with_traps = |error| {
            self.link(&TRAPS)
                .map(|built| Built {
                    notes: vec![Note::NoAddressSanitizer],
                    ..built
                })
                .or(Err(error))
        };
        self.link(&SANITIZERS)
            .or_else(with_traps)
            .map(|built| Built {
                is_sanitized: true,
                ..built
            })
    }
}

impl CFamily {
    fn plain_compiler(
        &self,
        source: &Source,
        settings: &Settings,
        folder: &Path,
    ) -> Result<Compiler, DiskError> {
        let path = source.in_utf8(folder)?;
        let mut start = words![compiler(settings, self.compiler), "-O2", "-DONLINE_JUDGE"];
        start.extend(
            platform::stack_flags(settings.limits.memory)
                .into_iter()
                .map(Into::into),
        );
        if path != source.path {
            start.extend(words!["-I", source.path.parent().unwrap_or(folder)]);
        }
        if cfg!(target_os = "macos") && self.name == CPP.name {
            // Apple's g++ is Clang, which has no <bits/stdc++.h> and may default to C++03.
            start.extend(words![
                "-std=gnu++17",
                "-idirafter",
                write_all_headers(folder)?
            ]);
        }
        if !path
            .extension()
            .is_some_and(|ending| self.endings.iter().any(|known| ending == *known))
        {
            start.extend(words!["-x", self.name]);
        }
        Ok(Compiler {
            start,
            end: flags(settings),
            source: path,
            folder: folder.into(),
        })
    }
}

impl Language for CFamily {
    fn endings(&self) -> &'static [&'static str] {
        self.endings
    }

    fn build(
        &self,
        source: &Source,
        settings: &Settings,
        folder: &Path,
    ) -> Result<Built, StartError> {
        let plain = self.plain_compiler(source, settings, folder)?;
        let luogus = plain.with(&[self.luogus_standard, "-fno-asm"]);
        let mut built = if settings.as_luogu {
            luogus.refuse_optimize(&source.text)?;
            luogus.build(settings.sanitize)?
        } else if !settings.checks_for_luogu {
            self.build_in_some_standard(&plain, settings)?
        } else {
            let luogus = Compiler {
                end: Vec::new(),
                ..luogus
            };
            let (built, on_luogu) = std::thread::scope(|scope| {
                let check = scope.spawn(|| {
                    luogus
                        .refuse_optimize(&source.text)
                        .and_then(|()| luogus.check_syntax())
                });
                (self.build_in_some_standard(&plain, settings), check.join())
            });
            let mut built = built?;
            built.notes.extend(on_luogu.ok().and_then(luogu_note));
            built
        };
        built
            .notes
            .extend(habit_notes(&source.text, self.name == C.name));
        Ok(built)
    }
}

impl CFamily {
    fn build_in_some_standard(
        &self,
        plain: &Compiler,
        settings: &Settings,
    ) -> Result<Built, StartError> {
        plain.build(settings.sanitize).or_else(|error| {
            let may_retry = matches!(error, StartError::Compile(_))
                && !settings.flags.iter().any(|flag| flag.starts_with("-std="));
            let works = |&standard: &&str| {
                let compiler = plain.with(&[standard]);
                let mut built = compiler
                    .check_syntax()
                    .and_then(|_| compiler.build(settings.sanitize))
                    .ok()?;
                built.notes.push(Note::NeedsStandard(standard.into()));
                Some(built)
            };
            self.other_standards
                .iter()
                .filter(|_| may_retry)
                .find_map(works)
                .ok_or(error)
        })
    }
}

/// Writes a `bits/stdc++.h` that includes the standard library, and returns the folder to search for it.
fn write_all_headers(folder: &Path) -> Result<PathBuf, DiskError> {
    const HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib \
        cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric queue random set \
        sstream stack string tuple unordered_map unordered_set utility vector";
    let (include, text) = (
        folder.join("include"),
        HEADERS
            .split(' ')
            .map(|name| format!("#include <{name}>\n"))
            .collect::<String>(),
    );
    fs::create_dir_all(include.join("bits"))
        .and_then(|()| fs::write(include.join("bits/stdc++.h"), text))
        .map_err(Action::WriteIn.on(folder))?;
    Ok(include)
}

/// Habits that a judge may punish. They change nothing about how the program is run or judged here.
fn habit_notes(source: &str, is_c: bool) -> Vec<Note> {
    let dense: String = without_comments(source).split_whitespace().collect();
    let pauses = dense.to_lowercase().contains("system(\"pause\")");
    let main = dense.rsplit_once("main(").filter(|_| is_c);
    let returns_nothing = main.is_some_and(|(before, after)| {
        before.ends_with("void") || block(after).contains("return;")
    });
    [
        pauses.then_some(Note::CallsPause),
        returns_nothing.then_some(Note::MainReturnsNothing),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn without_comments(source: &str) -> String {
    let mut code = String::new();
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let line_end = rest.find('\n').unwrap_or(rest.len());
        let (length, kept) = match first {
            '/' if rest.starts_with("//") => (line_end, false),
            '/' if rest.starts_with("/*") => (
                rest[2..].find("*/").map_or(rest.len(), |end| end + 4),
                false,
            ),
            '"' => (rest[1..line_end].find('"').map_or(1, |end| end + 2), true),
            _ => (first.len_utf8(), true),
        };
        code.push_str(if kept { &rest[..length] } else { " " });
        rest = &rest[length..];
    }
    code
}

/// `code` up to the end of its first block in braces.
fn block(code: &str) -> &str {
    let mut depth = 0;
    let closes = |c: char| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == '}' && depth <= 0
    };
    &code[..code.find(closes).unwrap_or(code.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_main_must_return_a_value() {
        assert!(
            habit_notes("void f(){return;} int main(){ {} return 0;} void g(){return;} // system(\"pause\")", true)
                .is_empty()
        );
        assert_eq!(habit_notes("int main(){ if(1){} return ; }", true).len(), 1);
        assert_eq!(
            habit_notes("void main(){ system ( \"PAUSE\" ); }", true).len(),
            2
        );
    }
}
