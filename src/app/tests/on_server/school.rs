//! The server, and the devices that call it.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::ops::{Deref, DerefMut};

use banana_core::id::ConnectionId;
use banana_core::store::Connection;
use banana_core::sync::{Answer, BoxKey, Call, Courier, Response, Slot};
use banana_core::testing::random;
use banana_desk::testing::{Browser, SITE};
use banana_protocol::{
    self as protocol, Exchange, Place, Refusal, Request, Token, Visit, write_reply,
};
use banana_server::{Boxes, Day};
use jiff::civil::date;
use tempfile::TempDir;

use super::super::teacher::REGISTER;
use super::*;

pub const CODE: &str = "ACDE-FHJK-MNPR-TWXY-3479";
/// Devices that take more turns than this are answering each other for ever.
const MOST_TURNS: usize = 40;
const MOST_STEPS: usize = 20;

pub struct TestSchool {
    /// It is `None` while the server is down.
    pub boxes: Option<Boxes>,
    folder: TempDir,
    /// The server does what it is asked, and its replies never arrive.
    pub loses_replies: bool,
    /// It has every request that was made, as a log of the network would.
    pub overheard: Vec<u8>,
}

pub struct Device {
    pub game: Sitting,
    courier: Courier,
    calls: BTreeMap<ConnectionId, Call>,
    pub is_online: bool,
}

impl Deref for Device {
    type Target = Sitting;

    fn deref(&self) -> &Sitting {
        &self.game
    }
}

impl DerefMut for Device {
    fn deref_mut(&mut self) -> &mut Sitting {
        &mut self.game
    }
}

impl TestSchool {
    pub fn new() -> TestSchool {
        let folder = tempfile::tempdir().unwrap();
        let mut school =
            TestSchool { boxes: None, folder, loses_replies: false, overheard: Vec::new() };
        school.start(CODE);
        school
    }

    /// It is Monday 4 January. Red has the farm's words and then the sea's, and Blue the other way round.
    pub fn with_teacher() -> (TestSchool, Device) {
        let (mut school, mut teacher) = (TestSchool::new(), Device::new());
        let mut desk = teacher.desk();
        desk.enrol(REGISTER)
            .keep_list("Farm.txt", "donkey\nrooster")
            .keep_list("Sea.txt", "lobster\nwalrus\noyster");
        desk.keep_list("Wood.txt", "badger\nsquirrel");
        desk.go("/plan/term").fill("Red", "Farm").fill("Blue", "Sea").press(&["Fill in the term"]);
        TestSchool::connect(&mut desk, "Class 3B");
        school.settle([&mut teacher]);
        (school, teacher)
    }

    pub fn connect(desk: &mut Browser, name: &str) {
        desk.press(&["School server"])
            .fill("This class's name", name)
            .fill("Joining code", CODE)
            .press(&["Connect"]);
    }

    pub fn start(&mut self, code: &str) {
        self.boxes = None;
        self.boxes =
            Some(Boxes::open(&self.folder.path().join("boxes"), code.parse().unwrap()).unwrap());
    }

    /// Returns every byte that the server has on its disk.
    pub fn disk(&self) -> Vec<u8> {
        fs::read_dir(self.folder.path())
            .unwrap()
            .flat_map(|file| fs::read(file.unwrap().path()).unwrap())
            .collect()
    }

