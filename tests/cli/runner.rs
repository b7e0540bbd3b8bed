//! The habits of real solutions that a runner must survive, acted out by `tests/solvers/habits.rs`.

use std::time::Duration;

use crate::{Desk, HABITS, Ran};

fn judge(desk: &Desk, flags: &str, habit: &[&str]) -> Ran {
    desk.run_with(
        &format!("judge sample.in {flags} --"),
        &[&[HABITS.as_str()], habit].concat(),
    )
}

#[track_caller]
fn assert_pulse_stops(desk: &Desk) {
    let size = || {
        std::thread::sleep(Duration::from_millis(300));
        desk.path("pulse").metadata().unwrap().len()
    };
    assert_eq!(size(), size(), "the child is still running");
}

#[test]
fn white_space_is_forgiven_and_nothing_else() {
    let desk = Desk::new();
    for output in ["4", "4CRLF", "4 LF"] {
        judge(&desk, "", &["print", output]).exits(0).says("AC");
    }
    judge(&desk, "", &["print", "4 4"])
        .exits(1)
        .says("WA")
        .says("got \"4 4\"");
    judge(&desk, "", &["print", "never"])
        .exits(1)
        .says("got \"never\"");
    judge(&desk, "", &["print", "LF"])
        .exits(1)
        .says("got no output");
}

#[test]
fn file_io_works_in_a_private_folder() {
    let desk = Desk::new();
    judge(&desk, "--file-io jump", &["files"]).exits(0);
    judge(&desk, "--file-io jump", &["print", "4"])
        .exits(1)
        .says("no output file");
    assert_eq!(desk.list(""), ["sample.in"]);
}

#[test]
fn chatter_and_unread_input_block_nothing() {
    let desk = Desk::new();
    judge(&desk, "", &["chatter"]).exits(0);
    desk.write("sample.in", format!("600 600\n{}", "255 ".repeat(360_000)));
    judge(&desk, "", &["print", "NEVER"]).exits(0);
}

#[test]
fn endless_output_is_cut_off() {
    judge(&Desk::new(), "", &["flood"]).exits(1).says("OLE");
}

#[test]
fn raw_bytes_are_shown_escaped() {
    let ran = judge(&Desk::new(), "--json", &["bytes"]).exits(1);
    assert_eq!(
        ran.json()["solvers"][0]["tests"][0]["got"],
        r#""\u{1b}[2J\xff4""#
    );
}

#[test]
fn a_wrong_answer_is_a_number_in_json() {
    assert_eq!(
        judge(&Desk::new(), "--json", &["print", "5"]).json()["solvers"][0]["tests"][0]["got"],
        5
    );
}

#[test]
fn a_time_out_names_its_clock() {
    judge(&Desk::new(), "--time-limit 0.2", &["loop"])
        .exits(1)
        .says("TLE")
        .says("over 0.2 s of CPU time");
    judge(&Desk::new(), "--time-limit 0.2", &["sleep"])
        .exits(1)
        .says("TLE")
        .says("s asleep");
}

#[test]
fn waiting_for_the_processor_costs_no_time() {
    judge(&Desk::new(), "--time-limit 0.5", &["doze"]).exits(0);
}

