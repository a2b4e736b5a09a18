//! Spell and Test, as a child meets them.

use banana_core::words::Standing;

use super::*;
use crate::view::Symbol;

impl Sitting {
    /// Starts at the list's first word, with an English voice.
    pub fn spelling(words: &str, mode: Mode) -> Sitting {
        let mut sitting = Sitting::in_mode(words, mode, new_memory(), noon_on(CHRISTMAS));
        sitting.find_voices(&["en"]);
        sitting
    }

    pub fn find_voices(&mut self, codes: &[&str]) {
        self.list_voices(
            Standing::Sure,
            &Vec::from_iter(codes.iter().map(|&code| (code, "Plain"))),
        );
    }

    /// Hands in each.
    pub fn write(&mut self, tries: &[&str]) {
        for typed in tries {
            self.type_lines(&[typed]);
            self.wait();
        }
    }

    pub fn status(&self) -> String {
        self.app.outline().narration
    }

    fn written(&self) -> String {
        self.app.draw().texts().collect()
    }

    fn has_mark(&self, mark: Symbol) -> bool {
        let is_it = |item: &view::Item| matches!(item, view::Item::Picture { picture, .. } if *picture == Picture::Symbol(mark));
        self.app.draw().items.iter().any(is_it)
    }
}

#[test]
fn a_misspelling_drops_a_banana_and_stays_on_show_with_its_mark() {
    for (typed, mark, remark) in [
        ("firend", Symbol::Crossover, "Two letters have changed places."),
        ("fried", Symbol::Wedge, "Something is missing."),
        ("friendk", Symbol::Slash, "It needs no k there."),
        ("freind", Symbol::Crossover, "Here it is ie, not ei."),
    ] {
        let mut sitting = Sitting::spelling("friend", Mode::Spell);
        assert!(!sitting.has_mark(mark) && !sitting.written().contains("friend"));
        sitting.write(&[typed]);
        assert!(sitting.has_mark(mark) && sitting.written().contains(typed), "{typed}");
        sitting.assert_shows(remark);
        assert_eq!((sitting.round().left(), sitting.round().verdict()), (2, None));
    }
}

#[test]
fn after_the_third_try_the_word_is_copied_and_every_try_is_kept_as_typed() {
    let mut sitting = Sitting::spelling("necessary\nox", Mode::Spell);
    sitting.write(&["", "Neccesary", "nesessary", "necesary"]);
    assert!(sitting.written().contains("necessary") && sitting.find("Next word").is_none());
    sitting.write(&["necessry"]);
    sitting.assert_shows("copy every letter");
    sitting.press(By::Mouse, &["Erase", "Erase", "a", "r", "y", "Done", "Next word"]);
    assert_eq!(sitting.round().word(), "ox");

    let [record] = &sitting.records()[..] else { panic!() };
    let spelling = record.spelling.as_ref().unwrap();
    assert_eq!(spelling.tries, ["Neccesary", "nesessary", "necesary"]);
    assert_eq!((record.won, spelling.day, spelling.seen), (false, CHRISTMAS, false));
}

#[test]
fn accents_apostrophes_hyphens_spaces_and_digits_have_keys() {
    for by in [By::Mouse, By::Keyboard] {
        let mut sitting = Sitting::spelling("# language: fr\nL’é-t 2", Mode::Spell);
        sitting.wait();
        sitting.press(by, &["Cover it", "l", "'", "é", "-", "t", "Space", "2", "Done"]);
        assert!(sitting.round().is_achieved());
    }
}

#[test]
fn a_word_that_is_left_after_a_wrong_try_is_kept_as_missed() {
    let mut sitting = Sitting::spelling("friend", Mode::Spell);
    sitting.write(&["frend"]);
    sitting.press(By::Mouse, &["Menu", "Guess", "Menu", "Spell"]);
    sitting.write(&["freind"]);
    let store = sitting.store().clone();
    sitting.app.close();
    let records = Archive::read(&store, noon_on(CHRISTMAS).time)
        .unwrap()
        .rounds
        .into_iter()
        .map(|round| round.record);
    let tries: Vec<_> = records.flat_map(|record| record.spelling.unwrap().tries).collect();
    assert_eq!(tries, ["frend", "freind"]);
}

