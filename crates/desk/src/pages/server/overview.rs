//! The server's page: how the class stands, who has a way in, and the ways out.

use banana_core::i18n::desk::say;
use banana_core::id::ConnectionId;
use banana_core::store::{Purpose, Role};
use banana_core::sync::{self, School, StaffRoom, Trouble};
use maud::{Markup, html};

use super::{connect, join, passes, status};
use crate::address::Route;
use crate::html::{Page, confirm, options};
use crate::visit::{Outcome, Refusal, Reply, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let body = html! {
        div.narrow {
            @match visit.staff_room() {
                Some(room) => (connected(visit, &room)),
                None => (connect::cards(visit)),
            }
            (as_a_pupil_s_device(visit))
        }
    };
    Page::new(say!("school-server"), body).about(visit.class().title()).live().reply()
}

fn connected(visit: &Visit, room: &StaffRoom) -> Markup {
    let (code, trouble) = (visit.form("code"), room.status.trouble);
    let too_large = sync::lists_too_large(visit.books(), visit.store);
    let forget =
        visit.form("forget").at(visit.to(Route::Server).with("connection", room.connection.id));
    html! {
        section.card {
            div role="status" { (status::line(room)) }
            p.quiet { (room.connection.site) }
            @if trouble == Some(Trouble::WrongCode) {
                (code.around(html! {
                    div.fields { (code.input("text", "code", &say!("joining-code"), "")) button.main { (say!("connect")) } }
                }))
            }
            @if !too_large.is_empty() { p.flag { (say!("server-lists-too-large", lists = too_large.join(", "))) } }
            @if room.status.refused > 0 { p.quiet { (say!("server-refused", count = room.status.refused)) } }
        }
        @if room.is_working() { (ways_in(visit)) }
        (join::card(visit))
        div.card {
            div.spread { span { (say!("disconnect-advice")) } (forget.button(&say!("disconnect"))) }
            @if room.is_working() {
                div.spread { span { (say!("take-off-advice")) } (visit.form("leave").button(&say!("take-off"))) }
            }
        }
    }
}

fn ways_in(visit: &Visit) -> Markup {
    let form = visit.form("replace").at(visit.to(Route::Server));
    let replace = |lost: &str, label: String| html! { button name="lost" value=(lost) { (label) } };
    let pupils = visit.roster().pupils_in(visit.class().id);
    let names = pupils.iter().map(|pupil| (pupil.id.to_string(), pupil.title()));
    let renewed = pupils.iter().find(|pupil| Some(pupil.id) == visit.parsed("pupil"));
    html! {
        section.card {
            h2 { (say!("staff-link")) }
            p { (say!("staff-link-advice")) }
            (form.around(html! {
                div.actions {
                    a.button.main href=(visit.to(Route::StaffLink)) { (say!("show-staff-link")) }
                    (replace("staff", say!("replace-staff")))
                    (replace("everything", say!("replace-everything")))
                }
            }))
        }
        section.card {
            h2 { (say!("tablets-code")) }
            p { (say!("tablets-code-advice")) }
            (form.around(html! {
                div.actions {
                    a.button.main href=(visit.to(Route::Tablets)) { (say!("show-tablets-code")) }
                    (replace("tablets", say!("replace-tablets")))
                }
            }))
        }
        section.card {
            h2 { (say!("pupil-cards")) }
            p { (say!("server-cards-advice")) }
            p.actions {
                a.button.main href=(visit.to(Route::Cards)) { (say!("print-cards")) }
                @if let Some(pupil) = renewed {
                    a.button href=(visit.to(Route::Cards).with("pupil", pupil.id)) { (say!("print-card-of", name = pupil.title())) }
                }
            }
            @if !pupils.is_empty() {
                (form.around(html! {
                    div.actions { (form.select("pupil", &say!("lost-card"), options(names, visit.text("pupil")))) (replace("card", say!("replace-card"))) }
                }))
            }
        }
    }
}

/// A tablet or a home has a desk too, at which a grown-up can take its pass away.
fn as_a_pupil_s_device(visit: &Visit) -> Markup {
    let school = School::of(visit.store);
    html! {
        @for connection in school.for_pupils() {
            div.card.spread {
                span {
                    @match connection.role {
                        Role::Card(pupil) => (say!("device-has-card", name = visit.roster().player(pupil).unwrap_or_default().title())),
                        Role::Tablet | Role::Staff(_) => (say!("device-is-tablet", class = school.class_name(connection))),
                    }
                }
                (visit.form("forget").at(visit.to(Route::Server).with("connection", connection.id)).button(&say!("disconnect")))
            }
        }
    }
}

pub fn act(visit: &Visit) -> Outcome {
    let room = || visit.staff_room().ok_or_else(Refusal::gone);
    let done = match visit.action() {
        "connect" => return connect::act(visit),
        "replace" => return passes::replace(visit),
        "code" => room()?.give_code(connect::typed_code(visit)?),
        "leave" => {
            let question = say!("take-off-question", name = visit.class().title());
            if let Some(question) = confirm(visit, question, say!("take-off")) {
                return question;
            }
            room()?.take_off_server()
        }
        _ => {
            let id: ConnectionId = visit.parsed("connection").ok_or_else(Refusal::gone)?;
            if let Some(question) = confirm(visit, say!("disconnect-question"), say!("disconnect"))
            {
                return question;
            }
            School::of(visit.store).disconnect(id)
        }
    };
    visit.saved(Purpose::Players, done)?;
    Ok(Reply::Go(visit.to(Route::Server)))
}
