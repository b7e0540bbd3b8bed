//! The command line. Each command parses, calls the library and prints; nothing else prints or exits.

mod args;
mod audit;
mod bugs;
mod class;
mod console;
mod doctor;
mod explain;
mod failure;
mod feedback;
mod fuzz;
mod generate;
mod window;

mod hunt;
mod interrupt;
mod judge;
mod language;
mod quote;
mod replay;
mod report;
mod report_json;
mod results;
mod saved;
mod shell;
mod show;
mod shrink;
mod solve;
mod solver;
mod spreadsheet;
mod stress;
mod suite;
mod validate;
mod watch;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::messages::{self, say};
use failure::{Failure, Status};
use window::Window;

const AFTER_HELP: &str = "\
Examples:
  devilcity gen --answer 1000 --seed 1
  devilcity stress sol.cpp
  devilcity sol.cpp
  devilcity suite --format luogu --seed 2027 --out p1301.zip

Exit codes:
  0  done, nothing wrong found    3  no such grid exists
  1  a fault was found            4  no such grid was found within the effort
  2  could not run";

/// Test data and bug hunting for the contest puzzle Luogu P1301 (魔鬼之城)
#[derive(Parser)]
#[command(name = "devilcity", bin_name = "devilcity", version, after_help = AFTER_HELP, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of messages; with --json it is English [default: the locale's]
    #[arg(long, global = true, ignore_case = true, display_order = 900)]
    lang: Option<language::Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Make grids with the answer that you ask for
    Gen(generate::Args),
    /// Print a grid's answer
    Solve(solve::Args),
    /// Check files against the contest's exact format and limits
    Validate(validate::Args),
    /// Draw a grid with its best route
    Show(show::Args),
    /// List the known mistakes of solutions
    Bugs(bugs::Args),
    /// Find the smallest grids that a solution gets wrong, and the reasons
    Stress(stress::Args),
    /// Find the rare faults that stress misses, by watching what the solution does
    Fuzz(fuzz::Args),
    /// Make a failing test small, and explain it
    Shrink(shrink::Args),
    /// Run solutions on a test set and score them
    Judge(judge::Args),
    /// Check a test set, and list the wrong solutions that would pass it
    Audit(audit::Args),
    /// Make a contest's test set, ready to upload
    Suite(suite::Args),
    /// Say which compilers were found, what works with each, and what to install
    Doctor(doctor::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Examples:\n  devilcity completions bash > ~/.local/share/bash-completion/completions/devilcity\n  devilcity completions powershell >> $PROFILE"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Runs the command in this process's arguments.
pub fn main() -> ExitCode {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    messages::use_chinese(language::is_chinese(&words));
    crate::runner::prepare_process();
    let window = Window::take_over(&mut words);

    let result = parse(&with_a_command(words)).and_then(run);
    interrupt::wait_if_interrupted();
    let status = result.unwrap_or_else(console::report);
    if let Some(window) = window {
        window.keep_open();
    }
    ExitCode::from(status as u8)
}

/// `devilcity sol.cpp` means `devilcity stress sol.cpp`.
fn with_a_command(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_a_command = |word: &OsString| {
        word == "help"
            || word
                .to_str()
                .is_some_and(<Command as clap::Subcommand>::has_subcommand)
    };
    let is_a_solver = |word: &OsString| {
        let path = Path::new(word);
        crate::runner::is_source(path) || crate::disk::ends_with(path, "exe")
    };
    let mut own = words.iter().skip(1).take_while(|word| *word != "--");
    // A word before the source that is no flag's value is a mistyped command.
    let is_mistyped = words
        .get(1)
        .is_some_and(|first| !is_a_solver(first) && !first.as_encoded_bytes().starts_with(b"-"));
    if !is_mistyped
        && own
            .find(|word| is_a_command(word) || is_a_solver(word))
            .is_some_and(is_a_solver)
    {
        words.insert(1, "stress".into());
    }
    words
}

fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Gen(args) => generate::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Bugs(args) => bugs::run(&args),
        Command::Stress(args) => stress::run(&args),
        Command::Fuzz(args) => fuzz::run(&args),
        Command::Shrink(args) => shrink::run(&args),
        Command::Judge(args) => judge::run(&args),
        Command::Audit(args) => audit::run(&args),
        Command::Suite(args) => suite::run(&args),
        Command::Doctor(args) => doctor::run(&args),
        Command::Completions { shell } => completions(shell),
    }
}

fn parse(words: &[OsString]) -> Result<Command, Failure> {
    let definition = if messages::is_chinese() {
        chinese_definition()
    } else {
        Cli::command()
    };
    let parsed = definition
        .try_get_matches_from(words)
        .and_then(|matches| Cli::from_arg_matches(&matches));
    let mut error = match parsed {
        Ok(cli) => return Ok(cli.command),
        Err(error) => error,
    };
    let tip = lacks_double_dash(words, &error).then(|| say!("command-tip"));
    let is_help =
        !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    if messages::is_chinese() && !is_help {
        return Err(Failure::new(language::argument_error(&error, tip)));
    }
    if let Some(tip) = tip {
        error.insert(
            ContextKind::Suggested,
            ContextValue::StyledStrs(vec![tip.into()]),
        );
    }
    let text = language::with_chinese_colons(error.render().ansi().to_string().trim_end());
    if error.use_stderr() {
        console::tell(text);
        return Err(Failure::already_told(Status::CouldNotRun));
    }
    console::print(text)?;
    Err(Failure::already_told(Status::Done))
}

/// A stray word after a solver is most often a command that lacks its `--`.
fn lacks_double_dash(words: &[OsString], error: &clap::Error) -> bool {
    // The program's name and `--lang zh` may stand before the command.
    const WORDS_UP_TO_COMMAND: usize = 4;
    let is_command = |word: &OsString| word == "stress" || word == "fuzz" || word == "shrink";
    let takes_one_solver = words.iter().take(WORDS_UP_TO_COMMAND).any(is_command);
    let stray = error.get(ContextKind::InvalidArg).map(ToString::to_string);
    takes_one_solver
        && error.kind() == ErrorKind::UnknownArgument
        && stray.is_some_and(|word| !word.starts_with('-'))
}

fn chinese_definition() -> clap::Command {
    // Clap adds its `help` command last of all, so that one can only be reworded once all is built.
    let mut definition = language::with_chinese_help(Cli::command());
    definition.build();
    definition.mut_subcommands(|command| {
        if command.get_name() == "help" {
            command.about(messages::chinese_help("any--help").unwrap_or_default())
        } else {
            command
        }
    })
}

fn completions(shell: clap_complete::Shell) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "devilcity", &mut script);
    console::print_bytes(&script)?;
    Ok(Status::Done)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_chinese_help() {
        assert_eq!(language::untranslated(&Cli::command()), [""; 0]);
    }
}
