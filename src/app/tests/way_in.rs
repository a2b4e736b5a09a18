//! The first start, the beginner, and the choice of a game.

use banana_core::store::FirstAnswer;

use super::*;
use crate::play::coaching;

fn first_visit() -> Sitting {
    Sitting::visit(new_memory(), noon_on(CHRISTMAS))
}

impl Sitting {
    pub fn mode(&self) -> Mode {
        self.app.state.play.game.deal().mode()
    }

    /// The label of the key that is nearest to the tip of the monkey's paw.
    pub fn pointed_key(&self) -> Option<String> {
        let paw = self.app.draw().items.into_iter().find_map(|item| match item {
            view::Item::Picture { picture: Picture::Paw, area, .. } => Some(area),
            _ => None,
        })?;
        let tip = Point { x: paw.x + paw.w * 0.25, y: paw.y + paw.h * 0.9 };
        let controls = self.app.controls();
        Some(controls[view::control_at(&controls, tip)?].label.clone())
    }

    fn colour_of(&self, label: &str) -> Look {
        self.app.controls()[self.find(label).unwrap()].look.clone()
    }
}

#[test]
fn a_first_start_asks_one_question_and_says_it_on_a_tap() {
    let mut sitting = first_visit();
    sitting.find_voices(&["en"]);
    sitting.assert_shows("Where shall we start?");
    assert_eq!((sitting.said(), sitting.bookmark()), (vec![], None));
    sitting.press(By::Mouse, &["Listen"]);
    assert!(sitting.said()[0].contains("just starting to read, choose green"));
    assert!(
        matches!(sitting.colour_of("Just starting to read"), Look::Tile(tile) if tile.colour == Colour::GREEN)
    );
}

#[test]
fn whoever_has_played_already_is_not_asked() {
    let mut plain = Sitting::new("cat");
    assert_eq!(plain.find("Just play"), None);
    assert!(plain.visit_again().find("Just play").is_some());
    plain.finish(Verdict::Won);
    assert_eq!(plain.visit_again().find("Just play"), None);
}

#[test]
fn a_beginner_wins_in_four_taps_in_small_letters_with_the_picture_and_the_voice() {
    let mut sitting = first_visit();
    sitting.find_voices(&["en"]);
    sitting.press(By::Mouse, &["Just starting to read"]);
    let word = sitting.round().word().to_owned();
    assert_eq!((word.len(), sitting.round().left()), (3, 12));
    assert_eq!(sitting.keys(), "abcdefghijklmnopqrstuvwxyz");
    assert_eq!((sitting.word_pictures().len(), sitting.said().len()), (1, 1));
    assert_eq!(sitting.pointed_key().as_deref(), Some(&word[..1]));
    sitting.press(By::Mouse, &["Listen"]);
    assert!(sitting.said()[0].ends_with(&word));
    sitting.press(By::Mouse, &[&word[..1]]);
    assert_eq!(sitting.pointed_key(), None);
    sitting.press(By::Mouse, &[&word[1..2], &word[2..]]);
    assert_eq!(sitting.round().verdict(), Some(Verdict::Won));

    let again = sitting.visit_again();
    assert_eq!(again.settings().start, Some(FirstAnswer::Beginner));
    assert!(again.pointed_key().is_some() && again.round().left() == 12);
}

#[test]
fn a_beginner_who_taps_at_random_but_follows_the_paw_wins_a_whole_set_in_any_language() {
    for locale in Locale::all() {
        let mut sitting = Sitting::visit_in(locale, new_memory(), noon_on(CHRISTMAS));
        sitting.press(By::Mouse, &["Just starting to read"]);
        for _ in 0..10 {
            let language = sitting.app.state.play.game.deal().language().unwrap();
            assert_eq!((language.code(), sitting.word_pictures().len()), (locale.code(), 1));
            while sitting.round().verdict().is_none() {
                let round = sitting.round();
                let mut wrong = round
                    .keyboard()
                    .iter()
                    .filter(|&&key| !round.is_in_word(key) && !round.has_tried(key));
                let key =
                    coaching::lead(&sitting.app.state.play.game.attempt).or(wrong.next().copied());
                sitting.type_in(&key.unwrap().letter().to_string());
            }
            assert_eq!(sitting.round().verdict(), Some(Verdict::Won), "{}", sitting.round().word());
            sitting.wait();
            sitting.send(Event::Enter);
        }
    }
}

#[test]
fn a_beginner_is_not_told_a_word_that_others_play_too() {
    let mut sitting = first_visit();
    sitting.find_voices(&["en"]);
    sitting.press(By::Mouse, &["Just starting to read", "Menu"]);
    sitting.said();
    sitting.press(By::Mouse, &["Daily word"]);
    assert_eq!((sitting.said(), sitting.pointed_key()), (vec![], None));
}

