//! The course, and the map of it.

use banana_core::words::course::{WEEKS, Week};
use banana_core::words::packs::BuiltIn;

use super::identity::phone;
use super::on_server::TestSchool;
use super::tasks::task_in;
use super::*;
use crate::app::navigation::{ChosenList, Go};

impl Sitting {
    /// The week is given as `stage.number`.
    pub fn open_week(&mut self, name: &str) {
        let week = Week::named(&format!("stage{}", name.replace('.', "-week"))).unwrap();
        self.press(By::Mouse, &["Menu", "Course", "Lands", &week.land(), &week.title_on_map()]);
    }

    fn learn_a_stop(&mut self) {
        self.meet_words();
        while self.find("Menu").is_some() {
            self.climb();
        }
    }

    /// Returns the stops that can be pressed, as a screen reader names them.
    fn stops(&self) -> Vec<String> {
        let stops = self.app.controls().into_iter().filter(|own| own.look == Look::Region);
        stops.map(|stop| stop.name()).collect()
    }

    fn place_of(&self, label: &str) -> Point {
        self.app.controls()[self.find(label).unwrap()].area.centre()
    }
}

#[test]
fn the_monkey_walks_on_from_a_week_that_is_done_and_each_child_has_a_place() {
    let mut child = phone();
    child.play_as("Ann");
    child.find_voices(&["en"]);
    child.resize(PHONE);
    child.open_week("3.12");
    child.press(By::Mouse, &["Learn"]);
    child.learn_a_stop();
    child.assert_shows("You got 10 of 10.");
    child.said();
    child.press(By::Mouse, &["Walk on"]);
    assert!(child.app.is_moving() && child.said()[0].contains("Golden Desert 13"));
    let stops = child.stops().join("|");
    assert!(stops.contains("Stars: 3 of 3|Golden Desert 13"), "{stops}");
    child.press(By::Mouse, &["Next stop"]);
    assert!(child.status().starts_with("Golden Desert 13. Tap to listen."));

    let mut child = child.restart(Opening::Words);
    child.press(By::Mouse, &["Menu", "Course"]);
    child.assert_shows("Golden Desert 13");
    child.press(By::Mouse, &["Lands"]);
    child.assert_shows("1 of 36");
    child.press(By::Mouse, &["Back to the game"]);
    child.play_as("Ben");
    child.press(By::Mouse, &["Menu", "Course"]);
    child.assert_shows("Banana Jungle 1");
}

#[test]
fn the_arrows_pass_every_stop_and_a_drag_or_a_wheel_moves_the_map_and_opens_nothing() {
    for size in [(480.0, 320.0), PHONE, PROJECTOR] {
        let mut child = phone();
        child.resize(size);
        child.press(By::Mouse, &["Menu", "Course"]);
        let mut seen = std::collections::HashSet::<String>::from_iter(child.stops());
        while child.find("Moon Valley 36").is_none() {
            child.press(By::Mouse, &["More"]);
            seen.extend(child.stops());
        }
        assert_eq!(seen.len(), WEEKS.len(), "{size:?}");
    }
    let mut child = phone();
    child.resize(PHONE);
    child.press(By::Mouse, &["Menu", "Course"]);
    let from = child.place_of("Banana Jungle 4");
    let to = Point { y: from.y - 90.0, ..from };
    child.send(Event::Drag { from, to: Point { y: from.y - 40.0, ..from } });
    child.send(Event::Drag { from, to });
    child.click(to);
    assert_eq!(child.place_of("Banana Jungle 4"), to);
    child.send(Event::Scroll(-5000.0));
    child.click(from);
    assert!(child.status().starts_with("Banana Jungle 4."));
}

#[test]
fn a_child_s_own_lists_are_stops_and_the_monkey_goes_from_one_to_the_next() {
    let mut child = phone();
    child.desk().keep_list("Week 1.txt", "cow\nhen").keep_list("Week 2.txt", "crab\nfish");
    child.press(By::Mouse, &["Menu", "Course", "Lands", "My lists", "Week 1", "Learn"]);
    child.learn_a_stop();
    child.press(By::Mouse, &["Walk on"]);
    assert_eq!(child.stops()[..2], ["Week 1, Stars: 3 of 3", "Week 2, Next stop"]);
}

#[test]
fn homework_is_the_next_stop_and_reaches_the_teacher_and_last_week_s_stays_on_the_map() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut home = school.home(&teacher, "Tilly Finch");
    home.press(By::Mouse, &["Course", "Next stop"]);
    home.learn_a_stop();
    school.settle([&mut home, &mut teacher]);
    teacher.desk().shows("Done Tilly Finch");
    home.press(By::Mouse, &["Done"]);
    home.open_on(11);
    home.press(By::Mouse, &["Course"]);
    let stops = home.stops();
    assert!(stops[0].ends_with("Stars: 3 of 3") && stops[1].ends_with("Next stop"), "{stops:?}");
    let first = home.app.controls()[3].area.centre();
    home.click(first);
    home.press(By::Mouse, &["Learn"]);
    home.learn_a_stop();
    home.assert_shows("You got");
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
    child.open_week(&format!("{}.{}", week.stage, week.number));
    child.press(By::Mouse, &["Learn"]);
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
        teacher.app.state.play.session.set_mode(Mode::Learn);
        let opened = BuiltIn::Week(week).list().into();
        teacher.app.go(Go::PlayList(ChosenList { opened, source: None }.into()));
        assert!(teacher.status().contains(week.rule().trim_end_matches('.')), "{}", week.name);
        for _ in 0..4 {
            cut.extend(teacher.cut_lines().into_iter().map(|line| format!("{line} at {size:?}")));
            if teacher.find("More").is_some() {
                teacher.press(By::Mouse, &["More"]);
            }
        }
    }
    assert_eq!(cut, [""; 0]);
}
