//! My lists: picks a kept list to play.

use banana_core::i18n::say;
use banana_core::id::ListId;
use banana_core::library::{Library, ListKey, Stock};
use banana_core::store::{KeptList, Store};

use crate::app::DeskPage;
use crate::app::actions::choosing;
use crate::app::navigation::Go;
use crate::app::parts::card::{Card, colour_of};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{CellSize, Colour, Emblem, Look, Picture, Sheet, Symbol, Tile, View};

const LIST: CellSize = CellSize { least_width: 136.0, least_height: 124.0, most_height: 220.0 };

pub struct MyLists {
    lists: Vec<Shelved>,
    sheet: Sheet,
}

struct Shelved {
    id: ListId,
    title: String,
    /// It is that of the first word that has one.
    picture: Picture,
    size: Option<String>,
}

pub enum Action {
    Play(ListId),
    New,
    Turn(Sheet),
}

impl MyLists {
    /// It opens where the list in play is.
    pub fn new(store: &Store, in_play: Option<ListId>) -> MyLists {
        let library = Library::new(store);
        let catalogue = library.catalogue();
        let stock = Stock::new(&library, &catalogue);
        let shelved = |(title, KeptList { id, .. })| {
            let words = stock.words(&ListKey::Kept(id));
            let picture = words.as_ref().and_then(|words| words.pictures().next());
            let size = words.map(|words| say!("word-count", count = words.entries().len()));
            Shelved {
                id,
                title,
                picture: picture.map_or(Picture::Emblem(Emblem::Notepad), Picture::Word),
                size,
            }
        };
        let lists = Vec::from_iter(library.titled_lists().into_iter().map(shelved));
        let place = lists.iter().position(|list| Some(list.id) == in_play);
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
        let lists = self.lists.iter().map(|list| {
            let Shelved { id, picture, .. } = *list;
            let tile =
                Tile { colour: colour_of(id), picture, caption: list.size.clone(), badge: None };
            (list.title.clone(), Look::Tile(tile), Action::Play(id))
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