#[test]
fn my_spellings_are_typed_in_one_box_checked_and_learnt_at_once() {
    let mut sitting = first_visit();
    sitting.press(By::Mouse, &["My spellings"]);
    let mut desk = sitting.opened_desk();
    let request = "Type or paste the words, on separate lines or with commas between them.";
    desk.fill(request, "becuase, friend").press(&["Learn"]).shows("Is it \"because\"?");
    assert!(sitting.list_names().is_empty());
    desk.fill(request, "1. because,\n2. friend\n").press(&["Learn"]);
    sitting.come_back_from(&mut desk);
    sitting.assert_shows("Meet the words");
    sitting.press(By::Mouse, &["I am ready"]);
    let word = sitting.round().word().to_owned();
    sitting.type_in(&word);
    sitting.press(By::Mouse, &["Done"]);
    assert_eq!(sitting.round().verdict(), Some(Verdict::Won));
    let again = sitting.visit_again();
    assert_eq!((again.mode(), again.words()), (Mode::Learn, "because|friend".to_owned()));
}

#[test]
fn just_play_begins_gently_and_a_teacher_starts_by_the_desk_each_time() {
    let mut child = first_visit();
    child.press(By::Mouse, &["Just play"]);
    child.assert_shows("1 of 10 · Animals");
    assert!(child.round().left() >= 8 && child.round().shown_hint().is_some());

    let mut teacher = first_visit();
    teacher.press(By::Mouse, &["I am a teacher"]);
    assert!(teacher.opened_desk().offers("Paste a register"));
    let mut again = teacher.visit_again();
    again.press(By::Mouse, &["Settings", "First question", "Just play"]);
    assert!(again.visit_again().find("Menu").is_some());
}

#[test]
fn the_game_that_is_chosen_for_a_list_or_by_a_link_is_remembered() {
    let mut parent = first_visit();
    parent.send(Event::Escape);
    parent.keep_list("week 5.txt", "said\nagain");
    parent.press(By::Mouse, &["Menu", "Test", "Menu", "My lists", "week 5"]);
    parent.send(Event::Enter);
    assert_eq!((parent.mode(), parent.visit_again().mode()), (Mode::Test, Mode::Test));
    parent.send(Event::Link("pack=food&spell".into()));
    assert_eq!(parent.visit_again().mode(), Mode::Spell);
}

#[test]
fn the_menus_tiles_keep_their_places_whatever_is_played() {
    for size in SIZES {
        let mut sitting = Sitting::new("cat");
        sitting.resize(size);
        sitting.press(By::Mouse, &["Menu"]);
        let places = |sitting: &Sitting| {
            Vec::from_iter(sitting.app.controls().into_iter().map(|tile| (tile.label, tile.area)))
        };
        let first = places(&sitting);
        for game in ["Spell", "Test", "Guess", "Daily word"] {
            sitting.press(By::Mouse, &[game, "Menu"]);
            assert_eq!(places(&sitting), first);
            assert_eq!(
                sitting.app.controls()[sitting.find(game).unwrap()].remark.as_deref(),
                Some("chosen")
            );
        }
    }
}

#[test]
fn a_childs_pages_have_nothing_of_a_grown_ups() {
    let mut sitting = Sitting::new("ox");
    sitting.keep_list("week.txt", "said");
    sitting.add_player("Ann");
    for (way, labels) in [
        (&["My lists"][..], &["week", "New", "Back"][..]),
        (&["I am"], &["Ann", "Guest", "New player", "Back"]),
    ] {
        sitting.press(By::Mouse, &[&["Back to the game", "Menu"], way].concat());
        assert_eq!(sitting.labels(), labels);
    }
    sitting.press(By::Mouse, &["Back", "Course", "Banana Jungle 1"]);
    assert!(sitting.find("Learn").is_some() && sitting.find("Print").is_none());
}

#[test]
fn outside_the_classic_scene_a_child_sees_no_file_and_no_empty_score() {
    let mut sitting = first_visit();
    sitting.send(Event::Escape);
    let texts = |sitting: &Sitting| Vec::from_iter(sitting.app.draw().texts().map(str::to_owned));
    for text in ["1 of 10 · Classic words", "Guest", "Tap a letter."] {
        assert!(texts(&sitting).contains(&text.to_owned()), "{:?}", texts(&sitting));
    }
    sitting.resize(CLASSIC);
    sitting.assert_shows("words1.txt Guest: 0 wins, streak 0");

    let mut own = Sitting::new("ox\nyak\nemu");
    own.resize(TABLET);
    for score in ["Guest: 1 win", "Guest: 2 in a row!"] {
        own.finish(Verdict::Won);
        own.assert_shows(score);
        assert!(!texts(&own).concat().contains(".txt") && !own.status().contains(".txt"));
        own.send(Event::Enter);
    }
}

#[test]
fn packs_open_at_first_words_that_are_gentle_and_a_list_keeps_its_colour() {
    let mut sitting = Sitting::new("ox");
    sitting.press(By::Mouse, &["Menu", "Packs"]);
    sitting.assert_shows("First words");
    sitting.press(By::Mouse, &["Three letters"]);
    assert_eq!((sitting.round().left(), sitting.word_pictures().len()), (8, 1));
    let mut looks = Vec::new();
    for name in ["week.txt", "a.txt", "b.txt"] {
        sitting.keep_list(name, &name[..1].repeat(3));
        sitting.press(By::Mouse, &["Menu", "My lists"]);
        looks.push(sitting.colour_of("week"));
    }
    assert!(looks.iter().all(|look| *look == looks[0]), "{looks:?}");
}
