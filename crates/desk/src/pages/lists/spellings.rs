//! A parent's way in: one box for the week's words, and then Learn.

use std::collections::HashSet;

use banana_core::i18n::desk::say;
use banana_core::library::{self, ListKey};
use banana_core::link::Local;
use banana_core::store::Purpose;
use banana_core::words::{self, Entry, ListSettings, guess_language};
use banana_core::{rules, text};
use maud::html;

use crate::dictionary::Dictionary;
use crate::html::{Page, dates};
use crate::visit::{Outcome, Reply, Visit};

/// A longer list is for the editor.
const MOST_WORDS: usize = 200;

pub fn show(visit: &Visit) -> Outcome {
    let form = visit.form("learn");
    let fields = html! {
        div.card.narrow {
            (form.text_area("text", &say!("spellings-request")))
            div.actions {
                button.main { (say!("mode-learn")) }
                @if !visit.action().is_empty() && entries(visit).is_ok_and(|all| doubts(&all).is_some()) {
                    button name="anyway" value="yes" { (say!("words-are-right")) }
                }
            }
        }
    };
    Page::new(say!("welcome-spellings"), form.around(fields)).reply()
}

/// The numbers or bullets of a pasted list are no part of its words.
fn entries(visit: &Visit) -> Result<Vec<Entry>, String> {
    let pieces = visit.text("text").split(['\n', '\r', '\t', ',', ';']);
    let pieces = pieces.map(|piece| {
        piece.trim_start_matches(|c| !rules::is_letter(c)).trim().trim_end_matches('.')
    });
    let mut seen = HashSet::new();
    let words = pieces
        .filter(|word| !word.is_empty() && seen.insert(text::folded(word)))
        .take(MOST_WORDS + 1);
    let entry = |word| {
        Entry::new(word, "").map_err(|reason| format!("{}: {reason}.", text::excerpt(word, 40)))
    };
    match words.map(entry).collect::<Result<Vec<_>, _>>()? {
        none if none.is_empty() => Err(say!("editor-no-words")),
        many if many.len() > MOST_WORDS => Err(say!("too-many-spellings", most = MOST_WORDS)),
        all => Ok(all),
    }
}

fn doubts(entries: &[Entry]) -> Option<String> {
    let dictionary =
        Dictionary::for_list(guess_language::of_words(entries.iter().map(Entry::word)))?;
    entries
        .iter()
        .filter_map(|entry| dictionary.doubt(entry))
        .reduce(|first, second| format!("{first} {second}"))
}

pub fn act(visit: &Visit) -> Outcome {
    let entries = entries(visit)?;
    if let Some(doubts) = doubts(&entries).filter(|_| !visit.has("anyway")) {
        return Err(doubts.into());
    }
    // Words in no language that can be told would have no voice, and are most likely in the reader's.
    let guessed = guess_language::of_words(entries.iter().map(Entry::word));
    let language = guessed.or(rules::Language::named(banana_core::i18n::Locales::spoken().code()));
    let file = words::to_file(
        &Vec::from_iter(entries.iter().map(Entry::cells)),
        language,
        &ListSettings::default(),
    );
    let title = say!("list-of-date", date = dates::long(visit.today()));
    let list = visit.saved(Purpose::Lists, library::keep(&visit.library(), &title, &file, None))?;
    Ok(Reply::Play(Local::Learn(ListKey::Kept(list.id)).to_string()))
}
