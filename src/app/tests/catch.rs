//! Catch, as it falls and turn by turn.

use banana_core::classroom::Knowledge;
use banana_core::i18n::say;
use banana_core::store::Motion;

use super::identity::phone;
use super::*;
use crate::play::BANANAS_AT_ONCE;
use crate::view::Item as Drawn;

const FRAME: Duration = Duration::from_millis(20);

fn catching(words: &str, memory: Memory) -> Sitting {
    let mut child = Sitting::start(words, Opening::Catch, memory, noon_on(CHRISTMAS));
    child.resize(PHONE);
    child.find_voices(&["en"]);
    child
}

/// Returns the letters on each banana, and where it is.
fn bananas_in(items: &[Drawn]) -> Vec<(String, Rect)> {
    let own = items.windows(2).filter_map(|pair| match pair {
        [Drawn::Picture { picture: Picture::FatBanana, area, .. }, Drawn::Text { text, .. }] => {
            Some((text.clone(), *area))
        }
        _ => None,
    });
    let posed = items.iter().flat_map(|item| match item {
        Drawn::Posed { drawn, .. } => bananas_in(&drawn.items),
        _ => Vec::new(),
    });
    own.chain(posed).collect()
}

impl Sitting {
    fn frame(&mut self) {
        let Ui { elapsed, now, .. } = self.app.ui;
        self.effects.extend(self.app.update(None, elapsed + FRAME, now));
    }

    #[track_caller]
    fn frames_until(&mut self, is_so: impl Fn(&Sitting) -> bool) {
        let has_come = (0..1000).any(|_| {
            self.frame();
            is_so(self)
        });
        assert!(has_come, "{}", self.status());
    }

    /// Steers under these letters, and returns how long it then is until something lands.
    fn catch(&mut self, letters: &str, steer: fn(&mut Sitting, Point)) -> Duration {
        self.frames_until(|own| bananas_in(&own.app.draw().items).len() == BANANAS_AT_ONCE);
        let (began, bananas) = (self.app.ui.elapsed, bananas_in(&self.app.draw().items));
        let Some((_, area)) = bananas.iter().find(|(own, _)| own == letters) else {
            panic!("no {letters} in {bananas:?}")
        };
        steer(self, area.centre());
        self.effects.clear();
        self.frames_until(|own| own.effects.iter().any(|effect| matches!(effect, Effect::Play(_))));
        self.app.ui.elapsed - began
    }

    /// Plays to the end turn by turn, taking the bananas from the left until one is right.
    pub fn catch_in_turns(&mut self, mut each_turn: impl FnMut(&mut Sitting)) {
        while self.find("Play again").is_none() {
            let untried = self.app.controls().into_iter().find(|control| {
                control.look == Look::Region && control.remark != Some(say!("quiz-tried"))
            });
            match untried {
                Some(banana) => self.click(banana.area.centre()),
                None => self.press(By::Mouse, &["Next"]),
            }
            each_turn(self);
        }
    }
}

fn by_mouse(child: &mut Sitting, banana: Point) {
    child.send(Event::Pointer(banana));
}

fn by_finger(child: &mut Sitting, banana: Point) {
    child
        .send(Event::Drag { from: Point { x: 180.0, y: 500.0 }, to: Point { y: 500.0, ..banana } });
}

fn by_keys(child: &mut Sitting, banana: Point) {
    let rightward = (3.0 * banana.x / PHONE.0) as usize;
    for step in [Step::Left; 2].into_iter().chain([Step::Right].repeat(rightward)) {
        child.send(Event::Step(step));
    }
}

#[test]
fn a_word_is_spoken_and_caught_by_mouse_finger_or_keys_and_is_never_a_spelling() {
    for (by, steer) in
        [(By::Mouse, by_mouse as fn(&mut _, _)), (By::Mouse, by_finger), (By::Keyboard, by_keys)]
    {
        let mut child = catching("# language: en\nshake", new_memory());
        child.said();
        child.press(by, &["Start"]);
        assert_eq!(child.said(), ["en: shake"]);
        assert!(!child.status().contains("shake"));
        for letters in ["sh", "a-e", "k"] {
            child.catch(letters, steer);
            assert!(child.status().starts_with(&format!("Yes, {letters}!")), "{}", child.status());
        }
        assert!(child.status().contains("s, h, a, k, e"));
        assert_eq!((child.history(), child.knowledge("shake")), (vec![], Knowledge::New));
    }
}

