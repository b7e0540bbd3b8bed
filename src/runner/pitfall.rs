//! The errors that beginners meet before their program runs, known by what the compilers say of them.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pitfall {
    /// Such as `；`, which a Chinese input method gives for `;`.
    FullWidth,
    /// A global has a name that the standard library uses too.
    TakenName(String),
    WindowsHeader(String),
    HugeArray,
}

/// GCC before and from version 10, which takes some for part of a name, clang, Python, javac and Free Pascal.
const FULL_WIDTH_SIGNS: [&str; 13] = [
    "\\U0000ff",
    "\\U0000300",
    "stray '\\3",
    "stray ‘\\3",
    "extended character",
    "游离的",
    "treating Unicode character",
    "character <U+FF",
    "character <U+300",
    "invalid character",
    "illegal character",
    "非法字符",
    "Illegal char",
];

const TAKEN_NAME_SIGNS: [&str; 5] = [
    "redeclared as different kind",
    "is ambiguous",
    "as different kind of symbol",
    "被重新声明为",
    "有歧义",
];

const WINDOWS_HEADERS: [&str; 3] = ["windows.h", "conio.h", "stdafx.h"];

const HUGE_ARRAY_SIGNS: [&str; 6] = [
    "relocation truncated",
    "is too large",
    "exceeds maximum object size",
    "Data element too large",
    "重定位截断",
    "out of range: ",
];

impl Pitfall {
    pub fn in_messages(messages: &str) -> Option<Self> {
        messages.lines().find_map(Self::in_line)
    }

    fn in_line(line: &str) -> Option<Self> {
        let has_any = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
        let is_missing = |header: &&&str| {
            let line = line.to_lowercase();
            line.contains(&format!("{header}: "))
                || line.contains(&format!("{header}' file not found"))
        };
        if has_any(&FULL_WIDTH_SIGNS) {
            Some(Self::FullWidth)
        } else if has_any(&TAKEN_NAME_SIGNS) && !line.contains("overload") {
            quoted_name(line).map(Self::TakenName)
        } else if let Some(header) = WINDOWS_HEADERS.iter().find(is_missing) {
            Some(Self::WindowsHeader((*header).into()))
        } else {
            has_any(&HUGE_ARRAY_SIGNS).then_some(Self::HugeArray)
        }
    }
}

/// The `y1` of `'int y1[8]' redeclared`.
fn quoted_name(line: &str) -> Option<String> {
    let quoted = line.rsplit(['\'', '‘', '’']).nth(1)?;
    let declarator = quoted.split('[').next()?;
    Some(declarator.split_whitespace().last()?.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pitfall_is_known_by_its_message() {
        for (message, pitfall) in [
            (
                "a.cpp:3:9: error: stray '\\357' in program",
                Some(Pitfall::FullWidth),
            ),
            (
                "a.cpp:2:20: error: character <U+FF1B> not allowed in an identifier",
                Some(Pitfall::FullWidth),
            ),
            (
                "a.cpp:2:9: error: ‘int y1 [8]’ redeclared as different kind of entity",
                Some(Pitfall::TakenName("y1".into())),
            ),
            (
                "a.cpp:4:5: error: reference to 'next' is ambiguous",
                Some(Pitfall::TakenName("next".into())),
            ),
            (
                "a.cpp:1:9: fatal error: Windows.h: No such file or directory",
                Some(Pitfall::WindowsHeader("windows.h".into())),
            ),
            (
                "a.cpp:(.text+0x9): relocation truncated to fit: R_X86_64_PC32",
                Some(Pitfall::HugeArray),
            ),
            (
                "a.cpp:4:5: error: call of overloaded 'abs(long)' is ambiguous",
                None,
            ),
        ] {
            assert_eq!(Pitfall::in_messages(message), pitfall, "{message}");
        }
    }
}
