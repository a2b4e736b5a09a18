use super::*;

fn naming() -> Sitting {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Mouse, &["Menu", "I am", "New player"]);
    sitting
}

fn text(sitting: &Sitting) -> String {
    sitting.app.outline().field.unwrap().text
}

#[test]
fn a_name_is_corrected_in_its_middle_by_keys_or_by_a_click() {
    let mut sitting = naming();
    sitting.type_in("zëy");
    sitting.send(Event::Step(Step::Left));
    sitting.send(Event::Edit(EditKey::Delete));
    sitting.send(Event::Step(Step::Left));
    sitting.press(By::Mouse, &["o"]);
    assert_eq!(text(&sitting), "Zoë");

    let area = sitting.app.outline().field.unwrap().area;
    sitting.click(Point { x: area.right() - 20.0, ..area.centre() });
    sitting.type_in(" B");
    assert_eq!(text(&sitting), "Zoë B");
    sitting.send(Event::Edit(EditKey::SelectAll));
    sitting.send(Event::Pasted("Ivy".to_owned()));
    assert_eq!(text(&sitting), "Ivy");
}

#[test]
fn a_secret_is_corrected_without_being_shown_or_copied() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Mouse, &["Menu", "Two players", "Start"]);
    sitting.type_in("ñu");
    sitting.send(Event::Edit(EditKey::Move(Reach::Start)));
    sitting.type_in("a");
    sitting.send(Event::Edit(EditKey::SelectAll));
    sitting.send(Event::Edit(EditKey::Cut));
    sitting.assert_shows("●●●");
    assert_eq!(text(&sitting), "añu");
    assert!(!sitting.effects.iter().any(|effect| matches!(effect, Effect::Copy(_))));
}
