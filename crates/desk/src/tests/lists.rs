//! Finding, filing and deleting lists.

use super::*;

fn with_lists() -> Browser {
    let mut desk = desk();
    desk.keep_list("Farm.txt", "cow\nhen").keep_list("Sea.txt", "crab\nflotsam").go("/lists");
    desk
}

#[test]
fn a_list_is_found_by_its_title_a_word_or_its_folder() {
    let mut desk = with_lists();
    desk.toggle("Select Sea").fill("Folder for the selected lists", "Spring").press(&["Move"]);
    for (field, wanted) in [("Find a title or a word", "FLOTS"), ("Folder", "Spring")] {
        assert_eq!(
            desk.go("/lists").fill(field, wanted).press(&["Search"]).all("tbody th"),
            ["Sea"]
        );
    }
    let found =
        desk.go("/lists").fill("Find a title or a word", "farm").press(&["Search"]).all("tbody th");
    assert!(
        found[0] == "Farm" && found.iter().any(|title| title.starts_with("Stage")),
        "{found:?}"
    );
}

#[test]
fn the_bin_keeps_a_list_until_it_is_emptied_and_that_asks_first() {
    let mut desk = with_lists();
    desk.toggle("Select Sea").toggle("Select Farm").press(&["Delete"]);
    let mut later = desk.another();
    later.press(&["Word lists", "Bin"]).press_beside("Farm", "Bring back");
    later
        .press(&["Bin", "Empty the bin", "Cancel"])
        .shows("Sea")
        .press(&["Empty the bin", "Empty the bin"]);
    assert_eq!(later.titles(), ["Farm"]);
    assert!(
        later
            .memory
            .files()
            .values()
            .all(|bytes| !String::from_utf8_lossy(bytes).contains("flotsam"))
    );
}
