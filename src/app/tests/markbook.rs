//! The markbook, marking by hand, and what is made from the marks.

use banana_desk::testing::Browser;
use jiff::ToSpan;

use super::identity::phone;
use super::*;

/// Week 4 for everyone, and a week later Week 5 for the Red group.
fn two_weeks() -> Sitting {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&[]);
    teacher.collect_from(&link, "Tilly", &["said", "friend"]);
    teacher.collect_from(&link, "Omar", &["which", "friend"]);
    teacher.collect_from(&link, "Sam Re", &["which"]);
    teacher.app.ui.now = noon_on(CHRISTMAS + 7.days());
    teacher.keep_list("Week 5.txt", "# language: en\nsaid\nbusy");
    let link = teacher.set_task(&["Red"]);
    teacher.collect_from(&link, "Tilly", &["busy"]);
    teacher.app.ui.now = noon_on(CHRISTMAS + 8.days());
    teacher
}

#[test]
fn only_those_who_were_set_a_test_are_missing_from_it() {
    let mut desk = two_weeks().desk();
    let marks = |desk: &Browser| desk.all("tbody th, tbody td:nth-child(n+5)").join("|");
    assert_eq!(
        marks(desk.press(&["Markbook"])),
        "Omar Moss|–|1|Sam Reed||2|Sam Ross||–|Tilly Finch|1|1"
    );
    let expected = "\u{feff}Pupil,Surname,Group,\"Week 4 (2026-12-25, /3)\",\"Week 5 (2027-01-01, /2)\"\n\
    Omar Moss,Moss,Red,1,Missing\nSam Reed,Reed,Blue,2,\nSam Ross,Ross,Blue,Missing,\nTilly Finch,Finch,Red,1,1\n";
    assert_eq!(desk.press(&["CSV"]).saved_text(), expected);
    assert_eq!(marks(desk.fill("Group", "Blue").press(&["Apply"])), "Sam Reed|2|Sam Ross|–");
}

#[test]
fn a_name_opens_the_pupil_s_page_and_a_column_its_test() {
    let mut desk = two_weeks().desk();
    desk.press(&["Markbook", "Tilly Finch"]).shows("busy, friend").press(&["Print"]);
    assert!(desk.shows("said (saidx)").shows("1/2").text().find("Omar").is_none());
    desk.go("/markbook").press(&["25 Dec"]).shows("friendx ×2").press(&["Sam Reed"]).shows("2/3");
}

#[test]
fn still_wrong_has_a_group_s_or_a_pupil_s_words_across_the_weeks_with_the_worst_first() {
    let mut teacher = two_weeks();
    let making = ["Still wrong", "Make a list of them", "Play"];
    teacher.at_desk(|desk| {
        desk.press(&["Markbook"]).fill("Group", "Red").press(&["Apply"]).press(&making)
    });
    teacher.press(By::Mouse, &["Guess"]);
    assert_eq!(teacher.words(), "friend=My friend is kind|busy|which=What one");
    teacher.at_desk(|desk| desk.press(&["Pupils", "Sam Reed"]).press(&making));
    teacher.press(By::Mouse, &["Guess"]);
    assert_eq!(teacher.words(), "which=What one");
}

#[test]
fn a_paper_test_is_entered_by_its_wrong_words_and_any_mark_can_be_corrected_and_put_back() {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&[]);
    teacher.collect_from(&link, "Tilly", &["said"]);
    teacher.enter_marks(&[("Omar Moss", "1, 3"), ("Sam Ross", "0"), ("Tilly Finch", "0")]);
    assert_eq!(teacher.marks(), ["Omar Moss: 1/3", "Sam Ross: 3/3", "Tilly Finch: 3/3"]);
    teacher.enter_marks(&[("Tilly Finch", ""), ("Sam Ross", "which")]);
    assert_eq!(teacher.marks(), ["Omar Moss: 1/3", "Sam Ross: 2/3", "Tilly Finch: 2/3"]);
    let desk = teacher.on_task_s_page(|desk| {
        desk.press(&["Enter marks"])
            .fill("Sam Reed", "4")
            .press(&["Save the marks"])
            .shows("none of the test's 3 words")
    });
    assert_eq!((desk.value("Sam Reed").as_str(), teacher.marks().len()), ("4", 3));
}

