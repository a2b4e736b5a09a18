//! Catch in the console.

use crate::assert_has;
use crate::support::sandbox::Sandbox;

#[test]
fn bananas_are_taken_by_their_letters_and_the_best_score_is_kept_but_no_round() {
    let sandbox = Sandbox::with_list("# language: en\nduck");
    let game = "d\nu\nck\n".repeat(10);
    let run = sandbox.run("list.txt --console --mute --catch", format!("b\n9\n{game}n\n"));
    for line in [
        "The word is duck.",
        "Not b. Try again.",
        "Type a banana's number",
        "Yes, ck! +6",
        "Word: d u _ _",
        "A new best: ",
    ] {
        assert_has(&run.out, line);
    }
    let worse = sandbox.run("list.txt --console --mute --catch", "b\nd\nu\nck\n".repeat(10));
    assert_has(&worse.out, "Your best is ");
    assert_eq!(sandbox.run("stats --csv", "").out.lines().count(), 1);
}
