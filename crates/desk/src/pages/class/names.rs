//! Asks who is meant by each name that came with results and is not on the register.

use banana_core::classroom::NameIndex;
use banana_core::i18n::desk::say;
use banana_core::store::{Player, Purpose};
use maud::{Markup, html};

use crate::address::Route;
use crate::html::{Page, empty, options};
use crate::visit::{Outcome, Refusal, Reply, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let roster = visit.roster();
    let (strangers, index) = (roster.unconfirmed(), NameIndex::new(roster));
    let body = html! {
        @if strangers.is_empty() {
            (empty(say!("names-checked"), html! { a.button.main href=(visit.to(Route::Week)) { (say!("this-week")) } }))
        }
        @for stranger in &strangers { (question(visit, stranger, &index)) }
    };
    Page::new(say!("check-names"), body).reply()
}

fn question(visit: &Visit, stranger: &Player, index: &NameIndex) -> Markup {
    let name = visit.roster().own_name(stranger);
    let likely = index.likely(&name);
    let form = |action| visit.form(action).at(visit.here().with("stranger", stranger.id));
    let everyone =
        visit.roster().present().into_iter().map(|pupil| (pupil.id.to_string(), pupil.title()));
    let everyone = [(String::new(), say!("choose"))].into_iter().chain(everyone);
    html! {
        section.card.narrow {
            h2 {
                @match &likely[..] {
                    [only] => (say!("who-is-likely", name = &name, pupil = only.title())),
                    _ => (say!("merge-whom", name = &name)),
                }
            }
            div.fields {
                @for pupil in &likely {
                    (form("same").around(html! { button.main name="pupil" value=(pupil.id) { (pupil.title()) } }))
                }
                (form("new").button(&say!("who-is-new")))
                (form("remove").button(&say!("remove")))
            }
            (form("same").around(html! {
                div.actions {
                    (form("same").select("pupil", &say!("who-is-other"), options(everyone, "")))
                    button { (say!("merge")) }
                }
            }))
        }
    }
}

pub fn act(visit: &Visit) -> Outcome {
    let (roster, register) = (visit.roster(), visit.register());
    let mut strangers = roster.unconfirmed().into_iter();
    let stranger =
        strangers.find(|own| Some(own.id) == visit.parsed("stranger")).ok_or_else(Refusal::gone)?;
    let name = roster.own_name(&stranger);
    let (done, notice) = match visit.action() {
        "new" => (register.confirm(&stranger, visit.class().id), say!("who-is-added", name = name)),
        "remove" => (register.remove(&stranger), say!("player-removed", name = name)),
        _ => {
            let pupil = visit
                .parsed("pupil")
                .and_then(|id| roster.player(id))
                .ok_or_else(|| say!("choose-pupil"))?;
            let notice = say!("merged", from = name, into = pupil.title());
            (register.merge(&[(stranger, pupil)]), notice)
        }
    };
    visit.saved(Purpose::Players, done)?;
    visit.tell(notice);
    Ok(Reply::Go(visit.to(Route::Names)))
}
