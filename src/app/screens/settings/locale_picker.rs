//! Picks the language of the window. Each is offered under its own name.

use banana_core::i18n::{Locale, say};
use banana_core::store::{Choice, Store};

use crate::app::navigation::Go;
use crate::app::parts::card::{Card, cheerful};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{CellSize, Colour, Control, Look, Sheet, Symbol, TARGET, View};

const ROW: CellSize = CellSize { least_width: 190.0, least_height: TARGET, most_height: 120.0 };

#[derive(Default)]
pub struct LocalePicker(Sheet);

pub enum Action {
    Choose(Option<Locale>),
    Turn(Sheet),
}

impl Screen for LocalePicker {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let locale_choice = ui.locale_choice;
        let look = |choice, colour| {
            if choice == locale_choice.chosen {
                Look::Labelled(colour, Symbol::Tick)
            } else {
                Look::Button(colour)
            }
        };
        let mut card = Card::new(ui);
        let following = say!("language-of-system", name = locale_choice.system.to_string());
        card.footer(vec![(following, look(None, Colour::WOOD), Action::Choose(None))]);
        for (area, (index, locale)) in
            card.arrange(Locale::all().enumerate(), ROW, self.0, Action::Turn)
        {
            let name = locale.to_string();
            let choice = Some(locale);
            let control =
                Control::new(area, name, look(choice, cheerful(index)), Action::Choose(choice));
            let remark = (choice == locale_choice.chosen).then(|| say!("chosen"));
            card.push(Control { remark, ..control });
        }
        card.titled(&say!("language"))
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Choose(choice) => {
                ui.locale_choice.chosen = choice;
                ui.locale_choice.apply();
                store.choose(Choice::Lang(choice));
            }
            Action::Turn(sheet) => {
                self.0 = sheet;
                return Go::Stay;
            }
        }
        Go::Back
    }
}
