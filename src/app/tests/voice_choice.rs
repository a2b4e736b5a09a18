//! Which voice speaks, and what is said when none does.

use banana_core::rules::Language;
use banana_core::words::{Standing, Voice};

use super::*;

const SPANISH: &str = "# language: es\nperro\ngato";
const ANDROID: [(&str, &str); 3] = [("en", "English"), ("es", "Spain"), ("es", "Mexico")];

fn voices(standing: Standing, listed: &[(&str, &str)]) -> Vec<Voice> {
    let voice = |&(code, name): &(&str, &str)| Voice {
        language: Language::named(code).unwrap(),
        name: name.to_owned(),
        standing,
    };
    listed.iter().map(voice).collect()
}

impl Sitting {
    /// Each voice is given by its language's code and its name.
    pub fn list_voices(&mut self, standing: Standing, listed: &[(&str, &str)]) {
        self.send(Event::Voices(voices(standing, listed)));
    }

    /// Returns what has been said since it was last asked, each after the name of its voice.
    fn heard(&mut self) -> Vec<String> {
        let heard = self.effects.drain(..).filter_map(|effect| match effect {
            Effect::Say { speech, voice, .. } => Some(format!("{voice}: {}", speech.text())),
            _ => None,
        });
        heard.collect()
    }
}

fn on_android(mode: Mode, memory: Memory) -> Sitting {
    let mut tablet = Sitting::in_mode(SPANISH, mode, memory, noon_on(CHRISTMAS));
    tablet.list_voices(Standing::Doubtful, &ANDROID);
    tablet
}

fn set_a_test(device: &mut Sitting, then: &str) {
    device.at_desk(|desk| {
        desk.keep_list("a.txt", "# language: es\nperro\ngato").press(&["Set as a task"]);
        desk.fill("Activity", "Test").press(&["Set the task", then])
    });
}

#[test]
fn a_doubtful_voice_is_heard_and_chosen_once_before_it_dictates() {
    let mut tablet = on_android(Mode::Test, new_memory());
    assert_eq!(tablet.labels(), ["Spain", "Mexico", "No voice", "Back"]);
    tablet.press(By::Mouse, &["Spain", "Mexico"]);
    tablet.assert_shows("Did it count in Español?");
    let samples = ["Spain", "Mexico"].map(|voice| format!("{voice}: Español. 1, 2, 3, 4, 5."));
    assert_eq!(tablet.heard(), samples);
    tablet.press(By::Mouse, &["Yes, use it"]);
    assert_eq!(tablet.heard(), ["Mexico: perro"]);

    assert_eq!(on_android(Mode::Spell, tablet.memory).heard(), ["Mexico: perro"]);
}

#[test]
fn no_voice_is_remembered_and_going_back_holds_only_for_the_visit() {
    for (answer, is_asked_again) in [("No voice", false), ("Back", true)] {
        let mut tablet = on_android(Mode::Test, new_memory());
        tablet.press(By::Mouse, &[answer]);
        tablet.assert_shows("Your teacher will say word 1");
        tablet.type_lines(&["pero"]);
        tablet.assert_shows("Your teacher will say word 2");
        assert_eq!((tablet.heard(), &tablet.app.ui.notice), (vec![], &None));

        let next_day = on_android(Mode::Test, tablet.memory);
        assert_eq!(next_day.find("Spain").is_some(), is_asked_again);
    }
}

#[test]
fn a_child_who_wants_no_voice_or_backs_out_does_not_silence_the_next() {
    for answer in ["No voice", "Back"] {
        let mut tablet = on_android(Mode::Guess, new_memory());
        tablet.play_as("Ann");
        tablet.play_as("Ben");
        set_a_test(&mut tablet, "Do it here");
        tablet.press(By::Mouse, &["Ann", "Yes, that's me", answer]);
        tablet.assert_shows("Your teacher will say word 1");
        tablet.type_lines(&["x", "x"]);
        tablet.wait();
        tablet.press(By::Mouse, &["My marks", "Next child", "Ben", "Yes, that's me"]);
        assert!(tablet.find("Spain").is_some(), "{:?}", tablet.labels());
    }
}

#[test]
fn only_a_test_stops_to_ask_and_practice_is_silent_until_someone_chooses() {
    let mut tablet = on_android(Mode::Learn, new_memory());
    tablet.press(By::Mouse, &["gato", "I am ready"]);
    assert_eq!(tablet.heard(), [""; 0]);
    tablet.press(By::Mouse, &["Voice", "Spain", "Yes, use it"]);
    assert_eq!(tablet.heard().pop(), Some(format!("Spain: {}", tablet.round().word())));

    let mut tablet = on_android(Mode::Guess, new_memory());
    tablet.finish(Verdict::Won);
    assert!(tablet.find("No voice").is_none());
}

#[test]
fn the_projector_s_first_word_waits_for_the_choice() {
    let mut teacher = on_android(Mode::Guess, new_memory());
    set_a_test(&mut teacher, "Say the words");
    assert_eq!(teacher.heard(), [""; 0]);
    teacher.press(By::Mouse, &["Mexico", "Yes, use it"]);
    let heard = teacher.heard();
    assert!(heard.len() == 2 && ["Mexico: perro", "Mexico: gato"].contains(&&*heard[1]));
}

#[test]
fn a_voice_is_changed_in_settings_and_another_stands_in_when_it_fails() {
    let mut child = Sitting::in_mode(SPANISH, Mode::Spell, new_memory(), noon_on(CHRISTMAS));
    child.list_voices(Standing::Sure, &ANDROID);
    assert_eq!(child.heard(), ["Spain: perro"]);
    child.press(By::Keyboard, &["Menu", "Grown-ups", "Settings", "Voice: Español", "Mexico"]);
    child.press(By::Keyboard, &["Yes, use it", "Back to the game", "Listen"]);
    assert_eq!(child.heard()[1..], ["Mexico: perro"]);

    let left = [voices(Standing::Sure, &ANDROID[..2]), voices(Standing::Failed, &ANDROID[2..])];
    child.send(Event::Voices(left.concat()));
    child.send(Event::Voices(left.concat()));
    assert_eq!(child.heard(), ["Spain: perro"]);
}

#[test]
fn the_window_says_once_why_there_is_no_voice() {
    for (standing, listed, why) in [
        (Standing::Sure, &ANDROID[..0], "No voice was found on this device."),
        (Standing::Sure, &ANDROID[..1], "No voice was found for Español."),
        (Standing::Failed, &ANDROID[..], "The voice could not speak."),
    ] {
        let mut child = Sitting::in_mode(SPANISH, Mode::Test, new_memory(), noon_on(CHRISTMAS));
        child.list_voices(standing, listed);
        assert!(child.app.ui.notice.as_ref().unwrap().starts_with(why), "{why}");
        child.type_lines(&["pero"]);
        assert_eq!(child.app.ui.notice, None);
        child.effects.clear();
        child.press(By::Mouse, &["Menu", "Grown-ups", "Settings", "Voice: Español"]);
        let is_tried_again = matches!(child.effects.pop(), Some(Effect::FindVoices));
        assert_eq!(is_tried_again, standing == Standing::Failed);
        child.list_voices(standing, listed);
        assert!(child.status().contains(why), "{}", child.status());
    }
}
