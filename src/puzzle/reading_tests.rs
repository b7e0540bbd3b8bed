use super::grid::Grid;

const CLEAN: &str = "3 2\n2 1 13\n1 2 2\n";

#[test]
fn files_as_people_save_them_read_like_the_clean_one() {
    let utf16 = |text: &str, to_bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>()
    };
    let texts = [
        "3 2\r\n2 1 13\r\n1 2 2\r\n",
        "3 2\r2 1 13\r1 2 2\r",
        "\u{feff}3 2\n2 1 13\n1 2 2",
        "3\t2\n2\t1\t13\n1\t2\t2\n",
        "3,2,\n2,1,13\n1,2,2\n",
        "\"3\";\"2\"\n\"2\";\"1\";\"13\"\n\"1\";\"2\";\"2\"\n",
        "\n\n3 2  \n\n 2  1 13 \n\n1 2 2\n\n\u{1a}",
        "3 2 2 1 13 1 2 2",
        "3 2\n2 1 13 1 2 2",
        "3 2 2 1\n13 1 2 2",
        "3\n2\n2\n1\n13\n1\n2\n2\n",
        "３\u{3000}２\n２，１，１３\n1\u{a0}2 02\n",
    ];
    let encoded = [
        utf16("\u{feff}3 2\r\n2 1 13\r\n1 2 2\r\n", u16::to_le_bytes),
        utf16("\u{feff}3 2\n2 1 13\n1 2 2\n", u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        utf16(CLEAN, u16::to_be_bytes),
        b"\xa3\xb3\xa1\xa12\n2 1 13\n1 2 2\n".to_vec(),
    ];
    for bytes in texts
        .map(|text| text.as_bytes().to_vec())
        .into_iter()
        .chain(encoded)
    {
        assert_eq!(
            Grid::parse(&bytes).map(|grid| grid.to_string()).as_deref(),
            Ok(CLEAN),
            "{bytes:?}"
        );
        assert!(Grid::validate(&bytes).is_err());
    }
}

#[test]
fn a_complete_grid_may_have_a_row_broken_in_two() {
    assert_eq!(
        "2 3\n1 2\n3 4\n5\n6\n".parse::<Grid>().unwrap().values(),
        [1, 2, 3, 4, 5, 6]
    );
}

#[test]
fn mistakes_are_named_with_their_place() {
    let cases = [
        ("", 1, 1, "empty"),
        ("3", 1, 2, "second number is missing"),
        ("3 2\n2 1\n1 2 2\n", 2, 4, "missing: row 1 has 2"),
        (
            "3 2\r\n2 1 1\r\n1 2 2 7 7\r\n",
            3,
            7,
            "extra number: row 2 has 5",
        ),
        ("3 2\r2 1 1 1\r2 2\r", 2, 7, "extra number: row 1 has 4"),
        ("3 3\n2 1 1\n1 2 2\n", 3, 6, "ends after 6"),
        ("3 3\n2 1 1\n1 2\n", 3, 4, "row 2 has 2"),
        ("3 3\n2 1\n1 2\n", 3, 4, "ends after 4"),
        (
            "3 2\n2 1 1\n1 2 2\n4\n",
            4,
            1,
            "extra number: 3 columns × 2 rows need 6",
        ),
        ("3 2\n2\n1\n1\n1\n2\n", 6, 2, "ends after 5"),
        ("2 1 1 1 1", 1, 9, "extra"),
        ("3 2\n2 0 1\n1 2 2\n", 2, 3, "zero"),
        ("3 2\n2 1 1\n1 2 -2\n", 3, 5, "negative"),
        (
            "3 2\n２ one 1\n1 2 2\n",
            2,
            3,
            "\"one\" is not a whole number",
        ),
        ("1 1\n-", 2, 1, "not a whole number"),
        ("1 1\n256", 2, 1, "too large"),
        ("2001 1\n", 1, 1, "1 to 2000"),
        ("1 99999999999999999999999\n", 1, 3, "too large"),
        (
            "2 3\n2 1 1\n1 2 2\n",
            1,
            1,
            "rows-first: the grid below has 3 columns and 2 rows",
        ),
        ("1 3\n1 1 1\n", 1, 1, "write `3 1`"),
    ];
    for (text, line, column, cause) in cases {
        let error = text.parse::<Grid>().unwrap_err();
        assert!(
            (error.line(), error.column()) == (line, column) && error.to_string().contains(cause),
            "{text:?}: {error}"
        );
    }
}

#[test]
fn the_limits_themselves_are_allowed() {
    assert_eq!(
        format!("2000 1\n{}", "255 ".repeat(2000))
            .parse::<Grid>()
            .unwrap()
            .values(),
        [255; 2000]
    );
    let mut padded = b"\xef\xbb\xbfx ".to_vec();
    padded.append(&mut vec![0; (64 << 20) - padded.len()]);
    assert!(
        Grid::parse(&padded)
            .unwrap_err()
            .to_string()
            .contains("not a whole number")
    );
    padded.push(0);
    assert!(
        Grid::parse(&padded)
            .unwrap_err()
            .to_string()
            .contains("64 MB")
    );
}

#[test]
fn the_validator_takes_only_the_contests_format() {
    assert_eq!(Grid::validate(CLEAN.as_bytes()).unwrap().to_string(), CLEAN);
    let cases: [(&[u8], &str); 16] = [
        (
            b"1 1\n1",
            "line 2, column 2: expected the end of the line, found the end of the file",
        ),
        (
            b"1 1\r\n1\r\n",
            "line 1, column 4: expected the end of the line, found a carriage return",
        ),
        (b"\xef\xbb\xbf1 1\n1\n", "found a byte-order mark"),
        (b"\xff\xfe1\0", "found UTF-16"),
        (
            b"1  1\n1\n",
            "line 1, column 3: expected the number of rows, found a space",
        ),
        (b"1\t1\n1\n", "found a tab"),
        (b"1 1\nx\n", "found `x`"),
        (b"1 1\n\x80\n", "found the byte 0x80"),
        (
            b"1 1\n1\n\n",
            "line 3, column 1: expected the end of the file, found the end of the line",
        ),
        (b"2 1\n13 01\n", "line 2, column 4: 01 has a leading zero"),
        (b"1 1\n14\n", "a value must be 1 to 13"),
        (b"1 1\n0\n", "a value must be 1 to 13"),
        (b"101 1\n", "the number of columns must be 1 to 100"),
        (b"1 101\n", "the number of rows must be 1 to 100"),
        (
            b"2 2\n1\n1 1\n",
            "line 2, column 2: expected a space and another number",
        ),
        (b"2 3\n2 1 1\n1 2 2\n", "rows-first"),
    ];
    for (bytes, cause) in cases {
        let error = Grid::validate(bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
