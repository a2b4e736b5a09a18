use std::fs;

use serde_json::Value;

use crate::support::sandbox::{Finished, Running, Sandbox, in_repository};
use crate::support::year::with_id;
use crate::{assert_has, lines, words_played};

const GUEST: &str = "d1e6ee72b0170964";
const HISTORY: &str = "data/history.jsonl";

fn rounds_in_stats(sandbox: &Sandbox) -> usize {
    sandbox.run("stats --csv", "").out.lines().count() - 1
}

#[test]
fn stats_add_up_each_players_rounds() {
    let sandbox = Sandbox::with_list("ox");
    sandbox.run("--console list.txt --player Ann", lines("oxyoaxyabyox"));
    sandbox.run("--console list.txt --player Ben", lines("ab"));
    let expected = "Player: Ann\nRounds: 4\nWins: 3\nCurrent streak: 1\nBest streak: 2\nMisses a round, latest last:\n  \
        won   0\n  won   1 #\n  lost  2 ##\n  won   0\nMost-missed words:\n  ox, lost 1 time\n";
    assert_eq!(sandbox.run("stats --player ann", "").out, expected);
    assert_has(&sandbox.run("stats", "").out, "\nPlayer: Ben\nRounds: 1\nWins: 0\n");
    assert!(
        sandbox.run("stats --csv --player Ben", "").out.ends_with("Z,Ben,list.txt,ox,false,2,2\n")
    );
    assert_has(&sandbox.run("stats --player Cy", "").out, "Rounds: 0");
}

