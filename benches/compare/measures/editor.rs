//! How soon the editor answers a key in a long list.

use std::thread::sleep;
use std::time::{Duration, Instant};

use super::REST;
use super::table::{milliseconds, percentile, row};
use crate::support::desktop::Desktop;
use crate::support::sandbox::Sandbox;

const FIRST_ROWS: (i16, i16, u16, u16) = (120, 110, 200, 50);

pub fn measure() {
    let [long, short] = [10_000, 10].map(|rows| percentile(key_times(rows), 0.5));
    let figure = format!("{long:.1} ms (10 rows, {short:.1} ms)");
    row("Key to changed pixel in the editor, 10,000 rows", figure, "16 ms");
}

/// Letters are added to the first word.
fn key_times(rows: usize) -> Vec<f64> {
    let (desktop, sandbox) = (Desktop::start(), Sandbox::with_list("ox"));
    let _game = desktop.open(&mut sandbox.command("list.txt"));
    let lines = (0..rows).map(|at| format!("cat{at}\tIt purrs when it is stroked\n"));
    sandbox.write("long.txt", String::from_iter(lines));
    desktop.drop_file(&sandbox.path("long.txt").to_string_lossy());
    sleep(REST);
    desktop.click((270, 135));
    let time_key = |_| {
        sleep(Duration::from_millis(300));
        let (before, start) = (desktop.pixels(FIRST_ROWS), Instant::now());
        desktop.type_letters("i");
        while desktop.pixels(FIRST_ROWS) == before {
            assert!(start.elapsed() < REST, "the row did not change");
            sleep(Duration::from_micros(200));
        }
        milliseconds(start.elapsed())
    };
    (0..21).map(time_key).collect()
}
