use std::time::Duration;

use crate::support::desktop::{Desktop, Rgb, key};
use crate::support::sandbox::{Running, Sandbox, until};
use crate::*;

on_both_graphics!(
    the_worked_example_plays_from_the_file_question_to_no,
    a_miss_drops_a_banana_through_the_air_and_it_vanishes,
    no_click_of_a_burst_is_lost_and_none_counts_after_the_verdict,
    the_menu_keeps_the_round_and_works_by_keyboard,
);

fn is_yellow(&[red, green, blue]: &Rgb) -> bool {
    red > 235 && green > 170 && blue < 90
}

/// Returns the yellow bananas in the top row of the sign.
fn bananas_on_sign(desktop: &Desktop) -> usize {
    let row = desktop.pixels((386, 140, 212, 1));
    row.windows(2).filter(|pair| !is_yellow(&pair[0]) && is_yellow(&pair[1])).count()
}

fn the_worked_example_plays_from_the_file_question_to_no(graphics: Graphics) {
    let mut desktop = Desktop::start();
    desktop.graphics = graphics;
    let sandbox = Sandbox::new();
    let index =
        include_str!("../../words1.txt").lines().position(|word| word == "entries").unwrap();
    let mut game =
        Running::start(desktop.attach(&mut sandbox.command(&format!("--word-index {index}"))));
    game.wait_for("Enter the word file name [words1.txt]: ", 1);
    game.send("\n");
    desktop.wait_for_scene();
    assert_eq!(desktop.property("_NET_WM_NAME"), b"Falling Banana");
    assert!(
        desktop.property("_NET_WM_ICON").windows(4).any(|bgra| bgra == [0x2e, 0xdf, 0xff, 0xff])
    );
    assert_eq!(desktop.pixels((0, 190, 1000, 1)), [GROUND_LINE; 1000]);
    assert_eq!((boxes(&desktop).as_str(), bananas_on_sign(&desktop)), ("_______", 7));

    desktop.click_keys("e");
    until("two letters", || boxes(&desktop) == "#____#_");
    until("a grey key", || desktop.pixel(key('e').0 + 12, 305) == USED_KEY);

    let count = || desktop.pixels((400, 76, 180, 28));
    let seven = count();
    desktop.click_keys("a");
    until("the count to drop", || count() != seven);
    until("six bananas", || bananas_on_sign(&desktop) == 6);

    desktop.click_keys("zcnhiuwtr");
    until("one banana", || bananas_on_sign(&desktop) == 1);
    assert_eq!(boxes(&desktop), "######_");
    desktop.click_keys("s");
    game.wait_for(QUESTION, 1);
    game.send("perhaps\nNO\n");
    let run = game.finish();
    assert!(
        run.out.ends_with(&format!("You win! The word was \"entries\".\n{QUESTION}\n{QUESTION}\n"))
    );
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
}

fn a_miss_drops_a_banana_through_the_air_and_it_vanishes(graphics: Graphics) {
    let (_game, desktop, _sandbox) = open_on(graphics, "z", "--bananas 25");
    let count = || desktop.pixels((400, 76, 180, 28));
    let is_in_the_air = || desktop.pixels((125, 135, 45, 55)).iter().any(is_yellow);
    assert!(!is_in_the_air());
    // A busy machine can sleep through a fall, so there are many to catch.
    let is_caught_falling = |letter| {
        let before = count();
        let mut was_seen = false;
        desktop.click(key(letter));
        until("the count to drop", || {
            was_seen |= is_in_the_air();
            count() != before
        });
        was_seen
    };
    assert!(('a'..='x').any(is_caught_falling));
    until("the banana to vanish", || !is_in_the_air());
}

fn no_click_of_a_burst_is_lost_and_none_counts_after_the_verdict(graphics: Graphics) {
    let (game, desktop, sandbox) = open_on(graphics, "yz", "--bananas 24");
    desktop.click_keys("abcdefghijklmnopqrstuvwxyz");
    game.wait_for("You lose. The word was \"yz\".", 1);
    assert!(sandbox.read("data/history.jsonl").contains("\"guesses\":24,\"misses\":24"));
    until("the word, set apart", || desktop.pixel(104, 254) == [203, 56, 48]);
}

#[test]
#[ignore = "needs Xvfb"]
fn with_the_console_closed_the_buttons_and_keys_carry_on() {
    let (mut game, desktop, _sandbox) = open("été", "");
    game.child.stdin = None;
    desktop.press("ctrl+z alt+z 7 E t");
    game.wait_for(QUESTION, 1);
    desktop.click(PLAY_AGAIN);
    until("a new round", || boxes(&desktop) == "___");
    desktop.press("t e Return");
    game.wait_for(QUESTION, 2);
    desktop.press("e t Escape ctrl+q");
    let run = game.finish();
    assert_eq!((run.status, run.out.matches("You win!").count()), (Some(0), 3));
}

