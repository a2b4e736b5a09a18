//! One stop of the map: how it has gone, and what there is to do there.

use std::rc::Rc;

use banana_core::classroom::Stop;
use banana_core::i18n::say;
use banana_core::rules::Mode;
use banana_core::teaching::{Exercise, ExerciseKind, Met};
use banana_core::words::packs::BuiltIn;
use banana_core::words::{WordList, sounds};

use super::place_of;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::{Card, cheerful};
use crate::app::parts::narration::narrate;
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::game::draw_open_air;
use crate::view::{
    CellSize, Colour, Emblem, Look, Mood, Picture, Prose, Rect, Scene, Sheet, Symbol, View,
};

const TILE: CellSize = CellSize { least_width: 84.0, least_height: 66.0, most_height: 150.0 };

pub struct StopScreen {
    stop: Rc<Stop>,
    list: Rc<WordList>,
    exercises: Vec<Rc<Exercise>>,
    sheet: Sheet,
}

pub enum Action {
    Learn,
    Open(Page),
    Lesson,
    Turn(Sheet),
}

impl StopScreen {
    pub fn new(stop: Rc<Stop>, play: &mut Gameplay, ui: &mut Ui) -> StopScreen {
        let list = Rc::new(stop.list());
        sounds::ask_for(&list);
        let exercises = Exercise::all_on(&list, &Met::new(&list, [])).into_iter().map(Rc::new);
        play.audio.tell(&stop.title(), ui);
        StopScreen { exercises: exercises.collect(), stop, list, sheet: Sheet::default() }
    }

    fn draw_view(&self, scene: &mut Scene, area: Rect, ui: &Ui) {
        draw_open_air(scene, place_of(self.stop.land(), ui), area, area.bottom() - area.h * 0.2);
        let mut room = area.inset(6.0).at_most((area.h * 2.5).max(360.0), area.h);
        let mood = if self.stop.is_done { Mood::Cheering } else { Mood::Pleased };
        let monkey = Picture::Monkey(mood, ui.style.appearance.outfit);
        let mut stage = room.take_left((room.w * 0.3).min(room.h), 6.0);
        scene
            .picture(monkey, monkey.fitted_in(stage.take_bottom(stage.h.min(stage.w * 1.25), 0.0)));
        let sign = room.at_most(room.w, 170.0);
        scene.panel(sign, 14.0, Colour::WOOD);
        scene.panel(sign.inset(3.0), 11.0, Colour::CREAM);
        let mut inside = sign.inset(6.0);
        if let Some(week) = self.stop.week() {
            Prose::new(week.topic(), 28.0, Colour::INK)
                .draw(scene, inside.take_top(inside.h * 0.6, 0.0));
        }
        scene.stars(self.stop.stars, inside);
    }

    fn pastimes(&self) -> Vec<(String, Look, Action)> {
        let exercise = |own: &Rc<Exercise>| {
            let emblem = match own.kind() {
                ExerciseKind::Sort => Emblem::Boxes,
                ExerciseKind::Join => Emblem::Blocks,
                ExerciseKind::Sentence => Emblem::Dictation,
            };
            (own.kind().to_string(), emblem, Action::Open(Page::Exercise(own.clone())))
        };
        let catch = (say!("catch"), Emblem::Catch, Action::Open(Page::Catch(self.list.clone())));
        let lesson = (say!("lesson"), Emblem::Clipboard, Action::Lesson);
        let all = [catch].into_iter().chain(self.exercises.iter().map(exercise)).chain([lesson]);
        let tile = |(index, (label, emblem, action))| {
            (label, Look::pictured(cheerful(index), Picture::Emblem(emblem)), action)
        };
        (1..).zip(all).map(tile).collect()
    }
}

impl Screen for StopScreen {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, _: &Gameplay, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let Card { body, gap, .. } = &mut card;
        let height = (body.h * 0.15).clamp(44.0, 80.0).floor();
        let learn = body.take_bottom(height, *gap).at_most(420.0, height);
        let view = body.take_top((body.h * 0.55).min(body.h - TILE.least_height - *gap), *gap);
        let look = Look::Labelled(Colour::GREEN, Symbol::Play);
        card.add(learn, Mode::Learn.to_string(), look, Action::Learn);
        self.draw_view(&mut card.scene, view, ui);
        card.fill(self.pastimes(), TILE, self.sheet, Action::Turn);
        let stars = say!("stop-stars", count = self.stop.stars);
        let title = self.stop.title();
        View { narration: narrate([&title, &card.text(), &stars]), ..card.titled(&title) }
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter).then_some(Action::Learn)
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Learn => super::learn(&self.stop, &mut play.session, ui),
            Action::Open(page) => Go::To(page),
            Action::Lesson => {
                let before = self.stop.week().and_then(|week| week.before());
                let before = before.map(|week| BuiltIn::Week(week).list());
                Go::To(Page::Lesson(before.into_iter().chain([self.stop.list()]).collect()))
            }
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
