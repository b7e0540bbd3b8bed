//! Choosing the language, and putting clap's own texts into Chinese. The English help is the arguments' comments.

use std::borrow::Cow;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use super::console::{BOLD, styled};
use crate::messages::{chinese_help, say};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Language {
    En,
    Zh,
}

const COMMANDS: &str = "命令";
const RUNNING: &str = "运行程序";
const POSITIONALS: &str = "参数";
const OPTIONS: &str = "选项";
const HEADINGS: [&str; 4] = [COMMANDS, RUNNING, POSITIONALS, OPTIONS];

/// Errors in the arguments must be in the language too, so this looks at them before they are parsed.
pub(super) fn is_chinese(words: &[OsString]) -> bool {
    let own: Vec<_> = words
        .iter()
        .map(|word| word.to_string_lossy())
        .take_while(|word| word != "--")
        .collect();
    // What a script reads must not depend on where it runs.
    if own.iter().any(|word| word == "--json") {
        return false;
    }
    let name = given_language(&own).or_else(locale);
    name.is_some_and(|name| name.starts_with("zh"))
}

/// The value of the last `--lang`.
fn given_language(words: &[Cow<'_, str>]) -> Option<String> {
    let mut language = None;
    for (place, word) in words.iter().enumerate() {
        if let Some(value) = word.strip_prefix("--lang=") {
            language = Some(value.to_lowercase());
        } else if word == "--lang"
            && let Some(value) = words.get(place + 1)
        {
            language = Some(value.to_lowercase());
        }
    }
    language
}

fn locale() -> Option<String> {
    for variable in ["LC_ALL", "LC_MESSAGES", "LANGUAGE", "LANG"] {
        if let Ok(locale) = std::env::var(variable)
            && !locale.is_empty()
        {
            return Some(locale);
        }
    }
    sys_locale::get_locale()
}

/// An argument's own Chinese help, or else that of all arguments of its name.
fn argument_help(command: &str, argument: &Arg) -> Option<String> {
    let name = argument.get_id().as_str().replace('_', "-");
    chinese_help(&format!("{command}--{name}")).or_else(|| chinese_help(&format!("any--{name}")))
}

fn help_text(id: &str) -> String {
    chinese_help(id).unwrap_or_default()
}

pub(super) fn with_chinese_help(mut command: Command) -> Command {
    let name = command.get_name().to_owned();
    let after_help = chinese_after_help(&command);
    // Clap's own two flags cannot be reworded, only replaced.
    if command.has_subcommands() {
        let version = Arg::new("version")
            .short('V')
            .long("version")
            .action(ArgAction::Version);
        command = command.disable_version_flag(true).arg(version);
    }
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help);
    let usage = styled(BOLD, help_text("usage"));
    let mut positionals = 0;
    command
        .disable_help_flag(true)
        .arg(help)
        .about(help_text(&format!("{name}-about")))
        .after_help(after_help)
        .help_template(format!(
            "{{about}}\n\n{usage}{{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(COMMANDS)
        .mut_args(|mut argument| {
            // Under a heading of our own, clap would sort these by name.
            if argument.is_positional() {
                positionals += 1;
                argument = argument.display_order(positionals);
            }
            in_chinese(&name, argument)
        })
        .mut_subcommands(with_chinese_help)
}

/// The examples are commands, which are the same in any language.
fn chinese_after_help(command: &Command) -> String {
    let mut text = String::new();
    if let Some(notes) = chinese_help(&format!("{}-notes", command.get_name())) {
        text = notes + "\n\n";
    }
    text += &help_text("examples");
    let english = command
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    for example in english
        .lines()
        .filter(|line| line.starts_with("  devilcity"))
    {
        text = format!("{text}\n{example}");
    }
    text
}

fn in_chinese(command: &str, argument: Arg) -> Arg {
    let heading = match argument.get_help_heading() {
        Some(_) => RUNNING,
        None if argument.is_positional() => POSITIONALS,
        None => OPTIONS,
    };
    let help = argument_help(command, &argument).unwrap_or_default();
    // Clap would add these in English, and the Chinese help holds them.
    let takes_value = argument.get_action().takes_values();
    argument
        .help(help)
        .help_heading(heading)
        .hide_default_value(takes_value)
        .hide_possible_values(takes_value)
}

/// Clap puts an ASCII colon after each heading.
pub(super) fn with_chinese_colons(help: &str) -> String {
    HEADINGS.iter().fold(help.into(), |help, heading| {
        help.replace(&format!("{heading}:"), &format!("{heading}："))
    })
}

/// One of clap's errors, from its parts.
pub(super) fn argument_error(error: &clap::Error, tip: Option<String>) -> String {
    let part = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let argument = part(ContextKind::InvalidArg).unwrap_or_default();
    let value = part(ContextKind::InvalidValue).unwrap_or_default();
    let first = match error.kind() {
        ErrorKind::UnknownArgument => say!("clap-unknown", argument),
        ErrorKind::InvalidSubcommand => {
            say!(
                "clap-no-command",
                command = part(ContextKind::InvalidSubcommand).unwrap_or_default()
            )
        }
        ErrorKind::MissingSubcommand => say!("clap-required", argument = "<COMMAND>"),
        ErrorKind::MissingRequiredArgument => say!("clap-required", argument),
        ErrorKind::InvalidValue if value.is_empty() => say!("clap-no-value", argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!("clap-bad-value", argument, value)
        }
        ErrorKind::ArgumentConflict => {
            say!(
                "clap-conflict",
                argument,
                other = part(ContextKind::PriorArg).unwrap_or_default()
            )
        }
        _ => say!("clap-other"),
    };
    let similar = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ]
    .into_iter()
    .find_map(part);
    let mut lines = vec![first];
    lines.extend(std::error::Error::source(error).map(ToString::to_string));
    if let Some(similar) = similar {
        lines.push(say!("clap-similar", similar));
    } else if let Some(values) = part(ContextKind::ValidValue) {
        lines.push(say!("clap-values", values));
    }
    lines.push(say!("clap-see-help"));
    lines.extend(tip);
    lines.join("\n  ")
}

#[cfg(test)]
pub(super) fn untranslated(command: &Command) -> Vec<String> {
    let name = command.get_name();
    let arguments = command
        .get_arguments()
        .filter(|argument| argument_help(name, argument).is_none())
        .map(|argument| format!("{name} {}", argument.get_id()));
    let about = chinese_help(&format!("{name}-about"))
        .is_none()
        .then(|| name.to_owned());
    about
        .into_iter()
        .chain(arguments)
        .chain(command.get_subcommands().flat_map(untranslated))
        .collect()
}
