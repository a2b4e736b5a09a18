//! A month of daily words, with each day's result.

use banana_core::classroom::Stats;
use banana_core::i18n::say;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::view::{Align, Colour, Rect, SMALLEST_TEXT, Scene, Symbol};

const WEEK: usize = 7;

pub fn name(first: Date) -> String {
    say!("month", month = first.month(), year = first.year().to_string())
}

/// Tells a screen reader how the month went.
pub fn results(first: Date, stats: &Stats) -> String {
    let result = |day: Date| {
        let verdict = if stats.daily(day)?.won { "won" } else { "lost" };
        Some(say!("spoken-day", day = day.day(), verdict = verdict))
    };
    let days = first.series(1.day()).take(first.days_in_month() as usize);
    days.filter_map(result).collect::<Vec<_>>().join(", ")
}

/// The month that begins on `first`, in weeks from Monday.
pub fn draw(scene: &mut Scene, area: Rect, first: Date, today: Date, stats: &Stats) {
    scene.panel(area, 12.0, Colour::WHITE);
    let mut room = area.inset(6.0);
    let gap = if area.h < 260.0 { 2.0 } else { 5.0 };
    let heading = room.take_top((room.h * 0.1).max(18.0), 0.0);
    for day in 0..WEEK {
        let size = (heading.h * 0.55).floor().max(SMALLEST_TEXT);
        scene.label(
            &say!("weekday", day = day + 1),
            heading.column(day, WEEK, gap),
            Align::Centre,
            size,
            Colour::WOOD,
        );
    }
    let blanks = first.weekday().to_monday_zero_offset() as usize;
    let length = first.days_in_month() as usize;
    let weeks = (blanks + length).div_ceil(WEEK);
    let cell = Rect { h: (room.h + gap) / weeks as f32 - gap, ..room.column(0, WEEK, gap) };
    for (index, day) in first.series(1.day()).take(length).enumerate() {
        let area = cell.in_grid(blanks + index, WEEK, gap);
        let mark = stats.daily(day).map(|record| {
            if record.won { (Colour::GREEN, Symbol::Tick) } else { (Colour::ORANGE, Symbol::Cross) }
        });
        if day == today {
            scene.panel(area.inset(-gap / 2.0 - 1.0), 8.0, Colour::BLUE);
        }
        draw_day(scene, area, day, mark);
    }
}

/// The result shows by its shape as well as its colour.
fn draw_day(scene: &mut Scene, mut area: Rect, day: Date, mark: Option<(Colour, Symbol)>) {
    let colour = mark.map_or(Colour::CREAM, |(colour, _)| colour);
    scene.panel(area, 6.0, colour);
    let size = (area.h.min(area.w) * 0.38).floor().max(SMALLEST_TEXT);
    if let Some((_, symbol)) = mark {
        let side = (size * 0.8).floor().min(area.w - 20.0).max(7.0);
        let place = if area.h >= 34.0 {
            area.take_bottom(area.h * 0.42, 0.0).moved(0.0, -2.0)
        } else {
            area.take_right(side + 3.0, 0.0).moved(-1.0, 0.0)
        };
        scene.symbol(symbol, place.centred(side, side), Colour::WHITE);
    }
    scene.label(&day.day().to_string(), area, Align::Centre, size, colour.legible_ink());
}
