//! Sitting a task: one child after another, each from where the history says that they had got to.

use std::collections::{HashMap, HashSet};

use banana_core::classroom::{Class, Standing, Tasks, finished_words};
use banana_core::rules::{Mode, Move, Step};
use banana_core::store::{Invitee, Name, Player, Purpose, Record, Store, Task, Unfinished};
use banana_core::words::{ListError, WordList};
use jiff::civil::Date;

use super::attempt::Attempt;
use super::deal::{Occasion, Pick};
use super::lineup::set::WordSet;
use super::session::Session;

/// How far a child has got with a task on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    NotBegun,
    /// Where the words come once each, it holds the number of the next.
    Partway(Option<usize>),
    Finished,
}

/// The task that this device was showing when it was last used.
pub fn remembered(store: &Store) -> Option<Task> {
    Tasks::new(store).task(store.unfinished().open_task.task?)
}

/// From now on the device shows only this task, even after a restart.
pub fn open(task: Task, session: &mut Session) -> Result<(), ListError> {
    let id = task.id;
    session.open_task(task)?;
    session.store.remember(|work: &mut Unfinished| work.open_task.task = Some(id));
    Ok(())
}

pub fn leave(session: &mut Session) {
    stop(session);
    session.close_task();
    session.store.remember(|work: &mut Unfinished| work.open_task.task = None);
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

/// Returns the names to tap: those that the task brings, or else this device's own players.
pub fn pupils(session: &Session) -> Vec<(Player, Stage)> {
    let Some(task) = session.task.as_ref().map(|held| &held.task) else { return Vec::new() };
    let tasks = Tasks::new(&session.store);
    let rounds = tasks.rounds_of(task.id).unwrap_or_default();
    let named = |Invitee { id, name }| {
        Some(Player::new(id, &name.filter(|name| name.parse::<Name>().is_ok())?))
    };
    let mut pupils = Vec::from_iter(tasks.as_sent(task).pupils.into_iter().filter_map(named));
    let is_for_anyone = pupils.is_empty();
    for player in Class::new(&session.store).roster().present() {
        let has_begun = rounds.iter().any(|round| round.player_id() == player.id);
        if (is_for_anyone || has_begun) && !pupils.contains(&player) {
            pupils.push(player);
        }
    }
    let staged = |pupil: Player| {
        let own = own_rounds(&rounds, task, &pupil);
        let next = unfinished(&own, task, session, &pupil).and_then(|set| set.current());
        let stage = match next {
            Some((_, position)) => Stage::Partway((!task.mode.climbs()).then_some(position.number)),
            None if own.is_empty() => Stage::NotBegun,
            // A long task takes more than one set.
            None if !task.mode.is_test()
                && Standing::in_practice(task, &own, session.support_of(&pupil).level)
                    == Standing::Begun =>
            {
                Stage::Partway(None)
            }
            None => Stage::Finished,
        };
        (pupil, stage)
    };
    pupils.into_iter().map(staged).collect()
}

/// Deals the child's next word, by the task's rules alone. Returns `None` if no task is open.
pub fn begin(pupil: Player, session: &mut Session, today: Date) -> Option<Attempt> {
    let task = session.task.as_ref()?.task.clone();
    Class::new(&session.store).welcome(&pupil);
    session.seat(pupil.clone(), &task);
    let rounds = Tasks::new(&session.store).rounds_of(task.id).unwrap_or_default();
    let own = own_rounds(&rounds, &task, &pupil);
    let list = session.deck.list().clone();
    match unfinished(&own, &task, session, &pupil).zip(own.last().and_then(|round| round.task)) {
        Some((mut set, step)) => {
            set.sitting = step.sitting;
            session.take_up_set(set);
        }
        None => session.begin_set(picks(&own, task.mode, &list, session.support().level)),
    }
    let attempt = session.deal(today);
    let moves = moves_so_far(&attempt, &session.store);
    Some(attempt.replaying(moves))
}

fn own_rounds<'a>(rounds: &'a [Record], task: &Task, pupil: &Player) -> Vec<&'a Record> {
    let is_own = |round: &&Record| round.player_id() == pupil.id && round.mode() == task.mode;
    rounds.iter().filter(is_own).collect()
}

/// The child's last set, if it was cut short.
fn unfinished(
    rounds: &[&Record],
    task: &Task,
    session: &Session,
    pupil: &Player,
) -> Option<WordSet> {
    let list = session.deck.list();
    let sitting = |round: &Record| round.task.map(|step| step.sitting);
    let last = sitting(rounds.last()?);
    let (latest, earlier): (Vec<&Record>, Vec<_>) =
        rounds.iter().partition(|round| sitting(round) == last);
    let level = session.support_of(pupil).level;
    let mut set =
        WordSet::new(pupil.clone(), picks(&earlier, task.mode, list, level), level, &session.deck);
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
