//! Searches that find a route, and print something other than its jumps.

use std::io;

use super::symptom::{Symptom, Symptoms};
use super::{LEAST_SIGHTINGS, frontier, order};
use crate::Direction;
use crate::observe::finding::{Departure, Finding};
use crate::observe::probes::{self, ProbeId, ProbeKind};
use crate::observe::roles::{Order, is_share};
use crate::observe::search::{Search, Take};
use crate::observe::study::{Meant, Sample, Sighting, Study, commonest};
use crate::observe::trace::Time;
use crate::syntax::{Kind, Node};

/// A count is wrong as a rule if this share of the printed numbers belongs to none of the program's routes.
const MISCOUNTED_SHARE: f64 = 0.2;

/// The sum that gives the count has given the printed number in this share of those runs.
const SOURCE_SHARE: f64 = 0.95;

/// Decisions are taken the other way on so many grids: so many after the arrival, and so many before the end.
const TRIED_GRIDS: usize = 8;
const NEAR_DECISIONS: usize = 20;

pub(super) fn wrong_count(
    study: &Study<'_>,
    symptoms: &Symptoms<'_>,
) -> io::Result<Option<Finding>> {
    if order::memo_store(study).is_some() {
        return Ok(None);
    }
    let mut with_a_route = 0;
    let mut miscounted = Vec::new();
    for sample in &study.samples {
        let search = &sample.search;
        let counts = Vec::from_iter(search.arrivals().filter_map(|take| search.depth_of(take)));
        let (Meant::Jumps(printed), Some(&jumps)) = (study.meant(sample), counts.iter().min())
        else {
            continue;
        };
        if study.order() == Some(Order::OtherContainer) && has_a_doubtful_count(search) {
            continue;
        }
        with_a_route += 1;
        if counts.iter().all(|&count| i64::from(count) != printed) && !study.is_right(sample) {
            miscounted.push((sample, jumps));
        }
    }
    if !is_share(miscounted.len(), with_a_route, MISCOUNTED_SHARE) {
        return Ok(None);
    }
    // One that ends at a cell before the exit counts rightly, and prints too little.
    let without_an_arrival = symptoms
        .iter()
        .filter(|(_, symptom)| matches!(symptom, Symptom::NoArrival));
    let is_too_little = |&(sample, jumps): &(&Sample, u32)| matches!(study.meant(sample), Meant::Jumps(printed) if printed < jumps.into());
    if without_an_arrival.count() > LEAST_SIGHTINGS && miscounted.iter().all(is_too_little) {
        return Ok(None);
    }
    let samples = Vec::from_iter(miscounted.iter().map(|&(sample, _)| sample));
    let printing = study.printing(samples[0]);
    let lines = Vec::from_iter(
        counting(study, &samples, printing)
            .into_iter()
            .chain(printing)
            .map(Node::line),
    );
    let sighting = |(sample, jumps)| Sighting {
        sample,
        departure: Departure::WrongCount { jumps },
        step: None,
        lines: lines.clone(),
    };
    if lines.is_empty() {
        return Ok(None);
    }
    study.conclude(miscounted.into_iter().map(sighting).collect())
}

/// Whether routes of different lengths wait at a cell on the way to the exit. A heap may give either of them first.
fn has_a_doubtful_count(search: &Search) -> bool {
    let is_in_doubt = |jump: &Take, arrival: &Take| {
        let is_a_rival = |other: &&Take| other.time < arrival.time && other.step.to == jump.step.to;
        let mut rivals = search.takes.iter().filter(is_a_rival);
        jump.time < arrival.time
            && rivals.any(|rival| search.depth_of(rival) != search.depth_of(jump))
    };
    search.arrivals().any(|arrival| {
        let route = search.route_to(arrival);
        route.into_iter().any(|jump| is_in_doubt(jump, arrival))
    })
}

