//! What the server's page offers for a class that is not connected.

use banana_core::i18n::desk::say;
use banana_core::link::Site;
use banana_core::store::{Name, Purpose};
use banana_core::sync::StaffRoom;
use maud::{Markup, html};

use super::join;
use crate::address::{Address, Route};
use crate::desk::Host;
use crate::visit::{Outcome, Reply, Visit};

const LONGEST_CODE: usize = 200;

pub fn cards(visit: &Visit) -> Markup {
    let form = visit.form("connect");
    html! {
        section.card {
            h2 { (say!("server-connect")) }
            p { (say!("server-advice")) }
            (form.around(html! {
                div.fields {
                    (form.input("text", "name", &say!("class-name"), visit.class().title()))
                    @if !matches!(visit.host, Host::Site(Some(_))) {
                        (form.input("text", "site", &say!("server-address"), visit.store.settings().site.unwrap_or_default()))
                    }
                    (form.input("text", "code", &say!("joining-code"), ""))
                    button.main { (say!("connect")) }
                }
            }))
            p.quiet { (say!("joining-code-advice")) }
        }
        (join::card(visit))
    }
}

pub fn typed_code<'a>(visit: &'a Visit) -> Outcome<&'a str> {
    let code =
        Some(visit.text("code").trim()).filter(|code| (1..=LONGEST_CODE).contains(&code.len()));
    Ok(code.ok_or_else(|| say!("joining-code-advice"))?)
}

pub fn act(visit: &Visit) -> Outcome {
    if visit.staff_room().is_some() {
        return Ok(Reply::Go(visit.here()));
    }
    let site: Site = match visit.host {
        Host::Site(Some(own)) => own.clone(),
        Host::Site(None) | Host::Desktop => visit.text("site").parse()?,
    };
    let (name, code) = (Name::drawable(visit.text("name"))?, typed_code(visit)?);
    let class = StaffRoom::connect(visit.class().id, &name, &site, code, visit.store, visit.random);
    let class = visit.saved(Purpose::Players, class)?;
    join::remember_site(&site, visit);
    Ok(Reply::Go(Address::from(Route::Server).with("class", class)))
}
