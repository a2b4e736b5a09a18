//! A term's plan. Each group's week is two tasks on the same words: the homework and the test.

use std::collections::HashMap;
use std::iter;

use jiff::civil::Date;

use super::setting;
use crate::i18n::sort_by_name;
use crate::id::{CohortId, TaskId};
use crate::library::{ListKey, Stock};
use crate::rules::Mode;
use crate::store::{Difficulty, KeptList, SchoolWeek, Task, TaskFile, TaskOrigin, Term, Venue};
use crate::words::course::{WEEKS, Week};
use crate::words::packs::BuiltIn;
use crate::words::{ListError, Random, WordList};

/// One group's column of a term's plan.
pub struct Planner<'a> {
    pub term: &'a Term,
    pub cohort: CohortId,
    pub stock: &'a Stock<'a>,
}

/// What a teacher can do to one week.
pub enum Change {
    Swap(ListKey),
    /// The lists that follow this one fill the rest of the term.
    StartFrom(ListKey),
    /// The next week has the same words, and the rest move a week later.
    Repeat,
    /// The week is left empty, and the rest move a week later.
    Skip,
    /// The week's words are dropped, and the rest move a week earlier.
    Drop,
}

/// A week's words are held as a task that has no id, day or group yet.
type Words = Option<Task>;

/// Returns the tasks of a week of the plan, for every group.
pub fn tasks_of_week(file: &TaskFile, monday: Date) -> impl Iterator<Item = &Task> {
    file.tasks.iter().filter(move |task| task.week == Some(monday) && !task.deleted)
}

pub fn tasks_of(file: &TaskFile, cohort: CohortId, monday: Date) -> impl Iterator<Item = &Task> {
    tasks_of_week(file, monday).filter(move |task| task.cohort == Some(cohort))
}

/// Returns the lists that a task's group has had in earlier weeks, and then its own. Where the plan
/// has nothing earlier, the course may.
pub fn lists_so_far(task: &Task, file: &TaskFile) -> Result<Vec<WordList>, ListError> {
    let is_earlier = |other: &&Task| {
        (other.cohort, other.mode) == (task.cohort, task.mode)
            && !other.deleted
            && other.week.is_some()
            && other.date < task.date
    };
    let mut earlier = Vec::from_iter(file.tasks.iter().filter(is_earlier));
    earlier.sort_by_key(|other| other.date);
    let mut lists = Vec::from_iter(earlier.into_iter().filter_map(|other| other.words().ok()));
    let own = task.words()?;
    if lists.is_empty() {
        lists.extend(
            Week::of_list(&own).and_then(Week::before).map(|week| BuiltIn::Week(week).list()),
        );
    }
    lists.push(own);
    Ok(lists)
}

/// Returns this list and those after it: the course's weeks, or the lists of one folder by title.
pub fn lists_from(start: &ListKey, stock: &Stock) -> Vec<ListKey> {
    let all = match start {
        ListKey::Named(_) => {
            Vec::from_iter(WEEKS.iter().map(|week| ListKey::Named(week.name.clone())))
        }
        ListKey::Kept(id) => {
            let folder = stock.catalogue.list(*id).map(|list| &list.folder);
            let is_beside = |list: &&KeptList| Some(&list.folder) == folder && list.pupil.is_none();
            let mut lists = Vec::from_iter(stock.catalogue.lists().filter(is_beside));
            sort_by_name(&mut lists, |list| list.title.clone());
            lists.iter().map(|list| ListKey::Kept(list.id)).collect()
        }
    };
    let later = all.into_iter().skip_while(|key| key != start).skip(1);
    iter::once(start.clone()).chain(later).collect()
}

/// A long list takes several weeks. Its last week goes back to its start for any words that it lacks.
fn weeks_of(list: &WordList) -> impl Iterator<Item = Task> {
    let (size, count) = (setting::size_for(list), list.entries().len());
    let part = move |start| Task::on(list, (start..start + size).map(|index| index % count));
    (0..count).step_by(size).take(Term::MOST_WEEKS).map(part)
}

