use std::collections::BTreeMap;
use std::sync::LazyLock;

use banana_core::i18n::testing::every_message;

use super::tour::{Pupil, Tour};
use super::*;
use crate::app::parts::notice::Notice;
use crate::view::Scene;

/// Each layout has least room at one of these sizes.
const TIGHT_SIZES: [(f32, f32); 5] =
    [(320.0, 480.0), (480.0, 320.0), (568.0, 320.0), (600.0, 600.0), (800.0, 600.0)];

fn locale(code: &str) -> Locale {
    Locale::of_tag(code).unwrap()
}

#[test]
fn the_window_follows_the_system_until_a_language_is_chosen_and_remembers_the_choice() {
    let mut sitting = Sitting::new("cat");
    sitting.speak(locale("es"));
    sitting.assert_shows("Plátanos: 3");
    sitting.press(By::Keyboard, &["Menu", "Language", "Deutsch", "Back"]);
    sitting.assert_shows("Bananen: 3");

    let mut sitting = sitting.restart(Opening::Words);
    sitting.speak(locale("fr"));
    sitting.assert_shows("Bananen: 3");
    sitting.press(By::Mouse, &["Menu", "Language", "Automatic: Français", "Back"]);
    sitting.assert_shows("Bananes\u{a0}: 3");
    assert_eq!(sitting.settings().lang, None);
}

#[test]
fn a_finished_round_changes_its_language_too() {
    let scene_after = |first: &str| {
        let mut sitting = Sitting::new("cat - It purrs");
        sitting.speak(locale(first));
        sitting.finish(Verdict::Won);
        sitting.press(By::Mouse, &["Menu", "Language", "Deutsch", "Back"]);
        sitting.wait();
        (Vec::from_iter(sitting.app.draw().texts().map(String::from)), sitting.labels())
    };
    assert_eq!(scene_after("en"), scene_after("de"));
}

#[test]
fn what_is_stored_is_the_same_in_every_language() {
    let stored = |locale| {
        let mut sitting = Sitting::new("cat");
        sitting.speak(locale);
        sitting.finish(Verdict::Won);
        for page in [
            &["Daily word"][..],
            &["Packs", "Level 3", "Classic words"],
            &["Packs", "Level 3", "Animals"],
        ] {
            sitting.press(By::Mouse, &[&["Menu"], page].concat());
            sitting.finish(Verdict::Lost);
        }
        sitting.press(By::Mouse, &["Menu", "Grown-ups", "Teams", "2 teams"]);
        sitting.finish(Verdict::Won);
        sitting.press(
            By::Mouse,
            &[
                "Menu",
                "Grown-ups",
                "Teams",
                "Stop teams",
                "Stop teams",
                "Menu",
                "Two players",
                "Start",
            ],
        );
        sitting.type_lines(&["ox", ""]);
        sitting.finish(Verdict::Won);
        let without_id = |mut record: Record| {
            record.id = None;
            record
        };
        let lines = sitting.memory.history_text();
        let rounds =
            lines.lines().map(|line| without_id(Record::of_line(line.as_bytes()).unwrap()));
        [
            format!("{:?}", Vec::from_iter(rounds)),
            sitting.memory.text(Item::Document("settings.json")),
        ]
    };
    let english = stored(Locale::ENGLISH);
    assert!(["Guest", "Player 2", "two-player"].iter().all(|name| english[0].contains(name)));
    for locale in Locale::all() {
        assert_eq!(stored(locale), english, "{locale}");
    }
}

#[test]
fn no_message_is_cut_short_on_any_screen_in_any_layout() {
    static PUPIL: LazyLock<Pupil> = LazyLock::new(|| Pupil::named("Ann"));
    let browser = Host::Browser { site: None, can_fill_screen: true, has_touch: false };
    let mut cut = BTreeMap::<String, Vec<_>>::new();
    for locale in Locale::all() {
        for size in SIZES.into_iter().chain(TIGHT_SIZES) {
            for (host, voices, teams) in
                [(Host::Desktop, &[][..], 2), (browser.clone(), &["en"], 6)]
            {
                let mut sitting =
                    Sitting::new("ox").with_old_rounds(&[(true, 9, 2), (false, 3, 3)]);
                sitting.app.ui.host = host;
                sitting.speak(locale);
                sitting.resize(size);
                sitting.keep_list("pets.txt", "cat - It purrs");
                for line in Tour::new(sitting, size.0, &PUPIL).go_everywhere("cat", voices, teams) {
                    cut.entry(format!("{locale}: {line}")).or_default().push(size);
                }
            }
        }
    }
    // The tour's own words and names may be cut.
    cut.retain(|line, _| !["catcat", "Alexand"].iter().any(|part| line.contains(part)));
    let lines = Vec::from_iter(cut.iter().map(|(line, sizes)| format!("{line}… at {sizes:?}")));
    assert!(lines.is_empty(), "{}", lines.join("\n"));
}

/// A tour meets few of the faults that a notice tells of.
#[test]
fn any_message_fits_in_a_notice_in_the_narrowest_window() {
    let mut sitting = Sitting::new("cat");
    sitting.resize(TIGHT_SIZES[0]);
    let room = |sitting: &Sitting| sitting.app.view().notice;
    let in_round = room(&sitting);
    sitting.press(By::Mouse, &["Menu"]);
    for (locale, room) in Locale::all().flat_map(|each| [(each, in_round), (each, room(&sitting))])
    {
        for (id, text) in every_message(locale, "Spelling week 12".into()) {
            let mut scene = Scene::default();
            Notice::new(&text, room).draw(&mut scene);
            let unspaced = |text: String| text.replace(' ', "");
            assert_eq!(unspaced(scene.texts().collect()), unspaced(text), "{locale} {id}");
        }
    }
}
