//! Text as editors and shells save it, and text that is safe to show.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, or else GBK.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = encoding_of(bytes);
    encoding.decode_without_bom_handling(&bytes[mark..]).0
}

/// With the length of its byte-order mark.
pub(crate) fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| {
        let guess = match bytes {
            [1..=127, 0, 1..=127, 0, ..] | [1..=127, 0] => UTF_16LE,
            [0, 1..=127, 0, 1..=127, ..] | [0, 1..=127] => UTF_16BE,
            _ if str::from_utf8(bytes).is_ok() => UTF_8,
            _ => GB18030,
        };
        (guess, 0)
    })
}

#[cfg(feature = "cli")]
pub(crate) fn printable_path(path: &std::path::Path) -> String {
    printable(&path.display().to_string())
}

/// The end of a program's output, made printable, with an ellipsis for what is left out.
#[cfg(feature = "cli")]
pub(crate) fn last_lines(text: &str, most: usize) -> String {
    const MOST_CHARACTERS: usize = 200;

    let shown = |line: &str| {
        let start: String = line.chars().take(MOST_CHARACTERS).collect();
        let ellipsis = if start.len() < line.len() { "…" } else { "" };
        printable(&start.replace('\t', "    ")) + ellipsis
    };
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let left_out = lines.len().saturating_sub(most);
    let ellipsis = (left_out > 0).then(|| "…".to_owned());
    Vec::from_iter(
        ellipsis
            .into_iter()
            .chain(lines[left_out..].iter().map(|line| shown(line))),
    )
    .join("\n")
}

/// The start of `bytes` in quotes, with escapes for whatever a terminal would act on or hide.
pub(crate) fn quoted(bytes: &[u8]) -> String {
    const SHOWN: usize = 60;
    let mut text = String::from('"');
    for chunk in bytes[..bytes.len().min(SHOWN)].utf8_chunks() {
        text.extend(chunk.valid().escape_debug());
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text + if bytes.len() > SHOWN { "\"…" } else { "\"" }
}

/// `text` with its control characters escaped.
pub(crate) fn printable(text: &str) -> String {
    text.chars()
        .map(|c| {
            if c.is_control() {
                c.escape_debug().to_string()
            } else {
                c.to_string()
            }
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shown_text_is_inert_and_short() {
        assert_eq!(quoted(b"\x1b[2J\xff4\n"), r#""\u{1b}[2J\xff4\n""#);
        assert_eq!(quoted(&[b'a'; 60]), format!("\"{}\"", "a".repeat(60)));
        assert_eq!(quoted(&[b'a'; 61]), format!("\"{}\"…", "a".repeat(60)));
        assert_eq!(printable("选手\x1b's"), "选手\\u{1b}'s");
    }
}
