//! The game's version, and whose work is in it.

use crate::app::context::Context;
use crate::app::parts::card::Card;
use crate::app::screen::{Go, Page, Screen};
use crate::language::say;
use crate::session::Team;
use crate::view::{CellSize, Colour, Emblem, Picture, Prose, Sheet, View};

const CREDIT: CellSize = CellSize { least_width: 400.0, least_height: 124.0, most_height: 200.0 };

#[derive(Default)]
pub struct About(Sheet);

pub enum Action {
    Turn(Sheet),
    Back,
}

/// Each as a picture, a heading and a few sentences.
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

    fn view(&self, context: &Context) -> View<Action> {
        let mut card = Card::new(context, Action::Back);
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

    fn back(&self) -> Action {
        Action::Back
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Go {
        match action {
            Action::Turn(sheet) => self.0 = sheet,
            Action::Back => return Go::To(Page::Options),
        }
        Go::Stay
    }
}
