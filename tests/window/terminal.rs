use crate::support::pty::Terminal;
use crate::support::sandbox::{BINARY, until};
use crate::*;

const CLEAR: &str = "\u{1b}[2J\u{1b}[H";

#[test]
#[ignore = "needs Xvfb"]
fn yes_on_a_terminal_clears_it_and_starts_a_new_round() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::with_list("ox\ncat");
    let mut command = sandbox.command("list.txt --word-index 0");
    desktop.attach(&mut command);
    let (mut terminal, _game) = Terminal::run(command);
    desktop.wait_for_scene();
    desktop.click_keys("ox");
    terminal.answer(QUESTION, "Yes");
    until("a new round", || boxes(&desktop) == "___");
    until("a cleared terminal", || terminal.screen().ends_with(CLEAR));
}

#[test]
#[ignore = "needs Xvfb"]
fn on_a_terminal_only_a_line_typed_after_the_question_answers_it() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::with_list("ox");
    let mut command = sandbox.command("list.txt");
    desktop.attach(&mut command);
    let (mut terminal, mut game) = Terminal::run(command);
    desktop.wait_for_scene();
    // Before the first question nothing is being read; after it, lines are read as they come.
    for early in ["n\n", &"n\n".repeat(40), "n"] {
        terminal.type_ahead(early);
        desktop.click_keys("ox");
        terminal.answer(QUESTION, "y");
        until("a new round", || boxes(&desktop) == "__" && terminal.screen().ends_with(CLEAR));
    }
    desktop.click_keys("ox");
    terminal.answer(QUESTION, "n");
    assert_eq!(game.finish().status, Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn piped_answers_may_come_before_the_question() {
    let (mut game, desktop, _sandbox) = open("ox", "");
    game.send("n\n");
    desktop.click_keys("ox");
    assert_eq!(game.finish().status, Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_in_the_background_leaves_the_shells_screen_alone() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::with_list("ox");
    let mut shell = sandbox.program("setsid");
    let script = r#"exec 2>&1; set -m; "$0" list.txt & wait -f $!; echo "status $?""#;
    desktop.attach(&mut shell).args(["--ctty", "--wait", "bash", "-c", script, BINARY]);
    let (terminal, _shell) = Terminal::run(shell);
    desktop.wait_for_scene();
    desktop.click_keys("ox");
    until("the question", || terminal.screen().contains(QUESTION));
    desktop.click(PLAY_AGAIN);
    until("a new round", || boxes(&desktop) == "__");
    desktop.close_window();
    until("the game to end", || terminal.screen().contains("status 0"));
    assert!(!terminal.screen().contains(CLEAR));
}
