//! Finds the draft that a request is about, and lays what was typed over it.

use std::io;

use banana_core::i18n::desk::say;
use banana_core::id::ListId;
use banana_core::rules::Capitals;
use banana_core::store::{Base, Draft, Purpose, Row};
use banana_core::words::{Borrowing, Entry, File, ListSettings, WordList};
use banana_core::{library, text};

use super::reading::{self, Source};
use crate::address::{Address, Route};
use crate::html::dates;
use crate::visit::{Outcome, Refusal, Reply, Visit};

pub fn new_draft(visit: &Visit) -> Address {
    visit.to(Route::Editor).with("draft", visit.store.new_id::<u64>())
}

pub fn store(visit: &Visit, draft: Draft, purpose: Purpose) -> io::Result<()> {
    visit
        .store
        .transact(purpose, |transaction| library::replace_draft(transaction, draft.id, Some(draft)))
}

/// Stores the draft under a name that no list has, and leads to it.
pub fn begin(visit: &Visit, draft: Draft) -> Outcome {
    let id = draft.id;
    let name = free_name(visit, &draft.name);
    visit.saved(Purpose::Lists, store(visit, Draft { name, ..draft }, Purpose::Lists))?;
    Ok(Reply::Go(visit.to(Route::Editor).with("draft", id)))
}

pub fn begin_copy(visit: &Visit, list: &WordList) -> Outcome {
    let row = |entry: &Entry| {
        let [word, hint] = entry.cells().map(str::to_owned);
        Row { word, hint, ..Row::default() }
    };
    begin(
        visit,
        Draft {
            id: visit.store.new_id(),
            name: list.title(),
            language: list.spoken_language().map(|language| language.code().to_owned()),
            list_settings: list.list_settings.clone(),
            rows: list.entries().iter().map(row).collect(),
            ..Draft::default()
        },
    )
}

pub fn usual_name(visit: &Visit) -> String {
    say!("list-of-date", date = dates::long(visit.today()))
}

pub fn free_name(visit: &Visit, wanted: &str) -> String {
    let (lists, wanted) = (visit.library().lists(), text::clean(wanted));
    let mut names =
        [wanted.clone()].into_iter().chain((2..).map(|number| format!("{wanted}-{number}")));
    names.find(|name| lists.iter().all(|list| !list.is_called(name))).unwrap_or_default()
}

/// It is the stored draft, or else the list as it is kept, or else an empty one.
pub fn find(visit: &Visit) -> Outcome<Draft> {
    let library = visit.library();
    let (id, list) = (visit.parsed::<u64>("draft"), visit.parsed::<ListId>("list"));
    let by_id = library::drafts(&library).into_iter().find(|draft| Some(draft.id) == id);
    match (by_id.or_else(|| library::draft_of(&library, list?)), list) {
        (Some(draft), _) => Ok(following_rename(visit, Draft { binned: false, ..draft })),
        (None, Some(list)) => of_list(visit, list, id.unwrap_or_else(|| visit.store.new_id())),
        (None, None) => Ok(Draft {
            id: id.ok_or_else(Refusal::gone)?,
            name: free_name(visit, &usual_name(visit)),
            ..Draft::default()
        }),
    }
}

fn following_rename(visit: &Visit, mut draft: Draft) -> Draft {
    if let Some(base) = draft.replaces.as_mut().filter(|base| base.title == draft.name)
        && let Some(list) = visit.library().list(base.list)
    {
        draft.name = list.stem().to_owned();
        base.title.clone_from(&draft.name);
    }
    draft
}

fn of_list(visit: &Visit, list: ListId, id: u64) -> Outcome<Draft> {
    let (kept, bytes) = visit.library().file_of(&list.to_string())?;
    let (source, mut draft) = Source::read(id, File::new(&kept.name(), &bytes))?;
    for (place, row) in visit.library().left_out_of(kept.id) {
        draft.rows.insert(place.min(draft.rows.len()), row);
    }
    reading::remember(visit, source);
    // The form says which version it showed, since another window may have changed the list since.
    let revision = visit.parsed("revision").unwrap_or(kept.revision);
    let name = kept.stem().to_owned();
    Ok(Draft {
        replaces: Some(Base { list: kept.id, revision, title: name.clone() }),
        name,
        folder: kept.folder,
        ..draft
    })
}

/// The form has one page of rows, and says how many come before and after it.
pub fn as_typed(visit: &Visit) -> Outcome<Draft> {
    let mut draft = find(visit)?;
    let start = visit.parsed::<usize>("before").unwrap_or(0).min(draft.rows.len());
    let end = draft.rows.len().saturating_sub(visit.parsed("after").unwrap_or(0)).max(start);
    draft.rows.splice(start..end, typed_rows(visit));
    draft.name = visit.text("name").to_owned();
    draft.folder = text::clean(visit.text("folder"));
    draft.language = Some(visit.text("language").to_owned()).filter(|code| !code.is_empty());
    let settings = &mut draft.list_settings;
    settings.rule = ListSettings::line(visit.text("rule"));
    settings.borrowing = if visit.has("borrow") { Borrowing::On } else { Borrowing::Off };
    settings.capitals = visit.one_of("capitals", &CAPITALS).flatten();
    Ok(draft)
}

pub const CAPITALS: [Option<Capitals>; 3] = [None, Some(Capitals::Count), Some(Capitals::Free)];

fn typed_rows(visit: &Visit) -> Vec<Row> {
    let taken_in = visit.all_parsed::<usize>("use");
    let cells = visit.all("row").into_iter().zip(visit.all("word")).zip(visit.all("hint"));
    let row = |(place, ((shown, word), hint)): (usize, ((&str, &str), &str))| {
        let shown: Row = serde_json::from_str(shown).unwrap_or_default();
        let is_changed = text::clean(&shown.word) != text::clean(word);
        Row {
            was: shown
                .was
                .or_else(|| (is_changed && !shown.word.is_empty()).then(|| shown.word.clone())),
            aside: shown.aside.filter(|_| !is_changed && !taken_in.contains(&place)),
            word: word.to_owned(),
            hint: hint.to_owned(),
            part: shown.part,
        }
    };
    cells.enumerate().map(row).filter(|row| !row.is_empty()).collect()
}
