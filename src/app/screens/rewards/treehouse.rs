//! The treehouse as far as it is built, with every friend who has come.

use std::f32::consts::PI;
use std::time::Duration;

use banana_core::classroom::Savings;
use banana_core::i18n::say;

use super::savings;
use crate::app::event::Event;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, MapFocus, Page};
use crate::app::parts::card::Card;
use crate::app::parts::narration::narrate;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::game::draw_open_air;
use crate::play::{Fixture, Friend, Treasure};
use crate::view::{Colour, Look, Mood, Picture, Point, Rect, Symbol, View};

/// The drawing is this wide. The perches are in its units.
const TREE_WIDTH: f32 = 400.0;
const PERCHED: f32 = 48.0;
/// Each is where an animal's feet go, once the tree has that part.
const PERCHES: [(f32, f32, Option<Fixture>); 7] = [
    (56.0, 226.0, None),
    (352.0, 222.0, None),
    (284.0, 216.0, Some(Fixture::Floor)),
    (120.0, 216.0, Some(Fixture::Ladder)),
    (351.0, 321.0, Some(Fixture::Swing)),
    (108.0, 99.0, Some(Fixture::Lookout)),
    (172.0, 103.0, Some(Fixture::Bridge)),
];
const IN_THE_MEADOW: f32 = 66.0;
const HOP_SECONDS: f32 = 0.45;

pub struct Treehouse {
    bananas: usize,
    friends: Vec<Friend>,
    /// It holds the friend who was last greeted, and when.
    greeted: Option<(usize, Duration)>,
}

pub enum Action {
    Open(Page),
    GreetNext,
}

/// Where everything stands.
struct Garden {
    whole: Rect,
    tree: Rect,
    monkey: Rect,
    friends: Vec<Rect>,
}

impl Treehouse {
    pub fn new(Savings { bananas, weeks }: Savings) -> Treehouse {
        Treehouse { bananas, friends: Friend::met_in(weeks).collect(), greeted: None }
    }

    fn card(&self, ui: &Ui) -> (Card<Action>, Garden) {
        let mut card = Card::new(ui);
        card.corner(say!("treasures"), Colour::RED, Symbol::Gift, Action::Open(Page::Treasures));
        let map = Action::Open(Page::Map(MapFocus::Monkey));
        card.corner(say!("course"), Colour::GREEN, Symbol::Compass, map);
        // In a low card the picture needs the room, and Treasures has the same bar.
        if card.body.h > 260.0 {
            savings::show(&mut card, self.bananas);
        }
        let garden = self.garden(card.body);
        (card, garden)
    }

    fn garden(&self, whole: Rect) -> Garden {
        let built = Fixture::latest_for(self.bananas);
        let picture = Picture::Treehouse(built);
        let fitted = picture.fitted_in(Rect { h: whole.h * 0.76, ..whole }.inset(4.0));
        let foot = (whole.y + whole.h * 0.76).min(whole.y + fitted.h * 1.2);
        let tree = Rect { y: foot - fitted.h, ..fitted };
        let scale = tree.w / TREE_WIDTH;
        let standing = |x: f32, y: f32, w: f32, h: f32| {
            Rect::new(
                tree.x + (x - w / 2.0) * scale,
                tree.y + (y - h) * scale,
                w * scale,
                h * scale,
            )
        };
        let perches = PERCHES.iter().filter(|&&(.., needs)| needs <= built);
        let mut friends =
            Vec::from_iter(perches.map(|&(x, y, _)| standing(x, y, PERCHED, PERCHED)));
        let meadow =
            Rect { y: foot - 8.0 * scale, h: whole.bottom() - foot + 8.0 * scale, ..whole };
        let others = self.friends.len().saturating_sub(friends.len());
        friends.extend(crowd(others, meadow.inset(4.0), IN_THE_MEADOW * scale));
        friends.truncate(self.friends.len());
        Garden { whole, tree, monkey: standing(204.0, 360.0, 72.0, 89.0), friends }
    }

    fn greet(&mut self, index: usize, play: &mut Gameplay, ui: &mut Ui) {
        self.greeted = Some((index, ui.elapsed));
        play.audio.tell(&self.friends[index].to_string(), ui);
    }

