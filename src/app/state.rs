//! What outlives any one screen. A screen is given one part of it.

use banana_core::store::Store;

use super::gameplay::Gameplay;
use super::sound::audio::Audio;
use crate::game::Game;
use crate::play::{Attempt, Session};

pub struct State {
    pub play: Gameplay,
    nothing: (),
}

impl State {
    pub fn new(session: Session, first: Attempt, audio: Audio) -> State {
        State { play: Gameplay { session, game: Game::of(first), audio }, nothing: () }
    }

    pub fn store(&self) -> &Store {
        &self.play.session.store
    }
}

pub trait Part {
    fn of(state: &State) -> &Self;
    fn of_mut(state: &mut State) -> &mut Self;
}

macro_rules! parts {
    ($($part:ty => $($field:ident).+,)*) => {$(
        impl Part for $part {
            fn of(state: &State) -> &Self {
                &state.$($field).+
            }

            fn of_mut(state: &mut State) -> &mut Self {
                &mut state.$($field).+
            }
        }
    )*};
}

parts! {
    () => nothing,
    Store => play.session.store,
    Session => play.session,
    Gameplay => play,
}
