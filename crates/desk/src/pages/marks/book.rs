//! The markbook, filtered and sorted.

use banana_core::classroom::markbook::{Markbook, Trend, mean};
use banana_core::i18n::desk::say;
use banana_core::i18n::sort_by_name;
use banana_core::rules::Skill;
use banana_core::store::Player;
use banana_core::text;
use maud::html;

use super::files;
use crate::address::Route;
use crate::html::{Medium, Page, empty, marks, scrolling};
use crate::printing;
use crate::scope::SKILLS;
use crate::visit::{Outcome, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let skill = visit.skill();
    let mut book = if skill.is_test() { visit.chosen_tests()? } else { visit.chosen_marks()? };
    keep_found(visit, &mut book.pupils);
    book.pupils = sorted(visit, &book);
    if let Some(file) = files::if_wanted(visit, |when| printing::markbook(&book, skill, when)) {
        return file;
    }
    let columns = book.columns(skill);
    let form = visit.filter();
    let name_of = |skill: &Skill| {
        if skill.is_test() {
            say!("test-work")
        } else {
            say!("title-practice", list = skill.to_string())
        }
    };
    let filters = html! {
        (visit.group_field(&form))
        (visit.period_field(&form))
        (form.one_of("skill", &say!("show"), &SKILLS, &Skill::Test, name_of))
        (form.input("search", "find", &say!("find-pupil"), ""))
        button { (say!("apply")) }
    };
    let body = html! {
        (form.around(filters))
        @if columns.is_empty() {
            (empty(say!("report-empty"), html! { a.button.main href=(visit.to(Route::Week)) { (say!("this-week")) } }))
        } @else {
            (scrolling(&say!("markbook"), marks::table(&book, &columns, Medium::Screen(visit))))
            p.quiet { @if skill.is_test() { (say!("markbook-key")) } @else { (say!("practice-key")) } }
        }
    };
    let actions = html! {
        @if !visit.roster().unconfirmed().is_empty() { a.button.main href=(visit.to(Route::Names)) { (say!("check-names")) } }
        @if !columns.is_empty() {
            a.button href=(visit.keeping(Route::Slips)) { (say!("slips")) }
            a.button href=(visit.keeping(Route::Missed)) { (say!("still-wrong")) }
            (files::buttons(visit))
        }
    };
    Page::new(say!("markbook"), body).about(visit.class().title()).actions(actions).live().reply()
}

pub fn keep_found(visit: &Visit, pupils: &mut Vec<Player>) {
    let wanted = text::unaccented(visit.text("find"));
    pupils.retain(|pupil| text::unaccented(&pupil.title()).contains(&wanted));
}

/// Whoever most needs help comes first.
fn sorted(visit: &Visit, book: &Markbook) -> Vec<Player> {
    let columns = book.columns(visit.skill());
    let shares = |pupil: &Player| marks::shares_of(pupil, &columns);
    let mut pupils = book.pupils.clone();
    sort_by_name(&mut pupils, Player::title);
    match visit.text("sort") {
        "group" => pupils.sort_by_cached_key(|pupil| book.roster.groups_of(pupil.id, None)),
        "average" => pupils.sort_by_cached_key(|pupil| {
            mean(shares(pupil)).map_or(u32::MAX, |share| (1000.0 * share) as u32)
        }),
        "trend" => pupils.sort_by_cached_key(|pupil| Trend::of(&shares(pupil)).ok_or(())),
        _ => {}
    }
    if visit.has("reverse") {
        pupils.reverse();
    }
    pupils
}
