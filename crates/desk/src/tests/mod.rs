//! The desk as a teacher meets it. What needs a child at a game is tested with the game.

mod classes;
mod editor;
mod lists;
mod lock;
mod opening;
mod pages;
mod plan;
mod pointing;
mod terms;

use banana_core::library::{self, Library};
use banana_core::store::{Item, Memory};
use banana_core::testing::noon_on;
use jiff::civil::date;

use crate::testing::Browser;

const REGISTER: &str =
    "Name\tGroup\nTilly Finch\tRed\nOmar Moss\tRed\nSam Reed\tBlue\nSam Ross\tBlue";

/// It is Monday 4 January 2027.
fn desk() -> Browser {
    Browser::new(&Memory::with_reader(banana_reader::read), noon_on(date(2027, 1, 4)))
}

/// Red starts at the course's first week, and Blue at the first of stage 3.
fn planned() -> Browser {
    let mut desk = desk();
    desk.enrol(REGISTER).go("/plan/term").fill("Last day", "2027-02-05");
    desk.fill("Holiday 1, from", "2027-01-18").fill("Holiday 1, to", "2027-01-22");
    desk.fill("Red", "Stage 1, week 1:")
        .fill("Blue", "Stage 3, week 1:")
        .press(&["Fill in the term"]);
    desk
}

impl Browser {
    /// It is another window on the same record.
    fn another(&self) -> Browser {
        Browser::new(&self.memory, self.now)
    }

    fn on_day(&mut self, day: i8) -> &mut Browser {
        self.now = noon_on(date(2027, 1, day));
        self.go("/")
    }

    /// Returns the editor's rows, as `word=hint|word`.
    fn rows(&self) -> String {
        let [words, hints] =
            ["word", "hint"].map(|name| self.attributes(&format!("input[name={name}]"), "value"));
        let rows = words.iter().zip(hints).map(|(word, hint)| format!("{word}={hint}"));
        let rows =
            rows.map(|row| row.trim_end_matches('=').to_owned()).filter(|row| !row.is_empty());
        Vec::from_iter(rows).join("|")
    }

    fn titles(&self) -> Vec<String> {
        Library::new(&self.store).titled_lists().into_iter().map(|(title, _)| title).collect()
    }

    fn drafts(&self) -> usize {
        library::drafts(&Library::new(&self.store)).len()
    }

    fn words_of(&mut self, title: &str) -> String {
        self.go("/lists").press(&[title, "Edit"]).rows()
    }
}
