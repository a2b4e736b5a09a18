//! The tasks of this device, their rounds, and the teacher's own marks.

use std::collections::HashSet;
use std::io;

use memchr::memmem::Finder;

use super::names;
use super::register::MOST_PUPILS;
use crate::id::{PlayerId, TaskId};
use crate::library::{Library, ListKey};
use crate::rules::Mode;
use crate::store::{
    Catalogue, Home, OpenTask, Origin, Player, Provenance, Purpose, Record, Roster, Ruling,
    Rulings, Support, Task, TaskFile, Venue,
};
use crate::text;
use crate::words::{ListError, word_in};

const LONGEST_TITLE: usize = 200;

/// A handle. Another game may change the tasks at any time, so it remembers nothing.
pub struct Tasks {
    home: Home,
}

impl Tasks {
    pub fn new(home: &Home) -> Tasks {
        Tasks { home: home.clone() }
    }

    /// In the order of their arrival, with the titles and corrections that their lists have now.
    pub fn all(&self) -> Vec<Task> {
        let catalogue = Library::new(&self.home).catalogue();
        let tasks = self.file().tasks.into_iter();
        tasks.map(|task| self.corrected(task, &catalogue)).collect()
    }

    pub fn task(&self, id: TaskId) -> Option<Task> {
        let task = self.file().task(id)?.clone();
        Some(self.corrected(task, &Library::new(&self.home).catalogue()))
    }

    pub fn set(&self, task: Task) -> io::Result<()> {
        self.change(|file| file.add(task))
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
        let mut arrival = Task { title, entries, group: None, origin: Origin::Link, ..task };
        arrival.pupils.truncate(MOST_PUPILS);
        arrival.supports.truncate(MOST_PUPILS);
        self.home.attempt(Purpose::PlayedList, |transaction| {
            transaction.change(|file: &mut TaskFile| file.add(arrival.clone()))
        });
        Ok(self.task(arrival.id).unwrap_or(arrival))
    }

    pub fn delete(&self, id: TaskId) -> io::Result<()> {
        self.change(|file| file.tasks.retain(|task| task.id != id))
    }

    pub fn rule(&self, ruling: Ruling) -> io::Result<()> {
        let ids = self.roster().ids_of(ruling.pupil);
        self.home.transact(Purpose::Tasks, |transaction| {
            transaction.change(|marks: &mut Rulings| {
                marks.rulings.retain(|own| own.test != ruling.test || !ids.contains(&own.pupil));
                marks.put(ruling);
            })
        })
    }

    /// As its link has it: for the class with short names, and for home with nobody in it.
    pub fn as_sent(&self, task: &Task) -> Task {
        let pupils = match (task.venue, task.origin) {
            (Venue::Home, _) => Vec::new(),
            (Venue::Class, Origin::Link | Origin::Results) => task.pupils.clone(),
            (Venue::Class, Origin::Teacher) => {
                let roster = self.roster();
                let pupils = expected(task, &roster);
                let names = Vec::from_iter(pupils.iter().map(|pupil| roster.own_name(pupil)));
                pupils.iter().map(|pupil| pupil.id).zip(names::short_names(&names)).collect()
            }
        };
        let supports = match task.origin {
            Origin::Teacher if task.mode != Mode::Guess => {
                let roster = self.roster();
                let own = pupils
                    .iter()
                    .map(|(id, name)| (*id, roster.support_of(&Player::new(*id, name))));
                own.filter(|(_, support)| *support != Support::default()).collect()
            }
            _ if pupils.is_empty() => Vec::new(),
            _ => task.supports.clone(),
        };
        Task { pupils, supports, group: None, origin: Origin::Link, ..task.clone() }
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

    /// Those who were set the task or have done it, by name, and whether their work is here.
    pub fn roll(&self, task: &Task) -> Vec<(Player, bool)> {
        let roster = self.roster();
        let mut rounds = self.rounds_of(task.id).unwrap_or_default();
        rounds.retain(|round| round.mode().skill() == task.mode.skill());
        let mut rulings = self.home.document::<Rulings>().unwrap_or_default().rulings;
        rulings.retain(|ruling| ruling.test == task.id && !ruling.words.is_empty());
        let ids = rounds.iter().map(Record::player_id).chain(rulings.iter().map(|own| own.pupil));
        let done = HashSet::<PlayerId>::from_iter(ids.map(|id| roster.owner(id)));
        let expected = expected(task, &roster);
        let mut pupils = roster.present();
        pupils.retain(|pupil| expected.contains(pupil) || done.contains(&pupil.id));
        pupils.into_iter().map(|pupil| (pupil.clone(), done.contains(&pupil.id))).collect()
    }

    pub(super) fn forget_pupils(&self, ids: &[PlayerId]) -> io::Result<()> {
        self.home.transact(Purpose::Players, |transaction| {
            transaction.change(|file: &mut TaskFile| {
                for task in &mut file.tasks {
                    task.pupils.retain(|(id, _)| !ids.contains(id));
                    task.supports.retain(|(id, _)| !ids.contains(id));
                }
            })?;
            transaction.change(|marks: &mut Rulings| {
                marks.rulings.retain(|ruling| !ids.contains(&ruling.pupil))
            })?;
            transaction.change(|open: &mut OpenTask| {
                open.begun.retain(|round| !ids.contains(&round.player_id()))
            })
        })
    }

    fn corrected(&self, mut task: Task, catalogue: &Catalogue) -> Task {
        let kept = task.list_id.and_then(|id| catalogue.list(id));
        // What a child has made of a copy of the list changes no task.
        let kept =
            kept.filter(|kept| task.origin != Origin::Link || kept.provenance == Provenance::Made);
        let Some(kept) = kept else { return task };
        if kept.was_called(&task.list) {
            task.title.clone_from(&kept.title);
        }
        if kept.revision <= task.revision {
            return task;
        }
        let list = Library::new(&self.home).reopen(&ListKey::Kept(kept.id));
        for (cell, hint) in &mut task.entries {
            let word = kept.corrected(word_in(cell), task.revision).to_owned();
            match list.iter().flat_map(|list| list.entries()).find(|own| own.word() == word) {
                Some(entry) => [*cell, *hint] = entry.cells().map(str::to_owned),
                None => *cell = cell.replacen(word_in(cell), &word, 1),
            }
        }
        task.revision = kept.revision;
        task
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

/// Those in the class today whom the teacher set this task, by name.
pub(super) fn expected(task: &Task, roster: &Roster) -> Vec<Player> {
    let ids = Vec::from_iter(task.pupils.iter().map(|&(id, _)| roster.owner(id)));
    let mut pupils = roster.present();
    pupils.retain(|pupil| task.origin == Origin::Teacher && ids.contains(&pupil.id));
    pupils
}
