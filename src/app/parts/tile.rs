//! One of a few pictured choices, with a mark if it is the one in force.

use banana_core::i18n::say;
use banana_core::rules::Mode;

use super::card::Card;
use crate::view::{self, Colour, Control, Emblem, Look, Picture, Rect, Symbol};

const ROOM_FOR_A_ROW: f32 = 640.0;
const ROOM_FOR_THREE: f32 = 420.0;

pub struct Tile<A> {
    pub label: String,
    pub caption: Option<String>,
    pub emblem: Emblem,
    pub colour: Colour,
    pub is_chosen: bool,
    pub action: A,
}

impl<A> Tile<A> {
    pub fn new(label: String, emblem: Emblem, colour: Colour, action: A) -> Tile<A> {
        Tile { label, caption: None, emblem, colour, is_chosen: false, action }
    }

    /// The tiles are in the order of [`Mode::ALL`], and Catch comes last.
    pub fn of_games(chosen: Mode, action: fn(Mode) -> A, catch: A) -> Vec<Tile<A>> {
        let modes = Mode::ALL.map(|mode| {
            let (emblem, colour) = match mode {
                Mode::Learn => (Emblem::Ladder, Colour::PURPLE),
                Mode::Spell | Mode::Review => (Emblem::Dictation, Colour::ORANGE),
                Mode::Test | Mode::Placement => (Emblem::Clipboard, Colour::TEAL),
                Mode::Guess => (Emblem::Boxes, Colour::BLUE),
            };
            Tile {
                is_chosen: mode == chosen,
                ..Tile::new(mode.to_string(), emblem, colour, action(mode))
            }
        });
        modes
            .into_iter()
            .chain([Tile::new(say!("catch"), Emblem::Catch, Colour::GREEN, catch)])
            .collect()
    }

    fn add_to(self, card: &mut Card<A>, area: Rect) {
        let Tile { label, caption, emblem, colour, is_chosen, action } = self;
        if is_chosen {
            card.scene.panel(area.inset(-3.0), 13.0, Colour::INK);
            card.scene.panel(area.inset(-2.0), 12.0, Colour::YELLOW);
        }
        let badge = is_chosen.then_some(Symbol::Tick);
        let look =
            Look::Tile(view::Tile { colour, picture: Picture::Emblem(emblem), caption, badge });
        card.push(
            Control::new(area, label, look, action).remarking(is_chosen.then(|| say!("chosen"))),
        );
    }

    /// They fill the card's body, in as few rows as leave room for their words.
    pub fn add_all(tiles: Vec<Tile<A>>, card: &mut Card<A>) {
        let body = card.body;
        let rows = if body.w > (2.4 * body.h).max(ROOM_FOR_A_ROW) {
            1
        } else if body.w < ROOM_FOR_THREE {
            tiles.len().div_ceil(2)
        } else {
            2
        };
        Tile::add_in_rows(tiles, rows, body, card);
    }

    /// Each row is filled, and the last has any tile that is left over.
    pub fn add_in_rows(mut tiles: Vec<Tile<A>>, rows: usize, area: Rect, card: &mut Card<A>) {
        let first = Rect { h: (area.h + card.gap) / rows as f32 - card.gap, ..area };
        for row in 0..rows {
            let count = tiles.len() / (rows - row);
            for (index, tile) in tiles.drain(..count).enumerate() {
                tile.add_to(card, first.in_grid(row, 1, card.gap).column(index, count, card.gap));
            }
        }
    }
}
