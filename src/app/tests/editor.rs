//! Typing and correcting in the editor's table.

use banana_core::text::font;

use super::*;

fn new_list() -> Sitting {
    let mut sitting = Sitting::new("ox");
    sitting.press(By::Mouse, &["Menu", "Grown-ups", "Word lists", "New"]);
    sitting
}

impl Sitting {
    fn edit(&mut self, keys: &[EditKey]) {
        for &key in keys {
            self.send(Event::Edit(key));
        }
    }

    /// Returns the open cell's label and text.
    fn field(&self) -> String {
        self.app
            .outline()
            .field
            .map(|field| format!("{}: {}", field.label, field.text))
            .unwrap_or_default()
    }

    fn first_row(&self) -> String {
        self.labels().into_iter().find(|label| label.starts_with("Word ")).unwrap()
    }

    fn area_of(&self, label: &str) -> Rect {
        self.app.controls()[self.find(label).unwrap()].area
    }
}

#[test]
fn twelve_words_need_only_the_words_and_enter() {
    let words = [
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "ice cream",
        "niño",
    ];
    for size in SIZES {
        let mut sitting = new_list();
        sitting.resize(size);
        sitting.type_lines(&words);
        sitting.assert_shows("12 words");
        sitting.assert_shows("niño");
        sitting.play_list();
        assert_eq!(sitting.words(), words.join("|"));
        assert_eq!(sitting.drafts(), []);
    }
}

#[test]
fn tab_and_the_arrows_move_among_the_cells_and_out_of_the_table() {
    let mut sitting = new_list();
    sitting.type_in("cat");
    sitting.send(Event::Step(Step::Next));
    sitting.type_lines(&["It purrs"]);
    for (step, field) in [
        (Step::Previous, "Hint 1: It purrs"),
        (Step::Down, "Hint 2: "),
        (Step::Previous, "Word 2: "),
        (Step::Up, "Word 1: cat"),
        (Step::Up, "Name of the list: List 2026-12-25"),
        (Step::Previous, ""),
    ] {
        sitting.send(Event::Step(step));
        assert_eq!(sitting.field(), field);
    }
    assert_eq!(sitting.focus(), sitting.find("Play"));
}

#[test]
fn the_caret_selects_cuts_and_pastes() {
    use EditKey::*;
    let mut sitting = new_list();
    sitting.type_in("cafe\u{301} au lait");
    sitting.edit(&[Move(Reach::WordLeft), Select(Reach::WordLeft), Cut]);
    assert!(matches!(sitting.effects.last(), Some(Effect::Copy(text)) if text == "au "));
    sitting.send(Event::Step(Step::Left));
    sitting.send(Event::Backspace);
    sitting.press(By::Mouse, &["Accented letters", "é"]);
    sitting.edit(&[Move(Reach::Start), Delete, Move(Reach::End)]);
    sitting.send(Event::Pasted(" froid\n".into()));
    assert_eq!(sitting.field(), "Word 1: afé lait froid");
    sitting.edit(&[SelectAll]);
    sitting.type_in("tea");
    assert_eq!(sitting.field(), "Word 1: tea");
}

#[test]
fn the_pointer_places_the_caret_and_selects_by_a_drag_or_a_double_click() {
    let mut sitting = Sitting::new("ox");
    sitting.show_file("a.txt", "red hen\nblue jay");
    let cell = sitting.area_of("Word 1");
    let after =
        |text: &str| Point { x: cell.x + 8.0 + font::width(text, 18.0), y: cell.centre().y };
    sitting.click(after("red"));
    sitting.send(Event::Drag { from: after("red"), to: after("r") });
    sitting.type_in("ip");
    assert_eq!(sitting.field(), "Word 1: rip hen");
    sitting.click(after("rip h"));
    sitting.send(Event::Click(after("rip h")));
    sitting.type_in("tide");
    assert_eq!(sitting.field(), "Word 1: rip tide");
}

#[test]
fn rows_are_added_pasted_and_removed_and_every_change_can_be_undone() {
    let mut sitting = new_list();
    sitting.type_lines(&["cat", "owl"]);
    sitting.press(By::Mouse, &["Word 1", "Add a row"]);
    sitting.type_in("dog");
    sitting.send(Event::Pasted("hen\tIt clucks\nyak\tIt grunts".into()));
    let bin = sitting.area_of("Remove row 1").centre();
    sitting.click(bin);
    sitting.send(Event::Click(bin));
    let draft = |sitting: &mut Sitting| {
        let rows = sitting.drafts().into_iter().flat_map(|draft| draft.rows);
        rows.map(|row| row.word).collect::<Vec<_>>().join("|")
    };
    for words in
        ["dog|hen|yak|owl", "cat|dog|hen|yak|owl", "cat|dog|owl", "cat||owl", "cat|owl", "cat", ""]
    {
        assert_eq!(draft(&mut sitting), words);
        sitting.edit(&[EditKey::Undo]);
    }
    sitting.edit(&[EditKey::Redo; 9]);
    sitting.press(By::Mouse, &["Play", "Guess"]);
    assert_eq!(sitting.words(), "dog|hen=It clucks|yak=It grunts|owl");
}

#[test]
fn unsaved_work_outlives_escape_another_list_and_a_closed_window() {
    let mut sitting = new_list();
    sitting.type_in("cat");
    sitting.send(Event::Escape);
    sitting.send(Event::Escape);
    sitting.assert_shows("waiting in My lists");
    sitting.press(By::Keyboard, &["New"]);
    sitting.type_lines(&["dog"]);
    sitting.type_in("ow");

    let mut later = sitting.restart(Opening::Words);
    later.press(By::Mouse, &["Menu", "Grown-ups", "Word lists"]);
    assert_eq!(later.labels().iter().filter(|label| *label == "Go on editing").count(), 2);
    later.press(By::Mouse, &["Go on editing", "Save", "Go on editing", "Word 2"]);
    later.type_in("l");
    later.press(By::Mouse, &["Play", "Guess"]);
    assert_eq!(later.words(), "dog|owl");
}

#[test]
fn ten_thousand_rows_scroll_by_wheel_finger_keys_and_scrollbar() {
    let mut sitting = Sitting::new("ox");
    let words = (1..=10_000)
        .map(|number| if number == 7000 { "7000\n".into() } else { format!("w{number}\n") });
    sitting.show_file("a.txt", format!("# language: en\n{}", words.collect::<String>()));
    let items = sitting.app.draw().items.len();
    let row = sitting.area_of("Word 1");
    for _ in 0..7 {
        sitting.send(Event::Scroll(row.h * 0.3));
    }
    assert_eq!(sitting.first_row(), "Word 3");
    let from = row.moved(0.0, row.h * 5.0).centre();
    sitting.send(Event::Drag { from, to: row.centre() });
    assert_eq!(sitting.first_row(), "Word 8");
    sitting.press(By::Mouse, &["1 left out"]);
    sitting.assert_shows("7000 No letter");
    sitting.edit(&[EditKey::Move(Reach::Start), EditKey::PageDown]);
    assert_eq!(sitting.first_row(), "Word 10");
    assert_eq!(sitting.app.draw().items.len(), items);
    let handle = Point { x: sitting.area_of("Remove row 10").right() + 8.0, y: row.y + 10.0 };
    sitting.click(handle);
    sitting.send(Event::Drag { from: handle, to: Point { y: 1000.0, ..handle } });
    sitting.assert_shows("w10000");
}
