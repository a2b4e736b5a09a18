//! My lists: picks a kept list to play.

use banana_core::i18n::say;
use banana_core::id::ListId;
use banana_core::library::Library;
use banana_core::store::{KeptList, Store};

use crate::app::DeskPage;
use crate::app::actions::choosing;
use crate::app::navigation::Go;
use crate::app::parts::card::{Card, DESCRIBED, colour_of};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{CellSize, Colour, Emblem, Look, Sheet, Symbol, View};

const LIST: CellSize = CellSize { least_height: 48.0, most_height: 80.0, ..DESCRIBED };

pub struct MyLists {
    lists: Vec<(String, KeptList)>,
    sheet: Sheet,
}

pub enum Action {
    Play(ListId),

    New,
    Turn(Sheet),
}

impl MyLists {
    /// It opens where the list in play is.
    pub fn new(store: &Store, in_play: Option<ListId>) -> MyLists {
        let lists = Library::new(store).titled_lists();
        let place = lists.iter().position(|(_, list)| Some(list.id) == in_play);
        MyLists { sheet: Sheet::with_cell(place.unwrap_or(0)), lists }
    }
}

impl Screen for MyLists {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        card.footer(vec![(
            say!("new-list"),
            Look::Labelled(Colour::GREEN, Symbol::Plus),
            Action::New,
        )]);
        let lists = self.lists.iter().map(|(title, list)| {
            let look = Look::Labelled(colour_of(list.id), Symbol::Play);
            (title.clone(), look, Action::Play(list.id))
        });
        let buttons = Vec::from_iter(lists);
        if buttons.is_empty() {
            card.explain(Emblem::Notepad, say!("my-lists-advice"));
        }
        card.fill(buttons, LIST, self.sheet, Action::Turn);
        card.titled(&say!("lists"))
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Play(list) => choosing::play_kept(list, store, ui),
            Action::New => Go::Desk(DeskPage::Spellings),
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
