//! The statement and the programs that some judges want beside the tests, for the package's variant of the puzzle.

use std::ops::RangeInclusive;

use super::package::Package;
use super::subtask::Subtask;
use crate::generate::Goal;
use crate::puzzle::Bounds;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tongue {
    English,
    Chinese,
}

/// Replaces each `@NAME@`. It takes one pass, so that no setter's text is searched for names.
fn fill(template: &str, values: &[(&str, String)]) -> String {
    let value = |(place, part): (usize, &str)| match values
        .iter()
        .find(|(name, _)| place % 2 == 1 && *name == part)
    {
        Some((_, value)) => value.clone(),
        None => part.into(),
    };
    template
        .split('@')
        .enumerate()
        .map(value)
        .collect::<String>()
        .trim_end()
        .to_owned()
        + "\n"
}

/// The two sides in the order of the header.
fn in_order<T>(package: &Package<'_>, cols: T, rows: T) -> [T; 2] {
    if package.dialect.rows_first {
        [rows, cols]
    } else {
        [cols, rows]
    }
}

fn program(package: &Package<'_>, files: String) -> String {
    let escaped = |byte: u8| {
        if byte.is_ascii_alphanumeric() || b" -".contains(&byte) {
            char::from(byte).to_string()
        } else {
            format!("\\{byte:03o}")
        }
    };
    let values = [
        ("SIDES", in_order(package, "&cols", "&rows").join(", ")),
        (
            "NEVER",
            package.dialect.never_word.bytes().map(escaped).collect(),
        ),
        ("FILES", files),
        (
            "SHAPE",
            format!(
                "[{}][{}]",
                package.bounds.rows.end(),
                package.bounds.cols.end()
            ),
        ),
    ];
    fill(include_str!("assets/solution.cpp.txt"), &values)
}

pub(super) fn solution(package: &Package<'_>) -> String {
    program(package, String::new())
}

/// A solution that reads `NAME.in` and writes `NAME.out`.
pub(super) fn solution_with_files(package: &Package<'_>, name: &str) -> String {
    program(
        package,
        format!(
            "    if (!std::freopen(\"{name}.in\", \"r\", stdin) || !std::freopen(\"{name}.out\", \"w\", stdout)) return 1;\n"
        ),
    )
}

/// A validator that exits with one code for a valid input and another for any other.
pub(super) fn validator(package: &Package<'_>, valid: u8, invalid: u8) -> String {
    let Bounds { cols, rows, values } = package.bounds;
    let [first, second] = in_order(package, cols, rows);
    let constants = format!(
        "const int VALID = {valid}, INVALID = {invalid};\n\
         const int MIN_FIRST = {}, MAX_FIRST = {}, MIN_SECOND = {}, MAX_SECOND = {}, MIN_VALUE = {}, MAX_VALUE = {};",
        first.start(),
        first.end(),
        second.start(),
        second.end(),
        values.start(),
        values.end(),
    );
    let columns = if package.dialect.rows_first {
        "second"
    } else {
        "first"
    };
    fill(
        include_str!("assets/validator.cpp.txt"),
        &[("CONSTANTS", constants), ("COLUMNS", columns.into())],
    )
}

/// How one kind of document spells the parts that vary.
struct Style {
    template: &'static str,
    tongue: Tongue,
    /// Whether `$` marks a formula. Where it does not, the template's marks are left out.
    has_formulas: bool,
    /// `1 ≤ N ≤ 100`, from its three parts.
    range: fn(usize, &str, usize) -> String,
    /// A setter's word, kept as text.
    word: fn(&str) -> String,
    /// One sample, from its number, input and output.
    sample: fn(usize, &str, &str) -> String,
    table: fn(&[[String; 4]]) -> String,
}

const MARKDOWN: Style = Style {
    template: include_str!("assets/statement.en.md"),
    tongue: Tongue::English,
    has_formulas: true,
    range: |low, name, high| format!("${low} \\le {name} \\le {high}$"),
    word: |word| {
        let fence = "`".repeat(word.matches('`').count() + 1);
        if fence.len() == 1 {
            format!("`{word}`")
        } else {
            format!("{fence} {word} {fence}")
        }
    },
    sample: |number, input, output| {
        let fence = "`".repeat(3 + output.matches('`').count());
        format!("```input{number}\n{input}```\n\n{fence}output{number}\n{output}\n{fence}\n\n")
    },
    table: |rows| {
        let line = |cells: &[String; 4]| format!("| {} |\n", cells.join(" | "));
        line(&rows[0])
            + "| --- | --- | --- | --- |\n"
            + &rows[1..].iter().map(line).collect::<String>()
    },
};

const TEX: Style = Style {
    template: include_str!("assets/statement.en.tex"),
    word: |word| {
        let escaped = |c: char| {
            if "\\{}$&#^_%~".contains(c) {
                format!("\\symbol{{{}}}", c as u32)
            } else {
                c.to_string()
            }
        };
        format!(
            "\\texttt{{{}}}",
            word.chars().map(escaped).collect::<String>()
        )
    },
    sample: |_, _, _| String::new(),
    table: |rows| {
        let lines: String = rows
            .iter()
            .map(|cells| cells.join(" & ") + " \\\\\n")
            .collect();
        format!("\\begin{{tabular}}{{rrll}}\n{lines}\\end{{tabular}}\n\n")
    },
    ..MARKDOWN
};

