//! Offers pages and spreadsheets to be saved, and makes a list of missed words.

use super::event::Effect;
use super::links;
use super::navigation::{Go, Page};
use super::ui::Ui;
use crate::classroom::markbook::{Report, still_wrong};
use crate::i18n::say;
use crate::library::{self, Library};
use crate::link::Link;
use crate::printing::{self, FileKind};
use crate::store::{Home, Purpose, list_file_name, list_title};
use crate::words::{self, WordList};

pub fn offer(title: &str, kind: FileKind, bytes: Vec<u8>, ui: &mut Ui) {
    let stem = list_title(&list_file_name(title).unwrap_or_default());
    ui.effects
        .push(Effect::Save { name: format!("{stem} {}{}", ui.now.date, kind.ending()), bytes });
}

/// The test is in the list's order, and the QR code is that of `link`.
pub fn print_words(list: &WordList, link: &Link, home: &Home, ui: &mut Ui) -> Go {
    if let Err(reason) = printing::check_length(list) {
        return ui.refuse(reason);
    }
    let address = links::site(home, ui).and_then(|site| link.at(&site).ok());
    let order = Vec::from_iter(0..list.entries().len());
    let page = printing::worksheets(list, &order, address.as_deref());
    offer(&list.title(), FileKind::Html, page.into_bytes(), ui);
    Go::Stay
}

/// Keeps the words that are still wrong under My lists, the worst first.
pub fn list_missed(reports: &[Report], title: &str, home: &Home, ui: &mut Ui) -> Go {
    let missed = still_wrong(reports);
    let is_wrong_in = |report: &&Report| {
        report.words.iter().any(|(word, _)| missed.iter().any(|own| own.word == *word))
    };
    let Some(latest) = reports.iter().rfind(is_wrong_in) else {
        return ui.refuse(say!("nothing-missed"));
    };
    let cells = Vec::from_iter(missed.iter().map(|missed| [missed.cell.as_str(), &missed.hint]));
    let file = words::to_file(&cells, latest.language, &latest.treatment);
    let kept = library::keep(&Library::new(home), title, &file);
    ui.if_saved(kept, Purpose::Lists, home, |list, ui| {
        ui.notice = Some(say!("missed-list-made", name = list.title, count = missed.len()));
        Go::To(Page::Lists)
    })
}
