//! The animals who come to the treehouse, one for each week in which the child plays.

use std::fmt;

use banana_core::i18n::Locales;
use banana_core::rules::Language;
use banana_core::words::Illustration;

/// New ones go last, since a change to the order would send a child's friend away.
const ANIMALS: &str = "parrot frog koala owl fox butterfly panda hedgehog tiger rabbit penguin \
    elephant duck giraffe otter bee lion cat flamingo tortoise zebra dog kangaroo snail bear peacock \
    crab raccoon hippo mouse swan deer crocodile chick camel unicorn badger pig eagle caterpillar \
    gorilla sheep beaver seal horse hamster leopard goose rhino cow snake dragon bat goat wolf hen \
    moose beetle donkey skunk ant turkey lobster crow cricket ram octopus spider";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Friend(pub Illustration);

impl Friend {
    /// They are in the order of their coming.
    pub fn met_in(weeks: usize) -> impl Iterator<Item = Friend> {
        ANIMALS.split(' ').take(weeks).filter_map(Illustration::of).map(Friend)
    }
}

/// The name is the picture's own word, in the language of whoever is addressed.
impl fmt::Display for Friend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let language = Language::named(Locales::spoken().code()).unwrap_or(Language::ENGLISH);
        let mut letters = self.0.words(language).next().unwrap_or_default().chars();
        let first = String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase));
        write!(f, "{first}{}", letters.as_str())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use banana_core::i18n::Locale;

    use super::*;

    #[test]
    fn every_animal_has_a_picture_of_its_own_and_a_name_in_each_language() {
        let pictures = HashSet::<_>::from_iter(Friend::met_in(usize::MAX).map(|friend| friend.0));
        assert_eq!(pictures.len(), ANIMALS.split(' ').count());
        for language in Locale::all().filter_map(|locale| Language::named(locale.code())) {
            assert!(pictures.iter().all(|picture| picture.words(language).next().is_some()));
        }
    }
}
