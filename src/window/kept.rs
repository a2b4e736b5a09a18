//! The last frame, kept so that only what changes is painted again.
//!
//! Without a graphics card, filling pixels is nearly all that a frame costs.

use macroquad::texture::{RenderTarget, Texture2D, render_target};

use super::damage::{Damage, differences};
use super::draw_list::DrawList;
use crate::view::Rect;

/// A way to put a texture in the window that is much quicker than drawing it there.
pub trait Copier {
    /// Takes a new, blank texture of the window's size in place of the last.
    fn adopt(&mut self, frame: &Texture2D);
    fn copy_to_window(&self);
}

pub struct KeptFrame {
    copier: Box<dyn Copier>,
    last: Option<(DrawList, RenderTarget)>,
}

impl KeptFrame {
    pub fn new(copier: Box<dyn Copier>) -> KeptFrame {
        KeptFrame { copier, last: None }
    }

    pub fn paint(&mut self, list: DrawList) {
        let window = list.window;
        let (areas, target) = match self.last.take().filter(|(last, _)| last.window == window) {
            Some((last, target)) => (changed_areas(&last, &list), target),
            None => {
                let target = render_target(window.w as u32, window.h as u32);
                self.copier.adopt(&target.texture);
                (vec![window], target)
            }
        };
        list.paint(&areas, Some(target.clone()));
        self.copier.copy_to_window();
        self.last = Some((list, target));
    }
}

fn changed_areas(before: &DrawList, after: &DrawList) -> Vec<Rect> {
    if before.background != after.background {
        return vec![after.window];
    }
    let mut damage = Damage::none(after.window);
    for sprite in differences(&before.sprites, &after.sprites).iter() {
        damage.add(sprite.reach());
    }
    let turned = after.sprites.iter().filter(|sprite| sprite.is_turned());
    damage.spread_to(turned.map(|sprite| sprite.reach()).collect());
    damage.areas()
}
