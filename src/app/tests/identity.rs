//! Results stay with their list and their pupil, whatever is renamed and whatever the clocks say.

use banana_core::classroom::Knowledge;
use banana_core::classroom::markbook::{Markbook, Report};
use banana_core::library::SentList;
use banana_core::link::Words;
use jiff::civil::date;

use super::*;
use crate::play::sharing;

const FARM: &str = "# language: en\nsheap\ncow";

impl Sitting {
    /// Returns each report's title, who played, and its words. The one that was played last is first.
    pub fn reports(&self) -> Vec<String> {
        let mut reports = self.markbook().reports;
        reports.retain(|report| !report.rows.is_empty());
        reports.sort_by_key(|report| report.latest);
        let summary = |report: &Report| {
            let pupils = Vec::from_iter(report.rows.iter().map(|row| row.pupil.title()));
            let mut words = Vec::from_iter(report.words.iter().map(|(word, _)| word.as_str()));
            words.sort_unstable();
            format!("{}: {}: {}", report.title, pupils.join(", "), words.join(" "))
        };
        reports.iter().rev().map(summary).collect()
    }

    pub fn knowledge(&mut self, word: &str) -> Knowledge {
        let Session { progress, profile, .. } = &mut self.app.state.play.session;
        progress.refresh();
        let stats = progress.stats(&profile.player).clone();
        stats.schedule(word).knowledge()
    }
}

pub fn phone() -> Sitting {
    Sitting::with_site("ox")
}

fn phone_on(year: i16, month: i8, day: i8) -> Sitting {
    let mut phone = phone();
    phone.app.ui.now = noon_on(date(year, month, day));
    phone
}

#[test]
fn a_title_is_free_text_here_and_on_a_pupil_s_phone_and_a_rename_changes_nothing_else() {
    let mut teacher = Sitting::teacher_of("week.txt", FARM);
    let before = teacher.memory.files();
    let title = format!("5/1: \"ough\"? {}.", "long ".repeat(20).trim());
    teacher.rename_list(&title);
    let changed =
        teacher.memory.files().into_iter().filter(|(path, bytes)| before.get(path) != Some(bytes));
    assert_eq!(Vec::from_iter(changed.map(|(path, _)| path)), ["library.json"]);

    let mut pupil = phone();
    pupil.send(Event::Pasted(teacher.link_to_list("Spell")));
    for sitting in [teacher, pupil] {
        assert_eq!(sitting.app.state.play.session.deck.list().title(), title);
        assert!(Library::new(sitting.store()).find(&title).is_some());
    }
}

#[test]
fn links_from_before_and_after_a_rename_and_a_correction_give_one_report() {
    let mut teacher = Sitting::teacher_of("week.txt", FARM);
    let old = teacher.link_to_test();
    teacher.rename_list("Farm");
    teacher.correct_with_tasks("Word 1", "sheep");
    let new = teacher.link_to_latest_task();
    teacher.take_in(phone().sit_test(&old, "Ann") + " " + &phone().sit_test(&new, "Ben"));
    assert_eq!(teacher.reports(), ["Farm: Ann, Ben: cow sheep"]);
}

#[test]
fn an_older_export_changes_nothing_and_a_newer_one_brings_its_correction() {
    let mut store = Sitting::teacher_of("week.txt", FARM);
    let mut school = phone();
    store.finish(Verdict::Won);
    let older = store.export();
    school.take_in(&older);
    store.rename_list("Farm");
    store.correct("Word 1", "sheep");
    let before = store.memory.files();
    assert!(store.take_in(&older).contains("here already"));
    assert_eq!(store.memory.files(), before);

    school.take_in(store.export());
    assert_eq!(school.reports(), store.reports());
    assert!(school.reports()[0].contains("sheep"));
    assert_eq!(school.list_names(), ["Farm.txt"]);
}

