//! This week: what each group is doing, and whatever needs the teacher.

use banana_core::classroom::markbook::{Markbook, Report, weaknesses};
use banana_core::i18n::desk::say;
use banana_core::i18n::sort_by_name;
use banana_core::monday_of;
use banana_core::store::{Cohort, Opening, Task, TaskOrigin};
use banana_core::sync::Trouble;
use jiff::ToSpan;
use maud::{Markup, html};

use super::marks::slips;
use super::server::status;
use super::tasks::{give, levels, results, running};
use crate::address::{Address, Route};
use crate::html::marks::report_address;
use crate::html::{Page, dates, empty, percent, roll};
use crate::scope::Period;
use crate::visit::{Outcome, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let monday = monday_of(visit.parsed("week").unwrap_or(visit.today()));
    let [before, after] = [-1, 1].map(|weeks| monday.saturating_add(weeks.weeks()));
    // Homework may open in the week before its test.
    let book = visit
        .markbook(Period([before, after.saturating_add(6.days())]))?
        .of_cohort(visit.class().id);
    let is_planned = |report: &&Report| report.week == Some(monday);
    let (tests, homework): (Vec<_>, Vec<_>) =
        book.reports.iter().filter(is_planned).partition(|report| report.is_test());
    let is_extra = |report: &&Report| {
        let task = visit.books().tasks.tasks.get(report.id);
        task.is_some_and(|task| {
            task.origin == TaskOrigin::Teacher
                && task.week.is_none()
                && task.mode.skill() == report.skill
        }) && monday_of(report.date) <= monday
            && monday <= report.due.unwrap_or(report.date)
    };
    let extra = Vec::from_iter(book.reports.iter().filter(is_extra));
    let mut cohorts =
        Vec::from_iter(tests.iter().chain(&homework).filter_map(|report| report.cohort));
    cohorts.sort();
    sort_by_name(&mut cohorts, |&id| visit.roster().cohort(id).title());
    cohorts.dedup();

    let actions = html! {
        a.button href=(visit.here().with("week", before)) { (say!("week-before")) }
        a.button href=(visit.here().with("week", after)) { (say!("week-after")) }
    };
    let body = html! {
        (needs(visit, &book))
        @if let Some(room) = visit.staff_room().filter(|room| room.is_working()) {
            div.card.spread {
                (status::line(&room))
                (running::button(visit, &Vec::from_iter(tests.iter().map(|test| test.id))))
            }
        } @else if !cohorts.is_empty() {
            div.card.actions {
                (give::button(visit, &homework, &say!("homework-link")))
                (give::button(visit, &tests, &say!("test-code")))
                (results::buttons(visit))
            }
        }
        @if cohorts.is_empty() && extra.is_empty() {
            (nothing_planned(visit))
        }
        div.cards {
            @for &cohort in &cohorts {
                @let [homework, test] = [&homework, &tests].map(|all| all.iter().copied().find(|report| report.cohort == Some(cohort)));
                (group_card(visit, &visit.roster().cohort(cohort), homework, test))
            }
            @for report in extra {
                section.card {
                    h2 { a href=(visit.to(Route::Task).with("task", report.id)) { (report.heading()) } }
                    (roll(visit, report))
                }
            }
        }
    };
    let week = say!("week-of", date = dates::long(monday));
    let class = visit.class().title();
    let page = if monday == monday_of(visit.today()) {
        Page::new(say!("this-week"), body).about(format!("{class} · {week}"))
    } else {
        Page::new(week, body).about(class)
    };
    page.actions(actions).live().reply()
}

fn nothing_planned(visit: &Visit) -> Markup {
    if visit.roster().pupils_in(visit.class().id).is_empty() {
        let way =
            html! { a.button.main href=(visit.to(Route::Register)) { (say!("paste-register")) } };
        return empty(say!("begin-with-register"), way);
    }
    let route = if visit.roster().terms_of(visit.class().id).is_empty() {
        Route::Term
    } else {
        Route::Plan
    };
    let way = html! { div.actions { a.button.main href=(visit.to(route)) { (say!("plan-term")) } (levels::set_button(visit)) } };
    empty(say!("nothing-planned"), way)
}

