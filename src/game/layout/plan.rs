//! A round's places, as plain data.

use banana_core::rules::Key;

use crate::view::Rect;

/// A fitted layout keeps to a column of this width.
pub const WIDEST: f32 = 1100.0;

#[derive(Clone, Debug)]
pub struct Plan {
    /// It reaches from the top of the canvas to the ground.
    pub sky: Rect,
    pub tree: Rect,
    pub monkey: Rect,
    pub bubble: Bubble,
    pub boxes: Vec<Rect>,
    pub keys: Vec<(Key, Rect)>,
    /// A button for the other keys, where there are too many to show at once.
    pub more_keys: Option<Rect>,
    /// The classic layout has none.
    pub surround: Option<Surround>,
    /// In spelling, it stands for the boxes and the keys.
    pub desk: Option<Desk>,
}

/// The room for what the monkey says.
#[derive(Clone, Copy, Debug)]
pub struct Bubble {
    pub room: Rect,
    pub tail: Tail,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tail {
    Left {
        y: f32,
    },
    Down {
        x: f32,
    },
    /// It is a strip between the two side buttons, and takes their room when they are away.
    None,
}

/// The places that the app fills.
#[derive(Clone, Copy, Debug)]
pub struct Surround {
    pub menu: Rect,
    pub sound: Rect,
    pub status: Rect,
    /// Teams and two players have a scoreboard here, where there is room.
    pub board: Option<Rect>,
    pub left: Rect,
    pub right: Rect,
    /// The keys' room, which the result takes over.
    pub tray: Rect,
}

/// Where a word is written. The side buttons are Listen and Done.
#[derive(Clone, Debug)]
pub struct Desk {
    pub paper: Rect,
    pub slowly: Rect,
    pub erase: Rect,
    pub keys: Vec<(DeskKey, Rect)>,
    /// It is empty for a word that is written on the keys.
    pub tiles: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub enum DeskKey {
    Character(char),
    Shift,
    /// It holds the tile's index.
    Tile(usize),
}
