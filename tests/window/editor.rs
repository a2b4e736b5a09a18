use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::sandbox::until;
use crate::*;

const WORD_LISTS: (i16, i16) = (280, 210);
const NEW: (i16, i16) = (200, 400);
const OPEN_A_FILE: (i16, i16) = (500, 400);

fn go_to_word_lists(desktop: &Desktop) {
    desktop.click(MENU);
    desktop.look_and_click(GROWN_UPS);
    desktop.look_and_click(WORD_LISTS);
}

fn kept(sandbox: &Sandbox) -> String {
    let first = fs::read_dir(sandbox.path("data/lists"))
        .into_iter()
        .flatten()
        .flatten()
        .find(|file| file.path().extension().is_some());
    first.map(|file| fs::read_to_string(file.path()).unwrap()).unwrap_or_default()
}

#[test]
#[ignore = "needs Xvfb and setxkbmap"]
fn a_list_is_typed_with_dead_keys_selection_and_undo() {
    let (_game, desktop, sandbox) = open("ox", "");
    desktop.run("setxkbmap", "es");
    go_to_word_lists(&desktop);
    desktop.look_and_click(NEW);
    desktop.press("a dead_acute a a n ntilde dead_diaeresis u Return");
    desktop.press("x o w l Home shift+Right Delete Tab h i Return b a d ctrl+z Return");
    until("the list", || !kept(&sandbox).is_empty());
    assert!(kept(&sandbox).ends_with("Hint\naáanñü\t\nowl\thi\n"), "{}", kept(&sandbox));
}

#[test]
#[ignore = "needs Xvfb"]
fn what_was_typed_is_still_there_after_the_window_is_closed() {
    let (mut game, desktop, sandbox) = open("ox", "");
    go_to_word_lists(&desktop);
    desktop.look_and_click(NEW);
    desktop.press("y a k");
    desktop.close_window();
    assert_eq!(game.finish().status, Some(0));
    assert!(sandbox.read("data/drafts.json").contains("\"yak\""));
}

/// With no portal, rfd runs zenity. A script stands in for the person who would choose in it.
#[test]
#[ignore = "needs Xvfb"]
fn open_a_file_asks_the_system_and_says_so_if_that_has_no_dialog() {
    let desktop = Desktop::start();
    let sandbox = Sandbox::with_list("ox");
    let mut command = sandbox.command("list.txt");
    command.env("PATH", sandbox.path("bin")).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    let game = desktop.open(&mut command);
    go_to_word_lists(&desktop);
    desktop.look_and_click(OPEN_A_FILE);
    until("the notice", || game.err().contains("No file dialog"));

    let workbook = support::sandbox::in_repository("tests/harder-lists/workbook.xlsx");
    sandbox.write("bin/zenity", format!("#!/bin/sh\necho '{}'", workbook.display()));
    fs::set_permissions(sandbox.path("bin/zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    desktop.look_and_click(OPEN_A_FILE);
    until("the table", || desktop.pixel(500, 300) == WHITE);
    desktop.press("Return");
    until("the list", || kept(&sandbox).contains("owl\tIt hoots"));
}
