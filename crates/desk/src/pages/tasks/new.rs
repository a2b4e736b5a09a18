//! Sets a task outside the plan: a list, an activity, who it is for, and where and when it is done.

use banana_core::classroom::{Tasks, setting};
use banana_core::i18n::desk::say;
use banana_core::library::{self, ListKey};
use banana_core::rules::{Accents, Mode};
use banana_core::store::{Choice, Purpose, TaskChoices, Venue};
use jiff::ToSpan;
use jiff::civil::Date;
use maud::{Markup, html};

use super::levels;
use crate::address::Route;
use crate::html::{Form, Page, options};
use crate::pages::lists::choosing::list_options;
use crate::pages::pupils::details::{level_field, typed_level};
use crate::visit::{Outcome, Reply, Visit};

pub const VENUES: [Venue; 2] = [Venue::Class, Venue::Home];
const MOST_BANANAS: usize = 99;

/// Practice has a week.
pub fn usual_days(visit: &Visit) -> [Date; 2] {
    [visit.today(), visit.today().saturating_add(1.week())]
}

pub fn venue_field(form: &Form, usual: Venue) -> Markup {
    let name_of = |venue: &Venue| match venue {
        Venue::Class => say!("venue-class"),
        Venue::Home => say!("venue-home"),
    };
    form.one_of("venue", &say!("venue"), &VENUES, &usual, name_of)
}

pub fn rule_fields(form: &Form, usual: &TaskChoices) -> Markup {
    html! {
        (form.one_of("mode", &say!("activity"), &Mode::ALL, &usual.mode, Mode::to_string))
        (form.input("number", "bananas", &say!("bananas-in-guess"), usual.bananas.map(|count| count.to_string()).unwrap_or_default()))
        (form.checkbox("gentle", "yes", &say!("gentle-task"), usual.gentle))
        (form.checkbox("exact", "yes", &say!("exact-accents"), usual.accents == Accents::Exact))
    }
}

pub fn typed_choices(visit: &Visit, usual: Mode) -> TaskChoices {
    TaskChoices {
        mode: visit.one_of("mode", &Mode::ALL).unwrap_or(usual),
        cohort: visit.parsed("for").unwrap_or(visit.class().id),
        venue: visit.one_of("venue", &VENUES).unwrap_or_default(),
        gentle: visit.has("gentle"),
        level: typed_level(visit),
        bananas: visit.parsed::<usize>("bananas").map(|count| count.clamp(1, MOST_BANANAS)),
        accents: if visit.has("exact") { Accents::Exact } else { Accents::Folded },
    }
}

pub fn show(visit: &Visit) -> Outcome {
    let (roster, class) = (visit.roster(), visit.class());
    let has_pupils = !roster.pupils_in(class.id).is_empty();
    let (mode, venue) =
        if has_pupils { (Mode::Test, Venue::Class) } else { (Mode::Learn, Venue::Home) };
    let usual = visit.store.settings().task.unwrap_or(TaskChoices {
        mode,
        venue,
        cohort: class.id,
        ..TaskChoices::default()
    });
    let groups =
        roster.groups(class.id).into_iter().map(|group| (group.id.to_string(), group.title()));
    let cohorts = [(class.id.to_string(), say!("whole-class"))].into_iter().chain(groups);
    let form = visit.form("set");
    let fields = html! {
        div.card.narrow {
            div.fields { (form.select("list", &say!("column-list"), list_options(visit, &say!("choose"), visit.text("list")))) }
            div.fields { (rule_fields(&form, &usual)) }
            div.fields {
                (form.select("for", &say!("task-for"), options(cohorts, &form.value("for", usual.cohort))))
                (venue_field(&form, if has_pupils { usual.venue } else { Venue::Home }))
                (level_field(&form, usual.level))
            }
            div.fields {
                (form.input("date", "date", &say!("column-date"), visit.today()))
                (form.input("date", "due", &say!("due"), ""))
            }
            button.main { (say!("task-set")) }
        }
    };
    Page::new(say!("new-task"), form.around(fields)).about(class.title()).reply()
}

pub fn act(visit: &Visit) -> Outcome {
    if visit.action() == "placement" {
        return levels::set(visit);
    }
    let ((key, opened), choices) = (visit.list()?, typed_choices(visit, Mode::Learn));
    if choices.venue == Venue::Class && visit.roster().pupils_in(choices.cohort).is_empty() {
        return Err(say!("task-needs-register").into());
    }
    let date = visit.parsed("date").unwrap_or(visit.today());
    let usual = if choices.mode.is_test() { date } else { date.saturating_add(1.week()) };
    let due = visit.parsed("due").unwrap_or(usual);
    if due < date {
        return Err(say!("dates-backwards").into());
    }
    let task = setting::new_task(&opened.list, &choices, [date, due], visit.store);
    let (id, size, count) = (task.id, task.entries.len(), opened.list.entries().len());
    let saved = visit.store.transact(Purpose::Tasks, |_| {
        visit.store.choose(Choice::Task(choices));
        Tasks::new(visit.store).set(task)
    });
    visit.saved(Purpose::Tasks, saved)?;
    if size < count {
        visit.tell(say!("task-part", size = size, count = count));
    }
    if matches!(key, ListKey::Kept(list) if library::draft_of(&visit.library(), list).is_some()) {
        visit.warn(say!("draft-not-used", name = opened.list.title()));
    }
    Ok(Reply::Go(visit.to(Route::Task).with("task", id)))
}
