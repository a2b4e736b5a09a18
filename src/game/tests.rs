use std::time::Duration;

use banana_core::text::font;

use super::*;
use crate::play::Deal;
use crate::testing::list;
use crate::view::{CANVAS, Colour, Item, Mood, Picture, Rect, Symbol};

fn game(list_text: &str) -> Game {
    Game::of(Deal::plain(list(list_text), 0).begin())
}

fn click(game: &mut Game, letters: &str) {
    for letter in letters.bytes() {
        game.play(Input::Click { x: 116.0 + 33.0 * f32::from(letter - b'A'), y: 316.0 }, game.time);
    }
}

fn wait(game: &mut Game, milliseconds: u64) {
    game.play(Input::Idle, game.time + Duration::from_millis(milliseconds));
}

fn shows(game: &Game, wanted: &str) -> bool {
    game.draw().texts().any(|text| text == wanted)
}

fn places_of(game: &Game, wanted: Picture) -> Vec<(f32, f32)> {
    let place = |item: Item| match item {
        Item::Picture { picture, area, .. } if picture == wanted => Some((area.x, area.y)),
        _ => None,
    };
    game.draw().items.into_iter().filter_map(place).collect()
}

/// The word's boxes, with `_` for an empty one.
fn boxes(game: &Game) -> String {
    let items = game.draw().items;
    let content = |index: usize| {
        let place = Rect::new(100.0 + 33.0 * index as f32, 250.0, 32.0, 32.0);
        items.iter().find(|item| matches!(item, Item::Panel { area, colour: Colour::WHITE, .. } if *area == place))?;
        let text = items.iter().find_map(|item| match item {
            Item::Text { text, origin, .. } if place.contains(*origin) => Some(text.as_str()),
            _ => None,
        });
        Some(text.unwrap_or("_"))
    };
    (0..26).filter_map(content).collect()
}

/// The number and place of the one banana that is in the air.
fn falling(game: &Game) -> (usize, f32, f32) {
    let number = game.bananas.iter().find(|banana| banana.dropped_at.is_some()).unwrap().number;
    let places = places_of(game, [Picture::Banana, Picture::Banana1][number % 2]);
    let (x, y) = places.into_iter().find(|&(x, y)| x < 200.0 && y > 65.0).unwrap();
    (number, x, y)
}

#[test]
fn the_worked_example_plays_out_at_the_fixed_coordinates() {
    let mut game = game("entries");
    assert_eq!(boxes(&game), "_______");
    assert_eq!(places_of(&game, Picture::Tree), [(100.0, 0.0)]);
    assert_eq!(places_of(&game, Picture::Banana), [(125.0, 65.0); 4]);
    assert_eq!(places_of(&game, Picture::Banana1)[..3], [(132.0, 65.0); 3]);

    click(&mut game, "E");
    assert_eq!(boxes(&game), "e____e_");

    click(&mut game, "A");
    wait(&mut game, 499);
    let (number, x, y) = falling(&game);
    assert_eq!((number, x, y.round()), (6, 125.0, 175.0));
    assert!(shows(&game, "Bananas: 7"));
    wait(&mut game, 1);
    assert!(shows(&game, "Bananas: 6"));

    click(&mut game, "Z");
    wait(&mut game, 250);
    assert!(matches!(falling(&game), (5, 132.0, _)));

    click(&mut game, "CNHIUWTR");
    wait(&mut game, 500);
    assert!(shows(&game, "Bananas: 1"));
    assert_eq!(boxes(&game), "entrie_");

    click(&mut game, "S");
    assert!(shows(&game, "You win!"));
}

#[test]
fn used_keys_non_letters_and_stray_clicks_cost_nothing() {
    let mut game = game("cat");
    click(&mut game, "ZZZCC");
    for input in [
        Input::Typed('7'),
        Input::Typed('z'),
        Input::Click { x: 132.5, y: 316.0 },
        Input::Click { x: 116.0, y: 266.0 },
    ] {
        game.play(input, game.time);
    }
    wait(&mut game, 500);
    assert!(shows(&game, "Bananas: 2"));
    assert_eq!(boxes(&game), "c__");
}