#[test]
fn with_no_voice_no_sound_or_by_choice_the_word_shows_until_it_is_covered() {
    let ways: [fn(&mut Sitting); 3] = [
        |sitting| sitting.find_voices(&["de"]),
        |sitting| sitting.press(By::Mouse, &["Sound"]),
        |sitting| {
            sitting.press(
                By::Mouse,
                &["Menu", "Grown-ups", "Settings", "Look, cover, write: off", "Back to the game"],
            );
            sitting.press(By::Mouse, &["Menu", "Guess", "Menu", "Spell"]);
        },
    ];
    for way in ways {
        let mut sitting = Sitting::spelling("because", Mode::Spell);
        way(&mut sitting);
        sitting.wait();
        assert!(sitting.written().contains("because") && sitting.find("Done").is_none());
        sitting.type_in("b");
        assert!(!(sitting.written() + &sitting.status()).contains("because"));
        sitting.write(&["ecause"]);
        assert!(
            sitting.round().is_achieved() && sitting.records()[0].spelling.as_ref().unwrap().seen
        );
    }
}

#[test]
fn the_word_is_not_shown_while_the_voices_are_being_found() {
    let sitting = Sitting::in_mode("because", Mode::Spell, new_memory(), noon_on(CHRISTMAS));
    assert!(!sitting.written().contains("because"));
    assert!(matches!(sitting.effects[..], [Effect::FindVoices]));
}

#[test]
fn gentle_has_a_box_for_each_letter_and_the_first_letter() {
    let mut sitting = Sitting::spelling("ice cream", Mode::Spell);
    let panels = |sitting: &Sitting| {
        sitting
            .app
            .draw()
            .items
            .iter()
            .filter(|item| matches!(item, view::Item::Panel { .. }))
            .count()
    };
    let lone_is =
        |sitting: &Sitting| sitting.app.draw().texts().filter(|&text| text == "i").count();
    let plain = panels(&sitting);
    let on_keys = lone_is(&sitting);
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Settings", "Gentle: off", "Back to the game"]);
    assert_eq!(panels(&sitting), plain + 8);
    assert_eq!(lone_is(&sitting), on_keys + 1);
    assert!(sitting.status().ends_with("It has 8 letters, and begins with i."));
}

#[test]
fn a_missed_word_returns_once_three_words_later_and_only_first_tries_count() {
    let mut sitting = Sitting::spelling("ant bee cow dog elk fox", Mode::Spell);
    let mut dealt = Vec::new();
    while sitting.find("Play those again").is_none() {
        let word = sitting.round().word().to_owned();
        if word == "ant" {
            sitting.write(&["and"]);
        }
        sitting.write(&[&word, ""]);
        dealt.push(word == "ant");
    }
    assert_eq!(dealt, [true, false, false, false, true, false, false]);
    sitting.assert_shows("You got 5 of 6");
}

#[test]
fn a_test_gives_no_sign_of_a_mark_until_its_end() {
    let [mut right, mut wrong] = [(); 2].map(|()| Sitting::spelling("friend\nox", Mode::Test));
    for tries in [["friend", "freind"], ["ox", "ox"]] {
        right.type_lines(&tries[..1]);
        wrong.type_lines(&tries[1..]);
        assert_eq!((right.app.draw(), right.status()), (wrong.app.draw(), wrong.status()));
    }
    assert!(!wrong.effects.iter().any(|effect| matches!(effect, Effect::Play(_))));
    wrong.press(By::Mouse, &["My marks"]);
    assert_eq!(wrong.status(), "You got 1 of 2. friend: you wrote f, r, e, i, n, d. ox: right.");
    assert!(wrong.has_mark(Symbol::Crossover));
    wrong.press(By::Mouse, &["Learn those"]);
    assert_eq!((wrong.round().word(), wrong.round().allowance()), ("friend", 3));
}

#[test]
fn a_wrong_last_word_of_a_test_drops_no_banana() {
    let mut sitting = Sitting::spelling("friend", Mode::Test);
    let before = sitting.pictures();
    sitting.type_lines(&["frend"]);
    assert!(!sitting.app.is_moving() && !sitting.has_mark(Symbol::Wedge));
    assert_eq!(sitting.pictures()[..4], before[..4]);
}

