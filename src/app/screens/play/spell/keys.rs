//! What a word is written with: the keys, or its tiles.

use banana_core::i18n::say;
use banana_core::rules::{Accents, Alphabet, Key};
use banana_core::store::Case;
use banana_core::teaching::tiles;

use super::state::{Action, SpellScreen};
use crate::app::parts::letter_keys::lettered;
use crate::game::{Desk, DeskKey, Game};
use crate::view::{Colour, Control, Look, Rect, Symbol};

impl SpellScreen {
    pub(super) fn keys(&self, desk: &Desk, game: &Game, case: Case) -> Vec<Control<Action>> {
        let used = self.draft.used(&desk.tiles);
        // Children write in small letters, so those are on the keys unless capitals have been chosen.
        let cased = |text: &str| {
            if case == Case::Capitals { game.in_chosen_case(text) } else { text.to_owned() }
        };
        let control = |&(key, area): &(DeskKey, Rect)| match key {
            DeskKey::Shift => self.shift_key(area),
            DeskKey::Character(small) => {
                let alphabet = Alphabet { accents: Accents::Exact, ..game.round().alphabet() };
                let capital =
                    Key::revealing(small, alphabet).and_then(|key| key.to_string().chars().next());
                let character = capital.filter(|_| self.is_shifted).unwrap_or(small);
                lettered(area, cased(&character.to_string()), Action::Type(character))
            }
            DeskKey::Tile(at) => {
                let tile = lettered(area, cased(&tiles::label(&desk.tiles[at])), Action::Tap(at));
                if used.contains(&at) {
                    Control { look: Look::Spent, ..tile.remarking(say!("tile-used")) }
                } else {
                    tile
                }
            }
        };
        desk.keys.iter().map(control).collect()
    }

    fn shift_key(&self, area: Rect) -> Control<Action> {
        let colour = if self.is_shifted { Colour::GREEN } else { Colour::WOOD };
        Control::new(area, say!("shift"), Look::Icon(colour, Symbol::Up), Action::Shift)
            .remarking(self.is_shifted.then(|| say!("chosen")))
    }
}
