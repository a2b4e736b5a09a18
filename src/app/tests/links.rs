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
fn a_pasted_link_plays_the_sender_s_words_and_difficulty_in_one_order() {
    let mut teacher = Sitting::teacher_of("Week 3.csv", WEEK);
    let desk = teacher.on_list_s_page(|desk| {
        desk.press(&["Share"])
            .fill("Activity", "Guess")
            .fill("Bananas in Guess", "12")
            .press(&["Apply"])
    });
    let [mut child, mut other] = [(); 2].map(|()| Sitting::new("ox"));
    for each in [&mut child, &mut other] {
        each.send(Event::Pasted(desk.value("The link")));
    }
    child.assert_shows("1 of 3 · Week 3 ");
    assert_eq!(child.round().left(), 12);
    assert_eq!(child.next_words(3), other.next_words(3));
    assert_eq!(
        Class::new(child.store()).roster().preferences_of(&Default::default()).difficulty().bananas,
        None
    );
}

#[test]
fn a_link_never_replaces_a_kept_list_nor_keeps_one_twice() {
    let mut teacher = Sitting::with_site("cat");
    teacher.keep_list("week.txt", WEEK);
    let link = Event::Pasted(teacher.link_to_list("Guess"));
    teacher.send(link.clone());
    assert_eq!(teacher.list_names(), ["week.txt"]);

    let mut child = Sitting::new("ox");
    child.keep_list("week.txt", "my own");
    child.send(link.clone());
    child.send(link);
    assert_eq!(child.list_names(), ["week-2.txt", "week.txt"]);
    assert!(child.memory.text(Item::List("week.txt")).contains("my own"));
}

#[test]
fn a_link_carries_its_list_s_language() {
    let mut teacher = Sitting::with_site("cat");
    teacher.keep_list("a.txt", "# language: sv\nkatt");
    let mut child = Sitting::new("ox");
    child.send(Event::Pasted(teacher.link_to_list("Guess")));
    assert!(child.keys().ends_with("ZÅÄÖ"));
}

#[test]
fn the_desktop_asks_for_the_site_once_and_it_can_be_changed() {
    let mut sitting = Sitting::new("cat");
    let way = ["Menu", "Two players", "Start", "o", "Next", "Share"];
    sitting.press(By::Keyboard, &way);
    sitting.press(By::Keyboard, &["Done"]);
    sitting.assert_shows("not a web address");
    sitting.type_in("school.example/a");
    sitting.send(Event::Enter);

    let mut later = sitting.restart(Opening::Words);
    later.press(By::Mouse, &way);
    assert!(later.copy_link().starts_with("https://school.example/a#play=1."));
    later.press(By::Mouse, &["Site address", "/", "Done"]);
    assert!(later.copy_link().starts_with("https://school.example/a/#"));
}

#[test]
fn a_secret_word_can_be_sent_and_is_not_kept() {
    let mut sender = Sitting::with_site("cat");
    sender.press(By::Mouse, &["Menu", "Two players", "Start", "o", "w", "l", "Next"]);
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
fn the_code_fills_the_short_side_of_the_screen() {
    let mut sitting = Sitting::with_site(WEEK);
    sitting.press(By::Mouse, &["Menu", "Two players", "Start", "o", "Next", "Share"]);
    for size in SIZES {
        sitting.resize(size);
        let canvas = sitting.app.draw().canvas;
        assert!(sitting.code_side().unwrap() > 0.93 * canvas.w.min(canvas.h), "{size:?}");
    }
}

#[test]
fn a_list_that_is_too_long_for_a_code_is_said_to_be() {
    let mut teacher =
        Sitting::teacher_of("long.txt", include_str!("../../../crates/core/assets/glossary.txt"));
    let desk =
        teacher.on_list_s_page(|desk| desk.press(&["Share"]).shows("too long for a QR code"));
    assert!(desk.all("#code").is_empty() && desk.value("The link").len() > 2953);
}

#[test]
fn a_link_opens_in_the_way_that_its_sender_chose() {
    let mut teacher = Sitting::teacher_of("a.txt", WEEK);
    let mut child = Sitting::new("cat");
    for (label, tries) in [("Spell", Some(3)), ("Test", Some(1)), ("Guess", None)] {
        child.send(Event::Link(teacher.link_to_list(label).split_once('#').unwrap().1.to_owned()));
        if label == "Test" {
            child.begin_as("Ann");
        }
        assert_eq!(child.round().is_spelling().then(|| child.round().allowance()), tries);
    }
    child.send(Event::Link("pack=homophones&spell".to_owned()));
    child.assert_shows("1 of 10 · Homophones");
}
