//! The app as a player meets it, on storage in memory and at a chosen date.

mod any_input;
mod bookmark;
mod catch;
mod class;
mod climbing;
mod coach;
mod course;
mod daily;
mod dropping;
mod erasing;
mod forgetting;
mod handing_in;
mod identity;
mod kept_lists;
mod languages;
mod layouts;
mod learning;
mod life;
mod links;
mod looks;
mod markbook;
mod measure;
mod menu;
mod namesakes;
mod on_server;
mod outline;
mod paused;
mod players;
mod reading;
mod reteaching;
mod school_lists;
mod sets;
mod sitting;
mod small_hands;
mod solve;
mod spelling;
mod stack;
mod storage;
mod swapping;
mod tasks;
mod teacher;
mod teams;
mod text_field;
mod today;
mod touch;
mod tour;
mod treasures;
mod true_marks;
mod unsaved;
mod voice;
mod voice_choice;
mod way_in;
mod week_at_school;
mod weeks;
mod year;

use std::time::Duration;

use banana_core::Now;
use banana_core::classroom::{Archive, Class};
use banana_core::i18n::Locale;
use banana_core::i18n::testing::meanings;
use banana_core::library::Library;
use banana_core::rules::{Mode, Move, Outcome, Round, Verdict};
use banana_core::store::{
    HISTORY, Item, KeptList, Memory, Record, Settings, SettingsFile, Source, Store,
};
use banana_core::testing::seeded;
use banana_core::words::{File, Seed};

use super::ui::Ui;
use super::*;
use crate::play::{Opening, Session};
use crate::testing::{CHRISTMAS, list, new_memory, noon_on};
use crate::view::{self, CANVAS, Colour, Look, Picture, Point, Rect, Step};

const PHONE: (f32, f32) = (360.0, 640.0);
const PHONE_ON_ITS_SIDE: (f32, f32) = (844.0, 390.0);
const TABLET: (f32, f32) = (1024.0, 768.0);
const PROJECTOR: (f32, f32) = (1920.0, 1080.0);
const CLASSIC: (f32, f32) = (CANVAS.w, CANVAS.h);
const SIZES: [(f32, f32); 5] = [CLASSIC, PHONE, PHONE_ON_ITS_SIDE, TABLET, PROJECTOR];

pub struct Sitting {
    app: App,
    effects: Vec<Effect>,
    is_reader_slow: bool,
    /// Most children press on through a new treasure, and so do most tests.
    looks_at_gifts: bool,
    memory: Memory,
}

/// How the player reaches a button.
#[derive(Clone, Copy)]
enum By {
    Mouse,
    Keyboard,
}

impl Sitting {
    fn new(words: &str) -> Sitting {
        Sitting::start(words, Opening::Words, new_memory(), noon_on(CHRISTMAS))
    }

    fn start(words: &str, opening: Opening, memory: Memory, now: Now) -> Sitting {
        Sitting::set_up(words, opening, Mode::Guess, memory, now)
    }

    fn in_mode(words: &str, mode: Mode, memory: Memory, now: Now) -> Sitting {
        Sitting::set_up(words, Opening::Words, mode, memory, now)
    }

    fn set_up(words: &str, opening: Opening, mode: Mode, memory: Memory, now: Now) -> Sitting {
        let startup = Startup::new(memory.store(), Locale::ENGLISH, None, now);
        let words = (*list(words)).clone().into();
        let options = StartOptions {
            opening,
            mode: Some(mode),
            word_index: Some(0),
            ..StartOptions::default()
        };
        let (mut session, start) = startup.finish(words, options, Seed::ClassCode(1), now).unwrap();
        session.stats();
        let app = App::new(session, start, now);
        let mut sitting = Sitting {
            app,
            effects: Vec::new(),
            is_reader_slow: false,
            looks_at_gifts: false,
            memory,
        };
        sitting.wait();
        sitting
    }

