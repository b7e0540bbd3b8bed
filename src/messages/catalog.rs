//! The Fluent files, and the language in use.

use std::cell::Cell;
use std::fmt::Display;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The message with this id, in the language in use: `say!("no-file", path, count = 3)`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::text($id, &[$((stringify!($name), &$crate::messages::say!(@value $name $($value)?))),*])
    };
}

/// Implements `Display` for a cause by an expression that gives its sentence.
macro_rules! sentence {
    ($type:ty, |$cause:pat_param| $text:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let $cause = self;
                f.pad(&$text)
            }
        }
    };
}

pub(crate) use {say, sentence};

static ENGLISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("en", include_str!("en.ftl")));
static CHINESE: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("zh", include_str!("zh.ftl")));

/// The help's Chinese. Its English stands beside the arguments.
#[cfg(feature = "cli")]
pub(crate) fn chinese_help(id: &str) -> Option<String> {
    static HELP: LazyLock<FluentBundle<FluentResource>> =
        LazyLock::new(|| bundle("zh", include_str!("help.zh.ftl")));
    Some(
        HELP.format_pattern(HELP.get_message(id)?.value()?, None, &mut Vec::new())
            .into_owned(),
    )
}

/// Only the command line sets this, so the library always speaks English.
static IS_CHINESE: AtomicBool = AtomicBool::new(false);

thread_local! {
    static IS_HELD_TO_ENGLISH: Cell<bool> = const { Cell::new(false) };
}

fn bundle(language: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
    // Terminals show the marks that isolate right-to-left text as boxes.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(source.into()).unwrap_or_else(|(sound_part, _)| sound_part),
    );
    bundle
}

#[cfg(feature = "cli")]
pub(crate) fn use_chinese(chinese: bool) {
    IS_CHINESE.store(chinese, Ordering::Relaxed);
}

pub(crate) fn is_chinese() -> bool {
    IS_CHINESE.load(Ordering::Relaxed) && !IS_HELD_TO_ENGLISH.get()
}

/// For text that is stored or read by programs, which must not depend on the language.
pub(crate) fn in_english<T>(words: impl FnOnce() -> T) -> T {
    let before = IS_HELD_TO_ENGLISH.replace(true);
    let result = words();
    IS_HELD_TO_ENGLISH.set(before);
    result
}

/// Every argument is text, so that a name like `007` stays as it is. Only `count` is a number, which picks a plural.
pub(crate) fn text(id: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let bundle = if is_chinese() { &CHINESE } else { &ENGLISH };
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return id.into();
    };
    let mut values = FluentArgs::new();
    for &(name, value) in arguments {
        let value = value.to_string();
        match value.parse::<u64>() {
            Ok(count) if name == "count" => values.set(name, count),
            _ => values.set(name, FluentValue::from(value)),
        }
    }
    bundle
        .format_pattern(pattern, Some(&values), &mut Vec::new())
        .into_owned()
}
