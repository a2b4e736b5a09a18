//! A release titled a list of one pupil's missed words with that pupil's name.

use std::io;

use crate::classroom::retitling;
use crate::i18n::{Locale, Locales, say};
use crate::id::PlayerId;
use crate::store::{Books, Roster, Transaction, extension_of};

/// A title that names someone, in its parts.
struct Named<'a> {
    before: &'a str,
    locale: Locale,
    name: &'a str,
    /// It holds any number that told the title from another, and any extension.
    after: &'a str,
}

impl Named<'_> {
    /// Whatever is no group is taken for a name, since its pupil may have been erased.
    fn within<'a>(title: &'a str, groups: &[String]) -> Option<Named<'a>> {
        Locale::all().find_map(|locale| {
            let lead = Locales::speaking(locale, || say!("missed-by", names = ""));
            let (before, rest) = title.split_once(&lead)?;
            let stem = rest.strip_suffix(extension_of(rest))?;
            let is_number = |end: &str| end.parse::<u32>().is_ok();
            let name = stem
                .rsplit_once('-')
                .filter(|(_, end)| is_number(end))
                .map_or(stem, |(name, _)| name);
            let is_group = name == Locales::speaking(locale, || say!("whole-class"))
                || groups.iter().any(|group| group == name || group == stem);
            (!is_group).then(|| Named { before, locale, name, after: &rest[name.len()..] })
        })
    }
}

/// Returns `None` for a title that names nobody.
pub fn without_pupil(title: &str, groups: &[String]) -> Option<String> {
    let Named { before, locale, after, .. } = Named::within(title, groups)?;
    Some(format!("{before}{}{after}", Locales::speaking(locale, || say!("missed-words"))))
}

pub fn hide_names(transaction: &Transaction, books: &mut Books) -> io::Result<()> {
    let groups = books.class.cohort_names();
    let lists = books.library.ledger().iter();
    let owners = Vec::from_iter(lists.clone().filter_map(|list| {
        let named = Named::within(&list.title, &groups).filter(|named| named.before.is_empty())?;
        Some((list.id, pupil_called(named.name, &books.class)))
    }));
    let has_names = lists
        .flat_map(|list| list.former_names.iter().chain([&list.title, &list.file]))
        .chain(books.tasks.tasks.iter().flat_map(|task| [&task.title, &task.list]))
        .any(|title| Named::within(title, &groups).is_some());
    if !has_names {
        return Ok(());
    }
    for (list, pupil) in owners {
        books.library.ledger_mut().edit(list, |list| list.pupil = pupil);
    }
    retitling::everywhere(transaction, books, &|title| without_pupil(title, &groups))
}

fn pupil_called(name: &str, roster: &Roster) -> Option<PlayerId> {
    let formerly = || roster.members().iter().find(|member| member.was_called(name));
    roster.called(name).first().map(|pupil| pupil.id).or_else(|| Some(formerly()?.id))
}
