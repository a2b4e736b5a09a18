//! The register and its groups.

use super::*;

const EXPORTED: &str = "Id;Surname;Forename;Known as;Reg;Birthdate\r\n\
    101;Finch;Matilda;Tilly;4B;4/2/2018\r\n102;Moss;Omar;Omar;4B;11/12/2017\r\n103;Reed;Zoë;Zoë;3A;1/9/2018\r\n";

fn class(sitting: &Sitting) -> Vec<String> {
    let roster = Class::new(sitting.store()).roster();
    let pupils = roster.present().into_iter();
    pupils
        .map(|pupil| format!("{pupil}={}", roster.group_of(pupil.id).unwrap_or_default()))
        .collect()
}

#[test]
fn columns_are_picked_cells_are_corrected_and_nothing_else_is_kept() {
    for by in [By::Mouse, By::Keyboard] {
        let mut teacher = Sitting::new("ox");
        teacher.press(by, &["Menu", "Grown-ups", "Class", "Register", "Open a file"]);
        teacher.show_file("4B.csv", encoding_rs::WINDOWS_1252.encode(EXPORTED).0);
        teacher.press(by, &["First name", "Known as", "Omar Moss"]);
        teacher.send(Event::Edited(String::new()));
        teacher.press(by, &["Done", "Group", "None", "Group", "Reg", "3A"]);
        teacher.send(Event::Edited("4C".to_owned()));
        teacher.press(by, &["Done"]);
        assert!(teacher.memory.files().is_empty());
        teacher.press(by, &["Add 2 players"]);
        assert_eq!(class(&teacher), ["Tilly Finch=4B", "Zoë Reed=4C"]);
        let stored =
            String::from_utf8(Vec::from_iter(teacher.memory.files().into_values()).concat())
                .unwrap();
        assert!(!stored.contains("/2018") && !stored.contains("Matilda"));
    }
}

#[test]
fn a_workbook_is_a_register_too() {
    let mut teacher = Sitting::with_class();
    teacher.set_task(&[]);
    teacher.press(By::Mouse, &["Menu", "Grown-ups", "Markbook", "Save", "A spreadsheet"]);
    let (name, bytes) = teacher.saved_file();
    let mut colleague = Sitting::new("ox");
    colleague.press(By::Mouse, &["Menu", "Grown-ups", "Class", "Register"]);
    colleague.show_file(&name, bytes);
    colleague.press(By::Mouse, &["Add 4 players"]);
    assert_eq!(class(&colleague), ["Omar Moss=", "Sam Reed=", "Sam Ross=", "Tilly Finch="]);
}

#[test]
fn a_name_that_is_too_long_is_named_and_nobody_is_added_until_it_is_corrected() {
    let mut teacher = Sitting::new("ox");
    teacher.press(By::Mouse, &["Menu", "Grown-ups", "Class", "Register"]);
    teacher.send(Event::Pasted(format!("Ava\n{}", "Long ".repeat(9))));
    teacher.play_list();
    teacher.assert_shows("Long Long: A name has 1 to 40 characters.");
    assert!(class(&teacher).is_empty());
}

#[test]
fn pupils_are_pressed_into_a_group_and_out_of_it_and_a_plain_register_moves_nobody() {
    let mut teacher = Sitting::with_class();
    teacher.press(By::Mouse, &["Menu", "Grown-ups", "Class", "Register", "New group"]);
    teacher.type_lines(&["gold"]);
    teacher.press(By::Mouse, &["Tilly Finch", "Group: Gold", "Omar Moss", "Back to the game"]);
    teacher.enrol("Tilly Finch\nSam Reed");
    assert_eq!(
        class(&teacher),
        ["Omar Moss=", "Sam Reed=Blue", "Sam Ross=Blue", "Tilly Finch=Gold"]
    );
}
