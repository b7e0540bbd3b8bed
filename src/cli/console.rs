//! Results go to standard output, notes and progress to standard error. Colour and bars appear only on a terminal.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::failure::{Failure, Status};
use crate::messages::say;
use crate::puzzle::text;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const WARY: Style = AnsiColor::Yellow.on_default().bold();

/// Work that ends sooner than this shows no progress at all.
const QUIET_TIME: Duration = Duration::from_millis(300);
const SPINNER_STEP: Duration = Duration::from_millis(100);

fn checked(result: io::Result<()>) -> Result<(), Failure> {
    result.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::closed_pipe(),
        _ => Failure::new(say!(
            "cannot-write",
            path = say!("standard-output"),
            cause = error
        )),
    })
}

pub(super) fn print_bytes(bytes: &[u8]) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    checked(out.write_all(bytes).and_then(|()| out.flush()))
}

/// Prints a line, which may hold styles.
pub(super) fn print(line: impl std::fmt::Display) -> Result<(), Failure> {
    checked_unless_gone(anstream::stdout().write_all(format!("{line}\n").as_bytes()))
}

pub(super) fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let mut write = || {
        serde_json::to_writer_pretty(&mut out, value)?;
        out.write_all(b"\n")?;
        out.flush()
    };
    checked_unless_gone(write())
}

/// A reader that has gone does not change the command's exit code.
fn checked_unless_gone(result: io::Result<()>) -> Result<(), Failure> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => checked(other),
    }
}

pub(super) fn tell(line: impl std::fmt::Display) {
    // With standard error gone there is nowhere left to complain.
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

pub(super) fn note(message: impl std::fmt::Display) {
    tell(format_args!(
        "{WARY}{}{WARY:#}{message}",
        label("label-note")
    ));
}

pub(super) fn error(message: &str) {
    let lines: Vec<String> = message.lines().map(text::printable).collect();
    tell(format_args!(
        "{BAD}{}{BAD:#}{}",
        label("label-error"),
        lines.join("\n")
    ));
}

/// A word and the colon after it.
pub(super) fn label(id: &str) -> String {
    say!("about", subject = say!(id), message = "")
}

pub(super) fn report(failure: Failure) -> Status {
    if !failure.message.is_empty() {
        error(&failure.message);
    }
    failure.status
}

pub(super) fn styled(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The columns that a text takes on a terminal, without its styles.
pub(super) fn width_of(text: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(anstream::adapter::strip_str(text).to_string().as_str())
}

/// Each line is broken at spaces, and a long run of Chinese wherever the width ends.
pub(super) fn wrapped(text: &str, width: usize) -> String {
    const NARROWEST: usize = 40;
    textwrap::fill(text, width.max(NARROWEST))
}

/// The terminal's width, if the output goes to one or `COLUMNS` gives it.
pub(super) fn width() -> Option<usize> {
    let of_terminal =
        terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    of_terminal.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok())
}

/// For work whose length is not known.
pub(super) fn spinner(message: String) -> ProgressBar {
    progress(message, 1)
}

/// A bar for `steps` steps.
pub(super) fn progress(message: String, steps: u64) -> ProgressBar {
    let bar = ProgressBar::with_draw_target(Some(steps), ProgressDrawTarget::hidden())
        .with_finish(ProgressFinish::AndClear);
    if !io::stderr().is_terminal() {
        return bar;
    }
    let template = if steps > 1 {
        "{spinner} {msg} {bar:30} {pos}/{len} {elapsed}"
    } else {
        "{spinner} {msg} {elapsed}"
    };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    bar.set_message(message);
    let waiting = bar.downgrade();
    std::thread::spawn(move || {
        std::thread::sleep(QUIET_TIME);
        if let Some(bar) = waiting.upgrade()
            && !bar.is_finished()
        {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(SPINNER_STEP);
        }
    });
    bar
}

/// Lines up rows of cells, which may hold styles. Columns whose letter in `alignments` is `r` go to the right.
pub(super) fn table(alignments: &str, rows: &[Vec<String>]) -> String {
    let mut widths: Vec<usize> = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.len()), 0);
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = width_of(cell).max(*width);
        }
    }
    let mut lines = Vec::new();
    for row in rows {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            let padding = " ".repeat(widths[column] - width_of(cell));
            line += &match alignments.chars().nth(column) {
                Some('r') => format!("{padding}{cell}  "),
                _ => format!("{cell}{padding}  "),
            };
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

/// A table's first row.
pub(super) fn heading(names: impl IntoIterator<Item = String>) -> Vec<String> {
    names.into_iter().map(|name| styled(BOLD, name)).collect()
}
