use super::*;

#[test]
fn everything_in_the_menu_is_reached_by_mouse_alone_and_by_keyboard_alone() {
    for by in [By::Mouse, By::Keyboard] {
        let mut sitting = Sitting::new("cat");
        sitting.press(
            by,
            &["Menu", "Grown-ups", "Settings", "Gentle: off", "+", "Sound: on", "Back to the game"],
        );
        sitting.assert_shows("Bananas: 9");
        sitting.press(by, &["Menu", "I am", "New player", "a", "n", "x", "Erase", "n", "Done"]);
        sitting.press(by, &["Grown-ups", "Progress"]);
        assert_eq!(sitting.opened_desk().shows("Most-missed words").all("h1"), ["Ann"]);
        sitting.press(by, &["Back", "Packs", "Level 3", "Animals"]);
        sitting.assert_shows("Animals Ann: 0 wins, streak 0");
        sitting.press(by, &["Menu", "Daily word"]);
        sitting.assert_shows("Daily word for 2026-12-25");
        sitting.press(by, &["Menu", "Grown-ups", "Settings", "Missed first: off"]);
        sitting.assert_shows("No lost words");
        sitting.press(by, &["Menu", "Two players", "Start", "o", "àßø", "ß", "Next", "Start"]);
        assert_eq!(sitting.app.state.play.game.word(), "oß");
        sitting.press(by, &["Menu", "Grown-ups", "Word lists"]);
        assert!(sitting.opened_desk().offers("Type a list"));

        let settings = sitting.settings();
        let player = Class::new(sitting.store()).remembered();
        let difficulty =
            Class::new(sitting.store()).roster().preferences_of(&Default::default()).difficulty();
        assert_eq!((settings.sound, difficulty.gentle, difficulty.extra), (false, true, 1));
        assert_eq!((player.to_string().as_str(), settings.practice), ("Ann", true));
        assert_eq!(settings.words, Source::Pack("animals".to_owned()));
    }
}

#[test]
fn looking_at_the_menu_keeps_the_round_and_guesses_nothing() {
    let mut sitting = Sitting::new("cat\ndog");
    sitting.type_in("cz");
    sitting.wait();
    let before = sitting.app.draw();
    sitting.send(Event::Escape);
    sitting.type_in("xy");
    sitting.press(
        By::Keyboard,
        &["Packs", "Back", "Two players", "Back", "Grown-ups", "Settings", "Gentle: off"],
    );
    sitting.assert_shows("This starts with the next word.");
    for _ in 0..3 {
        sitting.send(Event::Escape);
    }
    assert_eq!(sitting.app.draw(), before);
}

#[test]
fn turning_practice_off_is_remembered_and_keeps_the_round() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Settings", "Missed first: off"]);
    sitting.type_in("c");
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Settings", "Missed first: on"]);
    assert!(!sitting.settings().practice);
    assert_eq!(sitting.round().guesses().len(), 1);
}

#[test]
fn practice_stays_on_through_a_daily_word_and_a_two_player_game() {
    let mut sitting = Sitting::new("cat");
    sitting.press(
        By::Mouse,
        &[
            "Menu",
            "Grown-ups",
            "Settings",
            "Missed first: off",
            "Menu",
            "Daily word",
            "Menu",
            "Grown-ups",
            "Settings",
        ],
    );
    sitting.assert_shows("Missed first: on");
    sitting.press(
        By::Mouse,
        &[
            "Back",
            "Back",
            "Two players",
            "Start",
            "o",
            "Next",
            "Start",
            "Menu",
            "Grown-ups",
            "Settings",
        ],
    );
    sitting.assert_shows("Missed first: on");
    assert!(sitting.settings().practice);
}

#[test]
fn a_round_is_saved_before_its_verdict_shows() {
    let mut sitting = Sitting::new("cat\ndog");
    sitting.type_in("cxyz");
    assert_eq!((sitting.history().len(), sitting.app.state.play.game.shown_verdict()), (1, None));
    sitting.send(Event::Enter);
    sitting.wait();
    sitting.assert_shows("You lose.");
    let sound =
        |effect: &Effect| if let Effect::Play(sound) = effect { Some(*sound) } else { None };
    let sounds: Vec<Sound> = sitting.effects.iter().filter_map(sound).collect();
    assert_eq!(sounds, [Sound::Hit, Sound::Fall, Sound::Fall, Sound::Fall, Sound::Loss]);
    sitting.send(Event::Enter);
    assert_eq!((sitting.history().len(), sitting.app.state.play.game.word()), (1, "dog"));
}

