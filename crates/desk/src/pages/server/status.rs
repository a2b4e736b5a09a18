//! Says how a class stands with its server.

use banana_core::i18n::desk::say;
use banana_core::sync::{StaffRoom, Status, Trouble};
use maud::{Markup, html};

pub fn in_words(room: &StaffRoom) -> String {
    let Status { was_admitted, has_arrived, trouble, .. } = room.status;
    match trouble {
        None if room.staff.is_leaving => say!("server-leaving"),
        None if !was_admitted => say!("server-connecting"),
        None if has_arrived => say!("server-settled"),
        None => say!("server-sending"),
        Some(Trouble::Offline | Trouble::Unknown) if has_arrived => say!("server-offline"),
        Some(Trouble::Offline | Trouble::Unknown) => say!("server-offline-unsent"),
        Some(Trouble::NoServer) => say!("server-absent", site = &room.connection.site),
        Some(Trouble::WrongCode) if was_admitted => say!("server-wiped"),
        Some(Trouble::WrongCode) => say!("server-wrong-code"),
        Some(Trouble::ShutOut) => say!("server-shut-out"),
        Some(Trouble::Full) => say!("server-full"),
        Some(Trouble::Newer) => say!("server-newer"),
    }
}

pub fn line(room: &StaffRoom) -> Markup {
    let state = match room.status {
        Status { trouble: Some(_), .. } => "stuck",
        Status { was_admitted: true, has_arrived: true, .. } => "settled",
        Status { .. } => "moving",
    };
    html! { p class={ "standing " (state) } { (in_words(room)) } }
}
