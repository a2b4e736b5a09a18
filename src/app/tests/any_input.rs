use proptest::prelude::*;

use super::*;

fn any_event() -> impl Strategy<Value = Event> {
    let steps = vec![Step::Next, Step::Previous, Step::Left, Step::Right, Step::Up, Step::Down];
    prop_oneof![
        6 => (0.0..CANVAS.w, 0.0..CANVAS.h).prop_map(|(x, y)| Event::Click(Point { x, y })),
        4 => prop::char::range(' ', 'z').prop_map(Event::Typed),
        3 => prop::sample::select(steps).prop_map(Event::Step),
        4 => prop::sample::select(vec![Event::Enter, Event::Escape, Event::Backspace, Event::PlayAgain]),
        1 => "[a-cß,\n]{0,9}".prop_map(Event::Pasted),
    ]
}

fn any_editing() -> impl Strategy<Value = Event> {
    use EditKey::*;
    use Reach::*;
    let reach = prop::sample::select(vec![Left, Right, WordLeft, WordRight, Start, End]);
    let keys = prop::sample::select(vec![SelectAll, Delete, Cut, Undo]);
    let point = || (0.0..700f32, 0.0..450f32).prop_map(|(x, y)| Point { x, y });
    prop_oneof![
        8 => any_event().prop_filter("it would leave", |event| *event != Event::Escape),
        3 => point().prop_map(Event::Click),
        2 => prop::sample::select(vec!['é', '\u{301}', 'ж', ' ']).prop_map(Event::Typed),
        1 => reach.clone().prop_map(Move).prop_map(Event::Edit),
        1 => reach.prop_map(Select).prop_map(Event::Edit),
        3 => keys.prop_map(Event::Edit),
        1 => "[aé ]{0,80}".prop_map(Event::Edited),

        1 => (point(), point()).prop_map(|(from, to)| Event::Drag { from, to }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(100) })]

    #[test]
    fn no_run_of_edits_breaks_a_text_field(
        size in prop::sample::select(&SIZES[..]),
        events in prop::collection::vec(any_editing(), 150),
    ) {
        let mut sitting = Sitting::new("ox");
        sitting.resize(size);
        for event in events {
            if sitting.find("Menu").is_some() {
                sitting.press(By::Keyboard, &["Menu", "I am", "New player"]);
            }
            sitting.send(event);
            sitting.wait();
            sitting.app.ui.notice = None;
            sitting.assert_well_laid_out(size.0);
        }
    }

    #[test]
    fn no_run_of_clicks_and_keys_breaks_a_screen(
        size in prop::sample::select(&SIZES[..]),
        events in prop::collection::vec(any_event(), 80),
        mode in prop::sample::select(vec![Mode::Guess, Mode::Spell, Mode::Test]),
    ) {
        let mut sitting = Sitting::spelling("ox - It pulls a cart\nox-eye - A daisy\ncat", mode);
        sitting.resize(size);
        for event in events {
            sitting.send(event);
            sitting.wait();
            sitting.app.ui.notice = None;
            sitting.assert_well_laid_out(size.0);
        }
    }
}