    pub fn backup(&self) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        Boxes::back_up(&self.folder.path().join("boxes"), &folder.path().join("copy")).unwrap();
        fs::read(folder.path().join("copy")).unwrap()
    }

    /// An empty backup wipes the server.
    pub fn restore(&mut self, backup: &[u8], code: &str) {
        (self.boxes, self.folder) = (None, tempfile::tempdir().unwrap());
        fs::write(self.folder.path().join("boxes"), backup).unwrap();
        self.start(code);
    }

    /// Lets the devices call until none has anything more to say, and then shows each game what has come.
    #[track_caller]
    pub fn settle<const N: usize>(&mut self, mut devices: [&mut Device; N]) {
        let mut quiet_turns = 0;
        let is_settled = (0..MOST_TURNS).any(|_| {
            let has_changed = devices
                .iter_mut()
                .fold(false, |has_changed, device| self.turn(device) | has_changed);
            quiet_turns = if has_changed { 0 } else { quiet_turns + 1 };
            quiet_turns == 3
        });
        assert!(is_settled);
        for device in devices {
            device.send(Event::StorageChanged);
        }
    }

    /// Makes each of the device's calls once. Returns whether that changed its storage.
    pub fn turn(&mut self, device: &mut Device) -> bool {
        let before = device.memory.files();
        device.take_turn(None);
        for Call { number, address, token, body, .. } in
            std::mem::take(&mut device.calls).into_values()
        {
            assert_eq!(address, format!("{SITE}boxes/1"));
            self.overheard.extend(&body);
            let boxes = self.boxes.as_ref().filter(|_| device.is_online);
            let reply = boxes.map(|boxes| {
                boxes.serve(token.parse().unwrap(), &Request::read(&body).unwrap(), Day(0)).reply
            });
            let response = reply
                .filter(|_| !self.loses_replies)
                .map(|reply| Response { status: 200, body: write_reply(&reply) });
            device.take_turn(Some(&Answer { number, response }));
        }
        device.memory.files() != before
    }

    /// Visits a box with a device's token, as a program of someone's own could.
    pub fn visit(
        &self,
        token_of: &Connection,
        key: BoxKey,
        add: Vec<Vec<u8>>,
    ) -> Result<Vec<protocol::Message>, Refusal> {
        let visits = vec![Visit { add, ..Visit::reading(key.id(), Place::default()) }];
        let request = Request::Exchange(Exchange { visits, ..Exchange::default() });
        let reply = self
            .boxes
            .as_ref()
            .unwrap()
            .serve(Token(token_of.pass.token.secret.0), &request, Day(0))
            .reply;
        Ok(reply?.remove(0).map(|contents| contents.messages).unwrap_or_default())
    }

    /// Returns all that a device's keys can open in a box, whether or not the game would show it.
    pub fn plain_text(&self, device: &Device, slot: Slot) -> String {
        let (connection, mut text) = (device.connection(), String::new());
        let key = BoxKey::of(slot, &connection);
        for message in self.visit(&connection, key, Vec::new()).unwrap() {
            let packed = key.open(&message.sealed, message.sender).unwrap();
            flate2::read::ZlibDecoder::new(&packed[1..]).read_to_string(&mut text).unwrap();
        }
        text
    }

    pub fn tablet(&mut self, teacher: &Device) -> Device {
        self.scan(teacher, teacher.tablets_code())
    }

    pub fn home(&mut self, teacher: &Device, name: &str) -> Device {
        self.scan(teacher, teacher.card_of(name))
    }

    fn scan(&mut self, teacher: &Device, code: String) -> Device {
        let mut device = Device::at(teacher.app.ui.now);
        device.send(Event::Pasted(code));
        self.settle([&mut device]);
        device
    }

    pub fn colleague(&mut self, teacher: &Device) -> Device {
        let mut colleague = Device::at(teacher.app.ui.now);
        colleague.open_staff_link(&teacher.staff_link());
        self.settle([&mut colleague]);
        colleague
    }
}

impl Device {
    pub fn new() -> Device {
        Device::at(noon_on(date(2027, 1, 4)))
    }

    fn at(now: Now) -> Device {
        Device::of(Sitting::visit(new_memory(), now))
    }

    pub fn of(game: Sitting) -> Device {
        let courier = Courier::new(game.memory.store(), random);
        Device { game, courier, calls: BTreeMap::new(), is_online: true }
    }

    /// It is closed with no warning, and opened on this day of January.
    pub fn open_on(&mut self, day: i8) {
        let game = Sitting::visit(self.memory.clone(), noon_on(date(2027, 1, day)));
        *self = Device { is_online: self.is_online, ..Device::of(game) };
    }

    fn take_turn(&mut self, answer: Option<&Answer>) {
        self.courier.turn(answer, self.game.app.ui.now);
        let calls = self.courier.take_calls().unwrap_or_default();
        self.calls.extend(calls.into_iter().map(|call| (call.connection, call)));
    }

    pub fn connection(&self) -> Connection {
        self.store().connections().pop().unwrap()
    }

    pub fn slot_of(&self, name: &str) -> Slot {
        Slot::Pupil(Class::new(self.store()).roster().called(name)[0].id)
    }

    pub fn staff_link(&self) -> String {
        self.desk()
            .press(&["School server", "Show the staff link", "Print the sheet"])
            .codes()
            .remove(0)
    }

    pub fn tablets_code(&self) -> String {
        self.desk().press(&["School server", "Show the tablets' code"]).codes().remove(0)
    }

    pub fn card_of(&self, name: &str) -> String {
        self.desk().press(&["Classes", name, "Print the card"]).codes().remove(0)
    }

    pub fn open_staff_link(&self, link: &str) -> Browser {
        let mut desk = self.desk();
        desk.go(link.split_once('#').unwrap().1).press(&["Open the class here"]);
        desk
    }

    /// It begins on the pupil's own page.
    pub fn do_homework(&mut self) {
        self.send(Event::Enter);
        if self.find("I am ready").is_some() || self.find("More words").is_some() {
            self.meet_words();
        }
        let is_done = (0..MOST_STEPS).any(|_| {
            self.climb();
            !self.status().contains("to go")
        });
        assert!(is_done, "{}", self.status());
    }

    pub fn sit(&mut self, name: &str, missed: &[&str]) {
        self.press(By::Mouse, &[name, "Yes, that's me"]);
        self.answer(missed);
        self.press(By::Mouse, &["Next child"]);
    }

    /// Returns the last cell of each row of the markbook.
    pub fn test_marks(&self) -> Vec<String> {
        self.desk().press(&["Markbook"]).all("tbody td:last-child")
    }

    pub fn stored_text(&self) -> String {
        String::from_utf8(self.memory.files().into_values().flatten().collect()).unwrap()
    }
}

#[track_caller]
pub fn assert_lacks(text: &str, parts: &[&str]) {
    assert_eq!(parts.iter().find(|part| text.contains(**part)), None);
}