#[test]
fn a_time_that_cannot_be_true_opens_no_report_and_leaves_nobody_out_of_the_week() {
    let mut teacher = Sitting::teacher_of("Farm.txt", FARM);
    let link = teacher.link_to_test();
    teacher.keep_list("Pets.txt", "cat");
    teacher.finish(Verdict::Won);
    for (year, name) in [(2036, "Ann"), (1970, "Ben")] {
        teacher.take_in(phone_on(year, 6, 1).sit_test(&link, name));
    }
    teacher.at_desk(|desk| {
        desk.press(&["Word lists", "Farm", "Edit"]).fill("Name of the list", "Sheep").save_list()
    });
    assert_eq!(teacher.reports(), ["Pets: Guest: cat", "Sheep: Ann, Ben: cow sheap"]);

    let now = teacher.app.ui.now.time;
    let played_since = |days: i64| {
        let since = now + jiff::SignedDuration::from_hours(24 * days);
        let book = Markbook::read(teacher.store(), teacher.app.ui.now, Some(since)).unwrap();
        book.tests().next().map_or(0, |report| report.rows.len())
    };
    assert_eq!([-7, 7].map(played_since), [2, 0]);
}

#[test]
fn a_miss_that_arrives_after_later_successes_counts_before_them() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\ncow");
    let link = teacher.link_to_test();
    for day in [2, 4, 8, 12] {
        teacher.take_in(phone_on(2026, 12, day).sit_test(&link, "Ann"));
    }
    teacher.play_as("Ann");
    assert_eq!(teacher.knowledge("cow"), Knowledge::Known);

    let mut late = phone_on(2026, 12, 1);
    late.begin_task(&link, "Ann");
    late.write(&["kow"]);
    assert!(teacher.take_in(late.finish_test()).contains("1 answer was taken in"));
    assert_eq!(teacher.knowledge("cow"), Knowledge::Known);
}

#[test]
fn a_corrected_link_replaces_its_list_and_keeps_the_progress_and_an_older_one_does_not() {
    let mut teacher = Sitting::teacher_of("Farm.txt", FARM);
    let mut pupil = phone();
    let old = teacher.link_to_list("Spell");
    pupil.send(Event::Pasted(old.clone()));
    pupil.find_voices(&["en"]);
    for _ in 0..2 {
        let word = pupil.round().word().to_owned();
        pupil.write(&[&word, ""]);
    }
    teacher.correct("Word 1", "sheep");
    for link in [teacher.link_to_list("Spell"), old] {
        pupil.send(Event::Pasted(link));
        assert_eq!(
            (pupil.words().as_str(), pupil.list_names()),
            ("sheep|cow", vec!["Farm.txt".to_owned()])
        );
        assert_eq!(
            ["cow", "sheep"].map(|word| pupil.knowledge(word)),
            [Knowledge::Learning, Knowledge::New]
        );
        pupil.press(By::Mouse, &["Back to the game"]);
    }
}

#[test]
fn a_file_s_link_replaces_only_an_earlier_one_that_it_corrects() {
    let mut pupil = phone();
    for (words, date, played, lists) in [
        (["sheep", "cow"], 2, "sheep|cow", 1),
        (["sheap", "cow"], 1, "sheep|cow", 1),
        (["sheep", "cows"], 3, "sheep|cows", 1),
        (["sheep", "tractor"], 4, "sheep|tractor", 2),
    ] {
        let entries = words.map(|word| (word.to_owned(), String::new())).into();
        let sent = SentList {
            name: "Farm.csv".to_owned(),
            entries,
            revision: Some(date),
            ..SentList::default()
        };
        let link = sharing::link_to(Words::List(sent), &pupil.app.state.play.session);
        pupil.send(Event::Pasted(link.at(&"school.example".parse().unwrap()).unwrap()));
        assert_eq!((pupil.words().as_str(), pupil.list_names().len()), (played, lists));
    }
}

#[test]
fn no_link_replaces_a_list_that_was_edited_here_and_its_results_still_reach_the_teacher() {
    let mut teacher = Sitting::teacher_of("Farm.txt", FARM);
    let mut pupil = phone();
    pupil.send(Event::Pasted(teacher.link_to_list("Spell")));
    pupil.correct("Word 2", "my own");
    teacher.correct("Word 1", "sheep");
    teacher.correct("Word 2", "cows");
    pupil.send(Event::Pasted(teacher.link_to_list("Spell")));
    assert_eq!(pupil.words(), "sheep|cows");
    let link = teacher.link_to_test();
    teacher.take_in(pupil.sit_test(&link, "Ann"));
    assert_eq!(teacher.reports(), ["Farm: Ann: cows sheep"]);
    assert!(
        pupil.list_names().len() == 1
            && pupil.memory.text(Item::List("Farm.txt")).contains("my own")
    );
}

