//! A new treasure's own moment: it springs up in a burst of light, and its name is said.

use std::f32::consts::PI;
use std::time::Duration;

use banana_core::i18n::say;
use banana_core::words::Speech;

use super::picture;
use crate::app::event::Sound;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::game::{Celebration, draw_open_air};
use crate::play::Treasure;
use crate::view::{Colour, Look, Mood, Picture, Pose, Prose, Rect, Scene, Symbol, View};

const SECONDS: f32 = 1.9;
const SPRING_SECONDS: f32 = 0.7;
/// The name comes after the chime.
const BEFORE_THE_NAME: Duration = Duration::from_millis(900);
/// An Enter that comes sooner than this was meant for the word before.
const SHORTEST_LOOK: Duration = Duration::from_millis(500);

pub struct Gift {
    /// The first is on show.
    treasures: Vec<Treasure>,
    shown_at: Duration,
}

pub enum Action {
    Choose(Treasure),
    Listen,
    Onward,
    Enter,
}

fn announcement(treasure: Treasure) -> String {
    let name = treasure.to_string();
    match treasure {
        Treasure::Friend(_) => say!("gift-friend", name = name),
        Treasure::Fixture(_) => say!("gift-fixture", name = name),
        Treasure::Place(_) | Treasure::Outfit(_) => say!("remark-earned", name = name),
    }
}

impl Gift {
    pub fn new(play: &mut Gameplay, ui: &mut Ui) -> Gift {
        let mut gift = Gift { treasures: play.session.open_gifts(), shown_at: ui.elapsed };
        gift.present(play, ui);
        gift
    }

    fn present(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        self.shown_at = ui.elapsed;
        play.audio.sound(Sound::Gift, ui);
        play.audio.say(self.speech(), BEFORE_THE_NAME, ui);
    }

    fn speech(&self) -> Option<Speech> {
        Speech::of_message(&announcement(*self.treasures.first()?))
    }

    fn draw(&self, scene: &mut Scene, treasure: Treasure, room: Rect, ui: &Ui) {
        let moment = ui.movement(self.shown_at, SECONDS);
        let eased = moment.map_or(0.0, |share| (1.0 - share).powi(2));
        let rays = Picture::Rays.fitted_in(room.inset(-room.h.min(room.w) * 0.08));
        scene.turned(Picture::Rays, rays, -eased / 6.0);

        let picture = picture(treasure, Mood::Cheering);
        let share = if let Treasure::Fixture(_) = treasure { 0.95 } else { 0.62 };
        let area = picture.fitted_in(room.centred(room.w * share, room.h * share));
        // It swells past its size, and settles.
        let scale = ui
            .movement(self.shown_at, SPRING_SECONDS)
            .map_or(1.0, |share| 1.0 - (1.0 - share).powi(2) * (2.5 * PI * share).cos());
        scene.posed(Pose { scale, ..Pose::at_rest(area.centre()) }, |scene| {
            if let Treasure::Place(_) = treasure {
                scene.panel(area.inset(-7.0), 8.0, Colour::WHITE);
            }
            scene.picture(picture, area);
        });
        if let Some(share) = moment {
            Celebration::Confetti.draw(scene, scene.canvas, share);
        }
    }
}

impl Screen for Gift {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, _: &Gameplay, ui: &Ui) -> View<Action> {
        let mut card = Card::outdoors(ui).without_back();
        let Some(&treasure) = self.treasures.first() else { return card.narrated(String::new()) };
        let choice = match treasure {
            Treasure::Place(_) => Some((say!("treasure-go"), Symbol::Compass)),
            Treasure::Outfit(_) => Some((say!("treasure-wear"), Symbol::Heart)),
            Treasure::Fixture(_) | Treasure::Friend(_) => None,
        };
        let choice = choice.map(|(label, symbol)| {
            (label, Look::Labelled(Colour::PURPLE, symbol), Action::Choose(treasure))
        });
        let onward =
            (say!("gift-thanks"), Look::Labelled(Colour::GREEN, Symbol::Right), Action::Onward);
        card.footer(choice.into_iter().chain([onward]).collect());

        let mut room = Rect { y: card.title.y, h: card.body.bottom() - card.title.y, ..card.body };
        let height = (room.h * 0.2).clamp(56.0, 110.0).floor();
        let sign = room.take_bottom(height, card.gap).at_most(620.0, height);
        let canvas = card.scene.canvas;
        draw_open_air(&mut card.scene, ui.style.appearance.place, canvas, sign.y - card.gap);
        card.scene.panel(canvas, 0.0, Colour::hex(0x2a1a5e).with_opacity(0.55));
        self.draw(&mut card.scene, treasure, room, ui);
        card.scene.panel(sign, 16.0, Colour::CREAM);
        let words = announcement(treasure);
        Prose::new(&words, 36.0, Colour::INK).draw(&mut card.scene, sign.inset(8.0));
        card.add(room, say!("listen"), Look::Region, Action::Listen);
        card.narrated(words)
    }

    fn is_moving(&self, ui: &Ui) -> bool {
        ui.movement(self.shown_at, SECONDS).is_some()
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn back(&mut self, play: &mut Gameplay) -> Go {
        if play.session.finished_set().is_some() { Go::NextWord } else { Go::Back }
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter).then_some(Action::Enter)
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Listen => {
                play.audio.say(self.speech(), Duration::ZERO, ui);
                return Go::Stay;
            }
            Action::Enter if ui.elapsed < self.shown_at + SHORTEST_LOOK => return Go::Stay,
            Action::Choose(treasure) if !treasure.is_in(ui.style.appearance) => {
                play.choose_treasure(treasure, ui)
            }
            Action::Choose(_) | Action::Onward | Action::Enter => {}
        }
        if self.treasures.len() <= 1 {
            return self.back(play);
        }
        self.treasures.remove(0);
        self.present(play, ui);
        Go::Within
    }
}
