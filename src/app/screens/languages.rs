//! Picks the language of the window. Each is offered under its own name.

use crate::app::context::Context;
use crate::app::parts::card::{Card, cheerful};
use crate::app::screen::{Go, Page, Screen};
use crate::language::{Locale, say};
use crate::store::Choice;
use crate::view::{CellSize, Colour, Control, Look, Sheet, Symbol, TARGET, View};

const ROW: CellSize = CellSize { least_width: 190.0, least_height: TARGET, most_height: 120.0 };

#[derive(Default)]
pub struct Languages(Sheet);

pub enum Action {
    Choose(Option<Locale>),
    Turn(Sheet),
    Back,
}

impl Screen for Languages {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        let speaking = context.speaking;
        let look = |choice, colour| match choice == speaking.chosen {
            true => Look::Labelled(colour, Symbol::Tick),
            false => Look::Button(colour),
        };
        let mut card = Card::new(context, Action::Back);
        let following = say!("language-of-system", name = speaking.system.to_string());
        card.footer(vec![(following, look(None, Colour::WOOD), Action::Choose(None))]);
        for (area, (index, locale)) in
            card.arrange(Locale::all().enumerate(), ROW, self.0, Action::Turn)
        {
            let (name, choice) = (locale.to_string(), Some(locale));
            let control =
                Control::new(area, name, look(choice, cheerful(index)), Action::Choose(choice));
            let remark = (choice == speaking.chosen).then(|| say!("chosen"));
            card.push(Control { remark, ..control });
        }
        card.titled(&say!("language"))
    }

    fn back(&self) -> Action {
        Action::Back
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Choose(choice) => {
                context.speaking.chosen = choice;
                context.speaking.begin();
                context.session.remember(Choice::Lang(choice));
            }
            Action::Turn(sheet) => {
                self.0 = sheet;
                return Go::Stay;
            }
            Action::Back => {}
        }
        Go::To(Page::Menu)
    }
}
