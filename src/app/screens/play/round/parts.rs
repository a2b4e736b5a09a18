//! What there is to show around a round, whatever the layout.

use banana_core::i18n::say;
use banana_core::rules::{Certainty, Key, Move};

use crate::app::navigation::Page;
use crate::game::Game;
use crate::view::{Colour, Control, Look, Rect, Symbol};

pub enum Action {
    Make(Move),
    Open(Page),
    Listen,
    ToggleSound,
    CopyResult,
    /// Its button may have come up under a hand that was still guessing.
    PressPlayAgain,
    PlayAgain,
    MoreKeys,
    Quit,
}

pub struct Button {
    pub label: String,
    pub remark: Option<String>,
    pub colour: Colour,
    pub symbol: Symbol,
    pub action: Action,
}

pub struct Parts {
    pub title: String,
    pub score: String,
    pub share_line: Option<String>,
    pub news: Option<String>,
    /// It says whether one of two players has scored.
    pub point: Option<String>,
    /// What he says of a win.
    pub praise: String,
    /// The key that the monkey points at.
    pub pointed: Option<(Key, Certainty)>,
    pub advice: Option<String>,
    pub how_to_guess: String,
    pub narration: String,
    pub menu: Button,
    pub sound: Button,
    /// The hint, or after the round somewhere to go.
    pub left: Option<Button>,
    pub right: Option<Button>,
    pub play_again: Option<Button>,
}

impl Button {
    pub fn at(self, area: Rect) -> Control<Action> {
        let look = Look::symbol_in(area, self.colour, self.symbol);
        Control::new(area, self.label, look, self.action).remarking(self.remark)
    }
}

pub fn keys(game: &Game) -> impl Iterator<Item = Control<Action>> {
    game.shown_keys().iter().map(|&(key, area)| {
        let state = game.round().has_tried(key).then(|| {
            if game.round().is_in_word(key) { say!("key-right") } else { say!("key-wrong") }
        });
        let guess = Action::Make(Move::Letter(key.letter()));
        Control::new(area, game.key_label(key), Look::Key, guess).remarking(state)
    })
}

/// Makes a text that is cut short open in full.
pub fn reader(area: Rect, text: Option<String>) -> Option<Control<Action>> {
    Some(Control::new(area, say!("read-hint"), Look::Region, Action::Open(Page::Hint(text?))))
}
