//! A test's words on the projector, one at a time. They are spoken, and shown only on request.

use std::rc::Rc;

use banana_core::i18n::say;
use banana_core::words::{Tempo, WordList};

use crate::app::event::Volume;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::{Keystroke, Screen};
use crate::app::sound::audio::Audio;
use crate::app::sound::voice::Lack;
use crate::app::ui::Ui;
use crate::view::{Colour, Look, Prose, Symbol, View};

pub struct Dictation {
    list: Rc<WordList>,
    index: usize,
    is_revealed: bool,
}

pub enum Action {
    Turn(usize),
    Listen,
    Reveal,
    Finish,
}

impl Dictation {
    pub fn new(list: Rc<WordList>, play: &mut Gameplay, ui: &mut Ui) -> Dictation {
        let dictation = Dictation { list, index: 0, is_revealed: false };
        dictation.say(play, ui);
        dictation
    }

    fn say(&self, play: &mut Gameplay, ui: &mut Ui) {
        play.audio.voices.expect_test(self.list.spoken_language());
        play.audio.dictate(self.list.dictation(self.index, Tempo::Usual), ui);
    }

    fn why_silent(&self, audio: &Audio) -> Option<String> {
        let language = self.list.spoken_language();
        if audio.volume == Volume::Muted {
            return Some(say!("dictation-muted"));
        }
        (audio.can_say(language) == Some(false)).then(|| {
            let cause = language.and_then(|language| audio.voices.lack(language)).map(Lack::cause);
            Vec::from_iter(cause.into_iter().chain([say!("dictation-script")])).join(" ")
        })
    }

    fn next(&self) -> Option<Action> {
        (self.index + 1 < self.list.entries().len()).then_some(Action::Turn(self.index + 1))
    }
}

impl Screen for Dictation {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let mut card = Card::widest(ui);
        let reveal = if self.is_revealed { say!("cover") } else { say!("show-word") };
        card.corner(reveal, Colour::WOOD, Symbol::Eye, Action::Reveal);
        let onward = match self.next() {
            Some(next) => (say!("next-word"), Look::Labelled(Colour::GREEN, Symbol::Right), next),
            None => (say!("done"), Look::Labelled(Colour::GREEN, Symbol::Tick), Action::Finish),
        };
        card.footer(vec![
            (
                say!("previous"),
                Look::Labelled(Colour::WOOD, Symbol::Left),
                Action::Turn(self.index.saturating_sub(1)),
            ),
            (say!("listen"), Look::Labelled(Colour::TEAL, Symbol::Speech), Action::Listen),
            onward,
        ]);
        let entry = self.list.explained(self.index);
        let place =
            say!("dictation-place", number = self.index + 1, count = self.list.entries().len());
        Prose::new(place, 64.0, Colour::GREEN)
            .then(self.is_revealed.then(|| entry.word().to_owned()), 80.0, Colour::BLUE)
            .then(self.list.test_hint(self.index), 36.0, Colour::INK)
            .then(self.why_silent(&play.audio), 20.0, Colour::RED)
            .pictured(self.list.picture(self.index))
            .draw(&mut card.scene, card.body.inset(4.0).at_most(820.0, card.body.h));
        card.titled(&self.list.title_for_child())
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        match key {
            Keystroke::Enter | Keystroke::Character(' ') => self.next(),
            Keystroke::Character('?') => Some(Action::Listen),
            _ => None,
        }
    }

    fn holds_input(&self) -> bool {
        true
    }

    /// A voice has been chosen meanwhile.
    fn refresh(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        self.say(play, ui);
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Turn(index) => {
                self.index = index;
                self.is_revealed = false;
                self.say(play, ui);
            }
            Action::Listen => {
                if play.audio.volume == Volume::Muted {
                    play.toggle_sound(ui);
                }
                self.say(play, ui);
            }
            Action::Reveal => self.is_revealed = !self.is_revealed,
            Action::Finish => return Go::Back,
        }
        Go::Stay
    }
}
