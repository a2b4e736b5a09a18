//! The teams' or two players' scores over a round, with whose turn it is, and the teams' buttons for a slip or a pass.

use banana_core::i18n::say;
use banana_core::text::font;

use crate::app::event::{EditKey, Event};
use crate::app::gameplay::Gameplay;
use crate::app::navigation::Go;
use crate::app::parts::narration::narrate;
use crate::play::{Contest, Seat, Team};
use crate::view::{Align, Colour, Control, Look, Rect, Scene, Symbol, TARGET, View};

const GAP: f32 = 6.0;
const SMALLEST_NAME: f32 = 17.0;

#[derive(Clone, Copy)]
pub enum Remedy {
    Undo,
    Pass,
}

pub const REMEDIES: [Remedy; 2] = [Remedy::Undo, Remedy::Pass];

impl Remedy {
    fn is_possible(self, Gameplay { session, game, .. }: &Gameplay) -> bool {
        game.deal().team().is_some()
            && match self {
                Remedy::Undo => session.lineup.contest().is_some_and(Contest::can_undo),
                Remedy::Pass => game.round().verdict().is_none(),
            }
    }

    pub fn button(self, play: &Gameplay) -> (String, Colour, Symbol) {
        let colour = if self.is_possible(play) { Colour::WOOD } else { Colour::GREY };
        match self {
            Remedy::Undo => (say!("undo"), colour, Symbol::Undo),
            Remedy::Pass => (say!("pass"), colour, Symbol::Skip),
        }
    }

    pub fn apply(self, play: &mut Gameplay) -> Go {
        match self {
            _ if !self.is_possible(play) => Go::Stay,
            Remedy::Undo => play.session.undo().map_or(Go::Stay, |back| Go::Play(back.into())),
            Remedy::Pass => Go::NextWord,
        }
    }
}

pub fn colour_of(team: Team) -> Colour {
    [Colour::ORANGE, Colour::GREEN, Colour::BLUE, Colour::RED, Colour::PURPLE, Colour::TEAL][team.0]
}

pub fn add_to<A>(view: &mut View<A>, action: fn(Remedy) -> A, play: &Gameplay) {
    add_pair(&mut view.scene, play);
    let (Some(contest), Some(playing)) = (play.session.lineup.contest(), play.game.deal().team())
    else {
        return;
    };
    view.narration = match play.game.round() {
        round if round.verdict().is_some() => narrate([&view.narration, &contest.scores()]),
        round if round.is_begun() => view.narration.clone(),
        _ => narrate([&playing.turn(), &view.narration]),
    };
    let Some(mut board) = play.game.plan.surround.and_then(|places| places.board) else {
        return;
    };
    let is_wide = board.w >= 700.0;
    let width = if board.w >= 900.0 { 100.0 } else { TARGET };
    let mut buttons = board.take_right(2.0 * width + GAP, GAP).at_most(board.w, 60.0);
    for remedy in REMEDIES {
        let (label, colour, symbol) = remedy.button(play);
        let area = buttons.take_left(width, GAP);
        view.controls.push(Control::new(
            area,
            label,
            Look::symbol_in(area, colour, symbol),
            action(remedy),
        ));
    }
    let extra = if is_wide { 1.4 } else { 0.0 };
    let unit = (board.w + GAP) / (contest.teams() as f32 + extra);
    let names = contest.standings().into_iter().map(|standing| standing.team.to_string());
    let longest = names.map(|name| font::width(&name, SMALLEST_NAME)).fold(0.0, f32::max);
    for standing in contest.standings() {
        let has_turn = standing.team == playing;
        let area = board.take_left(unit * if has_turn { 1.0 + extra } else { 1.0 } - GAP, GAP);
        if has_turn {
            view.scene.panel(area.inset(-4.0), 14.0, Colour::YELLOW);
            let text = playing.turn();
            let name = Name { needs: font::width(&text, SMALLEST_NAME), text };
            draw_team(
                &mut view.scene,
                area,
                (standing.team, standing.score),
                name,
                colour_of(playing),
            );
        } else {
            let dim = colour_of(standing.team).towards(Colour::INK, 0.62);
            let name = Name { text: standing.team.to_string(), needs: longest };
            draw_team(&mut view.scene, area.inset(2.0), (standing.team, standing.score), name, dim);
        }
    }
}

fn add_pair(scene: &mut Scene, Gameplay { session, game, .. }: &Gameplay) {
    let board = game.plan.surround.and_then(|places| places.board);
    let (Some(duel), Some(guesser), Some(board)) =
        (session.lineup.duel(), game.deal().guesser(), board)
    else {
        return;
    };
    let board = board.at_most(800.0, board.h);
    for (at, seat) in Seat::BOTH.into_iter().enumerate() {
        let area = board.column(at, Seat::BOTH.len(), 2.0 * GAP);
        if seat == guesser {
            scene.panel(area.inset(-4.0), 14.0, Colour::YELLOW);
        }
        let name = Name { text: duel.name_of(seat), needs: 0.0 };
        draw_team(scene, area, (seat.team(), duel.wins_of(seat)), name, colour_of(seat.team()));
    }
}

/// A team's name. It is left out where there is no room, since the mascot shows the team too.
struct Name {
    text: String,
    /// The waiting teams all ask for the same width, so that all are named or none.
    needs: f32,
}

fn draw_team(
    scene: &mut Scene,
    area: Rect,
    (team, score): (Team, usize),
    name: Name,
    colour: Colour,
) {
    scene.panel(area, 10.0, colour);
    let mut room = area.inset(if area.h < 60.0 { 4.0 } else { 7.0 });
    let score = score.to_string();
    let place = if room.w < 1.1 * room.h {
        room.take_top(room.h * 0.5, 2.0)
    } else {
        room.take_left(room.h.min(room.w * 0.46), 4.0)
    };
    if let Some(mascot) = team.mascot() {
        scene.illustration(mascot, place);
    }
    let size = (room.h * 0.9).floor();
    let figure = font::width(&score, size) + 8.0;
    if room.w - figure >= name.needs + 8.0 {
        let words = room.take_left(room.w - figure, 0.0);
        scene.label(
            &name.text,
            words.centred(words.w - 8.0, words.h),
            Align::Centre,
            (size * 0.6).max(SMALLEST_NAME).floor(),
            Colour::WHITE,
        );
    }
    scene.label(&score, room, Align::Centre, size.max(16.0), Colour::WHITE);
}

pub fn shortcut(event: &Event, play: &mut Gameplay) -> Option<Go> {
    (*event == Event::Edit(EditKey::Undo)).then(|| Remedy::Undo.apply(play))
}
