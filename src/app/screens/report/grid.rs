//! Pupils across and words down, in as many parts as the window needs.

use std::ops::Range;

use super::state::Action;
use crate::app::parts::card::Card;
use crate::language::say;
use crate::session::report::{Report, Skill, Success};
use crate::view::{Align, Colour, Pose, Rect, SMALLEST_TEXT, Scene, Symbol};

const WORDS_WIDTH: f32 = 128.0;
/// The least and the most, for a pupil's column and for a word's row.
const COLUMN: (f32, f32) = (19.0, 38.0);
const ROW: (f32, f32) = (16.0, 34.0);
/// The key takes the least, in the corner.
const NAMES_HEIGHT: (f32, f32) = (72.0, 124.0);
const LEAST_FOR_MISSPELLINGS: f32 = 150.0;
const UNTRIED: Colour = Colour::rgb(238, 229, 206);

fn draw_result(scene: &mut Scene, area: Rect, success: Success) {
    let (ground, sign) = match success {
        Success::FirstTime => {
            (Colour::GREEN.towards(Colour::WHITE, 0.72), Some((Symbol::Tick, Colour::GREEN)))
        }
        Success::Later => (Colour::YELLOW, Some((Symbol::HalfFull, Colour::INK))),
        Success::Missed => (Colour::RED, Some((Symbol::Cross, Colour::WHITE))),
        Success::NotTried => (UNTRIED, None),
    };
    scene.panel(area.inset(0.75), 3.0, ground);
    let side = (area.w.min(area.h) * 0.66).round();
    sign.inspect(|&(symbol, ink)| scene.symbol(symbol, area.centred(side, side), ink));
}

fn draw_key(scene: &mut Scene, corner: Rect) {
    let first = Rect::new(corner.x, corner.bottom() - NAMES_HEIGHT.0, corner.w, 17.0);
    for (at, success) in Success::ALL.into_iter().enumerate() {
        let mut line = first.in_grid(at, 1, 0.0);
        draw_result(scene, line.take_left(line.h, 2.0), success);
        scene.label(&success.to_string(), line, Align::Left, SMALLEST_TEXT, Colour::WOOD);
    }
}

/// It reads upward from the foot of its column.
fn draw_name(scene: &mut Scene, column: Rect, name: &str, colour: Colour) {
    let pose = Pose { centre: column.centre(), scale: 1.0, turns: -0.25 };
    let size = (column.w * 0.7).floor().clamp(SMALLEST_TEXT, 19.0);
    scene.posed(pose, |scene| {
        scene.label(name, column.centred(column.h - 6.0, column.w), Align::Left, size, colour)
    });
}

/// Cuts so many into equal parts of at most `fitting`, and returns how many each has.
fn share(count: usize, fitting: f32) -> usize {
    count.div_ceil(count.div_ceil((fitting as usize).max(1)).max(1)).max(1)
}

fn part_of(count: usize, each: usize, number: usize) -> Range<usize> {
    number * each..count.min((number + 1) * each)
}

/// Returns it in words.
pub fn add_to(card: &mut Card<Action>, report: &Report, part: usize) -> Vec<String> {
    let (mut room, Report { pupils, words, .. }) = (card.body, report);
    let across = share(pupils.len(), (room.w - WORDS_WIDTH) / COLUMN.0);
    let down = share(words.len(), (room.h - NAMES_HEIGHT.0) / ROW.0);
    let parts_across = pupils.len().div_ceil(across).max(1);
    let parts = parts_across * words.len().div_ceil(down).max(1);
    let part = part.min(parts - 1);
    if parts > 1 {
        card.arrows([parts - 1, 1].map(|step| Action::TurnGrid((part + step) % parts)));
    }
    let (columns, rows) = (
        part_of(pupils.len(), across, part % parts_across),
        part_of(words.len(), down, part / parts_across),
    );

    let mut head = room.take_top(
        (room.h - down as f32 * ROW.0).clamp(NAMES_HEIGHT.0, NAMES_HEIGHT.1).floor(),
        0.0,
    );
    let spare = room.w - WORDS_WIDTH - across as f32 * COLUMN.0;
    let has_misspellings = report.skill == Skill::Spelling && spare >= LEAST_FOR_MISSPELLINGS;
    let for_pupils = if has_misspellings { (spare - 300.0).max(0.0) } else { spare };
    let width = (COLUMN.0 + for_pupils / across as f32).min(COLUMN.1);
    let height = (room.h / down as f32).min(ROW.1);
    let (scene, size) = (&mut card.scene, (height * 0.7).floor().clamp(SMALLEST_TEXT, 21.0));

    draw_key(scene, head.take_left(WORDS_WIDTH, 0.0));
    for at in columns.clone() {
        let colour = if at < report.played { Colour::INK } else { Colour::RED };
        draw_name(scene, head.take_left(width, 0.0), &pupils[at].title(), colour);
    }
    if has_misspellings {
        let place = head.take_bottom(22.0, 0.0);
        scene.label(
            &say!("misspellings"),
            place.centred(place.w - 16.0, place.h),
            Align::Left,
            16.0,
            Colour::WOOD,
        );
    }
    let mut told = Vec::from_iter(report.absent_line());
    for row in &words[rows] {
        let mut line = room.take_top(height, 0.0);
        scene.label(
            &row.word,
            line.take_left(WORDS_WIDTH - 6.0, 6.0),
            Align::Right,
            size,
            Colour::INK,
        );
        row.results[columns.clone()]
            .iter()
            .for_each(|&result| draw_result(scene, line.take_left(width, 0.0), result));
        if has_misspellings {
            scene.label(
                &row.written(),
                line.centred(line.w - 16.0, line.h),
                Align::Left,
                size.min(17.0),
                Colour::INK,
            );
        }
        let missed = columns.clone().filter(|&at| row.results[at] == Success::Missed);
        let names = Vec::from_iter(missed.map(|at| pupils[at].title())).join(", ");
        told.push(format!("{}: {}", row.word, row.tally()));
        told.extend((!names.is_empty()).then(|| say!("missed-by", names = names)));
    }
    told
}
