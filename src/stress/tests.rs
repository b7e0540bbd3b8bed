//! The triage, with scripted solvers. Time is counted in runs, so each test repeats exactly.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::report::{Fault, Report};
use super::settings::Stress;
use super::subject::{Outcome, Verdict};
use super::trial::{Execution, Executor, Timing};
use crate::budget::{Meter, Stage};
use crate::bugs::Bug;
use crate::generate::{Generator, Goal, Request};
use crate::{Answer, Grid, solve};

fn stress(count: u64) -> Stress {
    Stress::new("1")
        .count(count)
        .time(Duration::from_secs(12))
        .metered(Meter::Runs, 1.0)
}

fn names(faults: &[Fault]) -> Vec<&str> {
    faults
        .iter()
        .map(|fault| fault.bug.map_or("unknown", Bug::name))
        .collect()
}

fn with_answer(jumps: u32) -> Grid {
    Generator::new(Request::default().goal(Goal::exactly(jumps)), "1")
        .unwrap()
        .case(1)
        .unwrap()
        .grid
}

/// A solver that is told the number of each run, from 1.
struct Script<F>(AtomicUsize, F);

impl<F: Fn(usize, &Grid) -> (Outcome, Timing) + Sync> Executor for Script<F> {
    fn execute(&self, grid: &Grid) -> io::Result<Execution> {
        let (outcome, timing) = self.1(self.0.fetch_add(1, Ordering::Relaxed) + 1, grid);
        Ok(Execution {
            outcome,
            timing,
            ending: None,
        })
    }
}

fn scripted(count: u64, script: impl Fn(usize, &Grid) -> (Outcome, Timing) + Sync) -> Report {
    let small = Request::contest().cols(1..=9).rows(1..=9);
    stress(count)
        .limits(small)
        .run_on(
            &Script(AtomicUsize::new(0), script),
            &Default::default(),
            &|_| {},
        )
        .unwrap()
}

fn prints(answer: Answer) -> (Outcome, Timing) {
    (Outcome::Answer(answer), Timing::Ample)
}

fn time_out(timing: Timing) -> (Outcome, Timing) {
    (Outcome::TimeLimit("scripted".into()), timing)
}

#[test]
fn one_slow_run_at_any_stage_hides_no_wrong_answer() {
    for slow_run in 1..=70 {
        let report = scripted(100, |run, _| {
            if run == slow_run {
                time_out(Timing::OverOnCpu)
            } else {
                prints(Answer::Never)
            }
        });
        let fault = report
            .faults
            .first()
            .unwrap_or_else(|| panic!("passed with run {slow_run} slow"));
        assert_eq!(
            (fault.verdict(), fault.grid.cells()),
            (Verdict::WrongAnswer, 1),
            "{slow_run}: {fault:?}"
        );
    }
}

#[test]
fn a_wrong_answer_that_is_seen_only_once_is_reported_as_unstable() {
    let report = scripted(100, |run, grid| {
        prints(if run == 40 {
            Answer::Jumps(999)
        } else {
            solve(grid)
        })
    });
    assert_eq!(
        report.faults[0].outcome,
        Outcome::Answer(Answer::Jumps(999))
    );
    assert_eq!(
        report.faults[0].other_outcome,
        Some(Outcome::Answer(report.faults[0].expected))
    );
}

#[test]
fn time_outs_that_keep_coming_on_the_cpu_clock_make_a_solver_unstable() {
    let report = scripted(150, |run, grid| {
        if run % 100 == 0 {
            time_out(Timing::OverOnCpu)
        } else {
            prints(solve(grid))
        }
    });
    assert!(
        matches!(&report.faults[..], [fault] if fault.verdict() == Verdict::TimeLimit && fault.other_outcome.is_some())
    );
}

#[test]
fn a_solver_that_sometimes_hangs_still_has_its_wrong_answers_found() {
    let report = scripted(900, |run, grid| match solve(grid) {
        _ if run % 50 == 0 => time_out(Timing::OverOnCpu),
        Answer::Jumps(19) => prints(Answer::Jumps(20)),
        answer => prints(answer),
    });
    assert_eq!(
        report.faults.iter().map(Fault::verdict).collect::<Vec<_>>(),
        [Verdict::TimeLimit, Verdict::WrongAnswer]
    );
}

