//! What the player's saved bananas have earned, and what comes next.

use banana_core::classroom::Stats;
use banana_core::i18n::say;
use banana_core::store::Appearance;

use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::{Session, TREASURES, Treasure};
use crate::view::{
    Align, CellSize, Colour, Look, Mood, Parity, Picture, Rect, Scene, Sheet, Symbol, Tile, View,
};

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

fn picture(treasure: Treasure, mood: Mood) -> Picture {
    match treasure {
        Treasure::Place(place) => Picture::Postcard(place),
        Treasure::Outfit(outfit) => Picture::Monkey(mood, Some(outfit)),
    }
}

impl Treasures {
    /// It opens where the latest treasure is.
    pub fn new(&Stats { saved, .. }: &Stats) -> Treasures {
        Treasures { saved, sheet: Sheet::with_cell(Treasure::count_for(saved) - 1) }
    }

    /// A bar that fills on the way from the last treasure to the next.
    fn draw_savings(&self, scene: &mut Scene, area: Rect) {
        scene.panel(area, 12.0, Colour::WHITE);
        let mut inside = area.centred(area.w - 20.0, area.h - 8.0);
        let banana = Picture::HangingBanana(Parity::Even);
        scene.picture(banana, banana.fitted_in(inside.take_left(inside.h * 0.6, 8.0)));
        let earned = Treasure::count_for(self.saved);
        let saved = say!("treasures-saved", count = self.saved);
        let (words, share) = match TREASURES.get(earned) {
            None => (say!("treasures-all", saved = saved), 1.0),
            Some(&(next, price)) => {
                let coming = picture(next, Mood::Waiting);
                let start = TREASURES[earned - 1].1;
                scene.picture(coming, coming.fitted_in(inside.take_right(inside.h, 8.0)));
                let words = match inside.w {
                    ..330.0 => saved,
                    _ => say!(
                        "treasures-next",
                        saved = saved,
                        count = price - self.saved,
                        name = next.to_string()
                    ),
                };
                (words, (self.saved - start) as f32 / (price - start) as f32)
            }
        };
        let line = inside.take_top(inside.h * 0.58, 0.0);
        scene.label(&words, line, Align::Left, (line.h * 0.72).floor(), Colour::INK);
        let bar = inside.centred(inside.w, inside.h * 0.7);
        scene.panel(bar, bar.h / 2.0, Colour::SAND);
        scene.panel(Rect { w: bar.h + (bar.w - bar.h) * share, ..bar }, bar.h / 2.0, Colour::GREEN);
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
            Treasure::Outfit(_) => (Colour::BLUE, Mood::Pleased, None, say!("treasure-wear")),
        };
        let tile = Tile { colour, picture: picture(treasure, mood), caption: Some(caption), badge };
        (tile, if lacking > 0 { Action::Wish(lacking) } else { Action::Choose(treasure) })
    }
}

impl Screen for Treasures {
    type Action = Action;
    type Model = Session;

    fn view(&self, _: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        self.draw_savings(
            &mut card.scene,
            card.body.take_top((card.body.h * 0.14).clamp(48.0, 68.0).floor(), card.gap),
        );
        for (area, (treasure, price)) in card.arrange(TREASURES, TILE, self.sheet, Action::Turn) {
            let (tile, action) = self.tile((treasure, price), ui.style.appearance);
            card.add(area, treasure.to_string(), Look::Tile(tile), action);
        }
        card.titled(&say!("treasures"))
    }

    fn act(&mut self, action: Action, session: &mut Session, ui: &mut Ui) -> Go {
        match action {
            Action::Choose(treasure) => {
                session.profile.choose_treasure(treasure);
                ui.style.appearance = session.profile.appearance();
            }
            Action::Wish(lacking) => ui.notice = Some(say!("treasure-lacking", count = lacking)),
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
