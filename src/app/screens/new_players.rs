//! Shows the names that were pasted, before they become players.

use crate::app::context::Context;
use crate::app::parts::card::Card;
use crate::app::screen::{Go, Keystroke, Page, Screen};
use crate::language::say;
use crate::session::Register;
use crate::store::Player;
use crate::text;
use crate::view::{Align, CellSize, Colour, Look, Prose, Sheet, Symbol, View};

const NAME: CellSize = CellSize { least_width: 130.0, least_height: 28.0, most_height: 48.0 };
const LONGEST_QUOTE: usize = 120;

pub struct NewPlayers(pub Register, pub Sheet);

pub enum Action {
    Add,
    Turn(Sheet),
    Back,
}

pub fn offer(pasted: &str, context: &mut Context) -> Go {
    match Register::of_pasted(pasted) {
        register if register.names.is_empty() => {
            context.refuse(say!("no-names", most = Player::MAX_LENGTH))
        }
        register => Go::To(Page::NewPlayers(register)),
    }
}

impl Screen for NewPlayers {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        let (mut card, Register { names, left_out }) = (Card::new(context, Action::Back), &self.0);
        let add = say!("add-players", count = names.len());
        card.footer(vec![(add, Look::Labelled(Colour::GREEN, Symbol::Plus), Action::Add)]);
        if !left_out.is_empty() {
            let quoted = text::excerpt(
                &left_out[..left_out.len().min(LONGEST_QUOTE)].join("; "),
                LONGEST_QUOTE,
            );
            let warning = say!("names-left-out", count = left_out.len(), names = quoted);
            Prose::new(warning, 17.0, Colour::RED)
                .draw(&mut card.scene, card.body.take_bottom(44.0, 4.0));
        }
        for (area, name) in card.arrange(names, NAME, self.1, Action::Turn) {
            card.scene.panel(area, 8.0, Colour::WHITE);
            card.scene.label(
                &name.to_string(),
                area.centred(area.w - 10.0, area.h),
                Align::Centre,
                19.0,
                Colour::INK,
            );
        }
        card.titled(&say!("new-players"))
    }

    fn back(&self) -> Action {
        Action::Back
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter).then_some(Action::Add)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Add => context.session.add_players(&self.0.names),
            Action::Turn(sheet) => {
                self.1 = sheet;
                return Go::Stay;
            }
            Action::Back => {}
        }
        Go::To(Page::Players)
    }
}
