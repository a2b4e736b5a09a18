//! Draws one report: pupils across, and words down with the hardest first.

use banana_core::classroom::markbook::{Report, Success, WordResult};
use banana_core::i18n::say;
use banana_core::store::Player;

use crate::app::parts::card::Card;
use crate::app::parts::matrix::{self, Matrix, Shape};
use crate::view::{Align, Colour, Rect, SMALLEST_TEXT, Scene, Symbol};

const LEAST_FOR_MISSPELLINGS: f32 = 150.0;

fn draw_result(scene: &mut Scene, area: Rect, answer: &WordResult) {
    let ink = matrix::draw_ground(scene, area, answer.success().band());
    let symbol = match answer.success() {
        _ if answer.was_seen => Symbol::Eye,
        Success::FirstTime => Symbol::Tick,
        Success::Later => Symbol::HalfFull,
        Success::Missed => Symbol::Cross,
        Success::NotTried if answer.was_built => Symbol::Letters,
        Success::NotTried => return,
    };
    let side = (area.w.min(area.h) * 0.66).round();
    scene.symbol(symbol, area.centred(side, side), ink);
}

fn draw_key(scene: &mut Scene, mut corner: Rect, report: &Report) {
    let plain = |played| WordResult { played, ..WordResult::default() };
    let mut entries =
        Vec::from_iter(report.successes().into_iter().map(|each| (plain(each), each.to_string())));
    let answers = || report.rows.iter().flat_map(|row| &row.answers);
    if answers().any(|answer| answer.was_seen) {
        entries.push((
            WordResult { was_seen: true, ..plain(Success::FirstTime) },
            say!("result-seen"),
        ));
    }
    if answers().any(WordResult::is_on_tiles) {
        // An empty cell explains itself, and the corner holds only four lines.
        entries.pop();
        entries.push((
            WordResult { was_built: true, ..WordResult::default() },
            say!("result-on-tiles"),
        ));
    }
    corner.take_bottom(4.0, 0.0);
    for (answer, name) in entries.into_iter().rev() {
        let mut line = corner.take_bottom(17.0, 0.0);
        draw_result(scene, line.take_left(line.h, 2.0), &answer);
        scene.label(&name, line, Align::Left, SMALLEST_TEXT, Colour::WOOD);
    }
}

/// `pupils` are the grid's columns. Returns where they are, and what the grid shows in words.
pub fn add_to<A>(
    card: &mut Card<A>,
    report: &Report,
    pupils: &[Player],
    part: usize,
    turn: fn(usize) -> A,
) -> (Matrix, Vec<String>) {
    // A test's first row is its marks, which is `None` here.
    let words = report.hardest_first().into_iter().map(Some);
    let lines = Vec::from_iter(report.is_test().then_some(None).into_iter().chain(words));
    let is_spelled = report.skill.is_written();
    let wanted_beside = if is_spelled { 300.0 } else { 0.0 };
    let shape = Shape {
        rows: lines.len(),
        columns: pupils.len(),
        label_width: 128.0,
        least_column: 19.0,
        wanted_beside,
    };
    let table = Matrix::new(card, &shape, part, turn);
    let beside = table.beside();
    let beside = (is_spelled && beside.w >= LEAST_FOR_MISSPELLINGS)
        .then(|| beside.centred(beside.w - 16.0, beside.h));
    let scene = &mut card.scene;
    draw_key(scene, table.corner, report);
    for &(column, head) in &table.columns {
        let colour =
            if report.missing.contains(&pupils[column]) { Colour::RED } else { Colour::INK };
        matrix::draw_heading(scene, head, &pupils[column].title(), colour);
    }
    if let Some(beside) = beside {
        let place = Rect { y: table.corner.bottom() - 22.0, h: 22.0, ..beside };
        scene.label(&say!("misspellings"), place, Align::Left, 16.0, Colour::WOOD);
    }
    let rows = Vec::from_iter(
        table
            .columns
            .iter()
            .filter_map(|&(column, head)| Some((report.row_of(&pupils[column])?, head))),
    );
    let mut told = Vec::from_iter(report.missing_line());
    told.extend(report.remarks().into_iter().filter(|_| !report.is_test()));
    for &(line, label) in &table.rows {
        let Some(word) = lines[line] else {
            matrix::draw_label(scene, label, &say!("mark-out-of", count = report.words.len()));
            for &(row, head) in &rows {
                let ink = if row.cautions().is_empty() { Colour::INK } else { Colour::RED };
                matrix::draw_mark(
                    scene,
                    matrix::cell(label, head),
                    &row.score().right.to_string(),
                    ink,
                );
                told.push(format!("{}: {}", row.pupil.title(), row.mark_in_words()));
            }
            continue;
        };
        matrix::draw_label(scene, label, &report.words[word].0);
        for &(column, head) in &table.columns {
            let answer = report
                .row_of(&pupils[column])
                .map(|row| row.answers[word].clone())
                .unwrap_or_default();
            draw_result(scene, matrix::cell(label, head), &answer);
        }
        if let Some(beside) = beside {
            let place = matrix::cell(label, beside).at_most(beside.w, 30.0);
            scene.label(
                &report.written(word),
                place,
                Align::Left,
                matrix::text_size(label).min(17.0),
                Colour::INK,
            );
        }
        let missed = rows.iter().filter(|(row, _)| row.answers[word].success() == Success::Missed);
        let names = Vec::from_iter(missed.map(|(row, _)| row.pupil.title())).join(", ");
        told.push(format!("{}: {}", report.words[word].0, report.tally(word)));
        told.extend((!names.is_empty()).then(|| say!("missed-by", names = names)));
    }
    (table, told)
}
