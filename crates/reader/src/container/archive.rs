//! Zip and gzip, with a limit on what comes out of them.

use std::io::{self, Cursor, Read, Write};

use banana_core::words::Problem;
use flate2::read::MultiGzDecoder;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::budget::{Budget, Metered};

/// What a file costs even if it is empty.
const FILE_COST: usize = 1024;

pub fn gunzip(bytes: &[u8], budget: &Budget) -> Result<Vec<u8>, Problem> {
    let mut unpacked = Vec::new();
    copy(MultiGzDecoder::new(bytes), &mut unpacked, budget)?;
    Ok(unpacked)
}

pub struct Zip<'a> {
    archive: ZipArchive<Metered<'a>>,
    pub names: Vec<String>,
    budget: &'a Budget,
}

impl<'a> Zip<'a> {
    pub fn open(bytes: &'a [u8], budget: &'a Budget) -> Result<Zip<'a>, Problem> {
        let archive = ZipArchive::new(Metered::new(bytes, budget)).map_err(|_| Problem::Damaged)?;
        let names =
            archive.file_names().map(|name| name.map(String::from).unwrap_or_default()).collect();
        Ok(Zip { archive, names, budget })
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|known| known == name)
    }

    pub fn read(&mut self, name: &str) -> Result<Vec<u8>, Problem> {
        let index = self.names.iter().position(|known| known.eq_ignore_ascii_case(name));
        self.unpack(index.ok_or(Problem::Damaged)?)
    }

    pub fn read_text(&mut self, name: &str) -> Result<String, Problem> {
        Ok(String::from_utf8_lossy(&self.read(name)?).into_owned())
    }

    /// The wanted files in an archive that is not compressed, for a reader that has no limit of its own.
    pub fn unpacked(&mut self, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<u8>, Problem> {
        let mut plain = ZipWriter::new(Cursor::new(Vec::new()));
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for index in 0..self.names.len() {
            if is_wanted(&self.names[index]) {
                let bytes = self.unpack(index)?;
                plain.start_file(&self.names[index], stored).map_err(|_| Problem::Damaged)?;
                plain.write_all(&bytes)?;
            }
        }
        plain.finish().map(Cursor::into_inner).map_err(|_| Problem::Damaged)
    }

    fn unpack(&mut self, index: usize) -> Result<Vec<u8>, Problem> {
        self.budget.spend(FILE_COST)?;
        let file = self.archive.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Problem::Locked,
            _ => Problem::Damaged,
        })?;
        let mut bytes = Vec::new();
        copy(file, &mut bytes, self.budget).map(|()| bytes)
    }
}

/// The sizes that an archive states need not be true.
fn copy(from: impl Read, to: &mut Vec<u8>, budget: &Budget) -> Result<(), Problem> {
    let copied = io::copy(&mut from.take(budget.left() as u64 + 1), to);
    budget.spend(copied.map_err(|_| Problem::Damaged)? as usize)
}