#[test]
fn the_daily_word_and_a_secret_word_are_guessed_whatever_the_way() {
    let mut sitting = Sitting::spelling("friend", Mode::Spell);
    sitting.press(By::Mouse, &["Menu", "Daily word"]);
    sitting.finish(Verdict::Won);
    sitting.send(Event::Enter);
    assert!(sitting.records()[0].spelling.is_none() && sitting.round().is_spelling());
    sitting.press(By::Mouse, &["Menu", "Two players", "Start"]);
    sitting.type_lines(&["ox", ""]);
    assert!(sitting.find("Solve").is_some() && sitting.find("Hint").is_none());
}

#[test]
fn a_reload_keeps_the_tries_and_does_not_show_the_word_again() {
    let mut sitting = Sitting::spelling("friend", Mode::Spell);
    sitting.find_voices(&[]);
    sitting.write(&["frend"]);
    let mut again = sitting.restart(Opening::Words);
    assert!(again.app.return_to(&sitting.bookmark().unwrap()));
    again.find_voices(&[]);
    assert_eq!(again.status(), sitting.status());
    assert!(again.records().is_empty() && again.round().left() == 2);
}

#[test]
fn a_second_enter_does_not_cover_the_next_word_unseen() {
    let mut sitting = Sitting::spelling("friend\nox", Mode::Spell);
    sitting.find_voices(&[]);
    sitting.type_lines(&["friend", "", ""]);
    assert!(sitting.status().contains("Word: o, x"));
    sitting.wait();
    sitting.send(Event::Enter);
    assert!(!sitting.status().contains("Word: o, x"));
}

#[test]
fn a_word_that_is_left_does_not_bring_a_removed_player_back() {
    let mut sitting = Sitting::spelling("friend", Mode::Spell);
    sitting.press(By::Mouse, &["Menu", "I am", "New player"]);
    sitting.type_lines(&["An"]);
    sitting.press(By::Mouse, &["Back to the game"]);
    sitting.write(&["frend"]);
    sitting.manage("An", &["Remove"]);
    sitting.wait();
    sitting.press(By::Mouse, &["Back to the game"]);
    assert_eq!(sitting.history(), ["An friend false"]);
    assert_eq!(sitting.players(), ["Guest"]);
}

#[test]
fn a_test_never_shows_its_word() {
    let ways: [fn(&mut Sitting); 3] = [
        |sitting| sitting.find_voices(&["de"]),
        |sitting| sitting.press(By::Mouse, &["Sound"]),
        |sitting| {
            sitting.press(By::Mouse, &["Menu", "Grown-ups", "Settings", "Look, cover, write: off"]);
            sitting.press(By::Mouse, &["Back to the game", "Sound"]);
        },
    ];
    for (way, size) in ways.into_iter().flat_map(|way| SIZES.map(|size| (way, size))) {
        let mut sitting = Sitting::spelling("ox\nelephant - The elephant has a trunk", Mode::Test);
        sitting.resize(size);
        way(&mut sitting);
        sitting.write(&["ox"]);
        sitting.assert_shows("Your teacher will say word 2.");
        sitting.assert_shows("has a trunk");
        assert!(sitting.pictures().iter().any(|picture| matches!(picture, Picture::Word(_))));
        assert!(!(sitting.written() + &sitting.status()).contains("elephant"));
        sitting.write(&["elephant"]);
        assert!(sitting.records().iter().all(|round| !round.spelling.as_ref().unwrap().seen));
    }
}

#[test]
fn outside_a_task_a_look_at_the_words_flags_the_rest_of_the_test() {
    for way in [&["Grown-ups", "Word lists"][..], &["Course", "Banana Jungle 1"]] {
        let mut sitting = Sitting::teacher_of("two.txt", "# language: en\ncow\nhen");
        sitting.press(By::Mouse, &["Menu", "Test"]);
        sitting.write(&["zz"]);
        sitting.press(By::Mouse, &[&["Menu"], way, &["Back to the game"]].concat());
        sitting.write(&["zz"]);
        assert_eq!(sitting.marks(), ["Guest: 0/2 (1 word seen)"]);
    }
}
