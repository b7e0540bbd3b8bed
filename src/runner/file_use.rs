//! Finding out, by running it, which files a solver reads and writes.
//!
//! Reading the names off the source fails: they come from macros, helpers and dead branches. Tracing system calls
//! works on one system only. So the solver is run on a small grid in an empty folder, which shows what it writes. If it
//! gives no right answer there, it is run again among files of every name that its words suggest, each holding the
//! grid. If that changes what it does, it reads one of them, and halving the names finds which.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::{fs, io};

use super::input_names::likely_inputs;
use super::program::Program;
use super::workspace::{OUTPUT_LIMIT, Serving, read_plain_file};
use crate::generate::Case;
use crate::stress::Ending;
use crate::testset::FileNames;
use crate::{Answer, Grid};

/// Of the files that one run writes, so many are looked at.
const MOST_WRITTEN: usize = 16;

/// The likeliest names are tried apart first, in groups that grow by this factor.
const GROUP_GROWTH: usize = 4;

pub(super) struct FileUse {
    pub names: FileNames,
    /// Another file that it writes.
    pub first_log: Option<String>,
    /// Of the run that showed this.
    pub ending: Ending,
}

/// What one run left behind.
struct Observation {
    ending: Ending,
    errors: String,
    /// The answer on its standard output.
    printed: Option<Answer>,
    /// Each file that it wrote, with the answer in it.
    written: BTreeMap<String, Option<Answer>>,
}

pub(super) struct Prober<'a>(pub &'a Program);

impl Prober<'_> {
    /// `text` is the source or the executable, of which only the words are used.
    pub fn discover(&self, text: &str) -> io::Result<FileUse> {
        let guess = match self.try_on(Grid::sample(), text)? {
            Inference::Certain(file_use) => return Ok(file_use),
            Inference::Guess(guess) => guess,
        };
        if matches!(guess.ending, Ending::OverTime(_) | Ending::Idle { .. }) {
            return Ok(guess);
        }
        // A wrong program may fail on one grid just as it does without an input, so there is a second.
        let (Inference::Certain(file_use) | Inference::Guess(file_use)) =
            self.try_on(Grid::from_values(2, 2, vec![1; 4]), text)?;
        Ok(file_use)
    }

    fn try_on(&self, grid: Grid, text: &str) -> io::Result<Inference> {
        let case = Case::solved(grid);
        let alone = self.observe(&case, &[])?;
        let output = alone.answer_file(ReadsFrom::Stream);
        let answer = output
            .as_ref()
            .map_or(alone.printed, |name| alone.written[name]);
        if answer == Some(case.answer) {
            return Ok(Inference::Certain(alone.into_file_use(None, output)));
        }
        let written: Vec<&str> = alone.written.keys().map(String::as_str).collect();
        let names = likely_inputs(text, &written, &alone.errors);
        let among_all = self.observe(&case, &names)?;
        if among_all.differs_from(&alone) {
            let input = self.name_that_matters(&case, &names, &alone)?;
            let served = self.observe(&case, std::slice::from_ref(&input))?;
            let explains_the_change =
                served.differs_from(&alone) && !served.differs_from(&among_all);
            if explains_the_change && !self.is_only_in_its_way(&case, &input, &alone, &served)? {
                let output = served.answer_file(ReadsFrom::File);
                return Ok(Inference::Certain(
                    served.into_file_use(Some(input), output),
                ));
            }
        }
        // It may still read the file that goes with its output, and serving that does no harm.
        let stem = output.as_deref().and_then(|name| name.strip_suffix(".out"));
        let partner = stem.map(|stem| format!("{stem}.in"));
        Ok(Inference::Guess(alone.into_file_use(partner, output)))
    }

    /// Whether a file of this name crashes it whatever that holds, as where it makes a folder of that name.
    fn is_only_in_its_way(
        &self,
        case: &Case,
        name: &str,
        alone: &Observation,
        served: &Observation,
    ) -> io::Result<bool> {
        if alone.has_crashed() || !served.has_crashed() {
            return Ok(false);
        }
        Ok(self.observe_among(case, &[name.into()], &[])?.has_crashed())
    }

    /// Runs it with the grid on standard input, and in each of the named files.
    fn observe(&self, case: &Case, names: &[String]) -> io::Result<Observation> {
        self.observe_among(case, names, &self.0.input_for(&case.grid))
    }

    /// The same, where each of the files holds `filling`.
    fn observe_among(
        &self,
        case: &Case,
        names: &[String],
        filling: &[u8],
    ) -> io::Result<Observation> {
        let program = self.0;
        let input = program.input_for(&case.grid);
        program.in_workspace(|workspace| {
            for name in names {
                // A name that the system refuses is none that the program reads.
                let _ = fs::write(workspace.files.folder.join(name), filling);
            }
            let run = workspace.run(
                &input,
                &Serving::default(),
                program.allowed(program.settings.limits),
            )?;
            let mut written = BTreeMap::new();
            for entry in fs::read_dir(&workspace.files.folder)?.flatten() {
                if written.len() < MOST_WRITTEN
                    && let Ok(name) = entry.file_name().into_string()
                    && let Ok(content) = read_plain_file(&entry.path(), OUTPUT_LIMIT + 1)
                    && content != input
                {
                    written.insert(name, self.answer_in(&content));
                }
            }
            Ok(Observation {
                printed: self.answer_in(&run.output),
                ending: run.ending,
                errors: run.errors,
                written,
            })
        })
    }

    /// The one name among these whose presence changes what it does.
    fn name_that_matters(
        &self,
        case: &Case,
        mut names: &[String],
        alone: &Observation,
    ) -> io::Result<String> {
        let mut group = 1;
        while names.len() > 1 {
            let (front, back) = names.split_at(group.min(names.len() / 2));
            names = if self.observe(case, front)?.differs_from(alone) {
                front
            } else {
                back
            };
            group *= GROUP_GROWTH;
        }
        Ok(names.first().cloned().unwrap_or_default())
    }

    /// The answer on the last line, so that debugging lines before it do not hide where it goes.
    fn answer_in(&self, output: &[u8]) -> Option<Answer> {
        let last_line = str::from_utf8(output)
            .ok()?
            .trim_end()
            .lines()
            .next_back()?;
        self.0.settings.dialect.read_answer(last_line, || false)
    }
}

