//! A class's results as a CSV file that Excel opens as it is.

use super::class;
use crate::judge::{Contestant, PreparedTests};
use crate::messages::say;
use crate::puzzle::text::printable;

/// Without this mark, Excel reads UTF-8 in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Excel shows a longer run of digits as a rounded number.
const EXCELS_DIGITS: usize = 11;

const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(super) fn of(all: &[Contestant], tests: &PreparedTests) -> csv::Result<Vec<u8>> {
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    let mut heads = class::standing_heads(tests);
    heads.extend(tests.tests.iter().map(|test| as_text(&test.name)));
    heads.push(say!("head-cause"));
    writer.write_record(heads)?;
    for contestant in all {
        let mut row = class::standing(contestant, as_text(&contestant.name), all, tests);
        row.extend(
            (0..tests.tests.len()).map(|test| class::verdict(contestant, test).unwrap_or_default()),
        );
        row.push(as_text(&class::explanation(contestant).unwrap_or_default()));
        writer.write_record(row)?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

/// Such as `1E5`, `3-1`, `1.10`, `5%`, `3月1日` or `Mar-1`, which become numbers or dates.
fn may_be_converted(text: &str) -> bool {
    const SIGNS: &str = "-/:.,%() $¥￥年月日时分秒";
    const WORDS: [&str; 15] = [
        "e", "am", "pm", "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct",
        "nov", "dec",
    ];
    const MONTH_LETTERS: usize = 3;

    let text = text.to_lowercase();
    let is_digit = |c: char| c.is_ascii_digit();
    let is_known = |word: &str| {
        word.is_empty()
            || WORDS.contains(&word.get(..MONTH_LETTERS).unwrap_or(word)) && word.is_ascii()
    };
    let mut words = text.split(|c: char| is_digit(c) || SIGNS.contains(c) || c == '+');
    let is_truth = text == "true" || text == "false";
    is_truth || text.len() > 1 && text.contains(is_digit) && words.all(is_known)
}

/// A cell that a spreadsheet takes neither for a formula nor for a number to be tidied.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(FORMULA_STARTS);
    let is_number = text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit());
    let would_be_tidied = if is_number {
        text.starts_with('0') || text.len() > EXCELS_DIGITS
    } else {
        may_be_converted(text)
    };
    if is_formula || would_be_tidied {
        format!("'{}", printable(text))
    } else {
        printable(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_and_pupils_numbers_stay_text() {
        assert_eq!(
            ["=1+1", "007", "202612290001", "42", "李"].map(as_text),
            ["'=1+1", "'007", "'202612290001", "42", "李"]
        );
    }

    #[test]
    fn what_would_become_a_number_or_a_date_stays_text() {
        for name in ["1E5", "3-1", "1.10", "3/1", "5%", "3月1日", "Mar-1", "TRUE"] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in ["1.in", "GD-001", "3班李", "May", "7"] {
            assert_eq!(as_text(name), name);
        }
    }
}
