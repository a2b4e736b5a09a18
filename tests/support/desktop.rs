//! A private X server with no window manager: real clicks in, real pixels out.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt as _, EventMask, Window};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use super::sandbox::{Running, until};

pub type Rgb = [u8; 3];
/// Left, top, width and height. Windows open at the screen's top-left corner.
pub type Area = (i16, i16, u16, u16);

/// Returns the middle of a key from A to Z.
pub fn key(letter: char) -> (i16, i16) {
    (116 + 33 * (letter as i16 - 'a' as i16), 316)
}

/// What the game takes OpenGL to be. It repaints only what has changed under Mesa's software
/// OpenGL, and whole frames on anything else.
#[derive(Clone, Copy)]
pub enum Graphics {
    Software,
    /// It is the same software, under another name.
    Card,
}

pub struct Desktop {
    pub graphics: Graphics,
    x: RustConnection,
    root: Window,
    name: String,
    server: Running,
}

impl Desktop {
    pub const SIZE: (u16, u16) = (2200, 1200);

    pub fn start() -> Desktop {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            &format!("{}x{}x24", Desktop::SIZE.0, Desktop::SIZE.1),
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let server = Running::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        server.wait_for("\n", 1);
        let name = format!(":{}", server.out().trim());
        let (x, screen) = x11rb::connect(Some(&name)).unwrap();
        Desktop {
            graphics: Graphics::Software,
            root: x.setup().roots[screen].root,
            x,
            name,
            server,
        }
    }

