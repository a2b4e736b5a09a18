//! Starts play on other words.

use banana_core::id::ListId;
use banana_core::library::{Library, Opened};
use banana_core::rules::Mode;
use banana_core::store::{Choice, Source, Store};
use banana_core::words::{ListError, ReadOptions, WordList};

use crate::app::navigation::{ChosenList, Go, Page};
use crate::app::ui::Ui;
use crate::play::Session;

pub fn open(source: &Source, store: &Store) -> Result<Opened, ListError> {
    Library::new(store).open(source, &ReadOptions::default())
}

/// The activity stays as it is.
pub fn play_words(source: Source, store: &Store, ui: &mut Ui) -> Go {
    match open(&source, store) {
        Ok(opened) => Go::PlayList(ChosenList { opened, source: Some(source) }.into()),
        Err(error) => ui.refuse(error.as_warning().for_window),
    }
}

pub fn ask_how(source: Source, store: &Store) -> Result<Go, ListError> {
    let opened = open(&source, store)?;
    Ok(Go::To(Page::How(ChosenList { opened, source: Some(source) }.into())))
}

pub fn play_kept(list: ListId, store: &Store, ui: &mut Ui) -> Go {
    match ask_how(list.into(), store) {
        Ok(next) => next,
        Err(error) => ui.refuse(error.as_warning().for_window),
    }
}

/// The choice holds from now on, and at the next start.
pub fn play_by(mode: Mode, session: &mut Session) {
    session.store.choose(Choice::Mode(mode));
    session.set_mode(mode);
}

pub fn play_today(session: &mut Session, ui: &Ui) -> Go {
    session.play_today(ui.now.date);
    Go::NextWord
}

pub fn play_daily(session: &mut Session, ui: &Ui) -> Go {
    if session.has_played_daily(ui.now.date) {
        Go::To(Page::Calendar)
    } else {
        Go::Play(session.deal_daily(ui.now.date).into())
    }
}

/// Tells of whatever is wrong with a list that is about to be played, and remembers the choice.
pub fn accept(ChosenList { opened, source }: ChosenList, session: &mut Session) -> WordList {
    let Opened { list, warning } = opened;
    if let Some(warning) = warning {
        session.notices.warn(warning);
    }
    if let Some(source) = source {
        session.store.choose(Choice::Words(source));
    }
    list
}
