//! What surrounds the classic scene.

use banana_core::i18n::say;

use super::parts::{self, Action, Parts};
use crate::game::Game;
use crate::view::{Align, Colour, Control, Rect, TARGET, View};

const STATUS: Rect = Rect::new(100.0, 206.0, 857.0, 26.0);
const NOTICE: Rect = Rect::new(100.0, 197.0, 857.0, 42.0);
const BUTTONS: Rect = Rect::new(100.0, 395.0, 857.0, TARGET);
const GAP: f32 = 10.0;

pub fn view(game: &Game, parts: Parts) -> View<Action> {
    let mut scene = game.draw();
    let mut status = STATUS;
    let mut row = BUTTONS;
    let (title, score) = match (&parts.share_line, &parts.news) {
        (Some(line), news) => (line, news.as_ref().unwrap_or(&parts.score)),
        (None, news) => {
            (news.as_ref().or(parts.point.as_ref()).unwrap_or(&parts.title), &parts.score)
        }
    };
    scene.label(title, status.take_left(520.0, 16.0), Align::Left, 18.0, Colour::CREAM);
    scene.label(score, status, Align::Right, 18.0, Colour::CREAM);

    let mut controls =
        vec![parts.menu.at(row.take_left(120.0, GAP)), parts.sound.at(row.take_left(54.0, GAP))];
    if parts.share_line.is_some() {
        controls.push(Control::button(
            row.take_left(150.0, GAP),
            say!("copy-result"),
            Colour::BLUE,
            Action::CopyResult,
        ));
    }
    if let Some(play_again) = parts.play_again {
        controls.extend(parts.left.map(|button| button.at(row.take_left(160.0, GAP))));
        let quit = row.take_right(110.0, GAP);
        controls.push(play_again.at(row.take_right(190.0, GAP)));
        controls.extend(parts.right.map(|button| button.at(quit)));
    } else {
        // Each keeps its place, so that a second click on Hint presses nothing.
        let places = [row.take_left(110.0, GAP), row.take_left(110.0, GAP)];
        controls.extend(
            [parts.left, parts.right]
                .into_iter()
                .zip(places)
                .filter_map(|(button, area)| Some(button?.at(area))),
        );
    }
    if !game.round().is_begun() {
        scene.label(&parts.how_to_guess, row, Align::Right, 18.0, Colour::SAND);
    }

    if let Some(speech) = game.classic_speech().filter(|speech| !game.plan.bubble.holds(speech)) {
        let hint = game
            .shown_verdict()
            .map_or(game.round().shown_hint().map(str::to_owned), |_| game.deal().meaning());
        controls.extend(parts::reader(game.plan.bubble.area(&speech), hint));
    }
    controls.extend(parts::keys(game));
    View { scene, controls, back: None, notice: NOTICE, narration: parts.narration, field: None }
}
