//! Work that is not saved: in the editor, in a second window, and while a browser has yet to answer.

use super::identity::phone;
use super::*;

impl Sitting {
    /// A browser answers some time after each commit.
    pub fn answer_commits(&mut self) {
        while let Some((ticket, outcome)) = self.memory.answer() {
            self.store().settle(ticket, outcome);
            self.send(Event::StorageChanged);
        }
    }
}

#[test]
fn a_second_paste_adds_to_the_table_and_can_be_undone() {
    for is_file in [false, true] {
        let mut sitting = Sitting::new("ox");
        if is_file {
            sitting.show_file("a.txt", "cat\ndog")
        } else {
            sitting.send(Event::Pasted("cat\ndog".to_owned()))
        }
        sitting.send(Event::Pasted("owl\nhen\nyak".to_owned()));
        sitting.assert_shows("5 words");
        sitting.press(By::Mouse, &["Undo", "Play", "Guess"]);
        assert_eq!(sitting.words(), "cat|dog");
    }
}

#[test]
fn a_pasted_list_outlasts_esc_and_a_closed_window() {
    let mut sitting = Sitting::new("ox");
    sitting.send(Event::Pasted("cat\ndog".to_owned()));
    assert_eq!(sitting.restart(Opening::Words).drafts().len(), 1);
    sitting.send(Event::Escape);
    sitting.assert_shows("waiting in My lists");
    sitting
        .press(By::Mouse, &["Menu", "Grown-ups", "Word lists", "Go on editing", "Play", "Guess"]);
    assert_eq!((sitting.words().as_str(), sitting.drafts().len()), ("cat|dog", 0));
}

#[test]
fn rows_that_are_left_out_outlast_swap_and_save_and_an_export() {
    let mut sitting = Sitting::teacher_of("a.txt", "cat\tchat\ndog\t\nowl\thibou");
    sitting.press(
        By::Mouse,
        &["Menu", "Grown-ups", "Word lists", "Edit", "Options", "Swap", "Save", "Back to the game"],
    );
    assert_eq!(sitting.words(), "chat=cat|hibou=owl");
    let mut other = phone();
    other.take_in(sitting.export());
    other.press(
        By::Mouse,
        &["Menu", "Grown-ups", "Word lists", "Edit", "Options", "Swap", "Play", "Guess"],
    );
    assert_eq!(other.words(), "cat=chat|dog|owl=hibou");
}

#[test]
fn share_and_play_say_when_they_leave_out_an_unsaved_correction() {
    let mut sitting = Sitting::teacher_of("week.txt", "freind");
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Word lists", "Edit"]);
    sitting.retype("Word 1", "friend");
    for route in [
        &["Menu", "Grown-ups", "Word lists", "Share"][..],
        &["Menu", "Grown-ups", "Share"],
        &["Menu", "Grown-ups", "Word lists", "week", "Guess"],
    ] {
        sitting.press(By::Mouse, &["Back to the game"]);
        sitting.press(By::Mouse, route);
        sitting.assert_shows("These are the saved words of \"week\"");
    }
}

#[test]
fn two_windows_that_save_one_list_keep_both_edits() {
    let mut first = Sitting::teacher_of("week.txt", "cat\ndog");
    let mut second = first.restart(Opening::Words);
    for window in [&mut first, &mut second] {
        window.press(By::Mouse, &["Menu", "Grown-ups", "Word lists", "Edit"]);
    }
    first.retype("Word 1", "owl");
    second.retype("Word 2", "hen");
    assert_eq!(first.drafts().len(), 2);
    first.press(By::Mouse, &["Save"]);
    second.press(By::Mouse, &["Save"]);
    second.assert_shows("That version stays, and yours is \"week-2\"");
    let [one, two] = ["week.txt", "week-2.txt"].map(|file| first.memory.text(Item::List(file)));
    assert!(
        one.ends_with("owl\t\ndog\t\n")
            && two.ends_with("cat\t\nhen\t\n")
            && first.drafts().is_empty()
    );
}

#[test]
fn a_draft_is_said_to_be_waiting_only_once_it_is_stored() {
    for is_full in [false, true] {
        let mut sitting = Sitting::new("ox");
        sitting.memory.answers_late.set(true);
        sitting.memory.refuses_writes.set(is_full);
        sitting.press(By::Mouse, &["Menu", "Grown-ups", "Word lists", "New"]);
        sitting.type_in("owl");
        sitting.press(By::Mouse, &["Back"]);
        assert_eq!(sitting.app.ui.notice, None);
        sitting.answer_commits();
        sitting.assert_shows(if is_full {
            "Your changes last only until the game is closed"
        } else {
            "waiting in My lists"
        });
        assert_eq!(sitting.restart(Opening::Words).drafts().len(), usize::from(!is_full));
    }
}

