//! The command that makes a case again, as manifests store it. It is quoted for a POSIX shell on every system.

use crate::generate::{Effort, Goal, Request};
use crate::plan::Recipe;
use crate::puzzle::Dialect;
use crate::puzzle::bounds::range_text;

pub(crate) fn gen_command(
    Recipe {
        request,
        trap,
        load,
    }: &Recipe,
    dialect: &Dialect,
    seed: &str,
    number: u64,
) -> String {
    let Request {
        bounds,
        goal,
        effort,
    } = request;
    let usual = if trap.is_some() {
        Request::contest()
    } else {
        Request::default()
    }
    .bounds;
    let flags = [
        (
            "--cols",
            (bounds.cols != usual.cols).then(|| range_text(&bounds.cols)),
        ),
        (
            "--rows",
            (bounds.rows != usual.rows).then(|| range_text(&bounds.rows)),
        ),
        (
            "--values",
            (bounds.values != usual.values).then(|| range_text(&bounds.values)),
        ),
        ("--answer", (*goal != Goal::Any).then(|| goal.to_string())),
        ("--trap", trap.map(|bug| bug.name().into())),
        ("--load", load.map(|strain| strain.name().into())),
        (
            "--effort",
            (*effort != Effort::DEFAULT).then(|| (f64::from(effort.0) / 1000.0).to_string()),
        ),
        (
            "--header",
            dialect.rows_first.then(|| dialect.header().into()),
        ),
        (
            "--never-word",
            Some(dialect.never_word.clone()).filter(|word| *word != Dialect::default().never_word),
        ),
        ("--seed", Some(seed.into())),
        ("--first", (number != 1).then(|| number.to_string())),
    ];
    let mut command = String::from("devilcity gen");
    for (flag, value) in flags
        .into_iter()
        .filter_map(|(flag, value)| Some((flag, value?)))
    {
        // A value that starts with a dash must not look like a flag.
        let between = if value.starts_with('-') { '=' } else { ' ' };
        command += &format!(" {flag}{between}{}", quote_posix(&value));
    }
    command
}

pub(crate) fn quote_posix(word: &str) -> String {
    let is_bare = !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || "_-./=:+,".contains(c));
    if is_bare {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let words = ["it's $(x)", "", "选手", "a\nb", "!x~"].map(quote_posix);
        assert_eq!(words.join(" "), "'it'\\''s $(x)' '' 选手 'a\nb' '!x~'");
        assert_eq!(
            gen_command(&Request::default().into(), &Dialect::default(), "-a b", 2),
            "devilcity gen --seed='-a b' --first 2"
        );
    }
}
