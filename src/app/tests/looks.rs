use super::*;

#[test]
fn keys_and_boxes_share_the_chosen_case_after_a_restart_too() {
    let mut sitting = Sitting::new("Fuß");
    sitting.type_in("fuß");
    for (button, word, keys) in [
        ("Letters: as written", "f u ß", "abcdefghijklmnopqrstuvwxyzß"),
        ("Letters: lower case", "F U ß", "ABCDEFGHIJKLMNOPQRSTUVWXYZß"),
    ] {
        sitting.press(By::Mouse, &["Menu", "Grown-ups", "Settings", button, "Back to the game"]);
        sitting.assert_shows(word);
        assert_eq!(sitting.keys(), keys);
        assert_eq!(sitting.restart(Opening::Words).keys(), keys[..26]);
    }
}

#[test]
fn keyboard_order_is_remembered_and_holds_in_every_layout() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Settings", "Keys: ABC order"]);
    for size in SIZES {
        let mut sitting = sitting.restart(Opening::Words);
        sitting.resize(size);
        assert_eq!(sitting.keys(), "QWERTYUIOPASDFGHJKLZXCVBNM");
        sitting.press(By::Mouse, &["C", "A", "T"]);
        assert_eq!(sitting.round().letters_tried(), "cat");
    }
}

#[test]
fn with_less_motion_nothing_moves() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Settings", "Less motion: off"]);
    for size in SIZES {
        let mut sitting = sitting.restart(Opening::Words);
        sitting.resize(size);
        for letter in "xcat".chars() {
            sitting.send(Event::Typed(letter));
            assert!(!sitting.app.is_moving());
        }
        sitting.assert_shows("You win!");
    }
}

#[test]
fn tab_and_the_arrows_reach_the_letter_keys() {
    for size in SIZES {
        let mut sitting = Sitting::new("cab");
        sitting.resize(size);
        for event in
            [Event::Step(Step::Right), Event::Enter, Event::Step(Step::Right), Event::Typed(' ')]
        {
            sitting.send(event);
        }
        sitting.press(By::Keyboard, &["Z", "C"]);
        assert_eq!(sitting.round().letters_tried(), "abzc");
    }
}

#[test]
fn f11_and_the_menu_fill_the_screen_and_leave_it() {
    let mut sitting = Sitting::new("cat");
    sitting.send(Event::ToggleFullScreen);
    assert!(matches!(sitting.effects.last(), Some(Effect::Extend(Extent::FullScreen))));
    for (button, extent) in [("Small window", Extent::Window), ("Full screen", Extent::FullScreen)]
    {
        sitting.press(By::Mouse, &["Menu", button, "Back"]);
        assert!(matches!(sitting.effects.last(), Some(&Effect::Extend(asked)) if asked == extent));
    }
}
