//! Sets up a game from the options and the remembered settings, and starts it.

use std::rc::Rc;

use super::output::Done;
use crate::app::{Extent, Host, Speaking, Start, Volume};
use crate::desktop::console::hangman::{Hangman, HangmanGame, Options};
use crate::desktop::console::{self, banana, questions, spelling};
use crate::desktop::frames::{self, NoWindow};
use crate::desktop::options::{DifficultyArgs, HangmanArgs, OrderArgs, PlayArgs};
use crate::desktop::{clock, folder, platform, theme_folder};
use crate::language::{Locale, say};
use crate::rules::Alphabet;
use crate::session::shelf::{self, Opened};
use crate::session::{Dealer, Opening, Order, Pacing, Seed, Session};
use crate::store::{Difficulty, Home, Settings, SettingsFile, Source};
use crate::window::Theme;
use crate::words::{ListError, WordList, packs};

pub fn banana(mut args: PlayArgs, lang: Option<Locale>) -> Done {
    let by_icon = platform::is_started_by_icon() && !args.console;
    args.resume |= by_icon && !args.names_words();
    let theme = match &args.theme {
        Some(folder) if args.console => theme_folder::check(folder).map(|()| Theme::default())?,
        Some(folder) => theme_folder::load(folder)?,
        None => Theme::default(),
    };
    let home = folder::home();
    let settings = settings(&home);
    let system = Locale::first_of(sys_locale::get_locales());
    let speaking = Speaking { system, chosen: lang.or(settings.lang) };
    speaking.begin();
    let Opened { list, warning } = match choose_words(&args, &settings, &home) {
        // Started from the desktop, an error would be seen by nobody. A game with a notice is.
        Err(error) if by_icon || args.resume => {
            Opened { list: packs::classic(), warning: Some(error.as_warning()) }
        }
        opened => opened?,
    };

    let seed = clock::seed(args.order.seed);
    let mut session = Session::new(dealer(list, seed, &args.order)?, seed, home);
    session.player = args.player.clone().or(settings.player.clone()).unwrap_or_default();
    set_rules(&mut session, &args, &settings);
    if args.practice || (args.resume && settings.practice) {
        session.set_order(Order::Practice);
    }
    session.set_teams(args.teams);
    warning.into_iter().for_each(|warning| session.notices.warn(warning));

    let volume = if settings.sound && !args.mute { Volume::On } else { Volume::Muted };
    if !args.console {
        // The words that it brings back were chosen in the menu.
        let pacing = if args.resume { Pacing::Sets } else { Pacing::Endless };
        let extent = if args.fullscreen { Extent::FullScreen } else { Extent::Window };
        let start = Start {
            host: Host::Desktop,
            opening: opening(&args),
            volume,
            layout: args.layout,
            pacing,
            looks: settings.looks,
            speaking,
            extent,
        };
        let Err(unopened) = frames::play(session, start, theme) else {
            return Ok(());
        };
        let NoWindow { cause, session: unplayed } = *unopened;
        console::warn(say!("no-window", cause = cause));
        session = unplayed;
    }
    if session.rules.mode.is_guessing() {
        banana::play(console::standard(), session, opening(&args));
    } else {
        spelling::play(console::standard(), session, volume);
    }
    Ok(())
}

pub fn hangman(args: HangmanArgs) -> Done {
    let Opened { list, warning } = match &args.file {
        Some(file) => questions::open_file(file, &args.reading.options())?,
        None => packs::hangman().into(),
    };
    let hangman = Hangman::new(dealer(list, clock::seed(args.order.seed), &args.order)?);
    warning.inspect(|warning| console::warn(&warning.for_console));
    let options = Options {
        guesses: args.guesses,
        alphabet: Alphabet { accents: args.reading.accents(), language: args.reading.language },
        two_player: args.two_player,
        results: args.results,
    };
    HangmanGame::new(console::standard(), hangman, options).run();
    Ok(())
}

fn settings(home: &Home) -> Settings {
    let file: SettingsFile = home.document().unwrap_or_else(|error| {
        console::warn(say!("usual-settings", error = error.to_string()));
        SettingsFile::default()
    });
    let settings = file.settings();
    for field in &settings.not_understood {
        console::warn(say!("unknown-setting", field = *field));
    }
    settings
}

fn choose_words(args: &PlayArgs, settings: &Settings, home: &Home) -> Result<Opened, ListError> {
    let options = args.reading.options();
    let named = args.pack.clone().map(Source::Pack).or_else(|| args.list.clone().map(Source::List));
    if let Some(file) = &args.file {
        questions::open_file(file, &options)
    } else if let Some(source) = named {
        shelf::open(&source, home, &options)
    } else if args.daily || args.two_player {
        Ok(packs::classic().into())
    } else if args.resume {
        shelf::open(&settings.words, home, &options)
    } else {
        Ok(questions::ask_for_file(&mut console::standard(), home, &options))
    }
}

fn dealer(list: WordList, seed: Seed, order: &OrderArgs) -> Result<Dealer, ListError> {
    let mut dealer = Dealer::new(Rc::new(list), seed.number());
    if let Some(index) = order.word_index {
        dealer.start_with(index)?;
    }
    Ok(dealer)
}

/// Only `--resume` and `--player` bring back a difficulty: the plain command is always the plain game.
fn set_rules(session: &mut Session, args: &PlayArgs, settings: &Settings) {
    session
        .set_mode(args.mode.chosen().or(args.resume.then_some(settings.mode)).unwrap_or_default());
    session.rules.accents = args.reading.accents();
    session.secret_language = args.reading.language;
    let DifficultyArgs { gentle, bananas } = args.difficulty;
    session.overruling = Difficulty { gentle, bananas };
    let own = match args {
        PlayArgs { resume: true, .. } => session.own_difficulty().or(Some(settings.difficulty)),
        PlayArgs { player: Some(_), .. } => session.own_difficulty(),
        _ => None,
    };
    session.apply_difficulty(own.unwrap_or_default());
}

fn opening(args: &PlayArgs) -> Opening {
    match args {
        PlayArgs { daily: true, .. } => Opening::Daily,
        PlayArgs { two_player: true, .. } => Opening::TwoPlayers,
        _ => Opening::Words,
    }
}
