//! A class's pupils against its groups. Nothing moves until the table is saved.

use banana_core::classroom::Transfer;
use banana_core::i18n::desk::say;
use banana_core::id::CohortId;
use banana_core::store::{Cohort, Name, Player, Purpose};
use banana_core::sync::StaffRoom;
use banana_core::words::course::STAGES;
use maud::{Markup, html};

use crate::address::{Address, Route};
use crate::html::{Page, confirm, empty, scrolling};
use crate::visit::{Outcome, Refusal, Reply, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let (roster, class) = (visit.roster(), visit.class());
    let pupils = roster.pupils_in(class.id);
    let register =
        html! { a.button.main href=(visit.to(Route::Register)) { (say!("paste-register")) } };
    let actions = html! {
        @if !pupils.is_empty() {
            a.button href=(visit.to(Route::Cards)) { (say!("pupil-cards")) }
            (register)
        }
    };
    let body = html! {
        @if pupils.is_empty() { (empty(say!("register-advice"), register)) } @else { (table(visit, &pupils)) }
        div.cards { (groups(visit)) (details(visit)) (others(visit)) }
    };
    let about = say!("pupil-count", count = pupils.len());
    Page::new(class.title(), body).about(about).actions(actions).reply()
}

fn table(visit: &Visit, pupils: &[Player]) -> Markup {
    let roster = visit.roster();
    let columns = [roster.groups(visit.class().id), visit.classes().to_vec()].concat();
    let form = visit.form("move");
    let table = html! {
        table.ticks {
            thead { tr { th scope="col" { (say!("column-pupil")) } @for cohort in &columns { th scope="col" { (cohort.title()) } } } }
            tbody {
                @for pupil in pupils {
                    tr {
                        th scope="row" { a href=(visit.to(Route::PupilDetails).with("pupil", pupil.id)) { (pupil.title()) } }
                        @for cohort in &columns {
                            @let (place, is_in) = (format!("{} {}", pupil.id, cohort.id), roster.is_in(pupil.id, cohort.id));
                            td {
                                input type="checkbox" name="in" value=(place) checked[form.is_ticked("in", &place, is_in)]
                                    aria-label={ (pupil.title()) ": " (cohort.title()) };
                                @if is_in { input type="hidden" name="was" value=(place); }
                            }
                        }
                    }
                }
            }
        }
    };
    form.around(html! {
        (scrolling(&say!("groups"), table))
        p.actions {
            button.main { (say!("save-groups")) }
            span.quiet { (say!("move-advice")) }
        }
    })
}

fn groups(visit: &Visit) -> Markup {
    let new = visit.form("new-group");
    html! {
        section.card {
            h2 { (say!("groups")) }
            @for group in visit.roster().groups(visit.class().id) {
                (visit.form("rename").at(visit.here().with("cohort", group.id)).around(html! {
                    div.fields {
                        input name="name" value=(group.title()) size="12" aria-label=(say!("rename-request", name = group.title()));
                        button { (say!("rename")) }
                        button name="remove" value="yes" { (say!("remove")) }
                    }
                }))
            }
            (new.around(html! { div.fields { (new.input("text", "name", &say!("new-group"), "")) button { (say!("add-group")) } } }))
        }
    }
}

fn details(visit: &Visit) -> Markup {
    let class = visit.class();
    let form = visit.form("details").at(visit.here().with("cohort", class.id));
    let stages = Vec::from_iter([None].into_iter().chain((1..=STAGES.len()).map(Some)));
    let name_of = |stage: &Option<usize>| {
        stage.map_or(say!("as-planned"), |number| say!("stage", number = number))
    };
    let new = visit.form("new-class");
    html! {
        section.card {
            h2 { (say!("classes")) }
            (form.around(html! {
                div.fields {
                    (form.input("text", "name", &say!("class-name"), class.title()))
                    (form.one_of("stage", &say!("class-stage"), &stages, &class.stage, name_of))
                    button { (say!("save")) }
                    @if visit.classes().len() > 1 { button name="remove" value="yes" { (say!("remove")) } }
                }
            }))
            (new.around(html! { div.fields { (new.input("text", "name", &say!("new-class"), "")) button { (say!("add-class")) } } }))
        }
    }
}

/// Whoever is in no class can still be brought back or erased.
fn others(visit: &Visit) -> Markup {
    let roster = visit.roster();
    let is_in_a_class =
        |pupil: &Player| visit.classes().iter().any(|class| roster.is_in(pupil.id, class.id));
    let mut pupils = roster.pupils();
    pupils.retain(|pupil| roster.is_removed(pupil.id) || !is_in_a_class(pupil));
    Player::sort(&mut pupils);
    html! {
        @if !pupils.is_empty() {
            section.card {
                h2 { (say!("former-pupils")) }
                @for pupil in pupils { a.chip.unmarked href=(visit.to(Route::PupilDetails).with("pupil", pupil.id)) { (pupil.title()) } " " }
            }
        }
    }
}

pub fn act(visit: &Visit) -> Outcome {
    let register = visit.register();
    let name = || Name::drawable(visit.text("name"));
    let mut then = visit.to(Route::Classes);
    let done = match (visit.action(), visit.parsed::<CohortId>("cohort")) {
        ("move", _) => register.transfer(moves(visit), visit.today()),
        ("new-group", _) => register.cohort_named(&name()?, Some(visit.class().id)).map(drop),
        ("new-class", _) => register
            .cohort_named(&name()?, None)
            .map(|id| then = Address::from(Route::Classes).with("class", id)),
        (_, Some(id)) if visit.has("remove") => {
            let mut question = say!("remove-cohort", name = visit.roster().cohort(id).title());
            if StaffRoom::of(id, visit.store).is_some() {
                question = format!("{question} {}", say!("remove-connected"));
            }
            if let Some(question) = confirm(visit, question, say!("remove")) {
                return question;
            }
            register.remove_cohort(id, visit.today())
        }
        (_, Some(id)) => {
            let (name, own) = (name()?, visit.roster().cohort(id));
            let is_rival = |other: &Cohort| {
                other.id != id && other.class == own.class && other.is_called(name.as_str())
            };
            if visit.roster().cohorts.iter().any(is_rival) {
                return Err(say!("cohort-name-taken", name = name.as_str()).into());
            }
            register.edit_cohort(id, |cohort| {
                cohort.name = name.to_string();
                cohort.stage =
                    visit.parsed("stage").filter(|stage| (1..=STAGES.len()).contains(stage));
            })
        }
        (_, None) => return Err(Refusal::gone()),
    };
    visit.saved(Purpose::Players, done)?;
    visit.tell(say!("saved"));
    Ok(Reply::Go(then))
}

/// Only what she has changed is saved, so a page that was left open undoes nothing.
fn moves(visit: &Visit) -> Vec<Transfer> {
    let (now, before) = (visit.all("in"), visit.all("was"));
    let only_in = |one: &[&str], other: &[&str]| {
        let places = one
            .iter()
            .filter(|place| !other.contains(place))
            .filter_map(|place| place.split_once(' '));
        Vec::from_iter(
            places.filter_map(|(pupil, cohort)| Some((pupil.parse().ok()?, cohort.parse().ok()?))),
        )
    };
    let joining =
        only_in(&now, &before).into_iter().map(|(pupil, cohort)| Transfer::Join(pupil, cohort));
    joining
        .chain(
            only_in(&before, &now)
                .into_iter()
                .map(|(pupil, cohort)| Transfer::Leave(pupil, cohort)),
        )
        .collect()
}
