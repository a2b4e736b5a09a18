//! The Class screen, and a class's worth of names and results.

use banana_core::link::packing::pack;

use super::*;

const SITE: &str = "https://school.example/banana/";

pub fn names(count: usize) -> Vec<String> {
    let first = ["Alexandra", "Ben", "Chloé", "Dmitri", "Eve", "Farouk", "Grace", "Hugo"];
    (0..count).map(|at| format!("{} {}", first[at % 8], (b'A' + (at / 8) as u8) as char)).collect()
}

impl Sitting {
    /// Thirty pupils' links of version 1, for twenty words. Each misspells a different one.
    pub fn class_results(longest_name: &str) -> String {
        let words = include_str!("../../../crates/core/assets/packs/misspelled.txt")
            .lines()
            .skip(1)
            .take(20);
        let words: Vec<&str> = words.filter_map(|line| line.split(' ').next()).collect();
        let link = |(pupil, name): (usize, &String)| {
            let round = |(at, word): (usize, &&str)| -> Record {
                let is_right = at != pupil % 20;
                let tries = [if is_right { (*word).to_owned() } else { format!("{word}e") }];
                let spelling = serde_json::json!({"mode": "test", "day": CHRISTMAS, "seen": false, "tries": tries});
                serde_json::from_value(serde_json::json!({
                    "version": 1, "time": "2026-12-25T13:00:00Z", "player": name, "list": "week.txt", "word": word,
                    "won": is_right, "guesses": 1, "misses": u8::from(!is_right), "bananas": 1, "trail": "", "spelling": spelling,
                }))
                .unwrap()
            };
            let rounds = Vec::from_iter(words.iter().enumerate().map(round));
            let packed = pack(&serde_json::json!({"name": name, "rounds": rounds})).unwrap();
            format!("{SITE}#results=1.x.{packed}\n")
        };
        names(29).iter().chain([&longest_name.to_owned()]).enumerate().map(link).collect()
    }

    pub fn saved_file(&mut self) -> (String, Vec<u8>) {
        match self.effects.pop() {
            Some(Effect::Save { name, bytes }) => (name, bytes),
            Some(Effect::SaveWorkbook { name, sheet }) => {
                (name, banana_workbook::write(&sheet).unwrap())
            }
            other => panic!("{other:?} after {:?}", self.effects),
        }
    }
}

#[test]
fn thirty_pupils_by_twenty_words_fit_on_a_projector() {
    for size in [PROJECTOR, TABLET, (1280.0, 800.0)] {
        let mut teacher = Sitting::new("ox");
        teacher.resize(size);
        teacher.send(Event::Pasted(Sitting::class_results("Zed")));
        teacher.press(By::Mouse, &["Markbook"]);
        teacher.press(By::Keyboard, &["Choose a column", "week"]);
        assert_eq!((teacher.find("More"), teacher.status().matches(" right").count()), (None, 20));
        teacher.assert_well_laid_out(size.0);
    }
}

#[test]
fn forty_names_are_on_one_sheet_and_on_a_phone_a_letter_finds_its_own() {
    let mut teacher = Sitting::new("ox");
    teacher.press(By::Mouse, &["Menu", "I am"]);
    teacher.send(Event::Pasted(names(39).join("\n")));
    teacher.play_list();
    teacher.press(By::Mouse, &["Back"]);
    for size in [CLASSIC, TABLET, PROJECTOR] {
        teacher.resize(size);
        assert_eq!((teacher.find("More"), teacher.find("Hugo D").is_some()), (None, true));
    }
    teacher.resize(PHONE);
    assert_eq!(teacher.find("Hugo A"), None);
    teacher.type_in("h");
    assert!(teacher.find("Hugo A").is_some());
}

#[test]
fn a_button_that_asked_for_one_thing_takes_no_other() {
    let mut teacher = Sitting::new("ox");
    teacher.press(By::Mouse, &["Menu", "Grown-ups", "Class", "Paste results"]);
    teacher.send(Event::Pasted("cat\ndog".to_owned()));
    teacher.assert_shows("holds no link with results");
    teacher.press(By::Mouse, &["Import"]);
    teacher.show_file("pets.txt", "cat\ndog");
    teacher.assert_shows("pets.txt: this is neither");
    assert!(teacher.memory.files().is_empty());
}

#[test]
fn an_export_is_taken_in_wherever_it_is_dropped_and_a_later_renaming_there_adds_nobody() {
    let mut old = Sitting::new("ox");
    old.press(By::Mouse, &["Menu", "I am", "New player"]);
    old.type_lines(&["An"]);
    old.drop_file("pets.txt", "cat");
    old.finish(Verdict::Won);
    let mut new = Sitting::new("ox");
    for (name, added) in
        [("An", "Added: 1 player, 1 round and 1 list."), ("Ann", "up to date: Register")]
    {
        old.press(By::Mouse, &["Back to the game", "Menu", "Grown-ups", "Class", "Export"]);
        let (file, bytes) = old.saved_file();
        new.show_file(&file, bytes);
        new.assert_shows(added);
        new.press(By::Mouse, &["Back to the game"]);
        assert_eq!(new.players(), [name, "Guest"]);
        assert_eq!(new.history(), [format!("{name} cat true")]);
        old.press(By::Mouse, &["Back", "Players", name, "Rename"]);
        old.type_lines(&["n"]);
    }
}