/// The sum in the search that gives the printed number, or else the step of a counter that is printed.
fn counting<'a>(
    study: &Study<'a>,
    samples: &[&Sample],
    printing: Option<Node<'a>>,
) -> Option<Node<'a>> {
    let roles = study.roles.as_ref()?;
    let anchor = study.node(roles.anchor);
    let is_a_sum = |&probe: &ProbeId| {
        let node = study.node(probe);
        let is_a_landing = roles
            .landings
            .iter()
            .any(|place| place.probes().contains(&probe));
        let adds = node.is(Kind::Increment) || node.is(Kind::Binary) && node.operator() == "+";
        let is_an_index = node.indexed_element().is_some();
        adds && !is_an_index
            && anchor.holds(node)
            && !is_a_landing
            && !printing.is_some_and(|it| it.holds(node))
    };
    let gives_it = |&probe: &ProbeId| {
        let does_so = |sample: &&&Sample| {
            sample
                .trace
                .values(probe)
                .any(|value| Some(value) == sample.trace.printed_number())
        };
        is_share(
            samples.iter().filter(does_so).count(),
            samples.len(),
            SOURCE_SHARE,
        )
    };
    if let Some(sum) = study
        .probes_of(ProbeKind::Value)
        .filter(is_a_sum)
        .find(gives_it)
    {
        return Some(study.node(sum));
    }
    counter_step(study, samples[0], anchor)
}

/// Where the search changes a variable that holds about the printed number at the end.
fn counter_step<'a>(study: &Study<'a>, sample: &Sample, anchor: Node<'a>) -> Option<Node<'a>> {
    const LAST_VALUES: usize = 20;
    let printed = sample.trace.printed_number()?;
    let last_values = study
        .fired(sample, ProbeKind::Value)
        .rev()
        .take(LAST_VALUES);
    let near_it =
        last_values.filter(|&(time, _)| sample.trace.events[time].value.abs_diff(printed) <= 1);
    let names = near_it
        .flat_map(|(_, probe)| study.node(probe).below())
        .filter(|node| node.is(Kind::Name));
    let is_a_step = |change: &Node<'_>| anchor.holds(*change) && !change.is_in(Kind::For);
    names
        .flat_map(|name| study.assignments_to(name.text()))
        .find(is_a_step)
}

pub(super) fn after_the_search(
    study: &Study<'_>,
    symptoms: &Symptoms<'_>,
) -> io::Result<Vec<Finding>> {
    let mut overwritten = Vec::new();
    let mut lost = Vec::new();
    let mut without_an_arrival = Vec::new();
    for &(sample, symptom) in symptoms {
        match symptom {
            Symptom::HasTheBest(best) => match overwriting(study, sample, best) {
                Some(sighting) => overwritten.push(sighting),
                None => lost.push((sample, best)),
            },
            Symptom::NoArrival => without_an_arrival.push(sample),
            Symptom::Illegal(..) | Symptom::MissesTheBest => {}
        }
    }
    let mut findings: Vec<Finding> = Vec::new();
    if overwritten.len() >= LEAST_SIGHTINGS.max(lost.len()) {
        findings.extend(study.conclude(overwritten)?);
    } else if lost.len() >= LEAST_SIGHTINGS {
        findings.extend(result_lost(study, &lost)?);
    }
    if without_an_arrival.len() > LEAST_SIGHTINGS
        && let Some(finding) = wrong_exit(study, &without_an_arrival)?
    {
        // A test that ends the search at another cell also loses the best route, and this says more of it.
        findings.retain(|known| known.lines.first() != finding.lines.first());
        findings.push(finding);
    }
    Ok(findings)
}

/// Where the printed count is the last route's, and that comes after the best one.
fn overwriting<'s>(study: &Study<'_>, sample: &'s Sample, best: &Take) -> Option<Sighting<'s>> {
    let search = &sample.search;
    let last_arrival = search
        .arrivals()
        .next_back()
        .filter(|last| last.time > best.time)?;
    let last = search
        .depth_of(last_arrival)
        .filter(|&jumps| study.meant(sample) == Meant::Jumps(jumps.into()))?;
    let needs_an_arrival = |probe: ProbeId| {
        let mut without_one = study
            .samples
            .iter()
            .filter(|other| other.grid().cells() > 1 && other.search.arrivals().next().is_none());
        without_one.all(|other| other.trace.count(probe) == 0)
    };
    let stores = |probe: ProbeId| {
        study
            .node(probe)
            .below()
            .any(|inner| inner.is(Kind::Assignment))
    };
    let mut statements = study
        .fired(sample, ProbeKind::Statement)
        .filter(|&(time, _)| time >= last_arrival.time);
    let (_, store) = statements.find(|&(_, probe)| {
        sample.trace.count(probe) > 1 && stores(probe) && needs_an_arrival(probe)
    })?;
    Some(Sighting {
        sample,
        departure: Departure::Overwritten {
            best: search.depth_of(best)?,
            last,
        },
        step: Some(last_arrival.step),
        lines: vec![study.line(store)],
    })
}