#[test]
fn stats_know_a_renamed_player_by_the_new_name() {
    let sandbox = Sandbox::new();
    sandbox.write(HISTORY, fs::read(in_repository("tests/data-folder-v1/history.jsonl")).unwrap());
    let renaming = r#"{"from": "ann", "to": "Anna", "time": "2026-12-24T12:00:00Z"}"#;
    sandbox.write("data/players.json", format!(r#"{{"version": 1, "renamed": [{renaming}]}}"#));
    assert_has(&sandbox.run("stats", "").out, "Player: Anna\nRounds: 2\n");
    let table = sandbox.run("stats --csv", "").out;
    assert_eq!([",Anna,", ",Ann,"].map(|name| table.matches(name).count()), [2, 1]);
}

#[test]
fn a_cell_that_a_spreadsheet_would_run_stays_text() {
    let sandbox = Sandbox::new();
    sandbox.write("+list.txt", "=a(1,2)\n@a");
    sandbox.run("--console +list.txt --player=-me --word-index 0", lines("aya"));
    let table = sandbox.run("stats --csv", "").out;
    assert_has(&table, ",'-me,'+list.txt,\"'=a(1,2)\",true,1,0\n");
    assert_has(&table, ",'@a,");
}

#[test]
fn a_data_folder_of_format_1_opens_whole() {
    let sandbox = Sandbox::new();
    for file in ["history.jsonl", "settings.json", "lists/pets.txt"] {
        sandbox.write(
            &format!("data/{file}"),
            fs::read(in_repository("tests/data-folder-v1").join(file)).unwrap(),
        );
    }
    let table = "time,player,list,word,won,guesses,misses\n2026-12-24T09:00:00Z,Ann,pets.txt,owl,false,4,3\n\
        2026-12-24T09:01:30Z,Ann,animals,cat,true,4,1\n2026-12-25T10:00:00Z,Ann,words1.txt,juniper,true,7,0\n";
    assert_eq!(sandbox.run("stats --csv", "").out, table);
    let resumed = sandbox.run("--console --resume", "").out;
    assert_has(
        &resumed,
        "Practice: pets.txt. The word has 3 letters.\nHint: It hoots\nWord: _ _ _\nTried: none\nBananas: 12",
    );
    assert_has(
        &sandbox.run("--console --list pets.txt --word-index 0", lines("caty")).out,
        "Ann: 3 wins, streak 3",
    );
    // Remembered settings never change the plain game's words or rules.
    assert!(!sandbox.run("--console --list pets.txt", "").out.contains("Practice"));
    assert_has(
        &sandbox.run("--console --word-index 0", "\n").out,
        "words1.txt. The word has 7 letters.\nWord: _ _ _ _ _ _ _\nTried: none\nBananas: 7",
    );
}

#[test]
fn settings_that_cannot_be_used_are_named_with_the_cause_and_play_goes_on() {
    for (file, cause) in [
        ("data/settings.json", "settings.json is damaged ("),
        ("data/settings.json/makes-it-a-folder", "settings.json cannot be read ("),
    ] {
        let sandbox = Sandbox::with_list("ox");
        sandbox.write(file, "{torn");
        let run = sandbox.run("--console list.txt", lines("ox"));
        assert_eq!((run.status, run.err.lines().count()), (Some(0), 1));
        assert_has(&run.err, cause);
        assert_has(&run.out, "You win!");
    }
}

#[test]
fn a_damaged_class_is_named_and_set_aside_and_its_players_are_found_in_the_history() {
    let sandbox = Sandbox::with_list("ox");
    sandbox.run("--console list.txt --player Ann", lines("ox"));
    sandbox.write("data/class.json", "{torn");
    let run = sandbox.run("--console list.txt --player Ann", lines("oxy"));
    assert_has(&run.err, "class.json is damaged (");
    assert_has(&run.out, "Ann: 2 wins");
    assert_eq!(sandbox.read("data/class.damaged-1.json"), "{torn");
}

#[test]
fn one_unknown_value_is_named_and_the_other_settings_hold() {
    let sandbox = Sandbox::new();
    let settings = r#"{"words": {"pack": "food"}, "practice": "very"}"#;
    sandbox.write("data/settings.json", settings);
    let run = sandbox.run("--console --resume", "");
    assert!(run.out.starts_with("Food. "), "{run:?}");
    assert!(run.err.contains("\"practice\"") && run.err.lines().count() == 1, "{run:?}");
    assert_eq!(sandbox.read("data/settings.json"), settings);
}

#[test]
fn the_first_releases_difficulty_moves_once_to_the_player_who_chose_it() {
    let sandbox = Sandbox::with_list("cat");
    let settings = r#"{"version": 1, "player": "Ann", "gentle": false, "bananas": 12}"#;
    sandbox.write("data/settings.json", settings);
    for (flags, bananas) in [("--player Guest", 3), ("--player Ann", 12), ("--player Ben", 3)] {
        let run = sandbox.run(&format!("--console list.txt {flags}"), "");
        assert_has(&run.out, &format!("Bananas: {bananas}\n"));
    }
    assert_has(&sandbox.run("--console --resume", "").out, "Bananas: 12\n");
    assert!(!sandbox.read("data/settings.json").contains("bananas"));
}

#[test]
fn a_record_has_the_documented_fields() {
    let sandbox = Sandbox::with_list("ox");
    sandbox.run("--console list.txt", lines("ozx"));
    let history = sandbox.read(HISTORY);
    let record: Value = serde_json::from_str(&history).unwrap();
    let id = &record["id"];
    let (time, day) = (&record["time"], &record["day"]);
    let ids = format!(r#""id":{id},"player_id":"{GUEST}""#);
    let fields = r#""player":"Guest","list":"list.txt","word":"ox","won":true,"guesses":3,"misses":1,"bananas":2,"trail":"+-+","letters":"ozx","hint":false"#;
    let when = format!(r#""time":{time},"day":{day}"#);
    assert_eq!(history, format!("{{\"version\":1,{ids},{when},{fields}}}\n"));
}

#[test]
fn a_record_has_the_keys_in_order_and_whether_the_hint_showed() {
    for (list, flags, input, letters, hint) in [
        ("été - Summer", "", "zZ7ÉT", "zet", false),
        ("été - Summer", "", "t?e", "te", true),
        ("été - Summer", "--gentle", "et", "et", true),
        ("été", "--gentle --exact-accents", "?eét", "eét", false),
    ] {
        let sandbox = Sandbox::with_list(list);
        sandbox.run(&format!("--console list.txt {flags}"), lines(input));
        let record: Value = serde_json::from_str(&sandbox.read(HISTORY)).unwrap();
        assert_eq!((&record["letters"], &record["hint"]), (&letters.into(), &hint.into()));
    }
}

#[test]
fn torn_lines_and_newer_ones_are_kept_and_passed_over() {
    let sandbox = Sandbox::with_list("ox");
    sandbox.run("--console list.txt", lines("ox"));
    let good = sandbox.read(HISTORY);
    let newer = good.replace("\"version\":1", "\"version\":2");
    for cut in [1, 40, good.len() - 2, good.len() - 1] {
        let before = format!("{good}{newer}{}", &with_id(&good, 1)[..cut]);
        sandbox.write(HISTORY, &before);
        sandbox.run("--console list.txt", lines("ox"));
        assert!(sandbox.read(HISTORY).starts_with(&format!("{before}\n{{")));
        let only_its_line_end_was_lost = cut == good.len() - 1;
        assert_eq!(rounds_in_stats(&sandbox), 2 + usize::from(only_its_line_end_was_lost));
    }
}

#[test]
fn a_kill_at_any_moment_loses_no_round_whose_verdict_was_shown() {
    let sandbox = Sandbox::with_list("ox");
    let mut saved = 0;
    for moment in 0..30 {
        let mut game = Running::start(&mut sandbox.command("--console list.txt"));
        game.send(lines(&"oxy".repeat(500)));
        game.wait_for("Your letter", moment);
        game.child.kill().unwrap();
        let shown = words_played(&game.finish().out).len();
        let added = rounds_in_stats(&sandbox) - saved;
        assert!(added == shown || added == shown + 1, "{shown} shown, {added} saved");
        saved += added;
    }
}

#[test]
fn two_games_writing_at_once_lose_nothing() {
    let sandbox = Sandbox::with_list("ox");
    let games = ["Ann", "Ben"].map(|player| {
        let mut game =
            Running::start(&mut sandbox.command(&format!("--console list.txt --player {player}")));
        game.send(lines(&"oxy".repeat(300)));
        game
    });
    assert_eq!(games.map(|game| game.finish_with("").status), [Some(0); 2]);
    assert_eq!(sandbox.read(HISTORY).lines().count(), 600);
    assert_eq!(sandbox.run("stats", "").out.matches("Rounds: 300").count(), 2);
}

#[cfg(unix)]
#[test]
fn a_lock_that_is_never_let_go_holds_up_no_verdict_and_loses_no_round() {
    let sandbox = Sandbox::with_list("ox");
    let _locks = [HISTORY, "hangman-results.txt"].map(|name| {
        sandbox.write(name, "");
        let file = fs::File::open(sandbox.path(name)).unwrap();
        file.lock().unwrap();
        file
    });
    let run = sandbox.run("--console list.txt", lines("oxyox"));
    assert_eq!((run.out.matches("You win!").count(), run.err.as_str()), (2, ""));
    assert_eq!(rounds_in_stats(&sandbox), 2);
    sandbox.run("hangman list.txt", lines("yox"));
    assert_has(&sandbox.read("hangman-results.txt"), "Secret Word: ox");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_or_read_only_disk_gives_one_notice_and_play_goes_on() {
    // Both refuse even root, as file permissions would not.
    for (target, cause) in [("/dev/full", "No space left"), ("/proc/version", "")] {
        let sandbox = Sandbox::with_list("ox");
        fs::create_dir(sandbox.path("data")).unwrap();
        std::os::unix::fs::symlink(target, sandbox.path(HISTORY)).unwrap();
        let run = sandbox.run("--console list.txt", lines("oxyoxyoxy"));
        assert_eq!((run.status, run.err.lines().count()), (Some(0), 1));
        assert!(run.err.starts_with("Cannot save in") && run.err.contains(cause), "{run:?}");
        assert_has(&run.out, "Guest: 3 wins, streak 3");
    }
}

#[test]
fn a_long_history_is_counted_whole() {
    let sandbox = Sandbox::with_list("ox");
    sandbox.run("--console list.txt", lines("ox"));
    let line = sandbox.read(HISTORY);
    sandbox.write(HISTORY, (0..100_000).map(|id| with_id(&line, id)).collect::<String>());
    assert_has(&sandbox.run("--console list.txt", lines("oxy")).out, "Guest: 100001 wins");
}

#[test]
fn the_score_follows_a_history_that_is_edited_during_play() {
    type Edit = fn(&str) -> String;
    let edits: [(Edit, &str); 4] = [
        (|text| text.split_inclusive('\n').take(2).collect(), "Guest: 3 wins, streak 3"),
        (|_| String::new(), "Guest: 1 win, streak 1"),
        (|text| text.replacen(GUEST, "0123456789abcdef", 1), "Guest: 4 wins, streak 4"),
        (|text| text.replacen("true", "false", 1), "Guest: 4 wins, streak 4"),
    ];
    for (edit, score) in edits {
        let sandbox = Sandbox::with_list("ox");
        let mut game = Running::start(&mut sandbox.command("--console list.txt"));
        game.send(lines(&"oxy".repeat(4)));
        game.wait_for("Guest: 4 wins", 1);
        sandbox.write(HISTORY, edit(&sandbox.read(HISTORY)));
        let out = game.finish_with(lines("oxy")).out;
        assert_eq!(
            out.lines().rfind(|line| line.starts_with("Guest")),
            Some(&*format!("{score}."))
        );
    }
}

#[test]
fn a_file_that_is_named_like_a_pack_is_not_taken_for_it() {
    for (name, recorded) in [("food", "./food"), ("Food", "Food"), ("two-player", "./two-player")] {
        let sandbox = Sandbox::new();
        sandbox.write(name, "apple");
        let run = sandbox.run(&format!("--console {name} --bananas 1"), lines("z"));
        assert!(run.out.starts_with(&format!("{name}. The word has 5")), "{run:?}");
        assert_has(&sandbox.run("stats --csv", "").out, &format!(",{recorded},apple,"));
        assert_has(&sandbox.run(&format!("--console {name} --practice"), "").out, "Practice: ");
        assert_has(&sandbox.run("--console --pack food --practice", "").err, "No lost words");
    }
}

#[test]
fn practice_brings_a_lost_word_back_until_it_is_won_twice_running() {
    let sandbox = Sandbox::with_list("a b c d e f g h i j");
    sandbox.run("--console list.txt --word-index 2", lines("z"));
    sandbox.run("--console list.txt --word-index 5", lines("z"));
    let run = sandbox.run("--console list.txt --practice --seed 1", lines("cyfyzyfycycyzn"));
    assert_eq!(words_played(&run.out)[..6], ["c", "f", "c", "f", "c", "c"]);
    assert_eq!(run.out.matches("Practice: list.txt").count(), 6);
    assert_has(&sandbox.run("--console list.txt --practice --player Ben", "").err, "No lost words");
}

fn play_daily(sandbox: &Sandbox, flags: &str, letters: &str) -> Finished {
    // A time zone in which it is about noon, so that the date cannot change under the test.
    let zone = format!("NOON{}", jiff::Timestamp::now().as_second() / 3600 % 24 - 12);
    let mut command = sandbox.command(&format!("--console --daily {flags}"));
    Running::start(command.env("TZ", zone)).finish_with(lines(letters))
}

#[test]
fn the_daily_word_goes_on_where_it_was_left_with_the_bananas_it_had() {
    let sandbox = Sandbox::new();
    let last_state = |run: Finished| run.out[run.out.rfind("Word: ").unwrap()..].to_owned();
    let left = last_state(play_daily(&sandbox, "--bananas 9", "zqx"));
    assert_has(&left, "Tried: Z, Q, X\n");
    assert_eq!(last_state(play_daily(&sandbox, "--bananas 99", "")), left);
    assert_has(&play_daily(&sandbox, "--player Ben", "").out, "Tried: none");

    play_daily(&sandbox, "", "abcdefghijklmnoprstuvwy");
    assert_has(&sandbox.read(HISTORY), "\"letters\":\"zqxa");
    assert!(!sandbox.read("data/unfinished.json").contains(GUEST));
}

#[test]
fn the_daily_word_is_shared_and_scored_once_a_day_for_each_player() {
    let sandbox = Sandbox::new();
    sandbox.write("words1.txt", "notthedailyword");
    let play = |flags: &str, letters: &str| play_daily(&sandbox, flags, letters);
    let share_line = |out: &str| {
        out.lines().find(|line| line.starts_with("Falling Banana 20")).unwrap().to_owned()
    };

    let first = play("--player Ann --bananas 1", "zqxjkv");
    let word = words_played(&first.out)[0];
    assert_ne!(word, "notthedailyword");
    let hits = "●".repeat("zqxjkv".chars().take_while(|&letter| word.contains(letter)).count());
    let after_the_date = &share_line(&first.out)["Falling Banana 2026-12-25".len()..];
    assert_eq!(after_the_date, format!(": lost, 0 of 1 bananas left {hits}○"));

    let again = play("--player Ann", word);
    assert_has(&again.err, "your first result stands");
    assert_eq!(share_line(&again.out), share_line(&first.out));
    assert_has(&share_line(&play("--player Ben --seed 9", word).out), ": won, ");
    assert_eq!(rounds_in_stats(&sandbox), 2);
}

#[test]
fn a_players_difficulty_comes_with_the_name_or_resume_and_never_with_the_plain_command() {
    let sandbox = Sandbox::new();
    sandbox.write("words1.txt", "cat");
    sandbox.write("data/settings.json", r#"{"version": 1, "player": "Ann", "bananas": 5}"#);
    let players =
        r#"{"players": [{"name": "Ann", "gentle": true}, {"name": "Ben", "bananas": "many"}]}"#;
    sandbox.write("data/players.json", players);
    for (flags, bananas) in [
        ("", 3),
        ("--player ann", 8),
        ("--resume", 8),
        ("--player Ben", 3),
        ("--player Ann --bananas 2", 2),
    ] {
        let run = sandbox.run(format!("--console {flags}").trim(), "\n");
        assert_has(&run.out, &format!("Bananas: {bananas}\n"));
    }
}
