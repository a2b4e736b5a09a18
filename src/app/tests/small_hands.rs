//! What goes wrong for a young child with a phone, and must not.

use banana_core::rules::Certainty;
use banana_core::words::packs::BuiltIn;

use super::*;
use crate::play::{Deal, Rules, coaching};

fn phone() -> Sitting {
    let mut child = Sitting::new("ox");
    child.resize(PHONE);
    child
}

fn beginner() -> Sitting {
    let mut child = Sitting::visit(new_memory(), noon_on(CHRISTMAS));
    child.find_voices(&["en"]);
    child.press(By::Mouse, &["Just starting to read"]);
    child
}

#[test]
fn a_beginner_who_is_given_a_name_is_a_beginner_still() {
    for answer in [None, Some("No, I am new"), Some("Yes, that was me")] {
        let mut child = beginner();
        if answer.is_some() {
            child.finish(Verdict::Won);
            child.send(Event::Enter);
        }
        child.press(By::Mouse, &["Menu", "I am", "New player"]);
        child.type_lines(&["Ann"]);
        child.press(By::Mouse, answer.as_slice());
        child.press(By::Mouse, &["Back to the game"]);
        for child in [&child, &child.visit_again()] {
            assert_eq!((child.round().left(), &child.keys()[..3]), (12, "abc"), "{answer:?}");
            assert!(child.pointed_key().is_some());
        }
    }
}

#[test]
fn the_picture_hides_no_banana() {
    for size in [(320.0, 480.0), PHONE, (390.0, 844.0), (768.0, 1024.0)] {
        for count in 1..=40 {
            let mut child = Sitting::new("# language: en\nfox");
            child.resize(size);
            child.app.state.play.session.profile.rules.bananas = Some(count);
            child.press(By::Mouse, &["Menu", "Back", "Hint"]);
            let areas = |is_wanted: fn(Picture) -> bool| {
                Vec::from_iter(child.app.draw().items.into_iter().filter_map(|item| match item {
                    view::Item::Picture { picture, area, .. } if is_wanted(picture) => Some(area),
                    _ => None,
                }))
            };
            let fox = areas(|own| matches!(own, Picture::Word(_)))[0];
            let bananas = areas(|own| matches!(own, Picture::HangingBanana(_)));
            assert!(bananas.len() == count && fox.w >= 30.0, "{size:?} {count} {fox:?}");
            assert!(
                !bananas.iter().any(|own| own.overlaps(fox.inset(-fox.w / 10.0))),
                "{size:?} {count}"
            );
        }
    }
}

#[test]
fn my_spellings_never_leads_to_other_words() {
    let mut parent = Sitting::visit(new_memory(), noon_on(CHRISTMAS));
    parent.press(By::Mouse, &["My spellings", "Back to the game"]);
    assert_eq!(parent.mode(), Mode::Guess);
    assert!(parent.visit_again().status().starts_with("My lists"));

    parent.desk().keep_list("Week 1.txt", "said\nagain");
    let next_visit = parent.visit_again();
    assert_eq!((next_visit.mode(), next_visit.words()), (Mode::Learn, "said|again".to_owned()));
    assert!(next_visit.find("again").is_some());
}

#[test]
fn gentle_s_first_letter_may_be_written_again_or_not() {
    for (word, tries) in [
        ("cat", ["at", "cat"]),
        ("eel", ["el", "eel"]),
        ("Monday", ["onday", "monday"]),
        ("a", ["", "a"]),
    ] {
        for typed in tries {
            let mut child = Sitting::spelling(&format!("# language: en\n{word}"), Mode::Spell);
            child.press(
                By::Mouse,
                &["Menu", "Grown-ups", "Settings", "Gentle: off", "Back to the game"],
            );
            child.type_in(typed);
            child.press(By::Mouse, &["Done"]);
            assert!(child.round().is_achieved(), "{typed} for {word}");
        }
    }
}

