//! What needs no window: long lists, the report and the binary's size.

use std::fs;
use std::time::Instant;

use serde_json::json;

use super::STARTS;
use super::table::{compare, milliseconds, percentile, row};
use crate::support::sandbox::{BINARY, Running, Sandbox};
use crate::support::year::word;

const PUPILS: u64 = 30;
const CLASS_WORDS: u64 = 20;

pub fn measure() {
    let sandbox = Sandbox::new();
    let classes = [100_000, 10_000].map(class_with_rounds);
    let pairs: Vec<_> = (0..STARTS).map(|_| classes.each_ref().map(report_time)).collect();
    compare("Report on 30 pupils and 100,000 rounds", "10,000 rounds", "ms", &pairs, "12×");

    let [large, small] = [1_000_000, 100_000].map(|count| load(&sandbox, count));
    compare("Loading 1,000,000 words", "100,000 words", "ms", &[[large.0, small.0]], "15×");
    compare("Peak memory for those", "100,000 words", "MiB", &[[large.1, small.1]], "");

    let megabytes = fs::metadata(BINARY).unwrap().len() as f64 / 1e6;
    row("Size of the binary", format!("{megabytes:.2} MB"), "9 MB");
}

fn list(count: u64) -> String {
    (0..count).map(|number| word(number) + "\n").collect()
}

/// Spelling rounds, a second apart, of which one in seven has a slip of its own.
fn class_with_rounds(count: u64) -> Sandbox {
    let round = |number: u64| {
        let answer = word(number / PUPILS % CLASS_WORDS);
        let slip = number.is_multiple_of(7).then(|| word(CLASS_WORDS + number));
        let tries: Vec<&String> = slip.iter().chain([&answer]).collect();
        let time = jiff::Timestamp::from_second(1_790_000_000 + number as i64).unwrap();
        let record = json!({
            "version": 1, "time": time, "player": format!("Pupil {}", number % PUPILS),
            "list": "week.txt", "word": answer, "won": true, "bananas": 3,
            "guesses": tries.len(), "misses": tries.len() - 1,
            "trail": if slip.is_some() { "-+" } else { "+" },
            "spelling": {"mode": "spell", "day": "2026-09-21", "seen": false, "tries": tries},
        });
        format!("{record}\n")
    };
    let class = Sandbox::new();
    class.write("data/lists/week.txt", list(CLASS_WORDS));
    class.write("data/history.jsonl", (0..count).map(round).collect::<String>());
    // The first run gives the rounds their ids.
    class.run("stats", "");
    class
}

fn report_time(class: &Sandbox) -> f64 {
    let start = Instant::now();
    let report = class.command("report").output().unwrap();
    let time = milliseconds(start.elapsed());
    assert!(String::from_utf8_lossy(&report.stdout).contains("Pupil 29"), "{report:?}");
    time
}

/// Milliseconds from the start to the text game's first prompt, and the peak MiB by then.
fn load(sandbox: &Sandbox, count: u64) -> (f64, f64) {
    sandbox.write("long.txt", list(count));
    let load_once = |_| {
        let start = Instant::now();
        let game = Running::start(&mut sandbox.command("--console long.txt"));
        game.wait_for("Your letter", 1);
        (milliseconds(start.elapsed()), game.memory_mib("VmHWM"))
    };
    let (times, memory) = (0..STARTS).map(load_once).unzip();
    (percentile(times, 0.5), percentile(memory, 0.5))
}
