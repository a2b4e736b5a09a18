mod bare_window;
mod coach;
mod console;
mod desk;
mod growth;
mod khangman;
mod table;
mod window;
mod year;

use std::time::Duration;

const STARTS: usize = 15;
/// Any animation or sound ends within this time.
const REST: Duration = Duration::from_secs(2);

pub fn run(part: Option<&str>) {
    let measures: &[fn()] = match part {
        None => &[
            khangman::measure,
            window::measure,
            desk::measure,
            coach::measure,
            console::measure,
            year::measure,
            growth::measure,
        ],
        Some("year") => &[year::measure],
        Some("growth") => &[growth::measure],
        Some("khangman") => &[khangman::measure],
        Some("window") => &[window::measure],
        Some("desk") => &[desk::measure],
        Some("coach") => &[coach::measure],
        Some("console") => &[console::measure],
        Some(bare_window::ARGUMENT) => return bare_window::open(),
        Some(other) => {
            return eprintln!(
                "{other} is not khangman, window, desk, coach, console, year or growth."
            );
        }
    };
    table::heading();
    for measure in measures {
        measure();
    }
}
