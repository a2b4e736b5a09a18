//! Asks whether tasks are to take their list's corrections, and shows whose marks would move.

use banana_core::classroom::corrections::{self, Change, Move, Proposal};
use banana_core::i18n::desk::say;
use banana_core::id::TaskId;
use banana_core::store::{Purpose, Task};
use maud::{Markup, html};

use crate::address::Route;
use crate::html::Page;
use crate::pages::tasks::one::caption;
use crate::visit::{Outcome, Refusal, Reply, Visit};

/// It is there only while the task differs from its list.
pub fn button(visit: &Visit, task: &Task) -> Markup {
    let differs = |&list: &_| {
        corrections::proposals(visit.store, list).iter().any(|own| own.task.id == task.id)
    };
    html! {
        @if let Some(list) = task.list_id.filter(differs) {
            a.button href=(visit.to(Route::Correct).with("list", list).with("task", task.id)) { (say!("correct-words")) }
        }
    }
}

fn proposals(visit: &Visit) -> Outcome<Vec<Proposal>> {
    let mut proposals =
        corrections::proposals(visit.store, visit.parsed("list").ok_or_else(Refusal::gone)?);
    let wanted = visit.all_parsed::<TaskId>("task");
    proposals.retain(|proposal| wanted.contains(&proposal.task.id));
    if proposals.is_empty() { Err(Refusal::gone()) } else { Ok(proposals) }
}

fn in_words(Change { was, now }: &Change) -> String {
    match now.cells() {
        [cell, _] if cell == was => say!("correct-hint", word = now.word()),
        [cell, _] => say!("correct-word", was = was, now = cell),
    }
}

pub fn show(visit: &Visit) -> Outcome {
    let proposals = proposals(visit)?;
    let mut sections = Vec::new();
    for proposal in &proposals {
        let moves = proposal
            .moves(visit.store, visit.now)
            .map_err(|error| say!("report-unreadable", cause = error.to_string()))?;
        sections.push(html! {
            section.card {
                h2 { (caption(visit, &proposal.task)) }
                @for change in &proposal.changes { p { (in_words(change)) } }
                @if moves.is_empty() { p.quiet { (say!("correct-no-moves")) } }
                @for Move { pupil, from, to } in &moves {
                    span.chip.good[to.right > from.right].poor[to.right < from.right] {
                        (say!("correct-move", name = pupil.title(), from = from.to_string(), to = to.to_string()))
                    } " "
                }
            }
        });
    }
    let body = html! {
        div.narrow { @for section in sections { (section) } }
        div.actions {
            a.button href=(visit.to(Route::Lists)) { (say!("correct-leave")) }
            (visit.form("correct").main_button(&say!("correct-apply")))
        }
    };
    Page::new(say!("correct-words"), body)
        .about(say!("correct-question", count = proposals.len()))
        .reply()
}

pub fn act(visit: &Visit) -> Outcome {
    let proposals = proposals(visit)?;
    visit.saved(Purpose::Tasks, corrections::apply(visit.store, &proposals))?;
    visit.tell(say!("correct-done"));
    Ok(Reply::Go(visit.to(Route::Task).with("task", proposals[0].task.id)))
}
