//! The word lists that are compiled into the game.

use std::sync::LazyLock;

pub use super::catalogue::{BuiltIn, Level, PACKS, Pack};
use super::course::WEEKS;
use crate::checksum::crc32;
use crate::i18n::Locales;
use crate::rules::Language;
use crate::words::entry::Entry;
use crate::words::lexicon::sentence::Sentence;
use crate::words::list::{CLASSIC_NAME, ListKind, WordList};
use crate::words::list_settings::ListSettings;
use crate::words::reading::outcome::Reading;
use crate::words::reading::preamble::Preamble;

static CLASSIC: &str = include_str!("../../../assets/words1.txt");

impl Pack {
    pub fn list(&self) -> WordList {
        let mut list = of_lines(self.name, self.text);
        list.kind = ListKind::Pack { language: self.language() };
        list
    }
}

impl BuiltIn {
    /// A week is spelled as this device spells English.
    pub fn list(self) -> WordList {
        let (weeks, [pattern, rule]) = match self {
            BuiltIn::Pack(pack) => return pack.list(),
            BuiltIn::Week(week) => (std::slice::from_ref(week), [week.pattern(), week.rule()]),
            BuiltIn::Placement => (&WEEKS[..], [""; 2]),
        };
        let sentences = weeks.iter().flat_map(|week| week.sentences(Locales::current().english));
        let entries = Vec::from_iter(sentences.map(Sentence::cells));
        let cells =
            Vec::from_iter(entries.iter().map(|cells| cells.each_ref().map(String::as_str)));
        let language = Some(Language::ENGLISH);
        let list_settings =
            ListSettings { pattern: pattern.into(), rule: rule.into(), ..ListSettings::default() };
        let reading = Reading::of_entries(self.name(), &cells, language, list_settings);
        let mut list = reading.into_list().expect("built-in lists are playable");
        list.kind = ListKind::Pack { language };
        list
    }
}

pub fn classic() -> WordList {
    of_lines(CLASSIC_NAME, CLASSIC)
}

/// Whether it is the built-in list, and not someone's own file of the same name.
pub fn is_classic(list: &WordList) -> bool {
    // Every frame asks, and a checksum is worked out only once.
    static CHECKSUM: LazyLock<u32> = LazyLock::new(|| crc32(CLASSIC.as_bytes()));
    list.name_without_folder() == CLASSIC_NAME
        && list.checksum() == *CHECKSUM
        && !list.entries().iter().any(Entry::has_hint)
}

pub fn hangman() -> WordList {
    of_lines("hangman-words.txt", include_str!("../../../assets/hangman-words.txt"))
}

/// Each line is a comment, a word, or `word - hint`.
pub(crate) fn of_lines(name: &str, text: &str) -> WordList {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let cells =
        Vec::from_iter(lines.map(|line| line.split_once(" - ").unwrap_or((line, "")).into()));
    let Preamble { language, list_settings, .. } = Preamble::of(text);
    let language = language.and_then(|name| Language::named(&name));
    let mut reading = Reading::of_entries(name, &cells, language, list_settings);
    reading.is_saved = false;
    reading.into_list().expect("built-in lists are playable")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_pack_has_fifty_words_with_hints_that_keep_the_secret() {
        for pack in PACKS {
            let list = pack.list();
            assert_eq!(list.entries().len(), 50, "{}", pack.name);
            for entry in list.entries() {
                let hint = entry.hint().unwrap();
                let shown = entry.safe_hint().unwrap();
                let blanks = usize::from(pack.level == Level::TrickyWords);
                assert_eq!(shown.matches("___").count(), blanks, "{entry:?}");
                assert_eq!(shown.replace("___", entry.word()), hint);
            }
        }
    }

    #[test]
    fn three_hundred_words_of_the_packs_have_pictures_of_their_own() {
        let pictures_of = |pack: &Pack| {
            let list = pack.list();
            (0..list.entries().len()).filter_map(move |index| list.picture(index))
        };
        let pictures: HashSet<_> = PACKS.iter().flat_map(pictures_of).collect();
        assert!(pictures.len() >= 300, "{}", pictures.len());
        let first = Pack::named("three-letters").unwrap();
        assert_eq!(pictures_of(first).count(), 50);
        assert!(first.list().entries().iter().all(|entry| entry.word().len() == 3));
    }

    #[test]
    fn every_classic_word_but_one_has_a_hint_that_keeps_the_secret() {
        let list = classic();
        for entry in (0..list.entries().len()).map(|index| list.explained(index)) {
            assert_eq!(entry.has_hint(), entry.word() != "wollborn", "{entry:?}");
            let hint = entry.hint().unwrap_or_default();
            assert!(!hint.to_lowercase().contains(entry.word()) && hint.len() <= 60, "{entry:?}");
            assert_eq!(entry.safe_hint(), entry.hint());
        }
    }

    #[test]
    fn every_pack_file_is_embedded() {
        let files =
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/packs")).unwrap();
        assert_eq!(files.count(), PACKS.len());
    }

    #[test]
    fn the_classic_list_is_as_released() {
        let words: Vec<&str> = include_str!("../../../assets/words1.txt").lines().collect();
        assert_eq!((words.len(), classic().entries().len()), (1149, 1149));
        assert!(words.is_sorted());
        assert_eq!(words[..5], ["ability", "account", "accumulated", "accumulating", "accuracy"]);
        assert_eq!(
            words[1143..],
            ["windows", "within", "wollborn", "workshop", "workshops", "yellow"]
        );
        assert!(
            words.iter().all(|word| (6..=12).contains(&word.len())
                && word.bytes().all(|b| b.is_ascii_lowercase()))
        );
    }

    /// A packaged crate can hold no file from outside its folder, so it has a copy.
    #[test]
    fn the_classic_list_is_the_one_at_the_root() {
        assert!(CLASSIC == include_str!("../../../../../words1.txt"));
    }
}
