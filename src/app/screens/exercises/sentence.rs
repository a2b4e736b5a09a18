//! A sentence from dictation, with each word marked. With no voice it is look, cover, write.

use banana_core::i18n::say;
use banana_core::rules::Language;
use banana_core::teaching::{Dictation, ExerciseKind, MarkedWord};
use banana_core::words::Tempo;

use super::jungle::Jungle;
use crate::app::event::{Event, Sound};
use crate::app::gameplay::Gameplay;
use crate::app::navigation::Go;
use crate::app::parts::draft::Draft;
use crate::app::parts::letter_keys::lettered;
use crate::app::parts::narration::{letter_by_letter, narrate};
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::game::DeskKey;
use crate::view::{Align, Colour, Prose, Rect, Scene, Symbol, View};

pub struct SentenceScreen {
    dictation: Dictation,
    draft: Draft,
    is_covered: bool,
    marks: Option<Vec<MarkedWord>>,
}

pub enum Action {
    Type(char),
    Erase,
    Listen(Tempo),
    Onward,
    ToggleSound,
}

impl SentenceScreen {
    pub fn new(dictation: Dictation, play: &mut Gameplay, ui: &mut Ui) -> SentenceScreen {
        play.audio.dictate(dictation.speech(Tempo::Usual), ui);
        SentenceScreen { dictation, draft: Draft::default(), is_covered: false, marks: None }
    }

    fn is_on_show(&self, play: &Gameplay) -> bool {
        !self.is_covered && play.audio.can_say(Some(Language::ENGLISH)) == Some(false)
    }

    fn remark(&self, play: &Gameplay) -> String {
        match &self.marks {
            Some(marks) => Dictation::verdict(marks),
            None if self.is_on_show(play) => say!("sentence-look"),
            None if self.is_covered => say!("sentence-recall"),
            None => say!("sentence-ask"),
        }
    }
}

/// Each word that was written has a card, and a wrong one has the right word under it.
fn draw_marks(scene: &mut Scene, tray: Rect, marks: &[MarkedWord]) {
    const GAP: f32 = 4.0;
    let rows = marks.len().div_ceil((tray.w / 100.0) as usize).max(1);
    let columns = marks.len().div_ceil(rows);
    let tray = tray.at_most(170.0 * columns as f32, 84.0 * rows as f32);
    let first = Rect { h: (tray.h + GAP) / rows as f32 - GAP, ..tray.column(0, columns, GAP) };
    for (at, mark) in marks.iter().enumerate() {
        let area = first.in_grid(at, columns, GAP);
        scene.panel(area, 10.0, if mark.is_right() { Colour::GREEN } else { Colour::WHITE });
        let mut room = area.inset(3.0);
        if mark.is_right() {
            scene.label(&mark.wanted, room, Align::Centre, 26.0, Colour::WHITE);
            continue;
        }
        let written = room.take_top(room.h / 2.0, 0.0);
        scene.label(&mark.written, written, Align::Centre, 22.0, Colour::RED);
        let stroke = written.centred(written.w * 0.7, 2.0);
        scene.panel(stroke, 0.0, Colour::RED.with_opacity(0.6));
        scene.label(&mark.wanted, room, Align::Centre, 24.0, Colour::BLUE);
    }
}

impl Screen for SentenceScreen {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let count = say!("word-count", count = self.dictation.words().len());
        let mut jungle = Jungle::new(ExerciseKind::Sentence, &count, ui);
        let (places, desk, paper) = (jungle.places, jungle.desk.clone(), jungle.paper());
        jungle.speak(&self.remark(play));
        let is_shown = self.marks.is_some() || self.is_on_show(play);
        let prose = match &self.draft.text {
            _ if is_shown => Prose::new(&self.dictation.0, 32.0, Colour::BLUE),
            text if text.is_empty() => Prose::new(say!("write-here"), 24.0, Colour::GREY),
            text => Prose::new(format!("{text}|"), 32.0, Colour::INK),
        };
        prose.draw(&mut jungle.scene, paper);
        if play.audio.can_say(Some(Language::ENGLISH)) == Some(true) {
            jungle.listen_button(Action::Listen(Tempo::Usual));
            jungle.button(
                desk.slowly,
                say!("slowly"),
                Colour::TEAL,
                Symbol::Snail,
                Action::Listen(Tempo::Slow),
            );
        }
        let (label, symbol) = match &self.marks {
            Some(marks) => {
                draw_marks(&mut jungle.scene, places.tray, marks);
                (say!("next"), Symbol::Right)
            }
            None if is_shown => (say!("cover"), Symbol::Eye),
            None => {
                jungle.button(
                    desk.erase,
                    say!("erase"),
                    Colour::ORANGE,
                    Symbol::Erase,
                    Action::Erase,
                );
                for &(key, area) in &desk.keys {
                    let DeskKey::Character(key) = key else { continue };
                    jungle.push(lettered(area, key.to_string(), Action::Type(key)));
                }
                (say!("done"), Symbol::Tick)
            }
        };
        jungle.button(places.right, label, Colour::GREEN, symbol, Action::Onward);
        let narration = match (&self.marks, self.draft.text.rsplit(' ').next()) {
            (None, Some(last)) if !self.draft.text.is_empty() => {
                say!("spoken-written", letters = letter_by_letter(last))
            }
            (marks, _) => {
                let wrong = marks.iter().flatten().filter_map(MarkedWord::correction);
                narrate(
                    [self.remark(play)]
                        .into_iter()
                        .chain(is_shown.then(|| self.dictation.0.clone()))
                        .chain(wrong),
                )
            }
        };
        jungle.view(narration, Action::ToggleSound, play)
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        match key {
            Keystroke::Character(character) => Some(Action::Type(character)),
            Keystroke::Backspace => Some(Action::Erase),
            Keystroke::Enter => Some(Action::Onward),
            Keystroke::Escape | Keystroke::Text(_) => None,
        }
    }

    /// Typing takes the focus off any button, so that Space and Enter then belong to the sentence.
    fn intercept(&mut self, event: &Event, play: &mut Gameplay, ui: &mut Ui) -> Option<Go> {
        let Event::Typed(character @ '!'..) = *event else { return None };
        Some(self.act(Action::Type(character), play, ui))
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Onward if self.marks.is_some() => return Go::Back,
            Action::Type(_) | Action::Erase if self.marks.is_some() => {}
            Action::Onward if self.is_on_show(play) => self.is_covered = true,
            Action::Onward if self.draft.text.is_empty() => {
                return ui.refuse(say!("sentence-empty"));
            }
            Action::Onward => {
                let marks = self.dictation.mark(&self.draft.text);
                play.audio.sound(
                    if marks.iter().all(MarkedWord::is_right) { Sound::Win } else { Sound::Hit },
                    ui,
                );
                self.marks = Some(marks);
            }
            Action::Type(character) => {
                self.is_covered |= self.is_on_show(play);
                self.draft.write(character, &[]);
            }
            Action::Erase => self.draft.erase(&[]),
            Action::Listen(tempo) => play.audio.dictate(self.dictation.speech(tempo), ui),
            Action::ToggleSound => play.toggle_sound(ui),
        }
        Go::Stay
    }
}
