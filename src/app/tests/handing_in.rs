//! Results on their way from the tablets to the teacher.

use banana_desk::testing::Browser;

use super::class::names;
use super::identity::phone;
use super::*;

const HARD_WORDS: [&str; 10] = [
    "accommodate",
    "necessary",
    "definitely",
    "separate",
    "embarrass",
    "environment",
    "government",
    "restaurant",
    "rhythm",
    "particularly",
];

fn scan(desk: &mut Browser, code: &str) {
    let fields =
        [("do", "scan"), ("text", code)].map(|(name, value)| (name.to_owned(), value.to_owned()));
    desk.send(banana_desk::Method::Post, "/results", fields.into());
}

impl Sitting {
    /// What each of Hand in's QR codes says, as a camera would read it.
    fn codes(&mut self) -> Vec<String> {
        self.press(By::Mouse, &["Hand in"]);
        let mut codes = Vec::new();
        loop {
            let code = self.app.draw().items.into_iter().find_map(|item| match item {
                view::Item::Code { code, .. } => Some(code),
                _ => None,
            });
            let code = code.unwrap();
            let side = 3 * code.side as usize;
            let is_dark = |x: usize, y: usize| code.is_dark(x as u32 / 3, y as u32 / 3);
            let mut picture = rqrr::PreparedImage::prepare_from_bitmap(side, side, is_dark);
            let text = picture.detect_grids()[0].decode().unwrap().1;
            if codes.contains(&text) {
                self.press(By::Mouse, &["Back"]);
                return codes;
            }
            codes.push(text);
            if let Some(next) = self.labels().into_iter().find(|label| label.starts_with("Code ")) {
                self.press(By::Mouse, &[&next]);
            }
        }
    }
}

#[test]
fn twenty_eight_pupils_on_eight_tablets_type_no_name_and_are_marked_in_eight_scans() {
    let mut teacher = Sitting::teacher_of("Autumn week 4.txt", &HARD_WORDS.join("\n"));
    teacher.enrol(&names(28).join("\n"));
    let link = teacher.set_task(&[]);
    let mut desk = teacher.desk();
    let mut expected = Vec::new();
    for first in 0..8 {
        let mut tablet = phone();
        tablet.send(Event::Pasted(link.clone()));
        for (at, name) in names(28).into_iter().enumerate().skip(first).step_by(8) {
            tablet.press(By::Mouse, &[&name, "Yes, that's me"]);
            tablet.answer(&HARD_WORDS[at % 8..][..3]);
            tablet.press(By::Mouse, &["Next child"]);
            expected.push(format!("{name}: 7/10"));
            let [code] = &tablet.codes()[..] else { panic!("{name}") };
            assert!(code.len() <= if at < 8 { 350 } else { 700 }, "{}", code.len());
        }
        for _ in 0..3 {
            scan(&mut desk, &tablet.codes().remove(0));
        }
        desk.shows(&format!("Handed in: {} of 28", expected.len()));
    }
    expected.sort();
    assert_eq!((teacher.marks(), teacher.markbook().pupils.len()), (expected, 28));
}

#[test]
fn every_round_arrives_as_it_was_played_however_many_codes_it_takes() {
    for mode in ["Guess", "Spell"] {
        let mut teacher = Sitting::teacher_of("week.txt", &HARD_WORDS.join("\n"));
        let mut tablet = phone();
        tablet.send(Event::Pasted(teacher.set_task(&[mode])));
        tablet.find_voices(&[]);
        for set in 0..12 {
            tablet.begin_as("Ann");
            while tablet.find("Next child").is_none() {
                let word = tablet.round().word().to_owned();
                tablet
                    .app
                    .state
                    .play
                    .make(Move::Solve(format!("{}{set}z", &word[set % 5..])), &mut tablet.app.ui);
                tablet.app.state.play.make(Move::Solve(word), &mut tablet.app.ui);
                tablet.wait();
                tablet.send(Event::Enter);
            }
            tablet.press(By::Mouse, &["Next child"]);
        }
        let codes = tablet.codes();
        assert!(codes.len() > 1 && codes.iter().all(|code| code.len() <= 700), "{}", codes.len());
        for code in &codes {
            teacher.take_in(code);
        }
        let comparable = |sitting: &Sitting| {
            Vec::from_iter(sitting.records().into_iter().map(|mut round| {
                round.hint.take_if(|_| mode == "Spell");
                round
            }))
        };
        assert!(teacher.records().len() >= 120);
        assert_eq!(comparable(&teacher), comparable(&tablet));
        assert!(teacher.take_in(tablet.hand_in()).contains("here already"));
    }
}

#[test]
fn a_code_is_read_without_its_task_and_stays_in_reach_after_the_task_is_left() {
    let mut tablet = Sitting::new("ox");
    tablet.begin_task(&Sitting::with_class().set_task(&[]), "Tilly");
    tablet.answer(&["said"]);
    tablet.press(By::Mouse, &["Next child"]);
    tablet.leave_task();

    let mut later = tablet.restart(Opening::Words);
    later.on_task_s_page(|desk| desk.press(&["Do it here"]));
    let mut colleague = phone();
    colleague.take_in(later.hand_in());
    assert_eq!(colleague.marks(), ["Tilly: 2/3"]);
    assert_eq!(colleague.reports(), ["Week 4: Tilly: friend said which"]);
}

