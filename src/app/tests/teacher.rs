//! What a grown-up does at the desk of the device that a game is on.

use banana_core::classroom::Tasks;
use banana_core::classroom::markbook::Markbook;
use banana_core::library::ListKey;
use banana_desk::testing::Browser;

use super::*;

pub const WEEK: &str = "# language: en\nfriend - My friend is kind\nsaid - Spoke\nwhich - What one";
pub const REGISTER: &str =
    "Name\tGroup\nTilly Finch\tRed\nOmar Moss\tRed\nSam Reed\tBlue\nSam Ross\tBlue";

impl Sitting {
    /// Starts at the round, with this list in play.
    pub fn teacher_of(file: &str, words: &str) -> Sitting {
        let mut teacher = Sitting::with_site("ox");
        teacher.keep_list(file, words);
        teacher
    }

    pub fn with_class() -> Sitting {
        let mut teacher = Sitting::teacher_of("Week 4.txt", WEEK);
        teacher.enrol(REGISTER);
        teacher
    }

    pub fn desk(&self) -> Browser {
        Browser::new(&self.memory, self.app.ui.now)
    }

    /// Returns the page that the game has just asked for.
    #[track_caller]
    pub fn opened_desk(&mut self) -> Browser {
        let Some(Effect::OpenDesk(page)) = self.effects.pop() else { panic!("{:?}", self.effects) };
        let mut desk = self.desk();
        if let Some(note) = self.store().parting_note() {
            desk.store.take_over(&note);
        }
        desk.go(&page.address());
        desk
    }

    /// It comes back to whatever the desk has asked the game to open, or else to the round.
    #[track_caller]
    pub fn at_desk(&mut self, work: impl FnOnce(&mut Browser) -> &mut Browser) -> Browser {
        self.press(By::Mouse, &["Back to the game", "Menu", "Grown-ups", "Teacher's desk"]);
        let mut desk = self.opened_desk();
        work(&mut desk);
        self.come_back_from(&mut desk);
        desk
    }

    pub fn come_back_from(&mut self, desk: &mut Browser) {
        self.send(Event::StorageChanged);
        match desk.played.take() {
            Some(fragment) => self.send(Event::Link(fragment)),
            None => self.press(By::Mouse, &["Back to the game"]),
        }
    }

    /// Saves it on the desk, and plays it in the way that was last played.
    pub fn keep_list(&mut self, name: &str, text: &str) {
        self.at_desk(|desk| desk.keep_list(name, text).press(&["Play"]));
        self.send(Event::Enter);
    }

    fn key_of_list(&self) -> ListKey {
        ListKey::of(self.app.state.play.session.deck.list())
    }

    /// It begins on the page of the list in play.
    pub fn on_list_s_page(&mut self, work: impl FnOnce(&mut Browser) -> &mut Browser) -> Browser {
        let address = format!("/list?list={}", self.key_of_list());
        self.at_desk(|desk| work(desk.go(&address)))
    }

    pub fn link_to_list(&mut self, mode: &str) -> String {
        let desk = self
            .on_list_s_page(|desk| desk.press(&["Share"]).fill("Activity", mode).press(&["Apply"]));
        desk.value("The link")
    }

    pub fn rename_list(&mut self, title: &str) {
        self.correct("Name of the list", title);
    }

    /// Any task on the list is left as it was set.
    pub fn correct(&mut self, cell: &str, word: &str) {
        self.on_list_s_page(|desk| desk.press(&["Edit"]).fill(cell, word).save_list());
    }

    pub fn correct_with_tasks(&mut self, cell: &str, word: &str) {
        self.on_list_s_page(|desk| {
            desk.press(&["Edit"]).fill(cell, word).save_list().press(&["Correct"])
        });
    }

    pub fn enrol(&mut self, register: &str) {
        self.at_desk(|desk| desk.enrol(register));
    }

    /// Sets a task on the list in play, with these activities, places, levels or groups. Returns its link.
    pub fn set_task(&mut self, choices: &[&str]) -> String {
        let desk = self.on_list_s_page(|desk| {
            desk.press(&["Set as a task"]);
            for &choice in choices {
                match choice {
                    "Learn" | "Spell" | "Test" | "Guess" => desk.fill("Activity", choice),
                    "In class" | "At home" => desk.fill("Where", choice),
                    "Gentle" => desk.toggle(choice),
                    level if level.starts_with("Level") => desk.fill("Learn", level),
                    group => desk.fill("For", group),
                };
            }
            desk.press(&["Set the task", "Code and link"])
        });
        desk.value("The link")
    }

    pub fn link_to_test(&mut self) -> String {
        self.set_task(&["Test", "At home"])
    }

    /// It begins on the page of the task that came last.
    pub fn on_task_s_page(&mut self, work: impl FnOnce(&mut Browser) -> &mut Browser) -> Browser {
        let task = Tasks::new(self.store()).all().pop().unwrap();
        self.at_desk(|desk| work(desk.go(&format!("/task?task={}", task.id))))
    }

    pub fn link_to_latest_task(&mut self) -> String {
        self.on_task_s_page(|desk| desk.press(&["Code and link"])).value("The link")
    }

    /// Each pupil is given with the words that were wrong.
    pub fn enter_marks(&mut self, marks: &[(&str, &str)]) {
        self.on_task_s_page(|desk| {
            desk.press(&["Enter marks"]);
            for (pupil, wrong) in marks {
                desk.fill(pupil, wrong);
            }
            desk.press(&["Save the marks"])
        });
    }

    /// It presses these on the page of the pupil's name and help.
    pub fn manage(&mut self, name: &str, presses: &[&str]) {
        self.at_desk(|desk| desk.press(&["Classes", name]).press(presses));
    }

    pub fn erase(&mut self, name: &str) {
        self.manage(name, &["Erase for good", "Erase"]);
    }

    pub fn rename(&mut self, from: &str, to: &str) -> Browser {
        self.at_desk(|desk| desk.press(&["Classes", from]).fill("Name", to).press(&["Rename"]))
    }

    pub fn export(&mut self) -> Vec<u8> {
        self.at_desk(|desk| desk.press(&["Settings", "Export"])).download.unwrap().1
    }

    /// Returns what the receipt says.
    pub fn take_in(&mut self, bytes: impl AsRef<[u8]>) -> String {
        let desk = self.at_desk(|desk| desk.take_in(bytes));
        desk.all("#notices p, #arrivals .needs p").join(" ")
    }

    pub fn markbook(&self) -> Markbook {
        Markbook::read(self.store(), self.app.ui.now, None).unwrap()
    }

    /// Returns the marks of the latest test.
    pub fn marks(&self) -> Vec<String> {
        let book = self.markbook();
        let rows = book.tests().last().into_iter().flat_map(|test| &test.rows);
        rows.map(|row| format!("{}: {}", row.pupil.title(), row.mark_in_words())).collect()
    }

    pub fn collect_from(&mut self, link: &str, name: &str, missed: &[&str]) {
        let mut tablet = super::identity::phone();
        tablet.app.ui.now = self.app.ui.now;
        tablet.begin_task(link, name);
        tablet.answer(missed);
        self.take_in(tablet.hand_in());
    }
}
