use std::cell::Cell;
use std::sync::LazyLock;

use banana_core::rules::Accents;
use banana_core::store::{Case, KeyOrder};
use proptest::prelude::*;

use super::tour::{Pupil, Tour};
use super::*;

const WORDS: [&str; 9] = [
    "I",
    "elephant",
    "pneumonoultramicroscopicsilicovolcanoconiosis",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM",
    "the quick brown fox jumps over a lazy dog and runs back home",
    "Straßenbahnhaltestelle ærø łódź þú œuf",
    "ηλεκτροεγκεφαλογράφημα",
    "достопримечательность їжак ґанок",
    "cat γάτα кошка",
];
static LONGEST_NAMED: LazyLock<Pupil> =
    LazyLock::new(|| Pupil::named("Wolfeschlegelsteinhausenbergerdorff-Hale"));

/// Sizes run from 320×480 to 4K either way up. Most are small, since room is short there.
fn any_size() -> impl Strategy<Value = (f32, f32)> {
    let sides = prop_oneof![
        1 => Just((480, 320)),
        4 => (480..900u16, 320..700u16),
        2 => (480..=3840u16, 320..=2160u16),
    ];
    let turned =
        (sides, any::<bool>()).prop_map(|((a, b), is_tall)| if is_tall { (b, a) } else { (a, b) });
    prop_oneof![1 => prop::sample::select(&SIZES[..]), 6 => turned.prop_map(|(w, h)| (w.into(), h.into()))]
}

/// This is the longest test by far, so its cases are shared out.
const THREADS: usize = 4;

#[test]
fn on_every_screen_at_every_size_nothing_overlaps_strays_or_is_too_small() {
    std::thread::scope(|scope| {
        for share in 0..THREADS {
            scope.spawn(move || check_layouts(share));
        }
    });
}

fn check_layouts(share: usize) {
    let cases = Cell::new(0);
    proptest!(ProptestConfig { max_shrink_iters: 0, ..seeded(100) }, |(
        size in any_size(),
        locale in prop::sample::select(Vec::from_iter(Locale::all())),
        word in prop::sample::select(&WORDS[..]),
        hint_words in prop::sample::select(vec![0, 8, 100]),
        bananas in prop::option::of(2..=99usize),
        accents in prop::sample::select(vec![Accents::Folded, Accents::Exact]),
        keys in prop::sample::select(vec![KeyOrder::Abc, KeyOrder::Keyboard]),
        case in prop::sample::select(vec![Case::Mixed, Case::Lower, Case::Capitals]),
        teams in 2..=6usize,
        gentle in any::<bool>(),
        voices in prop::sample::select(vec![&[][..], &["en"]]),
        host in prop::sample::select(vec![Host::Desktop, Host::Browser { site: None, can_fill_screen: true, has_touch: true }])
    )| {
        if cases.replace(cases.get() + 1) % THREADS != share {
            return Ok(());
        }
        let mut sitting = Sitting::new("cat").with_old_rounds(&[(true, 9, 2), (false, 30, 30)].repeat(12));
        let session = &mut sitting.app.state.play.session;
        let style = &mut sitting.app.ui.style;
        session.profile.rules.bananas = bananas;
        session.profile.rules.accents = accents;
        session.profile.rules.gentle = gentle;
        style.looks.keys = keys;
        style.looks.case = case;
        sitting.app.ui.host = host;
        sitting.speak(locale);
        sitting.resize(size);
        let list = serde_json::json!([{"word": word, "hint": "Wombat ".repeat(hint_words)}]);
        sitting.keep_list(&format!("{}.json", "a long name ".repeat(9)), &list.to_string());
        prop_assert_eq!(sitting.round().word(), word);

        Tour::new(sitting, size.0, &LONGEST_NAMED).go_everywhere(word, voices, teams);
    });
}

#[test]
fn letter_keys_are_large_and_the_word_is_centred() {
    for (size, least) in
        [(PHONE, 44.0), (PHONE_ON_ITS_SIDE, 44.0), (TABLET, 64.0), (PROJECTOR, 96.0)]
    {
        for order in [KeyOrder::Abc, KeyOrder::Keyboard] {
            let mut sitting = Sitting::new("elephant");
            sitting.app.ui.style.looks.keys = order;
            sitting.resize(size);
            let plan = &sitting.app.state.play.game.plan;
            let canvas = sitting.app.draw().canvas;
            assert_eq!(plan.keys.len(), 26);
            // Ten keys across an upright phone cannot each be so wide.
            let narrowest = if (size, order) == (PHONE, KeyOrder::Keyboard) { 32.0 } else { least };
            let scale = size.0 / canvas.w;
            assert!(
                plan.keys
                    .iter()
                    .all(|(_, key)| key.w * scale >= narrowest && key.h * scale >= least)
            );
            assert!((plan.boxes[0].x - (canvas.w - plan.boxes[7].right())).abs() <= 2.0);
        }
    }
}

#[test]
fn a_window_of_the_opening_shape_keeps_the_classic_scene() {
    let mut sitting = Sitting::new("cat");
    let classic = sitting.app.draw();
    for (size, is_classic) in [((2000.0, 900.0), true), (PHONE_ON_ITS_SIDE, false), (CLASSIC, true)]
    {
        sitting.resize(size);
        assert_eq!(sitting.app.draw() == classic, is_classic);
    }
}

#[test]
fn resizing_loses_nothing_of_a_round_or_of_a_page() {
    let mut sitting = Sitting::new("planet - A world");
    sitting.type_in("?p");
    for (size, miss) in SIZES.into_iter().zip("bcdfg".chars()) {
        sitting.send(Event::Typed(miss));
        sitting.resize(size);
        sitting.assert_shows("A world");
    }
    sitting.press(By::Mouse, &["Solve", "P", "L", "A"]);
    sitting.resize(PHONE);
    sitting.press(By::Mouse, &["N", "E", "T", "Done"]);
    sitting.wait();
    assert_eq!((sitting.round().verdict(), sitting.round().left()), (Some(Verdict::Won), 1));
}
