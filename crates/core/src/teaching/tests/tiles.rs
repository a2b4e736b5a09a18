use super::{assert_of_every_week, week_about};
use crate::rules::Step;
use crate::teaching::{Met, decoys, tiles};
use crate::testing::list;
use crate::words::course::WEEKS;
use crate::words::packs::BuiltIn;
use crate::words::{Lesson, WordList, sounds};

fn cut(list: &WordList, word: &str, spelled: &[&str]) -> [Vec<String>; 2] {
    let index = list.entries().iter().position(|entry| entry.word() == word).expect(word);
    tiles::with_decoys(list, index, || Met::new(list, spelled.iter().copied()))
}

#[test]
fn a_teacher_s_word_is_cut_by_its_sounds_and_parts() {
    for expected in [
        "g o ing",
        "b e ing",
        "mis h a p",
        "dis h o n e s t",
        "gu e ss",
        "gu i t ar",
        "c a_e k",
        "g a_e v",
        "h a ve",
        "s qu are",
        "a w ar d",
        "d a n g er",
        "j our n ey",
        "de s i gn er",
        "sc i ss or s",
        "p l a_e gu",
        "un n e c e ss ar y",
        "h o pp ing",
        "h o_e p ful",
        "p i c ture",
        "v o l c a n o",
        "p e n g u i n",
        "c o l our ful",
        "i_e c - c o l d",
    ] {
        let word = tiles::text_of(expected.split(' '));
        assert_eq!(
            cut(&list(&format!("# language: en\n{word}")), &word, &[])[0].join(" "),
            expected
        );
    }
}

#[test]
fn a_word_that_the_dictionary_lacks_is_cut_by_its_letters() {
    for (code, expected) in [("en", "G r u ff a l o"), ("fr", "ch an t er")] {
        let word = expected.replace(' ', "");
        assert_eq!(
            cut(&list(&format!("# language: {code}\n{word}")), &word, &[])[0].join(" "),
            expected
        );
    }
}

#[test]
fn every_word_of_every_week_can_be_made_rightly_and_with_the_week_s_own_mistake() {
    assert_of_every_week(|week, list| {
        let mut faults = Vec::new();
        let mut unmade = Vec::from_iter(week.mistakes());
        for (index, entry) in list.entries().iter().enumerate() {
            let [own, decoys] = cut(list, entry.word(), &[]);
            if tiles::text_of(&own) != entry.word() || decoys.len() > 4 {
                faults.push(format!("{own:?} {decoys:?}"));
            }
            let Some(word) = sounds::in_english(entry.word()) else { continue };
            let marked = Lesson::of(list).highlight(list, index);
            let mistakes = decoys::mistakes(&word, &word.tiles(), &marked, Some(week));
            let is_offered = |mistake: &String| mistake.is_empty() || decoys.contains(mistake);
            if mistakes.is_empty() || !mistakes.iter().all(is_offered) {
                faults.push(format!("{} offers {decoys:?}", entry.word()));
            }
            unmade.retain(|&own| {
                decoys::stated(own, &word.letters(), &word.tiles(), &marked)
                    .is_none_or(|tile| !is_offered(&tile))
            });
        }
        faults.extend(unmade.into_iter().map(|own| format!("{own:?} is never offered")));
        faults
    });
}

#[test]
fn every_other_decoy_is_a_spelling_that_some_week_so_far_has() {
    assert_of_every_week(|week, list| {
        let words =
            WEEKS[..=week.index()].iter().flat_map(|own| own.words(crate::i18n::English::British));
        let words = words.chain(list.entries().iter().map(|entry| entry.word().to_owned()));
        let met = std::collections::HashSet::<String>::from_iter(
            words
                .filter_map(|word| sounds::in_english(&word))
                .flat_map(|word| word.groups())
                .map(|group| group.letters),
        );
        let mut unmet = Vec::new();
        for (index, entry) in list.entries().iter().enumerate() {
            let Some(word) = sounds::in_english(entry.word()) else { continue };
            let mistakes = decoys::mistakes(
                &word,
                &word.tiles(),
                &Lesson::of(list).highlight(list, index),
                Some(week),
            );
            let [_, decoys] = cut(list, entry.word(), &[]);
            unmet.extend(
                decoys.into_iter().filter(|own| !met.contains(own) && !mistakes.contains(own)),
            );
        }
        unmet
    });
}

#[test]
fn the_weeks_that_once_missed_their_point_offer_it() {
    for (topic, word, decoy) in [
        ("ei after c", "receive", "ie"),
        ("y becomes ies", "babies", "y"),
        ("Drop the e", "making", "e"),
        ("After w", "wasp", "o"),
        ("After w", "work", "er"),
        ("Silent u after g", "guess", "g"),
        ("sc that sounds like s", "science", "s"),
        ("air, are and ear", "bear", "air"),
        ("a or e and silent e", "gave", "ai"),
    ] {
        let [_, decoys] = cut(&week_about(topic), word, &[]);
        assert!(decoys.iter().any(|own| own == decoy), "{word}: {decoys:?}");
    }
    assert_eq!(cut(&BuiltIn::Week(&WEEKS[0]).list(), "ran", &[])[1], ["u", "e"]);
}

#[test]
fn a_teacher_s_list_gets_more_decoys_as_the_child_meets_more_spellings() {
    let list = list("# language: en\nsnail");
    assert_eq!(cut(&list, "snail", &[])[1], ["ay", "ll"]);
    assert_eq!(cut(&list, "snail", &["cake", "knee"])[1], ["ay", "a_e", "ll"]);
}

#[test]
fn a_split_digraph_s_e_waits_for_the_next_tile() {
    assert_eq!(
        [tiles::text_of(["c", "a_e"]), tiles::text_of(["c", "a_e", "k", "s"])],
        ["ca_e", "cakes"]
    );
    let own = ["k", "a_e", "ai", "c"].map(str::to_owned);
    assert_eq!(tiles::used_by("cake", &own, &[]), [3, 1, 0]);
    assert!(tiles::can_make("cake", &own) && !tiles::can_make("ca_e", &own));
    let list = list("# language: en\ncake");
    assert!(tiles::of(&list, 0, Step::Choose, 1, || Met::new(&list, [])).contains(&own[1]));
}
