//! Children who share a name, one child under two, and Guest.

use super::identity::phone;
use super::*;

fn with_a_win_each(names: &[&str]) -> Sitting {
    let mut sitting = Sitting::with_site("cat");
    for name in names {
        sitting.play_as(name);
        sitting.finish(Verdict::Won);
        sitting.send(Event::Enter);
    }
    sitting
}

#[test]
fn a_new_player_with_a_name_that_exists_is_asked_and_may_be_another_child() {
    let mut sitting = with_a_win_each(&["Sam", "Ava"]);
    sitting.press(By::Mouse, &["Menu", "I am", "New player"]);
    sitting.type_lines(&["sam"]);
    sitting.assert_shows("1 round played");
    assert_eq!(sitting.app.state.play.session.profile.player.to_string(), "Ava");
    sitting.press(By::Mouse, &["Another child", "Back to the game"]);
    sitting.finish(Verdict::Lost);
    assert_eq!(sitting.history(), ["Sam cat true", "Ava cat true", "Sam (2) cat false"]);
}

#[test]
fn a_merge_joins_the_results_and_can_be_undone_another_day() {
    let mut sitting = with_a_win_each(&["Zoë", "Zoe"]);
    sitting.at_desk(|desk| {
        desk.press(&["Classes", "Zoe"]).fill("Who is Zoe?", "Zoë").press(&["Merge"])
    });
    sitting.wait();
    sitting.assert_shows("Zoë: 2 wins");
    assert_eq!(sitting.players(), ["Guest", "Zoë"]);

    let mut later = sitting.restart(Opening::Words);
    later.manage("Zoë", &["Undo merge"]);
    assert_eq!(later.history(), ["Zoë cat true", "Zoe cat true"]);
}

#[test]
fn a_renaming_to_a_name_that_exists_merges_nobody_until_that_is_asked_for() {
    let mut sitting = with_a_win_each(&["Ann", "An"]);
    sitting.rename("An", "Ann").fill("Who is Ann (2)?", "Ann").press(&["Merge"]);
    assert_eq!(sitting.history(), ["Ann cat true"; 2]);
}

#[test]
fn guest_s_rounds_and_treasures_go_to_a_new_name_and_later_ones_stay_guest_s() {
    let mut sitting = with_a_win_each(&["Guest"]);
    let before = sitting.export();
    sitting.press(By::Mouse, &["Menu", "Treehouse", "Treasures", "Party hat", "Back to the game"]);
    sitting.type_in("c");
    sitting.press(By::Mouse, &["Menu", "I am", "New player"]);
    sitting.type_lines(&["Mia"]);
    sitting.press(By::Mouse, &["Yes, that was me", "Back to the game"]);
    assert!(sitting.app.ui.style.appearance.outfit.is_some());
    sitting.type_in("at");
    sitting.play_as("Guest");
    assert_eq!(sitting.app.ui.style.appearance.outfit, None);
    sitting.send(Event::Enter);
    sitting.finish(Verdict::Lost);
    sitting.take_in(before);
    assert_eq!(sitting.history(), ["Mia cat true", "Mia cat true", "Guest cat false"]);
}

#[test]
fn a_pupil_s_results_follow_her_through_renamings_on_either_side() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\ncow");
    let mut pupil = phone();
    teacher.play_as("Ann");
    let link = teacher.link_to_test();
    teacher.take_in(pupil.sit_test(&link, "ann"));
    teacher.rename("Ann", "Ann K");
    teacher.press(By::Mouse, &["Back to the game"]);
    teacher.play_as("Ann");
    assert!(teacher.take_in(pupil.sit_test(&link, "ann")).contains("from Ann K."));
    assert_eq!(teacher.history(), ["Ann K cow true"; 2]);
}

#[test]
fn two_children_of_one_name_on_one_tablet_are_two_in_the_report() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\ncow");
    let mut tablet = phone();
    let link = teacher.link_to_test();
    teacher.take_in(tablet.sit_test(&link, "Sam"));
    tablet.press(By::Mouse, &["Menu", "I am", "New player"]);
    tablet.type_lines(&["Sam"]);
    tablet.press(By::Mouse, &["Another child"]);
    teacher.take_in(tablet.sit_test(&link, "Sam (2)"));
    assert_eq!(teacher.reports(), ["one: Sam, Sam (2): cow"]);

    let receipt = teacher.take_in(phone().sit_test(&link, "Sam"));
    assert!(receipt.contains("may be Sam, Sam (2)."), "{receipt}");
}

#[test]
fn a_register_may_give_a_name_twice_and_pasting_it_again_adds_nobody() {
    let mut teacher = Sitting::new("ox");
    for _ in 0..2 {
        teacher.enrol("Sam\nAva\nSam");
        assert_eq!(teacher.players(), ["Ava", "Guest", "Sam", "Sam (2)"]);
    }
}

#[test]
fn the_receipt_says_why_a_removed_pupil_s_result_is_in_no_report() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\ncow");
    teacher.play_as("Ben");
    teacher.manage("Ben", &["Remove"]);
    let link = teacher.link_to_test();
    assert!(
        teacher.take_in(phone().sit_test(&link, "Ben")).contains("because they were removed: Ben.")
    );
    assert!(teacher.reports().is_empty());
    teacher.manage("Ben", &["Bring back"]);
    assert_eq!(teacher.reports(), ["one: Ben: cow"]);
}

#[test]
fn one_register_on_two_machines_becomes_one_class_at_a_press() {
    let mut here = with_a_win_each(&["Ava", "Ben"]);
    let mut there = with_a_win_each(&["Ben", "Ava"]);
    here.at_desk(|desk| desk.take_in(there.export()).press(&["Merge them"]));
    assert_eq!(here.players(), ["Ava", "Ben", "Guest"]);
    assert_eq!(here.history().len(), 4);
}
