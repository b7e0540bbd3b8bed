//! The commands in the manual print what it says they do.

use crate::Desk;

/// Runs each `$ ` line of a page's `console` blocks. The lines below it must appear in its output, in order; a line
/// that ends in `…` must start one. It must exit with 0, or with the code in a last line such as `[exit 1]`.
#[cfg(unix)]
fn check_page(page: &str, with_compiler: bool) {
    let desk = Desk::new();
    for (name, program) in [
        ("sol.cpp", "wrong/wrong-side-bound.cpp"),
        ("pupil.cpp", "pupils/marks-cells.cpp"),
        ("mine.cpp", "pupils/two-mistakes.cpp"),
        ("cheat.cpp", "hidden/one-total.cpp"),
        ("class/Li Lei.cpp", "right/plain.cpp"),
        ("class/Han Meimei/city.cpp", "wrong/mark-by-cell.cpp"),
    ] {
        desk.write(
            name,
            std::fs::read(crate::project_file(&format!("tests/solvers/{program}"))).unwrap(),
        );
    }
    let text = std::fs::read_to_string(crate::project_file(page)).unwrap();
    let blocks = text
        .split("```console")
        .skip(1)
        .map(|block| block.split_once("```").unwrap().0);
    let examples: Vec<&str> = blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .filter(|example| with_compiler || !example.contains(".cpp"))
        .collect();
    assert!(!examples.is_empty(), "{page}");
    for example in examples {
        let mut expected = example.lines();
        let command = expected.next().unwrap();
        let code = expected
            .clone()
            .next_back()
            .and_then(|line| line.strip_prefix("[exit ")?.strip_suffix(']')?.parse().ok());
        let printed = desk
            .shell(&format!("set -o pipefail; ({command}) 2>&1"))
            .exits(code.unwrap_or(0))
            .out;
        let mut lines = printed.lines();
        for wanted in expected.filter(|line| !line.starts_with("[exit ")) {
            let is_wanted = |line: &str| {
                wanted
                    .strip_suffix('…')
                    .map_or(line == wanted, |start| line.starts_with(start))
            };
            assert!(
                lines.any(is_wanted),
                "{page} shows {wanted:?}, but the output is\n{printed}"
            );
        }
        assert_eq!(
            printed.contains("error:"),
            example.contains("error:"),
            "{page}: {printed}"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_readme_is_true() {
    check_page("README.md", false);
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn sweep_all_pages_are_true() {
    for page in [
        "README.md",
        "README.zh-CN.md",
        "docs/setters.md",
        "docs/setters.zh-CN.md",
        "docs/contestants.md",
        "docs/contestants.zh-CN.md",
        "docs/commands.md",
    ] {
        check_page(page, true);
    }
}

#[test]
fn every_command_has_examples_and_completions() {
    let desk = Desk::new();
    let completions = desk.run("completions bash").exits(0).out;
    for command in
        "gen solve validate show bugs stress fuzz shrink judge audit suite doctor completions"
            .split(' ')
    {
        desk.run(&format!("{command} --help"))
            .exits(0)
            .says("Examples:")
            .says(&format!("  devilcity {command}"));
        let chinese = desk
            .run(&format!("{command} --help --lang zh"))
            .exits(0)
            .says("示例：")
            .out;
        assert!(
            !["Usage", "Options", "Print ", "default"]
                .iter()
                .any(|word| chinese.contains(word)),
            "{chinese}"
        );
        assert!(completions.contains(&format!("devilcity,{command})")));
    }
}
