//! Whether ten times a year's lists, rounds or names take ten times as long, and no more.

use std::fs;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::{Value, json};

use super::table::compare;
use super::year::timed;
use crate::support::sandbox::Sandbox;
use crate::support::year::word;

/// Three groups each have a list for 38 weeks.
const LISTS: u64 = 114;
const PUPILS: u64 = 95;
const NAMES_A_LINK: u64 = 800;
const RUNS: usize = 5;

pub fn measure() {
    let teachers = [10, 1].map(|years| (years, teacher_with(years * LISTS)));
    let row = |measure: &str, time: &dyn Fn(u64, &Sandbox) -> f64| {
        let pair = |_| teachers.each_ref().map(|(years, teacher)| time(*years, teacher));
        compare(measure, "One year", "ms", &Vec::from_iter((0..RUNS).map(pair)), "12×");
    };
    row("Exporting ten years", &|_, teacher| timed(teacher, "export all.json", ""));
    row("Importing those", &|_, teacher| {
        let heir = Sandbox::new();
        fs::copy(teacher.path("all.json"), heir.path("all.json")).unwrap();
        timed(&heir, "import all.json", &format!("Added: {PUPILS} pupils"))
    });
    row("Importing them again", &|_, teacher| timed(teacher, "import all.json", "Everything"));
    row("Their stats", &|_, teacher| timed(teacher, "stats", "Player: "));
    row("Their markbook", &|_, teacher| timed(teacher, "markbook", "  1 "));
    row("Taking in 8,000 new names", &|years, _| {
        let teacher = Sandbox::new();
        teacher.write("links.txt", String::from_iter((0..years).map(link_of_strangers)));
        timed(&teacher, "import links.txt", &format!("{} answers", years * NAMES_A_LINK))
    });
}

/// Every list has ten words and a test, of which every pupil has answered one word.
fn teacher_with(lists: u64) -> Sandbox {
    let teacher = Sandbox::new();
    let words = |list: u64| Vec::from_iter((0..10).map(|place| word(10 * list + place)));
    let id = |number: u64| format!("{:016x}", number + 1);
    for list in 0..lists {
        teacher.write(&format!("data/lists/Week {list:04}.txt"), words(list).join("\n"));
    }
    // This gives the lists their ids.
    teacher.run("export all.json", "");
    let library: Value = serde_json::from_str(&teacher.read("data/library.json")).unwrap();
    let (mut tasks, mut history) = (Vec::new(), String::new());
    for (list, kept) in (0..).zip(library["lists"].as_array().unwrap()) {
        let (file, list_id, words) = (&kept["file"], &kept["id"], words(list));
        tasks.push(json!({
            "id": id(list), "title": kept["title"], "date": "2026-09-07", "mode": "test",
            "list": file, "list_id": list_id, "origin": "teacher",
            "entries": Vec::from_iter(words.iter().map(|word| [word, ""])),
        }));
        for pupil in 0..PUPILS {
            let rest = json!({
                "list_id": list_id, "time": "2026-09-07T09:00:00Z", "player": format!("Pupil {pupil}"),
                "list": file, "word": words[0], "won": true, "guesses": 1, "misses": 0, "bananas": 1,
                "trail": "+", "task": {"id": id(list), "sitting": 1, "number": 1},
                "spelling": {"mode": "test", "day": "2026-09-07", "seen": false, "tries": [words[0]]},
            });
            let (round, pupil) = (id(list * PUPILS + pupil), id(pupil));
            let rest = &rest.to_string()[1..];
            history +=
                &format!("{{\"version\":1,\"id\":\"{round}\",\"player_id\":\"{pupil}\",{rest}\n");
        }
    }
    teacher.write("data/tasks.json", json!({"version": 2, "tasks": tasks}).to_string());
    teacher.write("data/history.jsonl", history);
    teacher
}

/// Makes a link with one word from each of many pupils, laid out as link/code.rs does it.
fn link_of_strangers(link: u64) -> String {
    const TEST: u8 = 2;
    let none = Vec::<u8>::new;
    let pupil = |place: u64| {
        let number = link * NAMES_A_LINK + place + 1;
        let run = (1_u32, 1_u32, TEST, 1_788_771_600_i64, 0_i32, vec![0_i64], none(), none());
        (number.to_le_bytes(), word(number), none(), vec![run])
    };
    let pupils = Vec::from_iter((0..NAMES_A_LINK).map(pupil));
    let task = (link.to_le_bytes(), 20_703_i32, TEST, "week.txt", "", None::<u8>, 0_u32);
    let code = postcard::to_allocvec(&(task, vec!["cat"], 1_usize, pupils)).unwrap();
    let packed =
        BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&code, 6));
    format!("https://school.example/#results=2.many.{packed}\n")
}
