//! Jumps of a best route that the program does not follow up, and why.

use std::collections::{BTreeMap, HashMap};
use std::io;

use super::frontier::{self, Earlier, Frontier, Refusal};
use super::misplaced_mark::{self, MisplacedMark};
use super::symptom::{Symptom, Symptoms};
use super::{LEAST_SIGHTINGS, handing_on, order, start};
use crate::Direction;
use crate::observe::finding::{Cause, Departure, Finding};
use crate::observe::probes::{self, ProbeId};
use crate::observe::remedies;
use crate::observe::study::{Sample, Sighting, Study};
use crate::observe::trace::Time;
use crate::syntax::{Kind, Node};

/// Of the frontiers that look alike, so many get experiments.
const FOR_EACH_LOOK: usize = 4;

/// Why one test refuses needed jumps, with the code that shows it.
enum Reason<'a> {
    BreakAfterAJump(Node<'a>),
    StartDirection,
    MisplacedMark(MisplacedMark<'a>),
    MisplacedTest(MisplacedMark<'a>),
    SecondEntry,
    GoingBack,
    Break,
    Unknown,
}

impl Reason<'_> {
    /// What is told of one refusal.
    fn cause(&self, (frontier, time): Refusal<'_>) -> Cause {
        match self {
            Self::BreakAfterAJump(_) => Cause::BreakAfterAJump,
            Self::StartDirection => Cause::StartDirection,
            Self::MisplacedMark(_) => Cause::MisplacedMark,
            Self::MisplacedTest(_) => Cause::MisplacedTest,
            Self::SecondEntry => match frontier.earlier(time) {
                Earlier::Otherwise(direction) => Cause::Mark(direction),
                Earlier::Never | Earlier::Alike(_) => Cause::Unknown,
            },
            Self::GoingBack => Cause::GoingBack,
            Self::Break => Cause::Break,
            Self::Unknown => Cause::Unknown,
        }
    }
}

/// A search that counts something other than jumps is not blamed for its order.
pub(super) fn find(
    study: &Study<'_>,
    symptoms: &Symptoms<'_>,
    is_count_wrong: bool,
) -> io::Result<Vec<Finding>> {
    let frontiers = varied_frontiers(study, symptoms);
    let mut by_test: BTreeMap<ProbeId, Vec<Refusal<'_>>> = BTreeMap::new();

    let mut unrefused = Vec::new();
    for (frontier, refusal) in frontiers.iter().zip(frontier::refusals(study, &frontiers)?) {
        let Some(time) = refusal else {
            unrefused.extend((!frontier.is_masked).then_some(frontier));
            continue;
        };
        if frontier.follows_a_stray_landing(time) {
            continue;
        }
        if !frontier.is_masked || frontier.is_clear_of_breaches(study, time) {
            let test = frontier.sample.trace.events[time].probe();
            by_test.entry(test).or_default().push((frontier, time));
        }
    }
    let mut overtaken = Vec::new();
    for (&test, refusals) in &mut by_test {
        let is_a_first_entry =
            |&(frontier, time): &Refusal<'_>| frontier.earlier(time) == Earlier::Never;
        if is_a_lookup(study.node(test)) && !refusals.iter().any(is_a_first_entry) {
            let takes_any_shorter_route = compares_counts(study.node(test));
            // A mark rightly refuses a state that has been entered. If that was by a longer route, the order is at fault.
            refusals.retain(|&(frontier, time)| {
                let Earlier::Alike(jumps) = frontier.earlier(time) else {
                    return true;
                };
                overtaken.extend(
                    (jumps > frontier.jumps && !takes_any_shorter_route)
                        .then_some((frontier, time)),
                );
                false
            });
        }
    }
    let mut findings = Vec::new();
    for (test, refusals) in by_test
        .into_iter()
        .filter(|(_, refusals)| refusals.len() >= LEAST_SIGHTINGS)
    {
        findings.extend(refused_by(study, test, &refusals)?);
    }
    if !is_count_wrong {
        findings.extend(order::find(study, &overtaken, &unrefused)?);
    }
    Ok(findings)
}

/// A common mistake must not crowd out a rare one, so only a few that look alike are kept.
fn varied_frontiers<'s>(study: &Study<'_>, symptoms: &Symptoms<'s>) -> Vec<Frontier<'s>> {
    let mut counts = HashMap::new();
    let is_fresh = |frontier: &Frontier<'_>| {
        let earlier = frontier.earlier(frontier.sample.search.visits[frontier.visit].span.end);
        let look = (
            frontier.is_masked,
            frontier.is_the_first_jump(),
            frontier.goes_back(),
            frontier.take.is_some(),
            std::mem::discriminant(&earlier),
        );
        let count = counts.entry(look).or_insert(0);
        *count += 1;
        *count <= FOR_EACH_LOOK || study.failing.contains(frontier.sample.grid())
    };
    let frontier = |&(sample, symptom): &(_, Symptom<'_>)| match symptom {
        Symptom::MissesTheBest => Frontier::of(study, sample),
        Symptom::Illegal(..) => Some(Frontier {
            is_masked: true,
            ..Frontier::of(study, sample)?
        }),
        Symptom::NoArrival | Symptom::HasTheBest(_) => None,
    };
    symptoms
        .iter()
        .filter_map(frontier)
        .filter(is_fresh)
        .collect()
}

