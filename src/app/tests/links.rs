use banana_core::library::SentList;
use banana_core::link::Words;
use banana_core::store::Choice;

use super::*;
use crate::play::sharing;

const SITE: &str = "https://school.example/banana/";
const WEEK: &str = "elephant - It has a trunk\nfriend - A pal\nbecause - For the reason that";

impl Sitting {
    pub fn with_site(words: &str) -> Sitting {
        let sitting = Sitting::new(words);
        sitting.app.state.play.session.store.choose(Choice::Site(SITE.to_owned()));
        sitting
    }

    pub fn drop_file(&mut self, name: &str, text: &str) {
        self.show_file(name, text);
        self.play_list();
    }

    pub fn copy_link(&mut self) -> String {
        self.press(By::Mouse, &["Copy link"]);
        let Some(Effect::Copy(link)) = self.effects.pop() else { panic!("{:?}", self.effects) };
        link
    }

    pub fn next_words(&mut self, count: usize) -> Vec<String> {
        let play = |_| {
            let word = self.round().word().to_owned();
            self.finish(Verdict::Won);
            self.send(Event::Enter);
            word
        };
        (0..count).map(play).collect()
    }

    pub fn code_side(&self) -> Option<f32> {
        self.app.draw().items.into_iter().find_map(|item| match item {
            view::Item::Code { area, .. } => Some(area.w),
            _ => None,
        })
    }
}

#[test]
fn a_pasted_link_plays_the_senders_words_in_her_order_and_difficulty() {
    let mut teacher = Sitting::with_site("cat");
    teacher.app.state.play.session.profile.choose_bananas(Some(12), 0);
    teacher.drop_file("Week 3.csv", WEEK);
    teacher.press(By::Mouse, &["Menu", "Grown-ups", "Share"]);
    let link = teacher.copy_link();
    teacher.press(By::Mouse, &["Back to the game"]);

    let mut child = Sitting::new("ox");
    child.send(Event::Pasted(link));
    child.assert_shows("1 of 3 · Week 3 ");
    assert_eq!(child.round().left(), 12);
    assert_eq!(child.next_words(3), teacher.next_words(3));
    assert_eq!(
        Class::new(child.store()).roster().preferences_of(&Default::default()).difficulty().bananas,
        None
    );
}

#[test]
fn a_link_never_replaces_a_kept_list_nor_keeps_one_twice() {
    let mut teacher = Sitting::with_site("cat");
    teacher.drop_file("week.txt", WEEK);
    teacher.press(By::Mouse, &["Menu", "Grown-ups", "Word lists", "Share"]);
    let link = Event::Pasted(teacher.copy_link());
    teacher.send(link.clone());
    assert_eq!(teacher.list_names(), ["week.txt"]);

    let mut child = Sitting::new("ox");
    child.drop_file("week.txt", "my own");
    child.send(link.clone());
    child.send(link);
    assert_eq!(child.list_names(), ["week-2.txt", "week.txt"]);
    assert!(child.memory.text(Item::List("week.txt")).contains("my own"));
}

#[test]
fn a_link_carries_its_list_s_language() {
    let mut teacher = Sitting::with_site("cat");
    teacher.drop_file("a.txt", "# language: sv\nkatt");
    teacher.press(By::Mouse, &["Menu", "Grown-ups", "Share"]);
    let mut child = Sitting::new("ox");
    child.send(Event::Pasted(teacher.copy_link()));
    assert!(child.keys().ends_with("ZÅÄÖ"));
}

#[test]
fn the_desktop_asks_for_the_site_once_and_it_can_be_changed() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Keyboard, &["Menu", "Grown-ups", "Share", "Done"]);
    sitting.assert_shows("not a web address");
    sitting.type_in("school.example/a");
    sitting.send(Event::Enter);

    let mut later = sitting.restart(Opening::Words);
    later.press(By::Mouse, &["Menu", "Grown-ups", "Share"]);
    assert!(later.copy_link().starts_with("https://school.example/a#play=1."));
    later.press(By::Mouse, &["Site address", "/", "Done"]);
    assert!(later.copy_link().starts_with("https://school.example/a/#"));
}

#[test]
fn a_secret_word_can_be_sent_and_is_not_kept() {
    let mut sender = Sitting::with_site("cat");
    sender.press(By::Mouse, &["Menu", "Two players", "o", "w", "l", "Next"]);
    sender.type_in("It hoots");
    sender.press(By::Mouse, &["Share"]);
    let mut friend = Sitting::new("ox");
    friend.send(Event::Pasted(sender.copy_link()));
    friend.type_in("?");
    assert_eq!((friend.round().word(), friend.round().shown_hint()), ("owl", Some("It hoots")));
    assert!(friend.memory.files().is_empty());
}

#[test]
fn a_bad_link_says_why_and_leaves_the_round_alone() {
    let mut sitting = Sitting::new("cat");
    sitting.type_in("c");
    let empty = SentList { entries: vec![("12".into(), "".into())], ..SentList::default() };
    let empty = sharing::link_to(Words::List(empty), &sitting.app.state.play.session);
    for (link, reason) in [
        (format!("{SITE}#play=1.eNo"), "cut short"),
        (format!("{SITE}#play=1.AAAAAAAA"), "damaged"),
        (format!("{SITE}#play=7.AAAA"), "newer version"),
        (format!("{SITE}#pack={}", "dragon".repeat(900)), "no such pack"),
        (format!("{SITE}#pack=dragons"), "dragons: no such pack"),
        (empty.at(&SITE.parse().unwrap()).unwrap(), "it has no playable word"),
    ] {
        sitting.send(Event::Pasted(link));
        sitting.assert_shows(reason);
    }
    assert!(sitting.round().blanks() == "c _ _" && sitting.memory.files().is_empty());
}

#[test]
fn the_code_fills_the_short_side_of_the_screen_or_the_list_is_said_to_be_too_long() {
    let mut sitting = Sitting::with_site(WEEK);
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Share"]);
    for size in SIZES {
        sitting.resize(size);
        let canvas = sitting.app.draw().canvas;
        assert!(sitting.code_side().unwrap() > 0.93 * canvas.w.min(canvas.h), "{size:?}");
    }
    sitting.drop_file("long.txt", include_str!("../../../crates/core/assets/glossary.txt"));
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Share"]);
    sitting.assert_shows("too long for a QR code");
    assert!(sitting.code_side().is_none() && sitting.copy_link().len() > 2953);
}

#[test]
fn a_link_opens_in_the_way_that_its_sender_is_playing() {
    let mut teacher = Sitting::with_site(WEEK);
    let mut child = Sitting::new("cat");
    for (label, tries) in [("Spell", Some(3)), ("Test", Some(1)), ("Guess", None)] {
        teacher
            .press(By::Mouse, &["Back to the game", "Menu", label, "Menu", "Grown-ups", "Share"]);
        child.send(Event::Link(teacher.copy_link().split_once('#').unwrap().1.to_owned()));
        if label == "Test" {
            child.begin_as("Ann");
        }
        assert_eq!(child.round().is_spelling().then(|| child.round().allowance()), tries);
    }
    child.send(Event::Link("pack=homophones&spell".to_owned()));
    child.assert_shows("1 of 10 · Homophones");
}
