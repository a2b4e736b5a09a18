//! Starts play on other words.

use std::collections::HashSet;

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::id::ListId;
use banana_core::library::{Library, Opened};
use banana_core::rules::Mode;
use banana_core::store::{Base, Choice, KeptList, Source, Store, free_name};
use banana_core::text;
use banana_core::words::{File, ListError, ReadOptions, WordList};
use banana_reader::{ListSource, Query};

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

/// Returns the page that playing a kept list begins with.
pub fn first_page_of(list: ListId, store: &Store) -> Result<Page, ListError> {
    let source = Source::from(list);
    Ok(Page::How(ChosenList { opened: open(&source, store)?, source: Some(source) }.into()))
}

/// A list whose columns cannot be told apart opens in the editor.
pub fn play_kept(list: ListId, store: &Store, ui: &mut Ui) -> Go {
    match first_page_of(list, store) {
        Ok(page) => Go::To(page),
        Err(error) if error.is_ambiguous() => edit_kept(list, store, ui),
        Err(error) => ui.refuse(error.as_warning().for_window),
    }
}

pub fn edit_kept(list: ListId, store: &Store, ui: &mut Ui) -> Go {
    match Library::new(store).file_of(&list.to_string()) {
        Ok((list, bytes)) => {
            let base =
                Base { list: list.id, revision: list.revision, title: list.stem().to_owned() };
            Go::read(File::new(&list.name(), &bytes), Query::Open(ListSource::Kept(base)))
        }
        Err(error) => ui.refuse(error),
    }
}

/// The choice holds from now on, and at the next start.
pub fn play_by(mode: Mode, session: &mut Session) {
    session.store.choose(Choice::Mode(mode));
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
        session.store.choose(Choice::Words(source));
    }
    list
}

/// The kept lists, each with its title as it is shown. A pupil's name is added only here.
pub fn titled_lists(store: &Store) -> Vec<(String, KeptList)> {
    let roster = Class::new(store).roster();
    let mut taken = HashSet::new();
    let titled = |list: KeptList| {
        let Some(pupil) = list.pupil.and_then(|id| roster.player(id)) else {
            return (text::clean(&list.title), list);
        };
        let title =
            free_name(&say!("missed-by", names = pupil.title()), |title| taken.contains(title));
        taken.insert(title.clone());
        (title, list)
    };
    Library::new(store).lists().into_iter().map(titled).collect()
}
