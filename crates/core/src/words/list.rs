//! A list that is ready to play.

use std::path::Path;
use std::sync::OnceLock;

use super::blank;
use super::entry::Entry;
use super::lexicon::borrowing::{Borrowing, Illustration, Loan};
use super::lexicon::sentence::Sentence;
use super::lexicon::{glossary, guess_language};
use super::list_settings::ListSettings;
use crate::i18n::say;
use crate::id::ListId;
use crate::rules::{
    Accents, Alphabet, AnswerKey, Budget, Capitals, LARGEST_WHOLE_TEST, Language, ListLetters,
    Round,
};

const SEARCHED_FOR_PICTURES: usize = 50;
pub const CLASSIC_NAME: &str = "words1.txt";
pub(super) const SECRET_NAME: &str = "two-player";

/// A list has at least one entry, and every one of them is playable.
#[derive(Clone, Debug)]
pub struct WordList {
    name: String,
    pub(super) kind: ListKind,
    /// Only a kept list has one, or one that was sent from where it is kept.
    pub label: Option<Label>,
    entries: Vec<Entry>,
    letters: ListLetters,
    /// Only a language that the list states gives its letters keys.
    pub language: Option<Language>,
    guessed_language: OnceLock<Option<Language>>,
    checksum: OnceLock<u32>,
    pub list_settings: ListSettings,
}

/// Which kept list some words are, and what it is called.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Label {
    pub id: ListId,
    pub revision: u32,
    pub title: String,
    /// It has an extension, as the console gives it.
    pub name: String,
}

/// What becomes of a hint that the list does not have itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum BorrowedHints {
    #[default]
    LikeAnyOther,
    /// Only a list that states its language borrows, and only on `?`, since the console's wording is fixed.
    OnRequestOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ListKind {
    File,
    /// A file that the game wrote itself.
    Saved,
    Pack {
        language: Option<Language>,
    },
    Secret,
}

impl WordList {
    /// `letters` are those of all the entries, of which there must be one at least.
    pub(super) fn new(name: String, entries: Vec<Entry>, letters: ListLetters) -> WordList {
        WordList {
            name,
            kind: ListKind::File,
            label: None,
            entries,
            letters,
            language: None,
            guessed_language: OnceLock::new(),
            checksum: OnceLock::new(),
            list_settings: ListSettings::default(),
        }
    }

    /// The word that one of two players typed for the other.
    pub fn of_secret(entry: Entry, alphabet: Alphabet) -> WordList {
        let letters = ListLetters::disguising(entry.word(), alphabet);
        WordList {
            kind: ListKind::Secret,
            language: alphabet.language,
            list_settings: ListSettings { borrowing: Borrowing::Off, ..ListSettings::default() },
            ..WordList::new(SECRET_NAME.to_owned(), vec![entry], letters)
        }
    }

