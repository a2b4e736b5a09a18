//! Asks how a list is to be played.

use std::rc::Rc;

use banana_core::i18n::say;
use banana_core::rules::Mode;

use crate::app::actions::choosing;
use crate::app::navigation::{ChosenList, Go};
use crate::app::parts::card::Card;
use crate::app::parts::tile::Tile;
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::play::Session;
use crate::view::{Colour, Prose, View};

pub struct How {
    pub list: Rc<ChosenList>,
    /// The last that was chosen, which Enter takes.
    pub usual: Mode,
}

impl Screen for How {
    type Action = Mode;
    type Model = Session;

    fn view(&self, _: &Session, ui: &Ui) -> View<Mode> {
        let mut card = Card::new(ui);
        let line = card.body.take_top((card.body.h * 0.1).clamp(20.0, 48.0), card.gap);
        Prose::new(say!("how-to-play"), 28.0, Colour::INK).draw(&mut card.scene, line);
        let tiles = Tile::of_games(self.usual, |mode| mode).map(|tile| {
            let caption = (tile.action.activity().caption)();
            Tile { caption: Some(caption), ..tile }
        });
        Tile::add_four(tiles, &mut card);
        card.titled(&self.list.opened.list.title())
    }

    fn action_for(&self, key: Keystroke) -> Option<Mode> {
        (key == Keystroke::Enter).then_some(self.usual)
    }

    fn act(&mut self, mode: Mode, session: &mut Session, _: &mut Ui) -> Go {
        choosing::play_by(mode, session);
        Go::PlayList(self.list.clone())
    }
}
