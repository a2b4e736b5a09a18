//! `stats`: the history as a summary, or as rows for a spreadsheet.

use std::io::{self, Write};

use banana_core::classroom::{Archive, Filed, Knowledge, Learning, Stats};
use banana_core::i18n::say;
use banana_core::library::{Library, Stock};
use banana_core::store::{Player, Record, Store};
use banana_core::text::{self, sheet};

use super::output::{Done, Output, ROUND_COLUMNS, check_place, print, write_file};
use crate::desktop::options::StatsArgs;
use crate::desktop::{clock, console};

const LONGEST_BAR: usize = 40;

pub fn run(args: &StatsArgs, store: &Store) -> Done {
    let mut archive = Archive::read(store, clock::now().time).map_err(|error| {
        let file = text::clean(&store.place_of_history());
        format!("{file}: {}", say!("list-unreadable", cause = error.to_string()))
    })?;
    for warning in archive.warnings(store) {
        console::warn(warning);
    }
    let mut nobody = Player::default();
    if let Some(name) = &args.player {
        let mut wanted = archive.roster.called(name.as_str());
        wanted.extend(Player::built_in_called(name.as_str()));
        archive.rounds.retain(|round| wanted.iter().any(|player| player.id == round.player));
        nobody =
            wanted.into_iter().next().unwrap_or_else(|| Player::new(store.new_id(), name.as_str()));
    }
    if args.csv {
        let table = to_csv(&archive.rounds);
        let Some(path) = &args.output else {
            return print(|output| output.write_all(table.as_bytes()));
        };
        check_place(path, Output::Rounds, args.force)?;
        return write_file(path, sheet::BYTE_ORDER_MARK.to_owned() + &table);
    }
    let mut shown = archive.into_stats();
    if shown.is_empty() {
        shown.push(Stats::of(nobody));
    }
    let library = Library::new(store);
    let catalogue = library.catalogue();
    let stock = Stock::new(&library, &catalogue);
    print(|output| {
        shown.iter().enumerate().try_for_each(|(index, stats)| {
            let gap = if index > 0 { "\n" } else { "" };
            write!(output, "{gap}").and_then(|()| write_summary(output, stats))?;
            write_spelling(output, &Learning::of_lists(stats, &stock, None))
        })
    })
}

fn write_summary(output: &mut dyn Write, stats: &Stats) -> io::Result<()> {
    writeln!(output, "{}", say!("stats-player", name = stats.player.title()))?;
    for (name, figure) in stats.figures() {
        writeln!(output, "{name}: {figure}")?;
    }
    if !stats.recent.is_empty() {
        writeln!(output, "{}", say!("stats-misses"))?;
    }
    let width = say!("stats-verdict", verdict = "lost").chars().count();
    for round in &stats.recent {
        let verdict = say!("stats-verdict", verdict = if round.won { "won" } else { "lost" });
        let row = format!(
            "  {verdict:<width$} {:>2} {}",
            round.misses,
            "#".repeat(round.misses.min(LONGEST_BAR))
        );
        writeln!(output, "{}", row.trim_end())?;
    }
    let words = stats.most_missed();
    if !words.is_empty() {
        writeln!(output, "{}", say!("stats-most-missed"))?;
    }
    words.iter().try_for_each(|(word, losses)| {
        writeln!(output, "  {}", say!("stats-lost", word = word.to_string(), count = losses))
    })
}

fn write_spelling(output: &mut dyn Write, lists: &[Learning]) -> io::Result<()> {
    for list in lists {
        writeln!(
            output,
            "{}",
            say!("stats-spelling", list = &list.title, summary = list.summary())
        )?;
        let learning = list.groups.iter().filter(|group| group.knowledge == Knowledge::Learning);
        for group in learning.filter(|group| group.count > 0) {
            writeln!(output, "  {}", say!("stats-learning", words = group.words.join(", ")))?;
        }
    }
    Ok(())
}

fn to_csv(rounds: &[Filed]) -> String {
    let row = |Record { time, player, list, word, won, guesses, misses, .. }: &Record| {
        let cells: [&dyn ToString; 7] = [time, player, list, word, won, guesses, misses];
        sheet::row(cells.map(ToString::to_string))
    };
    sheet::row(ROUND_COLUMNS) + &rounds.iter().map(|round| row(&round.record)).collect::<String>()
}
