//! The `print` command. The browser's tests print its page.

use crate::support::sandbox::Sandbox;
use crate::{assert_has, words_played};

#[test]
fn the_script_has_the_order_of_a_test_with_the_same_seed() {
    let sandbox = Sandbox::with_list("ant\nbee\ncow\ndog\nelk\nfox");
    let test = sandbox.run("list.txt --console --mute --test --seed 5", "zz\n".repeat(6));
    sandbox.run("print list.txt --output p.html --seed 5", "");
    let page = sandbox.read("p.html");
    let script = page.split_once("The teacher's script").unwrap().1;
    let places = Vec::from_iter(
        words_played(&test.out).iter().map(|word| script.find(&format!(">{word}<")).unwrap()),
    );
    assert!(places.len() == 6 && places.is_sorted());
}

#[test]
fn words_stay_text_and_the_test_sheet_has_none() {
    let sandbox = Sandbox::with_list(r#"[["fish&chips", "<img src=x> We had ___ for tea"]]"#);
    sandbox.run("print list.txt --output p.html", "");
    let page = sandbox.read("p.html");
    assert_has(&page, "&lt;img src=x&gt; We had fish&amp;chips for tea");
    let test = page.split("<section").find(|sheet| sheet.contains("Spelling test")).unwrap();
    assert!(!test.contains("fish") && !page.contains("<img") && !page.contains("<figure"));
}

#[test]
fn nothing_is_written_for_a_list_too_long_or_over_a_list() {
    let sandbox = Sandbox::with_list("cat");
    sandbox.write("long.txt", include_str!("../../words1.txt"));
    sandbox.write("mine.html", "<p>My own");
    for (arguments, status, cause) in [
        ("long.txt --output p.html", 1, "at most 100 can be printed"),
        ("list.txt --output list.txt", 1, "must end in"),
        ("list.txt --output mine.html", 1, "it exists"),
        ("list.txt", 2, "--output"),
    ] {
        let run = sandbox.run(&format!("print {arguments}"), "");
        assert!(run.status == Some(status) && run.err.contains(cause), "{run:?}");
    }
    assert!(!sandbox.path("p.html").exists());
}
