//! Sitting a task: one child after another, each from where the history says that they had got to.

use std::collections::{HashMap, HashSet};

use banana_core::classroom::{Class, Standing, Tasks, finished_words};
use banana_core::id::TaskId;
use banana_core::rules::{Mode, Move, Step};
use banana_core::store::{
    Invitee, Name, OpenTask, Pin, Player, Purpose, Record, Store, Task, TaskOrigin, Unfinished,
    Venue,
};
use banana_core::sync::{School, Status};
use banana_core::words::{ListError, WordList};
use jiff::civil::Date;

use super::attempt::Attempt;
use super::deal::{Occasion, Pick};
use super::lineup::set::WordSet;
use super::session::{Delivery, Session};
use crate::play::session::deck_of;
use crate::play::word_order::deck::Deck;

/// How far a child has got with a task on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    NotBegun,
    /// Where the words come once each, it holds the number of the next.
    Partway(Option<usize>),
    Finished,
}

/// The tasks that this device was showing when it was last used.
pub fn remembered(store: &Store) -> Vec<Task> {
    let OpenTask { task, others, .. } = store.unfinished().open_task;
    task.into_iter().chain(others).filter_map(|id| Tasks::new(store).task(id)).collect()
}

/// From now on the device shows only these tasks, even after a restart.
pub fn open(mut tasks: Vec<Task>, session: &mut Session) -> Result<(), ListError> {
    let Some(task) = tasks.pop() else { return Ok(()) };
    let (id, pin, others) = (task.id, task.pin, Vec::from_iter(tasks.iter().map(|task| task.id)));
    let is_from_school = (task.origin == TaskOrigin::Link && task.opening.is_some())
        || School::of(&session.store).open_tests().contains(&task);
    let delivery =
        if is_from_school { Delivery::Server(Status::default()) } else { Delivery::HandIn };
    session.open_task(task, tasks, delivery)?;
    session.store.remember(|Unfinished { open_task: open, .. }| {
        (open.task, open.others) = (Some(id), others);
        // Otherwise any task without a PIN would be a way out of one that has.
        open.pin = pin.or(open.pin);
    });
    Ok(())
}

/// Unlike a link's task, homework from the school does not hold the device after a restart.
pub fn open_homework(task: Task, session: &mut Session) -> Result<(), ListError> {
    session.open_task(task, Vec::new(), Delivery::Server(Status::default()))?;
    stop(session);
    Ok(())
}

/// Whether the open tasks came from the school, and are not the very tests that it has open now.
pub fn is_out_of_date(session: &Session) -> bool {
    session.task.as_ref().filter(|held| held.is_from_school()).is_some_and(|held| {
        let (own, open) = (held.tasks(), School::of(&session.store).open_tests());
        own.len() != open.len() || own.iter().any(|task| !open.contains(task))
    })
}

/// Returns the PIN that leaving the open task needs, if there is one.
pub fn pin(store: &Store) -> Option<Pin> {
    store.unfinished().open_task.pin.or(store.settings().task_pin)
}

/// No one list's title is right for several groups.
pub fn title(session: &Session) -> String {
    match &session.task {
        Some(held) if held.tasks().len() > 1 => held.task.mode.to_string(),
        _ => session.deck.list().title_for_child(),
    }
}

pub fn leave(session: &mut Session) {
    stop(session);
    session.close_task();
    session.store.remember(|Unfinished { open_task: open, .. }| {
        (open.task, open.others, open.pin) = Default::default();
    });
}

/// Nobody is sitting any more. A word that was left after a wrong try has been missed.
pub fn stop(session: &mut Session) {
    if session.task.is_none() {
        return;
    }
    session.empty_seat();
    session.store.attempt(Purpose::Round, |transaction| {
        transaction.change(|Unfinished { open_task: open, .. }| {
            for round in open.begun.extract_if(.., |round| round.spelling.is_some()) {
                transaction.append_line(&round.to_line());
            }
        })
    });
}

