//! The PIN that keeps a child from the desk, and the ways out of it.

use banana_core::i18n::desk::say;
use banana_core::store::{Choice, Export};
use jiff::{SignedDuration, Timestamp};
use maud::html;

use crate::address::{Address, Route};
use crate::html::Page;
use crate::visit::{Outcome, Reply, Visit};

/// A desk that is left alone for this long locks itself.
const PATIENCE: SignedDuration = SignedDuration::from_mins(30);
const MOST_TRIES: u32 = 5;
const PAUSE: SignedDuration = SignedDuration::from_mins(1);

#[derive(Default)]
pub struct Lock {
    last_use: Option<Timestamp>,
    wrong_tries: u32,
    last_try: Timestamp,
}

impl Lock {
    pub fn open(&mut self, now: Timestamp) {
        (self.last_use, self.wrong_tries) = (Some(now), 0);
    }

    pub fn close(&mut self) {
        self.last_use = None;
    }

    fn is_open(&self, now: Timestamp) -> bool {
        self.last_use.is_some_and(|last| last.duration_until(now).abs() < PATIENCE)
    }

    fn allows_try(&mut self, now: Timestamp) -> bool {
        let is_allowed =
            self.wrong_tries < MOST_TRIES || self.last_try.duration_until(now).abs() >= PAUSE;
        if is_allowed {
            (self.wrong_tries, self.last_try) = (self.wrong_tries + 1, now);
        }
        is_allowed
    }
}

impl Visit<'_> {
    pub fn is_locked(&self) -> bool {
        self.store.settings().desk_pin.is_some() && !self.memory().lock.is_open(self.now.time)
    }
}

/// Returns the page that stands in for any other while the desk is locked.
pub fn lock_screen(visit: &Visit) -> Option<Page> {
    if !visit.is_locked() {
        visit.memory().lock.open(visit.now.time);
        return None;
    }
    // A parent's box shows nothing of anyone, and a child may fill it in too.
    (!matches!(visit.route(), Route::Unlock | Route::Spellings)).then(|| page(visit, visit.here()))
}

fn page(visit: &Visit, then: Address) -> Page {
    let address = Address::from(Route::Unlock).with("then", then);
    let (form, rescue) =
        (visit.form("unlock").at(address.clone()), visit.form("rescue").at(address));
    let body = html! {
        div.card.narrow {
            (form.around(html! {
                div.fields {
                    label.field { span { (say!("desk-pin")) } input type="password" name="pin" inputmode="numeric" autocomplete="off" autofocus; }
                    button.main { (say!("unlock")) }
                }
            }))
            details {
                summary { (say!("pin-forgotten")) }
                (rescue.around_file(html! {
                    div.actions {
                        (rescue.file(&say!("pin-rescue")))
                        button { (say!("remove-pin")) }
                    }
                }))
            }
        }
    };
    Page::new(say!("desk"), body)
}

fn destination(visit: &Visit) -> Address {
    Address::parse(visit.text("then"))
        .filter(|then| then.route != Route::Unlock)
        .unwrap_or(Route::Week.into())
}

pub fn show(visit: &Visit) -> Outcome {
    if visit.is_locked() {
        page(visit, destination(visit)).reply()
    } else {
        Ok(Reply::Go(destination(visit)))
    }
}

pub fn act(visit: &Visit) -> Outcome {
    match visit.action() {
        "leave" => return Ok(Reply::Play(String::new())),
        "unlock" => {
            if !visit.memory().lock.allows_try(visit.now.time) {
                return Err(say!("pin-wait").into());
            }
            if visit
                .store
                .settings()
                .desk_pin
                .is_some_and(|pin| !pin.is_opened_by(visit.text("pin")))
            {
                return Err(say!("pin-wrong").into());
            }
            visit.memory().lock.open(visit.now.time);
        }
        "rescue" => rescue(visit)?,
        _ => visit.memory().lock.close(),
    }
    Ok(Reply::Go(destination(visit)))
}

/// Whoever has a backup can read all that the desk would show.
fn rescue(visit: &Visit) -> Outcome<()> {
    let file = visit.file().ok_or_else(|| say!("choose-file"))?;
    let export =
        Export::read(&file.bytes, visit.now.time).map_err(|error| error.about(&file.name))?;
    if export.books().class.id.is_none_or(|id| Some(id) != visit.roster().id) {
        return Err(say!("not-own-backup").into());
    }
    visit.store.choose(Choice::DeskPin(None));
    Ok(())
}
