//! The markbook, marking by hand, and what is made from the marks.

use banana_core::classroom::markbook::Markbook;
use jiff::ToSpan;

use super::class::names;
use super::identity::phone;
use super::*;

impl Sitting {
    pub fn markbook(&self) -> Markbook {
        Markbook::read(self.store(), self.app.ui.now.time, None).unwrap()
    }

    /// Returns the marks of the latest test.
    pub fn marks(&self) -> Vec<String> {
        let book = self.markbook();
        let rows = book.tests().last().into_iter().flat_map(|test| &test.rows);
        rows.map(|row| format!("{}: {}", row.pupil.title(), row.mark_in_words())).collect()
    }

    pub fn collect_from(&mut self, link: &str, name: &str, missed: &[&str]) {
        let mut tablet = phone();
        tablet.app.ui.now = self.app.ui.now;
        tablet.begin_task(link, name);
        tablet.answer(missed);
        self.take_in(tablet.hand_in());
    }

    pub fn mark_word(&mut self, word: &str) {
        let label = self.labels().into_iter().find(|label| label.ends_with(word)).unwrap();
        self.press(By::Mouse, &[&label]);
    }

    pub fn saved_text(&mut self) -> String {
        String::from_utf8(self.saved_file().1).unwrap()
    }

    /// Returns the middle of some text, even if it stands upright.
    fn place_of(&self, wanted: &str) -> Point {
        let place = self.app.draw().items.into_iter().find_map(|item| match item {
            view::Item::Text { text, origin, .. } if text == wanted => {
                Some(Point { y: origin.y - 4.0, ..origin })
            }
            view::Item::Posed { drawn, pose } if drawn.texts().any(|text| text == wanted) => {
                Some(pose.centre)
            }
            _ => None,
        });
        place.unwrap()
    }
}

/// Week 4 for everyone, and a week later Week 5 for the Red group.
fn two_weeks() -> Sitting {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&[]);
    teacher.collect_from(&link, "Tilly", &["said", "friend"]);
    teacher.collect_from(&link, "Omar", &["which", "friend"]);
    teacher.collect_from(&link, "Sam Re", &["which"]);
    teacher.app.ui.now = noon_on(CHRISTMAS + 7.days());
    teacher.drop_file("Week 5.txt", "# language: en\nsaid\nbusy");
    let link = teacher.set_task(&["For: Whole class (4)", "For: Blue (2)"]);
    teacher.collect_from(&link, "Tilly", &["busy"]);
    teacher.press(By::Mouse, &["Menu", "Grown-ups", "Markbook"]);
    teacher
}

#[test]
fn only_those_who_were_set_a_test_are_missing_from_it() {
    let mut teacher = two_weeks();
    let blue = "Sam Reed: Week 4 2/3. Sam Ross: Week 4 Missing.";
    let expected = format!(
        "Markbook. Omar Moss: Week 5 Missing, Week 4 1/3. {blue} Tilly Finch: Week 5 1/2, Week 4 1/3."
    );
    assert_eq!(teacher.status(), expected);
    teacher.press(By::Mouse, &["Save", "Plain text"]);
    let expected = "\u{feff}Pupil,\"Week 4 (2026-12-25, /3)\",\"Week 5 (2027-01-01, /2)\"\n\
        Omar Moss,1,Missing\nSam Reed,2,\nSam Ross,Missing,\nTilly Finch,1,1\n";
    assert_eq!(teacher.saved_text(), expected);
    teacher.press(By::Mouse, &["Whole class"]);
    assert_eq!(teacher.status(), format!("Markbook. {blue}"));
}

#[test]
fn a_name_opens_the_pupil_s_page_and_a_column_its_test() {
    let mut teacher = two_weeks();
    teacher.click(teacher.place_of("Tilly Finch"));
    teacher.assert_shows("Still wrong: busy, friend");
    teacher.press(By::Mouse, &["Print"]);
    let page = teacher.saved_text();
    assert!(page.contains("said (saidx)") && page.contains("1/2") && !page.contains("Omar"));
    teacher.press(By::Mouse, &["Back"]);
    teacher.click(teacher.place_of("Week 4"));
    teacher.assert_shows("friendx ×2");
    teacher.click(teacher.place_of("Sam Reed"));
    assert!(teacher.status().starts_with("Sam Reed. 2/3"));
}

#[test]
fn list_missed_has_a_group_s_or_a_pupil_s_words_across_the_weeks_with_the_worst_first() {
    let mut teacher = two_weeks();
    teacher.press(By::Mouse, &["Whole class", "Blue", "List missed", "Missed by Red", "Guess"]);
    assert_eq!(teacher.words(), "friend=My friend is kind|busy|which=What one");
    teacher.press(By::Keyboard, &["Menu", "Grown-ups", "Markbook", "Choose a pupil", "Sam Reed"]);
    teacher.press(By::Mouse, &["List missed", "Missed by Sam Reed", "Guess"]);
    assert_eq!(teacher.words(), "which=What one");
}

