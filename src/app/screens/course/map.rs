//! The map: a path through every land, with the monkey at the stop that comes next.

use std::f32::consts::PI;
use std::rc::Rc;
use std::time::Duration;

use banana_core::classroom::{Journey, Stop};
use banana_core::i18n::say;

use super::painting::Painter;
use super::trail::Trail;
use crate::app::event::Event;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, MapFocus, Page};
use crate::app::parts::card::Card;
use crate::app::parts::narration::narrate;
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::view::{Colour, Control, Look, Mood, Picture, Pose, Rect, Scene, Symbol, View};

const WALK_SECONDS: f32 = 1.6;
const HOPS_A_WALK: f32 = 4.0;
const GLIDE_SECONDS: f32 = 0.3;
/// An arrow moves the map by this share of what shows, so that no stop is passed over.
const LEAP: f32 = 0.5;
/// A stop is shown this far down the window, which leaves room for the monkey and the row before.
const MIDDLE: f32 = 0.62;

pub struct Map {
    journey: Rc<Journey>,
    /// The map's place is kept as a stop and a distance below it, which a resize leaves true.
    anchor: usize,
    shift: f32,
    /// It holds the top as it was when the finger that is dragging went down.
    grip: Option<f32>,
    /// Each holds where the movement began, and when.
    glide: Option<(f32, Duration)>,
    walk: Option<(usize, Duration)>,
}

pub enum Action {
    Open(Page),
    Go,
    /// It is a share of the window's height, downward.
    Move(f32),
}

impl Map {
    pub fn new(focus: MapFocus, play: &mut Gameplay, ui: &mut Ui) -> Map {
        let journey = Rc::new(play.session.journey(ui.now.date));
        let next = journey.next;
        let (anchor, walk) = match focus {
            MapFocus::Monkey => (next, None),
            MapFocus::WalkFrom(stop) => (next, Some((stop.min(next), ui.elapsed))),
            MapFocus::Land(land) if journey.stops[next].land() == land => (next, None),
            MapFocus::Land(land) => {
                (journey.stops.iter().position(|stop| stop.land() == land).unwrap_or(next), None)
            }
        };
        let stop = &journey.stops[anchor];
        let greeting = if anchor == next {
            say!("map-spoken", stop = stop.title())
        } else {
            stop.land().name()
        };
        play.audio.tell(&greeting, ui);
        Map { journey, anchor, shift: 0.0, grip: None, glide: None, walk }
    }

    /// Returns the card with its buttons, and the room between them.
    fn card(&self, ui: &Ui) -> (Card<Action>, Rect) {
        let mut card = Card::outdoors(ui);
        let lands = Page::Lands(self.journey.clone());
        card.corner(say!("treehouse"), Colour::TEAL, Symbol::Home, Action::Open(Page::Treehouse));
        card.corner(say!("lands"), Colour::BLUE, Symbol::Compass, Action::Open(lands));
        let height = card.row_height() + 8.0;
        let mut row = card.body.take_bottom(height, card.gap).at_most(560.0, height);
        let arrow = |symbol| Look::Icon(Colour::YELLOW, symbol);
        let [up, down] = [row.take_left(height, card.gap), row.take_right(height, card.gap)];
        let go = Look::Described(Colour::GREEN, Some(Symbol::Play), self.next().title());
        card.add(row, say!("course-next"), go, Action::Go);
        card.add(up, say!("previous"), arrow(Symbol::Up), Action::Move(-LEAP));
        card.add(down, say!("more"), arrow(Symbol::Down), Action::Move(LEAP));
        let window = Rect { y: card.body.y, h: card.body.h, ..card.scene.canvas };
        (card, window)
    }

    fn next(&self) -> &Stop {
        &self.journey.stops[self.journey.next]
    }

    /// Returns how much of the map is above the window.
    fn top(&self, trail: &Trail, window: Rect) -> f32 {
        let wanted = trail.stops[self.anchor].y - window.h * MIDDLE + self.shift;
        wanted.min(trail.height() - window.h).max(0.0)
    }

    /// `change` is given the top and the window's height, and returns the new top.
    fn scroll(&mut self, ui: &Ui, change: impl FnOnce(f32, f32) -> f32) {
        let window = self.card(ui).1;
        let trail = Trail::new(&self.journey, window.w);
        let top = change(self.top(&trail, window), window.h);
        let middle = top + window.h * MIDDLE;
        self.anchor = trail.stops.iter().rposition(|stop| stop.y < middle).unwrap_or(0);
        self.shift = middle - trail.stops[self.anchor].y;
    }

