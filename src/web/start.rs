//! Sets up a game from what the browser remembers and the page's address, and starts it.

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

use banana_core::i18n::{Audience, English, Locale, Locales, say};
use banana_core::library::Library;
use banana_core::store::Store;
use banana_core::words::{ReadOptions, Seed, sounds};

use super::front::Front;
use super::read_ahead::read_ahead;
use super::request::{self, Request, Surroundings};
use super::{bridge, courier, storage};
use crate::app::{App, Host, StartOptions, Startup};
use crate::view::LayoutChoice;
use crate::window::Canvas;

/// Starts the game in the page, and returns while it plays on.
pub fn run() -> ExitCode {
    bridge::supply_core();
    // A worker has no surroundings, and runs this program for its courier.
    let Some(around): Option<Surroundings> = Request::Surroundings.ask() else {
        courier::wait_for_opening();
        return ExitCode::SUCCESS;
    };
    let store = storage::open(around.chance, None);
    // Without the reader the game starts all the same, and refuses only those lists.
    read_ahead(Library::new(&store).unread(), store.clone(), Box::new(|| begin(around, store)));
    ExitCode::SUCCESS
}

fn begin(around: Surroundings, store: Store) {
    for note in &around.notes {
        store.take_over(note);
    }
    let front = Rc::new(RefCell::new(Front::new(app(around, store.clone()), store)));
    let painted = front.clone();
    let canvas =
        Canvas::open(request::sheet, move |canvas| painted.borrow_mut().next_scene(canvas));
    bridge::listen(move |message| front.borrow_mut().receive(message, &canvas));
    Request::Started.tell();
}

fn app(around: Surroundings, store: Store) -> App {
    let (_, now) = request::clock();
    Audience::Window.address();
    Locales::change(|locales| locales.english = English::first_of(around.languages.clone()));
    let startup = Startup::new(store, Locale::first_of(around.languages), None, now);
    // A query is what a mail or chat program has added, and is not to be passed on.
    let site = around.address.split('?').next().and_then(|address| address.parse().ok());
    let fragment = around.address.split_once('#').map_or("", |(_, fragment)| fragment);
    let options = StartOptions {
        host: Host::Browser {
            site,
            can_fill_screen: around.can_fill_screen,
            has_touch: around.has_touch,
        },
        resume: true,
        may_greet: fragment.is_empty(),
        layout: if around.has_touch { LayoutChoice::Fitted } else { LayoutChoice::Auto },
        ..StartOptions::default()
    };
    let words = startup.remembered_words(&ReadOptions::default());
    let seed = Seed::Chance(around.chance[0].into());
    let (mut session, start) =
        startup.finish(words, options, seed, now).expect("no index is asked for");
    if around.is_new_app {
        session.notices.add(|| say!("own-storage"));
    }
    let mut app = App::new(session, start, now);
    app.open_at(around.bookmark.as_deref(), fragment);
    app
}
