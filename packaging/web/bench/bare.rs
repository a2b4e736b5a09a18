//! The least that macroquad can show, to measure the site against. A tap changes its colour.

use macroquad::prelude::*;

#[macroquad::main("Bare")]
async fn main() {
    let mut is_day = true;
    loop {
        is_day ^= is_mouse_button_pressed(MouseButton::Left);
        clear_background(if is_day { SKYBLUE } else { DARKBLUE });
        draw_text("Bare", 40.0, 80.0, 48.0, BLACK);
        next_frame().await;
    }
}
