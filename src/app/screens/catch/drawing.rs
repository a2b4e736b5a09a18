//! Draws Catch: the trees, the bananas, the monkey, the score and the word.

use std::f32::consts::{PI, TAU};

use banana_core::i18n::say;
use banana_core::rules::to_be_written;
use banana_core::store::Motion;
use banana_core::text;

use super::field::Field;
use super::screen::{AFTER_A_WORD, Action, CatchScreen, Landing, Pace, Phase};
use crate::app::gameplay::Gameplay;
use crate::app::parts::card::Card;
use crate::app::parts::lettering::paper_colour;
use crate::app::parts::narration::{letter_by_letter, narrate};
use crate::app::parts::squares::{Ink, Line, Pitch, Square};
use crate::app::ui::Ui;
use crate::game::{Celebration, draw_open_air};
use crate::play::{BANANAS_AT_ONCE, Caught, LONGEST_RUN_THAT_COUNTS, Tally};
use crate::view::{
    Align, Colour, Control, Look, Mood, Picture, Point, Pose, Prose, Rect, Scene, Symbol, View,
};

/// The monkey wobbles, and what he has not caught comes to rest, in this time.
const LANDING_SECONDS: f32 = 0.7;
const SPARKS: u32 = 8;

/// Returns the card, the field, and the strip for the word below it.
fn lay_out(ui: &Ui) -> (Card<Action>, Field, Rect) {
    let mut card = Card::outdoors(ui);
    let height = (card.body.h * 0.15).clamp(52.0, 84.0).floor();
    let strip = card.body.take_bottom(height, card.gap).at_most(760.0, height);
    let field = Field::new(card.body);
    (card, field, strip)
}

impl CatchScreen {
    pub(super) fn field(&self, ui: &Ui) -> Field {
        lay_out(ui).1
    }

    pub(super) fn page(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let (mut card, field, strip) = lay_out(ui);
        let volume = play.audio.volume;
        let sound = card.title.take_right(card.title.h + 4.0, card.gap);
        draw_grove(&mut card.scene, &field, ui);
        let narration = if self.phase == Phase::Playing {
            self.draw_play(&mut card, &field, play, ui);
            self.add_word(&mut card, strip, play, ui)
        } else {
            self.add_invitation(&mut card, &field, strip, ui)
        };
        draw_tally(&mut card.scene, card.title.at_most(440.0, card.title.h), self.game.tally);
        let look = Look::Icon(Colour::WOOD, volume.symbol());
        card.push(
            Control::new(sound, say!("sound"), look, Action::ToggleSound).remarking(volume.state()),
        );
        card.narrated(narration)
    }

    /// It comes before a game and after one. Returns the narration.
    fn add_invitation(
        &self,
        card: &mut Card<Action>,
        field: &Field,
        strip: Rect,
        ui: &Ui,
    ) -> String {
        let (start, words, mood) = match self.phase {
            Phase::Over { .. } => (say!("play-again"), self.game.tally.verdict(), Mood::Cheering),
            _ if self.landing.is_some() => (say!("task-go-on"), say!("catch-how"), Mood::Waiting),
            _ => (say!("start"), say!("catch-how"), Mood::Pleased),
        };
        let mut buttons = vec![(start, Colour::GREEN, Symbol::Play, Pace::Falling)];
        if ui.style.looks.motion == Motion::Full {
            buttons.push((say!("catch-turns"), Colour::BLUE, Symbol::Snail, Pace::Turns));
        }
        let (count, row) = (buttons.len(), strip.at_most(300.0 * buttons.len() as f32, strip.h));
        for (at, (label, colour, symbol, pace)) in buttons.into_iter().enumerate() {
            let look = Look::Labelled(colour, symbol);
            card.add(row.column(at, count, card.gap), label, look, Action::Start(pace));
        }
        let sky = Rect { h: field.monkey.y - field.area.y, ..field.area };
        let sign = sky.inset(6.0).at_most(520.0, 170.0);
        card.scene.picture(Picture::Monkey(mood, ui.style.appearance.outfit), field.monkey_at(0.5));
        if let Phase::Over { at } = self.phase
            && let Some(share) = ui.movement(at, AFTER_A_WORD)
        {
            let party = if self.game.tally.is_record() {
                Celebration::Fireworks
            } else {
                Celebration::Confetti
            };
            let canvas = card.scene.canvas;
            party.draw(&mut card.scene, canvas, share);
        }
        card.scene.panel(sign, 18.0, Colour::WOOD);
        card.scene.panel(sign.inset(4.0), 14.0, Colour::CREAM);
        Prose::new(&words, 30.0, Colour::INK).draw(&mut card.scene, sign.inset(12.0));
        narrate([say!("catch"), words])
    }

