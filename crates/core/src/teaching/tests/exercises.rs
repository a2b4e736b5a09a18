use super::{assert_of_every_week, week_about};
use crate::teaching::{
    Dictation, Exercise, ExerciseKind, MarkedWord, Met, Question, Slide, lesson_plan,
};
use crate::testing::list;
use crate::words::WordList;

fn questions(kind: ExerciseKind, list: &WordList) -> Vec<Question> {
    match kind.on(list, &Met::new(list, [])) {
        Some(Exercise::Sort(all) | Exercise::Join(all)) => all,
        _ => Vec::new(),
    }
}

#[test]
fn a_sort_has_only_words_that_were_met_and_then_only_new_ones() {
    assert_of_every_week(|_, list| {
        let (all, met) = (questions(ExerciseKind::Sort, list), Met::new(list, []));
        let is_faulty = |own: &&Question| {
            let is_gapped = own.shown.contains('_');
            met.has(&own.word) == is_gapped
                || (is_gapped
                    && own.ask.split(|c: char| !c.is_alphabetic()).any(|word| {
                        word == own.word && !"A new word Where does it go".contains(word)
                    }))
        };
        let has_no_new = all.last().filter(|last| !last.shown.contains('_'));
        all.iter().filter(is_faulty).chain(has_no_new).map(|own| own.word.clone()).collect()
    });
}

#[test]
fn a_week_with_one_spelling_is_sorted_against_another_of_its_sound() {
    for (topic, baskets) in [
        ("ai and ay", "ai ay"),
        ("ea", "ea ee"),
        ("Ends with ge", "ge dge"),
        ("er, ir and ur", "er ir ur"),
    ] {
        assert_eq!(questions(ExerciseKind::Sort, &week_about(topic))[0].choices.join(" "), baskets);
    }
    assert!(questions(ExerciseKind::Sort, &week_about("Short a")).is_empty());
}

#[test]
fn a_join_mixes_the_week_s_change_with_earlier_ones() {
    let all = questions(ExerciseKind::Join, &week_about("Double the last letter"));
    let answers = Vec::from_iter(all.iter().map(|own| own.choices[own.right].as_str()));
    assert_eq!(
        (all.len(), answers.iter().filter(|&&own| own == "Double a letter").count()),
        (6, 4)
    );
    assert!(answers.contains(&"Drop the e") && answers.contains(&"y becomes i"));
    assert!(questions(ExerciseKind::Join, &week_about("oo")).is_empty());
}

#[test]
fn a_teacher_s_list_gets_the_exercises_that_fit_it() {
    let joined = list("# language: en\nhappiness\nkindness\nsadness\nlaziness");
    let all = questions(ExerciseKind::Join, &joined);
    let happiness = all.iter().find(|own| own.word == "happiness").unwrap();
    assert_eq!(
        (&*happiness.shown, &*happiness.choices[happiness.right]),
        ("happy + ness", "y becomes i")
    );
    assert_eq!(
        questions(
            ExerciseKind::Sort,
            &list("# language: en\nsnail\npaid\nchain\ntray\nclay\nspray")
        )[0]
        .choices,
        ["ai", "ay"]
    );

    let own = list("# language: en\nsnail - The snail hid.\nhid - I sat on a snail.");
    assert_eq!(
        Dictation::for_list(&own, &Met::new(&own, [])),
        Some(Dictation("The snail hid.".into()))
    );
    let hard = list("# language: en\nsnail - The enormous snail hid.");
    assert_eq!(Dictation::for_list(&hard, &Met::new(&hard, [])), None);
    assert!(Dictation::for_list(&hard, &Met::new(&hard, ["enormous", "hid"])).is_some());
    let french = list("# language: fr\nbateau\nchapeau\ngâteau");
    assert!(Exercise::all_on(&french, &Met::new(&french, [])).is_empty());
}

#[test]
fn each_word_of_a_sentence_is_marked_by_itself() {
    let corrections = |typed| {
        Vec::from_iter(
            Dictation("I can't find my book.".into())
                .mark(typed)
                .iter()
                .filter_map(MarkedWord::correction),
        )
    };
    assert!(corrections("i can’t  find my book").is_empty());
    assert_eq!(
        corrections("I cant my my buk"),
        ["You wrote cant for can't.", "You wrote my for find.", "You wrote buk for book."]
    );
    assert_eq!(
        corrections("I can't my book now"),
        ["You left out find.", "The sentence has no now."]
    );
    assert_eq!(corrections("").len(), 5);
}

#[test]
fn monday_s_lesson_has_last_week_the_pattern_and_each_exercise_that_fits() {
    let slides = lesson_plan(&week_about("Drop the e"), &[week_about("y becomes ies")]);
    let mut headings = Vec::from_iter(slides.iter().map(Slide::heading));
    headings.dedup();
    assert_eq!(headings, ["Last week's words", "This week's pattern", "Sort", "Join", "Sentence"]);
    assert!(slides.len() <= 17);
}
