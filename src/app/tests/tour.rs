//! A walk through every screen.

use std::collections::BTreeSet;

use banana_core::classroom::Tasks;
use banana_core::rules::Language;
use banana_core::words::Standing;

use super::class::names;
use super::*;

pub struct Pupil {
    name: &'static str,
    /// The links that their class has handed in.
    results: String,
    /// It comes from another device, which has a namesake of one of the class.
    export: Vec<u8>,
}

impl Pupil {
    pub fn named(name: &'static str) -> Pupil {
        let mut other = Sitting::new("ox");
        other.play_as("Eve A");
        Pupil { name, results: Sitting::class_results(name), export: other.export() }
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

    /// Starts from a round of `word`. Returns every line that was cut short on the way.
    pub fn go_everywhere(mut self, word: &str, voices: &[&str], teams: usize) -> BTreeSet<String> {
        self.play_a_set(word);
        self.spell_and_be_tested(word, voices);
        self.learn(word, voices);
        self.play_in_teams(word, teams);
        self.edit_lists(word);
        self.see_every_page(word);
        self.take_in_and_mark(word);
        self.set_and_sit_a_task(word, voices);
        self.manage_the_class();
        self.begin_again(voices);
        self.cut_lines
    }

    fn check(&mut self) {
        self.sitting.wait();
        self.sitting.app.ui.notice = None;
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
        if self.sitting.find("Ask the monkey").is_some() {
            self.visit(&["Ask the monkey"]);
            self.read_hint();
        }
        self.visit(&["Solve"]);
        self.enter(&word.repeat(2));
        self.sitting.type_in("?");
        self.check();
        self.read_hint();
        if self.sitting.find("Solve").is_some() {
            self.visit(&["Solve", "Back"]);
        }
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

    fn learn(&mut self, word: &str, voices: &[&str]) {
        self.visit(&[
            "Menu",
            "Grown-ups",
            "Settings",
            "Spelling help",
            "Wide spacing: off",
            "White paper",
        ]);
        self.visit(&["Back", "Back", "Back", "Learn", "I am ready"]);
        self.sitting.find_voices(voices);
        while self.sitting.step() != banana_core::rules::Step::Write {
            self.enter(word);
            self.enter("");
        }
        for typed in ["x", "x", "x", "", word] {
            self.enter(typed);
        }
        self.visit(&[
            "Menu",
            "Grown-ups",
            "Settings",
            "Spelling help",
            "Wide spacing: on",
            "Level: climbs",
        ]);
        self.visit(&[
            "Level: Build",
            "Level: Choose",
            "Level: Write",
            "Back",
            "Back",
            "Back",
            "Guess",
        ]);
    }

    fn play_in_teams(&mut self, word: &str, teams: usize) {
        self.visit(&["Menu", "Grown-ups", "Class", "Teams", &format!("{teams} teams")]);
        for _ in 0..teams {
            self.sitting.type_in("?");
            self.check();
            self.finish(Verdict::Won);
            self.enter("");
        }
        self.visit(&["Play again", "Menu", "Spell"]);
        self.enter(word);
        self.visit(&[
            "Menu",
            "Grown-ups",
            "Class",
            "Teams",
            "Stop teams",
            "Stop teams",
            "Menu",
            "Guess",
        ]);
    }

    fn take_in_and_mark(&mut self, word: &str) {
        self.visit(&[
            "Back to the game",
            "Menu",
            "One player",
            "Menu",
            "Grown-ups",
            "Class",
            "Tasks",
            "Back",
        ]);
        self.visit(&["Register"]);
        let Pupil { name, results, .. } = self.pupil;
        let register = format!("First name\tSurname\tGroup\nAl\t{word}\t{word}\n{name}\t\tRed");
        self.paste(register);
        self.visit(&["Surname", "None", name, "Done"]);
        self.enter("");
        self.visit(&["New group", "Back", "Back"]);
        self.paste(results.clone() + "#results=1.x");
        self.visit(&["Check names", "Someone else", "Back", "Back", "Register"]);
        self.paste(names(29).join("\n"));
        self.enter("");
        self.visit(&["Back", "Back", "Markbook"]);
        self.leaf_through("More");
        self.visit(&["Spelling", "Guessing", "Tests", "Save", "Back", "Slips", "Back"]);
        for way in [["Choose a pupil", name], ["Choose a column", "week"]] {
            for label in way {
                self.sitting.press(By::Keyboard, &[label]);
                self.check();
            }
            self.leaf_through("More");
            if self.sitting.find("By word").is_some() {
                self.visit(&["By word", "Enter marks", "Next pupil", "Back"]);
            }
            self.visit(&["Back"]);
        }
    }

    fn set_and_sit_a_task(&mut self, word: &str, voices: &[&str]) {
        self.visit(&["Back to the game"]);
        self.sitting.drop_file("one.txt", &serde_json::json!([word]).to_string());
        self.visit(&[
            "Menu",
            "Grown-ups",
            "Class",
            "Tasks",
            "Words in play",
            "Learn",
            "Test",
            "Set the task",
        ]);
        if self.sitting.find("Scan").is_some() {
            self.visit(&["Scan"]);
            self.sitting.send(Event::NoCamera);
            self.visit(&["Back"]);
        }
        self.visit(&["Show code", "Back", "Say the words", "Show the word", "Done"]);
        self.visit(&["Report", "Enter marks", "Back", "Back", "Do it here"]);
        self.visit(&[self.pupil.name, "Yes, that's me", "Menu", "Go on"]);
        self.sitting.find_voices(voices);
        self.enter("zz");
        self.visit(&["My marks", "Hand in", "Back", "Next child", self.pupil.name, "No"]);
        self.visit(&["Leave the task", "Back"]);
        self.sitting.leave_task();
        self.correct_the_test();
        self.visit(&["Menu", "Grown-ups", "Class", "Tasks"]);
    }

    /// The answer that was given becomes right, so that a mark moves.
    fn correct_the_test(&mut self) {
        let library = Library::new(self.sitting.store());
        let task = Tasks::new(self.sitting.store()).all().pop().unwrap();
        let file = library.list(task.list_id.unwrap()).unwrap().file;
        let old = self.sitting.memory.text(Item::List(&file));
        let word = task.asked_words().next().unwrap();
        self.sitting.memory.put(Item::List(&file), format!("{word}|zz"));
        self.sitting.open_latest_task();
        self.visit(&["Report", "By word", "Back", "Correct words", "Correct", "Back to the game"]);
        self.sitting.memory.put(Item::List(&file), old);
    }

    fn begin_again(&mut self, voices: &[&str]) {
        self.visit(&["Back to the game", "Menu", "My lists", "one", "Back", "Back", "Grown-ups"]);
        self.visit(&["Settings"]);
        self.choose_a_voice();
        self.visit(&["+", "First question", "Just starting to read"]);
        self.sitting.find_voices(voices);
        self.visit(&["Solve", "Back"]);
        self.finish(Verdict::Won);
    }

    fn choose_a_voice(&mut self) {
        let language = self.sitting.app.state.play.session.deck.list().spoken_language();
        let language = language.unwrap_or(Language::ENGLISH);
        self.sitting.find_voices(&["cy"]);
        self.visit(&[&format!("Voice: {language}")]);
        let names = ["Microsoft Hazel Desktop", "English (Great Britain)", "Daniel"];
        self.sitting.list_voices(Standing::Sure, &names.map(|name| (language.code(), name)));
        self.check();
        self.visit(&["Daniel", "Yes, use it"]);
    }

    fn paste(&mut self, text: String) {
        self.sitting.send(Event::Pasted(text));
        self.check();
    }

    fn manage_the_class(&mut self) {
        let name = self.pupil.name;
        self.visit(&["Back to the game", "Menu", "I am", "New player"]);
        self.enter(name);
        self.visit(&["Back", "Back", "Back", "Grown-ups", "Players", "Ben A", "Merge", name]);
        self.leaf_through("More");
        self.visit(&["Erase for good", "Keep", "Remove", "Back", "Class", "New year", "Export"]);
        self.sitting.confirm_save();
        self.check();
        self.sitting.show_file("other.json", &self.pupil.export);
        self.check();
        self.visit(&["Merge them"]);
    }

    fn edit_lists(&mut self, word: &str) {
        self.visit(&["Menu", "Grown-ups", "Word lists", "Rename", "Back", "Delete", "New"]);
        self.enter(word);
        self.enter(&word.repeat(9));
        self.visit(&["Accented letters", "Back", "Back"]);
        self.sitting.show_slow_file("The whole year.xlsx", word);
        self.check();
        self.visit(&["Stop"]);
        let rows = b"Title:\ncaf\xe9;a;It is a hint that goes on and on\n1234;b;c\n".repeat(9);
        self.sitting.show_file("a.csv", rows);
        self.check();
        self.visit(&["This one", "Options", "Back"]);
        for topic in ["Word", "Hint", "Wrong accents?", "Split another way", "Language"] {
            if self.sitting.find(topic).is_none() {
                self.visit(&["Options"]);
            }
            self.visit(&[topic, "Back"]);
        }
        self.visit(&["Rows below"]);
        let weeks = (1..14).map(|week| format!("Week {week}\nnénuphar/{word}\nété\nforêt\n"));
        self.sitting.show_file("term.txt", String::from_iter(weeks));
        self.check();
        if self.sitting.find("Make 13 lists").is_none() {
            self.visit(&["Options"]);
        }
        self.visit(&["Make 13 lists", "Find a list", "Back", "Back to the game"]);
    }

    fn see_every_page(&mut self, word: &str) {
        self.visit(&["Menu", "Daily word"]);
        self.finish(Verdict::Won);
        self.visit(&["Menu", "Daily word", "Previous", "Back"]);
        for page in ["Packs", "My lists", "Treasures", "Language"] {
            self.visit(&[page]);
            self.leaf_through("More");
            self.visit(&["Back"]);
        }
        self.visit(&["Course", "Stage 1", "Week 1", "Back", "Back", "Back", "Grown-ups"]);
        for page in ["Players", "Word lists", "Settings"] {
            self.visit(&[page]);
            self.leaf_through("More");
            self.visit(&["Back"]);
        }
        self.visit(&["Course", "British spelling", "American spelling", "Stage 6", "Week 36"]);
        self.visit(&["Back", "Back", "Back", "Settings", "About"]);
        self.leaf_through("More");
        self.visit(&["Back", "Back", "Share"]);
        self.enter("school.example/banana/");
        self.visit(&["Back", "Progress"]);
        self.leaf_through("More");
        self.visit(&["Spelling", "Back", "Back", "Back", "Packs", "Level 1", "Level 2", "Level 3"]);
        self.visit(&["Back", "I am", "New player"]);
        self.enter(self.pupil.name);
        self.visit(&["No, I am new"]);
        self.visit(&["Grown-ups", "Players", self.pupil.name, "Rename", "Back to the game"]);
        self.visit(&["Menu", "Two players", "Check it", "Hide it"]);
        for _ in 0..8 {
            // The button before Space leads through every alphabet.
            let onward = self.sitting.labels()[self.sitting.find("Space").unwrap() - 1].clone();
            self.visit(&[&onward]);
        }
        self.enter(word);
        self.enter(word);
    }
}
