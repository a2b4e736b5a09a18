//! Changes a title wherever it is stored, and keeps no trace of the old one.

use std::collections::HashMap;
use std::io;

use crate::library::{self, FileNames, file_name_for};
use crate::store::{
    Books, Draft, Drafts, EXTENSION, Fate, Item, KeptList, Record, Transaction, Unfinished,
    extension_of,
};

/// Gives `None` for a title that is to stay. It is given names that end like a file's too.
pub type Retitle<'a> = &'a dyn Fn(&str) -> Option<String>;

pub fn everywhere(
    transaction: &Transaction,
    books: &mut Books,
    retitle: Retitle,
) -> io::Result<()> {
    let apply = |title: &mut String| {
        if let Some(new) = retitle(title) {
            *title = new;
        }
    };
    let mut names = FileNames::new(transaction, books.library.lists())?;
    for old in Vec::from_iter(books.library.ledger().iter().cloned()) {
        let mut list = old.clone();
        for title in list.former_names.iter_mut().chain(&mut list.sent_as).chain([&mut list.title])
        {
            apply(title);
        }
        if let Some(wanted) = retitle(&list.file) {
            move_file(transaction, &mut list, &wanted, &mut names)?;
        }
        if list != old {
            books.library.ledger_mut().put(list);
        }
    }
    for mut task in Vec::from_iter(books.tasks.tasks.iter().cloned()) {
        if retitle(&task.title).or(retitle(&task.list)).is_some() {
            apply(&mut task.title);
            apply(&mut task.list);
            books.tasks.tasks.put(task);
        }
    }

    let in_draft = |draft: &mut Draft| {
        for title in draft.replaces.iter_mut().map(|base| &mut base.title).chain([&mut draft.name])
        {
            apply(title);
        }
    };
    transaction.change(|file: &mut Drafts| file.drafts.iter_mut().for_each(in_draft))?;
    transaction.change(|work: &mut Unfinished| {
        work.open_task.begun.iter_mut().map(|round| &mut round.list).for_each(apply)
    })?;

    // A year's rounds have only a few titles between them.
    let mut known = HashMap::new();
    transaction.rewrite_history(|line| {
        let title = line.record().and_then(|round| {
            known.entry(round.list).or_insert_with_key(|old| retitle(old)).clone()
        });
        let new = title.and_then(|title| Record::rewrite(line.0, |round| round.list = title));
        new.map_or(Fate::Keep, Fate::Replace)
    })
}

/// Its earlier versions in originals/ go with it.
fn move_file(
    transaction: &Transaction,
    list: &mut KeptList,
    wanted: &str,
    names: &mut FileNames,
) -> io::Result<()> {
    let extension = extension_of(&list.file).to_owned();
    let safe = file_name_for(wanted.strip_suffix(&extension).unwrap_or(wanted));
    let new = names.take(&format!("{}{extension}", safe.trim_end_matches(EXTENSION)));
    let old = std::mem::replace(&mut list.file, new);
    if let Some(bytes) = transaction.read(Item::List(&old))?.filter(|_| !list.deleted) {
        transaction.remove(Item::List(&old))?;
        transaction.write(Item::List(&list.file), &bytes)?;
    }
    for (name, bytes) in library::originals(transaction, &old) {
        transaction.remove(Item::Original(&name))?;
        library::keep_original(transaction, &list.file, &bytes)?;
    }
    Ok(())
}
