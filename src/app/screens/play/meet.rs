//! The first page of Learn: the rule and the words, before any is asked for.

use banana_core::i18n::say;

use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::parts::narration::narrate;
use crate::app::parts::word_cards::{Press, WordCards};
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::view::{Colour, Look, Symbol, View};

pub struct Meet(WordCards);

pub enum Action {
    Card(Press),
    /// It leads to the next words, and after the last to the round.
    Onward,
}

impl From<Press> for Action {
    fn from(press: Press) -> Action {
        Action::Card(press)
    }
}

impl Meet {
    pub fn new(Gameplay { session, game, audio }: &mut Gameplay, ui: &mut Ui) -> Meet {
        audio.prepare_dictation(game.deal().list.spoken_language(), ui);
        Meet(WordCards::new(game.deal().list.clone(), session.words_to_meet(), game))
    }

    /// The card, and what the button at its foot does.
    fn lay_out(&self, ui: &Ui) -> (Card<Action>, Option<Press>) {
        let mut card = Card::new(ui);
        let foot = card.body.take_bottom(card.row_height(), card.gap);
        let next = self.0.add_to(&mut card, ui.style.support);
        let (label, colour, symbol) = match next {
            Some(_) => (say!("set-next"), Colour::BLUE, Symbol::Right),
            None => (say!("meet-start"), Colour::GREEN, Symbol::Play),
        };
        card.add(
            foot.at_most(280.0, foot.h),
            label,
            Look::Labelled(colour, symbol),
            Action::Onward,
        );
        (card, next.map(Press::Turn))
    }
}

impl Screen for Meet {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let has_voice = play.audio.can_say(self.0.list.spoken_language()) == Some(true);
        let title = if has_voice { say!("meet-tap") } else { say!("meet-title") };
        let narration =
            narrate([&self.0.list.title_for_child(), &title].into_iter().chain(&self.0.rule));
        View { narration, ..self.lay_out(ui).0.titled(&title) }
    }

    fn back(&mut self, _: &mut Gameplay) -> Go {
        Go::Instead(Page::Menu)
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter).then_some(Action::Onward)
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match (action, self.lay_out(ui).1) {
            (Action::Card(press), _) => self.0.follow(press, &mut play.audio, ui),
            (Action::Onward, Some(turn)) => {
                self.0.follow(turn, &mut play.audio, ui);
                return Go::Within;
            }
            (Action::Onward, None) => {
                let exercise = play.session.take_exercise();
                return exercise
                    .map_or(Go::BackToRound, |own| Go::Instead(Page::Exercise(own.into())));
            }
        }
        Go::Stay
    }
}
