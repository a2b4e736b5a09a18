//! Lays what the teacher has marked herself over what was played.

use super::report::{Report, Row};
use crate::store::{Catalogue, Home, Player, Roster, Ruling, Rulings};

pub struct TeacherMarks {
    rulings: Vec<Ruling>,
    catalogue: Catalogue,
}

impl TeacherMarks {
    /// A file that cannot be read was told of at the start.
    pub fn read(home: &Home) -> TeacherMarks {
        let roster: Roster = home.document().unwrap_or_default();
        let mut rulings = home.document::<Rulings>().unwrap_or_default().rulings;
        for ruling in &mut rulings {
            ruling.pupil = roster.owner(ruling.pupil);
        }
        TeacherMarks { rulings, catalogue: home.document().unwrap_or_default() }
    }

    /// A blank one, for a pupil who has neither sat the test nor been marked.
    pub fn row_of(&self, pupil: &Player, test: &Report) -> Row {
        let blank = || Row::blank(pupil.clone(), test.words.len());
        let mut row = test.row_of(pupil).cloned().unwrap_or_else(blank);
        // Two pupils who were merged may each have one.
        let own = self.rulings.iter().filter(|own| own.test == test.id && own.pupil == pupil.id);
        let ruling = own.max_by_key(|ruling| ruling.time);
        let list = test.list_id.and_then(|id| self.catalogue.list(id));
        for (answer, (word, _)) in row.answers.iter_mut().zip(&test.words) {
            answer.ruling = ruling.and_then(|Ruling { words, revision, .. }| {
                let is_it =
                    |old: &str| list.map_or(old, |list| list.corrected(old, *revision)) == word;
                words.iter().find(|(old, _)| is_it(old)).map(|(_, &is_right)| is_right)
            });
        }
        row
    }
}
