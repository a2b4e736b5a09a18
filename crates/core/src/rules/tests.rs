use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn round(word: &str, budget: Budget) -> Round {
    let mut letters = ListLetters::default();
    letters.add(word);
    Round::new(word, letters.keyboard_for(word, Alphabet::default()), Alphabet::default(), budget)
}

#[test]
fn only_a_new_wrong_key_costs_a_banana() {
    let mut round = round("café", Budget::Misses(4));
    assert!(matches!(round.play(Move::Letter('É')), Outcome::Hit(_)));
    assert!(matches!(round.play(Move::Letter('z')), Outcome::Miss(_)));
    assert!(matches!(round.play(Move::Letter('Z')), Outcome::Repeat(_)));
    assert_eq!(round.play(Move::Letter('3')), Outcome::Refused(Refusal::NotALetter));
    assert_eq!(round.play(Move::Letter('ж')), Outcome::Refused(Refusal::NoSuchKey));
    assert_eq!(round.left(), 3);
}

#[test]
fn a_whole_word_wins_or_costs_one_banana() {
    let mut round = round("Crème brûlée", Budget::Misses(4));
    for (typed, outcome, left) in [
        (" 12? ", Outcome::Refused(Refusal::NoWord), 4),
        ("creme", Outcome::WrongWord, 3),
        ("creme brulees", Outcome::WrongWord, 2),
        ("CREMEBRULEE", Outcome::Solved, 2),
    ] {
        assert_eq!(round.verdict(), None);
        assert_eq!((round.play(Move::Solve(typed.to_owned())), round.left()), (outcome, left));
    }
    assert_eq!(round.verdict(), Some(Verdict::Won));
}

#[test]
fn a_wrong_word_shows_no_letter_and_can_lose_the_round() {
    let mut round = round("cat", Budget::Misses(1));
    round.play(Move::Solve("act".to_owned()));
    assert_eq!((round.blanks().as_str(), round.verdict()), ("_ _ _", Some(Verdict::Lost)));
}

#[test]
fn in_hangman_every_letter_costs_and_the_last_one_can_win() {
    let mut round = round("ab", Budget::Guesses(4));
    for (guess, left) in [('a', 3), ('a', 2), ('?', 2), ('z', 1), ('b', 0)] {
        round.play(Move::Letter(guess));
        assert_eq!(round.left(), left);
    }
    assert_eq!(round.verdict(), Some(Verdict::Won));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_guesses_on_any_word_end_in_exactly_one_verdict(
        word in "[a-zA-Zéßжά][a-zA-Zéßжά 2'-]{0,20}",
        guesses in "[a-zA-Zéßжά0-9 ]{0,60}",
        budget in prop_oneof![
            (1..30usize).prop_map(Budget::Misses),
            (1..60usize).prop_map(Budget::Guesses),
        ],
    ) {
        let mut round = round(&word, budget);
        let every_key: Vec<char> = round.keyboard().iter().map(|key| key.letter()).collect();
        for guess in guesses.chars().chain(every_key) {
            let left = round.left();
            let verdict = round.verdict();
            let outcome = round.play(Move::Letter(guess));
            prop_assert!(round.left() <= left && left - round.left() <= 1);
            if verdict.is_some() {
                prop_assert_eq!(outcome, Outcome::Refused(Refusal::RoundOver));
                prop_assert_eq!((round.left(), round.verdict()), (left, verdict));
            }
        }
        let all_found = round.cells().all(|cell| cell.state != CellState::Hidden);
        prop_assert_eq!(round.verdict(), Some(if all_found { Verdict::Won } else { Verdict::Lost }));
        prop_assert!(all_found || round.left() == 0);
    }
}