/// Whether a task is open and nobody is sitting it.
pub fn is_waiting(session: &Session) -> bool {
    session.task.is_some() && session.own_set().is_none()
}

/// Returns the open tasks, each with the pupils whom it is for.
fn as_sent(session: &Session) -> Vec<Task> {
    let tasks = session.task.as_ref().map(|held| held.tasks()).unwrap_or_default();
    Tasks::new(&session.store).as_sent(&tasks)
}

/// A child whom none of them names may do any.
fn own_tasks<'a>(tasks: &'a [Task], pupil: &Player) -> Vec<&'a Task> {
    let own = Vec::from_iter(tasks.iter().filter(|task| task.is_for(pupil.id)));
    if own.is_empty() { tasks.iter().collect() } else { own }
}

pub fn tasks_for(pupil: &Player, session: &Session) -> Vec<Task> {
    own_tasks(&as_sent(session), pupil).into_iter().cloned().collect()
}

/// Returns the names to tap: those that the tasks bring, or else this device's own players.
pub fn pupils(session: &Session) -> Vec<(Player, Stage)> {
    let tasks = as_sent(session);
    let work = |task: &Task| Tasks::new(&session.store).rounds_of(task.id).unwrap_or_default();
    let rounds = Vec::from_iter(tasks.iter().flat_map(work));
    let named = |Invitee { id, name }: &Invitee| {
        Some(Player::new(*id, name.as_ref().filter(|name| name.parse::<Name>().is_ok())?))
    };
    let mut pupils = Vec::from_iter(tasks.iter().flat_map(|task| &task.pupils).filter_map(named));
    // The order must not show who is in which group.
    Player::sort(&mut pupils);
    pupils.dedup();
    let is_for_anyone = pupils.is_empty() && !tasks.is_empty();
    for player in Class::new(&session.store).roster().present() {
        let has_begun = rounds.iter().any(|round| round.player_id() == player.id);
        if (is_for_anyone || has_begun) && !pupils.contains(&player) {
            pupils.push(player);
        }
    }
    let staged = |pupil: Player| {
        let stages = own_tasks(&tasks, &pupil)
            .into_iter()
            .map(|task| stage_in(task, &rounds, &pupil, session));
        let stage = stages.min_by_key(|stage| match stage {
            Stage::Partway(_) => 0,
            Stage::Finished => 1,
            Stage::NotBegun => 2,
        });
        (pupil, stage.unwrap_or(Stage::NotBegun))
    };
    pupils.into_iter().map(staged).collect()
}

pub fn stage_of(pupil: &Player, task: &Task, session: &Session) -> Stage {
    let rounds = Tasks::new(&session.store).rounds_of(task.id).unwrap_or_default();
    stage_in(task, &rounds, pupil, session)
}

fn stage_in(task: &Task, rounds: &[Record], pupil: &Player, session: &Session) -> Stage {
    let own = own_rounds(rounds, task, pupil);
    let deck = (!own.is_empty()).then(|| deck_of(task, &session.store));
    let Some(Ok(deck)) = deck else { return Stage::NotBegun };
    let level = session.support_in(Some(task), pupil).level;
    match unfinished(&own, task, &deck, pupil, level).and_then(|set| set.current()) {
        Some((_, position)) => Stage::Partway((!task.mode.climbs()).then_some(position.number)),
        // A long task takes more than one set.
        None if !task.mode.is_test()
            && Standing::in_practice(task, &own, level) == Standing::Begun =>
        {
            Stage::Partway(None)
        }
        None => Stage::Finished,
    }
}

