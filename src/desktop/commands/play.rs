//! Starts the game that the options ask for, in the window or the console.

use std::rc::Rc;

use banana_core::i18n::{Locale, say};
use banana_core::library::Opened;
use banana_core::rules::Alphabet;
use banana_core::store::{Difficulty, Source};
use banana_core::words::{ListError, Shuffle, packs};

use super::output::Done;
use crate::app::{Extent, Host, Start, StartOptions, Startup};
use crate::desktop::console::hangman::{Hangman, HangmanGame, Options};
use crate::desktop::console::{self, banana, catch, questions, spelling};
use crate::desktop::frames::{self, NoWindow};
use crate::desktop::options::{DifficultyArgs, HangmanArgs, PlayArgs};
use crate::desktop::{clock, folder, platform, theme_folder};
use crate::play::Opening;
use crate::window::Theme;

pub fn banana(mut args: PlayArgs, lang: Option<Locale>) -> Done {
    let by_icon = platform::is_started_by_icon() && !args.console;
    args.resume |= args.link.is_some() || (by_icon && !args.names_words());
    let theme = match &args.theme {
        Some(folder) if args.console => theme_folder::check(folder).map(|()| Theme::default())?,
        Some(folder) => theme_folder::load(folder)?,
        None => Theme::default(),
    };
    let system = Locale::first_of(sys_locale::get_locales());
    let startup = Startup::new(folder::open_store(), system, lang, clock::now());
    let words = match choose_words(&args, &startup) {
        Err(error) if by_icon => Startup::classic_instead(error),
        words => words?,
    };
    let seed = clock::seed(args.order.seed);
    let (mut session, start) = startup.finish(words, start_options(&args), seed, clock::now())?;
    let Start { opening, volume, .. } = start;
    if !args.console {
        let Err(unopened) = frames::play(session, start, theme, args.link.clone()) else {
            return Ok(());
        };
        let NoWindow { cause, session: unplayed } = *unopened;
        if args.link.is_some() {
            return Err(cause.into());
        }
        console::warn(say!("no-window", cause = cause));
        session = unplayed;
    }
    if opening == Opening::Catch {
        catch::play(console::standard(), session, volume);
    } else if session.profile.rules.mode.is_guessing() {
        banana::play(console::standard(), session, opening);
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
    let mut shuffle = Shuffle::new(Rc::new(list), clock::seed(args.order.seed).number());
    if let Some(index) = args.order.word_index {
        shuffle.start_with(index)?;
    }
    if let Some(warning) = warning {
        console::warn(&warning.for_console);
    }
    let options = Options {
        guesses: args.guesses,
        alphabet: Alphabet { accents: args.reading.accents(), language: args.reading.language },
        two_player: args.two_player,
        results: args.results,
    };
    HangmanGame::new(console::standard(), Hangman::new(shuffle), options).run();
    Ok(())
}

fn choose_words(args: &PlayArgs, startup: &Startup) -> Result<Opened, ListError> {
    let options = args.reading.options();
    let named = args.pack.clone().map(Source::Pack).or_else(|| args.list.clone().map(Source::List));
    let library = startup.library();
    let mut opened = match (&args.file, named) {
        (Some(file), _) => questions::open_file(file, &options)?,
        (None, Some(source)) => return library.open(&source, &options),
        _ if args.daily || args.two_player || args.today || args.placement => {
            return Ok(packs::classic().into());
        }
        _ if args.resume => return Ok(startup.remembered_words(&options)),
        _ => questions::ask_for_file(&mut console::standard(), &library, &options),
    };
    opened.list.label = library.label_of_copy(&opened.list);
    Ok(opened)
}

fn start_options(args: &PlayArgs) -> StartOptions {
    let DifficultyArgs { gentle, bananas } = args.difficulty;
    StartOptions {
        host: Host::Desktop,
        resume: args.resume,
        may_greet: args.resume
            && args.link.is_none()
            && args.mode.chosen().is_none()
            && args.teams.is_none()
            && !args.catch,
        opening: match args {
            PlayArgs { daily: true, .. } => Opening::Daily,
            PlayArgs { two_player: true, .. } => Opening::TwoPlayers,
            PlayArgs { today: true, .. } if args.names_words() => Opening::TodayOnList,
            PlayArgs { today: true, .. } => Opening::Today,
            PlayArgs { placement: true, .. } => Opening::Placement,
            PlayArgs { catch: true, .. } => Opening::Catch,
            _ => Opening::Words,
        },
        player: args.player.clone(),
        mode: args.mode.chosen(),
        difficulty: Difficulty { gentle, bananas, extra: 0 },
        accents: args.reading.accents(),
        secret_language: args.reading.language,
        practice: args.practice,
        teams: args.teams,
        word_index: args.order.word_index,
        mute: args.mute,
        layout: args.layout,
        extent: if args.fullscreen { Extent::FullScreen } else { Extent::Window },
    }
}
