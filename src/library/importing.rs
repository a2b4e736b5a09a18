//! Adds an export's lists to those that are here. No list here is renamed, and no edit is lost.

use std::collections::HashMap;
use std::io;

use super::shelf::Library;
use super::shelving::{self, LONGEST_TITLE};
use crate::id::ListId;
use crate::store::{Bytes, Export, KeptList, Provenance, Row, Transaction, safe_list_name};
use crate::text;
use crate::words::ReadOptions;

struct Arrival<'a> {
    list: KeptList,
    /// A deleted list has none, and comes only to give its results a title.
    bytes: Option<&'a [u8]>,
    left_out: &'a [(usize, Row)],
}

/// `same_rounds` gives, for a list of the export, the list here that some of its rounds are under.
/// Returns how many lists were added or brought up to date.
pub fn import(
    transaction: &Transaction,
    export: &Export,
    same_rounds: &HashMap<ListId, ListId>,
) -> io::Result<usize> {
    let library = Library::new(transaction);
    let mut count = 0;
    for list in &export.library.lists {
        let bytes = export.files.get(&list.file).filter(|_| !list.deleted);
        let arrival = Arrival {
            list: KeptList {
                title: text::clean(&list.title).chars().take(LONGEST_TITLE).collect(),
                file: safe_list_name(&list.file),
                ..list.clone()
            },
            bytes: bytes.map(|Bytes(bytes)| bytes.as_slice()),
            left_out: export.left_out.get(&list.id).map_or(&[], Vec::as_slice),
        };
        let changed = match counterpart(&library, &arrival, same_rounds) {
            Some(own) => join(transaction, own, &arrival)?,
            None => add(transaction, arrival.list.clone(), &arrival)?,
        };
        if let Some(list) = changed {
            shelving::keep_left_out(transaction, &list, arrival.left_out)?;
            count += 1;
        }
    }
    Ok(count)
}

/// The same list on this device: by an id, by its name and words, or by its results.
fn counterpart(
    library: &Library,
    arrival: &Arrival,
    same_rounds: &HashMap<ListId, ListId>,
) -> Option<KeptList> {
    let lists = library.lists();
    let catalogue = library.catalogue();
    let by_id = arrival.list.ids().find_map(|id| catalogue.list(id));
    let by_name = || {
        let name = arrival.list.name();
        let mut named = lists.iter().filter(|own| own.is_called(&name) || own.was_called(&name));
        named.find(|own| {
            arrival.is_version_of(own) || arrival.overlap_with(library, own) == Some(Overlap::Whole)
        })
    };
    let by_rounds = || arrival.list.ids().find_map(|id| catalogue.list(*same_rounds.get(&id)?));
    by_id.or_else(by_name).or_else(by_rounds).cloned()
}

/// Returns the list, if it has words.
fn add(
    transaction: &Transaction,
    list: KeptList,
    arrival: &Arrival,
) -> io::Result<Option<KeptList>> {
    match arrival.bytes {
        Some(bytes) => shelving::add(transaction, list, bytes).map(Some),
        None => shelving::put(transaction, KeptList { deleted: true, ..list }).map(|_| None),
    }
}

/// Returns the list that the arrival's words were put in, if they were new.
fn join(
    transaction: &Transaction,
    mut own: KeptList,
    arrival: &Arrival,
) -> io::Result<Option<KeptList>> {
    let library = Library::new(transaction);
    let other = &arrival.list;
    let catalogue = library.catalogue();
    own.other_ids.extend(other.ids().filter(|&id| catalogue.list(id).is_none()));
    let own = shelving::put(transaction, own)?;
    let Some(bytes) = arrival.bytes else { return Ok(None) };
    let brought_up_to_date = |own: KeptList| KeptList {
        revision: own.revision.max(other.revision),
        corrections: other.corrections.clone(),
        ..own
    };
    let Ok((own, _)) = library.file_of(&own.id.to_string()) else {
        return add(
            transaction,
            KeptList { file: other.file.clone(), ..brought_up_to_date(own) },
            arrival,
        );
    };
    let is_descendant = own.checksums.last().is_some_and(|sum| other.checksums.contains(sum));
    let are_both_sent =
        own.provenance == Provenance::Received && other.provenance != Provenance::Edited;
    if other.revision > own.revision && (is_descendant || are_both_sent) {
        let is_changed = !own.holds(bytes);
        let own = brought_up_to_date(own);
        return if is_changed {
            shelving::replace(transaction, own, bytes).map(Some)
        } else {
            shelving::put(transaction, own).map(|_| None)
        };
    }
    // A first revision with nothing new in it may be from before the checksums were kept.
    let is_first = other.checksums.len() == 1;
    if arrival.is_version_of(&own)
        || are_both_sent
        || (is_first && arrival.overlap_with(&library, &own).is_some())
    {
        return Ok(None);
    }
    // Each device has changed it in its own way. The results stay with the one that is here.
    let id = ListId::derived(&[own.id.to_string().as_bytes(), bytes]);
    if catalogue.list(id).is_some() {
        return Ok(None);
    }
    let title = other.title.clone();
    let file = other.file.clone();
    add(transaction, KeptList { id, title, file, ..KeptList::default() }, arrival)
}

#[derive(PartialEq, Eq)]
enum Overlap {
    Whole,
    Part,
}

impl Arrival<'_> {
    fn is_version_of(&self, own: &KeptList) -> bool {
        self.bytes.is_some_and(|bytes| own.has_held(bytes))
    }

    /// How much of the list here its entries make up, once corrected. `None` if it has others.
    fn overlap_with(&self, library: &Library, own: &KeptList) -> Option<Overlap> {
        let reading =
            library.reading(&self.list.file, self.bytes?, &ReadOptions::default()).ok()?;
        let list = library.words_of(own)?;
        let hints = HashMap::<&str, &str>::from_iter(
            list.entries().iter().map(|entry| entry.cells().into()),
        );
        let is_here = |[word, hint]: [&str; 2]| {
            let own_hint = hints.get(word).or_else(|| hints.get(own.corrected(word, 0)));
            own_hint.is_some_and(|&own_hint| hint.is_empty() || hint == own_hint)
        };
        let overlap =
            if reading.entries.len() == hints.len() { Overlap::Whole } else { Overlap::Part };
        reading.entries.iter().all(|entry| is_here(entry.cells())).then_some(overlap)
    }
}
