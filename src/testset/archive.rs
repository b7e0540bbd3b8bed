//! Zips, read and written in memory. Nothing from a zip ever touches the disk.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::files::{Contents, Files, join, split};
use super::problems::ReadError;
use crate::puzzle::text;

/// Links may lead to links, this many deep.
const LINK_DEPTH: usize = 4;

/// No system allows a longer path.
const LONGEST_LINK: u64 = 4096;

#[derive(Clone, Copy)]
struct Member {
    index: usize,
    size: u64,
}

pub fn unzip(reader: impl Read + Seek + 'static) -> Result<Files, ReadError> {
    let broken = |error: zip::result::ZipError| ReadError::NotAZip(error.to_string());
    let mut archive = ZipArchive::new(reader).map_err(broken)?;
    if archive.len() > Files::MOST {
        return Err(ReadError::TooManyFiles);
    }
    let (mut members, mut links) = (BTreeMap::new(), Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(broken)?;
        // Windows writes names in GBK, and some of its tools with backslashes.
        let path = text::decode(entry.name_raw()).replace('\\', "/");
        let (member, is_link) = (
            Member {
                index,
                size: entry.size(),
            },
            entry.is_symlink(),
        );
        drop(entry);
        if is_link && member.size <= LONGEST_LINK {
            let target = join(
                split(&path).0,
                &text::decode(&extract(&mut archive, &path, member)?),
            );
            links.push((path, target));
        } else if !is_link && !path.ends_with('/') {
            members.insert(path, member);
        }
    }
    for (link, target) in links.iter().cycle().take(LINK_DEPTH * links.len()) {
        add_link(&mut members, link, target)?;
    }
    let sizes = members
        .iter()
        .map(|(path, member)| (path.clone(), member.size))
        .collect();
    Ok(Files::new(sizes, move |path| match members.get(path) {
        Some(&member) => extract(&mut archive, path, member),
        None => Err(ReadError::Damaged(path.into())),
    }))
}

/// Lists a file, or all that is in a folder, under a link's name too. A link to a folder above it is a circle.
fn add_link(
    members: &mut BTreeMap<String, Member>,
    link: &str,
    target: &str,
) -> Result<(), ReadError> {
    let folder = format!("{target}/");
    let inside = members
        .range(folder.clone()..)
        .take_while(|(path, _)| path.starts_with(&folder) && !link.starts_with(&folder));
    let aliases = members.get_key_value(target).into_iter().chain(inside);
    let aliases: Vec<_> = aliases
        .map(|(path, &member)| (format!("{link}{}", &path[target.len()..]), member))
        .collect();
    members.extend(aliases);
    if members.len() > Files::MOST {
        Err(ReadError::TooManyFiles)
    } else {
        Ok(())
    }
}

fn extract(
    archive: &mut ZipArchive<impl Read + Seek>,
    path: &str,
    member: Member,
) -> Result<Vec<u8>, ReadError> {
    let unreadable = |error: zip::result::ZipError| ReadError::Unreadable {
        file: path.into(),
        cause: error.to_string(),
    };
    let mut bytes = Vec::new();
    let read = archive
        .by_index(member.index)
        .map_err(unreadable)?
        .take(member.size + 1)
        .read_to_end(&mut bytes);
    // Reading leaves kilobytes of room, which many tiny tests would multiply.
    if read.is_ok_and(|size| size as u64 == member.size) {
        Ok(bytes.as_slice().into())
    } else {
        Err(ReadError::Damaged(path.into()))
    }
}

/// A zip whose bytes depend on nothing but the files.
pub fn zip(files: &Contents) -> io::Result<Vec<u8>> {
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
