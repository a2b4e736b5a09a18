//! Sitting a task, on a tablet that is shared and may go flat.

use banana_core::store::Choice;
use banana_core::words::Seed;

use super::identity::phone;
use super::*;

impl Sitting {
    pub fn begin_task(&mut self, link: &str, name: &str) {
        self.send(Event::Pasted(link.to_owned()));
        self.find_voices(&["en"]);
        self.begin_as(name);
    }

    /// Taps the name if it is there, and otherwise types it.
    pub fn begin_as(&mut self, name: &str) {
        if self.find(name).is_some() {
            return self.press(By::Mouse, &[name, "Yes, that's me"]);
        }
        if self.find("Another name").is_some() {
            self.press(By::Mouse, &["Another name"]);
        }
        self.type_lines(&[name]);
        if self.find("Yes, that's me").is_some() {
            self.press(By::Mouse, &["Yes, that's me"]);
        }
    }

    /// Plays a test to its end, with an x after each of `missed`. Returns the words.
    pub fn answer(&mut self, missed: &[&str]) -> Vec<String> {
        let mut words = Vec::new();
        while self.find("My marks").is_none() {
            let word = self.round().word().to_owned();
            self.write(&[&if missed.contains(&word.as_str()) {
                format!("{word}x")
            } else {
                word.clone()
            }]);
            words.push(word);
        }
        self.press(By::Mouse, &["My marks"]);
        words
    }

    /// Gets every word right, leaves the task, and returns the link that is handed in.
    pub fn sit_test(&mut self, link: &str, name: &str) -> String {
        self.begin_task(link, name);
        self.finish_test()
    }

    pub fn finish_test(&mut self) -> String {
        self.answer(&[]);
        self.press(By::Mouse, &["Next child"]);
        let link = self.hand_in();
        self.leave_task();
        link
    }

    pub fn hand_in(&mut self) -> String {
        self.press(By::Mouse, &["Hand in"]);
        let link = self.copy_link();
        self.press(By::Mouse, &["Back"]);
        link
    }

    pub fn leave_task(&mut self) {
        self.press(By::Mouse, &["Leave the task"]);
        let status = self.status();
        let numbers =
            status.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse::<u32>().ok());
        self.type_lines(&[&numbers.product::<u32>().to_string()]);
        assert!(self.app.state.play.session.task.is_none(), "{status}");
    }

    /// The same device, switched on again with no link. Nothing was told that it was closing.
    pub fn after_a_flat_battery(&self) -> Sitting {
        let now = self.app.ui.now;
        let startup = Startup::new(self.memory.store(), Locale::ENGLISH, None, now);
        let words = startup.remembered_words(&Default::default());
        let options = StartOptions { resume: true, ..StartOptions::default() };
        let (session, start) = startup.finish(words, options, Seed::Chance(1), now).unwrap();
        let mut again = Sitting {
            is_reader_slow: false,
            looks_at_gifts: false,
            app: App::new(session, start, now),
            effects: Vec::new(),
            memory: self.memory.clone(),
        };
        again.find_voices(&["en"]);
        again
    }
}

#[test]
fn a_task_shows_only_the_task_until_a_grown_up_answers_the_sum() {
    let link = Sitting::with_class().set_task(&[]);
    let mut tablet = phone();
    tablet.begin_task(&link, "Tilly");
    tablet.send(Event::Escape);
    assert_eq!(tablet.labels(), ["Go on", "Stop for now", "Back"]);
    tablet.press(By::Mouse, &["Stop for now"]);
    let names = tablet.labels();
    let dropped = Event::Dropped { name: "a.txt".to_owned(), bytes: b"cat".to_vec() };
    for event in
        [Event::Pasted("cat".to_owned()), dropped, Event::Escape, Event::Back, Event::Enter]
    {
        tablet.send(event);
        assert_eq!(tablet.labels(), names);
    }
    tablet.press(By::Mouse, &["Leave the task"]);
    tablet.type_lines(&["7"]);
    tablet.assert_shows("Ask a grown-up");

    let mut tablet = tablet.after_a_flat_battery();
    assert_eq!(tablet.labels(), names);
    tablet.leave_task();
    assert!(tablet.after_a_flat_battery().find("Menu").is_some());
    assert!(
        tablet.list_names().is_empty() && tablet.app.state.play.session.profile.player.is_guest()
    );
}

