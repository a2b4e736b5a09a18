//! The commonest slips, each with the way to teach it again.

use banana_core::classroom::markbook::{Weakness, weaknesses};
use banana_core::i18n::desk::say;
use maud::{Markup, html};

use crate::address::{Address, Route};
use crate::html::{Page, empty};
use crate::visit::{Outcome, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let slips = weaknesses(&visit.chosen_marks()?.reports);
    let body = html! {
        @if slips.is_empty() {
            (empty(say!("slips-none"), html! {}))
        } @else {
            div.card { @for slip in &slips { (line(slip, visit.keeping(Route::Reteach))) } }
        }
    };
    Page::new(say!("slips-heading"), body).reply()
}

/// It tells a slip from the others of one page.
pub fn key_of(weakness: &Weakness) -> String {
    format!("{} {}", weakness.slip, weakness.language.map_or("", |language| language.code()))
}

/// `reteach` says which marks the slip was found in.
pub fn line(weakness: &Weakness, reteach: Address) -> Markup {
    html! {
        div.spread {
            span { (weakness.line()) br; small { (weakness.names()) @if let Some(advice) = weakness.advice() { br; (advice) } } }
            a.button href=(reteach.with("slip", key_of(weakness))) { (say!("reteach")) }
        }
    }
}