#[test]
fn it_speeds_up_through_a_run_and_slows_down_and_helps_after_slips() {
    let mut child = catching("# language: en\ncat", new_memory());
    child.press(By::Mouse, &["Start"]);
    let falls =
        Vec::from_iter(["c", "a", "t"].repeat(6).iter().map(|own| child.catch(own, by_mouse)));
    assert!(falls[16] < falls[1] * 6 / 10, "{falls:?}");
    let slips = [(); 4].map(|()| child.catch("k", by_mouse));
    assert!(child.status().starts_with("Not k."));
    assert!(slips[3] > slips[1] * 12 / 10, "{slips:?}");
    assert!(child.pictures().contains(&Picture::Paw));
}

#[test]
fn it_waits_for_a_child_who_has_gone_and_a_hidden_tab_costs_nothing() {
    let mut child = catching("# language: en\nelephant", new_memory());
    child.press(By::Mouse, &["Start"]);
    let before = child.status();
    child.app.ui.elapsed += Duration::from_secs(600);
    child.frame();
    assert_eq!(child.status(), before);
    for _ in 0..2000 {
        child.frame();
    }
    assert!(child.find("Go on").is_some() && !child.app.is_moving());
}

#[test]
fn less_motion_and_a_screen_reader_get_it_turn_by_turn_and_no_voice_shows_the_word() {
    let mut still = catching("# language: en\nduck", new_memory());
    still.app.ui.style.looks.motion = Motion::Less;
    still.press(By::Keyboard, &["Start", "d", "u"]);
    assert!(still.find("ck").is_some() && !still.app.is_moving());

    let mut reader = catching("# language: cy\ncath", new_memory());
    reader.send(Event::Press(reader.app.controls()[reader.find("Start").unwrap()].area.centre()));
    assert!(reader.find("c").is_some() && reader.status().starts_with("cath."));
}

#[test]
fn any_list_can_be_caught_to_the_end() {
    for words in ["I", "ice cream\nit's", "γάτα", "кошка", "Straße|Strasse", "t-shirt 2"]
    {
        let mut child = catching(words, new_memory());
        child.press(By::Mouse, &["Turn by turn"]);
        child.catch_in_turns(|child| child.wait());
        child.assert_shows("A new best");
    }
}

#[test]
fn each_child_has_a_best_score_and_the_higher_of_two_devices_stands() {
    let best = |device: &Sitting| {
        Class::new(device.store())
            .roster()
            .preferences_of(&device.app.state.play.session.profile.player)
            .best_catch()
    };
    let play = |device: &mut Sitting, words: usize| {
        device.keep_list("ox.txt", "# language: en\nox");
        device.press(By::Mouse, &["Menu", "Catch", "Turn by turn"]);
        device.press(By::Mouse, &["o", "x", "Next"].repeat(words));
        device.press(By::Mouse, &["Back to the game"]);
    };
    let (mut home, mut school) = (phone(), phone());
    home.play_as("Ann");
    school.take_in(home.export());
    school.play_as("Ann");
    for words in [1, 2, 3, 1] {
        play(&mut school, words);
    }
    home.keep_list("ox.txt", "# language: en\nox");
    home.press(By::Mouse, &["Menu", "Catch", "Turn by turn", "o", "x", "Next"]);
    home.press(By::Mouse, &["Back to the game"]);
    assert_eq!([best(&home), best(&school)], [9, 74]);
    school.take_in(home.export());
    home.take_in(school.export());
    assert_eq!([best(&home), best(&school)], [74, 74]);
    home.press(By::Mouse, &["Back to the game"]);
    home.play_as("Ben");
    assert_eq!(best(&home), 0);
}
