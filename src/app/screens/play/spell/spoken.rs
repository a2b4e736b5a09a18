//! A round of spelling in words. It holds the answer only while the paper does.

use super::state::{Phase, SpellScreen};
use crate::app::parts::narration::{letter_by_letter, narrate};
use crate::game::Game;
use crate::i18n::say;

impl SpellScreen {
    pub(super) fn narration(&self, game: &Game) -> String {
        let round = game.round();
        let deal = game.deal();
        let word = say!("spoken-word", letters = letter_by_letter(round.word()));
        let hint = round.shown_hint().map(|hint| say!("spoken-hint", hint = hint));
        let marks = round.words_tried().last().map(|(_, typed)| round.marking(typed).in_words());
        let boxes = deal.rules.gentle.then(|| {
            let first = round.to_be_written().first().copied().unwrap_or_default();
            say!("spoken-boxes", count = deal.entry().letter_count(), first = first)
        });
        let bananas = say!("bananas-left", count = round.left());
        let parts = match self.phase(game) {
            // Each key would otherwise have all the rest read out again.
            Phase::Write | Phase::Copy if !self.typed.is_empty() => {
                let written = say!("spoken-written", letters = letter_by_letter(&self.typed));
                let is_copy = round.verdict().is_some();
                vec![Some(written), self.remark(game).filter(|_| is_copy)]
            }
            Phase::Look => vec![Some(deal.title()), Some(self.instruction(game)), Some(word), hint],
            Phase::Write if round.is_begun() => vec![marks, Some(bananas), hint, boxes],
            Phase::Write if self.is_said_by_teacher() => {
                vec![Some(deal.title()), Some(deal.teacher_will_say()), hint, boxes]
            }
            Phase::Write => vec![Some(deal.title()), Some(self.instruction(game)), hint, boxes],
            Phase::Copy => vec![marks, self.remark(game), Some(word)],
            Phase::Over if game.is_test() => vec![self.remark(game)],
            Phase::Over => vec![self.remark(game), Some(round.disclosure()), deal.meaning()],
        };
        narrate(parts.into_iter().flatten())
    }
}
