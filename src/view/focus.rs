//! How the keyboard moves among controls.

use super::control::{Control, Look, control_at};
use super::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Next,
    Previous,
    Left,
    Right,
    Up,
    Down,
}

/// The control that the keyboard is on. It is known by its place, since controls come and go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Focus(Option<Point>);

impl Focus {
    pub const NONE: Focus = Focus(None);

    pub fn at(point: Point) -> Focus {
        Focus(Some(point))
    }

    pub fn on(controls: &[Control], index: usize) -> Focus {
        Focus(controls.get(index).map(|control| control.area.centre()))
    }

    pub fn index_among(self, controls: &[Control]) -> Option<usize> {
        control_at(controls, self.0?)
    }

    /// Follows the same control into another layout, where a sheet may hold more or fewer.
    pub fn carried_over(self, before: &[Control], after: &[Control]) -> Focus {
        let Some(index) = self.index_among(before) else { return Focus::NONE };
        let alike = (0..after.len()).filter(|&at| after[at].label == before[index].label);
        Focus::on(after, alike.min_by_key(|at| at.abs_diff(index)).unwrap_or(index))
    }

    /// From nowhere, Tab goes to the first control, and an arrow to the first letter key if any.
    pub fn step(&mut self, controls: &[Control], step: Step) {
        let first_key = controls.iter().position(|control| control.look == Look::Key);
        let index = match (self.index_among(controls), step) {
            (Some(from), _) => neighbour(controls, from, step),
            (None, Step::Next | Step::Previous) => 0,
            (None, _) => first_key.unwrap_or(0),
        };
        *self = Focus::on(controls, index);
    }
}

/// An arrow takes the nearest control that way, preferring those in line.
fn neighbour(controls: &[Control], from: usize, step: Step) -> usize {
    let (right, down) = match step {
        Step::Next => return (from + 1) % controls.len(),
        Step::Previous => return (from + controls.len() - 1) % controls.len(),
        Step::Left => (-1.0, 0.0),
        Step::Right => (1.0, 0.0),
        Step::Up => (0.0, -1.0),
        Step::Down => (0.0, 1.0),
    };
    let start = controls[from].area.centre();
    let distances = controls.iter().enumerate().filter_map(|(index, control)| {
        let dx = control.area.centre().x - start.x;
        let dy = control.area.centre().y - start.y;
        let (ahead, aside): (f32, f32) = (dx * right + dy * down, dx * down + dy * right);
        let aside_weight = if down == 0.0 { 20.0 } else { 0.5 };
        (ahead > 1.0).then_some((ahead + aside_weight * aside.abs(), index))
    });
    distances.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(from, |(_, index)| index)
}
