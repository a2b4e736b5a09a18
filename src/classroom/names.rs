//! Names that are shortened for a link, and names that children have typed in their own way.

use std::collections::HashMap;

use crate::store::{Player, Roster};
use crate::text;

fn first_and_rest(name: &str) -> (&str, &str) {
    name.split_once(' ').unwrap_or((name, ""))
}

/// Each first name, with no more of the surname than tells it from the others.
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

/// The pupils of whose name this is the whole or the start, apart from accents.
pub fn pupils_beginning(roster: &Roster, name: &str) -> Vec<Player> {
    let typed = text::unaccented(name.trim_end_matches('.'));
    let mut pupils = roster.present();
    pupils.retain(|pupil| {
        let own = text::unaccented(&roster.own_name(pupil));
        // "Sam" may be Sam Reed, and so may "Sam R", but "Ann" is not Anna for certain.
        first_and_rest(&own).0 == first_and_rest(&typed).0 && own.starts_with(&typed)
    });
    pupils
}

/// Whom a name that is not on the register probably means, the likeliest first.
pub fn likely_pupils(roster: &Roster, name: &str) -> Vec<Player> {
    let beginning = pupils_beginning(roster, name);
    if !beginning.is_empty() {
        return beginning;
    }
    let typed = text::unaccented(name);
    let likeness = |pupil: &Player| {
        let own = text::unaccented(&roster.own_name(pupil));
        let (first, rest) = first_and_rest(&own);
        let forms = [own.as_str(), first, &format!("{rest} {first}")];
        let likeness = forms.map(|form| strsim::jaro_winkler(form, &typed));
        let is_fuller = rest.is_empty() && first == first_and_rest(&typed).0;
        likeness.into_iter().fold(if is_fuller { 1.0 } else { 0.0 }, f64::max)
    };
    let alike = roster.present().into_iter().map(|pupil| (likeness(&pupil), pupil));
    let best = alike.filter(|&(likeness, _)| likeness >= 0.8).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, pupil)| pupil).into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Member;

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
        roster.players.extend((1..).zip(names).map(|(id, name)| Member::new(id.into(), name)));
        for (typed, likely) in [
            ("zoe", "Zoë Khan"),
            ("Sam", "Sam Reed|Sam Ross"),
            ("Sam Ro.", "Sam Ross"),
            ("Tily", "Tilly Finch"),
            ("Finch Tilly", "Tilly Finch"),
            ("Omar Moss", "Omar"),
            ("Batman", ""),
        ] {
            let found = Vec::from_iter(likely_pupils(&roster, typed).iter().map(Player::title));
            assert_eq!(found.join("|"), likely, "{typed}");
        }
    }
}
