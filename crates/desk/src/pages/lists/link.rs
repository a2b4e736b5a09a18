//! A link that plays a list, with no task and no names.

use banana_core::i18n::desk::say;
use banana_core::link::{self, Link, Words};
use banana_core::rules::Mode;
use banana_core::store::{Difficulty, TaskChoices};
use maud::html;

use crate::address::Route;
use crate::html::{Page, link_and_code};
use crate::pages::settings::site;
use crate::pages::tasks::new::{rule_fields, typed_choices};
use crate::visit::{Outcome, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let Some(site) = visit.site() else { return site::ask(visit) };
    let (key, opened) = visit.list()?;
    let TaskChoices { mode, gentle, bananas, accents, .. } = typed_choices(visit, Mode::Spell);
    let seed = visit.parsed("seed");
    let mut link = Link {
        seed,
        rules: Some((Difficulty { gentle, bananas, extra: 0 }, accents)),
        mode,
        ..Link::to(Words::of_list(&opened.list))
    };
    if link.is_task() {
        link = link::as_task(&link, &opened.list, visit.store, visit.today());
    }
    let address = link.at(&site).map_err(|error| error.to_string())?;
    let form = visit.filter().at(visit.to(Route::ListLink).with("list", key));
    let body = html! {
        (form.around(html! {
            (rule_fields(&form, &TaskChoices { mode, ..TaskChoices::default() }))
            (form.input("number", "seed", &say!("class-code"), ""))
            button { (say!("apply")) }
        }))
        (link_and_code(&address, html! { p.quiet { (say!("venue-home-advice")) } }))
    };
    Page::new(say!("share"), body).about(opened.list.title()).reply()
}
