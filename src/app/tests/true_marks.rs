//! A test is what was asked, and its marks stay true.

use jiff::SignedDuration;
use jiff::civil::date;

use super::identity::phone;
use super::*;
use crate::classroom::Knowledge;

#[test]
fn a_test_neither_shows_nor_spells_out_any_of_its_words() {
    let words = "# language: en\nNECESSARY - Unnecessary, he said, is not NECESSARY\nsaid - Spoke";
    let mut teacher = Sitting::teacher_of("week.txt", words);
    let mut tablet = phone();
    tablet.begin_task(&teacher.link_to_test(), "Ann");
    if tablet.round().word() == "said" {
        tablet.write(&["said"]);
    }
    assert!(tablet.status().contains("Un___, he …, is not ___"), "{}", tablet.status());
    tablet.press(By::Mouse, &["Listen"]);
    let Some(Effect::Say { speech, .. }) = tablet.effects.pop() else { panic!() };
    assert_eq!(speech.text(), "necessary. Unnecessary, he said, is not necessary. necessary.");
}

#[test]
fn a_word_is_not_known_for_being_spelled_on_both_sides_of_midnight() {
    let mut sitting = Sitting::teacher_of("one.txt", "# language: en\ncow");
    sitting.press(By::Mouse, &["Menu", "Spell"]);
    sitting.find_voices(&["en"]);
    let midnight = noon_on(CHRISTMAS).time + SignedDuration::from_hours(12);
    for (minutes, day, expected) in
        [(-2, 25, Knowledge::Learning), (2, 26, Knowledge::Learning), (480, 26, Knowledge::Known)]
    {
        let time = midnight + SignedDuration::from_mins(minutes);
        sitting.app.ui.now = Now { time, date: date(2026, 12, day) };
        sitting.write(&["cow", ""]);
        assert_eq!(sitting.knowledge("cow"), expected);
        sitting.send(Event::Enter);
    }
    assert_eq!(sitting.history().len(), 3);
}
