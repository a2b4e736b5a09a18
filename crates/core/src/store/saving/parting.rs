//! What a closing tab leaves for the next one: the changes that storage had refused, or had
//! yet to answer for.

use serde::{Deserialize, Serialize};

use super::failure::Purpose;
use super::storage::{Batch, Content, Replacement};
use super::store::Store;
use crate::store::books::roster::Roster;
use crate::store::export::Bytes;
use crate::store::history::lines::Line;

#[derive(Serialize, Deserialize)]
struct Unsaved {
    purpose: Purpose,
    /// Each path has what the file held before and after.
    files: Vec<(String, [Option<Bytes>; 2])>,
    /// These belong at the end of the history. A browser drops a commit that is still waiting for the disk.
    #[serde(default)]
    lines: String,
}

impl Store {
    /// Returns `None` if there is nothing to leave.
    pub fn parting_note(&self) -> Option<String> {
        let bytes = |content: &Content| content.as_deref().map(|bytes| Bytes(bytes.to_vec()));
        let mut changes = Vec::new();
        for (purpose, batch) in self.unsaved_changes() {
            // An upgrade is simply made again, and what may be undone has not been shown as made.
            if purpose.is_held() && purpose != Purpose::Upgrade {
                let files = batch
                    .files
                    .into_iter()
                    .map(|(path, file)| (path, [&file.before, &file.after].map(bytes)));
                let lines = String::from_utf8_lossy(&batch.lines).into_owned();
                changes.push(Unsaved { purpose, files: files.collect(), lines });
            }
        }
        serde_json::to_string(&changes).ok().filter(|_| !changes.is_empty())
    }

    /// A change that did reach storage is found there, and changes nothing.
    pub fn take_over(&self, parting_note: &str) {
        let changes: Vec<Unsaved> =
            serde_json::from_slice(parting_note.as_bytes()).unwrap_or_default();
        for Unsaved { purpose, files, lines } in changes {
            let mut batch = Batch::default();
            for (path, contents) in files {
                let [before, after] = contents.map(|bytes| bytes.map(|Bytes(bytes)| bytes.into()));
                batch.files.insert(path, Replacement { before, after });
            }
            for line in lines.split_inclusive('\n').map(str::as_bytes) {
                if self.lacks(Line(line)) {
                    batch.lines.extend(line);
                }
            }
            if !batch.is_empty() {
                self.submit(purpose, batch);
            }
        }
    }

    /// The round of a pupil whom another tab has erased since is not lacking.
    fn lacks(&self, round: Line) -> bool {
        let Some(ids @ (_, player)) = round.written_ids() else { return true };
        let mut is_here = false;
        // If the history cannot be read, a round twice is better than none.
        let _ = self.each_line(|line| is_here |= line.written_ids() == Some(ids));
        !is_here && !self.document().is_ok_and(|roster: Roster| roster.erased.contains(&player))
    }
}
