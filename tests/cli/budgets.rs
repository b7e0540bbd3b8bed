//! The clock decides nothing, and a stage that runs out says so.

use std::process::{Child, Command};

use serde_json::{Value, json};

use crate::{Desk, SOLVE, solver_path, with_slips};

/// Processes that keep the machine busy for as long as this lives.
struct Load(Vec<Child>);

impl Load {
    fn of(processes: usize) -> Self {
        let spin = |_| {
            Command::new("sh")
                .args(["-c", "while :; do :; done"])
                .spawn()
                .unwrap()
        };
        Self((0..processes).map(spin).collect())
    }
}

impl Drop for Load {
    fn drop(&mut self) {
        for child in &mut self.0 {
            child.kill().unwrap();
            child.wait().unwrap();
        }
    }
}

/// The CPU seconds that a command and all its children take, and what it prints.
fn cpu_seconds(desk: &Desk, line: &str) -> (f64, Value) {
    let ran = desk.shell(&format!(
        "TIMEFORMAT='%U %S'; time devilcity {line} --json 2>/dev/null"
    ));
    (
        ran.err
            .split_whitespace()
            .map(|part| part.parse::<f64>().unwrap())
            .sum(),
        ran.json(),
    )
}

#[test]
fn a_pass_that_has_not_finished_its_first_round_says_so() {
    let ran = Desk::new()
        .run_with("stress --seed 1 --count 3 --json --", &SOLVE)
        .exits(0)
        .says("--count");
    assert_eq!(ran.json()["cut_short"], json!(["first-round"]));
}

#[test]
#[ignore = "needs g++"]
fn the_first_round_is_finished_however_small_the_budget() {
    let faults = Desk::new().faults(
        "--effort 0.05 --jobs 1 --no-locate",
        &solver_path("faults/modulo-10000.cpp"),
    );
    assert!(faults[0]["expected"].as_u64().unwrap() >= 10_000);
}

#[test]
#[ignore = "needs Python"]
fn a_class_tells_whose_naming_ran_out_and_spends_none_on_one_who_always_crashes() {
    let desk = Desk::new();
    desk.write("class/crashes.py", "import missing\n");
    desk.write("class/guesses.py", "print(77)\n");
    let line = "judge sample.in --class class --effort 0.001 --json";
    let result = desk.run(line).exits(1).json();
    assert_eq!(result["solvers"][0]["cut_short"], json!([]));
    assert_eq!(result["solvers"][1]["cut_short"], json!(["naming"]));
}

#[test]
#[ignore = "needs g++"]
fn a_search_that_runs_out_names_itself_and_its_flag() {
    let desk = Desk::new();
    desk.write("sol.cpp", with_slips(&[("0, 0, -1, 0}", "0, 0, -1, 1}")]));
    let ran = desk
        .run("stress sol.cpp --seed 1 --count 5 --effort 0.001 --json")
        .exits(1);
    let report = ran
        .says("the search for the line")
        .says("a higher --effort")
        .json();
    assert!(
        report["cut_short"]
            .as_array()
            .unwrap()
            .contains(&json!("line"))
            && report["faults"][0]["fixed"].is_null()
    );
}

#[test]
#[ignore = "needs g++"]
fn sweep_no_budget_grows_with_the_bounds() {
    let desk = Desk::new();
    let roomy = [
        ("value[100][100]", "value[2000][2000]"),
        ("seen[100][100]", "seen[2000][2000]"),
        (
            "from.col == cols - 1",
            "from.col == cols - 1 && from.jumps > 0",
        ),
    ];
    desk.write("sol.cpp", with_slips(&roomy));
    let (seconds, report) = cpu_seconds(
        &desk,
        "stress sol.cpp --seed 1 --cols 1..2000 --rows 1..2000 --seconds 2 --memory-limit 1024 --time-limit 5",
    );
    println!("{seconds} s of CPU time");
    assert!(
        report["faults"][0]["cols"] == 1 && seconds < 70.0,
        "{seconds} {report}"
    );
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_slow_solvers_large_failure_is_replaced_by_a_small_one() {
    let desk = Desk::new();
    let slow = "for (volatile long step = 0; step < 400L * rows * cols; step = step + 1);\nstd::queue<State> queue;";
    desk.write(
        "sol.cpp",
        with_slips(&[
            ("value[100][100]", "value[600][600]"),
            ("seen[100][100]", "seen[600][600]"),
            ("way == from.last || ", ""),
            ("std::queue<State> queue;", slow),
        ]),
    );
    desk.run("gen --seed 1 --cols 600 --rows 600 --values 1 --out big.in")
        .exits(0);
    let fault = desk
        .run("shrink big.in sol.cpp --seconds 2 --no-locate --json")
        .exits(0)
        .json();
    assert!(
        fault["cols"].as_u64().unwrap() * fault["rows"].as_u64().unwrap() <= 9,
        "{fault}"
    );
}

#[test]
#[ignore = "takes about an hour"]
fn sweep_a_busy_machine_gives_the_same_faults_names_and_lines() {
    const PROGRAMS: [&str; 12] = [
        "faults/modulo-10000.cpp",
        "faults/dead-branch.c",
        "pupils/start-direction.cpp",
        "wrong/no-direction-rule.c",
        "wrong/swapped-sides.c",
        "wrong/start-is-exit.cpp",
        "wrong/mark-by-cell.cpp",
        "blind/slips/03.c",
        "blind/slips/08.c",
        "blind/slips/11.py",
        "blind/slips/22.c",
        "blind/slips/32.c",
    ];
    let summary = |program: &str| -> Vec<_> {
        let faults = Desk::new().faults("--jobs 2", &solver_path(program));
        faults
            .iter()
            .map(|fault| {
                ["verdict", "bug", "lines", "detail"].map(|field| fault[field].to_string())
            })
            .collect()
    };
    let when_idle = PROGRAMS.map(summary);
    let _load = Load::of(30);
    // All at once, which only adds to the load.
    let when_busy = std::thread::scope(|scope| {
        PROGRAMS
            .map(|program| scope.spawn(move || summary(program)))
            .map(|thread| thread.join().unwrap())
    });
    for (program, (idle, busy)) in PROGRAMS.iter().zip(when_idle.iter().zip(&when_busy)) {
        println!("{program}: {idle:?}");
        assert_eq!(busy, idle, "{program}");
    }
}
