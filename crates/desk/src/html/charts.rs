//! Charts of shares over time, in SVG.

use banana_core::classroom::markbook::Trend;
use banana_core::i18n::desk::say;
use jiff::civil::Date;
use maud::{Markup, html};

use super::{dates, percent};

/// Each line has a colour and a dash of its own, so that they differ in black and white too.
const STROKES: [(&str, &str); 6] = [
    ("#43230f", ""),
    ("#1f6fae", "7 3"),
    ("#b5550a", "2 3"),
    ("#1f7a3a", "10 3 2 3"),
    ("#8043a8", "4 4"),
    ("#0c7477", "12 4"),
];
const PLOT: Area = Area { left: 44.0, top: 10.0, width: 630.0, height: 160.0 };
const SPARK: Area = Area { left: 2.0, top: 2.0, width: 60.0, height: 16.0 };
const MOST_DATES: usize = 8;

pub struct Line {
    pub name: String,
    /// There is one for each of the chart's dates.
    pub shares: Vec<Option<f32>>,
}

struct Area {
    left: f32,
    top: f32,
    width: f32,
    height: f32,
}

impl Area {
    fn x(&self, place: usize, count: usize) -> f32 {
        (self.left + self.width * (place as f32 + 0.5) / count as f32).round()
    }

    fn y(&self, share: f32) -> f32 {
        (self.top + self.height * (1.0 - share)).round()
    }

    fn points(&self, shares: &[Option<f32>]) -> Vec<(f32, f32)> {
        let point = |(place, share): (usize, &Option<f32>)| {
            Some((self.x(place, shares.len()), self.y((*share)?)))
        };
        shares.iter().enumerate().filter_map(point).collect()
    }
}

fn joined(points: &[(f32, f32)]) -> String {
    Vec::from_iter(points.iter().map(|(x, y)| format!("{x},{y}"))).join(" ")
}

/// The figures themselves are to be in a table beside it.
pub fn lines(label: &str, days: &[Date], lines: &[Line]) -> Markup {
    let stroked = || lines.iter().zip(STROKES.iter().cycle());
    html! {
        svg.chart viewBox="0 0 700 196" role="img" aria-label=(label) font-size="12" {
            @for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
                path d={ "M" (PLOT.left) " " (PLOT.y(share)) "h" (PLOT.width) } stroke="#e6dfd2" {}
                text x=(PLOT.left - 6.0) y=(PLOT.y(share) + 4.0) text-anchor="end" fill="#6b5a48" { (percent(Some(share))) }
            }
            @for (place, &day) in days.iter().enumerate().step_by(days.len().div_ceil(MOST_DATES).max(1)) {
                text x=(PLOT.x(place, days.len())) y="190" text-anchor="middle" fill="#6b5a48" { (dates::short(day)) }
            }
            @for (line, (colour, dashes)) in stroked() {
                @let points = PLOT.points(&line.shares);
                polyline points=(joined(&points)) fill="none" stroke=(colour) stroke-width="2"
                    stroke-dasharray=(dashes) stroke-linejoin="round" {}
                @for (x, y) in points { circle cx=(x) cy=(y) r="2.5" fill=(colour) {} }
            }
        }
        @if lines.len() > 1 {
            p.legend {
                @for (line, (colour, dashes)) in stroked() {
                    span {
                        svg width="30" height="10" aria-hidden="true" {
                            path d="M0 5h30" stroke=(colour) stroke-width="2" stroke-dasharray=(dashes) {}
                        }
                        " " (line.name)
                    } " "
                }
            }
        }
    }
}

pub fn trend_in_words(trend: Option<Trend>) -> String {
    match trend {
        Some(Trend::Rising) => say!("trend-rising"),
        Some(Trend::Steady) => say!("trend-steady"),
        Some(Trend::Falling) => say!("trend-falling"),
        None => String::new(),
    }
}

/// A small line, and a word for which way it goes.
pub fn trend(shares: &[Option<f32>]) -> Markup {
    let trend = Trend::of(shares);
    let colour = match trend {
        Some(Trend::Rising) => "#1f7a3a",
        Some(Trend::Falling) => "#b3261e",
        Some(Trend::Steady) | None => "#6b5a48",
    };
    html! {
        svg.spark width="64" height="20" viewBox="0 0 64 20" aria-hidden="true" {
            polyline points=(joined(&SPARK.points(shares))) fill="none" stroke=(colour) stroke-width="1.5" stroke-linejoin="round" {}
        }
        " " (trend_in_words(trend))
    }
}
