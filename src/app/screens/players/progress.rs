//! A player's statistics.

use banana_core::classroom::Stats;
use banana_core::i18n::say;
use banana_core::text::font;

use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Align, CellSize, Colour, Look, Prose, Rect, Scene, Sheet, Symbol, View};

const PANEL: CellSize = CellSize { least_width: 270.0, least_height: 170.0, most_height: 300.0 };
const BAR_PITCH: f32 = 23.0;

pub struct Progress {
    stats: Stats,
    sheet: Sheet,
}

pub enum Action {
    Open(Page),
    Turn(Sheet),
}

type Panel = fn(&mut Scene, &Stats, Rect);

impl Progress {
    pub fn new(stats: &Stats) -> Progress {
        Progress { stats: stats.clone(), sheet: Sheet::default() }
    }
}

impl Screen for Progress {
    type Action = Action;
    type Model = ();

    fn view(&self, _: &(), ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        card.footer(vec![
            (
                say!("spelling"),
                Look::Labelled(Colour::TEAL, Symbol::Pencil),
                Action::Open(Page::Learning),
            ),
            (
                say!("calendar"),
                Look::Labelled(Colour::PURPLE, Symbol::Calendar),
                Action::Open(Page::Calendar),
            ),
        ]);
        let panels: [Panel; 3] = [draw_figures, draw_chart, draw_most_missed];
        let Card { mut body, gap, .. } = card;
        let placed = if body.w >= 700.0 && body.h >= 270.0 {
            let places =
                [body.take_top(body.h * 0.27, gap), body.take_left(body.w * 0.62, gap), body];
            places.into_iter().zip(panels).collect()
        } else {
            card.arrange(panels, PANEL, self.sheet, Action::Turn)
        };
        for (area, draw) in placed {
            draw(&mut card.scene, &self.stats, area);
        }
        card.titled(&say!("progress-title", player = self.stats.player.title()))
    }

    fn act(&mut self, action: Action, _: &mut (), _: &mut Ui) -> Go {
        match action {
            Action::Turn(sheet) => self.sheet = sheet,
            Action::Open(page) => return Go::To(page),
        }
        Go::Stay
    }
}

fn draw_figures(scene: &mut Scene, stats: &Stats, room: Rect) {
    let colours = [Colour::BLUE, Colour::GREEN, Colour::ORANGE, Colour::PURPLE];
    let columns = if room.w > 3.0 * room.h { 4 } else { 2 };
    let gap = 8.0;
    let first =
        Rect { h: (room.h + gap) * columns as f32 / 4.0 - gap, ..room.column(0, columns, gap) };
    for (index, (name, figure)) in stats.figures().into_iter().enumerate() {
        let area = first.in_grid(index, columns, gap);
        scene.panel(area, 12.0, Colour::WHITE);
        Prose::new(figure.to_string(), 44.0, colours[index])
            .then(name, 18.0, Colour::INK)
            .draw(scene, area.inset(4.0));
    }
}

/// Draws a titled panel and returns the room inside it.
fn titled_panel(scene: &mut Scene, area: Rect, title: &str) -> Rect {
    scene.panel(area, 12.0, Colour::WHITE);
    let mut inside = area.inset(12.0);
    scene.label(title, inside.take_top(20.0, 8.0), Align::Left, 17.0, Colour::INK);
    inside
}

fn draw_chart(scene: &mut Scene, stats: &Stats, area: Rect) {
    let mut plot = titled_panel(scene, area, &say!("chart-title"));
    let Some(most) = stats.recent.iter().map(|round| round.misses.max(1)).max() else {
        return scene.label(&say!("chart-empty"), plot, Align::Centre, 16.0, Colour::WOOD);
    };
    let line = 18.0;
    let floor = plot.take_bottom(line, 0.0);
    let latest =
        stats.recent.iter().skip(stats.recent.len().saturating_sub((plot.w / BAR_PITCH) as usize));
    for (index, round) in latest.enumerate() {
        let height = 3.0 + (plot.h - line - 3.0) * round.misses as f32 / most as f32;
        let bar =
            Rect::new(plot.x + index as f32 * BAR_PITCH, floor.y - height, BAR_PITCH - 4.0, height);
        scene.panel(bar, 3.0, if round.won { Colour::GREEN } else { Colour::ORANGE });
        let above = Rect { y: bar.y - line, h: line, ..bar };
        scene.label(&round.misses.to_string(), above, Align::Centre, 14.0, Colour::INK);
        if !round.won {
            scene.label("×", Rect { y: floor.y, ..above }, Align::Centre, 16.0, Colour::ORANGE);
        }
    }
}

fn draw_most_missed(scene: &mut Scene, stats: &Stats, area: Rect) {
    let inside = titled_panel(scene, area, &say!("most-missed"));
    let words = stats.most_missed();
    if words.is_empty() {
        scene.label(&say!("most-missed-empty"), inside, Align::Centre, 16.0, Colour::WOOD);
    }
    for (index, (word, losses)) in words.iter().enumerate() {
        let mut row = Rect { h: (inside.h / 5.0).min(40.0), ..inside }.in_grid(index, 1, 0.0);
        let times = say!("times-lost", count = losses);
        let place = row.take_right(font::width(&times, 15.0).ceil(), 8.0);
        scene.label(&times, place, Align::Right, 15.0, Colour::ORANGE);
        scene.label(word, row, Align::Left, (row.h * 0.75).floor().min(22.0), Colour::INK);
    }
}
