//! All that a teacher can see of a class, as lines that can be compared.

use banana_core::Now;
use banana_core::classroom::Tasks;
use banana_core::classroom::markbook::Markbook;
use banana_core::library::Library;
use banana_core::store::Store;
use banana_core::words::ReadOptions;
use jiff::Timestamp;
use jiff::civil::Date;

#[track_caller]
pub fn assert_same(one: &Store, other: &Store, now: Timestamp) {
    let [one, other] = [one, other].map(|store| shown(store, now));
    for (own, others) in one.iter().zip(&other) {
        assert_eq!(own, others);
    }
    assert_eq!(one.len(), other.len());
}

fn shown(store: &Store, now: Timestamp) -> Vec<String> {
    let book = Markbook::read(store, Now { time: now, date: Date::MAX }, None).unwrap();
    let roster = &book.roster;
    let mut lines = Vec::new();
    for pupil in roster.pupils() {
        let id = pupil.id;
        let state = (roster.groups_of(id, None), roster.is_removed(id), roster.is_unconfirmed(id));
        let help =
            (roster.preferences_of(&pupil).support(), roster.preferences_of(&pupil).difficulty());
        lines.push(format!("{pupil} {:?} {state:?} {help:?}", roster.ids_of(id)));
    }
    let library = Library::new(store);
    for list in library.lists() {
        let words = library.open(&list.id.into(), &ReadOptions::default()).unwrap().list;
        lines.push(format!("{} {:?}", list.title, words.entries()));
    }
    lines.extend(Tasks::new(store).all().iter().map(|task| format!("{task:?}")));
    for test in book.tests() {
        lines.push(format!("{} {:?} {:?}", test.title, test.words, test.missing));
        lines.extend(test.rows.iter().map(|row| format!("{row:?}")));
    }
    let mut practice = Vec::from_iter(book.practice().map(|report| {
        let cells = Vec::from_iter(book.pupils.iter().map(|pupil| report.cell_of(pupil)));
        format!("{} {cells:?}", report.heading())
    }));
    practice.sort();
    lines.extend(practice);
    lines
}
