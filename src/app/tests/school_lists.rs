//! Lists as schools write them, from the editor to the marks.

use super::*;

fn spelling(words: &str) -> Sitting {
    Sitting::in_mode(words, Mode::Spell, new_memory(), Sitting::new("ox").app.ui.now)
}

#[test]
fn another_spelling_is_added_in_the_editor_and_travels_in_a_link() {
    let mut teacher = Sitting::teacher_of("a.txt", "grey");
    teacher.on_list_s_page(|desk| {
        desk.press(&["Edit"]).fill("Word 1", "grey|gray").fill("Capitals", "Do not").save_list()
    });
    let mut pupil = Sitting::new("ox");
    pupil.send(Event::Pasted(teacher.link_to_list("Spell")));
    let answer = pupil.app.state.play.session.deck.list().answer(0);
    assert!(answer.accepts("gray") && answer.accepts("grey") && answer.accepts("Grey"));
}

#[test]
fn a_german_noun_needs_the_shift_key_and_an_english_name_is_only_pointed_out() {
    let mut german = spelling("# language: de\nHund");
    german.type_in("hund");
    german.send(Event::Enter);
    assert_eq!(german.round().misses(), 1);
    german.press(By::Mouse, &["Shift", "H", "u", "n", "d", "Done"]);
    assert_eq!(german.round().verdict(), Some(Verdict::Won));

    let mut english = spelling("# language: en\nLondon");
    english.type_in("london");
    english.send(Event::Enter);
    english.wait();
    assert!(english.round().is_achieved());
    english.assert_shows("It has a capital letter");
}

#[test]
fn a_test_s_marks_point_out_a_missing_capital_and_count_the_word_right() {
    let now = Sitting::new("ox").app.ui.now;
    let mut sitting = Sitting::in_mode("# language: en\nLondon", Mode::Test, new_memory(), now);
    sitting.type_in("london");
    sitting.send(Event::Enter);
    sitting.wait();
    sitting.press(By::Mouse, &["My marks"]);
    sitting.assert_shows("1 of 1");
    sitting.assert_shows("Mind the capital");
}
