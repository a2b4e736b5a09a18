//! Migrates a data folder, or a browser's storage, in one transaction.

use std::io::{self, BufRead};

use jiff::Timestamp;
use serde_json::{Value, json};

use super::amendments;
use super::difficulty;
use super::formats::{ListChanges, Players};
use super::naming::Migration;
use super::unfinished::{self, DailyFile};
use crate::store::books::catalogue::Catalogue;
use crate::store::books::roster::Roster;
use crate::store::choices::settings::{Choice, SettingsFile, Source};
use crate::store::drafts::{Base, Drafts};
use crate::store::history::lines::{self, Fate};
use crate::store::saving::document::{Document, DocumentError, name_of};
use crate::store::saving::failure::Purpose;
use crate::store::saving::storage::{Item, without_mark};
use crate::store::saving::store::{Store, Transaction};

/// So much of each end of the history is looked at. An old game can only have added to the end.
const SAMPLE_BYTES: u64 = 8 << 10;

/// Whether the rounds, players and lists have ids.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ids {
    Present,
    JustGiven,
    PutOff,
}

/// Gives ids to whatever has none. It also returns the files, besides the books, that cannot be used.
pub fn upgrade(store: &Store, now: Timestamp) -> (Ids, Vec<DocumentError>) {
    let mut faults = vec![
        store.document::<Players>().err(),
        store.document::<ListChanges>().err(),
        store.document::<Drafts>().err(),
    ];
    let mut ids = Ids::Present;
    if is_old(store) {
        let done = store.attempt(Purpose::Upgrade, |transaction| migrate(transaction, now));
        ids = done.map_or(Ids::PutOff, |()| Ids::JustGiven);
    }
    // The daily words must have their players' ids first.
    if ids != Ids::PutOff && unfinished::is_scattered(store) {
        faults.extend(unfinished::faults(store));
        store.attempt(Purpose::Upgrade, unfinished::migrate);
    }
    if ids != Ids::PutOff && amendments::exist(store) {
        store.attempt(Purpose::Upgrade, amendments::migrate);
    }
    if difficulty::is_in_settings(store) {
        store.attempt(Purpose::Upgrade, difficulty::migrate);
    }
    (ids, faults.into_iter().flatten().collect())
}

fn is_old(store: &Store) -> bool {
    let ends = [0, store.history_length().saturating_sub(SAMPLE_BYTES)];
    store.has(Item::Document(&name_of::<Players>()))
        || store.has(Item::Document(&name_of::<ListChanges>()))
        || version_1::<Drafts>(store).is_some()
        || version_1::<DailyFile>(store).is_some()
        || ends.into_iter().any(|from| store.history(from).is_ok_and(has_round_without_id))
}

fn has_round_without_id(stream: impl BufRead) -> bool {
    let mut is_found = false;
    let read = lines::each_line(stream.take(SAMPLE_BYTES), |line| {
        is_found |= line.written_ids().is_none() && line.record().is_some();
    });
    read.is_ok() && is_found
}

fn version_1<D: Document>(store: &Store) -> Option<Value> {
    let bytes = store.read(Item::Document(&name_of::<D>())).ok()??;
    serde_json::from_slice(without_mark(&bytes)).ok().filter(|file: &Value| file["version"] == 1)
}

fn migrate(transaction: &Transaction, now: Timestamp) -> io::Result<()> {
    let mut migration = Migration::new(transaction.to_change()?, transaction.to_change()?, now);
    if transaction.has(Item::Document(&name_of::<Roster>())) {
        migration.roster = transaction.to_change()?;
    }
    if transaction.has(Item::Document(&name_of::<Catalogue>())) {
        migration.catalogue = transaction.to_change()?;
    }
    // Without the lists, their rounds would be parted from them for good. So an error puts it off.
    for file in transaction.list_files()? {
        // One that cannot be read today still has results, and may be readable tomorrow.
        let bytes = transaction.read(Item::List(&file)).ok().flatten().unwrap_or_default();
        migration.add_list(&file, &bytes);
    }
    transaction.rewrite_history(|line| migration.line(line).map_or(Fate::Keep, Fate::Replace))?;
    migration.add_players();

    migrate_entries::<DailyFile>(transaction, "rounds", |round| {
        round["player"] = json!(migration.player_id(round.get("player")?.as_str()?, None));
        Some(())
    })?;
    migrate_entries::<Drafts>(transaction, "drafts", |draft| {
        let file = draft.as_object_mut()?.remove("list")?;
        let list = migration.catalogue.list_in(file.as_str()?)?;
        let title = list.stem().to_owned();
        draft["replaces"] = json!(Base { list: list.id, revision: list.revision, title });
        Some(())
    })?;
    migrate_settings(transaction, &migration)?;

    transaction.save(&migration.roster)?;
    transaction.save(&migration.catalogue)?;
    transaction.remove(Item::Document(&name_of::<Players>()))?;
    transaction.remove(Item::Document(&name_of::<ListChanges>()))
}

/// Makes version 2 of a file by changing each item of one array. `None` leaves an item as it is.
fn migrate_entries<D: Document>(
    transaction: &Transaction,
    array: &str,
    mut change: impl FnMut(&mut Value) -> Option<()>,
) -> io::Result<()> {
    let Some(mut file) = version_1::<D>(transaction) else { return Ok(()) };
    file["version"] = json!(2);
    for entry in file[array].as_array_mut().into_iter().flatten() {
        change(entry);
    }
    transaction.write(Item::Document(&name_of::<D>()), &serde_json::to_vec_pretty(&file)?)
}

fn migrate_settings(transaction: &Transaction, migration: &Migration) -> io::Result<()> {
    let settings = transaction.settings();
    let player = settings.player.and_then(|name| migration.roster.called(&name).into_iter().next());
    let list = match settings.words {
        Source::List(file) => migration.catalogue.list_in(&file),
        Source::Classic | Source::Pack(_) => None,
    };
    let choices = [
        player.map(|player| Choice::Player(Some(player.id))),
        list.map(|list| Choice::Words(list.id.into())),
    ];
    for choice in choices.into_iter().flatten() {
        transaction.change(|file: &mut SettingsFile| file.choose(&choice))?;
    }
    Ok(())
}
