use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::support::desktop::{Desktop, key};
use crate::support::sandbox::{Sandbox, until};
use crate::*;

const ROUNDS: usize = 200;
/// By this round every picture and page has been seen, and the allocator has its working set.
const WARM_ROUND: usize = 70;
/// docs/performance.md says where the drift comes from.
const MOST_DRIFT_MIB: f64 = 3.0;

#[test]
#[ignore = "needs Xvfb, and takes minutes"]
fn two_hundred_rounds_of_random_play_lose_nothing_and_do_not_grow() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::new();
    let mut game = super::open_afresh(&desktop, &sandbox, "--pack animals --seed 1");
    let mut random = StdRng::seed_from_u64(1149);
    let mut memory = Vec::new();
    for round in 1..=ROUNDS {
        if random.random_ratio(1, 5) {
            resize_and_restore(&desktop, &mut random);
        }
        if random.random_ratio(1, 3) {
            visit_menu(&desktop, &mut random);
        }
        guess_every_letter(&desktop, &mut random);
        game.wait_for(QUESTION, round);
        until("the verdict", || offers_quit(&desktop));
        memory.push(game.memory_mib("VmRSS"));
        match random.random_range(0..3) {
            0 => desktop.click(PLAY_AGAIN),
            1 => desktop.press("Return"),
            _ => game.send("y\n"),
        }
        until("a new round, or the stars", || !offers_quit(&desktop) || is_menu_open(&desktop));
        if is_menu_open(&desktop) {
            desktop.press("Return");
            until("a new set", || !is_menu_open(&desktop));
        }
    }
    desktop.close_window();
    let run = game.finish();
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));

    let shown: Vec<&str> = run.out.lines().filter_map(|line| line.split('"').nth(1)).collect();
    let table = sandbox.run("stats --csv", "").out;
    let saved: Vec<&str> = table.lines().skip(1).filter_map(|row| row.split(',').nth(3)).collect();
    assert_eq!((shown.len(), &saved), (ROUNDS, &shown));

    let median = |last: usize| {
        let mut figures = memory[last - 20..last].to_vec();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    };
    let early = median(WARM_ROUND);
    let late = median(ROUNDS);
    println!("after every tenth round, in MiB: {:.1?}", Vec::from_iter(memory.iter().step_by(10)));
    println!(
        "resident memory: {early:.1} MiB by round {WARM_ROUND}, {late:.1} MiB by round {ROUNDS}"
    );
    assert!(late < early + MOST_DRIFT_MIB, "{early} MiB grew to {late} MiB");
}

fn offers_quit(desktop: &Desktop) -> bool {
    desktop.pixel(QUIT.0, 398)[0] > 190
}

fn resize_and_restore(desktop: &Desktop, random: &mut StdRng) {
    let size = (random.random_range(1..=1920), random.random_range(1..=1080));
    // The small size wipes the screen, so that an old picture is not taken for the restored one.
    for (width, height) in [size, (200, 100), (1000, 450)] {
        desktop.frames_after(Duration::from_millis(150), || desktop.resize(width, height));
    }
    until("the usual size", || {
        desktop.pixel(999, 190) == GROUND_LINE && boxes(desktop).starts_with('_')
    });
}

fn visit_menu(desktop: &Desktop, random: &mut StdRng) {
    desktop.click(MENU);
    until("the menu", || is_menu_open(desktop));
    match random.random_range(0..4) {
        0 => {
            let (packs, topics) = ((170, 265), (780, 400));
            desktop.look_and_click(packs);
            desktop.look_and_click(topics);
            // The first thirteen are English packs, so A to Z decide every round.
            desktop.press(&format!("{}Return", "Tab ".repeat(random.random_range(1..=13))));
        }
        1 => {
            let (settings, gentle) = ((280, 370), (170, 110));
            for button in [GROWN_UPS, settings, gentle] {
                desktop.look_and_click(button);
            }
            desktop.press("Escape Escape Escape");
        }
        _ => {
            let (lists, two_players, players) = ((610, 265), (390, 150), (170, 150));
            desktop.look_and_click([lists, two_players, players][random.random_range(0..3)]);
            desktop.press("Tab Down q Escape Escape");
        }
    }
    until("the round", || !is_menu_open(desktop));
}

/// The letters come in a random order, by mouse and keyboard, with stray clicks between.
fn guess_every_letter(desktop: &Desktop, random: &mut StdRng) {
    let mut letters: Vec<char> = ('a'..='z').collect();
    letters.shuffle(random);
    for letter in letters {
        if random.random_ratio(1, 10) {
            desktop.press(&letter.to_string());
        } else {
            desktop.click(key(letter));
        }
        if random.random_ratio(1, 4) {
            desktop.click((random.random_range(0..1000), random.random_range(0..390)));
        }
    }
}
