//! Merges an export's lists with those that are here, and gives each the file of the version that wins.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::rc::Rc;

use super::shelf::Library;
use super::shelving::{self, FileNames, LONGEST_TITLE};
use super::stock::Stock;
use crate::id::ListId;
use crate::store::{
    Bytes, Catalogue, Export, Item, KeptList, Row, Transaction, extension_of, safe_list_name,
};
use crate::text;
use crate::words::{Entry, ReadOptions};

/// A list that two devices changed, each unaware of the other.
pub struct Conflict {
    pub list: ListId,
    /// The words that only the losing version had, or had with other hints.
    pub lost: Vec<String>,
}

#[derive(Default)]
pub struct Imported {
    /// How many lists got new words.
    pub count: usize,
    /// It leaves out conflicts that have been met before.
    pub conflicts: Vec<Conflict>,
    /// The lists that one device still had, and the other has deleted.
    pub deleted: Vec<ListId>,
}

/// One device's words for a list.
struct Version<'a> {
    list: KeptList,
    bytes: Rc<[u8]>,
    /// It is `None` for a version that is in this device's lists/.
    left_out: Option<&'a [(usize, Row)]>,
}

/// `same_rounds` gives, for a list of the export, the list here that some of its rounds are under.
pub fn import(
    transaction: &Transaction,
    catalogue: &mut Catalogue,
    mut arriving: Catalogue,
    export: &Export,
    same_rounds: &HashMap<ListId, ListId>,
) -> io::Result<Imported> {
    let mut versions = arriving_versions(&mut arriving, export);
    let library = Library::new(transaction);
    let stock = Stock::new(&library, catalogue);
    let recognised = Vec::from_iter(versions.iter().filter_map(|version| {
        let own = version.counterpart(&library, &stock, &arriving, export.is_unstamped());
        Some((version.list.id, own?))
    }));
    let by_rounds = same_rounds.iter().map(|(&other, &own)| (other, own));
    for (other, own) in recognised.into_iter().chain(BTreeSet::from_iter(by_rounds)) {
        let is_unknown =
            |list: &KeptList| list.ids().all(|id| catalogue.ledger().get(id).is_none());
        if arriving.ledger().get(other).is_some_and(is_unknown)
            && arriving.ledger().get(own).is_none()
        {
            catalogue.ledger_mut().edit(own, |list| list.other_ids.push(other));
        }
    }
    if export.is_unstamped() {
        arriving.ledger_mut().follow(catalogue.ledger());
    }

    let mut names = FileNames::new(transaction, catalogue.lists())?;
    for list in catalogue.ledger().iter().filter(|list| !list.deleted) {
        if list.ids().any(|id| arriving.ledger().get(id).is_some())
            && let Some(bytes) = transaction.read(Item::List(&list.file))?
        {
            versions.push(Version { list: list.clone(), bytes, left_out: None });
        }
    }
    merge(catalogue, &arriving);

    let mut by_list = HashMap::<ListId, Vec<&Version>>::new();
    for version in &versions {
        let list = catalogue.ledger().get(version.list.id);
        by_list.entry(list.map_or(version.list.id, |list| list.id)).or_default().push(version);
    }
    let mut imported = Imported::default();
    for mut list in Vec::from_iter(catalogue.ledger().iter().cloned()) {
        let Some(versions) = by_list.get(&list.id) else { continue };
        imported.deleted.extend(list.deleted.then_some(list.id));
        imported.conflicts.extend(keep_losers(transaction, &list, versions)?);
        imported.count += usize::from(shelve(transaction, &mut list, versions, &mut names)?);
        catalogue.ledger_mut().hear(list);
    }
    Ok(imported)
}

/// Makes the titles and file names safe. A list whose file did not come has no words to offer.
fn arriving_versions<'a>(arriving: &mut Catalogue, export: &'a Export) -> Vec<Version<'a>> {
    let mut versions = Vec::new();
    arriving.ledger_mut().amend(|entry| {
        let list = &mut entry.thing;
        let file = export.files.get(&list.file).filter(|_| !list.deleted);
        list.title = text::clean(&list.title).chars().take(LONGEST_TITLE).collect();
        list.file = safe_list_name(&list.file);
        list.deleted = file.is_none();
        if let Some(Bytes(bytes)) = file {
            list.note_file(bytes);
            let left_out = export.left_out.get(&list.id).map_or(&[][..], Vec::as_slice);
            versions.push(Version {
                list: list.clone(),
                bytes: bytes[..].into(),
                left_out: Some(left_out),
            });
        }
    });
    versions
}

/// A list can have a different id on each device. Whatever shares an id becomes one list.
fn merge(catalogue: &mut Catalogue, arriving: &Catalogue) {
    let ledger = catalogue.ledger_mut();
    let mut entries = Vec::new();
    let mut doubles = BTreeSet::new();
    for entry in arriving.ledger().entries() {
        let own = Vec::from_iter(entry.thing.ids().filter_map(|id| ledger.get(id)).cloned());
        let id = own.first().map_or(entry.thing.id, |first| first.id);
        let mut ids = BTreeSet::from_iter(own.iter().chain([&entry.thing]).flat_map(KeptList::ids));
        ids.remove(&id);
        ledger.edit(id, |list| list.other_ids = ids.into_iter().collect());
        doubles.extend(own.iter().map(|list| list.id).filter(|&other| other != id));
        entries.push(entry.clone());
    }
    let is_double = |id: ListId| doubles.contains(&id);
    entries.extend(ledger.entries().iter().filter(|entry| is_double(entry.thing.id)).cloned());
    ledger.retain(|entry| !is_double(entry.thing.id));
    ledger.merge(&entries);
}

