//! Commands that can be pasted into a shell.

use std::ffi::OsStr;

/// For a POSIX shell. Manifests use this everywhere, so that they are the same on every system.
pub(super) fn posix(words: &[String]) -> String {
    let mut quoted: Vec<String> = Vec::new();
    for word in words {
        match quoted.last_mut() {
            // A seed that starts with a dash must not look like a flag.
            Some(flag) if flag == "--seed" && word.starts_with('-') => *flag = format!("--seed={}", quote_posix(word)),
            _ => quoted.push(quote_posix(word)),
        }
    }
    quoted.join(" ")
}

/// For this system's usual shell, which on Windows is PowerShell.
pub(super) fn native<T: AsRef<OsStr>>(words: impl IntoIterator<Item = T>) -> String {
    let quote = |word: T| match word.as_ref().to_string_lossy() {
        _ if !cfg!(windows) => quote_visibly(word.as_ref().as_encoded_bytes()),
        text if is_bare(&text, "_-./=:+\\") => text.into(),
        text => format!("'{}'", text.replace('\'', "''")),
    };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}

fn is_bare(word: &str, punctuation: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || punctuation.contains(c))
}

fn quote_posix(word: &str) -> String {
    if is_bare(word, "_-./=:+,") { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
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
        let words = ["gen", "--seed", "-a b", "it's $(x)", "", "选手", "a\nb", "!x~"].map(String::from);
        assert_eq!(posix(&words), "gen --seed='-a b' 'it'\\''s $(x)' '' 选手 'a\nb' '!x~'");
        assert_eq!(quote_visibly(b"a\n\xff"), r"$'a\n\xff'");
    }
}
