//! An edit is the one that a teacher would make, a name is true, and nothing is skipped in silence.

use crate::{Desk, SAMPLE, SOLVE, solver_path, solver_text, with_slips};

const SMALL: &str = "--count 400 --cols 1..16 --rows 1..16";

/// The one fault of the right solution with these slips.
#[track_caller]
fn the_fault(desk: &Desk, flags: &str, slips: &[(&str, &str)]) -> serde_json::Value {
    desk.write("sol.cpp", with_slips(slips));
    let faults = desk.faults(flags, "sol.cpp");
    assert_eq!(faults.len(), 1, "{slips:?}: {faults:#?}");
    faults[0].clone()
}

#[test]
#[ignore = "needs gcc"]
fn an_edit_that_only_moves_a_fault_is_never_offered() {
    let desk = Desk::new();
    desk.copy_from(&solver_path("faults"));
    let fault = desk
        .run("shrink total-modulo-500.in total-modulo-500.c --json")
        .exits(0)
        .json();
    assert_eq!(fault["line"], 12, "{fault}");
    for test in ["total-modulo-500.in", "total-123.in"] {
        desk.run_with("judge", &[test, fault["fixed"].as_str().unwrap()])
            .exits(0);
    }
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_special_case_is_not_moved_beside_another_mistake() {
    let desk = Desk::new();
    let special_case = "if (cols == 1 && rows == 1 && value[0][0] == 7) return std::puts(\"1\"), 0;\nstd::queue<State>";
    let slips = [("std::queue<State>", special_case), ("way < 8", "way < 7")];
    desk.write("sol.cpp", with_slips(&slips));
    desk.write("failures/seven.in", "1 1\n7\n");
    let faults = desk.faults(SMALL, "sol.cpp");
    let mended = faults[0]["fixed"].as_str().unwrap();
    for value in 1..=13 {
        desk.write(&format!("cells/{value}.in"), format!("1 1\n{value}\n"));
    }
    desk.run_with("judge cells", &[mended]).exits(0);
}

#[test]
#[ignore = "needs g++"]
fn a_second_mistake_that_cancels_the_first_is_no_fix() {
    let faults = Desk::new().faults(SMALL, &solver_path("pupils/start-direction.cpp"));
    assert!(
        faults.len() == 1 && faults[0]["lines"] == serde_json::json!([8]),
        "{faults:#?}"
    );
}

#[test]
#[ignore = "needs g++"]
fn sweep_of_the_edits_that_pass_the_teachers_is_offered() {
    let desk = Desk::new();
    let reader = "int read() { int x = 0, c = getchar(); while (c < '0') c = getchar();\n\
                  while (c >= '0' && c < '9') x = x * 10 + c - '0', c = getchar();\nreturn x; }\nint main";
    let slips = [
        ("int main", reader),
        (
            "if (std::scanf(\"%d %d\", &cols, &rows) != 2) return 1;",
            "cols = read(); rows = read();",
        ),
        (
            "if (std::scanf(\"%d\", &value[row][col]) != 1) return 1;",
            "value[row][col] = read();",
        ),
    ];
    let fault = the_fault(&desk, SMALL, &slips);
    assert!(
        fault["detail"].as_str().unwrap().contains("c <= '9'"),
        "{fault}"
    );

    let fault = &desk.faults("", &solver_path("faults/modulo-10000.cpp"))[0];
    assert!(
        fault["line"] == 11 && fault["detail"].as_str().unwrap().contains("qs[h]);"),
        "{fault}"
    );
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_mistyped_entry_or_loop_is_put_back_as_it_was() {
    let doubled_direction = ("0, -1, -1, -1}", "0, -1, -1, 1}");
    let rows_from_1 = ("row = 0; row < rows", "row = 1; row <= rows");
    let columns_from_1 = ("col = 0; col < cols", "col = 1; col <= cols");
    // These read past their tables, which crashes in one build and only loses a direction in another.
    let directions_to_8 = ("way = 0; way < 8", "way = 1; way <= 8");
    let directions_below_9 = ("way = 0; way < 8", "way = 1; way < 9");
    for slips in [
        &[doubled_direction][..],
        &[rows_from_1],
        &[rows_from_1, columns_from_1],
        &[directions_to_8],
        &[directions_below_9],
    ] {
        let desk = Desk::new();
        desk.write("sol.cpp", with_slips(slips));
        let faults = desk.faults(SMALL, "sol.cpp");
        let mended = faults[0]["fixed"].as_str().unwrap();
        assert_eq!(desk.read(mended), with_slips(&[]), "{faults:#?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_name_is_true_or_is_not_given() {
    let (desk, flags) = (Desk::new(), format!("{SMALL} --no-locate"));
    assert_eq!(
        the_fault(&desk, &flags, &[("row < 0", "row <= 0")])["bug"],
        "lost-first-row"
    );
    assert_eq!(
        the_fault(&desk, &flags, &[("col < 0", "col <= 0")])["bug"],
        "lost-first-column"
    );
    desk.write("breaks.cpp", with_slips(&[("continue", "break")]));
    for fault in desk.faults(&flags, "breaks.cpp") {
        assert!(fault["bug"].is_null(), "{fault}");
    }
}

#[test]
#[ignore = "needs Python"]
fn sweep_a_program_that_is_slow_for_its_own_reason_gets_no_name() {
    let desk = Desk::new();
    desk.write(
        "sol.py",
        solver_text("right/sol.py")
            .replace("set()", "[]")
            .replace(".add", ".append"),
    );
    for flags in ["--out watched", "--out unwatched --no-locate"] {
        for fault in desk.faults(flags, "sol.py") {
            assert!(
                fault["verdict"] == "TLE" && fault["bug"].is_null(),
                "{fault}"
            );
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn one_mistake_that_drops_several_directions_is_one_fault() {
    let desk = Desk::new();
    let fault = the_fault(
        &desk,
        &format!("{SMALL} --no-locate"),
        &[("way < 8", "way < 5")],
    );
    assert!(
        fault["explanation"]
            .as_str()
            .unwrap()
            .contains("down-left, left, up-left"),
        "{fault}"
    );
    assert_eq!(desk.list("failures").len(), 4);
}

#[test]
#[ignore = "needs g++"]
fn a_word_of_its_own_is_not_taken_for_debugging_text() {
    let faults = Desk::new().faults(
        &format!("{SMALL} --no-locate"),
        &solver_path("pupils/four-mistakes.cpp"),
    );
    let said = serde_json::to_string(&faults).unwrap();
    assert!(
        said.contains("print NEVER") && !said.contains("debugging"),
        "{said}"
    );
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_harmless_warning_is_no_evidence() {
    let desk = Desk::new();
    let source = solver_text("wrong/no-cell-twice.cpp").replacen(
        "int main",
        "void skip() { if (scanf(\" \")); }\nint main",
        1,
    );
    desk.write("sol.cpp", source);
    for fault in desk.faults(SMALL, "sol.cpp") {
        assert_ne!(fault["evidence"], "warning", "{fault}");
    }
}

#[test]
#[ignore = "needs g++ and gcov"]
fn a_branch_that_shares_its_line_is_counted() {
    let desk = Desk::new();
    desk.write(
        "sol.cpp",
        with_slips(&[(
            "std::queue<State> queue;",
            "if (cols > 500) std::puts(\"wide\"); std::queue<State> queue;",
        )]),
    );
    let line = "fuzz sol.cpp --seed 1 --count 300 --cols 1..9 --rows 1..9";
    assert!(
        !desk
            .run(line)
            .exits(0)
            .says("   19 | if (cols > 500)")
            .out
            .contains("Every line")
    );
}

#[test]
fn every_file_of_a_corpus_is_run_or_named() {
    let desk = Desk::new();
    for (name, text) in [
        ("mine.txt", SAMPLE),
        ("mine", "1 1\n2\n"),
        ("sub/mine.in", "2 1\n1 1\n"),
        ("notes.md", "hello"),
        ("big.in", "1 1\n99\n"),
    ] {
        desk.write(&format!("grids/{name}"), text);
    }
    let ran = desk
        .run_with("fuzz --seed 1 --count 9 --corpus grids --", &SOLVE)
        .exits(0);
    ran.says("starting from 3 grids")
        .says("notes.md is not run")
        .says("big.in is not run: it is outside the bounds");
}

#[test]
fn every_file_of_a_class_is_marked_or_named() {
    let desk = Desk::new();
    for name in ["Wang.c.txt", "Li.zip", "Zhao/a.kt", "list.txt"] {
        desk.write(&format!("class/{name}"), "");
    }
    let ran = desk.run("judge sample.in --class class").exits(1);
    ran.says("Wang.c.txt has a second ending")
        .says("Li.zip is an archive")
        .says("a.kt is in a language")
        .says("list.txt")
        .says("3  what was handed in cannot be marked");
}

#[test]
#[ignore = "needs g++"]
fn sweep_half_an_edit_that_leaves_a_sanitizers_report_is_not_offered() {
    let desk = Desk::new();
    let text = solver_text("faults/directions-from-1.cpp");
    desk.write("sol.cpp", &text);
    let faults = desk.faults(SMALL, "sol.cpp");
    let mended = desk.read(faults[0]["fixed"].as_str().unwrap());
    assert_eq!(mended, text.replace("k=1;k<=8", "k=0;k<8"));
}

#[test]
#[ignore = "needs g++"]
fn sweep_sides_that_are_mixed_up_in_a_bounds_check_are_swapped_back() {
    let desk = Desk::new();
    let right = with_slips(&[]);
    let wrong = [
        ("row >= rows", "row >= cols"),
        ("col >= cols ||", "col >= rows ||"),
    ];
    desk.write("sol.cpp", with_slips(&wrong));
    let faults = desk.faults("", "sol.cpp");
    assert_eq!(desk.read(faults[0]["fixed"].as_str().unwrap()), right);
}

#[test]
#[ignore = "needs g++"]
fn sweep_larger_arrays_are_not_offered_for_a_wrong_bounds_check() {
    let faults = Desk::new().faults("", &solver_path("faults/one-row-too-far.c"));
    assert!(faults.len() == 1 && faults[0]["line"] == 20, "{faults:?}");
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_break_after_each_jump_is_blamed_and_dropped() {
    let faults = Desk::new().faults("", &solver_path("faults/breaks-after-a-jump.c"));
    let [fault] = &faults[..] else {
        panic!("{faults:?}")
    };
    let explanation = fault["explanation"].as_str().unwrap();
    assert!(explanation.contains("`break` on line 23"), "{fault}");
    assert_eq!(fault["rules"], serde_json::json!(["drop-a-statement"]));
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_missing_minimum_is_not_hidden_by_another_search() {
    let faults = Desk::new().faults("", &solver_path("faults/keeps-the-last.c"));
    assert!(
        faults.len() == 1 && faults[0]["lines"] == serde_json::json!([23]),
        "{faults:?}"
    );
}

#[test]
#[ignore = "needs g++, Python and Free Pascal"]
fn sweep_one_slip_is_one_fault_on_its_own_line() {
    for (program, line, edit) in [
        ("skips-the-starts-slot.cpp", 38, Some("k <= 8")),
        ("heap-of-the-largest.cpp", 7, Some("cost > o.cost")),
        ("wrong-row-width.cpp", 31, Some("r * cols + c")),
        ("only-diagonals.py", 10, Some("a != 0 or b != 0")),
        ("seven-steps.cpp", 10, Some("-1, -1, -1}")),
        ("counts-from-1-and-adds-1.cpp", 15, Some("d[x][y][p])")),
        ("picks-an-unreached-count.c", 34, None),
        ("never-sets-the-start.c", 12, None),
        ("one-direction-twice.pas", 3, None),
        ("forgets-a-factor.cpp", 15, None),
        ("no-lower-bounds.py", 16, None),
        ("forgets-the-last-jump.py", 14, Some("return cnt + 1")),
        ("no-slot-for-the-start.c", 10, Some("qd[t++]=-1")),
        ("never-stores-the-direction.cpp", 33, None),
        // Another first count would cancel a part of this mistake.
        ("counts-each-state.py", 33, None),
    ] {
        let faults = Desk::new().faults("", &solver_path(&format!("faults/{program}")));
        assert!(
            faults.len() == 1 && faults[0]["line"] == line,
            "{program}: {faults:#?}"
        );
        let fault = &faults[0];
        match edit {
            Some(edit) => assert!(fault["detail"].as_str().unwrap().contains(edit), "{fault}"),
            None => assert!(fault["fixed"].is_null(), "{fault}"),
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn sweep_a_start_whose_direction_has_no_room_still_gets_its_own_line() {
    let faults = Desk::new().faults("", &solver_path("faults/start-in-a-tuple.py"));
    assert_eq!(faults[0]["lines"], serde_json::json!([6]), "{faults:#?}");
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_break_is_told_to_leave_the_whole_loop() {
    let desk = Desk::new();
    let slip = (
        "if (way == from.last || ",
        "if (way == from.last) break;\nif (",
    );
    let fault = the_fault(&desk, SMALL, &[slip]);
    let explanation = fault["explanation"].as_str().unwrap();
    assert!(explanation.contains("leaves the whole loop"), "{fault}");
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_stray_test_is_dropped_and_not_moved_out_of_reach() {
    let desk = Desk::new();
    let stray = ("way == from.last ||", "way == from.last || way == 7 ||");
    let fault = the_fault(&desk, SMALL, &[stray]);
    assert_eq!(desk.read(fault["fixed"].as_str().unwrap()), with_slips(&[]));
}

#[test]
#[ignore = "needs Python"]
fn an_edit_that_is_left_out_for_an_unused_risky_call_gets_a_note() {
    let desk = Desk::new();
    let unused = "import sys\nif len(sys.argv) > 5: open('../log.txt', 'a')\n";
    let mistaken = solver_text("right/sol.py").replace("NEVER", "No");
    desk.write("sol.py", format!("{unused}{mistaken}"));
    desk.run(&format!("stress {SMALL} sol.py"))
        .exits(1)
        .says("some edits were not tried");
}

#[test]
#[ignore = "needs g++"]
fn a_class_gets_no_name_that_only_resembles_the_mistake() {
    let desk = Desk::new();
    desk.write_tests(10);
    desk.write("class/marks.cpp", solver_text("faults/four-marks.cpp"));
    let never_arrives = with_slips(&[("row >= rows", "row >= rows - 1")]);
    desk.write("class/bound.cpp", never_arrives);
    let result = desk.run("judge tests --class class --json").exits(1).json();
    for solver in result["solvers"].as_array().unwrap() {
        assert_ne!(solver["bug"], "always-never", "{solver}");
    }
    let faults = desk.faults(&format!("{SMALL} --no-locate"), "class/marks.cpp");
    for fault in faults {
        assert_ne!(fault["bug"], "wrong-side-bound", "{fault}");
    }
}

#[test]
#[ignore = "needs g++"]
fn sweep_banning_the_opposite_direction_instead_of_the_same_is_one_fault() {
    // The second also bans a first jump, since the start's -1 has an opposite.
    for test in [
        "from.last >= 0 && way == (from.last + 4) % 8",
        "way == (from.last + 4) % 8",
    ] {
        let fault = the_fault(&Desk::new(), SMALL, &[("way == from.last", test)]);
        assert_eq!(fault["line"], 30, "{fault}");
        assert!(
            fault["bug"].is_null() || fault["bug"] == "no-going-back",
            "{fault}"
        );
    }
}
