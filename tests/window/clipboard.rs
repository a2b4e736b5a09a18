use crate::support::sandbox::until;
use crate::*;

fn play_what_is_shown(desktop: &Desktop) {
    until("the ways to play", || is_menu_open(desktop));
    desktop.press("Return");
}

#[test]
#[ignore = "needs Xvfb"]
fn pasted_and_dropped_lists_are_played() {
    let (_game, desktop, sandbox) = open("ox", "");
    desktop.paste("zebra\tIt has stripes");
    play_what_is_shown(&desktop);
    until("the pasted word", || boxes(&desktop) == "_____");
    sandbox.write("week 4.csv", "Word,Hint\nowl,It hoots\n");
    desktop.drop_file(sandbox.path("week 4.csv").to_str().unwrap());
    play_what_is_shown(&desktop);
    until("the dropped word", || boxes(&desktop) == "___");
    assert!(!sandbox.path("data/lists").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_clipboard_whose_owner_has_stopped_is_reported_and_freezes_nothing() {
    let (game, desktop, _sandbox) = open("ox", "");
    desktop.hold_clipboard();
    desktop.press("ctrl+v");
    until("the notice", || game.err().contains("does not answer"));
    desktop.press("ctrl+v o x");
    game.wait_for("You win!", 1);
}

#[test]
#[ignore = "needs Xvfb and setxkbmap"]
fn paste_works_whichever_keyboard_layout_comes_first() {
    for layouts in ["ru", "ru,us", "gr,us", "us,ru"] {
        let (_game, desktop, _sandbox) = open("ox", "");
        desktop.run("setxkbmap", layouts);
        desktop.paste("zebra");
        play_what_is_shown(&desktop);
        until(layouts, || boxes(&desktop) == "_____");
    }
}

/// Pastes what xclip holds. The last of the results is xclip.
fn paste_from_xclip(bytes: &[u8], target: &str) -> (Running, Desktop, Sandbox, Running) {
    let (game, desktop, sandbox) = open("ox", "");
    sandbox.write("copied", bytes);
    let mut xclip = sandbox.program("xclip");
    xclip.args(["-quiet", "-selection", "clipboard", "-target", target, "copied"]);
    let owner = Running::start(desktop.attach(&mut xclip));
    until("an owner", || desktop.has_clipboard_owner());
    desktop.press("shift+Insert");
    (game, desktop, sandbox, owner)
}

#[test]
#[ignore = "needs Xvfb and xclip"]
fn a_very_long_text_is_pasted_whole() {
    let long = format!("# {}\ncafé", "long ".repeat(1 << 20));
    let (_game, desktop, _sandbox, _owner) = paste_from_xclip(long.as_bytes(), "UTF8_STRING");
    play_what_is_shown(&desktop);
    until("the pasted word", || boxes(&desktop) == "____");
}

#[test]
#[ignore = "needs Xvfb and xclip"]
fn latin_1_that_is_given_for_utf_8_is_refused_with_what_to_do() {
    for target in ["STRING", "UTF8_STRING"] {
        let (game, _desktop, _sandbox, _owner) = paste_from_xclip(b"caf\xe9", target);
        until("the notice", || game.err().contains("could not be read as text. Save it as a file"));
    }
}

#[test]
#[ignore = "needs Xvfb and xclip"]
fn the_daily_result_is_copied_for_other_programs() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::new();
    let game = desktop.open(&mut sandbox.command("--daily --bananas 1"));
    desktop.click_keys("zqxjkv");
    game.wait_for(QUESTION, 1);
    desktop.click(COPY_RESULT);
    until("an owner", || desktop.has_clipboard_owner());
    let mut xclip = sandbox.program("xclip");
    let pasted =
        Running::start(desktop.attach(xclip.args(["-out", "-selection", "clipboard"]))).finish();
    assert_eq!(Some(pasted.out.as_str()), game.out().lines().nth(1));
}
