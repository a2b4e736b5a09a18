//! The game's version, and whose work is in it.

use banana_core::i18n::say;

use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::Team;
use crate::view::{CellSize, Colour, Emblem, Picture, Prose, Sheet, View};

const CREDIT: CellSize = CellSize { least_width: 400.0, least_height: 124.0, most_height: 200.0 };

#[derive(Default)]
pub struct About(Sheet);

pub enum Action {
    Turn(Sheet),
}

/// Each credit is a picture, a heading and a few sentences.
fn credits() -> [(Picture, String, String); 4] {
    let lion = Team(0).mascot().map_or(Picture::Star, Picture::Word);
    let version = say!("about-version", version = env!("CARGO_PKG_VERSION"));
    [
        (Picture::Emblem(Emblem::Friends), version, say!("about-game")),
        (lion, say!("about-pictures"), say!("about-pictures-credit")),
        (Picture::Emblem(Emblem::Blocks), say!("about-typeface"), say!("about-typeface-credit")),
        (Picture::Emblem(Emblem::Notepad), say!("about-libraries"), say!("about-libraries-credit")),
    ]
}

impl Screen for About {
    type Action = Action;
    type Model = ();

    fn view(&self, _: &(), ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let size = CellSize { least_width: CREDIT.least_width.min(card.body.w), ..CREDIT };
        for (area, (picture, heading, text)) in card.arrange(credits(), size, self.0, Action::Turn)
        {
            card.scene.panel(area, 14.0, Colour::WHITE);
            let mut room = area.inset(6.0);
            if room.w > 360.0 {
                card.scene
                    .picture(picture, picture.fitted_in(room.take_left(84.0, 6.0).inset(4.0)));
            }
            Prose::new(heading, 24.0, Colour::GREEN)
                .then(text, 18.0, Colour::INK)
                .draw(&mut card.scene, room);
        }
        card.titled(&say!("about"))
    }

    fn act(&mut self, action: Action, _: &mut (), _: &mut Ui) -> Go {
        match action {
            Action::Turn(sheet) => self.0 = sheet,
        }
        Go::Stay
    }
}
