//! `fuzz`, on programs that a fixed list of grids passes.

use std::fs;

use crate::{Desk, RIGHT, SOLVE, programs, project_file};

const SMALL: &str = "--seed 1 --jobs 1 --cols 1..9 --rows 1..9 --json";

#[test]
fn a_command_is_fuzzed_by_our_own_search_and_a_corpus_resumes() {
    let desk = Desk::new();
    let line = format!("fuzz {SMALL} --count 200 --corpus kept --");
    let result = desk
        .run_with(&line, &SOLVE)
        .exits(0)
        .says("devilcity's own search")
        .json();
    assert!(result["feedback"] == "own-search" && result["cases"] == 200);
    // A slow run also saves on its way, and some of those grids are bettered later.
    let saved = desk.list("kept").len();
    assert!((1..=saved).contains(&(result["kept"].as_u64().unwrap() as usize)));
    desk.write("kept/notes.in", "no grid");
    desk.run_with(&line.replace("200", "5"), &SOLVE)
        .exits(0)
        .says(&format!("from {saved} grids of the corpus; 1 more"));
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_seed_repeats_and_a_pass_lists_the_lines_that_were_not_reached() {
    let desk = Desk::new();
    desk.write(
        "sol.cpp",
        fs::read_to_string(RIGHT).unwrap().replace(
            "    std::queue<State>",
            "    if (cols > 500)\n        return 7;\n    std::queue<State>",
        ),
    );
    let [first, second] = ["a", "b"].map(|corpus| {
        desk.run(&format!(
            "fuzz sol.cpp {SMALL} --count 6000 --corpus {corpus}"
        ))
        .exits(0)
        .json()
    });
    // The folders may differ: they also hold what was kept when a periodic save fell due.
    assert_eq!(
        (&first["covered"], &first["kept"]),
        (&second["covered"], &second["kept"])
    );
    assert!(!desk.list("a").is_empty());
    assert!(
        first["unreached_lines"] == serde_json::json!([20])
            && first["in_process"] == cfg!(target_os = "linux"),
        "{first}"
    );
}

#[test]
#[ignore = "needs g++"]
fn a_program_that_reads_before_main_gets_a_process_for_each_run() {
    let desk = Desk::new();
    let early = "int next() { int x = 0; std::scanf(\"%d\", &x); return x; }\nint cols = next(), rows = next();\nint main() {";
    let source = fs::read_to_string(RIGHT).unwrap().replace(
        "int main() {\n    int cols, rows;\n    if (std::scanf(\"%d %d\", &cols, &rows) != 2) return 1;",
        early,
    );
    desk.write("early.cpp", source);
    let result = desk
        .run(&format!("fuzz early.cpp {SMALL} --count 500"))
        .exits(0)
        .json();
    assert!(
        result["feedback"] == "program"
            && result["in_process"] == false
            && result["blocks"].as_u64() > Some(10)
    );
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_test_that_is_known_by_its_cells_is_found_and_so_is_harmless_undefined_behaviour() {
    let fault = |name: &str, flags: &str| {
        let source = project_file(&format!("tests/solvers/hidden/{name}.cpp"));
        Desk::new()
            .run_with(
                &format!("fuzz --seed 1 --jobs 1 --json {flags}"),
                &[&source],
            )
            .exits(1)
            .json()["faults"][0]
            .clone()
    };
    let known = fault("one-test", "--cols 1..9 --count 200000 --no-locate");
    assert!(known["rows"] == 80 && known["got"] == "NEVER");
    let undefined = fault("index-past-the-end", "--cols 1..9 --rows 1..9 --count 300");
    assert!(
        undefined["output_right"] == true
            && undefined["evidence"] == "sanitizer"
            && undefined["line"] == 19,
        "{undefined}"
    );
}

#[test]
#[ignore = "needs gcc, g++, Python, Java and Free Pascal"]
fn sweep_fuzz_finds_every_hidden_fault_and_blames_no_right_program() {
    for (_, path) in programs("hidden") {
        Desk::new()
            .run_with("fuzz --seed 1 --seconds 240 --no-locate", &[&path])
            .exits(1);
    }
    for (_, path) in programs("right") {
        Desk::new()
            .run_with("fuzz --seed 1 --seconds 5", &[&path])
            .exits(0);
    }
}
