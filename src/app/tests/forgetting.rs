//! A school year for two simulated spellers who forget. docs/performance.md has the figures.

use std::collections::HashMap;

use banana_core::Now;
use banana_core::i18n::English;
use banana_core::words::course::WEEKS;
use banana_core::words::packs::BuiltIn;
use banana_core::words::{Seed, Shuffle};
use jiff::ToSpan;
use jiff::civil::date;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

const EVENINGS: i64 = 4;
/// It counts days from the first Monday of September to the middle of July.
const JULY: i64 = 311;

#[derive(Clone, Copy)]
struct Speller {
    /// It is the chance of writing a word that has never been met, or is quite forgotten.
    guess: f64,
    /// A word that has just been learnt is half forgotten after this many days.
    half_life: f64,
    /// Remembering a word that was about to go multiplies its half-life by up to this much more.
    growth: f64,
}

const STRONG: Speller = Speller { guess: 0.5, half_life: 6.0, growth: 6.0 };
const WEAK: Speller = Speller { guess: 0.15, half_life: 3.0, growth: 4.0 };

#[derive(Clone, Copy)]
enum Homework {
    ThisWeekAlone,
    Today,
}

struct Year {
    /// This many of the 360 words would be written rightly in July.
    known: usize,
    rounds_an_evening: usize,
    /// There is a count of new treasures for each evening.
    gifts: Vec<usize>,
    bananas: usize,
}

fn year_of(speller: Speller, homework: Homework) -> Year {
    let (mut random, store) = (StdRng::seed_from_u64(7), new_memory().store());
    let mut traces = HashMap::<String, (i64, f64)>::new();
    let kept = |trace: Option<&(i64, f64)>, day: i64| {
        trace.map_or(0.0, |&(last, half_life)| 0.5_f64.powf((day - last) as f64 / half_life))
    };
    let chance = |kept: f64| speller.guess + (0.98 - speller.guess) * kept;
    let start = noon_on(date(2026, 9, 7));
    let mut session = Session::new(Shuffle::new(list("cat"), 1), Seed::ClassCode(1), store, start);
    let (mut rounds, mut gifts) = (0, Vec::new());
    for (number, week) in (0..).zip(&WEEKS[72..108]) {
        // Every sixth week is followed by a holiday, of one week and of two in turn.
        for day in (0..EVENINGS).map(|evening| 7 * (number + number / 6 + number / 12) + evening) {
            let now = noon_on(start.date + day.days());
            session.progress.now = now.time + 1.hour();
            session.set_list(BuiltIn::Week(week).list());
            match homework {
                Homework::ThisWeekAlone => session.set_mode(Mode::Learn),
                Homework::Today => session.play_today_on_list(now.date),
            }
            for second in 0.. {
                let mut attempt = session.deal(now.date);
                let word = attempt.round.word().to_owned();
                let kept = kept(traces.get(&word), day);
                let help = [0.55, 0.3, 0.0][attempt.deal.step as usize];
                let is_right = random.random_bool((chance(kept) + help).min(0.98));
                let (_, old) = traces.get(&word).copied().unwrap_or((day, 0.0));
                let new =
                    if is_right { old * (1.0 + speller.growth * (1.0 - kept)) } else { old / 2.0 };
                traces.insert(word.clone(), (day, new.max(speller.half_life)));
                let now = Now { time: now.time + Duration::from_secs(second), ..now };
                for typed in (!is_right).then(|| "x".to_owned()).into_iter().chain([word]) {
                    session.play(&mut attempt, Move::Solve(typed), now);
                }
                rounds += 1;
                if session.finished_set().is_some() {
                    break;
                }
            }
            gifts.push(session.open_gifts().len());
        }
    }
    let words = WEEKS[72..108].iter().flat_map(|week| week.words(English::British));
    let known: f64 = words.map(|word| chance(kept(traces.get(&word), JULY))).sum();
    let bananas = session.stats().savings().bananas;
    Year { known: known.round() as usize, rounds_an_evening: rounds / gifts.len(), gifts, bananas }
}

fn assert_today_keeps_more(speller: Speller) {
    let [alone, today] = [Homework::ThisWeekAlone, Homework::Today]
        .map(|own| year_of(speller, own))
        .map(|year| (year.known, year.rounds_an_evening));
    println!(
        "known in July, and rounds an evening: {alone:?} on the week's words alone, {today:?} with Today"
    );
    assert!(today.0 > alone.0 + 36 && today.1 <= 40, "{alone:?} {today:?}");
}

#[test]
fn a_strong_speller_knows_more_in_july_with_today() {
    assert_today_keeps_more(STRONG);
}

#[test]
fn a_weak_speller_knows_more_in_july_with_today() {
    assert_today_keeps_more(WEAK);
}

/// docs/performance.md gives the figures that this prints.
#[test]
fn both_spellers_get_something_new_every_week_and_as_much_of_it() {
    let [strong, weak] = [STRONG, WEAK].map(|speller| {
        let Year { gifts, bananas, .. } = year_of(speller, Homework::Today);
        let longest_wait = 1 + gifts.split(|&count| count > 0).map(<[_]>::len).max().unwrap();
        let count: usize = gifts.iter().sum();
        println!("{count} treasures and {bananas} bananas, at most {longest_wait} evenings apart");
        assert!(gifts.chunks(EVENINGS as usize).all(|week| week.iter().sum::<usize>() > 0));
        count
    });
    assert!(strong.abs_diff(weak) <= 1, "{strong} {weak}");
}
