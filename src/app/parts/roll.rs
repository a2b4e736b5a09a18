//! Who has handed a task in, who has only begun it, and who has not.

use banana_core::classroom::Standing;
use banana_core::classroom::markbook::Report;
use banana_core::i18n::say;
use banana_core::store::{Player, Store, Task};

use crate::app::ui::Ui;
use crate::view::{Align, CellSize, Colour, Grid, Prose, Rect, Scene, Sheet, Symbol};

const NAME: CellSize = CellSize { least_width: 112.0, least_height: 22.0, most_height: 40.0 };

#[derive(Default, PartialEq)]
pub struct Roll(Vec<(Player, Standing)>);

impl Roll {
    /// A history that cannot be read is told of in the report.
    pub fn of(task: &Task, store: &Store, ui: &Ui) -> Roll {
        Roll(
            Report::of_task(task, store, ui.now.time)
                .map(|report| report.roll())
                .unwrap_or_default(),
        )
    }

    /// Counts the pupils who have any work here.
    pub fn arrivals(&self) -> usize {
        self.0.len() - self.names(Standing::NotBegun).len()
    }

    pub fn summary(&self) -> String {
        say!("roll-count", done = self.names(Standing::Done).len(), count = self.0.len())
    }

    pub fn waiting_line(&self) -> Option<String> {
        let [begun, missing] =
            [Standing::Begun, Standing::NotBegun].map(|each| self.names(each).join(", "));
        let lines = [
            (!begun.is_empty()).then(|| say!("roll-begun", names = &begun)),
            (!missing.is_empty()).then(|| say!("report-absent", names = &missing)),
        ];
        lines.into_iter().flatten().reduce(|first, second| format!("{first}. {second}"))
    }

    fn names(&self, wanted: Standing) -> Vec<String> {
        let pupils = self.0.iter().filter(|&&(_, standing)| standing == wanted);
        pupils.map(|(pupil, _)| pupil.title()).collect()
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
        for ((_, place), (pupil, standing)) in grid.cells(Sheet::default()).into_iter().zip(&self.0)
        {
            let (ground, ink, symbol) = match standing {
                Standing::Done => (Colour::GREEN, Colour::WHITE, Some(Symbol::Tick)),
                Standing::Begun => (Colour::YELLOW, Colour::INK, Some(Symbol::HalfFull)),
                Standing::NotBegun => (Colour::WHITE, Colour::INK, None),
            };
            scene.panel(place, 8.0, ground);
            let mut room = place.centred(place.w - 10.0, place.h.min(30.0));
            let tick = room.take_left(14.0, 4.0).centred(14.0, 14.0);
            if let Some(symbol) = symbol {
                scene.symbol(symbol, tick, ink);
            }
            scene.label(&pupil.title(), room, Align::Left, (room.h * 0.64).floor().max(14.0), ink);
        }
    }
}
