//! The search for one edit after which the program is right.
//!
//! A *sieve* runs many edits cheaply. Its edits are taken rank by rank (`sifting`): they must first mend the smallest
//! failing grid, which nearly all fail to do, and then pass the other small grids. What is left is verified as an ordinary
//! program, the likeliest first. A grid that an edit fails there is added to `must_pass`, and sieves out the edits like it.
//!
//! Python has one sieve for all its edits. C and C++ make several `Attempt`s in turn: two sieves, and edits that need a
//! compile of their own (`compiled_alone`). The first attempt that mends the program ends the search, so ranks order the
//! edits only within an attempt.
//!
//! For a rare fault, only the edits that disable something or make room are tried. Any other might pass by moving the
//! fault to grids that no test has.
//!
//! If nothing mends all the grids, a *partial fix* is returned, so that a second edit can be looked for. It mends the
//! smallest failing grid and breaks none. Of a sieve's likeliest such edits, it is the one after which the fewest grids
//! still fail (`partial_fix`).

mod compiled_alone;
mod partial_fix;
mod sifting;

use std::io;
use std::ops::Range;

use super::choice::{self, Choice};
use super::edit::{Edit, Effect, Rank, Trial};
use super::phrasebook::{Phrasebook, SieveKind};
use super::python_sieve::PythonSieve;
use super::risky_calls::Copier;
use super::room::Sides;
use super::sieve::Sieve;
use super::slots;
use super::switch::Switch;
use super::verification::{Rarity, Verification, Verified};
use crate::budget::Deadline;
use crate::generate::Case;
use crate::syntax::Syntax;

/// The sieve for C and C++ is a `Switch`: one program that holds many edits. There are up to two. Both hold all the
/// edits that disable something, and the first holds up to this many of the likeliest besides.
const FIRST_SWITCH_EDITS: usize = 1200;
/// If it finds nothing, a second holds up to this many of the next.
const SECOND_SWITCH_EDITS: usize = 3500;

/// A fault that needs more cells than this usually means that an array is too small.
const LARGE_GRID_CELLS: usize = 500;

pub(super) enum SearchResult {
    /// An edit has passed the verification. The choice is that edit, or the disabling of its condition if it only makes that
    /// false, or only lines if it has rivals.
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
    /// A compile for each of the likeliest few edits of each rule.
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
    pub sides: Sides,
    /// The faults' grids, the smallest first. Grids that edits from a sieve fail in their verification are added, and the
    /// source itself may pass those.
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
        let mut switchable = tried(Trial::InTheSieve, edits);
        // A switch can change only what can be chosen at run time (`slots`). The few of these edits that lie elsewhere are dropped.
        switchable.retain(|edit| slots::fits(edit, &slots));
        let (likelier, less_likely) = shared_between_switches(&switchable, FIRST_SWITCH_EDITS);

        let punctuation = Attempt::CompileEach(tried(Trial::AsPunctuation, edits));
        let sizes = Attempt::Resize(tried(Trial::AsSize, edits));
        let declarations = Attempt::CompileEach(tried(Trial::AsDeclaration, edits));
        let first_switch = Attempt::Switch(&likelier);
        let second_switch = Attempt::Switch(&less_likely);
        let attempts = if self.must_pass[0].grid.cells() > LARGE_GRID_CELLS {
            [
                punctuation,
                sizes,
                declarations,
                first_switch,
                second_switch,
            ]
        } else {
            [
                punctuation,
                first_switch,
                sizes,
                declarations,
                second_switch,
            ]
        };

        // A partial fix is kept in case no later attempt mends everything. The first is kept, as its edits are likelier.
        let mut first_partial_fix = None;
        for attempt in attempts {
            if self.deadline.has_passed() {
                break;
            }
            match self.make_attempt(attempt)? {
                mends @ SearchResult::Mends(_) => return Ok(mends),
                helps @ SearchResult::Helps { .. } => {
                    first_partial_fix.get_or_insert(helps);
                }
                SearchResult::Nothing => {}
            }
        }
        Ok(first_partial_fix.unwrap_or(SearchResult::Nothing))
    }

    fn make_attempt(&mut self, attempt: Attempt<'_>) -> io::Result<SearchResult> {
        let verified_edit = match attempt {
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
        Ok(verified_edit.map_or(SearchResult::Nothing, |edit| {
            SearchResult::Mends(Choice::Edit(edit))
        }))
    }

    /// Verifies an edit, which must also pass `must_pass` and the `unsieved` cases as an ordinary program.
    fn verify(&self, edit: &Edit, unsieved: &[Case]) -> io::Result<Verified> {
        let text = edit.applied(self.syntax.text);
        let further_cases = [&self.must_pass, unsieved].concat();
        self.verification
            .verify(self.copier, &text, self.rarity, &further_cases)
    }
}

/// The edits of the first switch, which has `room` for so many of the likeliest, and those of the second.
fn shared_between_switches(edits: &[Edit], room: usize) -> (Vec<Edit>, Vec<Edit>) {
    let first_end = cut_that_parts_no_rivals(edits, room);
    let second_end = cut_that_parts_no_rivals(edits, first_end + SECOND_SWITCH_EDITS);
    let first = edits_of_a_switch(edits, 0..first_end);
    let second = edits_of_a_switch(edits, first_end..second_end);
    (first, second)
}

/// The edits in these places, and all that disable something: an edit that passes is compared with the one that disables
/// its condition.
fn edits_of_a_switch(edits: &[Edit], places: Range<usize>) -> Vec<Edit> {
    if places.is_empty() {
        return Vec::new();
    }
    let mut held = Vec::new();
    for (place, edit) in edits.iter().enumerate() {
        if places.contains(&place) || edit.origin.effect == Effect::Disables {
            held.push(edit.clone());
        }
    }
    held
}

/// How many of the first edits to take, up to `room`, so that no rivals are parted. They are only compared within a switch.
fn cut_that_parts_no_rivals(edits: &[Edit], room: usize) -> usize {
    let could_be_rivals = |a: &Edit, b: &Edit| a.rank == b.rank && a.origin == b.origin;
    let mut cut = 0;
    for rivals in edits.chunk_by(could_be_rivals) {
        if cut + rivals.len() > room {
            break;
        }
        cut += rivals.len();
    }
    cut
}

/// Drops the edits that might only move the fault to grids which no test has, such as a special case with another number.
/// A rare fault is mostly a special case in the code, so the edits that switch a branch off become the likeliest.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locate::edit::Origin;

    #[test]
    fn rivals_stay_in_one_switch_and_what_disables_goes_into_both() {
        let edit = |rule, effect| Edit {
            origin: Origin {
                rule,
                effect,
                ..Edit::NOTHING.origin
            },
            ..Edit::NOTHING
        };
        let mut edits =
            Vec::from(["a", "a", "b", "b", "c"].map(|rule| edit(rule, Effect::Changes)));
        edits.insert(2, edit("d", Effect::Disables));
        let (first, second) = shared_between_switches(&edits, 4);
        let rules = |edits: Vec<Edit>| String::from_iter(edits.iter().map(|edit| edit.origin.rule));
        assert_eq!([rules(first), rules(second)], ["aad", "dbbc"]);
    }
}
