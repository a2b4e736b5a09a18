//! Slips of the finger, and what a phone's screen has room for.

use banana_core::store::KeyOrder;

use super::*;

impl Sitting {
    fn middle_of(&self, label: &str) -> Point {
        self.app.controls()[self.find(label).unwrap()].area.centre()
    }

    /// A click that is handled `late` milliseconds after a touch that came `after` the last event.
    fn tap(&mut self, point: Point, after: u64, late: u64) {
        let touched = self.app.ui.elapsed + Duration::from_millis(after);
        self.app.ui.elapsed = touched + Duration::from_millis(late);
        self.send(Event::Touched(touched));
        self.send(Event::Click(point));
    }

    /// The rows of the keys that are one letter each.
    fn key_rows(&self) -> String {
        let mut keys = self.app.controls();
        keys.retain(|key| matches!(key.look, Look::Key | Look::Letter(_) | Look::Missed));
        let rows = keys.chunk_by(|a, b| a.area.y == b.area.y);
        let rows =
            rows.map(|row| String::from_iter(row.iter().map(|key| key.label.to_lowercase())));
        Vec::from_iter(rows).join(" ")
    }
}

fn on_a_phone(words: &str) -> Sitting {
    let mut sitting = Sitting::new(words);
    sitting.resize(PHONE);
    sitting
}

#[test]
fn a_second_tap_anywhere_on_a_new_screen_does_nothing_however_late_it_is_handled() {
    let ways: [(&[&str], &str); 2] = [(&[], "Play again"), (&["Menu", "Packs"], "Long vowels")];
    for ((way, button), late) in ways.into_iter().flat_map(|way| [(way, 0), (way, 900)]) {
        let mut sitting = on_a_phone("ox\nyak");
        sitting.finish(Verdict::Won);
        sitting.press(By::Mouse, way);
        sitting.press(By::Mouse, &[button]);
        let key = sitting.middle_of("G");
        sitting.tap(key, 200, late);
        assert!(!sitting.round().is_begun(), "{button}");
        sitting.tap(key, 450, 0);
        assert_eq!(sitting.round().letters_tried(), "g");
    }
}

#[test]
fn quick_taps_on_keys_all_count() {
    let mut sitting = on_a_phone("elephant");
    for letter in ["E", "F", "G"] {
        sitting.tap(sitting.middle_of(letter), 60, 0);
    }
    assert_eq!(sitting.round().letters_tried(), "efg");
}

#[test]
fn a_notice_leaves_back_and_menu_to_be_pressed() {
    for size in SIZES.into_iter().chain([(320.0, 480.0)]) {
        let mut sitting = Sitting::new("ox");
        sitting.resize(size);
        for (button, then) in [("Menu", "Back"), ("Back", "Menu")] {
            sitting.app.ui.notice = Some("A notice that goes on and on. ".repeat(6));
            sitting.press(By::Mouse, &[button]);
            assert!(sitting.find(then).is_some(), "{button} at {size:?}");
        }
    }
}

#[test]
fn a_keyboard_has_its_languages_own_rows_on_an_upright_phone() {
    for (words, rows) in [
        ("cat", "qwertyuiop asdfghjkl zxcvbnm"),
        ("# language: fr\nchat", "azertyuiop qsdfghjklm wxcvbn"),
        ("# language: es\ngato", "qwertyuiop asdfghjklñ zxcvbnm"),
        ("# language: de\nKatze", "qwertzuiopü asdfghjklöä yxcvbnmß"),
    ] {
        for size in [PHONE, (320.0, 480.0)] {
            let mut sitting = Sitting::new(words);
            sitting.app.ui.style.looks.keys = KeyOrder::Keyboard;
            sitting.resize(size);
            assert_eq!(sitting.key_rows(), rows);
            sitting.press(By::Mouse, &["Solve"]);
            assert_eq!(sitting.key_rows(), rows);
        }
    }
    let mut sitting = Sitting::spelling("cat", Mode::Test);
    sitting.app.ui.style.looks.keys = KeyOrder::Keyboard;
    sitting.resize(PHONE);
    assert!(sitting.key_rows().starts_with("qwertyuiop asdfghjkl zxcvbnm"));
}

