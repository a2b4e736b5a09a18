//! The way out of a task: the teacher's PIN, or else a sum that no stray tap can answer.

use banana_core::i18n::say;
use banana_core::store::{Pin, Store};

use crate::app::navigation::Go;
use crate::app::parts::question::Question;
use crate::app::parts::text_entry::{TextEntry, Typing, Wording};
use crate::app::ui::Ui;
use crate::play::sitting;
use crate::view::{Content, View};

const FACTOR: usize = 7;

pub struct Leave {
    gate: Gate,
    entry: TextEntry,
}

enum Gate {
    Pin(Pin),
    /// The number is past the times tables, and not always the same.
    Sum(usize),
}

impl Leave {
    pub fn new(store: &Store, ui: &Ui) -> Leave {
        let (gate, content) = match sitting::pin(store) {
            Some(pin) => (Gate::Pin(pin), Content::Pin),
            None => (Gate::Sum(13 + (ui.elapsed.as_millis() % 7) as usize), Content::Number),
        };
        Leave { gate, entry: TextEntry::new(content) }
    }
}

impl Question for Leave {
    type Model = ();

    fn ask(&self, _: &(), ui: &Ui) -> View<Typing> {
        let request = match self.gate {
            Gate::Pin(_) => say!("task-leave-pin"),
            Gate::Sum(number) => say!("task-leave-sum", one = number, other = FACTOR),
        };
        self.entry.view(Wording { title: say!("task-leave"), request, submit: say!("done") }, ui)
    }

    fn entry(&mut self) -> &mut TextEntry {
        &mut self.entry
    }

    fn submit(&self, _: &mut (), _: &mut Ui) -> Result<Go, String> {
        let typed = self.entry.text().trim();
        match self.gate {
            Gate::Pin(pin) if !pin.is_opened_by(typed) => Err(say!("pin-wrong")),
            Gate::Sum(number) if typed.parse() != Ok(number * FACTOR) => {
                Err(say!("task-leave-wrong"))
            }
            Gate::Pin(_) | Gate::Sum(_) => Ok(Go::LeaveTask),
        }
    }
}
