//! Prints each pupil's card, which tells a home's device who its child is.

use banana_core::classroom::{Card, short_names};
use banana_core::link::{Link, Words};
use banana_core::store::Player;
use banana_core::sync::StaffRoom;

use crate::address::Route;
use crate::pages::settings::site;
use crate::printing;
use crate::visit::{Outcome, Reply, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let Some(site) = visit.site() else { return site::ask(visit) };
    let roster = visit.roster();
    let pupils = match visit.parsed("pupil") {
        Some(id) => Vec::from_iter(roster.player(id)),
        None => roster.pupils_in(visit.class().id),
    };
    if pupils.is_empty() {
        return Ok(Reply::Go(visit.to(Route::Classes)));
    }
    // The printed name must tell two Sams apart, but the code has the first name alone.
    let labels = short_names(&Vec::from_iter(pupils.iter().map(|pupil| roster.own_name(pupil))));
    let classes = [visit.class()].into_iter().chain(visit.classes());
    let rooms = Vec::from_iter(classes.filter_map(|class| StaffRoom::of(class.id, visit.store)));
    let card = |(pupil, label): (&Player, String)| {
        let name = roster.member(pupil.id)?.name_parts().0.to_owned();
        let room = rooms.iter().find(|room| roster.is_in(pupil.id, room.staff.class));
        let pass = room.and_then(|room| room.card_of(pupil.id));
        let site = room.and_then(|room| room.connection.site.parse().ok()).unwrap_or(site.clone());
        let card =
            Card { id: pupil.id, name, support: roster.preferences_of(pupil).support(), pass };
        Some((label, Link::to(Words::Card(card)).at(&site).ok()?))
    };
    Ok(Reply::Paper(printing::cards(&Vec::from_iter(pupils.iter().zip(labels).filter_map(card)))))
}