/// The search itself is right here, so a decision that mends the output can be believed.
fn result_lost<'s>(study: &Study<'_>, lost: &[(&'s Sample, &Take)]) -> io::Result<Option<Finding>> {
    if let Some(finding) = passes_over_the_exit(study, lost)? {
        return Ok(Some(finding));
    }
    let tried = &lost[..lost.len().min(TRIED_GRIDS)];
    let sees_its_arrivals = has_an_exit_test_in_the_search(study);
    let mut flips: Vec<(&Sample, &Take, Time)> = Vec::new();
    for &(sample, best) in tried {
        // Where the result is only picked after the search, keeping the search from a later route would just hide that.
        let earliest = if sees_its_arrivals {
            0
        } else {
            end_of_the_search(sample)
        };
        flips.extend(
            suspects(study, sample, best)
                .into_iter()
                .filter(|&time| time >= earliest)
                .filter(|&time| !would_cut_a_loop_short(study, sample, time))
                .map(|time| (sample, best, time)),
        );
    }
    let runs = study.run(&Vec::from_iter(
        flips
            .iter()
            .map(|&(sample, _, time)| (&sample.case, Some(sample.flip(time)))),
    ))?;
    let mending = flips.into_iter().zip(runs).filter(|((sample, ..), run)| {
        study.is_right(run) && run.search.takes.len() <= sample.search.takes.len()
    });
    let mut mending = Vec::from_iter(mending.map(|(flip, _)| flip));
    let probe_of = |&(sample, _, time): &(&Sample, &Take, Time)| sample.trace.events[time].probe();
    mending.dedup_by(|later, first| {
        std::ptr::eq(later.0, first.0) && probe_of(later) == probe_of(first)
    });
    let test = commonest(&Vec::from_iter(mending.iter().map(probe_of)));
    let test = test.filter(|&(_, count)| count >= LEAST_SIGHTINGS && 2 * count > tried.len());
    let sighting = |sample: &'s Sample, best: &Take, time: Option<Time>, lines: Vec<usize>| {
        let jumps = sample.search.depth_of(best)?;
        let test = time.map(|time| study.test_at(sample, time));
        Some(Sighting {
            sample,
            departure: Departure::ResultLost { jumps, test },
            step: Some(best.step),
            lines,
        })
    };
    if let Some((test, _)) = test {
        mending.retain(|flip| probe_of(flip) == test);
        let sightings = mending.into_iter().filter_map(|(sample, best, time)| {
            sighting(sample, best, Some(time), vec![study.line(test)])
        });
        return Ok(study.conclude(sightings.collect())?.map(Finding::confirmed));
    }
    let sightings = lost.iter().filter_map(|&(sample, best)| {
        sighting(sample, best, None, lines_after_the_search(study, sample))
    });
    Ok(study
        .conclude(sightings.collect())?
        .filter(|finding| lost.len() > TRIED_GRIDS / 2 && !finding.lines.is_empty()))
}

fn has_an_exit_test_in_the_search(study: &Study<'_>) -> bool {
    let anchor = study.roles.as_ref().map(|roles| study.node(roles.anchor));
    let is_in_the_search =
        |&test: &ProbeId| anchor.is_some_and(|anchor| anchor.holds(study.node(test)));
    study.exit_tests().iter().any(is_in_the_search)
}

fn end_of_the_search(sample: &Sample) -> Time {
    let ends = sample.search.visits.iter().map(|visit| visit.span.end);
    ends.max().unwrap_or_default()
}

