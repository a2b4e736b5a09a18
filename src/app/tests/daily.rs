use crate::app::navigation::{Go, Page};
use jiff::ToSpan;

use super::*;

fn daily() -> Sitting {
    Sitting::new("cat").restart(Opening::Daily)
}

fn state(sitting: &Sitting) -> (&str, String, usize) {
    (sitting.round().word(), sitting.round().letters_tried(), sitting.round().left())
}

#[test]
fn the_daily_word_goes_on_after_a_restart_and_from_the_menu() {
    let mut sitting = daily();
    sitting.type_in("jxy");
    let expected = ("juniper", "jxy".to_owned(), 5);
    let restarted = sitting.restart(Opening::Daily);
    assert_eq!(state(&restarted), expected);
    restarted.assert_shows("Bananas: 5");

    sitting.press(
        By::Mouse,
        &[
            "Menu",
            "Grown-ups",
            "Settings",
            "+",
            "Gentle: off",
            "Back",
            "Back",
            "Packs",
            "Level 3",
            "Food",
            "Menu",
            "Daily word",
        ],
    );
    assert_eq!(state(&sitting), expected);
    sitting.type_in("uniper");
    sitting.assert_shows("won, 5 of 7 bananas left ●○○●●●●●●");
}

#[test]
fn the_daily_word_goes_on_even_where_nothing_can_be_saved() {
    let mut sitting = daily();
    sitting.memory.refuses_writes.set(true);
    sitting.type_in("x");
    sitting.press(By::Mouse, &["Menu", "Daily word"]);
    assert_eq!(sitting.round().left(), 6);
}

#[test]
fn misses_made_in_another_window_count_in_this_one() {
    let mut first = daily();
    let mut second = first.restart(Opening::Daily);
    first.type_in("xy");
    second.type_in("juniper");
    second.wait();
    second.assert_shows("won, 5 of 7 bananas left ○○●");
}

#[test]
fn each_player_and_each_day_has_its_own_round() {
    let mut sitting = daily();
    sitting.type_in("x");
    sitting.play_as("Ann");
    sitting.type_in("z");
    assert_eq!(state(&sitting), ("juniper", "z".to_owned(), 7));
    sitting.play_as("Guest");
    assert_eq!(state(&sitting), ("juniper", "x".to_owned(), 6));

    sitting.app.ui.now = noon_on(CHRISTMAS.tomorrow().unwrap());
    let tomorrow = sitting.restart(Opening::Daily);
    assert!(tomorrow.round().word() != "juniper" && tomorrow.round().guesses().is_empty());
}

#[test]
fn a_finished_daily_word_shows_its_result_and_is_not_dealt_again() {
    let mut sitting = daily();
    sitting.type_in("jabcdfgh");
    let mut from_menu = sitting.restart(Opening::Words);
    from_menu.press(By::Mouse, &["Menu", "Daily word"]);
    for mut sitting in [sitting.restart(Opening::Daily), from_menu] {
        let line = "Falling Banana 2026-12-25: lost, 0 of 7 bananas left ●○○○○○○○";
        sitting.assert_shows("juniper");
        sitting.press(By::Mouse, &["Copy result"]);
        assert!(matches!(sitting.effects.last(), Some(Effect::Copy(copied)) if copied == line));
        sitting.press(By::Mouse, &["Back to the game"]);
        assert_eq!((sitting.round().word(), sitting.history().len()), ("cat", 1));
    }
}

#[test]
fn a_damaged_or_edited_round_is_no_obstacle() {
    let sitting = Sitting::new("cat");
    for stem in ["daily", "unfinished"] {
        sitting.memory.put(Item::Document(&format!("{stem}.json")), "{torn");
        let mut restarted = sitting.restart(Opening::Daily);
        restarted.assert_shows(&format!("{stem}.json is damaged"));
        restarted.type_in("x");
        assert_eq!(sitting.memory.text(Item::Document(&format!("{stem}.damaged-1.json"))), "{torn");
    }

    let edited = r#"{"version": 1, "rounds": [{"player": "guest", "date": "2026-12-25",
        "bananas": 0, "letters": "\u001b猫xyjuniper", "hint": true}]}"#;
    sitting.memory.put(Item::Document("daily.json"), edited);
    assert_eq!(state(&sitting.restart(Opening::Daily)), ("juniper", "junipe".to_owned(), 1));
}

#[test]
fn wins_on_consecutive_days_make_a_streak_and_the_calendar_has_every_result() {
    let mut sitting = Sitting::new("cat");
    let won = Some(Verdict::Won);
    let lost = Some(Verdict::Lost);
    let days = [
        (won, 1),
        (won, 2),
        (lost, 0),
        (won, 1),
        (None, 1),
        (won, 1),
        (won, 2),
        (won, 3),
        (None, 3),
    ];
    for (day, (verdict, streak)) in CHRISTMAS.series(1.day()).zip(days) {
        sitting.app.ui.now = noon_on(day);
        if let Some(verdict) = verdict {
            sitting = sitting.restart(Opening::Daily);
            sitting.finish(verdict);
        }
        sitting.app.go(Go::To(Page::Calendar));
        sitting.assert_shows(
            ["A new word every day", "1 day won", "2 days in a row", "3 days in a row"][streak],
        );
        sitting.press(By::Mouse, &["Back to the game"]);
    }

    let marks = |sitting: &Sitting| {
        [Picture::FatBanana, Picture::Peel]
            .map(|mark| sitting.pictures().into_iter().filter(|&picture| picture == mark).count())
    };
    sitting.app.go(Go::To(Page::Calendar));
    sitting.press(By::Mouse, &["More"]);
    sitting.assert_shows("January 2027");
    assert_eq!(marks(&sitting), [1, 0]);
    sitting.press(By::Mouse, &["Previous"]);
    sitting.assert_shows("December 2026");
    assert_eq!(marks(&sitting), [5, 1]);
    sitting.press(By::Mouse, &["Play today's word"]);
    sitting.assert_shows("Daily word for 2027-01-02");
}
