//! The size and lines of the word's boxes in a fitted layout.

use banana_core::rules::Cell;

use crate::view::Rect;

/// A box this narrow still holds a letter of the smallest size of text.
const NARROWEST: f32 = 19.0;

pub struct BoxLines {
    width: f32,
    height: f32,
    /// How many cells each line has.
    lengths: Vec<usize>,
}

impl BoxLines {
    /// The boxes are as large as fits, up to `largest`. Lines break at spaces, and inside a word only
    /// if they must.
    pub fn new(cells: &[Cell], room: f32, largest: f32) -> BoxLines {
        let columns = |width: f32| ((room + gap(width)) / (width + gap(width))) as usize;
        let at_spaces = |width: f32| {
            let lengths = break_at_spaces(cells, columns(width))?;
            let lines = BoxLines { width, height: (width * 1.3).floor().min(largest), lengths };
            (lines.height() <= largest * 1.7).then_some(lines)
        };
        let widths = (NARROWEST as u32..=largest as u32).rev().map(|width| width as f32);
        widths.filter_map(at_spaces).next().unwrap_or_else(|| {
            let length = cells.len().div_ceil(cells.len().div_ceil(columns(NARROWEST)));
            BoxLines {
                width: NARROWEST,
                height: NARROWEST + 2.0,
                lengths: cells.chunks(length).map(<[Cell]>::len).collect(),
            }
        })
    }

    pub fn height(&self) -> f32 {
        self.lengths.len() as f32 * (self.height + gap(self.width)) - gap(self.width)
    }

    /// Each line is centred, without the space that it may end in.
    pub fn places(&self, cells: &[Cell], room: Rect) -> Vec<Rect> {
        let gap = gap(self.width);
        let mut places = Vec::new();
        let mut rest = room.centred(room.w, self.height());
        for &length in &self.lengths {
            let showing = length - usize::from(cells[places.len() + length - 1].text == " ");
            let line = rest
                .take_top(self.height, gap)
                .centred(showing as f32 * (self.width + gap) - gap, self.height);
            let first = Rect::new(line.x.floor(), line.y.floor(), self.width, self.height);
            places.extend((0..length).map(|index| first.in_grid(index, length, gap)));
        }
        places
    }
}

fn gap(width: f32) -> f32 {
    (width / 12.0).round()
}

/// Returns `None` if some word is longer than a line.
fn break_at_spaces(cells: &[Cell], columns: usize) -> Option<Vec<usize>> {
    let mut lengths = vec![0];
    for word in cells.split_inclusive(|cell| cell.text == " ") {
        let letters = word.iter().filter(|cell| cell.text != " ").count();
        match lengths.last_mut()? {
            _ if letters > columns => return None,
            line if *line + letters <= columns => *line += word.len(),
            _ => lengths.push(word.len()),
        }
    }
    Some(lengths)
}
