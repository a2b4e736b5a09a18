//! The try that is being made, on the keys or out of tiles.

use banana_core::text::font;

use crate::play::tiles;

/// No word has more letters than this.
const MOST_TYPED: usize = 80;

#[derive(Default)]
pub struct Draft {
    pub text: String,
    /// The tiles that were pressed for it, by their places.
    tapped: Vec<usize>,
}

impl Draft {
    /// Where there are tiles, it takes only their letters.
    pub fn write(&mut self, character: char, tiles: &[String]) {
        let is_stray_space = character == ' ' && (self.text.is_empty() || self.text.ends_with(' '));
        let longer = format!("{}{character}", self.text);
        if font::can_draw(character)
            && !character.is_control()
            && !is_stray_space
            && longer.chars().count() <= MOST_TYPED
            && (tiles.is_empty() || tiles::can_make(&longer, tiles))
        {
            self.text = longer;
        }
    }

    /// A tile that is in the word comes out again.
    pub fn tap(&mut self, tile: usize, tiles: &[String]) {
        self.tapped = self.used(tiles);
        match self.tapped.iter().position(|&used| used == tile) {
            Some(place) => drop(self.tapped.remove(place)),
            None => self.tapped.push(tile),
        }
        self.text = self.tapped.iter().map(|&used| tiles[used].as_str()).collect();
    }

    /// A tile goes whole.
    pub fn erase(&mut self, tiles: &[String]) {
        let last = self.tapped.last().copied().filter(|last| self.used(tiles).last() == Some(last));
        match last.filter(|&last| self.text.ends_with(&tiles[last])) {
            Some(last) => self.tap(last, tiles),
            None => drop(self.text.pop()),
        }
    }

    pub fn used(&self, tiles: &[String]) -> Vec<usize> {
        tiles::used_by(&self.text, tiles, &self.tapped)
    }
}
