//! Asks for the whole word, with all that the round has shown of it.

use banana_core::i18n::say;
use banana_core::rules::{Key, Move, Outcome, Refusal};
use banana_core::text;

use crate::app::gameplay::Gameplay;
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::parts::letter_keys::LetterKeys;
use crate::app::parts::narration::{narrate, word_so_far};
use crate::app::parts::question::Question;
use crate::app::parts::text_entry::{TextEntry, Typing};
use crate::app::ui::Ui;
use crate::game::Game;
use crate::view::{Colour, Content, Prose, View};

/// In a lower body, the word takes the title's place.
const ROOM_FOR_THE_WORD: f32 = 400.0;
const LONGEST_QUOTE: usize = 24;

pub struct Solve(TextEntry);

impl Solve {
    pub fn new(game: &Game) -> Solve {
        let round = game.round();
        let label = |key: Key| game.key_label(key);
        let mut keys =
            LetterKeys::new(&[&String::from_iter(round.keyboard().iter().copied().map(label))]);
        keys.language = game.deal().language();
        keys.missed = round.keys_tried().filter(|&key| !round.is_in_word(key)).map(label).collect();
        Solve(TextEntry::with_keys(Content::Answer, keys))
    }
}

impl Question for Solve {
    type Model = Gameplay;

    fn ask(&self, Gameplay { game, .. }: &Gameplay, ui: &Ui) -> View<Typing> {
        let round = game.round();
        let (blanks, question, cost) =
            (game.in_chosen_case(&round.blanks()), say!("solve-title"), say!("solve-cost"));
        let hint = round.shown_hint().map(str::to_owned);
        let narration =
            narrate([&question, &word_so_far(round)].into_iter().chain(&hint).chain([&cost]));
        let picture = game.deal().picture().filter(|_| hint.is_some());
        let mut card = Card::new(ui);
        let Card { scene, body, gap, .. } = &mut card;
        let title = if body.h < ROOM_FOR_THE_WORD {
            let line = body.take_top((body.h * 0.16).floor(), 2.0);
            Prose::new(hint.unwrap_or(cost), 22.0, Colour::BLUE)
                .pictured(picture)
                .draw(scene, line);
            blanks
        } else {
            Prose::new(blanks, 44.0, Colour::INK).draw(scene, body.take_top(52.0, 0.0));
            let room = body.take_top(body.h * if hint.is_some() { 0.2 } else { 0.08 }, *gap);
            let prose =
                Prose::default().then(hint, 22.0, Colour::BLUE).then(cost, 17.0, Colour::WOOD);
            prose.pictured(picture).draw(scene, room);
            question
        };
        let field = self.0.add_to(&mut card, say!("solve-prompt"), say!("done"), ui);
        View { narration, field: Some(field), ..card.titled(&title) }
    }

    fn entry(&mut self) -> &mut TextEntry {
        &mut self.0
    }

    fn submit(&self, play: &mut Gameplay, ui: &mut Ui) -> Result<Go, String> {
        let word =
            text::excerpt(&play.game.in_chosen_case(&text::clean(self.0.text())), LONGEST_QUOTE);
        match play.make(Move::Solve(self.0.text().to_owned()), ui) {
            Outcome::Refused(Refusal::NoWord) => return Err(say!("solve-empty")),
            Outcome::RepeatedWord => return Err(say!("solve-repeated", word = word)),
            Outcome::WrongWord => ui.notice = Some(say!("solve-wrong", word = word)),
            _ => {}
        }
        Ok(Go::Back)
    }
}
