//! Makes entries of the rows that have been decided.

use banana_core::words::reading::choices::{self, is_same_name};
use banana_core::words::reading::{Collector, MAX_ENTRIES};
use banana_core::words::{ListSettings, Problem, ReadOptions, SkipReason, Slash};

use super::meaning::{self, Meaning};
use super::parts::Parts;
use crate::structure::{Role, Rows};

/// Takes the rows of the part that `options` names, or else all.
pub fn take(found: &mut Collector, rows: &Rows, options: &ReadOptions) -> Result<(), Problem> {
    let is_counted = |role| !matches!(role, Role::Category | Role::Comment | Role::Rule);
    if rows.iter().filter(|row| is_counted(row.role)).nth(MAX_ENTRIES).is_some() {
        return Err(Problem::TooManyEntries);
    }
    let parts = Parts::of(rows);
    let choices = &mut found.findings.choices;
    choices.parts.clone_from(&parts.names);
    let wanted = options.part.as_ref().map(|wanted| {
        // `2` is enough for `Week 2`, and `Red` for `Week 2: Red`.
        let is_end = |name: &String| name.ends_with(&format!(" {wanted}"));
        let place = parts.names.iter().position(|name| is_same_name(wanted, name));
        place.or_else(|| parts.names.iter().position(is_end)).ok_or_else(|| {
            let known = [&choices.sheets[..], &parts.names].concat();
            Problem::NoSuchPart { wanted: wanted.clone(), known }
        })
    });
    let wanted = wanted.transpose()?;
    let is_one_list = wanted.is_some() || parts.names.len() < 2;

    for row in rows.iter() {
        found.part = parts.of_row(row.index);
        match row.role {
            _ if wanted.is_some() && wanted != found.part.map(usize::from) => {}
            Role::Entry => {
                add(found, row.line, row.cell(0), row.cell(1), options.slash.unwrap_or_default())
            }
            Role::Word => found.add_exact(row.line, row.cell(0), row.cell(1)),
            // To someone who has chosen a part, the headings are no news.
            Role::Heading if wanted.is_none() => {
                found.skip(row.line, &row.text(), "", SkipReason::Heading)
            }
            Role::Rule if is_one_list && found.rule.is_empty() => {
                found.rule = ListSettings::line(row.cell(0))
            }
            Role::Rule => found.skip(row.line, row.cell(0), "", SkipReason::Rule),
            Role::LeftOut(reason) => found.skip(row.line, &row.text(), "", reason),
            _ => {}
        }
        if found.entries.len() + found.skipped.count() > MAX_ENTRIES {
            return Err(Problem::TooManyEntries);
        }
    }
    Ok(())
}

/// Takes an entry as a person wrote it.
fn add(found: &mut Collector, line: usize, written: &str, hint: &str, slash: Slash) {
    let Some(Meaning { words, gloss, has_slash }) = meaning::of(written, slash) else {
        return found.add_exact(line, written, hint);
    };
    if has_slash {
        found.findings.choices.slashed.get_or_insert_with(|| choices::sample(written));
    }
    let hint = match (gloss, hint) {
        (only, "") | ("", only) => only.to_owned(),
        _ => format!("({gloss}) {hint}"),
    };
    for word in words {
        found.add_exact(line, &word, &hint);
    }
}
