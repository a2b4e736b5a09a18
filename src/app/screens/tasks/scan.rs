//! Takes results in through the camera, and ticks their names off.

use std::time::Duration;

use banana_core::classroom::{Class, Receipt, Tasks};
use banana_core::i18n::say;
use banana_core::id::TaskId;
use banana_core::link::{self, Found};
use banana_core::store::{Purpose, Store, Task, TaskOrigin};

use crate::app::actions::results;
use crate::app::event::{Effect, Event, Sound};
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::parts::narration::narrate;
use crate::app::parts::roll::Roll;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Colour, Look, Prose, Symbol, View};

/// A code that has been out of sight this long is read afresh.
const ABSENCE: Duration = Duration::from_secs(3);

pub struct Scan {
    /// This task's names are showing. It is the last code's task, or else the latest that was set.
    task: Option<Task>,
    roll: Roll,
    has_strangers: bool,
    has_camera: bool,
    /// It has the time at which the code was last seen.
    last_code: Option<(String, Duration)>,
}

pub enum Action {
    Open(Page),
    Paste,
}

impl Scan {
    pub fn new(task: Option<TaskId>, store: &Store, ui: &Ui) -> Scan {
        let mut tasks = Tasks::new(store).all().into_iter();
        let task =
            tasks.rfind(|own| task.map_or(own.origin == TaskOrigin::Teacher, |id| own.id == id));
        let mut scan = Scan {
            task,
            roll: Roll::default(),
            has_strangers: false,
            has_camera: true,
            last_code: None,
        };
        scan.call_roll(store, ui);
        scan
    }

    fn call_roll(&mut self, store: &Store, ui: &Ui) {
        self.roll = self.task.as_ref().map(|task| Roll::of(task, store, ui)).unwrap_or_default();
        self.has_strangers = !Class::new(store).roster().unconfirmed().is_empty();
    }

    fn read(&mut self, code: &str, play: &mut Gameplay, ui: &mut Ui) -> Go {
        let last = self.last_code.replace((code.to_owned(), ui.elapsed));
        if last.is_some_and(|(last, seen)| last == code && ui.elapsed < seen + ABSENCE) {
            return Go::Stay;
        }
        let links = Found::all_in(code);
        if links.is_empty() {
            return ui.refuse(say!("scan-not-results"));
        }
        let store = play.session.store.clone();
        let taken = link::take_in(links, &store, ui.now.time);
        ui.if_saved(
            taken,
            Purpose::Import,
            &store,
            |Receipt { summary, notes, faults, task, .. }, ui| {
                ui.notice = Some([vec![summary], notes, faults].concat().join(" "));
                self.task = task.and_then(|id| Tasks::new(&store).task(id)).or(self.task.take());
                self.refresh(play, ui);
                Go::Stay
            },
        )
    }
}

impl Screen for Scan {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, _: &Gameplay, ui: &Ui) -> View<Action> {
        let mut card = Card::widest(ui);
        let mut buttons = vec![
            (say!("paste-results"), Look::Button(Colour::WOOD), Action::Paste),
            (
                say!("markbook"),
                Look::Labelled(Colour::GREEN, Symbol::Chart),
                Action::Open(Page::Markbook),
            ),
        ];
        if self.has_strangers {
            buttons.push((
                say!("check-names"),
                Look::Button(Colour::ORANGE),
                Action::Open(Page::WhoIs),
            ));
        }
        card.footer(buttons);
        let mut picture = match card.body {
            room if room.w > room.h => card.body.take_left(room.w * 0.45, card.gap),
            room => card.body.take_top(room.h * 0.55, card.gap),
        };
        let advice = if self.has_camera { say!("scan-advice") } else { say!("scan-no-camera") };
        if self.has_camera {
            Prose::new(&advice, 17.0, Colour::WOOD)
                .draw(&mut card.scene, picture.take_bottom(54.0, 2.0));
            card.scene.panel(picture, 10.0, Colour::INK);
        } else {
            Prose::new(&advice, 22.0, Colour::RED).draw(&mut card.scene, picture);
        }
        self.roll.draw(&mut card.scene, card.body);
        let title = self
            .task
            .as_ref()
            .map_or_else(|| say!("scan"), |task| format!("{} · {}", task.title, task.caption()));
        let narration = narrate(
            [title.clone(), advice, self.roll.summary()]
                .into_iter()
                .chain(self.roll.waiting_line()),
        );
        View {
            narration,
            camera: self.has_camera.then_some(picture.inset(4.0)),
            ..card.titled(&title)
        }
    }

    fn holds_input(&self) -> bool {
        true
    }

    /// A name is ticked only once storage has its results.
    fn refresh(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        let before = self.roll.arrivals();
        if !play.session.store.is_in_doubt() {
            self.call_roll(&play.session.store, ui);
        }
        if self.roll.arrivals() > before {
            play.audio.sound(Sound::Hit, ui);
        }
    }

    fn intercept(&mut self, event: &Event, play: &mut Gameplay, ui: &mut Ui) -> Option<Go> {
        match event {
            Event::Scanned(code) if !play.session.store.is_in_doubt() => {
                return Some(self.read(code, play, ui));
            }
            Event::Pasted(text) => {
                return Some(results::take_in_pasted(text, &play.session.store, ui));
            }
            Event::NoCamera => self.has_camera = false,
            Event::StorageChanged => self.refresh(play, ui),
            _ => {}
        }
        None
    }

    fn act(&mut self, action: Action, _: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Open(page) => Go::To(page),
            Action::Paste => {
                ui.effects.push(Effect::Paste);
                Go::Stay
            }
        }
    }
}
