//! One request, with all that a page needs in order to answer it.

use std::cell::{OnceCell, RefCell, RefMut};
use std::io;
use std::str::FromStr;

use banana_core::Now;
use banana_core::classroom::{self, Class};
use banana_core::i18n::desk::say;
use banana_core::id::{CohortId, TaskId};
use banana_core::library::{Library, ListKey, Opened};
use banana_core::link::Site;
use banana_core::store::{Books, Cohort, Purpose, Roster, Store, Task, list_file_name, list_title};
use banana_core::sync::Random;
use banana_core::words::{ListError, ReadOptions};
use jiff::civil::Date;

use crate::address::{Address, Route};
use crate::desk::{Desk, Host, Memory};
use crate::exchange::{Method, Request, Upload};
use crate::html::Page;
use crate::printing::Paper;
use crate::refresh;

pub struct Visit<'a> {
    pub store: &'a Store,
    pub host: &'a Host,
    pub now: Now,
    pub random: Random,
    /// It is from before anything was read, and only a device that has a connection has one.
    pub edition: Option<String>,
    request: &'a Request,
    address: Address,
    memory: &'a RefCell<Memory>,
    books: OnceCell<Books>,
    classes: OnceCell<Vec<Cohort>>,
}

pub enum Reply {
    Page(Page),
    /// It opens with the print dialog.
    Paper(Paper),
    Go(Address),
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// The game is to open this fragment.
    Play(String),
    Text(String),
}

/// Why a request cannot be met, as a whole message.
pub struct Refusal(pub String);

pub type Outcome<T = Reply> = Result<T, Refusal>;

impl From<String> for Refusal {
    fn from(reason: String) -> Refusal {
        Refusal(reason)
    }
}

impl From<ListError> for Refusal {
    fn from(error: ListError) -> Refusal {
        Refusal(error.as_warning().for_window)
    }
}

impl Refusal {
    pub fn gone() -> Refusal {
        Refusal(say!("gone"))
    }
}

impl<'a> Visit<'a> {
    pub fn new(desk: &'a Desk, request: &'a Request, address: Address) -> Visit<'a> {
        let (&Desk { ref store, ref host, ref memory, random }, (books, classes)) =
            (desk, Default::default());
        let edition = (!store.connections().is_empty()).then(|| refresh::edition(store));
        Visit {
            store,
            host,
            now: request.now,
            random,
            edition,
            request,
            address,
            memory,
            books,
            classes,
        }
    }

    /// Returns the values of a form's field, or else those in the address.
    pub fn all(&self, name: &str) -> Vec<&str> {
        let [fields, query] = [&self.request.fields, &self.address.query].map(|pairs| {
            Vec::from_iter(
                pairs.iter().filter(|(own, _)| own == name).map(|(_, value)| value.as_str()),
            )
        });
        if fields.is_empty() { query } else { fields }
    }

    /// A field that is absent is empty.
    pub fn text(&self, name: &str) -> &str {
        self.all(name).first().copied().unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name).trim().parse().ok()
    }

    pub fn all_parsed<T: FromStr>(&self, name: &str) -> Vec<T> {
        self.all(name).into_iter().filter_map(|value| value.parse().ok()).collect()
    }

    /// A list of choices is given by each one's place.
    pub fn one_of<T: Copy>(&self, name: &str, choices: &[T]) -> Option<T> {
        choices.get(self.parsed::<usize>(name)?).copied()
    }

    /// Returns the name of the form that was sent, which is empty for a GET.
    pub fn action(&self) -> &str {
        if self.request.method == Method::Post { self.text("do") } else { "" }
    }

    pub fn fields(&self) -> &[(String, String)] {
        &self.request.fields
    }

    /// A form sends a nameless one when none was chosen.
    pub fn file(&self) -> Option<&Upload> {
        self.request.file.as_ref().filter(|file| !file.name.is_empty())
    }

    pub fn route(&self) -> Route {
        self.address.route
    }

    pub fn here(&self) -> Address {
        self.address.clone()
    }

    /// Another page, for the same class.
    pub fn to(&self, route: Route) -> Address {
        let class = self.parsed::<CohortId>("class");
        Address::from(route).with_all("class", class)
    }

    /// Another page, for the same pupils, tasks and days.
    pub fn keeping(&self, route: Route) -> Address {
        Address { route, ..self.here() }
    }

    pub fn today(&self) -> Date {
        self.now.date
    }

    /// They are as they were when this request first looked at them.
    pub fn books(&self) -> &Books {
        self.books.get_or_init(|| {
            // This gives an id to any list that someone has copied into the folder.
            self.library().lists();
            self.store.books().0
        })
    }

    pub fn roster(&self) -> &Roster {
        &self.books().class
    }

    pub fn classes(&self) -> &[Cohort] {
        self.classes.get_or_init(|| self.roster().classes())
    }

    pub fn class(&self) -> &Cohort {
        let (classes, wanted) = (self.classes(), self.parsed("class"));
        classes.iter().find(|class| Some(class.id) == wanted).unwrap_or(&classes[0])
    }

    pub fn register(&self) -> Class {
        Class::new(self.store)
    }

    pub fn library(&self) -> Library {
        Library::new(self.store)
    }

    /// Returns the list that the request names.
    pub fn list(&self) -> Outcome<(ListKey, Opened)> {
        let key: ListKey = self.parsed("list").ok_or_else(|| say!("choose-list"))?;
        let opened = self.library().open(&(&key).into(), &ReadOptions::default())?;
        Ok((key, opened))
    }

    /// Returns the tasks that the request names, of which there is one at least.
    pub fn tasks(&self) -> Outcome<Vec<Task>> {
        let Books { tasks, library, .. } = self.books();
        let known =
            self.all_parsed::<TaskId>("task").into_iter().filter_map(|id| tasks.tasks.get(id));
        let known = Vec::from_iter(known.map(|task| classroom::titled(task, library)));
        if known.is_empty() { Err(Refusal::gone()) } else { Ok(known) }
    }

    /// Returns the address that a link begins with.
    pub fn site(&self) -> Option<Site> {
        match self.host {
            Host::Site(Some(own)) => Some(own.clone()),
            Host::Site(None) | Host::Desktop => self.store.settings().site?.parse().ok(),
        }
    }

    pub fn memory(&self) -> RefMut<'_, Memory> {
        self.memory.borrow_mut()
    }

    pub fn tell(&self, notice: String) {
        self.memory().notices.push(notice);
    }

    pub fn warn(&self, warning: String) {
        self.memory().warnings.push(warning);
    }

    pub fn saved<T>(&self, purpose: Purpose, done: io::Result<T>) -> Outcome<T> {
        done.map_err(|error| Refusal(self.store.explain(purpose, &error)))
    }

    pub fn download(&self, title: &str, ending: &str, bytes: Vec<u8>) -> Reply {
        let stem = list_title(&list_file_name(title).unwrap_or_default());
        Reply::File { name: format!("{stem} {}{ending}", self.today()), bytes }
    }
}
