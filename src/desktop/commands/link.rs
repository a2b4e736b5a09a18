//! `link`: a word list as a link to the game's site.

use super::output::{Done, print};
use crate::desktop::clock;
use crate::desktop::console::{self, questions};
use crate::desktop::options::{DifficultyArgs, LinkArgs};
use crate::session::Rules;
use crate::session::link::{Link, Words};
use crate::session::shelf::Opened;

pub fn run(args: &LinkArgs) -> Done {
    let Opened { list, warning } = questions::open_file(&args.file, &args.reading.options())?;
    warning.inspect(|warning| console::warn(&warning.for_console));
    let DifficultyArgs { gentle, bananas } = args.difficulty;
    let mode = args.mode.chosen().unwrap_or_default();
    let rules =
        Rules { mode, gentle, bananas, accents: args.reading.accents(), ..Rules::default() };
    let link = Link::new(Words::of_list(&list), clock::seed(args.seed).number(), rules);
    let address = Link { asks_name: args.ask_name, ..link }.at(&args.base)?;
    print(|output| writeln!(output, "{address}"))
}
