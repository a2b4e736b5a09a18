//! The built-in lists: the weeks of the course, and the packs.

use banana_core::i18n::desk::say;
use banana_core::words::course::{STAGES, WEEKS, YOUNGEST_AGE};
use banana_core::words::packs::{BuiltIn, PACKS};
use maud::html;

use super::all::{first_words, tabs};
use crate::address::Route;
use crate::html::{Page, options, scrolling};
use crate::visit::{Outcome, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let stage: usize = visit.parsed("stage").unwrap_or(1);
    let lists =
        match Vec::from_iter(WEEKS.iter().filter(|week| week.stage == stage).map(BuiltIn::Week)) {
            weeks if weeks.is_empty() => PACKS.iter().map(BuiltIn::Pack).collect(),
            weeks => weeks,
        };
    let name_of = |number: usize| {
        let age = YOUNGEST_AGE + number - 1;
        (number.to_string(), say!("stage-and-age", number = number, from = age, to = age + 1))
    };
    let all = (1..=STAGES.len()).map(name_of).chain([("0".to_owned(), say!("packs"))]);
    let form = visit.filter();
    let table = html! {
        table.listing {
            thead { tr { th scope="col" { (say!("column-list")) } th scope="col" { (say!("words")) } } }
            tbody {
                @for list in lists {
                    tr {
                        th scope="row" { a href=(visit.to(Route::List).with("list", list.name())) { (list.title()) } }
                        td { (first_words(&list.list(), "")) }
                    }
                }
            }
        }
    };
    let body = html! {
        (tabs(visit))
        (form.around(html! { (form.select("stage", &say!("show"), options(all, &stage.to_string()))) button { (say!("apply")) } }))
        (scrolling(&say!("course-and-packs"), table))
    };
    Page::new(say!("word-lists"), body).reply()
}
