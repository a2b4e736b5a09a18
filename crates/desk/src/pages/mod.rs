//! A file for each page. `show` answers a GET, and `act` answers the forms that are sent to it.

mod class;
mod lists;
mod marks;
mod plan;
mod pupils;
mod server;
mod settings;
mod tasks;
mod week;

pub use lists::editor::Source;
pub use settings::lock::{Lock, lock_screen};

use crate::address::Route;
use crate::visit::{Outcome, Reply, Visit};

type Handler = fn(&Visit) -> Outcome;

pub fn show(visit: &Visit) -> Outcome {
    handlers(visit.route()).0(visit)
}

pub fn act(visit: &Visit) -> Outcome {
    handlers(visit.route()).1(visit)
}

/// It serves a page that has no form to send.
fn stay(visit: &Visit) -> Outcome {
    Ok(Reply::Go(visit.here()))
}

fn handlers(route: Route) -> (Handler, Handler) {
    match route {
        Route::Week => (week::show, stay),
        Route::Plan => (plan::grid::show, stay),
        Route::Term => (plan::term::show, plan::term::act),
        Route::PlanWeek => (plan::week::show, plan::week::act),
        Route::Classes => (class::groups::show, class::groups::act),
        Route::Register => (class::register::show, class::register::act),
        Route::Cards => (class::cards::show, stay),
        Route::Names => (class::names::show, class::names::act),
        Route::Markbook => (marks::book::show, stay),
        Route::Report => (marks::report::show, stay),
        Route::Marks => (marks::entry::show, marks::entry::act),
        Route::Slips => (marks::slips::show, stay),
        Route::Reteach => (marks::reteach::show, marks::reteach::act),
        Route::Missed => (marks::missed::show, marks::missed::act),
        Route::Progress => (marks::progress::show, stay),
        Route::Pupils => (pupils::all::show, stay),
        Route::Pupil => (pupils::one::show, stay),
        Route::PupilDetails => (pupils::details::show, pupils::details::act),
        Route::Lists => (lists::all::show, lists::all::act),
        Route::List => (lists::one::show, lists::one::act),
        Route::ListLink => (lists::link::show, stay),
        Route::OpenList => (lists::open::show, lists::open::act),
        Route::Editor => (lists::editor::show, lists::editor::act),
        Route::Correct => (lists::correct::show, lists::correct::act),
        Route::Bin => (lists::bin::show, lists::bin::act),
        Route::Course => (lists::course::show, stay),
        Route::Spellings => (lists::spellings::show, lists::spellings::act),
        Route::Tasks => (tasks::all::show, stay),
        Route::Task => (tasks::one::show, tasks::one::act),
        Route::NewTask => (tasks::new::show, tasks::new::act),
        Route::Give => (tasks::give::show, tasks::give::act),
        Route::Running => (tasks::running::show, tasks::running::act),
        Route::Sheets => (tasks::sheets::show, tasks::give::act),
        Route::Results => (tasks::results::show, tasks::results::act),
        Route::Server => (server::overview::show, server::overview::act),
        Route::StaffLink => (server::passes::show_staff_link, stay),
        Route::Tablets => (server::passes::show_tablets_code, stay),
        Route::Join => (server::join::show, server::join::act),
        Route::Settings => (settings::general::show, settings::general::act),
        Route::Site => (settings::site::show, settings::site::act),
        Route::Device => (settings::device::show, stay),
        Route::Backup => (settings::backup::show, settings::backup::act),
        Route::NewYear => (settings::new_year::show, settings::new_year::act),
        Route::Unlock => (settings::lock::show, settings::lock::act),
    }
}
