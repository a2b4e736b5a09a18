//! Plays the zip for Windows under Wine: `packaging/windows/build && cargo test --test wine`.
#![cfg(target_os = "linux")]

#[path = "../support/mod.rs"]
mod support;
mod windows;

use std::fs;
use std::time::{Duration, SystemTime};

use support::desktop::{Desktop, key};
use support::pty::Terminal;
use support::sandbox::{Running, in_repository, until};
use windows::{GAME, Windows, drive_c};

const QUESTION: &str = "Play again? (y/n): ";
const WHITE: [u8; 3] = [255; 3];

#[test]
fn a_round_is_won_by_clicks_and_is_still_in_the_history_after_a_restart() {
    let windows = Windows::boot("entries");
    for (clicks, verdict) in [("eantris", "You win!"), ("abcdfgh", "The word was")] {
        let game = windows.open("list.txt --player Zoë");
        windows.desktop.click_keys(clicks);
        game.wait_for(QUESTION, 1);
        let run = game.finish_with("n\r\n");
        assert!(run.status == Some(0) && run.out.contains(verdict), "{run:?}");
    }
    let table = Running::start(&mut windows.game("stats --csv")).finish().out;
    let rounds: Vec<&str> = table.lines().skip(1).map(|row| &row[21..]).collect();
    assert_eq!(rounds, ["Zoë,list.txt,entries,true,7,1", "Zoë,list.txt,entries,false,7,7"]);
}

#[test]
fn a_pasted_list_is_played() {
    let windows = Windows::boot("ox");
    let game = windows.open("list.txt");
    let _clipboard = windows.desktop.copy("café - A place for cake");
    windows.desktop.xdotool("sleep 3 key ctrl+v");
    play_the_offered_list(&windows, "cafe");
    game.wait_for("You win! The word was \"café\".", 1);
}

#[test]
fn a_dropped_folder_is_named_and_a_dropped_workbook_is_played() {
    let windows = Windows::boot("ox");
    let game = windows.open("list.txt");
    fs::create_dir(windows.sandbox.path("Woche")).unwrap();
    windows.desktop.drop_uri(&windows.sandbox.path("Woche"));
    until("the notice", || game.err().contains("Woche") && game.err().contains("folder"));

    let workbook = windows.sandbox.path("Wörter.xlsx");
    fs::copy(in_repository("tests/harder-lists/workbook.xlsx"), &workbook).unwrap();
    windows.desktop.drop_uri(&workbook);
    play_the_offered_list(&windows, "abcdefghijklmnopqrstuvwxyz");
    game.wait_for(QUESTION, 1);
    assert!(windows.sandbox.read("data/history.jsonl").contains("\"list\":\"Wörter"));
}

fn play_the_offered_list(windows: &Windows, letters: &str) {
    until("the ways to play", || windows.desktop.pixel(60, 200) == [255, 244, 214]);
    windows.desktop.press("Return");
    until("the round", || windows.desktop.pixel(100, 266) == WHITE);
    windows.desktop.type_letters(letters);
}

