//! Saves, renames and deletes kept lists. Each change is made whole or not at all.

use std::io;

use super::shelf::Library;
use super::shelving::{self, LONGEST_TITLE};
use crate::i18n::say;
use crate::id::{ListId, PlayerId};
use crate::store::{
    Base, Catalogue, Choice, Correction, EXTENSION, Item, KeptList, Purpose, Row, SettingsFile,
    Source, Transaction, extension_of,
};
use crate::text;

const MOST_SLIPS: usize = 2;

/// A list as the editor hands it over.
pub struct Edition<'a> {
    pub replaces: Option<&'a Base>,
    pub title: &'a str,
    pub file: &'a [u8],
    /// The words that were put right, from what to what.
    pub corrections: Vec<[String; 2]>,
    /// The rows that cannot be played, each with its place among all the rows.
    pub left_out: Vec<(usize, Row)>,
}

pub enum Saved {
    InPlace(KeptList),
    /// Another window had changed the list meanwhile, so both versions are kept.
    AsCopy(KeptList),
}

pub enum SaveError {
    /// Why the list or its title will not do.
    Refused(String),
    Storage(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> SaveError {
        SaveError::Storage(error)
    }
}

pub fn save(transaction: &Transaction, edition: Edition) -> Result<Saved, SaveError> {
    let library = Library::new(transaction);
    let title = checked_title(edition.title)?;
    let stored = edition.replaces.map(|base| (base, library.file_of(&base.list.to_string()).ok()));
    let saved = match stored {
        Some((base, Some((list, bytes))))
            if list.revision == base.revision || bytes == edition.file =>
        {
            // A title that was not touched here may have been changed elsewhere.
            let title = if title == base.title { list.stem().to_owned() } else { title };
            ensure_free(&library, &title, Some(list.id))?;
            Saved::InPlace(revise(transaction, list, title, &edition)?)
        }
        Some((_, Some(_))) => Saved::AsCopy(add(transaction, title, edition.file)?),
        // It has been deleted since, and comes back with its results.
        Some((base, None)) if library.catalogue().list(base.list).is_some() => {
            ensure_free(&library, &title, None)?;
            let mut list = library.catalogue().list(base.list).cloned().unwrap_or_default();
            list.retitle(title);
            list.file = shelving::file_name_for(&list.title);
            note_edition(&mut list, &edition);
            Saved::InPlace(shelving::add(transaction, list, edition.file)?)
        }
        _ => match twin(&library, &title, edition.file) {
            Some(twin) => Saved::InPlace(twin),
            None => {
                ensure_free(&library, &title, None)?;
                Saved::InPlace(add(transaction, title, edition.file)?)
            }
        },
    };
    let (Saved::InPlace(list) | Saved::AsCopy(list)) = &saved;
    shelving::keep_left_out(transaction, list.id, &edition.left_out)?;
    Ok(saved)
}

/// A word that has changed more than this has been replaced, and leaves its results behind.
pub fn is_correction(old: &str, new: &str) -> bool {
    let slips = strsim::osa_distance(&old.to_lowercase(), &new.to_lowercase());
    slips <= MOST_SLIPS && slips * 2 <= old.chars().count()
}

/// Keeps a list that the game has made, unless it is kept already.
pub fn keep(
    library: &Library,
    title: &str,
    file: &[u8],
    pupil: Option<PlayerId>,
) -> io::Result<KeptList> {
    let title = text::excerpt(&text::clean(title), LONGEST_TITLE - 1);
    library.store.transact(Purpose::Lists, |transaction| {
        let is_twin = |list: &KeptList| {
            list.pupil == pupil && list.holds(file) && (pupil.is_some() || list.is_called(&title))
        };
        match library.lists().into_iter().find(is_twin) {
            Some(twin) => Ok(twin),
            None => {
                shelving::add(transaction, KeptList { pupil, ..new_list(transaction, title) }, file)
            }
        }
    })
}

pub fn rename(library: &Library, id: ListId, title: &str) -> Result<(), SaveError> {
    let title = checked_title(title)?;
    library.store.transact(Purpose::Lists, |transaction| {
        let mut list = library.list(id).ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        ensure_free(library, &title, Some(id))?;
        replace_choice(transaction, &list, id.into())?;
        list.retitle(title);
        Ok(shelving::put(transaction, list).map(drop)?)
    })
}

/// An empty name takes the list out of its folder.
pub fn move_to_folder(library: &Library, id: ListId, folder: &str) -> io::Result<()> {
    let folder = text::excerpt(&text::clean(folder), LONGEST_TITLE);
    library.store.transact(Purpose::Lists, |transaction| {
        transaction.change(|catalogue: &mut Catalogue| {
            catalogue.ledger_mut().edit(id, |list| list.folder = folder);
        })
    })
}

fn add(transaction: &Transaction, title: String, bytes: &[u8]) -> io::Result<KeptList> {
    shelving::add(transaction, new_list(transaction, title), bytes)
}

fn new_list(transaction: &Transaction, title: String) -> KeptList {
    let file = shelving::file_name_for(&title);
    KeptList { id: transaction.new_id(), title, file, ..KeptList::default() }
}

fn revise(
    transaction: &Transaction,
    mut list: KeptList,
    title: String,
    edition: &Edition,
) -> io::Result<KeptList> {
    replace_choice(transaction, &list, list.id.into())?;
    list.retitle(title);
    if list.holds(edition.file) {
        return shelving::put(transaction, list);
    }
    note_edition(&mut list, edition);
    let mut list = shelving::replace(transaction, list, edition.file)?;
    // What the editor writes is text, whatever kind of file it was read from.
    if extension_of(&list.file) != EXTENSION {
        transaction.remove(Item::List(&list.file))?;
        list.file = shelving::file_name_for(&list.title);
        list.file = shelving::free_file_name(transaction, &list)?;
        transaction.write(Item::List(&list.file), edition.file)?;
    }
    shelving::put(transaction, list)
}

fn note_edition(list: &mut KeptList, edition: &Edition) {
    list.revise(edition.file);
    for [from, to] in edition.corrections.iter().cloned() {
        list.corrections.push(Correction { revision: list.revision, from, to });
    }
}

fn twin(library: &Library, title: &str, file: &[u8]) -> Option<KeptList> {
    library.lists().into_iter().find(|list| list.is_called(title) && list.holds(file))
}

fn checked_title(typed: &str) -> Result<String, SaveError> {
    let title = text::clean(typed);
    match title.chars().count() {
        0 => Err(SaveError::Refused(say!("list-name-empty"))),
        1..=LONGEST_TITLE => Ok(title),
        _ => Err(SaveError::Refused(say!("list-name-long", most = LONGEST_TITLE))),
    }
}

fn ensure_free(library: &Library, title: &str, own: Option<ListId>) -> Result<(), SaveError> {
    match library.lists().iter().find(|list| list.is_called(title) && Some(list.id) != own) {
        Some(taken) => Err(SaveError::Refused(say!("list-name-taken", name = &taken.title))),
        None => Ok(()),
    }
}

/// Updates the settings if this list was the last one chosen. They may know it only by its name.
pub(super) fn replace_choice(
    transaction: &Transaction,
    list: &KeptList,
    instead: Source,
) -> io::Result<()> {
    let Source::List(chosen) = transaction.settings().words else { return Ok(()) };
    if Library::new(transaction).find(&chosen).is_some_and(|chosen| chosen.id == list.id) {
        transaction.change(|file: &mut SettingsFile| file.choose(&Choice::Words(instead)))?;
    }
    Ok(())
}
