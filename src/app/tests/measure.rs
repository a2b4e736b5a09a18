//! What must hold of every screen at every size, judged from what is drawn.

use banana_core::i18n::say;
use banana_core::store::KeyOrder;
use banana_core::text::font;
use jiff::civil::Date;

use super::*;
use crate::view::{Arrangement, Control, Item as Drawn, Scene};

const LEAST_BUTTON: f32 = 44.0;
const LEAST_TEXT: f32 = 14.0;
/// A key may be this small in the smallest windows, or where there are many.
const LEAST_KEY: f32 = 36.0;
/// Keyboard order keeps its rows even on an upright phone, so a key may be this narrow.
const NARROWEST_KEY: f32 = 22.0;

struct Line {
    text: String,
    size: f32,
    area: Rect,
}

fn lines(scene: &Scene) -> Vec<Line> {
    let of_item = |item: &Drawn| match item {
        Drawn::Text { text, origin, size, .. } => {
            let height = size * font::CAP_HEIGHT;
            let area = Rect::new(origin.x, origin.y - height, font::width(text, *size), height);
            vec![Line { text: text.clone(), size: *size, area }]
        }
        Drawn::Posed { drawn, pose } if pose.turns == -0.25 => {
            let Point { x, y } = pose.centre;
            let upright = lines(drawn).into_iter();
            let turned =
                |area: Rect| Rect::new(x + area.y - y, y + x - area.right(), area.h, area.w);
            upright.map(|line| Line { area: turned(line.area), ..line }).collect()
        }
        Drawn::Posed { drawn, .. } | Drawn::KeyFace { drawn, .. } => lines(drawn),
        _ => Vec::new(),
    };
    scene
        .items
        .iter()
        .flat_map(of_item)
        .filter(|line| !line.text.trim().is_empty() && line.area.w > 0.0)
        .collect()
}

#[track_caller]
fn assert_apart(canvas: Rect, things: &[(&str, Rect)]) {
    for (index, &(name, area)) in things.iter().enumerate() {
        assert!(
            area.w > 0.0 && area.h > 0.0 && canvas.encloses(area),
            "{name} at {area:?} leaves {canvas:?}"
        );
        let covered = things[..index].iter().find(|(_, other)| other.overlaps(area));
        assert_eq!(covered, None, "under {name} at {area:?}");
    }
}

impl Sitting {
    /// The window has this width, nothing is moving, and there is no notice.
    pub fn assert_well_laid_out(&self, width: f32) {
        let scene = self.app.draw();
        let controls = self.app.controls();
        let lines = lines(&scene);
        let canvas = scene.canvas;
        let mut things: Vec<(&str, Rect)> =
            controls.iter().map(|control| (control.label.as_str(), control.area)).collect();
        let game = &self.app.state.play.game;
        if self.find("Menu").is_some() {
            let boxes =
                game.round().cells().zip(&game.plan.boxes).filter(|(cell, _)| cell.text != " ");
            things.extend(boxes.map(|(_, &area)| ("a box", area)));
            if self.find("Ask the monkey").is_none() {
                things.push((
                    "the monkey",
                    Rect {
                        y: game.plan.monkey.y + game.plan.monkey.h / 4.0,
                        h: game.plan.monkey.h * 0.75,
                        ..game.plan.monkey
                    },
                ));
            }
            assert!(
                canvas.encloses(game.plan.tree) && game.plan.tree.h >= 48.0,
                "{:?}",
                game.plan.tree
            );
        }
        things.extend(scene.items.iter().filter_map(|item| match item {
            Drawn::Code { area, .. } => Some(("the QR code", *area)),
            _ => None,
        }));
        if !game.is_classic() {
            for Line { text, .. } in &lines {
                let has_iso_date = text.split(' ').any(|word| word.parse::<Date>().is_ok());
                assert!(!has_iso_date && !text.contains("Stage "), "a child is shown {text:?}");
            }
        }
        assert_apart(canvas, &things);
        assert_apart(
            canvas,
            &Vec::from_iter(lines.iter().map(|line| (line.text.as_str(), line.area))),
        );
        for (line, (name, area)) in
            lines.iter().flat_map(|line| things.iter().map(move |thing| (line, thing)))
        {
            let is_astray = area.overlaps(line.area) && !area.inset(-2.0).encloses(line.area);
            assert!(
                !is_astray || *name == "the monkey" || *name == say!("coach"),
                "{:?} runs over the edge of {name}",
                line.text
            );
        }
        for index in 0..controls.len() {
            self.assert_hit_where_drawn(&controls, index, &scene);
        }

        // The classic scene has the sizes that it has always had.
        if self.app.ui.style.layout.arrangement != Arrangement::Classic {
            let pixels = |length: f32| length * width / canvas.w + 0.01;
            for Line { text, size, .. } in &lines {
                assert!(pixels(*size) >= LEAST_TEXT, "{text:?} is {size} high");
            }
            for Control { area, label, look, .. } in &controls {
                let is_key =
                    matches!(look, Look::Key | Look::Letter(_) | Look::Missed | Look::Spent);
                let least = if is_key { LEAST_KEY } else { LEAST_BUTTON };
                let is_of_keyboard = is_key && self.app.ui.style.looks.keys == KeyOrder::Keyboard;
                let narrowest = if is_of_keyboard { NARROWEST_KEY } else { least };
                assert!(
                    pixels(area.h) >= least && pixels(area.w) >= narrowest,
                    "{label} is {area:?}"
                );
            }
        }
    }

    /// Returns the lines that end in an ellipsis, without it.
    pub fn cut_lines(&self) -> Vec<String> {
        let stem = |line: Line| line.text.strip_suffix('…').map(String::from);
        lines(&self.app.draw()).into_iter().filter_map(stem).collect()
    }

    fn assert_hit_where_drawn(&self, controls: &[Control], index: usize, scene: &Scene) {
        let Control { area, label, look, .. } = &controls[index];
        let is_its_face = |item: &Drawn| match (item, look) {
            (Drawn::KeyFace { area: drawn, key, .. }, Look::Key) => {
                drawn == area && self.app.state.play.game.key_label(*key) == *label
            }
            (Drawn::Panel { area: drawn, .. }, _) => drawn == area,
            _ => false,
        };
        assert!(
            *look == Look::Region || scene.items.iter().any(is_its_face),
            "{label} is not drawn at {area:?}"
        );
        let inside = area.inset(0.5);
        for (x, y) in [(inside.x, inside.y), (inside.right(), inside.bottom())] {
            assert_eq!(view::control_at(controls, Point { x, y }), Some(index), "{label}");
        }
    }
}
