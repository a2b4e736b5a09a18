//! The two public methods that open a file: all that touches one below the desktop's folder.

use std::fs::File;
use std::path::Path;
use std::rc::Rc;

use banana_core::words::{ListError, MAX_FILE_BYTES, Problem, ReadOptions, Reading};

use super::state::Game;
use crate::play::Deal;

impl Game {
    /// Starts a round on the first word of a word list.
    pub fn new(file_name: impl AsRef<Path>) -> Result<Game, ListError> {
        let list = Rc::new(read_list(file_name.as_ref(), &ReadOptions::default())?.into_list()?);
        Ok(Game::of(Deal::plain(list, 0).begin()))
    }

    /// Starts a round on the first word of another list. After an error nothing has changed.
    pub fn set_file_name(&mut self, file_name: impl AsRef<Path>) -> Result<(), ListError> {
        *self = Game::new(file_name)?;
        Ok(())
    }
}

pub fn read_list(path: &Path, options: &ReadOptions) -> Result<Reading, ListError> {
    let name = path.to_string_lossy();
    banana_reader::read(&name, &read_bytes(path, &name)?, options)
}

/// `name` is what an error calls the file.
pub fn read_bytes(path: &Path, name: &str) -> Result<Vec<u8>, ListError> {
    Reading::bytes_of(name, open(path).map_err(|problem| ListError::new(name, problem))?)
}

fn open(path: &Path) -> Result<File, Problem> {
    if path.is_dir() {
        return Err(Problem::Folder);
    }
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_FILE_BYTES as u64 {
        return Err(Problem::TooLarge);
    }
    Ok(file)
}
