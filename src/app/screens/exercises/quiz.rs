//! Sort and Join: a word on the paper, and a few choices where the keys would be.

use std::time::Duration;

use banana_core::i18n::say;
use banana_core::rules::Language;
use banana_core::teaching::{ExerciseKind, Question};
use banana_core::words::Speech;

use super::jungle::Jungle;
use crate::app::event::Sound;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, Page};
use crate::app::parts::bubble::say_whole;
use crate::app::parts::card::cheerful;
use crate::app::parts::lettering::Lettering;
use crate::app::parts::narration::{letter_by_letter, narrate};
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::view::{Colour, Control, Look, Rect, Symbol, View};

const MOST_IN_A_BASKET: usize = 3;
const NARROWEST_CHOICE: f32 = 140.0;

pub struct Quiz {
    kind: ExerciseKind,
    questions: Vec<Question>,
    at: usize,
    wrong: Vec<usize>,
    is_answered: bool,
}

pub enum Action {
    Choose(usize),
    Listen,
    Onward,
    ToggleSound,
    Open(Page),
}

impl Quiz {
    pub fn new(
        kind: ExerciseKind,
        questions: Vec<Question>,
        play: &mut Gameplay,
        ui: &mut Ui,
    ) -> Quiz {
        play.audio.dictate(questions[0].speech.clone(), ui);
        Quiz { kind, questions, at: 0, wrong: Vec::new(), is_answered: false }
    }

    fn remark(&self) -> String {
        let question = &self.questions[self.at];
        match self {
            Quiz { is_answered: true, .. } => question.reason.clone(),
            Quiz { wrong, .. } if !wrong.is_empty() => say!("quiz-again"),
            _ => question.ask.clone(),
        }
    }

    fn choice(&self, at: usize, area: Rect) -> Control<Action> {
        let question = &self.questions[self.at];
        let sorted = self.questions[..self.at + usize::from(self.is_answered)]
            .iter()
            .filter(|own| own.right == at);
        let words = Vec::from_iter(sorted.map(|own| own.word.as_str()));
        let is_passed_over = self.wrong.contains(&at) || (self.is_answered && at != question.right);
        let colour = if is_passed_over { Colour::SAND } else { cheerful(at) };
        let (look, remark) = match self.kind {
            ExerciseKind::Sort if !words.is_empty() => {
                let latest = words[words.len().saturating_sub(MOST_IN_A_BASKET)..].join(", ");
                (Look::Described(colour, None, latest), None)
            }
            _ => (Look::Button(colour), self.wrong.contains(&at).then(|| say!("quiz-tried"))),
        };
        Control::new(area, &question.choices[at], look, Action::Choose(at)).remarking(remark)
    }

    fn onward(&mut self, play: &mut Gameplay, ui: &mut Ui) -> Go {
        let Some(next) = self.questions.get(self.at + 1) else {
            play.audio.sound(Sound::Win, ui);
            return Go::Back;
        };
        play.audio.dictate(next.speech.clone(), ui);
        (self.at, self.is_answered) = (self.at + 1, false);
        self.wrong.clear();
        Go::Within
    }
}

impl Screen for Quiz {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let question = &self.questions[self.at];
        let place = say!("sheet", number = self.at + 1, count = self.questions.len());
        let mut jungle = Jungle::new(self.kind, &place, ui);
        let (places, paper, gap) = (jungle.places, jungle.paper(), ui.style.layout.gap());
        if let Some(control) =
            say_whole(self.remark(), jungle.game.plan.bubble, &mut jungle.scene, Action::Open)
        {
            jungle.push(control);
        }
        let (text, highlight) = if self.is_answered {
            (&question.word, &question.highlight[..])
        } else {
            (&question.shown, &[][..])
        };
        Lettering::new(text, highlight, ui.style.support.spacing).draw(
            &mut jungle.scene,
            paper,
            72.0,
        );

        let count = question.choices.len();
        let columns = if places.tray.w < NARROWEST_CHOICE * count as f32 { 2 } else { count };
        let rows = count.div_ceil(columns) as f32;
        let tray = places.tray.at_most(300.0 * columns as f32, 130.0 * rows);
        let first = Rect { h: (tray.h + gap) / rows - gap, ..tray.column(0, columns, gap) };
        for at in 0..count {
            jungle.push(self.choice(at, first.in_grid(at, columns, gap)));
        }
        if self.is_answered {
            jungle.button(places.right, say!("next"), Colour::GREEN, Symbol::Right, Action::Onward);
        }
        if play.audio.can_say(Some(Language::ENGLISH)) == Some(true) {
            jungle.listen_button(Action::Listen);
        }
        let narration =
            narrate([self.kind.to_string(), text.clone(), letter_by_letter(text), self.remark()]);
        jungle.view(narration, Action::ToggleSound, play)
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        match key {
            Keystroke::Enter if self.is_answered => Some(Action::Onward),
            Keystroke::Character('?') => Some(Action::Listen),
            Keystroke::Character(digit) => {
                let at = (digit.to_digit(10)? as usize).checked_sub(1)?;
                (at < self.questions[self.at].choices.len()).then_some(Action::Choose(at))
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        let question = &self.questions[self.at];
        match action {
            Action::Choose(_) if self.is_answered => {}
            Action::Choose(at) if at == question.right => {
                play.audio.sound(Sound::Hit, ui);
                // A word that was on show has nothing to reveal, and goes straight in its basket.
                if question.shown == question.word {
                    return self.onward(play, ui);
                }
                self.is_answered = true;
                play.audio.say(
                    Speech::of_words(&question.word, Some(Language::ENGLISH)),
                    Duration::ZERO,
                    ui,
                );
            }
            Action::Choose(at) => {
                play.audio.sound(Sound::Fall, ui);
                self.wrong.push(at);
            }
            Action::Listen => play.audio.dictate(question.speech.clone(), ui),
            Action::Onward => return self.onward(play, ui),
            Action::ToggleSound => play.toggle_sound(ui),
            Action::Open(page) => return Go::To(page),
        }
        Go::Stay
    }
}
