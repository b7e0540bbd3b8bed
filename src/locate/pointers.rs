//! Asking the sanitizers, the traceback and the compiler for a fault's line.

use std::io;

use super::pointer::{Meaning, Pointer, Witness};
use crate::generate::Case;
use crate::runner::{Program, Sanitized};
use crate::stress::{Ending, Fault, Outcome};
use crate::{Grid, parallel};

/// The warnings that mean undefined behaviour, the most telling first.
const WARNINGS: [&str; 5] = [
    "return-type",
    "uninitialized",
    "aggressive-loop-optimizations",
    "array-bounds",
    "div-by-zero",
];

/// For each fault, the best line that any of the three names.
pub(crate) fn pointers(program: &Program, faults: &[Fault]) -> io::Result<Vec<Option<Pointer>>> {
    if program.source.is_none() {
        return Ok(vec![None; faults.len()]);
    }
    if let Some(checked) = program.with_pascals_checks() {
        if program.crashes_only_when_confined()? {
            // The checked copy would stop at a line that is right.
            return Ok(vec![None; faults.len()]);
        }
        return faults
            .iter()
            .map(|fault| from_pascals_checks(&checked, fault))
            .collect();
    }
    let (sanitized, warning) =
        parallel::join(|| Sanitized::build(program), || grave_warning(program));
    let pointer = |fault| match &sanitized {
        Some(sanitized) => from_sanitized_build(program, sanitized, warning.as_ref(), fault),
        None => from_traceback(program, fault),
    };
    faults.iter().map(pointer).collect()
}

/// A warning that means undefined behaviour. With another compiler, a program that has passed here may fail.
pub(crate) fn grave_warning(program: &Program) -> Option<Pointer> {
    first_warning(&program.warnings()?, &program.source_name())
}

fn from_sanitized_build(
    program: &Program,
    sanitized: &Sanitized,
    warning: Option<&Pointer>,
    fault: &Fault,
) -> io::Result<Option<Pointer>> {
    let report = sanitized.report(&fault.grid)?;
    let Some(mut pointer) = report.as_ref().and_then(Pointer::from_sanitizer) else {
        // Many programs have a harmless warning. It bears on this failure only if that depends on how it is built.
        let bears_on_it = warning.is_some()
            && (report.is_some()
                || !fault.outcome.is_exhausted()
                    && sanitized.outcome(&fault.grid)? != fault.outcome);
        return Ok(if bears_on_it { warning.cloned() } else { None });
    };
    // The sanitizer names a function's first line for its missing `return`, and the warning its last.
    if pointer.meaning == Some(Meaning::NoReturn)
        && let Some(warning) = warning.filter(|warning| warning.meaning == pointer.meaning)
    {
        return Ok(Some(warning.clone()));
    }
    let sample = Case::solved(Grid::sample());
    if program.passes(&sample)? {
        pointer.may_be_harmless = sanitized
            .report(&sample.grid)?
            .is_some_and(|report| report.line == Some(pointer.line));
    }
    Ok(Some(pointer))
}

fn from_traceback(program: &Program, fault: &Fault) -> io::Result<Option<Pointer>> {
    if !matches!(fault.outcome, Outcome::Crash(_)) {
        return Ok(None);
    }
    let Some((Ending::Crash { telling_lines, .. }, errors)) = program.crash_on(&fault.grid)? else {
        return Ok(None);
    };
    // Rust's message follows the line that gives its place.
    let panic_message = errors
        .split_once("panicked at")
        .and_then(|(_, rest)| rest.lines().nth(1));
    let words = panic_message.or(telling_lines.first().map(String::as_str));
    let line = crashed_line(&errors, &program.source_name());
    Ok(line
        .zip(words)
        .map(|(line, words)| Pointer::new(Witness::Traceback, line, None, words)))
}

fn from_pascals_checks(checked: &Program, fault: &Fault) -> io::Result<Option<Pointer>> {
    let error_on = |grid| {
        Ok::<_, io::Error>(
            checked
                .crash_on(grid)?
                .and_then(|(_, errors)| pascals_error(&errors)),
        )
    };
    let sample = Grid::sample();
    let on_the_sample = error_on(&sample)?;
    let is_wrong_already = matches!(fault.outcome, Outcome::Crash(_));
    let pointer = error_on(&fault.grid)?.map(|pointer| Pointer {
        may_be_harmless: !is_wrong_already
            && on_the_sample.is_some_and(|other| other.line == pointer.line),
        ..pointer
    });
    Ok(pointer)
}

