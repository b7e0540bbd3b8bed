//! Commands that can be pasted into a shell.

use std::ffi::OsStr;

use crate::suite::quote_posix;

/// For this system's usual shell, which on Windows is PowerShell.
pub(super) fn native<T: AsRef<OsStr>>(words: impl IntoIterator<Item = T>) -> String {
    let quote = if cfg!(windows) {
        quote_for_powershell
    } else {
        quote_visibly
    };
    let quoted: Vec<String> = words
        .into_iter()
        .map(|word| quote(word.as_ref().as_encoded_bytes()))
        .collect();
    quoted.join(" ")
}

fn quote_for_powershell(word: &[u8]) -> String {
    let text = String::from_utf8_lossy(word);
    if is_bare_in_powershell(&text) {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', "''"))
    }
}

fn is_bare_in_powershell(word: &str) -> bool {
    !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || "_-./=:+\\".contains(c))
}

/// What a terminal would act on is escaped, in a form that bash and zsh read and a plain `sh` may not.
fn quote_visibly(word: &[u8]) -> String {
    match str::from_utf8(word) {
        Ok(text) if !text.contains(char::is_control) => quote_posix(text),
        _ => format!("$'{}'", word.escape_ascii()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        assert_eq!(quote_visibly(b"a\n\xff"), r"$'a\n\xff'");
        assert_eq!(quote_for_powershell(b"it's $x"), "'it''s $x'");
    }
}