#[test]
fn a_loss_shows_when_the_last_banana_lands_and_later_clicks_do_not_count() {
    let mut game = game("cat");
    click(&mut game, "AXYZCT");
    assert_eq!((game.shown_verdict(), boxes(&game).as_str()), (None, "_a_"));
    wait(&mut game, 500);
    assert!(shows(&game, "You lose.") && shows(&game, "Bananas: 0"));
    assert_eq!(boxes(&game), "cat");
    let is_set_apart = |item: &Item| matches!(item, Item::Panel { area, colour: Colour::RED, .. } if area.y == 252.0);
    assert_eq!(game.draw().items.iter().filter(|item| is_set_apart(item)).count(), 2);
}

#[test]
fn keys_and_monkey_answer_hover_hits_misses_and_the_verdict() {
    let mut game = game("cat");
    let untouched = game.draw();
    game.play(Input::Pointer { x: 116.0, y: 316.0 }, game.time);
    assert_ne!(game.draw(), untouched);
    for (letters, mood) in [("C", Mood::Pleased), ("Z", Mood::Startled), ("AT", Mood::Cheering)] {
        click(&mut game, letters);
        wait(&mut game, 2000);
        assert_eq!(places_of(&game, Picture::Monkey(mood, None)).len(), 1);
        assert!(!game.is_moving());
    }
    assert_eq!(places_of(&game, Picture::Symbol(Symbol::Tick)).len(), 3);
    assert_eq!(places_of(&game, Picture::Symbol(Symbol::Cross)).len(), 1);
}

#[test]
fn accents_show_and_punctuation_earns_no_banana() {
    let mut game = game("l'été 2\nFuß");
    assert!(shows(&game, "Bananas: 4") && shows(&game, "'") && shows(&game, "2"));
    game.play(Input::Typed('è'), game.time);
    assert_eq!(boxes(&game), "_é_é");

    game.set_word(1).unwrap();
    game.play(Input::Click { x: 116.0, y: 349.0 }, game.time);
    assert_eq!(boxes(&game), "__ß");
}

#[test]
fn a_failed_change_of_word_or_file_changes_nothing() {
    let mut game = game("cat\ndog");
    assert!(game.set_word(2).unwrap_err().to_string().contains("numbered 0 to 1"));
    assert!(game.set_file_name("no-such-list.txt").is_err());
    assert_eq!((game.file_name(), game.word()), ("test.txt", "cat"));
    game.set_file_name("words1.txt").unwrap();
    assert_eq!((game.file_name(), game.word()), ("words1.txt", "ability"));
}

#[test]
fn long_entries_long_hints_and_many_keys_stay_on_the_canvas() {
    let rare_letters: String =
        ('\u{250}'..='\u{2af}').map(|letter| format!("{letter}\tx\n")).collect();
    for length in 1..=60 {
        for word in [
            "W".repeat(length),
            "Wm Wmm ".repeat(9)[..length].to_owned(),
            format!("a {}", "m".repeat(58)),
        ] {
            let mut game =
                game(&format!("{word}\t{}\n{rare_letters}", "A very long hint. ".repeat(length)));
            for typed in "?wma".chars() {
                game.play(Input::Typed(typed), game.time);
                for item in &game.draw().items {
                    assert_on_canvas(item);
                }
            }
            assert!(
                game.plan
                    .keys
                    .iter()
                    .all(|(_, area)| area.bottom() < 390.0 && area.right() < 960.0)
            );
        }
    }
}

fn assert_on_canvas(item: &Item) {
    let area = match item {
        Item::Panel { area, .. } | Item::KeyFace { area, .. } => *area,
        Item::Text { text, origin, size, .. } => {
            Rect::new(origin.x, origin.y - size, font::width(text, *size), *size)
        }
        _ => return,
    };
    assert!(
        area.x >= 0.0 && area.y >= 0.0 && area.right() <= CANVAS.w && area.bottom() <= CANVAS.h,
        "{item:?}"
    );
}

#[test]
fn every_round_ends_with_the_word_and_its_meaning_and_a_loss_leads_with_them() {
    for (letters, speech) in [
        ("CAT", "You win! The word was \"cat\". A cat purrs"),
        ("XYZ", "The word was \"cat\". A cat purrs You lose."),
    ] {
        let mut game = game("cat - A cat purrs");
        click(&mut game, letters);
        wait(&mut game, 500);
        assert!(game.draw().texts().collect::<Vec<_>>().join(" ").contains(speech));
    }
}
