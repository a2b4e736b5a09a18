//! Print, Excel and CSV, for a page whose table can leave the desk.

use banana_core::i18n::desk::say;
use maud::{Markup, html};

use crate::html::dates;
use crate::printing::{FileKind, Printout};
use crate::visit::{Outcome, Reply, Visit};

pub fn buttons(visit: &Visit) -> Markup {
    html! {
        @for (kind, label) in [say!("print"), "Excel".to_owned(), "CSV".to_owned()].into_iter().enumerate() {
            a.button href=(visit.here().with("as", kind)) { (label) }
        }
    }
}

/// Returns `None` where the page itself is wanted. `printout` is given a line that dates it.
pub fn if_wanted(visit: &Visit, printout: impl FnOnce(&str) -> Printout) -> Option<Outcome> {
    let kind = visit.one_of("as", &FileKind::ALL)?;
    let printout = printout(&as_of_today(visit));
    Some(match kind {
        FileKind::Html => Ok(Reply::Paper(printout.paper)),
        FileKind::Xlsx | FileKind::Csv => {
            let file = |bytes| visit.download(&printout.paper.title, kind.ending(), bytes);
            printout.to_bytes(kind).map(file).map_err(Into::into)
        }
    })
}

pub fn as_of_today(visit: &Visit) -> String {
    say!("as-of", date = dates::long(visit.today()))
}
