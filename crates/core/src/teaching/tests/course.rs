use std::collections::HashSet;

use banana_phonics::{Change, Sound};

use super::{assert_of_every_week, week_about};
use crate::i18n::English;
use crate::teaching::{Dictation, Met};
use crate::words::course::{self, WEEKS};
use crate::words::packs::BuiltIn;
use crate::words::{Entry, Lesson, sounds};

#[test]
fn every_word_s_sounds_are_known() {
    assert_of_every_week(|_, list| {
        let words = list.entries().iter().map(Entry::word);
        // They are short for other words, whose sounds their letters do not spell.
        let is_unknown =
            |word: &&str| !["Mr", "Mrs"].contains(word) && sounds::in_english(word).is_none();
        words.filter(is_unknown).map(str::to_owned).collect()
    });
}

#[test]
fn every_dolch_word_is_in_a_week() {
    let text = include_str!("../../../../../tests/common-words/dolch.txt");
    let words = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    assert_eq!(Vec::from_iter(words.filter(|word| course::place_of(word).is_none())), [""; 0]);
}

#[test]
fn the_first_two_stages_ask_for_no_spelling_before_the_week_that_teaches_it() {
    let (mut taught, mut early) = (HashSet::new(), Vec::new());
    let has_blends = |week: usize| week >= 6;
    for week in WEEKS[..72].iter().filter(|week| !week.pattern().is_empty()) {
        let list = BuiltIn::Week(week).list();
        let lesson = Lesson::of(&list);
        let words = Vec::from_iter(
            list.entries().iter().map(|entry| sounds::in_english(entry.word()).unwrap()),
        );
        for (index, word) in words.iter().enumerate() {
            let marked = lesson.highlight(&list, index);
            let own =
                word.groups().into_iter().filter(|group| group.places.iter().any(|&at| marked[at]));
            taught.extend(own.map(|group| (group.letters, group.sound.as_taught())));
        }
        for word in &words {
            let is_known = |letters: &str, sound: Sound| {
                let is_plain = letters.len() == 1
                    && !"cg".contains(letters)
                    && sound.usual_spellings().any(|own| own == letters);
                let is_double = week.index() >= 8
                    && letters.len() == 2
                    && letters[..1] == letters[1..]
                    && !sound.is_vowel();
                is_plain
                    || is_double
                    || matches!((letters, sound), ("c", Sound::K) | ("g", Sound::G))
                    || taught.contains(&(letters.to_owned(), sound.as_taught()))
            };
            // A last e that does nothing is learnt with each word, once the silent e has been met.
            let new = word.groups().into_iter().filter(|group| {
                let bare = group
                    .letters
                    .strip_suffix('e')
                    .filter(|_| week.index() >= 15 && !group.sound.is_vowel());
                !is_known(&group.letters, group.sound)
                    && !bare.is_some_and(|bare| is_known(bare, group.sound))
            });
            early.extend(
                new.map(|group| format!("{} {} {}", week.name, word.letters(), group.letters)),
            );
            let sounds = Vec::from_iter(word.sounds());
            if !has_blends(week.index())
                && sounds.windows(2).any(|pair| !pair[0].is_vowel() && !pair[1].is_vowel())
            {
                early.push(format!("{} {}", week.name, word.letters()));
            }
        }
    }
    assert_eq!(early, [""; 0]);
}

#[test]
fn a_rule_for_joining_makes_each_of_its_week_s_words_from_its_base() {
    use Change::*;
    let mut astray = Vec::new();
    for (topic, changes) in [
        ("Adding s and es", &[None][..]),
        ("Adding ing, ed, er and est", &[None]),
        ("y becomes ies", &[YToI]),
        ("y becomes i before ed, er and est", &[YToI]),
        ("Drop the e", &[DropE]),
        ("Double the last letter", &[Double]),
        ("Adding ful and less", &[None]),
        ("Adding ly, ness and ment", &[None]),
        ("Belonging to one", &[None]),
        ("Double before the ending", &[Double]),
        ("No double before the ending", &[None]),
        ("Adding ly", &[None]),
        ("y becomes ily", &[YToI]),
        ("le becomes ly", &[DropLe]),
        ("f becomes ves", &[FToV]),
        ("Belonging to many", &[None]),
        ("Adding ation", &[None, DropE]),
        ("Adding ous", &[None, DropE]),
        ("Ends with ship or hood", &[None]),
        ("y becomes i before ness and ful", &[YToI]),
        ("ic becomes ically", &[None]),
        ("Ends with able", &[None, DropE, YToI]),
        ("Keep the e before able", &[None]),
        ("Verbs that end in en", &[None, DropE]),
        ("Ends with ity", &[None, DropE]),
        ("Ends with ably or ibly", &[DropLe]),
        ("Ends with ment", &[None]),
        ("Adding ly to long words", &[None]),
    ] {
        for entry in week_about(topic).entries() {
            let ending = sounds::in_english(entry.word()).and_then(|word| word.ending);
            // The rules are applied afresh to the base alone.
            let made =
                ending.and_then(|own| Some(sounds::in_english(&own.base)?.ending_for(own.suffix)));
            if !made.is_some_and(|own| own.word() == entry.word() && changes.contains(&own.change))
            {
                astray.push(entry.word().to_owned());
            }
        }
    }
    assert_eq!(astray, [""; 0]);
}

