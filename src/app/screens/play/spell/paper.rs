//! The paper: a ruled line for each try, and the one that is being written.

use banana_core::i18n::say;
use banana_core::store::{Spacing, Support};
use banana_core::text::font;

use super::state::{Phase, SpellScreen};
use crate::app::parts::lettering::{Lettering, paper_colour};
use crate::app::parts::squares::{Ink, Line, Pitch, Square};
use crate::game::Game;
use crate::view::{Align, Colour, Prose, Rect, SMALLEST_TEXT, Scene};

const LOWEST_LINE: f32 = 32.0;
const TALLEST_LINE: f32 = 68.0;
/// The squares that are allowed for where the word's length is not to be given away.
const USUAL_LENGTH: usize = 10;

impl SpellScreen {
    pub(super) fn draw_paper(&self, scene: &mut Scene, paper: Rect, game: &Game, support: Support) {
        scene.panel(paper, 10.0, paper_colour(support.tint));
        let mut room = paper.centred(paper.w - 20.0, paper.h - 4.0);
        let word = game.round().word();
        let phase = self.phase(game);
        if phase == Phase::Study {
            let (word, wrong) = game.attempt.correction();
            return Lettering::new(&game.in_chosen_case(word), &wrong, support.spacing)
                .draw(scene, room, 96.0);
        }
        if phase == Phase::Look && support.spacing == Spacing::Wide {
            return Lettering::new(&game.in_chosen_case(word), &[], support.spacing)
                .draw(scene, room, 64.0);
        }
        if phase == Phase::Look {
            return unbroken(game.in_chosen_case(word), 64.0, room).draw(scene, room);
        }
        let mut lines = self.lines(game);
        let count = lines.len().min((room.h / LOWEST_LINE) as usize);
        let lines = lines.split_off(lines.len().saturating_sub(count));
        let height = (room.h / count as f32).min(TALLEST_LINE).floor();
        room = room.centred(room.w, height * count as f32);

        let longest = lines.iter().map(|line| line.squares.len()).max().unwrap_or(0);
        let is_length_known = phase != Phase::Write || game.deal().rules.gentle;
        let columns = if is_length_known { longest } else { longest.max(USUAL_LENGTH) };
        let pitch = Pitch::new(columns, Rect { h: height, ..room }, support.spacing);
        for (at, line) in lines.iter().enumerate() {
            let whole = room.take_top(height, 0.0);
            if at + 1 < count || count == 1 {
                let rule = Rect { y: whole.bottom() - 1.0, h: 1.0, ..whole };
                scene.panel(rule, 0.0, Colour::SKY);
            }
            let written = whole.at_most(pitch.step * columns as f32, height);
            if count == 1 && line.squares.is_empty() {
                let prompt = written.centred(written.w - 20.0, height);
                if self.is_said_by_teacher() {
                    let prompt = whole.centred(whole.w - 20.0, height);
                    scene.label(
                        &game.deal().teacher_will_say(),
                        prompt,
                        Align::Centre,
                        24.0,
                        Colour::BLUE,
                    );
                    continue;
                }
                let request = if game.deal().step.is_writing() {
                    say!("write-here")
                } else {
                    say!("tiles-here")
                };
                scene.label(&request, prompt, Align::Left, 24.0, Colour::GREY);
            }
            // The word that is to be copied must show whole.
            if is_model(line) && pitch.step * line.squares.len() as f32 > whole.w {
                unbroken(game.in_chosen_case(word), 20.0, whole).draw(scene, whole);
            } else {
                line.draw(scene, written, pitch);
            }
        }
    }

    fn lines(&self, game: &Game) -> Vec<Line> {
        let round = game.round();
        let tried = |(_, typed)| {
            if game.hides_marks() {
                Line::of(typed, Ink::Plain, game)
            } else {
                Line::marked(round.marking(typed), game)
            }
        };
        let mut lines: Vec<Line> = round.words_tried().map(tried).collect();
        let model = || Line::of(round.word(), Ink::Model, game);
        match self.phase(game) {
            Phase::Look | Phase::Write | Phase::Study => lines.push(self.being_written(game)),
            Phase::Copy => lines.extend([model(), self.being_written(game)]),
            Phase::Over if self.draft.text.is_empty() => {}
            Phase::Over => lines.extend([model(), Line::of(&self.draft.text, Ink::Right, game)]),
        }
        lines
    }

    /// Gentle has a box for each letter, and the first letter written.
    fn being_written(&self, game: &Game) -> Line {
        let mut line = Line::of(&self.written(game), Ink::Plain, game);
        line.caret = Some(line.squares.len());
        if game.deal().rules.gentle {
            for (at, wanted) in game.round().to_be_written().into_iter().enumerate() {
                if at == line.squares.len() {
                    line.squares.push(Square::new("", Ink::Faint, game));
                }
                line.squares[at].is_boxed = wanted != " ";
            }
        }
        line
    }
}

/// Makes the text as large as it can be with no word split between two lines.
fn unbroken(text: String, largest: f32, room: Rect) -> Prose {
    let widest = text.split(' ').map(|word| font::width(word, largest)).fold(1.0, f32::max);
    let size = (largest * room.w / widest).floor().clamp(SMALLEST_TEXT, largest);
    Prose::new(text, size, Colour::BLUE)
}

fn is_model(line: &Line) -> bool {
    line.squares.iter().any(|square| square.ink == Ink::Model)
}
