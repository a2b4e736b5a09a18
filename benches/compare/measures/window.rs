//! How soon the window answers, and how evenly it moves.

use std::thread::sleep;
use std::time::{Duration, Instant};

use super::table::{compare, milliseconds, percentile, row};
use super::{REST, bare_window};
use crate::support::desktop::{Desktop, key};
use crate::support::sandbox::{Running, Sandbox, until};

const WORD: &str = "entries";
const CLASSIC: (u32, u32) = (1000, 450);
const TABLET: (u32, u32) = (1024, 768);
const PROJECTOR: (u32, u32) = (1920, 1080);
/// Each is a little shorter than its animation, so that no pause after it counts as a frame.
const FALL: Duration = Duration::from_millis(490);
const CELEBRATION: Duration = Duration::from_millis(1400);
const CELEBRATIONS: usize = 6;
const CATCH: Duration = Duration::from_secs(40);
/// The game waits for a child who does nothing, so the pointer is moved this often.
const STEERING: Duration = Duration::from_secs(2);

pub fn measure() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::with_list(WORD);
    let ours = click_times(&desktop, desktop.open(&mut sandbox.command("list.txt --bananas 26")));
    let bare = click_times(&desktop, open_bare_window(&desktop));
    let pairs: Vec<[f64; 2]> = ours.into_iter().zip(bare).map(Into::into).collect();
    compare("Click to changed pixel", "A bare window", "ms", &pairs, "2×");

    for size @ (width, height) in [CLASSIC, PROJECTOR] {
        let mut game = desktop.open(&mut sandbox.command("list.txt --bananas 26"));
        desktop.resize(width, height);
        sleep(REST);
        frames_row("a fall", size, falls(&desktop));
        frames_row("a celebration", size, celebrations(&desktop, &mut game));
    }

    frames_row("Catch", TABLET, catching(&desktop, &sandbox));

    let slowest = percentile(answer_times(&desktop, &sandbox), 1.0);
    row("Console's answer to new round, slowest", format!("{slowest:.0} ms"), "100 ms");
}

fn open_bare_window(desktop: &Desktop) -> Running {
    let window = Running::start(desktop.attach(&mut bare_window::command()));
    sleep(REST);
    until("the bare window", || desktop.pixel(0, 0) != [0; 3]);
    window
}

/// Polls without pausing, to time the change closely.
pub fn time_change(desktop: &Desktop, (x, y): (i16, i16), act: impl FnOnce()) -> f64 {
    let before = desktop.pixel(x, y);
    let start = Instant::now();
    act();
    while desktop.pixel(x, y) == before {
        assert!(start.elapsed() < REST, "the pixel did not change");
        sleep(Duration::from_micros(200));
    }
    milliseconds(start.elapsed())
}

/// Hits and misses, each from rest, with the pointer already on the key.
fn click_times(desktop: &Desktop, _window: Running) -> Vec<f64> {
    let time_click = |letter| {
        desktop.point_at(key(letter));
        sleep(Duration::from_millis(700));
        time_change(desktop, (key(letter).0 + 12, 305), || desktop.click(key(letter)))
    };
    ('a'..='z').filter(|&letter| letter != 's').map(time_click).collect()
}

fn frames_row(during: &str, (width, height): (u32, u32), gaps: Vec<f64>) {
    let [slow, usual] = [0.99, 0.5].map(|share| percentile(gaps.clone(), share));
    row(
        &format!("Frame time in {during} at {width}×{height}, 99th percentile"),
        format!("{slow:.1} ms (median {usual:.1} ms, {} frames)", gaps.len()),
        "17 ms",
    );
}

/// The gaps between one painted frame and the next, as the X server reports them.
fn gaps_after(desktop: &Desktop, letter: char, period: Duration) -> Vec<f64> {
    sleep(Duration::from_millis(500));
    let frames = desktop.frames_after(period, || desktop.type_letters(&letter.to_string()));
    // The first frame is the one that was waiting when the key came.
    frames[1..].windows(2).map(|pair| milliseconds(pair[1] - pair[0])).collect()
}

fn falls(desktop: &Desktop) -> Vec<f64> {
    let misses = ('a'..='z').filter(|&letter| !WORD.contains(letter));
    misses.flat_map(|letter| gaps_after(desktop, letter, FALL)).collect()
}

fn celebrations(desktop: &Desktop, game: &mut Running) -> Vec<f64> {
    let win = |_| {
        desktop.type_letters("entri");
        let gaps = gaps_after(desktop, 's', CELEBRATION);
        sleep(REST);
        game.send("y\n");
        sleep(Duration::from_millis(500));
        gaps
    };
    (0..CELEBRATIONS).flat_map(win).collect()
}

fn catching(desktop: &Desktop, sandbox: &Sandbox) -> Vec<f64> {
    let _game = desktop.open(&mut sandbox.command("--catch --pack three-letters --seed 1 --mute"));
    desktop.resize(TABLET.0, TABLET.1);
    sleep(REST);
    desktop.press("Return");
    sleep(REST);
    let moves =
        (100..900).step_by(270).cycle().take((CATCH.as_secs() / STEERING.as_secs()) as usize);
    let gaps = |x| {
        let frames = desktop.frames_after(STEERING, || desktop.point_at((x, 500)));
        Vec::from_iter(frames[1..].windows(2).map(|pair| milliseconds(pair[1] - pair[0])))
    };
    moves.flat_map(gaps).collect()
}

fn answer_times(desktop: &Desktop, sandbox: &Sandbox) -> Vec<f64> {
    let mut game = desktop.open(&mut sandbox.command("list.txt"));
    let time_answer = |round: u64| {
        desktop.click_keys("entris");
        sleep(REST + Duration::from_millis(7 * round));
        time_change(desktop, (key('e').0 + 12, 305), || game.send("y\n"))
    };
    (0..8).map(time_answer).collect()
}
