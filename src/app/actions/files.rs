//! Offers pages and spreadsheets to be saved, and makes a list of missed words.

use banana_core::classroom::markbook::{Report, still_wrong};
use banana_core::i18n::say;
use banana_core::library::{self, Library};
use banana_core::link::{Link, Words};
use banana_core::store::{Player, Purpose, Store, list_file_name, list_title};
use banana_core::words::{self, WordList};

use super::{choosing, links};
use crate::app::event::Effect;
use crate::app::navigation::{Go, Page};
use crate::app::ui::Ui;
use crate::play::setting;
use crate::printing::{self, FileKind, Printout};

fn file_name(title: &str, kind: FileKind, ui: &Ui) -> String {
    let stem = list_title(&list_file_name(title).unwrap_or_default());
    format!("{stem} {}{}", ui.now.date, kind.ending())
}

pub fn offer(title: &str, kind: FileKind, bytes: Vec<u8>, ui: &mut Ui) {
    ui.effects.push(Effect::Save { name: file_name(title, kind, ui), bytes });
}

pub fn offer_printout(Printout { title, page, sheet }: &Printout, kind: FileKind, ui: &mut Ui) {
    match kind {
        FileKind::Html => offer(title, kind, page.clone().into_bytes(), ui),
        FileKind::Csv => offer(title, kind, sheet.to_csv(), ui),
        FileKind::Xlsx => {
            let name = file_name(title, kind, ui);
            ui.effects.push(Effect::SaveWorkbook { name, sheet: sheet.clone() });
        }
    }
}

/// The test is in the list's order, and the QR code is that of `link`.
pub fn print_words(list: &WordList, link: &Link, store: &Store, ui: &mut Ui) -> Go {
    if let Err(reason) = printing::check_length(list) {
        return ui.refuse(reason);
    }
    let address = links::site(store, ui).and_then(|site| link.at(&site).ok());
    let order = Vec::from_iter(0..list.entries().len());
    let page = printing::worksheets(list, &order, address.as_deref());
    offer(&list.title(), FileKind::Html, page.into_bytes(), ui);
    Go::Stay
}

pub fn print_homework(list: &WordList, store: &Store, ui: &mut Ui) -> Go {
    print_words(list, &setting::homework(Words::of_list(list), list, store, ui.now.date), store, ui)
}

/// What a list of missed words is known by.
pub enum Missed<'a> {
    Titled(String),
    /// The name is kept out of the title, which goes into links and outlasts an erasure.
    By(&'a Player),
}

/// Keeps the words that are still wrong under My lists, the worst first.
pub fn list_missed(reports: &[Report], whose: Missed, store: &Store, ui: &mut Ui) -> Go {
    let missed = still_wrong(reports);
    let is_wrong_in = |report: &&Report| {
        report.words.iter().any(|(word, _)| missed.iter().any(|own| own.word == *word))
    };
    let Some(latest) = reports.iter().rfind(is_wrong_in) else {
        return ui.refuse(say!("nothing-missed"));
    };
    let cells = Vec::from_iter(missed.iter().map(|missed| [missed.cell.as_str(), &missed.hint]));
    let file = words::to_file(&cells, latest.language, &latest.list_settings);
    let (title, pupil) = match whose {
        Missed::Titled(title) => (title, None),
        Missed::By(pupil) => (say!("missed-words"), Some(pupil)),
    };
    let kept = library::keep(&Library::new(store), &title, &file, pupil.map(|pupil| pupil.id));
    ui.if_saved(kept, Purpose::Lists, store, |list, ui| {
        let shown = choosing::titled_lists(store).into_iter().find(|(_, own)| own.id == list.id);
        let name = shown.map_or(list.title, |(title, _)| title);
        ui.notice = Some(say!("missed-list-made", name = name, count = missed.len()));
        Go::To(Page::Lists)
    })
}
