//! Two teachers of one class, and one teacher of two.

use banana_core::classroom::markbook::Markbook;

use super::school::assert_lacks;
use super::*;

#[test]
fn two_teachers_who_work_offline_end_with_the_same_class() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut colleague = school.colleague(&teacher);
    teacher
        .desk()
        .enrol("Name\tGroup\nZoe Khan\tRed")
        .keep_list("Town.txt", "street")
        .go("/")
        .press(&["Enter marks"])
        .fill("Sam Reed", "1")
        .press(&["Save the marks"]);
    let mut desk = colleague.desk();
    desk.press(&["Word lists", "Wood", "Edit"]).fill("Word 1", "beaver").save_list();
    desk.press(&["Classes", "Omar Moss"]).fill("Name", "Omar Moore").press(&["Rename"]);
    school.settle([&mut teacher, &mut colleague]);
    for page in ["This week", "Plan", "Markbook", "Word lists", "Classes"] {
        assert_eq!(teacher.desk().press(&[page]).text(), colleague.desk().press(&[page]).text());
    }
    teacher
        .desk()
        .shows("Omar Moore")
        .shows("Zoe Khan")
        .press(&["Word lists", "Wood"])
        .shows("beaver");
    school.home(&colleague, "Zoe Khan").assert_shows("donkey");
}

#[test]
fn connecting_a_class_that_has_a_history_moves_no_mark() {
    let (mut school, mut teacher) = (TestSchool::new(), Device::new());
    teacher.desk().take_in(include_bytes!("../../../../tests/release-3/export.json"));
    let shown = |device: &Device| {
        let book = Markbook::read(device.store(), device.app.ui.now, None).unwrap();
        let marks = book.tests().map(|test| {
            (
                test.title.clone(),
                Vec::from_iter(book.pupils.iter().map(|pupil| test.cell_of(pupil))),
            )
        });
        (Vec::from_iter(marks), device.desk().press(&["Markbook"]).all("tbody tr"))
    };
    let before = shown(&teacher);
    assert!(!before.0.is_empty());
    TestSchool::connect(&mut teacher.desk(), "My class");
    school.settle([&mut teacher]);
    assert_eq!([shown(&teacher), shown(&school.colleague(&teacher))], [before.clone(), before]);
}

#[test]
fn a_staff_link_opens_one_class_and_takes_nothing_from_the_computer_that_it_is_opened_on() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut desk = teacher.desk();
    desk.press(&["Classes"]).fill("New class", "4A").press(&["Add the class", "Paste a register"]);
    desk.fill("Register", "Priya Shah").press(&["Check the names", "Save the register"]);
    desk.press(&["Word lists", "Wood", "Set as a task", "Set the task", "Enter marks"])
        .fill("Priya Shah", "1")
        .press(&["Save the marks"]);

    let mut colleague = Device::new();
    colleague.desk().enrol("Name\tGroup\nHugo Lind\tRed");
    colleague.open_staff_link(&teacher.staff_link());
    school.settle([&mut teacher, &mut colleague]);
    assert_lacks(&colleague.stored_text(), &["Priya", "4A", "rulings"]);
    assert_lacks(&teacher.stored_text(), &["Hugo"]);
    assert_eq!(colleague.desk().all(".classes a"), ["Class 3B", "My class"]);
    assert_lacks(&school.tablet(&teacher).stored_text(), &["Priya", "Hugo"]);
}

#[test]
fn a_tablet_of_two_classes_sends_each_teacher_only_her_own_test() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut other = Device::new();
    let mut desk = other.desk();
    desk.enrol("Tilly Lind")
        .keep_list("Town.txt", "street")
        .press(&["Set as a task", "Set the task"]);
    TestSchool::connect(&mut desk, "Class 4A");
    school.settle([&mut other]);
    let mut tablet = school.tablet(&teacher);
    tablet.send(Event::Pasted(other.tablets_code()));
    school.settle([&mut tablet]);
    assert_eq!(tablet.labels(), ["Tilly", "Other class", "Back"]);
    tablet.press(By::Mouse, &["Other class"]);
    tablet.assert_shows("Class 3B");

    other.desk().press(&["Tasks", "Town", "Start the test"]);
    school.settle([&mut other, &mut tablet]);
    tablet.sit("Tilly", &[]);
    school.settle([&mut tablet, &mut teacher, &mut other]);
    assert_eq!(other.test_marks(), ["1"]);
    assert_lacks(&school.plain_text(&teacher, banana_core::sync::Slot::Tablets), &["street"]);
}

#[test]
fn a_new_year_waits_until_the_class_is_off_the_server_and_then_nothing_comes_back() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut home = school.home(&teacher, "Tilly Finch");
    home.do_homework();
    school.settle([&mut teacher, &mut home]);
    let has_results = |device: &Device| device.stored_text().contains("\"won\":");
    assert!(has_results(&teacher));

    let mut desk = teacher.desk();
    desk.press(&["Settings", "New year"]).shows("First take Class 3B off the school server");
    assert!(!desk.offers("Clear results"));
    desk.press(&["School server", "Take off the server", "Take off the server"]);
    school.settle([&mut teacher, &mut home]);
    let mut desk = teacher.desk();
    desk.press(&["Settings", "New year", "Export", "Clear results", "Clear results"]);
    TestSchool::connect(&mut desk, "Class 3B");
    school.settle([&mut teacher, &mut home]);
    let colleague = school.colleague(&teacher);
    colleague.desk().press(&["Pupils"]).shows("Tilly Finch");
    assert!(!has_results(&teacher) && !has_results(&colleague));
}
