//! Sets up a game from what the browser remembers and the page's address, and starts it.

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

use super::bridge;
use super::front::Front;
use super::request::{self, Request, Surroundings};
use super::storage::Local;
use crate::app::{App, Extent, Host, Speaking, Start, Volume};
use crate::language::{Audience, Locale, say};
use crate::session::shelf::{self, Opened};
use crate::session::{Dealer, Opening, Order, Pacing, Seed, Session};
use crate::store::{Home, Settings, SettingsFile};
use crate::view::LayoutChoice;
use crate::window::Canvas;
use crate::words::{ListError, ReadOptions, packs};

/// Starts the game in the page, and returns while it plays on.
pub fn run() -> ExitCode {
    let front = Rc::new(RefCell::new(Front::new(app(Request::Surroundings.ask()))));
    let painted = front.clone();
    let canvas = Canvas::open(move |canvas| painted.borrow_mut().next_scene(canvas));
    bridge::listen(move |message| front.borrow_mut().receive(message, &canvas));
    ExitCode::SUCCESS
}

fn app(around: Surroundings) -> App {
    let home = Home::new(Local { tab: around.chance });
    let file = home.document::<SettingsFile>();
    let settings = file.as_ref().unwrap_or(&SettingsFile::default()).settings();
    let speaking = Speaking { system: Locale::first_of(around.languages), chosen: settings.lang };
    speaking.begin();
    Audience::Window.address();
    let mut session = remembered(home, &settings, Seed::Chance(around.chance.into()));
    if let Err(error) = file {
        session.notices.add(|| say!("usual-settings", error = error.to_string()));
    }
    // A query is what a mail or chat program has added, and is not to be passed on.
    let site = around.address.split('?').next().and_then(|address| address.parse().ok());
    let start = Start {
        host: Host::Browser { site, can_fill_screen: around.can_fill_screen },
        opening: Opening::Words,
        volume: if settings.sound { Volume::On } else { Volume::Muted },
        layout: if around.has_touch { LayoutChoice::Fitted } else { LayoutChoice::Auto },
        pacing: Pacing::Sets,
        looks: settings.looks,
        speaking,
        extent: Extent::Window,
    };
    let mut app = App::new(session, start, request::clock().1);
    let fragment = around.address.split_once('#').map_or("", |(_, fragment)| fragment);
    app.open_at(around.bookmark.as_deref(), fragment);
    app
}

/// What `--resume` brings back on a desktop.
fn remembered(home: Home, settings: &Settings, seed: Seed) -> Session {
    let fallback =
        |error: ListError| Opened { list: packs::classic(), warning: Some(error.as_warning()) };
    let Opened { list, warning } =
        shelf::open(&settings.words, &home, &ReadOptions::default()).unwrap_or_else(fallback);
    let mut session = Session::new(Dealer::new(Rc::new(list), seed.number()), seed, home);
    session.player = settings.player.clone().unwrap_or_default();
    session.set_mode(settings.mode);
    session.apply_difficulty(session.own_difficulty().unwrap_or(settings.difficulty));
    if settings.practice {
        session.set_order(Order::Practice);
    }
    warning.into_iter().for_each(|warning| session.notices.warn(warning));
    session
}
