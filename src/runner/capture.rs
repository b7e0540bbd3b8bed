use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use super::platform;

/// A standard stream of a child, kept in a file. Unlike a pipe it never fills up, so nothing can deadlock.
pub(super) struct Capture(File);

impl Capture {
    pub fn new(folder: &Path) -> io::Result<Self> {
        platform::capture_file(folder).map(Self)
    }

    pub fn for_child(&self) -> io::Result<File> {
        self.0.try_clone()
    }

    pub fn size(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    /// Empties a stream that the child writes to. Most are empty already, which one call tells.
    pub fn clear(&self) -> io::Result<()> {
        let mut file = &self.0;
        if self.size()? > 0 {
            file.rewind()?;
            file.set_len(0)?;
        }
        Ok(())
    }

    /// Replaces the content, and leaves the position at its start.
    pub fn reset(&self, bytes: &[u8]) -> io::Result<()> {
        let mut file = &self.0;
        file.rewind()?;
        file.write_all(bytes)?;
        file.rewind()?;
        file.set_len(bytes.len() as u64)
    }

    pub fn head(&self, most: u64) -> io::Result<Vec<u8>> {
        self.read_from(0, most)
    }

    pub fn tail(&self, most: u64) -> io::Result<Vec<u8>> {
        self.read_from(self.size()?.saturating_sub(most), most)
    }

    fn read_from(&self, start: u64, most: u64) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (&self.0, Vec::with_capacity(64));
        file.seek(io::SeekFrom::Start(start))?;
        file.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
