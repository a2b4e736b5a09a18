//! What a screen is, and how it asks for another without knowing it.

use std::rc::Rc;

use super::context::Context;
use super::event::Event;
use crate::session::link::{HandIn, Link};
use crate::session::{Attempt, Register};
use crate::store::{Draft, Player};
use crate::view::View;
use crate::words::Entry;

/// A screen owns its state, says what its controls are, and acts on them.
pub trait Screen {
    type Action;

    fn view(&self, context: &Context) -> View<Self::Action>;

    /// What Esc does.
    fn back(&self) -> Self::Action;

    /// What another key does, when it is not pressing a control.
    fn action_for(&self, _key: Keystroke) -> Option<Self::Action> {
        None
    }

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Go;

    /// For a screen that needs more than its controls and keystrokes. With `None`, the event goes on.
    fn intercept(&mut self, _event: &Event, _context: &mut Context) -> Option<Go> {
        None
    }

    /// Whether Space and pasted text belong to a text field.
    fn takes_text(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keystroke {
    Character(char),
    /// All that a real field holds, after a change to it.
    Text(String),
    Enter,
    Escape,
    Backspace,
}

/// Where an action leads.
#[must_use]
pub enum Go {
    Stay,
    /// To another page of the same screen.
    Within,
    To(Page),
    BackToRound,
    NextWord,
    Play(Box<Attempt>),
    /// Begins the round, but shows the page first.
    PlayAfter(Box<Attempt>, Page),
}

/// The screens that cover the round.
#[derive(Clone, Debug)]
pub enum Page {
    Menu,
    Options,
    About,
    Languages,
    /// One that is too long for its place in the round.
    Hint(String),
    Solve,
    SetEnd,
    Treasures(Origin),
    Calendar(Origin),
    Class,
    Teams,
    Podium,
    Report,
    /// What came of taking in results or an export.
    Receipt {
        summary: String,
        faults: Vec<String>,
    },
    NewPlayers(Register),
    Packs,
    Lists,
    /// With the kept list's file name.
    RenameList(String),
    Editor(Material, Origin),
    Players,
    EditPlayers,
    Player(Player),
    Name(Naming),
    Progress,
    Learning,
    /// With the word, once it is its hint that is wanted.
    Secret(Option<Entry>),
    Share(Rc<Offer>),
    /// Asks where the game is published, and goes on to share.
    Address(Rc<Offer>),
}

/// Why a name is asked for.
#[derive(Clone, Debug)]
pub enum Naming {
    NewPlayer,
    Renaming(Player),
    /// A link has asked who is there.
    Arrival,
    /// Guest's results need one.
    Signing(HandIn),
}

/// What the editor begins with.
#[derive(Clone, Debug)]
pub enum Material {
    Nothing,
    Draft(Draft),
    /// By its file name.
    Kept(String),
    File {
        name: String,
        bytes: Rc<[u8]>,
    },
    Pasted(String),
}

#[derive(Debug)]
pub enum Shared {
    Words(Link),
    Results(HandIn),
}

/// What is to be shared.
#[derive(Debug)]
pub struct Offer {
    pub title: String,
    pub shared: Shared,
    pub origin: Origin,
}

/// Where a page that has several ways in was opened from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Round,
    Menu,
    Options,
    Lists,
    SetEnd,
}

impl Origin {
    pub fn back(self) -> Go {
        match self {
            Origin::Round => Go::BackToRound,
            Origin::Menu => Go::To(Page::Menu),
            Origin::Options => Go::To(Page::Options),
            Origin::SetEnd => Go::To(Page::SetEnd),
            Origin::Lists => Go::To(Page::Lists),
        }
    }
}

/// A screen of any kind, with its actions hidden.
pub trait AnyScreen {
    fn shown(&self, context: &Context) -> View;
    fn press(&mut self, index: usize, context: &mut Context) -> Go;
    fn strike(&mut self, key: Keystroke, context: &mut Context) -> Go;
    fn offer(&mut self, event: &Event, context: &mut Context) -> Option<Go>;
    fn has_text_field(&self) -> bool;
}

impl<S: Screen> AnyScreen for S {
    fn shown(&self, context: &Context) -> View {
        let View { scene, controls, notice, narration, field } = self.view(context);
        let controls = controls.into_iter().map(|control| control.map(drop)).collect();
        View { scene, controls, notice, narration, field }
    }

    fn press(&mut self, index: usize, context: &mut Context) -> Go {
        let control = self.view(context).controls.into_iter().nth(index);
        control.map_or(Go::Stay, |control| self.act(control.action, context))
    }

    fn strike(&mut self, key: Keystroke, context: &mut Context) -> Go {
        let action =
            if key == Keystroke::Escape { Some(self.back()) } else { self.action_for(key) };
        action.map_or(Go::Stay, |action| self.act(action, context))
    }

    fn offer(&mut self, event: &Event, context: &mut Context) -> Option<Go> {
        self.intercept(event, context)
    }

    fn has_text_field(&self) -> bool {
        self.takes_text()
    }
}
