//! Prints the worksheets of a list, or of a week's tasks.

use banana_core::classroom::{Tasks, setting};
use banana_core::link::{self, Link, Words};

use super::give::given_tasks;
use crate::printing;
use crate::visit::{Outcome, Reply, Visit};

/// The first task gives the order of the test, and the last the code that goes home.
pub fn show(visit: &Visit) -> Outcome {
    let (list, link) = if visit.has("list") {
        let list = visit.list()?.1.list;
        let link = link::homework(Words::of_list(&list), &list, visit.store, visit.today());
        (list, link)
    } else {
        let tasks = match given_tasks(visit)? {
            Ok(tasks) => tasks,
            Err(page) => return page,
        };
        let for_home = setting::for_home(&tasks[tasks.len() - 1]);
        (tasks[0].words()?, Link::to_tasks(Tasks::new(visit.store).as_sent(&[for_home])))
    };
    printing::check_length(&list)?;
    let address = visit.site().and_then(|site| link.at(&site).ok());
    Ok(Reply::Paper(printing::worksheets(
        &list,
        &Vec::from_iter(0..list.entries().len()),
        address.as_deref(),
    )))
}
