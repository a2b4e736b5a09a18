//! The course's picker.

use banana_core::words::course::{WEEKS, Week};

use super::identity::phone;
use super::tasks::task_in;
use super::*;
use crate::app::navigation::{Go, Page};

#[test]
fn the_picker_shows_where_each_child_has_got_to_and_the_next_week() {
    let mut child = phone();
    child.play_as("Ann");
    child.find_voices(&["en"]);
    child.press(By::Mouse, &["Menu", "Course", "Stage 3", "Week 12", "Learn"]);
    child.meet_words();
    while child.find("Menu").is_some() {
        child.climb();
    }
    child.assert_shows("You got 10 of 10.");

    let mut child = child.restart(Opening::Words);
    child.press(By::Mouse, &["Menu", "Course"]);
    child.assert_shows("Stage 3, week 13");
    child.assert_shows("Age 7–8 · 1 of 36 weeks");
    child.press(By::Mouse, &["Back to the game"]);
    child.play_as("Ben");
    child.press(By::Mouse, &["Menu", "Course"]);
    child.assert_shows("Stage 1, week 1:");
}

#[test]
fn a_week_is_set_as_it_is_or_copied_and_changed() {
    let week = &WEEKS[40];
    let mut teacher = Sitting::with_class();
    let page = format!("/list?list={}", week.name);
    let mut desk = teacher.desk();
    desk.go(&page)
        .press(&["Set as a task"])
        .fill("Activity", "Learn")
        .press(&["Set the task", "Code and link"]);
    let task = task_in(&desk.value("The link"));
    assert_eq!(
        (task.mode, task.entries.len(), &*task.list_settings.rule),
        (Mode::Learn, 10, week.rule())
    );
    teacher.at_desk(|desk| {
        desk.go(&page)
            .press(&["Change a copy"])
            .fill("Word 11", "zebra")
            .save_list()
            .press(&["Play"])
    });
    teacher.press(By::Mouse, &["Guess"]);
    let list = teacher.app.state.play.session.deck.list();
    assert_eq!((list.title(), list.entries().len()), (week.title(), 11));
    assert_eq!(
        (&*list.list_settings.rule, &*list.list_settings.pattern),
        (week.rule(), week.pattern())
    );
}

#[test]
fn the_spelling_can_be_made_american_and_stays_so() {
    let british = |week: &&Week| {
        week.lines().any(|line| line.replace(['(', ')'], "").contains("[favourite]"))
    };
    let week = WEEKS.iter().find(british).unwrap();
    let mut child = Sitting::new("ox");
    child.press(By::Mouse, &["Menu", "Grown-ups", "Settings", "British spelling"]);
    banana_core::i18n::Locales::change(|locales| locales.english = Default::default());
    let mut child = child.restart(Opening::Words);
    child.press(
        By::Mouse,
        &[
            "Menu",
            "Course",
            &format!("Stage {}", week.stage),
            &format!("Week {}", week.number),
            "Learn",
        ],
    );
    assert!(child.words().contains("favorite=") && !child.words().contains("favourite"));
}

#[test]
fn every_week_s_rule_and_sentences_show_whole() {
    let mut teacher = Sitting::new("ox");
    let mut cut = Vec::new();
    for (size, week) in
        SIZES.into_iter().flat_map(|size| WEEKS.iter().map(move |week| (size, week)))
    {
        teacher.resize(size);
        teacher.app.go(Go::To(Page::Week(week)));
        for _ in 0..4 {
            cut.extend(teacher.cut_lines().into_iter().map(|line| format!("{line} at {size:?}")));
            if teacher.find("More").is_some() {
                teacher.press(By::Mouse, &["More"]);
            }
        }
    }
    assert_eq!(cut, [""; 0]);
}
