//! Opens a class on this computer by its staff link.

use banana_core::i18n::desk::say;
use banana_core::link::Site;
use banana_core::store::{Choice, Purpose};
use banana_core::sync::{StaffLink, StaffRoom};
use maud::{Markup, html};

use crate::address::{Address, Route};
use crate::desk::Host;
use crate::html::Page;
use crate::visit::{Outcome, Reply, Visit};

pub const DESK: &str = "desk/#";

/// Every page's address follows the `#`, so the key reaches no host.
pub fn link_of(room: &StaffRoom) -> String {
    let page = Address::from(Route::Join).with("staff", room.staff_link().packed());
    format!("{}{DESK}{page}", room.connection.site)
}

pub fn card(visit: &Visit) -> Markup {
    let form = visit.form("join").at(Route::Join.into());
    html! {
        section.card {
            h2 { (say!("staff-open")) }
            p { (say!("staff-open-advice")) }
            (form.around(html! {
                div.fields { (form.input("text", "link", &say!("staff-link"), "")) button { (say!("staff-open-here")) } }
            }))
        }
    }
}

pub fn show(visit: &Visit) -> Outcome {
    if !visit.has("staff") {
        return Page::new(say!("school-server"), html! { div.narrow { (card(visit)) } }).reply();
    }
    StaffLink::unpack(visit.text("staff")).map_err(|error| error.to_string())?;
    let body = html! {
        div.card.narrow {
            p { (say!("staff-open-warning")) }
            (visit.form("join").main_button(&say!("staff-open-here")))
        }
    };
    Page::new(say!("staff-open"), body).reply()
}

pub fn act(visit: &Visit) -> Outcome {
    let (site, packed) = match visit.site().filter(|_| !visit.has("link")) {
        Some(site) => (site, visit.text("staff").to_owned()),
        None => parts_of(visit.text("link")).ok_or_else(|| say!("not-a-staff-link"))?,
    };
    // The site may call no other host.
    if matches!(visit.host, Host::Site(Some(own)) if own.folder() != site.folder()) {
        return Err(say!("link-elsewhere", site = site.folder()).into());
    }
    let link = StaffLink::unpack(&packed).map_err(|error| error.to_string())?;
    visit.saved(Purpose::Players, link.open(&site, visit.store))?;
    remember_site(&site, visit);
    Ok(Reply::Go(Address::from(Route::Server).with("class", link.class)))
}

/// Mail may have broken the link into lines, and left a stop after it.
fn parts_of(pasted: &str) -> Option<(Site, String)> {
    let link = String::from_iter(pasted.split_whitespace());
    let (site, page) = link.trim_matches(['<', '>', '.', ',']).split_once(DESK)?;
    let (_, packed) = Address::parse(page).filter(|page| page.route == Route::Join)?.query.pop()?;
    Some((site.parse().ok()?, packed))
}

/// The desktop then need not ask where the game is on the web.
pub fn remember_site(site: &Site, visit: &Visit) {
    if visit.site().is_none() {
        visit.store.choose(Choice::Site(site.folder()));
    }
}
