//! The desk that Grown-ups opens. It starts when it is first wanted, and plays in this window.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use banana_core::i18n::Locales;
use banana_core::say;
use banana_core::store::Store;

use super::Server;
use crate::app::{DeskPage, Event};

pub struct GamesDesk {
    server: Option<Server>,
    sender: Sender<Event>,
    news: Receiver<Event>,
    next: Option<Event>,
}

impl Default for GamesDesk {
    fn default() -> GamesDesk {
        let (sender, news) = mpsc::channel();
        GamesDesk { server: None, sender, news, next: None }
    }
}

impl GamesDesk {
    pub fn open(&mut self, page: DeskPage, store: &Store) {
        let (sender, locales) = (self.sender.clone(), Locales::current());
        let opener = self.server().map(|server| {
            if let Some(note) = store.parting_note() {
                server.clerk.take_over(note);
            }
            server.opener(page.address())
        });
        thread::spawn(move || {
            locales.adopt();
            let failure = |error: io::Error| {
                Event::notice(|| say!("desk-not-opened", cause = error.to_string()))
            };
            let notice = || Event::notice(|| say!("desk-opened"));
            sender.send(opener.and_then(|open| open()).map_or_else(failure, |()| notice()))
        });
    }

    fn server(&mut self) -> io::Result<&Server> {
        let sender = self.sender.clone();
        let start = || Server::start(move |fragment| drop(sender.send(Event::Link(fragment))));
        let server = self.server.take().map_or_else(start, Ok)?;
        Ok(self.server.insert(server))
    }

    pub fn is_running(&self) -> bool {
        self.server.is_some()
    }

    pub fn has_news(&mut self) -> bool {
        self.next = self.take_news();
        self.next.is_some()
    }

    pub fn take_news(&mut self) -> Option<Event> {
        self.next.take().or_else(|| self.news.try_recv().ok())
    }
}
