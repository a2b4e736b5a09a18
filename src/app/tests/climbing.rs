//! The climb over weeks of the course, for a strong speller and a weak one.

use std::collections::HashMap;

use banana_core::Now;
use banana_core::classroom::course;
use banana_core::rules::Step;
use banana_core::words::course::WEEKS;
use banana_core::words::packs::BuiltIn;
use banana_core::words::{Seed, Shuffle};
use jiff::ToSpan;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

const TERM: usize = 6;
const EVENINGS: usize = 4;

/// What one evening's set came to.
#[derive(Debug, Default)]
struct Evening {
    rounds: usize,
    written: usize,
    right: usize,
}

/// `chances` are of a new word being right at each step. Every round of a word adds a tenth.
/// Returns the evenings of each week, and how many of its words were spelled by its end.
fn term_of(chances: [f64; 3]) -> Vec<(Vec<Evening>, usize)> {
    let mut random = StdRng::seed_from_u64(7);
    let store = new_memory().store();
    let mut met = HashMap::<String, f64>::new();
    let week = |(number, week): (usize, &'static _)| {
        let mut spelled = 0;
        let evening = |evening: usize| {
            let now = noon_on(CHRISTMAS + ((7 * number + evening) as i64).days());
            let shuffle = Shuffle::new(BuiltIn::Week(week).list().into(), 1);
            let mut session = Session::new(shuffle, Seed::ClassCode(1), store.clone(), now);
            session.set_mode(Mode::Learn);
            let mut tally = Evening::default();
            while session.finished_set().is_none() {
                let mut attempt = session.deal(now.date);
                let (word, step) = (attempt.round.word().to_owned(), attempt.deal.step);
                let practice = met.entry(word.clone()).or_default();
                let is_right = random.random_bool((chances[step as usize] + *practice).min(0.98));
                *practice += 0.1;
                tally.rounds += 1;
                tally.written += usize::from(step == Step::Write);
                tally.right += usize::from(is_right);
                let now = Now { time: now.time + Duration::from_secs(tally.rounds as u64), ..now };
                for typed in (!is_right).then(|| "x".to_owned()).into_iter().chain([word]) {
                    session.play(&mut attempt, Move::Solve(typed), now);
                }
            }
            spelled = course::words_spelled(week, session.stats());
            tally
        };
        (Vec::from_iter((0..EVENINGS).map(evening)), spelled)
    };
    WEEKS[72..].iter().take(TERM).enumerate().map(week).collect()
}

fn total(term: &[(Vec<Evening>, usize)], count: fn(&Evening) -> usize) -> usize {
    term.iter().flat_map(|(evenings, _)| evenings).map(count).sum()
}

#[test]
fn a_strong_speller_soon_skips_the_tiles() {
    let term = term_of([0.98, 0.98, 0.95]);
    println!("{term:?}");
    let later = &term[1..];
    assert!(total(later, |own| own.written) * 4 > total(later, |own| own.rounds) * 3, "{term:?}");
    assert!(term.iter().all(|&(_, spelled)| spelled >= 9), "{term:?}");
}

#[test]
fn a_weak_speller_is_mostly_right_and_ends_each_week_writing_the_words() {
    let term = term_of([0.7, 0.45, 0.15]);
    println!("{term:?}");
    assert!(total(&term, |own| own.right) * 3 > total(&term, |own| own.rounds) * 2, "{term:?}");
    for (evenings, spelled) in &term {
        assert!(evenings[0].written * 2 < evenings[0].rounds, "a week begins on tiles: {term:?}");
        assert!(evenings.iter().all(|own| own.rounds <= 40) && *spelled >= 8, "{term:?}");
    }
}
