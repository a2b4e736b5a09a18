//! Monday's lesson on the projector. One button reveals the answer, and then leads on.

use std::rc::Rc;

use banana_core::i18n::say;
use banana_core::rules::Language;
use banana_core::store::Spacing;
use banana_core::teaching::{Question, Slide, lesson_plan};
use banana_core::words::{Lesson, WordList};

use crate::app::gameplay::Gameplay;
use crate::app::navigation::Go;
use crate::app::parts::card::{Card, cheerful};
use crate::app::parts::lettering::Lettering;
use crate::app::parts::word_cards::{Press, WordCards};
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::view::{Colour, Look, Prose, Symbol, View};

pub struct LessonScreen {
    slides: Vec<Slide>,
    cards: WordCards,
    at: usize,
    is_revealed: bool,
}

pub enum Action {
    Onward,
    Cover,
    Previous,
    Listen,
    Card(Press),
}

impl From<Press> for Action {
    fn from(press: Press) -> Action {
        Action::Card(press)
    }
}

impl LessonScreen {
    /// The last of the lists is this week's.
    pub fn new(lists: &[WordList], play: &mut Gameplay, ui: &mut Ui) -> LessonScreen {
        let (list, earlier) = lists.split_last().expect("a lesson has a list");
        let words = 0..list.entries().len().min(Lesson::MOST_WORDS);
        let cards = WordCards::new(Rc::new(list.clone()), words, &play.game);
        let lesson =
            LessonScreen { slides: lesson_plan(list, earlier), cards, at: 0, is_revealed: false };
        play.audio.voices.expect_test(lists.last().and_then(WordList::spoken_language));
        play.audio.dictate(lesson.slides[0].speech(), ui);
        lesson
    }

    fn is_hidden(&self) -> bool {
        !self.is_revealed && !matches!(self.slides[self.at], Slide::Pattern)
    }

    /// It fills the body with a word or a sum, over a line for the class.
    fn draw_board(card: &mut Card<Action>, text: &str, highlight: &[bool], line: Option<String>) {
        let mut board = card.body;
        card.scene.panel(board, 14.0, Colour::WHITE);
        let foot = board.take_bottom(board.h * 0.36, 0.0).inset(6.0);
        Lettering::new(text, highlight, Spacing::Usual).draw(
            &mut card.scene,
            board.inset(8.0),
            130.0,
        );
        Prose::new(line.unwrap_or_default(), 38.0, Colour::INK).draw(&mut card.scene, foot);
    }

    fn draw_question(&self, card: &mut Card<Action>, question: &Question) {
        if self.is_revealed {
            LessonScreen::draw_board(
                card,
                &question.word,
                &question.highlight,
                Some(question.reason.clone()),
            );
        } else {
            LessonScreen::draw_board(card, &question.shown, &[], Some(question.ask.clone()));
        }
    }

    fn draw_baskets(&self, card: &mut Card<Action>, choices: &[String]) {
        let row = card.body.take_bottom(card.body.h * 0.36, card.gap);
        for (at, choice) in choices.iter().enumerate() {
            let sorted =
                self.slides[..self.at + usize::from(self.is_revealed)].iter().filter_map(|slide| {
                    match slide {
                        Slide::Sort(own) if own.right == at => Some(own.word.as_str()),
                        _ => None,
                    }
                });
            let area = row.column(at, choices.len(), card.gap);
            card.scene.panel(area, 14.0, cheerful(at));
            Prose::new(choice, 56.0, Colour::WHITE)
                .then(Vec::from_iter(sorted).join(", "), 32.0, Colour::WHITE)
                .draw(&mut card.scene, area.inset(4.0));
        }
    }
}

impl Screen for LessonScreen {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let (mut card, slide) = (Card::widest(ui), &self.slides[self.at]);
        let (label, symbol) = match self.at + 1 == self.slides.len() {
            _ if self.is_hidden() => (say!("lesson-reveal"), Symbol::Eye),
            true => (say!("done"), Symbol::Tick),
            false => (say!("next"), Symbol::Right),
        };
        let language = slide.speech().map_or(Language::ENGLISH, |speech| speech.language);
        let has_voice =
            slide.speech().is_some() && play.audio.can_say(Some(language)) != Some(false);
        let previous =
            (say!("previous"), Look::Labelled(Colour::WOOD, Symbol::Left), Action::Previous);
        let listen = has_voice.then(|| {
            (say!("listen"), Look::Labelled(Colour::TEAL, Symbol::Speech), Action::Listen)
        });
        let onward = (label, Look::Labelled(Colour::GREEN, symbol), Action::Onward);
        card.footer([previous].into_iter().chain(listen).chain([onward]).collect());
        if self.is_revealed {
            card.corner(say!("cover"), Colour::WOOD, Symbol::Eye, Action::Cover);
        }
        let ask = if has_voice { say!("lesson-write") } else { say!("lesson-no-voice") };
        match slide {
            Slide::LastWeek { word, highlight, hint, .. } if self.is_revealed => {
                LessonScreen::draw_board(
                    &mut card,
                    word,
                    highlight,
                    hint.as_ref().map(|hint| hint.replace("___", word)),
                )
            }
            Slide::LastWeek { hint, .. } => {
                LessonScreen::draw_board(&mut card, "?", &[], hint.clone().or(Some(ask)))
            }
            Slide::Pattern => _ = self.cards.add_to(&mut card, ui.style.support),
            Slide::Sort(question) => {
                self.draw_baskets(&mut card, &question.choices);
                self.draw_question(&mut card, question);
            }
            Slide::Join(question) => self.draw_question(&mut card, question),
            Slide::Sentence { text, .. } => {
                card.scene.panel(card.body, 14.0, Colour::WHITE);
                let prose = if self.is_revealed {
                    Prose::new(text, 80.0, Colour::BLUE)
                } else {
                    Prose::new(ask, 44.0, Colour::INK)
                };
                prose.draw(&mut card.scene, card.body.inset(16.0));
            }
        }
        let place = say!(
            "title-in-set",
            number = self.at + 1,
            count = self.slides.len(),
            source = slide.heading()
        );
        card.titled(&place)
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        match key {
            Keystroke::Enter | Keystroke::Character(' ') => Some(Action::Onward),
            Keystroke::Backspace => Some(Action::Previous),
            Keystroke::Character('?') => Some(Action::Listen),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Card(press) => self.cards.follow(press, &mut play.audio, ui),
            Action::Onward if self.is_hidden() => self.is_revealed = true,
            Action::Onward if self.at + 1 == self.slides.len() => return Go::Back,
            Action::Onward | Action::Previous => {
                self.at = if matches!(action, Action::Onward) {
                    self.at + 1
                } else {
                    self.at.saturating_sub(1)
                };
                self.is_revealed = false;
                play.audio.dictate(self.slides[self.at].speech(), ui);
            }
            Action::Cover => self.is_revealed = false,
            Action::Listen => play.audio.dictate(self.slides[self.at].speech(), ui),
        }
        Go::Stay
    }
}
