//! Lays what the teacher has marked herself over what was played.

use std::collections::HashMap;

use super::report::{Report, Row};
use crate::id::{PlayerId, TaskId};
use crate::store::{Books, Respelling, Ruling};

/// The rulings are found by their test, and by the pupil whose mark each now is.
pub struct TeacherMarks<'a>(HashMap<(TaskId, PlayerId), &'a Ruling>);

impl TeacherMarks<'_> {
    pub fn new(books: &Books) -> TeacherMarks<'_> {
        let mut latest = HashMap::new();
        for ruling in books.marks.rulings.iter().filter(|ruling| !ruling.words.is_empty()) {
            // Two pupils who were merged may each have one.
            let own =
                latest.entry((ruling.test, books.class.owner(ruling.pupil))).or_insert(ruling);
            if (ruling.time, ruling.pupil) > (own.time, own.pupil) {
                *own = ruling;
            }
        }
        TeacherMarks(latest)
    }

    pub(super) fn lay_over(&self, row: &mut Row, test: &Report) {
        let verdicts =
            self.0.get(&(test.id, row.pupil.id)).into_iter().flat_map(|ruling| &ruling.words);
        let verdicts = verdicts
            .map(|(word, &is_right)| (Respelling::apply(&test.respellings, word), is_right));
        let verdicts = HashMap::<&str, bool>::from_iter(verdicts);
        for (answer, (word, _)) in row.answers.iter_mut().zip(&test.words) {
            answer.ruling = verdicts.get(word.as_str()).copied();
        }
    }
}
