//! The course and the lexicon's sentences, held to what the manual says of them.

use std::collections::HashSet;

use super::built_in::course::{STAGES, WEEKS, WEEKS_A_STAGE};
use super::built_in::packs::BuiltIn;
use super::lexicon::sentence::{self, Sentence};
use super::lexicon::{homophones, sentences};
use super::{Borrowing, Lesson};
use crate::i18n::{English, Locales};
use crate::rules::groups::Letters;
use crate::rules::{Language, pattern};

const BOTH: [English; 2] = [English::British, English::American];

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic() && !"'-".contains(c)).filter(|word| !word.is_empty())
}

/// The course's sentences come first, and then the lexicon's.
fn all_sentences(english: English) -> impl Iterator<Item = Sentence> {
    let lines =
        WEEKS.iter().flat_map(|week| week.lines()).chain(sentence::lines(sentences::ENGLISH));
    lines.map(move |line| Sentence::of_line(line, english).expect(line))
}

#[test]
fn six_stages_have_36_weeks_of_ten_words_each_with_a_title_and_a_rule() {
    assert_eq!((STAGES.len(), WEEKS.len()), (6, 6 * WEEKS_A_STAGE));
    for english in BOTH {
        Locales::change(|locales| locales.english = english);
        for (at, week) in WEEKS.iter().enumerate() {
            assert_eq!(week.name, format!("stage{}-week{}", at / 36 + 1, at % 36 + 1));
            let list = BuiltIn::Week(week).list();
            assert_eq!(list.entries().len(), 10, "{}", week.name);
            assert!(
                !week.topic().is_empty() && !list.list_settings.rule.is_empty(),
                "{}",
                week.name
            );
            assert_eq!(Lesson::of(&list).rule.as_deref(), Some(week.rule()));
        }
    }
}

#[test]
fn every_word_has_its_week_s_pattern_or_in_a_review_week_a_tricky_part() {
    let mut astray = Vec::new();
    for (week, english) in WEEKS.iter().flat_map(|week| BOTH.map(|english| (week, english))) {
        for Sentence { word, tricky, .. } in week.sentences(english) {
            let marks = match week.pattern() {
                "" => tricky,
                own => pattern::highlight(&own.to_lowercase(), &Letters::of(&word)),
            };
            if !marks.is_some_and(|marks| marks.contains(&true)) {
                astray.push(format!("{} {word}", week.name));
            }
        }
    }
    assert_eq!(astray, [""; 0]);
}

#[test]
fn no_word_comes_twice_and_each_sentence_holds_its_word_once() {
    for english in BOTH {
        let mut seen = HashSet::new();
        let is_faulty = |Sentence { word, text, .. }: &Sentence| {
            words_of(text).filter(|own| own.eq_ignore_ascii_case(word)).count() != 1
                || !text.trim_end_matches('"').ends_with(['.', '?', '!'])
                || !seen.insert(word.to_lowercase())
        };
        assert_eq!(Vec::from_iter(all_sentences(english).filter(is_faulty)), []);
    }
}

#[test]
fn no_sentence_is_longer_than_its_stage_can_hold() {
    let mut long = Vec::new();
    for week in WEEKS.iter() {
        let most = [9, 10, 11, 12, 13, 14][week.stage - 1];
        long.extend(
            week.sentences(English::British).filter(|own| words_of(&own.text).count() > most),
        );
    }
    assert_eq!(long, []);
}

#[test]
fn every_statutory_dolch_and_common_word_has_a_sentence() {
    for (text, count) in [
        (include_str!("../../../../tests/common-words/england.txt"), 300),
        (include_str!("../../../../tests/common-words/dolch.txt"), 300),
        (include_str!("../../../../tests/common-words/new-dolch.txt"), 499),
    ] {
        let words = Vec::from_iter(sentence::lines(text).flat_map(str::split_whitespace));
        assert!(words.len() >= count, "{}", words.len());
        let lacks_one = |word: &&str| Borrowing::On.sentence(word, Language::named("en")).is_none();
        assert_eq!(Vec::from_iter(words.into_iter().filter(lacks_one)), [""; 0]);
    }
}

#[test]
#[ignore = "needs Debian's wbritish and wamerican"]
fn every_word_is_in_the_dictionary_of_its_spelling() {
    for (english, name) in BOTH.into_iter().zip(["british", "american"]) {
        let text = std::fs::read_to_string(format!("/usr/share/dict/{name}-english")).unwrap();
        let known = HashSet::<&str>::from_iter(text.lines());
        // The dictionaries have no hyphens and no plural's apostrophe, so the parts are looked up.
        let is_known = |word: &str| {
            let word =
                word.strip_suffix('\'').filter(|plural| plural.ends_with('s')).unwrap_or(word);
            known.contains(&*word.replace('-', ""))
                || word.split('-').all(|part| known.contains(part))
        };
        let words = all_sentences(english).map(|sentence| sentence.word);
        assert_eq!(Vec::from_iter(words.filter(|word| !is_known(word))), [""; 0], "{name}");
    }
}

#[test]
fn a_homophone_is_warned_of_only_where_no_sentence_tells_it_from_its_twin() {
    let warns = |cells, code, borrowing| {
        homophones::warning(cells, Language::named(code), borrowing).is_some()
    };
    for (word, code) in [("groan", "en"), ("ver", "fr")] {
        assert!(
            warns([word, ""], code, Borrowing::Off)
                && warns([word, "A thing"], code, Borrowing::Off)
        );
        assert!(!warns([word, ""], code, Borrowing::On), "{word} borrows one");
        assert!(!warns([word, "Oh no, a ___ again"], code, Borrowing::Off));
    }
    assert!(!warns(["banana", ""], "en", Borrowing::Off));
}