/// Returns whether the list has been given new words.
fn shelve(
    transaction: &Transaction,
    list: &mut KeptList,
    versions: &[&Version],
    names: &mut FileNames,
) -> io::Result<bool> {
    let own = || versions.iter().filter(|version| version.left_out.is_none());
    // This device's versions come last, so one that holds the winning words is left as it is.
    let winner = versions.iter().rfind(|version| version.is_state_of(list));
    let is_winner = |version: &Version| winner.is_some_and(|winner| std::ptr::eq(*winner, version));
    for loser in own().filter(|version| !is_winner(version)) {
        shelving::keep_foreign_file(transaction, &loser.list.file)?;
        transaction.remove(Item::List(&loser.list.file))?;
        transaction.remove(Item::LeftOut(loser.list.id))?;
    }
    let Some(Version { list: source, bytes, left_out }) = winner else { return Ok(false) };
    let Some(left_out) = left_out else {
        list.file.clone_from(&source.file);
        return Ok(false);
    };
    let is_of_kind = |file: &&String| extension_of(file) == extension_of(&source.file);
    let old_file = own().map(|version| &version.list.file).find(is_of_kind).cloned();
    list.file = old_file.unwrap_or_else(|| names.take(&source.file));
    transaction.write(Item::List(&list.file), bytes)?;
    transaction.remove(Item::Binned(list.id))?;
    shelving::write_left_out(transaction, list.id, left_out)?;
    Ok(true)
}

/// A version that the winner did not grow from goes to originals/, if it has anything of its own.
fn keep_losers(
    transaction: &Transaction,
    list: &KeptList,
    versions: &[&Version],
) -> io::Result<Option<Conflict>> {
    let library = Library::new(transaction);
    let winner = versions.iter().find(|version| version.is_state_of(list));
    // A deletion can be undone, so its list's words go in the bin.
    let held = versions.iter().filter(|version| list.deleted && list.has_held(&version.bytes));
    if let Some(latest) = held.max_by_key(|version| version.list.revision)
        && (list.holds(&latest.bytes) || !transaction.has(Item::Binned(list.id)))
    {
        transaction.write(Item::Binned(list.id), &latest.bytes)?;
    }
    let mut lost = Vec::new();
    for loser in versions.iter().filter(|version| !list.has_held(&version.bytes)) {
        let kept = winner.map(|winner| winner.entries(&library)).unwrap_or_default();
        let own = loser.words_beyond(&kept, list, &library);
        if !own.is_empty() && shelving::keep_original(transaction, &loser.list.file, &loser.bytes)?
        {
            lost.extend(own);
        }
    }
    Ok((!lost.is_empty()).then_some(Conflict { list: list.id, lost }))
}

impl Version<'_> {
    fn is_state_of(&self, list: &KeptList) -> bool {
        !list.deleted && list.holds(&self.bytes) && list.left_out == self.list.left_out
    }

    /// The list here that was made from the same file, such as one that two teachers both opened.
    /// An earlier release's export may know it only by a name that it used to have.
    fn counterpart(
        &self,
        library: &Library,
        stock: &Stock,
        arriving: &Catalogue,
        is_old: bool,
    ) -> Option<ListId> {
        if self.list.ids().any(|id| stock.catalogue.list(id).is_some()) {
            return None;
        }
        let name = self.list.name();

        let is_same = |own: &&KeptList| {
            let has_same_words = || {
                let entries =
                    library.words_of(own).map(|list| list.entries().to_vec()).unwrap_or_default();
                entries.len() == self.entries(library).len()
                    && self.words_beyond(&entries, own, library).is_empty()
            };
            own.ids().all(|id| arriving.list(id).is_none())
                && (is_old || own.is_called(&name) || own.file == self.list.file)
                && (own.checksums.iter().any(|sum| self.list.checksums.contains(sum))
                    || has_same_words())
        };
        stock.called(&name).chain(stock.called(&self.list.file)).find(is_same).map(|own| own.id)
    }

    fn entries(&self, library: &Library) -> Vec<Entry> {
        let reading = library.reading(&self.list.file, &self.bytes, &ReadOptions::default());
        reading.map(|reading| reading.entries).unwrap_or_default()
    }

    /// Returns this version's words that `list`, which has `entries`, has neither kept nor corrected.
    fn words_beyond(&self, entries: &[Entry], list: &KeptList, library: &Library) -> Vec<String> {
        let hints =
            HashMap::<&str, &str>::from_iter(entries.iter().map(|entry| entry.cells().into()));
        let is_kept = |[word, hint]: [&str; 2]| {
            let kept = hints.get(word).or_else(|| hints.get(list.corrected(word, 0)));
            kept.is_some_and(|&kept| hint.is_empty() || hint == kept)
        };
        let own = self.entries(library).into_iter().filter(|entry| !is_kept(entry.cells()));
        own.map(|entry| entry.word().to_owned()).collect()
    }
}
