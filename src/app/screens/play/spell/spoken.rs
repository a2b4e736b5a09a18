//! A round of spelling in words. It holds the answer only while the paper does.

use banana_core::i18n::say;
use banana_core::teaching::tiles;

use super::state::{Phase, SpellScreen, tiles_of};
use crate::app::parts::narration::{letter_by_letter, narrate};
use crate::game::Game;
use crate::play::Wording;

impl SpellScreen {
    pub(super) fn narration(&self, game: &Game) -> String {
        let round = game.round();
        let deal = game.deal();
        let word = say!("spoken-word", letters = letter_by_letter(round.word()));
        let hint = self.hint(game).map(|hint| say!("spoken-hint", hint = hint));
        let marks = round.words_tried().last().map(|(_, typed)| round.marking(typed).in_words());
        let boxes = deal.rules.gentle.then(|| {
            let first = round.to_be_written().first().copied().unwrap_or_default();
            say!("spoken-boxes", count = deal.entry().letter_count(), first = first)
        });
        let bananas = say!("bananas-left", count = round.left());
        let tip = game.attempt.tip().map(|tip| tip.spoken);
        let tiles = Vec::from_iter(
            tiles_of(game)
                .iter()
                .map(|tile| letter_by_letter(&tiles::label(tile)).replace(", ", " ")),
        );
        let tiles = (!tiles.is_empty()).then(|| say!("tiles", tiles = tiles.join(", ")));
        let parts = match self.phase(game) {
            // Each key would otherwise have all the rest read out again.
            Phase::Write | Phase::Copy if !self.draft.text.is_empty() => {
                let written = say!("spoken-written", letters = letter_by_letter(&self.draft.text));
                let is_copy = round.verdict().is_some();
                vec![Some(written), self.remark(game).filter(|_| is_copy)]
            }
            Phase::Look => vec![
                Some(deal.heading(Wording::ForChildren)),
                Some(self.instruction(game)),
                Some(word),
                hint,
            ],
            Phase::Write if round.is_begun() => vec![marks, tip, Some(bananas), hint, boxes, tiles],
            Phase::Write if self.is_said_by_teacher() => {
                vec![
                    Some(deal.heading(Wording::ForChildren)),
                    Some(deal.teacher_will_say()),
                    hint,
                    boxes,
                ]
            }
            Phase::Write => {
                vec![
                    Some(deal.heading(Wording::ForChildren)),
                    Some(self.instruction(game)),
                    hint,
                    boxes,
                    tiles,
                ]
            }
            Phase::Study => vec![marks, tip, self.remark(game), Some(word)],
            Phase::Copy => vec![marks, self.remark(game), Some(word)],
            Phase::Over if game.hides_marks() => vec![self.remark(game)],
            Phase::Over => vec![self.remark(game), Some(round.disclosure()), deal.meaning()],
        };
        narrate(parts.into_iter().flatten())
    }
}
