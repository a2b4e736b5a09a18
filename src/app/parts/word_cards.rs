//! A list's rule, and a card for each word: its pattern in colour, its picture and its sentence.

use std::rc::Rc;

use banana_core::rules::pattern::Highlight;
use banana_core::store::Support;
use banana_core::words::{Illustration, Lesson, Tempo, WordList};

use super::card::Card;
use super::lettering::{Lettering, paper_colour};
use super::narration::letter_by_letter;
use crate::app::sound::audio::Audio;
use crate::app::ui::Ui;
use crate::game::Game;
use crate::view::{CellSize, Colour, Control, Grid, Look, Prose, Rect, Scene, Sheet};

const WORD: CellSize = CellSize { least_width: 275.0, least_height: 72.0, most_height: 150.0 };
const BRIEF: CellSize = CellSize { least_width: 140.0, least_height: 48.0, most_height: 84.0 };

pub struct WordCards {
    pub list: Rc<WordList>,
    pub rule: Option<String>,
    words: Vec<WordCard>,
    size: CellSize,
    sheet: Sheet,
}

struct WordCard {
    index: usize,
    word: String,
    highlight: Highlight,
    sentence: Option<String>,
    picture: Option<Illustration>,
}

/// What a press asks for.
#[derive(Clone, Copy)]
pub enum Press {
    /// It holds the word's index in the list.
    Word(usize),
    Turn(Sheet),
}

impl WordCards {
    pub fn new(
        list: Rc<WordList>,
        indices: impl IntoIterator<Item = usize>,
        game: &Game,
    ) -> WordCards {
        let lesson = Lesson::of(&list);
        let card = |index: usize| WordCard {
            index,
            word: game.in_chosen_case(list.entries()[index].word()),
            highlight: lesson.highlight(&list, index),
            sentence: list.sentence(index).or_else(|| list.for_spelling(index).hint()),
            picture: list.picture(index),
        };
        let words = indices.into_iter().map(card).collect();
        WordCards { list, rule: lesson.rule, words, size: WORD, sheet: Sheet::default() }
    }

    /// These have no rule and no sentences, and take less room.
    pub fn brief(
        list: Rc<WordList>,
        indices: impl IntoIterator<Item = usize>,
        game: &Game,
    ) -> WordCards {
        let mut cards =
            WordCards { rule: None, size: BRIEF, ..WordCards::new(list, indices, game) };
        for card in &mut cards.words {
            card.sentence = None;
        }
        cards
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Fills the body. Returns the next sheet, unless this is the last.
    pub fn add_to<A: From<Press>>(&self, card: &mut Card<A>, support: Support) -> Option<Sheet> {
        if let Some(rule) = &self.rule {
            let size = if card.body.w < 500.0 || card.body.h < 300.0 { 17.0 } else { 23.0 };
            let prose = Prose::new(rule, size, Colour::INK);
            let height = (prose.height(card.body.w - 16.0) + 8.0).min(card.body.h * 0.4);
            let area = card.body.take_top(height, card.gap);
            card.scene.panel(area, 10.0, Colour::YELLOW.towards(Colour::WHITE, 0.35));
            prose.draw(&mut card.scene, area.centred(area.w - 16.0, area.h - 4.0));
        }
        let [_, next] =
            Grid::new(card.body, self.words.len(), self.size, card.gap).neighbours(self.sheet);
        let mut rooms = Vec::new();
        for (area, word) in
            card.arrange(&self.words, self.size, self.sheet, |sheet| Press::Turn(sheet).into())
        {
            rooms.push((word.draw_face(&mut card.scene, area, support), word));
            let spelling = letter_by_letter(&word.word);
            let remark =
                word.sentence.iter().fold(spelling, |said, more| format!("{said}. {more}"));
            let control =
                Control::new(area, &word.word, Look::Region, Press::Word(word.index).into());
            card.push(control.remarking(remark));
        }
        // Each card leaves the same room for its sentence, so that the words are of one size.
        let heights = rooms.iter().map(|&(room, word)| word.sentence_height(room));
        let sentence_height = heights.fold(0.0, f32::max);
        for (room, word) in rooms {
            word.write(&mut card.scene, room, sentence_height, support);
        }
        (next != Sheet::default()).then_some(next)
    }

    pub fn follow(&mut self, press: Press, audio: &mut Audio, ui: &mut Ui) {
        match press {
            Press::Word(index) => audio.dictate(self.list.dictation(index, Tempo::Usual), ui),
            Press::Turn(sheet) => self.sheet = sheet,
        }
    }
}

impl WordCard {
    /// Returns the room that is left for writing.
    fn draw_face(&self, scene: &mut Scene, area: Rect, support: Support) -> Rect {
        let face = scene.raised_panel(area, 12.0, Colour::SAND).inset(1.5);
        scene.panel(face, 11.0, paper_colour(support.tint));
        let mut room = face.centred(face.w - 14.0, face.h - 2.0);
        if let Some(picture) = self.picture {
            scene.illustration(picture, room.take_left((room.h - 12.0).min(84.0), 6.0));
        }
        room
    }

    fn sentence_in(&self, room: Rect) -> Option<Prose> {
        let size = (room.h * 0.16).clamp(15.0, 21.0).floor();
        Some(Prose::new(self.sentence.as_ref()?, size, Colour::INK))
    }

    fn sentence_height(&self, room: Rect) -> f32 {
        let height = self.sentence_in(room).map_or(0.0, |prose| prose.height(room.w) + 2.0);
        height.min(room.h * 0.56)
    }

    fn write(&self, scene: &mut Scene, mut room: Rect, sentence_height: f32, support: Support) {
        if let Some(prose) = self.sentence_in(room) {
            prose.draw(scene, room.take_bottom(sentence_height, 0.0));
        }
        Lettering::new(&self.word, &self.highlight, support.spacing).draw(scene, room, 52.0);
    }
}
