//! What to teach again: the commonest slips, each with the button that sets a task on it.

use std::rc::Rc;

use banana_core::classroom::Tasks;
use banana_core::classroom::markbook::Weakness;
use banana_core::i18n::say;
use banana_core::store::{Player, Purpose, Store};
use banana_core::text::font;

use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::parts::narration::narrate;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::reteaching;
use crate::view::{
    Align, CellSize, Colour, Control, Emblem, Look, Prose, Rect, Sheet, Symbol, TARGET, View,
};

const ROW: CellSize = CellSize { least_width: 600.0, least_height: 92.0, most_height: 100.0 };

pub struct Reteach {
    weaknesses: Rc<[Weakness]>,
    sheet: Sheet,
}

#[derive(Clone, Copy)]
pub enum Request {
    SeeAll,
    /// It holds the weakness's index.
    SetTask(usize),
}

pub enum Action {
    Reteach(Request),
    Turn(Sheet),
}

impl Request {
    pub fn follow(self, weaknesses: &Rc<[Weakness]>, store: &Store, ui: &mut Ui) -> Go {
        let Request::SetTask(place) = self else {
            return Go::To(Page::Reteach(weaknesses.clone()));
        };
        let task = reteaching::task_for(&weaknesses[place], store, ui.now.date);
        let page = Page::Task(task.id);
        ui.if_saved(Tasks::new(store).set(task), Purpose::Tasks, store, |(), _| Go::To(page))
    }
}

/// Begins another page with the commonest slip, which leads to the rest. Returns it in words.
/// The smallest windows have room only for a button.
pub fn add_banner<A>(
    card: &mut Card<A>,
    weaknesses: &[Weakness],
    act: fn(Request) -> A,
) -> Option<String> {
    let first = weaknesses.first()?;
    // A class of thirty needs all the height of a projector's page.
    let mut area = match card.title.w {
        ..560.0 if card.body.h < 300.0 => {
            card.corner(say!("slips-heading"), Colour::PURPLE, Symbol::Bulb, act(Request::SeeAll));
            return Some(first.line_with_names());
        }
        ..560.0 => card.body.take_top(TARGET, 4.0),
        width => card.title.take_right((width - 250.0).min(width * 0.68), card.gap),
    };
    let button = teach_button(&mut area, first, act(Request::SetTask(0)));
    card.scene.panel(area, 10.0, Colour::YELLOW.towards(Colour::WHITE, 0.5));
    card.scene.symbol(
        Symbol::Right,
        Rect { x: area.right() - 22.0, w: 18.0, ..area }.centred(18.0, 18.0),
        Colour::WOOD,
    );
    let mut room = Rect { x: area.x + 8.0, w: area.w - 32.0, ..area };
    let names = first.names();
    if font::width(&first.line(), 15.0) <= room.w && font::width(&names, 14.0) <= room.w {
        card.scene.label(&names, room.take_bottom(20.0, 0.0), Align::Left, 14.0, Colour::WOOD);
    }
    card.scene.label(&first.line(), room, Align::Left, 18.0, Colour::INK);
    let all = Control::new(area, say!("slips-heading"), Look::Region, act(Request::SeeAll));
    card.push(all.remarking(first.line()));
    card.push(button);
    Some(first.line_with_names())
}

/// It takes its place off the right of `row`.
fn teach_button<A>(row: &mut Rect, weakness: &Weakness, action: A) -> Control<A> {
    let area = row.take_right(if row.w < 520.0 { TARGET + 4.0 } else { 170.0 }, 4.0);
    let area = area.at_most(area.w, 56.0);
    let look = Look::symbol_in(area, Colour::PURPLE, Symbol::Task);
    Control::new(area, say!("reteach"), look, action).remarking(weakness.slip.to_string())
}

/// Names as many of the pupils as there is room for.
fn with_names(weakness: &Weakness, room: Rect) -> Prose {
    let names = Vec::from_iter(weakness.pupils.iter().map(Player::title));
    let line = Prose::new(weakness.line(), 22.0, Colour::INK);
    let naming = |count: usize| {
        let named = match (names[..count].join(", "), names.len() - count) {
            (all, 0) => all,
            (some, more) => say!("and-more", words = some, count = more),
        };
        line.clone().then(named, 16.0, Colour::WOOD)
    };
    (1..=names.len()).rev().map(naming).find(|prose| prose.fits(room)).unwrap_or(line)
}

impl Reteach {
    pub fn new(weaknesses: Rc<[Weakness]>) -> Reteach {
        Reteach { weaknesses, sheet: Sheet::default() }
    }
}

impl Screen for Reteach {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        if self.weaknesses.is_empty() {
            card.explain(Emblem::Clipboard, say!("slips-none"));
            return card.titled(&say!("slips-heading"));
        }
        let mut told = vec![say!("slips-heading")];
        let rows = self.weaknesses.iter().enumerate();
        for (mut area, (place, weakness)) in card.arrange(rows, ROW, self.sheet, Action::Turn) {
            let button =
                teach_button(&mut area, weakness, Action::Reteach(Request::SetTask(place)));
            card.push(button);
            card.scene.panel(area, 10.0, Colour::WHITE);
            let room = area.centred(area.w - 16.0, area.h - 2.0);
            with_names(weakness, room).draw(&mut card.scene, room);
            told.push(weakness.line_with_names());
        }
        View { narration: narrate(told), ..card.titled(&say!("slips-heading")) }
    }

    /// It keeps its place, for a teacher who sets one task after another.
    fn holds_input(&self) -> bool {
        true
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Reteach(request) => return request.follow(&self.weaknesses, store, ui),
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