fn html_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

const HTML: Style = Style {
    template: include_str!("assets/statement.en.html"),
    tongue: Tongue::English,
    has_formulas: false,
    range: |low, name, high| format!("{low} ≤ {name} ≤ {high}"),
    word: |word| format!("<code>{}</code>", html_text(word)),
    sample: |number, input, output| {
        format!(
            "<h2>Sample {number}</h2>\n<pre>{input}</pre>\n<pre>{}</pre>\n",
            html_text(output)
        )
    },
    table: |rows| {
        let lines: String = rows
            .iter()
            .map(|cells| format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>")))
            .collect();
        format!("<table cellpadding=\"4\">\n{lines}</table>\n")
    },
};

impl Style {
    fn pick(&self, english: &'static str, chinese: &'static str) -> &'static str {
        match self.tongue {
            Tongue::English => english,
            Tongue::Chinese => chinese,
        }
    }

    /// N is always the header's first number, and M its second.
    fn bounds(&self, package: &Package<'_>, Bounds { cols, rows, values }: &Bounds) -> String {
        let [first, second] = in_order(package, cols, rows);
        let values = usize::from(*values.start())..=usize::from(*values.end());
        let text = |(name, range): (&str, &RangeInclusive<usize>)| {
            (self.range)(*range.start(), name, *range.end())
        };
        [("N", first), ("M", second), ("X", &values)]
            .map(text)
            .join(self.pick(", ", "，"))
    }

    fn subtasks(&self, package: &Package<'_>) -> String {
        let row = |(number, task): (u32, &Subtask)| {
            let property = match &task.answers {
                Goal::Any => self.pick("none", "无").into(),
                Goal::Never => self.pick("no route exists", "保证无解").into(),
                Goal::Jumps(range) if self.tongue == Tongue::Chinese => {
                    format!("保证答案在 {} 到 {} 之间", range.start(), range.end())
                }
                Goal::Jumps(range) => {
                    format!("the answer is from {} to {}", range.start(), range.end())
                }
                _ => self.pick("a route exists", "保证有解").into(),
            };
            [
                number.to_string(),
                task.score.to_string(),
                self.bounds(package, &task.bounds),
                property,
            ]
        };
        let heading = [
            ("Subtask", "子任务"),
            ("Points", "分值"),
            ("Limits", "数据范围"),
            ("Property", "特殊性质"),
        ];
        let heading = heading.map(|(english, chinese)| self.pick(english, chinese).to_owned());
        let rows: Vec<_> = [heading]
            .into_iter()
            .chain((1..).zip(package.subtasks).map(row))
            .collect();
        if package.subtasks.is_empty() {
            String::new()
        } else {
            (self.table)(&rows)
        }
    }

    fn statement(&self, package: &Package<'_>) -> String {
        let dialect = package.dialect;
        let samples = (1..).zip(package.shown_samples()).map(|(number, case)| {
            (self.sample)(
                number,
                &dialect.input_text(&case.grid),
                &dialect.word(case.answer),
            )
        });
        self.with_samples(package, samples.collect())
    }

    fn with_samples(&self, package: &Package<'_>, samples: String) -> String {
        let [first, second] =
            in_order(package, self.pick("columns", "列"), self.pick("rows", "行"));
        let [cols, rows] = in_order(package, "N", "M");
        let values = [
            ("FIRST", first.into()),
            ("SECOND", second.into()),
            ("COLS", cols.into()),
            ("ROWS", rows.into()),
            ("NEVER", (self.word)(&package.dialect.never_word)),
            ("BOUNDS", self.bounds(package, package.bounds)),
            ("SAMPLES", samples),
            ("SUBTASKS", self.subtasks(package)),
        ];
        if self.has_formulas {
            fill(self.template, &values)
        } else {
            fill(&self.template.replace('$', ""), &values)
        }
    }
}

const CHINESE: Style = Style {
    template: include_str!("assets/statement.zh.md"),
    tongue: Tongue::Chinese,
    ..MARKDOWN
};

pub(super) fn english(package: &Package<'_>) -> String {
    MARKDOWN.statement(package)
}

pub(super) fn chinese(package: &Package<'_>) -> String {
    CHINESE.statement(package)
}

/// Markdown that reads well as it is, with these `samples`.
pub(super) fn without_formulas(package: &Package<'_>, tongue: Tongue, samples: String) -> String {
    let markdown = match tongue {
        Tongue::English => MARKDOWN,
        Tongue::Chinese => CHINESE,
    };
    Style {
        has_formulas: false,
        range: HTML.range,
        ..markdown
    }
    .with_samples(package, samples)
}

pub(super) fn tex(package: &Package<'_>) -> String {
    TEX.statement(package)
}

pub(super) fn html(package: &Package<'_>) -> String {
    HTML.statement(package)
}
