//! The system's window, as macroquad offers it.

use banana_core::i18n::say;
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform};
use macroquad::miniquad::window;

use super::art;
use super::input::Inputs;
use super::renderer::Renderer;
use super::viewport::Viewport;
use crate::app::{Event, Extent};
use crate::view::{CANVAS, Scene};

/// What Linux desktops know the window by.
pub const CLASS: &str = "falling-banana";

/// Opens a window and runs `frames` in it. Where none can be opened, it panics.
pub fn open(backend: LinuxBackend, frames: impl Future<Output = ()> + 'static) {
    macroquad::Window::from_config(configuration(backend), frames);
}

/// The open window. It can be made only inside [`open`].
pub struct Window {
    inputs: Inputs,
    renderer: Renderer,
    shown: (Scene, Viewport),
    /// It is the size that the app was last told, in logical pixels.
    size: Option<(f32, f32)>,
    /// The window returns to this size, in physical pixels, when it no longer fills the screen.
    usual_size: (f32, f32),
}

/// How a frame compares with the one before.
#[derive(PartialEq, Eq)]
pub enum Frame {
    Changed,
    Same,
}

/// Whether the desktop's window manager knows that the window's extent is to change.
#[allow(dead_code, reason = "each system gives only some of these")]
pub enum Manager {
    /// The window has its new place and size already.
    Done,
    Asked,
    Unasked,
    Absent {
        screen: (f32, f32),
    },
}

impl Window {
    pub fn new(renderer: Renderer) -> Window {
        macroquad::input::prevent_quit();
        Window {
            inputs: Inputs::new(),
            renderer,
            shown: (Scene::default(), Viewport::showing(CANVAS)),
            size: None,
            usual_size: window::screen_size(),
        }
    }

    pub fn is_closing(&self) -> bool {
        macroquad::input::is_quit_requested()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        // A click is on what was showing, whatever has happened to the window since.
        let mut events = self.inputs.take(self.shown.1);
        let pixels = window::screen_size();
        let density = window::dpi_scale();
        let (width, height) = (pixels.0.max(1.0) / density, pixels.1.max(1.0) / density);
        if self.size.replace((width, height)) != Some((width, height)) {
            events.push(Event::Resized { width, height });
        }
        events
    }

    pub fn paint(&mut self, scene: Scene) -> Frame {
        let viewport = Viewport::showing(scene.canvas);
        self.renderer.paint(&scene, viewport);
        let before = std::mem::replace(&mut self.shown, (scene, viewport));
        if before == self.shown { Frame::Same } else { Frame::Changed }
    }

    /// Puts what was painted on the screen.
    pub async fn show(&self) {
        macroquad::window::next_frame().await;
    }

    /// Makes up for X11 and Windows, where a window opens in physical pixels however small they are.
    pub fn enlarge_for_dense_screen(&mut self, (width, height): (f32, f32)) {
        let scale = window::dpi_scale().min(0.95 * (width / CANVAS.w).min(height / CANVAS.h));
        if scale > 1.2 {
            self.usual_size = (CANVAS.w * scale, CANVAS.h * scale);
            resize(self.usual_size);
            // Windows would leave it hanging over the screen's edge.
            if cfg!(windows) {
                let margin = |room: f32, used: f32| ((room - used) / 2.0) as u32;
                let (w, h) = self.usual_size;
                window::set_window_position(margin(width, w), margin(height, h));
            }
        }
    }

    pub fn extend(&mut self, extent: Extent, manager: Manager) {
        // Before the first frame, a size that was asked for has yet to arrive.
        if extent == Extent::FullScreen && !self.shown.0.items.is_empty() {
            self.usual_size = window::screen_size();
        }
        match (extent, manager) {
            (Extent::FullScreen, Manager::Absent { screen }) => {
                window::set_window_position(0, 0);
                resize(screen);
            }
            (Extent::FullScreen, Manager::Unasked) => window::set_fullscreen(true),
            (Extent::FullScreen, Manager::Asked) | (_, Manager::Done) => {}
            (Extent::Window, Manager::Unasked) => {
                window::set_fullscreen(false);
                resize(self.usual_size);
            }
            (Extent::Window, _) => resize(self.usual_size),
        }
    }

    pub fn clipboard(&self) -> Option<String> {
        window::clipboard_get()
    }

    pub fn set_clipboard(&self, text: &str) {
        window::clipboard_set(text);
    }
}

fn resize((width, height): (f32, f32)) {
    window::set_window_size(width as u32, height as u32);
}

fn configuration(linux_backend: LinuxBackend) -> macroquad::conf::Conf {
    let miniquad_conf = Conf {
        window_title: say!("game-name"),
        window_width: CANVAS.w as i32,
        window_height: CANVAS.h as i32,
        high_dpi: true,
        icon: icon(),
        platform: Platform { linux_backend, linux_wm_class: CLASS, ..Default::default() },
        ..Default::default()
    };
    // Every change of texture gets buffers of this size, and the default ones are 400 kB.
    macroquad::conf::Conf {
        draw_call_vertex_capacity: 256,
        draw_call_index_capacity: 384,
        ..miniquad_conf.into()
    }
}

fn icon() -> Option<Icon> {
    if cfg!(target_arch = "wasm32") {
        return None;
    }
    let pixels = |side| art::icon(side).into_raw();
    Some(Icon {
        small: pixels(16).try_into().ok()?,
        medium: pixels(32).try_into().ok()?,
        big: pixels(64).try_into().ok()?,
    })
}
