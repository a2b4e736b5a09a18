//! How soon the monkey's advice shows.

use std::thread::sleep;
use std::time::Duration;

use super::REST;
use super::table::{percentile, row};
use super::window::time_change;
use crate::support::desktop::Desktop;
use crate::support::sandbox::Sandbox;

/// The monkey is here in a window of 1024×768.
const MONKEY: (i16, i16) = (765, 400);
const BUBBLE: (i16, i16) = (850, 196);

/// With no hint, his bubble shows only while he gives advice.
pub fn measure() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::with_list("# language: en\n# borrowing: off\nmisunderstandingly");
    let _game = desktop.open(&mut sandbox.command("list.txt --gentle --mute"));
    desktop.resize(1024, 768);
    desktop.point_at(MONKEY);
    sleep(REST);
    let time_advice = |letter: char| {
        desktop.type_letters(&letter.to_string());
        sleep(Duration::from_millis(700));
        time_change(&desktop, BUBBLE, || desktop.click(MONKEY))
    };
    let times = Vec::from_iter("eaisundrtgl".chars().map(time_advice));
    let [usual, slowest] = [0.5, 1.0].map(|share| percentile(times.clone(), share));
    row("Click to the coach's advice", format!("{usual:.1} ms (slowest {slowest:.1} ms)"), "16 ms");
}
