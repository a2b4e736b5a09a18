//! A released task followed its list. It is fixed as that release last showed it.

use std::rc::Rc;

use crate::store::{Catalogue, KeptList, Provenance, Respelling, Task, TaskFile, TaskOrigin};
use crate::words::{WordList, word_in};

pub fn fix(
    file: &mut TaskFile,
    catalogue: &Catalogue,
    words_of: impl Fn(&KeptList) -> Option<Rc<WordList>>,
) {
    if !file.is_unstamped() {
        return;
    }
    file.tasks.amend(|entry| {
        let task = &mut entry.thing;
        let kept = task.list_id.and_then(|id| catalogue.list(id));
        // What a child had made of a copy of the list changed no task.
        let kept = kept
            .filter(|kept| task.origin != TaskOrigin::Link || kept.provenance == Provenance::Made);
        if let Some(kept) = kept.filter(|kept| kept.revision > task.revision) {
            follow(task, kept, words_of(kept).as_deref());
        }
    });
}

fn follow(task: &mut Task, kept: &KeptList, list: Option<&WordList>) {
    for (cell, hint) in &mut task.entries {
        let word = kept.corrected(word_in(cell), task.revision).to_owned();
        match list.iter().flat_map(|list| list.entries()).find(|own| own.word() == word) {
            Some(entry) => [*cell, *hint] = entry.cells().map(str::to_owned),
            None => *cell = cell.replacen(word_in(cell), &word, 1),
        }
    }
    for correction in kept.corrections.iter().filter(|each| each.revision > task.revision) {
        let now = kept.corrected(&correction.to, correction.revision).to_owned();
        if task.asked_words().any(|word| word == now) {
            task.respellings.push(Respelling {
                was: correction.from.clone(),
                now,
                keeps_marks: true,
            });
        }
    }
    task.revision = kept.revision;
}
