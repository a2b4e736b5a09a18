//! What can be done to one pupil: renaming, helping, merging, removing and erasing.

use std::io;

use banana_core::classroom::Transfer;
use banana_core::i18n::desk::say;
use banana_core::rules::Step;
use banana_core::store::{Name, Player, Purpose, Spacing, Support, Tint};
use maud::{Markup, html};

use super::one::named;
use crate::address::Route;
use crate::html::{Form, Page, confirm, options};
use crate::visit::{Outcome, Refusal, Reply, Visit};

const LEVELS: [Option<Step>; 4] = [None, Some(Step::Build), Some(Step::Choose), Some(Step::Write)];

pub fn show(visit: &Visit) -> Outcome {
    let (pupil, roster) = (named(visit)?, visit.roster());
    let is_visitor = visit.books().visitors().contains(&pupil.id);
    let is_away = roster.is_removed(pupil.id)
        || !visit.classes().iter().any(|class| roster.is_in(pupil.id, class.id));
    let body = html! {
        div.narrow {
            @if is_visitor {
                p.card { (say!("visitor")) }
            } @else {
                (name_and_help(visit, &pupil))
                (merging(visit, &pupil))
            }
            div.card {
                div.spread {
                    @if is_away {
                        span { (say!("bring-back-caption")) } (visit.form("back").button(&say!("bring-back")))
                    } @else {
                        span { (say!("remove-caption")) } (visit.form("remove").button(&say!("remove")))
                    }
                }
                div.spread { span { (say!("erase-player-caption")) } (visit.form("erase").button(&say!("erase-player"))) }
            }
        }
    };
    let actions = html! {
        @if !is_visitor {
            a.button href=(visit.keeping(Route::Pupil)) { (say!("progress")) }
            a.button href=(visit.keeping(Route::Cards)) { (say!("print-card")) }
        }
    };
    Page::new(pupil.title(), body).actions(actions).reply()
}

fn name_and_help(visit: &Visit, pupil: &Player) -> Markup {
    let (rename, help) = (visit.form("rename"), visit.form("help"));
    let Support { level, spacing, tint } = visit.roster().preferences_of(pupil).support();
    html! {
        div.card {
            (rename.around(html! {
                div.actions { (rename.input("text", "name", &say!("paper-name"), visit.roster().own_name(pupil))) button { (say!("rename")) } }
            }))
        }
        section.card {
            h2 { (say!("support")) }
            (help.around(html! {
                div.fields {
                    (level_field(&help, level))
                    (help.one_of("tint", &say!("tint-caption"), &Tint::ALL, &tint, |tint| tint.name()))
                    (help.checkbox("wide", "yes", &say!("wide-letters"), spacing == Spacing::Wide))
                    button { (say!("save")) }
                }
            }))
            p.quiet { (say!("help-advice")) }
        }
    }
}

pub fn level_field(form: &Form, usual: Option<Step>) -> Markup {
    form.one_of("level", &say!("mode-learn"), &LEVELS, &usual, |&level| Step::level_in_words(level))
}

pub fn typed_level(visit: &Visit) -> Option<Step> {
    visit.one_of("level", &LEVELS).flatten()
}

fn merging(visit: &Visit, pupil: &Player) -> Markup {
    let (roster, visitors) = (visit.roster(), visit.books().visitors());
    let others = roster
        .present()
        .into_iter()
        .filter(|other| other != pupil && !visitors.contains(&other.id));
    let others = [(String::new(), say!("choose"))]
        .into_iter()
        .chain(others.map(|other| (other.id.to_string(), other.title())));
    let form = visit.form("merge");
    html! {
        section.card {
            h2 { (say!("merge-caption")) }
            (form.around(html! {
                div.fields { (form.select("into", &say!("merge-whom", name = pupil.title()), options(others, ""))) button { (say!("merge")) } }
            }))
            @for member in roster.members().iter().filter(|member| member.merged_into == Some(pupil.id)) {
                div.spread {
                    span { (say!("merged", from = &member.name, into = pupil.title())) }
                    (visit.form("separate").around(html! { button name="member" value=(member.id) { (say!("undo-merge")) } }))
                }
            }
        }
    }
}

pub fn act(visit: &Visit) -> Outcome {
    let (pupil, roster, register) = (named(visit)?, visit.roster(), visit.register());
    let (name, mut then) = (pupil.title(), visit.here());
    let is_visitor = visit.books().visitors().contains(&pupil.id);
    let (done, notice) = match visit.action() {
        "remove" => (register.remove(&pupil), say!("player-removed", name = name)),
        "back" => (bring_back(visit, &pupil), say!("player-back", name = name)),
        "erase" => {
            let question =
                say!("erase-question", name = &name, count = register.census().rounds_of(pupil.id));
            if let Some(question) = confirm(visit, question, say!("erase-now")) {
                return question;
            }
            then = visit.to(Route::Classes);
            (register.erase(&pupil), say!("player-erased", name = name))
        }
        _ if is_visitor => return Err(Refusal::gone()),
        "rename" => {
            let new = Name::drawable(visit.text("name"))?;
            if Player::built_in_called(new.as_str()).is_some() {
                return Err(say!("cohort-name-taken", name = new.as_str()).into());
            }
            (register.rename(&pupil, &new), say!("saved"))
        }
        "help" => {
            let spacing = if visit.has("wide") { Spacing::Wide } else { Spacing::Usual };
            let tint = visit.one_of("tint", &Tint::ALL).unwrap_or_default();
            (
                register.help(&pupil, Support { level: typed_level(visit), spacing, tint }),
                say!("saved"),
            )
        }
        "merge" => {
            let into = visit
                .parsed("into")
                .and_then(|id| roster.player(id))
                .ok_or_else(|| say!("choose-pupil"))?;
            then = then.with("pupil", into.id);
            let notice = say!("merged", from = name, into = into.title());
            (register.merge(&[(pupil, into)]), notice)
        }
        _ => {
            let member = visit
                .parsed("member")
                .and_then(|id| roster.member(id))
                .ok_or_else(Refusal::gone)?;
            (register.separate(member), say!("separated", name = &member.name))
        }
    };
    visit.saved(Purpose::Players, done)?;
    visit.tell(notice);
    Ok(Reply::Go(then))
}

/// A pupil who has left every class joins the one that is showing.
fn bring_back(visit: &Visit, pupil: &Player) -> io::Result<()> {
    let has_class = visit.classes().iter().any(|class| visit.roster().is_in(pupil.id, class.id));
    let joining = (!has_class).then(|| Transfer::Join(pupil.id, visit.class().id));
    visit.store.transact(Purpose::Players, |_| {
        visit.register().bring_back(pupil)?;
        visit.register().transfer(joining, visit.today())
    })
}
