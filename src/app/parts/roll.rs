//! Who has handed a task in, and who has not.

use crate::i18n::say;
use crate::store::Player;
use crate::view::{Align, CellSize, Colour, Grid, Prose, Rect, Scene, Sheet, Symbol};

const NAME: CellSize = CellSize { least_width: 112.0, least_height: 22.0, most_height: 40.0 };

/// Each pupil, and whether their work is here.
#[derive(Default, PartialEq)]
pub struct Roll(pub Vec<(Player, bool)>);

impl Roll {
    pub fn done(&self) -> usize {
        self.0.iter().filter(|(_, is_done)| *is_done).count()
    }

    pub fn summary(&self) -> String {
        say!("roll-count", done = self.done(), count = self.0.len())
    }

    pub fn waiting_line(&self) -> Option<String> {
        let waiting = self.0.iter().filter(|(_, is_done)| !is_done);
        let names = Vec::from_iter(waiting.map(|(pupil, _)| pupil.title()));
        (!names.is_empty()).then(|| say!("report-absent", names = names.join(", ")))
    }

    /// Where not every name fits, it names only those who are still to come.
    pub fn draw(&self, scene: &mut Scene, mut area: Rect) {
        if self.0.is_empty() {
            return;
        }
        scene.label(&self.summary(), area.take_top(26.0, 2.0), Align::Centre, 21.0, Colour::GREEN);
        let grid = Grid::new(area, self.0.len(), NAME, 3.0);
        if grid.sheets() > 1 || area.h < NAME.least_height {
            return Prose::default().then(self.waiting_line(), 17.0, Colour::INK).draw(scene, area);
        }
        for ((_, place), (pupil, is_done)) in grid.cells(Sheet::default()).into_iter().zip(&self.0)
        {
            let (ground, ink) = if *is_done {
                (Colour::GREEN, Colour::WHITE)
            } else {
                (Colour::WHITE, Colour::INK)
            };
            scene.panel(place, 8.0, ground);
            let mut room = place.centred(place.w - 10.0, place.h.min(30.0));
            let tick = room.take_left(14.0, 4.0).centred(14.0, 14.0);
            if *is_done {
                scene.symbol(Symbol::Tick, tick, ink);
            }
            scene.label(&pupil.title(), room, Align::Left, (room.h * 0.64).floor().max(14.0), ink);
        }
    }
}
