//! What to teach again.

use super::identity::phone;
use super::learning::OU;
use super::tasks::task_in;
use super::*;
use crate::app::tests::teacher::REGISTER;

/// Tilly and Omar have left out an o, and Sam has written nonsense.
fn teacher_with_results() -> Sitting {
    let mut teacher = Sitting::teacher_of("Week 4.txt", OU);
    teacher.enrol(REGISTER);
    let link = teacher.set_task(&["Test", "In class"]);
    let mut tablet = phone();
    for (name, written) in [("Tilly", "u"), ("Omar", "u"), ("Sam Re", "ou"), ("Sam Ro", "zzqxzq")] {
        tablet.begin_task(&link, name);
        for _ in 0..3 {
            tablet.write(&[&tablet.round().word().replace("ou", written)]);
        }
        tablet.press(By::Mouse, &["My marks", "Next child"]);
    }
    teacher.send(Event::Pasted(tablet.hand_in()));
    teacher.press(By::Mouse, &["Back to the game"]);
    teacher
}

#[test]
fn a_report_leads_with_the_commonest_slip_whose_words_and_pupils_are_shown_before_they_are_set() {
    let mut desk = teacher_with_results().on_task_s_page(|desk| desk.press(&["Report"]));
    desk.shows("u for ou: couple, double, trouble; 2 pupils Omar Moss, Tilly Finch");
    desk.press(&["Commonest slips"])
        .shows("too far off to name: couple, double, trouble; 1 pupil Sam Ross");
    let before = desk.memory.files();
    desk.press(&["Teach again"]).shows("Omar Moss").shows("young");
    assert_eq!(desk.memory.files(), before);
    let link = desk.press(&["Set the task"]).value("The link");
    let task = task_in(&link);
    let names = Vec::from_iter(task.pupils.iter().map(|pupil| pupil.name.as_deref().unwrap()));
    let words = Vec::from_iter(task.entries.iter().map(|(word, _)| word.as_str()));
    assert_eq!(
        (task.mode, names, &words[..3]),
        (Mode::Learn, vec!["Omar", "Tilly"], &["couple", "double", "trouble"][..])
    );
    assert!(
        words.len() == 10
            && words.contains(&"young")
            && words.iter().all(|word| word.contains("ou")),
        "{words:?}"
    );
    let mut tablet = phone();
    tablet.begin_task(&link, "Omar");
    tablet.assert_shows("Look for ou in these words.");
}

#[test]
fn a_pupil_s_page_has_their_own_slips_on_the_screen_and_on_paper() {
    let mut desk = teacher_with_results().desk();
    let slips = "Commonest slips: u for ou: couple, double, trouble";
    desk.press(&["Pupils", "Omar Moss"]).shows(slips).press(&["Print"]).shows(slips);
    assert!(!desk.go("/pupils").press(&["Sam Reed"]).offers("Teach again"));
}

#[test]
fn teaching_again_keeps_each_child_to_their_level_and_leaves_out_what_is_unticked() {
    let mut desk = teacher_with_results().desk();
    desk.press(&["Classes", "Omar Moss"]).fill("Learn", "Level: Build").press(&["Save"]);
    desk.press(&["Markbook", "Slips", "Teach again"])
        .toggle("young")
        .shows("Omar Moss · Level: Build");
    let task = task_in(&desk.press(&["Set the task"]).value("The link"));
    let levels = Vec::from_iter(task.supports.iter().map(|(_, support)| support.level));
    assert_eq!((task.level, levels), (None, vec![Some(banana_core::rules::Step::Build)]));
    assert!(task.entries.len() == 9 && task.asked_words().all(|word| word != "young"));
}