#[test]
fn children_end_with_their_parent() {
    let habits = ["child", "child-and-sleep", "escapee"];
    for habit in habits
        .into_iter()
        .filter(|&habit| habit != "escapee" || !cfg!(target_os = "macos"))
    {
        let desk = Desk::new();
        judge(&desk, "--time-limit 0.5", &[habit, "pulse"])
            .exits((habit == "child-and-sleep").into());
        assert_pulse_stops(&desk);
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_ends_the_whole_tree() {
    let desk = Desk::new();
    desk.write("tmp/keep", "");
    let mut command = desk.devilcity(
        "stress --time-limit 30 --",
        &[&HABITS, "child-and-sleep", "pulse"],
    );
    let child = crate::spawn_interruptible(command.env("TMPDIR", desk.path("tmp")));
    crate::wait_until(|| desk.path("pulse").exists());
    crate::interrupt(child)
        .exits(130)
        .says("interrupted after 0 cases");
    assert_pulse_stops(&desk);
    assert_eq!(desk.list("tmp"), ["keep"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_suspended_test_goes_on() {
    use std::os::unix::process::CommandExt;

    let desk = Desk::new();
    let solver = [env!("CARGO_BIN_EXE_devilcity"), "solve"];
    let mut command = desk.devilcity(
        "stress --seed 1 --cols 1..4 --rows 1..4 --seconds 3 --jobs 4 --",
        &solver,
    );
    let mut child = command.process_group(0).spawn().unwrap();
    let group = child.id();
    desk.shell(&format!(
        "for _ in {{1..100}}; do for s in TSTP CONT; do kill -$s -{group}; sleep 0.01; done; done"
    ));
    crate::wait_until(|| child.try_wait().unwrap().is_some());
    crate::collect(child).exits(0).says("passed");
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_may_take_the_whole_memory_limit() {
    judge(&Desk::new(), "", &["recurse"]).exits(0);
    judge(&Desk::new(), "--memory-limit 32", &["recurse"])
        .exits(1)
        .says("MLE");
}

#[test]
fn endless_allocation_is_cut_off() {
    judge(&Desk::new(), "--time-limit 5", &["allocate"])
        .exits(1)
        .says("MLE");
}

#[test]
fn the_callers_memory_is_not_the_solvers() {
    let desk = Desk::new();
    // Six tests of 50 MB each, which `judge` holds while it reads them.
    let padded = format!("{}{}", crate::SAMPLE, " ".repeat(50 << 20));
    (1..=6).for_each(|number| desk.write(&format!("padded/{number}.in"), &padded));
    let result = desk
        .run_with("judge padded --json --", &[&HABITS, "print", "4"])
        .exits(0)
        .json();
    assert!(
        result["solvers"][0]["tests"][5]["memory_kb"]
            .as_u64()
            .unwrap()
            < 64 << 10
    );
}

#[test]
fn a_crash_shows_its_message() {
    judge(&Desk::new(), "", &["crash"])
        .exits(1)
        .says("RE")
        .says("exit code 101")
        .says("panicked");
}

#[test]
fn a_solver_that_cannot_start_is_no_verdict() {
    let desk = Desk::new();
    desk.write("a.cpp", "int main() {}");
    desk.run("stress -- no-such-solver")
        .exits(2)
        .says("no-such-solver");
    desk.write("notes.txt", "not a program");
    desk.run("stress notes.txt")
        .exits(2)
        .says("any other must be executable");
    desk.run("judge a.cpp sample.in")
        .exits(2)
        .says("give the tests first");
    desk.run("stress absent.cpp").exits(2).says("absent.cpp");
    desk.run("stress a.cpp --compiler no-such-compiler")
        .exits(2)
        .says("no-such-compiler");
}

#[test]
fn changing_answers_are_reported_as_unstable() {
    Desk::new()
        .run_with("stress --seed 1 --", &[&HABITS, "unstable"])
        .exits(1)
        .says("unstable")
        .says("--sanitize");
}

#[test]
fn stress_saves_each_fault_once_and_explains_in_chinese() {
    let desk = Desk::new();
    let solver = [HABITS.as_str(), "print", "NEVER"];
    desk.run_with("stress --seed 1 --count 20 --", &solver)
        .exits(1)
        .says("It prints NEVER whatever the grid.");
    crate::finish(
        desk.devilcity("stress --seed 1 --count 20 --", &solver)
            .env("LC_ALL", "zh_CN.UTF-8"),
        "",
    )
    .says("无论输入是什么都输出 NEVER。");
    assert_eq!(
        desk.list("failures"),
        [
            "always-never.html",
            "always-never.in",
            "always-never.out",
            "devilcity-sources.json"
        ]
    );
    assert_eq!(
        desk.run_with("shrink sample.in --", &solver)
            .exits(0)
            .says("always-never")
            .out,
        "1 1\n1\n"
    );
    let fault = desk
        .run_with("shrink sample.in --json --out small.in --", &solver)
        .exits(0)
        .json();
    assert_eq!(
        (&fault["bug"], &fault["input"]),
        (&"always-never".into(), &desk.read("small.in").into())
    );
    desk.run_with("shrink sample.in --", &[&HABITS, "print", "4"])
        .exits(2)
        .says("right");
}
