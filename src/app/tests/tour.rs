//! A walk through every screen.

use std::collections::BTreeSet;

use super::*;

pub struct Pupil {
    name: &'static str,
    /// The links that their class has handed in.
    results: String,
}

impl Pupil {
    pub fn named(name: &'static str) -> Pupil {
        Pupil { name, results: Sitting::class_results(name) }
    }
}

/// A sitting that is measured after everything it does.
pub struct Tour {
    sitting: Sitting,
    width: f32,
    pupil: &'static Pupil,
    cut_lines: BTreeSet<String>,
}

impl Tour {
    pub fn new(sitting: Sitting, width: f32, pupil: &'static Pupil) -> Tour {
        Tour { sitting, width, pupil, cut_lines: BTreeSet::new() }
    }

    /// From a round of `word`. Returns every line that was cut short on the way.
    pub fn go_everywhere(mut self, word: &str, voices: &[&str], teams: usize) -> BTreeSet<String> {
        self.play_a_set(word);
        self.spell_and_be_tested(word, voices);
        self.play_in_teams(word, teams);
        self.edit_lists(word);
        self.see_every_page(word);
        self.hand_in_and_report(word);
        self.cut_lines
    }

    fn check(&mut self) {
        self.sitting.wait();
        self.sitting.app.context.notice = None;
        self.sitting.assert_well_laid_out(self.width);
        self.cut_lines.extend(self.sitting.cut_lines());
    }

    fn visit(&mut self, labels: &[&str]) {
        for label in labels {
            self.sitting.press(By::Mouse, &[label]);
            self.check();
        }
    }

    /// Turns the sheets for as long as there is a button with this label, or a dozen times.
    fn leaf_through(&mut self, label: &str) {
        for _ in 0..12 {
            if self.sitting.find(label).is_some() {
                self.visit(&[label]);
            }
        }
    }

    fn enter(&mut self, text: &str) {
        self.sitting.type_in(text);
        self.check();
        self.sitting.send(Event::Enter);
        self.check();
    }

    fn finish(&mut self, verdict: Verdict) {
        self.sitting.finish(verdict);
        self.check();
        self.read_hint();
    }

    fn read_hint(&mut self) {
        if self.sitting.find("Read the whole hint").is_some() {
            self.visit(&["Read the whole hint", "Back"]);
        }
    }

    fn play_a_set(&mut self, word: &str) {
        self.check();
        self.leaf_through("More letters");
        self.visit(&["Solve"]);
        self.enter(&word.repeat(2));
        self.sitting.type_in("?");
        self.check();
        self.read_hint();
        self.finish(Verdict::Lost);
        self.visit(&["My stars", "Play those again"]);
        self.finish(Verdict::Won);
        self.visit(&["My stars", "Play again"]);
    }

    fn spell_and_be_tested(&mut self, word: &str, voices: &[&str]) {
        self.visit(&["Menu", "Spell"]);
        self.sitting.find_voices(voices);
        self.check();
        self.read_hint();
        let jumbled: String = word.chars().rev().chain(['x']).collect();
        for typed in [&jumbled, &word.repeat(2), "x", word] {
            self.enter(typed);
            self.leaf_through("More letters");
        }
        self.visit(&["Next word"]);
        self.enter(word);
        self.visit(&["My stars", "Back", "Menu", "Test"]);
        self.enter(&jumbled);
        self.visit(&["My marks", "Back", "Menu", "Guess"]);
    }

    fn play_in_teams(&mut self, word: &str, teams: usize) {
        self.visit(&["Menu", "Class", "Teams", &format!("{teams} teams")]);
        for _ in 0..teams {
            self.sitting.type_in("?");
            self.check();
            self.finish(Verdict::Won);
            self.enter("");
        }
        self.visit(&["Play again", "Menu", "Spell"]);
        self.enter(word);
        self.visit(&["Menu", "Guess", "Menu", "Class", "Teams", "Stop teams"]);
    }

    /// With a player who has a name.
    fn hand_in_and_report(&mut self, word: &str) {
        self.visit(&["Back to the game", "Menu", "One player"]);
        self.sitting.drop_file("one.txt", "ox");
        self.finish(Verdict::Lost);
        self.visit(&["My stars", "Hand in", "Back to the game", "Menu", "Class", "Paste names"]);
        let Pupil { name, results } = self.pupil;
        for pasted in [format!("{word}\n{name}\n").repeat(2), results.clone() + "#results=1.x"] {
            self.sitting.send(Event::Pasted(pasted));
            self.check();
            self.sitting.send(Event::Enter);
        }
        self.visit(&["Report"]);
        self.leaf_through("More");
        self.visit(&["By word", "Save", "Back", "Other lists", "All results"]);
    }

    fn edit_lists(&mut self, word: &str) {
        self.visit(&["Menu", "My lists", "Rename", "Back", "Delete", "New"]);
        self.enter(word);
        self.enter(&word.repeat(9));
        self.visit(&["Accented letters", "Back", "Back"]);
        let rows = b"Title:\ncaf\xe9;a;It is a hint that goes on and on\n1234;b;c\n".repeat(9);
        self.sitting.show_file("a.csv", rows);
        self.check();
        for topic in ["Word", "Hint", "Wrong accents?", "Split another way", "Language"] {
            if self.sitting.find(topic).is_none() {
                self.visit(&["Options"]);
            }
            self.visit(&[topic, "Back"]);
        }
        self.visit(&["Rows below", "Back to the game"]);
    }

    fn see_every_page(&mut self, word: &str) {
        self.visit(&["Menu", "Daily word"]);
        self.finish(Verdict::Won);
        self.visit(&["Menu", "Daily word", "Previous", "Back"]);
        for page in ["Packs", "My lists", "Treasures", "Grown-ups", "Language"] {
            self.visit(&[page]);
            self.leaf_through("More");
            self.visit(&["Back"]);
        }
        self.visit(&["Grown-ups", "About"]);
        self.leaf_through("More");
        self.visit(&["Back", "Back", "Share"]);
        self.enter("school.example/banana/");
        self.visit(&["Back", "Grown-ups", "Progress"]);
        self.leaf_through("More");
        self.visit(&["Spelling", "Back", "Back", "Back", "Packs", "Level 1", "Level 2"]);
        self.visit(&["Back", "I am", "New player"]);
        self.enter(self.pupil.name);
        self.visit(&["I am", "Rename or remove", self.pupil.name, "Rename", "Back to the game"]);
        self.visit(&["Menu", "Two players"]);
        for _ in 0..8 {
            // The button before Space leads through every alphabet.
            let onward = self.sitting.labels()[self.sitting.find("Space").unwrap() - 1].clone();
            self.visit(&[&onward]);
        }
        self.enter(word);
        self.enter(word);
    }
}
