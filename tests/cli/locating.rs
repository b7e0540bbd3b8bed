//! The line at fault, and explanations that are true.

use std::fs;

use crate::{Desk, project_file, with_slips};

const SMALL: &str = "--count 400 --cols 1..16 --rows 1..16";

#[track_caller]
fn assert_located(file: &str, flags: &str, evidence: &str, line: u64) {
    let (desk, source) = (
        Desk::new(),
        project_file(&format!("tests/solvers/slips/{file}")),
    );
    let [fault] = &desk.faults(flags, &source)[..] else {
        panic!("{file} is not one fault")
    };
    assert!(
        fault["evidence"] == evidence && fault["line"] == line && fault["bug"].is_null(),
        "{file}: {fault}"
    );
    assert!(
        fault["file"].as_str().unwrap().contains("unknown-") && desk.list("failures").len() <= 5,
        "{fault}"
    );
    if let Some(fixed) = fault["fixed"].as_str() {
        desk.run_with(
            "judge",
            &[&project_file("tests/released/files/plain.zip"), fixed],
        )
        .exits(0);
    }
    assert_eq!(fault["fixed"].is_string(), evidence == "edit");
}

#[test]
#[ignore = "needs g++"]
fn one_slip_that_looks_like_three_bugs_is_one_fault_with_its_line() {
    assert_located("missing-comma.cpp", SMALL, "edit", 6);
}

#[test]
#[ignore = "needs g++ and Python"]
fn sweep_every_slip_gets_its_line() {
    assert_located("last-column.cpp", "", "edit", 19);
    assert_located("same-table-twice.cpp", "", "edit", 18);
    assert_located("start-counts-one.cpp", "", "edit", 15);
    assert_located("no-return.cpp", "", "warning", 12);
    assert_located("recursion-depth.py", "", "traceback", 14);
}

#[test]
#[ignore = "needs g++"]
fn sweep_slips_that_need_more_than_another_token_are_mended() {
    const PUSH: &str = "queue.push(State{row, col, way, from.jumps + 1});";
    const MARK: &str = "seen[row][col][way] = true;";
    const POP: &str = "const State from = queue.front();";
    let marked_when_popped: &[_] = &[
        (MARK, ""),
        (
            POP,
            &format!("{POP}\nseen[from.row][from.col][from.last & 7] = true;"),
        ),
    ];
    let dangling_reference: &[_] = &[
        ("std::queue<State> queue;", "std::vector<State> queue;"),
        ("queue.push(State{0", "queue.push_back(State{0"),
        (
            "for (; !queue.empty(); queue.pop())",
            "for (unsigned head = 0; head < queue.size(); head++)",
        ),
        (POP, "const State &from = queue[head];"),
        ("queue.push(", "queue.push_back("),
    ];
    let queue_of_several_arrays: &[_] = &[
        (
            "int value[",
            "int rows_[900], cols_[900], lasts[900] = {-1}, jumps[900], head, tail = 1, value[",
        ),
        (
            "for (; !queue.empty(); queue.pop())",
            "for (; head < tail; head++)",
        ),
        (
            POP,
            "const State from{rows_[head], cols_[head], lasts[head], jumps[head]};",
        ),
        (
            PUSH,
            "rows_[tail] = row, cols_[tail] = col, lasts[tail] = way, jumps[tail++] = from.jumps + 1;",
        ),
    ];
    let exit_before_direction: &[_] = &[(
        "if (way == from.last || ",
        "if (row == rows - 1 && col == cols - 1) return !std::printf(\"%d\", from.jumps + 1);\n\
          if (way == from.last) continue;\nif (",
    )];
    // Many edits of these have the wrong type, and must not spoil the others.
    let among_pointers_and_templates: &[_] = &[
        (
            "int main",
            "template <class T, int N> T *item(T (&all)[N], int at) { return all + at; }\nint main",
        ),
        (POP, "const State *front = &queue.front(), from = *front;"),
        ("struct State", "#define ll long long\nstruct State"),
        ("DOWN[way]", "*item(RIGHT, way)"),
    ];
    let marked_too_early: &[_] = &[
        ("way == from.last || ", ""),
        (PUSH, &format!("if (way != from.last) {PUSH}")),
    ];
    let hidden_global: &[_] = &[
        ("int main() {", "int cols, rows;\nint read() {"),
        (
            "    std::queue<State> queue;",
            "return 0; }\nint main() { read(); std::queue<State> queue;",
        ),
    ];
    let order_without_a_member: &[_] = &[
        ("<queue>", "<queue>\n#include <set>"),
        (
            "int main",
            "struct Key { int cell, way; };\nbool operator<(Key a, Key b) { return a.cell < b.cell; }\nstd::set<Key> keys;\nint main",
        ),
        (
            "seen[row][col][way])",
            "!keys.insert(Key{row * cols + col, way}).second)",
        ),
    ];
    let after_two_values_in_one_declaration: &[_] = &[
        ("int main", "State spare;\nint main"),
        (";\n            const int col =", ", col ="),
        ("col, way, from", "col, from.last, from"),
    ];
    for slips in [
        after_two_values_in_one_declaration,
        marked_too_early,
        hidden_global,
        order_without_a_member,
        marked_when_popped,
        dangling_reference,
        queue_of_several_arrays,
        exit_before_direction,
        among_pointers_and_templates,
    ] {
        let desk = Desk::new();
        desk.write("sol.cpp", with_slips(slips));
        let faults = desk.faults("", "sol.cpp");
        let fixed = faults
            .iter()
            .find_map(|fault| fault["fixed"].as_str())
            .unwrap_or_else(|| panic!("{slips:?}: {faults:?}"));
        desk.run_with(
            "judge",
            &[&project_file("tests/released/files/plain.zip"), fixed],
        )
        .exits(0);
    }
}

