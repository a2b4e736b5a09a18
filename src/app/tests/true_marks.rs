//! A test is what was asked, and its marks stay true.

use banana_core::Now;
use banana_core::classroom::Knowledge;
use banana_core::classroom::markbook::{Row, weaknesses};
use jiff::SignedDuration;
use jiff::civil::date;

use super::identity::phone;
use super::*;

#[test]
fn a_test_neither_shows_nor_spells_out_any_of_its_words() {
    let words = "# language: en\nNECESSARY - Unnecessary, he said, is not NECESSARY\nsaid - Spoke";
    let mut teacher = Sitting::teacher_of("week.txt", words);
    let mut tablet = phone();
    tablet.begin_task(&teacher.link_to_test(), "Ann");
    if tablet.round().word() == "said" {
        tablet.write(&["said"]);
    }
    assert!(tablet.status().contains("Un___, he …, is not ___"), "{}", tablet.status());
    tablet.press(By::Mouse, &["Listen"]);
    let Some(Effect::Say { speech, .. }) = tablet.effects.pop() else { panic!() };
    assert_eq!(speech.text(), "necessary. Unnecessary, he said, is not necessary. necessary.");
}

#[test]
fn a_word_is_not_known_for_being_spelled_on_both_sides_of_midnight() {
    let mut sitting = Sitting::teacher_of("one.txt", "# language: en\ncow");
    sitting.press(By::Mouse, &["Menu", "Spell"]);
    sitting.find_voices(&["en"]);
    let midnight = noon_on(CHRISTMAS).time + SignedDuration::from_hours(12);
    for (minutes, day, expected) in
        [(-2, 25, Knowledge::Learning), (2, 26, Knowledge::Learning), (480, 26, Knowledge::Known)]
    {
        let time = midnight + SignedDuration::from_mins(minutes);
        sitting.app.ui.now = Now { time, date: date(2026, 12, day) };
        sitting.write(&["cow", ""]);
        assert_eq!(sitting.knowledge("cow"), expected);
        sitting.send(Event::Enter);
    }
    assert_eq!(sitting.history().len(), 3);
}

fn sat_by(teacher: &mut Sitting, answers: &[(&str, &str)]) {
    let link = teacher.set_task(&[]);
    for (name, typed) in answers {
        let mut tablet = phone();
        tablet.begin_task(&link, name);
        tablet.write(&[typed]);
        teacher.take_in(tablet.finish_test());
    }
}

#[test]
fn last_week_s_test_is_untouched_however_its_list_is_changed() {
    for is_from_menu in [false, true] {
        let mut teacher = Sitting::teacher_of("week.txt", "# language: en\ncat\nhat\nmat");
        teacher.enrol("Ann");
        if is_from_menu {
            teacher.press(By::Mouse, &["Menu", "I am", "Ann", "Test"]);
            teacher.answer(&[]);
            teacher.press(By::Mouse, &["Back to the game"]);
        } else {
            let link = teacher.set_task(&[]);
            teacher.collect_from(&link, "Ann", &[]);
        }
        teacher.correct("Word 1", "cot");
        teacher.correct("Word 2", "hot");
        for by_hand in [None, Some("cot\nhot\nmat\ndog\nlog\nfog")] {
            if let Some(words) = by_hand {
                teacher.memory.put(Item::List("week.txt"), words);
            }
            teacher.export();
            assert_eq!(teacher.reports(), ["week: Ann: cat hat mat"]);
            assert_eq!(teacher.marks(), ["Ann: 3/3"]);
            assert!(weaknesses(&teacher.markbook().reports).is_empty());
            assert!(teacher.history().contains(&"Ann cat true".to_owned()));
        }
    }
}

#[test]
fn two_pupils_tests_from_the_menu_on_one_pack_share_a_column_of_twenty() {
    let memory = new_memory();
    for (day, name) in [(7, "Ann"), (8, "Ben"), (9, "Ann")] {
        let mut sitting = Sitting::visit(memory.clone(), noon_on(date(2026, 12, day)));
        if sitting.find("Just play").is_some() {
            sitting.send(Event::Escape);
        }
        sitting.play_as(name);
        sitting.press(By::Mouse, &["Menu", "Packs", "Level 3", "Animals", "Menu", "Test"]);
        sitting.answer(&[]);
    }
    let book = Sitting::visit(memory, noon_on(CHRISTMAS)).markbook();
    let marks = book.tests().map(|test| Vec::from_iter(test.rows.iter().map(Row::mark_in_words)));
    assert_eq!(Vec::from_iter(marks), [vec!["20/20", "20/20"], vec!["20/20"]]);
}

#[test]
fn correcting_a_test_shows_whose_marks_will_move_and_moves_them_both_ways() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\nrecieve");
    teacher.enrol("Ann\nBen\nCy");
    sat_by(&mut teacher, &[("Ann", "recieve"), ("Ben", "receive"), ("Cy", "reseev")]);
    teacher.correct("Word 1", "receive");
    assert_eq!(teacher.marks(), ["Ann: 1/1", "Ben: 0/1", "Cy: 0/1"]);

    let mut desk = teacher.on_task_s_page(|desk| desk.press(&["Correct words"]));
    assert_eq!(desk.all(".chip"), ["Ann: from 1/1 to 0/1", "Ben: from 0/1 to 1/1"]);
    assert!(!desk.press(&["Correct"]).offers("Correct words"));
    assert_eq!(teacher.marks(), ["Ann: 0/1", "Ben: 1/1", "Cy: 0/1"]);
    assert_eq!(teacher.markbook().reports[0].written(0), "recieve, reseev");
}

