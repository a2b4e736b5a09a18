//! The caret and the selection in one line of text. Places are in bytes.

use std::ops::Range;

use banana_core::text::{clusters, font};

use crate::app::event::{EditKey, Reach};
use crate::app::ui::Ui;
use crate::view::{Align, Colour, Rect, Scene};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Caret {
    at: usize,
    /// The selection's other end.
    anchor: usize,
    /// In a text that is wider than its field, what shows begins at this byte.
    first: usize,
}

/// Where a line is shown.
#[derive(Clone, Copy)]
pub struct Slot {
    pub area: Rect,
    pub size: f32,
}

impl Caret {
    pub fn at(place: usize) -> Caret {
        Caret { at: place, anchor: place, first: 0 }
    }

    fn over(selection: Range<usize>) -> Caret {
        Caret { at: selection.end, anchor: selection.start, first: 0 }
    }

    /// Puts the caret after whatever differs.
    fn after_change(old: &str, new: &str) -> Caret {
        let same_start: usize = old
            .chars()
            .zip(new.chars())
            .take_while(|(a, b)| a == b)
            .map(|(same, _)| same.len_utf8())
            .sum();
        let same_end = old[same_start..]
            .chars()
            .rev()
            .zip(new[same_start..].chars().rev())
            .take_while(|(a, b)| a == b);
        Caret::at(new.len() - same_end.map(|(same, _)| same.len_utf8()).sum::<usize>())
    }

    fn selection(self) -> Range<usize> {
        self.at.min(self.anchor)..self.at.max(self.anchor)
    }

    pub fn go(&mut self, reach: Reach, text: &str) {
        let selection = self.selection();
        self.at = match reach {
            Reach::Left if !selection.is_empty() => selection.start,
            Reach::Right if !selection.is_empty() => selection.end,
            _ => self.reached(reach, text),
        };
        self.anchor = self.at;
    }

    fn select(&mut self, reach: Reach, text: &str) {
        self.at = self.reached(reach, text);
    }

    fn reached(self, reach: Reach, text: &str) -> usize {
        let (before, after) = text.split_at(self.at);
        match reach {
            Reach::Left => self.at - clusters(before).last().map_or(0, str::len),
            Reach::Right => self.at + clusters(after).next().map_or(0, str::len),
            Reach::WordLeft => before.trim_end().rfind(' ').map_or(0, |space| space + 1),
            Reach::WordRight => {
                text.len() - after.trim_start().trim_start_matches(|c| c != ' ').len()
            }
            Reach::Start => 0,
            Reach::End => text.len(),
        }
    }

    /// Returns the text with `new` in place of the selection.
    pub fn insert(&mut self, new: &str, text: &str) -> String {
        let new = new.replace(char::is_control, "");
        let Range { start, end } = self.selection();
        *self = Caret { first: self.first.min(start), ..Caret::at(start + new.len()) };
        [&text[..start], &new, &text[end..]].concat()
    }

    /// The text without the selection, or else without what lies this way.
    pub fn erase(&mut self, reach: Reach, text: &str) -> String {
        if self.selection().is_empty() {
            self.select(reach, text);
        }
        self.insert("", text)
    }

    /// Takes a text that was changed in a real field. Returns it as it is to be kept.
    pub fn replace(&mut self, new: &str, old: &str) -> String {
        let new = new.replace(['\t', '\n'], " ").replace(char::is_control, "");
        *self = Caret::after_change(old, &new);
        new
    }

    /// Returns the text after this key.
    pub fn press(&mut self, key: EditKey, text: &str, ui: &mut Ui) -> String {
        let selected = &text[self.selection()];
        match key {
            EditKey::Move(reach) => self.go(reach, text),
            EditKey::Select(reach) => self.select(reach, text),
            EditKey::SelectAll => *self = Caret::over(0..text.len()),
            EditKey::Delete => return self.erase(Reach::Right, text),
            EditKey::Copy | EditKey::Cut if selected.is_empty() => {}
            EditKey::Undo => {}
            EditKey::Copy => ui.copy(selected.to_owned()),
            EditKey::Cut => {
                ui.copy(selected.to_owned());
                return self.insert("", text);
            }
        }
        text.to_owned()
    }

    /// The text with a dot for each character, and this caret among the dots.
    pub fn disguised(self, text: &str) -> (Caret, String) {
        let dots = |end: usize| "●".repeat(text[..end].chars().count());
        let caret = Caret { at: dots(self.at).len(), anchor: dots(self.anchor).len(), first: 0 };
        (caret, dots(text.len()))
    }

    pub fn click(&mut self, x: f32, text: &str, slot: Slot) {
        self.drag(x, text, slot);
        self.anchor = self.at;
    }

    /// Past either end of the field, it goes on into what is hidden.
    pub fn drag(&mut self, x: f32, text: &str, slot: Slot) {
        self.first = self.first_shown(text, slot);
        let mut right = slot.area.x;
        let passed = clusters(&text[self.first..]).take_while(|cluster| {
            let width = font::width(cluster, slot.size);
            right += width;
            right - width / 2.0 < x
        });
        self.at = self.first + passed.map(str::len).sum::<usize>();
        if x < slot.area.x {
            self.select(Reach::Left, text);
        }
    }

    fn first_shown(self, text: &str, slot: Slot) -> usize {
        let mut room = slot.area.w - 2.0;
        let fitting = text[..self.at].chars().rev().take_while(|&character| {
            room -= font::advance(character, slot.size);
            room > 0.0
        });
        self.first.clamp(self.at - fitting.map(char::len_utf8).sum::<usize>(), self.at)
    }

    pub fn draw(self, scene: &mut Scene, text: &str, slot @ Slot { area, size }: Slot) {
        let first = self.first_shown(text, slot);
        let mut room = area.w - 1.0;
        let fits = |&character: &char| {
            room -= font::advance(character, size);
            room > 0.0
        };
        let shown: String = text[first..].chars().take_while(fits).collect();
        let x_of = |place: usize| {
            area.x + font::width(&shown[..place.saturating_sub(first).min(shown.len())], size)
        };
        let line = area.centred(area.w, size * 1.3);
        let Range { start, end } = self.selection();
        if start < end {
            scene.panel(
                Rect { x: x_of(start), w: x_of(end) - x_of(start), ..line },
                0.0,
                Colour::SKY,
            );
        }
        scene.label(&shown, area, Align::Left, size, Colour::INK);
        scene.panel(Rect { x: x_of(self.at) - 0.5, w: 2.0, ..line }, 0.0, Colour::BLUE);
    }
}
