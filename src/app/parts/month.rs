//! A month of daily words, with each day's result.

use banana_core::classroom::Stats;
use banana_core::i18n::say;
use banana_core::store::Record;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::view::{Align, Colour, Picture, Point, Rect, SMALLEST_TEXT, Scene};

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

/// A month's days in their places, in weeks from Monday.
pub struct Month {
    area: Rect,
    heading: Rect,
    gap: f32,
    days: Vec<(Date, Rect)>,
}

impl Month {
    pub fn new(first: Date, area: Rect) -> Month {
        let mut room = area.inset(6.0);
        let gap = if area.h < 260.0 { 2.0 } else { 5.0 };
        let heading = room.take_top((room.h * 0.1).max(18.0), 0.0);
        let blanks = first.weekday().to_monday_zero_offset() as usize;
        let length = first.days_in_month() as usize;
        let weeks = (blanks + length).div_ceil(WEEK);
        let cell = Rect { h: (room.h + gap) / weeks as f32 - gap, ..room.column(0, WEEK, gap) };
        let places = (blanks..blanks + length).map(|index| cell.in_grid(index, WEEK, gap));
        Month { area, heading, gap, days: first.series(1.day()).zip(places).collect() }
    }

    pub fn day_at(&self, point: Point) -> Option<Date> {
        self.days.iter().find(|(_, area)| area.contains(point)).map(|&(day, _)| day)
    }

    pub fn draw(&self, scene: &mut Scene, marked: Date, stats: &Stats) {
        scene.panel(self.area, 12.0, Colour::WHITE);
        for day in 0..WEEK {
            let size = (self.heading.h * 0.55).floor().max(SMALLEST_TEXT);
            let place = self.heading.column(day, WEEK, self.gap);
            scene.label(&say!("weekday", day = day + 1), place, Align::Centre, size, Colour::WOOD);
        }
        for &(day, area) in &self.days {
            if day == marked {
                scene.panel(area.inset(-self.gap / 2.0 - 1.0), 8.0, Colour::BLUE);
            }
            draw_day(scene, area, day, stats.daily(day));
        }
    }
}

/// A day that was won has a banana, and one that was lost has its peel.
fn draw_day(scene: &mut Scene, mut area: Rect, day: Date, round: Option<&Record>) {
    let (colour, picture) = match round {
        Some(round) if round.won => (Colour::GREEN, Some(Picture::FatBanana)),
        Some(_) => (Colour::SAND, Some(Picture::Peel)),
        None => (Colour::CREAM, None),
    };
    scene.panel(area, 6.0, colour);
    let size = (area.h.min(area.w) * 0.34).floor().max(SMALLEST_TEXT);
    if let Some(picture) = picture {
        let place = if area.h >= 34.0 {
            area.take_bottom(area.h * 0.55, 0.0).inset(2.0)
        } else {
            area.take_right(area.w - 19.0, 0.0).inset(1.0)
        };
        scene.picture(picture, picture.fitted_in(place));
    }
    scene.label(&day.day().to_string(), area, Align::Centre, size, colour.legible_ink());
}
