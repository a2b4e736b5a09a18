//! The last frame, kept so that only what changes is painted again.
//!
//! Without a graphics card, filling pixels is nearly all that a frame costs.

use macroquad::texture::{RenderTarget, Texture2D, render_target};

use super::damage::{Damage, differences};
use super::painting::Painting;
use crate::view::Rect;

/// A way to put a texture in the window that is much quicker than drawing it there.
pub trait Copier {
    /// Takes a new, blank texture of the window's size in place of the last.
    fn adopt(&mut self, frame: &Texture2D);
    fn copy_to_window(&self);
}

pub struct KeptFrame {
    copier: Box<dyn Copier>,
    last: Option<(Painting, RenderTarget)>,
}

impl KeptFrame {
    pub fn new(copier: Box<dyn Copier>) -> KeptFrame {
        KeptFrame { copier, last: None }
    }

    pub fn paint(&mut self, painting: Painting) {
        let window = painting.window;
        let (areas, target) = match self.last.take().filter(|(last, _)| last.window == window) {
            Some((last, target)) => (changed_areas(&last, &painting), target),
            None => {
                let target = render_target(window.w as u32, window.h as u32);
                self.copier.adopt(&target.texture);
                (vec![window], target)
            }
        };
        painting.paint(&areas, Some(target.clone()));
        self.copier.copy_to_window();
        self.last = Some((painting, target));
    }
}

fn changed_areas(before: &Painting, after: &Painting) -> Vec<Rect> {
    if before.background != after.background {
        return vec![after.window];
    }
    let mut damage = Damage::none(after.window);
    differences(&before.strokes, &after.strokes)
        .iter()
        .for_each(|stroke| damage.add(stroke.reach()));
    let turned = after.strokes.iter().filter(|stroke| stroke.is_turned());
    damage.spread_to(turned.map(|stroke| stroke.reach()).collect());
    damage.areas()
}