    fn draw_play(&self, card: &mut Card<Action>, field: &Field, play: &Gameplay, ui: &Ui) {
        let cased = |letters: &str| play.game.in_chosen_case(letters);
        self.draw_monkey(&mut card.scene, field, ui);
        if let Some((landing, share)) =
            self.landing.as_ref().zip(self.since_landing(LANDING_SECONDS, ui))
        {
            self.draw_landing(&mut card.scene, field, landing, share, cased);
        }
        for (lane, letters) in self.game.choices().iter().enumerate() {
            let area =
                field.banana_at(lane, self.falling.as_ref().map_or(0.0, |own| own.drop.max(0.0)));
            let mut pose = Pose::at_rest(area.centre());
            if let Some(falling) = &self.falling {
                pose.scale = falling.ripeness();
                pose.turns = 0.02 * (falling.drop * 2.0 * TAU + lane as f32 * 2.1).sin();
            }
            let is_ruled_out = self.falling.is_none() && self.game.has_tried(lane);
            if self.game.lead() == Some(lane) {
                card.scene.picture(Picture::Rays, area.centred(area.w * 1.5, area.w * 1.5));
            }
            let tint = if is_ruled_out { Colour::GREY } else { Colour::WHITE };
            draw_banana(&mut card.scene, area, &cased(letters), pose, tint);
            if self.game.lead() == Some(lane) {
                card.scene.picture(
                    Picture::Paw,
                    area.centred(area.h, area.h).moved(area.h * 0.4, -area.h * 0.62),
                );
            }
            if self.falling.is_none() {
                let spelled = Some(letter_by_letter(letters)).filter(|spelled| spelled != letters);
                let remark = is_ruled_out.then(|| say!("quiz-tried")).or(spelled);
                card.push(
                    Control::new(area, letters, Look::Region, Action::Take(lane)).remarking(remark),
                );
            }
        }
        if let Some(share) =
            self.since_landing(AFTER_A_WORD, ui).filter(|_| self.game.is_word_done())
        {
            let sky = Rect { h: field.area.bottom(), ..card.scene.canvas };
            Celebration::Confetti.draw(&mut card.scene, sky, share);
        }
    }

    /// He leans into a run, and is squashed by what lands on him.
    fn draw_monkey(&self, scene: &mut Scene, field: &Field, ui: &Ui) {
        let share = self.since_landing(LANDING_SECONDS, ui);
        let caught = self.landing.as_ref().filter(|_| share.is_some() || self.falling.is_none());
        let wobble = share.map_or(0.0, |share| (1.0 - share).powi(2) * (share * 2.5 * TAU).cos());
        let (mood, squash, shake) = match caught.map(|landing| &landing.caught) {
            _ if self.game.is_word_done() => (Mood::Cheering, 0.26 * wobble, 0.0),
            Some(Caught::Right { .. }) => (Mood::Munching, 0.26 * wobble, 0.0),
            Some(Caught::Wrong { .. }) => (Mood::Startled, 0.12 * wobble, 0.04 * wobble),
            Some(Caught::Nothing) => (Mood::Startled, 0.0, 0.0),
            None if self.falling.as_ref().is_some_and(|own| own.drop > 0.55) => {
                (Mood::Pleased, 0.0, 0.0)
            }
            None => (Mood::Waiting, 0.0, 0.0),
        };
        let speed = self.falling.as_ref().map_or(0.0, |falling| falling.speed);
        let area = field.monkey_at(self.monkey());
        let feet = Point { y: area.bottom(), ..area.centre() };
        let shadow = Rect::new(feet.x, feet.y - 3.0, 0.0, 0.0).centred(area.w * 0.7, 12.0);
        scene.panel(shadow, 6.0, Colour::INK.with_opacity(0.2));
        if self.game.tally.run >= LONGEST_RUN_THAT_COUNTS {
            scene.picture(
                Picture::Rays,
                area.centred(area.h * 1.2, area.h * 1.2).moved(0.0, area.h * 0.1),
            );
        }
        let stride = (speed.abs() * 0.6).min(1.0) * (self.monkey() * 6.0 * PI).sin().abs();
        let turns = (speed * 0.02).clamp(-0.05, 0.05) + shake;
        scene.posed(
            Pose { turns, squash: squash - 0.08 * stride, ..Pose::at_rest(feet) },
            |scene| {
                let monkey = Picture::Monkey(mood, ui.style.appearance.outfit);
                scene.picture(monkey, area.moved(0.0, -stride * area.h * 0.1))
            },
        );
    }

