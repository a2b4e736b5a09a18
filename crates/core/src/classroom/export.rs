//! Makes an export, and clears what one holds to start a new year.

use std::collections::{HashMap, HashSet};
use std::io;

use jiff::civil::Date;

use super::census::Census;
use crate::i18n::say;
use crate::id::{self, RoundId};
use crate::library::Library;
use crate::store::{
    Books, Bytes, Catalogue, Export, Fate, Item, Line, Purpose, Store, Task, Unfinished,
};

pub struct Exported {
    pub bytes: Vec<u8>,
    /// It covers all that the device held, whether or not that is in the file.
    pub checkpoint: Checkpoint,
    /// A sentence for each thing that could not be read, and so is not in it.
    pub gaps: Vec<String>,
}

/// A point in a record's life: enough to tell what has changed since. The default is the beginning.
#[derive(Default)]
pub struct Checkpoint {
    /// Each round has the hash of its line.
    pub rounds: HashMap<RoundId, u64>,
    fingerprints: HashSet<u64>,
}

impl Checkpoint {
    pub fn of(export: &Export) -> io::Result<Checkpoint> {
        let mut rounds = HashMap::new();
        export.each_line(|line| rounds.extend(Checkpoint::entry(line)))?;
        Ok(Checkpoint { rounds, fingerprints: export.books().fingerprints().collect() })
    }

    pub(super) fn entry(line: Line) -> Option<(RoundId, u64)> {
        line.ids().map(|(round, _)| (round, id::hash(&[line.0])))
    }
}

/// Exports all that has changed `since`. It includes unsaved changes, so a teacher whose disk is full
/// can still rescue them, and a damaged file does not keep the others from being rescued.
pub fn export(store: &Store, since: &Checkpoint) -> io::Result<Exported> {
    let library = Library::new(store);
    let mut catalogue = library.catalogue();
    library
        .take_stock(&mut catalogue)
        .map_err(|error| unreadable(Item::List(""), &error, store))?;
    if catalogue.ledger() != library.catalogue().ledger() {
        store.attempt(Purpose::Choice, |transaction| {
            transaction.change(|catalogue: &mut Catalogue| library.take_stock(catalogue))?
        });
    }
    // Nothing is written. The lock keeps another game's change from being half in it.
    store.transact(Purpose::Import, |_| {
        let (books, errors) = store.books();
        let mut gaps = Vec::from_iter(
            errors.iter().map(|error| say!("export-lacks", cause = error.to_string())),
        );
        let mut checkpoint = Checkpoint::default();
        let mut export = Export::new(|write| {
            let mut census = Census::new(books.class.clone());
            let mut damaged = 0;
            store.each_line(|line| {
                if line.is_plainly_damaged() {
                    return damaged += 1;
                }
                if let Some((_, player)) = line.ids() {
                    census.count(player, line);
                }
                let entry = Checkpoint::entry(line);
                checkpoint.rounds.extend(entry);
                if entry.is_none_or(|(round, hash)| since.rounds.get(&round) != Some(&hash)) {
                    write(line.0);
                }
            })?;
            gaps.extend((damaged > 0).then(|| {
                say!("history-damaged", file = store.place_of_history(), count = damaged)
            }));
            let mut books = Books { class: census.roster, ..books };
            checkpoint.fingerprints.extend(books.fingerprints());
            books.retain(|fingerprint| !since.fingerprints.contains(&fingerprint));
            Ok(books)
        })?;
        add_files(&mut export, store)?;
        Ok(Exported { bytes: export.to_bytes(), checkpoint, gaps })
    })
}

/// Gives the export the words of each list that it has.
pub(crate) fn add_files(export: &mut Export, store: &Store) -> io::Result<()> {
    for list in export.books().library.lists() {
        let item = Item::List(&list.file);
        if let Some(bytes) = store.read(item).map_err(|error| unreadable(item, &error, store))? {
            export.files.insert(list.file.clone(), Bytes(bytes.to_vec()));
        }
        export.left_out.insert(list.id, Library::new(store).left_out_of(list.id));
    }
    export.left_out.retain(|_, rows| !rows.is_empty());
    Ok(())
}

fn unreadable(item: Item, error: &io::Error, store: &Store) -> io::Error {
    io::Error::other(say!(
        "file-unreadable",
        file = store.place_of(item),
        cause = error.to_string()
    ))
}

/// Clears only what was exported, so whatever has come since is not lost. Work that is planned
/// for a later day stays too.
pub fn start_new_year(store: &Store, exported: &Checkpoint, today: Date) -> io::Result<()> {
    store.transact(Purpose::NewYear, |transaction| {
        let mut busy = HashSet::new();
        transaction.rewrite_history(|line| match line.ids() {
            Some((round, _)) if exported.rounds.contains_key(&round) => Fate::Drop,
            _ => {
                busy.extend(line.record().and_then(|round| round.task).map(|step| step.task));
                Fate::Keep
            }
        })?;
        transaction.change_books(|Books { tasks, marks, .. }| {
            let is_new = |fingerprint| !exported.fingerprints.contains(&fingerprint);
            marks.rulings.retain(|ruling| is_new(ruling.fingerprint()));
            busy.extend(marks.rulings.iter().map(|ruling| ruling.test));
            let is_ahead = |task: &Task| task.unsent && task.due > Some(today);
            tasks.tasks.retain(|task| {
                is_new(task.fingerprint()) || busy.contains(&task.thing.id) || is_ahead(&task.thing)
            });
            Ok(())
        })?;
        transaction.change(|work: &mut Unfinished| (work.sets, work.bookmarks) = Default::default())
    })
}
