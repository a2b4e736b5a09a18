use super::*;

impl Sitting {
    pub fn add_player(&mut self, name: &str) {
        self.press(By::Mouse, &["Menu", "I am", "New player"]);
        self.type_lines(&[name]);
        for answer in [&format!("I am {name}"), "No, I am new"] {
            if self.find("Packs").is_none() && self.find(answer).is_some() {
                self.press(By::Mouse, &[answer]);
            }
        }
    }

    pub fn play_as(&mut self, name: &str) {
        self.add_player(name);
        self.press(By::Mouse, &["Back to the game"]);
    }

    pub fn players(&mut self) -> Vec<String> {
        self.press(By::Mouse, &["Menu", "I am"]);
        let names = self.labels().into_iter().take_while(|label| label != "New player").collect();
        self.press(By::Mouse, &["Back to the game"]);
        names
    }

    fn leave_menu(&mut self) {
        while !self.labels().contains(&"Menu".to_owned()) {
            self.send(Event::Escape);
        }
        self.wait();
    }
}

#[test]
fn a_new_player_gets_a_new_round() {
    let mut sitting = Sitting::new("cat");
    sitting.play_as("Ann");
    sitting.type_in("xy");
    sitting.press(By::Mouse, &["Menu", "I am", "Guest", "Back to the game"]);
    sitting.type_in("z");
    assert_eq!((sitting.round().left(), sitting.history().len()), (2, 0));
    sitting.type_in("cat");
    sitting.wait();
    assert!(sitting.labels().contains(&"Play again".to_owned()));
    assert_eq!(sitting.restart(Opening::Words).history(), ["Guest cat true"]);
}

#[test]
fn a_round_waits_for_a_player_who_comes_straight_back() {
    let mut sitting = Sitting::new("cat\ndog");
    sitting.type_in("x");
    sitting.add_player("Ann");
    sitting.press(By::Mouse, &["I am", "Guest", "Back to the game"]);
    assert_eq!((sitting.round().word(), sitting.round().left()), ("cat", 2));
}

#[test]
fn giving_a_name_before_the_first_guess_keeps_the_word() {
    let mut sitting = Sitting::new("cat\ndog");
    sitting.play_as("Ann");
    sitting.type_in("cat");
    assert_eq!(sitting.history(), ["Ann cat true"]);
}

#[test]
fn a_two_player_round_stays_with_its_seat() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Mouse, &["Menu", "Two players", "Start", "o", "x", "Next", "Start"]);
    sitting.type_in("o");
    sitting.play_as("Ann");
    sitting.type_in("x");
    assert_eq!(sitting.history(), ["Player 2 ox true"]);
}

#[test]
fn changing_the_rules_does_not_take_back_a_hint() {
    let mut sitting = Sitting::new("cat - It purrs");
    sitting.press(By::Mouse, &["Hint", "Menu", "Grown-ups", "Settings", "+", "Back to the game"]);
    sitting.assert_shows("Bananas: 4 It purrs");
}

#[test]
fn players_who_have_yet_to_play_outlive_a_restart() {
    let mut sitting = Sitting::new("cat");
    sitting.play_as("Ava");
    sitting.play_as("Ben");
    assert_eq!(sitting.restart(Opening::Words).players(), ["Ava", "Ben", "Guest"]);
}

#[test]
fn a_renamed_player_keeps_the_round_and_the_results_and_frees_the_old_name() {
    let mut sitting = Sitting::new("cat");
    sitting.play_as("Ava");
    sitting.type_in("cat");
    sitting.press(By::Mouse, &["Play again", "Menu", "Daily word"]);
    sitting.type_in("x");
    for (from, to) in [("Ava", "Eve"), ("Eve", "EVA"), ("EVA", "Eva")] {
        sitting.rename(from, to);
        sitting.leave_menu();
        sitting.assert_shows(&format!("{to}: 1 win"));
    }
    sitting.press(By::Mouse, &["Menu", "Daily word"]);
    assert_eq!(sitting.round().letters_tried(), "x");
    assert_eq!(Class::new(sitting.store()).remembered().to_string(), "Eva");

    let mut sitting = sitting.restart(Opening::Words);
    assert_eq!(sitting.players(), ["Eva", "Guest"]);
    sitting.play_as("Ava");
    sitting.type_in("cat");
    sitting.assert_shows("Ava: 1 win");
}

#[test]
fn a_renaming_never_takes_over_another_player() {
    let mut sitting = Sitting::new("cat");
    sitting.play_as("Ava");
    sitting.play_as("Ben");
    sitting.rename("Ben", "Guest").shows("is in use");
    sitting.rename("Ben", "Ava");
    assert_eq!(sitting.players(), ["Ava", "Ava (2)", "Guest"]);
}

#[test]
fn a_removed_player_is_gone_until_the_name_is_added_again() {
    let mut sitting = Sitting::new("cat");
    sitting.play_as("Ava");
    sitting.type_in("cat");
    sitting.manage("Ava", &["Remove"]);
    sitting.leave_menu();
    sitting.assert_shows("Guest: 0 wins");
    assert_eq!(sitting.settings().player, None);

    let mut sitting = sitting.restart(Opening::Words);
    assert_eq!(sitting.players(), ["Guest"]);
    sitting.play_as("Ava");
    sitting.assert_shows("Ava: 1 win");
}

#[test]
fn each_player_has_a_difficulty_and_a_new_one_starts_with_gentle() {
    let mut sitting = Sitting::new("cat");
    sitting.play_as("Ava");
    sitting.assert_shows("Bananas: 8");
    sitting.play_as("Ben");
    sitting.press(
        By::Mouse,
        &["Menu", "Grown-ups", "Settings", "Gentle: on", "+", "+", "Back to the game"],
    );
    sitting.rename("Ben", "Bo");

    let mut sitting = sitting.restart(Opening::Words);
    for (name, bananas) in [("Ava", 8), ("Bo", 5), ("Guest", 3)] {
        sitting.press(By::Mouse, &["Menu", "I am", name, "Back to the game"]);
        assert_eq!(sitting.round().left(), bananas, "{name}");
    }
    sitting.play_as("Bo");
    assert_eq!(sitting.round().left(), 5);
}

#[test]
fn a_difficulty_from_the_command_line_holds_for_every_player() {
    let mut sitting = Sitting::new("cat");
    sitting.app.state.play.session.profile.overrides.bananas = Some(20);
    sitting.play_as("Ava");
    sitting.assert_shows("Bananas: 20");
}

#[test]
fn back_from_a_new_players_name_is_the_page_of_players() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Mouse, &["Menu", "I am", "New player", "Back"]);
    assert!(sitting.find("New player").is_some());
}