#[test]
fn the_plain_command_is_the_plain_game_even_while_a_task_is_open() {
    let mut tablet = phone();
    tablet.begin_task(&Sitting::with_class().set_task(&[]), "Tilly");
    assert_eq!(tablet.restart(Opening::Words).round().blanks(), "_ _ _");
}

#[test]
fn every_child_gets_the_task_s_settings() {
    let link = Sitting::with_class().set_task(&["Spell", "At home"]);
    let mut tablet = phone();
    tablet.play_as("Tilly");
    tablet.press(
        By::Mouse,
        &["Menu", "Grown-ups", "Settings", "Look, cover, write: off", "Back to the game", "Sound"],
    );
    assert!(tablet.app.state.play.session.profile.rules.gentle);
    tablet.send(Event::Pasted(link));
    for name in ["Tilly", "Omar"] {
        tablet.begin_as(name);
        tablet.find_voices(&["en"]);
        assert!(!tablet.app.state.play.game.deal().rules.gentle && tablet.find("Listen").is_some());
        assert!(matches!(tablet.effects.pop(), Some(Effect::Say { .. })));
        tablet.press(By::Mouse, &["Sound", "Menu", "Stop for now"]);
    }
    tablet.store().choose(Choice::Sound(true));
    tablet.leave_task();
    assert_eq!(tablet.app.state.play.audio.volume, Volume::On);
}

#[test]
fn at_home_a_name_is_typed_once_and_never_offered_to_the_next_child() {
    let mut teacher = Sitting::with_class();
    let mut tablet = phone();
    tablet.begin_task(&teacher.link_to_test(), "Tilly");
    tablet.answer(&[]);
    tablet.press(By::Mouse, &["Next child", "Another name"]);
    assert_eq!(tablet.app.outline().field.unwrap().text, "");

    tablet.press(By::Mouse, &["Back"]);
    tablet.send(Event::Pasted(teacher.link_to_test()));
    tablet.press(By::Keyboard, &["Tilly"]);
    tablet.assert_shows("Are you Tilly?");
}

#[test]
fn a_test_goes_on_at_the_next_word_even_after_another_child_s_turn() {
    let mut teacher = Sitting::with_class();
    let mut tablet = phone();
    tablet.begin_task(&teacher.set_task(&[]), "Tilly");
    tablet.write(&["zz"]);
    let second = tablet.round().word().to_owned();

    let mut tablet = tablet.after_a_flat_battery();
    teacher.take_in(tablet.hand_in());
    assert_eq!(teacher.marks(), ["Tilly Finch: 0/3 (2 not answered)"]);
    tablet.begin_as("Omar");
    tablet.answer(&[]);
    tablet.press(By::Mouse, &["Next child", "Tilly"]);
    tablet.assert_shows("go on at word 2");
    tablet.press(By::Mouse, &["Yes, that's me"]);
    assert_eq!(tablet.answer(&[])[0], second);
    tablet.assert_shows("You got 2 of 3");
    teacher.take_in(tablet.hand_in());
    assert_eq!(teacher.marks(), ["Omar Moss: 3/3", "Tilly Finch: 2/3"]);
}

#[test]
fn every_try_at_a_word_outlasts_a_flat_battery() {
    let mut teacher = Sitting::with_class();
    let mut tablet = phone();
    tablet.begin_task(&teacher.set_task(&["Spell"]), "Tilly");
    let first = tablet.round().word().to_owned();
    tablet.write(&["one", "two"]);
    let mut tablet = tablet.after_a_flat_battery().after_a_flat_battery();
    teacher.take_in(tablet.hand_in());
    assert_eq!(Vec::from_iter(teacher.records().iter().map(Record::tries)), [["one", "two"]]);
    tablet.begin_as("Tilly");
    assert!(tablet.status().starts_with("2 of 4") && tablet.round().word() != first);

    tablet.begin_task(&teacher.set_task(&["Guess"]), "Tilly");
    tablet.type_in("iz");
    let mut tablet = tablet.after_a_flat_battery();
    tablet.begin_as("Tilly");
    assert_eq!(tablet.round().letters_tried(), "iz");
}