/// From `Runtime error 200 at $4011F2` and the frames below it, such as `$4011F2  main,  line 9 of a.pas`.
fn pascals_error(errors: &str) -> Option<Pointer> {
    let mut lines = errors
        .lines()
        .skip_while(|line| !line.contains("Runtime error") && !line.starts_with('E'));
    let words = lines.next()?.split(" at $").next()?;
    let is_the_users = |frame: &&str| !frame.contains(".inc");
    let line = lines
        .filter(is_the_users)
        .find_map(|frame| numbers_after(frame, " line ").pop())?;
    Some(Pointer::new(Witness::Traceback, line, None, words))
}

/// The innermost line of the user's own file. Python lists that last, and Java and Rust first.
fn crashed_line(errors: &str, file_name: &str) -> Option<usize> {
    let in_python = numbers_after(errors, &format!("{file_name}\", line "));
    if errors.contains("RecursionError") {
        // Where the stack runs out is chance. The call that recurs is the one that is listed most often.
        let count = |line: &usize| in_python.iter().filter(|&other| other == line).count();
        return in_python.iter().copied().max_by_key(count);
    }
    let in_rust = numbers_after(errors, &format!("{file_name}:"));
    // Java's source is compiled under its class's name, and its library's frames start with `java.base/`.
    let mut in_java = errors
        .lines()
        .filter(|frame| !frame.contains('/'))
        .flat_map(|frame| numbers_after(frame, ".java:"));
    in_python
        .last()
        .or(in_rust.first())
        .copied()
        .or_else(|| in_java.next())
}

fn numbers_after(text: &str, mark: &str) -> Vec<usize> {
    let leading_number = |rest: &str| {
        rest.split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    text.split(mark)
        .skip(1)
        .filter_map(leading_number)
        .collect()
}

fn first_warning(printed: &str, file_name: &str) -> Option<Pointer> {
    let is_c = file_name.to_lowercase().ends_with(".c");
    // C lets a function end without a value that nobody uses, and `main` may in C++ too.
    let mut flags = WARNINGS
        .into_iter()
        .filter(|&flag| !(is_c && flag == "return-type"));
    let is_about_main = |message: &str| message.contains("main'") || message.contains("main’");
    flags.find_map(|flag| {
        let message = printed
            .lines()
            .find(|message| message.contains(&format!("[-W{flag}")) && !is_about_main(message))?;
        let (_, rest) = message.split_once(&format!("{file_name}:"))?;
        // A compiler that speaks Chinese has a wide colon after the level.
        let [line, column, _level, words] = rest.splitn(4, [':', '：']).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Pointer::new(
            Witness::Warning,
            line.parse().ok()?,
            column.parse().ok(),
            words,
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_warning_in_chinese_is_read() {
        let printed = "a.cpp: 在函数‘int go(int)’中:\na.cpp:12:1: 警告：在有返回值的函数中未发现 return 语句 [-Wreturn-type]\n";
        let warning = first_warning(printed, "a.cpp").unwrap();
        assert_eq!(
            (warning.line, warning.meaning),
            (12, Some(Meaning::NoReturn))
        );
    }

    #[test]
    fn tracebacks_give_the_innermost_line_of_the_users_own_file() {
        let python = "File \"/a/s.py\", line 9, in <module>\nFile \"/a/s.py\", line 4, in f\nFile \"/lib/x.py\", line 70\nIndexError";
        assert_eq!(crashed_line(python, "s.py"), Some(4));
        assert_eq!(
            crashed_line("thread 'main' panicked at /a/s.rs:7:2:\noverflow\n", "s.rs"),
            Some(7)
        );
        assert_eq!(
            crashed_line(
                "at java.base/java.util.Scanner.next(Scanner.java:9)\nat Main.main(Main.java:5)",
                "s.java"
            ),
            Some(5)
        );
        assert_eq!(crashed_line("Segmentation fault", "s.py"), None);
    }

    #[test]
    fn only_a_warning_of_undefined_behaviour_is_read() {
        let style = "/t/a.cpp:3:9: warning: suggest braces around empty body [-Wempty-body]\n";
        let no_return = "/t/a.cpp:12:1: warning: no return statement [-Wreturn-type]\n";
        let pointer = first_warning(&format!("{style}{no_return}"), "a.cpp").unwrap();
        assert_eq!(
            (pointer.line, pointer.meaning),
            (12, Some(Meaning::NoReturn))
        );
        assert!(first_warning(style, "a.cpp").is_none());
    }
}
