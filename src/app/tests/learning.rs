//! Learn, as a child meets it.

use banana_core::rules::Step::{self, Build, Choose, Write};
use banana_core::store::Tint;

use super::identity::phone;
use super::*;
use crate::app::parts::lettering::paper_colour;

pub const OU: &str = "# language: en\ncouple\ndouble\ntrouble";

impl Sitting {
    /// Starts Learn, and goes past the page of words.
    fn learning(words: &str) -> Sitting {
        let mut sitting = Sitting::spelling(words, Mode::Learn);
        sitting.meet_words();
        sitting
    }

    pub fn meet_words(&mut self) {
        while self.find("I am ready").is_none() {
            self.press(By::Mouse, &["More words"]);
        }
        self.press(By::Mouse, &["I am ready"]);
    }

    pub fn step(&self) -> Step {
        self.app.state.play.game.deal().step
    }

    /// Returns the tiles that are still to be had, in the order of the alphabet.
    fn tiles(&self) -> Vec<String> {
        let tiles =
            self.app.controls().into_iter().filter(|own| matches!(own.look, Look::Letter(_)));
        let mut tiles = Vec::from_iter(tiles.map(|tile| tile.label));
        tiles.sort();
        tiles
    }

    /// Gets the word right, and goes on.
    pub fn climb(&mut self) {
        let word = self.round().word().to_owned();
        self.write(&[&word, ""]);
    }

    fn written_in(&self, wanted: Colour) -> Vec<String> {
        let of_item = |item| match item {
            view::Item::Text { text, colour, .. } if colour == wanted => Some(text),
            _ => None,
        };
        self.app.draw().items.into_iter().filter_map(of_item).collect()
    }

    fn has_paper(&self, tint: Tint) -> bool {
        let is_it = |item: &view::Item| matches!(item, view::Item::Panel { colour, .. } if *colour == paper_colour(tint));
        self.app.draw().items.iter().any(is_it)
    }
}

#[test]
fn the_words_are_met_first_with_their_pattern_and_a_tap_says_one() {
    let mut child = Sitting::spelling(&format!("{OU}\nyoung\ntouch"), Mode::Learn);
    child.assert_shows("Look for ou in these words.");
    assert_eq!(child.written_in(Colour::RED), ["ou"; 5]);
    assert_eq!(child.said(), [""; 0]);
    child.press(By::Keyboard, &["young"]);
    let [said] = &child.said()[..] else { panic!() };
    let sentence = said.strip_prefix("en: young. ").unwrap().strip_suffix(" young.").unwrap();
    child.assert_shows(sentence);

    let own = Sitting::spelling("# rule: Here ou says u.\ncouple\ncat", Mode::Learn);
    own.assert_shows("Here ou says u.");
    assert_eq!(own.word_pictures().len(), 1);
}

#[test]
fn a_word_is_built_then_chosen_among_decoys_then_written_from_sound_alone() {
    let mut child = Sitting::learning("# language: en\nboat");
    assert_eq!((child.step(), child.tiles().concat()), (Build, "abot".to_owned()));
    assert!(child.status().contains("Tiles: ") && child.word_pictures().len() == 1);
    child.press(By::Mouse, &["b", "a", "a", "o", "Done"]);
    child.assert_shows("Use all the tiles.");
    assert_eq!((child.round().left(), child.tiles().concat()), (3, "at".to_owned()));
    child.type_in("zat");
    assert_eq!(child.status(), "Written: b, o, a, t.");
    child.write(&["", ""]);

    assert_eq!(child.step(), Choose);
    assert!(
        ["oa", "ow"].iter().all(|tile| child.tiles().contains(&tile.to_string())),
        "{:?}",
        child.tiles()
    );
    child.press(By::Keyboard, &["b", "ow", "Erase", "oa", "t", "Done"]);
    child.wait();
    child.assert_shows("Well built!");
    assert_eq!(child.app.state.play.session.stats().spelled().len(), 0);
    child.write(&[""]);

    assert_eq!((child.step(), child.tiles().len(), child.word_pictures()), (Write, 29, vec![]));
    assert!(!child.status().contains("Hint"));
    child.climb();
    child.assert_shows("You got 1 of 1.");
    assert_eq!(child.app.state.play.session.stats().spelled().len(), 1);
}

#[test]
fn a_slip_is_given_its_tip_and_moves_the_word_down() {
    let mut child = Sitting::learning("# language: en\ncouple");
    child.climb();
    child.climb();
    child.said();
    child.write(&["cuple"]);
    child.assert_shows("That sounds right. It is ou as in young, not u.");
    assert_eq!(child.said(), ["en: That sounds right. It is O, U as in young, not U."]);
    child.climb();
    assert_eq!(child.step(), Choose);

    let mut child = Sitting::spelling("# language: en\ngroan", Mode::Spell);
    child.write(&["grown"]);
    child.assert_shows("You wrote grown: got bigger. This one sounds the same, and means: a moan.");
}

