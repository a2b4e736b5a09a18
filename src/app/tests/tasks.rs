//! Setting a task, and giving it.

use banana_core::link::{Link, Words};
use banana_core::store::Task;

use super::class::names;
use super::identity::phone;
use super::*;

pub fn task_in(link: &str) -> Task {
    let Words::Task(task) = Link::in_pasted(link).unwrap().unwrap().words else { panic!("{link}") };
    *task
}

fn names_in(link: &str) -> Vec<String> {
    task_in(link).pupils.into_iter().map(|pupil| pupil.name.unwrap()).collect()
}

#[test]
fn a_link_for_the_class_has_first_names_and_says_so_and_one_for_home_has_nobody() {
    let mut teacher = Sitting::with_class();
    assert_eq!(names_in(&teacher.set_task(&["In class"])), ["Omar", "Sam Re", "Sam Ro", "Tilly"]);
    teacher.on_task_s_page(|desk| desk.press(&["Code and link"]).shows("first names"));
    let at_home = task_in(&teacher.set_task(&["At home", "Blue"]));
    assert_eq!((at_home.pupils, at_home.cohort), (Vec::new(), None));
}

#[test]
fn the_next_task_begins_with_the_last_one_s_choices() {
    let mut teacher = Sitting::with_class();
    teacher.set_task(&["Spell", "Red", "Gentle"]);
    let mut later = teacher.restart(Opening::Words);
    later.keep_list("A new week.txt", "cow");
    let link = later.set_task(&[]);
    let task = task_in(&link);
    assert_eq!(
        (task.title.as_str(), task.mode, task.difficulty.gentle),
        ("A new week", Mode::Spell, true)
    );
    assert_eq!(names_in(&link), ["Omar", "Tilly"]);
}

#[test]
fn a_task_outlasts_its_list_and_its_corrected_link_replaces_the_old_one() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\nsheap");
    let old = teacher.link_to_test();
    teacher.correct_with_tasks("Word 1", "sheep");
    let new = teacher.link_to_latest_task();
    let mut pupil = phone();
    for link in [&old, &new, &old] {
        pupil.send(Event::Link(link.split_once('#').unwrap().1.to_owned()));
    }
    assert_eq!(pupil.words(), "sheep");

    teacher.on_list_s_page(|desk| desk.press(&["Delete"]));
    assert_eq!(teacher.link_to_latest_task(), new);
}

#[test]
fn a_link_that_google_classroom_would_refuse_is_warned_of() {
    let lines = Vec::from_iter(
        include_str!("../../../crates/core/assets/glossary.txt").lines().skip(9).take(80),
    );
    let words = Vec::from_iter(lines.chunks(2).map(|pair| {
        pair.join(". ").replace(" - ", "\t").replacen('\t', " - ", 1).replace('\t', " ")
    }));
    for (count, is_warned) in [(10, false), (40, true)] {
        let mut teacher = Sitting::teacher_of("long.txt", &words[..count].join("\n"));
        teacher.enrol(&names(35).join("\n"));
        let link = teacher.set_task(&[]);
        let desk = teacher.on_task_s_page(|desk| desk.press(&["Code and link"]));
        assert_eq!((link.len() > 2024, desk.text().contains("2,024")), (is_warned, is_warned));
    }
}

#[test]
fn a_long_list_gives_each_week_s_lesson_homework_and_test_the_same_next_twenty_words() {
    let mut teacher = Sitting::with_class();
    teacher.press(By::Mouse, &["Menu", "Packs", "Level 3", "Animals"]);
    let [first, second] = [(); 2].map(|()| {
        let week = [["Learn", "In class"], ["Learn", "At home"], ["Test", "In class"]];
        let [lesson, homework, test] = week.map(|choices| {
            std::collections::BTreeSet::from_iter(task_in(&teacher.set_task(&choices)).entries)
        });
        assert!(lesson.len() == 20 && lesson == homework && lesson == test);
        test
    });
    assert!(first.is_disjoint(&second));
}

#[test]
fn the_projector_the_script_and_the_tablet_have_the_words_in_one_order() {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&[]);
    let mut tablet = phone();
    tablet.begin_task(&link, "Tilly");
    let order = tablet.answer(&[]);

    teacher.find_voices(&["en"]);
    let mut desk = teacher.on_task_s_page(|desk| desk.press(&["Say the words"]));
    for word in &order {
        let Some(Effect::Say { speech, .. }) = teacher.effects.pop() else { panic!("{word}") };
        assert!(speech.text().starts_with(word) && !teacher.status().contains(word));
        teacher.send(Event::Enter);
    }
    let page = &desk.press(&["Print the sheets"]).html;
    let script = page.split_once("The teacher's script").unwrap().1;
    assert!(order.iter().map(|word| script.find(&format!(">{word}<")).unwrap()).is_sorted());
    assert!(script.contains("My friend is kind") && page.contains("<figure"));
}

#[test]
fn only_a_task_that_nobody_has_handed_in_can_be_deleted() {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&[]);
    teacher.take_in(phone().sit_test(&link, "Omar"));
    teacher.set_task(&["Spell"]);
    let mut desk = teacher.on_task_s_page(|desk| desk.press(&["Delete", "Take it back", "Week 4"]));
    desk.shows("Handed in: 1 of 4 Not yet Sam Reed Sam Ross Tilly Finch");
    assert!(!desk.offers("Delete"));
}
