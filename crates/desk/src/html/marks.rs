//! The markbook's table: pupils down, and a column for each week.

use banana_core::classroom::markbook::{Column, Markbook, Report, mean};
use banana_core::i18n::desk::say;
use banana_core::store::Player;
use maud::{Markup, html};

use super::{Medium, charts, class_of, dates, percent};
use crate::address::{Address, Route};
use crate::scope;
use crate::visit::Visit;

pub fn shares_of(pupil: &Player, columns: &[Column]) -> Vec<Option<f32>> {
    columns.iter().map(|column| column.share_of(pupil)).collect()
}

pub fn report_address<'a>(visit: &Visit, reports: impl IntoIterator<Item = &'a Report>) -> Address {
    let reports = Vec::from_iter(reports);
    let address = visit.to(Route::Report).with_all("task", reports.iter().map(|report| report.id));
    let address =
        address.with_all("skill", reports.first().map(|report| scope::place_of(report.skill)));
    ["period", "group"].into_iter().fold(address, |address, name| {
        address.with_all(name, Some(visit.text(name)).filter(|value| !value.is_empty()))
    })
}

/// The columns are given with the earliest first. A screen begins with the latest, which is wanted most.
pub fn table(book: &Markbook, columns: &[Column], medium: Medium) -> Markup {
    let mut shown = Vec::from_iter(columns);
    if let Medium::Screen(_) = medium {
        shown.reverse();
    }
    let groups =
        Vec::from_iter(book.pupils.iter().map(|pupil| book.roster.groups_of(pupil.id, None)));
    let has_groups = groups.iter().any(|names| !names.is_empty());
    let averages = Vec::from_iter(columns.iter().map(|column| column.average(&book.pupils)));
    html! {
        table.book {
            thead {
                tr {
                    (heading(medium, "name", &say!("column-pupil")))
                    @if has_groups { (heading(medium, "group", &say!("role-group"))) }
                    (heading(medium, "average", &say!("average")))
                    (heading(medium, "trend", &say!("trend")))
                    @for column in &shown {
                        @let titles = Vec::from_iter(column.reports.iter().map(|report| report.title.as_str()));
                        th.week scope="col" title=(titles.join("\n")) {
                            span { (medium.link(|visit| report_address(visit, column.reports.iter().copied()), &dates::short(column.date()))) }
                        }
                    }
                }
            }
            tbody {
                @for (pupil, groups) in book.pupils.iter().zip(&groups) {
                    @let shares = shares_of(pupil, columns);
                    tr {
                        th scope="row" { (medium.link(|visit| visit.to(Route::Pupil).with("pupil", pupil.id), &pupil.title())) }
                        @if has_groups { td.text { (groups) } }
                        td.mark { (percent(mean(shares.clone()))) }
                        td.text { (charts::trend(&shares)) }
                        @for column in &shown { (cell(column.report_of(pupil), pupil, column)) }
                    }
                }
            }
            tfoot {
                tr {
                    th scope="row" { (say!("average")) }
                    @if has_groups { td {} }
                    td.mark { (percent(mean(averages.clone()))) }
                    td.text { (charts::trend(&averages)) }
                    @for column in &shown { td { (percent(column.average(&book.pupils))) } }
                }
                tr {
                    th scope="row" { (say!("out-of")) }
                    td colspan=(2 + usize::from(has_groups)) {}
                    @for column in &shown { td { @if let Some(count) = common_size(column) { (count) } } }
                }
            }
        }
    }
}

/// Returns the number of words, if every group had as many.
pub fn common_size(column: &Column) -> Option<usize> {
    let size = column.reports.first()?.words.len();
    column.reports.iter().all(|report| report.words.len() == size).then_some(size)
}

/// On a screen, a press sorts by it, and a second press turns the order round.
fn heading(medium: Medium, key: &str, label: &str) -> Markup {
    let Medium::Screen(visit) = medium else { return html! { th scope="col" { (label) } } };
    let sorted_by = Some(visit.text("sort")).filter(|own| !own.is_empty()).unwrap_or("name");
    let order = if visit.has("reverse") { "descending" } else { "ascending" };
    let reverse = (sorted_by == key && !visit.has("reverse")).then_some("yes");
    html! {
        th scope="col" aria-sort=[(sorted_by == key).then_some(order)] {
            a href=(visit.here().with("sort", key).with_all("reverse", reverse)) { (label) }
        }
    }
}

fn cell(report: Option<&Report>, pupil: &Player, column: &Column) -> Markup {
    let Some((report, band)) = report.and_then(|report| Some((report, report.band_of(pupil)?)))
    else {
        return html! { td {} };
    };
    let is_out_of_shown = common_size(column).is_none() && report.row_of(pupil).is_some();
    html! {
        td class=(class_of(band)) {
            (report.cell_of(pupil))
            @if is_out_of_shown { small { "/" (report.words.len()) } }
        }
    }
}