#[test]
fn after_a_last_miss_the_word_stands_alone_with_the_wrong_part_marked() {
    let mut child = Sitting::learning("# language: en\ncouple");
    child.climb();
    child.climb();
    child.write(&["kupl", "cupel"]);
    child.type_lines(&["cuple", "", "xyz"]);
    assert_eq!(
        (child.written_in(Colour::BLUE), child.tiles().len()),
        (vec!["c".into(), "ple".into()], 0)
    );
    assert_eq!(child.written_in(Colour::RED), ["ou"]);
    child.press(By::Mouse, &["Copy it"]);
    child.climb();
    assert_eq!(child.step(), Choose);
}

#[test]
fn with_no_voice_the_tiles_need_only_a_hint_and_the_keys_are_look_cover_write() {
    let mut child =
        Sitting::in_mode("Hund - Er bellt\n", Mode::Learn, new_memory(), noon_on(CHRISTMAS));
    child.find_voices(&[]);
    child.meet_words();
    for step in [Build, Choose] {
        assert_eq!((child.step(), child.find("Cover it")), (step, None));
        child.write(&["hund", ""]);
    }
    assert!(child.step() == Write && child.find("Cover it").is_some());
}

#[test]
fn at_home_a_closed_tab_goes_on_at_the_same_steps() {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&["Learn", "At home"]);
    let mut child = phone();
    child.begin_task(&link, "Tilly Finch");
    child.meet_words();
    for _ in 0..4 {
        child.climb();
    }
    let place = (child.round().word().to_owned(), child.step());
    let mut child = child.after_a_flat_battery();
    child.begin_as("Tilly Finch");
    assert_eq!((child.round().word().to_owned(), child.step()), place);
    while child.find("Hand in").is_none() {
        child.climb();
    }
    teacher.send(Event::Pasted(child.hand_in()));
    let book = teacher.markbook();
    assert_eq!(
        (book.reports.len(), book.reports[0].rows[0].score().to_string()),
        (1, "3/3".to_owned())
    );
}

#[test]
fn a_pupil_s_level_and_paper_go_with_a_task_and_are_not_the_next_child_s() {
    let mut teacher = Sitting::with_class();
    teacher.at_desk(|desk| {
        desk.press(&["Classes", "Omar Moss"])
            .fill("Learn", "Level: Choose")
            .fill("Behind the words", "Yellow")
            .toggle("Wide spacing")
            .press(&["Save"])
    });
    let mut tablet = phone();
    tablet.begin_task(&teacher.set_task(&["Learn", "In class"]), "Omar");
    assert!(
        tablet.has_paper(Tint::Yellow)
            && tablet.written_in(Colour::BLUE).iter().all(|text| text.len() == 1)
    );
    tablet.meet_words();
    for _ in 0..3 {
        assert!(tablet.step() == Choose && tablet.has_paper(Tint::Yellow));
        tablet.climb();
    }
    teacher.send(Event::Pasted(tablet.hand_in()));
    teacher.press(By::Mouse, &["Back to the game"]);
    let report = &teacher.markbook().reports[0];
    assert_eq!(report.remarks(), ["Omar Moss: 3 on tiles only"]);
    assert_eq!(report.cell_of(&report.rows[0].pupil), "0*");
    tablet.press(By::Mouse, &["Next child"]);
    tablet.begin_as("Tilly");
    tablet.meet_words();
    assert!(tablet.step() == Build && !tablet.has_paper(Tint::Yellow));

    tablet.begin_task(&teacher.set_task(&["Level: Write"]), "Omar");
    assert_eq!(tablet.step(), Write, "the task's level comes first");
}

#[test]
fn a_rule_and_a_way_to_say_a_word_are_typed_in_the_editor_and_travel_by_link() {
    let mut teacher = Sitting::teacher_of("w.txt", "# language: en\nread - I read it last week");
    teacher.correct("Rule", "It has ea, but says e.");
    teacher.correct("Word 1", "read|say:red");
    let mut child = phone();
    child.begin_task(&teacher.set_task(&[]), "Ann");
    child.assert_shows("It has ea, but says e.");
    child.press(By::Mouse, &["read"]);
    assert_eq!(child.said(), ["en: red. I red it last week. red."]);
}

#[test]
fn the_editor_warns_of_a_homophone_until_it_has_a_sentence() {
    let mut desk = Sitting::new("ox").desk();
    desk.open_list("w.txt", "# language: en\n# borrowing: off\ncat\ngroan");
    assert_eq!(
        desk.all(".flag"),
        ["\"groan\" sounds like \"grown\". Give it a sentence as its hint."]
    );
    assert!(
        desk.fill("Hint 2", "I groan at his jokes")
            .press(&["Check the words"])
            .all(".flag")
            .is_empty()
    );
}
