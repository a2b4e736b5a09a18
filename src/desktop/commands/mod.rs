//! What each command does, and the exit status.

mod check;
mod link;
mod moving;
mod output;
mod play;
mod report;
mod stats;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Args, FromArgMatches, Parser};

use crate::desktop::console;
use crate::desktop::options::{Cli, Command, PlayArgs};
use crate::language::{Locales, say};
use crate::words::packs::PACKS;

const WRONG_OPTIONS: u8 = 2;
const LATER_COMMANDS: [&str; 4] = ["link", "report", "export", "import"];

/// Runs the `falling-banana` program on the process's arguments.
pub fn run() -> ExitCode {
    let cli = match parse_arguments() {
        Ok(cli) => cli,
        // clap quotes a bad argument as it was given.
        Err(error) if error.use_stderr() => {
            console::warn(error.to_string().trim_end());
            return ExitCode::from(WRONG_OPTIONS);
        }
        Err(help) => help.exit(),
    };
    Locales::change(|locales| locales.console = cli.lang.unwrap_or_default());
    let done = match cli.command {
        None => play::banana(cli.play, cli.lang),
        Some(Command::Hangman(args)) => play::hangman(args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Link(args)) => link::run(&args),
        Some(Command::Stats(args)) => stats::run(&args),
        Some(Command::Report(args)) => report::run(&args),
        Some(Command::Export(args)) => moving::export(&args.file),
        Some(Command::Import(args)) => moving::import(&args.file),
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

fn parse_arguments() -> Result<Cli, clap::Error> {
    // Building the parser takes longer than all else before the first question.
    if std::env::args_os().len() <= 1 {
        return Ok(Cli::default());
    }
    with_a_list_named_like_a_command().map_or_else(Cli::try_parse, Ok)
}

/// `falling-banana link` played a file of that name before there was such a command, and still does.
fn with_a_list_named_like_a_command() -> Option<Cli> {
    let first = std::env::args_os().nth(1)?;
    if !LATER_COMMANDS.iter().any(|&name| first == name) || !Path::new(&first).is_file() {
        return None;
    }
    let without_commands = PlayArgs::augment_args(clap::Command::new("falling-banana"));
    let play = PlayArgs::from_arg_matches(&without_commands.try_get_matches().ok()?).ok()?;
    Some(Cli { command: None, play, lang: None })
}

fn list_packs(output: &mut dyn Write) -> io::Result<()> {
    PACKS.iter().try_for_each(|pack| {
        let words = say!("word-count", count = pack.list().entries().len());
        writeln!(output, "{:<17}{}, {words}", pack.name, pack.title())
    })
}