/// Whether it asks a table or a set, as the test of a mark does.
fn is_a_lookup(test: Node<'_>) -> bool {
    test.operator().ends_with("in")
        || test
            .below()
            .any(|inner| matches!(inner.kind(), Kind::Element | Kind::Call))
}

/// As `steps >= best[x][y]` does, and `seen[x][y] > 0` does not.
fn compares_counts(test: Node<'_>) -> bool {
    let is_a_count = |operand: &Node<'_>| {
        matches!(
            operand.kind(),
            Kind::Element | Kind::Member | Kind::Binary | Kind::Name
        )
    };
    let is_a_constant = |operand: &Node<'_>| operand.text().to_lowercase().contains("inf");
    test.operator().starts_with(['<', '>'])
        && !test.is_equality()
        && test
            .parts()
            .iter()
            .all(|operand| is_a_count(operand) && !is_a_constant(operand))
}

/// What a test asks: the array of `vis[x][y]`, the set of `p in seen` and of `seen.count(p)`.
fn table_of(test: Node<'_>) -> Option<Node<'_>> {
    if test.operator().ends_with("in") {
        return test.parts().pop();
    }
    let lookup = test
        .below()
        .find(|inner| matches!(inner.kind(), Kind::Element | Kind::Call))?;
    lookup.below().find(|inner| inner.is(Kind::Name))
}

fn refused_by<'s>(
    study: &Study<'_>,
    test: ProbeId,
    refusals: &[Refusal<'s>],
) -> io::Result<Option<Finding>> {
    let mut reason = reason(study, test, refusals);
    let mut lines = vec![study.line(test)];
    let mut remedy = None;
    match &reason {
        Reason::StartDirection => {
            let start = start::direction(study, test, refusals)?;
            match start.line {
                // The test itself is right.
                Some(line) => lines = vec![line],
                None => reason = Reason::Unknown,
            }
            remedy = start.remedy;
        }
        Reason::SecondEntry => {
            let table = table_of(study.node(test));
            lines.extend(table.and_then(|table| line_that_sets(study, table.text())));
            // A counter with a direction would let each state in twice.
            let is_a_flag = refusals
                .iter()
                .all(|&(frontier, time)| frontier.entries_before(time).len() <= 1);
            if is_a_flag && let Some(table) = table {
                remedy = remedies::marks_with_directions(study, table);
            }
        }
        Reason::MisplacedMark(mark) => {
            lines.insert(0, mark.marked.line());
            remedy = Some(remedies::other_element(
                "mark-what-is-tested",
                mark.marked,
                mark.tested,
            ));
        }
        Reason::MisplacedTest(mark) => {
            remedy = Some(remedies::other_element(
                "test-what-is-marked",
                mark.tested,
                mark.marked,
            ));
        }
        Reason::GoingBack | Reason::Break => {}
        Reason::BreakAfterAJump(statement) => lines = vec![statement.line()],
        // It refuses the later directions too, whatever it is given.
        Reason::Unknown if breaks_among_other_things(study.node(test)) => {}
        // Nothing has been handed on when the first jump is refused.
        Reason::Unknown
            if refusals
                .iter()
                .any(|(frontier, _)| frontier.is_the_first_jump()) =>
        {
            lines.extend(line_that_feeds(study, test))
        }
        // A direction test that refuses at random is itself right, and is given a wrong last direction.
        Reason::Unknown => match handing_on::line_of_the_store(study, test) {
            Some(line) => lines.insert(0, line),
            None => lines.extend(line_that_feeds(study, test)),
        },
    }
    let sighting = |&(frontier, time): &Refusal<'s>| Sighting {
        sample: frontier.sample,
        departure: Departure::Dropped {
            test: study.test_at(frontier.sample, time),
            cause: reason.cause((frontier, time)),
        },
        step: Some(frontier.step),
        lines: lines.clone(),
    };
    let shows_the_cause =
        |(frontier, _): &&Refusal<'s>| !matches!(reason, Reason::GoingBack) || frontier.goes_back();
    let sightings = refusals.iter().filter(shows_the_cause).map(sighting);
    let finding = study.conclude(sightings.collect())?;
    // Whoever takes going back for a repeat does so in every direction. In only one, a number is mistyped.
    let first_direction = refusals[0].0.step.direction();
    let is_in_one_direction = refusals
        .iter()
        .all(|(frontier, _)| frontier.step.direction() == first_direction);
    Ok(finding.map(|finding| Finding {
        remedy,
        may_be_a_slip: finding.may_be_a_slip || is_in_one_direction,
        ..finding.confirmed()
    }))
}