#[test]
fn a_busy_machine_blames_nobody() {
    let stalled = scripted(300, |run, grid| {
        if run % 20 == 0 {
            time_out(Timing::Doubtful)
        } else {
            prints(solve(grid))
        }
    });
    let near_the_limit = scripted(300, |run, grid| {
        if run % 20 == 0 {
            time_out(Timing::OverOnCpu)
        } else {
            (Outcome::Answer(solve(grid)), Timing::Doubtful)
        }
    });
    let once = scripted(300, |run, grid| {
        if run == 20 {
            time_out(Timing::OverOnCpu)
        } else {
            prints(solve(grid))
        }
    });
    assert!(
        [&stalled, &near_the_limit, &once]
            .iter()
            .all(|report| report.faults.is_empty() && report.cases == 300)
    );
    assert_eq!((stalled.excused_time_outs, once.excused_time_outs), (15, 1));
}

#[test]
fn every_stage_keeps_the_deadline_and_the_best_grid_so_far_is_reported() {
    let grid = with_answer(300);
    for allowed in [0, 3, 8, 20, 60, 200] {
        let solver = Script(AtomicUsize::new(0), |_, grid: &Grid| {
            prints(solve(grid).jumps().filter(|&jumps| jumps < 40).into())
        });
        let (fault, cut_short) = stress(0)
            .time(Duration::from_millis(allowed))
            .shrink_on(&solver, &grid)
            .unwrap();
        let fault = fault.unwrap();
        assert!(cut_short.contains(&Stage::Shrinking), "{allowed}");
        assert!(fault.expected >= Answer::Jumps(40) && (allowed < 200 || fault.grid.cells() < 400));
        // Past the deadline, only the first run and one confirmation of each reported grid remain.
        assert!(solver.0.into_inner() <= allowed as usize + 2, "{allowed}");
    }
}

#[test]
fn every_bug_is_found_in_its_trap_and_named() {
    for bug in Bug::all()
        .iter()
        .filter(|bug| !["mark-on-pop", "depth-first-relaxation"].contains(&bug.name()))
    {
        // Its grids are the hardest to shrink.
        let runs = if bug.name() == "cells-as-infinity" {
            6000
        } else {
            1500
        };
        let trap = bug.trap(&Request::contest(), "named", 1).unwrap();
        let fault = stress(0)
            .time(Duration::from_millis(runs))
            .shrink(bug, &trap.grid)
            .unwrap()
            .unwrap();
        assert_eq!(fault.bug.map(Bug::name), Some(bug.name()));
        assert!(fault.grid.values().len() <= trap.grid.values().len());
    }
}

#[test]
fn unknown_faults_stay_unnamed_and_apart() {
    let solver = |grid: &Grid| match solve(grid) {
        _ if grid.cols() == 2 && grid.rows() == 3 => panic!("two by three"),
        Answer::Jumps(jumps) if grid.values()[0] == 12 => Answer::Jumps(jumps + 2),
        answer => answer,
    };
    let faults = stress(1500).run(&solver).unwrap().faults;
    assert_eq!(names(&faults), ["unknown", "unknown"]);
    assert!(
        faults
            .iter()
            .any(|fault| fault.outcome == Outcome::Crash("panicked: two by three".into()))
    );
    assert!(
        faults
            .iter()
            .any(|fault| fault.grid.to_string() == "1 1\n12\n")
    );
}

#[test]
fn shrinking_keeps_the_fault_that_it_started_with() {
    let solver = |grid: &Grid| {
        solve(grid)
            .jumps()
            .filter(|jumps| (1..=1000).contains(jumps))
            .into()
    };
    let grid = with_answer(3000);
    let fault = stress(0).shrink(&solver, &grid).unwrap().unwrap();
    assert_eq!(names(std::slice::from_ref(&fault)), ["small-infinity"]);
    assert!(
        fault.grid.values().len() <= 40 * 40,
        "{}×{}",
        fault.grid.cols(),
        fault.grid.rows()
    );
}

#[test]
#[ignore = "slow"]
fn sweep_a_large_infinity_is_named() {
    let solver = |grid: &Grid| solve(grid).jumps().filter(|&jumps| jumps < 5000).into();
    let grid = with_answer(6000);
    let fault = stress(0).shrink(&solver, &grid).unwrap().unwrap();
    assert_eq!(names(&[fault]), ["small-infinity"]);
}

#[test]
fn a_default_hunt_finishes_its_first_round_and_a_timed_one_says_that_it_did_not() {
    let small = Stress::new("1").limits(Request::contest().cols(1..=9).rows(1..=9));
    // The budget is that of 20 runs, and that of the first round 300.
    let default = small.metered(Meter::Runs, 0.001);
    let report = default.run(&solve).unwrap();
    assert!(
        (80..120).contains(&report.cases) && report.cut_short.is_empty(),
        "{report:?}"
    );
    let report = default.time(Duration::from_millis(20)).run(&solve).unwrap();
    assert_eq!(
        (report.cases, Vec::from_iter(report.cut_short)),
        (20, vec![Stage::FirstRound])
    );
}
