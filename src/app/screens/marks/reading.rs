//! Reads the markbook for a screen.

use crate::app::ui::Ui;
use crate::classroom::markbook::Markbook;
use crate::i18n::say;
use crate::store::Home;

/// One that cannot be read is empty, and a notice says why.
pub fn read(home: &Home, ui: &mut Ui) -> Markbook {
    Markbook::read(home, ui.now.time, None).unwrap_or_else(|error| {
        ui.notice = Some(say!("report-unreadable", cause = error.to_string()));
        Markbook::default()
    })
}

pub fn as_of_today(ui: &Ui) -> String {
    say!("as-of", date = ui.now.date.to_string())
}
