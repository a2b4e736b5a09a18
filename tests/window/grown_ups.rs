use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::desk::Visitor;
use crate::support::sandbox::until;
use crate::*;

/// A script stands in for the browser, and notes the address that it is given.
#[test]
#[ignore = "needs Xvfb"]
fn grown_ups_opens_the_desk_by_a_key_that_works_once_and_the_desk_plays_in_the_window() {
    let (desktop, sandbox) = (Desktop::start(), Sandbox::with_list("ox"));
    sandbox.write("browser", "#!/bin/sh\necho \"$1\" >address");
    fs::set_permissions(sandbox.path("browser"), fs::Permissions::from_mode(0o755)).unwrap();
    let game = desktop.open(sandbox.command("list.txt").env("BROWSER", sandbox.path("browser")));
    desktop.click(MENU);
    desktop.look_and_click(GROWN_UPS);
    desktop.press("Tab Tab Return");
    until("the browser", || {
        sandbox.read("address").ends_with('\n') && game.err().contains("in your browser")
    });

    let address = sandbox.read("address");
    let (visitor, first) = Visitor::enter(address.trim());
    assert_eq!(
        (first.header("location"), Visitor::enter(address.trim()).1.status),
        ("/lists", 403)
    );
    assert_eq!(visitor.post("/spellings", "do=learn&text=zebra").status, 303);
    until("the list", || sandbox.read("data/settings.json").contains("\"list\""));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_link_on_the_command_line_opens_in_the_window() {
    let (desktop, sandbox) = (Desktop::start(), Sandbox::new());
    let game =
        desktop.open(&mut sandbox.command("--link https://school.example/#pack=animals&seed=3"));
    desktop.press("l i o n");
    game.wait_for("You win!", 1);
}

#[test]
#[ignore = "needs Xvfb and setxkbmap"]
fn a_name_is_typed_with_dead_keys_and_a_selection() {
    let (_game, desktop, sandbox) = open("ox", "");
    desktop.run("setxkbmap", "es");
    desktop.press("Escape Return Tab Return");
    desktop.press("x dead_acute a n ntilde dead_diaeresis u Home shift+Right Delete Return");
    until("the player", || sandbox.read("data/class.json").contains("\"ánñü\""));
}
