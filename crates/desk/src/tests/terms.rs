//! A term's file makes a list of each week, and a corrected file brings them up to date.

use super::opening::opened;
use super::*;

const AUTUMN: &str = "Week 1\ncat\ndog\nfreind\nWeek 2\nowl\nhen\nfox";
const SPRING: &str = "Week 1\nrain\ntrain\nWeek 2\nnight\nlight";

fn filed(desk: &Browser) -> Vec<String> {
    let lists = Library::new(&desk.store).titled_lists().into_iter();
    lists.map(|(title, list)| format!("{}/{title}", list.folder)).collect()
}

#[test]
fn a_second_term_has_a_folder_and_titles_of_its_own() {
    let mut desk = opened("spellings.txt", AUTUMN);
    desk.fill("Name of the list", "Autumn")
        .press(&["Make the ticked lists"])
        .shows("2 lists were made");
    desk.open_list("spellings.txt", SPRING)
        .fill("Name of the list", "Spring")
        .press(&["Make the ticked lists"]);
    assert_eq!(
        filed(&desk),
        ["Spring/Spring: Week 1", "Spring/Spring: Week 2", "Autumn/Week 1", "Autumn/Week 2"]
    );
    desk.open_list("Spring.txt", "Week 1\nant\nyak\nWeek 2\nbee").press(&["Make the ticked lists"]);
    assert!(filed(&desk).contains(&"Spring 2/Spring 2: Week 1".to_owned()));
}

#[test]
fn a_corrected_file_updates_its_lists_and_says_truly_what_happened() {
    let mut desk = opened("Autumn.txt", AUTUMN);
    desk.press(&["Make the ticked lists"]);
    let corrected = AUTUMN.replace("freind", "friend") + "\nWeek 3\nyak";
    desk.open_list("Autumn (1).txt", &corrected)
        .shows("Differs from “Week 1”")
        .shows("Made already");
    desk.press(&["Update my lists"]).shows("Lists made: 1. Updated: 1. The same as before: 1.");
    assert_eq!(filed(&desk), ["Autumn/Week 1", "Autumn/Week 2", "Autumn/Week 3"]);
    assert_eq!(desk.words_of("Week 1"), "cat|dog|friend");
    let first = Library::new(&desk.store).titled_lists().remove(0).1;
    assert_eq!([&first.corrections[0].from, &first.corrections[0].to], ["freind", "friend"]);

    desk.open_list("Autumn.txt", &corrected).press(&["Update my lists"]);
    desk.shows("Lists made: 0. Updated: 0. The same as before: 3.");
    desk.open_list("Autumn.txt", &corrected)
        .press(&["Keep those, and make new ones"])
        .shows("3 lists were made");
    assert_eq!((desk.titles().len(), desk.drafts()), (6, 0));
}

#[test]
fn a_corrected_file_of_one_list_can_update_it() {
    let mut desk = desk();
    desk.keep_list("Pets.txt", "cat\ndog\nowl").open_list("Pets.txt", "cat\ndog\nhen");
    desk.press(&["Update “Pets”"]);
    assert_eq!(
        (desk.titles(), desk.words_of("Pets")),
        (vec!["Pets".to_owned()], "cat|dog|hen".to_owned())
    );
}

#[test]
fn only_the_ticked_weeks_are_made() {
    let mut desk = opened("Autumn.txt", AUTUMN);
    desk.toggle("Week 1")
        .toggle("Week 2")
        .press(&["Make the ticked lists"])
        .shows("Tick at least one list");
    assert_eq!(
        desk.toggle("Week 2").press(&["Make the ticked lists"]).shows("One list was made").titles(),
        ["Week 2"]
    );
}

#[test]
fn a_term_s_lists_have_the_corrections_that_were_made_even_after_a_closed_window() {
    let mut desk = opened("term.txt", "Week 1\nca\nsaid\nWeek 2\nowl\nsaid");
    desk.fill("Word 2", "cat").press(&["Check the words"]);
    let mut later = desk.another();
    later
        .press(&["Word lists", "Go on editing", "Make the ticked lists"])
        .shows("2 lists were made");
    assert_eq!(["Week 1", "Week 2"].map(|title| later.words_of(title)), ["cat|said", "owl|said"]);
    assert_eq!(later.drafts(), 0);
}

#[test]
fn a_workbook_of_terms_makes_a_folder_for_each() {
    let mut desk = opened("Year.ods", banana_reader::testing::two_terms());
    desk.fill("Word 3", "hens").press(&["Make the ticked lists"]).shows("4 lists were made");
    assert_eq!(
        ["Autumn: Week 2", "Spring: Week 1"].map(|title| desk.words_of(title)),
        ["dog", "hens"]
    );
    assert_eq!(
        [&filed(&desk)[1], &filed(&desk)[2]],
        ["Year: Autumn/Autumn: Week 2", "Year: Spring/Spring: Week 1"]
    );
}

#[test]
fn a_list_to_which_she_has_added_a_rule_is_not_said_to_be_updated() {
    let mut desk = opened("Autumn.txt", SPRING);
    desk.press(&["Make the ticked lists", "Week 1", "Edit"]).fill("Rule", "It has ai").save_list();
    desk.open_list("Autumn.txt", SPRING).press(&["Update my lists"]);
    desk.shows("Updated: 0. The same as before: 2.");
}
