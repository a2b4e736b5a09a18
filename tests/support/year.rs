//! A class's results, week after week: 30 pupils, each with 60 rounds of the week's list.

use std::ops::Range;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use super::sandbox::Sandbox;

pub const WEEKS: u64 = 36;
pub const ROUNDS_A_WEEK: u64 = PUPILS * ROUNDS;
const PUPILS: u64 = 30;
const ROUNDS: u64 = 60;
const FIRST_MONDAY: &str = "2021-09-06T09:00:00Z";

/// A line of the history, as another round.
pub fn with_id(line: &str, id: u64) -> String {
    let (start, rest) = line.split_once(r#""id":""#).unwrap();
    format!(r#"{start}"id":"{id:016x}{}"#, &rest[16..])
}

/// Makes a word of eight letters. Multiplying by a prime scatters the words and keeps them distinct.
pub fn word(number: u64) -> String {
    let scattered = number * 1_000_000_007;
    (0..8).map(|place| char::from(b'a' + (scattered / 26u64.pow(place) % 26) as u8)).collect()
}

/// What the pupils hand in, a link a line. One round in seven has a slip.
pub fn links(weeks: Range<u64>) -> String {
    let link = |week: u64, pupil: u64| {
        let name = format!("Pupil {pupil}");
        // Each sitting's ids count up from a number of its own.
        let first_id = (week * PUPILS + pupil + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let round = |number: u64| {
            let seconds = week * 7 * 86_400 + pupil * 1000 + number * 15;
            let time = FIRST_MONDAY.parse::<Timestamp>().unwrap()
                + SignedDuration::from_secs(seconds as i64);
            let answer = word(week * 20 + number % 20);
            let slip = (pupil + number).is_multiple_of(7).then(|| word(seconds % 100_000));
            let tries: Vec<&String> = slip.iter().chain([&answer]).collect();
            json!({
                "version": 1, "id": format!("{:016x}", first_id.wrapping_add(number)), "time": time,
                "player": name, "list": format!("Week {week}.txt"), "list_id": format!("{week:016x}"),
                "revision": 1, "word": answer, "won": true, "bananas": 3, "guesses": tries.len(),
                "misses": tries.len() - 1, "trail": if slip.is_some() { "-+" } else { "+" },
                "letters": "", "hint": true,
                "spelling": {"mode": "spell", "day": Offset::UTC.to_datetime(time).date(), "seen": false, "tries": tries},
            })
        };
        let id = format!("{:016x}", pupil + 1);
        let hand_in =
            json!({"name": name, "id": id, "rounds": Vec::from_iter((0..ROUNDS).map(round))});
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(hand_in.to_string().as_bytes(), 6);
        format!(
            "https://school.example/#results=1.Pupil{pupil}.{}\n",
            BASE64_URL_SAFE_NO_PAD.encode(packed)
        )
    };
    weeks.flat_map(|week| (0..PUPILS).map(move |pupil| link(week, pupil))).collect()
}

/// A teacher who has taken in these weeks.
pub fn teacher_after(weeks: Range<u64>) -> Sandbox {
    let sandbox = Sandbox::new();
    let rounds = (weeks.end - weeks.start) * ROUNDS_A_WEEK;
    sandbox.write("links.txt", links(weeks));
    let run = sandbox.run("import links.txt", "");
    assert!(run.out.starts_with(&format!("{rounds} answers were taken in")), "{run:?}");
    sandbox
}
