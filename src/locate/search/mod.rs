//! The search for one edit after which the program is right.
//!
//! Edits go from cheap tests to costly ones. In a sieve, they must first mend the smallest failing grid, which nearly
//! all fail to do, and then pass the other small grids. What is left is verified as an ordinary program, the likeliest
//! first. A grid that fails an edit there is added to the failing ones, and sieves out the edits like it.
//!
//! Some edits of C and C++ need a compile of their own, and skip the sieve. Compiles are slow, so only the likeliest few
//! of those are ever tried, and the first that is verified is taken.

mod compiled_alone;
mod partial_fix;
mod sifting;

use std::io;

use super::choice::{self, Choice};
use super::edit::{Edit, Effect, Rank, Trial};
use super::phrasebook::{Phrasebook, SieveKind};
use super::python_sieve::PythonSieve;
use super::risky_calls::Copier;
use super::sieve::Sieve;
use super::slots;
use super::switch::Switch;
use super::verification::{Rarity, Verification, Verified};
use crate::budget::Deadline;
use crate::generate::Case;
use crate::syntax::Syntax;

/// The sieve for C and C++ is a `Switch`: one program that holds many edits. The first holds this many of the likeliest.
const FIRST_SWITCH_EDITS: usize = 1200;
/// If it finds nothing, a second holds this many of the next.
const SECOND_SWITCH_EDITS: usize = 3500;

/// A fault that needs more cells than this usually means that an array is too small.
const LARGE_GRID_CELLS: usize = 500;

pub(super) enum SearchResult {
    /// An edit has passed the verification.
    Mends(Choice),
    /// The edit mends some grids and breaks none, so there is a second mistake.
    Helps {
        edit: Edit,
        still_failing: Vec<Case>,
    },
    Nothing,
}

/// One way of trying some edits of C or C++.
enum Attempt<'e> {
    /// A compile for each edit.
    CompileEach(Vec<Edit>),
    /// Sizes are enlarged many at once, and then narrowed down.
    Resize(Vec<Edit>),
    /// One compile for all, in which a number chooses the edit at run time.
    Switch(&'e [Edit]),
}

pub(super) struct EditSearch<'a> {
    pub syntax: &'a Syntax<'a>,
    pub phrases: &'static Phrasebook,
    pub copier: &'a Copier<'a>,
    pub verification: &'a Verification<'a>,
    pub rarity: Rarity,
    /// The faults' grids, the smallest first. Grids that edits fail in their verification are added, and the source
    /// itself may pass those.
    pub must_pass: Vec<Case>,
    pub deadline: Deadline<'a>,
    pub jobs: usize,
}

impl EditSearch<'_> {
    /// `edits` has the likeliest first.
    pub fn run(mut self, mut edits: Vec<Edit>) -> io::Result<SearchResult> {
        if self.rarity == Rarity::Rare {
            edits = for_a_rare_fault(edits, self.syntax);
        }
        match self.phrases.sieve {
            SieveKind::PythonScript => {
                let edits = after_the_unchanged(&edits);
                let sieve = PythonSieve::new(
                    self.copier,
                    self.syntax.text,
                    &edits,
                    self.deadline,
                    self.jobs,
                )?;
                self.sift(&sieve, &edits)
            }
            SieveKind::Switch => self.search_by_compiling(&edits),
        }
    }

    /// Each attempt takes compiles, so they go from the likeliest to find the edit to the least likely.
    fn search_by_compiling(&mut self, edits: &[Edit]) -> io::Result<SearchResult> {
        let slots = slots::slots(self.syntax);
        let mut likelier = Vec::new();
        let mut less_likely = Vec::new();
        for edit in tried(Trial::InTheSieve, edits)
            .into_iter()
            .filter(|edit| slots::fits(edit, &slots))
        {
            // `compare` holds an edit that passes against the one that disables its condition, in the same switch. So
            // every disabling edit goes into the first.
            if likelier.len() < FIRST_SWITCH_EDITS || edit.origin.effect == Effect::Disables {
                likelier.push(edit);
            } else if less_likely.len() < SECOND_SWITCH_EDITS {
                less_likely.push(edit);
            }
        }

        let seldom_proposed = Attempt::CompileEach(tried(Trial::CompiledFirst, edits));
        let sizes = Attempt::Resize(tried(Trial::CompiledTogether, edits));
        let declarations = Attempt::CompileEach(tried(Trial::CompiledLast, edits));
        let first_switch = Attempt::Switch(&likelier);
        let second_switch = Attempt::Switch(&less_likely);
        let attempts = if self.must_pass[0].grid.cells() > LARGE_GRID_CELLS {
            [
                seldom_proposed,
                sizes,
                declarations,
                first_switch,
                second_switch,
            ]
        } else {
            [
                seldom_proposed,
                first_switch,
                sizes,
                declarations,
                second_switch,
            ]
        };

        // A partial fix is kept in case no later attempt mends everything.
        let mut first_partial_fix = None;
        for attempt in attempts {
            if self.deadline.has_passed() {
                break;
            }
            match self.make(attempt)? {
                mends @ SearchResult::Mends(_) => return Ok(mends),
                helps @ SearchResult::Helps { .. } => {
                    first_partial_fix.get_or_insert(helps);
                }
                SearchResult::Nothing => {}
            }
        }
        Ok(first_partial_fix.unwrap_or(SearchResult::Nothing))
    }

    fn make(&mut self, attempt: Attempt<'_>) -> io::Result<SearchResult> {
        let mending = match attempt {
            Attempt::CompileEach(edits) => self.first_verified(&edits)?,
            Attempt::Resize(edits) => self.resize(edits)?,
            Attempt::Switch([]) => None,
            Attempt::Switch(edits) => {
                let edits = after_the_unchanged(edits);
                match Switch::build(self.copier, self.syntax, &edits, self.deadline, self.jobs)? {
                    Some(switch) => return self.sift(&switch, &edits),
                    None => None,
                }
            }
        };
        Ok(mending.map_or(SearchResult::Nothing, |edit| {
            SearchResult::Mends(Choice::Edit(edit))
        }))
    }

    fn verify(&self, edit: &Edit, further_cases: &[Case]) -> io::Result<Verified> {
        self.verification.verify(
            self.copier,
            &edit.applied(self.syntax.text),
            self.rarity,
            further_cases,
        )
    }
}

/// Drops the edits that might only move the fault to grids which no test has, such as `total == 123` to `total == 124`.
/// A rare fault is mostly a special case in the code, so the edits that switch a branch off get the highest rank.
fn for_a_rare_fault(mut edits: Vec<Edit>, syntax: &Syntax<'_>) -> Vec<Edit> {
    edits.retain(|edit| matches!(edit.origin.effect, Effect::Disables | Effect::MakesRoom));
    for edit in &mut edits {
        if choice::stops_an_action(edit, syntax) {
            edit.rank = Rank::Likeliest;
        }
    }
    edits.sort_by_key(|edit| edit.rank);
    edits
}

/// The edits whose rule asks to be tried in this way.
fn tried(trial: Trial, edits: &[Edit]) -> Vec<Edit> {
    edits
        .iter()
        .filter(|edit| edit.origin.trial == trial)
        .cloned()
        .collect()
}

/// A sieve knows an edit by its place in this list. The first changes nothing, and so stands for the source itself.
fn after_the_unchanged(edits: &[Edit]) -> Vec<Edit> {
    [&[Edit::NOTHING], edits].concat()
}

fn passes(sieve: &dyn Sieve, edit: usize, cases: &[&Case]) -> io::Result<bool> {
    Ok(!sieve.passing(&[edit], cases)?.is_empty())
}
