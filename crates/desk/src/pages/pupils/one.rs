//! One pupil's page.

use banana_core::classroom::{Learning, Progress, Stats};
use banana_core::i18n::desk::say;
use banana_core::library::Stock;
use banana_core::store::Player;
use maud::{Markup, html};

use crate::address::Route;
use crate::html::{Medium, Page, pupil};
use crate::pages::marks::{files, slips};
use crate::printing::{self, PupilSummary};
use crate::visit::{Outcome, Refusal, Reply, Visit};

const MOST_SLIPS: usize = 3;

pub fn named(visit: &Visit) -> Outcome<Player> {
    visit.parsed("pupil").and_then(|id| visit.roster().player(id)).ok_or_else(Refusal::gone)
}

pub fn show(visit: &Visit) -> Outcome {
    let pupil = named(visit)?;
    let details = visit.keeping(Route::PupilDetails);
    if visit.books().visitors().contains(&pupil.id) {
        return Ok(Reply::Go(details));
    }
    let summary = PupilSummary::new(&visit.chosen_marks()?, &pupil);
    if visit.has("print") {
        return Ok(Reply::Paper(printing::pupil_pages(
            pupil.title(),
            &[summary],
            &files::as_of_today(visit),
        )));
    }
    let form = visit.filter().at(visit.to(Route::Pupil).with("pupil", pupil.id));
    let body = html! {
        (form.around(html! { (visit.period_field(&form)) button { (say!("apply")) } }))
        (pupil::summary(&summary, Medium::Screen(visit)))
        @if !summary.weaknesses.is_empty() {
            section.card {
                h2 { (say!("slips-heading")) }
                @for slip in summary.weaknesses.iter().take(MOST_SLIPS) { (slips::line(slip, visit.keeping(Route::Reteach))) }
            }
        }
        @if visit.has("play") {
            (play(visit, Progress::new(visit.store, visit.now.time).stats(&pupil)))
        } @else {
            a.button href=(visit.here().with("play", "yes")) { (say!("all-play")) }
        }
    };
    let actions = html! {
        @if !pupil.is_built_in() { a.button href=(details) { (say!("pupil-details")) } }
        a.button href=(visit.keeping(Route::Missed)) { (say!("still-wrong")) }
        a.button href=(visit.here().with("print", "yes")) { (say!("print")) }
    };
    Page::new(pupil.title(), body)
        .about(visit.roster().groups_of(pupil.id, None))
        .actions(actions)
        .live()
        .reply()
}

/// It covers every year, and the games that the markbook leaves out.
fn play(visit: &Visit, stats: &Stats) -> Markup {
    let library = visit.library();
    let lists = Learning::of_lists(stats, &Stock::new(&library, &visit.books().library), None);
    let figures = [
        (say!("words-played"), stats.rounds),
        (say!("figure-wins"), stats.wins),
        (say!("figure-streak"), stats.streak),
        (say!("figure-best-streak"), stats.best_streak),
    ];
    html! {
        @if let Some(level) = stats.placement.in_words() { section.card { h2 { (say!("mode-placement")) } p { (level) } } }
        dl.figures { @for (name, figure) in figures { div { dt { (name) } dd { (figure) } } } }
        section.card {
            h2 { (say!("most-missed")) }
            @match &stats.most_missed()[..] {
                [] => p { (say!("most-missed-empty")) },
                words => ul.words { @for (word, count) in words { li { (word) " " small { (say!("times-lost", count = *count)) } } } },
            }
        }
        @if !lists.is_empty() {
            section.card {
                h2 { (say!("spelling")) }
                @for list in lists {
                    details {
                        summary { (list.title) ": " (list.summary()) }
                        @for group in list.groups.iter().filter(|group| group.count > 0) { p { (group.tally()) ": " (group.words.join(", ")) } }
                    }
                }
            }
        }
    }
}
