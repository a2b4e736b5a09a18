//! The tasks of this device, their rounds, and the teacher's own marks.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::io;

use memchr::memmem::Finder;

use super::class::Class;
use super::{migration, names};
use crate::id::{PlayerId, TaskId};
use crate::library::Library;
use crate::store::{
    Catalogue, Home, Invitee, MOST_PUPILS, Origin, Player, Provenance, Purpose, Record, Roster,
    Ruling, Rulings, Support, Task, TaskFile, Venue,
};
use crate::text;
use crate::words::ListError;

const LONGEST_TITLE: usize = 200;

/// A handle. Another game may change the tasks at any time, so it remembers nothing.
pub struct Tasks {
    home: Home,
}

impl Tasks {
    pub fn new(home: &Home) -> Tasks {
        Tasks { home: home.clone() }
    }

    /// Those that were set, or came by a link or with results, in order.
    pub fn all(&self) -> Vec<Task> {
        let catalogue = Library::new(&self.home).catalogue();
        let file = self.file();
        let tasks = file.tasks.iter().filter(|task| task.origin != Origin::Menu);
        let with_work = LazyCell::new(|| self.with_work());
        tasks
            .filter(|task| !task.deleted || with_work.contains(&task.id))
            .map(|task| titled(task, &catalogue))
            .collect()
    }

    pub fn task(&self, id: TaskId) -> Option<Task> {
        Some(titled(self.file().tasks.get(id)?, &Library::new(&self.home).catalogue()))
    }

    pub fn set(&self, task: Task) -> io::Result<()> {
        self.change(|file| file.tasks.put(task))
    }

    /// Returns the task as it is now kept, which may be from a later link.
    /// Nothing is kept until its words have proved playable.
    pub fn receive(&self, task: Task) -> Result<Task, ListError> {
        let entries = task
            .words()?
            .entries()
            .iter()
            .map(|entry| entry.cells().map(str::to_owned).into())
            .collect();
        let title = text::excerpt(&text::clean(&task.title), LONGEST_TITLE);
        let mut arrival = Task { title, entries, ..for_link(task) };
        let roster = self.roster();
        // Only a released link has no class, and its title may name a pupil.
        for title in
            [&mut arrival.title, &mut arrival.list].into_iter().filter(|_| arrival.class.is_none())
        {
            *title = migration::without_pupil(title, &roster.groups()).unwrap_or(title.clone());
        }
        arrival.pupils.retain(|pupil| !roster.erased.contains(&pupil.id));
        arrival.supports.retain(|(id, _)| !roster.erased.contains(id));
        arrival.pupils.truncate(MOST_PUPILS);
        arrival.supports.truncate(MOST_PUPILS);
        self.home.attempt(Purpose::PlayedList, |transaction| {
            transaction.change(|file: &mut TaskFile| file.hear(arrival.clone()))
        });
        Ok(self.task(arrival.id).unwrap_or(arrival))
    }

    pub fn delete(&self, id: TaskId) -> io::Result<()> {
        self.change(|file| {
            file.tasks.edit(id, |task| task.deleted = true);
        })
    }

    /// It withdraws any that was given under an id which has since been merged into the pupil's.
    pub fn rule(&self, ruling: Ruling) -> io::Result<()> {
        let ids = self.roster().ids_of(ruling.pupil);
        self.home.transact(Purpose::Tasks, |transaction| {
            transaction.change(|marks: &mut Rulings| {
                for &id in ids.iter().filter(|&&id| id != ruling.pupil) {
                    marks.rulings.edit((ruling.test, id), |old| old.words.clear());
                }
                marks.rulings.put(ruling);
            })
        })
    }

