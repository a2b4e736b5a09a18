//! What follows once it is known who a name means.

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::store::{Name, Player, Purpose, Store};

use crate::app::navigation::{Go, Page};
use crate::app::ui::Ui;
use crate::play::Session;

/// Whoever has been playing as Guest is first asked about those rounds.
pub fn add(name: Name, session: &mut Session, ui: &mut Ui) -> Go {
    if session.profile.player.is_guest() {
        session.progress.refresh();
        if session.stats().rounds > 0 {
            return Go::To(Page::FromGuest(name));
        }
    }
    enter(Class::new(&session.store).add(&name), &session.store, ui)
}

pub fn enter(player: Player, store: &Store, ui: &mut Ui) -> Go {
    // An earlier release or the console may have taken a name that the window cannot draw.
    ui.notice = Name::check_drawable(&player.to_string()).err().map(|_| say!("cannot-draw-kept"));
    let back = Class::new(store).bring_back(&player);
    ui.if_saved(back, Purpose::Players, store, |(), _| Go::PlayAs(player))
}
