//! Expanding a C or C++ source's macros with parameters, such as `FOR(i, n)`, which hide its syntax.

use crate::runner::{Family, Program};
use crate::syntax::{self, Field, Kind, Syntax};

/// The text with each line that uses such a macro expanded. Every line keeps its number.
pub(super) fn expanded(program: &Program, text: &str) -> String {
    if program.family() != Some(Family::C) {
        return text.into();
    }
    let Some(syntax) = Syntax::parse(text, &syntax::C_FAMILY) else {
        return text.into();
    };
    let macros = Vec::from_iter(syntax.nodes_of(Kind::MacroWithParameters));
    let names = Vec::from_iter(
        macros
            .iter()
            .filter_map(|it| Some(it.field(Field::Name)?.text())),
    );
    if names.is_empty() {
        return text.into();
    }
    let defines_one = |line: usize| macros.iter().any(|it| it.line() == line);
    let is_directive = |line: &str| line.trim_start().starts_with('#');
    let mut without_other_directives = String::new();
    for (line, number) in text.lines().zip(1..) {
        if !is_directive(line) || defines_one(number) {
            without_other_directives += line;
        }
        without_other_directives.push('\n');
    }
    let Some(output) = program.preprocessed(&without_other_directives) else {
        return text.into();
    };
    let new_lines = by_source_line(&output);
    let uses_one = |line: &str| !is_directive(line) && names.iter().any(|name| line.contains(name));
    let choose = |(line, number): (&str, usize)| {
        let pieces = new_lines.iter().filter(|(from, _)| *from == number);
        let new = String::from_iter(pieces.map(|&(_, piece)| piece));
        if uses_one(line) && !new.trim().is_empty() {
            new + "\n"
        } else {
            format!("{line}\n")
        }
    };
    text.lines().zip(1..).map(choose).collect()
}

/// Each line of a preprocessor's output, with the number of the line that it comes from.
fn by_source_line(output: &str) -> Vec<(usize, &str)> {
    let mut lines = Vec::new();
    let mut number = 1;
    for line in output.lines() {
        // A marker such as `# 12 "a.cpp"` gives the number of the next line.
        let marked = line
            .strip_prefix("# ")
            .and_then(|marker| marker.split(' ').next()?.parse().ok());
        match marked {
            Some(marked) => number = marked,
            None => {
                lines.push((number, line));
                number += 1;
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markers_set_the_numbers() {
        assert_eq!(
            by_source_line("# 1 \"a\"\nx\n# 12 \"a\"\ny\nz"),
            [(1, "x"), (12, "y"), (13, "z")]
        );
    }
}
