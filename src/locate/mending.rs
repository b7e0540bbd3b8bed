//! The search for one edit, or two, after which the program is right.

use std::io;
use std::time::{Duration, Instant};

use super::edit::{Change, Edit, Rank};
use super::exam::{Exam, Grade};
use super::hosts::hosts;
use super::python_sieve::PythonSieve;
use super::sieve::Sieve;
use super::switch::{Switch, is_hosted};
use super::syntax::Syntax;
use super::{sizes, statements};
use crate::generate::Case;
use crate::parallel;
use crate::puzzle::Bounds;
use crate::runner::Program;

/// The edits of a C source that are compiled at once: first the likelier ones, then the rest.
const WAVES: [usize; 2] = [1200, 3500];

/// Edits are sieved so many at a time, so that a likely one is offered before the unlikely ones have run.
const CHUNK: usize = 400;

/// A failing grid with more cells than the first is too slow to be the sieve's first case. The second points to a size.
const LARGE_CELLS: usize = 90;
const HUGE_CELLS: usize = 500;

/// So many edits that only mend some grids are compared, and so many are given a compile of their own.
const PARTIAL_EDITS: usize = 24;
const OWN_COMPILES: usize = 4;

/// A second mistake gets at least this long.
const SECOND_EDIT_TIME: Duration = Duration::from_secs(8);

/// The edit that changes nothing is the first of every list.
const UNCHANGED: usize = 0;

pub(super) struct Mending {
    pub text: String,
    /// Each edit, with the places of the failing cases that it mends.
    pub steps: Vec<(Change, Vec<usize>)>,
}

enum Found {
    Mends(Edit),
    /// It mends some cases and breaks none, and these still fail.
    Helps(Edit, Vec<Case>),
    Nothing,
}

pub(super) fn mend(
    program: &Program,
    failing: &[Case],
    bounds: &Bounds,
    deadline: Instant,
    jobs: usize,
) -> io::Result<Option<Mending>> {
    let Some(syntax) = program
        .source
        .as_ref()
        .and_then(|source| Syntax::of(program, &source.text))
    else {
        return Ok(None);
    };
    let exam = Exam::new(program, failing, bounds, jobs);
    std::thread::scope(|scope| {
        // The compiler leaves the other cores idle.
        scope.spawn(|| exam.suite());
        let (first, still_failing) = match (Search {
            exam: &exam,
            syntax: &syntax,
            failing: failing.into(),
            deadline,
        })
        .run()?
        {
            Found::Mends(edit) => {
                return Ok(Some(Mending {
                    text: edit.applied(syntax.text),
                    steps: vec![(edit.change(syntax.text), (0..failing.len()).collect())],
                }));
            }
            Found::Helps(edit, still_failing) => (edit, still_failing),
            Found::Nothing => return Ok(None),
        };
        let text = first.applied(syntax.text);
        let Some(edited) = Syntax::parse(&text, syntax.is_python) else {
            return Ok(None);
        };
        let (later, mended): (Vec<usize>, Vec<usize>) =
            (0..failing.len()).partition(|&place| still_failing.contains(&failing[place]));
        let deadline = deadline.max(Instant::now() + SECOND_EDIT_TIME);
        let Found::Mends(second) = (Search {
            exam: &exam,
            syntax: &edited,
            failing: still_failing,
            deadline,
        })
        .run()?
        else {
            return Ok(None);
        };
        Ok(Some(Mending {
            text: second.applied(&text),
            steps: vec![
                (first.change(syntax.text), mended),
                (second.change(&text), later),
            ],
        }))
    })
}

struct Search<'a> {
    exam: &'a Exam<'a>,
    syntax: &'a Syntax<'a>,
    /// It grows by the cases that edits fail in the exam.
    failing: Vec<Case>,
    deadline: Instant,
}

