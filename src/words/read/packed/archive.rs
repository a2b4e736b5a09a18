//! Zip and gzip, with a limit on what comes out of them.

use std::fmt::Display;
use std::io::{self, Cursor, Read, Write};

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::words::problem::{MAX_UNPACKED_BYTES, Problem};

pub fn gunzip(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut unpacked = Vec::new();
    copy(MultiGzDecoder::new(bytes), &mut unpacked, &mut { MAX_UNPACKED_BYTES }, "gzip")?;
    Ok(unpacked)
}

pub struct Zip<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    pub names: Vec<String>,
    /// How many more bytes may be unpacked.
    allowance: usize,
}

impl<'a> Zip<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Zip<'a>, Problem> {
        let archive =
            ZipArchive::new(Cursor::new(bytes)).map_err(|error| malformed("zip", error))?;
        let names =
            archive.file_names().map(|name| name.map(String::from).unwrap_or_default()).collect();
        Ok(Zip { archive, names, allowance: MAX_UNPACKED_BYTES })
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|known| known == name)
    }

    pub fn read(&mut self, name: &str) -> Result<Vec<u8>, Problem> {
        let mut bytes = Vec::new();
        let index = self.names.iter().position(|known| known == name).unwrap_or(usize::MAX);
        self.unpack(index, &mut bytes).map(|()| bytes)
    }

    /// For a reader that has no limit of its own. The sizes that a zip states need not be true.
    pub fn ensure_small(&mut self) -> Result<(), Problem> {
        let is_picture = |name: &str| name.starts_with("xl/media/");
        (0..self.names.len()).try_for_each(|index| {
            if is_picture(&self.names[index]) {
                Ok(())
            } else {
                self.unpack(index, &mut io::sink())
            }
        })
    }

    fn unpack(&mut self, index: usize, to: &mut impl Write) -> Result<(), Problem> {
        let file = self.archive.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Problem::Locked,
            other => malformed("zip", other),
        })?;
        copy(file, to, &mut self.allowance, "zip")
    }
}

fn copy(
    from: impl Read,
    to: &mut impl Write,
    allowance: &mut usize,
    format: &'static str,
) -> Result<(), Problem> {
    let copied = io::copy(&mut from.take(*allowance as u64 + 1), to)
        .map_err(|error| malformed(format, error))?;
    *allowance = allowance.checked_sub(copied as usize).ok_or(Problem::TooSwollen)?;
    Ok(())
}

fn malformed(format: &'static str, error: impl Display) -> Problem {
    Problem::Malformed { format, detail: error.to_string() }
}