#[test]
fn solve_shows_what_is_known_says_when_it_is_wrong_and_charges_once() {
    for size in SIZES {
        let mut sitting = Sitting::new("planet - A world");
        sitting.resize(size);
        sitting.type_in("?pz");
        sitting.press(By::Mouse, &["Solve"]);
        sitting.assert_shows("A world");
        sitting.assert_shows("The whole word");
        let mut missed = sitting.app.controls();
        missed.retain(|key| key.look == Look::Missed);
        assert_eq!(Vec::from_iter(missed.iter().map(|key| key.name())), ["Z, not in the word"]);
        sitting.type_lines(&["plenty"]);
        sitting.assert_shows("It is not \"plenty\".");
        sitting.press(By::Keyboard, &["Solve"]);
        sitting.type_lines(&["Plenty"]);
        sitting.assert_shows("No banana falls.");
        assert_eq!(sitting.round().left(), 4);
    }
}

#[test]
fn more_bananas_is_more_for_every_word() {
    let mut sitting = Sitting::with_site("ox\nelephant");
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Settings", "+", "+"]);
    sitting.assert_shows("Bananas: +2");
    sitting.press(By::Mouse, &["Back to the game"]);
    assert_eq!(sitting.round().left(), 4);
    sitting.finish(Verdict::Won);
    sitting.send(Event::Enter);
    assert_eq!(sitting.round().left(), 10);

    sitting.press(By::Mouse, &["Menu", "Two players", "Start", "o", "x", "Next", "Share"]);
    let mut friend = Sitting::new("cat");
    friend.send(Event::Pasted(sitting.copy_link()));
    assert_eq!(friend.round().left(), friend.round().word().len() + 2);
}

#[test]
fn bananas_are_said_to_be_saved_only_where_a_child_gets_them() {
    let says_saved = |sitting: &mut Sitting| {
        sitting.resize(TABLET);
        sitting.finish(Verdict::Won);
        sitting.app.ui.notice = None;
        sitting.app.draw().texts().any(|text| text.contains("saved"))
    };
    let mut sitting = Sitting::new("ox").with_old_rounds(&[(true, 4, 0)]);
    sitting.finish(Verdict::Won);
    sitting.press(By::Mouse, &["Open it"]);
    sitting.resize(TABLET);
    sitting.assert_shows("4 bananas saved!");
    sitting.send(Event::Enter);
    assert!(!says_saved(&mut sitting));
    sitting.press(By::Mouse, &["Menu", "Two players", "Start"]);
    sitting.type_lines(&["elephant", ""]);
    assert!(!says_saved(&mut sitting));
    sitting.press(By::Mouse, &["Menu", "I am"]);
    assert_eq!(sitting.labels(), ["Guest", "New player", "Back"]);

    let mut late = sitting.restart(Opening::Daily);
    sitting.restart(Opening::Daily).finish(Verdict::Lost);
    assert!(!says_saved(&mut late));
}

#[test]
fn an_open_calendar_follows_midnight() {
    let mut sitting = Sitting::start("ox", Opening::Daily, new_memory(), noon_on(CHRISTMAS));
    sitting.finish(Verdict::Won);
    sitting.press(By::Mouse, &["Menu", "Daily word"]);
    assert!(sitting.find("Copy result").is_some());
    let tomorrow = noon_on(CHRISTMAS.tomorrow().unwrap());
    sitting.app.update(None, sitting.app.ui.elapsed, tomorrow);
    assert_eq!(sitting.find("Copy result"), None);
}

#[test]
fn a_name_that_cannot_be_drawn_is_refused_at_its_first_letter() {
    for name in ["李明", "ليلى"] {
        let mut sitting = on_a_phone("ox");
        sitting.press(By::Mouse, &["Menu", "I am", "New player"]);
        assert_eq!(sitting.key_rows().replace(' ', ""), "abcdefghijklmnopqrstuvwxyz");
        for event in name.chars().map(Event::Typed).chain([Event::Enter]) {
            sitting.send(event);
            sitting.assert_shows("cannot draw these letters");
        }
        sitting.desk().enrol(&format!("Ann\n{name}")).shows("cannot draw");
        assert_eq!(Class::new(sitting.store()).roster().pupils(), []);
    }
}

#[test]
fn a_secret_word_can_be_checked_and_is_hidden_again() {
    let mut sitting = on_a_phone("ox");
    let shows_word = |sitting: &Sitting| sitting.app.draw().texts().any(|text| text == "wombat");
    sitting.press(By::Mouse, &["Menu", "Two players", "Start"]);
    sitting.type_in("wombat");
    assert!(!shows_word(&sitting));
    sitting.press(By::Mouse, &["Check it"]);
    assert!(shows_word(&sitting));
    sitting.press(By::Mouse, &["Next", "Back"]);
    assert!(!shows_word(&sitting));
}
