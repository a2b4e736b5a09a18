use std::collections::BTreeSet;

use banana_core::words::Shuffle;

use super::*;

fn pasted(count: u8) -> Sitting {
    let mut sitting = Sitting::new("cat");
    let words: Vec<String> =
        (0..count).map(|number| format!("o{}", char::from(b'a' + number))).collect();
    sitting.send(Event::Pasted(words.join("\n")));
    sitting.send(Event::Enter);
    sitting
}

impl Sitting {
    /// Loses the first `losses` words and wins the rest. Returns the words.
    fn play_set(&mut self, count: usize, losses: usize) -> Vec<String> {
        let play = |number| {
            self.assert_shows(&format!("{number} of {count}"));
            let word = self.round().word().to_owned();
            self.finish(if number <= losses { Verdict::Lost } else { Verdict::Won });
            self.wait();
            self.press(By::Mouse, &[if number < count { "Next word" } else { "My stars" }]);
            word
        };
        (1..=count).map(play).collect()
    }

    fn stars(&self) -> usize {
        self.pictures().into_iter().filter(|&picture| picture == Picture::Star).count()
    }
}

#[test]
fn a_set_is_ten_different_words_or_a_whole_list_of_up_to_twenty() {
    for (length, size) in [(1, 1), (20, 20), (21, 10)] {
        let mut sitting = pasted(length);
        for _ in 0..3 {
            assert_eq!(BTreeSet::from_iter(sitting.play_set(size, 0)).len(), size);
            sitting.assert_shows(&format!("You got {size} of {size}."));
            assert_eq!(sitting.find("Play those again"), None);
            sitting.send(Event::Enter);
        }
    }
}

#[test]
fn a_set_ends_with_stars_and_the_missed_words_which_can_be_played_again() {
    for (size, (losses, stars)) in SIZES.into_iter().zip([(1, 3), (2, 2), (5, 2), (6, 1), (10, 1)])
    {
        let mut sitting = pasted(21);
        sitting.resize(size);
        let words = sitting.play_set(10, losses);
        assert_eq!(sitting.stars(), stars);
        sitting.assert_shows("Words to learn");
        assert_eq!(sitting.labels()[..losses], words[..losses]);
        sitting.press(By::Mouse, &["Play those again"]);
        assert_eq!(sitting.play_set(losses, 0), words[..losses]);
        sitting.press(By::Mouse, &["More words"]);
        assert!(sitting.play_set(10, 0).iter().all(|word| !words.contains(word)));
    }
}

#[test]
fn sets_keep_a_class_codes_order() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Mouse, &["Menu", "Packs", "Level 3", "Animals"]);
    sitting.play_as("Ann");
    let list = sitting.app.state.play.game.deal().list.clone();
    let mut shuffle = Shuffle::new(list.clone(), 1);
    let endless: Vec<&str> = (0..10).map(|_| list.entries()[shuffle.next_index()].word()).collect();
    assert_eq!(sitting.play_set(10, 0), endless);
}

#[test]
fn a_set_waits_through_the_daily_word_and_starts_afresh_for_another_player() {
    let mut sitting = pasted(3);
    sitting.finish(Verdict::Won);
    sitting.press(By::Mouse, &["Next word", "Menu", "Daily word"]);
    sitting.finish(Verdict::Lost);
    sitting.send(Event::Enter);
    sitting.assert_shows("2 of 3");
    sitting.play_as("Ann");
    sitting.play_set(3, 0);
    sitting.assert_shows("You got 3 of 3.");
}

#[test]
fn practice_puts_lost_words_first_in_a_set() {
    let mut sitting = pasted(21);
    let lost = sitting.play_set(10, 2);
    sitting.press(By::Mouse, &["Back", "Menu", "Grown-ups", "Settings", "Missed first: off"]);
    assert_eq!(sitting.play_set(10, 0)[..2], lost[..2]);
}

#[test]
fn words_from_the_command_line_are_endless() {
    let mut sitting = Sitting::new("cat\ndog");
    for _ in 0..25 {
        sitting.finish(Verdict::Won);
        sitting.press(By::Mouse, &["Play again"]);
    }
    assert_eq!(sitting.history().len(), 25);
}