#[test]
fn the_hint_button_shows_the_hint_at_no_cost() {
    let mut sitting = Sitting::new("cat - A cat purrs");
    sitting.press(By::Mouse, &["Hint"]);
    sitting.wait();
    sitting.assert_shows("Bananas: 3 A ___ purrs");
}

#[test]
fn two_players_swap_and_keep_score() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Mouse, &["Menu", "Two players", "Start"]);
    sitting.type_in("123");
    sitting.send(Event::Enter);
    sitting.assert_shows("no letter to guess");
    sitting.send(Event::Edit(EditKey::SelectAll));
    sitting.type_in("owl");
    assert!(!sitting.app.draw().texts().any(|text| text.contains("owl")));
    sitting.send(Event::Enter);
    sitting.type_in("It hoots");
    sitting.send(Event::Enter);
    sitting.type_in("?");
    sitting.assert_shows("It hoots");
    sitting.type_in("low");
    sitting.assert_shows("Player 1: 0, Player 2: 1");
    sitting.send(Event::PlayAgain);
    sitting.assert_shows("Player 2's word");
    sitting.send(Event::Escape);
    sitting.assert_shows("Player 1: 0, Player 2: 1");
    sitting.press(By::Mouse, &["Menu", "One player"]);
    sitting.assert_shows("test.txt Guest: 0 wins");
}

#[test]
fn arrows_move_among_the_tiles() {
    let mut sitting = Sitting::new("cat");
    sitting.send(Event::Escape);
    for (step, label) in [
        (Step::Right, "Two players"),
        (Step::Down, "Course"),
        (Step::Left, "Packs"),
        (Step::Up, "I am Guest"),
        (Step::Up, "Back"),
        (Step::Up, "Back"),
    ] {
        sitting.send(Event::Step(step));
        assert_eq!(sitting.app.controls()[sitting.focus().unwrap()].label, label);
    }
}

#[test]
fn a_double_click_presses_nothing_on_the_screen_that_it_brings_up() {
    let double_click = |sitting: &mut Sitting, label: &str| {
        let controls = sitting.app.controls();
        let Rect { x, y, .. } =
            controls.iter().find(|control| control.label == label).unwrap().area;
        sitting.click(Point { x: x + 15.0, y: y + 6.0 });
        let after_one = sitting.app.draw();
        sitting.app.ui.elapsed += Duration::from_millis(300);
        sitting.send(Event::Click(Point { x: x + 18.0, y: y + 8.0 }));
        sitting.send(Event::Pointer(Point { x: x + 15.0, y: y + 6.0 }));
        sitting.app.draw() == after_one
    };
    let mut sitting = Sitting::new("cat");
    for label in ["Menu", "Packs", "Long vowels", "Menu", "Two players", "Start", "o", "Next"] {
        assert_eq!(double_click(&mut sitting, label), label != "o", "{label}");
    }
    sitting.press(By::Mouse, &["Start"]);
    assert_eq!(sitting.round().word(), "oo");
}

#[test]
fn escape_opens_the_menu_after_a_round_too_and_never_quits() {
    let mut sitting = Sitting::new("cat");
    sitting.type_in("cat");
    sitting.send(Event::Escape);
    sitting.assert_shows("Packs");
    sitting.send(Event::Escape);
    sitting.assert_shows("You win!");
    assert!(!sitting.effects.iter().any(|effect| matches!(effect, Effect::Quit)));
}

#[test]
fn the_hint_button_and_gentle_work_on_the_classic_words() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Mouse, &["Menu", "Daily word", "Hint"]);
    sitting.assert_shows("An evergreen bush with blue berries");
    sitting.press(
        By::Mouse,
        &[
            "Menu",
            "Grown-ups",
            "Settings",
            "Gentle: off",
            "Back to the game",
            "Menu",
            "Packs",
            "Level 3",
            "Classic words",
        ],
    );
    assert!(sitting.round().shown_hint().is_some());
}

#[test]
fn the_menu_is_one_sheet_in_the_smallest_windows() {
    for size in [(320.0, 480.0), (480.0, 320.0), (568.0, 320.0)] {
        let mut sitting = Sitting::new("cat");
        sitting.resize(size);
        sitting.press(By::Mouse, &["Menu"]);
        assert_eq!(sitting.find("More"), None, "{size:?}");
    }
}

#[test]
fn the_keyboard_stays_on_its_button_when_a_resize_changes_how_many_there_are() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Keyboard, &["Menu", "Grown-ups", "Settings"]);
    sitting.send(Event::Step(Step::Previous));
    for size in [PHONE, PROJECTOR, CLASSIC] {
        sitting.resize(size);
        assert_eq!(sitting.focus(), sitting.find("Back"));
    }
}
