use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;
use crate::rules::Accents;
use crate::store::{Case, KeyOrder};

const WORDS: [&str; 9] = [
    "I",
    "elephant",
    "pneumonoultramicroscopicsilicovolcanoconiosis",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM",
    "the quick brown fox jumps over a lazy dog and runs back home",
    "Straßenbahnhaltestelle ærø łódź þú œuf",
    "ηλεκτροεγκεφαλογράφημα",
    "достопримечательность їжак ґанок",
    "cat γάτα кошка",
];
const LONGEST_NAME: &str = "Wolfeschlegelsteinhausen";
static RESULTS: LazyLock<String> = LazyLock::new(|| Sitting::class_results(LONGEST_NAME));

/// From 320×480 to 4K either way up, with most cases among the small ones, where room is short.
fn any_size() -> impl Strategy<Value = (f32, f32)> {
    let sides = prop_oneof![
        1 => Just((480, 320)),
        4 => (480..900u16, 320..700u16),
        2 => (480..=3840u16, 320..=2160u16),
    ];
    let turned =
        (sides, any::<bool>()).prop_map(|((a, b), is_tall)| if is_tall { (b, a) } else { (a, b) });
    prop_oneof![1 => prop::sample::select(&SIZES[..]), 6 => turned.prop_map(|(w, h)| (w.into(), h.into()))]
}

/// A sitting that is measured after everything it does.
struct Tour {
    sitting: Sitting,
    width: f32,
}

impl Tour {
    fn check(&mut self) {
        self.sitting.wait();
        self.sitting.app.context.notice = None;
        self.sitting.assert_well_laid_out(self.width);
    }

    fn visit(&mut self, labels: &[&str]) {
        for label in labels {
            self.sitting.press(By::Mouse, &[label]);
            self.check();
        }
    }

    /// Turns the sheets for as long as there is a button with this label, or a dozen times.
    fn leaf_through(&mut self, label: &str) {
        for _ in 0..12 {
            if self.sitting.find(label).is_some() {
                self.visit(&[label]);
            }
        }
    }

    fn enter(&mut self, text: &str) {
        self.sitting.type_in(text);
        self.check();
        self.sitting.send(Event::Enter);
        self.check();
    }

    fn finish(&mut self, verdict: Verdict) {
        self.sitting.finish(verdict);
        self.check();
        self.read_hint();
    }

    fn read_hint(&mut self) {
        if self.sitting.find("Read the whole hint").is_some() {
            self.visit(&["Read the whole hint", "Back"]);
        }
    }

    fn play_a_set(&mut self, word: &str) {
        self.check();
        self.leaf_through("More letters");
        self.visit(&["Solve"]);
        self.enter(&word.repeat(2));
        self.sitting.type_in("?");
        self.check();
        self.read_hint();
        self.finish(Verdict::Lost);
        self.visit(&["My stars", "Play those again"]);
        self.finish(Verdict::Won);
        self.visit(&["My stars", "Play again"]);
    }

    fn spell_and_be_tested(&mut self, word: &str, voices: &[&str]) {
        self.visit(&["Menu", "Spell"]);
        self.sitting.find_voices(voices);
        self.check();
        self.read_hint();
        let jumbled: String = word.chars().rev().chain(['x']).collect();
        for typed in [&jumbled, &word.repeat(2), "x", word] {
            self.enter(typed);
            self.leaf_through("More letters");
        }
        self.visit(&["Next word"]);
        self.enter(word);
        self.visit(&["My stars", "Back", "Menu", "Test"]);
        self.enter(&jumbled);
        self.visit(&["My marks", "Back", "Menu", "Guess"]);
    }

    fn play_in_teams(&mut self, word: &str, teams: usize) {
        self.visit(&["Menu", "Class", "Teams", &format!("{teams} teams")]);
        for _ in 0..teams {
            self.sitting.type_in("?");
            self.check();
            self.finish(Verdict::Won);
            self.enter("");
        }
        self.visit(&["Play again", "Menu", "Spell"]);
        self.enter(word);
        self.visit(&["Menu", "Guess", "Menu", "Class", "Teams", "Stop teams"]);
    }

    /// With a player who has a name.
    fn hand_in_and_report(&mut self, word: &str) {
        self.visit(&["Back to the game", "Menu", "Stop two players"]);
        self.sitting.drop_file("one.txt", "ox");
        self.finish(Verdict::Lost);
        self.visit(&["My stars", "Hand in", "Back to the game", "Menu", "Class", "Paste names"]);
        for pasted in
            [format!("{word}\n{LONGEST_NAME}\n").repeat(2), RESULTS.clone() + "#results=1.x"]
        {
            self.sitting.send(Event::Pasted(pasted));
            self.check();
            self.sitting.send(Event::Enter);
        }
        self.visit(&["Report"]);
        self.leaf_through("More");
        self.visit(&["By word", "Save", "Back", "Other lists", "All results"]);
    }

    fn edit_lists(&mut self, word: &str) {
        self.visit(&["Menu", "My lists", "Rename", "Back", "Delete", "New"]);
        self.enter(word);
        self.enter(&word.repeat(9));
        self.visit(&["Accented letters", "Back", "Back"]);
        let rows = b"Title:\ncaf\xe9;a;It is a hint that goes on and on\n1234;b;c\n".repeat(9);
        self.sitting.show_file("a.csv", rows);
        self.check();
        for topic in ["Word", "Hint", "Wrong accents?", "Split another way", "Language"] {
            if self.sitting.find(topic).is_none() {
                self.visit(&["Options"]);
            }
            self.visit(&[topic, "Back"]);
        }
        self.visit(&["Rows below", "Back to the game"]);
    }

