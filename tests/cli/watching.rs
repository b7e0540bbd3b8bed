//! What is said of a program's own search, and of the mistakes behind its first.

use serde_json::Value;

use crate::{Desk, project_file};

/// Each fault's line and kind of departure, or else its kind of evidence, in the order of the lines.
fn told(program: &str) -> (Vec<(u64, String)>, Vec<Value>, Desk) {
    let desk = Desk::new();
    let faults = desk.faults("", &project_file(&format!("tests/solvers/{program}")));
    let summary = |fault: &Value| {
        let kind = fault["departure"]["kind"]
            .as_str()
            .or(fault["evidence"].as_str());
        (
            fault["line"].as_u64().unwrap_or(0),
            kind.unwrap_or_default().to_owned(),
        )
    };
    let mut summaries: Vec<_> = faults.iter().map(summary).collect();
    summaries.sort();
    (summaries, faults, desk)
}

#[derive(PartialEq)]
enum Copy {
    Mended,
    NotMended,
}

#[track_caller]
fn assert_told(program: &str, wanted: &[(u64, &str)], copy: Copy) {
    let (summaries, faults, desk) = told(program);
    let summaries: Vec<_> = summaries
        .iter()
        .map(|(line, kind)| (*line, kind.as_str()))
        .collect();
    assert_eq!(summaries, wanted, "{program}");
    let fixed = faults[0]["fixed"].as_str();
    assert_eq!(fixed.is_some(), copy == Copy::Mended, "{program}");
    if let Some(fixed) = fixed {
        desk.run_with(
            "judge",
            &[&project_file("tests/released/files/plain.zip"), fixed],
        )
        .exits(0);
    }
    for fault in &faults {
        let source = project_file(&format!("tests/solvers/{program}"));
        desk.run_with("judge", &[fault["file"].as_str().unwrap(), &source])
            .exits(1);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_memo_in_a_search_with_cycles_gets_both_its_lines_and_no_edit() {
    let (_, faults, _desk) = told("pupils/memoised-dfs.cpp");
    let [fault] = &faults[..] else {
        panic!("{faults:?}")
    };
    assert_eq!(fault["lines"], serde_json::json!([11, 23]));
    assert!(
        fault["evidence"] == "search"
            && fault["fixed"].is_null()
            && fault["partly_fixed"].is_null()
    );
    assert!(
        fault["explanation"]
            .as_str()
            .unwrap()
            .contains("breadth-first")
    );
}

#[test]
#[ignore = "needs g++"]
fn the_start_is_blamed_for_its_direction_and_not_the_test() {
    assert_told(
        "pupils/start-direction.cpp",
        &[(8, "dropped")],
        Copy::Mended,
    );
}

#[test]
#[ignore = "needs g++"]
fn a_direction_that_is_overwritten_in_the_queue_gets_its_line() {
    let (summaries, _, _desk) = told("novel/last-direction-overwritten.cpp");
    assert_eq!(summaries, [(28, "dropped".to_owned())]);
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_test_of_another_states_mark_is_blamed_and_not_the_mark() {
    assert_told(
        "faults/tests-the-old-direction.cpp",
        &[(22, "dropped")],
        Copy::Mended,
    );
    // Its first failure is one of memory, and the mistake is told on another grid.
    Desk::new()
        .run_with(
            "stress --seed 1 --jobs 1",
            &[&project_file(
                "tests/solvers/faults/tests-the-old-direction.cpp",
            )],
        )
        .says("Each mistake is explained below");
}

#[test]
#[ignore = "needs g++ and Python"]
fn sweep_watching_names_the_line_that_the_edit_mends() {
    for (program, line, kind) in [
        // It searches rightly, and then picks the largest count.
        ("takes-the-largest.c", 27, "result-lost"),
        // Nothing that it puts on its stack tells one jump to a cell from another.
        ("pops-the-newest.py", 10, "out-of-order"),
    ] {
        let (summaries, faults, _desk) = told(&format!("faults/{program}"));
        assert_eq!(summaries, [(line, kind.to_owned())], "{program}");
        let explanation = faults[0]["explanation"].as_str().unwrap().to_lowercase();
        assert!(
            explanation.contains(&format!("line {line} ")),
            "{explanation}"
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn a_starts_count_is_found_within_a_conditional_expression() {
    assert_told(
        "faults/starts-at-one.c",
        &[(13, "wrong-count")],
        Copy::Mended,
    );
}

#[test]
#[ignore = "needs Free Pascal"]
fn a_mistyped_table_of_pascal_is_blamed_and_not_its_use() {
    assert_told(
        "faults/mistyped-table.pas",
        &[(2, "never-tried")],
        Copy::NotMended,
    );
}

#[test]
#[ignore = "needs rustc on the PATH"]
fn a_fault_without_a_line_gets_a_note_on_what_was_tried() {
    const NOTE: &str = "no line was found";
    let desk = Desk::new();
    desk.write("a.rs", "fn main() { println!(\"7\"); }");
    desk.run("stress a.rs --seed 1 --count 3")
        .exits(1)
        .says(NOTE)
        .says("Rust");
    let without_a_search = desk.run("stress a.rs --seed 1 --count 3 --no-locate");
    assert!(!without_a_search.exits(1).err.contains(NOTE));
}

#[test]
#[ignore = "needs Free Pascal"]
fn pascal_without_a_heading_is_watched() {
    assert_told(
        "blind/practice/a/12.pas",
        &[(12, "dropped")],
        Copy::NotMended,
    );
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_slip_far_from_where_it_shows_gets_its_edit_and_no_false_cause() {
    for (program, line) in [("08.c", 8), ("12.cpp", 4), ("14.cpp", 21), ("18.c", 12)] {
        let (summaries, faults, _desk) = told(&format!("blind/slips/{program}"));
        assert!(
            summaries.len() == 1 && summaries[0].0 == line,
            "{program}: {summaries:?}"
        );
        assert!(faults[0]["fixed"].is_string(), "{program}");
        assert!(
            !faults[0].to_string().contains("straight back"),
            "{program}"
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn sweep_each_pupil_is_told_every_mistake() {
    assert_told("pupils/marks-cells.cpp", &[(20, "dropped")], Copy::Mended);
    assert_told(
        "pupils/prints-no.cpp",
        &[(20, "no-route-word")],
        Copy::Mended,
    );
    assert_told("pupils/short-queue.cpp", &[(2, "edit")], Copy::Mended);
    assert_told(
        "pupils/exit-and-infinity.cpp",
        &[(3, "edit"), (21, "one-cell")],
        Copy::Mended,
    );
    let three = [
        (10, "swapped-sides"),
        (20, "dropped"),
        (26, "no-route-word"),
    ];
    assert_told("pupils/three-mistakes.cpp", &three, Copy::Mended);
    let four = [
        (3, "edit"),
        (8, "dropped"),
        (19, "one-cell"),
        (24, "no-route-word"),
    ];
    assert_told("pupils/four-mistakes.cpp", &four, Copy::Mended);
    let five = [
        (8, "result-lost"),
        (13, "dropped"),
        (15, "repeats"),
        (21, "swapped-sides"),
        (24, "wrong-count"),
    ];
    assert_told("pupils/all-routes.cpp", &five, Copy::NotMended);
}

#[test]
#[ignore = "needs g++"]
fn a_list_that_is_used_as_a_stack_is_blamed_where_it_is_fetched_from() {
    let desk = Desk::new();
    let source = crate::with_slips(&[
        ("#include <queue>", "#include <vector>"),
        ("std::queue<State>", "std::vector<State>"),
        ("queue.push(", "queue.push_back("),
        ("queue.push(", "queue.push_back("),
        ("queue.pop())", ")"),
        ("queue.front();", "queue.back(); queue.pop_back();"),
    ]);
    desk.write("sol.cpp", source);
    assert_eq!(desk.faults("", "sol.cpp")[0]["line"], 22);
}

#[test]
#[ignore = "needs Python, Java and Free Pascal"]
fn sweep_the_other_languages_are_watched_and_mended() {
    assert_told(
        "blind/practice/a/02.py",
        &[(5, "swapped-sides"), (23, "illegal")],
        Copy::NotMended,
    );
    assert_told(
        "blind/practice/a/03.java",
        &[(9, "dropped")],
        Copy::NotMended,
    );
    assert_told(
        "blind/practice/b/04.pas",
        &[(5, "edit"), (17, "dropped")],
        Copy::Mended,
    );
}

#[test]
#[ignore = "needs g++, Python, Java and Free Pascal"]
fn sweep_searches_without_a_plain_queue_get_their_lines() {
    for (program, wanted) in [
        // It scans the grid for each wave.
        ("c/03.c", &[(16, "dropped")][..]),
        // It sweeps forward, backward and forward.
        ("c/10.java", &[(41, "never-expanded")]),
        // The grid's values are members of records.
        ("c/13.pas", &[(43, "dropped")]),
        // Its directions are pairs.
        ("c/08.py", &[(17, "illegal"), (27, "illegal")]),
        // It takes a count of 0 for no route, in a conditional expression.
        ("c/09.py", &[(38, "one-cell")]),
    ] {
        let (summaries, _, _desk) = told(&format!("blind/third/{program}"));
        let with_a_line = summaries.iter().filter(|(line, _)| *line > 0);
        let told = Vec::from_iter(with_a_line.map(|(line, kind)| (*line, kind.as_str())));
        assert_eq!(told, wanted, "{program}");
    }
}

#[test]
#[ignore = "needs g++ and Java"]
fn sweep_no_line_that_is_right_is_blamed() {
    for (program, wanted) in [
        // The mark is set on another cell, which also makes it slow.
        ("a/12.java", &[(44, "dropped")][..]),
        // At the exit, the row from the queue equals a side of the header.
        ("b/02.cpp", &[(20, "dropped"), (51, "swapped-sides")]),
        // The lambda that starts its thread orders nothing.
        ("c/04.java", &[(27, "out-of-order")]),
    ] {
        let (summaries, _, _desk) = told(&format!("blind/fourth/{program}"));
        let told = Vec::from_iter(summaries.iter().map(|(line, kind)| (*line, kind.as_str())));
        assert_eq!(told, wanted, "{program}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_beginners_error_is_put_in_plain_words_under_the_sources_own_name() {
    let desk = Desk::new();
    for (source, words) in [
        // The `；` is in GBK.
        (&b"int main() { return 0\xa3\xbb }\n"[..], "input method"),
        (b"#include <cmath>\nint y1;\nint main() {}\n", "`y1`"),
        (b"#include <windows.h>\nint main() {}\n", "only on Windows"),
        (
            b"int a[40000][40000], b[40000][40000];\nint main() { return a[1][1] + b[1][1]; }\n",
            "gigabytes",
        ),
    ] {
        desk.write("a.cpp", source);
        let run = desk.run("stress a.cpp").exits(2).says(words);
        let mut complaints = run.err.lines().filter(|line| line.contains("error: "));
        assert!(
            complaints.all(|line| !line.contains(".devilcity-")),
            "{}",
            run.err
        );
    }
}

#[test]
#[ignore = "needs Free Pascal"]
fn pascals_run_time_error_gets_its_line_and_its_meaning() {
    let desk = Desk::new();
    desk.write("a.pas", "var n, m: longint;\nbegin\n  read(n, m);\n  writeln(n div (m - m + n - n + m div 200));\nend.\n");
    let faults = desk.faults("--count 3", "a.pas");
    assert!(
        faults[0]["line"] == 4 && faults[0]["detail"].as_str().unwrap().contains("zero"),
        "{faults:?}"
    );
}
