use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::*;

const SETTINGS: Item = Item::Document("settings.json");

#[test]
fn a_folder_that_cannot_be_written_tells_of_each_kind_of_loss_once_and_play_goes_on() {
    let mut sitting = Sitting::new("cat");
    sitting.memory.refuses_writes.set(true);
    sitting.type_in("cat");
    sitting.assert_shows("Cannot save in");
    sitting.send(Event::Pasted("owl".to_owned()));
    sitting.send(Event::Enter);
    sitting.type_in("owl");
    sitting.assert_shows("2 wins, streak 2");
    let notices = sitting.effects.iter().filter_map(|effect| match effect {
        Effect::Notify(notice) => notice.split(". ").nth(1),
        _ => None,
    });
    let expected = ["You can play on, but new results and choices"];
    assert_eq!(Vec::from_iter(notices.filter_map(|loss| loss.split(" last").next())), expected);
}

#[test]
fn a_round_that_could_not_be_saved_is_saved_with_the_next_or_on_leaving() {
    let mut sitting = Sitting::new("cat");
    for (is_refused, saved) in [(true, 0), (false, 2), (true, 2)] {
        sitting.memory.refuses_writes.set(is_refused);
        sitting.type_in("cat");
        sitting.send(Event::Enter);
        assert_eq!(sitting.history().len(), saved);
    }
    sitting.assert_shows("3 wins, streak 3");
    sitting.memory.refuses_writes.set(false);
    drop(sitting.app);
    assert_eq!(sitting.memory.history_text().lines().count(), 3);
}

#[test]
fn damaged_settings_are_set_aside_and_unknown_ones_are_kept() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Settings"]);
    for (damage, button) in [("{torn", "Less motion: off"), ("[torn again", "Sound: on")] {
        sitting.memory.put(SETTINGS, damage);
        sitting.press(By::Mouse, &[button]);
    }
    let set_aside = ["settings.damaged-1.json", "settings.damaged-2.json"]
        .map(|name| sitting.memory.text(Item::Document(name)));
    assert_eq!(set_aside, ["{torn", "[torn again"]);

    sitting.memory.put(SETTINGS, r#"{"version": 2, "colour": "red"}"#);
    sitting.press(By::Mouse, &["Sound: off"]);
    let saved: serde_json::Value = serde_json::from_str(&sitting.memory.text(SETTINGS)).unwrap();
    assert_eq!((&saved["version"], &saved["colour"]), (&2.into(), &"red".into()));
}

#[test]
fn a_choice_stores_itself_and_nothing_else() {
    let stored = r#"{"sound": "loud", "player": "Ben", "words": {"link": 1e999}, "practice": true,
        "future": [1.10]}"#;
    let fields = |text: &str| -> BTreeMap<String, String> {
        let raw: BTreeMap<String, Box<RawValue>> = serde_json::from_str(text).unwrap();
        raw.into_iter().map(|(name, value)| (name, value.to_string())).collect()
    };
    for (buttons, field, value) in [
        // A difficulty is the player's, and is kept with the class.
        (&["Grown-ups", "Settings", "Gentle: off", "+", "Bananas: 4"][..], "practice", "true"),
        (&["Grown-ups", "Settings", "Sound: on"], "sound", "false"),
        (&["Daily word"], "practice", "true"),
        (&["Packs", "Level 3", "Food"], "words", r#"{"pack":"food"}"#),
        (&["I am", "Guest"], "player", "null"),
    ] {
        let mut sitting = Sitting::new("cat");
        sitting.app.state.play.session.profile.rules.bananas = Some(3);
        sitting.memory.put(SETTINGS, stored);
        sitting.press(By::Mouse, &["Menu"]);
        sitting.press(By::Mouse, buttons);
        let mut expected = fields(stored);
        expected.insert(field.to_owned(), value.to_owned());
        assert_eq!(fields(&sitting.memory.text(SETTINGS)), expected);
    }
}

#[test]
fn settings_that_cannot_be_read_are_not_replaced() {
    let mut sitting = Sitting::new("cat");
    sitting.memory.put(SETTINGS, "{}");
    sitting.memory.refuses_reads.set(true);
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Settings", "Sound: on"]);
    sitting.assert_shows("Cannot save in");
    assert_eq!(sitting.memory.text(SETTINGS), "{}");
}