    /// What was right bursts into stars, what was wrong bounces off him, and the rest hit the ground.
    fn draw_landing(
        &self,
        scene: &mut Scene,
        field: &Field,
        Landing { caught, lane, choices, .. }: &Landing,
        share: f32,
        cased: impl Fn(&str) -> String,
    ) {
        for (own, letters) in choices.iter().enumerate() {
            let area = field.banana_at(own, 1.0);
            let (moved, pose) = match caught {
                Caught::Right { points, .. } if *lane == Some(own) => {
                    draw_burst(scene, area, *points, self.game.tally.run, share);
                    continue;
                }
                _ if *lane == Some(own) => {
                    let away = if own == 0 { 1.0 } else { -1.0 };
                    let rise = area.h * (3.6 * share * share - 3.0 * share);
                    let moved = area.moved(away * area.w * share, rise);
                    (
                        moved,
                        Pose {
                            turns: away * share,
                            scale: 1.0 - share.powi(3),
                            ..Pose::at_rest(moved.centre())
                        },
                    )
                }
                _ if self.falling.is_none() => continue,
                _ => {
                    let fallen = (share * 4.0).min(1.0);
                    let moved = area.moved(0.0, (field.area.bottom() - area.bottom()) * fallen);
                    let flat = ((share - 0.25) / 0.75).max(0.0);
                    let ground = Point { y: moved.bottom(), ..moved.centre() };
                    (
                        moved,
                        Pose {
                            squash: 0.5 * flat.sqrt(),
                            scale: 1.0 - flat * flat,
                            ..Pose::at_rest(ground)
                        },
                    )
                }
            };
            draw_banana(scene, moved, &cased(letters), pose, Colour::WHITE);
        }
    }

    /// With no voice the word shows faintly, to be matched. Returns the narration.
    fn add_word(
        &self,
        card: &mut Card<Action>,
        mut strip: Rect,
        play: &Gameplay,
        ui: &Ui,
    ) -> String {
        let game = &self.game;
        let is_heard = play.audio.can_say(game.list.spoken_language()) != Some(false);
        if game.is_word_done() && self.falling.is_none() {
            let look = Look::Icon(Colour::GREEN, Symbol::Right);
            card.add(strip.take_right(strip.h, card.gap), say!("next"), look, Action::NextWord);
        } else if is_heard {
            let look = Look::Icon(Colour::TEAL, Symbol::Speech);
            card.add(strip.take_right(strip.h, card.gap), say!("listen"), look, Action::Listen);
        }
        if let Some(picture) = game.list.picture(game.index) {
            card.scene.illustration(picture, strip.take_left(strip.h, card.gap).inset(2.0));
        }
        let so_far = game.so_far();
        let caught = Vec::from_iter(text::clusters(&so_far));
        let is_caught = |at: usize| caught.get(at).is_some_and(|&letter| letter != "_");
        let letters = to_be_written(game.word());
        let square = |(at, &letter): (usize, &&str)| match letter {
            _ if is_caught(at) || letter == " " => Square::new(letter, Ink::Right, &play.game),
            _ => Square {
                is_boxed: true,
                ..Square::new(if is_heard { "" } else { letter }, Ink::Faint, &play.game)
            },
        };
        let line = Line { squares: letters.iter().enumerate().map(square).collect(), caret: None };
        card.scene.panel(strip, 12.0, paper_colour(ui.style.support.tint));
        let room = strip.inset(4.0);
        let pitch = Pitch::new(letters.len(), room, ui.style.support.spacing);
        line.draw(&mut card.scene, room.at_most(pitch.step * letters.len() as f32, room.h), pitch);

        let named = (0..letters.len()).map(|at| {
            if is_caught(at) { letter_by_letter(letters[at]) } else { say!("spoken-blank") }
        });
        let parts = [
            self.landing.as_ref().map(|landing| landing.caught.in_words()),
            (!is_heard || game.is_word_done()).then(|| game.word().to_owned()),
            Some(say!("spoken-word", letters = Vec::from_iter(named).join(", "))),
            game.is_word_done().then(|| say!("catch-score", score = game.tally.score)),
        ];
        narrate(parts.into_iter().flatten())
    }
}

