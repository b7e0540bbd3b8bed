//! Loading a folder or a zip into memory, and packing a zip. Nothing from a zip ever touches the disk.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::ReadError;
use crate::puzzle::text;
use crate::{Grid, disk};

/// Contents by their paths, with `/` between the parts.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

const MOST_FILES: usize = 200_000;
const MOST_BYTES: u64 = 512 << 20;

/// Whether a path may be a test or its configuration, and is not litter from a file manager.
fn matters(path: &str) -> bool {
    let litter =
        path.split('/').any(|part| part == "__MACOSX" || part.starts_with("._") || part.starts_with(".devilcity-"));
    let ending = path.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default();
    !litter && ["in", "out", "ans", "json", "yml", "yaml", "conf"].contains(&ending.as_str())
}

/// Counts what is loaded against the limits.
#[derive(Default)]
struct Budget {
    files: usize,
    bytes: u64,
}

impl Budget {
    fn spend(&mut self, name: &str, bytes: u64) -> Result<(), ReadError> {
        (self.files, self.bytes) = (self.files + 1, self.bytes.saturating_add(bytes));
        match () {
            () if bytes > Grid::MAX_TEXT_BYTES as u64 => Err(ReadError::about(name, "it is over the limit of 64 MB")),
            () if self.bytes > MOST_BYTES => Err(ReadError("the tests are over the limit of 512 MB in all".into())),
            () if self.files > MOST_FILES => Err(ReadError("there are more files than the limit of 200,000".into())),
            () => Ok(()),
        }
    }
}

pub(super) fn load(path: &Path) -> Result<Files, ReadError> {
    let unreadable = |error: io::Error| ReadError(error.to_string());
    if !path.is_dir() {
        let file = File::open(path).map_err(unreadable)?;
        return if disk::ends_with(path, "in") { load_one_test(path) } else { unzip(BufReader::new(file)) };
    }
    let (mut found, mut budget) = (Vec::new(), Budget::default());
    let mut folders = vec![(path.to_path_buf(), String::new())];
    while let Some((folder, prefix)) = folders.pop() {
        for entry in fs::read_dir(&folder).map_err(|error| ReadError::about(&prefix, error))? {
            let entry = entry.map_err(unreadable)?;
            let name = format!("{prefix}{}", text::decode(entry.file_name().as_encoded_bytes()));
            // A link to a folder is not followed, since it may lead in a circle.
            if entry.file_type().map_err(unreadable)?.is_dir() {
                folders.push((entry.path(), name + "/"));
            } else if matters(&name) {
                let about = entry.path().metadata().map_err(|error| ReadError::about(&name, error))?;
                budget.spend(&name, about.len())?;
                found.extend(about.is_file().then(|| (name, entry.path())));
            }
        }
    }
    found.into_iter().map(|(name, path)| read(name, &path)).collect()
}

fn load_one_test(input: &Path) -> Result<Files, ReadError> {
    let answers = ["ans", "ANS", "out", "OUT"].map(|ending| input.with_extension(ending));
    let paths = [input].into_iter().chain(answers.iter().map(AsRef::as_ref).find(|path: &&Path| path.is_file()));
    paths.map(|path| read(text::decode(path.file_name().unwrap_or_default().as_encoded_bytes()).into(), path)).collect()
}

fn read(name: String, path: &Path) -> Result<(String, Vec<u8>), ReadError> {
    match File::open(path).and_then(disk::read_limited) {
        Ok(bytes) => Ok((name, bytes)),
        Err(error) => Err(ReadError::about(&name, error)),
    }
}

pub(super) fn unzip(reader: impl Read + Seek) -> Result<Files, ReadError> {
    let broken = |error: zip::result::ZipError| {
        ReadError(format!("it is neither a folder, a .in file nor a sound zip ({error})"))
    };
    let mut archive = ZipArchive::new(reader).map_err(broken)?;
    let (mut wanted, mut budget) = (Vec::new(), Budget::default());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(broken)?;
        // Windows writes names in GBK, and some of its tools with backslashes.
        let name = text::decode(entry.name_raw()).replace('\\', "/");
        if matters(&name) && !entry.is_symlink() {
            budget.spend(&name, entry.size())?;
            wanted.push((index, name, entry.size()));
        }
    }
    let mut files = Files::new();
    for (index, name, size) in wanted {
        let entry = archive.by_index(index).map_err(|error| ReadError::about(&name, error))?;
        let mut bytes = Vec::new();
        entry
            .take(size + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| ReadError::about(&name, format!("it is damaged ({error})")))?;
        if bytes.len() as u64 != size {
            return Err(ReadError::about(&name, "it is damaged (its size is not the one stated)"));
        }
        files.insert(name, bytes);
    }
    Ok(files)
}

/// A zip whose bytes depend on nothing but the files.
pub(crate) fn zip(files: &Files) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, options)?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}
