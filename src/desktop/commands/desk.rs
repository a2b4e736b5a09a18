//! `desk`: the teacher's desk in the browser, until the command is stopped.

use std::process::{Command, Stdio};
use std::{env, thread};

use banana_core::say;

use super::output::{Done, print};
use crate::app::DeskPage;
use crate::desktop::desk::Server;
use crate::desktop::options::DeskArgs;
use crate::desktop::{console, courier};

pub fn run(args: &DeskArgs) -> Done {
    let server = Server::start(|fragment| drop(thread::spawn(move || play(&fragment))))?;
    print(|output| writeln!(output, "{}", server.address()))?;
    courier::start();
    console::warn(say!("desk-running"));
    if !args.no_open
        && let Err(error) = server.opener(DeskPage::ThisWeek.address())()
    {
        console::warn(say!("no-browser", cause = error.to_string()));
    }
    Ok(server.wait()?)
}

/// A window must have a program's main thread, and can be opened only once.
fn play(fragment: &str) {
    let run = |game| {
        Command::new(game)
            .arg(format!("--link={fragment}"))
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .status()
    };
    if let Err(error) = env::current_exe().and_then(run) {
        console::warn(format_args!("falling-banana: {error}"));
    }
}
