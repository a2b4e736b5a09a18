use banana_core::store::{Outfit, Place};

use super::*;

impl Sitting {
    /// Rounds in the first release's format, each with its verdict, bananas and misses.
    pub fn with_old_rounds(self, rounds: &[(bool, usize, usize)]) -> Sitting {
        let line = |(won, bananas, misses): &(bool, usize, usize)| {
            let start = r#""version":1,"time":"2026-01-05T09:00:00Z","player":"Guest","list":"x","word":"ox""#;
            format!(
                r#"{{{start},"won":{won},"guesses":9,"misses":{misses},"bananas":{bananas},"trail":""}}"#
            ) + "\n"
        };
        self.memory.put(Item::Document(HISTORY), rounds.iter().map(line).collect::<String>());
        banana_core::classroom::upgrade(self.store(), self.app.ui.now.time);
        self
    }

    fn appearance(&self) -> (Place, Option<Outfit>) {
        let mut place = None;
        let mut outfit = None;
        for picture in self.pictures() {
            match picture {
                Picture::Backdrop(shown) => place = Some(shown),
                Picture::Monkey(_, worn) => outfit = worn,
                _ => {}
            }
        }
        (place.unwrap(), outfit)
    }
}

#[test]
fn a_first_win_brings_a_hat_and_a_friend_which_are_each_shown_and_spoken() {
    for size in SIZES {
        let mut sitting = Sitting { looks_at_gifts: true, ..Sitting::new("o") };
        sitting.resize(size);
        sitting.find_voices(&["en"]);
        sitting.finish(Verdict::Won);
        sitting.assert_shows("New treasure: Party hat!");
        sitting.said();
        sitting.press(By::Mouse, &["Open it", "Wear it", "Hooray!"]);
        let said = ["en: New treasure: Party hat!", "en: A new friend for your treehouse: Parrot!"];
        assert_eq!(sitting.said(), said);
        assert_eq!(sitting.appearance(), (Place::Jungle, Some(Outfit::PartyHat)));
        assert_eq!(sitting.find("Open it"), None);
        sitting.press(By::Mouse, &["Menu", "Treehouse", "Friends"]);
        assert_eq!((sitting.said(), sitting.word_pictures().len()), (vec!["en: Parrot".into()], 1));
    }
}

#[test]
fn what_was_not_opened_comes_at_the_end_of_the_set_and_only_to_its_own_child() {
    let mut sitting = Sitting { looks_at_gifts: true, ..Sitting::new("cat") };
    sitting.play_as("Ann");
    sitting.keep_list("farm.txt", "cow\nhen");
    sitting.finish(Verdict::Won);
    sitting.play_as("Ben");
    for _ in 0..2 {
        sitting.finish(Verdict::Lost);
        sitting.send(Event::Enter);
    }
    sitting.assert_shows("You got 0 of 2.");
    sitting.press(By::Mouse, &["Back"]);
    sitting.play_as("Ann");
    sitting.finish(Verdict::Lost);
    sitting.type_lines(&["", ""]);
    assert_eq!(sitting.status(), "New treasure: Party hat!");
    sitting.press(By::Keyboard, &["Hooray!", "Hooray!"]);
    sitting.assert_shows("You got 1 of 2.");
}

#[test]
fn ten_beginner_s_words_earn_thirteen_bananas_and_playing_on_earns_no_more_that_day() {
    let mut child = Sitting::visit(new_memory(), noon_on(CHRISTMAS));
    child.press(By::Mouse, &["Just starting to read"]);
    for _ in 0..2 {
        for _ in 0..10 {
            child.finish(Verdict::Won);
            child.send(Event::Enter);
        }
        assert_eq!(child.app.state.play.session.stats().savings().bananas, 13);
        child.send(Event::Enter);
    }
}

#[test]
fn old_wins_count_and_the_screen_shows_what_comes_next() {
    let mut sitting =
        Sitting::new("cat").with_old_rounds(&[(true, 30, 2), (false, 9, 9), (true, 12, 3)]);
    sitting.press(By::Mouse, &["Menu", "Treehouse", "Treasures"]);
    sitting.assert_shows("37 bananas saved. Flowers in 23 more!");
    sitting.press(By::Keyboard, &["Beach", "Sunglasses", "Moon"]);
    sitting.assert_shows("Save 333 more.");
    sitting.press(By::Keyboard, &["Crown", "Back to the game"]);
    assert_eq!(sitting.appearance(), (Place::Beach, Some(Outfit::Sunglasses)));
}

#[test]
fn each_player_keeps_a_place_and_an_outfit_which_can_be_taken_off() {
    let mut sitting = Sitting::new("cat").with_old_rounds(&[(true, 600, 0)]);
    sitting.press(By::Mouse, &["Menu", "Treehouse", "Treasures", "Moon", "Crown"]);

    let mut sitting = sitting.restart(Opening::Words);
    assert_eq!(sitting.appearance(), (Place::Moon, Some(Outfit::Crown)));
    sitting.play_as("Ann");
    assert_eq!(sitting.appearance(), (Place::Jungle, None));
    sitting.press(
        By::Mouse,
        &["Menu", "I am", "Guest", "Treehouse", "Treasures", "Crown", "Back to the game"],
    );
    assert_eq!(sitting.appearance(), (Place::Moon, None));
}

#[test]
fn a_double_click_leaves_an_outfit_on() {
    let mut sitting = Sitting::new("cat").with_old_rounds(&[(true, 9, 2)]);
    sitting.press(By::Mouse, &["Menu", "Treehouse", "Treasures", "Party hat"]);
    let hat = sitting.app.controls()[sitting.find("Party hat").unwrap()].area;
    sitting.send(Event::Click(hat.centre()));
    sitting.press(By::Mouse, &["Back to the game"]);
    assert_eq!(sitting.appearance().1, Some(Outfit::PartyHat));
}
