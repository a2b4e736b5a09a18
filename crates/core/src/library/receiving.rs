//! What becomes of a list that arrives by a link.

use std::io;

use super::editing::is_correction;
use super::sent::SentList;
use super::shelf::{Library, Opened, label_of};
use super::shelving;
use crate::i18n::say;
use crate::id::ListId;
use crate::store::{KeptList, Provenance, Purpose, Transaction};
use crate::words::{Label, ListError, ReadOptions, word_in};

pub enum Received {
    /// The list as it is now kept, which is the link's or a later revision.
    Kept(Opened),
    /// The link's words, which share their results with a different version that is kept here.
    BesideOwn(Opened),
    /// The link's words, since the lists could not be read.
    NotKept(Opened),
}

enum Filing {
    Kept(KeptList),
    Beside(KeptList),
}

/// Nothing is kept until the list has proved playable.
pub fn receive(library: &Library, sent: &SentList) -> Result<Received, ListError> {
    let mut opened = Opened::from_reading(sent.read(&say!("link")))?;
    let arrival = KeptList {
        id: sent.id.unwrap_or_else(|| ListId::derived(&[sent.name.as_bytes(), &sent.file()])),
        title: sent.title(),
        file: shelving::file_name_for(&sent.title()),
        revision: sent.revision.unwrap_or_default(),
        provenance: Provenance::Received,
        sent_as: sent.id.is_none().then(|| sent.name.clone()),
        ..KeptList::default()
    };
    let label = label_of(&arrival);
    let filing =
        library.store.attempt(Purpose::PlayedList, |transaction| file(transaction, sent, arrival));
    Ok(match filing {
        Some(Filing::Kept(kept)) => {
            Received::Kept(library.open(&kept.id.into(), &ReadOptions::default())?)
        }
        Some(Filing::Beside(own)) => {
            opened.list.label = Some(Label { id: own.id, ..label });
            Received::BesideOwn(opened)
        }
        None => {
            opened.list.label = Some(label);
            Received::NotKept(opened)
        }
    })
}

fn file(transaction: &Transaction, sent: &SentList, arrival: KeptList) -> io::Result<Filing> {
    let library = Library::new(transaction);
    let known = library
        .list(arrival.id)
        .or_else(|| library.lists().into_iter().find(|own| is_of_same_file(&library, own, sent)));
    let Some((own, _)) = known.and_then(|own| library.file_of(&own.id.to_string()).ok()) else {
        return file_new(transaction, sent, arrival).map(Filing::Kept);
    };
    let is_same = library.words_of(&own).is_some_and(|list| sent.has_words_of(&list));
    // A file's revision is its date, which cannot be compared with a kept list's. Once a list is
    // kept, its links have an id.
    let is_older = match (sent.id, &own.sent_as) {
        (Some(_), Some(_)) => false,
        (None, None) => true,
        _ if arrival.revision == own.revision => own.has_held(&sent.file()) && !is_same,
        _ => arrival.revision < own.revision,
    };
    Ok(match own.provenance {
        Provenance::Received if !is_older => {
            // A title that was changed here stays.
            let is_free = library.lists().iter().all(|other| !other.is_called(&arrival.title));
            let title = if is_free && own.former_names.is_empty() {
                arrival.title
            } else {
                own.title.clone()
            };
            let newer =
                KeptList { title, revision: arrival.revision, sent_as: arrival.sent_as, ..own };
            Filing::Kept(shelving::replace(transaction, newer, &sent.file())?)
        }
        Provenance::Received | Provenance::Made if is_older => Filing::Kept(own),
        _ if is_same => Filing::Kept(own),
        _ => Filing::Beside(own),
    })
}

fn file_new(transaction: &Transaction, sent: &SentList, arrival: KeptList) -> io::Result<KeptList> {
    let library = Library::new(transaction);
    if let Some(deleted) = library.catalogue().list(arrival.id).cloned() {
        let KeptList { title, file, revision, provenance, .. } = arrival;
        let back = KeptList { title, file, revision, provenance, ..deleted };
        return shelving::add(transaction, back, &sent.file());
    }
    match library.lists().into_iter().find(|own| is_copy(&library, own, sent)) {
        Some(mut copy) => {
            copy.other_ids.extend(sent.id);
            if sent.id.is_some() && copy.sent_as.take().is_some() {
                copy.revision = arrival.revision;
            }
            shelving::put(transaction, copy)
        }
        None => shelving::add(transaction, arrival, &sent.file()),
    }
}

/// Whether a link with no id is a version of one that came before. A name alone does not show that,
/// since two groups' lists may have the same.
fn is_of_same_file(library: &Library, own: &KeptList, sent: &SentList) -> bool {
    let is_dated = sent.revision.is_some() || own.revision > 0;
    if sent.id.is_some() || own.sent_as.as_ref() != Some(&sent.name) || !is_dated {
        return false;
    }
    let Some(list) =
        library.words_of(own).filter(|list| list.entries().len() == sent.entries.len())
    else {
        return false;
    };
    let pairs =
        list.entries().iter().zip(&sent.entries).map(|(old, (new, _))| (old.word(), word_in(new)));
    let changed = Vec::from_iter(pairs.filter(|(old, new)| old != new));
    2 * changed.len() <= sent.entries.len()
        && changed.iter().all(|(old, new)| is_correction(old, new))
}

/// Whoever has the same words under the same name, their sender perhaps, gets no second copy.
fn is_copy(library: &Library, own: &KeptList, sent: &SentList) -> bool {
    let title = sent.title();
    let is_numbered = own.stem().rsplit_once('-').is_some_and(|(stem, _)| stem == title);
    if !(own.stem() == title || is_numbered || own.was_called(&sent.name)) {
        return false;
    }
    let Some(list) = library.words_of(own) else { return false };
    // A link with no id may be older than a correction that was made here.
    let mut corrected = sent.clone();
    for (word, _) in &mut corrected.entries {
        *word = own.corrected(word, 0).to_owned();
    }
    sent.has_words_of(&list) || (sent.id.is_none() && corrected.has_words_of(&list))
}