#[test]
fn a_word_is_spelled_after_a_slip() {
    let windows = Windows::boot("friend");
    let _game = windows.open("list.txt --spell");
    windows.desktop.xdotool("sleep 2 key f r e i n d Return sleep 1 key f r i e n d Return");
    until("the round", || {
        windows.sandbox.read("data/history.jsonl").contains(r#""tries":["freind","friend"]"#)
    });
}

#[test]
fn a_word_is_spoken_inside_the_process_by_a_voice_of_its_language() {
    let windows = Windows::boot("# language: es\nseñor");
    let _game = Running::start(&mut windows.game_with_voices("list.txt --spell"));
    until("the word", || windows.sandbox.read("said.txt") == "Helena -1: señor\n");

    windows.sandbox.write("en.txt", "# language: en\n# borrowing: off\n<b>ox");
    let mut console = Running::start(&mut windows.game_with_voices("en.txt --spell --console"));
    console.wait_for("Listen, and write", 1);
    console.send("??\r\n");
    until("the word again", || windows.sandbox.read("said.txt").contains("Zira -6: "));
    assert!(!windows.sandbox.read("said.txt").contains('<'));
}

#[test]
fn a_missing_or_failing_voice_gives_way_to_look_cover_write() {
    for language in ["fr", "de"] {
        let windows = Windows::boot(&format!("# language: {language}\nrose"));
        let _game = Running::start(&mut windows.game_with_voices("list.txt --spell"));
        windows.wait_for_window((1000, 450));
        windows.desktop.press("r o s e Return");
        let history = || windows.sandbox.read("data/history.jsonl");
        until("the round", || history().contains(r#""seen":true"#));
    }
}

#[test]
fn f11_fills_the_screen_and_then_puts_the_window_back_where_it_was() {
    let windows = Windows::boot("ox");
    let _game = windows.open("list.txt");
    let desktop = &windows.desktop;
    desktop.xdotool("search --onlyvisible --name ^Falling.Banana$ windowmove 700 300 sleep 1");
    let corners =
        || [(699, 400), (700, 400), (1699, 749), (1700, 749)].map(|(x, y)| desktop.pixel(x, y));
    let before = corners();
    desktop.point_at((900, 400));
    desktop.press("F11");
    until("the full screen", || desktop.size() == Some(Desktop::SIZE));
    desktop.press("F11");
    until("the window as it was", || desktop.size() == Some((1000, 450)) && corners() == before);
}

#[test]
fn the_console_has_the_same_class_code_daily_word_and_dialogue_as_on_linux() {
    let windows = Windows::boot("señor - Ein Herr\nÖl");
    let rounds =
        (('a'..='z').map(|letter| format!("{letter}\n")).collect::<String>() + "y\n").repeat(5);
    let linux = support::sandbox::Sandbox::with_list(&windows.sandbox.read("list.txt"));
    // A link holds the file's date.
    let saved = SystemTime::now();
    for sandbox in [&windows.sandbox, &linux] {
        fs::File::open(sandbox.path("list.txt")).unwrap().set_modified(saved).unwrap();
    }
    for (arguments, shown) in [
        ("--console --pack animals --seed 2026", "The word was"),
        ("--console --daily", "The word was"),
        ("hangman list.txt --seed 7", "Hangman"),
        ("check list.txt --json", "señor"),
        ("link list.txt --base https://school.example/ --seed 1", "#play=1."),
    ] {
        let ours = Running::start(&mut windows.game(arguments)).finish_with(&rounds);
        let theirs = linux.run(arguments, &rounds);
        assert_eq!((ours.status, &ours.out), (theirs.status, &theirs.out), "{arguments}");
        assert!(ours.out.contains(shown), "{ours:?}");
    }
}

#[test]
fn from_a_shell_it_asks_for_the_file_first() {
    let windows = Windows::boot("ox");
    let (mut terminal, _shell) = Terminal::run(windows.program("wine", &["cmd", "/c", GAME]));
    until("the question", || terminal.screen().contains("[words1.txt]:"));
    assert_eq!(windows.desktop.size(), None);
    terminal.type_blind("list.txt\r");
    windows.wait_for_window((1000, 450));
    windows.desktop.click_keys("ox");
    until("the next question", || terminal.screen().contains("(y/n):"));
    terminal.type_blind("n\r");
    until("the window to close", || windows.desktop.size().is_none());
}

/// `start` gives it a console of its own, as a double-click does.
#[test]
fn a_double_click_opens_the_window_alone_and_rounds_are_kept_in_app_data() {
    let windows = Windows::boot("");
    let mut command = windows.program("wine", &["start", "/wait", GAME]);
    let _game = Running::start(command.env_remove("FALLING_BANANA_HOME"));
    windows.wait_for_window((1000, 450));
    assert_eq!(windows.desktop.shown_windows().len(), 1);
    // Past the first question.
    windows.desktop.xdotool("key Escape sleep 1");
    windows.desktop.click_keys("abcdefghijklmnopqrstuvwxyz");
    until("the history", || {
        let mut users = fs::read_dir(drive_c("users")).unwrap().flatten();
        users.any(|user| user.path().join("AppData/Roaming/falling-banana/history.jsonl").exists())
    });
}

#[test]
fn on_a_dense_screen_the_window_opens_twice_as_large() {
    let windows = Windows::boot("ox");
    windows.set_density("192");
    let game = Running::start(&mut windows.game("list.txt"));
    until("the window", || windows.desktop.size().is_some());
    windows.set_density("96");
    windows.wait_for_window((2000, 900));
    for (x, y) in [key('o'), key('x')] {
        windows.desktop.click((2 * x, 2 * y));
    }
    game.wait_for("You win!", 1);
}

#[test]
fn a_waiting_window_stops_painting_until_it_is_clicked() {
    let windows = Windows::boot("ox");
    let _game = windows.open("list.txt");
    let frames = |act: &dyn Fn()| windows.desktop.frames_after(Duration::from_secs(2), act).len();
    until("stillness", || frames(&|| ()) == 0);
    assert!(frames(&|| windows.desktop.click_keys("a")) > 0);
}
