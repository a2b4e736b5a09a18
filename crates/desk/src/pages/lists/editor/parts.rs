//! The lists that the parts of a file would make, such as the weeks of a term.

use std::collections::HashSet;

use banana_core::i18n::desk::say;
use banana_core::store::{Aside, Draft, KeptList, Row};
use banana_core::text;
use banana_core::words::{Entry, ListSettings, ReadOptions, WordList};
use maud::{Markup, html};

use super::checking::{Checked, verdicts};
use crate::visit::Visit;

const LONGEST_SAMPLE: usize = 160;

pub struct Part {
    pub title: String,
    /// A word that two weeks share is in both.
    pub entries: Vec<Entry>,
    pub settings: ListSettings,
    /// It is the list that an earlier version of the file made.
    pub earlier: Option<(KeptList, WordList)>,
}

impl Part {
    fn new(visit: &Visit, title: String, rows: &[&Row], draft: &Draft) -> Part {
        let entries = Vec::from_iter(verdicts(rows.iter().copied(), None).into_iter().flatten());
        let mut settings = draft.list_settings.clone();
        if let Some(rule) = rows.iter().find(|row| row.aside == Some(Aside::Rule)) {
            settings.rule = ListSettings::line(&rule.word);
        }
        Part { earlier: earlier(visit, &title, &entries), title, entries, settings }
    }

    pub fn is_unchanged(&self) -> bool {
        self.earlier.as_ref().is_some_and(|(_, list)| {
            // A file that gives no rule leaves the list's own.
            let rule = &self.settings.rule;
            list.entries() == self.entries && (rule.is_empty() || *rule == list.list_settings.rule)
        })
    }
}

/// Every term has a `Week 1`, so only one with half of the same words is an earlier version.
pub fn earlier(visit: &Visit, title: &str, entries: &[Entry]) -> Option<(KeptList, WordList)> {
    let (library, words) =
        (visit.library(), HashSet::<&str>::from_iter(entries.iter().map(Entry::word)));
    let is_named = |list: &KeptList| {
        let own = list.stem();
        // A second download is called `Spellings (1)`, and a second draft `Spellings-2`.
        let is_numbered = title.strip_prefix(own).is_some_and(|rest| {
            rest.starts_with(['-', ' ']) && !rest.contains(char::is_alphabetic)
        });
        own == title || own.ends_with(&format!(": {title}")) || is_numbered
    };
    let named = library.lists().into_iter().filter(|list| list.pupil.is_none() && is_named(list));
    let opened = named.filter_map(|kept| {
        Some((library.open(&kept.id.into(), &ReadOptions::default()).ok()?.list, kept))
    });
    let shared = |list: &WordList| {
        list.entries().iter().filter(|entry| words.contains(entry.word())).count()
    };
    let (list, kept) = opened.max_by_key(|(list, _)| shared(list))?;
    (shared(&list) * 2 >= words.len().max(1)).then_some((kept, list))
}

/// Returns none unless there are several. A row that was typed is in the part of the one above it.
pub fn parts(visit: &Visit, draft: &Draft) -> Vec<Part> {
    let mut parts: Vec<(Option<&str>, Vec<&Row>)> = Vec::new();
    let mut part = None;
    for row in &draft.rows {
        part = row.part.as_deref().or(part);
        match parts.iter_mut().rfind(|(name, _)| *name == part) {
            Some((_, rows)) => rows.push(row),
            None => parts.push((part, vec![row])),
        }
    }
    parts.retain(|(_, rows)| {
        rows.iter().any(|row| row.aside.is_none() && Entry::new(&row.word, "").is_ok())
    });
    let parts = parts.iter().filter(|_| parts.len() > 1);
    parts
        .map(|(name, rows)| Part::new(visit, name.unwrap_or(&draft.name).to_owned(), rows, draft))
        .collect()
}

fn sample<'a>(entries: impl Iterator<Item = &'a Entry>) -> String {
    let words = Vec::from_iter(entries.map(Entry::word).take(LONGEST_SAMPLE));
    text::excerpt(&words.join(", "), LONGEST_SAMPLE)
}

pub fn card(visit: &Visit, checked: &Checked, parts: &[Part]) -> Markup {
    let is_ticked =
        |place: usize| !visit.has("listed") || visit.all_parsed("part").contains(&place);
    let entries = Vec::from_iter(checked.entries().cloned());
    let is_new = parts.is_empty() && checked.draft.replaces.is_none();
    let twin = is_new.then(|| earlier(visit, &checked.draft.name, &entries)).flatten();
    html! {
        section.card.made {
            h2 { (say!("will-be-made")) }
            p.actions {
                @if parts.iter().any(|part| part.earlier.is_some()) {
                    button.main name="press" value="update" { (say!("update-lists")) }
                    button name="press" value="split" { (say!("make-copies")) }
                } @else if !parts.is_empty() {
                    button.main name="press" value="split" { (say!("make-lists")) }
                } @else if let Some((kept, _)) = twin {
                    button.main name="press" value="update" { (say!("update-list", name = kept.stem())) }
                }
            }
            @if parts.is_empty() {
                p { strong { (checked.draft.name) } " " span.quiet { (say!("word-count", count = entries.len())) } }
                p.quiet { (sample(entries.iter())) }
            } @else {
                input type="hidden" name="listed" value="yes";
            }
            @for (place, part) in parts.iter().enumerate() {
                label.tick {
                    input type="checkbox" name="part" value=(place) checked[is_ticked(place)];
                    span { strong { (part.title) } }
                    span.quiet { (say!("word-count", count = part.entries.len())) }
                }
                @if let Some((kept, _)) = &part.earlier {
                    span.chip { @if part.is_unchanged() { (say!("part-same")) } @else { (say!("part-differs", name = kept.stem())) } }
                }
                @if !part.settings.rule.is_empty() { p.is-rule { (part.settings.rule) } }
                p.quiet { (sample(part.entries.iter())) }
            }
        }
    }
}
