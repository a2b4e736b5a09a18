//! What Find my level has found, and the groups that it suggests.

use banana_core::classroom::markbook::{Report, Row};
use banana_core::classroom::{Tasks, Transfer, setting};
use banana_core::i18n::desk::say;
use banana_core::store::{Name, Player, Purpose, Task};
use banana_core::teaching::groups_of;
use banana_core::words::course::{WEEKS, Week};
use maud::{Markup, html};

use super::new::usual_days;
use crate::address::Route;
use crate::html::scrolling;
use crate::visit::{Outcome, Reply, Visit};

const USUAL_GROUPS: usize = 3;

struct Proposal<'a> {
    name: String,
    start: &'static Week,
    pupils: Vec<&'a Player>,
}

pub fn set_button(visit: &Visit) -> Markup {
    visit.form("placement").at(visit.to(Route::NewTask)).button(&say!("placement-set"))
}

pub fn set(visit: &Visit) -> Outcome {
    let class = visit.class().id;
    if visit.roster().pupils_in(class).is_empty() {
        return Err(say!("task-needs-register").into());
    }
    let task = setting::placement_task(class, usual_days(visit), visit.store);
    let page = visit.to(Route::Task).with("task", task.id);
    visit.saved(Purpose::Tasks, Tasks::new(visit.store).set(task))?;
    Ok(Reply::Go(page))
}

/// A group takes the name of the one that most of its pupils are in now. No name says what a level is.
fn proposals<'a>(visit: &Visit, report: &'a Report) -> Vec<Proposal<'a>> {
    let (roster, class) = (visit.roster(), visit.class().id);
    let level_of = |row: &'a Row| Some((row.placings.level.as_ref()?.week.index(), &row.pupil));
    let mut placed = Vec::from_iter(
        report.rows.iter().filter(|row| roster.is_in(row.pupil.id, class)).filter_map(level_of),
    );
    placed.sort_by_key(|&(level, _)| level);
    let levels = Vec::from_iter(placed.iter().map(|&(level, _)| level));
    let mut unused = roster.groups(class);
    let count = Some(unused.len()).filter(|&count| count > 1).unwrap_or(USUAL_GROUPS);
    let animals = say!("group-names");
    let mut fresh = animals
        .split(", ")
        .filter(|name| roster.groups(class).iter().all(|group| !group.is_called(name)));
    let propose = |places: std::ops::Range<usize>| {
        let pupils = Vec::from_iter(placed[places.clone()].iter().map(|&(_, pupil)| pupil));
        unused.sort_by_key(|group| {
            pupils.iter().filter(|pupil| roster.is_in(pupil.id, group.id)).count()
        });
        let name = unused
            .pop()
            .map_or_else(|| fresh.next().unwrap_or_default().to_owned(), |group| group.title());
        // Three pupils in four can do the first week's words, or have them next.
        Proposal { name, start: &WEEKS[levels[places.start + places.len() / 4]], pupils }
    };
    groups_of(&levels, count).into_iter().map(propose).collect()
}

pub fn section(visit: &Visit, report: &Report) -> Markup {
    let placed = Vec::from_iter(
        report.rows.iter().filter_map(|row| Some((row, row.placings.level.as_ref()?))),
    );
    let table = html! {
        table.listing {
            thead { tr { th scope="col" { (say!("column-pupil")) } th scope="col" { (say!("level-begins-at")) } th scope="col" { (say!("level-mend-first")) } } }
            tbody {
                @for (row, level) in &placed {
                    tr {
                        th scope="row" { (row.pupil.title()) }
                        td { (level.week.short_title()) @if row.placings.was_seen { br; small { (say!("level-seen")) } } }
                        td { (level.patterns()) }
                    }
                }
            }
        }
    };
    let form = visit.form("groups");
    let groups = html! {
        @for (at, group) in proposals(visit, report).into_iter().enumerate() {
            div.fields {
                (form.input("text", &format!("group{at}"), &say!("group-from", week = group.start.short_title()), group.name))
                input type="hidden" name=(format!("start{at}")) value=(group.start.name);
                p { @for pupil in group.pupils { input type="hidden" name=(format!("in{at}")) value=(pupil.id); span.chip.unmarked { (pupil.title()) } " " } }
            }
        }
        p.actions { button.main { (say!("groups-make")) } span.quiet { (say!("groups-make-advice")) } }
    };
    html! {
        @if !placed.is_empty() {
            section.card { h2 { (say!("groups-proposed")) } (form.around(groups)) }
            (scrolling(&say!("mode-placement"), table))
        }
    }
}

/// It makes the groups that the page showed, whatever has come in since, and leads on to their plan.
pub fn make_groups(visit: &Visit, task: &Task) -> Outcome {
    let (roster, register) = (visit.roster(), visit.register());
    let class = task.cohort.map_or(visit.class().id, |own| roster.class_of(own));
    let shown = (0..).take_while(|at| visit.has(&format!("start{at}")));
    let names = shown
        .map(|at| Name::drawable(visit.text(&format!("group{at}"))))
        .collect::<Result<Vec<_>, _>>()?;
    let mut plan = visit.to(Route::Term);
    if let Some(term) =
        roster.terms_of(class).into_iter().find(|term| term.days[1] >= visit.today())
    {
        plan = plan.with("term", term.id);
    }
    let made = visit.store.transact(Purpose::Players, |_| {
        let (mut moves, mut plan) = (Vec::new(), plan.clone());
        for (at, name) in names.iter().enumerate() {
            let group = register.cohort_named(name, Some(class))?;
            plan = plan.with(&format!("start{group}"), visit.text(&format!("start{at}")));
            for pupil in visit
                .all_parsed(&format!("in{at}"))
                .into_iter()
                .filter(|&pupil| roster.is_in(pupil, class))
            {
                let others = roster
                    .groups(class)
                    .into_iter()
                    .filter(|own| own.id != group && roster.is_in(pupil, own.id));
                moves.extend(
                    others
                        .map(|own| Transfer::Leave(pupil, own.id))
                        .chain([Transfer::Join(pupil, group)]),
                );
            }
        }
        register.transfer(moves, visit.today())?;
        Ok(plan)
    });
    let plan = visit.saved(Purpose::Players, made)?;
    visit.tell(say!("groups-made"));
    Ok(Reply::Go(plan))
}
