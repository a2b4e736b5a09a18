//! The PIN on the desk.

use jiff::SignedDuration;

use super::*;
use crate::{Method, Status};

const PIN: &str = "PIN for this desk";

fn locked() -> Browser {
    let mut desk = planned();
    desk.press(&["Settings"]).fill(PIN, "12").press(&["Set the PIN"]).shows("4 to 8");
    desk.fill(PIN, "8642").press(&["Set the PIN", "Export", "Lock the desk"]);
    desk
}

#[test]
fn a_locked_desk_shows_and_changes_nothing_until_the_pin_is_given() {
    let mut desk = locked().another();
    let before = desk.memory.files();
    for route in crate::address::Route::ALL {
        let address = crate::address::Address::from(*route).to_string();
        assert!(!desk.go(&address).html.contains("Tilly"), "{address}");
        desk.send(Method::Post, &address, vec![("do".to_owned(), "export".to_owned())]);
    }
    assert!(desk.download.is_none() && desk.memory.files() == before);
    assert_eq!(desk.go("/pupils").status, Status::Locked);
    desk.fill(PIN, "8642").press(&["Unlock"]).shows("Tilly Finch");
}

#[test]
fn it_locks_itself_when_it_is_left_alone_or_a_child_is_given_the_game() {
    let mut desk = locked();
    desk.fill(PIN, "8642").press(&["Unlock"]).now.time += SignedDuration::from_mins(31);
    assert_eq!(desk.reload().status, Status::Locked);
    desk.fill(PIN, "8642").press(&["Unlock", "Test code", "Do it here"]);
    assert_eq!((desk.played.is_some(), desk.go("/").status), (true, Status::Locked));
}

#[test]
fn guessing_is_slowed_and_only_the_class_s_own_backup_removes_a_forgotten_pin() {
    let mut desk = locked();
    for _ in 0..5 {
        desk.fill(PIN, "0000").press(&["Unlock"]).shows("not the PIN");
    }
    desk.fill(PIN, "8642").press(&["Unlock"]).shows("Wait a minute");
    let own = desk.saved_text();
    let mut other = planned();
    desk.attach("b.json", other.press(&["Settings", "Export"]).saved_text())
        .press(&["Remove the PIN"])
        .shows("not of this class");
    desk.attach("b.json", own).press(&["Remove the PIN"]).shows("Stage 1");
}
