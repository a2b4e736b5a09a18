//! Typing, checking and saving a list.

use super::*;

fn typing(words: &[&str]) -> Browser {
    let mut desk = desk();
    desk.press(&["Word lists", "Type a list"]);
    for (number, word) in (1..).zip(words) {
        desk.fill(&format!("Word {number}"), word);
    }
    desk
}

#[test]
fn a_word_that_is_not_in_the_dictionary_is_flagged_and_saved_only_when_she_insists() {
    let mut desk = typing(&["becuase", "colourful", "Wednesday", "ice cream", "don't"]);
    desk.press(&["Save"]);
    assert_eq!(desk.all(".flag"), ["\"becuase\" is not in the dictionary. Is it \"because\"?"]);
    assert_eq!((desk.titles().len(), desk.drafts()), (0, 1));
    desk.press(&["They are right as they are"]).shows("is not in the dictionary");
    assert_eq!((desk.titles(), desk.drafts()), (vec!["List 4 Jan 2027".to_owned()], 0));
    desk.press(&["Edit"]).fill("Word 6", "owl").press(&["Save"]).shows("Saved.");
}

#[test]
fn no_word_of_the_course_is_flagged() {
    let dictionary = crate::dictionary::Dictionary::for_list(None).unwrap();
    let lists = banana_core::words::course::WEEKS
        .iter()
        .map(|week| banana_core::words::packs::BuiltIn::Week(week).list());
    let doubts = lists.flat_map(|list| {
        Vec::from_iter(list.entries().iter().filter_map(|entry| dictionary.doubt(entry)))
    });
    assert_eq!(Vec::from_iter(doubts), [""; 0]);
}

#[test]
fn a_draft_outlasts_a_reload_and_a_closed_window_and_a_discarded_one_is_in_the_bin() {
    let mut desk = typing(&["cat", "owl"]);
    assert_eq!(desk.press(&["Check the words"]).reload().rows(), "cat|owl");
    let mut later = desk.another();
    assert_eq!(later.press(&["Word lists", "Go on editing"]).rows(), "cat|owl");
    assert!(!later.press(&["Discard"]).offers("Go on editing"));
    assert_eq!(later.press(&["Bin", "Bring back", "Go on editing"]).rows(), "cat|owl");
}

#[test]
fn no_name_takes_another_list_s_place() {
    let mut desk = typing(&["owl"]);
    desk.another().keep_list("week.txt", "cat");
    for (name, refusal) in [("WEEK", "already a list called week"), ("  ", "Give the list a name")]
    {
        assert_eq!(
            desk.fill("Name of the list", name).press(&["Save"]).shows(refusal).rows(),
            "owl"
        );
    }
    assert_eq!(desk.titles(), ["week"]);
}

#[test]
fn a_save_that_storage_refuses_says_so_and_leaves_the_work_on_the_page() {
    for answers_late in [false, true] {
        let mut desk = typing(&["cat", "dog"]);
        desk.memory.answers_late.set(answers_late);
        desk.memory.refuses_writes.set(true);
        assert_eq!(desk.press(&["Save"]).shows("My lists is as it was").rows(), "cat|dog");
        assert!(!desk.text().contains("Saved") && desk.titles().is_empty());
        desk.memory.refuses_writes.set(false);
        assert_eq!(desk.press(&["Save"]).titles().len(), 1);
    }
}

#[test]
fn two_windows_that_save_one_list_keep_both_edits() {
    let mut first = desk();
    first.keep_list("week.txt", "cat\ndog").press(&["Edit"]).fill("Word 1", "owl");
    let mut second = first.another();
    second.press(&["Word lists", "week", "Edit"]).fill("Word 2", "hen");
    first.press(&["Save"]);
    second.press(&["Save"]).shows("That version stays, and yours is \"week-2\"");
    assert_eq!(["week", "week-2"].map(|title| first.words_of(title)), ["owl|dog", "cat|hen"]);
}

#[test]
fn ten_thousand_rows_are_edited_a_page_at_a_time() {
    let mut desk = desk();
    let words = String::from_iter((1..=10_000).map(|number| format!("w{number}\n")));
    desk.open_list("a.txt", format!("# language: en\n{words}"))
        .press(&["Rows below"])
        .shows("2 of 50");
    desk.fill("Word 201", "cat")
        .fill("Word 202", "")
        .press(&["Rows above", "Save"])
        .shows("9999 words");
    let file = desk.memory.text(Item::List("a.txt"));
    assert!(file.contains("w200\t\ncat\t\nw203\t") && file.ends_with("w10000\t\n"));
}
