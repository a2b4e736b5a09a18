//! lists/: the word lists that were pasted or dropped into the window.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Home;

impl Home {
    pub fn list_path(&self, name: &str) -> PathBuf {
        self.path().join("lists").join(name)
    }

    pub fn list_names(&self) -> Vec<String> {
        let files = fs::read_dir(self.list_path("")).into_iter().flatten().flatten();
        let names = files
            .filter(|file| file.path().is_file())
            .filter_map(|file| file.file_name().into_string().ok());
        let mut names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    /// Keeps a list and returns its name, which gets a number if another list has it already.
    pub fn keep_list(&self, wanted_name: &str, bytes: &[u8]) -> io::Result<String> {
        let wanted = Path::new(wanted_name.trim_start_matches('.'));
        let stem = wanted.file_stem().unwrap_or("list".as_ref()).to_string_lossy();
        let extension = wanted.extension().unwrap_or("txt".as_ref()).to_string_lossy();
        let mut name = format!("{stem}.{extension}");
        for number in 2.. {
            let path = self.list_path(&name);
            if !path.exists() {
                super::write_whole(&path, bytes)?;
                break;
            } else if fs::read(&path).is_ok_and(|kept| kept == bytes) {
                break;
            }
            name = format!("{stem}-{number}.{extension}");
        }
        Ok(name)
    }
}
