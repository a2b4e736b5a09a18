//! How a screen asks for another without knowing it.

pub mod navigator;
pub mod reading;
pub mod stack;

use std::rc::Rc;

use banana_core::classroom::corrections::{self, Proposal};
use banana_core::classroom::markbook::{Report, Weakness};
use banana_core::classroom::{Receipt, Results};
use banana_core::i18n::say;
use banana_core::id::{ListId, TaskId};
use banana_core::library::Opened;
use banana_core::link::Link;
use banana_core::rules::{Language, Skill};
use banana_core::store::{Draft, KeptList, Name, Player, Source, Store, Task};
use banana_core::words::course::Week;
use banana_core::words::{File, WordList};
use banana_reader::register::RegisterTable;
use banana_reader::{Job, Opening, Query};

use crate::play::Attempt;
use crate::play::sitting::Stage;
use crate::printing::Printout;

/// Where an action leads. After a change to what is stored, it is followed once that is saved.
#[must_use]
pub enum Go {
    Stay,
    /// To another page of the same screen.
    Within,
    /// On top of this screen. If a page of that kind is already open, the stack is cut back to it.
    To(Page),
    /// The same, for a screen that has done its job and is not to be come back to.
    Instead(Page),
    /// In place of all that is open: the last of these, with the others for Back to lead through.
    Through(Vec<Page>),
    Back,
    /// Back from the editor, and then tells whether its draft was kept.
    BackFromDraft,
    BackToRound,
    NextWord,
    Play(Box<Attempt>),
    PlayList(Rc<ChosenList>),
    PlayAs(Player),
    /// Guest goes on with the same round under this new name.
    ContinueAs(Player),
    ShareList(Box<WordList>),
    OpenTask(Box<Task>),
    /// This child begins the open task, or goes on with it.
    SitTask(Player),
    /// To the open task's names.
    NextChild,
    LeaveTask,
    /// Wherever the answer leads. It is offered to the screen in front, as an event.
    Read(Box<Job>),
    /// On to there, once any stored list that a page cannot open by itself has been read.
    ReadAhead(Box<Go>),
    /// Takes in an export or results.
    Import(File),
}

impl Go {
    pub fn read(file: File, query: Query) -> Go {
        Go::Read(Job { file, query }.into())
    }

    pub fn read_pasted(text: &str, query: Query) -> Go {
        Go::read(File::new(&say!("clipboard"), text.as_bytes()), query)
    }
}

/// The screens that cover the round.
#[derive(Clone)]
pub enum Page {
    /// The question of a first start.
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
    /// One that is too long for its place in the round.
    Hint(String),
    Solve,
    Meet,
    SetEnd,
    Treasures,
    Calendar,
    Class,
    Teams,
    Podium,
    /// Asks before the teams' points are lost. With no number, the teams stop.
    RestartTeams(Option<usize>),
    Tasks,
    SetTask(Rc<WordList>),
    Task(TaskId),
    /// Asks whether tasks are to take their list's corrections.
    Correct(Rc<[Proposal]>),
    Dictation(Rc<WordList>),
    Scan(Option<TaskId>),
    TaskNames,
    ConfirmName(Player, Stage),
    PauseTask,
    LeaveTask,
    Markbook,
    /// With the group that it is cut down to.
    Report(TaskId, Skill, Option<String>),
    Marking(Rc<Report>, Player),
    Pupil(Player),
    Reteach(Rc<[Weakness]>),
    Save(Rc<Printout>),
    /// Asks about the names that came with results and are not on the register.
    WhoIs,
    /// What came of taking in results or an export.
    Receipt(Box<Receipt>),
    NewYear,
    /// With the group that is being filled.
    Register(Option<String>),
    NewGroup,
    /// It opens at this row.
    CheckRegister(Box<RegisterTable>, usize),
    RegisterCell(Box<RegisterTable>, usize, RegisterColumn),
    Packs,
    Course(Visitor),
    /// Its weeks.
    Stage(usize, Visitor),
    Week(&'static Week, Visitor),
    /// To be played.
    MyLists,
    /// To be edited, printed, shared or set.
    Lists,
    RenameList(Box<KeptList>),
    Editor(EditorStart),
    Players,
    EditPlayers,
    Player(Player),
    /// Picks the player whom this one is to become.
    MergeWith(Player),
    Erase(Player),
    Support(Player),
    Name(Naming),
    /// For a name that some player has already.
    Namesake(Name, Naming),
    FromGuest(Name),
    Progress,
    Learning,
    Secret,
    Share(Rc<Offer>),
    /// Asks where the game is published, and goes on to share.
    Address(Rc<Offer>),
}

impl Page {
    pub fn way_to_class() -> Vec<Page> {
        vec![Page::Menu, Page::GrownUps, Page::Class]
    }

    /// `None` for a task that has the same words as its list.
    pub fn to_correct(task: TaskId, list: Option<ListId>, store: &Store) -> Option<Page> {
        let mut proposals = corrections::proposals(store, list?);
        proposals.retain(|proposal| proposal.task.id == task);
        (!proposals.is_empty()).then(|| Page::Correct(proposals.into()))
    }

    pub fn may_show_words(&self) -> bool {
        use Page::*;
        matches!(
            self,
            Editor(_) | Progress | Learning | Markbook | Report(..) | Dictation(_) | Week(..)
        )
    }
}

/// Who a page is for. A child's has nothing on it but play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visitor {
    Child,
    GrownUp,
}

#[derive(Clone)]
pub struct ChosenList {
    pub opened: Opened,
    /// Where it can be found again, if it is kept.
    pub source: Option<Source>,
}

/// Why a name is asked for.
#[derive(Clone, Debug)]
pub enum Naming {
    Joining,
    Renaming(Player),
    /// For the open task.
    Sitting,
}

#[derive(Clone, Copy)]
pub enum RegisterColumn {
    Name,
    Group,
}

/// What the editor begins with.
#[derive(Clone, Debug)]
pub enum EditorStart {
    Nothing,
    Draft(Box<Draft>),
    Read(File, Rc<Opening>),
}

#[derive(Debug)]
pub enum Shared {
    Words(Link),
    Results(Vec<Results>),
}

/// What is to be shared.
#[derive(Debug)]
pub struct Offer {
    pub title: String,
    pub shared: Shared,
}
