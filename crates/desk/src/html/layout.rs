//! The whole document around a page: its head, the sidebar and any notices.

use banana_core::i18n::Locales;
use banana_core::i18n::desk::say;
use banana_core::store::{Purpose, Saving};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Page;
use crate::address::{Address, Route};
use crate::desk::Host;
use crate::exchange::{Response, Status};
use crate::printing::Paper;
use crate::visit::Visit;

const STYLE: &str = include_str!("../../assets/desk.css");

/// Each has its route, its name and the path of its icon.
fn sections() -> [(Route, String, &'static str); 11] {
    [
        (Route::Week, say!("this-week"), "M3 11 12 3l9 8M5 10v10h5v-6h4v6h5V10"),
        (Route::Plan, say!("plan"), "M4 5h16v15H4zM4 10h16M8 3v4M16 3v4"),
        (Route::Markbook, say!("markbook"), "M4 4h16v16H4zM4 9h16M4 14.5h16M10 4v16"),
        (Route::Pupils, say!("pupils"), "M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0"),
        (Route::Progress, say!("progress"), "M4 4v16h16M7 15l4-5 3 3 5-7"),
        (Route::Lists, say!("word-lists"), "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1"),
        (Route::Tasks, say!("tasks"), "M5 4h14v17H5zM9 12l2 3 4-6"),
        (Route::Results, say!("results"), "M12 3v11M8 10l4 4 4-4M4 15v5h16v-5"),
        (
            Route::Classes,
            say!("classes"),
            "M9 5a3 3 0 1 0 .01 0M3 20c0-7 12-7 12 0M16 5c4 1 3 6 0 6M18 15c2 1 3 3 3 5",
        ),
        (Route::Server, say!("school-server"), "M4 4h16v7H4zM4 13h16v7H4zM8 7.5h.01M8 16.5h.01"),
        (Route::Settings, say!("settings"), "M4 7h16M4 17h16M9 4v6M15 14v6"),
    ]
}

fn section_of(route: Route) -> Route {
    use Route::*;
    match route {
        Week | Unlock => Week,
        Plan | Term | PlanWeek => Plan,
        Classes | Register | Cards | Names => Classes,
        Markbook | Report | Marks | Slips | Reteach | Missed => Markbook,
        Pupils | Pupil | PupilDetails => Pupils,
        Progress => Progress,
        Lists | List | ListLink | OpenList | Editor | Correct | Bin | Course | Spellings => Lists,
        Tasks | Task | NewTask | Give | Running | Sheets => Tasks,
        Results => Results,
        Server | StaffLink | Tablets | Join => Server,
        Settings | Site | Device | Backup | NewYear => Settings,
    }
}

pub fn page(visit: &Visit, page: Page, status: Status) -> Response {
    let Page { title, about, actions, body, is_live } = page;
    let edition = visit.edition.as_ref().filter(|_| is_live && status == Status::Fine);
    let is_open = !visit.is_locked();
    let settings = visit.store.settings();
    // Codes come one after another, so the backup waits until she has left that page.
    let is_backup_due = settings.backup_due && is_open && visit.route() != Route::Results;
    let content = html! {
        a.skip href="#main" { (say!("skip-to-page")) }
        nav.side aria-label=(say!("desk")) {
            p.brand { (banana()) span { (say!("game-name")) } }
            @if is_open { (sidebar(visit)) }
            div.leave {
                @if is_open && settings.desk_pin.is_some() {
                    (visit.form("lock").at(Route::Unlock.into()).button(&say!("lock")))
                }
                @if let Host::Site(_) = visit.host {
                    (visit.form("leave").at(Route::Unlock.into()).button(&say!("to-game")))
                }
            }
        }
        main #main tabindex="-1" data-backup-due[is_backup_due] data-connected[visit.edition.is_some()]
            data-edition=[edition] data-address=[edition.map(|_| visit.here())] {
            header {
                div { h1 { (title) } @if !about.is_empty() { p { (about) } } }
                div.actions { (actions) }
            }
            (notices(visit))
            (body)
        }
    };
    Response::Page { status, html: document(visit, &title, STYLE, content) }
}

pub fn trouble(visit: &Visit, status: Status, reason: &str) -> Response {
    visit.warn(reason.to_owned());
    page(visit, Page::new(say!("cannot-show"), html! {}), status)
}

/// A script opens the print dialog. The buttons are not printed.
pub fn paper(visit: &Visit, paper: &Paper) -> Response {
    let content = html! {
        nav.printing {
            button type="button" data-back { (say!("back")) }
            button type="button" data-print { (say!("print")) }
        }
        main #main { (paper.body) }
    };
    Response::Page {
        status: Status::Fine,
        html: document(visit, &paper.title, &paper.style(), content),
    }
}

fn document(visit: &Visit, title: &str, style: &str, content: Markup) -> String {
    let whole = html! {
        (DOCTYPE)
        html lang=(Locales::spoken().code()) translate="no" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · " (say!("game-name")) }
                style { (PreEscaped(style)) }
                @if let Host::Desktop = visit.host { script type="module" src="/scripts/served.js" {} }
            }
            body { (content) }
        }
    };
    whole.into_string()
}

fn sidebar(visit: &Visit) -> Markup {
    let section = section_of(visit.route());
    html! {
        @if let classes @ [_, _, ..] = visit.classes() {
            ul.classes aria-label=(say!("classes")) {
                @for class in classes {
                    @let current = (class.id == visit.class().id).then_some("true");
                    li { a href=(Address::from(section).with("class", class.id)) aria-current=[current] { (class.title()) } }
                }
            }
        }
        ul.sections {
            @for (route, name, icon) in sections() {
                li {
                    a href=(visit.to(route)) aria-current=[(route == section).then_some("page")] {
                        svg viewBox="0 0 24 24" aria-hidden="true" { path d=(icon) {} }
                        (name)
                    }
                }
            }
        }
    }
}

fn notices(visit: &Visit) -> Markup {
    let store = visit.store;
    // A change that storage has yet to answer for is told of by `Desk::confirm`.
    let failures = store.take_failures().into_iter().map(|failure| failure.message(&store.place()));
    let is_unsaved = matches!(store.saving(Purpose::Round), Saving::Refused(_));
    let mut warnings = std::mem::take(&mut visit.memory().warnings);
    warnings.extend(failures.chain(is_unsaved.then(|| say!("results-unsaved"))));
    warnings.dedup();
    let notices = std::mem::take(&mut visit.memory().notices);
    html! {
        div #notices {
            @for warning in warnings { p.warning role="alert" { (warning) } }
            @for notice in notices { p.notice role="status" { (notice) } }
        }
    }
}

fn banana() -> Markup {
    html! {
        svg viewBox="0 0 64 64" aria-hidden="true" {
            path fill="#ffdf2e" stroke="#5a3510" stroke-width="3" stroke-linejoin="round"
                d="M47 10 53 11 52 19C60 46 30 63 9 46L9 41C27 44 43 36 46 19Z" {}
        }
    }
}
