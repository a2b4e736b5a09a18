//! Starts play on other words.

use super::navigation::{ChosenList, Go, Material, Page};
use super::ui::Ui;
use crate::id::ListId;
use crate::library::{Library, Opened};
use crate::play::Session;
use crate::rules::Mode;
use crate::store::{Choice, Home, Source};
use crate::words::{ListError, ReadOptions, WordList};

pub fn open(source: &Source, home: &Home) -> Result<Opened, ListError> {
    Library::new(home).open(source, &ReadOptions::default())
}

/// In the way that is being played.
pub fn play_words(source: Source, home: &Home, ui: &mut Ui) -> Go {
    match open(&source, home) {
        Ok(opened) => Go::PlayList(ChosenList { opened, source: Some(source) }.into()),
        Err(error) => ui.refuse(error.as_warning().for_window),
    }
}

/// The page that playing a kept list begins with. One whose columns cannot be told apart opens in the editor.
pub fn first_page_of(list: ListId, home: &Home) -> Result<Page, ListError> {
    match open(&list.into(), home) {
        Err(error) if error.is_ambiguous() => Ok(Page::Editor(Material::Kept(list))),
        opened => Ok(Page::How(ChosenList { opened: opened?, source: Some(list.into()) }.into())),
    }
}

pub fn play_kept(list: ListId, home: &Home, ui: &mut Ui) -> Go {
    first_page_of(list, home).map_or_else(|error| ui.refuse(error.as_warning().for_window), Go::To)
}

/// From now on, and at the next start.
pub fn play_by(mode: Mode, session: &mut Session) {
    session.home.choose(Choice::Mode(mode));
    session.set_mode(mode);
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
        session.home.choose(Choice::Words(source));
    }
    list
}
