//! Two likely readings of one file, side by side.

use banana_core::i18n::say;
use banana_core::store::Row;
use banana_core::text::{self, font};

use super::action::Action;
use super::table::Table;
use crate::app::parts::card::Card;
use crate::view::{Align, Colour, Control, Look, Rect, Scene};

const LINE: f32 = 30.0;
/// No window has room for more.
const MOST_SHOWN: usize = 24;

pub struct Readings([Sample; 2]);

struct Sample {
    words: usize,
    rows: Vec<Row>,
    action: Action,
}

impl Readings {
    /// The reading in the table comes first. `rows` are its rival's.
    pub fn of(table: &Table, rows: Vec<Row>) -> Option<Readings> {
        let import = table.about.import.as_ref()?;
        let options = import.options.in_format(import.choices.rival?);
        let other = Sample::of(&Table::new(rows, table.about.clone()), Action::Read(options));
        let own = Sample::of(table, Action::KeepReading);
        (other.words > 0 && other.rows != own.rows).then_some(Readings([own, other]))
    }

    pub fn add_to(&self, card: &mut Card<Action>) {
        let labels = [say!("first-reading"), say!("second-reading")];
        for (at, (sample, label)) in self.0.iter().zip(labels).enumerate() {
            let mut room = card.body.column(at, 2, card.gap);
            let button = room.take_bottom(card.row_height(), card.gap);
            let count = say!("word-count", count = sample.words);
            sample.draw(&mut card.scene, room, &count);
            let choice =
                Control::new(button, label, Look::Button(Colour::GREEN), sample.action.clone());
            card.push(choice.remarking(count));
        }
    }
}

impl Sample {
    fn of(table: &Table, action: Action) -> Sample {
        let rows = table.entries().take(MOST_SHOWN).map(|(_, row)| row.clone());
        Sample { words: table.words, rows: rows.collect(), action }
    }

    fn draw(&self, scene: &mut Scene, area: Rect, count: &str) {
        scene.panel(area, 10.0, Colour::WHITE);
        let mut room = area.inset(8.0);
        scene.label(count, room.take_top(LINE, 0.0), Align::Centre, 20.0, Colour::WOOD);
        let has_hints = self.rows.iter().any(|row| !row.hint.is_empty());
        for row in self.rows.iter().take((room.h / LINE) as usize) {
            let mut line = room.take_top(LINE, 0.0);
            scene.panel(Rect { h: 1.0, ..line }, 0.0, Colour::SAND);
            let word = line.take_left(line.w * if has_hints { 0.45 } else { 1.0 }, 4.0);
            for (text, area, colour) in
                [(&row.word, word, Colour::INK), (&row.hint, line, Colour::BLUE)]
            {
                if !text.is_empty() {
                    let shown = font::shorten(&text::excerpt(text, 120), 16.0, area.w);
                    scene.label(&shown, area, Align::Left, 16.0, colour);
                }
            }
        }
    }
}