    /// Another game on the same storage.
    fn restart(&self, opening: Opening) -> Sitting {
        Sitting::start("cat", opening, self.memory.clone(), self.app.ui.now)
    }

    /// A browser's tab with no link in its address, on a phone.
    fn visit(memory: Memory, now: Now) -> Sitting {
        Sitting::visit_in(Locale::ENGLISH, memory, now)
    }

    fn visit_in(locale: Locale, memory: Memory, now: Now) -> Sitting {
        let startup = Startup::new(memory.store(), locale, None, now);
        let words = startup.remembered_words(&Default::default());
        let host = Host::Browser { site: None, can_fill_screen: true, has_touch: true };
        let options =
            StartOptions { host, resume: true, may_greet: true, ..StartOptions::default() };
        let seed = Seed::Chance(now.time.as_second() as u64);
        let (mut session, start) = startup.finish(words, options, seed, now).unwrap();
        session.stats();
        let mut sitting = Sitting {
            app: App::new(session, start, now),
            effects: Vec::new(),
            is_reader_slow: false,
            looks_at_gifts: false,
            memory,
        };
        sitting.resize(PHONE);
        sitting.wait();
        sitting
    }

    /// The tab was closed with no warning.
    fn visit_again(&self) -> Sitting {
        Sitting::visit(self.memory.clone(), self.app.ui.now)
    }

    fn round(&self) -> &Round {
        self.app.state.play.game.round()
    }

    fn labels(&self) -> Vec<String> {
        self.app.controls().into_iter().map(|control| control.label).collect()
    }

    /// Returns the labels of the letter keys, in order.
    fn keys(&self) -> String {
        let keys = self.app.controls().into_iter().filter(|control| control.look == Look::Key);
        keys.map(|control| control.label).collect()
    }

    /// Returns each saved round as its player, word and verdict.
    fn history(&self) -> Vec<String> {
        let summary = |round: &Record| format!("{} {} {}", round.player, round.word, round.won);
        self.records().iter().map(summary).collect()
    }

    /// The rounds are in the order of their arrival, under the names of today.
    fn records(&self) -> Vec<Record> {
        let archive = Archive::read(&self.memory.store(), self.app.ui.now.time).unwrap();
        archive.rounds.into_iter().map(|round| round.record).collect()
    }

