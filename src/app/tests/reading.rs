//! While a page's worker is busy with a file.

use super::*;

impl Sitting {
    /// Drops a file whose answer does not come until it is asked for.
    pub fn show_slow_file(&mut self, name: &str, text: &str) -> File {
        self.is_reader_slow = true;
        self.show_file(name, text);
        self.is_reader_slow = false;
        let Some(Effect::Read(file)) = self.effects.pop() else { panic!("{:?}", self.effects) };
        file
    }
}

#[test]
fn a_long_reading_is_named_and_can_be_stopped_with_the_round_as_it_was() {
    let mut sitting = Sitting::new("cat");
    sitting.type_in("c");
    let before = sitting.status();
    let file = sitting.show_slow_file("year.csv", "dog,A pet\nox,It pulls");
    assert_eq!(sitting.status(), before);
    sitting.wait();
    sitting.assert_shows("year.csv");
    sitting.type_in("z");
    sitting.press(By::Mouse, &["Stop"]);
    assert!(matches!(sitting.effects.pop(), Some(Effect::StopReading)));
    sitting.read(&file);
    assert_eq!(sitting.status(), before);
}

#[test]
fn the_second_half_of_a_double_click_on_stop_costs_no_banana() {
    let mut sitting = Sitting::new("cat");
    let key = sitting.app.controls()[sitting.find("Z").unwrap()].area.centre();
    sitting.show_slow_file("year.csv", "dog,A pet\nox,It pulls");
    sitting.wait();
    sitting.press(By::Mouse, &["Stop"]);
    sitting.send(Event::Click(key));
    assert!(!sitting.round().is_begun());
    sitting.click(key);
    assert_eq!(sitting.round().misses(), 1);
}

#[test]
fn keys_wait_for_the_answer_and_clicks_on_the_old_scene_are_dropped() {
    let mut sitting = Sitting::new("cat");
    let file = sitting.show_slow_file("year.csv", "dog,A pet\nox,It pulls");
    let key = sitting.app.controls()[sitting.find("Z").unwrap()].area.centre();
    sitting.send(Event::Click(key));
    sitting.send(Event::Enter);
    sitting.send(Event::Enter);
    assert_eq!((sitting.words().as_str(), sitting.round().is_begun()), ("cat", false));
    sitting.read(&file);
    assert_eq!(sitting.words(), "dog=A pet|ox=It pulls");
}