#[test]
fn a_rule_about_a_sound_is_true_of_each_of_its_week_s_words() {
    use Sound::*;
    let mut astray = Vec::new();
    for (topic, wanted) in [
        ("Short a", &[A][..]),
        ("Short i", &[I]),
        ("Short o", &[O]),
        ("Short u", &[U]),
        ("Short e", &[E]),
        ("ai and ay", &[Ay]),
        ("ee", &[Ee]),
        ("ea", &[Ee]),
        ("oo", &[Oo, ShortOo]),
        ("a or e and silent e", &[Ay, Ee]),
        ("i and silent e", &[Igh]),
        ("o or u and silent e", &[Oa, Oo]),
        ("oa, ow and oe", &[Oa]),
        ("ou and ow", &[Ow]),
        ("ar, or and ore", &[Ar, Or]),
        ("er, ir and ur", &[Er]),
        ("oi and oy", &[Oi]),
        ("igh and ie", &[Igh]),
        ("Ends with y, as in happy", &[Ee]),
        ("ew and ue", &[Oo]),
        ("aw and au", &[Or]),
        ("air, are and ear", &[Air, Ear]),
        ("ea and ie", &[E, Ee]),
        ("Ends with dge", &[J]),
        ("Ends with ge", &[J]),
        ("Soft g", &[J]),
        ("Soft c", &[S]),
        ("Ends with le", &[WeakL]),
        ("Ends with el, al or il", &[WeakL]),
        ("Ends with y, as in cry", &[Igh]),
        ("a before l", &[Or]),
        ("o that sounds like u", &[U]),
        ("Ends with ey", &[Ee]),
        ("After w", &[O, Er, Or]),
        ("ou that sounds like u", &[U]),
        ("y that sounds like i", &[I, Weak]),
        ("ei, eigh and ey", &[Ay]),
        ("ch that sounds like k", &[K]),
        ("ch that sounds like sh", &[Sh]),
        ("ph", &[F]),
        ("ie that sounds like ee", &[Ee]),
        ("ear that sounds like er", &[Er]),
        ("ough and augh", &[Or]),
        ("Silent u after g", &[G]),
        ("Ends with sion", &[Zh]),
        ("sc that sounds like s", &[S]),
        ("ex", &[Ks]),
        ("ei after c", &[Ee]),
        ("ui and ue", &[Oo]),
        ("Ends with ise", &[Igh]),
    ] {
        let list = week_about(topic);
        for (index, entry) in list.entries().iter().enumerate() {
            let (word, marked) = (
                sounds::in_english(entry.word()).unwrap(),
                Lesson::of(&list).highlight(&list, index),
            );
            let own = (0..word.graphemes.len())
                .filter(|&at| word.place_of(at).any(|place| marked[place]));
            if !own
                .map(|at| word.graphemes[at].sound.as_taught())
                .any(|sound| wanted.contains(&sound))
            {
                astray.push(entry.word().to_owned());
            }
        }
    }
    assert_eq!(astray, [""; 0]);
}

#[test]
fn from_the_sixth_week_each_has_a_sentence_of_taught_words_with_one_of_its_own() {
    assert_of_every_week(|week, list| {
        let met = Met::new(list, []);
        let Some(dictation) = Dictation::for_list(list, &met) else {
            return Vec::from_iter((week.index() >= 5).then(|| "has none".to_owned()));
        };
        let is_own = |word: &String| {
            list.entries().iter().any(|entry| entry.word().eq_ignore_ascii_case(word))
        };
        let lacking = (!dictation.words().iter().any(is_own)).then(|| "lacks its own".to_owned());
        dictation.untaught(&met).into_iter().chain(lacking).collect()
    });
}

#[test]
fn no_rule_says_that_a_word_cannot_be_sounded_out() {
    assert!(
        WEEKS
            .iter()
            .all(|week| !week.rule().contains("cannot sound")
                && !week.rule().contains("usual rules"))
    );
    let [british, american] = [English::British, English::American]
        .map(|english| Vec::from_iter(WEEKS[180].words(english)));
    assert!(british.contains(&"practise".to_owned()) && american.contains(&"choose".to_owned()));
}
