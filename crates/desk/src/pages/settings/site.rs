//! Asks where the game is published, which the desktop cannot know.

use banana_core::i18n::desk::say;
use banana_core::link::Site;
use banana_core::store::Choice;
use maud::html;

use crate::address::{Address, Route};
use crate::html::Page;
use crate::visit::{Outcome, Reply, Visit};

/// Comes back to this page once the address is known.
pub fn ask(visit: &Visit) -> Outcome {
    Ok(Reply::Go(visit.to(Route::Site).with("then", visit.here())))
}

pub fn show(visit: &Visit) -> Outcome {
    let form = visit.form("site");
    let fields = html! {
        div.card.narrow {
            p { (say!("site-advice")) }
            div.actions {
                (form.input("text", "site", &say!("site-request"), visit.store.settings().site.unwrap_or_default()))
                button.main { (say!("save")) }
            }
        }
    };
    Page::new(say!("site"), form.around(fields)).reply()
}

pub fn act(visit: &Visit) -> Outcome {
    visit.store.choose(Choice::Site(visit.text("site").parse::<Site>()?.to_string()));
    Ok(Reply::Go(Address::parse(visit.text("then")).unwrap_or(visit.to(Route::Settings))))
}
