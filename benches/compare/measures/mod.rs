mod bare_window;
mod console;
mod khangman;
mod table;
mod window;

use std::time::Duration;

const STARTS: usize = 15;
/// Long enough for any animation or sound to end.
const REST: Duration = Duration::from_secs(2);

pub fn run(part: Option<&str>) {
    let measures: &[fn()] = match part {
        None => &[khangman::measure, window::measure, console::measure],
        Some("khangman") => &[khangman::measure],
        Some("window") => &[window::measure],
        Some("console") => &[console::measure],
        Some(bare_window::ARGUMENT) => return bare_window::open(),
        Some(other) => return eprintln!("{other} is not khangman, window or console."),
    };
    table::heading();
    measures.iter().for_each(|measure| measure());
}