/// A reason is given only if it fits every refusal by this test.
fn reason<'a>(study: &Study<'a>, test: ProbeId, refusals: &[Refusal<'_>]) -> Reason<'a> {
    let all = |holds: &dyn Fn(&Frontier<'_>, Time) -> bool| {
        refusals
            .iter()
            .all(|&(frontier, time)| holds(frontier, time))
    };
    let is_the_direction_test = study
        .direction_test()
        .is_some_and(|known| known.probe == test);
    let first_direction = refusals[0].0.step.direction();
    let is_a_first_jump = |frontier: &Frontier<'_>, _| {
        frontier.is_the_first_jump() && frontier.step.direction() == first_direction
    };
    let is_a_second_entry =
        |frontier: &Frontier<'_>, time| matches!(frontier.earlier(time), Earlier::Otherwise(_));
    let has_taken_another = |frontier: &Frontier<'_>, _| {
        let takes = &frontier.sample.search.takes;
        frontier.take.is_none() && takes.iter().any(|take| take.visit == frontier.visit)
    };
    if let Some(statement) = break_after_the_take(study)
        && all(&has_taken_another)
    {
        Reason::BreakAfterAJump(statement)
    } else if is_the_direction_test && all(&is_a_first_jump) {
        Reason::StartDirection
    } else if let Some(mark) = misplaced_mark::find(study, test) {
        if mark.is_on_the_queued_state {
            Reason::MisplacedTest(mark)
        } else {
            Reason::MisplacedMark(mark)
        }
    } else if !is_the_direction_test && is_a_lookup(study.node(test)) && all(&is_a_second_entry) {
        Reason::SecondEntry
    } else if only_refuses_going_back(refusals) && !mostly_goes_back(study) {
        Reason::GoingBack
    } else if only_breaks(study.node(test)) {
        Reason::Break
    } else {
        Reason::Unknown
    }
}

/// One first jump may be refused too: the number that stands for "no direction yet" also has an opposite.
fn only_refuses_going_back(refusals: &[Refusal<'_>]) -> bool {
    let frontiers = refusals.iter().map(|&(frontier, _)| frontier);
    let (first_jumps, later): (Vec<_>, Vec<_>) =
        frontiers.partition(|frontier| frontier.is_the_first_jump());
    let first_jumps_are_alike = first_jumps
        .windows(2)
        .all(|two| two[0].step.direction() == two[1].step.direction());
    first_jumps_are_alike
        && later.len() >= LEAST_SIGHTINGS
        && later.iter().all(|frontier| frontier.goes_back())
}

/// Whether the program jumps straight back on most of the training grids. Then it has no rule against that, and
/// it is only by chance that the refused jumps go back.
fn mostly_goes_back(study: &Study<'_>) -> bool {
    let goes_back = |sample: &&Sample| {
        let search = &sample.search;
        search.takes.iter().any(|take| {
            let way_back = search.entry_direction(take.visit).map(Direction::opposite);
            way_back.is_some() && way_back == take.step.direction()
        })
    };
    study.training.iter().filter(goes_back).count() * 2 > study.training.len()
}

/// One that follows every jump that is taken.
fn break_after_the_take<'a>(study: &Study<'a>) -> Option<Node<'a>> {
    let mut later = std::iter::successors(study.main_take()?.next_part(), |node| node.next_part());
    later.find(|node| node.is(Kind::Break))
}

/// Whether it is tested by an `if` that holds nothing but a `break`.
fn only_breaks(test: Node<'_>) -> bool {
    let statement = probes::whole_condition(test)
        .parent()
        .filter(|outer| outer.is(Kind::If));
    let actions = statement
        .into_iter()
        .flat_map(Node::below)
        .filter(|inner| inner.is(Kind::Break) || inner.kind().is_simple_statement());
    matches!(Vec::from_iter(actions)[..], [only] if only.is(Kind::Break))
}

fn breaks_among_other_things(test: Node<'_>) -> bool {
    let statement = test.ancestors().find(|outer| outer.is(Kind::If));
    statement.is_some_and(|statement| statement.below().any(|inner| inner.is(Kind::Break)))
}

/// Where the search gives this variable or table a value.
fn line_that_sets(study: &Study<'_>, name: &str) -> Option<usize> {
    let anchor = study.node(study.roles.as_ref()?.anchor);
    study
        .assignments_to(name)
        .into_iter()
        .find(|&assignment| anchor.holds(assignment))
        .map(Node::line)
}

/// Where what an equality tests is set.
fn line_that_feeds(study: &Study<'_>, test: ProbeId) -> Option<usize> {
    let node = study.node(test);
    if !node.is_equality() {
        return None;
    }
    let is_a_loops_own = |name: &Node<'_>| {
        study
            .assignments_to(name.text())
            .iter()
            .any(|it| it.is_in(Kind::For))
    };
    let mut variables = node
        .parts()
        .into_iter()
        .map(Node::array)
        .filter(|name| !is_a_loops_own(name));
    variables.find_map(|name| line_that_sets(study, name.text()))
}
