use std::collections::HashMap;
use std::time::Duration;

use Act::{Button, Click, Keys, LastBut};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::support::desktop::{Desktop, Rgb};
use crate::support::sandbox::{Sandbox, until};

const LAPS: usize = 3;
const MEMORY_NOISE_MIB: f64 = 5.0;
const CLASSIC: (u16, u16) = (1000, 450);
const SETTINGS: &str = r#"{"version": 1, "player": "Eva", "words": {"list": "pets.txt"},
    "site": "https://school.example/"}"#;

enum Act {
    /// The keys have their X names.
    Keys(&'static str),
    Click(i16, i16),
    /// It holds the button's place in the order that Tab takes, from 0.
    Button(usize),
    LastBut(usize),
}

const BACK: Act = Keys("Escape");
const MENU: Act = Keys("Escape");
const SPEECH_BUBBLE: Act = Click(870, 90);

/// Each screen has the way to it from the one before. The route ends where it began.
const ROUTE: &[(&str, &[Act])] = &[
    ("a round", &[]),
    ("Solve", &[Button(3)]),
    ("the whole hint", &[BACK, Keys("question"), SPEECH_BUBBLE]),
    ("a verdict", &[BACK, Keys("o x")]),
    ("the stars", &[Keys("Return")]),
    ("the menu", &[Keys("Return"), MENU]),
    ("Packs", &[Button(4)]),
    ("My lists", &[BACK, Button(6)]),
    ("how to play", &[Button(0)]),
    ("the treehouse", &[BACK, BACK, Button(2)]),
    ("Treasures", &[LastBut(1)]),
    ("Catch", &[BACK, BACK, Button(12)]),
    ("Catch turn by turn", &[Button(1)]),
    ("the players", &[BACK, Button(0)]),
    ("a new player", &[LastBut(1)]),
    ("a name that exists", &[Keys("e v a Return")]),
    ("Language", &[BACK, BACK, BACK, LastBut(2)]),
    ("Grown-ups", &[BACK, Button(3)]),
    ("Settings", &[Button(4)]),
    ("the voices", &[Button(7)]),
    ("About", &[BACK, LastBut(2)]),
    ("the first question", &[BACK, LastBut(3)]),
    ("spelling help", &[BACK, LastBut(5)]),
    ("two players", &[BACK, BACK, BACK, Button(1)]),
    ("a secret word", &[Button(2)]),
    ("its code", &[Keys("o x Return"), LastBut(1)]),
    ("the site's address", &[LastBut(1)]),
    ("the map", &[BACK, BACK, BACK, BACK, Button(5)]),
    ("the lands", &[LastBut(2)]),
    ("a stop", &[BACK, Button(3)]),
    ("the words to learn", &[BACK, BACK, Button(8)]),
    ("Spell", &[BACK, Button(9)]),
    ("marked slips", &[Keys("x o Return")]),
    ("Test", &[Keys("o x Return Return o x Return"), MENU, Button(10)]),
    ("the marks", &[Keys("o k s Return"), Keys("Return")]),
    ("Teams", &[BACK, MENU, Button(11), MENU, Button(3), Button(3)]),
    ("the scoreboard", &[Button(0)]),
    ("the podium", &[Keys("o x"), Keys("Return"), Keys("o x"), Keys("Return")]),
    ("a round again", &[LastBut(2)]),
];

#[test]
#[ignore = "needs Xvfb, and takes minutes"]
fn every_screen_comes_back_from_every_layout_as_it_was_and_nothing_grows() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::new();
    sandbox.write("data/settings.json", SETTINGS);
    sandbox.run("--console --pack food --player Zed", "");
    // The first win's treasures come only once, so they are no part of a lap.
    sandbox.write("yak.txt", "yak");
    sandbox.run("yak.txt --console --player Eva", "solve yak\n");
    sandbox.write("data/lists/pets.txt", format!("ox - {}", "It pulls a cart. ".repeat(25)));
    let mut game = super::open_afresh(&desktop, &sandbox, "--resume --mute");
    let mut random = StdRng::seed_from_u64(1149);
    let mut memory = Vec::new();
    for lap in 1..=LAPS {
        let mut seen = HashMap::new();
        for &(screen, way) in ROUTE {
            for act in way {
                act.on(&desktop);
            }
            let before = at_rest(&desktop);
            for size in other_layouts(&mut random) {
                resize(&desktop, size);
            }
            resize(&desktop, CLASSIC);
            until(&format!("{screen} as it was, in lap {lap}"), || picture(&desktop) == before);
            assert_eq!(seen.insert(before, screen), None, "the way to {screen} leads elsewhere");
        }
        memory.push(game.memory_mib("VmRSS"));
    }
    desktop.close_window();
    let run = game.finish();
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
    // One is guessed, two spelled and one tested in each lap. The teams' rounds are kept nowhere.
    assert_eq!(sandbox.read("data/history.jsonl").matches(r#""word":"ox""#).count(), 4 * LAPS);

    println!("resident memory after each lap, in MiB: {memory:.1?}");
    assert!(memory[LAPS - 1] < memory[LAPS - 2] + MEMORY_NOISE_MIB, "{memory:?}");
}

impl Act {
    fn on(&self, desktop: &Desktop) {
        // A click on nothing takes the keyboard's mark off whichever button has it.
        let press_after = |tabs: String| {
            desktop.click((1, 1));
            desktop.press(&format!("Tab {tabs}Return"));
        };
        match *self {
            Keys(keys) => desktop.press(keys),
            Click(x, y) => desktop.click((x, y)),
            Button(place) => press_after("Tab ".repeat(place)),
            LastBut(place) => press_after("shift+Tab ".repeat(place + 1)),
        }
        desktop.point_at((1, 1));
        settle(desktop);
    }
}

/// Returns a tall size, a low one and a large one.
fn other_layouts(random: &mut StdRng) -> [(u16, u16); 3] {
    [(320..480, 480..900), (480..850, 320..400), (1024..1921, 768..1081)]
        .map(|(widths, heights)| (random.random_range(widths), random.random_range(heights)))
}

fn resize(desktop: &Desktop, (width, height): (u16, u16)) {
    desktop.resize(width.into(), height.into());
    let corner = (width as i16 - 1, height as i16 - 1);
    until("the new size to be painted", || desktop.pixel(corner.0, corner.1) != [0; 3]);
    settle(desktop);
}

fn settle(desktop: &Desktop) {
    until("stillness", || desktop.frames_after(Duration::from_millis(120), || ()).is_empty());
}

fn picture(desktop: &Desktop) -> Vec<Rgb> {
    desktop.pixels((0, 0, CLASSIC.0, CLASSIC.1))
}

fn at_rest(desktop: &Desktop) -> Vec<Rgb> {
    until("rest", || desktop.frames_after(Duration::from_millis(400), || ()).is_empty());
    picture(desktop)
}
