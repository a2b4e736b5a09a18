//! The sky, scenery and ground that every screen stands on.

use banana_core::store::Place;

use crate::game::layout::classic;
use crate::game::state::Game;
use crate::view::{Colour, Item, Picture, Rect, Scene};

const WAVES: f32 = 16.0;
/// The classic scene's buttons begin at this height.
const CLASSIC_DEPTHS: f32 = 392.0;

/// The layers run from the top down. The sky is the colour of its backdrop's top edge.
struct Strata {
    sky: Colour,
    surface: Colour,
    topsoil: Colour,
    subsoil: Colour,
    depths: Colour,
}

fn strata(place: Place) -> Strata {
    let [sky, surface, topsoil, subsoil, depths] = match place {
        Place::Jungle => [0x7fd0f5, 0xcd7e1d, 0xa3642a, 0x744623, 0x553219],
        Place::Beach => [0x62c6f7, 0xf3cd82, 0xd2a055, 0x9a6832, 0x754a22],
        Place::Desert => [0x6fc3f0, 0xf2b866, 0xd98f45, 0xa55f2e, 0x7d4522],
        Place::Forest => [0x9fdbd8, 0x6fae4b, 0x7a5a33, 0x5c4026, 0x43301d],
        Place::Snow => [0x8fb8ee, 0xe6f0fd, 0x9cc0ea, 0x4a74b0, 0x30518a],
        Place::Moon => [0x27236b, 0xb3add2, 0x857db3, 0x544b86, 0x383163],
    }
    .map(Colour::hex);
    Strata { sky, surface, topsoil, subsoil, depths }
}

/// The colour of the place's open ground, where its backdrop ends.
pub fn ground_colour(place: Place) -> Colour {
    Colour::hex(match place {
        Place::Jungle => 0x74c653,
        Place::Beach => 0xffe5a6,
        Place::Desert => 0xf6c878,
        Place::Forest => 0x5aa65a,
        Place::Snow => 0xeef5ff,
        Place::Moon => 0xbfb9dc,
    })
}

/// Fills `area` with the place's sky and scenery, and below `horizon` with its open ground.
pub fn draw_open_air(scene: &mut Scene, place: Place, area: Rect, horizon: f32) {
    let sky = horizon - area.y;
    let height = (area.w * 0.19).max(sky * 0.6).min(sky).round();
    let scenery = Rect { y: horizon - height, h: height, ..area };
    scene.panel(Rect { h: sky - height + 1.0, ..area }, 0.0, strata(place).sky);
    let ground = Rect { y: horizon - 1.0, h: area.h - sky + 1.0, ..area };
    scene.panel(ground, 0.0, ground_colour(place));
    scene.picture(Picture::Backdrop(place), scenery);
}

fn band(top: f32, bottom: f32, colour: Colour) -> Item {
    Item::Band { top, height: bottom - top, colour }
}

impl Game {
    pub(crate) fn landscape(&self) -> Scene {
        let canvas = self.style.layout.canvas;
        let sky = self.plan.sky;
        let place = self.style.appearance.place;
        let colours = strata(place);
        let mut scene = Scene { canvas, background: colours.depths, items: Vec::new() };
        match self.plan.surround {
            None => {
                scene.items.push(band(-100.0 * canvas.h, 0.0, colours.sky));
                scene.items.push(Item::Scenery { picture: Picture::Backdrop(place), area: sky });
                match place {
                    Place::Jungle => scene
                        .items
                        .push(Item::Scenery { picture: Picture::Soil, area: classic::SOIL }),
                    _ => scene.items.extend([
                        band(sky.h, CLASSIC_DEPTHS, colours.subsoil),
                        band(sky.h, sky.h + 11.0, colours.topsoil),
                    ]),
                }
                scene.items.push(band(sky.h, sky.h + 5.0, colours.surface));
            }
            Some(surround) => {
                // Any taller, and a narrow window would show only a sliver of the scenery.
                let height = (sky.w * 0.19).max(self.plan.tree.h * 0.82).min(sky.h).round();
                let scenery = Rect { y: sky.h - height, h: height, ..sky };
                scene.items.push(band(0.0, scenery.y + 1.0, colours.sky));
                scene.picture(Picture::Backdrop(place), scenery);
                let edge = surround.tray.y - WAVES - 1.0;
                scene.items.push(band(sky.h, edge + 1.0, colours.subsoil));
                scene.tinted(Picture::Waves, Rect { y: edge, h: WAVES, ..sky }, colours.subsoil);
                scene.tinted(
                    Picture::Waves,
                    Rect { y: sky.h - 2.0, h: WAVES, ..sky },
                    colours.topsoil,
                );
                scene.items.push(band(sky.h - 2.0, sky.h + 3.0, colours.surface));
            }
        }
        scene
    }
}
