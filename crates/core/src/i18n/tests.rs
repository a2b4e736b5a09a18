//! The Fluent files against each other.

use std::collections::BTreeSet;

use super::testing::{every_message, names_after, written};
use super::*;
use crate::text::font;

#[test]
fn every_language_has_every_message_with_all_its_arguments_and_cases() {
    let english = written(Locale::ENGLISH);
    for locale in Locale::all() {
        let own = written(locale);
        let [wanted, given] = [&english, &own].map(|messages| BTreeSet::from_iter(messages.keys()));
        assert_eq!(wanted.symmetric_difference(&given).next(), None, "{locale}");
        for (id, message) in &english {
            assert_eq!(names_after('$', &own[id]), names_after('$', message), "{locale} {id}");
            let cases = names_after('[', &own[id]);
            let is_plural = |case: &str| case == "one" || case == "other";
            let mut lacking = names_after('[', message).into_iter();
            let lacking = lacking.find(|case| !cases.contains(case) && !is_plural(case));
            assert!(
                lacking.is_none() || *id == "list-parallel-arrays",
                "{locale} {id} {lacking:?}"
            );
        }
    }
}

#[test]
fn every_message_can_be_said_and_drawn() {
    for (locale, count) in Locale::all().flat_map(|locale| [0, 1, 2].map(|count| (locale, count))) {
        for (id, text) in every_message(locale, count.into()) {
            assert!(!text.is_empty() && text.chars().all(font::can_draw), "{locale} {id}: {text}");
        }
    }
}

#[test]
fn a_translation_is_not_the_english_over_again() {
    let english = every_message(Locale::ENGLISH, "7".into());
    for locale in Locale::all().skip(1) {
        for (own, english) in every_message(locale, "7".into()).iter().zip(&english) {
            let words = own.1.split(' ').filter(|word| word.contains(char::is_lowercase)).count();
            assert!(own != english || words <= 2, "{locale} {own:?}");
        }
    }
}

#[test]
fn plurals_follow_each_language() {
    let counted = |locale| {
        Locales::change(|locales| locales.console = locale);
        [0, 1, 2].map(|count| say!("word-count", count = count)).join(", ")
    };
    assert_eq!(
        Vec::from_iter(Locale::all().map(counted)),
        [
            "0 words, 1 word, 2 words",
            "0 palabras, 1 palabra, 2 palabras",
            "0 mot, 1 mot, 2 mots",
            "0 Wörter, 1 Wort, 2 Wörter"
        ]
    );
}

#[test]
fn the_first_preference_that_the_game_speaks_is_taken() {
    for (tags, code) in [
        ("es-419", "es"),
        ("cy fr-CA de", "fr"),
        ("DE_at.UTF-8", "de"),
        ("C de-DE", "en"),
        ("ja", "en"),
        ("", "en"),
    ] {
        assert_eq!(Locale::first_of(tags.split(' ').map(String::from)).code(), code, "{tags}");
    }
}

#[test]
fn each_audience_hears_its_own_language() {
    let [french, german] = ["fr", "de"].map(|code| Locale::of_tag(code).unwrap());
    Locales::change(|locales| (locales.console, locales.window) = (french, german));
    let heard = [Audience::Window, Audience::Program].map(|each| each.hears(|| say!("back")));
    assert_eq!((heard.join(" ").as_str(), say!("back").as_str()), ("Zurück Back", "Retour"));
}