#[test]
fn a_name_that_is_not_on_the_register_is_asked_about_once() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\ncow");
    teacher.enrol("Zoë\nBen");
    let link = teacher.link_to_test();
    for name in ["Zoe", "Batman", "Cy"] {
        teacher.take_in(phone().sit_test(&link, name));
    }
    assert!(teacher.marks().is_empty() && teacher.players() == ["Ben", "Guest", "Zoë"]);

    let mut teacher = teacher.restart(Opening::Words);
    teacher.at_desk(|desk| {
        desk.press(&["Check names"]).shows("Is Zoe Zoë?").press(&["Zoë"]);
        desk.fill("Someone else", "Ben").press(&["Merge", "A new pupil"]).shows("no name to check")
    });
    assert_eq!(teacher.marks(), ["Ben: 1/1", "Cy: 1/1", "Zoë: 1/1"]);
    teacher.press(By::Mouse, &["Menu", "My lists", "one", "Guess"]);
    let next_week = teacher.link_to_test();
    assert!(teacher.take_in(phone().sit_test(&next_week, "zoe")).ends_with("from Zoë."));
}

#[test]
fn one_sam_s_answer_is_not_taken_for_the_other_s() {
    let mut teacher = Sitting::with_class();
    let link = teacher.link_to_test();
    for pupil in ["Sam Reed", "Sam Ross"] {
        teacher.at_desk(|desk| {
            desk.take_in(phone().sit_test(&link, "Sam")).press(&["Check names", pupil])
        });
    }
    assert_eq!(teacher.marks(), ["Sam Reed: 3/3", "Sam Ross: 3/3"]);
}

#[test]
fn a_link_is_read_however_mail_has_rewritten_it_or_else_is_named() {
    let link = phone().sit_test(&Sitting::with_class().set_task(&[]), "Omar");
    for sign in [
        "%2523results%253D",
        "%23results=",
        "%23results%3d",
        "#results%3D",
        "#results=3D",
        "-23results-3D",
        "#results&#61;",
    ] {
        let rewritten =
            format!("https://mail.example/?url={}&data=1", link.replace("#results=", sign));
        assert!(phone().take_in(&rewritten).contains("3 answers were taken in"), "{sign}");
        let cut = &rewritten[..rewritten.len() - 30];
        assert!(phone().take_in(cut).contains("from Omar: This link is cut short"), "{sign}");
    }
    // Whether a payload has these two signs is chance, so a letter that it always has is escaped too.
    let escaped = link
        .replace('-', "-2D")
        .replace('_', "-5F")
        .replace('e', "-65")
        .replace("r-65sults", "results");
    let escaped =
        escaped.replace(':', "-3A").replace('#', "-23").replace('=', "-3D").replace('/', "_");
    let guarded = format!("https://urldefense.example/v2/url?u={escaped}&d=Dw-M_&c=1");
    assert!(phone().take_in(guarded).contains("3 answers were taken in"));
    let mut notepad = phone();
    notepad.show_file(
        "a.txt",
        Vec::from_iter(format!("\u{feff}{link}").encode_utf16().flat_map(u16::to_le_bytes)),
    );
    notepad.assert_shows("Omar");
    let mut teacher = phone();
    teacher.send(Event::Pasted("results\nresults=good\n#results".to_owned()));
    assert!(teacher.find("Guess").is_some());
}

#[test]
fn a_scanned_name_is_ticked_only_once_it_is_stored() {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&[]);
    let (code, mut desk) = (phone().sit_test(&link, "Omar"), teacher.desk());
    scan(&mut desk, &link);
    desk.shows("holds no results");
    teacher.memory.answers_late.set(true);
    for (is_full, count) in [(true, "0 of 4"), (false, "1 of 4")] {
        teacher.memory.refuses_writes.set(is_full);
        scan(&mut desk, &code);
        assert_eq!(desk.shows(count).text().contains("Nothing was taken in"), is_full);
    }
}

#[test]
fn the_pinned_task_link_opens() {
    let mut tablet = phone();
    tablet.begin_task(include_str!("../../../tests/task-link.txt"), "Sam Re");
    assert_eq!(tablet.answer(&[]), ["which", "said", "friend"]);
}

#[test]
fn a_task_s_link_that_was_written_by_hand_is_tamed() {
    let mut task = super::tasks::task_in(include_str!("../../../tests/task-link.txt"));
    task.entries = [(" c\u{1b}[2Jat ", ""), ("123", ""), ("cat", "")]
        .map(|(word, hint)| (word.into(), hint.into()))
        .into();
    task.pupils.push((7.into(), "\n".to_owned()).into());
    let link = banana_core::link::Link::to_tasks(vec![task])
        .at(&"school.example".parse().unwrap())
        .unwrap();
    let mut teacher = phone();
    teacher.take_in(phone().sit_test(&link, "Omar"));
    assert_eq!(teacher.reports(), ["Week 4: Omar: cat"]);
}

#[test]
fn results_are_imported_from_a_file_in_any_encoding() {
    let text =
        format!("Von Zoë: {}", phone().sit_test(&Sitting::with_class().set_task(&[]), "Omar"));
    let utf_16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(), utf_16] {
        let mut teacher = phone();
        teacher.take_in(bytes);
        assert_eq!(teacher.marks(), ["Omar: 3/3"]);
    }
}
