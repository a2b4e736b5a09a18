//! Teach again: shows each group's words and pupils, and then sets them.

use banana_core::classroom::markbook::weaknesses;
use banana_core::classroom::{Tasks, reteaching};
use banana_core::i18n::desk::say;
use banana_core::rules::Step;
use banana_core::store::{Purpose, Task, Venue};
use banana_core::words::word_in;
use maud::html;

use super::slips;
use crate::address::Route;
use crate::html::Page;
use crate::pages::tasks::new::{VENUES, usual_days, venue_field};
use crate::visit::{Outcome, Refusal, Reply, Visit};

fn proposed(visit: &Visit) -> Outcome<Vec<Task>> {
    let book = visit.chosen_marks()?;
    let weakness =
        weaknesses(&book.reports).into_iter().find(|own| slips::key_of(own) == visit.text("slip"));
    let tasks =
        reteaching::tasks_for(&weakness.ok_or_else(Refusal::gone)?, &book, visit.class().id);
    if tasks.is_empty() { Err(Refusal::gone()) } else { Ok(tasks) }
}

pub fn show(visit: &Visit) -> Outcome {
    let (tasks, roster) = (proposed(visit)?, visit.roster());
    let form = visit.form("set");
    let fields = html! {
        div.cards {
            @for (place, task) in tasks.iter().enumerate() {
                section.card {
                    h2 { (roster.cohort(task.cohort.unwrap_or_default()).title()) }
                    fieldset {
                        legend { (say!("pupils")) }
                        @for pupil in task.pupils.iter().filter_map(|pupil| roster.player(pupil.id)) {
                            @let level = Step::level_in_words(roster.preferences_of(&pupil).support().level);
                            (form.checkbox("for", &pupil.id.to_string(), &format!("{} · {level}", pupil.title()), true))
                        }
                    }
                    fieldset {
                        legend { (say!("words")) }
                        div.words {
                            @for (cell, _) in &task.entries { (form.checkbox(&format!("words{place}"), cell, word_in(cell), true)) }
                        }
                    }
                }
            }
        }
        div.fields { (venue_field(&form, Venue::Class)) button.main { (say!("task-set")) } }
    };
    Page::new(say!("reteach"), form.around(fields)).about(tasks[0].title.clone()).reply()
}

pub fn act(visit: &Visit) -> Outcome {
    let pupils = visit.all_parsed("for");
    let [date, due] = usual_days(visit);
    let venue = visit.one_of("venue", &VENUES).unwrap_or_default();
    let chosen = |(place, mut task): (usize, Task)| {
        let had_pupils = !task.pupils.is_empty();
        task.pupils.retain(|pupil| pupils.contains(&pupil.id));
        task.entries
            .retain(|(cell, _)| visit.all(&format!("words{place}")).contains(&cell.as_str()));
        let is_wanted = !(task.entries.is_empty() || (had_pupils && task.pupils.is_empty()));
        is_wanted.then(|| Task {
            id: visit.store.new_id(),
            date,
            due: Some(due),
            venue,
            unsent: false,
            ..task
        })
    };
    let tasks = Vec::from_iter(proposed(visit)?.into_iter().enumerate().filter_map(chosen));
    if tasks.is_empty() {
        return Err(say!("reteach-nothing").into());
    }
    let (ids, file) = (Vec::from_iter(tasks.iter().map(|task| task.id)), Tasks::new(visit.store));
    let saved = visit.store.transact(Purpose::Tasks, |_| {
        tasks.into_iter().try_for_each(|task| file.set(task)).and_then(|()| file.note_sent(&ids))
    });
    visit.saved(Purpose::Tasks, saved)?;
    Ok(Reply::Go(visit.to(Route::Give).with_all("task", ids)))
}