impl Search<'_> {
    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    fn run(mut self) -> io::Result<Found> {
        self.failing.sort_by_key(|case| case.grid.cells());
        let (program, jobs) = (self.exam.original, self.exam.jobs);
        let mut edits = statements::edits(self.syntax, &program.settings.dialect.never_word);
        let start = Instant::now();
        if self.exam.misses_the_fault()? {
            edits.retain(Edit::only_removes);
        }
        // A rare fault makes that wait for the suite, which must not use up the edits' time.
        self.deadline += start.elapsed();
        let deadline = self.deadline;
        edits.insert(
            UNCHANGED,
            Edit {
                parts: Vec::new(),
                rank: Rank::Usual,
            },
        );
        if self.syntax.is_python {
            return self.sift(
                &PythonSieve {
                    program,
                    source: self.syntax.text,
                    edits: &edits,
                    deadline,
                    jobs,
                },
                &edits,
            );
        }
        let hosts = hosts(self.syntax);
        let (hosted, others): (Vec<Edit>, Vec<Edit>) =
            edits.into_iter().partition(|edit| is_hosted(&hosts, edit));
        // A lost comma and a stray semicolon are rare enough to come first.
        let is_punctuation =
            |edit: &&Edit| matches!(&edit.parts[..], [(_, new)] if new == "," || new.is_empty());
        let punctuation: Vec<Edit> = others
            .iter()
            .chain(&hosted)
            .filter(is_punctuation)
            .cloned()
            .collect();
        let is_large = self.failing[0].grid.cells() > HUGE_CELLS;
        if let Some(edit) = self.first_of(&punctuation)?.map_or_else(
            || if is_large { self.resize() } else { Ok(None) },
            |edit| Ok(Some(edit)),
        )? {
            return Ok(Found::Mends(edit));
        }
        let (mut best, mut start) = (Found::Nothing, UNCHANGED + 1);
        for (number, size) in WAVES.into_iter().enumerate() {
            let wave: Vec<Edit> = hosted[..=UNCHANGED]
                .iter()
                .chain(hosted.iter().skip(start).take(size))
                .cloned()
                .collect();
            start += size;
            let switch = (wave.len() > 1 && self.has_time())
                .then(|| Switch::build(program, self.syntax, &wave, deadline, jobs))
                .flatten();
            match switch.map(|switch| self.sift(&switch, &wave)).transpose()? {
                Some(mends @ Found::Mends(_)) => return Ok(mends),
                Some(helps @ Found::Helps(..)) if matches!(best, Found::Nothing) => best = helps,
                _ => {}
            }
            if let Some(edit) = (number == 0 && !is_large)
                .then(|| self.resize())
                .transpose()?
                .flatten()
            {
                return Ok(Found::Mends(edit));
            }
        }
        Ok(best)
    }

    /// Sends what the sieve leaves to the exam, the likeliest first.
    fn sift(&mut self, sieve: &dyn Sieve, edits: &[Edit]) -> io::Result<Found> {
        // Where the mistake is undefined behaviour, the sieve's build may not show it, and then every edit would pass.
        if !sieve
            .passing(&[UNCHANGED], &self.failing.iter().collect::<Vec<_>>())?
            .is_empty()
        {
            return Ok(Found::Nothing);
        }
        let (exam, numbers, mut helpers) = (
            self.exam,
            Vec::from_iter(UNCHANGED + 1..edits.len()),
            Vec::new(),
        );
        let first = self.failing[0].clone();
        let first_cases: Vec<&Case> = exam
            .small
            .iter()
            .take(if first.grid.cells() > LARGE_CELLS {
                8
            } else {
                0
            })
            .chain([&first])
            .collect();
        for chunk in numbers.chunks(CHUNK) {
            if !self.has_time() {
                break;
            }
            let mending = sieve.passing(chunk, &first_cases)?;
            let mut left = sieve.passing(
                &mending,
                &exam
                    .small
                    .iter()
                    .chain(&self.failing[1..])
                    .collect::<Vec<_>>(),
            )?;
            helpers.extend(mending);
            while let Some((&best, rest)) = left.split_first().filter(|_| self.has_time()) {
                left = match exam.grade(&edits[best].applied(self.syntax.text))? {
                    Grade::Passed => return Ok(Found::Mends(edits[best].clone())),
                    Grade::Unsound => rest.into(),
                    Grade::Fails(case) => {
                        let rest = sieve.passing(rest, &[&case])?;
                        self.failing.push(case);
                        rest
                    }
                };
            }
        }
        Ok(self
            .most_helpful(sieve, &helpers)?
            .map_or(Found::Nothing, |(number, failing)| {
                Found::Helps(edits[number].clone(), failing)
            }))
    }

    /// Of the edits that mend the first case and break none, the one that leaves the fewest cases failing.
    fn most_helpful(
        &self,
        sieve: &dyn Sieve,
        helpers: &[usize],
    ) -> io::Result<Option<(usize, Vec<Case>)>> {
        let (mut passed, mut open): (Vec<&Case>, Vec<&Case>) =
            (Vec::new(), self.failing.iter().collect());
        for case in self
            .exam
            .small
            .iter()
            .take_while(|_| !helpers.is_empty() && self.has_time())
        {
            (if !sieve.passing(&[UNCHANGED], &[case])?.is_empty() {
                &mut passed
            } else {
                &mut open
            })
            .push(case);
        }
        let harmless: Vec<usize> = sieve
            .passing(helpers, &passed)?
            .into_iter()
            .take(PARTIAL_EDITS)
            .collect();
        let mut failures: Vec<(usize, Vec<Case>)> = harmless
            .iter()
            .map(|&number| (number, Vec::new()))
            .collect();
        for case in open.into_iter().take(PARTIAL_EDITS) {
            let passing = sieve.passing(&harmless, &[case])?;
            failures
                .iter_mut()
                .filter(|(number, _)| !passing.contains(number))
                .for_each(|(_, cases)| cases.push(case.clone()));
        }
        Ok(failures
            .into_iter()
            .filter(|(_, cases)| !cases.is_empty() && self.has_time())
            .min_by_key(|(_, cases)| cases.len()))
    }

    /// Whether a copy with this edit gets the failing cases right; `None` if it does not compile.
    fn mends_the_failing(&self, edit: &Edit) -> io::Result<Option<bool>> {
        let Ok(copy) = self.exam.original.edited(&edit.applied(self.syntax.text)) else {
            return Ok(None);
        };
        Ok(Some(
            self.exam
                .first_failure(&copy, self.failing.iter().cloned())?
                .is_none(),
        ))
    }

    /// The first of a few edits, each with a compile of its own, that passes the exam.
    fn first_of(&self, edits: &[Edit]) -> io::Result<Option<Edit>> {
        let edits = &edits[..edits
            .len()
            .min(if self.has_time() { OWN_COMPILES } else { 0 })];
        for (edit, mends) in edits
            .iter()
            .zip(parallel::map(self.exam.jobs, edits, |edit| {
                if edits.len() == 1 {
                    Ok(Some(true))
                } else {
                    self.mends_the_failing(edit)
                }
            }))
        {
            if mends? == Some(true)
                && matches!(
                    self.exam.grade(&edit.applied(self.syntax.text))?,
                    Grade::Passed
                )
            {
                return Ok(Some(edit.clone()));
            }
        }
        Ok(None)
    }

    /// Halves the edits for as long as one half mends the failing cases. A half that does not compile may hide one that does.
    fn narrowed<'e>(&self, mut suspects: &'e [Edit]) -> io::Result<&'e [Edit]> {
        while suspects.len() > 1 && self.has_time() {
            let halves: [&[Edit]; 2] = suspects.split_at(suspects.len() / 2).into();
            let results = parallel::map(self.exam.jobs, &halves, |half| {
                self.mends_the_failing(&Edit::together(half))
            });
            let results: Vec<Option<bool>> = results.into_iter().collect::<io::Result<_>>()?;
            let half = [Some(true), None]
                .into_iter()
                .find_map(|wanted| results.iter().position(|&result| result == wanted));
            let Some(half) = half else { break };
            suspects = halves[half];
        }
        Ok(suspects)
    }

    /// Finds the group of sizes that is too small, and then the fewest of it that must grow. Failing that, it tries the
    /// other edits that need a compile of their own.
    fn resize(&self) -> io::Result<Option<Edit>> {
        let groups = sizes::larger_sizes(self.syntax);
        let whole: Vec<Edit> = groups.iter().map(|group| Edit::together(group)).collect();
        if let [found] = self.narrowed(&whole)?
            && let Some(group) = groups
                .iter()
                .find(|group| group[0].parts[0] == found.parts[0])
        {
            let fewest = self.narrowed(group)?;
            // The shrunk grid may overflow only one of several arrays that are all too small.
            for size in [fewest, group]
                .into_iter()
                .take(if fewest.len() < group.len() { 2 } else { 1 })
            {
                if let Some(edit) = self.first_of(&[Edit::together(size)])? {
                    return Ok(Some(edit));
                }
            }
        }
        self.first_of(
            &[
                sizes::unhidden_globals,
                sizes::classic_traps,
                sizes::wider_types,
            ]
            .map(|kind| kind(self.syntax))
            .concat(),
        )
    }
}
