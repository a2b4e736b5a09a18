//! Today, its exercises, Monday's lesson and Find my level, as a child and a teacher meet them.

use banana_core::classroom::Knowledge;
use banana_core::words::course::{WORDS_A_WEEK, place_of};
use jiff::civil::date;

use super::identity::phone;
use super::teacher::REGISTER;
use super::*;

/// The same device, opened on a day of January.
fn on(day: i8, device: &Sitting) -> Sitting {
    let mut device = Sitting::visit(device.memory.clone(), noon_on(date(2027, 1, day)));
    device.send(Event::Escape);
    device
}

impl Sitting {
    /// Gets each earlier word right, and returns them.
    fn review(&mut self) -> Vec<String> {
        let mut words = Vec::new();
        while self.mode() == Mode::Review {
            words.push(self.round().word().to_owned());
            self.climb();
        }
        words
    }

    fn finish_today(&mut self) {
        self.meet_words();
        if self.find("Skip").is_some() {
            self.press(By::Mouse, &["Skip"]);
        }
        while self.app.state.play.session.finished_set().is_none() {
            self.climb();
        }
    }

    /// Spells every word of the weeks before `level`, and no other. Returns how many were asked.
    pub fn be_placed(&mut self, level: usize) -> usize {
        let mut asked = 0;
        while self.app.state.play.session.finished_set().is_none() {
            let word = self.round().word().to_owned();
            let is_known = place_of(&word).unwrap() / WORDS_A_WEEK < level;
            self.write(&[if is_known { &word } else { "zzz" }]);
            asked += 1;
        }
        asked
    }
}

fn planned(first: &str) -> Sitting {
    let mut teacher = phone();
    teacher.app.ui.now = noon_on(date(2027, 1, 4));
    teacher.at_desk(|desk| {
        desk.enrol(REGISTER)
            .keep_list("A farm.txt", "cow\nhen")
            .keep_list("B sea.txt", "crab\nfish");
        desk.go("/plan/term").fill("Red", first).press(&["Fill in the term"])
    });
    teacher
}

#[test]
fn homework_brings_back_last_week_s_words_and_they_stay_out_of_the_markbook() {
    let mut teacher = planned("A farm");
    let mut home = phone();
    let mut reviewed = Vec::new();
    for monday in [4, 11] {
        teacher.app.ui.now = noon_on(date(2027, 1, monday));
        home = Sitting::visit(home.memory.clone(), teacher.app.ui.now);
        home.send(Event::Pasted(teacher.desk().press(&["Homework link"]).value("The link")));
        home.begin_as("Tilly");
        reviewed.push(home.review());
        home.finish_today();
        teacher.take_in(home.hand_in());
    }
    assert_eq!(reviewed, [vec![], vec!["cow", "hen"]]);
    assert_eq!(home.knowledge("cow"), Knowledge::Known);
    teacher
        .take_in(on(12, &home).desk().press(&["Settings", "Export"]).download.clone().unwrap().1);
    let book = teacher.markbook();
    let practice = Vec::from_iter(
        book.practice().map(|report| (report.words.len(), report.rows[0].score().right)),
    );
    assert_eq!(practice, [(2, 2), (2, 2)]);
}

#[test]
fn today_stays_four_days_on_a_week_and_its_known_words_come_back_at_growing_gaps() {
    let mut child = phone();
    let mut days_of_cat = Vec::new();
    for day in 1..=31 {
        child = on(day, &child);
        if child.find("Today").is_none() {
            child.press(By::Mouse, &["Menu"]);
        }
        child.press(By::Mouse, &["Today"]);
        days_of_cat.extend(child.review().contains(&"cat".to_owned()).then_some(day));
        assert!(child.status().starts_with(&format!("Banana Jungle {}", (day + 3) / 4)));
        child.finish_today();
    }
    assert_eq!(days_of_cat, [9, 30]);
}

#[test]
fn progress_belongs_to_the_word_whichever_list_it_was_spelled_in() {
    let mut child = Sitting::spelling("# language: en\ncat", Mode::Spell);
    child.climb();
    let mut child = on(4, &child);
    child.send(Event::Pasted("https://school.example/#pack=stage1-week1&spell".into()));
    assert_eq!(
        [child.knowledge("cat"), child.knowledge("hat")],
        [Knowledge::Learning, Knowledge::New]
    );
}

#[test]
fn a_split_digraph_is_one_tile_whose_e_waits_for_the_consonant() {
    let mut child = Sitting::spelling("# language: en\ncake", Mode::Learn);
    child.meet_words();
    child.climb();
    child.press(By::Mouse, &["c", "a-e"]);
    child.assert_shows("c a _ e");
    child.press(By::Mouse, &["k", "Done"]);
    assert!(child.round().is_achieved());
}