#[test]
#[ignore = "needs Xvfb"]
fn quit_and_closing_the_window_exit_with_0() {
    let leave_by_button: fn(&Desktop) = |desktop| desktop.click(QUIT);
    for (letters, leave) in [
        ("ox", leave_by_button),
        ("ox", Desktop::close_window),
        ("z", Desktop::close_window),
        ("", Desktop::close_window),
    ] {
        let (mut game, desktop, _sandbox) = open("ox", "");
        desktop.click_keys(letters);
        game.wait_for(QUESTION, usize::from(letters == "ox"));
        leave(&desktop);
        assert_eq!(game.finish().status, Some(0));
    }
}

fn the_menu_keeps_the_round_and_works_by_keyboard(graphics: Graphics) {
    let (_game, desktop, sandbox) = open_on(graphics, "ox", "");
    desktop.click_keys("o");
    desktop.click(MENU);
    until("the menu", || is_menu_open(&desktop));
    desktop.press("Escape");
    until("the same round", || !is_menu_open(&desktop) && boxes(&desktop) == "#_");
    desktop.press("Escape Down Return Right Return");
    until("the second pack", || sandbox.read("data/settings.json").contains("blends"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_desktop_entry_asks_at_its_first_start_and_goes_on_with_the_word_at_the_next() {
    let (desktop, sandbox) = (Desktop::start(), Sandbox::new());
    let mut game = desktop.open(&mut sandbox.command("--resume"));
    until("the question", || is_menu_open(&desktop));
    let just_play = (610, 300);
    desktop.click(just_play);
    until("a round", || boxes(&desktop).starts_with('_'));
    desktop.press("a e i o u");
    until("the set to be kept", || sandbox.read("data/unfinished.json").contains("\"u\""));
    until("rest", || desktop.frames_after(Duration::from_millis(700), || ()).is_empty());
    let before = boxes(&desktop);
    desktop.close_window();
    assert!(game.finish().status == Some(0) && before.contains('#'));
    let _game = desktop.open(&mut sandbox.command("--resume"));
    until("the same word", || boxes(&desktop) == before);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_space_presses_one_button_only() {
    let (game, desktop, sandbox) = open("ox", "");
    desktop.press("o Escape");
    desktop.xdotool("keydown space sleep 1.5 keyup space");
    desktop.press("Escape Escape x");
    game.wait_for("You win! The word was \"ox\".", 1);
    assert_eq!(sandbox.read("data/settings.json"), "");
}

#[test]
#[ignore = "needs Xvfb and libasound2"]
fn real_samples_come_out_unless_the_game_is_muted() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::with_list("ox");
    let recorder = r#"pcm.!default { type file; slave.pcm { type null }; file "|cat >> heard.raw"; format raw }"#;
    sandbox.write("alsa.conf", recorder);
    let heard = || std::fs::read(sandbox.path("heard.raw")).unwrap_or_default();
    let is_loud = |sample: &[u8; 2]| i16::from_ne_bytes(*sample).unsigned_abs() > 3000;

    let muted = desktop.open(&mut sandbox.command("list.txt --mute"));
    desktop.click_keys("oab");
    muted.wait_for(QUESTION, 1);
    assert!(heard().is_empty());
    drop(muted);

    let game = desktop.open(&mut sandbox.command("list.txt"));
    desktop.click_keys("o");
    until("a sound", || {
        heard().as_chunks().0.iter().filter(|sample| is_loud(sample)).count() > 1000
    });
    assert_eq!(game.err(), "");
}

#[test]
#[ignore = "needs Xvfb and libasound2"]
fn alsas_complaints_do_not_reach_the_terminal() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::with_list("ox");
    // ALSA complains of the unknown card at every sound.
    sandbox.write("alsa.conf", "pcm.!default { type hw; card nowhere }");
    let game = desktop.open(&mut sandbox.command("list.txt"));
    desktop.click_keys("oab");
    game.wait_for(QUESTION, 1);
    let libraries = format!("/proc/{}/maps", game.child.id());
    until("ALSA to load", || std::fs::read_to_string(&libraries).unwrap().contains("libasound"));
    desktop.click(PLAY_AGAIN);
    desktop.click_keys("ab");
    game.wait_for(QUESTION, 2);
    assert_eq!(game.err(), "");
}
