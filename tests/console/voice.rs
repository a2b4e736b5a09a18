//! The voices of Linux: what their programs are given, and what espeak-ng makes of it.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::assert_has;
use crate::support::sandbox::{Running, Sandbox, until};

const SPELL: &str = "list.txt --console --spell";
const RECORDER: &str =
    r#"pcm.!default { type file; slave.pcm { type null }; file "|cat >> heard.raw"; format raw }"#;

/// Plays with a speech-dispatcher that has a French voice, and notes what it is asked to say.
fn with_dispatcher(sandbox: &Sandbox) -> Running {
    let script = r#"#!/bin/sh
if [ "$1" = --list-synthesis-voices ]; then echo 'French fr-FR none'; exit; fi
if [ "$1" = --cancel ]; then exit; fi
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
#[ignore = "needs speech-dispatcher"]
fn the_real_speech_dispatcher_cuts_a_word_off_for_the_next() {
    let sandbox = Sandbox::with_list("# language: en\nelephant");
    // This voice is slower than the test is patient, and notes when it begins.
    let module = format!(
        "GenericExecuteSynth \"echo $DATA >> {}; sleep 90\"\nAddVoice \"en\" \"MALE1\" \"slow\"\n",
        sandbox.path("begun.txt").display()
    );
    sandbox.write("speech/modules/slow.conf", module);
    let modules = "AddModule \"slow\" \"sd_generic\" \"slow.conf\"\nDefaultModule slow\n";
    sandbox.write("speech/speechd.conf", format!("AudioOutputMethod \"alsa\"\n{modules}"));
    sandbox.write("alsa.conf", "pcm.!default { type null }");
    let socket = sandbox.path("speech/socket");
    let mut service = sandbox.program("speech-dispatcher");
    service
        .args(["--run-single", "--timeout", "5", "--pid-file", "speech/pid", "--log-dir"])
        .arg(sandbox.path("speech"));
    service.arg("--config-dir").arg(sandbox.path("speech")).arg("--socket-path").arg(&socket);
    let _service = Running::start(service.env("HOME", sandbox.path("")));
    until("the service", || socket.exists());

    // Without this, the game would find espeak-ng first.
    fs::create_dir(sandbox.path("bin")).unwrap();
    symlink("/usr/bin/spd-say", sandbox.path("bin/spd-say")).unwrap();
    let mut game = sandbox.command(SPELL);
    game.env("PATH", sandbox.path("bin"))
        .env("SPEECHD_ADDRESS", format!("unix_socket:{}", socket.display()));
    let mut game = Running::start(game.env("HOME", sandbox.path("")));
    let begun = || sandbox.read("begun.txt").matches("elephant").count();
    for count in 1..=3 {
        until("the word", || begun() >= count);
        game.send("?\n");
    }
    until("the last word", || begun() >= 4);
    let mut cancel = sandbox.program("spd-say");
    cancel.arg("--cancel").env("SPEECHD_ADDRESS", format!("unix_socket:{}", socket.display()));
    assert!(cancel.status().unwrap().success());
}

#[test]
fn a_language_that_is_to_have_no_voice_has_none_in_the_console_either() {
    let sandbox = Sandbox::with_list("# language: fr\npain");
    sandbox.write("data/settings.json", r#"{"version": 1, "voices": {"fr": null}}"#);
    assert_has(&with_dispatcher(&sandbox).finish_with("").out, "Look at the word: pain");
    assert_eq!(sandbox.read("said.txt"), "");
}
