use std::time::{Duration, UNIX_EPOCH};

use base64::prelude::*;
use serde_json::{Value, json};

use crate::support::sandbox::Sandbox;

fn unpacked(link: &str) -> Value {
    let packed = link.strip_prefix("https://school.example/b/#play=1.").unwrap().trim_end();
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).unwrap();
    serde_json::from_slice(&miniz_oxide::inflate::decompress_to_vec_zlib(&bytes).unwrap()).unwrap()
}

#[test]
fn a_link_carries_the_list_the_seed_and_the_difficulty_and_tells_of_skipped_lines() {
    let sandbox = Sandbox::with_list("cat - It purrs\n1234 - A number\nowl - It hoots");
    let file = std::fs::File::options().write(true).open(sandbox.path("list.txt")).unwrap();
    file.set_modified(UNIX_EPOCH + Duration::from_secs(1_790_000_000)).unwrap();
    let run =
        sandbox.run("link ./list.txt --base school.example/b/ --seed 7 --gentle --bananas 4", "");
    assert!(run.status == Some(0) && run.err.contains("1 line of the list skipped"), "{run:?}");
    let list = json!({"name": "list.txt", "entries": [["cat", "It purrs"], ["owl", "It hoots"]], "revision": 1_790_000_000});
    let expected = json!({"words": {"list": list}, "seed": 7, "gentle": true, "bananas": 4});
    assert_eq!(unpacked(&run.out), expected);
}

#[test]
fn a_kept_list_s_link_has_its_id_and_a_later_revision_once_its_file_is_changed() {
    let sandbox = Sandbox::new();
    let [old, new] = ["sheap", "sheep"].map(|word| {
        sandbox.write("data/lists/Farm.txt", word);
        unpacked(&sandbox.run("link --list farm --base school.example/b/", "").out)["words"]["list"]
            .take()
    });
    assert!(old["id"].is_string() && old["id"] == new["id"]);
    assert_eq!(
        [&old["revision"], &new["revision"], &new["name"]],
        [&json!(0), &json!(1), &json!("Farm.txt")]
    );
}

#[test]
fn a_link_without_a_seed_is_given_one() {
    let run = Sandbox::with_list("cat").run("link list.txt --base school.example/b/", "");
    assert!(unpacked(&run.out)["seed"].is_u64());
}

#[test]
fn no_link_is_printed_for_a_bad_address_or_list() {
    let sandbox = Sandbox::with_list("cat");
    sandbox.write("long.txt", format!("cat - {}", "purr ".repeat(120_000)));
    for (arguments, status, cause) in [
        ("link list.txt", 2, "--base"),
        ("link list.txt --base javascript:alert(1)", 2, "not a web address"),
        ("link gone.txt --base school.example", 1, "no such file"),
        ("link long.txt --base school.example", 1, "512 KiB"),
    ] {
        let run = sandbox.run(arguments, "");
        assert!(
            run.status == Some(status) && run.err.contains(cause) && run.out.is_empty(),
            "{run:?}"
        );
    }
}

#[test]
fn a_link_that_asks_for_a_name_is_a_task_with_its_words_fixed() {
    let sandbox = Sandbox::with_list("cat\nowl");
    let run = sandbox.run("link list.txt --base https://school.example/b/ --ask-name --spell", "");
    let link = unpacked(&run.out);
    let task = &link["words"]["task"];
    assert!(link.get("ask_name").is_none() && task["class"].is_string());
    assert_eq!(
        (task["mode"].as_str(), task["entries"].as_array().map(Vec::len)),
        (Some("spell"), Some(2))
    );
}
