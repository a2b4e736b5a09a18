//! Holds the source to what docs/architecture.md says of it, where the compiler cannot.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use banana_core::i18n::Locale;

/// Within each crate, imports run down its list.
const LAYERS: [(&str, &str); 2] = [
    ("src", "desktop web window app game view play"),
    ("crates/core/src", "sync link classroom library store teaching words rules i18n text"),
];

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Returns each Rust file under `path`, without its tests and comments.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_stem().is_some_and(|stem| stem == "tests" || stem == "testing") {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    let code =
        lines.filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, "\n"]);
    vec![(path.to_owned(), code.collect())]
}

fn all_sources() -> Vec<(PathBuf, String)> {
    [
        "src",
        "crates/core/src",
        "crates/reader/src",
        "crates/desk/src",
        "crates/phonics/src",
        "crates/protocol/src",
    ]
    .iter()
    .flat_map(|root| sources(&in_repository(root)))
    .collect()
}

/// `rand::` is not to be found in `Operand::`.
fn has_word(code: &str, text: &str) -> bool {
    let begins_a_word = |at: usize| !code[..at].ends_with(char::is_alphabetic);
    code.match_indices(text).any(|(at, _)| text.starts_with("::") || begins_a_word(at))
}

#[track_caller]
fn assert_lack(sources: &[(PathBuf, String)], texts: &[&str]) {
    assert!(!sources.is_empty());
    for (file, code) in sources {
        assert_eq!(texts.iter().find(|text| has_word(code, text)), None, "{file:?}");
    }
}

#[test]
fn imports_run_down_the_layers() {
    for (root, layers) in LAYERS {
        let layers = Vec::from_iter(layers.split(' '));
        for (depth, layer) in layers.iter().enumerate() {
            let sources = sources(&in_repository(root).join(layer));
            for above in &layers[..depth] {
                assert_lack(&sources, &[&format!("crate::{above}")]);
            }
        }
    }
}

#[test]
fn only_the_desktop_touches_files_threads_the_environment_or_the_clock() {
    let mut sources = all_sources();
    // `Game::new` takes a file's name.
    let allowed = ["src/desktop", "src/game/file.rs"].map(in_repository);
    sources.retain(|(file, _)| !allowed.iter().any(|place| file.starts_with(place)));
    assert_lack(
        &sources,
        &[
            "fs::",
            "thread::",
            "env::",
            "std::net",
            "Command::",
            "Instant",
            "::now(",
            "rand::",
            "io::std",
        ],
    );
}

#[test]
fn only_the_window_and_the_platform_call_macroquad() {
    let mut sources = sources(&in_repository("src"));
    sources.retain(|(file, _)| !file.iter().any(|step| step == "window" || step == "platform"));
    assert_lack(&sources, &["macroquad::"]);
}

fn wording(file: &str) -> String {
    fs::read_to_string(in_repository("crates/core/assets/language").join(file)).unwrap()
}

fn ids_in(fluent: &str) -> BTreeSet<&str> {
    fluent.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect()
}

fn said_in(sources: &[(PathBuf, String)]) -> BTreeSet<&str> {
    let calls = sources.iter().flat_map(|(_, code)| code.split("say!(").skip(1));
    calls.filter_map(|call| call.split('"').nth(1)).collect()
}

#[test]
fn only_the_desk_says_what_is_in_its_own_files() {
    let (desk, others): (Vec<_>, Vec<_>) = all_sources()
        .into_iter()
        .partition(|(file, _)| file.starts_with(in_repository("crates/desk")));
    assert_lack(&desk, &["i18n::say", "banana_core::say"]);
    assert_lack(&others, &["desk::say"]);
    let english = wording("desk/en.ftl");
    assert_eq!(said_in(&others).intersection(&ids_in(&english)).next(), None);
    for code in Locale::all().map(Locale::code) {
        assert_eq!(ids_in(&wording(&format!("desk/{code}.ftl"))), ids_in(&english), "{code}");
    }
}

#[test]
fn the_fluent_files_have_every_message_that_is_said_and_no_other() {
    let fluent = wording("en.ftl") + &wording("desk/en.ftl");
    let sources = all_sources();
    let (written, said) = (ids_in(&fluent), said_in(&sources));
    assert_eq!(said.difference(&written).next(), None, "it is said but not written");
    let page =
        String::from_iter(["index.html", "desk/index.html"].map(|page| {
            fs::read_to_string(in_repository("packaging/web/site").join(page)).unwrap()
        }));
    for id in written.difference(&said) {
        let is_used = fluent.contains(&format!("{{ {id} }}")) || page.contains(&format!("@{id}@"));
        assert!(is_used, "{id} is never said");
    }
}

#[test]
fn the_screens_have_no_wording_of_their_own() {
    let is_wording = |text: &&str| {
        text.as_bytes()
            .windows(2)
            .any(|pair| pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase())
    };
    for layer in ["src/window", "src/app", "src/game", "src/view"] {
        for (file, code) in sources(&in_repository(layer)) {
            let mut strings = code.lines().flat_map(|line| line.split('"').skip(1).step_by(2));
            assert_eq!(strings.find(is_wording), None, "{file:?}");
        }
    }
}