#[test]
fn correcting_the_word_in_play_plays_the_corrected_word_and_any_other_round_goes_on() {
    for mode in ["Spell", "Test"] {
        let mut sitting = Sitting::teacher_of("one.txt", "# language: en\nsheap");
        sitting.press(By::Mouse, &["Menu", mode]);
        sitting.find_voices(&["en"]);
        if mode == "Spell" {
            sitting.write(&["sheep"]);
        }
        sitting.correct("Word 1", "sheep");
        sitting.write(&["sheep"]);
        assert_eq!(sitting.history(), ["Guest sheep true"]);
    }
    let mut sitting = Sitting::teacher_of("two.txt", "cat\ncow");
    let (word, other) =
        if sitting.round().word() == "cat" { ("cat", "Word 2") } else { ("cow", "Word 1") };
    sitting.type_in("cz");
    sitting.correct(other, "cot");
    assert_eq!((sitting.round().word(), sitting.round().letters_tried().as_str()), (word, "cz"));
    assert_eq!(sitting.next_words(2), [word, "cot"]);
}

#[test]
fn a_list_that_came_by_link_and_was_deleted_stays_deleted_after_a_reload() {
    let link = Sitting::teacher_of("Farm.txt", FARM).link_to_list("Spell");
    let mut pupil = phone();
    let fragment = link.split_once('#').unwrap().1;
    pupil.app.open_at(None, fragment);
    let before = pupil.bookmark();
    pupil.on_list_s_page(|desk| desk.press(&["Delete"]));
    for bookmark in [before, pupil.bookmark()] {
        let mut again = pupil.restart(Opening::Words);
        again.app.open_at(bookmark.as_deref(), fragment);
        assert!(again.list_names().is_empty());
    }
}

#[test]
fn the_second_release_s_link_drafts_and_daily_word_open() {
    let memory = new_memory();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/release-2/");
    let documents =
        ["settings", "players", "lists", "drafts", "daily"].map(|stem| format!("{stem}.json"));
    for path in
        documents.iter().map(String::as_str).chain([HISTORY, "lists/week.txt", "lists/week 4.txt"])
    {
        memory.put(Item::Document(path), std::fs::read(format!("{folder}data/{path}")).unwrap());
    }
    let mut teacher = Sitting::start("ox", Opening::Words, memory, noon_on(CHRISTMAS));
    assert_eq!(teacher.players(), ["Ava", "Ben", "Eva", "Guest", "Zoë"]);
    teacher.press(By::Mouse, &["Menu", "I am", "Eva", "Daily word"]);
    assert_eq!(teacher.round().letters_tried(), "zj");
    assert_eq!(teacher.app.ui.style.appearance.outfit, Some(banana_core::store::Outfit::PartyHat));
    teacher.at_desk(|desk| {
        for draft in ["Not saved: week 4", "Not saved: Fruit"] {
            desk.press(&["Word lists"]).press_beside(draft, "Go on editing").save_list();
        }
        desk.press(&["Play"])
    });
    teacher.press(By::Mouse, &["Guess"]);
    assert_eq!(teacher.words(), "pear|plum");

    let link = std::fs::read_to_string(format!("{folder}play-link.txt")).unwrap();
    assert!(teacher.take_in(phone().sit_test(&link, "Zoë")).contains("3 answers"));
    assert_eq!(teacher.reports()[0], "week 4: Zoë: freind said which");
    teacher.on_task_s_page(|desk| desk.press(&["Correct words", "Correct"]));
    assert_eq!(teacher.reports()[0], "week 4: Zoë: friend said which");
    assert_eq!(teacher.list_names(), ["Fruit.txt", "week 4.txt", "week.txt"]);
    assert!(teacher.memory.text(Item::List("week 4.txt")).contains("Spoke"));
}
