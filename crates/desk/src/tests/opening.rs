//! What is opened or pasted is shown first, and can be read another way.

use super::*;

const AGAIN: &[&str] = &["Read it again"];

fn opened(name: &str, bytes: impl AsRef<[u8]>) -> Browser {
    let mut desk = desk();
    desk.open_list(name, bytes);
    desk
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    opened("a.pdf", "%PDF-1.4").shows("a.pdf: this is a PDF, not a word list; copy and paste");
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
fn columns_are_picked_and_can_be_swapped() {
    let mut desk = opened("a.tsv", "cat\tchat\tIt purrs\ndog\tchien\tIt barks");
    desk.shows("which of 3 columns").fill("Which are the words?", "Column 2: chat, chien");
    desk.fill("Which are the hints?", "Column 1").press(AGAIN).press(&["Swap words and hints"]);
    assert_eq!(desk.rows(), "cat=chat|dog=chien");

    let mut verbs = opened("a.csv", "swim,swam,swum,nadar\nfly,flew,flown,volar");
    verbs.fill("Which reads rightly?", "swim (nadar) · fly (volar)").press(AGAIN);
    assert_eq!(verbs.fill("Which are the hints?", "No hints").press(AGAIN).rows(), "swim|fly");
}

#[test]
fn a_sheet_or_a_category_is_picked_and_names_the_list() {
    let mut desk =
        opened("Autumn.xlsx", include_bytes!("../../../../tests/harder-lists/sheets.xlsx"));
    assert_eq!(
        desk.fill("Sheet", "Español").press(AGAIN).save_list().words_of("Autumn Español"),
        "niño=boy|búho=owl"
    );
    let mut desk = opened("a.json", r#"{"Birds": ["swan"], "Fruit": ["plum"]}"#);
    assert_eq!(desk.fill("Which words?", "Fruit").press(AGAIN).rows(), "plum=Fruit");
}

#[test]
fn a_guessed_encoding_is_told_of_until_a_sample_is_picked() {
    let mut desk = opened("a.txt", b"\xe8as\n\xe8aj");
    desk.shows("guess").fill("Wrong accents?", "čas, čaj").press(AGAIN);
    assert!(desk.rows() == "čas|čaj" && !desk.text().contains("guess"));
}

#[test]
fn what_a_slash_means_and_which_of_two_readings_is_right_can_be_chosen() {
    let mut desk = opened("a.txt", "cat\ngrey/gray\nowl");
    desk.shows("4 words").fill("grey/gray", "one word, with either").press(AGAIN).shows("3 words");
    assert_eq!(desk.value("Word 2"), "grey|gray");
    let mut desk = opened("a.txt", "because\tfriend\tpeople\nsaid\twould\tcould");
    desk.shows("2 words")
        .fill("Which reads rightly?", "because · friend")
        .press(AGAIN)
        .shows("6 words");
}

#[test]
fn a_list_in_no_known_language_is_asked_about() {
    let mut desk = opened("a.txt", "vigne\nsaphir\nnénuphar\néloigné\nsoigner\nphénomène");
    desk.shows("Which language are these words in?")
        .fill("Language", "Français")
        .press(&["Check the words"]);
    assert!(!desk.text().contains("Which language"));
}

#[test]
fn a_term_s_lists_have_the_corrections_that_were_made_even_after_a_closed_window() {
    let mut desk = opened("term.txt", "Week 1\nca\nsaid\nWeek 2\nowl\nsaid");
    desk.fill("Word 2", "cat").press(&["Check the words"]);
    let mut later = desk.another();
    later.press(&["Word lists", "Go on editing", "Make 2 lists"]).shows("2 lists were made");
    assert_eq!(["Week 1", "Week 2"].map(|title| later.words_of(title)), ["cat|said", "owl|said"]);
    assert_eq!(later.drafts(), 0);
}

#[test]
fn a_workbook_of_terms_makes_a_list_for_each_week_of_each() {
    let mut desk = opened("year.ods", banana_reader::testing::two_terms());
    desk.fill("Sheet", "Spring").press(AGAIN).fill("Word 1", "hens").press(&["Make 4 lists"]);
    assert_eq!(
        ["Autumn: Week 2", "Spring: Week 1"].map(|title| desk.words_of(title)),
        ["dog", "hens"]
    );
}
