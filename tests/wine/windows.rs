//! A Wine prefix under target/, with the zip unpacked in it as a user would unpack it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use crate::support::desktop::Desktop;
use crate::support::sandbox::{Running, Sandbox, in_repository, until};

pub const GAME: &str = r"C:\My Games\falling-banana.exe";
const PREFIX: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/wine");
const ZIP: &str =
    concat!("target/windows/falling-banana-", env!("CARGO_PKG_VERSION"), "-windows.zip");

/// Wine would offer to download the first two.
const UNWANTED: &str = "mscoree,mshtml,winemenubuilder.exe";

/// A prefix has one display at a time.
static TURN: Mutex<()> = Mutex::new(());
static INSTALLED: Once = Once::new();

pub struct Windows {
    pub desktop: Desktop,
    pub sandbox: Sandbox,
    _turn: MutexGuard<'static, ()>,
}

impl Windows {
    /// The words are in the file list.txt.
    pub fn boot(words: &str) -> Windows {
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let windows =
            Windows { desktop: Desktop::start(), sandbox: Sandbox::with_list(words), _turn };
        INSTALLED.call_once(|| windows.install());
        // Started by a game, Wine's services would hold that game's pipes open.
        succeed(&mut windows.program("wineserver", &["--persistent"]));
        succeed(&mut windows.program("wine", &["wineboot"]));
        windows
    }

    fn install(&self) {
        let zip = fs::File::open(in_repository(ZIP)).expect("packaging/windows/build has been run");
        let _ = fs::remove_dir_all(PREFIX);
        succeed(&mut self.program("wine", &["wineboot", "--init"]));
        succeed(&mut self.program("wineserver", &["--wait"]));
        zip::ZipArchive::new(zip).unwrap().extract(drive_c("My Games")).unwrap();
        let random_numbers = drive_c("windows/system32/bcryptprimitives.dll");
        if !random_numbers.exists() {
            compile("bcryptprimitives.c", &random_numbers);
        }
        compile("sapi.c", &drive_c("windows/system32/Speech/Common/sapi.dll"));
    }

    pub fn program(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = self.sandbox.program(program);
        self.desktop.attach(&mut command).args(arguments).envs([
            ("WINEPREFIX", PREFIX),
            ("HOME", env!("CARGO_TARGET_TMPDIR")),
            ("LC_ALL", "C.UTF-8"),
            ("WINEDEBUG", "-all"),
            ("WINEDLLOVERRIDES", &format!("{UNWANTED}=;sapi=b")),
        ]);
        command
    }

    /// `arguments` are split at spaces.
    pub fn game(&self, arguments: &str) -> Command {
        let mut command = self.program("wine", &[GAME]);
        command.args(arguments.split_whitespace());
        command
    }

    /// The voices of sapi.c make up for Wine's own lack of any.
    pub fn game_with_voices(&self, arguments: &str) -> Command {
        let mut command = self.game(arguments);
        command.env("WINEDLLOVERRIDES", format!("{UNWANTED}=;sapi=n"));
        command
    }

    pub fn open(&self, arguments: &str) -> Running {
        let game = Running::start(&mut self.game(arguments));
        self.wait_for_window((1000, 450));
        game
    }

    /// It also moves the window to the corner, where the tests look for it.
    pub fn wait_for_window(&self, size: (u16, u16)) {
        until("the window", || self.desktop.size() == Some(size));
        self.desktop.xdotool("sleep 2 search --onlyvisible --name ^Falling.Banana$ windowmove 0 0");
        self.desktop.wait_for_scene();
        self.desktop.xdotool("sleep 1");
    }

    pub fn set_density(&self, dots_an_inch: &str) {
        let key = r"HKCU\Control Panel\Desktop";
        let value = "LogPixels";
        let edit = ["reg", "add", key, "/v", value, "/t", "REG_DWORD", "/d", dots_an_inch, "/f"];
        succeed(&mut self.program("wine", &edit));
    }
}

impl Drop for Windows {
    fn drop(&mut self) {
        for action in ["--kill", "--wait"] {
            let _ = self.program("wineserver", &[action]).status();
        }
    }
}

pub fn drive_c(path: &str) -> PathBuf {
    Path::new(PREFIX).join("drive_c").join(path)
}

fn compile(source: &str, library: &Path) {
    let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
    compiler.arg("-shared").arg(in_repository("tests/wine").join(source));
    succeed(compiler.args(["-lole32", "-o"]).arg(library));
}

fn succeed(command: &mut Command) {
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    assert!(status.is_ok_and(|status| status.success()), "{command:?} failed, or is not installed");
}