#[test]
fn the_first_sitting_is_the_mark_whatever_follows_and_whichever_arrives_first() {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&[]);
    let [mut first, mut second] = [phone(), phone()];
    first.begin_task(&link, "Tilly");
    first.answer(&["friend", "said", "which"]);
    first.press(By::Mouse, &["Learn those"]);
    while first.find("Next child").is_none() {
        let word = first.round().word().to_owned();
        first.write(&[&word, ""]);
    }
    first.press(By::Mouse, &["Next child", "Tilly"]);
    first.assert_shows("Your first mark is the one that counts");
    first.press(By::Mouse, &["No"]);

    second.app.ui.now.time += jiff::SignedDuration::from_mins(10);
    teacher.take_in(second.sit_test(&link, "Tilly") + " " + &first.hand_in());
    assert_eq!(teacher.marks(), ["Tilly Finch: 0/3 (resit 3/3)"]);
    assert_eq!(
        teacher.markbook().practice().map(|report| report.rows[0].score().right).sum::<usize>(),
        3
    );
}

#[test]
fn a_sitting_that_was_cut_short_is_completed_on_another_tablet() {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&[]);
    let mut flat = phone();
    flat.begin_task(&link, "Omar");
    flat.write(&["zz"]);
    let mut other = phone();
    other.app.ui.now.time += jiff::SignedDuration::from_mins(10);
    teacher.take_in(other.sit_test(&link, "Omar") + " " + &flat.after_a_flat_battery().hand_in());
    assert_eq!(teacher.marks(), ["Omar Moss: 2/3 (resit 3/3)"]);
}

#[test]
fn a_child_who_was_erased_on_the_tablet_is_still_marked() {
    let mut teacher = Sitting::with_class();
    let mut tablet = phone();
    tablet.sit_test(&teacher.set_task(&[]), "Omar");
    tablet.erase("Omar");
    let link = teacher.set_task(&[]);
    teacher.at_desk(|desk| {
        desk.take_in(tablet.sit_test(&link, "Omar")).press(&["Check names", "Omar Moss"])
    });
    assert_eq!(teacher.marks(), ["Omar Moss: 3/3"]);
}

#[test]
fn another_address_leaves_the_task_and_a_reload_does_not() {
    let link = Sitting::with_class().set_task(&[]);
    let fragment = link.split_once('#').unwrap().1;
    let mut tablet = phone();
    tablet.begin_task(&link, "Omar");
    assert_eq!(tablet.bookmark(), None);
    let mut again = tablet.after_a_flat_battery();
    again.app.open_at(Some(""), fragment);
    again.send(Event::Link("top".to_owned()));
    assert!(again.find("Omar").is_some());
    again.send(Event::Link("pack=animals&seed=3".to_owned()));
    assert_eq!(again.round().word(), "lion");
    assert!(again.after_a_flat_battery().find("Menu").is_some());
}

#[test]
fn a_task_that_the_third_release_had_open_goes_on_at_its_word() {
    let mut tablet = phone();
    tablet.begin_task(&Sitting::with_class().set_task(&["Guess"]), "Tilly");
    tablet.type_in("iz");
    let open = tablet.store().unfinished().open_task;
    let released = serde_json::json!({"version": 1, "task": open.task, "begun": open.begun});
    tablet.memory.put(Item::Document("open-task.json"), released.to_string());
    tablet.memory.put(Item::Document("unfinished.json"), "{}");

    let mut tablet = tablet.after_a_flat_battery();
    tablet.begin_as("Tilly");
    assert_eq!(tablet.round().letters_tried(), "iz");
    assert!(!tablet.store().has(Item::Document("open-task.json")));
}
