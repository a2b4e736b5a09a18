//! What each command does, and the exit status.

mod check;
mod data;
mod desk;
mod link;
mod markbook;
mod output;
mod paper;
mod play;
mod report;
mod stats;
mod transfer;

use std::io::{self, Write};
use std::process::ExitCode;

use banana_core::i18n::{English, Locales, say};
use banana_core::words::packs::BuiltIn;
use clap::Parser;

use super::console;
use super::options::{Cli, Command};

const WRONG_OPTIONS: u8 = 2;

/// Runs the `falling-banana` program on the process's arguments.
pub fn run() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // clap quotes a bad argument as it was given.
        Err(error) if error.use_stderr() => {
            console::warn(error.to_string().trim_end());
            return ExitCode::from(WRONG_OPTIONS);
        }
        Err(help) => help.exit(),
    };
    Locales::change(|locales| {
        locales.console = cli.lang.unwrap_or_default();
        locales.english = English::first_of(sys_locale::get_locales());
    });
    let done = match cli.command {
        None => play::banana(cli.play, cli.lang),
        Some(Command::Hangman(args)) => play::hangman(args),
        Some(Command::Desk(args)) => desk::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Link(args)) => data::with(|store| link::run(&args, store)),
        Some(Command::Stats(args)) => data::with(|store| stats::run(&args, store)),
        Some(Command::Report(args)) => data::with(|store| report::run(&args, store)),
        Some(Command::Markbook(args)) => data::with(|store| markbook::run(&args, store)),
        Some(Command::Print(args)) => data::with(|store| paper::run(&args, store)),
        Some(Command::Export(args)) => data::with(|store| transfer::export(&args, store)),
        Some(Command::Import(args)) => data::with(|store| transfer::import(&args, store)),
        Some(Command::Packs) => output::print(list_packs),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::warn(format_args!("falling-banana: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn list_packs(output: &mut dyn Write) -> io::Result<()> {
    BuiltIn::all().try_for_each(|pack| {
        let words = say!("word-count", count = pack.list().entries().len());
        writeln!(output, "{:<17}{}, {words}", pack.name(), pack.title())
    })
}
