//! Changes several files together.
//!
//! The new files, and links to the old ones, are first put in a folder of their own with a plan.
//! While that plan exists the change is not complete, and the next game to find it undoes it.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use banana_core::store::{Batch, Durability, HISTORY, damaged_name, is_missing};
use serde::{Deserialize, Serialize};

use super::files;

const FOLDER: &str = ".change";
const PLAN: &str = "plan.json";

/// Only the holder of the data folder's lock may use it.
pub struct Journal<'a> {
    root: &'a Path,
    folder: PathBuf,
}

#[derive(Default, Serialize, Deserialize)]
struct Plan {
    files: Vec<Planned>,
    /// What to cut the history back to, if it is added to.
    history_length: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Planned {
    path: String,
    existed: bool,
    is_removed: bool,
}

enum Step {
    Write(PathBuf, Rc<[u8]>),
    Copy { from: PathBuf, to: PathBuf },
    Move { from: PathBuf, to: PathBuf },
    Append(PathBuf, Vec<u8>),
    Remove(PathBuf),
    SyncFolder(PathBuf),
}

impl Journal<'_> {
    pub fn of(root: &Path) -> Journal<'_> {
        Journal { root, folder: root.join(FOLDER) }
    }

    pub fn is_unfinished(&self) -> bool {
        self.folder.exists()
    }

    pub fn commit(&self, batch: &Batch) -> io::Result<()> {
        let done = self.steps(batch).iter().try_for_each(Step::take);
        // If this fails too, the next lock tries again.
        let _ = self.recover();
        done
    }

    /// Undoes any change that is not complete. It can be interrupted and begun again.
    pub fn recover(&self) -> io::Result<()> {
        if !self.is_unfinished() {
            return Ok(());
        }
        let plan: Plan = match fs::read(self.folder.join(PLAN)) {
            Ok(bytes) => serde_json::from_slice(&bytes).or_else(|_| self.give_up())?,
            Err(error) if is_missing(&error) => Plan::default(),
            Err(error) => return Err(error),
        };
        for (number, Planned { path, existed, is_removed }) in plan.files.iter().enumerate() {
            let target = self.root.join(path);
            let [old, new] = self.places(number);
            let is_done = !if *is_removed { target.exists() } else { new.exists() };
            match existed {
                _ if !is_done => {}
                true => unless_missing(fs::rename(old, target))?,
                false => unless_missing(fs::remove_file(target))?,
            }
        }
        if let Some(length) = plan.history_length.filter(|&length| length < self.history_length()) {
            OpenOptions::new().write(true).open(self.root.join(HISTORY))?.set_len(length)?;
        }
        unless_missing(fs::remove_file(self.folder.join(PLAN)))?;
        fs::remove_dir_all(&self.folder)
    }

    /// Without its plan a change cannot be undone. Each file is whole, so all stay as they are, and
    /// the old ones that the change had already replaced are kept beside them.
    fn give_up(&self) -> io::Result<Plan> {
        for file in fs::read_dir(&self.folder)? {
            let old = file?.path();
            if old.extension().is_some_and(|end| end == "old")
                && !old.with_extension("new").exists()
            {
                let mut names = (1..).map(|number| self.root.join(damaged_name("change", number)));
                fs::rename(old, names.find(|name| !name.exists()).expect("numbers never end"))?;
            }
        }
        Ok(Plan::default())
    }

    fn steps(&self, batch: &Batch) -> Vec<Step> {
        let mut files = Vec::from_iter(
            batch.files.iter().map(|(path, file)| (path.as_str(), file.after.clone())),
        );
        let mut plan = Plan::default();
        let mut preparing = Vec::new();
        let mut changing = Vec::new();
        match &batch.history {
            Some(new) if batch.lines.is_empty() => files.push((HISTORY, Some(new.bytes.clone()))),
            Some(new) => {
                files.push((HISTORY, Some([&new.bytes[..], &batch.lines].concat().into())))
            }
            None if batch.lines.is_empty() => {}
            None => {
                plan.history_length = Some(self.history_length());
                changing.push(Step::Append(self.root.join(HISTORY), batch.lines.clone()));
            }
        }
        let mut folders = vec![self.root.to_owned()];
        for (number, (path, content)) in files.into_iter().enumerate() {
            let target = self.root.join(path);
            let [old, new] = self.places(number);
            let existed = target.exists();
            let is_removed = content.is_none();
            plan.files.push(Planned { path: path.to_owned(), existed, is_removed });
            folders.extend(
                target.parent().map(Path::to_owned).filter(|parent| !folders.contains(parent)),
            );
            preparing.extend(existed.then(|| Step::Copy { from: target.clone(), to: old }));
            preparing.extend(content.map(|bytes| Step::Write(new.clone(), bytes)));
            changing.push(if is_removed {
                Step::Remove(target)
            } else {
                Step::Move { from: new, to: target }
            });
        }
        let [draft, place] = ["plan.part", PLAN].map(|name| self.folder.join(name));
        let plan = serde_json::to_vec(&plan).expect("a plan is plain data");
        let mut steps = vec![Step::Write(draft.clone(), plan.into())];
        steps.extend(preparing);
        steps.extend([
            Step::Move { from: draft, to: place.clone() },
            Step::SyncFolder(self.folder.clone()),
        ]);
        steps.extend(changing);
        steps.extend(folders.into_iter().map(Step::SyncFolder));
        steps.extend([Step::Remove(place), Step::SyncFolder(self.folder.clone())]);
        steps
    }

    fn places(&self, number: usize) -> [PathBuf; 2] {
        ["old", "new"].map(|age| self.folder.join(format!("{number}.{age}")))
    }

    fn history_length(&self) -> u64 {
        fs::metadata(self.root.join(HISTORY)).map_or(0, |file| file.len())
    }
}