#[test]
fn a_paper_test_is_entered_by_its_wrong_words_and_any_mark_can_be_corrected_and_put_back() {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&[]);
    teacher.collect_from(&link, "Tilly", &["said"]);
    teacher.open_latest_task();
    teacher.press(By::Mouse, &["Report", "Enter marks"]);
    teacher.mark_word("said");
    teacher.mark_word("which");
    teacher.press(By::Mouse, &["Next pupil", "Next pupil", "All right", "Next pupil"]);
    teacher.mark_word("said");
    let marks = ["Omar Moss: 1/3", "Sam Ross: 3/3", "Tilly Finch: 3/3"];
    assert_eq!(teacher.restart(Opening::Words).marks(), marks);

    teacher.press(By::Mouse, &["Undo my marks", "Done"]);
    assert!(
        teacher.status().contains("Missing: Sam Reed.")
            && teacher.status().contains("Tilly Finch: 2/3")
    );
}

#[test]
fn a_mark_that_storage_refuses_does_not_show() {
    let mut teacher = Sitting::with_class();
    teacher.set_task(&[]);
    teacher.open_latest_task();
    teacher.press(By::Mouse, &["Report", "Enter marks"]);
    teacher.memory.answers_late.set(true);
    teacher.memory.refuses_writes.set(true);
    teacher.mark_word("said");
    teacher.answer_commits();
    teacher.assert_shows("the marks are as they were");
    assert!(teacher.find("All right").is_some());
}

#[test]
fn correcting_the_list_gives_the_mark_to_a_child_who_was_right_and_keeps_the_teacher_s_own() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\nsheap");
    teacher.enrol("Ann\nBen");
    let mut tablet = phone();
    tablet.begin_task(&teacher.set_task(&[]), "Ann");
    tablet.write(&["sheep"]);
    teacher.take_in(tablet.finish_test());
    teacher.open_latest_task();
    teacher.press(By::Mouse, &["Report", "Enter marks", "All right", "Back to the game"]);
    assert_eq!(teacher.marks(), ["Ann: 0/1", "Ben: 1/1"]);
    teacher.correct_with_tasks("Word 1", "sheep");
    assert_eq!(teacher.marks(), ["Ann: 1/1", "Ben: 1/1"]);
}

#[test]
fn tasks_groups_and_marks_move_in_an_export_and_go_with_a_new_year_or_an_erased_pupil() {
    let mut teacher = two_weeks();
    teacher.press(By::Keyboard, &["Choose a column", "Week 5", "Enter marks", "All right"]);
    teacher.press(By::Mouse, &["Back to the game"]);
    let export = teacher.export();
    let mut other = phone();
    other.app.ui.now = teacher.app.ui.now;
    other.take_in(&export);
    assert_eq!(other.marks(), ["Omar Moss: 2/2", "Tilly Finch: 1/2"]);
    assert_eq!(other.link_to_latest_task(), teacher.link_to_latest_task());
    assert_eq!(other.markbook().roster.groups(), ["Blue", "Red"]);

    let omar = other.markbook().pupils[0].id.to_string();
    other.press(
        By::Mouse,
        &["Menu", "Grown-ups", "Players", "Omar Moss", "Erase for good", "Erase"],
    );
    other.take_in(&export);
    for file in ["tasks.json", "marks.json"] {
        assert!(!other.memory.text(Item::Document(file)).contains(&omar));
    }

    teacher.press(By::Mouse, &["Menu", "Grown-ups", "Class", "New year", "Export"]);
    teacher.confirm_save();
    teacher.press(By::Mouse, &["Clear results"]);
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
fn thirty_five_pupils_by_thirty_six_weeks_are_two_legible_parts_on_a_projector() {
    let mut teacher = Sitting::teacher_of("Spellings for autumn week 12.txt", "cow");
    teacher.enrol(&names(35).join("\n"));
    for _ in 0..36 {
        teacher.set_task(&[]);
    }
    teacher.resize(PROJECTOR);
    teacher.press(By::Mouse, &["Menu", "Grown-ups", "Markbook"]);
    let mut cells = 0;
    for _ in 0..2 {
        teacher.assert_well_laid_out(PROJECTOR.0);
        assert_eq!(teacher.cut_lines(), [""; 0]);
        teacher.place_of("…week 12");
        cells += teacher.status().matches("Missing").count();
        teacher.press(By::Mouse, &["More"]);
    }
    assert_eq!(cells, 35 * 36);
}