fn group_card(
    visit: &Visit,
    group: &Cohort,
    homework: Option<&Report>,
    test: Option<&Report>,
) -> Markup {
    let both = || test.into_iter().chain(homework);
    let page_of = |report: &Report| visit.to(Route::Task).with("task", report.id);
    html! {
        section.card {
            h2 { (group.title()) }
            // She may read the words out from here, so they are in the test's order.
            @if let Some(report) = test.or(homework) {
                p { strong { (report.title) } }
                p.quiet { (Vec::from_iter(report.words.iter().map(|(word, _)| word.as_str())).join(", ")) }
            }
            @if let Some(homework) = homework {
                h3 { a href=(page_of(homework)) { (say!("homework-from", date = dates::with_weekday(homework.date))) } }
                (roll(visit, homework))
            }
            @if let Some(test) = test {
                h3 { a href=(page_of(test)) { (say!("test-on", date = dates::with_weekday(test.date))) } }
                @if test.rows.is_empty() {
                    p.quiet { (say!("no-marks-yet")) }
                } @else {
                    p {
                        (say!("roll-count", done = test.rows.len(), count = test.pupils().len())) " · "
                        a href=(report_address(visit, [test])) { (say!("average")) " " (percent(test.average())) }
                    }
                }
            }
            @if let Some(slip) = weaknesses(both()).first() {
                h3 { (say!("commonest-slip")) }
                (slips::line(slip, visit.to(Route::Reteach).with_all("task", both().map(|report| report.id)).with("skill", "any")))
            }
            div.actions {
                @if let Some(homework) = homework { (visit.form("lesson").at(page_of(homework)).button(&say!("lesson-monday"))) }
                @if let Some(test) = test { a.button href=(visit.to(Route::Marks).with("task", test.id)) { (say!("marks-enter")) } }
                (visit.form("give").at(visit.to(Route::Sheets).with_all("task", both().map(|report| report.id))).button(&say!("print-sheets")))
            }
        }
    }
}

/// Each thing that needs her comes with the one press that deals with it.
fn needs(visit: &Visit, book: &Markbook) -> Markup {
    let (roster, class, today) = (visit.roster(), visit.class().id, visit.today());
    let link = |address: Address, label: String| html! { a.button href=(address) { (label) } };
    let mut needs = Vec::new();
    if let names @ [_, ..] = &roster.unconfirmed()[..] {
        let names = Vec::from_iter(names.iter().map(|pupil| roster.own_name(pupil))).join(", ");
        let need = say!("need-names", names = names);
        needs.push((need, link(visit.to(Route::Names), say!("check-names"))));
    }
    let planned = || book.reports.iter().filter(|report| report.week.is_some());
    let is_open =
        |report: &&Report| !report.is_test() && report.date <= today && Some(today) < report.due;
    if let Some(room) = visit.staff_room() {
        // The usual troubles pass by themselves, and the page says so further down.
        if room.status.trouble.is_some_and(|own| own != Trouble::Offline || !room.is_working()) {
            needs.push((
                status::in_words(&room),
                link(visit.to(Route::Server), say!("school-server")),
            ));
        }
        let is_left_open = |task: &&Task| {
            task.opening == Some(Opening::Open)
                && task.date < today
                && task.cohort.is_some_and(|own| roster.class_of(own) == class)
        };
        if let open @ [first, ..] =
            &Vec::from_iter(visit.books().tasks.tasks.iter().filter(is_left_open))[..]
        {
            let finish =
                visit.form("finish").at(running::address(visit, open.iter().map(|task| task.id)));
            needs.push((
                say!("need-finish", date = dates::short(first.date)),
                finish.button(&say!("finish-test")),
            ));
        }
    }
    if planned().filter(is_open).any(|report| !report.is_sent) && !visit.is_on_server() {
        let need = say!("need-homework");
        needs.push((
            need,
            give::button(visit, &Vec::from_iter(planned().filter(is_open)), &say!("give-out")),
        ));
    }
    for test in planned().filter(|report| report.is_test() && !report.missing.is_empty()) {
        let names = Vec::from_iter(test.missing.iter().map(|pupil| pupil.title())).join(", ");
        let need = say!("need-marks", date = dates::short(test.date), names = names);
        needs.push((need, link(visit.to(Route::Task).with("task", test.id), say!("open-test"))));
    }
    let mut loose = roster.pupils_in(class);
    loose.retain(|pupil| roster.groups_of(pupil.id, Some(class)).is_empty());
    if !loose.is_empty() && !roster.groups(class).is_empty() {
        let names = Vec::from_iter(loose.iter().map(|pupil| pupil.title())).join(", ");
        let need = say!("need-group", names = names);
        needs.push((need, link(visit.to(Route::Classes), say!("groups"))));
    }
    html! {
        @if !needs.is_empty() {
            section.card.needs {
                h2 { (say!("needs-you")) }
                ul { @for (need, action) in needs { li { span { (need) } (action) } } }
            }
        }
    }
}
