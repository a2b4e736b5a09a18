//! A term's dates and days, and where each group starts.

use banana_core::classroom::plan::{self, Change, Planner};
use banana_core::i18n::desk::say;
use banana_core::id::TermId;
use banana_core::library::{ListKey, Stock};
use banana_core::monday_of;
use banana_core::store::{Cohort, Name, SchoolDay, Term};
use jiff::ToSpan;
use jiff::civil::Date;
use maud::html;

use super::saving::change_plan;
use crate::address::Route;
use crate::html::{Page, confirm, dates};
use crate::pages::lists::choosing::list_options;
use crate::visit::{Outcome, Refusal, Visit};

const USUAL_WEEKS: i64 = 12;
const SPARE_HOLIDAYS: usize = 2;

fn stored<'a>(visit: &'a Visit) -> Option<&'a Term> {
    visit.roster().terms.get(visit.parsed("term")?).filter(|term| !term.deleted)
}

/// It follows the class's last term, and keeps that term's days.
fn proposed(visit: &Visit) -> Term {
    let terms = visit.roster().terms_of(visit.class().id);
    let after_last = terms.last().map(|last| monday_of(last.days[1]).saturating_add(1.week()));
    // From Saturday on, the week that is meant is the next.
    let start =
        monday_of(visit.today().saturating_add(2.days())).max(after_last.unwrap_or(Date::MIN));
    let end = SchoolDay::Friday.in_week(start.saturating_add((USUAL_WEEKS - 1).weeks()));
    let usual = Term { test_day: SchoolDay::Friday, ..Term::default() };
    let Term { homework_day, test_day, gentle, .. } = **terms.last().unwrap_or(&&usual);
    let name = say!("term-number", number = terms.len() + 1);
    Term {
        class: visit.class().id,
        name,
        days: [start, end],
        homework_day,
        test_day,
        gentle,
        ..usual
    }
}

/// Returns the list after the last that the group was planned.
fn next_list(visit: &Visit, group: &Cohort) -> Option<ListKey> {
    let books = visit.books();
    let planned = books
        .tasks
        .tasks
        .iter()
        .filter(|task| task.cohort == Some(group.id) && task.week.is_some());
    let last = planned.filter(|task| !task.deleted).max_by_key(|task| task.week)?;
    plan::lists_from(&ListKey::of_task(last), &Stock::new(&visit.library(), &books.library))
        .into_iter()
        .nth(1)
}

pub fn show(visit: &Visit) -> Outcome {
    let is_new = stored(visit).is_none();
    let term = stored(visit).cloned().unwrap_or_else(|| proposed(visit));
    let form = visit.form("save");
    let day = |name, label: String, usual| {
        form.one_of(name, &label, &SchoolDay::ALL, usual, |&day| dates::weekday(day as i8 + 1))
    };
    let no_start = if is_new { say!("no-list") } else { say!("as-planned") };
    let fields = html! {
        div.card {
            div.fields {
                (form.input("text", "name", &say!("paper-name"), &term.name))
                (form.input("date", "start", &say!("first-day"), term.days[0]))
                (form.input("date", "end", &say!("last-day"), term.days[1]))
            }
            @for place in 0..term.holidays.len() + SPARE_HOLIDAYS {
                @let [from, to] = term.holidays.get(place).map(|days| days.map(|day| day.to_string())).unwrap_or_default();
                div.fields {
                    (form.input("date", &format!("from{place}"), &say!("holiday-from", number = place + 1), from))
                    (form.input("date", &format!("to{place}"), &say!("holiday-to", number = place + 1), to))
                }
            }
        }
        div.card {
            h2 { (say!("every-week")) }
            div.fields {
                (day("homework", say!("homework-day"), &term.homework_day))
                (day("test", say!("test-day"), &term.test_day))
            }
            (form.checkbox("gentle", "yes", &say!("gentle-tests"), term.gentle))
        }
        div.card {
            h2 { (say!("group-starts")) }
            p.quiet { (say!("group-starts-advice")) }
            div.fields {
                @for group in visit.roster().teaching_groups(term.class) {
                    @let name = format!("start{}", group.id);
                    // Find my level leads here with a week for each group.
                    @let usual = visit.parsed(&name).or_else(|| next_list(visit, &group).filter(|_| is_new)).map(|key| key.to_string());
                    (form.select(&name, &group.title(), list_options(visit, &no_start, &form.value(&name, usual.unwrap_or_default()))))
                }
            }
        }
        button.main { (say!("fill-term")) }
    };
    let title = if is_new { say!("plan-term") } else { say!("change-term") };
    let actions = html! { @if !is_new { (visit.form("delete").button(&say!("delete"))) } };
    Page::new(title, html! { div.narrow { (form.around(fields)) } })
        .about(visit.class().title())
        .actions(actions)
        .reply()
}

