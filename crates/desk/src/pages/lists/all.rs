//! The kept lists and the drafts, by folder, and a search of every list by title or word.

use std::collections::BTreeSet;

use banana_core::i18n::desk::say;
use banana_core::library::{self, ListKey, Stock};
use banana_core::store::Purpose;
use banana_core::text;
use banana_core::words::WordList;
use banana_core::words::packs::BuiltIn;
use maud::{Markup, html};

use super::editor;
use crate::address::Route;
use crate::html::{Page, empty, options, scrolling};
use crate::visit::{Outcome, Reply, Visit};

const WORDS_SHOWN: usize = 12;

/// The lists' pages lead to one another through these.
pub fn tabs(visit: &Visit) -> Markup {
    let tabs = [
        (Route::Lists, say!("lists")),
        (Route::Course, say!("course-and-packs")),
        (Route::Bin, say!("bin")),
    ];
    html! {
        nav.tabs aria-label=(say!("word-lists")) {
            @for (route, name) in tabs { a href=(visit.to(route)) aria-current=[(route == visit.route()).then_some("page")] { (name) } }
        }
    }
}

/// Where a word is wanted, those that hold it come first.
pub fn first_words(list: &WordList, wanted: &str) -> String {
    let words = list.entries().iter().map(|entry| entry.word());
    let is_wanted = |word: &&str| text::unaccented(word).contains(wanted);
    let shown = words.clone().filter(is_wanted).chain(words.filter(|word| !is_wanted(word)));
    let shown = Vec::from_iter(shown.take(WORDS_SHOWN)).join(", ");
    match list.entries().len().saturating_sub(WORDS_SHOWN) {
        0 => shown,
        count => say!("and-more", words = shown, count = count),
    }
}

pub fn show(visit: &Visit) -> Outcome {
    let library = visit.library();
    let (kept, stock) = (library.titled_lists(), Stock::new(&library, &visit.books().library));
    let folders = BTreeSet::from_iter(
        kept.iter().map(|(_, list)| list.folder.clone()).filter(|name| !name.is_empty()),
    );
    let (wanted, folder) = (text::unaccented(visit.text("find")), visit.text("folder"));
    let own = kept.iter().filter(|(_, list)| folder.is_empty() || list.folder == folder);
    let own = own.map(|(title, list)| (ListKey::Kept(list.id), title.clone(), list.folder.clone()));
    let built_in = BuiltIn::all().filter(|_| !wanted.is_empty() && folder.is_empty());
    let built_in = built_in.map(|list| {
        (ListKey::Named(list.name().to_owned()), list.title(), say!("course-and-packs"))
    });
    let is_found = |(key, title, _): &(ListKey, String, String)| {
        let has_word = |list: &WordList| {
            list.entries().iter().any(|entry| text::unaccented(entry.word()).contains(&wanted))
        };
        text::unaccented(title).contains(&wanted)
            || stock.words(key).is_some_and(|list| has_word(&list))
    };
    let found = Vec::from_iter(own.chain(built_in).filter(is_found));

    let table = html! {
        table.listing {
            thead { tr { @for head in [say!("column-list"), say!("folder"), say!("words")] { th scope="col" { (head) } } } }
            tbody {
                @for (key, title, folder) in &found {
                    tr {
                        th scope="row" {
                            div.tick {
                                @if let ListKey::Kept(id) = key { input type="checkbox" name="picked" value=(id) aria-label=(say!("pick", name = title)); }
                                a href=(visit.to(Route::List).with("list", key)) { (title) }
                            }
                        }
                        td { (folder) }
                        td { (stock.words(key).map(|list| first_words(&list, &wanted)).unwrap_or_default()) }
                    }
                }
            }
        }
    };
    let (filter, form) = (visit.filter(), visit.form("picked"));
    let all_folders = [(String::new(), say!("part-all"))]
        .into_iter()
        .chain(folders.iter().map(|name| (name.clone(), name.clone())));
    let adding = html! {
        a.button href=(visit.to(Route::OpenList)) { (say!("open-or-paste")) }
        a.button.main href=(editor::new_draft(visit)) { (say!("type-list")) }
    };
    let body = html! {
        (tabs(visit))
        (drafts(visit))
        (filter.around(html! {
            (filter.input("search", "find", &say!("find-title-or-word"), ""))
            @if !folders.is_empty() { (filter.select("folder", &say!("folder"), options(all_folders, folder))) }
            button { (say!("search")) }
        }))
        @if kept.is_empty() && wanted.is_empty() {
            (empty(say!("lists-advice"), html! {}))
        } @else if found.is_empty() {
            (empty(say!("nothing-found"), html! {}))
        } @else {
            (form.around(html! {
                (scrolling(&say!("word-lists"), table))
                div.actions {
                    (form.input("text", "into", &say!("into-folder"), ""))
                    button { (say!("move")) }
                    button name="delete" value="yes" { (say!("delete")) }
                }
            }))
        }
    };
    Page::new(say!("word-lists"), body).actions(adding).reply()
}

/// Words that were typed and not saved are not to go missing.
fn drafts(visit: &Visit) -> Markup {
    let drafts =
        Vec::from_iter(library::drafts(&visit.library()).into_iter().filter(|draft| !draft.binned));
    html! {
        @if !drafts.is_empty() {
            div.card.needs {
                ul {
                    @for draft in drafts {
                        li {
                            span { (say!("draft-title", name = text::clean(&draft.name))) }
                            a.button href=(visit.to(Route::Editor).with("draft", draft.id)) { (say!("draft-continue")) }
                        }
                    }
                }
            }
        }
    }
}

pub fn act(visit: &Visit) -> Outcome {
    let (library, lists) = (visit.library(), visit.all_parsed("picked"));
    if lists.is_empty() {
        return Err(say!("choose-list").into());
    }
    let saved = visit.store.transact(Purpose::Lists, |_| {
        lists.into_iter().try_for_each(|list| {
            if visit.has("delete") {
                library::delete(&library, list)
            } else {
                library::move_to_folder(&library, list, visit.text("into"))
            }
        })
    });
    visit.saved(Purpose::Lists, saved)?;
    visit.tell(if visit.has("delete") { say!("binned") } else { say!("saved") });
    Ok(Reply::Go(visit.to(Route::Lists)))
}
