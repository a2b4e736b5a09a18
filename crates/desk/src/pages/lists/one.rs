//! One list, kept or built in: its words, and all that can be done with it.

use banana_core::i18n::desk::say;
use banana_core::library::{self, ListKey, Opened};
use banana_core::link::Local;
use banana_core::store::Purpose;
use banana_core::words::{Lesson, WordList};
use maud::{Markup, html};

use super::editor;
use crate::address::Route;
use crate::dictionary::Dictionary;
use crate::html::{Page, scrolling};
use crate::visit::{Outcome, Refusal, Reply, Visit};

/// The editor has the rest of a longer list.
const MOST_SHOWN: usize = 200;

pub fn show(visit: &Visit) -> Outcome {
    let key: ListKey = visit.parsed("list").ok_or_else(Refusal::gone)?;
    let kept =
        visit.library().titled_lists().into_iter().find(|(_, list)| ListKey::Kept(list.id) == key);
    let changing = html! {
        @if kept.is_some() {
            a.button href=(visit.keeping(Route::Editor)) { (say!("edit")) }
            (visit.form("delete").button(&say!("delete")))
        } @else {
            (visit.form("copy").button(&say!("week-copy")))
        }
    };
    let (Opened { list, warning }, title) = match (visit.list(), &kept) {
        (Ok((_, opened)), Some((title, _))) => (opened, title.clone()),
        (Ok((_, opened)), None) => (opened.clone(), opened.list.title()),
        // A list that cannot be played can still be put right, or deleted.
        (Err(Refusal(reason)), Some((title, _))) => {
            visit.warn(reason);
            return Page::new(title.clone(), html! {}).actions(changing).reply();
        }
        (Err(refusal), None) => return Err(refusal),
    };
    let has_draft = kept
        .as_ref()
        .is_some_and(|(_, list)| library::draft_of(&visit.library(), list.id).is_some());
    let actions = html! {
        a.button.main href=(visit.keeping(Route::NewTask)) { (say!("week-set")) }
        (visit.form("play").button(&say!("play")))
        a.button href=(visit.keeping(Route::Sheets)) { (say!("print")) }
        a.button href=(visit.keeping(Route::ListLink).with("seed", visit.store.new_id::<u64>() % 1_000_000)) { (say!("share")) }
        (changing)
    };
    let body = html! {
        @if let Some(warning) = warning { p.warning { (warning.for_window) } }
        @if has_draft { p.warning { (say!("draft-not-used", name = &title)) } }
        @if let Some(rule) = Lesson::of(&list).rule { p.card { (rule) } }
        (scrolling(&title, table(&list)))
    };
    let count = say!("word-count", count = list.entries().len());
    let folder = kept.map(|(_, list)| list.folder).filter(|folder| !folder.is_empty());
    Page::new(title, body)
        .about(Vec::from_iter(folder.into_iter().chain([count])).join(" · "))
        .actions(actions)
        .reply()
}

fn table(list: &WordList) -> Markup {
    let dictionary = Dictionary::for_list(list.spoken_language()).filter(|_| list.label.is_some());
    html! {
        table.listing {
            thead { tr { th scope="col" { (say!("heading-words")) } th scope="col" { (say!("heading-hints")) } } }
            tbody {
                @for (index, entry) in list.entries().iter().enumerate().take(MOST_SHOWN) {
                    tr {
                        th scope="row" {
                            (Vec::from_iter(entry.spellings()).join(" | "))
                            @if let Some(doubt) = dictionary.as_ref().and_then(|own| own.doubt(entry)) { p.flag { (doubt) } }
                        }
                        td { (list.explained(index).hint().unwrap_or_default()) }
                    }
                }
            }
        }
    }
}

pub fn act(visit: &Visit) -> Outcome {
    match (visit.action(), visit.parsed::<ListKey>("list")) {
        ("delete", Some(ListKey::Kept(id))) => {
            visit.saved(Purpose::Lists, library::delete(&visit.library(), id))?;
            visit.tell(say!("binned"));
            Ok(Reply::Go(visit.to(Route::Lists)))
        }
        ("copy", _) => editor::begin_copy(visit, &visit.list()?.1.list),
        _ => Ok(Reply::Play(Local::List(visit.list()?.0).to_string())),
    }
}
