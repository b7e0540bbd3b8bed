//! From the runs to the mistakes. Those that touch every run are looked for first, and are allowed for from then on.

mod directions;
mod dropped;
mod frontier;
mod handing_on;
mod illegal;
mod input;
mod misplaced_mark;
mod offset;
mod one_cell;
mod order;
mod output;
mod repeats;
mod result;
mod shortcut;
mod smaller;
mod start;
mod sweeps;
mod symptom;
mod table;
mod unusual_order;

use std::io;

use super::finding::{Cause, Departure, Finding};
use super::lab::Lab;
use super::pool::Pool;
use super::roles::{Order, Roles, is_share};
use super::search::Breach;
use super::study::{Allowances, Sample, Study};
use crate::Direction;
use crate::syntax::{Kind, Node};

/// The logging copy is held against the program on so many of the training grids.
const COMPARED_RUNS: usize = 4;

/// A mistake that shows on fewer grids than this may be a misreading of the trace.
const LEAST_SIGHTINGS: usize = 2;

#[derive(Default)]
pub(super) struct Seen {
    pub findings: Vec<Finding>,
    /// Whether the whole search was made out.
    pub is_search_known: bool,
    pub overruns_the_sides: bool,
}

pub(super) fn find(lab: &Lab<'_>, pool: &Pool) -> io::Result<Seen> {
    let Some(mut study) = begin(lab, pool)? else {
        return Ok(Seen::default());
    };
    let (square, oblong): (Vec<_>, Vec<_>) = pool
        .cases
        .iter()
        .partition(|case| case.grid.cols() == case.grid.rows());
    study.samples = study.run_plainly(square)?;
    output::allow_for_word_and_offset(&mut study);
    let sides_are_swapped = input::allow_for_the_header(&mut study, &oblong)?;
    let oblong = study.run_plainly(oblong)?;
    study.samples.extend(oblong);
    output::withdraw_a_doubtful_offset(&mut study);

    let mut findings = Vec::new();
    if sides_are_swapped {
        findings.extend(input::swapped_sides(&study)?);
    }
    findings.extend(input::set_aside_misreadings(&mut study)?);
    findings.extend(output::no_route_word(&study)?);
    findings.extend(offset::find(&study)?);
    findings.extend(one_cell::find(&study)?);
    let mut of_the_search = in_the_search(&mut study)?;
    let smaller = smaller::samples(&study, &of_the_search)?;
    if !smaller.is_empty() {
        study.samples.extend(smaller);
        study.allowances.directions = Direction::ALL.into();
        of_the_search = in_the_search(&mut study)?;
    }
    let is_misread = |finding: &Finding| matches!(finding.departure, Departure::Misread { .. });
    if of_the_search.is_empty() && !findings.iter().any(is_misread) && is_mostly_wrong(&study) {
        // Among many failures that nothing explains, some look like these by chance.
        findings.retain(|finding| matches!(finding.departure, Departure::NoRouteWord { .. }));
    }
    findings.extend(one_for_each_slip(of_the_search));
    let is_search_known =
        study.order().is_some_and(|order| order != Order::Sweep) && is_recovered_whole(&study);
    Ok(Seen {
        findings,
        is_search_known,
        overruns_the_sides: is_search_known && study.samples.iter().any(goes_on_past_the_grid),
    })
}

/// Whether it misses many routes even with its known mistakes allowed for.
fn is_mostly_wrong(study: &Study<'_>) -> bool {
    const LEAST_RIGHT_SHARE: f64 = 0.6;
    let has_a_route = |sample: &&Sample| sample.case.answer.jumps() > Some(0);
    let with_a_route = Vec::from_iter(study.samples.iter().filter(has_a_route));
    let right = with_a_route.iter().filter(|sample| study.is_right(sample));
    !with_a_route.is_empty() && !is_share(right.count(), with_a_route.len(), LEAST_RIGHT_SHARE)
}

/// On an oblong grid, sides that are only swapped would look the same.
fn goes_on_past_the_grid(sample: &Sample) -> bool {
    let side = sample.grid().cols() as i64;
    let mut cells = sample.search.visits.iter().filter_map(|visit| visit.cell);
    sample.is_square() && cells.any(|cell| cell.row >= side || cell.col >= side)
}

