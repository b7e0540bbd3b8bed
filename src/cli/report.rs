//! A fault as `stress` and `shrink` show it, in English or Chinese.

use serde_json::{Value, json};

use super::args::Language;
use super::console::{self, BAD, BOLD, GOOD};
use super::solve::route_json;
use crate::bugs::{Bug, Quirk};
use crate::render::terminal::{self, Window};
use crate::solve::bfs;
use crate::stress::{Fault, Outcome};
use crate::testset::manifest::answer_json;
use crate::{Answer, Direction};

/// Inputs of up to this many cells are printed in full.
const PRINTED_CELLS: usize = 150;

impl Language {
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        if self == Self::Zh { chinese } else { english }
    }
}

pub(super) fn explanation(bug: &Bug, language: Language) -> &'static str {
    language.pick(bug.explanation(), bug.chinese())
}

/// What the evidence says beyond the bug's name.
fn detail(quirk: Quirk, language: Language) -> Option<String> {
    let chinese = |direction: Direction| ["上", "右上", "右", "右下", "下", "左下", "左", "左上"][direction as usize];
    Some(match quirk {
        Quirk::ColumnBound(way) => language.pick(
            format!("The jump {way} compares the column with the number of rows."),
            format!("向{}跳时，拿列号去和行数比较了。", chinese(way)),
        ),
        Quirk::RowBound(way) => language.pick(
            format!("The jump {way} compares the row with the number of columns."),
            format!("向{}跳时，拿行号去和列数比较了。", chinese(way)),
        ),
        Quirk::SpecialCase { found, printed } => {
            language.pick(format!("Here {found} becomes {printed}."), format!("这里 {found} 被输出成了 {printed}。"))
        }
        Quirk::Infinity { limit, .. } => {
            language.pick(format!("Here it is about {limit}."), format!("这里大约是 {limit}。"))
        }
        _ => return None,
    })
}

/// The likely mistake, in sentences.
fn diagnosis(fault: &Fault, language: Language) -> Vec<String> {
    if let Some(bug) = fault.bug {
        return [explanation(bug, language).into()]
            .into_iter()
            .chain(fault.quirk.and_then(|quirk| detail(quirk, language)))
            .collect();
    }
    let sentence = match (&fault.other_outcome, &fault.outcome) {
        (Some(_), _) => language.pick(
            "It is unstable: the same input gives different results. Look for memory that is read before it is set, or out of bounds; --sanitize often finds the line.",
            "结果不稳定：同一输入的输出时有不同。请检查未初始化的变量和数组越界，加上 --sanitize 往往能定位到具体的行。",
        ),
        (None, Outcome::Crash(how)) if !how.contains(';') => language.pick(
            "It matches none of the known bugs. For C and C++, --sanitize often finds the line.",
            "与已知的错误都不吻合。C 和 C++ 程序可以加上 --sanitize 来定位。",
        ),
        (None, Outcome::Malformed(_)) => language.pick(
            "It matches none of the known bugs. The output must be one number or NEVER, with nothing else, such as debugging lines.",
            "与已知的错误都不吻合。输出只能是一个整数或 NEVER，不能有调试信息等别的内容。",
        ),
        (None, _) => language.pick("It matches none of the known bugs.", "与已知的错误都不吻合。"),
    };
    vec![sentence.into()]
}

/// A name for the fault's files.
pub(super) fn name(fault: &Fault) -> String {
    match (fault.bug, &fault.other_outcome) {
        (Some(bug), _) => bug.name().into(),
        (None, Some(_)) => "unstable".into(),
        (None, None) => format!("unknown-{}", fault.verdict()).to_lowercase(),
    }
}

/// The report. `extra` holds more labelled lines for its end.
pub(super) fn text(fault: &Fault, language: Language, extra: &[(&str, String)]) -> String {
    let (grid, verdict, shape) = (&fault.grid, fault.verdict(), fault.grid.shape_text());
    let mut rows: Vec<Vec<String>> = Vec::new();
    let mut add = |label: &str, text: &str| {
        let labels = [label].into_iter().chain(std::iter::repeat(""));
        rows.extend(labels.zip(text.lines()).map(|(label, line)| vec![format!("  {label}"), line.into()]));
    };
    if grid.cells() <= PRINTED_CELLS && grid.rows() <= 12 {
        add(language.pick("input", "输入"), &grid.to_string());
    }
    add(language.pick("expected", "正确答案"), &format!("{GOOD}{}{GOOD:#}", fault.expected));
    add(language.pick("got", "实际结果"), &format!("{BAD}{}{BAD:#}", fault.outcome));
    if let Some(other) = &fault.other_outcome {
        add(language.pick("then", "再次运行"), &other.to_string());
    }
    if grid.cells() > 1 && fault.expected != Answer::Never {
        let window = Window { width: console::width().unwrap_or(100).saturating_sub(14), height: 12 };
        add(
            language.pick("best route", "最优路线"),
            &(terminal::draw(grid, window) + &terminal::spell_route(grid).unwrap_or_default()),
        );
    }
    let bug = fault.bug.map(|bug| format!("{BOLD}{}{BOLD:#}\n", bug.name())).unwrap_or_default();
    add(language.pick("likely cause", "可能原因"), &(bug + &diagnosis(fault, language).join("\n")));
    extra.iter().for_each(|(label, text)| add(label, text));
    let title =
        language.pick(format!("on a grid of {shape} (columns × rows)"), format!("出现在 {shape}（列 × 行）的网格上"));
    format!("{BAD}{verdict}{BAD:#} {title}\n{}\n", console::table("", &rows))
}

/// An answer as in all JSON, or else the text that says what happened.
pub(super) fn outcome_json(outcome: &Outcome) -> Value {
    match outcome {
        Outcome::Answer(answer) => answer_json(*answer),
        other => other.to_string().into(),
    }
}

pub(super) fn json(fault: &Fault, language: Language) -> Value {
    json!({
        "verdict": fault.verdict().to_string(),
        "bug": fault.bug.map(Bug::name),
        "explanation": diagnosis(fault, language).join(language.pick(" ", "")),
        "unstable": fault.other_outcome.is_some(),
        "cols": fault.grid.cols(),
        "rows": fault.grid.rows(),
        "input": fault.grid.to_string(),
        "expected": answer_json(fault.expected),
        "got": outcome_json(&fault.outcome),
        "route": route_json(&fault.grid, bfs::route(&fault.grid).as_ref()),
    })
}
