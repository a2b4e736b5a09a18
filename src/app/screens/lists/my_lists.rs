//! My lists: picks a kept list to play.

use banana_core::i18n::say;
use banana_core::id::ListId;
use banana_core::library::{self, Library};
use banana_core::store::{Draft, KeptList, Store};
use banana_core::text;

use crate::app::actions::choosing;
use crate::app::navigation::{EditorStart, Go, Page};
use crate::app::parts::card::{Card, DESCRIBED, colour_of};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{CellSize, Colour, Emblem, Look, Sheet, Symbol, View};

const LIST: CellSize = CellSize { least_height: 48.0, most_height: 80.0, ..DESCRIBED };

pub struct MyLists {
    /// Words that were typed and not saved are not to go missing.
    drafts: Vec<Draft>,
    lists: Vec<(String, KeptList)>,
    sheet: Sheet,
}

pub enum Action {
    Play(ListId),
    Continue(usize),
    New,
    Turn(Sheet),
}

impl MyLists {
    /// It opens where the list in play is.
    pub fn new(store: &Store, in_play: Option<ListId>) -> MyLists {
        let library = Library::new(store);
        let (drafts, mut lists) = (library::drafts(&library), choosing::titled_lists(store));
        lists.sort_by_cached_key(|(title, _)| text::in_natural_order(title));
        let place = lists.iter().position(|(_, list)| Some(list.id) == in_play);
        MyLists {
            sheet: Sheet::with_cell(place.filter(|_| drafts.is_empty()).unwrap_or(0)),
            drafts,
            lists,
        }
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
        let drafts = self.drafts.iter().enumerate().map(|(at, draft)| {
            let title = say!("draft-title", name = text::clean(&draft.name));
            (title, Look::Labelled(Colour::YELLOW, Symbol::Pencil), Action::Continue(at))
        });
        let lists = self.lists.iter().map(|(title, list)| {
            let look = Look::Labelled(colour_of(list.id), Symbol::Play);
            (title.clone(), look, Action::Play(list.id))
        });
        let buttons = Vec::from_iter(drafts.chain(lists));
        if buttons.is_empty() {
            card.explain(Emblem::Notepad, say!("my-lists-advice"));
        }
        card.fill(buttons, LIST, self.sheet, Action::Turn);
        card.titled(&say!("lists"))
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Play(list) => choosing::play_kept(list, store, ui),
            Action::Continue(at) => {
                Go::To(Page::Editor(EditorStart::Draft(self.drafts[at].clone().into())))
            }
            Action::New => Go::To(Page::Editor(EditorStart::Nothing)),
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
