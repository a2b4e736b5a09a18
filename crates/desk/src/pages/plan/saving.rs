//! Saves a change to the plan, and asks first if it takes back work that has been given out.

use std::io;

use banana_core::i18n::desk::say;
use banana_core::library::Stock;
use banana_core::store::{Books, Purpose, Roster, Task, TaskFile};

use crate::address::Address;
use crate::html::confirm;
use crate::visit::{Outcome, Reply, Visit};

pub fn change_plan(
    visit: &Visit,
    then: Address,
    change: impl Fn(&mut Roster, &mut TaskFile, &Stock),
) -> Outcome {
    let library = visit.library();
    let apply = |Books { class, library: catalogue, tasks, .. }: &mut Books| {
        change(class, tasks, &Stock::new(&library, catalogue));
    };
    let mut trial = visit.books().clone();
    apply(&mut trial);
    let changed = trial.tasks.tasks.changed_since(&visit.books().tasks.tasks);
    let withdrawn = changed.filter(|task: &&Task| task.deleted && !task.unsent).count();
    if withdrawn > 0
        && let Some(question) = ask(visit, withdrawn)
    {
        return question;
    }
    let saved = visit.store.transact(Purpose::Tasks, |transaction| {
        transaction.change_books(|books| {
            apply(books);
            io::Result::Ok(())
        })
    });
    visit.saved(Purpose::Tasks, saved)?;
    Ok(Reply::Go(then))
}

pub fn ask(visit: &Visit, count: usize) -> Option<Outcome> {
    let question = say!("withdraw-question", count = count);
    confirm(visit, question, say!("withdraw"))
}
