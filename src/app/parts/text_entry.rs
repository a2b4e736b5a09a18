//! A line to type.

use banana_core::i18n::say;
use banana_core::store::Name;

use super::card::Card;
use super::caret::{Caret, Slot};
use super::letter_keys::{self, KeyPage, LetterKeys};
use super::narration::narrate;
use crate::app::event::{EditKey, Event, Reach};
use crate::app::navigation::Go;
use crate::app::screen::Keystroke;
use crate::app::ui::Ui;
use crate::view::{
    Align, Colour, Content, Field, Look, Prose, Rect, Scene, Step, Symbol, TARGET, View,
};

/// In a body lower than this, the request takes the title's place.
const ROOM_FOR_A_REQUEST: f32 = 330.0;
const MAX_LENGTH: usize = 200;

pub struct TextEntry {
    text: String,
    caret: Caret,
    pub content: Content,
    keys: LetterKeys,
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
    ShowKeys(KeyPage),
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
            Content::Address => letter_keys::FOR_AN_ADDRESS,
            Content::Number | Content::Pin => letter_keys::FOR_A_NUMBER,
            Content::Name => letter_keys::FOR_A_NAME,
            _ => letter_keys::FOR_TEXT,
        };
        TextEntry::with_keys(content, LetterKeys::new(alphabets))
    }

    pub fn with_keys(content: Content, keys: LetterKeys) -> TextEntry {
        TextEntry { text: String::new(), caret: Caret::default(), content, keys }
    }

    /// Why the text will not do, as soon as that is known.
    pub fn fault(&self) -> Option<String> {
        Name::check_drawable(&self.text).err().filter(|_| self.content == Content::Name)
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
            Edit::ShowKeys(page) => self.keys.showing = page,
        }
    }

    /// Moves the caret in the field at `area`. `None` for an event that is for the controls.
    pub fn receive(&mut self, event: &Event, area: Rect, ui: &mut Ui) -> Option<Go> {
        let TextEntry { text, caret, .. } = self;
        let is_shown = !self.content.is_hidden();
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
        self.view_on(Card::new(ui), wording, ui)
    }

    /// Adds the entry to a page that has controls of its own too.
    pub fn view_on<A: From<Typing>>(
        &self,
        mut card: Card<A>,
        wording: Wording,
        ui: &Ui,
    ) -> View<A> {
        let Wording { mut title, request, submit } = wording;
        let narration = narrate([&title, &request]);
        if card.body.h < ROOM_FOR_A_REQUEST {
            title.clone_from(&request);
        } else {
            Prose::new(&request, 22.0, Colour::INK)
                .draw(&mut card.scene, card.body.take_top(36.0, 4.0));
        }
        let field = self.add_to(&mut card, request, submit, ui);
        View { narration, field: Some(field), ..card.titled(&title) }
    }

    /// Fills the card's body with the field, the keys and the buttons.
    pub fn add_to<A: From<Typing>>(
        &self,
        card: &mut Card<A>,
        label: String,
        submit: String,
        ui: &Ui,
    ) -> Field {
        let edit = |edit| A::from(Typing::Edit(edit));
        let is_low = card.body.h < 300.0;
        let mut row = card.body.take_top(if is_low { TARGET } else { 56.0 }, card.gap);
        let mut room = card.body;
        // With no Space, a low card can spare the row of buttons.
        let in_row =
            (is_low && self.content == Content::Answer).then(|| row.take_right(110.0, card.gap));
        if in_row.is_none() {
            room.take_bottom(card.row_height(), card.gap);
        }
        let erase = row.take_right(row.h + 12.0, card.gap);
        let more = self.keys.add_to(card, room, ui, |letter| edit(Edit::Type(letter)));
        let more = more
            .map(|(start, page)| (start, Look::Button(Colour::WOOD), edit(Edit::ShowKeys(page))));
        card.add(erase, say!("erase"), Look::Icon(Colour::WOOD, Symbol::Erase), edit(Edit::Erase));
        let done = (submit, Look::Labelled(Colour::GREEN, Symbol::Tick), Typing::Submit.into());
        if let Some(area) = in_row {
            let more = more.map(|button| (row.take_right(60.0, card.gap), button));
            for (area, (label, look, action)) in more.into_iter().chain([(area, done)]) {
                card.add(area, label, look, action);
            }
        } else {
            let has_space = !matches!(
                self.content,
                Content::Answer | Content::Address | Content::Number | Content::Pin
            );
            let space = has_space
                .then(|| (say!("space"), Look::Button(Colour::WOOD), edit(Edit::Type(' '))));
            card.footer(more.into_iter().chain(space).chain([done]).collect());
        }
        self.draw_field(&mut card.scene, row);
        Field { area: row, label, text: self.text.clone(), content: self.content }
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
        if self.content.is_hidden() {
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
