//! Registers, classes and groups.

use banana_core::classroom::Class;

use super::*;

const EXPORTED: &str = "Id;Surname;Forename;Known as;Reg;Birthdate\r\n\
    101;Finch;Matilda;Tilly;4B;4/2/2018\r\n102;Moss;Omar;Omar;4B;11/12/2017\r\n103;Reed;Zoë;Zoë;3A;1/9/2018\r\n";
const CHECK: &[&str] = &["Check the names"];
const SAVE: &[&str] = &["Save the register"];

fn groups(desk: &Browser) -> Vec<String> {
    let roster = Class::new(&desk.store).roster();
    roster
        .present()
        .iter()
        .map(|pupil| format!("{}={}", pupil.title(), roster.groups_of(pupil.id, None)))
        .collect()
}

#[test]
fn columns_are_picked_cells_are_corrected_and_nothing_else_is_kept() {
    let mut desk = desk();
    desk.go("/classes/register")
        .attach("4B.csv", encoding_rs::WINDOWS_1252.encode(EXPORTED).0)
        .press(CHECK);
    desk.fill("First name", "Known as").fill("Group", "Reg").press(&["Read it again"]);
    desk.fill("Name 2", "").fill("Zoë Reed's group", "4C");
    assert!(desk.memory.files().is_empty());
    assert_eq!(groups(desk.press(SAVE)), ["Tilly Finch=4B", "Zoë Reed=4C"]);
    let stored =
        String::from_utf8(Vec::from_iter(desk.memory.files().into_values()).concat()).unwrap();
    assert!(!stored.contains("/2018") && !stored.contains("Matilda"));
}

#[test]
fn the_markbook_s_workbook_is_a_register_too() {
    let (name, bytes) = planned().on_day(8).press(&["Markbook", "Excel"]).download.take().unwrap();
    let mut colleague = desk();
    colleague.go("/classes/register").attach(&name, bytes).press(CHECK).press(SAVE);
    assert_eq!(
        groups(&colleague),
        ["Omar Moss=Red", "Sam Reed=Blue", "Sam Ross=Blue", "Tilly Finch=Red"]
    );
}

#[test]
fn a_name_that_is_too_long_is_named_and_nobody_is_added_until_it_is_corrected() {
    let mut desk = desk();
    desk.enrol(&format!("Ava\n{}", "Long ".repeat(9)))
        .shows("Long Long: A name has 1 to 40 characters.");
    assert!(groups(&desk).is_empty());
    assert_eq!(groups(desk.fill("Name 2", "Long").press(SAVE)), ["Ava=", "Long="]);
}

#[test]
fn a_second_class_s_namesake_is_another_child_unless_she_says_so() {
    for (answer, count) in [("Another child", 6), ("The same child as Omar Moss", 5)] {
        let mut desk = desk();
        desk.enrol(REGISTER).go("/classes/register").fill("Register", "Omar Moss\nIvy Lane");
        desk.fill("Name it, if it is new", "Club").press(CHECK);
        assert_eq!(desk.value("Who is Omar Moss?"), "another");
        desk.fill("Who is Omar Moss?", answer).press(SAVE).shows("2 pupils");
        desk.go("/classes").shows("4 pupils");
        assert!(
            groups(&desk).len() == count && groups(&desk).contains(&"Omar Moss=Red".to_owned())
        );
    }
}

#[test]
fn a_new_register_asks_about_leavers_and_moves_nobody_that_it_gives_no_group() {
    let mut desk = desk();
    desk.enrol(REGISTER)
        .go("/classes/register")
        .fill("Register", "Tilly Finch\nSam Reed")
        .press(CHECK);
    desk.shows("Omar Moss has left").toggle("Sam Ross has left the class").press(SAVE);
    assert_eq!(desk.all("tbody th"), ["Omar Moss", "Sam Reed", "Tilly Finch"]);
    assert!(groups(&desk).contains(&"Tilly Finch=Red".to_owned()));
}

#[test]
fn a_move_is_made_only_when_it_is_saved_and_counts_from_that_day() {
    let mut desk = planned();
    desk.on_day(8).press(&["Test code"]);
    desk.on_day(11).press(&["Classes"]).toggle("Omar Moss: Red").toggle("Omar Moss: Blue");
    assert_eq!(groups(&desk)[0], "Omar Moss=Red");
    assert_eq!(groups(desk.press(&["Save the groups"]))[0], "Omar Moss=Blue");
    let blue = |desk: &Browser| desk.all(".cards section:first-child .chip").join(", ");
    assert_eq!(blue(desk.go("/")), "Omar Moss, Sam Reed, Sam Ross");
    assert_eq!(blue(desk.press(&["Week before"])), "Sam Reed, Sam Ross");
}

#[test]
fn a_class_s_cards_have_each_child_s_own_id_and_no_surname() {
    let codes = desk().enrol(REGISTER).press(&["Pupil cards"]).codes();
    let links = Vec::from_iter(
        codes.iter().map(|code| format!("{:?}", banana_core::link::Link::in_pasted(code))),
    );
    assert!(
        links.len() == 4
            && links[1] != links[2]
            && links[1].contains("\"Sam\"")
            && !links.concat().contains("Reed")
    );
}

#[test]
fn names_are_sorted_as_the_language_sorts_them_and_staff_are_said_to_be_left_out() {
    let mut desk = desk();
    desk.go("/classes/register")
        .fill("Register", "Zoë\nPupil 10\nMrs Wren\nÉric\nPupil 2\nava")
        .press(CHECK);
    desk.shows("Left out, as staff, parents or leavers: Mrs Wren").press(SAVE);
    assert_eq!(groups(&desk), ["ava=", "Éric=", "Pupil 2=", "Pupil 10=", "Zoë="]);
}

#[test]
fn a_name_in_two_groups_is_asked_about_in_one_register_or_in_two() {
    const WHO: &str = "Who is Sam Reed?";
    for (answer, count) in [("The same child as above", 1), ("Another", 2)] {
        let mut desk = desk();
        desk.enrol("Name,Class\nSam Reed,Red\nSam Reed,French").shows(WHO);
        assert!(groups(&desk).is_empty());
        let found = groups(desk.fill(WHO, answer).press(SAVE));
        assert_eq!(found.len(), count);
        assert!(["Red", "French"].iter().all(|group| found.concat().contains(group)), "{found:?}");
    }
    for (answer, count) in [("The same child as", 3), ("Another", 4)] {
        let mut desk = desk();
        desk.enrol("Name,Class\nSam Reed,3A\nAva Zane,3A")
            .enrol("Name,Class\nSam Reed,5C\nIvo Lark,5C");
        assert_eq!(groups(desk.shows(WHO)).len(), 2);
        assert_eq!(groups(desk.fill(WHO, answer).press(SAVE)).len(), count);
    }
}
