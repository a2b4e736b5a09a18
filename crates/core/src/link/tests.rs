use proptest::prelude::*;

use super::error::MOST_BYTES;
use super::*;
use crate::library::{self, Library, SentList};
use crate::rules::Accents;
use crate::store::{Difficulty, Memory};
use crate::testing::{list, seeded};
use crate::words::{Reading, packs};

fn address_of(words: Words) -> Result<String, LinkError> {
    Link { words, seed: Some(3), rules: None, mode: Default::default(), asks_name: false }
        .at(&"example.org/game/".parse().unwrap())
}

fn read(address: &str) -> Result<Link, LinkError> {
    Link::in_pasted(address).expect("it is an address")
}

fn sent_list(name: &str, entries: &[(&str, &str)]) -> SentList {
    let entries = entries.iter().map(|&(word, hint)| (word.into(), hint.into())).collect();
    SentList { name: name.to_owned(), entries, ..SentList::default() }
}

/// These were made once, by another zlib from the manual's description. Never make them again.
#[test]
fn links_of_version_one_open_in_every_release() {
    let links: Vec<Link> = include_str!("../../../../tests/links-v1.txt")
        .lines()
        .map(|line| read(line).unwrap())
        .collect();
    let week = sent_list("Week 3.csv", &[("café", "A \"small\" restaurant"), ("ice cream", "")]);
    let link = |words, seed, gentle, bananas, accents| Link {
        asks_name: false,
        mode: Default::default(),
        words,
        seed,
        rules: Some((Difficulty { gentle, bananas, extra: 0 }, accents)),
    };
    assert_eq!(
        links,
        [
            link(Words::List(week), Some(u64::MAX), true, Some(5), Accents::Exact),
            link(Words::Pack("animals".into()), Some(3), false, None, Accents::Folded),
            link(Words::Classic, Some(0), true, None, Accents::Folded),
            link(
                Words::Secret("owl".into(), "It hoots".into()),
                None,
                false,
                None,
                Accents::Folded
            ),
        ]
    );
}

#[test]
fn a_link_can_be_written_out() {
    let link = |words, seed| {
        Ok(Link { words, seed, rules: None, asks_name: false, mode: Default::default() })
    };
    for (fragment, expected) in [
        ("pack=Animals&seed=3", link(Words::Pack("animals".into()), Some(3))),
        ("seed=3&from=mail", link(Words::Classic, Some(3))),
        ("daily", link(Words::Daily, None)),
        ("pack=animals&seed=x", Err(LinkError::BadSeed)),
        ("pack=", Err(LinkError::CutShort)),
        ("top", Err(LinkError::NoWords)),
        ("play=2.abc", Err(LinkError::Newer)),
    ] {
        assert_eq!(Link::of_fragment(fragment), expected, "{fragment}");
    }
}

#[test]
fn built_in_lists_go_by_name_and_others_are_hidden_inside() {
    assert_eq!(Words::of_list(&packs::classic()), Words::Classic);
    assert_eq!(Words::of_list(&packs::PACKS[0].list()), Words::Pack("animals".into()));
    let address = address_of(Words::of_list(&list("elephant - It has a trunk"))).unwrap();
    assert!(address.starts_with("https://example.org/game/#play=1.") && !address.contains("eleph"));
}

#[test]
fn every_cut_is_told_and_no_damage_changes_the_words() {
    let address = address_of(Words::of_list(&list("cat - It purrs\nowl - It hoots"))).unwrap();
    let start = address.find('#').unwrap() + "#play".len();
    for at in start..address.len() {
        assert_eq!(read(&address[..at]), Err(LinkError::CutShort), "{}", &address[..at]);
        for other in ["A", "é"] {
            let damaged = read(&format!("{}{other}{}", &address[..at], &address[at + 1..]));
            assert!(damaged.is_err() || damaged == read(&address));
        }
    }
}

#[test]
fn a_link_survives_mail_and_a_list_that_names_its_source_is_no_link() {
    let address = address_of(Words::Classic).unwrap();
    let (first, second) = address.split_at(40);
    assert_eq!(read(&format!(" <{first}\r\n{second}>.\n")), read(&address));
    assert_eq!(read("https://example.org/"), Err(LinkError::NoWords));
    for text in ["https://example.org/#daily\ncat", "#daily", "cat - https://example.org/#daily"] {
        assert_eq!(Link::in_pasted(text), None);
    }
}

#[test]
fn nothing_past_the_limit_is_packed_or_unpacked() {
    use base64::prelude::*;
    let long = Words::Secret("ox".into(), "a".repeat(MOST_BYTES));
    assert_eq!(address_of(long), Err(LinkError::ListTooLong));
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; MOST_BYTES + 1], 6);
    let fragment = format!("play=1.{}", BASE64_URL_SAFE_NO_PAD.encode(bomb));
    assert_eq!(Link::of_fragment(&fragment), Err(LinkError::Swollen));
}

#[test]
fn a_list_is_kept_under_a_harmless_name() {
    for (sent, kept) in [
        ("Week 3.csv", "Week 3.txt"),
        ("../../settings.json", "-..-settings.txt"),
        ("C:\\run.bat", "C--run.txt"),
        ("com1.old.txt", "list-com1.old.txt"),
        ("..", "list.txt"),
        (&"ж".repeat(200), &format!("{}.txt", "ж".repeat(50))),
    ] {
        let store = Memory::default().store();
        assert!(library::receive(&Library::new(&store), &sent_list(sent, &[("ox", "")])).is_ok());
        assert_eq!(Vec::from_iter(store.list_files().unwrap()), [kept]);
    }
}

#[test]
fn a_site_is_a_web_address() {
    for (typed, site) in [
        (" school.example/word games/#daily", Some("https://school.example/word%20games/")),
        ("http://localhost:8000", Some("http://localhost:8000")),
        ("HTTP://[::1]/a?b", Some("HTTP://[::1]/a?b")),
        ("javascript:alert(1.0)", None),
        ("file:///game/index.html", None),
        ("https://school.example/\u{1b}[2J", None),
        ("my site", None),
        ("banana", None),
        ("", None),
    ] {
        assert_eq!(typed.parse::<Site>().ok().map(|site| site.to_string()).as_deref(), site);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_list_comes_out_of_a_link_as_it_went_in(
        rows in prop::collection::btree_map("[-#1.,\"<&=\\[ a-cé]{0,6}[x-z]", "\\PC{0,12}", 1..6),
    ) {
        let cells = Vec::from_iter(rows.iter().map(|(word, hint)| [word.as_str(), hint]));
        let sent = Reading::of_entries("test.txt", &cells, None, Default::default()).into_list().unwrap();
        let address = address_of(Words::of_list(&sent)).unwrap();
        prop_assert!(address.ends_with(|last: char| last.is_ascii_alphanumeric()));
        let Words::List(received) = read(&address).unwrap().words else { panic!("{address}") };
        let kept = received.read("link");
        prop_assert_eq!(&kept.entries[..], sent.entries());
    }
}
