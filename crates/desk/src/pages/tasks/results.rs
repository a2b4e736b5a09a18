//! Takes results in, by the camera, the clipboard or a file, and ticks their names off.

use banana_core::classroom::Receipt;
use banana_core::classroom::markbook::Report;
use banana_core::i18n::desk::say;
use banana_core::link::{self, Delivery, Found};
use banana_core::monday_of;
use banana_core::store::Purpose;
use jiff::ToSpan;
use jiff::civil::Date;
use maud::{Markup, html};

use crate::address::Route;
use crate::html::marks::report_address;
use crate::html::{Page, roll};
use crate::scanner;
use crate::scope::Period;
use crate::visit::{Outcome, Reply, Visit};

pub fn buttons(visit: &Visit) -> Markup {
    html! {
        a.button href=(visit.to(Route::Results).with("camera", "on")) { (say!("scan")) }
        a.button href=(visit.to(Route::Results)) { (say!("paste-results")) }
    }
}

pub fn show(visit: &Visit) -> Outcome {
    let form = visit.form("take");
    let body = html! {
        div.give {
            div {
                div.card #scanner data-address=(visit.here()) data-start[visit.has("camera")] {
                    p { (say!("scan-advice")) }
                    button type="button" { (say!("start-camera")) }
                    p.flag #no-camera role="alert" hidden { (say!("scan-no-camera")) }
                }
                (form.around_file(html! {
                    div.card {
                        label.field.wide {
                            span { (say!("paste-results-caption")) }
                            textarea name="text" rows="4" spellcheck="false" autofocus[!visit.has("camera")] {}
                        }
                        div.fields { (form.file(&say!("or-file"))) }
                        button.main { (say!("take-in")) }
                    }
                }))
            }
            div #arrivals aria-live="polite" { (receipt(visit)) (rolls(visit)?) }
        }
    };
    Page::new(say!("results"), body).reply()
}

/// It has the work that is open or lately due, and the task whose results came last.
fn rolls(visit: &Visit) -> Outcome<Markup> {
    let (today, monday) = (visit.today(), monday_of(visit.today()));
    let latest = visit.tasks().unwrap_or_default().pop();
    let start =
        latest.iter().map(|task| task.date).fold(monday.saturating_sub(1.week()), Date::min);
    let book = visit.markbook(Period([start, Date::MAX]))?;
    let is_latest = |report: &Report| {
        latest
            .as_ref()
            .is_some_and(|task| (task.id, task.mode.skill()) == (report.id, report.skill))
    };
    let is_own = |report: &Report| {
        report.cohort.is_some_and(|id| visit.roster().class_of(id) == visit.class().id)
    };
    let is_open = |report: &Report| {
        is_own(report) && report.is_sent && report.date <= today && report.due >= Some(monday)
    };
    let mut reports =
        Vec::from_iter(book.reports.iter().filter(|report| is_latest(report) || is_open(report)));
    reports.sort_by_key(|report| {
        (!report.is_test(), report.cohort.map(|id| visit.roster().cohort(id).title()))
    });
    Ok(html! {
        @for report in reports {
            section.card {
                h2 {
                    a href=(report_address(visit, [report])) {
                        @if let Some(id) = report.cohort { (visit.roster().cohort(id).title()) " · " }
                        (report.heading())
                    }
                }
                (roll(visit, report))
            }
        }
    })
}

/// Tells what the last form took in, and offers whatever that leaves to be done.
pub fn receipt(visit: &Visit) -> Markup {
    let Some(Receipt { summary, notes, faults, namesakes, deleted, .. }) =
        visit.memory().receipt.take()
    else {
        return html! {};
    };
    html! {
        section.card.needs {
            h2 { (say!("taken-in")) }
            p role="status" { (summary) }
            @for note in notes { p { (note) } }
            @for fault in faults { p.warning { (fault) } }
            div.actions {
                @if !visit.roster().unconfirmed().is_empty() { a.button.main href=(visit.to(Route::Names)) { (say!("check-names")) } }
                @if !deleted.is_empty() { a.button href=(visit.to(Route::Bin)) { (say!("bring-back-lists")) } }
                @if !namesakes.is_empty() {
                    (visit.form("merge").at(visit.to(Route::Results)).around(html! {
                        @for (new, own) in namesakes { input type="hidden" name="new" value=(new.id); input type="hidden" name="own" value=(own.id); }
                        button { (say!("merge-namesakes")) }
                    }))
                }
            }
        }
    }
}

pub fn act(visit: &Visit) -> Outcome {
    match (visit.action(), visit.file()) {
        ("picture", Some(picture)) => {
            let code = scanner::read_code(&picture.bytes, visit.parsed("width").unwrap_or(0));
            Ok(Reply::Text(code.unwrap_or_default()))
        }
        ("merge", _) => merge(visit),
        (_, Some(_)) => take_file(visit),
        (action, None) => {
            let links = Found::all_in(visit.text("text"));
            if links.is_empty() {
                return Err(if action == "scan" {
                    say!("scan-not-results")
                } else {
                    say!("no-results")
                }
                .into());
            }
            Ok(show_receipt(
                visit,
                visit.saved(Purpose::Import, link::take_in(links, visit.store, visit.now.time))?,
            ))
        }
    }
}

/// The file may be an export, or any text with links in it.
pub fn take_file(visit: &Visit) -> Outcome {
    let file = visit.file().ok_or_else(|| say!("choose-file"))?;
    let delivery = Delivery::read(&file.name, &file.bytes, visit.now.time)?;
    Ok(show_receipt(visit, delivery.take_in(visit.store, visit.now.time)?))
}

fn show_receipt(visit: &Visit, receipt: Receipt) -> Reply {
    let then = visit.here().with_all("task", receipt.task);
    visit.memory().receipt = Some(receipt);
    Reply::Go(then)
}

fn merge(visit: &Visit) -> Outcome {
    let [new, own] = ["new", "own"]
        .map(|name| visit.all_parsed(name).into_iter().map(|id| visit.roster().player(id)));
    let pairs = Vec::from_iter(new.zip(own).filter_map(|(new, own)| new.zip(own)));
    visit.saved(Purpose::Players, visit.register().merge(&pairs))?;
    visit.tell(say!("namesakes-merged", count = pairs.len()));
    Ok(Reply::Go(visit.to(Route::Classes)))
}
