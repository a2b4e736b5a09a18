//! What fills the sky after a win. Irrational steps scatter the pieces with no need for chance.

use std::f32::consts::TAU;

use banana_core::rules::Verdict;

use crate::game::state::Game;
use crate::game::style::Celebration;
use crate::view::{Colour, Parity, Picture, Point, Pose, Rect, Scene};

const SECONDS: f32 = 1.9;
const COLOURS: [Colour; 5] = [
    Colour::YELLOW,
    Colour::rgb(255, 92, 110),
    Colour::rgb(90, 220, 130),
    Colour::rgb(190, 120, 255),
    Colour::rgb(60, 170, 255),
];

impl Game {
    /// How far along it is.
    pub(super) fn celebration(&self) -> Option<f32> {
        self.since_guess(SECONDS).filter(|_| self.shown_verdict() == Some(Verdict::Won))
    }

    pub(super) fn draw_celebration(&self, scene: &mut Scene) {
        if let Some(share) = self.celebration() {
            self.style.celebration.draw(scene, self.plan.sky, share);
        }
    }
}

impl Celebration {
    pub fn draw(self, scene: &mut Scene, sky: Rect, share: f32) {
        let draw = match self {
            Celebration::Confetti => confetti,
            Celebration::Balloons => balloons,
            Celebration::Fireworks => fireworks,
            Celebration::BananaRain => banana_rain,
        };
        draw(scene, sky, share);
    }
}

/// One thing in the air: where it is across the sky, and how late it sets off, both from 0 to 1.
struct Piece {
    number: f32,
    across: f32,
    delay: f32,
    colour: Colour,
}

fn pieces(count: f32) -> impl Iterator<Item = Piece> {
    (1..=count as u16).map(f32::from).zip(COLOURS.into_iter().cycle()).map(|(number, colour)| {
        Piece {
            number,
            across: (number * 0.618_034).fract(),
            delay: (number * 0.414_214).fract(),
            colour,
        }
    })
}

impl Piece {
    /// How far along its own flight it is, which takes `length` of the whole celebration.
    fn flight(&self, share: f32, length: f32) -> Option<f32> {
        Some((share - self.delay * (1.0 - length)) / length).filter(|own| (0.0..1.0).contains(own))
    }

    fn x(&self, sky: Rect, width: f32) -> f32 {
        sky.x + 10.0 + self.across * (sky.w - width - 20.0)
    }
}

fn confetti(scene: &mut Scene, sky: Rect, share: f32) {
    for piece in pieces((sky.w * sky.h / 1800.0).min(160.0)) {
        let Some(own) = piece.flight(share, 0.55) else { continue };
        let flutter = (share * 16.0 + piece.number).sin();
        let area = Rect::new(
            piece.x(sky, 9.0) + 8.0 * flutter,
            own * (sky.h - 10.0),
            9.0,
            6.0 + 4.0 * flutter,
        );
        scene.panel(area, 0.0, piece.colour);
    }
}

fn balloons(scene: &mut Scene, sky: Rect, share: f32) {
    let height = (sky.h * 0.4).clamp(64.0, 130.0).round();
    for piece in pieces((sky.w / height * 2.2).min(26.0)) {
        let Some(own) = piece.flight(share, 0.7) else { continue };
        let (x, y) = (
            piece.x(sky, height / 2.0) + 8.0 * (own * 7.0 + piece.number).sin(),
            sky.h - height * 0.7 - own * (sky.h + height * 0.3),
        );
        scene.tinted(
            Picture::Balloon,
            Rect::new(x, y, height / 2.0, height),
            piece.colour.with_opacity(own * 8.0),
        );
    }
}

fn fireworks(scene: &mut Scene, sky: Rect, share: f32) {
    let reach = (sky.h * 0.3).min(110.0);
    for piece in pieces((sky.w / 90.0).clamp(6.0, 12.0)) {
        let Some(own) = piece.flight(share, 0.45) else { continue };
        let centre = Point {
            x: piece.x(sky, reach) + reach / 2.0,
            y: sky.h * (0.25 + 0.35 * (piece.number * 0.732_051).fract()),
        };
        let distance = reach * (1.0 - (1.0 - own).powi(3));
        let fade = 3.0 * (1.0 - own);
        let at = |ray: f32, far: f32, side: f32| {
            let (down, right) = (ray / 10.0 * TAU).sin_cos();
            Rect::new(centre.x + right * far, centre.y + down * far + 14.0 * own * own, 0.0, 0.0)
                .centred(side, side)
        };
        let rays = (0..10u8).map(f32::from);
        // Sparks are drawn one after another, so that OpenGL gets them in a single call.
        for spark in rays.clone().map(|ray| at(ray + 0.5, distance * 0.62, 10.0)) {
            scene.panel(spark, 5.0, piece.colour.with_opacity(fade));
        }
        for star in rays.map(|ray| at(ray, distance, 28.0)) {
            let pose =
                Pose { scale: fade.min(1.0), turns: own / 2.0, ..Pose::at_rest(star.centre()) };
            scene.posed(pose, |scene| scene.picture(Picture::Star, star));
        }
    }
}

fn banana_rain(scene: &mut Scene, sky: Rect, share: f32) {
    for piece in pieces((sky.w / 22.0).min(50.0)) {
        let Some(own) = piece.flight(share, 0.5) else { continue };
        let area = Rect::new(piece.x(sky, 30.0), own * (sky.h + 10.0) - 58.0, 30.0, 58.0);
        scene.turned(
            Picture::HangingBanana(Parity::Even),
            area,
            piece.delay + own * (piece.across - 0.5) * 3.0,
        );
    }
}