/// Deals the child's next word, by the task's rules alone. Returns `None` if the task is not open.
pub fn begin(pupil: Player, id: TaskId, session: &mut Session, today: Date) -> Option<Attempt> {
    let mut others = session.task.as_ref()?.tasks();
    let task = others.extract_if(.., |task| task.id == id).next()?;
    session.open_task(task.clone(), others, session.delivery()?).ok()?;
    Class::new(&session.store).welcome(&pupil);
    session.seat(pupil.clone(), &task);
    let rounds = Tasks::new(&session.store).rounds_of(task.id).unwrap_or_default();
    let own = own_rounds(&rounds, &task, &pupil);
    let (list, level) = (session.deck.list().clone(), session.support().level);
    match unfinished(&own, &task, &session.deck, &pupil, level)
        .zip(own.last().and_then(|round| round.task))
    {
        Some((mut set, step)) => {
            set.sitting = step.sitting;
            session.take_up_set(set);
        }
        None => session.begin_set(picks(&own, task.mode, &list, level)),
    }
    if task.venue == Venue::Home && task.mode.climbs() {
        session.plan_today(today);
    }
    let attempt = session.deal(today);
    let moves = moves_so_far(&attempt, &session.store);
    Some(attempt.replaying(moves))
}

fn own_rounds<'a>(rounds: &'a [Record], task: &Task, pupil: &Player) -> Vec<&'a Record> {
    let is_own = |round: &&Record| {
        round.player_id() == pupil.id
            && round.mode() == task.mode
            && round.task.is_some_and(|step| step.task == task.id)
    };
    rounds.iter().filter(is_own).collect()
}

/// The child's last set, if it was cut short.
fn unfinished(
    rounds: &[&Record],
    task: &Task,
    deck: &Deck,
    pupil: &Player,
    level: Option<Step>,
) -> Option<WordSet> {
    let list = deck.list();
    let sitting = |round: &Record| round.task.map(|step| step.sitting);
    let last = sitting(rounds.last()?);
    let (latest, earlier): (Vec<&Record>, Vec<_>) =
        rounds.iter().partition(|round| sitting(round) == last);

    let mut set = WordSet::new(pupil.clone(), picks(&earlier, task.mode, list, level), level, deck);
    for round in latest {
        let ((index, _), position) = set.current()?;
        // Two tabs may both have played a word.
        if round.task.is_some_and(|step| step.number as usize != position.number) {
            continue;
        }
        // A set of missed words has picks of its own, and is not taken up again.
        if !task.mode.is_test() && list.entries()[index].word() != round.word {
            return None;
        }
        set.catch_up_with(round);
    }
    set.current().is_some().then_some(set)
}

/// A test has every word in order. Practice begins with those that are not finished, and then those
/// that were right least often.
fn picks(earlier: &[&Record], mode: Mode, list: &WordList, level: Option<Step>) -> Vec<Pick> {
    if mode.adapts() {
        return vec![(0, Occasion::Ordinary)];
    }
    let count = list.entries().len();
    let size = if mode.is_test() { count } else { mode.set_size(count) };
    let mut times_right = HashMap::<&str, usize>::new();
    for round in
        earlier.iter().filter(|round| !mode.is_test() && !round.is_missed() && !round.is_of_tiles())
    {
        *times_right.entry(&round.word).or_default() += 1;
    }
    let mut indices = Vec::from_iter(0..count);
    let finished =
        HashSet::<&str>::from_iter(finished_words(earlier, level).filter(|_| !mode.is_test()));
    indices.sort_by_cached_key(|&index| {
        let word = list.entries()[index].word();
        (finished.contains(word), times_right.get(word), index)
    });
    indices.into_iter().take(size).map(|index| (index, Occasion::Ordinary)).collect()
}

/// Returns the moves of a guessed word that this child had begun.
fn moves_so_far(Attempt { deal, round }: &Attempt, store: &Store) -> Vec<Move> {
    let task = deal.task.map(|step| step.task);
    let begun = store.unfinished().open_task.begun.into_iter().find(|own| {
        own.player_id() == deal.player.id
            && own.task.map(|step| step.task) == task
            && own.word == round.word()
    });
    let Some(Record { hint, letters, solves, .. }) = begun else { return Vec::new() };
    let mut moves = Vec::from_iter(hint.unwrap_or_default().then_some(Move::Hint));
    moves.extend(letters.unwrap_or_default().chars().map(Move::Letter));
    moves.extend(solves.into_iter().map(Move::Solve));
    moves
}
