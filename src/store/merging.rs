//! Adds rounds that were played elsewhere to the history, each once however often it comes.

use std::collections::HashMap;
use std::io;

use super::player::Player;
use super::record::Record;
use super::storage::{Home, Item, without_mark};

/// What the history holds already.
pub struct Merger<'a> {
    home: &'a Home,
    /// How often each round is there. A script can play the same one twice in a second.
    known: HashMap<String, usize>,
}

/// The list is left out, since another device may know it by another name.
fn identity(line: &str) -> String {
    let Ok(Record { time, player, word, trail, letters, solves, spelling, .. }) =
        serde_json::from_str(line)
    else {
        return line.to_owned();
    };
    let tries = spelling.map_or(solves, |spelling| spelling.tries);
    serde_json::json!([time, Player::recorded(&player).id(), word, trail, letters, tries])
        .to_string()
}

impl Home {
    /// As written, damaged lines and a newer version's too.
    pub(super) fn history_lines(&self) -> io::Result<Vec<String>> {
        let bytes = self.read(Item::History)?.unwrap_or_default();
        let lines = bytes
            .split(|&byte| byte == b'\n')
            .map(|line| String::from_utf8_lossy(without_mark(line)));
        Ok(lines.map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect())
    }

    pub fn merger(&self) -> io::Result<Merger<'_>> {
        let mut known = HashMap::new();
        for line in self.history_lines()? {
            *known.entry(identity(&line)).or_default() += 1;
        }
        Ok(Merger { home: self, known })
    }
}

impl Merger<'_> {
    /// Returns how many were new.
    pub fn add_rounds(&mut self, rounds: &[Record]) -> io::Result<usize> {
        self.add_lines(&rounds.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?)
    }

    pub(super) fn add_lines(&mut self, lines: &[String]) -> io::Result<usize> {
        let (mut offered, mut fresh) = (HashMap::<String, usize>::new(), Vec::new());
        for line in lines
            .iter()
            .flat_map(|text| text.lines())
            .map(str::trim)
            .filter(|line| !line.is_empty())
        {
            let round = identity(line);
            let known = self.known.get(&round).copied().unwrap_or(0);
            let count = offered.entry(round).or_default();
            *count += 1;
            fresh.extend((*count > known).then_some(line));
        }
        if !fresh.is_empty() {
            self.home.append_line(Item::History, &fresh.join("\n"))?;
        }
        for (round, count) in offered {
            let known = self.known.entry(round).or_default();
            *known = count.max(*known);
        }
        Ok(fresh.len())
    }
}
