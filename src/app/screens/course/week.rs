//! One week of the course: its rule and words, to be learnt, set, printed or copied.

use banana_core::i18n::say;
use banana_core::rules::Mode;
use banana_core::store::Source;
use banana_core::words::course::Week;
use banana_core::words::packs::BuiltIn;
use banana_core::words::{self, Entry, File};
use banana_reader::{ListSource, Query};

use crate::app::actions::{choosing, files};
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, Page, Visitor};
use crate::app::parts::card::Card;
use crate::app::parts::narration::narrate;
use crate::app::parts::word_cards::{Press, WordCards};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::game::Game;
use crate::view::{Colour, Look, Symbol, View};

pub struct WeekScreen {
    visitor: Visitor,
    week: &'static Week,
    cards: WordCards,
}

pub enum Action {
    Card(Press),
    Learn,
    SetTask,
    Print,
    Copy,
}

impl From<Press> for Action {
    fn from(press: Press) -> Action {
        Action::Card(press)
    }
}

impl WeekScreen {
    pub fn new(week: &'static Week, game: &Game, visitor: Visitor) -> WeekScreen {
        let list = BuiltIn::Week(week).list();
        let all = 0..list.entries().len();
        WeekScreen { visitor, week, cards: WordCards::new(list.into(), all, game) }
    }

    fn as_file(&self) -> File {
        let list = &self.cards.list;
        let cells = Vec::from_iter(list.entries().iter().map(Entry::cells));
        let bytes = words::to_file(&cells, list.language, &list.list_settings).into();
        File { name: format!("{}.txt", self.week.short_title()), bytes }
    }
}

impl Screen for WeekScreen {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, _: &Gameplay, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let mut buttons = vec![
            (Mode::Learn.to_string(), Look::Labelled(Colour::GREEN, Symbol::Play), Action::Learn),
            (say!("week-set"), Look::Labelled(Colour::PURPLE, Symbol::Task), Action::SetTask),
            (say!("print"), Look::Labelled(Colour::BLUE, Symbol::Printer), Action::Print),
            (say!("week-copy"), Look::Labelled(Colour::WOOD, Symbol::Pencil), Action::Copy),
        ];
        match self.visitor {
            Visitor::Child => card.footer(vec![buttons.remove(0)]),
            Visitor::GrownUp => card.long_footer(buttons),
        }
        self.cards.add_to(&mut card, ui.style.support);
        let narration = narrate([&self.week.title()].into_iter().chain(&self.cards.rule));
        let title = if card.title.w < 480.0 { self.week.short_title() } else { self.week.title() };
        View { narration, ..card.titled(&title) }
    }

    fn act(
        &mut self,
        action: Action,
        Gameplay { session, audio, .. }: &mut Gameplay,
        ui: &mut Ui,
    ) -> Go {
        let list = self.cards.list.clone();
        match action {
            Action::Card(press) => {
                self.cards.follow(press, audio, ui);
                Go::Stay
            }
            Action::Learn => {
                choosing::play_by(Mode::Learn, session);
                choosing::play_words(Source::Pack(self.week.name.clone()), &session.store, ui)
            }
            Action::SetTask => Go::To(Page::SetTask(list)),
            Action::Print => files::print_homework(&list, &session.store, ui),
            Action::Copy => Go::read(self.as_file(), Query::Open(ListSource::File)),
        }
    }
}