    fn see_every_page(&mut self, word: &str) {
        self.visit(&["Menu", "Daily word"]);
        self.finish(Verdict::Won);
        self.visit(&["Menu", "Daily word", "Previous", "Back"]);
        for page in ["Packs", "My lists", "Treasures", "Grown-ups"] {
            self.visit(&[page]);
            self.leaf_through("More");
            self.visit(&["Back"]);
        }
        self.visit(&["Share"]);
        self.enter("school.example/banana/");
        self.visit(&["Back", "Grown-ups", "Progress"]);
        self.leaf_through("More");
        self.visit(&["Spelling", "Back", "Back", "Back", "Packs", "Level 1", "Level 2"]);
        self.visit(&["Back", "I am", "New player"]);
        self.enter(LONGEST_NAME);
        self.visit(&["I am", "Rename or remove", LONGEST_NAME, "Rename", "Back to the game"]);
        self.visit(&["Menu", "Two players"]);
        for _ in 0..8 {
            // The button before Space leads through every alphabet.
            let onward = self.sitting.labels()[self.sitting.find("Space").unwrap() - 1].clone();
            self.visit(&[&onward]);
        }
        self.enter(word);
        self.enter(word);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(100) })]

    #[test]
    fn on_every_screen_at_every_size_nothing_overlaps_strays_or_is_too_small(
        size in any_size(),
        word in prop::sample::select(&WORDS[..]),
        hint_words in prop::sample::select(vec![0, 8, 100]),
        bananas in prop::option::of(2..=99usize),
        accents in prop::sample::select(vec![Accents::Folded, Accents::Exact]),
        keys in prop::sample::select(vec![KeyOrder::Abc, KeyOrder::Keyboard]),
        case in prop::sample::select(vec![Case::Mixed, Case::Lower, Case::Capitals]),
        teams in 2..=6usize,
        gentle in any::<bool>(),
        voices in prop::sample::select(vec![&[][..], &["en"]]),
        host in prop::sample::select(vec![Host::Desktop, Host::Browser { site: None, can_fill_screen: true }]),
    ) {
        let mut sitting = Sitting::new("cat").with_old_rounds(&[(true, 9, 2), (false, 30, 30)].repeat(12));
        let Context { session, style, .. } = &mut sitting.app.context;
        (session.rules.bananas, session.rules.accents) = (bananas, accents);
        session.rules.gentle = gentle;
        (style.looks.keys, style.looks.case) = (keys, case);
        sitting.app.context.host = host;
        sitting.resize(size);
        let bytes = serde_json::json!([{"word": word, "hint": "Wombat ".repeat(hint_words)}]).to_string().into_bytes();
        sitting.send(Event::Dropped { name: format!("{}.json", "a long name ".repeat(9)), bytes });
        sitting.send(Event::Enter);
        prop_assert_eq!(sitting.round().word(), word);

        let mut tour = Tour { sitting, width: size.0 };
        tour.play_a_set(word);
        tour.spell_and_be_tested(word, voices);
        tour.play_in_teams(word, teams);
        tour.edit_lists(word);
        tour.see_every_page(word);
        tour.hand_in_and_report(word);
    }
}

#[test]
fn letter_keys_are_large_and_the_word_is_centred() {
    for (size, least) in
        [(PHONE, 44.0), (PHONE_ON_ITS_SIDE, 44.0), (TABLET, 64.0), (PROJECTOR, 96.0)]
    {
        for order in [KeyOrder::Abc, KeyOrder::Keyboard] {
            let mut sitting = Sitting::new("elephant");
            sitting.app.context.style.looks.keys = order;
            sitting.resize(size);
            let (plan, canvas) = (&sitting.app.context.game.plan, sitting.app.draw().canvas);
            assert_eq!(plan.keys.len(), 26);
            assert!(plan.keys.iter().all(|(_, key)| key.w.min(key.h) * size.0 / canvas.w >= least));
            assert!((plan.boxes[0].x - (canvas.w - plan.boxes[7].right())).abs() <= 2.0);
        }
    }
}

#[test]
fn a_window_of_the_opening_shape_keeps_the_classic_scene() {
    let mut sitting = Sitting::new("cat");
    let classic = sitting.app.draw();
    for (size, is_classic) in [((2000.0, 900.0), true), (PHONE_ON_ITS_SIDE, false), (CLASSIC, true)]
    {
        sitting.resize(size);
        assert_eq!(sitting.app.draw() == classic, is_classic);
    }
}

#[test]
fn resizing_loses_nothing_of_a_round_or_of_a_page() {
    let mut sitting = Sitting::new("planet - A world");
    sitting.type_in("?p");
    for (size, miss) in SIZES.into_iter().zip("bcdfg".chars()) {
        sitting.send(Event::Typed(miss));
        sitting.resize(size);
        sitting.assert_shows("A world");
    }
    sitting.press(By::Mouse, &["Solve", "P", "L", "A"]);
    sitting.resize(PHONE);
    sitting.press(By::Mouse, &["N", "E", "T", "Done"]);
    sitting.wait();
    assert_eq!((sitting.round().verdict(), sitting.round().left()), (Some(Verdict::Won), 1));
}