#[test]
fn a_slow_second_tap_on_done_is_not_scolded_and_a_first_is() {
    let mut child = Sitting::spelling("# language: en\ncat", Mode::Spell);
    child.resize(PHONE);
    child.press(By::Mouse, &["Done"]);
    child.assert_shows("Write the word first");
    child.press(By::Mouse, &["k", "a", "t", "Done", "Done"]);
    assert_eq!((&child.app.ui.notice, child.round().left()), (&None, 2));
}

#[test]
fn the_coach_goes_by_the_picture_and_the_level_and_is_never_wrong_when_he_is_sure() {
    let mut child = phone();
    child.keep_list("farm.txt", "# language: en\nfox");
    child.press(By::Mouse, &["O", "Hint", "Ask the monkey"]);
    child.assert_shows("Try F! Look at the picture.");
    assert_eq!(child.pointed_key().as_deref(), Some("F"));

    for name in ["three-letters", "blends", "sight-words", "animals", "spanish", "stage1-week3"] {
        let list = std::rc::Rc::new(BuiltIn::named(name).unwrap().list());
        for index in 0..list.entries().len() {
            let rules = Rules { gentle: true, ..Rules::default() };
            let mut attempt = Deal { rules, ..Deal::plain(list.clone(), index) }.begin();
            while attempt.round.verdict().is_none() {
                let advice = coaching::advice(&attempt).unwrap();
                let is_right = attempt.round.is_in_word(advice.key);
                assert!(
                    is_right || advice.certainty() == Certainty::Guessing,
                    "{}",
                    attempt.round.word()
                );
                attempt.round.play(Move::Letter(advice.key.letter()));
            }
            assert_eq!(attempt.round.verdict(), Some(Verdict::Won), "{}", attempt.round.word());
        }
    }
}

#[test]
fn the_ticked_tile_keeps_the_daily_word_which_then_leads_to_more_words() {
    let mut child = phone();
    child.press(By::Mouse, &["Menu", "Daily word", "Z", "Menu", "Guess"]);
    child.assert_shows("Daily word");
    assert_eq!(child.round().letters_tried(), "z");
    child.finish(Verdict::Won);
    assert!(child.find("Play again").is_none() && child.find("More words").is_some());
}

#[test]
fn two_players_have_names_a_board_and_an_end_card_that_says_who_scored() {
    let mut pair = phone();
    pair.play_as("Ann");
    pair.press(By::Mouse, &["Menu", "Two players", "Player 2"]);
    pair.type_lines(&["ben"]);
    pair.press(By::Mouse, &["Start"]);
    assert!(pair.status().contains("No peeking, Ben!"));
    assert!(!pair.labels().concat().contains(|letter: char| letter.is_ascii_digit()));
    pair.type_lines(&["ox", ""]);
    pair.press(By::Mouse, &["O", "Menu", "Guess", "X"]);
    pair.wait();
    pair.assert_shows("A point for Ben!");
    pair.assert_shows("Ann 0 Ben 1");
    pair.press(By::Mouse, &["Swap over"]);
    pair.type_lines(&["ox", ""]);
    pair.finish(Verdict::Lost);
    pair.assert_shows("No point for Ann");
    assert_eq!(pair.history(), ["Player 2 ox true", "Player 1 ox false"]);
}

#[test]
fn missed_words_lists_and_the_calendar_have_pictures_and_sound() {
    let mut child = phone();
    child.find_voices(&["en"]);
    child.keep_list("farm.txt", "# language: en\nfox");
    child.finish(Verdict::Lost);
    child.press(By::Mouse, &["My stars", "fox"]);
    assert!(
        child.word_pictures().len() == 1 && child.said().pop().unwrap().starts_with("en: fox.")
    );
    child.press(By::Mouse, &["Back", "Menu", "My lists"]);
    assert_eq!(child.word_pictures().len(), 1);
    child.press(By::Mouse, &["farm"]);
    assert!(child.said()[0].starts_with("en: farm."));
    child.press(By::Mouse, &["Back", "Back", "Daily word"]);
    child.finish(Verdict::Won);
    child.press(By::Mouse, &["Menu", "Daily word", "Listen"]);
    assert!(child.pictures().contains(&Picture::FatBanana));
    assert!(child.said().pop().unwrap().starts_with("en: juniper."));
}