#[test]
#[ignore = "needs g++"]
fn sweep_a_special_case_is_switched_off_and_not_moved() {
    let desk = Desk::new();
    desk.write(
        "big.in",
        format!(
            "40 40\n{}",
            format!("{}\n", ["13"; 40].join(" ")).repeat(40)
        ),
    );
    let source = fs::read_to_string(project_file("tests/solvers/hidden/one-total.cpp")).unwrap();
    desk.write("sol.cpp", source.replace("20270", "20800"));
    let fault = desk
        .run("shrink big.in sol.cpp --seconds 1 --json")
        .exits(0)
        .json();
    assert!(
        fault["line"] == 14 && fault["evidence"] == "edit",
        "{fault}"
    );
    let mended = desk.read(fault["fixed"].as_str().unwrap());
    let special_case = mended.lines().nth(13).unwrap();
    assert!(!special_case.contains("total=="), "{special_case}");
}

#[test]
#[ignore = "needs Python"]
fn python_is_mended_too() {
    let desk = Desk::new();
    let right = fs::read_to_string(project_file("tests/solvers/slips/recursion-depth.py")).unwrap();
    desk.write("sol.py", right.replace("0<=v<m", "0<v<m"));
    let fault = &desk.faults("--count 60 --cols 1..9 --rows 1..9", "sol.py")[0];
    assert!(
        fault["line"] == 12 && desk.read(fault["fixed"].as_str().unwrap()) == right,
        "{fault}"
    );
}

#[test]
#[ignore = "needs Python"]
fn sweep_python_idioms_are_mended() {
    const RIGHT: &str = "m, n = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
def search():
    queue = [(0, 0, 4, 0)]
    seen = set()
    for r, c, last, jumps in queue:
        if (r, c) == (n - 1, m - 1):
            return jumps
        for way in range(9):
            y, x = r + (way // 3 - 1) * a[r][c], c + (way % 3 - 1) * a[r][c]
            if way not in (4, last) and 0 <= y < n and 0 <= x < m and (y, x, way) not in seen:
                seen.add((y, x, way))
                queue.append((y, x, way, jumps + 1))
found = search()
print(found if found is not None else 'NEVER')
";
    for wrong in [
        RIGHT.replace(" is not None", ""),
        RIGHT.replace("set()", "[]").replace(".add", ".append"),
    ] {
        let desk = Desk::new();
        desk.write("sol.py", wrong);
        let fault = &desk.faults("", "sol.py")[0];
        assert_eq!(
            fault["fixed"]
                .as_str()
                .map(|fixed| desk.read(fixed))
                .as_deref(),
            Some(RIGHT),
            "{fault}"
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn two_mistakes_get_an_edit_each() {
    let desk = Desk::new();
    desk.write(
        "two.cpp",
        with_slips(&[("row < 0", "row <= 0"), ("NEVER", "Never")]),
    );
    let mut lines: Vec<_> = desk
        .faults(SMALL, "two.cpp")
        .iter()
        .map(|fault| fault["line"].as_u64())
        .collect();
    lines.sort();
    assert_eq!(lines, [Some(30), Some(35)]);
}

#[test]
#[ignore = "needs g++"]
fn without_evidence_there_is_no_line_and_only_what_is_true() {
    let (desk, flags) = (Desk::new(), format!("{SMALL} --no-locate"));
    for (file, false_words) in [
        ("last-column", "whatever the grid"),
        ("start-counts-one", "after a jump"),
    ] {
        let [fault] = &desk.faults(
            &flags,
            &project_file(&format!("tests/solvers/slips/{file}.cpp")),
        )[..] else {
            panic!("{file}")
        };
        assert!(fault["line"].is_null() && fault["evidence"].is_null() && fault["bug"].is_null());
        assert!(
            !fault["explanation"].as_str().unwrap().contains(false_words)
                && fault["nearby"].as_str().unwrap().contains("other grids")
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn three_mistakes_that_spoil_each_others_witnesses_are_all_named() {
    let desk = Desk::new();
    desk.write(
        "three.cpp",
        with_slips(&[
            ("&cols, &rows", "&rows, &cols"),
            ("way == from.last ||", "way == from.last || way % 2 ||"),
            ("0, 0, -1, 0}", "0, 0, -1, 1}"),
        ]),
    );
    let faults = desk.faults(&format!("{SMALL} --no-locate"), "three.cpp");
    for bug in ["swapped-sides", "no-diagonals", "counts-cells"] {
        assert!(
            faults.iter().any(|fault| fault["bug"] == bug),
            "{bug}: {faults:?}"
        );
    }
}
