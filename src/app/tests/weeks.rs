//! Spelling over simulated weeks, with the game started afresh each day.

use banana_desk::testing::Browser;
use jiff::ToSpan;

use super::*;

/// Plays one set, from a list that has no word chosen to come first. Returns its words.
fn play_day(words: &str, memory: &Memory, day: i64, missed: &[&str]) -> (Browser, Vec<String>) {
    let mut sitting =
        Sitting::start("ox", Opening::Words, memory.clone(), noon_on(CHRISTMAS + day.days()));
    sitting.app.state.play.session.set_list((*list(words)).clone());
    sitting.press(By::Mouse, &["Menu", "Spell"]);
    let mut dealt = Vec::new();
    while sitting.find("Back").is_none() {
        let word = sitting.round().word().to_owned();
        if missed.contains(&word.as_str()) && !dealt.contains(&word) {
            sitting.write(&["zzz"]);
        }
        sitting.write(&[&word, ""]);
        dealt.push(word);
    }
    sitting.press(By::Mouse, &["Back", "Menu", "Grown-ups", "Progress"]);
    (sitting.opened_desk(), dealt)
}

#[test]
fn a_missed_word_waits_longer_each_time_until_it_is_known_and_a_slip_starts_it_again() {
    let words: Vec<&str> = include_str!("../../../words1.txt").lines().take(400).collect();
    let words = words.join("\n");
    let memory = new_memory();
    let (_, first_set) = play_day(&words, &new_memory(), 0, &[]);
    let [easy, hard, stubborn] = [0, 1, 2].map(|at| first_set[at].as_str());
    let mut days: [Vec<i64>; 3] = Default::default();
    for day in 0..21 {
        let missed = match day {
            0 => vec![hard, stubborn],
            3 => vec![stubborn],
            _ => vec![],
        };
        let (_, dealt) = play_day(&words, &memory, day, &missed);
        for (word, days) in [easy, hard, stubborn].into_iter().zip(&mut days) {
            days.extend(dealt.iter().any(|each| each == word).then_some(day));
        }
    }
    // The last day of each is the first return of a known word.
    assert_eq!(days, [vec![0, 1, 8], vec![0, 1, 3, 7, 14], vec![0, 1, 3, 4, 6, 10, 17]]);
}

#[test]
fn progress_moves_only_on_the_days_that_a_word_is_due() {
    let memory = new_memory();
    for (day, missed, dealt, progress) in [
        (0, &["owl"][..], 3, "2 learning: cat, owl"),
        (0, &[], 2, "2 learning: cat, owl"),
        (1, &[], 2, "1 learning: owl. 1 known: cat"),
        (2, &[], 2, "1 learning: owl. 1 known: cat"),
        // After a holiday it is still only one step on. The known word has come back too.
        (20, &[], 2, "1 learning: owl. 1 known: cat"),
        (24, &[], 1, "2 known: cat, owl"),
        (25, &["cat"], 3, "1 learning: cat. 1 known: owl"),
    ] {
        let (desk, words) = play_day("cat\nowl", &memory, day, missed);
        assert_eq!(
            (words.len(), desk.all("details p").join(". ")),
            (dealt, progress.to_owned()),
            "day {day}"
        );
    }
}

#[test]
fn each_player_has_words_of_their_own_in_each_list_and_guessing_teaches_none() {
    let mut sitting = Sitting::spelling("cat\nowl", Mode::Spell);
    sitting.write(&["cat"]);
    sitting.press(By::Mouse, &["Menu", "Packs", "Level 1", "Three letters", "Menu", "Guess"]);
    sitting.finish(Verdict::Won);
    let lists = |sitting: &mut Sitting| {
        sitting.press(By::Mouse, &["Back to the game", "Menu", "Grown-ups", "Progress"]);
        sitting.opened_desk().all("summary")
    };
    assert_eq!(lists(&mut sitting), ["test.txt: 1 learning, 0 new, 0 known"]);
    sitting.press(By::Mouse, &["Back to the game"]);
    sitting.play_as("Ann");
    assert!(lists(&mut sitting).is_empty());
}
