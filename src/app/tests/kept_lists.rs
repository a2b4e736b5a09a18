//! What becomes of play when a list is renamed, corrected or deleted.

use super::*;
use crate::play::Order;

/// "freind" has been lost, and "cat" is in play.
fn after_a_loss() -> Sitting {
    let mut sitting = Sitting::new("ox");
    sitting.keep_list("week.txt", "freind\ncat");
    for _ in 0..2 {
        sitting.finish(if sitting.round().word() == "cat" { Verdict::Won } else { Verdict::Lost });
        sitting.send(Event::Enter);
    }
    sitting.press(By::Mouse, &["Back to the game"]);
    sitting
}

impl Sitting {
    fn to_practise(&self, list: &str) -> Option<String> {
        let mut later = self.restart(Opening::Words);
        later.press(By::Mouse, &["Menu", "My lists", list, "Guess"]);
        later.app.state.play.session.set_order(Order::Practice);
        let deal = later.app.state.play.session.deal(CHRISTMAS).deal;
        deal.heading(crate::play::Wording::Classic)
            .contains("Practice")
            .then(|| deal.entry().word().to_owned())
    }
}

#[test]
fn a_renamed_list_keeps_its_practice_words_and_its_place_in_play() {
    let mut sitting = after_a_loss();
    sitting.rename_list("week 1/2");
    assert_eq!(sitting.list_names(), ["week 1/2.txt"]);
    assert_eq!(sitting.settings().words, Library::new(sitting.store()).lists()[0].id.into());
    assert_eq!(sitting.to_practise("week 1/2").as_deref(), Some("freind"));
    sitting.press(By::Mouse, &["Back to the game"]);
    sitting.assert_shows("week 1/2");

    sitting.keep_list("week.txt", "freind\nowl");
    assert_eq!(sitting.to_practise("week"), None);
}

#[test]
fn a_corrected_word_is_still_practised_and_a_replaced_one_is_not() {
    for (new, practised) in [("friend", Some("friend")), ("walrus", None)] {
        let mut sitting = after_a_loss();
        sitting.on_list_s_page(|desk| {
            desk.press(&["Edit"])
                .fill("Word 1", new)
                .fill("Name of the list", "Week One")
                .save_list()
        });
        assert_eq!(sitting.words(), format!("{new}|cat"));
        assert_eq!(sitting.list_names(), ["Week One.txt"]);
        assert_eq!(sitting.to_practise("Week One").as_deref(), practised);
    }
}

#[test]
fn a_deleted_list_comes_back_from_the_bin_another_day_with_its_practice_words() {
    let mut sitting = after_a_loss();
    let file = sitting.memory.text(Item::List("week.txt"));
    sitting.on_list_s_page(|desk| desk.press(&["Delete"]));
    assert_eq!((sitting.list_names().len(), sitting.settings().words), (0, Source::Classic));
    sitting
        .restart(Opening::Words)
        .at_desk(|desk| desk.press(&["Word lists", "Bin", "Bring back"]));
    assert_eq!(sitting.memory.text(Item::List("week.txt")), file);
    assert_eq!(sitting.to_practise("week").as_deref(), Some("freind"));
}

#[test]
fn a_file_that_was_copied_into_the_folder_is_kept_as_it_was() {
    let mut sitting = Sitting::new("ox");
    let original = "cat;chat;It purrs\ndog;chien;It barks";
    sitting.memory.put(Item::List("pets.csv"), original);
    sitting.at_desk(|desk| {
        desk.press(&["Word lists", "pets.csv", "Edit"])
            .fill("Language", "Suomi")
            .save_list()
            .press(&["Play"])
    });
    sitting.press(By::Mouse, &["Guess"]);
    assert_eq!(sitting.words(), "cat=It purrs|dog=It barks");
    assert!(sitting.keys().ends_with("ZÅÄÖ"));
    assert_eq!(sitting.list_names(), ["pets.txt"]);
    assert_eq!(sitting.memory.text(Item::Original("pets.csv")), original);
}

#[test]
fn many_lists_take_several_sheets_in_the_order_of_their_numbers() {
    let mut sitting = Sitting::new("cat");
    for number in 9..45 {
        sitting.memory.put(Item::List(&format!("week {number}.txt")), "owl");
    }
    sitting.press(By::Keyboard, &["Menu", "My lists"]);
    assert_eq!(sitting.labels()[0], "week 9");
    sitting.press(By::Keyboard, &["More", "Previous", "More", "week 44", "Guess"]);
    sitting.assert_shows("week 44.txt");
}
