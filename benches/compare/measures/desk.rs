//! How soon each page of the desk opens with five years stored.

use std::collections::{BTreeMap, HashSet};
use std::fs::OpenOptions;
use std::io::Write;
use std::time::Instant;

use jiff::ZonedDateTime;

use super::table::{milliseconds, percentile, row};
use crate::support::desk::{Served, Visitor};
use crate::support::school::school_after;

const RUNS: usize = 5;

pub fn measure() {
    let school = school_after(5, ZonedDateTime::now().date());
    school.write("data/settings.json", r#"{"version": 1, "site": "https://school.example/"}"#);
    let round = school.read("data/history.jsonl").split_inclusive('\n').take(1).collect::<String>();
    let mut history =
        OpenOptions::new().append(true).open(school.path("data/history.jsonl")).unwrap();
    let Served { process: _running, visitor } = Served::start(&school);
    let mut slowest = BTreeMap::<String, [f64; 2]>::new();
    for address in addresses(&visitor) {
        let time = || {
            let start = Instant::now();
            assert!(visitor.get(&address).status < 400, "{address}");
            milliseconds(start.elapsed())
        };
        // A round that has just come in makes the desk work everything out afresh.
        let run = |_| history.write_all(round.as_bytes()).map(|()| (time(), time())).unwrap();
        let (afresh, again) = (0..RUNS).map(run).unzip();
        let [afresh, again] = [afresh, again].map(|times| percentile(times, 0.5));
        let worst = slowest.entry(address.split('?').take(1).collect()).or_default();
        *worst = [afresh.max(worst[0]), again.max(worst[1])];
    }
    for (page, [afresh, again]) in slowest {
        row(&format!("The desk's {page}"), format!("{afresh:.0} ms, then {again:.0} ms"), "300 ms");
    }
}

/// Follows every link, and keeps one address of each form.
fn addresses(visitor: &Visitor) -> Vec<String> {
    let (mut waiting, mut forms, mut found) =
        (vec!["/".to_owned(), "/markbook?skill=1".to_owned()], HashSet::new(), Vec::new());
    while let Some(address) = waiting.pop() {
        let names = address.split(['?', '&']).filter_map(|part| part.split('=').next());
        if forms.insert(String::from_iter(names.filter(|name| !["sort", "reverse"].contains(name))))
        {
            let page = visitor.get(&address).body.replace("&amp;", "&");
            let links = page.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next());
            waiting.extend(links.filter(|link| link.starts_with('/')).map(str::to_owned));
            found.push(address);
        }
    }
    found
}
