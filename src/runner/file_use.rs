//! Finding out, by running it, which files a solver reads and writes.
//!
//! Reading the names off the source fails: they come from macros, helpers and dead branches. Tracing system calls
//! works on one system only. So the solver is run on a small grid in an empty folder, which shows what it writes. If it
//! gives no right answer there, it is run again among files of every name that its words suggest, each holding the
//! grid. If that changes what it does, it reads one of them, and halving the names finds which.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io;
use std::mem::discriminant;
use std::path::PathBuf;

use super::ending::Ending;
use super::settings::Limits;
use super::workspace::{Invocation, Serving, Workspace, read_output};
use crate::Grid;
use crate::generate::Case;
use crate::puzzle::Dialect;
use crate::testset::FileNames;

/// The most names that are offered, and the longest of them.
const MOST_NAMES: usize = 1000;
const LONGEST_NAME: usize = 64;

/// The endings of inputs, the likeliest first.
const INPUT_ENDINGS: [&str; 6] = [".in", ".txt", ".dat", ".inp", ".IN", ".INP"];

#[derive(Default)]
pub(super) struct FileUse {
    pub names: FileNames,
    /// What else it writes.
    pub logs: Vec<String>,
}

pub(super) struct Prober<'a> {
    pub invocation: &'a Invocation,
    pub limits: Limits,
    pub dialect: &'a Dialect,
    pub new_folder: &'a dyn Fn() -> PathBuf,
}

/// What one run left behind.
struct Observation {
    ending: Ending,
    written: BTreeMap<String, Vec<u8>>,
}

impl Prober<'_> {
    /// `text` is the source or the executable, of which only the words are used.
    pub fn discover(&self, text: &str) -> io::Result<FileUse> {
        // A wrong program may fail on one grid just as it does without an input, so there is a second.
        let cases = [Grid::sample(), Grid::from_values(2, 2, vec![1; 4])].map(Case::solved);
        let mut last = None;
        for case in &cases {
            let alone = self.observe(case, &[])?;
            let (output, printed) = self.answer_place(&alone, false);
            if self.answer_in(printed) == Some(case.answer) {
                return Ok(file_use(None, output, &alone));
            }
            let names = likely_inputs(text, &alone);
            let among_all = self.observe(case, &names)?;
            if self.differs(&among_all, &alone) {
                let input = self.halve(case, &names, &alone)?;
                let served = self.observe(case, std::slice::from_ref(&input))?;
                if self.differs(&served, &alone) && !self.differs(&served, &among_all) {
                    return Ok(file_use(
                        Some(input),
                        self.answer_place(&served, true).0,
                        &served,
                    ));
                }
            }
            let is_slow = matches!(alone.ending, Ending::OverTime(_) | Ending::Idle { .. });
            // It may still read the file that goes with its output, and serving that does no harm.
            let partner = output
                .as_deref()
                .and_then(|name| name.strip_suffix(".out"))
                .map(|stem| format!("{stem}.in"));
            last = Some(file_use(partner, output, &alone));
            if is_slow {
                break;
            }
        }
        Ok(last.unwrap_or_default())
    }

    /// Runs it in a new folder, with the grid on standard input and in each of the named files.
    fn observe(&self, case: &Case, names: &[String]) -> io::Result<Observation> {
        let (mut workspace, input) = (
            Workspace::new(self.invocation, (self.new_folder)())?,
            self.dialect.input(&case.grid),
        );
        for name in names {
            // A name that the system refuses is none that the program reads.
            let _ = fs::write(workspace.folder.join(name), &input);
        }
        let (ending, _) = workspace.run(&input, &Serving::default(), self.limits)?;
        let mut written = BTreeMap::new();
        for entry in fs::read_dir(&workspace.folder)?
            .flatten()
            .filter(|entry| entry.path().is_file())
        {
            let content = read_output(&entry.path())
                .ok()
                .filter(|content| *content != input);
            written.extend(entry.file_name().into_string().ok().zip(content));
        }
        let _ = fs::remove_dir_all(&workspace.folder);
        Ok(Observation { ending, written })
    }

    /// The one name among these whose presence changes what it does. The likeliest are tried apart first.
    fn halve(&self, case: &Case, mut names: &[String], alone: &Observation) -> io::Result<String> {
        let mut step = 1;
        while names.len() > 1 {
            let (front, back) = names.split_at(step.min(names.len() / 2));
            names = if self.differs(&self.observe(case, front)?, alone) {
                front
            } else {
                back
            };
            step *= 4;
        }
        Ok(names.first().cloned().unwrap_or_default())
    }

    /// Logs hold times and other noise, so only the kind of ending and the answers count.
    fn differs(&self, a: &Observation, b: &Observation) -> bool {
        let answers = |seen: &Observation| {
            let in_files = seen
                .written
                .iter()
                .map(|(name, content)| (name.clone(), self.answer_in(content)));
            (
                discriminant(&seen.ending),
                self.answer_in(standard_output(seen)),
                in_files.collect::<Vec<_>>(),
            )
        };
        answers(a) != answers(b)
    }

    /// The answer on the last line, so that debugging lines before it do not hide where it goes.
    fn answer_in(&self, printed: &[u8]) -> Option<crate::Answer> {
        self.dialect.read_answer(
            str::from_utf8(printed)
                .ok()?
                .trim_end()
                .lines()
                .next_back()?,
            || false,
        )
    }

    /// The file that holds its answer, or `None` for standard output, and what stands there.
    fn answer_place<'o>(
        &self,
        seen: &'o Observation,
        reads_a_file: bool,
    ) -> (Option<String>, &'o [u8]) {
        let printed = standard_output(seen);
        let rank = |(name, content): &(&String, &Vec<u8>)| {
            let name = name.to_lowercase();
            let is_log = ["log", "debug", "dbg", "err", "trace"]
                .iter()
                .any(|word| name.contains(word))
                && !name.ends_with(".out");
            let is_output = !is_log
                && ["out", "ans", "result"]
                    .iter()
                    .any(|word| name.contains(word));
            (
                !is_log && self.answer_in(content).is_some(),
                name.ends_with(".out"),
                is_output,
            )
        };
        let best = seen.written.iter().max_by_key(rank).filter(|file| {
            let (holds_an_answer, _, is_output) = rank(file);
            // What a program that reads standard input prints there is its answer, whatever it logs.
            let is_silent = printed.trim_ascii().is_empty();
            if self.answer_in(printed).is_some() {
                reads_a_file && holds_an_answer && is_output
            } else {
                (is_silent || reads_a_file) && (holds_an_answer || is_output)
            }
        });
        best.map_or((None, printed), |(name, content)| {
            (Some(name.clone()), content)
        })
    }
}

