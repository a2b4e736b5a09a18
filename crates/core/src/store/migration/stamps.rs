//! Stamps the books of the releases that had no stamps.
//!
//! Nothing says when their changes were made, but a name or a list shows how often it has changed.

use crate::store::books::all::Books;
use crate::store::books::stamped::{STAMPED, Stamped, Thing};
use crate::store::books::tasks::{TaskFile, TaskOrigin};

/// What the books were found in. An export is often an old backup, so a folder outweighs it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Found {
    InExport = 1,
    InFolder = 2,
}

impl Books {
    pub fn is_unstamped(&self) -> bool {
        let versions =
            [self.class.version, self.library.version, self.tasks.version, self.marks.version];
        versions.iter().any(|&version| version < STAMPED)
    }

    /// A book that has its stamps is left alone.
    pub fn stamp(&mut self, found: Found) {
        self.make_groups();
        let after = |changes: usize| (found as u32).saturating_add((2 * changes) as u32);
        let is_due = |version: &mut u32| std::mem::replace(version, STAMPED) < STAMPED;
        if is_due(&mut self.class.version) {
            self.class.members_mut().amend(|member| {
                vouch(member, found);
                member.raise("name", after(member.thing.former_names.len()));
                // That these are absent may be a choice, which a backup is not to undo.
                for part in ["removed", "merged_into", "admission"] {
                    member.raise(part, after(0));
                }
            });
        }
        if is_due(&mut self.library.version) {
            self.library.ledger_mut().amend(|list| {
                vouch(list, found);
                list.raise("title", after(list.thing.former_names.len()));
                list.raise(
                    "words",
                    after(list.thing.revision as usize + usize::from(list.thing.deleted)),
                );
            });
        }
        if is_due(&mut self.tasks.version) {
            self.tasks.tasks.amend(|task| {
                if task.thing.origin == TaskOrigin::Teacher {
                    vouch(task, found);
                    task.raise("words", after(task.thing.revision as usize));
                }
            });
        }
        // Their times decide between them, as they always have.
        if is_due(&mut self.marks.version) {
            self.marks.rulings.amend(|ruling| {
                ruling.thing.unknown.remove("revision");
                ruling.vouch();
            });
        }
    }
}

impl TaskFile {
    pub fn is_unstamped(&self) -> bool {
        self.version < STAMPED
    }
}

/// A part that is absent is left for any other copy to fill in.
fn vouch<T: Thing>(entry: &mut Stamped<T>, found: Found) {
    entry.vouch();
    for part in entry.part_names() {
        entry.raise(&part, found as u32);
    }
}
