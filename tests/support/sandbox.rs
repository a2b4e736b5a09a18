//! Runs the real binary in a folder of its own, away from the user's data and display.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_falling-banana");

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Waits for something that is bound to happen. The limit only turns a hang into a failure.
#[track_caller]
pub fn until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(1));
    }
}

pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Finished {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox(TempDir::new().unwrap())
    }

    /// The words are in the file list.txt.
    pub fn with_list(words: &str) -> Sandbox {
        let sandbox = Sandbox::new();
        sandbox.write("list.txt", words);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(arguments.split_whitespace());
        command
    }

    /// Runs any program in the surroundings that the game is to have.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path());
        command
            .env("FALLING_BANANA_HOME", self.path("data"))
            .env("LANGUAGE", "en")
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Finished {
        Running::start(&mut self.command(arguments)).finish_with(input)
    }
}

/// A process whose output is gathered as it comes. It is killed when dropped.
pub struct Running {
    pub child: Child,
    out: Gathered,
    err: Gathered,
}

impl Running {
    pub fn start(command: &mut Command) -> Running {
        let mut child =
            command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        Running {
            out: Gathered::from(child.stdout.take()),
            err: Gathered::from(child.stderr.take()),
            child,
        }
    }

    pub fn out(&self) -> String {
        self.out.text()
    }

    pub fn err(&self) -> String {
        self.err.text()
    }

    pub fn send(&mut self, input: impl AsRef<[u8]>) {
        // A game that has ended reads no more.
        let _ = self.child.stdin.as_mut().unwrap().write_all(input.as_ref());
    }

    #[track_caller]
    pub fn wait_for(&self, part: &str, times: usize) {
        until(part, || self.out().matches(part).count() >= times);
    }

    pub fn finish_with(mut self, input: impl AsRef<[u8]>) -> Finished {
        self.send(input);
        self.child.stdin = None;
        self.finish()
    }

    pub fn finish(&mut self) -> Finished {
        until("the process to end", || self.child.try_wait().unwrap().is_some());
        for reader in [self.out.reader.take(), self.err.reader.take()].into_iter().flatten() {
            reader.join().unwrap();
        }
        Finished { status: self.child.wait().unwrap().code(), out: self.out(), err: self.err() }
    }

    /// A figure from Linux's /proc/PID/status, such as VmRSS.
    pub fn memory_mib(&self, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct Gathered {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: Option<JoinHandle<()>>,
}

impl Gathered {
    pub fn from(stream: Option<impl Read + Send + 'static>) -> Gathered {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = bytes.clone();
        let gather = move |mut stream| {
            let mut buffer = [0; 8192];
            while let Ok(count @ 1..) = Read::read(&mut stream, &mut buffer) {
                shared.lock().unwrap().extend(&buffer[..count]);
            }
        };
        Gathered { bytes, reader: stream.map(|stream| thread::spawn(move || gather(stream))) }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes.lock().unwrap()).into_owned()
    }
}
