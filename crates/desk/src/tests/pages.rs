//! What holds for every page.

use banana_core::i18n::Locale;

use super::*;
use crate::address::{Address, Route};
use crate::{Host, Method, Status};

const MARKUP: &str = "<img src=x>\"'&";

fn with_marks() -> Browser {
    let mut desk = planned();
    desk.keep_list("a.txt", format!("cat\t{MARKUP}"))
        .press(&["Edit"])
        .fill("Name of the list", MARKUP)
        .fill("Folder", MARKUP)
        .save_list();
    desk.press(&["Set as a task", "Set the task"])
        .enrol(&format!("Name\tGroup\nA{MARKUP}\t<script>"));
    desk.on_day(8).press(&["Enter marks"]).fill("Sam Reed", "1 2").press(&["Save the marks"]);
    desk
}

#[test]
fn no_get_changes_anything_and_no_text_becomes_markup() {
    for mut desk in [desk(), with_marks()] {
        desk.memory.put(Item::List("copied in.txt"), "owl");
        let before = desk.memory.files();
        assert!(desk.crawl().len() > 20);
        for route in Route::ALL {
            desk.go(&format!("{}?do=delete&sure=yes&press=save", Address::from(*route)));
        }
        assert_eq!(desk.memory.files(), before);
    }
}

#[test]
fn no_page_speaks_of_players_or_rounds() {
    for (address, text) in with_marks()
        .crawl()
        .iter()
        .filter(|(address, _)| !address.starts_with("/list") && !address.starts_with("/sheets"))
    {
        assert!(
            !["player", "Player", " rounds", "Rounds"].iter().any(|word| text.contains(word)),
            "{address}: {text}"
        );
    }
}

#[test]
fn every_page_is_in_the_reader_s_language_and_dates_in_their_form() {
    let mut desk = with_marks();
    for (tag, date) in [
        ("en-GB", "4 Jan 2027"),
        ("en-US", "Jan 4, 2027"),
        ("es", "4 ene 2027"),
        ("fr", "4 janv. 2027"),
        ("de", "4. Jan. 2027"),
    ] {
        desk.languages = vec![tag.to_owned()];
        assert!(desk.go("/").text().replace('\u{a0}', " ").contains(date), "{}", desk.text());
        assert_eq!(desk.attributes("html", "lang"), [Locale::of_tag(tag).unwrap().code()]);
        assert!(desk.crawl().iter().all(|(_, text)| !text.contains("{ $") && !text.contains("{$")));
    }
}

#[test]
fn a_request_that_no_page_would_make_is_refused_with_a_page() {
    let mut desk = with_marks();
    assert_eq!(desk.go("//elsewhere.example/").status, Status::NotFound);
    let names = "do class list task pupil group week term period page draft before after sort stage as start end then seed date";
    for route in Route::ALL {
        for value in [
            "",
            "0",
            "-1",
            "99999999999999999999",
            "18446744073709551615",
            "9999-12-31",
            "-009999-01-01",
            "\u{0}é",
        ] {
            let fields =
                Vec::from_iter(names.split(' ').map(|name| (name.to_owned(), value.to_owned())));
            let address = Address { route: *route, query: fields.clone() }.to_string();
            desk.go(&address).send(Method::Post, &address, fields);
            assert_eq!(desk.all("main").len(), 1, "{address}");
        }
    }
}

#[test]
fn the_desktop_asks_once_where_the_game_is_on_the_web() {
    let planned = planned();
    let mut desk = Browser::on(Host::Desktop, &planned.memory, planned.now);
    desk.press(&["Test code"])
        .fill("Where is the game on the web?", "no address")
        .press(&["Save"])
        .shows("not a web address");
    desk.fill("Where is the game on the web?", "school.example/a/").press(&["Save"]);
    assert_eq!(desk.codes(), [desk.value("The link")]);
    assert!(
        desk.go("/")
            .press(&["Homework link"])
            .value("The link")
            .starts_with("https://school.example/a/#play=1.")
    );
}
