//! The way out of a task: a sum that no stray tap can answer.

use banana_core::i18n::say;

use crate::app::navigation::Go;
use crate::app::parts::question::Question;
use crate::app::parts::text_entry::{TextEntry, Typing, Wording};
use crate::app::ui::Ui;
use crate::view::{Content, View};

const FACTOR: usize = 7;

pub struct Leave {
    /// The number is past the times tables, and not always the same.
    number: usize,
    entry: TextEntry,
}

impl Leave {
    pub fn new(ui: &Ui) -> Leave {
        Leave {
            number: 13 + (ui.elapsed.as_millis() % 7) as usize,
            entry: TextEntry::new(Content::Number),
        }
    }
}

impl Question for Leave {
    type Model = ();

    fn ask(&self, _: &(), ui: &Ui) -> View<Typing> {
        let request = say!("task-leave-sum", one = self.number, other = FACTOR);
        self.entry.view(Wording { title: say!("task-leave"), request, submit: say!("done") }, ui)
    }

    fn entry(&mut self) -> &mut TextEntry {
        &mut self.entry
    }

    fn submit(&self, _: &mut (), _: &mut Ui) -> Result<Go, String> {
        if self.entry.text().trim().parse() == Ok(self.number * FACTOR) {
            Ok(Go::LeaveTask)
        } else {
            Err(say!("task-leave-wrong"))
        }
    }
}
