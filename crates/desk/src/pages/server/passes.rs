//! The staff link and the tablets' code, and replacing any pass that is lost.

use banana_core::i18n::desk::say;
use banana_core::link::{Link, Words};
use banana_core::store::Purpose;
use banana_core::sync::Lost;
use maud::html;

use super::join;
use crate::address::Route;
use crate::html::{Page, confirm, link_and_code};
use crate::printing;
use crate::visit::{Outcome, Refusal, Reply, Visit};

pub fn show_staff_link(visit: &Visit) -> Outcome {
    let link = join::link_of(&visit.staff_room().ok_or_else(Refusal::gone)?);
    if visit.has("print") {
        return Ok(Reply::Paper(printing::staff_sheet(&visit.class().title(), &link)));
    }
    let beside = html! {
        p.flag { (say!("staff-link-warning")) }
        a.button href=(visit.here().with("print", "yes")) { (say!("print-staff-sheet")) }
    };
    Page::new(say!("staff-link"), link_and_code(&link, beside)).about(visit.class().title()).reply()
}

pub fn show_tablets_code(visit: &Visit) -> Outcome {
    let room = visit.staff_room().ok_or_else(Refusal::gone)?;
    let pass = room.tablets_pass().ok_or_else(Refusal::gone)?;
    let link = Link::to(Words::Tablets(pass)).at(&room.connection.site.parse()?);
    let beside = html! { p.flag { (say!("tablets-code-warning")) } };
    let body = link_and_code(&link.map_err(|error| error.to_string())?, beside);
    Page::new(say!("tablets-code"), body).about(visit.class().title()).reply()
}

pub fn replace(visit: &Visit) -> Outcome {
    let room = visit.staff_room().ok_or_else(Refusal::gone)?;
    let pupil = visit.parsed("pupil").and_then(|id| visit.roster().player(id));
    let (lost, question) = match (visit.text("lost"), pupil) {
        ("card", Some(pupil)) => {
            (Lost::Card(pupil.id), say!("replace-card-question", name = pupil.title()))
        }
        ("tablets", _) => (Lost::Tablets, say!("replace-tablets-question")),
        ("staff", _) => (Lost::StaffLink, say!("replace-staff-question")),
        ("everything", _) => (Lost::Everything, say!("replace-everything-question")),
        _ => return Err(Refusal::gone()),
    };
    if let Some(question) = confirm(visit, question, say!("replace-pass")) {
        return question;
    }
    visit.saved(Purpose::Players, room.replace(lost, visit.random))?;
    visit.tell(say!("pass-replaced"));
    Ok(Reply::Go(visit.to(Route::Server).with_all("pupil", visit.all("pupil"))))
}
