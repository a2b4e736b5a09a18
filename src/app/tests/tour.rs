//! A walk through every screen.

use std::collections::{BTreeMap, BTreeSet};

use banana_core::rules::Language;
use banana_core::words::Standing;
use banana_desk::testing::Browser;

use super::class::names;
use super::on_server::{Device, TestSchool};
use super::*;

pub struct Pupil {
    name: &'static str,
    /// It is for the whole class, and has each group's test.
    test: String,
    /// These are the files of a tablet that is offline: before a test of the school's, and during it.
    tablets: [BTreeMap<String, Vec<u8>>; 2],
}

impl Pupil {
    pub fn named(name: &'static str) -> Pupil {
        let mut desk = Browser::new(&new_memory(), noon_on(CHRISTMAS));
        let others = String::from_iter(names(29).iter().map(|name| format!("{name}\tRed\n")));
        desk.enrol(&format!("Name\tGroup\n{others}{name}\tBlue"))
            .keep_list("one.txt", "cat")
            .keep_list("two.txt", "owl");
        desk.press(&["Settings"])
            .fill("PIN for leaving a task", "1234")
            .press_beside("PIN for leaving", "Set the PIN");
        desk.go("/plan/term").fill("Blue", "one").fill("Red", "two").press(&["Fill in the term"]);
        let test = desk.press(&["This week", "Test code"]).value("The link");

        let (mut school, mut teacher) =
            (TestSchool::new(), Device::of(Sitting::visit(desk.memory.clone(), desk.now)));
        TestSchool::connect(&mut desk, name);
        school.settle([&mut teacher]);
        let mut tablet = school.tablet(&teacher);
        tablet.send(Event::Pasted(teacher.card_of(name)));
        let mut offline = |teacher: &mut Device| {
            for is_online in [true, false] {
                tablet.is_online = is_online;
                school.settle([teacher, &mut tablet]);
            }
            tablet.memory.files()
        };
        let before = offline(&mut teacher);
        desk.press(&["This week", "Start the test"]);
        Pupil { name, test, tablets: [before, offline(&mut teacher)] }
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
        Tour {
            sitting: Sitting { looks_at_gifts: true, ..sitting },
            width,
            pupil,
            cut_lines: BTreeSet::new(),
        }
    }

    /// Starts from a round of `word`. Returns every line that was cut short on the way.
    pub fn go_everywhere(mut self, word: &str, voices: &[&str], teams: usize) -> BTreeSet<String> {
        self.play_a_set(word);
        self.spell_and_be_tested(word, voices);
        self.learn(word, voices);
        self.play_in_teams(word, teams);
        self.catch();
        self.drop_a_list(word);
        self.see_every_page(word);
        self.sit_a_task(voices);
        self.dictate(word);
        self.begin_again(voices);
        self.do_exercises(voices);
        self.be_a_school_s_tablet(voices);
        self.cut_lines
    }

    fn check(&mut self) {
        self.sitting.wait();
        self.sitting.app.ui.notice = None;
        self.sitting.assert_well_laid_out(self.width);
        self.cut_lines.extend(self.sitting.cut_lines());
        if self.sitting.find("Hooray!").is_some() {
            self.visit(&["Hooray!"]);
        }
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
        self.visit(&["Menu", "Grown-ups", "Teams", &format!("{teams} teams")]);
        for _ in 0..teams {
            self.sitting.type_in("?");
            self.check();
            self.finish(Verdict::Won);
            self.enter("");
        }
        self.visit(&["Play again", "Menu", "Spell"]);
        self.enter(word);
        self.visit(&["Menu", "Grown-ups", "Teams", "Stop teams", "Stop teams", "Menu", "Guess"]);
    }

    fn catch(&mut self) {
        self.visit(&["Menu", "Catch", "Start", "Back", "Catch", "Turn by turn"]);
        let (width, mut turns) = (self.width, 0);
        self.sitting.catch_in_turns(|sitting| {
            turns += 1;
            if turns < 9 {
                sitting.wait();
                sitting.assert_well_laid_out(width);
            }
        });
        self.check();
        self.visit(&["Back to the game"]);
    }

    fn drop_a_list(&mut self, word: &str) {
        self.sitting.show_slow_file("The whole year.xlsx", word);
        self.check();
        self.visit(&["Stop"]);
    }

