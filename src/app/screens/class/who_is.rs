//! Asks who is meant by a name that came with results and is not on the register.

use banana_core::classroom::{Class, NameIndex};
use banana_core::i18n::say;
use banana_core::store::{Player, Purpose, Store};

use crate::app::navigation::{Go, Page};
use crate::app::parts::card::{Card, cheerful};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Colour, Look, Sheet, Symbol, View};

pub struct WhoIs {
    stranger: Option<Player>,
    name: String,
    likely: Vec<Player>,
    class: Vec<Player>,
    shows_class: bool,
    sheet: Sheet,
}

pub enum Action {
    Same(Player),
    ShowClass,
    NewPupil,
    LeaveOut,
    Turn(Sheet),
}

impl WhoIs {
    pub fn new(class: &Class) -> WhoIs {
        let roster = class.roster();
        let stranger = roster.unconfirmed().into_iter().next();
        let name = stranger.as_ref().map(|stranger| roster.own_name(stranger)).unwrap_or_default();
        let likely = NameIndex::new(&roster).likely(&name);
        WhoIs {
            stranger,
            name,
            likely,
            class: roster.present(),
            shows_class: false,
            sheet: Sheet::default(),
        }
    }
}

impl Screen for WhoIs {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let who = say!("merge-whom", name = &self.name);
        if self.shows_class {
            let button = |(at, pupil): (usize, &Player)| {
                (pupil.title(), Look::Button(cheerful(at)), Action::Same(pupil.clone()))
            };
            card.buttons(
                self.class.iter().enumerate().map(button).collect(),
                self.sheet,
                Action::Turn,
            );
            return card.titled(&who);
        }
        let answer = |label, colour, symbol, caption, action| {
            (label, Look::Described(colour, Some(symbol), caption), action)
        };
        let same = |pupil: &Player| {
            answer(
                pupil.title(),
                Colour::GREEN,
                Symbol::Tick,
                say!("who-is-same-caption"),
                Action::Same(pupil.clone()),
            )
        };
        let mut answers = Vec::from_iter(self.likely.iter().map(same));
        answers.extend([
            answer(
                say!("who-is-other"),
                Colour::BLUE,
                Symbol::People,
                say!("who-is-other-caption"),
                Action::ShowClass,
            ),
            answer(
                say!("who-is-new"),
                Colour::PURPLE,
                Symbol::Plus,
                say!("who-is-new-caption"),
                Action::NewPupil,
            ),
            answer(
                say!("remove"),
                Colour::ORANGE,
                Symbol::Cross,
                say!("remove-caption"),
                Action::LeaveOut,
            ),
        ]);
        let question = match &self.likely[..] {
            [only] => say!("who-is-likely", name = &self.name, pupil = only.title()),
            _ => who,
        };
        card.ask(question, answers, self.sheet, Action::Turn);
        card.titled(&say!("check-names"))
    }

    fn is_on_inner_page(&self) -> bool {
        self.shows_class
    }

    fn back(&mut self, _: &mut Store) -> Go {
        if std::mem::take(&mut self.shows_class) { Go::Within } else { Go::Back }
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        let class = Class::new(store);
        let Some(stranger) = &self.stranger else { return Go::Back };
        let name = &self.name;
        let (saved, notice) = match action {
            Action::Same(pupil) => {
                let notice = say!("merged", from = name, into = pupil.title());
                (class.merge(&[(stranger.clone(), pupil)]), notice)
            }
            Action::NewPupil => (class.confirm(stranger), say!("who-is-added", name = name)),
            Action::LeaveOut => (class.remove(stranger), say!("player-removed", name = name)),
            Action::ShowClass => {
                self.shows_class = true;
                return Go::Within;
            }
            Action::Turn(sheet) => {
                self.sheet = sheet;
                return Go::Stay;
            }
        };
        ui.if_saved(saved, Purpose::Players, store, |(), ui| {
            ui.notice = Some(notice);
            if class.roster().unconfirmed().is_empty() { Go::Back } else { Go::To(Page::WhoIs) }
        })
    }
}
