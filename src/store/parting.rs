//! What a closing tab leaves for the next one: the changes that storage had yet to answer for.

use serde::{Deserialize, Serialize};

use super::export::Bytes;
use super::failure::Purpose;
use super::home::Home;
use super::storage::{Batch, Content, Replacement};

/// Rounds are left out, because they are committed at once and need no note.
#[derive(Serialize, Deserialize)]
struct Unanswered {
    purpose: Purpose,
    /// Each path, with what the file held before and after.
    files: Vec<(String, [Option<Bytes>; 2])>,
}

impl Home {
    /// `None` if there is nothing to leave.
    pub fn parting_note(&self) -> Option<String> {
        let bytes = |content: &Content| content.as_deref().map(|bytes| Bytes(bytes.to_vec()));
        let mut changes = Vec::new();
        for (purpose, batch) in self.unanswered() {
            // An upgrade is simply made again, and what may be undone has not been shown as made.
            if purpose.is_held() && purpose != Purpose::Upgrade && !batch.files.is_empty() {
                let files = batch
                    .files
                    .into_iter()
                    .map(|(path, file)| (path, [&file.before, &file.after].map(bytes)));
                changes.push(Unanswered { purpose, files: files.collect() });
            }
        }
        serde_json::to_string(&changes).ok().filter(|_| !changes.is_empty())
    }

    /// A change that did reach storage is found there, and changes nothing.
    pub fn take_over(&self, parting_note: &str) {
        let changes: Vec<Unanswered> =
            serde_json::from_slice(parting_note.as_bytes()).unwrap_or_default();
        for Unanswered { purpose, files } in changes {
            let mut batch = Batch::default();
            for (path, contents) in files {
                let [before, after] = contents.map(|bytes| bytes.map(|Bytes(bytes)| bytes.into()));
                batch.files.insert(path, Replacement { before, after });
            }
            self.submit(purpose, batch);
        }
    }
}