    /// Returns the kept lists, as the console calls them.
    fn list_names(&self) -> Vec<String> {
        let mut names =
            Vec::from_iter(Library::new(self.store()).lists().iter().map(KeptList::name));
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    fn send(&mut self, event: Event) {
        let may_open_gift = !self.looks_at_gifts && self.app.state.play.session.gift().is_some();
        for effect in self.app.update(Some(event), self.app.ui.elapsed, self.app.ui.now) {
            match effect {
                Effect::Read(file) if !self.is_reader_slow => self.read(&file),
                effect => self.effects.push(effect),
            }
        }
        while may_open_gift && self.find("Hooray!").is_some() {
            self.press(By::Mouse, &["Hooray!"]);
        }
    }

    /// Reads as a page's worker does.
    fn read(&mut self, file: &File) {
        let packed = banana_reader::packed_digest(file);
        self.send(Event::Read(banana_reader::unpack_digest(&packed).into()));
    }

    /// Unhurried, so that it is never half of a double-click.
    fn click(&mut self, point: Point) {
        self.app.ui.elapsed += Duration::from_millis(600);
        self.send(Event::Click(point));
    }

    fn wait(&mut self) {
        let Ui { elapsed, now, .. } = &self.app.ui;
        let pause = Duration::from_secs(2);
        let later = Now { time: now.time + pause, ..*now };
        self.effects.extend(self.app.update(None, *elapsed + pause, later));
    }

    /// Behaves as if that were the system's language.
    fn speak(&mut self, locale: Locale) {
        self.app.ui.locale_choice.system = locale;
        self.app.ui.locale_choice.apply();
    }

    fn resize(&mut self, (width, height): (f32, f32)) {
        self.send(Event::Resized { width, height });
    }

    /// Plays the round out.
    fn finish(&mut self, verdict: Verdict) {
        let round = self.round();
        let keys = round
            .keyboard()
            .iter()
            .filter(|&&key| round.is_in_word(key) == (verdict == Verdict::Won));
        self.type_in(&keys.map(|key| key.letter()).collect::<String>());
        while self.round().verdict().is_none() {
            let wrong = "z".repeat(self.round().left());
            assert_eq!(
                self.app.state.play.make(Move::Solve(wrong), &mut self.app.ui),
                Outcome::WrongWord
            );
        }
        self.wait();
    }

    fn type_in(&mut self, text: &str) {
        for character in text.chars() {
            self.send(Event::Typed(character));
        }
    }

    /// Presses the controls with these labels, turning sheets to find them. "I am" stands for
    /// that tile whoever is playing, and "Back to the game" for Back as often as it takes.
    #[track_caller]
    fn press(&mut self, by: By, labels: &[&str]) {
        for &label in labels {
            if label == "Back to the game" {
                for _ in 0..9 {
                    if self.find("Menu").is_none() {
                        self.press(by, &["Back"]);
                    }
                }
                assert!(self.find("Menu").is_some(), "Back leads round: {:?}", self.labels());
                continue;
            }
            for _ in 0..40 {
                if self.find(label).is_some() || self.find("More").is_none() {
                    break;
                }
                self.press(by, &["More"]);
            }
            let Some(index) = self.find(label) else {
                panic!("no {label:?} in {:?}", self.labels())
            };
            match by {
                By::Mouse => self.click(self.app.controls()[index].area.centre()),
                By::Keyboard => {
                    let is_reached = (0..999).any(|_| {
                        let is_there = self.focus() == Some(index);
                        if !is_there {
                            self.send(Event::Step(Step::Next));
                        }
                        is_there
                    });
                    assert!(is_reached, "Tab does not reach {label:?}");
                    self.send(Event::Enter);
                }
            }
        }
    }

    fn show_file(&mut self, name: &str, bytes: impl AsRef<[u8]>) {
        self.send(Event::Dropped { name: name.to_owned(), bytes: bytes.as_ref().to_vec() });
    }

    /// Presses Enter after each line.
    fn type_lines(&mut self, lines: &[&str]) {
        for line in lines {
            self.type_in(line);
            self.send(Event::Enter);
        }
    }

    /// The entries of the list in play, as `word=hint|word`.
    fn words(&self) -> String {
        let entries = self.app.state.play.session.deck.list().entries().iter();
        let entries: Vec<String> =
            entries.map(|entry| entry.cells().join("=").trim_end_matches('=').to_owned()).collect();
        entries.join("|")
    }

    /// Finds a control by its English label, whatever the window speaks.
    fn find(&self, wanted: &str) -> Option<usize> {
        let is_wanted =
            |label: &String| label == wanted || (wanted == "I am" && label.starts_with(wanted));
        self.labels().iter().position(|label| meanings(label).iter().any(is_wanted))
    }

    fn focus(&self) -> Option<usize> {
        self.app.focus.index_among(&self.app.controls())
    }

    #[track_caller]
    fn assert_shows(&self, part: &str) {
        let scene = self.app.draw();
        let all = scene.texts().collect::<Vec<_>>().join(" ");
        assert!(all.contains(part), "{part:?} is not in {all:?}");
    }

    /// The pictures that are drawn in their own colours.
    fn pictures(&self) -> Vec<Picture> {
        let picture = |item| match item {
            view::Item::Picture { picture, tint: Colour::WHITE, .. }
            | view::Item::Scenery { picture, .. } => Some(picture),
            _ => None,
        };
        self.app.draw().items.into_iter().filter_map(picture).collect()
    }

    fn store(&self) -> &Store {
        &self.app.state.play.session.store
    }

    fn settings(&self) -> Settings {
        self.store().document::<SettingsFile>().unwrap().settings()
    }
}
