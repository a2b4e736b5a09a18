//! The try that is being made, on the keys or out of tiles.

use banana_core::teaching::tiles;
use banana_core::text::font;

/// No word has more letters than this.
const MOST_TYPED: usize = 80;

#[derive(Default)]
pub struct Draft {
    /// It has `_` where a split digraph waits for its consonant.
    pub text: String,
    /// The tiles that were pressed for it, by their places.
    tapped: Vec<usize>,
}

impl Draft {
    /// Where there are tiles, it takes only their letters.
    pub fn write(&mut self, character: char, tiles: &[String]) {
        let is_stray_space = character == ' ' && (self.text.is_empty() || self.text.ends_with(' '));
        let longer = match self.text.rsplit_once('_').filter(|_| !tiles.is_empty()) {
            Some((before, after)) => format!("{before}{character}{after}"),
            None => format!("{}{character}", self.text),
        };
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
        self.text = tiles::text_of(self.tapped.iter().map(|&used| &tiles[used]));
    }

    /// A tile goes whole.
    pub fn erase(&mut self, tiles: &[String]) {
        let is_all_tapped =
            self.text == tiles::text_of(self.tapped.iter().map(|&used| &tiles[used]));
        match self.tapped.last().copied().filter(|_| is_all_tapped) {
            Some(last) => self.tap(last, tiles),
            None => drop(self.text.pop()),
        }
    }

    pub fn used(&self, tiles: &[String]) -> Vec<usize> {
        tiles::used_by(&self.text, tiles, &self.tapped)
    }
}
