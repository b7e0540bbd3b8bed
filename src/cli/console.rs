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

/// Prints a line, which may hold styles. A reader that has gone does not change the command's exit code.
pub(super) fn print(line: impl std::fmt::Display) -> Result<(), Failure> {
    let written = anstream::stdout().write_all(format!("{line}\n").as_bytes());
    checked(written.or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Ok(())
        } else {
            Err(error)
        }
    }))
}

pub(super) fn print_json(value: &serde_json::Value) -> Result<(), Failure> {
    print(format_args!("{value:#}"))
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

/// The terminal's width, if the output goes to one or `COLUMNS` gives it.
pub(super) fn width() -> Option<usize> {
    let of_terminal =
        terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    of_terminal.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok())
}

/// A bar for `steps` steps, or a spinner for one. It shows only once the work has lasted a moment.
pub(super) fn progress(message: String, steps: u64) -> ProgressBar {
    let bar = ProgressBar::with_draw_target(Some(steps), ProgressDrawTarget::hidden())
        .with_finish(ProgressFinish::AndClear);
    if io::stderr().is_terminal() {
        let template = if steps > 1 {
            "{spinner} {msg} {bar:30} {pos}/{len} {elapsed}"
        } else {
            "{spinner} {msg} {elapsed}"
        };
        bar.set_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
        );
        bar.set_message(message);
        let waiting = bar.downgrade();
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(300));
            if let Some(bar) = waiting.upgrade().filter(|bar| !bar.is_finished()) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(100));
            }
        });
    }
    bar
}

/// A bar that fills as this much time passes.
pub(super) fn timed_progress(message: String, time: Duration) -> ProgressBar {
    let bar = progress(message, time.as_secs());
    let running = bar.downgrade();
    std::thread::spawn(move || {
        while let Some(()) = running
            .upgrade()
            .map(|bar| bar.set_position(bar.elapsed().as_secs().min(time.as_secs())))
        {
            std::thread::sleep(Duration::from_millis(500));
        }
    });
    bar
}

/// Lines up rows of cells, which may hold styles. Columns whose letter in `alignments` is `r` go to the right.
pub(super) fn table(alignments: &str, rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns)
        .map(|column| {
            rows.iter()
                .filter_map(|row| row.get(column))
                .map(|cell| width_of(cell))
                .max()
                .unwrap_or(0)
        })
        .collect();
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(&widths)
            .zip(alignments.chars().chain(std::iter::repeat('l')));
        let padded = cells.map(|((cell, width), alignment)| {
            let padding = " ".repeat(width - width_of(cell));
            if alignment == 'r' {
                format!("{padding}{cell}  ")
            } else {
                format!("{cell}{padding}  ")
            }
        });
        padded.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// A table's first row.
pub(super) fn heading(names: impl IntoIterator<Item = String>) -> Vec<String> {
    names.into_iter().map(|name| styled(BOLD, name)).collect()
}