    /// The file's name as it was given, or a pack's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_pack(&self) -> bool {
        matches!(self.kind, ListKind::Pack { .. })
    }

    pub fn name_without_folder(&self) -> &str {
        Path::new(self.name()).file_name().and_then(|name| name.to_str()).unwrap_or(self.name())
    }

    /// The language that its words are spoken in and borrow from, stated or not.
    pub fn spoken_language(&self) -> Option<Language> {
        let guess = || guess_language::of_words(self.entries.iter().map(Entry::word));
        match self.kind {
            _ if self.language.is_some() => self.language,
            ListKind::Pack { language, .. } => language,
            _ => *self.guessed_language.get_or_init(guess),
        }
    }

    pub fn capitals(&self) -> Capitals {
        self.list_settings.capitals_in(self.spoken_language())
    }

    /// What is right when the word at `index` is spelled.
    pub fn answer(&self, index: usize) -> AnswerKey {
        AnswerKey::new(self.entries[index].spellings(), self.language, self.capitals())
    }

    /// The entry at `index`, with a borrowed hint if it has none of its own.
    pub fn explained(&self, index: usize) -> Entry {
        self.explained_for(index, BorrowedHints::LikeAnyOther)
    }

    /// The entry as it is shown and spoken in spelling. With no hint of its own, it borrows a sentence before a definition.
    pub fn for_spelling(&self, index: usize) -> Entry {
        let own = &self.entries[index];
        let borrowed = self.borrowed_sentence(index).filter(|_| !own.has_hint());
        borrowed
            .map_or_else(|| self.explained(index), |sentence| own.clone().with_hint(&sentence.text))
    }

    fn explained_for(&self, index: usize, hints: BorrowedHints) -> Entry {
        let entry = self.entries[index].clone();
        if entry.has_hint() {
            return entry;
        }
        let sentence =
            || self.sentence_for(index, self.lending_language(hints)).map(|sentence| sentence.text);
        let hint = self.loan(index, hints).hint.map(str::to_owned).or_else(sentence);
        entry.with_hint(&hint.unwrap_or_default())
    }

    pub(super) fn borrowed_sentence(&self, index: usize) -> Option<Sentence> {
        self.sentence_for(index, self.spoken_language())
    }

    fn sentence_for(&self, index: usize, language: Option<Language>) -> Option<Sentence> {
        self.list_settings.borrowing.sentence(self.entries[index].word(), language)
    }

    /// The classic words have their glossary alone, which keeps the plain game as it is.
    fn lending_language(&self, hints: BorrowedHints) -> Option<Language> {
        match hints {
            _ if self.name_without_folder() == CLASSIC_NAME => None,
            BorrowedHints::LikeAnyOther => self.spoken_language(),
            BorrowedHints::OnRequestOnly => self.language,
        }
    }

    pub fn picture(&self, index: usize) -> Option<Illustration> {
        self.loan(index, BorrowedHints::LikeAnyOther).picture
    }

    /// Returns the pictures of the first words that have one.
    pub fn pictures(&self) -> impl Iterator<Item = Illustration> {
        (0..self.entries.len().min(SEARCHED_FOR_PICTURES)).filter_map(|index| self.picture(index))
    }

    fn loan(&self, index: usize, hints: BorrowedHints) -> Loan {
        let word = self.entries[index].word();
        if self.name_without_folder() == CLASSIC_NAME {
            return Loan { hint: glossary::hint_for(word), picture: None };
        }
        self.list_settings.borrowing.loan(word, self.lending_language(hints))
    }

    /// What is not a letter, and has a key when its words are spelled.
    pub fn signs(&self) -> impl Iterator<Item = char> {
        self.letters.signs()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// It covers the words in their order, but not their hints or the list's name.
    pub fn checksum(&self) -> u32 {
        *self.checksum.get_or_init(|| {
            let mut crc = flate2::Crc::new();
            for entry in &self.entries {
                crc.update(entry.word().as_bytes());
                crc.update(b"\n");
            }
            crc.sum()
        })
    }

    /// The hint as a test shows it. Where the whole list is asked, its other words are left out too.
    pub fn test_hint(&self, index: usize) -> Option<String> {
        let hint = self.for_spelling(index).hint_to_spell_by()?;
        let others = self.entries.iter().filter(|_| self.entries.len() <= LARGEST_WHOLE_TEST);
        Some(others.fold(hint, |hint, other| blank::other_word_out_of(&hint, other.word())))
    }

    /// A fresh round on the entry at `index`, with the keys that this list gives it.
    pub fn round(
        &self,
        index: usize,
        accents: Accents,
        budget: Budget,
        hints: BorrowedHints,
    ) -> Round {
        let entry = self.explained_for(index, hints);
        let alphabet = Alphabet { accents, language: self.language };
        let keyboard = self.letters.keyboard_for(entry.word(), alphabet);
        let shows_picture = hints == BorrowedHints::LikeAnyOther && self.picture(index).is_some();
        // Guessing never asks for capitals, and need not wait for the language to be guessed.
        let (hint, answer) = match budget {
            Budget::Tries(_) => (self.for_spelling(index).hint_to_spell_by(), self.answer(index)),
            _ => (
                entry.safe_hint(),
                AnswerKey::new(entry.spellings(), self.language, Capitals::Free),
            ),
        };
        let hint = hint.or_else(|| shows_picture.then(|| say!("hint-is-picture")));
        Round::new(entry.word(), keyboard, alphabet, budget).with_hint(hint).accepting(answer)
    }
}
