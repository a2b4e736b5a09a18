//! Work that is not saved: in the editor, on a full disk, and while a browser has yet to answer.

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
fn rows_that_are_left_out_outlast_save_and_an_export() {
    let mut sitting = Sitting::teacher_of("a.txt", "cat\tchat\ndog\t\nowl\thibou");
    sitting.on_list_s_page(|desk| {
        desk.press(&["Edit"]).fill("Word 2", "").fill("Hint 2", "dog").save_list()
    });
    assert_eq!(sitting.words(), "cat=chat|owl=hibou");
    let mut other = phone();
    other.take_in(sitting.export());
    other.at_desk(|desk| {
        desk.press(&["Word lists", "a", "Edit"])
            .fill("Word 2", "hound")
            .save_list()
            .press(&["Play"])
    });
    other.press(By::Mouse, &["Guess"]);
    assert_eq!(other.words(), "cat=chat|hound=dog|owl=hibou");
}

#[test]
fn a_list_s_page_a_task_and_play_say_when_they_leave_out_an_unsaved_correction() {
    let mut sitting = Sitting::teacher_of("week.txt", "freind");
    sitting.on_list_s_page(|desk| {
        desk.press(&["Edit"]).fill("Word 1", "friend").press(&["Check the words"])
    });
    let warning = "These are the saved words of \"week\"";
    sitting.on_list_s_page(|desk| {
        desk.shows(warning).press(&["Set as a task", "Set the task"]).shows(warning)
    });
    sitting.press(By::Mouse, &["Menu", "My lists", "week", "Guess"]);
    sitting.assert_shows(warning);
}

#[test]
fn results_are_said_to_be_taken_in_only_once_they_are_stored() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\ncow");
    let handed_in = phone().sit_test(&teacher.link_to_test(), "Ann");
    teacher.memory.answers_late.set(true);
    for (is_full, said, rounds) in
        [(true, "Nothing was taken in, so keep the links", 0), (false, "1 answer was taken in", 1)]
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
fn the_desk_tells_of_rounds_that_could_not_be_saved_and_its_export_holds_them() {
    let mut sitting = Sitting::new("cat");
    let mut other = phone();
    sitting.memory.refuses_writes.set(true);
    sitting.finish(Verdict::Won);
    sitting.at_desk(|desk| desk.shows("Some results could not be saved"));
    other.take_in(sitting.export());
    assert_eq!((sitting.history().len(), other.history().len()), (0, 1));
}
