//! One pupil's test, word by word: to enter from paper, or to correct. Each press is saved at once.

use std::rc::Rc;

use banana_core::classroom::Tasks;
use banana_core::classroom::markbook::{Report, Row, Success, TeacherMarks};
use banana_core::i18n::say;
use banana_core::store::{Player, Purpose, Ruling, Store};

use crate::app::event::Event;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::view::{CellSize, Colour, Control, Look, Prose, Sheet, Symbol, TARGET, View};

const WORD: CellSize =
    CellSize { least_width: 138.0, least_height: TARGET + 4.0, most_height: 72.0 };

pub struct Marking {
    test: Rc<Report>,
    row: Row,
    sheet: Sheet,
}

pub enum Action {
    Toggle(usize),
    AllRight,
    Withdraw,
    NextPupil,
    Turn(Sheet),
}

impl Marking {
    pub fn new(test: Rc<Report>, pupil: Player, store: &Store) -> Marking {
        let mut marking =
            Marking { row: Row::blank(pupil, test.words.len()), test, sheet: Sheet::default() };
        marking.read(store);
        marking
    }

    /// The words change only once storage has the change.
    fn read(&mut self, store: &Store) {
        if !store.is_in_doubt() {
            self.row = TeacherMarks::new(&store.books().0).row_of(&self.row.pupil, &self.test);
        }
    }

    fn next_pupil(&self) -> Option<Player> {
        let pupils = self.test.pupils().into_iter().chain(self.test.newcomers.clone());
        pupils.skip_while(|pupil| *pupil != self.row.pupil).nth(1)
    }

    /// On a paper test, the first wrong word makes all the others right.
    fn toggled(&self, word: usize) -> Vec<Option<bool>> {
        let usual = self.row.is_blank().then_some(true);
        let mut verdicts =
            Vec::from_iter(self.row.answers.iter().map(|answer| answer.ruling.or(usual)));
        let answer = &self.row.answers[word];
        let is_right = answer.success() == Success::Missed;
        verdicts[word] = Some(is_right).filter(|_| Success::of_test(is_right) != answer.played);
        verdicts
    }

    fn rule(&mut self, verdicts: Vec<Option<bool>>, store: &Store, ui: &mut Ui) -> Go {
        let words = self.test.words.iter().zip(verdicts);
        let saved = Tasks::new(store).rule(Ruling {
            test: self.test.id,
            pupil: self.row.pupil.id,
            time: ui.now.time,
            words: words
                .filter_map(|((word, _), verdict)| Some((word.clone(), verdict?)))
                .collect(),
            ..Ruling::default()
        });
        self.read(store);
        ui.if_saved(saved, Purpose::Tasks, store, |(), _| Go::Stay)
    }
}

impl Screen for Marking {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let mut buttons = Vec::new();
        if self.row.is_blank() {
            buttons.push((
                say!("marks-all-right"),
                Look::Labelled(Colour::BLUE, Symbol::Tick),
                Action::AllRight,
            ));
        } else if self.row.answers.iter().any(|answer| answer.ruling.is_some()) {
            buttons.push((
                say!("marks-withdraw"),
                Look::Labelled(Colour::WOOD, Symbol::Undo),
                Action::Withdraw,
            ));
        }
        let onward = if self.next_pupil().is_some() { say!("marks-next") } else { say!("done") };
        buttons.push((onward, Look::Labelled(Colour::GREEN, Symbol::Right), Action::NextPupil));
        card.footer(buttons);
        let mark =
            if self.row.is_blank() { say!("marks-advice") } else { self.row.mark_in_words() };
        Prose::new(mark, 24.0, Colour::INK)
            .draw(&mut card.scene, card.body.take_top(38.0, card.gap));
        let answers = self.test.words.iter().zip(&self.row.answers).enumerate();
        for (area, (at, ((word, _), answer))) in
            card.arrange(answers, WORD, self.sheet, Action::Turn)
        {
            let (colour, symbol) = match answer.success() {
                Success::FirstTime | Success::Later => (Colour::GREEN, Some(Symbol::Tick)),
                Success::Missed => (Colour::RED, Some(Symbol::Cross)),
                Success::NotTried => (Colour::SAND, None),
            };
            let look = match (answer.misspellings.first(), symbol) {
                (Some(typed), _) => Look::Described(colour, symbol, typed.clone()),
                (None, Some(symbol)) => Look::Labelled(colour, symbol),
                (None, None) => Look::Button(colour),
            };
            card.push(
                Control::new(area, format!("{}. {word}", at + 1), look, Action::Toggle(at))
                    .remarking(answer.to_string()),
            );
        }
        card.titled(&self.row.pupil.title())
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter).then_some(Action::NextPupil)
    }

    fn intercept(&mut self, event: &Event, store: &mut Store, _: &mut Ui) -> Option<Go> {
        if *event == Event::StorageChanged {
            self.read(store);
        }
        None
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Toggle(word) => self.rule(self.toggled(word), store, ui),
            Action::AllRight => self.rule(vec![Some(true); self.test.words.len()], store, ui),
            Action::Withdraw => self.rule(Vec::new(), store, ui),
            Action::NextPupil => self
                .next_pupil()
                .map_or(Go::Back, |next| Go::To(Page::Marking(self.test.clone(), next))),
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
