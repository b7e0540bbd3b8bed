use std::io::ErrorKind;

use serde_json::{Value, json};

use super::args::Jobs;
use super::console::{self, BAD, BOLD, GOOD, styled};
use super::failure::{Failure, Status};
use super::interrupt;
use crate::messages::{listed, say};
use crate::puzzle::text::{printable, printable_path};
use crate::runner::{
    self, Checkup, Confinement, Extras, Family, MachineFault, Settings, StartError,
};

const EXAMPLES: &str = "\
It builds and runs a small program in each language.

Examples:
  devilcity doctor
  devilcity doctor --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    jobs: Jobs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What devilcity can do with a language's programs.
#[derive(Clone, Copy)]
enum Ability {
    Verdicts,
    OwnSearch,
    Edits,
    FuzzFeedback,
    UndefinedBehaviour,
    Addresses,
    UnreachedLines,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    interrupt::arm();
    let spinner = console::spinner(say!("doing-doctor"));
    let checkups = runner::check_all_languages(&Settings::default(), args.jobs.count());
    spinner.finish_and_clear();

    if args.json {
        console::print_json(&json!({
            "version": env!("CARGO_PKG_VERSION"),
            "system": std::env::consts::OS,
            "sandbox": match runner::confinement() {
                Confinement::Whole => "whole",
                Confinement::Partial => "partial",
                Confinement::Absent => "absent",
            },
            "languages": Value::from_iter(checkups.iter().map(checkup_json)),
        }))?;
        return Ok(Status::Done);
    }
    for checkup in &checkups {
        console::print(text(checkup))?;
    }
    console::print(match runner::confinement() {
        Confinement::Whole => say!("doctor-sandbox"),
        Confinement::Partial => say!(
            "about",
            subject = "--class",
            message = say!("sandbox-partial")
        ),
        Confinement::Absent => say!(
            "about",
            subject = "--class",
            message = say!("sandbox-absent")
        ),
    })?;
    Ok(Status::Done)
}

/// Each that the language can have at all, and whether it works here.
fn abilities(checkup: &Checkup) -> Vec<(Ability, bool)> {
    use Ability::*;

    let works = checkup.error.is_none();
    let extra = |has: fn(Extras) -> bool| checkup.extras.is_some_and(has);
    match checkup.family {
        Family::C => vec![
            (Verdicts, works),
            (OwnSearch, extra(|it| it.builds_copies)),
            (Edits, extra(|it| it.builds_copies)),
            (
                FuzzFeedback,
                extra(|it| it.has_fuzzing_hooks || it.builds_copies),
            ),
            (
                UndefinedBehaviour,
                extra(|it| it.checks_undefined_behaviour),
            ),
            (Addresses, extra(|it| it.checks_addresses)),
            (UnreachedLines, extra(|it| it.lists_unreached_lines)),
        ],
        Family::Python => [Verdicts, OwnSearch, Edits, FuzzFeedback]
            .map(|ability| (ability, works))
            .into(),
        Family::Java | Family::Pascal => vec![(Verdicts, works), (OwnSearch, works)],
        Family::Rust => vec![(Verdicts, works)],
    }
}

impl Ability {
    fn key(self) -> &'static str {
        match self {
            Self::Verdicts => "verdicts",
            Self::OwnSearch => "search",
            Self::Edits => "edits",
            Self::FuzzFeedback => "fuzz_feedback",
            Self::UndefinedBehaviour => "undefined_behaviour",
            Self::Addresses => "addresses",
            Self::UnreachedLines => "unreached_lines",
        }
    }

    fn words(self) -> String {
        match self {
            Self::Verdicts => say!("ability-verdicts"),
            Self::OwnSearch => say!("ability-search"),
            Self::Edits => say!("ability-edits"),
            Self::FuzzFeedback => say!("ability-feedback"),
            Self::UndefinedBehaviour => say!("ability-undefined"),
            Self::Addresses => say!("ability-addresses"),
            Self::UnreachedLines => say!("ability-unreached"),
        }
    }
}

fn language_name(checkup: &Checkup) -> &'static str {
    match checkup.family {
        Family::C if checkup.ending == "c" => "C",
        Family::C => "C++",
        Family::Python => "Python",
        Family::Java => "Java",
        Family::Pascal => "Pascal",
        Family::Rust => "Rust",
    }
}

/// `None` if all works, or if installing something would not help.
fn advice(checkup: &Checkup) -> Option<String> {
    if let Some(StartError::Machine(MachineFault::NoRoom { .. } | MachineFault::Refused(_))) =
        checkup.error
    {
        return None;
    }
    if checkup.error.is_none() {
        let lacks_some = abilities(checkup).iter().any(|(_, works)| !works);
        return lacks_some.then(|| {
            if cfg!(windows) {
                say!("install-newer-windows")
            } else {
                say!("install-newer")
            }
        });
    }
    Some(match checkup.family {
        Family::C if cfg!(windows) => say!("install-c-windows"),
        Family::C if cfg!(target_os = "macos") => say!("install-c-macos"),
        Family::C => say!("install-c"),
        Family::Python => say!("install-python"),
        Family::Java => say!("install-java"),
        Family::Pascal => say!("install-pascal"),
        Family::Rust => say!("install-rust"),
    })
}

fn text(checkup: &Checkup) -> String {
    let found = match &checkup.error {
        None => listed(
            checkup
                .tool
                .iter()
                .map(|tool| printable_path(tool))
                .chain(checkup.version.as_deref().map(printable)),
        ),
        Some(StartError::CannotStart { cause, .. }) if cause.kind() == ErrorKind::NotFound => {
            styled(BAD, say!("doctor-not-found"))
        }
        Some(error) => styled(BAD, error),
    };
    let mut lines = vec![say!(
        "about",
        subject = styled(BOLD, language_name(checkup)),
        message = found
    )];
    if checkup.error.is_none() {
        for (label, wanted) in [
            (styled(GOOD, say!("doctor-works")), true),
            (styled(BAD, say!("doctor-lacks")), false),
        ] {
            let some = abilities(checkup)
                .into_iter()
                .filter(|&(_, works)| works == wanted);
            let names = listed(some.map(|(ability, _)| ability.words()));
            if !names.is_empty() {
                lines.push(say!("about", subject = label, message = names));
            }
        }
    }
    lines.extend(advice(checkup));
    lines.join("\n  ")
}

fn checkup_json(checkup: &Checkup) -> Value {
    let works: serde_json::Map<String, Value> = abilities(checkup)
        .into_iter()
        .map(|(ability, works)| (ability.key().into(), works.into()))
        .collect();
    json!({
        "language": language_name(checkup),
        "path": checkup.tool.as_ref().map(|tool| tool.display().to_string()),
        "version": checkup.version,
        "works": works,
        "error": checkup.error.as_ref().map(ToString::to_string),
        "advice": advice(checkup),
    })
}
