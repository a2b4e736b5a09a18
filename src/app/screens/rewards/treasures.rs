//! The places to play in and the things to wear, both those that are earned and those to come.

use banana_core::classroom::Savings;
use banana_core::i18n::say;
use banana_core::store::Appearance;

use super::{picture, savings};
use crate::app::gameplay::Gameplay;
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::{TREASURES, Treasure};
use crate::view::{CellSize, Colour, Look, Mood, Sheet, Symbol, Tile, View};

const TILE: CellSize = CellSize { least_width: 124.0, least_height: 122.0, most_height: 200.0 };

pub struct Treasures {
    saved: usize,
    sheet: Sheet,
}

pub enum Action {
    Choose(Treasure),
    /// It holds the bananas that the treasure still needs.
    Wish(usize),
    Turn(Sheet),
}

/// The parts of the treehouse are not here, since there is nothing to choose about them.
fn choices() -> impl Iterator<Item = (Treasure, usize)> {
    TREASURES.into_iter().filter(|(own, _)| matches!(own, Treasure::Place(_) | Treasure::Outfit(_)))
}

impl Treasures {
    /// It opens where the latest treasure is.
    pub fn new(Savings { bananas, .. }: Savings) -> Treasures {
        let earned = choices().filter(|&(_, price)| price <= bananas).count();
        Treasures { saved: bananas, sheet: Sheet::with_cell(earned - 1) }
    }

    fn tile(&self, (treasure, price): (Treasure, usize), appearance: Appearance) -> (Tile, Action) {
        let lacking = price.saturating_sub(self.saved);
        let (colour, mood, badge, caption) = match treasure {
            _ if lacking > 0 => (
                Colour::SAND,
                Mood::Waiting,
                Some(Symbol::Lock),
                say!("treasure-price", count = price),
            ),
            Treasure::Place(_) if treasure.is_in(appearance) => {
                (Colour::GREEN, Mood::Cheering, Some(Symbol::Tick), say!("treasure-here"))
            }
            Treasure::Outfit(_) if treasure.is_in(appearance) => {
                (Colour::GREEN, Mood::Cheering, Some(Symbol::Tick), say!("treasure-worn"))
            }
            Treasure::Place(_) => (Colour::BLUE, Mood::Pleased, None, say!("treasure-go")),
            _ => (Colour::BLUE, Mood::Pleased, None, say!("treasure-wear")),
        };
        let tile = Tile { colour, picture: picture(treasure, mood), caption: Some(caption), badge };
        (tile, if lacking > 0 { Action::Wish(lacking) } else { Action::Choose(treasure) })
    }
}

impl Screen for Treasures {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, _: &Gameplay, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        savings::show(&mut card, self.saved);
        for (area, (treasure, price)) in card.arrange(choices(), TILE, self.sheet, Action::Turn) {
            let (tile, action) = self.tile((treasure, price), ui.style.appearance);
            card.add(area, treasure.to_string(), Look::Tile(tile), action);
        }
        card.titled(&say!("treasures"))
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Choose(treasure) => {
                play.choose_treasure(treasure, ui);
                play.audio.tell(&treasure.to_string(), ui);
            }
            Action::Wish(lacking) => {
                let advice = say!("treasure-lacking", count = lacking);
                play.audio.tell(&advice, ui);
                ui.notice = Some(advice);
            }
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
