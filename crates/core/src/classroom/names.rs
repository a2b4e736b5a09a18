//! Names that are shortened for a link, and names that children have typed in their own way.

use std::collections::HashMap;

use crate::id::PlayerId;
use crate::store::{Member, Player, Roster};
use crate::text;

fn first_and_rest(name: &str) -> (&str, &str) {
    name.split_once(' ').unwrap_or((name, ""))
}

/// Returns each first name, with no more of the surname than tells it from the others.
pub fn short_names(names: &[String]) -> Vec<String> {
    let plain = Vec::from_iter(names.iter().map(|name| text::unaccented(name)));
    let mut counts = HashMap::<String, usize>::new();
    let shorten = |(name, own): (&String, &String)| {
        let (own_first, own_rest) = first_and_rest(own);
        let rivals = plain.iter().map(|other| first_and_rest(other));
        let rivals = rivals.filter(|&(first, rest)| first == own_first && rest != own_rest);
        let shared =
            |rest: &str| rest.chars().zip(own_rest.chars()).take_while(|(a, b)| a == b).count();
        let needed = rivals.map(|(_, rest)| shared(rest) + 1).max().unwrap_or(0);
        let (first, rest) = first_and_rest(name);
        let short =
            text::clean(&format!("{first} {}", String::from_iter(rest.chars().take(needed))));
        let count = counts.entry(text::folded(&short)).or_default();
        *count += 1;
        if *count == 1 { short } else { format!("{short} ({count})") }
    };
    names.iter().zip(&plain).map(shorten).collect()
}

/// Finds pupils by name. It is made once, however many names are then looked up.
pub struct NameIndex {
    /// A member is under each folded name that they have or had. Those who are in doubt are left out.
    members: HashMap<String, Vec<PlayerId>>,
    /// The pupils in the class, each with their own name, without accents.
    present: Vec<(Player, String)>,
}

impl NameIndex {
    pub fn new(roster: &Roster) -> NameIndex {
        let plain = |pupil: Player| {
            let name = text::unaccented(&roster.own_name(&pupil));
            (pupil, name)
        };
        let present = roster.present().into_iter().map(plain).collect();
        let mut index = NameIndex { members: HashMap::new(), present };
        for member in roster.members().iter() {
            index.note(member, roster);
        }
        for pupil in roster.pupils() {
            index.members.entry(text::folded(&pupil.to_string())).or_default().push(pupil.id);
        }
        index
    }

    /// Call this when a member has just joined the roster.
    pub(super) fn add(&mut self, member: &Member, roster: &Roster) {
        self.note(member, roster);
        if member.merged_into.is_none() && !roster.is_unconfirmed(member.id) {
            self.present
                .push((Player::new(member.id, &member.name), text::unaccented(&member.name)));
        }
    }

    fn note(&mut self, member: &Member, roster: &Roster) {
        if !roster.is_unconfirmed(roster.owner(member.id)) {
            for name in member.former_names.iter().chain([&member.name]) {
                self.members.entry(text::folded(name)).or_default().push(member.id);
            }
        }
    }

    /// The members who have or had this name, or are shown under it. One may come twice.
    pub(super) fn called(&self, name: &str) -> &[PlayerId] {
        self.members.get(&text::folded(name)).map_or(&[], Vec::as_slice)
    }

    /// The pupils of whose name this is the whole or the start, apart from accents.
    pub(super) fn beginning(&self, name: &str) -> Vec<Player> {
        let typed = text::unaccented(name.trim_end_matches('.'));
        // "Sam" may be Sam Reed, and so may "Sam R", but "Ann" is not Anna for certain.
        let begins = |own: &str| {
            own.starts_with(&typed) && first_and_rest(own).0 == first_and_rest(&typed).0
        };
        self.present.iter().filter(|(_, own)| begins(own)).map(|(pupil, _)| pupil.clone()).collect()
    }

    /// Whom a name that is not on the register probably means, the likeliest first.
    pub fn likely(&self, name: &str) -> Vec<Player> {
        let beginning = self.beginning(name);
        if !beginning.is_empty() {
            return beginning;
        }
        let typed = text::unaccented(name);
        let likeness = |own: &str| {
            let (first, rest) = first_and_rest(own);
            let forms = [own, first, &format!("{rest} {first}")];
            let likeness = forms.map(|form| strsim::jaro_winkler(form, &typed));
            let is_fuller = rest.is_empty() && first == first_and_rest(&typed).0;
            likeness.into_iter().fold(if is_fuller { 1.0 } else { 0.0 }, f64::max)
        };
        let alike = self.present.iter().map(|(pupil, own)| (likeness(own), pupil));
        let best =
            alike.filter(|&(likeness, _)| likeness >= 0.8).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, pupil)| pupil.clone()).into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_has_no_more_of_a_surname_than_tells_two_apart() {
        for (names, short) in [
            ("Tilly Finch|Omar Moss", "Tilly|Omar"),
            ("Sam Reed|Sam Ross|Sam Kay", "Sam Re|Sam Ro|Sam K"),
            ("Sam Reed|Sam Reed", "Sam|Sam (2)"),
            ("Sam|Sam Reed", "Sam|Sam R"),
            ("Zoë Li|Zoe Lim", "Zoë Li|Zoe Lim"),
        ] {
            let names = Vec::from_iter(names.split('|').map(String::from));
            assert_eq!(short_names(&names).join("|"), short);
        }
    }

    #[test]
    fn a_typed_name_suggests_the_pupils_that_it_is_like() {
        let mut roster = Roster::default();
        let names = ["Zoë Khan", "Sam Reed", "Sam Ross", "Tilly Finch", "Omar"];
        for (id, name) in (1..).zip(names) {
            roster.add(&Player::new(id.into(), name));
        }
        for (typed, likely) in [
            ("zoe", "Zoë Khan"),
            ("Sam", "Sam Reed|Sam Ross"),
            ("Sam Ro.", "Sam Ross"),
            ("Tily", "Tilly Finch"),
            ("Finch Tilly", "Tilly Finch"),
            ("Omar Moss", "Omar"),
            ("Batman", ""),
        ] {
            let found =
                Vec::from_iter(NameIndex::new(&roster).likely(typed).iter().map(Player::title));
            assert_eq!(found.join("|"), likely, "{typed}");
        }
    }
}
