//! `stats`: the history as a summary, or as rows for a spreadsheet.

use std::io::{self, Write};

use super::output::{Done, print, write_file};
use crate::desktop::options::StatsArgs;
use crate::desktop::{console, folder};
use crate::language::say;
use crate::session::Learning;
use crate::store::{
    History, Item, Knowledge, ListChanges, Player, Progress, Record, Roster, Stats,
};
use crate::text::{self, sheet};

const LONGEST_BAR: usize = 40;

pub fn run(args: &StatsArgs) -> Done {
    let home = folder::home();
    let file = text::clean(&home.place_of(Item::History));
    let unreadable = |error: io::Error| {
        format!("{file}: {}", say!("list-unreadable", cause = error.to_string()))
    };
    home.document::<Roster>().err().inspect(|error| console::warn(error));
    if args.csv {
        home.document::<ListChanges>().err().inspect(|error| console::warn(error));
        let mut records = History::new(home.clone()).current_rounds().map_err(unreadable)?;
        records.retain(|record| {
            args.player.as_ref().is_none_or(|player| *player == Player::recorded(&record.player))
        });
        let table = to_csv(&records);
        return match &args.output {
            Some(path) => write_file(path, sheet::BYTE_ORDER_MARK.to_owned() + &table),
            None => print(|output| output.write_all(table.as_bytes())),
        };
    }
    let mut progress = Progress::new(&home);
    progress.refresh().map_err(unreadable)?;
    let mut shown: Vec<Stats> = match &args.player {
        Some(player) => vec![progress.stats(player).into_owned()],
        None => progress.all().cloned().collect(),
    };
    if shown.is_empty() {
        shown.push(Stats::default());
    }
    print(|output| {
        shown.iter().enumerate().try_for_each(|(index, stats)| {
            let gap = if index > 0 { "\n" } else { "" };
            write!(output, "{gap}").and_then(|()| write_summary(output, stats))?;
            write_spelling(output, &Learning::of_lists(stats, &home, None))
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

fn to_csv(records: &[Record]) -> String {
    let row = |Record { time, player, list, word, won, guesses, misses, .. }: &Record| {
        let cells: [&dyn ToString; 7] = [time, player, list, word, won, guesses, misses];
        sheet::row(cells.map(ToString::to_string))
    };
    let heads = sheet::row(["time", "player", "list", "word", "won", "guesses", "misses"]);
    heads + &records.iter().map(row).collect::<String>()
}