/// Learns the roles. `None` if the logging copy does not behave as the program does.
fn begin<'a>(lab: &'a Lab<'a>, pool: &Pool) -> io::Result<Option<Study<'a>>> {
    let mut study = Study {
        lab,
        roles: None,
        allowances: Allowances {
            dialect: lab.bed.program.settings.dialect.clone(),
            offset: 0,
            directions: Direction::ALL.into(),
        },
        training: Vec::new(),
        samples: Vec::new(),
        failing: pool.failing.clone(),
    };
    let training = study.run_plainly(&pool.training)?;
    let ended = training
        .iter()
        .filter(|sample| sample.trace.printed().is_some());
    for sample in ended.take(COMPARED_RUNS) {
        if !lab.is_faithful(sample.grid(), &sample.trace)? {
            return Ok(None);
        }
    }
    let mut numbers = Vec::from_iter(lab.syntax.nodes_of(Kind::Number).filter_map(Node::number));
    numbers.sort_unstable();
    numbers.dedup();
    study.roles = Roles::learn(
        &lab.probes,
        &numbers,
        &Vec::from_iter(training.iter().map(Sample::lesson)),
    );
    study.training = training
        .into_iter()
        .map(|sample| study.sample(sample.case, sample.trace))
        .collect();
    Ok(Some(study))
}

fn in_the_search(study: &mut Study<'_>) -> io::Result<Vec<Finding>> {
    let Some(order) = study.order() else {
        return Ok(Vec::new());
    };
    if order != Order::Sweep && starts_at_the_exit(study) {
        return Ok(Vec::from_iter(unusual_order::backward(study)?));
    }
    if order != Order::Sweep && !is_recovered_whole(study) {
        return Ok(Vec::from_iter(unusual_order::wrong_joint(study)?));
    }
    let mut findings = Vec::from_iter(directions::allow_for_missing(study)?);
    if order == Order::Sweep {
        sweeps::finish_long_ones(study)?;
        findings.extend(sweeps::illegal_jump(study)?);
        findings.extend(sweeps::too_few(study)?);
        return Ok(findings);
    }
    findings.extend(shortcut::find(study)?);
    let symptoms = symptom::all(study);
    findings.extend(illegal::find(study, &symptoms)?);
    let wrong_count = result::wrong_count(study, &symptoms)?;
    findings.extend(dropped::find(study, &symptoms, wrong_count.is_some())?);
    match wrong_count {
        Some(finding) => findings.push(finding),
        None => {
            let mut after = result::after_the_search(study, &symptoms)?;
            after.retain(|finding| {
                !findings
                    .iter()
                    .any(|known| also_loses_results(known, finding))
            });
            findings.extend(after);
        }
    }
    // A state that gets no mark is repeated too, which is no second mistake.
    if !findings.iter().any(misplaces_its_marks) {
        findings.extend(repeats::find(study)?);
    }
    let hands_nothing_on = |finding: &Finding| finding.departure == Departure::DirectionNotHandedOn;
    if study.direction_test().is_none() || findings.iter().any(hands_nothing_on) {
        // Whoever has not seen the rule about directions has no reason to mark more than cells. And where no direction is handed on, the marks get none either.
        join(&mut findings, repeats_a_direction, marks_cells);
    } else if directions::tries_one_twice(study) {
        // Its two entries have different numbers, so the right test lets one follow the other.
        join(&mut findings, misses_directions, repeats_a_direction);
    }
    join(
        &mut findings,
        works_a_landing_out_wrongly,
        refuses_for_no_known_cause,
    );
    if order == Order::Recursion && findings.iter().any(|finding| !finding.may_be_a_slip) {
        // An edit would only polish a method that has to go.
        for finding in &mut findings {
            finding.remedy = None;
        }
    }
    Ok(findings)
}

fn misplaces_its_marks(finding: &Finding) -> bool {
    matches!(
        finding.departure.cause_of_refusal(),
        Some(Cause::MisplacedMark | Cause::MisplacedTest)
    )
}

/// If one finding is such a cause, it takes in those that are its effects.
fn join(
    findings: &mut Vec<Finding>,
    is_a_cause: fn(&Finding) -> bool,
    is_an_effect: fn(&Finding) -> bool,
) {
    if !findings.iter().any(is_a_cause) {
        return;
    }
    let effects = Vec::from_iter(findings.extract_if(.., |finding| is_an_effect(finding)));
    for cause in findings.iter_mut().filter(|finding| is_a_cause(finding)) {
        cause
            .seen_on
            .extend(effects.iter().flat_map(|effect| effect.seen_on.clone()));
    }
}