#[test]
fn a_week_s_words_are_sorted_joined_and_written_in_a_sentence() {
    let mut child = Sitting::spelling("cat", Mode::Spell);
    child.open_week("1.19");
    child.press(By::Mouse, &["Sort"]);
    let mut wrong = 0;
    while child.find("Sort").is_none() {
        for basket in ["ai", "ay"] {
            child.press(By::Mouse, &[basket]);
            wrong += usize::from(child.status().contains("Not that one"));
            if !child.status().contains("Not that one") {
                break;
            }
        }
        if child.find("Next").is_some() {
            child.press(By::Keyboard, &["Next"]);
        }
    }
    assert_eq!(wrong, 4);

    child.said();
    child.press(By::Mouse, &["Sentence"]);
    assert_eq!(child.said(), ["en: We play in the rain."]);
    assert!(!child.words().contains("rain"));
    child.write(&["we play in rane"]);
    child.assert_shows("Words right: 3 of 5.");
    assert!(child.status().contains("You left out the. You wrote rane for rain."));

    let mut child = Sitting::spelling("cat", Mode::Spell);
    child.open_week("2.21");
    child.press(By::Mouse, &["Join", "No change"]);
    child.assert_shows("Not that one.");
    child.press(By::Mouse, &["Drop the e"]);
    assert!(child.status().contains("so drop the e."));
    assert!(child.records().is_empty());
}

#[test]
fn monday_s_lesson_opens_from_this_week_and_hides_each_answer_until_a_press() {
    let mut teacher = planned("Stage 1, week 18");
    teacher.app.ui.now = noon_on(date(2027, 1, 11));
    teacher.at_desk(|desk| desk.press(&["This week", "Monday's lesson"]));
    teacher.assert_shows("Last week's words");
    assert!(!teacher.words().contains("today"));
    teacher.send(Event::Enter);
    teacher.assert_shows("today");
    let mut presses = 0;
    while !teacher.status().contains("· Sentence") {
        teacher.send(Event::Enter);
        presses += 1;
    }
    assert!(presses <= 30 && !teacher.words().contains("We play"));
    teacher.press(By::Mouse, &["Show"]);
    teacher.assert_shows("We play in the rain.");
}

#[test]
fn a_child_finds_their_level_with_no_mark_and_today_begins_there() {
    let mut child = Sitting::spelling("cat", Mode::Spell);
    child.press(By::Mouse, &["Menu", "Course", "Lands", "Find my level"]);
    child.write(&["cat"]);
    let before = child.pictures();
    child.write(&["zzz"]);
    assert_eq!(
        child
            .pictures()
            .iter()
            .filter(|own| matches!(own, Picture::Monkey(..)))
            .collect::<Vec<_>>(),
        before.iter().filter(|own| matches!(own, Picture::Monkey(..))).collect::<Vec<_>>()
    );
    child.assert_shows("Word 3");
    assert!(child.be_placed(80) + 2 <= 25);
    child.assert_shows("Your place to start is");
    let week = child.app.state.play.session.stats().placement.level.clone().unwrap().week;
    assert!(week.index().abs_diff(80) <= 12, "{week:?}");
    assert_eq!(child.knowledge("cat"), Knowledge::New);
    child.press(By::Mouse, &["Start"]);
    assert!(child.status().starts_with(&week.title_on_map()));
    assert!(child.markbook().reports.is_empty());
}

#[test]
fn the_class_is_placed_on_a_tablet_and_the_desk_makes_groups_that_begin_at_their_levels() {
    let mut teacher = phone();
    teacher.enrol("Ada Oak\nBen Ash\nCy Elm\nDi Yew");
    let link = teacher
        .desk()
        .press(&["Tasks", "Find the class's levels", "Code and link"])
        .value("The link");
    assert!(link.len() < 700, "{link}");
    let mut tablet = phone();
    tablet.send(Event::Pasted(link));
    tablet.begin_as("Ada");
    tablet.write(&["cat"]);
    for (name, level) in [("Ada", 40), ("Ben", 130), ("Cy", 42)] {
        tablet = tablet.after_a_flat_battery();
        tablet.begin_as(name);
        tablet.be_placed(level);
        assert!(!tablet.words().contains("Stage"));
    }
    teacher.take_in(tablet.hand_in());
    let mut desk = teacher.desk();
    desk.press(&["Tasks", "Find my level"]).shows("Not yet Di Yew Done Ada Oak Ben Ash Cy Elm");
    let begins = desk.all("tbody td:first-of-type");
    assert!(begins[0].starts_with("Stage 2") && begins[1].starts_with("Stage 4"), "{begins:?}");
    desk.press(&["Make these groups"]);
    assert!(desk.value("Otters").starts_with("stage2") && desk.value("Owls").starts_with("stage4"));
    desk.press(&["Fill in the term"]);
    let book = teacher.markbook();
    let groups =
        Vec::from_iter(book.pupils.iter().map(|pupil| book.roster.groups_of(pupil.id, None)));
    assert!(groups[0] == groups[2] && groups[0] != groups[1], "{groups:?}");
    assert_eq!(book.tests().filter(|test| !test.rows.is_empty()).count(), 0);
}
