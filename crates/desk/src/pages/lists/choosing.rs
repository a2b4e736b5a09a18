//! Every list that can be planned or set, as the options of a field.

use std::collections::BTreeMap;

use banana_core::i18n::desk::say;
use banana_core::words::CLASSIC_NAME;
use banana_core::words::course::{WEEKS, WEEKS_A_STAGE};
use banana_core::words::packs::PACKS;
use maud::{Markup, html};

use crate::html::options;
use crate::visit::Visit;

/// `none` is the label of choosing no list.
pub fn list_options(visit: &Visit, none: &str, chosen: &str) -> Markup {
    let mut folders = BTreeMap::<String, Vec<_>>::new();
    for (title, list) in visit.library().titled_lists() {
        folders.entry(list.folder).or_default().push((list.id.to_string(), title));
    }
    let packs = PACKS.iter().map(|pack| (pack.name.to_owned(), pack.title()));
    html! {
        option value="" { (none) }
        @for (folder, lists) in folders {
            optgroup label=(if folder.is_empty() { say!("lists") } else { folder }) { (options(lists, chosen)) }
        }
        @for weeks in WEEKS.chunks(WEEKS_A_STAGE) {
            optgroup label=(say!("stage", number = weeks[0].stage)) {
                (options(weeks.iter().map(|week| (week.name.clone(), week.title())), chosen))
            }
        }
        optgroup label=(say!("packs")) { (options(packs.chain([(CLASSIC_NAME.to_owned(), say!("classic-words"))]), chosen)) }
    }
}
