use super::*;
use crate::view::{Item as Drawn, Mood};

impl Sitting {
    fn advance(&mut self, milliseconds: u64) {
        let Ui { elapsed, now, .. } = self.app.ui;
        self.app.update(None, elapsed + Duration::from_millis(milliseconds), now);
    }

    fn hanging_bananas(&self) -> Vec<Rect> {
        let place = |item| match item {
            Drawn::Picture { picture: Picture::HangingBanana(_), area, .. } => Some(area),
            _ => None,
        };
        self.app.draw().items.into_iter().filter_map(place).collect()
    }

    fn is_posing(&self) -> bool {
        self.app.draw().items.iter().any(|item| matches!(item, Drawn::Posed { .. }))
    }
}

fn on_a_tablet(words: &str) -> Sitting {
    let mut sitting = Sitting::new(words);
    sitting.resize(TABLET);
    sitting
}

#[test]
fn every_banana_hangs_in_a_place_of_its_own() {
    for count in 1..=99 {
        let mut sitting = on_a_tablet("cat");
        sitting.app.state.play.session.profile.choose_bananas(Some(count), 0);
        sitting.press(By::Mouse, &["Menu", "Back"]);
        let bananas = sitting.hanging_bananas();
        let tree = sitting.app.state.play.game.plan.tree;
        assert_eq!(bananas.len(), count);
        for (index, banana) in bananas.iter().enumerate() {
            // A banana fills little more than half of its picture's width.
            let fruit = banana.centred(banana.w * 0.6, banana.h);
            assert!(
                tree.encloses(fruit) && !bananas[..index].iter().any(|other| other.overlaps(fruit)),
                "{count}"
            );
        }
    }
}

#[test]
fn a_banana_tumbles_is_eaten_and_leaves_a_peel_and_then_the_window_sleeps() {
    let mut sitting = on_a_tablet("cat");
    sitting.type_in("x");
    sitting.advance(250);
    assert!(sitting.is_posing() && sitting.hanging_bananas().len() == 2);
    sitting.advance(1000);
    assert!(sitting.pictures().contains(&Picture::Monkey(Mood::Munching, None)));
    sitting.advance(1000);
    assert!(sitting.pictures().contains(&Picture::Peel) && !sitting.app.is_moving());
}

#[test]
fn a_letter_pops_into_its_box() {
    let mut sitting = on_a_tablet("cat");
    sitting.type_in("a");
    sitting.advance(100);
    assert!(sitting.is_posing());
    sitting.advance(300);
    assert!(!sitting.is_posing() && !sitting.app.is_moving());
}

#[test]
fn four_wins_are_celebrated_in_four_ways_and_each_ends() {
    let mut sitting = on_a_tablet("cat");
    let mut seen = Vec::new();
    for _ in 0..4 {
        sitting.type_in("cat");
        sitting.advance(800);
        let scene = sitting.app.state.play.game.draw();
        assert!(sitting.app.is_moving() && !seen.contains(&scene));
        seen.push(scene);
        sitting.wait();
        assert!(!sitting.app.is_moving());
        sitting.send(Event::Enter);
    }
}

#[test]
fn every_round_ends_with_the_word_and_its_meaning_and_a_loss_leads_with_them() {
    for size in SIZES {
        for verdict in [Verdict::Won, Verdict::Lost] {
            let mut sitting = Sitting::new("cat - A cat purrs");
            sitting.resize(size);
            sitting.finish(verdict);
            sitting.assert_shows(if verdict == Verdict::Won {
                "A cat purrs"
            } else {
                "The word was \"cat\". A cat purrs"
            });
        }
    }
}
