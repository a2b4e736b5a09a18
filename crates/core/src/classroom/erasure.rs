//! Takes an erased pupil out of everything that is stored, and leaves only the ids.

use std::collections::BTreeSet;
use std::io;

use super::retitling;
use crate::id::PlayerId;
use crate::store::{
    Books, Choice, Fate, Item, Line, Member, Roster, SettingsFile, Transaction, Unfinished,
    damaged_name,
};
use crate::text;

/// It stands where a name was.
const GAP: &str = "…";
/// Whatever may have been set aside as damaged.
const STEMS: &str = "class library tasks marks settings unfinished drafts amendments history change \
    players lists daily sets open-task";
/// A child may be called one of these, but in a title such as "Summer week 1" it is nobody's name.
const CALENDAR: &str = "spring summer autumn winter april may june july august abril mayo julio \
    avril mai juni juli";
/// Someone may have deleted some of the copies, so a missing number does not end the search.
const MOST_COPIES: usize = 20;

/// Purges whoever is erased and still among the members, with all who were merged into them. Returns their ids.
pub fn purge(transaction: &Transaction, books: &mut Books) -> io::Result<BTreeSet<PlayerId>> {
    let roster = &mut books.class;
    let gone =
        Vec::from_iter(roster.members().iter().filter(|member| is_erased(member, roster)).cloned());
    let ids = BTreeSet::from_iter(gone.iter().map(|member| member.id));
    roster.erased.extend(&ids);
    let erased = roster.erased.clone();
    books.marks.rulings.retain(|ruling| !erased.contains(&ruling.thing.pupil));
    books.tasks.tasks.amend(|task| {
        task.thing.pupils.retain(|pupil| !erased.contains(&pupil.id));
        task.thing.supports.retain(|(id, _)| !erased.contains(id));
    });
    if gone.is_empty() {
        return Ok(ids);
    }

    forget_play(transaction, &ids, roster)?;
    roster.members_mut().retain(|member| !ids.contains(&member.thing.id));
    let names = gone.iter().flat_map(|member| member.former_names.iter().chain([&member.name]));
    let mut names = Vec::from_iter(names.map(String::as_str));
    // "Sam Reed" must go before "Sam" does.
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    let is_namesake = |member: &&Member| names.iter().any(|name| member.is_called(name));
    for id in Vec::from_iter(roster.members().iter().filter(is_namesake).map(|member| member.id)) {
        roster.members_mut().edit(id, |member| member.had_namesake = true);
    }

    transaction.rewrite_history(|line| fate_of(line, &ids, &names))?;
    let mut telling = names.clone();
    telling.retain(|name| !CALENDAR.split(' ').any(|word| word == text::folded(name)));
    retitling::everywhere(transaction, books, &|title| without_names(title, &telling))?;
    clear_damaged_copies(transaction, &names)?;
    Ok(ids)
}

fn is_erased(member: &Member, roster: &Roster) -> bool {
    let chain = roster.merges_of(member.id);
    // The chain stops short of a player who has been purged already.
    let targets = chain.iter().filter_map(|&id| roster.member(id)?.merged_into);
    targets.chain([member.id]).any(|id| roster.erased.contains(&id))
}

fn forget_play(
    transaction: &Transaction,
    ids: &BTreeSet<PlayerId>,
    roster: &Roster,
) -> io::Result<()> {
    transaction.change(|work: &mut Unfinished| work.forget_players(|id| ids.contains(&id)))?;
    let is_chosen = transaction.settings().player.is_some_and(|chosen| match chosen.parse() {
        Ok(id) => ids.contains(&id),
        Err(_) => roster.called(&chosen).iter().any(|player| ids.contains(&player.id)),
    });
    if is_chosen {
        transaction.change(|file: &mut SettingsFile| file.choose(&Choice::Player(None)))?;
    }
    Ok(())
}

/// A damaged line may hold parts of several children's rounds, so it only loses the name.
fn fate_of(line: Line, ids: &BTreeSet<PlayerId>, names: &[&str]) -> Fate {
    let has_id = |id: &PlayerId| memchr::memmem::find(line.0, id.to_string().as_bytes()).is_some();
    match line.record() {
        Some(round) if ids.contains(&round.player_id()) => Fate::Drop,
        Some(_) => Fate::Keep,
        None if !line.is_damaged() && ids.iter().any(has_id) => Fate::Drop,
        None => bytes_without_names(line.0, names).map_or(Fate::Keep, Fate::Replace),
    }
}

fn clear_damaged_copies(transaction: &Transaction, names: &[&str]) -> io::Result<()> {
    for stem in STEMS.split(' ') {
        let copies = (1..).map(|number| (number, damaged_name(stem, number)));
        let is_worth_a_look = |(number, name): &(usize, String)| {
            *number <= MOST_COPIES || transaction.has(Item::Document(name))
        };
        for (_, name) in copies.take_while(is_worth_a_look) {
            let bytes = transaction.read(Item::Document(&name))?;
            if let Some(cleared) = bytes.and_then(|bytes| bytes_without_names(&bytes, names)) {
                transaction.write(Item::Document(&name), &cleared)?;
            }
        }
    }
    Ok(())
}

fn bytes_without_names(bytes: &[u8], names: &[&str]) -> Option<Vec<u8>> {
    without_names(&String::from_utf8_lossy(bytes), names).map(String::into_bytes)
}

/// Returns `None` if it has none of them.
fn without_names(text: &str, names: &[&str]) -> Option<String> {
    let cleared =
        names.iter().fold(text.to_owned(), |text, name| text::replace_phrase(&text, name, GAP));
    (cleared != text).then_some(cleared)
}