#[test]
fn a_test_can_take_a_correction_that_was_made_in_the_list_s_file() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\nrecieve");
    teacher.enrol("Ann");
    sat_by(&mut teacher, &[("Ann", "receive")]);
    teacher.memory.put(Item::List("one.txt"), "receive");
    teacher.on_task_s_page(|desk| desk.press(&["Correct words", "Correct"]));
    assert_eq!(teacher.marks(), ["Ann: 1/1"]);
}

#[test]
fn homework_that_is_begun_is_neither_missing_nor_done() {
    let mut teacher = Sitting::with_class();
    let mut tablet = phone();
    let solve = |tablet: &mut Sitting| {
        let word = tablet.round().word().to_owned();
        tablet.app.state.play.make(Move::Solve(word), &mut tablet.app.ui);
        tablet.wait();
        tablet.send(Event::Enter);
    };
    tablet.begin_task(&teacher.set_task(&["Learn"]), "Tilly");
    solve(&mut tablet);
    tablet.press(By::Mouse, &["Menu", "Stop for now"]);
    tablet.begin_as("Omar");
    while tablet.find("Next child").is_none() {
        solve(&mut tablet);
    }
    tablet.press(By::Mouse, &["Next child"]);
    teacher.take_in(tablet.hand_in());
    teacher.app.ui.now = noon_on(date(2027, 1, 2));
    teacher.on_task_s_page(|desk| {
        desk.shows("Handed in: 1 of 4 Missing Sam Reed Sam Ross Begun Tilly Finch Done Omar Moss")
    });
    let book = teacher.markbook();
    let cells = Vec::from_iter(book.pupils.iter().map(|pupil| book.reports[0].cell_of(pupil)));
    assert_eq!(cells, ["3", "–", "–", "0*"]);
}

#[test]
fn the_workbook_tells_an_unfinished_test_from_a_finished_and_a_missing_one() {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&["Red"]);
    let mut tablet = phone();
    tablet.begin_task(&link, "Omar");
    let word = tablet.round().word().to_owned();
    tablet.write(&[&word]);
    teacher.take_in(tablet.after_a_flat_battery().hand_in());
    teacher.app.ui.now = noon_on(date(2026, 12, 26));
    let rows = "Red,1 (2 not answered)\nSam Reed,Reed,Blue,\nSam Ross,Ross,Blue,\nTilly Finch,Finch,Red,Missing\n";
    assert!(teacher.desk().press(&["Markbook", "CSV"]).saved_text().ends_with(rows));
}

#[test]
fn one_hand_in_holds_both_groups_work_and_nothing_of_another_class_or_of_last_week() {
    let mut teacher = Sitting::with_class();
    let blue = teacher.set_task(&["Blue"]);
    let red = teacher.set_task(&["Red"]);
    let mut tablet = phone();
    let elsewhere = Sitting::with_class().set_task(&[]);
    for (link, name) in [(&elsewhere, "Omar"), (&blue, "Sam Re"), (&red, "Tilly")] {
        tablet.begin_task(link, name);
        tablet.answer(&[]);
        tablet.press(By::Mouse, &["Next child"]);
    }
    // The first time, nobody scans it.
    tablet.hand_in();
    assert!(teacher.take_in(tablet.hand_in()).ends_with("from Tilly Finch, Sam Reed."));

    tablet.app.ui.now = noon_on(date(2027, 1, 1));
    let next_week = tablet.sit_test(&teacher.set_task(&[]), "Omar");
    assert_eq!(next_week.lines().count(), 1);
}

#[test]
fn a_pupil_who_joins_after_a_test_was_set_can_sit_it_or_be_marked_and_is_not_missing() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\ncow");
    teacher.enrol("Ann");
    teacher.set_task(&[]);
    teacher.enrol("Ben\nCy\nDee");
    let link = teacher.link_to_latest_task();
    let mut tablet = phone();
    tablet.send(Event::Pasted(link.clone()));
    assert!(tablet.find("Dee").is_some());
    teacher.collect_from(&link, "Dee", &[]);
    teacher.enter_marks(&[("Ben", "0")]);
    teacher.app.ui.now = noon_on(date(2026, 12, 26));
    assert_eq!(teacher.marks(), ["Ben: 1/1", "Dee: 1/1"]);
    assert_eq!(teacher.markbook().reports[0].missing_line().unwrap(), "Missing: Ann");
}

#[test]
fn the_third_release_s_task_link_opens_and_its_half_played_test_is_finished_in_one_column() {
    let memory = new_memory();
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release-3");
    for within in ["", "lists/"] {
        for file in std::fs::read_dir(folder.join("data").join(within)).unwrap().flatten() {
            if let Ok(bytes) = std::fs::read(file.path()) {
                memory
                    .put(Item::Document(&format!("{within}{}", file.file_name().display())), bytes);
            }
        }
    }
    let mut teacher = Sitting::visit(memory, noon_on(CHRISTMAS));
    assert_eq!(teacher.answer(&[]).len(), 13);
    let book = teacher.markbook();
    let rows = book.tests().filter(|test| test.title == "Animals").flat_map(|test| &test.rows);
    assert_eq!(Vec::from_iter(rows.map(Row::mark_in_words)), ["20/20"; 3]);
    teacher.press(By::Mouse, &["Back to the game", "Menu", "My lists"]);
    assert!(teacher.find("Missed by Sam Reed").is_some());
    teacher.press(By::Mouse, &["Back to the game"]);

    let link = std::fs::read_to_string(folder.join("task-link.txt")).unwrap();
    assert!(teacher.take_in(phone().sit_test(&link, "Sam Ro")).ends_with("from Sam Ross."));
    assert_eq!(teacher.markbook().reports[0].rows[3].mark_in_words(), "3/3");
}
