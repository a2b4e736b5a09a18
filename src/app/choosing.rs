//! Starts play on other words.

use super::navigation::{Go, Material, Page};
use super::ui::Ui;
use crate::id::ListId;
use crate::library::{Library, Opened};
use crate::play::Session;
use crate::store::{Choice, Home, Source};
use crate::words::{ListError, ReadOptions, WordList};

pub fn open(source: &Source, home: &Home) -> Result<Opened, ListError> {
    Library::new(home).open(source, &ReadOptions::default())
}

pub fn play_words(source: Source, home: &Home, ui: &mut Ui) -> Go {
    play_opened(open(&source, home), Some(source), ui)
}

/// One whose columns cannot be told apart opens in the editor.
pub fn play_kept(list: ListId, home: &Home, ui: &mut Ui) -> Go {
    match open(&list.into(), home) {
        Err(error) if error.is_ambiguous() => Go::To(Page::Editor(Material::Kept(list))),
        opened => play_opened(opened, Some(list.into()), ui),
    }
}

pub fn play_opened(opened: Result<Opened, ListError>, source: Option<Source>, ui: &mut Ui) -> Go {
    match opened {
        Ok(opened) => Go::PlayList(opened.into(), source),
        Err(error) => ui.refuse(error.as_warning().for_window),
    }
}

pub fn play_daily(session: &mut Session, ui: &Ui) -> Go {
    if session.has_played_daily(ui.now.date) {
        Go::To(Page::Calendar)
    } else {
        Go::Play(session.deal_daily(ui.now.date).into())
    }
}

/// Tells of whatever is wrong with a list that is about to be played, and remembers the choice.
pub fn accept(
    Opened { list, warning }: Opened,
    source: Option<Source>,
    session: &mut Session,
) -> WordList {
    if let Some(warning) = warning {
        session.notices.warn(warning);
    }
    if let Some(source) = source {
        session.home.choose(Choice::Words(source));
    }
    list
}
