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
    /// It leads to another page of the same screen.
    Within,
    /// The page opens on top of this screen. If one of that kind is already open, the stack is cut back to it.
    To(Page),
    /// The same, for a screen that has done its job and is not to be come back to.
    Instead(Page),
    /// All that is open closes. The last of these pages shows, and Back leads through the others.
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
    /// It leads to the open task's names.
    NextChild,
    LeaveTask,
    /// It leads wherever the answer does. The answer is offered to the screen in front, as an event.
    Read(Box<Job>),
    /// It leads on once any stored list that a page cannot open by itself has been read.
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
    /// The report is cut down to the group, if there is one.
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
    /// New names join the group, if there is one.
    Register(Option<String>),
    NewGroup,
    /// It opens at this row.
    CheckRegister(Box<RegisterTable>, usize),
    RegisterCell(Box<RegisterTable>, usize, RegisterColumn),
    Packs,
    Course(Visitor),
    /// It shows a stage's weeks.
    Stage(usize, Visitor),
    Week(&'static Week, Visitor),
    /// A child chooses a list to play.
    MyLists,
    /// A grown-up edits, prints, shares or sets a list.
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
    /// It asks about a name that some player has already.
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

    /// Returns `None` for a task that has the same words as its list.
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
    /// A list that is kept can be found again by this.
    pub source: Option<Source>,
}

/// Why a name is asked for.
#[derive(Clone, Debug)]
pub enum Naming {
    Joining,
    Renaming(Player),
    /// The link is for the open task.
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
