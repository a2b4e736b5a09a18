//! What counts as the right spelling of a word.

use super::language::Language;
use super::marking::{Capitals, Marking, Standard};

#[derive(Clone, Debug)]
pub struct AnswerKey {
    /// The word's own comes first.
    spellings: Vec<String>,
    standard: Standard,
}

impl AnswerKey {
    pub fn new<'a>(
        spellings: impl IntoIterator<Item = &'a str>,
        language: Option<Language>,
        capitals: Capitals,
    ) -> AnswerKey {
        let mut spellings = Vec::from_iter(spellings.into_iter().map(str::to_owned));
        // Few keyboards have the ligature.
        let joined = spellings.iter().filter(|spelling| spelling.contains(['œ', 'Œ']));
        spellings
            .extend(Vec::from_iter(joined.map(|each| each.replace('œ', "oe").replace('Œ', "Oe"))));
        // A word that is all in capitals does not say which of them belong to it.
        let is_shouted = !spellings.iter().any(|spelling| spelling.contains(char::is_lowercase));
        let capitals = if is_shouted { Capitals::Free } else { capitals };
        AnswerKey { spellings, standard: Standard { language, capitals } }
    }

    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.spellings.iter().map(String::as_str)
    }

    pub fn accepts(&self, typed: &str) -> bool {
        self.spellings().any(|spelling| self.standard.is_same(typed, spelling))
    }

    /// Marks a try against the spelling that it comes nearest to.
    pub fn marking<'a>(&'a self, typed: &'a str) -> Marking<'a> {
        Marking::of(typed, self.nearest(typed), self.standard)
    }

    pub fn nearest(&self, typed: &str) -> &str {
        let mistakes = |spelling: &&str| {
            Marking::of(typed, spelling, self.standard)
                .0
                .iter()
                .filter(|mark| mark.is_mistake())
                .count()
        };
        self.spellings().min_by_key(mistakes).unwrap_or_default()
    }

    /// Whether it is right, though it has none of the capitals that the word has.
    pub fn forgives_capital(&self, typed: &str) -> bool {
        let is_mixed =
            |word: &str| word.contains(char::is_uppercase) && word.contains(char::is_lowercase);
        self.accepts(typed) && !typed.contains(char::is_uppercase) && self.spellings().all(is_mixed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_spelling_is_right_and_a_slip_is_marked_against_the_nearest() {
        let answer = AnswerKey::new(["doughnut", "donut"], None, Capitals::Free);
        assert!(answer.accepts("doughnut") && answer.accepts("Donut") && !answer.accepts("donot"));
        assert_eq!(
            answer.marking("donot").summary(),
            AnswerKey::new(["cat"], None, Capitals::Free).marking("cot").summary()
        );
        assert!(AnswerKey::new(["sœur"], None, Capitals::Free).accepts("soeur"));
        assert!(!AnswerKey::new(["shoe"], None, Capitals::Free).accepts("shœ"));
    }

    #[test]
    fn capitals_count_only_where_the_list_says_so_and_shows_them() {
        let accepts = |word, typed, capitals| AnswerKey::new([word], None, capitals).accepts(typed);
        assert!(
            accepts("Hund", "Hund", Capitals::Count) && accepts("HUND", "Hund", Capitals::Count)
        );
        assert!(
            !accepts("Hund", "hund", Capitals::Count) && !accepts("rot", "Rot", Capitals::Count)
        );
        let london = AnswerKey::new(["London"], None, Capitals::Free);
        assert!(london.forgives_capital("london") && !london.forgives_capital("London"));
        assert!(!london.forgives_capital("lundon"));
    }
}
