//! A line to type, with keys on the screen for those who have only a pointer.

use super::card::Card;
use super::caret::{Caret, Slot};
use super::narration::narrate;
use crate::app::event::{EditKey, Event, Reach};
use crate::app::navigation::Go;
use crate::app::screen::Keystroke;
use crate::app::ui::Ui;
use crate::i18n::say;
use crate::view::{
    Align, CellSize, Colour, Content, Field, Grid, Look, Prose, Rect, Scene, Sheet, Step, Symbol,
    TARGET, View,
};

const KEY: CellSize = CellSize { least_width: TARGET, least_height: TARGET, most_height: 64.0 };
/// In a body lower than this, the request takes the title's place.
const ROOM_FOR_A_REQUEST: f32 = 330.0;
const MAX_LENGTH: usize = 200;
const ALPHABETS: [&str; 4] = [
    "abcdefghijklmnopqrstuvwxyz0123456789'-?",
    "àßøáâãäåæçčèéêëěğìíîïıłñòóôõöœřšşùúûüýž",
    "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїў",
];

const ADDRESS_KEYS: &str = "abcdefghijklmnopqrstuvwxyz./-:_~0123456789";

pub struct TextEntry {
    text: String,
    caret: Caret,
    content: Content,
    alphabets: Vec<Vec<char>>,
    alphabet: usize,
    sheet: Sheet,
}

/// What a page says around its field.
pub struct Wording {
    pub title: String,
    pub request: String,
    pub submit: String,
}

pub enum Typing {
    Edit(Edit),
    Submit,
}

pub enum Edit {
    Type(char),
    Erase,
    Replace(String),
    ShowKeys { alphabet: usize, sheet: Sheet },
}

impl Typing {
    pub fn of_key(key: Keystroke) -> Option<Typing> {
        match key {
            Keystroke::Character(character) => Some(Typing::Edit(Edit::Type(character))),
            Keystroke::Backspace => Some(Typing::Edit(Edit::Erase)),
            Keystroke::Text(text) => Some(Typing::Edit(Edit::Replace(text))),
            Keystroke::Enter => Some(Typing::Submit),
            Keystroke::Escape => None,
        }
    }
}

impl TextEntry {
    pub fn new(content: Content) -> TextEntry {
        let alphabets = match content {
            Content::Address => &[ADDRESS_KEYS][..],
            Content::Number => &["1234567890"],
            _ => &ALPHABETS,
        };
        let alphabets = alphabets.iter().map(|letters| letters.chars().collect()).collect();
        TextEntry {
            text: String::new(),
            caret: Caret::default(),
            content,
            alphabets,
            alphabet: 0,
            sheet: Sheet::default(),
        }
    }

    pub fn for_answer(keys: &str) -> TextEntry {
        TextEntry { alphabets: vec![keys.chars().collect()], ..TextEntry::new(Content::Answer) }
    }