    /// As its link has it: for the class with short names, and for home with nobody in it.
    pub fn as_sent(&self, task: &Task) -> Task {
        let pupils = match (task.venue, task.origin) {
            (Venue::Home, _) => Vec::new(),
            (Venue::Class, Origin::Link | Origin::Results | Origin::Menu) => task.pupils.clone(),
            (Venue::Class, Origin::Teacher) => {
                let roster = self.roster();
                let pupils = invited(task, &roster);
                let names = Vec::from_iter(pupils.iter().map(|pupil| roster.own_name(pupil)));
                let named = pupils.iter().zip(names::short_names(&names));
                named.map(|(pupil, name)| Invitee { id: pupil.id, name: Some(name) }).collect()
            }
        };
        let supports = match task.origin {
            Origin::Teacher if !task.mode.is_guessing() => {
                let roster = self.roster();
                let support = |id| Some((id, roster.member(id)?.preferences.support()));
                let own = pupils.iter().filter_map(|pupil| support(pupil.id));
                own.filter(|(_, support)| *support != Support::default()).collect()
            }
            _ if pupils.is_empty() => Vec::new(),
            _ => task.supports.clone(),
        };
        let class = task
            .class
            .or_else(|| (task.origin == Origin::Teacher).then(|| Class::new(&self.home).id()));
        Task { pupils, supports, class, ..for_link(task.clone()) }
    }

    /// Each once, in the order of their arrival. Only their own lines are parsed.
    pub fn rounds_of(&self, task: TaskId) -> io::Result<Vec<Record>> {
        let id = task.to_string();
        let finder = Finder::new(&id);
        let mut seen = HashSet::new();
        let mut rounds = Vec::new();
        self.home.each_line(|line| {
            let round = finder.find(line.0).and_then(|_| line.record());
            let round = round.filter(|round| round.task.is_some_and(|step| step.task == task));
            rounds.extend(round.filter(|round| seen.insert(round.id())));
        })?;
        Ok(rounds)
    }

    /// The tasks that have a mark or a round. A history that cannot be read is told of in the markbook.
    fn with_work(&self) -> HashSet<TaskId> {
        let marks: Rulings = self.home.document().unwrap_or_default();
        let marked = marks.rulings.iter().filter(|ruling| !ruling.words.is_empty());
        let mut tasks = HashSet::from_iter(marked.map(|ruling| ruling.test));
        let _ = self.home.each_line(|line| tasks.extend(line.task_id()));
        tasks
    }

    fn file(&self) -> TaskFile {
        self.home.document().unwrap_or_default()
    }

    fn roster(&self) -> Roster {
        self.home.document().unwrap_or_default()
    }

    fn change(&self, change: impl FnOnce(&mut TaskFile)) -> io::Result<()> {
        self.home.transact(Purpose::Tasks, |transaction| transaction.change(change))
    }
}

/// Without what only the teacher's own devices are to know.
fn for_link(task: Task) -> Task {
    let (respellings, unknown) = Default::default();
    Task { group: None, origin: Origin::Link, deleted: false, respellings, unknown, ..task }
}

/// With its list's title, if that has been renamed. A child's copy of the list renames nothing.
pub(super) fn titled(task: &Task, catalogue: &Catalogue) -> Task {
    let kept = task.list_id.and_then(|id| catalogue.list(id));
    let kept =
        kept.filter(|kept| task.origin != Origin::Link || kept.provenance == Provenance::Made);
    let title =
        kept.filter(|kept| kept.was_called(&task.list)).map_or(&task.title, |kept| &kept.title);
    Task { title: title.clone(), ..task.clone() }
}

/// The ids of those whom the teacher set this task.
pub(super) fn expected(task: &Task, roster: &Roster) -> HashSet<PlayerId> {
    let pupils = task.pupils.iter().filter(|_| task.origin == Origin::Teacher);
    pupils.map(|pupil| roster.owner(pupil.id)).collect()
}

/// Those who were set it, and anyone who has joined its group or the class since.
fn invited(task: &Task, roster: &Roster) -> Vec<Player> {
    let expected = expected(task, roster);
    let mut pupils = roster.present();
    pupils.retain(|pupil| expected.contains(&pupil.id) || is_open_to(task, pupil, roster));
    pupils
}

/// Teaching a slip again is only for those who made it, so only a test is open to others.
pub(super) fn is_open_to(task: &Task, pupil: &Player, roster: &Roster) -> bool {
    task.mode.is_test()
        && (task.group.is_none() || roster.group_of(pupil.id) == task.group.as_deref())
}
