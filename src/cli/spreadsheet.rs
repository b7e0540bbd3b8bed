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

/// A cell that a spreadsheet takes neither for a formula nor for a number to be tidied.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(FORMULA_STARTS);
    let is_number = text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit());
    let would_be_tidied = is_number && (text.starts_with('0') || text.len() > EXCELS_DIGITS);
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
}
