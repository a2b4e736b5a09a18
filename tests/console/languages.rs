//! `--lang`, and what does not follow it.

use crate::support::sandbox::{Running, Sandbox};
use crate::{assert_has, lines};

#[test]
fn the_console_speaks_english_whatever_the_system_or_the_menu_has_chosen() {
    let english = Sandbox::with_list("ox").run("list.txt --console", lines("oxn"));
    let sandbox = Sandbox::with_list("ox");
    sandbox.write("data/settings.json", r#"{"version": 1, "lang": "fr"}"#);
    let mut command = sandbox.command("list.txt --console");
    command.env("LANGUAGE", "de").env("LANG", "de_DE.UTF-8");
    let german = Running::start(&mut command).finish_with(lines("oxn"));
    assert_has(&english.out, "You win!");
    assert_eq!((german.out, german.err), (english.out, english.err));
}

#[test]
fn with_the_option_it_speaks_that_language_and_understands_its_yes() {
    for (code, yes, word_was) in
        [("es", "sí", "La palabra era"), ("fr", "oui", "Le mot était"), ("de", "j", "Das Wort war")]
    {
        let arguments = format!("list.txt --console --lang {code}");
        let played = Sandbox::with_list("ox").run(&arguments, format!("o\nx\n{yes}\no\nx\nn\n"));
        assert_eq!(played.out.matches(word_was).count(), 2, "{}", played.out);
    }
}

#[test]
fn what_programs_read_is_the_same_in_every_language() {
    let sandbox = Sandbox::with_list("ox\nox\n123");
    sandbox.run("list.txt --console --lang de", lines("oxn"));
    assert_has(&sandbox.read("data/history.jsonl"), r#""player":"Guest""#);
    for command in ["check list.txt --json", "stats --csv"] {
        let [plain, french] =
            ["", "--lang fr"].map(|lang| sandbox.run(&format!("{command} {lang}"), ""));
        assert_eq!((french.status, french.out), (Some(0), plain.out));
    }
    assert_has(&sandbox.run("check list.txt --lang fr", "").out, "Mots\u{a0}: 1");
}

#[test]
fn a_language_that_the_game_does_not_speak_is_refused_with_those_that_it_does() {
    let refused = Sandbox::new().run("--lang it", "");
    assert_eq!(refused.status, Some(2));
    assert_has(&refused.err, "en, es, fr");
}
