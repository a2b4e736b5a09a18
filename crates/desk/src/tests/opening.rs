//! What is opened or pasted is shown first, with a question about whatever is unclear.

use banana_core::i18n::{Locale, Locales};

use super::*;

pub fn opened(name: &str, bytes: impl AsRef<[u8]>) -> Browser {
    let mut desk = desk();
    desk.open_list(name, bytes);
    desk
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    opened("a.pdf", include_bytes!("../../../../tests/office-lists/scanned.pdf"))
        .shows("a.pdf: its pages are pictures");
    opened("a.txt", "1\n".repeat(500_001)).shows("more than the 500000 rows");
    assert!(
        opened("a.txt", "1234")
            .shows("No letter to guess")
            .press(&["Save"])
            .shows("no word to play")
            .titles()
            .is_empty()
    );
}

#[test]
fn a_pasted_list_is_named_by_its_heading_or_else_by_the_day() {
    let mut desk = desk();
    for words in ["owl\tIt hoots", "hen\tIt clucks", "Week 4:\nyak"] {
        desk.go("/lists/open")
            .fill("Words", words)
            .press(&["Check the list"])
            .shows("1 word")
            .save_list();
    }
    assert_eq!(desk.titles(), ["List 4 Jan 2027", "List 4 Jan 2027-2", "Week 4"]);
}

#[test]
fn each_skipped_line_is_in_its_place_with_its_reason_and_can_be_taken_in() {
    let mut desk =
        opened("a.txt", "guinea pig\n1. cat - It purrs\n2. Cat - Of nine tails\n3. dog - It barks");
    desk.shows("Looks like a heading").shows("Already in the list").shows("2 left out");
    desk.toggle("Take in").fill("Word 3", "Catkin").save_list().shows("4 words");
    assert_eq!(desk.words_of("a"), "guinea pig|cat=It purrs|Catkin=Of nine tails|dog=It barks");
}

#[test]
fn a_guessed_encoding_is_told_of_until_a_sample_is_picked() {
    let mut desk = opened("a.txt", b"\xe8as\n\xe8aj");
    desk.shows("guess").press(&["čas, čaj"]);
    assert!(desk.rows() == "čas|čaj" && !desk.text().contains("guess"));
}

#[test]
fn what_a_slash_means_can_be_chosen() {
    let mut desk = opened("a.txt", "cat\ngrey/gray\nowl");
    desk.shows("4 words").press(&["one word, with either spelling right"]).shows("3 words");
    assert_eq!(desk.value("Word 2"), "grey|gray");
}

#[test]
fn a_list_is_not_saved_without_a_voice_until_she_has_been_asked_its_language() {
    let language = |desk: &Browser| {
        let (library, options) = (Library::new(&desk.store), Default::default());
        library
            .open(&library.lists()[0].id.into(), &options)
            .unwrap()
            .list
            .spoken_language()
            .map(|own| own.code())
    };
    for (answer, code) in [("Français", Some("fr")), ("None of these", None)] {
        let mut desk = opened("a.txt", "vigne\nsaphir\nnénuphar\néloigné\nsoigner\nphénomène");
        assert!(
            desk.press(&["Save"]).shows("Which language are these words in?").titles().is_empty()
        );
        assert_eq!(language(desk.fill("Language", answer).save_list()), code);
    }
    let mut hard =
        opened("a.txt", include_bytes!("../../../../tests/school-lists/no-voice-english.txt"));
    assert_eq!(language(hard.save_list()), Some("en"));
}

#[test]
fn the_cause_of_a_damaged_file_is_in_the_desk_s_language() {
    for (name, text) in [("a.json", "[\"cat\",\n]"), ("a.kvtml", "<kvtml><e>\n</o></kvtml>")] {
        let error = banana_reader::read(name, text.as_bytes(), &Default::default()).unwrap_err();
        let said = Locales::speaking(Locale::of_tag("es").unwrap(), || error.to_string());
        assert!(said.ends_with("línea 2: falta un signo, o sobra uno"), "{said}");
    }
}