/// Whether this is a loop's condition, and leaving here would drop more than a turn too many. That can hide any mistake in
/// its body.
fn would_cut_a_loop_short(study: &Study<'_>, sample: &Sample, time: Time) -> bool {
    let trace = &sample.trace;
    let test = trace.events[time].probe();
    let is_a_loops_condition = probes::whole_condition(study.node(test))
        .parent_kind()
        .is_loop();
    let next_outcome = trace.nth(test, trace.occurrence(test, time) + 1);
    let has_more_to_come = next_outcome == Some(trace.events[time].value);
    let is_a_directions_turn =
        trace.events[time].value != 0 && trace.occurrence(test, time) < Direction::ALL.len();
    is_a_loops_condition && (has_more_to_come || is_a_directions_turn)
}

/// Where a search that ends at the exit when it is right goes on from there when it is wrong.
fn passes_over_the_exit<'s>(
    study: &Study<'_>,
    lost: &[(&'s Sample, &Take)],
) -> io::Result<Option<Finding>> {
    let expands_the_exit =
        |sample: &Sample| sample.search.arrivals().any(|take| take.follower.is_some());
    let mut square_and_right = study
        .all_samples()
        .filter(|sample| sample.is_square() && study.is_right(sample));
    if square_and_right.any(expands_the_exit) {
        return Ok(None);
    }
    let exit_tests = study.exit_tests();
    let sighting = |&(sample, best): &(&'s Sample, &Take)| {
        let visit = &sample.search.visits[best.follower?];
        let mut tests = study
            .fired(sample, ProbeKind::Decision)
            .filter(|(_, test)| exit_tests.contains(test));
        let (time, test) = tests.find(|(time, _)| visit.span.contains(time))?;
        let departure = Departure::PassesTheExit {
            jumps: sample.search.depth_of(best)?,
        };
        (time >= best.time).then(|| Sighting {
            sample,
            departure,
            step: Some(best.step),
            lines: vec![study.line(test)],
        })
    };
    let sightings = Vec::from_iter(lost.iter().filter_map(sighting));
    if sightings.len() < LEAST_SIGHTINGS {
        return Ok(None);
    }
    study.conclude(sightings)
}

fn suspects(study: &Study<'_>, sample: &Sample, best: &Take) -> Vec<Time> {
    let search = &sample.search;
    let later = frontier::deciding(study, sample, best.time..search.owners.end());
    let is_at_the_exit = |time: &&Time| {
        search.owners.at(**time).is_some_and(|visit| {
            Some(visit) == best.follower || search.visits[visit].cell.is_none()
        })
    };
    let mut suspects = Vec::from_iter(later.iter().take(NEAR_DECISIONS).copied());
    suspects.extend(later.iter().filter(is_at_the_exit).take(NEAR_DECISIONS));
    suspects.extend(later.iter().rev().take(NEAR_DECISIONS));
    suspects.sort_unstable();
    suspects.dedup();
    suspects
}

/// The loop that picks the result if there is one, and where that is printed.
fn lines_after_the_search(study: &Study<'_>, sample: &Sample) -> Vec<usize> {
    let search_ends = end_of_the_search(sample);
    let picking = study
        .fired(sample, ProbeKind::Turn)
        .find(|&(time, _)| time >= search_ends);
    picking
        .map(|(_, probe)| study.node(probe))
        .into_iter()
        .chain(study.printing(sample))
        .map(Node::line)
        .collect()
}

fn wrong_exit<'s>(study: &Study<'_>, samples: &[&'s Sample]) -> io::Result<Option<Finding>> {
    let exit_tests = study.exit_tests();
    let sighting = |&sample: &&'s Sample| {
        let (_, test) = study
            .fired(sample, ProbeKind::Decision)
            .rfind(|(_, test)| exit_tests.contains(test))?;
        let has_held = exit_tests
            .iter()
            .any(|&test| sample.trace.values(test).any(|value| value != 0));
        has_held.then(|| Sighting {
            sample,
            departure: Departure::WrongExit,
            step: None,
            lines: vec![study.line(test)],
        })
    };
    study.conclude(samples.iter().filter_map(sighting).collect())
}