    pub fn attach<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        if let Graphics::Card = self.graphics {
            // Mesa would otherwise say on standard error that its option is set.
            command.env("force_gl_renderer", "Graphics card").env("MESA_DEBUG", "silent");
        }
        command.env("DISPLAY", &self.name)
    }

    /// Starts a program, and returns when its first scene shows.
    pub fn open(&self, command: &mut Command) -> Running {
        until("an empty screen", || self.find_window().is_none());
        let running = Running::start(self.attach(command));
        self.wait_for_scene();
        running
    }

    /// A scene is many colours along one row, which a blank window is not.
    pub fn wait_for_scene(&self) {
        until("a scene", || {
            let mut row = self.pixels((0, 120, 600, 1));
            row.sort_unstable();
            row.dedup();
            row.len() > 20
        });
        self.x
            .set_input_focus(xproto::InputFocus::POINTER_ROOT, self.window(), CURRENT_TIME)
            .unwrap();
        self.x.sync().unwrap();
    }

    pub fn shown_windows(&self) -> Vec<Window> {
        let is_shown = |&window: &Window| {
            let attributes = self.x.get_window_attributes(window).unwrap().reply();
            attributes.is_ok_and(|attributes| attributes.map_state == xproto::MapState::VIEWABLE)
        };
        let windows = self.x.query_tree(self.root).unwrap().reply().unwrap().children;
        // Wine keeps a window of one pixel just off the screen.
        let is_real = |&window: &Window| {
            self.x
                .get_geometry(window)
                .unwrap()
                .reply()
                .is_ok_and(|size| (size.x, size.y) != (-1, -1))
        };
        windows.into_iter().filter(is_shown).filter(is_real).collect()
    }

    fn find_window(&self) -> Option<Window> {
        self.shown_windows().first().copied()
    }

    fn window(&self) -> Window {
        self.find_window().expect("a window is open")
    }

    fn atom(&self, name: &str) -> u32 {
        self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    pub fn property(&self, name: &str) -> Vec<u8> {
        let request =
            self.x.get_property(false, self.window(), self.atom(name), AtomEnum::ANY, 0, 1 << 16);
        request.unwrap().reply().unwrap().value
    }

    pub fn pixels(&self, (x, y, width, height): Area) -> Vec<Rgb> {
        let request =
            self.x.get_image(xproto::ImageFormat::Z_PIXMAP, self.root, x, y, width, height, !0);
        request
            .unwrap()
            .reply()
            .unwrap()
            .data
            .chunks(4)
            .map(|bgr| [bgr[2], bgr[1], bgr[0]])
            .collect()
    }

    pub fn pixel(&self, x: i16, y: i16) -> Rgb {
        self.pixels((x, y, 1, 1))[0]
    }

    fn fake(&self, kind: u8, detail: u8, (x, y): (i16, i16)) {
        self.x.xtest_fake_input(kind, detail, CURRENT_TIME, self.root, x, y, 0).unwrap();
    }

    pub fn point_at(&self, place: (i16, i16)) {
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, place);
        self.x.sync().unwrap();
    }

    pub fn click(&self, place: (i16, i16)) {
        self.point_at(place);
        self.fake(xproto::BUTTON_PRESS_EVENT, 1, place);
        self.fake(xproto::BUTTON_RELEASE_EVENT, 1, place);
        self.x.sync().unwrap();
    }

    /// A screen that a click has brought up takes no click for a moment, so this waits.
    pub fn look_and_click(&self, place: (i16, i16)) {
        until("stillness", || self.frames_after(Duration::from_millis(600), || ()).is_empty());
        self.click(place);
    }

    /// The clicks come in one burst, with no pause between them.
    pub fn click_keys(&self, letters: &str) {
        for letter in letters.chars() {
            self.click(key(letter));
        }
    }

    /// Types small letters of ASCII, and starts no other program that could disturb a measurement.
    pub fn type_letters(&self, letters: &str) {
        let xproto::Setup { min_keycode, max_keycode, .. } = *self.x.setup();
        let request = self.x.get_keyboard_mapping(min_keycode, max_keycode - min_keycode);
        let mapping = request.unwrap().reply().unwrap();
        for letter in letters.chars() {
            let mut keys = mapping.keysyms.chunks(mapping.keysyms_per_keycode.into());
            let code = min_keycode + keys.position(|key| key[0] == letter as u32).unwrap() as u8;
            self.fake(xproto::KEY_PRESS_EVENT, code, (0, 0));
            self.fake(xproto::KEY_RELEASE_EVENT, code, (0, 0));
        }
        self.x.sync().unwrap();
    }

    /// Presses keys by their X names, split at spaces.
    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    pub fn xdotool(&self, script: &str) {
        self.run("xdotool", script);
    }

    /// `arguments` are split at spaces.
    pub fn run(&self, program: &str, arguments: &str) {
        let status = self.attach(&mut Command::new(program)).args(arguments.split(' ')).status();
        assert!(status.unwrap_or_else(|_| panic!("{program} is installed")).success());
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.x
            .configure_window(
                self.window(),
                &xproto::ConfigureWindowAux::new().width(width).height(height),
            )
            .unwrap();
        self.x.sync().unwrap();
    }

    /// Measures the game's own window, which a window manager may have put in a frame.
    pub fn size(&self) -> Option<(u16, u16)> {
        let mut search = Command::new("xdotool");
        let found =
            self.attach(&mut search).args(["search", "--name", "^Falling Banana$"]).output();
        let window = String::from_utf8(found.unwrap().stdout).unwrap().trim().parse().ok()?;
        let geometry = self.x.get_geometry(window).unwrap().reply().ok()?;
        Some((geometry.width, geometry.height))
    }

    pub fn start_window_manager(&self) -> Running {
        let mut openbox = Command::new("openbox");
        // It runs the start-up command once it is managing windows.
        openbox
            .args(["--sm-disable", "--startup", "echo ready"])
            .env("XDG_CACHE_HOME", "/dev/null");
        let manager =
            Running::start(self.attach(&mut openbox).stdout(Stdio::piped()).stderr(Stdio::null()));
        manager.wait_for("ready", 1);
        manager
    }

    pub fn set_resources(&self, resources: &str) {
        let name = AtomEnum::RESOURCE_MANAGER;
        let kind = AtomEnum::STRING;
        self.x
            .change_property8(
                xproto::PropMode::REPLACE,
                self.root,
                name,
                kind,
                resources.as_bytes(),
            )
            .unwrap();
        self.x.sync().unwrap();
    }

    /// Loses the window's pixels, as minimising and restoring it does.
    pub fn hide_and_show(&self) {
        let window = self.window();
        self.x.unmap_window(window).unwrap();
        self.x.map_window(window).unwrap();
        self.x.sync().unwrap();
    }

    /// Loses the window's pixels, as another window passing over it does.
    pub fn cover_and_uncover(&self) {
        let cover = self.new_window();
        self.x.map_window(cover).unwrap();
        self.x.destroy_window(cover).unwrap();
        self.x.sync().unwrap();
    }

    fn new_window(&self) -> Window {
        let window = self.x.generate_id().unwrap();
        let class = xproto::WindowClass::INPUT_OUTPUT;
        let black = xproto::CreateWindowAux::new().background_pixel(0);
        self.x.create_window(0, window, self.root, 0, 0, 1000, 450, 0, class, 0, &black).unwrap();
        window
    }

    fn tell(&self, message: &str, data: [u32; 5]) {
        let event = xproto::ClientMessageEvent::new(32, self.window(), self.atom(message), data);
        self.x.send_event(false, self.window(), EventMask::NO_EVENT, event).unwrap();
        self.x.sync().unwrap();
    }

    /// What a window manager's close button does.
    pub fn close_window(&self) {
        self.tell("WM_PROTOCOLS", [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
    }

    /// Puts text on the clipboard and presses Ctrl+V.
    pub fn paste(&self, text: &str) {
        // By key code, so that it is the same two keys in every layout.
        self.offer("CLIPBOARD", text, |_| self.press("37+55"));
    }

    /// Owns the clipboard and never answers for it, as a program that has stopped does.
    pub fn hold_clipboard(&self) {
        self.x
            .set_selection_owner(self.new_window(), self.atom("CLIPBOARD"), CURRENT_TIME)
            .unwrap();
        self.x.sync().unwrap();
    }

    /// Drags a file onto the window by the XDND protocol.
    pub fn drop_file(&self, path: &str) {
        self.offer("XdndSelection", path, |source| {
            self.tell("XdndEnter", [source, 5 << 24, self.atom("UTF8_STRING"), 0, 0]);
            self.tell("XdndDrop", [source, 0, CURRENT_TIME, 0, 0]);
        });
    }

    /// Drops the file in the form that file managers use.
    pub fn drop_uri(&self, path: &Path) {
        let escape = |byte: u8| if byte == b'/' { "/".into() } else { format!("%{byte:02X}") };
        let escaped: String = path.to_str().unwrap().bytes().map(escape).collect();
        self.offer("XdndSelection", &format!("file://{escaped}\r\n"), |source| {
            self.tell("XdndEnter", [source, 5 << 24, self.atom("text/uri-list"), 0, 0]);
            let place = 500 << 16 | 200;
            let copy = self.atom("XdndActionCopy");
            self.tell("XdndPosition", [source, 0, place, CURRENT_TIME, copy]);
            self.tell("XdndDrop", [source, 0, CURRENT_TIME, 0, 0]);
        });
    }

    /// Has xclip keep text on the clipboard, for as long as it runs.
    pub fn copy(&self, text: &str) -> Running {
        let mut xclip = Command::new("xclip");
        xclip.args(["-quiet", "-selection", "clipboard"]).stdin(Stdio::piped());
        let mut owner = Running::start(self.attach(&mut xclip).stderr(Stdio::null()));
        owner.send(text);
        owner.child.stdin = None;
        until("the clipboard's owner", || self.has_clipboard_owner());
        owner
    }

    pub fn has_clipboard_owner(&self) -> bool {
        self.x.get_selection_owner(self.atom("CLIPBOARD")).unwrap().reply().unwrap().owner != NONE
    }

    /// Owns a selection, runs `prompt`, and answers the request for the text that follows.
    fn offer(&self, selection: &str, text: &str, prompt: impl FnOnce(Window)) {
        let owner = self.new_window();
        self.x.set_selection_owner(owner, self.atom(selection), CURRENT_TIME).unwrap();
        self.x.sync().unwrap();
        prompt(owner);
        until("a request for the selection", || {
            let Some(Event::SelectionRequest(request)) = self.x.poll_for_event().unwrap() else {
                return false;
            };
            let xproto::SelectionRequestEvent {
                time, requestor, selection, target, property, ..
            } = request;
            self.x
                .change_property8(
                    xproto::PropMode::REPLACE,
                    requestor,
                    property,
                    target,
                    text.as_bytes(),
                )
                .unwrap();
            let response_type = xproto::SELECTION_NOTIFY_EVENT;
            let reply = xproto::SelectionNotifyEvent {
                response_type,
                sequence: 0,
                time,
                requestor,
                selection,
                target,
                property,
            };
            self.x.send_event(false, requestor, EventMask::NO_EVENT, reply).unwrap();
            self.x.sync().is_ok()
        });
    }

    /// Runs `act`, and returns the moments in the next `period` at which the window was painted.
    pub fn frames_after(&self, period: Duration, act: impl FnOnce()) -> Vec<Instant> {
        self.x.damage_query_version(1, 1).unwrap().reply().unwrap();
        let watch = self.x.generate_id().unwrap();
        self.x.damage_create(watch, self.window(), ReportLevel::RAW_RECTANGLES).unwrap();
        self.x.sync().unwrap();
        while self.x.poll_for_event().unwrap().is_some() {}
        act();
        let mut frames = Vec::new();
        std::thread::scope(|scope| {
            // A message to a window of our own ends the blocking wait below.
            let alarm = self.new_window();
            scope.spawn(move || {
                std::thread::sleep(period);
                let event = xproto::ClientMessageEvent::new(32, alarm, NONE, [0; 5]);
                self.x.send_event(false, alarm, EventMask::NO_EVENT, event).unwrap();
                self.x.flush().unwrap();
            });
            loop {
                match self.x.wait_for_event().unwrap() {
                    Event::DamageNotify(_) => frames.push(Instant::now()),
                    Event::ClientMessage(_) => break,
                    _ => {}
                }
            }
        });
        self.x.damage_destroy(watch).unwrap();
        frames
    }
}

/// Asked to end, Xvfb removes its socket; killed, it would leave it behind.
impl Drop for Desktop {
    fn drop(&mut self) {
        let server = rustix::process::Pid::from_child(&self.server.child);
        if rustix::process::kill_process(server, rustix::process::Signal::TERM).is_ok() {
            let _ = self.server.child.wait();
        }
    }
}