enum Inference {
    Certain(FileUse),
    Guess(FileUse),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ReadsFrom {
    Stream,
    File,
}

/// How much a file looks like the answer's. The fields count in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    holds_an_answer: bool,
    ends_in_out: bool,
    is_named_as_output: bool,
}

impl Likeness {
    fn of(name: &str, answer: Option<Answer>) -> Self {
        let name = name.to_lowercase();
        let mentions = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let ends_in_out = name.ends_with(".out");
        let is_log = !ends_in_out && mentions(&["log", "debug", "dbg", "err", "trace"]);
        Self {
            holds_an_answer: !is_log && answer.is_some(),
            ends_in_out,
            is_named_as_output: !is_log && mentions(&["out", "ans", "result"]),
        }
    }
}

impl Observation {
    fn has_crashed(&self) -> bool {
        matches!(self.ending, Ending::Crash { .. })
    }

    /// Logs hold times and other noise, so only the kind of ending and the answers count.
    fn differs_from(&self, other: &Self) -> bool {
        discriminant(&self.ending) != discriminant(&other.ending)
            || self.printed != other.printed
            || self.written != other.written
    }

    /// The file that holds its answer, or `None` for standard output.
    fn answer_file(&self, reads_from: ReadsFrom) -> Option<String> {
        let files = self
            .written
            .iter()
            .map(|(name, &answer)| (Likeness::of(name, answer), name));
        let (likeness, name) = files.max()?;
        let reads_a_file = reads_from == ReadsFrom::File;
        let is_the_answers = if self.printed.is_some() {
            // What a program that reads standard input prints there is its answer, whatever it logs.
            reads_a_file && likeness.holds_an_answer && likeness.is_named_as_output
        } else {
            let has_printed = matches!(&self.ending, Ending::Printed(start) if !start.is_empty());
            (!has_printed || reads_a_file)
                && (likeness.holds_an_answer || likeness.is_named_as_output)
        };
        is_the_answers.then(|| name.clone())
    }

    fn into_file_use(self, input: Option<String>, output: Option<String>) -> FileUse {
        let first_log = self
            .written
            .into_keys()
            .find(|name| Some(name) != output.as_ref());
        FileUse {
            names: FileNames { input, output },
            first_log,
            ending: self.ending,
        }
    }
}