fn has_same_words(one: &Task, other: &Task) -> bool {
    ListKey::of_task(one) == ListKey::of_task(other) && words_of(one) == words_of(other)
}

fn words_of(task: &Task) -> Vec<&str> {
    let mut words = Vec::from_iter(task.entries.iter().map(|(cell, _)| cell.as_str()));
    words.sort_unstable();
    words
}

impl Planner<'_> {
    pub fn change(&self, file: &mut TaskFile, monday: Date, change: &Change) {
        let weeks = self.weeks_from(monday);
        let mut words = Vec::from_iter(weeks.iter().map(|week| self.words_in(file, week.monday)));
        let Some(first) = words.first().cloned() else { return };
        match change {
            Change::Swap(key) => words[0] = self.run_from(key).next(),
            Change::StartFrom(key) => {
                words = self.run_from(key).take(weeks.len()).map(Some).collect()
            }
            Change::Repeat => words.insert(0, first),
            Change::Skip => words.insert(0, None),
            Change::Drop => {
                words.remove(0);
                self.extend(&mut words, weeks.len(), first);
            }
        }
        self.lay(file, &weeks, words);
    }

    /// Lays the work that has not been given out on the term's new dates, in the same order.
    pub fn follow_dates(&self, file: &mut TaskFile, old: &Term, this_monday: Date) {
        let given = file
            .tasks
            .iter()
            .filter(|task| task.cohort == Some(self.cohort) && !task.unsent && !task.deleted);
        let is_in_term = |monday: &Date| old.mondays().any(|own| own == *monday);
        let last_given = given.filter_map(|task| task.week).filter(is_in_term).max();
        let is_open =
            |week: &SchoolWeek| week.monday >= this_monday && Some(week.monday) > last_given;
        let [before, after] =
            [old, self.term].map(|term| Vec::from_iter(term.weeks().into_iter().filter(is_open)));
        let mut words = Vec::from_iter(before.iter().map(|week| self.words_in(file, week.monday)));
        for week in before.iter().filter(|old| after.iter().all(|new| new.monday != old.monday)) {
            self.place(file, week, None);
        }
        let latest = last_given.and_then(|monday| self.words_in(file, monday));
        self.extend(&mut words, after.len(), latest);
        self.lay(file, &after, words);
    }

    /// A week that has not been given out takes its list's words as they are now.
    pub fn follow_list(&self, file: &mut TaskFile, key: &ListKey) {
        let Some(list) = self.stock.words(key) else { return };
        let parts = Vec::from_iter(weeks_of(&list));
        for week in self.term.weeks() {
            let is_unsent = tasks_of(file, self.cohort, week.monday).all(|task| task.unsent);
            let old = self.words_in(file, week.monday);
            if let Some(old) = old.filter(|old| is_unsent && ListKey::of_task(old) == *key) {
                let shared = |part: &&Task| {
                    part.entries.iter().filter(|entry| old.entries.contains(entry)).count()
                };
                self.place(file, &week, parts.iter().rev().max_by_key(shared));
            }
        }
    }

    fn weeks_from(&self, monday: Date) -> Vec<SchoolWeek> {
        self.term.weeks().into_iter().skip_while(|week| week.monday < monday).collect()
    }

    fn words_in(&self, file: &TaskFile, monday: Date) -> Words {
        tasks_of(file, self.cohort, monday).min_by_key(|task| task.mode.is_test()).cloned()
    }

    fn run_from(&self, start: &ListKey) -> impl Iterator<Item = Task> {
        let lists = lists_from(start, self.stock).into_iter();
        lists
            .filter_map(|key| self.stock.words(&key))
            .flat_map(|list| Vec::from_iter(weeks_of(&list)))
    }

    /// Adds the weeks that follow the last, or else those that follow `earlier`.
    fn extend(&self, words: &mut Vec<Words>, count: usize, earlier: Words) {
        let Some(last) = words.iter().flatten().next_back().cloned().or(earlier) else { return };
        let key = ListKey::of_task(&last);
        let own = self.run_from(&key).take_while(|week| ListKey::of_task(week) == key);
        let done = own.enumerate().filter(|(_, week)| has_same_words(week, &last)).last();
        let passed = done.map_or(1, |(place, _)| place + 1);
        let lacking = count.saturating_sub(words.len());
        words.extend(self.run_from(&key).skip(passed).take(lacking).map(Some));
    }

    fn lay(&self, file: &mut TaskFile, weeks: &[SchoolWeek], words: Vec<Words>) {
        for (week, words) in weeks.iter().zip(words.into_iter().chain(iter::repeat(None))) {
            self.place(file, week, words.as_ref());
        }
    }

    /// Other words make other tasks, so no link that is out can come to stand for the new ones.
    fn place(&self, file: &mut TaskFile, week: &SchoolWeek, words: Option<&Task>) {
        let old = Vec::from_iter(tasks_of(file, self.cohort, week.monday).cloned());
        let is_unchanged =
            |words| old.iter().any(|task| !task.unsent && has_same_words(task, words));
        if words.is_some_and(is_unchanged) {
            return;
        }
        let new = Vec::from_iter(words.into_iter().flat_map(|words| self.tasks_for(week, words)));
        for gone in old.iter().filter(|old| new.iter().all(|task| task.id != old.id)) {
            file.tasks.edit(gone.id, |task| task.deleted = true);
        }
        for task in new {
            match file.tasks.get(task.id) {
                Some(own) if !own.unsent => file.tasks.put(Task { deleted: false, ..own.clone() }),
                _ => file.tasks.put(task),
            }
        }
    }

    fn tasks_for(&self, week: &SchoolWeek, words: &Task) -> [Task; 2] {
        let place = format!("{} {} {}", self.cohort, week.monday, ListKey::of_task(words));
        let spellings = words_of(words).join("\n");
        let id = |role: &str| TaskId::derived(&[&place, &spellings, role].map(str::as_bytes));
        let homework = Task {
            id: id("homework"),
            date: week.homework,
            due: Some(week.test),
            week: Some(week.monday),
            cohort: Some(self.cohort),
            mode: Mode::Learn,
            venue: Venue::Home,
            origin: TaskOrigin::Teacher,
            unsent: true,
            deleted: false,
            difficulty: Difficulty::default(),
            respellings: Vec::new(),
            ..words.clone()
        };
        let mut test = Task {
            id: id("test"),
            date: week.test,
            mode: Mode::Test,
            venue: Venue::Class,
            difficulty: Difficulty { gentle: self.term.gentle, ..Difficulty::default() },
            ..homework.clone()
        };
        test.entries.sort();
        Random(test.id.into()).shuffle(&mut test.entries);
        [homework, test]
    }
}

/// Two teachers can plan one week differently. Work that has been given out stays, and of the
/// rest every copy keeps the same.
pub(super) fn settle(file: &mut TaskFile) {
    let rank = |task: &Task| (!task.unsent, ListKey::of_task(task), words_of(task).concat());
    let mut best = HashMap::new();
    for task in file.tasks.iter().filter(|task| task.week.is_some() && !task.deleted) {
        let own = best.entry((task.cohort, task.week)).or_insert_with(|| rank(task));
        *own = rank(task).max(own.clone());
    }
    let has_lost = |task: &&Task| {
        let (_, list, words) = rank(task);
        let winner = best.get(&(task.cohort, task.week));
        task.unsent && winner.is_some_and(|own| (&own.1, &own.2) != (&list, &words))
    };
    for id in Vec::from_iter(file.tasks.iter().filter(has_lost).map(|task| task.id)) {
        file.tasks.edit(id, |task| task.deleted = true);
    }
}
