//! The end of a test: every word beside what was written for it, marked.

use banana_core::i18n::say;
use banana_core::store::Spacing;

use crate::app::actions::results;
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::parts::narration::{letter_by_letter, narrate};
use crate::app::parts::squares::{Line, Pitch};
use crate::app::parts::status;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::game::Game;
use crate::play::{Played, Session};
use crate::view::{Align, CellSize, Colour, Look, Rect, Scene, Sheet, Symbol, View};

const ROW: CellSize = CellSize { least_width: 270.0, least_height: 40.0, most_height: 60.0 };

pub struct TestEnd {
    /// The mistakes come first.
    answers: Vec<MarkedWord>,
    sheet: Sheet,
}

struct MarkedWord {
    word: String,
    typed: String,
    /// It is `None` where it was right.
    marked: Option<Line>,
    lacks_capital: bool,
}

pub enum Action {
    LearnMissed,
    Again,
    NextChild,
    HandIn,
    Turn(Sheet),
}

impl TestEnd {
    pub fn new(session: &Session, game: &Game) -> TestEnd {
        let answer = |Played { index, is_achieved, first_try, .. }: &Played| {
            let list = session.deck.list();
            let typed = first_try.clone();
            let word = list.entries()[*index].word();
            let marked =
                (!is_achieved).then(|| Line::marked(list.answer(*index).marking(&typed), game));
            let lacks_capital = list.answer(*index).forgives_capital(&typed);
            let word = if lacks_capital { word.to_owned() } else { game.in_chosen_case(word) };
            MarkedWord { word, typed, marked, lacks_capital }
        };
        let results = session.finished_set().into_iter().flat_map(|set| set.results());
        let mut answers: Vec<MarkedWord> = results.map(answer).collect();
        answers.sort_by_cached_key(|answer| answer.marked.is_none());
        TestEnd { answers, sheet: Sheet::default() }
    }
}

impl MarkedWord {
    fn draw(&self, scene: &mut Scene, area: Rect) {
        scene.panel(area, 10.0, Colour::WHITE);
        let mut room = area.centred(area.w - 16.0, area.h - 2.0);
        let (symbol, colour) = match self.marked {
            None => (Symbol::Tick, Colour::GREEN),
            Some(_) => (Symbol::Cross, Colour::RED),
        };
        scene.symbol(symbol, room.take_left(20.0, 8.0).centred(20.0, 20.0), colour);
        if let Some(line) = &self.marked {
            let written = room.take_right(room.w * 0.6, 4.0);
            let pitch =
                Pitch::new(line.squares.len(), written.at_most(written.w, 37.0), Spacing::Usual);
            line.draw(scene, written, pitch);
        } else if self.lacks_capital {
            let remark = room.take_right(room.w * 0.5, 4.0);
            scene.label(&say!("capital-missing"), remark, Align::Centre, 16.0, Colour::BLUE);
        }
        scene.label(&self.word, room, Align::Left, 23.0, Colour::INK);
    }

    fn in_words(&self) -> String {
        match self.marked {
            None if self.lacks_capital => say!("mind-the-capital", word = &self.word),
            None => say!("test-right", word = &self.word),
            Some(_) => say!("test-wrong", word = &self.word, typed = letter_by_letter(&self.typed)),
        }
    }
}

impl Screen for TestEnd {
    type Action = Action;
    type Model = Session;

    fn view(&self, session: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let count = self.answers.len();
        let right = self.answers.iter().filter(|answer| answer.marked.is_none()).count();
        let learn = (
            say!("test-learn"),
            Look::Labelled(Colour::GREEN, Symbol::Pencil),
            Action::LearnMissed,
        );
        let onward = match session.task {
            Some(_) => (
                say!("next-child"),
                Look::Labelled(Colour::BLUE, Symbol::People),
                Action::NextChild,
            ),
            None => {
                (say!("test-again"), Look::Labelled(Colour::BLUE, Symbol::Again), Action::Again)
            }
        };
        card.footer((right < count).then_some(learn).into_iter().chain([onward]).collect());
        card.show_delivery(session.delivery(), Action::HandIn);
        let score = say!("set-score", won = right, count = count);
        card.scene.label(
            &score,
            card.body.take_top(30.0, card.gap),
            Align::Centre,
            27.0,
            Colour::GREEN,
        );
        let showing = card.arrange(&self.answers, ROW, self.sheet, Action::Turn);
        for (area, answer) in &showing {
            answer.draw(&mut card.scene, *area);
        }
        let answers = showing.iter().map(|(_, answer)| answer.in_words());
        let news = status::news_of(session.delivery());
        let narration = narrate([score].into_iter().chain(answers).chain(news));
        View { narration, ..card.titled(&say!("test-title")) }
    }

    fn act(&mut self, action: Action, session: &mut Session, ui: &mut Ui) -> Go {
        match action {
            Action::LearnMissed => Go::Play(session.deal_missed(ui.now.date).into()),
            Action::Again => Go::Play(session.deal(ui.now.date).into()),
            Action::NextChild => Go::NextChild,
            Action::HandIn => results::hand_in(session, ui),
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