    fn hop(&self, ui: &Ui) -> Option<(usize, f32)> {
        let (index, began) = self.greeted?;
        Some((index, (ui.movement(began, HOP_SECONDS)? * PI).sin()))
    }
}

/// Returns places for this many, as large as they can be, in rows that are each centred.
fn crowd(count: usize, room: Rect, largest: f32) -> Vec<Rect> {
    // A row may cover the feet of the one behind it.
    const STEP: f32 = 0.8;
    let side_with = |rows: usize| {
        let across = room.w / (count.div_ceil(rows) as f32 + 0.5);
        across.min(room.h / (1.0 + STEP * (rows - 1) as f32)).min(largest).floor()
    };
    let rows =
        (1..=count).rev().max_by(|&a, &b| side_with(a).total_cmp(&side_with(b))).unwrap_or(1);
    let (side, columns) = (side_with(rows), count.div_ceil(rows));
    let pitch = (room.w / (columns as f32 + 0.5)).min(side * 1.5);
    let top = room.centred(0.0, side * (1.0 + STEP * (rows - 1) as f32)).y;
    let place = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let length = columns.min(count - row * columns) as f32;
        let stagger = if rows > 1 { 0.5 * (row % 2) as f32 - 0.25 } else { 0.0 };
        let x = room.centre().x + pitch * (column as f32 + 0.5 + stagger - length / 2.0);
        Rect::new(x - side / 2.0, top + side * STEP * row as f32, side, side)
    };
    (0..count).map(place).collect()
}

impl Screen for Treehouse {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, _: &Gameplay, ui: &Ui) -> View<Action> {
        let (mut card, Garden { whole, tree, monkey, friends }) = self.card(ui);
        let (scene, appearance) = (&mut card.scene, ui.style.appearance);
        draw_open_air(scene, appearance.place, whole, tree.bottom() - tree.h * 0.08);
        scene.picture(Picture::Treehouse(Fixture::latest_for(self.bananas)), tree);
        scene.picture(Picture::Monkey(Mood::Pleased, appearance.outfit), monkey);
        for (index, (friend, area)) in self.friends.iter().zip(friends).enumerate() {
            let lift = self.hop(ui).filter(|&(own, _)| own == index).map_or(0.0, |(_, lift)| lift);
            scene.picture(Picture::Word(friend.0), area.moved(0.0, -lift * area.h * 0.5));
        }
        let names = Vec::from_iter(self.friends.iter().map(Friend::to_string));
        if !names.is_empty() {
            card.add(whole, say!("friends"), Look::Region, Action::GreetNext);
        }
        let title = self.greeted.map_or(say!("treehouse"), |(index, _)| names[index].clone());
        let fixtures = Fixture::all().filter(|&(_, price)| price <= self.bananas);
        let fixtures = fixtures.map(|(own, _)| Treasure::Fixture(own).to_string());
        let all = Vec::from_iter(fixtures.chain(names)).join(", ");
        View { narration: narrate([&title, &card.text(), &all]), ..card.titled(&title) }
    }

    fn is_moving(&self, ui: &Ui) -> bool {
        self.hop(ui).is_some()
    }

    /// A crowd's animals are too small to be buttons, so a tap greets the nearest.
    fn intercept(&mut self, event: &Event, play: &mut Gameplay, ui: &mut Ui) -> Option<Go> {
        let &Event::Click(tap) = event else { return None };
        let Garden { whole, friends, .. } = self.card(ui).1;
        let distance = |index: usize| {
            let Point { x, y } = friends[index].centre();
            (x - tap.x).hypot(y - tap.y)
        };
        let nearest = (0..friends.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        self.greet(nearest.filter(|_| whole.contains(tap))?, play, ui);
        Some(Go::Stay)
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Open(page) => Go::To(page),
            Action::GreetNext => {
                let next = self.greeted.map_or(0, |(index, _)| (index + 1) % self.friends.len());
                self.greet(next, play, ui);
                Go::Stay
            }
        }
    }
}