fn marks_cells(finding: &Finding) -> bool {
    matches!(finding.departure.cause_of_refusal(), Some(Cause::Mark(_)))
}

fn misses_directions(finding: &Finding) -> bool {
    matches!(finding.departure, Departure::NeverTried(_))
}

fn works_a_landing_out_wrongly(finding: &Finding) -> bool {
    matches!(
        finding.departure,
        Departure::Illegal {
            breach: Breach::WrongLength | Breach::NotStraight,
            ..
        }
    )
}

fn refuses_for_no_known_cause(finding: &Finding) -> bool {
    finding.departure.cause_of_refusal() == Some(Cause::Unknown)
}

/// An arrival is a jump like any other, which a wrong order leaves waiting and a wrong test refuses.
fn also_loses_results(known: &Finding, later: &Finding) -> bool {
    let is_the_cause = match known.departure {
        Departure::OutOfOrder { .. } => true,
        Departure::Dropped { .. } => later
            .lines
            .first()
            .is_some_and(|line| known.lines.contains(line)),
        _ => false,
    };
    is_the_cause && matches!(later.departure, Departure::ResultLost { .. })
}

/// A test of the wrong thing refuses jumps that it should allow, and allows some that it should refuse.
fn one_for_each_slip(mut findings: Vec<Finding>) -> Vec<Finding> {
    let is_an_odd_refusal = |finding: &Finding| {
        matches!(
            finding.departure.cause_of_refusal(),
            Some(Cause::Unknown | Cause::Break | Cause::BreakAfterAJump)
        )
    };
    let is_a_missed_refusal = |finding: &Finding| {
        matches!(
            finding.departure,
            Departure::Illegal { .. } | Departure::DirectionNotHandedOn
        )
    };
    findings.sort_by_key(|finding| !is_an_odd_refusal(finding) && !bans_going_back(finding));
    let mut kept: Vec<Finding> = Vec::new();
    for finding in findings {
        let is_its_other_side = |known: &&mut Finding| {
            let may_be = is_an_odd_refusal(known)
                && (is_an_odd_refusal(&finding) || is_a_missed_refusal(&finding));
            may_be && shares_a_cause(known, &finding) || bans_the_opposite_instead(known, &finding)
        };
        match kept.iter_mut().find(is_its_other_side) {
            Some(known) => known.seen_on.extend(finding.seen_on),
            None => kept.push(finding),
        }
    }
    kept
}

fn bans_going_back(finding: &Finding) -> bool {
    finding.departure.cause_of_refusal() == Some(Cause::GoingBack)
}

/// Whether one test refuses the opposite direction, where it should refuse the same one.
fn bans_the_opposite_instead(refusal: &Finding, other: &Finding) -> bool {
    let is_on_its_line = refusal.lines.first() == other.lines.first();
    bans_going_back(refusal) && repeats_a_direction(other) && is_on_its_line
}

fn repeats_a_direction(finding: &Finding) -> bool {
    matches!(
        finding.departure,
        Departure::Illegal {
            breach: Breach::SameDirection,
            ..
        } | Departure::DirectionNotHandedOn
    )
}

/// A wrong last direction shows at the direction test, even where that is not known as one.
fn shares_a_cause(refusal: &Finding, other: &Finding) -> bool {
    let is_by_an_equality = matches!(&refusal.departure, Departure::Dropped { test, .. } if matches!(test.values[..], [(_, one), (_, other)] if one == other));
    other
        .lines
        .first()
        .is_some_and(|line| refusal.lines.contains(line))
        || repeats_a_direction(other) && is_by_an_equality
}

/// Roles that are learned wrongly leave many visits with no jump that leads to them.
fn is_recovered_whole(study: &Study<'_>) -> bool {
    const LEAST_SHARE: f64 = 0.9;
    let visits = study
        .training
        .iter()
        .flat_map(|sample| &sample.search.visits);
    let expansions = Vec::from_iter(visits.filter(|visit| visit.cell.is_some()));
    is_share(
        expansions
            .iter()
            .filter(|visit| visit.depth.is_some())
            .count(),
        expansions.len(),
        LEAST_SHARE,
    )
}

fn starts_at_the_exit(study: &Study<'_>) -> bool {
    let does_so = |sample: &&Sample| {
        let first = sample.search.visits.iter().find_map(|visit| visit.cell);
        first.is_some_and(|cell| cell.is_exit_of(sample.grid()))
    };
    is_share(
        study.training.iter().filter(does_so).count(),
        study.training.len(),
        0.5,
    )
}
