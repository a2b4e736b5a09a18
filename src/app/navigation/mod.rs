//! How a screen asks for another without knowing it.

pub mod navigator;
pub mod reading;
pub mod stack;

use std::rc::Rc;

use banana_core::classroom::{Journey, Land, Results, Stop};
use banana_core::id::TaskId;
use banana_core::library::Opened;
use banana_core::link::Link;
use banana_core::rules::Language;
use banana_core::store::{Name, Player, Source, Task};
use banana_core::teaching::Exercise;
use banana_core::words::{File, WordList};

use crate::app::DeskPage;
use crate::play::sitting::Stage;
use crate::play::{Attempt, Seat};

/// Where an action leads. After a change to what is stored, it is followed once that is saved.
#[must_use]
pub enum Go {
    Stay,
    /// It leads to another page of the same screen.
    Within,
    /// The same, for a page on which the keys play and are not to steer among controls.
    Unfocused,
    /// The page opens on top of this screen. If one of that kind is already open, the stack is cut back to it.
    To(Page),
    /// The same, for a screen that has done its job and is not to be come back to.
    Instead(Page),
    /// All that is open closes. The last of these pages shows, and Back leads through the others.
    Through(Vec<Page>),
    Back,
    BackToRound,
    NextWord,
    Play(Box<Attempt>),
    PlayList(Rc<ChosenList>),
    PlayAs(Player),
    /// Guest goes on with the same round under this new name.
    ContinueAs(Player),
    /// They came in one link, and each is for a group.
    OpenTasks(Vec<Task>),
    /// This child begins their own of the open tasks, or goes on with it.
    Sit(Player),
    SitTask(Player, TaskId),
    /// It leads to the open task's names.
    NextChild,
    LeaveTask,
    /// It leads to any test that the school has open, or else to the names or the homework.
    School,
    DoHomework(Player, Box<Task>),
    /// It leads to playing the file, once that has been read.
    Read(File),
    /// It leads on once any stored list that a page cannot open by itself has been read.
    ReadAhead(Box<Go>),
    Desk(DeskPage),
}

/// The screens that cover the round.
#[derive(Clone)]
pub enum Page {
    Welcome,
    Menu,
    /// Asks how a list is to be played.
    How(Rc<ChosenList>),
    GrownUps,
    Options,
    About,
    Languages,
    /// Offers its voices to be heard.
    Voice(Language),
    /// It shows a hint that is too long for its place in the round.
    Hint(String),
    Tip(String),
    Solve,
    Meet,
    Exercise(Rc<Exercise>),
    /// It holds the lists that a group has had, with this week's last.
    Lesson(Rc<[WordList]>),
    SetEnd,
    Catch(Rc<WordList>),
    Gift,
    Treehouse,
    Treasures,
    Calendar,
    Teams,
    Podium,
    /// Asks before the teams' points are lost. With no number, the teams stop.
    RestartTeams(Option<usize>),
    Dictation(Rc<WordList>),
    Room,
    Homework(Player),
    TaskNames,
    ConfirmName(Player, Stage),
    /// A link has several groups' tasks, and does not say which is this child's.
    WhichWords(Player),
    PauseTask,
    LeaveTask,
    Packs,
    Map(MapFocus),
    Lands(Rc<Journey>),
    Stop(Rc<Stop>),
    MyLists,
    Players,
    Support(Player),
    Name(Naming),
    /// It asks about a name that some player has already.
    Namesake(Name),
    FromGuest(Name),
    Pair,
    SeatName(Seat),
    Secret,
    Send(Rc<Parcel>),
    /// Asks where the game is published, and goes on to send.
    Address(Rc<Parcel>),
}

impl Page {
    pub fn way_to_grown_ups() -> Vec<Page> {
        vec![Page::Menu, Page::GrownUps]
    }

    pub fn is_school_s(&self) -> bool {
        matches!(self, Page::Room | Page::Homework(_))
    }

    pub fn may_show_words(&self) -> bool {
        matches!(
            self,
            Page::Dictation(_)
                | Page::Lesson(_)
                | Page::Stop(_)
                | Page::Catch(_)
                | Page::Homework(_)
        )
    }
}

/// What the map shows when it opens.
#[derive(Clone, Copy)]
pub enum MapFocus {
    Monkey,
    /// He comes from the stop at this place among the journey's.
    WalkFrom(usize),
    Land(Land),
}

#[derive(Clone)]
pub struct ChosenList {
    pub opened: Opened,
    /// A list that is kept can be found again by this.
    pub source: Option<Source>,
}

/// Why a name is asked for.
#[derive(Clone, Copy, Debug)]
pub enum Naming {
    Joining,
    /// The name is for the open task.
    Sitting,
}

/// What a child is about to send, as a link or a code.
#[derive(Debug)]
pub struct Parcel {
    pub title: String,
    pub content: Sent,
}

#[derive(Debug)]
pub enum Sent {
    SecretWord(Link),
    Results(Vec<Results>),
}
