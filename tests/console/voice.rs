//! The voices of Linux: what their programs are given, and what espeak-ng makes of it.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::assert_has;
use crate::support::sandbox::{Running, Sandbox, until};

const SPELL: &str = "list.txt --console --spell";
const RECORDER: &str =
    r#"pcm.!default { type file; slave.pcm { type null }; file "|cat >> heard.raw"; format raw }"#;

/// Plays with a speech-dispatcher that has a French voice, and notes what it is asked to say.
fn with_dispatcher(sandbox: &Sandbox) -> Running {
    let script = r#"#!/bin/sh
if [ "$1" = --list-synthesis-voices ]; then echo 'French fr-FR none'; exit; fi
read -r text; echo "$* < $text" >> said.txt
"#;
    sandbox.write("bin/spd-say", script);
    fs::set_permissions(sandbox.path("bin/spd-say"), Permissions::from_mode(0o755)).unwrap();
    Running::start(sandbox.command(SPELL).env("PATH", sandbox.path("bin")))
}

#[test]
fn a_word_reaches_the_voice_only_as_plain_text_on_its_input() {
    let sandbox = Sandbox::with_list("# language: fr\nWord\tHint\n\"--o [[x]] $(y)\"\t\n");
    let mut game = with_dispatcher(&sandbox);
    until("the word", || !sandbox.read("said.txt").is_empty());
    game.send("??\n");
    until("the word again", || sandbox.read("said.txt").lines().count() == 2);
    let said = "--pipe-mode --wait -l fr -r -15 < o x y\n--pipe-mode --wait -l fr -r -70 < o x y\n";
    assert_eq!(sandbox.read("said.txt"), said);
    assert!(!game.finish_with("").out.contains("Look at the word"));
}

#[test]
fn a_word_with_no_voice_in_its_language_is_shown() {
    let sandbox = Sandbox::with_list("# language: es\npan");
    assert_has(&with_dispatcher(&sandbox).finish_with("").out, "Look at the word: pan");
    assert_eq!(sandbox.read("said.txt"), "");
}

#[test]
#[ignore = "needs espeak-ng and libasound2"]
fn espeak_makes_real_samples_and_more_of_them_slowly() {
    let sandbox = Sandbox::with_list("elephant");
    assert_has(&sandbox.run(SPELL, "").out, "Look at the word: elephant");

    sandbox.write("alsa.conf", RECORDER);
    let loud = || {
        let heard = fs::read(sandbox.path("heard.raw")).unwrap_or_default();
        heard
            .as_chunks()
            .0
            .iter()
            .filter(|&&pair| i16::from_ne_bytes(pair).unsigned_abs() > 1000)
            .count()
    };
    let mut game = Running::start(&mut sandbox.command(SPELL));
    game.wait_for("Listen, and write", 1);
    until("a word's worth of sound", || loud() > 3000);
    game.send("??\n");
    until("more than twice as much", || loud() > 12_000);
    assert_eq!(game.err(), "");
}

#[test]
fn a_language_that_is_to_have_no_voice_has_none_in_the_console_either() {
    let sandbox = Sandbox::with_list("# language: fr\npain");
    sandbox.write("data/settings.json", r#"{"version": 1, "voices": {"fr": null}}"#);
    assert_has(&with_dispatcher(&sandbox).finish_with("").out, "Look at the word: pain");
    assert_eq!(sandbox.read("said.txt"), "");
}
