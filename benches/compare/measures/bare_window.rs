//! The least that macroquad can do in answer to a click. The benchmark starts itself to be it.

use std::process::Command;

use macroquad::prelude::*;

pub const ARGUMENT: &str = "bare-window";

pub fn command() -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg(ARGUMENT).env_remove("WAYLAND_DISPLAY");
    command
}

pub fn open() {
    let classic_size = Conf { window_width: 1000, window_height: 450, ..Conf::default() };
    macroquad::Window::from_config(classic_size, async {
        let mut colours = [SKYBLUE, GOLD];
        loop {
            if is_mouse_button_pressed(MouseButton::Left) {
                colours.reverse();
            }
            clear_background(colours[0]);
            next_frame().await;
        }
    });
}
