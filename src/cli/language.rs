//! Choosing the language, and putting clap's own texts into Chinese. The English help is the arguments' comments.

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
    let value = |place: usize| {
        own[place].strip_prefix("--lang=").or_else(|| {
            own.get(place + 1)
                .filter(|_| own[place] == "--lang")
                .map(AsRef::as_ref)
        })
    };
    let from_variable = |name| std::env::var(name).ok().filter(|locale| !locale.is_empty());
    let locale = || {
        ["LC_ALL", "LC_MESSAGES", "LANGUAGE", "LANG"]
            .into_iter()
            .find_map(from_variable)
            .or_else(sys_locale::get_locale)
    };
    (0..own.len())
        .rev()
        .find_map(value)
        .map(str::to_lowercase)
        .or_else(locale)
        .is_some_and(|name| name.starts_with("zh"))
}

/// An argument's own Chinese help, or else that of all arguments of its name.
fn argument_help(command: &str, argument: &Arg) -> Option<String> {
    let name = argument.get_id().as_str().replace('_', "-");
    chinese_help(&format!("{command}--{name}")).or_else(|| chinese_help(&format!("any--{name}")))
}

pub(super) fn with_chinese_help(command: Command) -> Command {
    let (name, text) = (command.get_name().to_owned(), |id: &str| {
        chinese_help(id).unwrap_or_default()
    });
    // The examples are commands, which are the same in any language.
    let after = command
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    let examples = after
        .lines()
        .filter(|line| line.starts_with("  devilcity"))
        .collect::<Vec<_>>()
        .join("\n");
    let parts = [
        chinese_help(&format!("{name}-notes")),
        Some(format!("{}\n{examples}", text("examples"))),
    ];
    let flag =
        |name: &'static str, short, action| Arg::new(name).short(short).long(name).action(action);
    let command = if command.has_subcommands() {
        command
            .disable_version_flag(true)
            .arg(flag("version", 'V', ArgAction::Version))
    } else {
        command
    };
    let mut positionals = 0;
    let translate = |argument: Arg| {
        // Under a heading of our own, clap would sort these by name.
        positionals += usize::from(argument.is_positional());
        let argument = if argument.is_positional() {
            argument.display_order(positionals)
        } else {
            argument
        };
        let heading = match argument.get_help_heading() {
            Some(_) => "运行程序",
            None if argument.is_positional() => "参数",
            None => "选项",
        };
        let (help, takes_value) = (
            argument_help(&name, &argument).unwrap_or_default(),
            argument.get_action().takes_values(),
        );
        argument
            .help(help)
            .help_heading(heading)
            .hide_default_value(takes_value)
            .hide_possible_values(takes_value)
    };
    command
        .about(text(&format!("{name}-about")))
        .after_help(parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n"))
        .help_template(format!(
            "{{about}}\n\n{}{{usage}}\n\n{{all-args}}{{after-help}}",
            styled(BOLD, text("usage"))
        ))
        .subcommand_help_heading("命令")
        .disable_help_flag(true)
        .arg(flag("help", 'h', ArgAction::Help))
        .mut_args(translate)
        .mut_subcommands(with_chinese_help)
}

/// One of clap's errors, from its parts.
pub(super) fn argument_error(error: &clap::Error) -> String {
    let part = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let [argument, value] = [ContextKind::InvalidArg, ContextKind::InvalidValue]
        .map(|kind| part(kind).unwrap_or_default());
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
    let more = [
        std::error::Error::source(error).map(ToString::to_string),
        similar
            .map(|similar| say!("clap-similar", similar))
            .or_else(|| part(ContextKind::ValidValue).map(|values| say!("clap-values", values))),
        Some(say!("clap-see-help")),
    ];
    more.into_iter()
        .flatten()
        .fold(first, |text, line| format!("{text}\n  {line}"))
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
