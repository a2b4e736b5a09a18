//! Asks how a list is to be played.

use std::rc::Rc;

use banana_core::i18n::say;
use banana_core::rules::Mode;

use crate::app::actions::choosing;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{ChosenList, Go, Page};
use crate::app::parts::card::Card;
use crate::app::parts::narration::narrate;
use crate::app::parts::tile::Tile;
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::play::Session;
use crate::view::{Colour, Prose, View};

pub struct How {
    list: Rc<ChosenList>,
    /// The last that was chosen, which Enter takes.
    usual: Mode,
}

impl How {
    /// A child who cannot read the title hears which list has been chosen.
    pub fn new(list: Rc<ChosenList>, play: &mut Gameplay, ui: &mut Ui) -> How {
        let title = list.opened.list.title_for_child();
        play.audio.tell(&narrate([title, say!("how-to-play")]), ui);
        How { list, usual: play.session.profile.rules.mode }
    }
}

pub enum Action {
    Play(Mode),
    Catch,
}

impl Screen for How {
    type Action = Action;
    type Model = Session;

    fn view(&self, _: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let line = card.body.take_top((card.body.h * 0.1).clamp(20.0, 48.0), card.gap);
        Prose::new(say!("how-to-play"), 28.0, Colour::INK).draw(&mut card.scene, line);
        let tiles =
            Tile::of_games(self.usual, Action::Play, Action::Catch).into_iter().map(|tile| {
                let caption = match tile.action {
                    Action::Play(mode) => (mode.activity().caption)(),
                    Action::Catch => say!("catch-caption"),
                };
                Tile { caption: Some(caption), ..tile }
            });
        Tile::add_all(tiles.collect(), &mut card);
        card.titled(&self.list.opened.list.title_for_child())
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter).then_some(Action::Play(self.usual))
    }

    fn act(&mut self, action: Action, session: &mut Session, _: &mut Ui) -> Go {
        let Action::Play(mode) = action else {
            return Go::To(Page::Catch(Rc::new(self.list.opened.list.clone())));
        };
        choosing::play_by(mode, session);
        Go::PlayList(self.list.clone())
    }
}
