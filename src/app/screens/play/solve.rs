//! Asks for the whole word.

use crate::app::gameplay::Gameplay;
use crate::app::navigation::Go;
use crate::app::parts::narration::{narrate, word_so_far};
use crate::app::parts::question::Question;
use crate::app::parts::text_entry::{TextEntry, Typing, Wording};
use crate::app::ui::Ui;
use crate::game::Game;
use crate::i18n::say;
use crate::rules::{Move, Outcome, Refusal};
use crate::view::View;

pub struct Solve(TextEntry);

impl Solve {
    pub fn new(game: &Game) -> Solve {
        let keys: String = game.round().keyboard().iter().map(|&key| game.key_label(key)).collect();
        Solve(TextEntry::for_answer(&keys))
    }
}

impl Question for Solve {
    type Model = Gameplay;

    fn ask(&self, play: &Gameplay, ui: &Ui) -> View<Typing> {
        let request = play.game.in_chosen_case(&play.game.round().blanks());
        let title = say!("solve-title");
        let submit = say!("done");
        let narration = narrate([&title, &word_so_far(play.game.round()), &say!("solve-cost")]);
        View { narration, ..self.0.view(Wording { title, request, submit }, ui) }
    }

    fn entry(&mut self) -> &mut TextEntry {
        &mut self.0
    }

    fn submit(&self, play: &mut Gameplay, ui: &mut Ui) -> Result<Go, String> {
        match play.make(Move::Solve(self.0.text().to_owned()), ui) {
            Outcome::Refused(Refusal::NoWord) => Err(say!("solve-empty")),
            _ => Ok(Go::Back),
        }
    }
}
