//! A player's spelling, list by list: which words are new, being learnt, or known.

use banana_core::classroom::{Group, Knowledge, Learning};
use banana_core::i18n::say;
use banana_core::library::{Library, Stock};
use banana_core::store::Player;

use crate::app::navigation::Go;
use crate::app::parts::card::{Card, cheerful};
use crate::app::parts::narration::narrate;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::Session;
use crate::view::{Align, CellSize, Colour, Look, Rect, Scene, Sheet, Symbol, View};

const LIST: CellSize = CellSize { least_width: 280.0, least_height: 56.0, most_height: 72.0 };
const WORD: CellSize = CellSize { least_width: 140.0, least_height: 34.0, most_height: 50.0 };

pub struct LearningScreen {
    player: Player,
    lists: Vec<Learning>,
    open: Option<usize>,
    sheet: Sheet,
}

pub enum Action {
    Open(usize),
    Turn(Sheet),
}

impl LearningScreen {
    pub fn new(session: &mut Session) -> LearningScreen {
        let stats = session.stats().clone();
        let library = Library::new(&session.store);
        let catalogue = library.catalogue();
        let lists = Learning::of_lists(
            &stats,
            &Stock::new(&library, &catalogue),
            Some(session.deck.list()),
        );
        LearningScreen {
            player: stats.player,
            open: (lists.len() == 1).then_some(0),
            lists,
            sheet: Sheet::default(),
        }
    }

    fn words(&self, list: &Learning, mut card: Card<Action>) -> View<Action> {
        let key = card.body.take_top(32.0, card.gap).at_most(560.0, 32.0);
        for (at, group) in list.groups.iter().enumerate() {
            draw_entry(
                &mut card.scene,
                key.column(at, list.groups.len(), 2.0),
                &group.tally(),
                group.knowledge,
            );
        }
        let words = list
            .groups
            .iter()
            .flat_map(|group| group.words.iter().map(|word| (word, group.knowledge)));
        for (area, (word, knowledge)) in card.arrange(words, WORD, self.sheet, Action::Turn) {
            card.scene.panel(area, 10.0, style(knowledge).1.towards(Colour::WHITE, 0.86));
            draw_entry(&mut card.scene, area.centred(area.w - 14.0, area.h), word, knowledge);
        }
        let told = |group: &Group| [group.tally(), group.words.join(", ")];
        let narration =
            narrate([list.title.clone()].into_iter().chain(list.groups.iter().flat_map(told)));
        View { narration, ..card.titled(&list.title) }
    }
}

fn style(knowledge: Knowledge) -> (Symbol, Colour) {
    match knowledge {
        Knowledge::New => (Symbol::Empty, Colour::BLUE),
        Knowledge::Learning => (Symbol::HalfFull, Colour::ORANGE),
        Knowledge::Known => (Symbol::Tick, Colour::GREEN),
    }
}

fn draw_entry(scene: &mut Scene, mut room: Rect, text: &str, knowledge: Knowledge) {
    let (symbol, colour) = style(knowledge);
    scene.symbol(symbol, room.take_left(18.0, 5.0).centred(18.0, 18.0), colour);
    scene.label(text, room, Align::Left, (room.h * 0.56).floor().min(23.0), Colour::INK);
}

impl Screen for LearningScreen {
    type Action = Action;
    type Model = ();

    fn view(&self, _: &(), ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        if let Some(open) = self.open {
            return self.words(&self.lists[open], card);
        }
        for (area, (at, list)) in
            card.arrange(self.lists.iter().enumerate(), LIST, self.sheet, Action::Turn)
        {
            card.add(
                area,
                &list.title,
                Look::Described(cheerful(at), None, list.summary()),
                Action::Open(at),
            );
        }
        card.titled(&say!("spelling-title", player = self.player.title()))
    }

    fn back(&mut self, _: &mut ()) -> Go {
        let Some(list) = self.open.take_if(|_| self.lists.len() > 1) else { return Go::Back };
        self.sheet = Sheet::with_cell(list);
        Go::Within
    }

    fn is_on_inner_page(&self) -> bool {
        self.open.is_some() && self.lists.len() > 1
    }

    fn act(&mut self, action: Action, _: &mut (), _: &mut Ui) -> Go {
        match action {
            Action::Turn(sheet) => {
                self.sheet = sheet;
                return Go::Stay;
            }
            Action::Open(list) => {
                self.open = Some(list);
                self.sheet = Sheet::default();
            }
        }
        Go::Within
    }
}
