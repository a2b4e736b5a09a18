//! Deleted lists and discarded drafts, which stay until the bin is emptied.

use banana_core::i18n::desk::say;
use banana_core::store::{Draft, Purpose};
use banana_core::{library, text};
use maud::html;

use super::all::tabs;
use crate::address::Route;
use crate::html::{Page, confirm, empty};
use crate::visit::{Outcome, Refusal, Reply, Visit};

fn binned_drafts(visit: &Visit) -> Vec<Draft> {
    library::drafts(&visit.library()).into_iter().filter(|draft| draft.binned).collect()
}

pub fn show(visit: &Visit) -> Outcome {
    let lists = library::binned(&visit.library())
        .into_iter()
        .map(|list| (text::clean(&list.title), "list", list.id.to_string()));
    let drafts = binned_drafts(visit).into_iter().map(|draft| {
        (say!("draft-title", name = text::clean(&draft.name)), "draft", draft.id.to_string())
    });
    let things = Vec::from_iter(lists.chain(drafts));
    let body = html! {
        (tabs(visit))
        @if things.is_empty() {
            (empty(say!("bin-empty"), html! {}))
        } @else {
            div.card.narrow {
                @for (title, kind, id) in things {
                    div.spread { span { (title) } (visit.form("restore").around(html! { button name=(kind) value=(id) { (say!("bring-back")) } })) }
                }
            }
            (visit.form("empty").button(&say!("empty-bin")))
        }
    };
    Page::new(say!("word-lists"), body).reply()
}

pub fn act(visit: &Visit) -> Outcome {
    let library = visit.library();
    let draft =
        binned_drafts(visit).into_iter().find(|draft| Some(draft.id) == visit.parsed("draft"));
    let done = match (visit.action(), visit.parsed("list"), draft) {
        ("empty", ..) => {
            let question = say!("empty-bin-question");
            if let Some(question) = confirm(visit, question, say!("empty-bin")) {
                return question;
            }
            library::empty_bin(&library)
        }
        (_, Some(list), _) => library::restore(&library, list),
        (_, _, Some(draft)) => visit.store.transact(Purpose::Lists, |transaction| {
            library::replace_draft(transaction, draft.id, Some(Draft { binned: false, ..draft }))
        }),
        _ => return Err(Refusal::gone()),
    };
    visit.saved(Purpose::Lists, done)?;
    Ok(Reply::Go(visit.to(Route::Lists)))
}