    fn walking(&self, ui: &Ui) -> Option<(usize, f32)> {
        let (from, began) = self.walk?;
        Some((from, ui.movement(began, WALK_SECONDS)?))
    }

    fn gliding(&self, ui: &Ui) -> Option<(f32, f32)> {
        let (from, began) = self.glide?;
        Some((from, ui.movement(began, GLIDE_SECONDS)?))
    }

    fn draw_monkey(&self, scene: &mut Scene, painter: &Painter, ui: &Ui) {
        let next = self.journey.next;
        let (place, hop, mood) = match self.walking(ui) {
            Some((from, share)) => {
                let hop = (share * HOPS_A_WALK * PI).sin().abs();
                (painter.trail.between(from, next, share), hop, Mood::Cheering)
            }
            None => (painter.trail.stops[next], 0.0, Mood::Pleased),
        };
        let monkey = Picture::Monkey(mood, ui.style.appearance.outfit);
        let area = monkey.fitted_in(painter.square(place, 84.0)).moved(14.0, -58.0 - 22.0 * hop);
        let pose = Pose { squash: -0.1 * hop, ..Pose::at_rest(area.centre()) };
        if area.shared_with(painter.window).is_some() {
            scene.posed(pose, |scene| scene.picture(monkey, area));
        }
    }

    fn control(&self, index: usize, area: Rect) -> Control<Action> {
        let stop = &self.journey.stops[index];
        let remarks = [
            stop.week().map(|week| week.topic().to_owned()),
            (stop.stars > 0).then(|| say!("stop-stars", count = stop.stars)),
            (index == self.journey.next).then(|| say!("course-next")),
        ];
        let remark = remarks.into_iter().flatten().reduce(|one, next| format!("{one}, {next}"));
        let page = Page::Stop(Rc::new(stop.clone()));
        Control::new(area, stop.title(), Look::Region, Action::Open(page)).remarking(remark)
    }
}

impl Screen for Map {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, _: &Gameplay, ui: &Ui) -> View<Action> {
        let (mut card, window) = self.card(ui);
        let trail = Trail::new(&self.journey, window.w);
        let top = self.top(&trail, window);
        let mut painter = Painter { journey: &self.journey, trail: &trail, window, top };
        for index in 0..trail.stops.len() {
            if painter.is_whole(painter.disc_of(index).inset(-2.0)) {
                card.push(self.control(index, painter.disc_of(index)));
            }
        }
        if let Some((from, share)) = self.gliding(ui) {
            painter.top = top + (from - top) * (1.0 - share).powi(2);
        }
        painter.paint(&mut card.scene, ui);
        self.draw_monkey(&mut card.scene, &painter, ui);
        let canvas = card.scene.canvas;
        for (top, bottom) in [(0.0, window.y), (window.bottom(), canvas.h)] {
            card.scene.panel(Rect { y: top, h: bottom - top, ..canvas }, 0.0, Colour::DEEP_SOIL);
        }
        let land = self.journey.stops[self.anchor].land().name();
        let narration = narrate([say!("course-title"), land.clone()]);
        card.signposted(&land, narration)
    }

    fn is_moving(&self, ui: &Ui) -> bool {
        self.walking(ui).is_some() || self.gliding(ui).is_some()
    }

    fn intercept(&mut self, event: &Event, _: &mut Gameplay, ui: &mut Ui) -> Option<Go> {
        match *event {
            Event::Scroll(distance) => self.scroll(ui, |top, _| top + distance),
            Event::Drag { from, to } if self.card(ui).1.contains(from) => {
                let mut grip = self.grip;
                self.scroll(ui, |top, _| *grip.get_or_insert(top) + from.y - to.y);
                self.grip = grip;
            }
            // A browser ends a drag with a click, on the stop that has moved with the finger.
            Event::Click(_) => drop(self.grip.take()?),
            Event::Touched(_) => {
                self.grip = None;
                return None;
            }
            _ => return None,
        }
        Some(Go::Stay)
    }

    fn holds_input(&self) -> bool {
        true
    }

    /// A new day or another tab may have changed the stops.
    fn refresh(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        self.journey = Rc::new(play.session.journey(ui.now.date));
        (self.anchor, self.walk) = (self.anchor.min(self.journey.stops.len() - 1), None);
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter).then_some(Action::Go)
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Open(page) => Go::To(page),
            Action::Go => super::learn(self.next(), &mut play.session, ui),
            Action::Move(share) => {
                let mut from = 0.0;
                self.scroll(ui, |top, height| {
                    from = top;
                    top + share * height
                });
                self.glide = Some((from, ui.elapsed));
                Go::Stay
            }
        }
    }
}