impl Step {
    fn take(&self) -> io::Result<()> {
        let make_folder_of = |path: &Path| path.parent().map_or(Ok(()), fs::create_dir_all);
        match self {
            Step::Write(path, bytes) => {
                make_folder_of(path)?;
                let mut file = File::create(path)?;
                file.write_all(bytes).and_then(|()| file.sync_all())
            }
            // A hard link takes no room. A memory stick may not support links, and gets a copy.
            Step::Copy { from, to } => {
                fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop))
            }
            Step::Move { from, to } => make_folder_of(to).and_then(|()| fs::rename(from, to)),
            Step::Append(path, lines) => files::append(path, lines, Durability::Synced),
            Step::Remove(path) => unless_missing(fs::remove_file(path)),
            Step::SyncFolder(path) => {
                // Not every system can open a folder.
                let _ = File::open(path).and_then(|folder| folder.sync_all());
                Ok(())
            }
        }
    }
}

fn unless_missing(done: io::Result<()>) -> io::Result<()> {
    done.or_else(|error| if is_missing(&error) { Ok(()) } else { Err(error) })
}

#[cfg(test)]
mod tests {
    use banana_core::store::{NewHistory, Replacement};

    use super::*;

    const PATHS: [&str; 4] = [HISTORY, "class.json", "lists/new.txt", "players.json"];
    const BEFORE: [Option<&str>; 4] = [Some("old\n"), Some("old"), None, Some("old")];

    #[test]
    fn a_kill_after_any_step_leaves_every_old_file_or_every_new_one() {
        let new_history = NewHistory { old_length: 4, bytes: b"new\n"[..].into() };
        for (history, expected) in [(None, "old\nmore\n"), (Some(new_history), "new\nmore\n")] {
            let after = [Some(expected), Some("new"), Some("new"), None];
            let mut batch = Batch { history, lines: b"more\n".to_vec(), ..Batch::default() };
            for (path, text) in PATHS.into_iter().zip(after).skip(1) {
                let after = text.map(|text| text.as_bytes().into());
                batch.files.insert(path.to_owned(), Replacement { before: None, after });
            }
            for taken in 0.. {
                let root = tempfile::tempdir().unwrap();
                for (path, text) in PATHS.into_iter().zip(BEFORE) {
                    if let Some(text) = text {
                        fs::write(root.path().join(path), text).unwrap();
                    }
                }
                let journal = Journal::of(root.path());
                let steps = journal.steps(&batch);
                for step in steps[..taken].iter() {
                    step.take().unwrap();
                }
                journal.recover().unwrap();

                let found = PATHS.map(|path| fs::read_to_string(root.path().join(path)).ok());
                // The last step only makes the end of the plan durable.
                let expected = if taken + 1 < steps.len() { BEFORE } else { after };
                assert_eq!(found.each_ref().map(Option::as_deref), expected, "after {taken}");
                assert!(!journal.is_unfinished());
                if taken == steps.len() {
                    break;
                }
            }
        }
    }
}
