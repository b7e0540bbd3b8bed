//! Saving a mended source as its author saves it, and so that it builds where it lies.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use encoding_rs::{GB18030, UTF_8, UTF_16BE, UTF_16LE};

use super::folder::{FailureFolder, NewFile, file_name};
use crate::disk::{self, DiskError};
use crate::explain::Mended;
use crate::puzzle::text;
use crate::runner::{self, Family, SourceFile};

impl FailureFolder {
    pub fn save_mended_copy(
        &self,
        source: &SourceFile,
        mended: &Mended,
    ) -> Result<PathBuf, DiskError> {
        let state = if mended.is_whole {
            "fixed"
        } else {
            "partly-fixed"
        };
        let base = format!(
            "{}-{state}",
            source
                .path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
        );
        let bytes = saved_like(&source.bytes, &mended.text);

        let neighbours = source.neighbours();
        // A public class must lie in a file of its own name.
        let keeps_its_name = runner::family_of(&source.path) == Some(Family::Java);
        if neighbours.is_empty() && !keeps_its_name {
            let ending = source
                .path
                .extension()
                .unwrap_or_default()
                .to_string_lossy();
            return self.save_files(&base, |name| {
                vec![(format!("{name}.{ending}"), bytes.clone())]
            });
        }

        let (root, own_path) = source.place_among(&neighbours);
        let within = |path: &Path| {
            path.strip_prefix(&root)
                .map_or_else(|_| file_name(path).into(), PathBuf::from)
        };
        let mut files = vec![(own_path, bytes)];
        for path in &neighbours {
            files.push((within(path), disk::read_file(path)?));
        }
        let in_folder = |folder: &str| -> Vec<NewFile> {
            let moved = |(path, bytes): &(PathBuf, Vec<u8>)| {
                (
                    Path::new(folder).join(path).to_string_lossy().into(),
                    bytes.clone(),
                )
            };
            files.iter().map(moved).collect()
        };
        self.save_files(&base, in_folder)
    }
}

/// `text` with the encoding, the byte-order mark and the line ends of the `original`.
fn saved_like(original: &[u8], text: &str) -> Vec<u8> {
    let old_text = text::decode(original);
    let has_only_crlf = old_text.contains('\n')
        && old_text.matches('\n').count() == old_text.matches("\r\n").count();
    let text = if has_only_crlf {
        text.replace("\r\n", "\n").replace('\n', "\r\n")
    } else {
        text.into()
    };

    let (encoding, mark) = text::encoding_of(original);
    let mut bytes = original[..mark].to_vec();
    match encoding {
        _ if encoding == UTF_8 => bytes.extend(text.bytes()),
        _ if encoding == UTF_16LE => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
        _ if encoding == UTF_16BE => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        _ => bytes.extend(in_code_page(original, &text)),
    }
    bytes
}

/// Any code page is read as GBK, which loses some bytes of the others. Edits change only code, which is ASCII, so each
/// line gets its own bytes back from its first other character on.
fn in_code_page(original: &[u8], text: &str) -> Vec<u8> {
    let ascii_length = |line: &[u8]| line.iter().take_while(|byte| byte.is_ascii()).count();
    let tails = original
        .split(|&byte| byte == b'\n')
        .map(|line| &line[ascii_length(line)..]);
    let saved_tails: HashMap<_, _> = tails
        .map(|tail| (GB18030.decode_without_bom_handling(tail).0, tail))
        .collect();

    let encode = |line: &str| {
        let (code, tail) = line.split_at(ascii_length(line.as_bytes()));
        match saved_tails.get(tail) {
            Some(saved) => [code.as_bytes(), saved].concat(),
            None => GB18030.encode(line).0.into(),
        }
    };
    Vec::from_iter(text.split('\n').map(encode)).join(&b'\n')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mended(original: &[u8]) -> Vec<u8> {
        saved_like(
            original,
            &text::decode(original).replace("x<n;", "x<=n;\nnew;"),
        )
    }

    #[test]
    fn only_the_edit_changes_in_any_encoding() {
        assert_eq!(
            mended(b"x<n; // \xc4\xa7\xb9\xed\r\n"),
            b"x<=n;\r\nnew; // \xc4\xa7\xb9\xed\r\n"
        );
        assert_eq!(
            mended(b"// \xe9t\xe9\nx<n; // d\xe9j\xe0 vu\n"),
            b"// \xe9t\xe9\nx<=n;\nnew; // d\xe9j\xe0 vu\n"
        );
        assert_eq!(
            mended("\u{feff}x<n; // 魔".as_bytes()),
            "\u{feff}x<=n;\nnew; // 魔".as_bytes()
        );
        let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        assert_eq!(
            mended(&utf16("\u{feff}x<n;魔\r\n")),
            utf16("\u{feff}x<=n;\r\nnew;魔\r\n")
        );
    }
}
