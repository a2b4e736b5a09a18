//! Start, memory and waiting, beside KHangMan on one Xvfb.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::table::{compare, milliseconds};
use super::{REST, STARTS};
use crate::support::desktop::Desktop;
use crate::support::sandbox::{Running, Sandbox};
use crate::support::year::with_id;

const SITTINGS: usize = 3;
const WAIT: Duration = Duration::from_secs(10);
const KHANGMAN_START_BUTTON: (i16, i16) = (30, 30);

pub fn measure() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::with_list("entries");
    let ours = || sandbox.command("list.txt");
    let theirs = || khangman(&sandbox);
    let beside = |measure, unit, pairs: Vec<[f64; 2]>, target| {
        compare(measure, "KHangMan", unit, &pairs, target);
    };

    let veteran = with_long_history();
    let start_each = |_| {
        [ours(), theirs(), veteran.command("list.txt")].map(|command| start_time(&desktop, command))
    };
    // The first start of each is not counted: it fills the disk and shader caches.
    let starts: Vec<_> = (0..=STARTS).map(start_each).skip(1).collect();
    let paired = |ours: usize| starts.iter().map(|times| [times[ours], times[1]]).collect();
    beside("Start to first scene", "ms", paired(0), "0.12×");
    beside("The same with 100,000 rounds of history", "ms", paired(2), "0.15×");

    let sittings: Vec<_> = (0..SITTINGS)
        .map(|_| {
            [
                sit(&desktop, ours(), || desktop.click_keys("ea")),
                sit(&desktop, theirs(), || start_khangman_round(&desktop)),
            ]
        })
        .collect();
    let each = |measure: fn(&Sitting) -> f64| {
        sittings.iter().map(|pair| pair.each_ref().map(measure)).collect()
    };
    beside("Peak memory in a round", "MiB", each(|sitting| sitting.peak_mib), "0.65×");
    beside("CPU while waiting in a round", "%", each(|sitting| sitting.cpu_percent), "0.02×");
}

fn with_long_history() -> Sandbox {
    let sandbox = Sandbox::with_list("entries");
    sandbox.run("--console list.txt", "e\nn\nt\nr\ni\ns\n");
    let line = sandbox.read("data/history.jsonl");
    sandbox
        .write("data/history.jsonl", (0..100_000).map(|id| with_id(&line, id)).collect::<String>());
    sandbox
}

fn khangman(sandbox: &Sandbox) -> Command {
    let installed = ["/usr/games/khangman", "/usr/bin/khangman"]
        .into_iter()
        .find(|path| fs::exists(path).unwrap_or(false));
    let mut command =
        Command::new(installed.expect("install khangman, as docs/performance.md says"));
    command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env_remove("WAYLAND_DISPLAY");
    command.env("XDG_CONFIG_HOME", sandbox.path("kde")).env("XDG_DATA_HOME", sandbox.path("kde"));
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn start_khangman_round(desktop: &Desktop) {
    let lower_half = || desktop.pixels((0, 300, 600, 200));
    let before = lower_half();
    desktop.click(KHANGMAN_START_BUTTON);
    sleep(REST);
    assert!(lower_half() != before, "KHangMan's round did not start");
}

pub fn start_time(desktop: &Desktop, mut command: Command) -> f64 {
    sleep(Duration::from_millis(300));
    let start = Instant::now();
    let _running = desktop.open(&mut command);
    milliseconds(start.elapsed())
}

struct Sitting {
    peak_mib: f64,
    cpu_percent: f64,
}

fn sit(desktop: &Desktop, mut command: Command, enter_round: impl FnOnce()) -> Sitting {
    let running = desktop.open(&mut command);
    sleep(REST);
    enter_round();
    sleep(REST);
    let before = cpu_time(&running);
    sleep(WAIT);
    let cpu_percent = 100.0 * cpu_time(&running).saturating_sub(before).div_duration_f64(WAIT);
    Sitting { peak_mib: running.memory_mib("VmHWM"), cpu_percent }
}

/// Summed over the threads from the scheduler's own count, which is finer than clock ticks.
fn cpu_time(running: &Running) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", running.child.id())).unwrap().flatten();
    let counts =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
    Duration::from_nanos(
        counts.map(|line| line.split(' ').next().unwrap().parse::<u64>().unwrap()).sum(),
    )
}
