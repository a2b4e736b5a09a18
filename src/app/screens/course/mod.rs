//! The map of a child's journey, its lands, and one stop on it.

pub mod lands;
pub mod map;
mod painting;
pub mod stop;
mod trail;

use banana_core::classroom::{Land, Stop};
use banana_core::rules::Mode;
use banana_core::store::{Place, Source};

use crate::app::actions::choosing;
use crate::app::navigation::{ChosenList, Go};
use crate::app::ui::Ui;
use crate::play::Session;

/// A child's own lists lie wherever the child has chosen to play.
fn place_of(land: Land, ui: &Ui) -> Place {
    match land {
        Land::OwnLists => ui.style.appearance.place,
        Land::Stage(1) => Place::Jungle,
        Land::Stage(2) => Place::Beach,
        Land::Stage(3) => Place::Desert,
        Land::Stage(4) => Place::Forest,
        Land::Stage(5) => Place::Snow,
        Land::Stage(_) => Place::Moon,
    }
}

/// Words that are homework are played as that, so that the teacher hears of it.
fn learn(stop: &Stop, session: &mut Session, ui: &mut Ui) -> Go {
    if let Some(task) = &stop.homework {
        return Go::DoHomework(session.profile.player.clone(), task.clone().into());
    }
    session.set_teams(None);
    choosing::play_by(Mode::Learn, session);
    let source = Source::from(&stop.key);
    match choosing::open(&source, &session.store) {
        Ok(_) => choosing::play_words(source, &session.store, ui),
        // This device has the list only as an earlier task's words.
        Err(_) => Go::PlayList(ChosenList { opened: stop.list().into(), source: None }.into()),
    }
}
