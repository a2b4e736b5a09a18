//! A class of 35 in three groups, after years of planned weeks that end with this one.

use banana_core::classroom::{Class, Tasks};
use banana_core::store::{Memory, Task};
use banana_core::testing::noon_on;
use banana_core::{Now, monday_of};
use banana_desk::testing::Browser;
use jiff::ToSpan;
use jiff::civil::Date;
use serde_json::json;

use super::sandbox::Sandbox;

const WEEKS: i64 = 36;
const PUPILS: usize = 35;
const GROUPS: [&str; 3] = ["Maple", "Oak", "Willow"];
/// With the test, that is 60 answers a pupil a week.
const TIMES_PRACTISED: usize = 5;
const FIRST_NAMES: [&str; 12] = [
    "Ava",
    "Ben",
    "Chloé",
    "Dmitri",
    "Eve",
    "Farouk",
    "Grace",
    "Hugo",
    "Isla",
    "Jun",
    "Kofi",
    "Maximilian",
];
const SURNAMES: [&str; 7] = ["Brook", "Finch", "Hale", "Moss", "Reed", "Stone", "Thistlewood"];

pub fn school_after(years: i64, today: Date) -> Sandbox {
    let memory = Memory::with_reader(banana_reader::read);
    let start_of = |year: i64| monday_of(today) - (52 * (years - 1 - year) + WEEKS - 1).weeks();
    let mut desk = Browser::new(&memory, noon_on(start_of(0)));
    let row = |at: usize| {
        format!("{} {}\t{}\n", FIRST_NAMES[at % 12], SURNAMES[at % 7], GROUPS[at * at % 7 % 3])
    };
    desk.enrol(&format!("Name\tGroup\n{}", String::from_iter((0..PUPILS).map(row))));
    for year in 0..years {
        let end = start_of(year) + (WEEKS - 1).weeks() + 4.days();
        desk.now = noon_on(start_of(year));
        desk.go("/plan/term")
            .fill("First day", &start_of(year).to_string())
            .fill("Last day", &end.to_string());
        for (stage, group) in (2..).zip(GROUPS) {
            desk.fill(group, &format!("Stage {stage}, week 1:"));
        }
        desk.press(&["Fill in the term"]);
    }
    let (tasks, sandbox) = (Tasks::new(&desk.store), Sandbox::new());
    let set = Vec::from_iter(tasks.all().into_iter().filter(|task| task.date <= today));
    tasks.note_sent(&Vec::from_iter(set.iter().map(|task| task.id))).unwrap();
    for (path, bytes) in memory.files() {
        sandbox.write(&format!("data/{path}"), bytes);
    }
    let mut in_order = Vec::from_iter(&set);
    in_order.sort_by_key(|task| task.date);
    let class = Class::new(&desk.store);
    let lines = (1..).zip(in_order).map(|(number, task)| work_on(task, number, &class));
    sandbox.write("data/history.jsonl", String::from_iter(lines));
    sandbox
}

/// Some pupils are away, and each has their own share of slips.
fn work_on(task: &Task, number: u64, class: &Class) -> String {
    let (Now { time, .. }, mut lines) = (noon_on(task.date), String::new());
    let words = Vec::from_iter(task.asked_words());
    let count = words.len() * if task.mode.is_test() { 1 } else { TIMES_PRACTISED };
    for (seat, pupil) in (0..).zip(class.roster().pupils_in(task.cohort.unwrap())) {
        for (place, word) in (0..)
            .zip(words.iter().cycle().take(count))
            .filter(|_| !(number + seat).is_multiple_of(23))
        {
            let id = (number << 16) + (seat << 8) + place;
            let is_right = (id.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) % 100 > 2 + seat * 3;
            let typed = if is_right {
                (*word).to_owned()
            } else {
                word.replacen(['a', 'e', 'i', 'o', 'u'], "", 1) + "e"
            };
            let is_won = is_right || !task.mode.is_test();
            let tries = Vec::from_iter(
                [typed.as_str()].into_iter().chain((is_won && !is_right).then_some(*word)),
            );
            let rest = json!({
                "time": time + (place as i64).seconds(), "player": pupil.title(), "list": task.list, "word": word,
                "won": is_won, "guesses": tries.len(), "misses": u8::from(!is_right), "bananas": 1, "trail": "",
                "task": {"id": task.id, "sitting": 1, "number": place + 1},
                "spelling": {"mode": task.mode, "day": task.date, "seen": false, "tries": tries},
            });
            let start = format!(r#"{{"version":1,"id":"{id:016x}","player_id":"{}""#, pupil.id);
            lines += &format!("{start},{}\n", &rest.to_string()[1..]);
        }
    }
    lines
}