/// A tree stands on each side of each lane, so that nothing is behind a banana but the sky.
fn draw_grove(scene: &mut Scene, field: &Field, ui: &Ui) {
    let canvas = scene.canvas;
    let horizon = field.area.bottom() - field.monkey.h * 0.22;
    draw_open_air(scene, ui.style.appearance.place, canvas, horizon);
    let lane = field.area.w / BANANAS_AT_ONCE as f32;
    let beyond = (field.area.x / lane).ceil() as i32;
    let width = (lane * 1.5).min(field.area.h * 0.9).round();
    let top = field.banana_at(0, 0.0).y - width * 0.26;
    let trees =
        (-beyond..=BANANAS_AT_ONCE as i32 + beyond).map(|at| field.area.x + at as f32 * lane);
    for x in trees.clone() {
        let (thickness, y) = ((width * 0.085).round(), top + width * 0.22);
        scene.picture(
            Picture::Trunk,
            Rect::new(x - thickness / 2.0, y, thickness, horizon + 8.0 - y),
        );
    }
    for x in trees {
        scene.picture(Picture::Crown, Rect::new(x - width / 2.0, top, width, width / 2.0));
    }
}

fn draw_banana(scene: &mut Scene, area: Rect, letters: &str, pose: Pose, tint: Colour) {
    let belly = area.centred(area.w * 0.7, area.h * 0.6).moved(0.0, area.h * 0.04);
    scene.posed(pose, |scene| {
        scene.tinted(Picture::FatBanana, area, tint);
        scene.label(letters, belly, Align::Centre, (area.h * 0.58).floor(), Colour::INK);
    });
}

/// A longer run throws more stars.
fn draw_burst(scene: &mut Scene, area: Rect, points: u32, run: u32, share: f32) {
    let (count, spread) = ((run + 2).min(SPARKS), 1.0 - (1.0 - share).powi(3));
    for spark in 0..count {
        let (up, across) = (PI * (spark as f32 + 0.5) / count as f32).sin_cos();
        let (x, y) = (across * area.w * spread, area.h * (share * share - 1.3 * up * spread));
        let star = area.centred(area.h * 0.42, area.h * 0.42).moved(x, y);
        let pose = Pose {
            scale: 1.0 - share * share,
            turns: share * across,
            ..Pose::at_rest(star.centre())
        };
        scene.posed(pose, |scene| scene.picture(Picture::Star, star));
    }
    let tag = area.centred(area.h * 0.9, area.h * 0.5).moved(0.0, -area.h * (0.1 + 0.7 * spread));
    scene.posed(
        Pose { scale: (4.0 * (1.0 - share)).min(1.0), ..Pose::at_rest(tag.centre()) },
        |scene| {
            scene.panel(tag, tag.h / 2.0, Colour::GREEN);
            scene.label(
                &format!("+{points}"),
                tag,
                Align::Centre,
                (tag.h * 0.75).floor(),
                Colour::WHITE,
            );
        },
    );
}

/// The score and the best stand at either end, with the run between them over a bar for the game's length.
fn draw_tally(scene: &mut Scene, area: Rect, tally: Tally) {
    scene.panel(area, 12.0, Colour::INK.towards(Colour::WOOD, 0.4));
    let mut room = area.centred(area.w - 16.0, area.h - 8.0);
    let score = room.take_left(room.w * 0.25, 2.0);
    scene.label(
        &tally.score.to_string(),
        score,
        Align::Left,
        (room.h * 0.8).floor(),
        Colour::YELLOW,
    );
    let mut best = room.take_right(room.w * 0.42, 4.0);
    let size = (room.h * 0.4).floor();
    scene.label(
        &say!("catch-best"),
        best.take_top(best.h / 2.0, 0.0),
        Align::Right,
        size,
        Colour::SAND,
    );
    scene.label(&tally.best.max(tally.score).to_string(), best, Align::Right, size, Colour::WHITE);
    let bar = room.take_bottom(6.0, 3.0);
    scene.panel(bar, 3.0, Colour::INK);
    scene.panel(Rect { w: bar.w * tally.progress(), ..bar }, 3.0, Colour::hex(0x62bd42));
    for at in 0..LONGEST_RUN_THAT_COUNTS {
        let place = room.column(at as usize, LONGEST_RUN_THAT_COUNTS as usize, 0.0);
        let tint = if at < tally.run { Colour::WHITE } else { Colour::INK.with_opacity(0.7) };
        scene.tinted(Picture::Star, Picture::Star.fitted_in(place), tint);
    }
}
