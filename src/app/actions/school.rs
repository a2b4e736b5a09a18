//! Takes a pass to a school's server, and follows what then comes from it.

use banana_core::classroom::{Card, Class};
use banana_core::i18n::say;
use banana_core::id::TaskId;
use banana_core::link::{LinkError, Site};
use banana_core::store::{Name, Pass, Role, Store};
use banana_core::sync::{self, Room, School};

use crate::app::navigation::{Go, Page};
use crate::app::ui::Ui;
use crate::play::{Session, sitting};

/// `from` is the address of a link that was pasted.
pub fn take_card(card: &Card, from: Option<&Site>, session: &mut Session, ui: &mut Ui) -> Go {
    if card.name.parse::<Name>().is_err() {
        return ui.refuse(LinkError::Damaged);
    }
    let site = match card.pass.map(|_| site_for_pass(from, ui)).transpose() {
        Ok(site) => site,
        Err(reason) => return ui.refuse(reason),
    };
    let Some(pupil) = Class::new(&session.store).take_card(card) else {
        return ui.refuse(say!("card-erased"));
    };
    ui.notice = Some(say!("card-taken", name = pupil.title()));
    if let Some((pass, site)) = card.pass.zip(site) {
        sync::take_pass(pass, Role::Card(card.id), &site, &session.store);
    }
    match (&session.task, card.pass) {
        (Some(_), _) => Go::NextChild,
        (None, None) => Go::PlayAs(pupil),
        (None, Some(_)) => {
            session.profile.choose_player(pupil);
            Go::School
        }
    }
}

pub fn take_tablets_code(pass: Pass, from: Option<&Site>, session: &Session, ui: &mut Ui) -> Go {
    match site_for_pass(from, ui) {
        Ok(site) => sync::take_pass(pass, Role::Tablet, &site, &session.store),
        Err(reason) => return ui.refuse(reason),
    }
    if session.task.is_some() { Go::NextChild } else { Go::School }
}

/// A pass is shown only to the server whose address came with it.
fn site_for_pass(from: Option<&Site>, ui: &Ui) -> Result<Site, String> {
    match (from, ui.host.own_site()) {
        (Some(from), Some(own)) if from.folder() != own.folder() => {
            Err(say!("link-elsewhere", site = from.folder()))
        }
        _ => from.or(ui.host.own_site()).cloned().ok_or_else(|| say!("link-needs-address")),
    }
}

/// A home with one card needs no list of names.
pub fn front_pages(store: &Store) -> Vec<Page> {
    match &School::of(store).rooms()[..] {
        [] => Vec::new(),
        [Room { class: None, pupils, .. }] if pupils.len() == 1 => {
            vec![Page::Homework(pupils[0].clone())]
        }
        _ => vec![Page::Room],
    }
}

/// Says where to go now that the store has changed. `known` has the tests that were open before.
pub fn follow_tests(known: &mut Vec<TaskId>, session: &Session, ui: &mut Ui) -> Go {
    let open = Vec::from_iter(School::of(&session.store).open_tests().iter().map(|test| test.id));
    // A grown-up may have left a test, and is not to be put back in it.
    let has_started = open.iter().any(|id| !known.contains(id));
    *known = open;
    match &session.task {
        Some(held) if !held.is_from_school() => Go::Stay,
        Some(held) if held.task.mode.is_test() => {
            let is_answering =
                session.profile.rules.mode.is_test() && session.finished_set().is_none();
            match sitting::is_waiting(session) {
                true if sitting::is_out_of_date(session) => Go::School,
                false if is_answering && !known.contains(&held.task.id) => {
                    ui.notice = Some(say!("test-over"));
                    Go::NextChild
                }
                _ => Go::Stay,
            }
        }
        _ if has_started => Go::School,
        _ => Go::Stay,
    }
}
