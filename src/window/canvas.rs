//! A web page's canvas. The page has the input, and places things by shares of the canvas's size.

use super::native;
use super::renderer::Renderer;
use super::sheets::Sheets;
use super::textures::Prerendered;
use super::theme::Theme;
use super::viewport::Viewport;
use crate::view::{Point, Rect, Scene};

/// There is one only once macroquad has started.
pub struct Canvas(());

impl Canvas {
    /// It returns at once. `next_scene` is called whenever the page asks for a frame.
    pub fn open(sheets: Sheets, mut next_scene: impl FnMut(&Canvas) -> Scene + 'static) -> Canvas {
        native::open(Default::default(), async move {
            let mut renderer =
                Renderer::new(Theme::default(), sheets, Prerendered::default(), None);
            loop {
                let scene = next_scene(&Canvas(()));
                renderer.paint(&scene, Viewport::showing(scene.canvas));
                macroquad::window::next_frame().await;
            }
        });
        Canvas(())
    }

    /// Returns where an area of a scene is, from 0 to 1 each way.
    pub fn share_of(&self, area: Rect, scene: Rect) -> Rect {
        let viewport = Viewport::showing(scene);
        let Rect { x, y, w, h } = viewport.rect(area);
        let whole = viewport.window;
        Rect::new(x / whole.w, y / whole.h, w / whole.w, h / whole.h)
    }

    pub fn point_at(&self, share: Point, scene: Rect) -> Point {
        let viewport = Viewport::showing(scene);
        viewport.to_canvas(share.x * viewport.window.w, share.y * viewport.window.h)
    }
}
