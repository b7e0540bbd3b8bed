//! The statement and the programs that some judges want beside the tests.

use super::formats::Package;
use crate::Grid;
use crate::generate::Request;

pub(super) const SOLUTION: &str = include_str!("assets/solution.cpp");

/// A validator for these limits, which exits with one code for a valid input and another for any other.
pub(super) fn validator(limits: &Request, valid: u8, invalid: u8) -> String {
    let constants = format!(
        "const int VALID = {valid}, INVALID = {invalid};\n\
         const int MIN_COLS = {}, MAX_COLS = {}, MIN_ROWS = {}, MAX_ROWS = {}, MIN_VALUE = {}, MAX_VALUE = {};",
        limits.cols.start(),
        limits.cols.end(),
        limits.rows.start(),
        limits.rows.end(),
        limits.values.start(),
        limits.values.end(),
    );
    include_str!("assets/validator.cpp").replace("@CONSTANTS@", &constants)
}

/// The bounds in TeX, which the Markdown of these judges takes too.
fn bounds(limits: &Request, comma: &str) -> String {
    let values = usize::from(*limits.values.start())..=usize::from(*limits.values.end());
    let ranges = [("N", &limits.cols), ("M", &limits.rows), ("X", &values)];
    ranges.map(|(name, range)| format!("${} \\le {name} \\le {}$", range.start(), range.end())).join(comma)
}

fn fill(template: &str, package: &Package<'_>, comma: &str, subtask: impl Fn(usize, u32, String) -> String) -> String {
    let sample = package.sample();
    let subtasks =
        (1..).zip(package.subtasks).map(|(number, task)| subtask(number, task.score, bounds(&task.limits, comma)));
    template
        .replace("@BOUNDS@", &bounds(package.limits, comma))
        .replace("@SAMPLE_INPUT@", Grid::to_string(&sample.grid).trim_end())
        .replace("@SAMPLE_OUTPUT@", &sample.answer.to_string())
        .replace("@SUBTASKS@", &subtasks.collect::<String>())
        .trim_end()
        .to_owned()
        + "\n"
}

pub(super) fn english(package: &Package<'_>) -> String {
    fill(include_str!("assets/statement.en.md"), package, ", ", |number, score, bounds| {
        format!("- Subtask {number} ({score} points): {bounds}.\n")
    })
}

pub(super) fn chinese(package: &Package<'_>) -> String {
    fill(include_str!("assets/statement.zh.md"), package, "，", |number, score, bounds| {
        format!("- 子任务 {number}（{score} 分）：{bounds}。\n")
    })
}

pub(super) fn tex(package: &Package<'_>) -> String {
    fill(include_str!("assets/statement.en.tex"), package, ", ", |number, score, bounds| {
        format!("Subtask {number} ({score} points): {bounds}.\n\n")
    })
}