fn standard_output(seen: &Observation) -> &[u8] {
    if let Ending::Printed(printed) = &seen.ending {
        printed
    } else {
        &[]
    }
}

fn file_use(input: Option<String>, output: Option<String>, seen: &Observation) -> FileUse {
    let logs = seen
        .written
        .keys()
        .filter(|&name| Some(name) != output.as_ref())
        .cloned()
        .collect();
    FileUse {
        names: FileNames { input, output },
        logs,
    }
}

/// Names that it may read, the likeliest first: the partners of what it wrote, what its errors name, and its words.
fn likely_inputs(text: &str, alone: &Observation) -> Vec<String> {
    let partner = |name: &String| {
        [
            name.replace("output", "input")
                .replace("out", "in")
                .replace("OUT", "IN"),
            format!("{}.in", name.split('.').next().unwrap_or_default()),
        ]
    };
    let errors = if let Ending::Crash { errors, .. } = &alone.ending {
        errors.as_str()
    } else {
        ""
    };
    let is_in_word = |c: char| c.is_alphanumeric() || "._-".contains(c);
    let words = || {
        [errors, text]
            .into_iter()
            .flat_map(|text| text.split(|c| !is_in_word(c)))
            .filter(|word| !word.is_empty())
    };
    let whole = words()
        .filter(|word| INPUT_ENDINGS.iter().any(|ending| word.ends_with(ending)))
        .map(String::from);
    let quoted = || {
        text.lines().flat_map(|line| {
            ['"', '\'']
                .into_iter()
                .flat_map(move |quote| line.split(quote).skip(1).step_by(2))
        })
    };
    let with_ending = |ending: &'static str| {
        quoted()
            .chain(words())
            .filter(|stem| !stem.contains('.'))
            .map(move |stem| format!("{stem}{ending}"))
    };
    let mentioned = INPUT_ENDINGS
        .into_iter()
        .filter(|ending| text.contains(&ending[1..]));
    let names = alone
        .written
        .keys()
        .flat_map(partner)
        .chain(whole)
        .chain(quoted().map(String::from))
        .chain(mentioned.flat_map(with_ending));

    let mut seen = HashSet::new();
    let is_name = |name: &String| {
        FileNames::is_bare(name)
            && name.len() <= LONGEST_NAME
            && !name.starts_with('.')
            && name.chars().all(|c| is_in_word(c) || c == ' ')
    };
    names
        .filter(|name| {
            is_name(name)
                && !is_device(name)
                && !alone.written.contains_key(name)
                && seen.insert(name.clone())
        })
        .take(MOST_NAMES)
        .collect()
}

/// On Windows `con.in` is the console, and `nul.in` no file at all.
fn is_device(name: &str) -> bool {
    let stem = name
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    cfg!(windows)
        && ["con", "prn", "aux", "nul", "com", "lpt"]
            .iter()
            .any(|device| stem.eq_ignore_ascii_case(device))
}