#[test]
fn a_mark_that_storage_refuses_does_not_show() {
    let mut teacher = Sitting::with_class();
    teacher.set_task(&[]);
    let mut desk = teacher.on_task_s_page(|desk| desk.press(&["Enter marks"]));
    teacher.memory.answers_late.set(true);
    teacher.memory.refuses_writes.set(true);
    desk.fill("Omar Moss", "2").press(&["Save the marks"]).shows("the marks are as they were");
    assert!(
        teacher.marks().is_empty()
            && desk.value("Omar Moss") == "2"
            && !desk.text().contains("Saved")
    );
}

#[test]
fn correcting_the_list_gives_the_mark_to_a_child_who_was_right_and_keeps_the_teacher_s_own() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\nsheap");
    teacher.enrol("Ann\nBen");
    let mut tablet = phone();
    tablet.begin_task(&teacher.set_task(&[]), "Ann");
    tablet.write(&["sheep"]);
    teacher.take_in(tablet.finish_test());
    teacher.enter_marks(&[("Ben", "0")]);
    assert_eq!(teacher.marks(), ["Ann: 0/1", "Ben: 1/1"]);
    teacher.correct_with_tasks("Word 1", "sheep");
    assert_eq!(teacher.marks(), ["Ann: 1/1", "Ben: 1/1"]);
}

#[test]
fn tasks_groups_and_marks_move_in_an_export_and_go_with_a_new_year_or_an_erased_pupil() {
    let mut teacher = two_weeks();
    teacher.enter_marks(&[("Omar Moss", "0")]);
    let export = teacher.export();
    let mut other = phone();
    other.app.ui.now = teacher.app.ui.now;
    other.take_in(&export);
    assert_eq!(other.marks(), ["Omar Moss: 2/2", "Tilly Finch: 1/2"]);
    assert_eq!(other.link_to_latest_task(), teacher.link_to_latest_task());
    assert_eq!(
        other.desk().press(&["Markbook"]).all("tbody td:first-of-type"),
        ["Red", "Blue", "Blue", "Red"]
    );

    let omar = other.markbook().pupils[0].id.to_string();
    other.erase("Omar Moss");
    other.take_in(&export);
    for file in ["tasks.json", "marks.json"] {
        assert!(!other.memory.text(Item::Document(file)).contains(&omar));
    }

    teacher.at_desk(|desk| {
        desk.press(&["Settings", "New year", "Export", "Clear results", "Clear results"])
    });
    assert!(teacher.markbook().reports.is_empty());
}

#[test]
fn a_child_s_absurd_clock_moves_neither_the_test_s_date_nor_the_mark() {
    let mut teacher = Sitting::with_class();
    let mut tablet = phone();
    tablet.app.ui.now = noon_on(jiff::civil::date(2036, 1, 1));
    tablet.begin_task(&teacher.set_task(&[]), "Omar");
    tablet.answer(&["said"]);
    tablet.press(By::Mouse, &["Next child"]);
    tablet.app.ui.now = noon_on(CHRISTMAS - 1.day());
    tablet.begin_as("Omar");
    teacher.take_in(tablet.finish_test());
    assert_eq!(teacher.marks(), ["Omar Moss: 2/3 (resit 3/3)"]);
    assert_eq!(teacher.markbook().reports[0].date, CHRISTMAS);
}

#[test]
fn the_markbook_is_sorted_and_searched() {
    let mut desk = two_weeks().desk();
    let names = |desk: &Browser| desk.all("tbody th").join(", ");
    assert_eq!(
        names(desk.press(&["Markbook", "Average"])),
        "Omar Moss, Tilly Finch, Sam Reed, Sam Ross"
    );
    assert_eq!(desk.all("tbody .mark"), ["33%", "42%", "67%", ""]);
    assert_eq!(
        names(desk.press(&["Average"]).reload()),
        "Sam Ross, Sam Reed, Tilly Finch, Omar Moss"
    );
    assert_eq!(names(desk.fill("Find a pupil", "til").press(&["Apply"])), "Tilly Finch");
}

#[test]
fn a_page_that_is_open_follows_new_results_new_marks_and_an_edited_history() {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&[]);
    let mut desk = teacher.desk();
    let mut omar_s_average = || desk.go("/pupils").all("td.mark").remove(0);
    assert_eq!(omar_s_average(), "");
    teacher.collect_from(&link, "Omar", &["said"]);
    assert_eq!([omar_s_average(), omar_s_average()], ["67%"; 2]);
    let history = teacher.memory.history_text();
    teacher
        .memory
        .put(Item::Document(banana_core::store::HISTORY), history.replace("saidx\"", "said\" "));
    assert_eq!(omar_s_average(), "100%");
    teacher.enter_marks(&[("Omar Moss", "1 2")]);
    assert_eq!(omar_s_average(), "33%");
}
