//! Teams, on the projector.

use super::*;

const WORDS: &str = "ant bee cow dog elk fox gnu";

fn contest(mode: Mode, teams: &str) -> Sitting {
    let mut sitting = Sitting::spelling(WORDS, mode);
    sitting.resize(PROJECTOR);
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Teams", teams]);
    sitting
}

impl Sitting {
    fn scores(&self) -> String {
        self.app.state.play.session.lineup.contest().unwrap().scores()
    }
}

#[test]
fn teams_have_equal_turns_on_different_words_and_end_on_a_podium_with_no_history() {
    let mut sitting = contest(Mode::Guess, "3 teams");
    let mut words = std::collections::HashSet::new();
    for (turn, team) in ["Lions", "Frogs", "Whales"].repeat(2).into_iter().enumerate() {
        assert!(sitting.status().starts_with(&format!("{team}' turn. {} of 6", turn + 1)));
        assert!(words.insert(sitting.round().word().to_owned()));
        sitting.finish(if turn % 3 == 1 || turn == 0 { Verdict::Won } else { Verdict::Lost });
        sitting.send(Event::Enter);
    }
    assert_eq!(sitting.status(), "The Frogs win! Lions 1, Frogs 2, Whales 0.");
    assert_eq!(sitting.history(), [""; 0]);
    sitting.press(By::Mouse, &["Play again"]);
    assert_eq!(sitting.scores(), "Lions 0, Frogs 0, Whales 0");
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Teams", "Stop teams"]);
    sitting.finish(Verdict::Won);
    assert_eq!(sitting.history().len(), 1);
}

#[test]
fn a_spelled_word_is_worth_its_bananas_and_a_pass_brings_none_back() {
    for mode in [Mode::Spell, Mode::Test] {
        let mut sitting = contest(mode, "2 teams");
        let passed = sitting.round().word().to_owned();
        sitting.write(&["zz", "zzz"]);
        sitting.press(By::Mouse, &["Pass", "Pass"]);
        let word = sitting.round().word().to_owned();
        assert!(word != passed && sitting.status().starts_with("Lions' turn. 1 of 6"));
        sitting.write(&[&word, ""]);
        let word = sitting.round().word().to_owned();
        sitting.write(&["zz", &word]);
        assert_eq!((sitting.scores().as_str(), sitting.history().len()), ("Lions 1, Frogs 2", 0));
    }
    let mut sitting = contest(Mode::Guess, "2 teams");
    sitting.type_in("zq");
    sitting.press(By::Mouse, &["Pass"]);
    assert_eq!(sitting.round().left(), 1);
}

#[test]
fn no_run_of_enters_skips_the_podium() {
    let mut sitting = contest(Mode::Guess, "2 teams");
    sitting.next_words(6);
    for _ in 0..3 {
        sitting.send(Event::Enter);
        sitting.wait();
    }
    sitting.assert_shows("It's a tie!");
}

#[test]
fn the_scores_are_wiped_only_after_asking() {
    for label in ["3 teams", "Stop teams"] {
        let mut sitting = contest(Mode::Guess, "2 teams");
        sitting.next_words(1);
        sitting.press(By::Mouse, &["Menu", "Grown-ups", "Teams", label]);
        sitting.assert_shows("Lions 1, Frogs 0");
        sitting
            .press(By::Mouse, &["Go on", "Menu", "Spell", "Menu", "Packs", "Level 3", "Animals"]);
        assert_eq!(sitting.scores(), "Lions 1, Frogs 0");
        sitting.press(By::Mouse, &["Menu", "Grown-ups", "Teams", "3 teams", "Start again"]);
        assert_eq!(sitting.scores(), "Lions 0, Frogs 0, Whales 0");
    }
}

#[test]
fn undo_goes_back_past_a_reload() {
    let mut sitting = contest(Mode::Guess, "2 teams");
    let word = sitting.next_words(1).remove(0);
    let mut again = sitting.restart(Opening::Words);
    again.resize(PROJECTOR);
    assert!(again.app.return_to(&sitting.bookmark().unwrap()));
    again.press(By::Mouse, &["Undo", "Undo"]);
    assert_eq!(
        (again.round().word(), again.scores().as_str()),
        (word.as_str(), "Lions 0, Frogs 0")
    );
}

#[test]
fn undo_takes_back_a_letter_a_verdict_a_new_word_and_a_pass() {
    let mut sitting = contest(Mode::Guess, "2 teams");
    let state = |sitting: &Sitting| {
        (sitting.round().word().to_owned(), sitting.round().moves(), sitting.scores())
    };
    let mut states = vec![state(&sitting)];
    sitting.press(By::Mouse, &["Pass"]);
    for typed in format!("z{}\n", sitting.round().word()).chars() {
        let before = state(&sitting);
        sitting.send(if typed == '\n' { Event::Enter } else { Event::Typed(typed) });
        sitting.wait();
        states.extend((state(&sitting) != before).then_some(before));
    }
    assert_eq!(sitting.scores(), "Lions 1, Frogs 0");
    while let Some(earlier) = states.pop() {
        sitting.press(By::Mouse, &["Undo"]);
        assert_eq!(state(&sitting), earlier);
    }
}

#[test]
fn on_a_projector_the_turn_and_the_scores_are_large() {
    let scene = contest(Mode::Guess, "6 teams").app.draw();
    let pixels = |wanted: &str| -> Vec<f32> {
        let sizes = scene.items.iter().filter_map(|item| match item {
            view::Item::Text { text, size, .. } if text == wanted => {
                Some(size * PROJECTOR.0 / scene.canvas.w)
            }
            _ => None,
        });
        sizes.collect()
    };
    assert!(pixels("Lions' turn").iter().any(|&size| size >= 40.0), "{:?}", pixels("Lions' turn"));
    assert_eq!(pixels("0").iter().filter(|&&size| size >= 90.0).count(), 6);
}

#[test]
fn the_waiting_teams_are_all_named_or_none_is() {
    for (teams, names) in [("2 teams", 1), ("3 teams", 0)] {
        let mut sitting = contest(Mode::Guess, teams);
        sitting.next_words(1);
        let named = sitting.app.draw().items.into_iter().filter(|item| {
            matches!(item, view::Item::Text { text, .. } if text == "Lions" || text == "Whales")
        });
        assert_eq!(named.count(), names, "{teams}");
    }
}

#[test]
fn a_reload_keeps_the_scores_and_the_turn() {
    let mut sitting = contest(Mode::Guess, "2 teams");
    sitting.next_words(1);
    let mut again = sitting.restart(Opening::Words);
    assert!(again.app.return_to(&sitting.bookmark().unwrap()));
    assert_eq!((again.scores(), again.next_words(3)), (sitting.scores(), sitting.next_words(3)));
}
