//! What a source file gives away about how it must be run.

/// The files that a program reads and writes instead of the standard streams.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FileIo {
    pub input: String,
    pub output: String,
    /// Guessed from the source, where the code may be switched off, so the streams are served too.
    pub guessed: bool,
}

/// The source without its comments, which start with `#` in Python and as in C elsewhere.
pub(super) fn without_comments(source: &str, python: bool) -> String {
    let mut code = String::new();
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let line_end = rest.find('\n').unwrap_or(rest.len());
        let (length, kept) = match first {
            '#' if python => (line_end, false),
            '/' if !python && rest.starts_with("//") => (line_end, false),
            '/' if !python && rest.starts_with("/*") => (rest[2..].find("*/").map_or(rest.len(), |end| end + 4), false),
            '"' => (rest[1..line_end].find('"').map_or(1, |end| end + 2), true),
            _ => (first.len_utf8(), true),
        };
        code.push_str(if kept { &rest[..length] } else { " " });
        rest = &rest[length..];
    }
    code
}

/// The names in `freopen("jump.in", …)` and its relatives in other languages.
pub(super) fn file_io(code: &str) -> Option<FileIo> {
    let (mut input, mut output) = (None, None);
    let opens = |statement: &&str| {
        ["open", "fstream", "File", "fs::", "Writer", "Stream"].iter().any(|word| statement.contains(word))
    };
    for statement in code.split([';', '\n']).filter(opens) {
        let is_name =
            |text: &&str| text.contains('.') && text.chars().all(|c| c.is_alphanumeric() || "._-".contains(c));
        for name in
            statement.split(['"', '\'']).skip(1).step_by(2).filter(is_name).filter(|name| !name.starts_with('.'))
        {
            let hints = |words: &[&str]| words.iter().any(|word| statement.contains(word));
            if name.ends_with(".out")
                || (!name.ends_with(".in") && hints(&["stdout", "ofstream", "\"w\"", "'w'", "Writer"]))
            {
                output.get_or_insert(name);
            } else if name.ends_with(".in") || hints(&["stdin", "ifstream", "\"r\"", "'r'", "Reader"]) {
                input.get_or_insert(name);
            }
        }
    }
    (input.is_some() || output.is_some()).then(|| FileIo {
        input: input.unwrap_or("unread.in").into(),
        output: output.unwrap_or("unwritten.out").into(),
        guessed: true,
    })
}

/// Notes on habits of C and C++ programs that a judge may punish.
pub(super) fn notes(code: &str, is_c: bool) -> Vec<String> {
    let dense: String = code.split_whitespace().collect();
    let mut notes = Vec::new();
    if dense.to_lowercase().contains("system(\"pause\")") {
        notes.push(
            "it calls system(\"pause\"), which a judge may count as extra output or a forbidden call; remove it".into(),
        );
    }
    let main = dense.rsplit_once("main(").map(|(before, after)| (before.ends_with("void"), block(after)));
    if is_c && main.is_some_and(|(is_void, body)| is_void || body.contains("return;")) {
        notes.push("main returns without a value, so the exit code is arbitrary and a judge may say RE; use `int main` and `return 0;`".into());
    }
    notes
}

/// `code` up to the end of its first block in braces.
fn block(code: &str) -> &str {
    let mut depth = 0;
    let closes = |c: char| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == '}' && depth <= 0
    };
    &code[..code.find(closes).unwrap_or(code.len())]
}

/// The name that a Java file must have, and the class to run, with its package.
pub(super) fn java_classes(code: &str) -> (String, String) {
    let spaced = code.replace('{', " { ").replace('}', " } ").replace(['(', ';', '<'], " ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let (mut depth, mut current, mut package) = (0, "Main", String::new());
    let (mut is_public, mut public, mut main) = (false, None, None);
    for pair in words.windows(2) {
        match *pair {
            ["{", _] => depth += 1,
            ["}", _] => depth -= 1,
            ["package", name] if depth == 0 => package = format!("{name}."),
            ["public", _] if depth == 0 => is_public = true,
            ["class", name] if depth == 0 && name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c)) => {
                current = name;
                public = public.or(is_public.then_some(name));
            }
            ["void", "main"] => main = main.or(Some(current)),
            _ => {}
        }
    }
    let main = main.unwrap_or(current);
    (format!("{}.java", public.unwrap_or(main)), package + main)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(source: &str, python: bool) -> Option<(String, String)> {
        file_io(&without_comments(source, python)).map(|io| (io.input, io.output))
    }

    #[test]
    fn file_names_are_found_in_live_code_only() {
        let jump = Some(("jump.in".into(), "jump.out".into()));
        assert_eq!(names(r#"freopen("jump.in","r",stdin);freopen("jump.out","w",stdout);"#, false), jump);
        assert_eq!(names("a = open('jump.in')\nb = open('jump.out', 'w')", true), jump);
        assert_eq!(names("// freopen(\"jump.in\",\"r\",stdin);\n/* fopen(\"a.out\") */", false), None);
        assert_eq!(names(r#"freopen("../jump.out","w",stdout);"#, false), None);
    }

    #[test]
    fn only_main_must_return_a_value() {
        assert!(notes("void f(){return;} int main(){ {} return 0;} void g(){return;}", true).is_empty());
        assert_eq!(notes("int main(){ if(1){} return ; }", true).len(), 1);
        assert_eq!(notes("void main(){ system ( \"PAUSE\" ); }", true).len(), 2);
    }

    #[test]
    fn the_java_class_with_main_is_run() {
        let code =
            "package a.b; class P{} public final class Sol{ static class Q{} public static void main(String[] a){} }";
        assert_eq!(java_classes(code), ("Sol.java".into(), "a.b.Sol".into()));
    }
}
