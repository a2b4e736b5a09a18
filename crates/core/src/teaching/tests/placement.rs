use crate::i18n::English;
use crate::teaching::groups_of;
use crate::teaching::placement::{self, Answer, Level, MOST_WORDS};
use crate::words::Random;
use crate::words::course::{WEEKS, WORDS_A_WEEK};

const TERM: usize = 12;

fn sit(mut is_right: impl FnMut(usize) -> bool) -> Vec<Answer> {
    let mut answers = Vec::new();
    while let Some(place) = placement::next_word(&answers) {
        assert!(answers.iter().all(|answer: &Answer| answer.place != place));
        answers.push(Answer { place, is_right: is_right(place), typed: "zzz".to_owned() });
    }
    assert!(answers.len() <= MOST_WORDS);
    answers
}

/// The speller is not the one that the search assumes. Their chance falls in a straight line over
/// a year's weeks, and each word is up to six weeks easier or harder than its place.
#[test]
fn a_simulated_speller_lands_within_a_term_nine_times_in_ten_and_gets_most_words_right() {
    let mut random = Random(1);
    let offsets =
        Vec::from_iter((0..WEEKS.len() * WORDS_A_WEEK).map(|_| random.below(13) as f32 - 6.0));
    let (mut near, mut right, mut asked, mut count) = (0, 0, 0, 0);
    for level in (0..WEEKS.len()).flat_map(|level| [level; 5]) {
        let answers = sit(|place| {
            let beyond = (place / WORDS_A_WEEK) as f32 + offsets[place] - level as f32;
            (random.below(100) as f32) < 100.0 * (0.5 - beyond / 36.0).clamp(0.05, 0.95)
        });
        near += usize::from(Level::of(&answers).unwrap().week.index().abs_diff(level) <= TERM);
        right += answers.iter().filter(|answer| answer.is_right).count();
        (asked, count) = (asked + answers.len(), count + 1);
    }
    println!("{near} of {count} within a term; {right} of {asked} words right");
    assert!(near * 10 >= count * 9 && right * 10 >= asked * 6);
}

#[test]
fn a_child_who_can_spell_nothing_or_everything_is_soon_let_go() {
    let [none, all] = [false, true].map(|is_right| sit(|_| is_right));
    assert!(none.len() <= 10 && all.len() < MOST_WORDS, "{} {}", none.len(), all.len());
    let [low, high] = [none, all].map(|answers| Level::of(&answers).unwrap().week.index());
    assert!(low == 0 && high > WEEKS.len() - TERM, "{low} {high}");
}

#[test]
fn an_early_pattern_that_was_misspelled_is_named_to_mend_and_another_slip_is_not() {
    let mut asked = 0;
    let mut answers = sit(|place| {
        asked += 1;
        asked != 2 && place < 120 * WORDS_A_WEEK
    });
    let week = &WEEKS[answers[1].place / WORDS_A_WEEK];
    assert_eq!(Level::of(&answers).unwrap().to_mend[0], week);
    answers[1].typed = format!("z{}", week.words(English::British).next().unwrap());
    assert!(!Level::of(&answers).unwrap().to_mend.contains(&week));
    assert_eq!(Level::of(&answers[..5]), None);
}

#[test]
fn groups_follow_the_gaps_between_levels() {
    assert_eq!(groups_of(&[10, 12, 14, 60, 61, 66, 70, 120], 3), [0..3, 3..7, 7..8]);
    assert_eq!(groups_of(&[10, 12, 14, 60, 61], 3), [0..3, 3..5]);
    assert_eq!(groups_of(&[40, 40, 41, 44], 3).len(), 1);
    assert!(groups_of(&[], 3).is_empty());
}
