use super::*;
use crate::view::{Content, Control};

impl Sitting {
    fn names(&self) -> Vec<String> {
        self.app.outline().controls.iter().map(Control::name).collect()
    }

    fn press_named(&mut self, name: &str) {
        let index = self.names().iter().position(|each| each == name).expect(name);
        self.send(Event::Press(self.app.controls()[index].area.centre()));
    }
}

#[test]
fn the_round_is_told_without_its_answer_until_the_verdict() {
    let mut sitting = Sitting::new("sea cow - A sea cow grazes");
    let told = |sitting: &Sitting| sitting.app.outline().narration;
    assert_eq!(
        told(&sitting),
        "test.txt. Word: blank, blank, blank, space, blank, blank, blank. Bananas: 6."
    );
    for name in ["Z", "Hint", "E"] {
        sitting.press_named(name);
    }
    let so_far = told(&sitting);
    assert!(so_far.starts_with(
        "Yes! Word: blank, e, blank, space, blank, blank, blank. Bananas: 5. Hint: A "
    ));
    assert!(!so_far.contains("cow"));
    for name in ["E, in the word", "Z, not in the word", "Sound, on"] {
        assert!(sitting.names().contains(&name.to_owned()), "{name}");
    }
    sitting.finish(Verdict::Lost);
    assert_eq!(told(&sitting), "You lose. The word was \"sea cow\". A sea cow grazes. Bananas: 0.");
}

#[test]
fn a_real_field_replaces_the_text_and_the_keys_on_the_screen_add_to_it() {
    let mut sitting = Sitting::new("cat");
    for name in ["Menu", "I am Guest", "New player"] {
        sitting.press_named(name);
    }
    sitting.send(Event::Edited("Zo\u{7}ë".to_owned()));
    sitting.press_named("y");
    let field = sitting.app.outline().field.unwrap();
    assert_eq!((field.text.as_str(), field.content), ("Zoëy", Content::Name));
    sitting.press_named("Done");
    assert_eq!(sitting.app.outline().narration, "Falling Banana. Who? Which words? Which game?");
    assert!(sitting.names().contains(&"I am Zoëy".to_owned()));
}

#[test]
fn a_browser_offers_only_what_it_can_do() {
    let mut sitting = Sitting::new("cat");
    let site = "https://school.example/".parse().ok();
    sitting.app.ui.host = Host::Browser { site, can_fill_screen: false, has_touch: false };
    sitting.keep_list("week.txt", "ox");
    sitting.finish(Verdict::Won);
    let mut offered = sitting.labels();
    for labels in [
        &["Menu"][..],
        &["Grown-ups", "Settings"],
        &["Back", "Back", "Two players", "Start", "o", "Next", "Share"],
    ] {
        sitting.press(By::Mouse, labels);
        offered.extend(sitting.labels());
    }
    let offers = |label: &str| offered.iter().any(|each| each == label);
    assert!(offers("Copy link"));
    assert!(!offers("Quit") && !offers("Full screen") && !offers("Site address"));
}
