use super::*;
use crate::play::bookmark::Tab;

const UNFINISHED: Item = Item::Document("unfinished.json");
const WORDS: &str = "ant\nbee\ncow\ndog\nelk\nfox";

impl Sitting {
    pub(super) fn bookmark(&self) -> Option<String> {
        self.app.keep_place(&mut Tab::new(self.store()))
    }

    fn reloaded(&self) -> Sitting {
        let mut again = self.restart(Opening::Words);
        assert!(again.app.return_to(&self.bookmark().unwrap()));
        again.wait();
        again
    }
}

#[test]
fn a_reload_keeps_the_round_the_set_and_the_order_even_where_nothing_can_be_saved() {
    for refuses_writes in [false, true] {
        let mut sitting = Sitting::new("cat");
        sitting.memory.refuses_writes.set(refuses_writes);
        sitting.show_file("pets.txt", WORDS);
        sitting.send(Event::Enter);
        sitting.finish(Verdict::Lost);
        sitting.send(Event::Enter);
        sitting.type_in("z");
        sitting.app.state.play.make(Move::Solve("yak".to_owned()), &mut sitting.app.ui);

        let mut again = sitting.reloaded();
        again.assert_shows("2 of 6 · pets");
        assert_eq!(again.round().guesses(), sitting.round().guesses());
        assert_eq!(again.next_words(5), sitting.next_words(5));
        again.assert_shows("You got 5 of 6");
        for each in [&mut again, &mut sitting] {
            each.send(Event::Enter);
        }
        assert_eq!(again.next_words(6), sitting.next_words(6));
    }
}

#[test]
fn a_finished_round_is_shown_again_and_not_scored_again() {
    let mut sitting = Sitting::new("cat - It purrs");
    sitting.type_in("?");
    sitting.finish(Verdict::Won);
    let again = sitting.reloaded();
    again.assert_shows("You win!");
    assert_eq!(again.round().shown_hint(), Some("It purrs"));
    assert_eq!(again.history(), ["Guest cat true"]);
}

#[test]
fn a_secret_word_and_its_score_are_kept_out_of_sight() {
    let mut sitting = Sitting::new("cat");
    sitting.press(By::Mouse, &["Menu", "Two players", "Start", "o", "x", "Next", "Start"]);
    sitting.finish(Verdict::Won);
    sitting.press(By::Mouse, &["Swap over", "o", "t", "t", "e", "r", "Next", "Start", "T"]);
    let again = sitting.reloaded();
    assert_eq!(again.round().blanks(), "_ t t _ _");
    again.assert_shows("Player 1: 0, Player 2: 1");
    assert!(!sitting.memory.text(UNFINISHED).contains("otter"));
}

#[test]
fn a_bookmark_is_dropped_when_its_list_has_changed_or_its_day_has_passed() {
    let mut sitting = Sitting::new("cat");
    sitting.keep_list("pets.txt", WORDS);
    let in_list = sitting.bookmark().unwrap();
    sitting.press(By::Mouse, &["Menu", "Daily word", "J"]);
    assert_eq!(sitting.reloaded().round().blanks(), "j _ _ _ _ _ _");

    let tomorrow = noon_on(CHRISTMAS.tomorrow().unwrap());
    let mut later = Sitting::start("cat", Opening::Words, sitting.memory.clone(), tomorrow);
    assert!(!later.app.return_to(&sitting.bookmark().unwrap()));
    later.memory.put(Item::List("pets.txt"), "ant");
    assert!(!later.app.return_to(&in_list) && !later.app.return_to("nonsense"));
    assert_eq!(later.round().word(), "cat");
}

#[test]
fn two_tabs_keep_their_own_places_and_an_erased_child_s_is_forgotten() {
    let mut first = Sitting::new("cat");
    first.keep_list("pets.txt", WORDS);
    let mut second = first.restart(Opening::Words);
    first.play_as("Annabel");
    first.type_in("z");
    second.type_in("q");
    let marks = [&first, &second].map(|tab| tab.bookmark().unwrap());
    let tried = |mark: &String| {
        let mut again = second.restart(Opening::Words);
        again.app.return_to(mark).then(|| again.round().letters_tried())
    };
    assert_eq!(marks.each_ref().map(tried), [Some("z".to_owned()), Some("q".to_owned())]);
    Class::new(first.store()).erase(&first.app.state.play.session.profile.player).unwrap();
    assert_eq!(marks.each_ref().map(tried), [None, Some("q".to_owned())]);
}

#[test]
fn a_tab_that_has_made_way_for_newer_ones_carries_its_own_place() {
    let mut sitting = Sitting::new("cat");
    sitting.type_in("z");
    let mut tab = Tab::new(sitting.store());
    let id = sitting.app.keep_place(&mut tab).unwrap();
    for _ in 0..20 {
        sitting.bookmark();
    }
    let stored = sitting.memory.text(UNFINISHED);
    let mark = sitting.app.keep_place(&mut tab).unwrap();
    assert_eq!(sitting.memory.text(UNFINISHED), stored);
    let mut again = sitting.restart(Opening::Words);
    assert!(!again.app.return_to(&id) && again.app.return_to(&mark));
    assert_eq!(again.round().letters_tried(), "z");
}

#[test]
fn a_place_that_cannot_be_saved_is_no_loss_and_is_not_told_of() {
    let mut sitting = Sitting::new("cat");
    sitting.memory.refuses_writes.set(true);
    sitting.bookmark().unwrap();
    sitting.wait();
    assert_eq!(sitting.app.ui.notice, None);
}
