use super::*;

fn depth(sitting: &Sitting) -> usize {
    sitting.app.outline().depth
}

#[test]
fn back_retraces_the_way_and_never_opens_the_menu() {
    let mut sitting = Sitting::new("cat");
    let mut way = Vec::new();
    for label in ["Menu", "Grown-ups", "Settings"] {
        way.push(sitting.labels());
        sitting.press(By::Mouse, &[label]);
    }
    way.push(sitting.labels());
    sitting.show_file("pets.txt", "dog\nowl");
    while let Some(labels) = way.pop() {
        sitting.send(Event::Back);
        assert_eq!((depth(&sitting), sitting.labels()), (way.len(), labels));
    }
    sitting.send(Event::Back);
    assert_eq!(depth(&sitting), 0);
}

#[test]
fn no_page_is_open_twice() {
    let mut sitting = Sitting::new("cat");
    for name in ["a.txt", "b.txt", "c.txt"] {
        sitting.show_file(name, "dog\nowl");
    }
    assert_eq!(depth(&sitting), 1);
}

#[test]
fn an_uncovered_page_has_its_typing_and_shows_what_has_changed() {
    let mut sitting = Sitting::with_site("cat");
    sitting.press(By::Mouse, &["Menu", "Two players", "Start"]);
    sitting.type_lines(&["owl"]);
    sitting.type_in("It hoots");
    sitting.press(By::Mouse, &["Share", "Back", "Start", "Hint"]);
    sitting.assert_shows("It hoots");

    sitting.press(By::Mouse, &["Menu", "I am", "New player"]);
    sitting.desk().enrol("Hen");
    sitting.send(Event::Back);
    assert!(sitting.find("Hen").is_some(), "{:?}", sitting.labels());
}

#[test]
fn a_set_or_a_contest_goes_on_when_two_players_stop() {
    for (way, second) in [
        (&["Packs", "Level 3", "Animals"][..], "2 of 10"),
        (&["Grown-ups", "Teams", "2 teams"], "2 of 4"),
    ] {
        let mut sitting = Sitting::new("cat\ndog\nowl\nhen");
        sitting.press(By::Mouse, &["Menu"]);
        sitting.press(By::Mouse, way);
        sitting.finish(Verdict::Won);
        sitting.press(By::Mouse, &["Menu", "Two players", "Start"]);
        sitting.type_lines(&["yak", ""]);
        sitting.finish(Verdict::Won);
        sitting.send(Event::Enter);
        sitting.press(By::Mouse, &["Back", "Menu", "One player"]);
        sitting.assert_shows(second);
    }
}
