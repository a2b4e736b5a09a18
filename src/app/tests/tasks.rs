//! Setting a task, and giving it.

use banana_core::link::{Link, Words};
use banana_core::store::Task;

use super::class::names;
use super::identity::phone;
use super::*;

pub const WEEK: &str = "# language: en\nfriend - My friend is kind\nsaid - Spoke\nwhich - What one";
pub const REGISTER: &str =
    "Name\tGroup\nTilly Finch\tRed\nOmar Moss\tRed\nSam Reed\tBlue\nSam Ross\tBlue";

impl Sitting {
    pub fn with_class() -> Sitting {
        let mut teacher = Sitting::teacher_of("Week 4.txt", WEEK);
        teacher.enrol(REGISTER);
        teacher
    }

    pub fn enrol(&mut self, register: &str) {
        self.press(By::Mouse, &["Menu", "Grown-ups", "Class", "Register", "Paste names"]);
        self.send(Event::Pasted(register.to_owned()));
        self.play_list();
        self.press(By::Mouse, &["Back to the game"]);
    }

    /// Sets a task on the list in play, after pressing these. Returns its link.
    pub fn set_task(&mut self, choices: &[&str]) -> String {
        self.press(By::Mouse, &["Menu", "Grown-ups", "Class", "Tasks", "Words in play"]);
        self.press(By::Mouse, choices);
        self.press(By::Mouse, &["Set the task"]);
        let link = self.copy_link();
        self.press(By::Mouse, &["Back to the game"]);
        link
    }

    pub fn link_to_test(&mut self) -> String {
        self.set_task(&["Test", "At home"])
    }

    pub fn open_latest_task(&mut self) {
        self.press(By::Mouse, &["Menu", "Grown-ups", "Class", "Tasks"]);
        self.click(self.app.controls()[0].area.centre());
    }

    pub fn link_to_latest_task(&mut self) -> String {
        self.open_latest_task();
        let link = self.copy_link();
        self.press(By::Mouse, &["Back to the game"]);
        link
    }
}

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
    for size in SIZES {
        teacher.resize(size);
        teacher.open_latest_task();
        teacher.assert_shows("first names");
        teacher.press(By::Mouse, &["Show code"]);
        teacher.assert_shows("first names");
        teacher.press(By::Mouse, &["Back to the game"]);
    }
    let at_home = task_in(&teacher.set_task(&["At home", "For: Whole class (4)"]));
    assert_eq!((at_home.pupils, at_home.group), (Vec::new(), None));
}

#[test]
fn next_week_s_task_takes_three_presses() {
    let mut teacher = Sitting::with_class();
    teacher.set_task(&["Spell", "For: Whole class (4)", "For: Blue (2)", "Gentle: off"]);
    let mut later = teacher.restart(Opening::Words);
    later.drop_file("A new week.txt", "cow");
    later.press(By::Mouse, &["Menu", "Grown-ups", "Word lists"]);
    later.press(By::Mouse, &["Task", "Set the task"]);
    let link = later.copy_link();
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

    teacher.press(By::Mouse, &["Menu", "Grown-ups", "Word lists", "Delete", "Back to the game"]);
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
        teacher.open_latest_task();
        assert_eq!((link.len() > 2024, teacher.status().contains("2,024")), (is_warned, is_warned));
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
    teacher.open_latest_task();
    teacher.press(By::Mouse, &["Say the words"]);
    for word in &order {
        let Some(Effect::Say { speech, .. }) = teacher.effects.pop() else { panic!("{word}") };
        assert!(speech.text().starts_with(word) && !teacher.status().contains(word));
        teacher.send(Event::Enter);
    }
    teacher.press(By::Mouse, &["Done", "Print"]);
    let page = String::from_utf8(teacher.saved_file().1).unwrap();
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
    teacher.open_latest_task();
    teacher.press(By::Mouse, &["Delete", "Week 4"]);
    assert!(
        teacher.status().ends_with("Handed in: 1 of 4. Missing: Sam Reed, Sam Ross, Tilly Finch.")
    );
    assert_eq!(teacher.find("Delete"), None);
}
