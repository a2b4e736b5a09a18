//! Answers one request after another.

use std::cell::RefCell;
use std::mem::take;

use banana_core::classroom::{self, Checkpoint, Receipt};
use banana_core::i18n::desk::say;
use banana_core::i18n::{Audience, English, Locale, Locales};
use banana_core::link::Site;
use banana_core::store::{Failure, Store};
use banana_core::sync::Random;

use crate::address::{Address, Route};
use crate::exchange::{Method, Request, Response, Status};
use crate::html::layout;
use crate::last_book::LastBook;
use crate::pages::{self, Lock, Source};
use crate::visit::{Refusal, Reply, Visit};

/// Where the desk is running.
#[derive(Clone, Debug)]
pub enum Host {
    /// It serves the data folder, and has to be told where the game is on the web.
    Desktop,
    /// It is part of the site, whose storage the browser may clear.
    Site(Option<Site>),
}

pub struct Desk {
    pub(crate) store: Store,
    pub(crate) host: Host,
    pub(crate) random: Random,
    pub(crate) memory: RefCell<Memory>,
}

/// What is carried from one request to the next, and never stored.
#[derive(Default)]
pub(crate) struct Memory {
    is_upgraded: bool,
    /// The next page shows these.
    pub notices: Vec<String>,
    pub warnings: Vec<String>,
    pub receipt: Option<Receipt>,
    pub lock: Lock,
    pub last_book: LastBook,
    /// The file that the editor's latest draft was read from.
    pub source: Option<Source>,
    /// What the export for a new year holds, which is all that may be cleared.
    pub exported: Option<Checkpoint>,
}

impl Desk {
    pub fn new(store: Store, host: Host, random: Random) -> Desk {
        Desk { store, host, random, memory: RefCell::default() }
    }

    pub fn respond(&self, request: &Request) -> Response {
        self.in_language(request, || {
            if !std::mem::replace(&mut self.memory.borrow_mut().is_upgraded, true) {
                let unusable = classroom::upgrade(&self.store, request.now.time);
                self.memory
                    .borrow_mut()
                    .warnings
                    .extend(unusable.iter().map(|error| format!("{error}.")));
            }
            let Some(address) = Address::parse(&request.address) else {
                let visit = self.visit(request, Route::Week.into());
                return layout::trouble(&visit, Status::NotFound, &say!("no-such-page"));
            };
            if let Some(shown) = request.edition_shown() {
                return self.refresh(&self.visit(&request.as_get(), address), shown);
            }
            let visit = self.visit(request, address);
            if let Some(page) = pages::lock_screen(&visit) {
                return layout::page(&visit, page, Status::Locked);
            }
            match request.method {
                Method::Get => self.show(&visit, Status::Fine),
                Method::Post => match pages::act(&visit) {
                    Ok(reply) => finish(&visit, reply, Status::Fine),
                    Err(Refusal(reason)) => self.refuse(request, reason),
                },
            }
        })
    }

    /// A browser says only later whether a change was saved. Once it has, this gives the response
    /// that is to be shown.
    pub fn confirm(&self, request: &Request, response: Response) -> Response {
        self.in_language(request, || {
            if !self.store.has_failure(Failure::is_undone) {
                return response;
            }
            let mut memory = self.memory.borrow_mut();
            (memory.notices, memory.receipt) = Default::default();
            drop(memory);
            let failures = self.store.take_failures();
            let undone = failures.iter().rfind(|failure| failure.is_undone());
            self.refuse(
                request,
                undone.map(|failure| failure.message(&self.store.place())).unwrap_or_default(),
            )
        })
    }

    /// It is no use of the desk, so it neither keeps that unlocked nor takes another page's notices.
    fn refresh(&self, visit: &Visit, shown: &str) -> Response {
        if visit.edition.as_deref() == Some(shown) && !visit.is_locked() {
            return Response::Text { text: String::new() };
        }
        let told = |memory: &mut Memory| (take(&mut memory.notices), take(&mut memory.warnings));
        let waiting = told(&mut visit.memory());
        let response = match visit.is_locked().then(|| pages::lock_screen(visit)).flatten() {
            Some(page) => layout::page(visit, page, Status::Locked),
            None => self.show(visit, Status::Fine),
        };
        let memory = &mut *visit.memory();
        (memory.notices, memory.warnings) = waiting;
        response
    }

    /// Shows the form again, with what was typed in it.
    fn refuse(&self, request: &Request, reason: String) -> Response {
        self.memory.borrow_mut().warnings.push(reason);
        let address = Address::parse(&request.address).unwrap_or(Route::Week.into());
        self.show(&self.visit(request, address), Status::Refused)
    }

    fn show(&self, visit: &Visit, status: Status) -> Response {
        self.store.without_changing(|| match pages::show(visit) {
            Ok(reply) => finish(visit, reply, status),
            Err(Refusal(reason)) => layout::trouble(visit, Status::Refused, &reason),
        })
    }

    fn visit<'a>(&'a self, request: &'a Request, address: Address) -> Visit<'a> {
        Visit::new(self, request, address)
    }

    /// Speaks the reader's language during `work`. The thread's own are put back afterwards.
    pub fn in_language<T>(&self, request: &Request, work: impl FnOnce() -> T) -> T {
        let (before, settings) = (Locales::current(), self.store.settings());
        let wanted = || request.languages.clone();
        Locales::change(|locales| {
            locales.window = settings.lang.unwrap_or_else(|| Locale::first_of(wanted()));
            locales.english = settings.english.unwrap_or_else(|| English::first_of(wanted()));
        });
        Audience::Window.address();
        let done = work();
        before.adopt();
        done
    }
}

fn finish(visit: &Visit, reply: Reply, status: Status) -> Response {
    match reply {
        Reply::Page(page) => layout::page(visit, page, status),
        Reply::Paper(paper) => layout::paper(visit, &paper),
        Reply::Go(address) => Response::Redirect { address: address.to_string() },
        Reply::File { name, bytes } => Response::File { name, bytes },
        Reply::Text(text) => Response::Text { text },
        Reply::Play(fragment) => {
            // A child is about to be given this device.
            visit.memory().lock.close();
            if matches!(visit.host, Host::Desktop) {
                visit.tell(say!("opened-in-game"));
            }
            Response::Play { fragment, back: visit.here().to_string() }
        }
    }
}
