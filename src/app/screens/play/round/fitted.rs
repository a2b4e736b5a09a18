//! What surrounds the scene in a tall or a wide layout.

use banana_core::i18n::say;
use banana_core::rules::Verdict;

use super::coach;
use super::parts::{self, Action, Button, Parts};
use crate::game::{Bubble, Game, Plan, Surround, Tail};
use crate::view::{Colour, Control, Look, Prose, Rect, Scene, Symbol, View};

pub fn view(game: &Game, parts: Parts, places: Surround) -> View<Action> {
    let mut scene = game.draw();
    let places = making_way(&parts, places, game.plan.bubble);
    let bubble = bubble(game, &parts, places);
    if bubble.tail == Tail::None && game.shown_verdict().is_none() {
        let picture = game.deal().picture().filter(|_| game.round().shown_hint().is_some());
        if let Some(picture) = picture {
            scene.illustration(picture, under_the_tree(game));
        }
    }
    let speech = speech(game, bubble, &parts);
    // Two players have their score on the board, where there is one.
    let has_board = places.board.is_some() && game.deal().is_secret();
    let detail = if has_board { say!("two-players") } else { parts.score.clone() };
    places.draw_status(&mut scene, &parts.title, &detail, speech.is_some().then_some(bubble));

    let mut controls = vec![parts.menu.at(places.menu), parts.sound.at(places.sound)];
    controls.extend(parts.left.map(|button| button.at(places.left)));
    controls.extend(parts.right.map(|button| button.at(places.right)));
    if let Some(speech) = speech {
        bubble.draw(&mut scene, &speech);
        let whole = parts.advice.or(game.round().shown_hint().map(str::to_owned));
        let is_cut = game.shown_verdict().is_none() && !bubble.holds(&speech);
        controls.extend(parts::reader(bubble.area(&speech), whole.filter(|_| is_cut)));
    }
    match game.shown_verdict().zip(parts.play_again) {
        Some((verdict, play_again)) => {
            controls.extend(result(&mut scene, game, verdict, parts.point, play_again, places))
        }
        None => {
            controls.extend(coach::button(&mut scene, game));
            controls.extend(parts::keys(game));
            if let Some((key, certainty)) = parts.pointed {
                game.point_at(&mut scene, key, certainty);
            }
            let look = Look::Icon(Colour::WOOD, Symbol::Right);
            controls.extend(
                game.plan
                    .more_keys
                    .map(|area| Control::new(area, say!("more-keys"), look, Action::MoreKeys)),
            );
        }
    }
    let notice = places.notice();
    View { scene, controls, back: None, notice, narration: parts.narration, field: None }
}

/// A strip is too low for the hint's picture, which stands across the tree from the monkey.
fn under_the_tree(game: &Game) -> Rect {
    let Plan { monkey, tree, .. } = game.plan;
    let bottom = monkey.bottom() - 4.0;
    let clear = (bottom - game.below_bananas() - 3.0).max(tree.x - 8.0);
    let side = (monkey.h * 0.9).min(clear).floor();
    Rect::new(6.0, bottom - side, side, side)
}

/// Beside news, advice or a hint that is read aloud, in a strip, the buttons shrink to their symbols.
fn making_way(parts: &Parts, mut places: Surround, bubble: Bubble) -> Surround {
    let can_listen = matches!(parts.left, Some(Button { action: Action::Listen, .. }));
    if (can_listen || parts.news.is_some() || parts.advice.is_some()) && bubble.tail == Tail::None {
        places.left.w = places.left.h;
        places.right = places.right.take_right(places.right.h, 0.0);
    }
    places
}

/// A strip takes the room that the side buttons leave.
fn bubble(game: &Game, parts: &Parts, places: Surround) -> Bubble {
    let Bubble { mut room, tail } = game.plan.bubble;
    if tail == Tail::None {
        let Surround { left, right, .. } = places;
        let gap = 6.0;
        let start = if parts.left.is_none() { left.x } else { left.right() + gap };
        let end = if parts.right.is_none() { right.right() } else { right.x - gap };
        room = Rect { x: start, w: end - start, ..room }.inset(2.0);
    }
    Bubble { room, tail }
}

fn speech(game: &Game, bubble: Bubble, parts: &Parts) -> Option<Prose> {
    let round = game.round();
    let picture = game.deal().picture().filter(|_| bubble.tail != Tail::None);
    let words = match (game.shown_verdict(), &parts.advice, round.shown_hint()) {
        (Some(Verdict::Won), ..) => parts.news.as_ref().unwrap_or(&parts.praise).clone(),
        (Some(Verdict::Lost), ..) => say!("remark-lost"),
        (None, Some(advice), _) => {
            return Some(Prose::new(advice, 22.0, Colour::BLUE));
        }
        (None, None, Some(hint)) => {
            return Some(Prose::new(hint, 22.0, Colour::INK).pictured(picture));
        }
        (None, None, None) => {
            let words =
                if round.is_begun() { coach::offer(game)? } else { parts.how_to_guess.clone() };
            // In a very low sky it would take the status's place.
            let has_room = |prose: &Prose| bubble.room.y > 50.0 && bubble.holds(prose);
            return Some(Prose::new(words, 22.0, Colour::INK)).filter(has_room);
        }
    };
    Some(Prose::new(words, 22.0, Colour::INK))
}

/// The card that takes the keys' place: the word and what it means, and the way on.
fn result(
    scene: &mut Scene,
    game: &Game,
    verdict: Verdict,
    point: Option<String>,
    play_again: Button,
    places: Surround,
) -> Vec<Control<Action>> {
    let (inside, button) = places.draw_card(scene);
    let meaning = game.deal().meaning();
    let lead = match verdict {
        Verdict::Won => {
            Prose::new(point.unwrap_or_else(|| verdict.headline()), 38.0, Colour::GREEN)
        }
        Verdict::Lost => {
            Prose::new(game.round().disclosure(), 30.0, Colour::INK).then(point, 23.0, Colour::WOOD)
        }
    };
    let explained = match verdict {
        Verdict::Won => meaning
            .as_ref()
            .map(|meaning| say!("word-means", word = game.round().word(), meaning = meaning)),
        Verdict::Lost => meaning.clone(),
    };
    let prose = lead
        .then(explained, 23.0, if verdict == Verdict::Won { Colour::INK } else { Colour::BLUE })
        .pictured(game.deal().picture());
    prose.draw(scene, inside);
    let reader = parts::reader(inside, meaning.filter(|_| !prose.fits(inside)));
    [play_again.at(button)].into_iter().chain(reader).collect()
}
