use std::time::Duration;

use devilcity::bugs::Bug;
use devilcity::generate::{GenerateError, Goal, Request};
use devilcity::shrink::shrink;
use devilcity::stress::{Fault, Stress, Subject, Verdict};
use devilcity::{Answer, Grid, solve};

use crate::{confirmed, shape, stored};

fn stress(count: u64) -> Stress {
    Stress::new("tests")
        .count(count)
        .time(Duration::from_secs(600))
        .jobs(2)
}

fn names(faults: &[Fault]) -> Vec<&str> {
    faults
        .iter()
        .map(|fault| fault.bug.map_or("unknown", Bug::name))
        .collect()
}

#[test]
fn each_real_mistake_is_wrong_on_its_stored_grid() {
    for (name, grid, _) in stored("faults") {
        let outcome = Bug::named(&name).unwrap().run(&grid).unwrap();
        assert_ne!(outcome.verdict(solve(&grid)), Verdict::Accepted, "{name}");
    }
}

#[test]
fn a_trap_keeps_to_the_other_constraints() {
    let bug = |name| Bug::named(name).unwrap();
    let request = shape(40, 9).values(2..=9).goal(Goal::exactly(70));
    let case = bug("wrong-side-bound").trap(&request, "1", 1).unwrap();
    assert!(
        request.admits(&case.grid)
            && case.answer == Answer::Jumps(70)
            && bug("wrong-side-bound").is_caught_by(&case.grid)
    );
    for (name, request) in [
        ("start-is-exit", shape(2, 1)),
        ("swapped-sides", shape(9, 9)),
        ("small-infinity", request),
    ] {
        assert!(
            matches!(
                bug(name).trap(&request, "1", 1),
                Err(GenerateError::Impossible(_))
            ),
            "{name}"
        );
    }
}

#[test]
fn a_trap_is_found_where_even_the_lowest_answer_is_far_above_the_bugs_limit() {
    let trap = |name, request: Request| {
        Bug::named(name)
            .unwrap()
            .trap(&request, "1", 1)
            .map(|case| case.answer)
    };
    assert!(trap("byte-distances", shape(800, 3).values(1..=2)).unwrap() >= Answer::Jumps(400));
    assert_eq!(
        trap("small-infinity", shape(1500, 2).values(1..=1)),
        Ok(Answer::Jumps(1499))
    );
    assert!(matches!(
        trap("small-infinity", shape(20, 20)),
        Err(GenerateError::Impossible(_))
    ));
}

#[test]
fn the_shrinker_reaches_the_exact_minimum() {
    let grid = confirmed(&shape(30, 20), Goal::Never, 1).unwrap().grid;
    let smallest = |keeps: fn(&Grid) -> bool| shrink(&grid, keeps).map(|grid| grid.to_string());
    assert_eq!(smallest(|_| true).as_deref(), Some("1 1\n1\n"));
    assert_eq!(
        smallest(|grid| solve(grid) == Answer::Never).as_deref(),
        Some("2 1\n2 1\n")
    );
    assert_eq!(
        smallest(|grid| grid.rows() >= 2 && grid.cols() >= 3).as_deref(),
        Some("3 2\n1 1 1\n1 1 1\n")
    );
    assert_eq!(smallest(|_| false), None);
}

#[test]
fn a_right_solver_passes() {
    let report = stress(400)
        .run(&devilcity::solve::dijkstra::answer)
        .unwrap();
    assert!(report.faults.is_empty() && report.cases == 400);
}

#[test]
fn limits_hold_for_the_cases_and_for_shrinking() {
    let limits = Request::contest().cols(3..=9).rows(2..=9).values(2..=4);
    let solver = |grid: &Grid| {
        if limits.admits(grid) {
            Answer::Never
        } else {
            panic!("outside the limits")
        }
    };
    let faults = stress(300)
        .limits(limits.clone())
        .run(&solver)
        .unwrap()
        .faults;
    assert_eq!(names(&faults), ["always-never"]);
    assert!(limits.admits(&faults[0].grid));
}
