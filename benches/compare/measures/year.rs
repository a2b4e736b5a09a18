//! What a stored year costs: at the start, and when a week's results are taken in.

use std::fs;
use std::time::Instant;

use super::STARTS;
use super::khangman::start_time;
use super::table::{compare, milliseconds, row};
use crate::support::desktop::Desktop;
use crate::support::sandbox::Sandbox;
use crate::support::year::{ROUNDS_A_WEEK, WEEKS, links, teacher_after};

const NONE: &str = "None stored";

pub fn measure() {
    let desktop = Desktop::start();
    let teachers = [teacher_after(0..WEEKS), Sandbox::new()];
    // Spell is the slowest way to start, since the history decides its first word.
    let start = |teacher: &Sandbox| {
        let mut command = teacher.command("--pack animals --spell --mute --player");
        command.arg("Pupil 7");
        start_time(&desktop, command)
    };
    let pairs: Vec<_> = (0..=STARTS).map(|_| teachers.each_ref().map(start)).skip(1).collect();
    compare("Start to first scene with a year stored", NONE, "ms", &pairs, "1.2×");

    let week = links(WEEKS..WEEKS + 1);
    let take_in = |teacher: &Sandbox| {
        let copy = copy_of(teacher);
        copy.write("week.txt", &week);
        timed(&copy, "import week.txt", &format!("{ROUNDS_A_WEEK} answers were taken in"))
    };
    let pairs: Vec<_> = (0..STARTS).map(|_| teachers.each_ref().map(take_in)).collect();
    compare("Taking in a week with a year stored", NONE, "ms", &pairs, "2×");

    let [year, _] = &teachers;
    let reports = || {
        [("report --slips", "Commonest slips"), ("report", "Week")]
            .map(|(command, start)| timed(year, command, start))
    };
    let pairs = Vec::from_iter((0..STARTS).map(|_| reports()));
    compare("Naming a year's slips", "Its report", "ms", &pairs, "2×");

    let veteran = teacher_after(0..5 * WEEKS);
    let heir = Sandbox::new();
    let exporting = timed(&veteran, "export all.json", "");
    let megabytes = fs::copy(veteran.path("all.json"), heir.path("all.json")).unwrap() as f64 / 1e6;
    row("Exporting five years", format!("{exporting:.0} ms, {megabytes:.1} MB"), "");
    let importing = timed(&heir, "import all.json", "Added: 30 pupils, 324000 answers");
    row("Importing those", format!("{importing:.0} ms"), "");
}

/// It is on the disk before the clock starts, so that the game's own syncing does not pay for it.
fn copy_of(teacher: &Sandbox) -> Sandbox {
    let copy = Sandbox::new();
    for name in ["data/history.jsonl", "data/class.json"] {
        copy.write(name, teacher.read(name));
        fs::File::open(copy.path(name)).unwrap().sync_all().unwrap();
    }
    copy
}

pub fn timed(sandbox: &Sandbox, arguments: &str, expected: &str) -> f64 {
    let start = Instant::now();
    let run = sandbox.command(arguments).output().unwrap();
    let time = milliseconds(start.elapsed());
    assert!(run.status.success() && run.stdout.starts_with(expected.as_bytes()), "{run:?}");
    time
}