#[test]
fn results_are_said_to_be_taken_in_only_once_they_are_stored() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\ncow");
    let handed_in = phone().sit_test(&teacher.link_to_test(), "Ann");
    teacher.memory.answers_late.set(true);
    for (is_full, said, rounds) in
        [(true, "Nothing was taken in, so keep the links", 0), (false, "1 round was taken in", 1)]
    {
        teacher.memory.refuses_writes.set(is_full);
        teacher.send(Event::Pasted(handed_in.clone()));
        assert!(!teacher.status().contains("taken in"));
        teacher.answer_commits();
        teacher.assert_shows(said);
        assert_eq!(
            (teacher.history().len(), Class::new(teacher.store()).roster().pupils().len()),
            (rounds, rounds)
        );
    }
}

#[test]
fn a_save_that_a_browser_refuses_leaves_the_work_in_the_editor() {
    let mut sitting = Sitting::new("ox");
    sitting.show_file("pets.txt", "cat\ndog");
    sitting.memory.answers_late.set(true);
    for (is_full, shown) in [(true, "My lists is as it was"), (false, "Word lists")] {
        sitting.memory.refuses_writes.set(is_full);
        sitting.press(By::Keyboard, &["Save"]);
        sitting.answer_commits();
        sitting.assert_shows(shown);
        assert_eq!(
            (sitting.find("Add a row").is_some(), sitting.list_names().len()),
            (is_full, usize::from(!is_full))
        );
    }
}

#[test]
fn what_a_closing_tab_had_yet_to_store_is_stored_by_the_next() {
    for answered in 0..2 {
        let mut sitting = Sitting::new("ox");
        sitting.memory.answers_late.set(true);
        sitting.press(By::Mouse, &["Menu", "Grown-ups", "Word lists", "New"]);
        sitting.type_in("owl");
        let note = sitting.store().parting_note().unwrap();
        // The first commit may have got through, though the tab never heard so.
        sitting.memory.refuses_writes.set(answered == 0);
        sitting.memory.answer();
        sitting.memory.refuses_writes.set(false);
        sitting.memory.answers_late.set(false);

        let next = sitting.restart(Opening::Words);
        next.store().take_over(&note);
        assert_eq!(Vec::from_iter(next.drafts().iter().map(|draft| &draft.rows[0].word)), ["owl"]);
    }
}

#[test]
fn a_round_that_a_closing_tab_had_yet_to_store_is_stored_once() {
    for has_got_through in [false, true] {
        let mut sitting = Sitting::new("cat");
        sitting.memory.answers_late.set(true);
        sitting.finish(Verdict::Won);
        let note = sitting.store().parting_note().unwrap();
        sitting.memory.refuses_writes.set(!has_got_through);
        while sitting.memory.answer().is_some() {}
        sitting.memory.refuses_writes.set(false);
        sitting.memory.answers_late.set(false);
        assert_eq!(sitting.memory.history_text().lines().count(), usize::from(has_got_through));

        sitting.memory.store().take_over(&note);
        assert_eq!(sitting.memory.history_text().lines().count(), 1);
        assert_eq!(sitting.history(), ["Guest cat true"]);
    }
}

#[test]
fn a_round_that_storage_refused_is_left_for_the_next_tab() {
    let mut sitting = Sitting::new("cat");
    sitting.memory.refuses_writes.set(true);
    sitting.finish(Verdict::Won);
    let note = sitting.store().parting_note().unwrap();
    sitting.memory.refuses_writes.set(false);
    sitting.memory.store().take_over(&note);
    assert_eq!(sitting.history(), ["Guest cat true"]);
}

#[test]
fn class_tells_of_rounds_that_could_not_be_saved_and_its_export_holds_them() {
    let mut sitting = Sitting::new("cat");
    let mut other = phone();
    sitting.memory.refuses_writes.set(true);
    sitting.finish(Verdict::Won);
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Class"]);
    assert!(sitting.status().contains("Some results could not be saved"));
    sitting.press(By::Mouse, &["Back to the game"]);
    other.take_in(sitting.export());
    assert_eq!((sitting.history().len(), other.history().len()), (0, 1));
}
