//! The end of a set: stars, the words that were missed, and the way on.

use banana_core::i18n::say;
use banana_core::library::ListKey;
use banana_core::store::Outfit;
use banana_core::text::font;

use crate::app::actions::results;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, MapFocus, Page};
use crate::app::parts::card::Card;
use crate::app::parts::word_cards::{Press, WordCards};
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::game::Game;
use crate::play::Session;
use crate::view::{Align, Colour, Look, Mood, Picture, Prose, Rect, Scene, Symbol, View};

pub struct SetEnd {
    size: usize,
    stars: usize,
    missed: WordCards,
    /// It is the map's stop that the set has finished, if the monkey has another to walk to.
    finished_stop: Option<usize>,
}

pub enum Action {
    Card(Press),
    PlayMissed,
    NextSet,
    Walk(usize),
    NextChild,
    HandIn,
}

impl From<Press> for Action {
    fn from(press: Press) -> Action {
        Action::Card(press)
    }
}

fn finished_stop(session: &mut Session, ui: &Ui) -> Option<usize> {
    if session.task.is_some() || session.profile.rules.mode.is_guessing() {
        return None;
    }
    let journey = session.journey(ui.now.date);
    let stop = journey.place_of(&ListKey::of(session.deck.list()))?;
    (journey.stops[stop].is_done && journey.next != stop).then_some(stop)
}

impl SetEnd {
    pub fn new(session: &mut Session, game: &Game, ui: &Ui) -> SetEnd {
        let set = session.finished_set();
        let missed = set.iter().flat_map(|set| set.missed()).map(|(index, _)| index);
        SetEnd {
            size: set.map_or(0, |set| set.results().count()),
            stars: set.map_or(0, |set| set.stars()),
            missed: WordCards::brief(session.deck.list().clone(), missed, game),
            finished_stop: finished_stop(session, ui),
        }
    }

    /// The monkey, with the stars over the score beside him or above him.
    fn draw_praise(&self, scene: &mut Scene, area: Rect, outfit: Option<Outfit>) {
        scene.panel(area, 16.0, Colour::SKY);
        let mut inside = area.inset(10.0);
        let stage = if inside.w > 1.5 * inside.h {
            inside = inside.at_most(inside.h * 2.7, inside.h);
            inside.take_left(inside.w * 0.3, 6.0)
        } else {
            inside.take_bottom(inside.h * 0.48, 0.0)
        };
        let monkey =
            Picture::Monkey(if self.stars > 1 { Mood::Cheering } else { Mood::Pleased }, outfit);
        scene.picture(monkey, monkey.fitted_in(stage));

        let mut inside = inside.at_most(inside.w, inside.w * 0.56);
        let score = say!("set-score", won = self.size - self.missed.len(), count = self.size);
        let line = inside.take_bottom((inside.h * 0.28).max(24.0), 2.0);
        Prose::new(score, (line.h * 0.7).floor(), Colour::INK).draw(scene, line);
        scene.stars(self.stars, inside);
    }
}

impl Screen for SetEnd {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, Gameplay { session, audio, .. }: &Gameplay, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let is_whole_list = self.size == session.deck.list().entries().len();
        let onward = match is_whole_list {
            true if self.missed.is_empty() => say!("play-again"),
            true => say!("set-all"),
            false => say!("set-next"),
        };
        let replay =
            (say!("set-replay"), Look::Labelled(Colour::BLUE, Symbol::Again), Action::PlayMissed);
        let mut buttons = Vec::from_iter((!self.missed.is_empty()).then_some(replay));
        buttons.push(match &session.task {
            Some(held) if held.is_from_school() && !held.task.mode.is_test() => {
                (say!("done"), Look::Labelled(Colour::GREEN, Symbol::Tick), Action::NextChild)
            }
            Some(_) => (
                say!("next-child"),
                Look::Labelled(Colour::GREEN, Symbol::People),
                Action::NextChild,
            ),
            None => (onward, Look::Labelled(Colour::GREEN, Symbol::Right), Action::NextSet),
        });
        if let Some(stop) = self.finished_stop {
            // One way to go back over the words is enough beside the way on.
            buttons.truncate(1);
            buttons[0].1 = Look::Labelled(Colour::BLUE, Symbol::Again);
            let look = Look::Labelled(Colour::GREEN, Symbol::Compass);
            buttons.push((say!("next-stop"), look, Action::Walk(stop)));
        }
        card.footer(buttons);
        card.show_delivery(session.delivery(), Action::HandIn);

        let Card { body, gap, .. } = &mut card;
        let praise = match *body {
            whole if self.missed.is_empty() => whole,
            Rect { w, h, .. } if w > 2.0 * h => body.take_left(w * 0.45, *gap),
            Rect { h, .. } => body.take_top(h * 0.5, *gap),
        };
        self.draw_praise(&mut card.scene, praise, ui.style.appearance.outfit);
        if !self.missed.is_empty() {
            let heading = say!("set-missed");
            let line = card.body.take_top(26.0, 4.0);
            let mut both = line.at_most(font::width(&heading, 20.0) + 30.0, line.h);
            if audio.can_say(self.missed.list.spoken_language()) == Some(true) {
                card.scene.symbol(
                    Symbol::Sound,
                    both.take_right(24.0, 4.0).centred(24.0, 24.0),
                    Colour::TEAL,
                );
            }
            card.scene.label(&heading, both, Align::Centre, 20.0, Colour::WOOD);
            self.missed.add_to(&mut card, ui.style.support);
        }
        card.titled(&say!("set-title", stars = self.stars))
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter).then(|| self.finished_stop.map_or(Action::NextSet, Action::Walk))
    }

    fn act(
        &mut self,
        action: Action,
        Gameplay { session, audio, .. }: &mut Gameplay,
        ui: &mut Ui,
    ) -> Go {
        match action {
            Action::PlayMissed => Go::Play(session.deal_missed(ui.now.date).into()),
            // In a task, a stray Enter must not begin a sitting under the last child's name.
            Action::NextSet if session.task.is_some() => Go::Stay,
            Action::NextSet => Go::Play(session.deal(ui.now.date).into()),
            Action::NextChild => Go::NextChild,
            Action::HandIn => results::hand_in(session, ui),
            Action::Walk(stop) => Go::To(Page::Map(MapFocus::WalkFrom(stop))),
            Action::Card(press) => {
                self.missed.follow(press, audio, ui);
                Go::Stay
            }
        }
    }
}
