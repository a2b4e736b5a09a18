//! Paints the part of the map that shows.

use banana_core::classroom::{Journey, Land, Stop};
use banana_core::store::Place;
use banana_core::words::Illustration;

use super::place_of;
use super::trail::{ROW, Stretch, Trail};
use crate::app::ui::Ui;
use crate::game::{draw_open_air, ground_colour};
use crate::view::{Align, Colour, Picture, Point, Rect, SMALLEST_TEXT, Scene, Symbol};

const DISC: f32 = 66.0;
const ROAD: f32 = 26.0;
const PROP: f32 = 42.0;
const STEPS_BETWEEN_STOPS: u8 = 24;

pub struct Painter<'a> {
    pub journey: &'a Journey,
    pub trail: &'a Trail,
    /// It is the part of the canvas between the bars.
    pub window: Rect,
    /// This much of the map is above the window.
    pub top: f32,
}

/// The things that lie about in a place, by their pictures' words.
fn props(place: Place) -> [&'static str; 5] {
    match place {
        Place::Jungle => ["tree", "banana", "flower", "hut", "pineapple"],
        Place::Beach => ["shell", "island", "coconut", "boat", "anchor"],
        Place::Desert => ["cactus", "rock", "tent", "cactus", "gem"],
        Place::Forest => ["tree", "mushroom", "log", "castle", "daisy"],
        Place::Snow => ["snowflake", "mountain", "sled", "ice", "snowflake"],
        Place::Moon => ["rocket", "star", "planet", "satellite", "comet"],
    }
}

impl Painter<'_> {
    /// Returns a square of the canvas around a point of the map.
    pub fn square(&self, Point { x, y }: Point, side: f32) -> Rect {
        Rect::new(x, (y + self.window.y - self.top).round(), 0.0, 0.0).centred(side, side)
    }

    pub fn disc_of(&self, stop: usize) -> Rect {
        self.square(self.trail.stops[stop], DISC)
    }

    pub fn is_whole(&self, area: Rect) -> bool {
        self.window.y <= area.y && area.bottom() <= self.window.bottom()
    }

    fn is_near(&self, stop: &usize) -> bool {
        self.window.shared_with(self.disc_of(*stop).inset(-ROW)).is_some()
    }

    pub fn paint(&self, scene: &mut Scene, ui: &Ui) {
        let mut ground_above = None;
        for stretch in &self.trail.stretches {
            let place = place_of(stretch.land, ui);
            let area = stretch.area.moved(0.0, (self.window.y - self.top).round());
            if area.shared_with(self.window).is_some() {
                draw_open_air(scene, place, area, area.y + stretch.horizon - stretch.area.y);
                if let Some(colour) = ground_above {
                    scene.tinted(Picture::Waves, Rect { y: area.y - 1.0, h: 16.0, ..area }, colour);
                }
                self.paint_road(scene, stretch, place);
                // A list's name stands where they would.
                if stretch.land != Land::OwnLists {
                    self.paint_props(scene, stretch, place);
                }
            }
            ground_above = Some(ground_colour(place));
        }
        for index in (0..self.trail.stops.len()).filter(|index| self.is_near(index)) {
            self.paint_stop(scene, index);
        }
    }

    fn paint_road(&self, scene: &mut Scene, Stretch { stops, .. }: &Stretch, place: Place) {
        let legs = (stops.start..stops.end - 1).filter(|stop| self.is_near(stop));
        let steps = Vec::from_iter(legs.flat_map(|from| {
            (0..STEPS_BETWEEN_STOPS).map(move |step| {
                let share = f32::from(step) / f32::from(STEPS_BETWEEN_STOPS);
                (from, step, self.trail.between(from, from + 1, share))
            })
        }));
        let verge = ground_colour(place).towards(Colour::INK, 0.25);
        for (width, colour) in [(ROAD + 6.0, verge), (ROAD, Colour::CREAM)] {
            for &(.., point) in &steps {
                scene.panel(self.square(point, width), width / 2.0, colour);
            }
        }
        for &(from, _, point) in steps.iter().filter(|(_, step, _)| step % 3 == 0) {
            let is_walked = self.journey.stops[from].is_done;
            let (side, colour) =
                if is_walked { (9.0, Colour::ORANGE) } else { (6.0, Colour::SAND) };
            scene.panel(self.square(point, side), side / 2.0, colour);
        }
    }

    /// They stand between the rows, where no stop and no monkey does.
    fn paint_props(&self, scene: &mut Scene, Stretch { stops, .. }: &Stretch, place: Place) {
        for from in (stops.start..stops.end - 1).filter(|stop| self.is_near(stop)) {
            let [one, next] = [from, from + 1].map(|stop| self.trail.stops[stop]);
            let middle = Point { x: (one.x + next.x) / 2.0, y: (one.y + next.y + ROW) / 2.0 };
            let prop = props(place).get(from * 3 % 7).and_then(|word| Illustration::of(word));
            if let Some(prop) = prop.filter(|_| one.x != next.x) {
                scene.picture(Picture::Word(prop), self.square(middle, PROP));
            }
        }
    }

    fn paint_stop(&self, scene: &mut Scene, index: usize) {
        let (stop, disc) = (&self.journey.stops[index], self.disc_of(index));
        let rim = match stop {
            _ if index == self.journey.next => Colour::GREEN,
            Stop { is_done: true, .. } => Colour::hex(0xf7b916),
            _ => Colour::WOOD,
        };
        if index == self.journey.next {
            scene.panel(disc.inset(-9.0), DISC, Colour::WHITE.with_opacity(0.7));
        }
        scene.panel(disc.moved(0.0, 4.0), DISC, rim.towards(Colour::INK, 0.45));
        scene.panel(disc, DISC, rim);
        scene.panel(disc.inset(5.0), DISC, Colour::hex(0xe4f5fd));
        match stop.picture {
            Some(picture) => scene.picture(Picture::Word(picture), disc.inset(14.0)),
            None if stop.week().is_none() => scene.symbol(Symbol::Pencil, disc.inset(18.0), rim),
            None => {}
        }
        self.paint_name(scene, stop, disc, rim);
        if stop.stars > 0 {
            let row = Rect::new(disc.x - 6.0, disc.bottom() - 9.0, DISC + 12.0, 26.0);
            scene.stars(stop.stars, row);
        }
    }

    /// A bar would cut through any text that is not wholly in the window.
    fn paint_name(&self, scene: &mut Scene, stop: &Stop, disc: Rect, rim: Colour) {
        let (text, area, size) = match stop.week().map(|week| week.number.to_string()) {
            Some(number) if stop.picture.is_none() => {
                if self.is_whole(disc) {
                    scene.label(&number, disc.inset(8.0), Align::Centre, 30.0, Colour::INK);
                }
                return;
            }
            Some(number) => (number, Rect::new(disc.x - 2.0, disc.y - 2.0, 26.0, 24.0), 15.0),
            None => {
                let sign = Rect { y: disc.bottom() + 17.0, h: 34.0, ..disc };
                (stop.title(), sign.centred(self.trail.column - 8.0, sign.h), SMALLEST_TEXT + 2.0)
            }
        };
        scene.panel(area, 12.0, rim.towards(Colour::INK, 0.45));
        if self.is_whole(area) {
            scene.label(
                &text,
                area.centred(area.w - 6.0, area.h),
                Align::Centre,
                size,
                Colour::WHITE,
            );
        }
    }
}
