//! Sets a game up from what is remembered and what is asked for, on a desktop or in a browser.

use std::rc::Rc;

use banana_core::Now;
use banana_core::classroom::{self, Class};
use banana_core::i18n::{Locale, say};
use banana_core::library::{Library, Opened};
use banana_core::rules::{Accents, Language, Mode};
use banana_core::store::{
    Choice, Difficulty, FirstAnswer, Looks, Name, Settings, SettingsFile, Source, Store, Task,
};
use banana_core::words::{ListError, ReadOptions, Seed, Shuffle, packs};

use super::actions::school;
use super::event::{Extent, Volume};
use super::host::Host;
use super::locale_choice::LocaleChoice;
use super::navigation::Page;
use crate::play::{Notices, Opening, Order, Pacing, Session, sitting};
use crate::view::LayoutChoice;

/// What is asked for, as on a command line. The default is the plain game.
#[derive(Default)]
pub struct StartOptions {
    pub host: Host,
    /// Whether to bring back the way of playing and the difficulty that were last chosen.
    pub resume: bool,
    /// Whether nothing has said what to play, so that a first start may ask.
    pub may_greet: bool,
    pub opening: Opening,
    pub player: Option<Name>,
    pub mode: Option<Mode>,
    pub difficulty: Difficulty,
    pub accents: Accents,
    pub secret_language: Option<Language>,
    pub practice: bool,
    pub teams: Option<usize>,
    pub word_index: Option<usize>,
    pub mute: bool,
    pub layout: LayoutChoice,
    pub extent: Extent,
}

/// How the window begins.
pub struct Start {
    pub host: Host,
    pub opening: Opening,
    pub volume: Volume,
    pub mute: bool,
    /// These were open when the game was last closed.
    pub tasks: Vec<Task>,
    /// These pages cover the first round.
    pub(super) first_pages: Vec<Page>,
    pub layout: LayoutChoice,
    pub pacing: Pacing,
    pub looks: Looks,
    pub locale_choice: LocaleChoice,
    pub extent: Extent,
}

/// A game whose storage is open, and whose words are still to be chosen.
pub struct Startup {
    store: Store,
    settings: Settings,
    locale_choice: LocaleChoice,
    notices: Notices,
}

impl Startup {
    /// Settles the window's language, and migrates an earlier release's data.
    pub fn new(store: Store, system: Locale, asked_for: Option<Locale>, now: Now) -> Startup {
        let locale_choice = LocaleChoice { system, chosen: asked_for.or(store.settings().lang) };
        locale_choice.apply();
        let mut notices = Notices::default();
        notices.tell_of_files(&classroom::upgrade(&store, now.time));
        if let Err(error) = store.document::<SettingsFile>() {
            notices.add(|| say!("usual-settings", error = error.to_string()));
        }
        take_up_spellings(&store);
        let settings = store.settings();
        settings.apply_english();
        for &field in &settings.not_understood {
            notices.add(|| say!("unknown-setting", field = field));
        }
        Startup { store, settings, locale_choice, notices }
    }

    pub fn library(&self) -> Library {
        Library::new(&self.store)
    }

    /// The words that were last chosen in the menu.
    pub fn remembered_words(&self, options: &ReadOptions) -> Opened {
        self.library().open(&self.settings.words, options).unwrap_or_else(Startup::classic_instead)
    }

    /// A start that has no console to report the error in plays the classic words.
    pub fn classic_instead(error: ListError) -> Opened {
        Opened { list: packs::classic(), warning: Some(error.as_warning()) }
    }

    /// It fails only if the list has no word at the index that is asked for.
    pub fn finish(
        self,
        Opened { list, warning }: Opened,
        options: StartOptions,
        seed: Seed,
        now: Now,
    ) -> Result<(Session, Start), ListError> {
        let Startup { store, settings, locale_choice, mut notices } = self;
        let first_pages =
            if options.may_greet { first_pages(&settings, &store) } else { Vec::new() };
        notices.tell_of_draft(&list, &Library::new(&store));
        let mut shuffle = Shuffle::new(Rc::new(list), seed.number());
        if let Some(index) = options.word_index {
            shuffle.start_with(index)?;
        }
        let mut session = Session::new(shuffle, seed, store, now);
        session.notices = notices;
        set_up(&mut session, &options, &settings);
        match options.opening {
            Opening::Today => session.play_today(now.date),
            Opening::TodayOnList => session.play_today_on_list(now.date),
            Opening::Placement => session.find_level(),
            Opening::Words | Opening::Daily | Opening::TwoPlayers | Opening::Catch => {}
        }
        if let Some(warning) = warning {
            session.notices.warn(warning);
        }
        let start = Start {
            host: options.host,
            opening: options.opening,
            volume: Volume::of_setting(settings.sound && !options.mute),
            mute: options.mute,
            tasks: if options.resume { sitting::remembered(&session.store) } else { Vec::new() },
            first_pages,
            layout: options.layout,
            // Remembered words were chosen in the menu, whose words come in sets.
            pacing: if options.resume { Pacing::Sets } else { Pacing::Endless },
            looks: settings.looks,
            locale_choice,
            extent: options.extent,
        };
        Ok((session, start))
    }
}

/// Whoever came for their own spellings, and has saved some but played none, is to learn those.
fn take_up_spellings(store: &Store) {
    if awaits_spellings(&store.settings(), store)
        && let Some(list) = Library::new(store).lists().pop()
    {
        store.choose(Choice::Words(list.id.into()));
        store.choose(Choice::Mode(Mode::Learn));
    }
}

fn awaits_spellings(settings: &Settings, store: &Store) -> bool {
    settings.start == Some(FirstAnswer::Spellings)
        && settings.words == Source::Classic
        && !store.has_history()
}

/// Someone who has used the game already, by a link or in an earlier release, is not asked.
fn first_pages(settings: &Settings, store: &Store) -> Vec<Page> {
    let is_new = || {
        settings.words == Source::Classic
            && !store.has_history()
            && Class::new(store).roster().pupils().is_empty()
            && Library::new(store).lists().is_empty()
    };
    let school = school::front_pages(store);
    match settings.start {
        _ if !school.is_empty() => school,
        None if is_new() => vec![Page::Welcome],
        Some(FirstAnswer::Teacher) => Page::way_to_grown_ups(),
        _ if awaits_spellings(settings, store) => vec![Page::Menu, Page::MyLists],
        _ => Vec::new(),
    }
}

fn set_up(session: &mut Session, options: &StartOptions, settings: &Settings) {
    let class = Class::new(&session.store);
    let profile = &mut session.profile;
    profile.player =
        options.player.as_ref().map_or_else(|| class.remembered(), |name| class.enter(name));
    profile.rules.accents = options.accents;
    profile.secret_language = options.secret_language;
    profile.overrides = options.difficulty;
    // The plain command is always the plain game, whatever its player has chosen.
    if options.resume || options.player.is_some() {
        profile.apply_own_difficulty();
    } else {
        profile.apply_difficulty(Difficulty::default());
    }
    session.set_mode(options.mode.or(options.resume.then_some(settings.mode)).unwrap_or_default());
    if options.practice || (options.resume && settings.practice) {
        session.set_order(Order::Practice);
    }
    session.set_teams(options.teams);
}
