//! Reads the markbook for a screen.

use banana_core::classroom::markbook::Markbook;
use banana_core::i18n::say;
use banana_core::store::Store;

use crate::app::ui::Ui;

/// A notice says why, if it lacks any rounds or all of them.
pub fn read(store: &Store, ui: &mut Ui) -> Markbook {
    let book = Markbook::read(store, ui.now.time, None).unwrap_or_else(|error| {
        let warnings = vec![say!("report-unreadable", cause = error.to_string())];
        Markbook { warnings, ..Markbook::default() }
    });
    if !book.warnings.is_empty() {
        ui.notice = Some(book.warnings.join(" "));
    }
    book
}

pub fn as_of_today(ui: &Ui) -> String {
    say!("as-of", date = ui.now.date.to_string())
}
