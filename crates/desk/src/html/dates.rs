//! Dates as the reader writes them.

use banana_core::i18n::desk::say;
use banana_core::i18n::{English, Locales};
use jiff::civil::Date;

fn order() -> &'static str {
    match Locales::current().english {
        English::British => "day",
        English::American => "month",
    }
}

/// It has no year, as in 8 Jan.
pub fn short(date: Date) -> String {
    let month = say!("month-short", month = date.month());
    say!("date-short", day = date.day(), month = month, order = order())
}

pub fn long(date: Date) -> String {
    say!("date-long", date = short(date), year = date.year().to_string(), order = order())
}

pub fn with_weekday(date: Date) -> String {
    format!("{} {}", weekday(date.weekday().to_monday_one_offset()), short(date))
}

/// Monday is day 1.
pub fn weekday(day: i8) -> String {
    say!("weekday-name", day = day)
}

pub fn span([start, end]: [Date; 2]) -> String {
    format!("{} – {}", long(start), long(end))
}
