//! Reads the markbook for a screen.

use crate::app::ui::Ui;
use crate::classroom::markbook::Markbook;
use crate::i18n::say;
use crate::store::Home;

/// A notice says why, if it lacks any rounds or all of them.
pub fn read(home: &Home, ui: &mut Ui) -> Markbook {
    let book = Markbook::read(home, ui.now.time, None).unwrap_or_else(|error| {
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
