//! One week of the course: its rule and words, to be learnt.

use std::rc::Rc;

use banana_core::i18n::say;
use banana_core::rules::Mode;
use banana_core::store::Source;
use banana_core::teaching::{Exercise, Met};
use banana_core::words::course::Week;
use banana_core::words::packs::BuiltIn;

use crate::app::actions::choosing;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::parts::narration::narrate;
use crate::app::parts::word_cards::{Press, WordCards};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::game::Game;
use crate::view::{Colour, Look, Symbol, View};

pub struct WeekScreen {
    week: &'static Week,
    cards: WordCards,
    exercises: Vec<Rc<Exercise>>,
}

pub enum Action {
    Card(Press),
    Open(Page),
    Lesson,
    Learn,
}

impl From<Press> for Action {
    fn from(press: Press) -> Action {
        Action::Card(press)
    }
}

impl WeekScreen {
    pub fn new(week: &'static Week, game: &Game) -> WeekScreen {
        let list = BuiltIn::Week(week).list();
        let all = 0..list.entries().len();
        let exercises =
            Exercise::all_on(&list, &Met::new(&list, [])).into_iter().map(Rc::new).collect();
        WeekScreen { week, cards: WordCards::new(list.into(), all, game), exercises }
    }
}

impl Screen for WeekScreen {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, _: &Gameplay, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let look = Look::Labelled(Colour::GREEN, Symbol::Play);
        let step = |own: &Rc<Exercise>| {
            (
                own.kind().to_string(),
                Look::Button(Colour::BLUE),
                Action::Open(Page::Exercise(own.clone())),
            )
        };
        let learn = (Mode::Learn.to_string(), look, Action::Learn);
        let mut buttons =
            Vec::from_iter([learn].into_iter().chain(self.exercises.iter().map(step)));
        buttons.push((say!("lesson"), Look::Button(Colour::WOOD), Action::Lesson));
        card.long_footer(buttons);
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
        match action {
            Action::Card(press) => {
                self.cards.follow(press, audio, ui);
                Go::Stay
            }
            Action::Open(page) => Go::To(page),
            Action::Lesson => {
                let weeks = self.week.before().into_iter().chain([self.week]);
                Go::To(Page::Lesson(weeks.map(|week| BuiltIn::Week(week).list()).collect()))
            }
            Action::Learn => {
                choosing::play_by(Mode::Learn, session);
                choosing::play_words(Source::Pack(self.week.name.clone()), &session.store, ui)
            }
        }
    }
}
