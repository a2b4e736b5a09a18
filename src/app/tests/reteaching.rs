//! What to teach again.

use super::identity::phone;
use super::learning::OU;
use super::tasks::{REGISTER, task_in};
use super::*;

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
fn a_report_leads_with_the_commonest_slip_and_one_press_sets_its_pupils_a_task() {
    let mut teacher = teacher_with_results();
    teacher.open_latest_task();
    teacher.press(By::Mouse, &["Report"]);
    teacher.assert_shows("u for ou: couple, double, trouble; 2 pupils");
    teacher.assert_shows("Omar Moss, Tilly Finch");
    teacher.press(By::Mouse, &["Commonest slips"]);
    teacher.assert_shows("too far off to name: couple, double, trouble; 1 pupil Sam Ross");

    teacher.press(By::Mouse, &["Back", "Teach again"]);
    let link = teacher.copy_link();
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
fn a_pupil_s_page_leads_with_their_own_slips_on_the_screen_and_on_paper() {
    let mut teacher = teacher_with_results();
    teacher.press(By::Keyboard, &["Menu", "Grown-ups", "Markbook", "Choose a pupil", "Omar Moss"]);
    teacher.assert_shows("u for ou: couple, double, trouble");
    teacher.press(By::Mouse, &["Print"]);
    let page = String::from_utf8(teacher.saved_file().1).unwrap();
    assert!(page.contains("Commonest slips: u for ou: couple, double, trouble"), "{page}");
    teacher.press(By::Keyboard, &["Back", "Choose a pupil", "Sam Reed"]);
    assert_eq!(teacher.find("Teach again"), None);
}