    pub fn holding(self, text: String) -> TextEntry {
        TextEntry { caret: Caret::at(text.len()), text, ..self }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn edit(&mut self, edit: Edit) {
        let TextEntry { text, caret, .. } = self;
        match edit {
            Edit::Type(first) if self.content == Content::Name && text.is_empty() => {
                *text = caret.insert(&first.to_uppercase().to_string(), text);
            }
            Edit::Type(character) => {
                let mut moved = *caret;
                let longer = moved.insert(&character.to_string(), text);
                if longer.chars().count() <= MAX_LENGTH {
                    *text = longer;
                    *caret = moved;
                }
            }
            Edit::Erase => *text = caret.erase(Reach::Left, text),
            Edit::Replace(new) => {
                *text = caret.replace(&String::from_iter(new.chars().take(MAX_LENGTH)), text)
            }
            Edit::ShowKeys { alphabet, sheet } => {
                self.alphabet = alphabet;
                self.sheet = sheet;
            }
        }
    }

    /// Moves the caret in the field at `area`. `None` for an event that is for the controls.
    pub fn receive(&mut self, event: &Event, area: Rect, ui: &mut Ui) -> Option<Go> {
        let TextEntry { text, caret, .. } = self;
        let is_shown = self.content != Content::Secret;
        match *event {
            Event::Step(Step::Left) => caret.go(Reach::Left, text),
            Event::Step(Step::Right) => caret.go(Reach::Right, text),
            Event::Edit(EditKey::Copy | EditKey::Cut) if !is_shown => {}
            Event::Edit(key) => *text = caret.press(key, text, ui),
            Event::Click(point) if is_shown && area.contains(point) => {
                caret.click(point.x, text, slot_in(area))
            }
            Event::Drag { from, to } if is_shown && area.contains(from) => {
                caret.drag(to.x, text, slot_in(area))
            }
            _ => return None,
        }
        Some(Go::Stay)
    }

    pub fn view(&self, wording: Wording, ui: &Ui) -> View<Typing> {
        self.view_on(Card::new(ui), wording)
    }

    /// For a page that has controls of its own too.
    pub fn view_on<A: From<Typing>>(&self, mut card: Card<A>, wording: Wording) -> View<A> {
        let Wording { mut title, request, submit } = wording;
        let narration = narrate([&title, &request]);
        let label =
            if self.content == Content::Answer { say!("solve-prompt") } else { request.clone() };
        if card.body.h < ROOM_FOR_A_REQUEST {
            title = request;
        } else if self.content == Content::Answer {
            let prose =
                Prose::new(request, 44.0, Colour::INK).then(say!("solve-cost"), 18.0, Colour::WOOD);
            prose.draw(&mut card.scene, card.body.take_top(card.body.h * 0.19, card.gap));
        } else {
            Prose::new(request, 22.0, Colour::INK)
                .draw(&mut card.scene, card.body.take_top(36.0, 4.0));
        }
        let mut row = card.body.take_top(if card.body.h < 300.0 { TARGET } else { 56.0 }, card.gap);
        let erase = row.take_right(row.h + 12.0, card.gap);
        self.draw_field(&mut card.scene, row);

        let mut buttons = Vec::from_iter(self.add_keys(&mut card));
        card.add(
            erase,
            say!("erase"),
            Look::Icon(Colour::WOOD, Symbol::Erase),
            Typing::Edit(Edit::Erase).into(),
        );
        if !matches!(self.content, Content::Answer | Content::Address | Content::Number) {
            buttons.push((
                say!("space"),
                Look::Button(Colour::WOOD),
                Typing::Edit(Edit::Type(' ')).into(),
            ));
        }
        buttons.push((submit, Look::Labelled(Colour::GREEN, Symbol::Tick), Typing::Submit.into()));
        card.footer(buttons);
        let field =
            Field { area: row, label, text: self.text.clone(), content: self.content, caret: None };
        View { narration, field: Some(field), ..card.titled(&title) }
    }

    /// If there are more keys, it returns a button that leads through the rest of this alphabet and
    /// on to the next, and shows how they begin.
    fn add_keys<A: From<Typing>>(&self, card: &mut Card<A>) -> Option<(String, Look, A)> {
        let mut room = card.body;
        room.take_bottom(card.row_height(), card.gap);
        let grid = |alphabet: usize| Grid::new(room, self.alphabets[alphabet].len(), KEY, 5.0);
        let keys = |alphabet: usize, sheet| {
            grid(alphabet)
                .cells(sheet)
                .into_iter()
                .map(move |(index, area)| (self.alphabets[alphabet][index], area))
        };
        for (letter, area) in keys(self.alphabet, self.sheet) {
            card.add(
                area,
                letter,
                Look::Button(Colour::YELLOW),
                Typing::Edit(Edit::Type(letter)).into(),
            );
        }
        let [_, sheet] = grid(self.alphabet).neighbours(self.sheet);
        let alphabet =
            (self.alphabet + usize::from(sheet == Sheet::default())) % self.alphabets.len();
        let coming = keys(alphabet, sheet).take(3).map(|(letter, _)| letter).collect();
        (self.alphabets.len() > 1 || grid(alphabet).sheets() > 1).then_some((
            coming,
            Look::Button(Colour::WOOD),
            Typing::Edit(Edit::ShowKeys { alphabet, sheet }).into(),
        ))
    }

    fn draw_field(&self, scene: &mut Scene, field: Rect) {
        scene.panel(field, 10.0, Colour::WOOD);
        scene.panel(field.inset(2.0), 8.0, Colour::WHITE);
        let slot = slot_in(field);
        if self.content == Content::Answer && self.text.is_empty() {
            scene.label(
                &say!("solve-prompt"),
                slot.area.inset(6.0),
                Align::Left,
                20.0,
                Colour::WOOD,
            );
        }
        if self.content == Content::Secret {
            let (caret, dots) = self.caret.disguised(&self.text);
            caret.draw(scene, &dots, slot);
        } else {
            self.caret.draw(scene, &self.text, slot);
        }
    }
}

fn slot_in(field: Rect) -> Slot {
    let size = (field.h * 0.55).floor();
    Slot { area: field.centred(field.w - 28.0, size * 1.1), size }
}
