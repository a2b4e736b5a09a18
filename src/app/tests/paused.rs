//! Nothing half played is thrown away.

use super::*;

const WORDS: &str = "ant\nbee\ncow\ndog";

fn playing(game: &str) -> Sitting {
    let mut sitting = Sitting::visit(new_memory(), noon_on(CHRISTMAS));
    let mut desk = sitting.desk();
    sitting.come_back_from(desk.keep_list("week.txt", WORDS).press(&["Play"]));
    sitting.press(By::Mouse, &[game]);
    sitting
}

/// Play is on the second word, with a letter found and two missed.
fn half_played() -> Sitting {
    let mut sitting = playing("Guess");
    sitting.finish(Verdict::Won);
    sitting.send(Event::Enter);
    sitting.type_in(&format!("{}zq", &sitting.round().word()[..1]));
    sitting
}

fn place(sitting: &Sitting) -> (String, String, usize, Option<usize>) {
    let round = sitting.round();
    let number = sitting.app.state.play.game.deal().position.map(|position| position.number);
    (round.word().to_owned(), round.letters_tried(), round.left(), number)
}

#[test]
fn a_set_goes_on_after_any_other_game_or_words() {
    for (away, back) in [
        (&["Menu", "Spell"][..], &["Menu", "Guess"][..]),
        (&["Menu", "Daily word"], &["Menu", "My lists", "week", "Guess"]),
        (&["Menu", "Packs", "Three letters"], &["Menu", "My lists", "week", "Guess"]),
        (&["Menu", "Grown-ups", "Teams", "2 teams"], &["Menu", "Grown-ups", "Teams", "Stop teams"]),
    ] {
        let mut sitting = half_played();
        let before = place(&sitting);
        sitting.press(By::Mouse, away);
        assert_ne!(place(&sitting), before);
        sitting.press(By::Mouse, back);
        assert_eq!(place(&sitting), before, "{away:?}");
    }
}

#[test]
fn two_children_each_come_back_to_their_own_set_after_the_tab_is_closed() {
    let mut sitting = half_played();
    let guests = place(&sitting);
    sitting.play_as("Ann");
    sitting.type_in("xy");
    let anns = place(&sitting);
    let mut next_day = sitting.visit_again();
    assert_eq!(place(&next_day), anns);
    next_day.press(By::Mouse, &["Menu", "I am", "Guest", "Back to the game"]);
    assert_eq!(place(&next_day), guests);
    for _ in 0..3 {
        next_day.finish(Verdict::Won);
        next_day.send(Event::Enter);
    }
    next_day.assert_shows("You got 4 of 4.");
    assert_eq!(place(&next_day.visit_again()).3, Some(1));
}

#[test]
fn a_links_set_goes_on_when_the_link_is_opened_again_but_not_under_another_class_code() {
    let mut sitting = playing("Guess");
    sitting.send(Event::Link("pack=food&seed=3&spell".into()));
    let word = sitting.round().word().to_owned();
    sitting.write(&[&word, ""]);
    for (link, shown) in
        [("pack=food&seed=3&spell", "2 of 10"), ("pack=food&seed=4&spell", "1 of 10")]
    {
        let mut later = sitting.visit_again();
        later.send(Event::Link(link.into()));
        later.assert_shows(shown);
    }
}

#[test]
fn the_plain_game_keeps_its_word_through_the_daily_one_and_starts_afresh_with_each_run() {
    let mut sitting = Sitting::new("planet\nrocket");
    sitting.type_in("pzq");
    let before = place(&sitting);
    sitting.press(By::Mouse, &["Menu", "Daily word"]);
    sitting.finish(Verdict::Won);
    sitting.send(Event::Enter);
    assert_eq!(place(&sitting), before);
    assert!(sitting.store().unfinished().sets.is_empty());
}

#[test]
fn a_misspelled_word_that_is_left_is_missed_once_and_comes_back() {
    for away in ["Daily word", "Guess"] {
        let mut sitting = playing("Spell");
        let word = sitting.round().word().to_owned();
        sitting.write(&["zz"]);
        sitting.press(By::Mouse, &["Menu", "Spell"]);
        assert_eq!((sitting.round().misses(), sitting.history().len()), (1, 0));
        assert_eq!(sitting.visit_again().round().misses(), 1);
        sitting.press(By::Mouse, &["Menu", away, "Menu", "Spell"]);
        assert_eq!(sitting.history(), [format!("Guest {word} false")]);
        sitting.assert_shows("2 of 5");
    }
}

#[test]
fn a_test_goes_on_and_is_flagged_only_if_its_words_were_practised_meanwhile() {
    for (away, is_flagged) in [("Daily word", false), ("Spell", true), ("Guess", true)] {
        let mut sitting = playing("Test");
        sitting.write(&["zz"]);
        sitting.press(By::Mouse, &["Menu", away]);
        sitting.type_in("x");
        sitting.press(By::Mouse, &["Menu", "Test"]);
        let mut later = sitting.visit_again();
        later.assert_shows("2 of 4");
        later.write(&["zz"]);
        assert_eq!(later.records().pop().unwrap().spelling.unwrap().seen, is_flagged, "{away}");
    }
}

#[test]
fn a_released_set_opens_and_one_that_makes_no_sense_is_passed_over() {
    let stored = include_str!("../../../tests/sets-v1.json");
    for (file, word, left) in [
        (stored.to_owned(), "dog", 1),
        (stored.replace("[3,", "[99,"), "", 3),
        (stored.replace("\"picks\"", "\"pecks\""), "", 3),
    ] {
        let sitting = playing("Guess");
        sitting.memory.put(Item::Document("sets.json"), file);
        let later = sitting.visit_again();
        assert!(later.round().word().starts_with(word) && later.round().left() == left);
        assert!(!later.store().has(Item::Document("sets.json")));
    }
}

#[test]
fn an_erased_players_sets_go_too() {
    let mut sitting = playing("Guess");
    sitting.play_as("Annabel");
    sitting.type_in("z");
    assert!(sitting.memory.text(Item::Document("unfinished.json")).contains("Annabel"));
    Class::new(sitting.store()).erase(&sitting.app.state.play.session.profile.player).unwrap();
    assert!(!sitting.memory.text(Item::Document("unfinished.json")).contains("Annabel"));
}

#[test]
fn back_and_share_lose_neither_two_players_score_nor_their_word() {
    let mut sitting = Sitting::with_site("ox");
    sitting.press(By::Mouse, &["Menu", "Two players", "Start"]);
    sitting.type_lines(&["cat", ""]);
    sitting.finish(Verdict::Won);
    sitting.send(Event::Enter);
    sitting.press(By::Mouse, &["Back", "Swap over"]);
    sitting.type_lines(&["wolf"]);
    sitting.type_in("It howls");
    sitting.press(By::Mouse, &["Share", "Back", "Back", "Next", "Start"]);
    sitting.type_in("?z");
    sitting.press(By::Mouse, &["Menu", "Daily word", "Menu", "Two players"]);
    assert_eq!((sitting.round().word(), sitting.round().left()), ("wolf", 3));
    sitting.assert_shows("It howls");
    sitting.assert_shows("Player 1: 0, Player 2: 1");
}
