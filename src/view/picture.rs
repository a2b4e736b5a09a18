//! The built-in pictures, by name. assets/art has their drawings.

use banana_core::store::{Outfit, Place};
use banana_core::words::Illustration;

use super::geometry::Rect;
use crate::play::Fixture;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Backdrop(Place),
    /// The most telling part of a backdrop.
    Postcard(Place),
    Soil,
    Sign,
    Tree,
    Banana,
    Banana1,
    /// The tree of the fitted layouts, whose two stalks the bananas hang from.
    WideTree,
    HangingBanana(Parity),
    Peel,
    /// It points down.
    Paw,
    Waves,
    Balloon,
    Star,
    Monkey(Mood, Option<Outfit>),
    /// It has this part, and all that were built before it.
    Treehouse(Option<Fixture>),
    Rays,
    /// A palm's leaves and its trunk are apart, so that it can be of any height.
    Crown,
    Trunk,
    /// It lies on its side, with room for letters.
    FatBanana,
    Symbol(Symbol),
    Emblem(Emblem),
    /// It holds the pack's name.
    Pack(&'static str),
    ClassicWords,
    Word(Illustration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Waiting,
    Pleased,
    Startled,
    Munching,
    Cheering,
    Kind,
}

/// The bananas are of two kinds, in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parity {
    Even,
    Odd,
}

/// White pictures that take their colour from a tint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Again,
    Back,
    Bulb,
    Calendar,
    Chart,
    Compass,
    Corners,
    Cross,
    Crossover,
    Down,
    Erase,
    Eye,
    Gift,
    Globe,
    HalfFull,
    Heart,
    Home,
    Info,
    Keyboard,
    Left,
    Letters,
    Lock,
    Menu,
    Motion,
    Mute,
    Pencil,
    People,
    Play,
    Plus,
    Power,
    Query,
    Right,
    Share,
    Skip,
    Slash,
    Sliders,
    Snail,
    Sound,
    Space,
    Speech,
    Tail,
    Tick,
    Undo,
    Up,
    Wedge,
}

/// The menu's pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    Blocks,
    Boxes,
    Catch,
    Clipboard,
    Dictation,
    Door,
    Friends,
    Ladder,
    Map,
    NameTag,
    Notepad,
    Sunshine,
    Treehouse,
}

impl Picture {
    /// The largest place of the picture's own shape in the middle of `room`.
    pub fn fitted_in(self, room: Rect) -> Rect {
        let (w, h) = match self {
            Picture::Emblem(_) => (120.0, 100.0),
            Picture::Postcard(_) => (5.0, 4.0),
            Picture::Monkey(..) => (130.0, 160.0),
            Picture::HangingBanana(_) => (24.0, 46.0),
            Picture::Treehouse(_) => (400.0, 360.0),
            Picture::FatBanana => (140.0, 84.0),
            Picture::Peel => (30.0, 18.0),
            _ => (1.0, 1.0),
        };
        let scale = (room.w / w).min(room.h / h);
        room.centred(w * scale, h * scale)
    }
}
