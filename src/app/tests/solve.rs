use super::*;

impl Sitting {
    pub fn solve(&mut self, word: &str) {
        self.press(By::Mouse, &["Solve"]);
        self.type_in(word);
        self.send(Event::Enter);
        self.wait();
    }
}

#[test]
fn a_wrong_word_costs_one_banana_and_the_right_one_wins() {
    for size in SIZES {
        let mut sitting = Sitting::new("planet");
        sitting.resize(size);
        sitting.type_in("a");
        sitting.solve("plants");
        assert_eq!((sitting.round().left(), sitting.round().blanks().as_str()), (5, "_ _ a _ _ _"));
        sitting.press(By::Mouse, &["Solve", "P", "L", "A", "N", "X", "Erase", "E", "T", "Done"]);
        sitting.assert_shows("You win!");
        let saved = sitting.memory.history_text();
        let counts = r#""guesses":3,"misses":1,"bananas":6,"trail":"+-+","letters":"a""#;
        assert!(
            saved.contains(counts) && saved.contains(r#""solves":["plants","PLANET"]"#),
            "{saved}"
        );
    }
}

#[test]
fn an_empty_answer_and_going_back_cost_nothing() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Keyboard, &["Solve", "Done"]);
    sitting.assert_shows("Type the word first.");
    sitting.type_in("dog");
    sitting.send(Event::Escape);
    assert!(!sitting.round().is_begun() && sitting.find("Solve").is_some());
}

#[test]
fn wrong_words_stay_with_the_daily_word_in_their_order() {
    let mut first = Sitting::new("cat").restart(Opening::Daily);
    first.type_in("j");
    first.solve("jupiter");
    first.type_in("u");
    let mut second = first.restart(Opening::Daily);
    second.solve("jumpers");
    first.solve("juniper");
    first.assert_shows("won, 5 of 7 bananas left ●○●○●");
}
