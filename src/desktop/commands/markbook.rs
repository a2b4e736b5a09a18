//! `markbook`: pupils down and tests across, as text or in a file.

use std::io::{self, Write};

use banana_core::classroom::markbook::{Markbook, Report};
use banana_core::i18n::say;
use banana_core::rules::Skill;
use banana_core::store::Cohort;
use banana_core::store::{Player, Store};
use banana_core::text;
use banana_desk::printing;

use super::output::{self, Done, Output};
use crate::desktop::options::MarkbookArgs;
use crate::desktop::{clock, console};

pub fn run(args: &MarkbookArgs, store: &Store) -> Done {
    let mut book = read(store, None)?;
    if let Some(wanted) = &args.group {
        let classes = book.roster.classes();
        let groups = classes.iter().flat_map(|class| book.roster.groups(class.id));
        let all = Vec::from_iter(groups.chain(classes.iter().cloned()));
        let others = Vec::from_iter(all.iter().map(Cohort::title)).join(", ");
        let group = all.iter().find(|group| text::folded(&group.title()) == text::folded(wanted));
        book = book.of_cohort(
            group.ok_or_else(|| say!("no-such-group", group = wanted, others = others))?.id,
        );
    }
    if book.tests().next().is_none() {
        return Err(say!("no-tests").into());
    }
    let Some(path) = &args.output else { return output::print(|output| write_text(output, &book)) };
    let when = say!("as-of", date = clock::now().date.to_string());
    output::write_printout(
        path,
        &printing::markbook(&book, Skill::Test, &when),
        Output::Marks,
        args.force,
    )
}

/// It warns of any results that are not in it yet.
pub fn read(store: &Store, since: Option<jiff::Timestamp>) -> Result<Markbook, String> {
    let book = Markbook::read(store, clock::now(), since)
        .map(Markbook::so_far)
        .map_err(|error| say!("history-unreadable", cause = error.to_string()))?;
    for warning in &book.warnings {
        console::warn(warning);
    }
    let waiting = Vec::from_iter(book.roster.unconfirmed().iter().map(Player::title));
    if !waiting.is_empty() {
        console::warn(say!("names-waiting", names = waiting.join(", ")));
    }
    Ok(book)
}

/// The tests go by their numbers, so that many fit across a terminal.
fn write_text(output: &mut dyn Write, book: &Markbook) -> io::Result<()> {
    for (number, test) in (1..).zip(book.tests()) {
        writeln!(output, "{number:>3} {} {} /{}", test.date, test.title, test.words.len())?;
    }
    let width = book.pupils.iter().map(|pupil| pupil.title().chars().count()).max().unwrap_or(0);
    let numbers = (1..).zip(book.tests()).map(|(number, _)| format!("{number:>4}"));
    writeln!(output, "\n{:width$}{}", "", String::from_iter(numbers))?;
    for pupil in &book.pupils {
        let cell = |test: &Report| format!("{:>4}", test.cell_of(pupil));
        let cells = String::from_iter(book.tests().map(cell));
        writeln!(output, "{}", format!("{:<width$}{cells}", pupil.title()).trim_end())?;
    }
    writeln!(output, "\n{}", say!("markbook-key"))
}