pub fn act(visit: &Visit) -> Outcome {
    if visit.action() == "delete" {
        return delete(visit);
    }
    let term = typed(visit)?;
    let this_monday = monday_of(visit.today());
    let groups = visit.roster().teaching_groups(term.class);
    change_plan(visit, visit.to(Route::Plan).with("term", term.id), |roster, file, stock| {
        for cohort in groups.iter().map(|group| group.id) {
            let planner = Planner { term: &term, cohort, stock };
            if let Some(old) = stored(visit) {
                planner.follow_dates(file, old, this_monday);
            }
            if let Some(start) = visit.parsed(&format!("start{cohort}")) {
                let first = term
                    .weeks()
                    .into_iter()
                    .find(|week| week.test >= visit.today())
                    .or(term.weeks().first().copied());
                planner.change(
                    file,
                    first.map_or(this_monday, |week| week.monday),
                    &Change::StartFrom(start),
                );
            }
        }
        roster.terms.put(term.clone());
    })
}

fn typed(visit: &Visit) -> Outcome<Term> {
    let span = |from: &str, to: &str| match (visit.parsed::<Date>(from), visit.parsed(to)) {
        (Some(first), Some(last)) if first <= last => Ok([first, last]),
        // One day off needs only the one date.
        (Some(day), None) | (None, Some(day)) if from != "start" => Ok([day, day]),
        _ => Err(say!("dates-backwards")),
    };
    let old = stored(visit).cloned().unwrap_or_default();
    let names = (0..old.holidays.len() + SPARE_HOLIDAYS)
        .map(|place| [format!("from{place}"), format!("to{place}")]);
    let holidays = names
        .filter(|ends| ends.iter().any(|name| visit.has(name)))
        .map(|[from, to]| span(&from, &to));
    let (class, days) = (visit.class().id, span("start", "end")?);
    let term = Term {
        // Two teachers who plan a term from the same week have planned the same one.
        id: stored(visit).map_or_else(|| free_id(visit, days[0]), |old| old.id),
        class,
        name: visit.text("name").parse::<Name>()?.to_string(),
        days,
        holidays: holidays.collect::<Result<_, _>>()?,
        homework_day: visit.one_of("homework", &SchoolDay::ALL).unwrap_or_default(),
        test_day: visit.one_of("test", &SchoolDay::ALL).unwrap_or_default(),
        gentle: visit.has("gentle"),
        ..old
    };
    if days[0].saturating_add(1.year()) <= days[1] {
        return Err(say!("term-too-long").into());
    }
    let shares_a_week = |other: &&Term| {
        other.id != term.id && term.weeks().iter().any(|week| other.week(week.monday).is_some())
    };
    match visit.roster().terms_of(class).into_iter().find(shares_a_week) {
        Some(other) => {
            Err(say!("term-overlaps", name = &other.name, days = dates::span(other.days)).into())
        }
        None => Ok(term),
    }
}

fn free_id(visit: &Visit, start: Date) -> TermId {
    let id = TermId::derived(&[format!("{} {}", visit.class().id, monday_of(start)).as_bytes()]);
    let is_taken = visit.roster().terms.get(id).is_some_and(|term| !term.deleted);
    if is_taken { visit.store.new_id() } else { id }
}

/// What has been given out stays among the tasks, with its marks.
fn delete(visit: &Visit) -> Outcome {
    let term = stored(visit).ok_or_else(Refusal::gone)?;
    let question = say!("delete-term", name = &term.name);
    if let Some(question) = confirm(visit, question, say!("delete")) {
        return question;
    }
    change_plan(visit, visit.to(Route::Plan), |roster, file, _| {
        let weeks =
            term.weeks().into_iter().flat_map(|week| plan::tasks_of_week(file, week.monday));
        let own = weeks.filter(|task| {
            task.unsent && task.cohort.is_some_and(|id| roster.class_of(id) == term.class)
        });
        for id in Vec::from_iter(own.map(|task| task.id)) {
            file.tasks.edit(id, |task| task.deleted = true);
        }
        roster.terms.edit(term.id, |term| term.deleted = true);
    })
}
