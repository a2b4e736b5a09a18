//! A teacher's week: names, a link out, results back, and the report.

use super::*;
use crate::rules::Language;
use crate::session::link::HandIn;
use crate::store::Record;

const SITE: &str = "https://school.example/banana/";

fn names(count: usize) -> Vec<String> {
    let first = ["Alexandra", "Ben", "Chloé", "Dmitri", "Eve", "Farouk", "Grace", "Hugo"];
    (0..count).map(|at| format!("{} {}", first[at % 8], (b'A' + (at / 8) as u8) as char)).collect()
}

impl Sitting {
    /// Thirty pupils' links, for twenty words. Each misspells a different one.
    pub fn class_results(longest_name: &str) -> String {
        let words = include_str!("../../../assets/packs/misspelled.txt").lines().skip(1).take(20);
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
            let rounds = words.iter().enumerate().map(round).collect();
            HandIn { name: name.parse().unwrap(), rounds }.at(&SITE.parse().unwrap()).unwrap()
                + "\n"
        };
        names(29).iter().chain([&longest_name.to_owned()]).enumerate().map(link).collect()
    }

    fn saved_file(&mut self) -> (String, Vec<u8>) {
        let Some(Effect::Save { name, bytes }) = self.effects.pop() else {
            panic!("{:?}", self.effects)
        };
        (name, bytes)
    }
}

fn pupil_hands_in(link: &str, name: &str, friend: &str) -> String {
    let mut pupil = Sitting::with_site("ox");
    pupil.drop_file("week 4.txt", "another list of that name");
    pupil.send(Event::Pasted(link.to_owned()));
    pupil.find_voices(&["en"]);
    match name {
        "" => pupil.press(By::Mouse, &["Back"]),
        _ => pupil.type_lines(&[name]),
    }
    assert!(!pupil.app.context.game.deal().rules.gentle);
    for _ in 0..2 {
        let word = pupil.round().word().to_owned();
        pupil.write(&[if word == "friend" { friend } else { &word }]);
    }
    pupil.press(By::Mouse, &["My marks", "Hand in"]);
    if name.is_empty() {
        pupil.type_lines(&["Late Lee"]);
    }
    assert!(pupil.code_side().is_some());
    pupil.copy_link()
}

#[test]
fn a_week_runs_from_the_names_to_a_list_of_the_words_that_were_missed() {
    let mut teacher = Sitting::with_site("ox");
    teacher.press(By::Mouse, &["Menu", "Class", "Paste names"]);
    teacher.send(Event::Pasted("Name\nZoë\nBen\nCy\n".to_owned()));
    teacher.press(By::Mouse, &["Add 3 players"]);
    teacher.drop_file("week 4.txt", "# language: en\nfriend - A pal\nsaid");
    teacher.press(
        By::Mouse,
        &["Menu", "Share", "Opens in: Guess", "Opens in: Spell", "Ask name: off"],
    );
    let link = teacher.copy_link();

    let links = [("zoë", "freind"), ("Ben", "friend"), ("", "Freind")]
        .map(|(name, friend)| pupil_hands_in(&link, name, friend));
    assert!(links.iter().all(|link| link.len() < 400 && !link.contains("freind")), "{links:?}");
    teacher.send(Event::Link(links[0].split_once('#').unwrap().1.to_owned()));
    teacher.assert_shows("2 rounds were taken in, from Zoë.");
    teacher.send(Event::Pasted(format!("Hello! {} and {}", links.join(", "), &links[1][..90])));
    teacher.assert_shows("4 rounds were taken in, from Ben, Late Lee.");
    teacher.assert_shows("Link 4, from Ben: This link is cut short.");

    teacher.press(By::Mouse, &["Report"]);
    let expected = "week 4 · Spelling. Not played: Cy. friend: 2 missed, 0 later, 1 first time. \
        Missed by Late Lee, Zoë. said: 0 missed, 0 later, 3 first time.";
    assert_eq!(teacher.status(), expected);
    teacher.assert_shows("freind ×2");
    teacher.press(By::Mouse, &["Save", "A spreadsheet"]);
    let (name, bytes) = teacher.saved_file();
    assert!(name == "week 4 2026-12-25.csv" && bytes.starts_with("\u{feff}List,".as_bytes()));
    teacher.press(By::Mouse, &["List missed"]);
    let _ = teacher.app.context.choose_words(Source::List("Missed in week 4.txt".to_owned()));
    assert_eq!(teacher.words(), "friend=A pal");
    assert_eq!(teacher.app.context.session.list().language, Language::named("en"));
}

#[test]
fn thirty_pupils_by_twenty_words_fit_on_a_projector() {
    for size in [PROJECTOR, TABLET, (1280.0, 800.0)] {
        let mut teacher = Sitting::new("ox");
        teacher.resize(size);
        teacher.send(Event::Pasted(Sitting::class_results("Zed")));
        teacher.press(By::Mouse, &["Report"]);
        assert_eq!(
            (teacher.find("More"), teacher.status().matches("first time").count()),
            (None, 20)
        );
        teacher.assert_well_laid_out(size.0);
    }
}

#[test]
fn forty_names_are_on_one_sheet_and_on_a_phone_a_letter_finds_its_own() {
    let mut teacher = Sitting::new("ox");
    teacher.press(By::Mouse, &["Menu", "I am"]);
    teacher.send(Event::Pasted(names(39).join("\n")));
    teacher.send(Event::Enter);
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
    teacher.press(By::Mouse, &["Menu", "Class", "Paste results"]);
    teacher.send(Event::Pasted("cat\ndog".to_owned()));
    teacher.assert_shows("holds no link with results");
    teacher.press(By::Mouse, &["Import"]);
    teacher.show_file("pets.txt", "cat\ndog");
    teacher.assert_shows("pets.txt: this is neither");
    assert!(teacher.memory.is_empty());
}

#[test]
fn an_export_is_taken_in_wherever_it_is_dropped_and_follows_a_later_renaming() {
    let mut old = Sitting::new("ox");
    old.press(By::Mouse, &["Menu", "I am", "New player"]);
    old.type_lines(&["An"]);
    old.drop_file("pets.txt", "cat");
    old.finish(Verdict::Won);
    let mut new = Sitting::new("ox");
    for (name, added) in [("An", "Added: 2 players, 1 round and 1 list."), ("Ann", "here already")]
    {
        old.press(By::Mouse, &["Back to the game", "Menu", "Class", "Export"]);
        let (file, bytes) = old.saved_file();
        new.show_file(&file, bytes);
        new.assert_shows(added);
        let (session, player) = (&mut new.app.context.session, name.parse().unwrap());
        assert_eq!((session.players().len(), session.progress.stats(&player).wins), (2, 1));
        old.press(By::Mouse, &["Back", "I am", "Rename or remove", name, "Rename"]);
        old.type_lines(&["n"]);
    }
}