    fn sit_a_task(&mut self, voices: &[&str]) {
        let name = self.pupil.name;
        self.visit(&["Back to the game", "Menu", "One player", "Menu", "I am", "New player"]);
        self.enter(name);
        self.visit(&["Back to the game"]);
        self.sitting.send(Event::Pasted(self.pupil.test.clone()));
        self.check();
        self.visit(&["Another name"]);
        self.enter("Newcomer");
        self.visit(&["Back", name, "Yes, that's me", "Menu", "Go on"]);
        self.sitting.find_voices(voices);
        self.enter("zz");
        self.visit(&["My marks", "Hand in", "Back", "Next child", name, "No", "Leave the task"]);
        self.enter("1234");
    }

    fn dictate(&mut self, word: &str) {
        self.sitting.keep_list("one.txt", &serde_json::json!([word]).to_string());
        self.sitting.link_to_test();
        self.sitting.on_task_s_page(|desk| desk.press(&["Say the words"]));
        self.check();
        self.visit(&["Show the word", "Done"]);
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

    fn be_a_school_s_tablet(&mut self, voices: &[&str]) {
        let (name, [before, during]) = (self.pupil.name, &self.pupil.tablets);
        self.take_files(before);
        self.visit(&["Menu", "Homework", "Other class", name, "Start", "I am ready"]);
        self.sitting.find_voices(voices);
        while self.sitting.find("Done").is_none() || self.sitting.find("Back").is_none() {
            self.sitting.looks_at_gifts = false;
            self.sitting.climb();
        }
        self.check();
        self.visit(&["Done", name]);
        self.take_files(during);
        self.visit(&[name, "Yes, that's me"]);
        self.enter("zz");
        self.visit(&["My marks", "Next child"]);
    }

    /// It is as if the courier had stored them.
    fn take_files(&mut self, files: &BTreeMap<String, Vec<u8>>) {
        for path in ["class.json", "tasks.json", "connections.json", "server/logbook.json"] {
            self.sitting.memory.put(Item::Document(path), &files[path]);
        }
        self.sitting.send(Event::StorageChanged);
        self.check();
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

    fn do_exercises(&mut self, voices: &[&str]) {
        self.sitting.open_week("2.21");
        self.check();
        self.visit(&["Join", "No change", "Drop the e", "Next", "Skip", "Sentence"]);
        self.sitting.find_voices(voices);
        self.enter("zz it is");
        self.sitting.send(Event::Escape);
        self.visit(&["Lesson"]);
        while self.sitting.find("Lesson").is_none() {
            self.enter("");
        }
        self.visit(&["Back", "More", "Previous", "Lands", "Find my level"]);
        self.sitting.be_placed(80);
        self.check();
        self.visit(&["Start"]);
        self.sitting.meet_words();
        self.check();
        self.leaf_through("Skip");
    }

    fn see_every_page(&mut self, word: &str) {
        self.visit(&["Menu", "Daily word"]);
        self.finish(Verdict::Won);
        self.visit(&["Menu", "Daily word", "Previous", "Back"]);
        for page in ["Packs", "My lists", "Language"] {
            self.visit(&[page]);
            self.leaf_through("More");
            self.visit(&["Back"]);
        }
        self.visit(&["Treehouse", "Treasures"]);
        self.leaf_through("More");
        self.visit(&["Back", "Course", "Lands"]);
        self.leaf_through("More");
        self.visit(&["Back", "Back", "Back", "Grown-ups"]);
        self.visit(&["Settings"]);
        self.leaf_through("More");
        self.visit(&["Back", "Settings", "British spelling", "American spelling", "About"]);
        self.leaf_through("More");
        self.visit(&["Back", "Back", "Back", "Packs", "Level 1", "Level 2", "Level 3"]);
        self.visit(&["Back", "I am", "New player"]);
        self.enter(self.pupil.name);
        self.visit(&["No, I am new"]);
        self.visit(&["Back to the game"]);
        self.visit(&["Menu", "Two players", "Player 2", "Back", "Start", "Check it", "Hide it"]);
        for _ in 0..8 {
            // The button before Space leads through every alphabet.
            let onward = self.sitting.labels()[self.sitting.find("Space").unwrap() - 1].clone();
            self.visit(&[&onward]);
        }
        self.enter(word);
        self.visit(&["Share"]);
        self.enter("school.example/banana/");
        self.visit(&["Back"]);
        self.enter(word);
    }
}
