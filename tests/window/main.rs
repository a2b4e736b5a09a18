//! Drives the real binary in a real window, each test on an Xvfb of its own.
#![cfg(target_os = "linux")]

/// Makes two tests of each function that takes the `Graphics` to run on.
macro_rules! on_both_graphics {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            #[ignore = "needs Xvfb"]
            fn on_software() {
                super::$test(crate::Graphics::Software);
            }

            #[test]
            #[ignore = "needs Xvfb"]
            fn on_a_card() {
                super::$test(crate::Graphics::Card);
            }
        }
    )*};
}

mod clipboard;
mod display;
mod endurance;
mod grown_ups;
mod playing;
#[path = "../support/mod.rs"]
mod support;
mod terminal;

use support::desktop::{Desktop, Graphics, Rgb};
use support::sandbox::{Running, Sandbox};

const WHITE: Rgb = [255, 255, 255];
const GROUND_LINE: Rgb = [205, 126, 29];
const USED_KEY: Rgb = [176, 174, 170];
const MENU_CARD: Rgb = [255, 244, 214];
const MENU: (i16, i16) = (160, 415);
const GROWN_UPS: (i16, i16) = (830, 150);
const PLAY_AGAIN: (i16, i16) = (740, 415);
const COPY_RESULT: (i16, i16) = (360, 415);
const QUIT: (i16, i16) = (900, 415);
const QUESTION: &str = "Play again? (y/n): ";

/// The game on `words`, starting with the first of them.
fn open(words: &str, flags: &str) -> (Running, Desktop, Sandbox) {
    open_on(Graphics::Software, words, flags)
}

fn open_on(graphics: Graphics, words: &str, flags: &str) -> (Running, Desktop, Sandbox) {
    let mut desktop = Desktop::start();
    desktop.graphics = graphics;
    let sandbox = Sandbox::with_list(words);
    let game = desktop.open(&mut sandbox.command(&format!("list.txt --word-index 0 {flags}")));
    (game, desktop, sandbox)
}

/// The word's boxes as pixels show them: `_` for an empty one and `#` for one with a letter.
fn boxes(desktop: &Desktop) -> String {
    let look = |index: i16| {
        let is_empty =
            desktop.pixels((102 + 33 * index, 252, 28, 28)).iter().all(|&pixel| pixel == WHITE);
        (desktop.pixel(100 + 33 * index, 266) == WHITE).then_some(if is_empty { '_' } else { '#' })
    };
    (0..26).filter_map(look).collect()
}

fn is_menu_open(desktop: &Desktop) -> bool {
    desktop.pixel(60, 200) == MENU_CARD
}
