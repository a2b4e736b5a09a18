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
fn the_first_treasure_comes_within_the_three_narrowest_wins() {
    for size in SIZES {
        let mut sitting = Sitting::new("o");
        sitting.resize(size);
        for win in 1..=3 {
            sitting.send(Event::Enter);
            sitting.finish(Verdict::Won);
            assert_eq!(sitting.find("Open it").is_some(), win == 3);
        }
        sitting.assert_shows("New treasure: Party hat!");
        sitting.press(By::Mouse, &["Open it", "Party hat", "Back"]);
        assert_eq!(sitting.appearance(), (Place::Jungle, Some(Outfit::PartyHat)));
    }
}

#[test]
fn old_wins_count_and_the_screen_shows_what_comes_next() {
    let mut sitting =
        Sitting::new("cat").with_old_rounds(&[(true, 30, 2), (false, 9, 9), (true, 12, 3)]);
    sitting.press(By::Mouse, &["Menu", "Treasures"]);
    sitting.assert_shows("37 bananas saved. Flowers in 23 more!");
    sitting.press(By::Keyboard, &["Beach", "Sunglasses", "Moon"]);
    sitting.assert_shows("Save 333 more.");
    sitting.press(By::Keyboard, &["Crown", "Back to the game"]);
    assert_eq!(sitting.appearance(), (Place::Beach, Some(Outfit::Sunglasses)));
}

#[test]
fn each_player_keeps_a_place_and_an_outfit_which_can_be_taken_off() {
    let mut sitting = Sitting::new("cat").with_old_rounds(&[(true, 600, 0)]);
    sitting.press(By::Mouse, &["Menu", "Treasures", "Moon", "Crown"]);
    sitting.assert_shows("You have it all!");

    let mut sitting = sitting.restart(Opening::Words);
    assert_eq!(sitting.appearance(), (Place::Moon, Some(Outfit::Crown)));
    sitting.play_as("Ann");
    assert_eq!(sitting.appearance(), (Place::Jungle, None));
    sitting.press(By::Mouse, &["Menu", "I am", "Guest", "Treasures", "Crown", "Back to the game"]);
    assert_eq!(sitting.appearance(), (Place::Moon, None));
}

#[test]
fn a_double_click_leaves_an_outfit_on() {
    let mut sitting = Sitting::new("cat").with_old_rounds(&[(true, 9, 2)]);
    sitting.press(By::Mouse, &["Menu", "Treasures", "Party hat"]);
    let hat = sitting.app.controls()[sitting.find("Party hat").unwrap()].area;
    sitting.send(Event::Click(hat.centre()));
    sitting.press(By::Mouse, &["Back to the game"]);
    assert_eq!(sitting.appearance().1, Some(Outfit::PartyHat));
}
