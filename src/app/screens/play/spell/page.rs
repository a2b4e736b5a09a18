//! Draws a round of spelling around its paper: the monkey's words, the buttons and the keys.

use banana_core::i18n::say;
use banana_core::words::Tempo;

use super::state::{Action, Phase, SpellScreen};
use crate::app::gameplay::Gameplay;
use crate::app::navigation::Page;
use crate::app::parts::bubble::say_whole;
use crate::app::ui::Ui;
use crate::game::{Game, Surround};
use crate::play::{Contest, Team, Treasure, Wording};
use crate::view::{Colour, Control, Look, Prose, Rect, Scene, Symbol, View};

fn button(
    area: Rect,
    label: String,
    colour: Colour,
    symbol: Symbol,
    action: Action,
) -> Control<Action> {
    Control::new(area, label, Look::symbol_in(area, colour, symbol), action)
}

impl SpellScreen {
    pub(super) fn page(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let game = &play.game;
        let mut scene = play.game.draw();
        let (Some(places), Some(desk)) = (game.plan.surround, &game.plan.desk) else {
            unreachable!("a round of spelling is planned with a desk")
        };
        let deal = game.deal();
        let volume = play.audio.volume;
        let mode =
            if deal.mode().climbs() { deal.step.to_string() } else { deal.mode().to_string() };
        let player = deal.player.title();
        let own = || say!("mode-and-player", mode = mode, player = player);
        let detail = deal.team().map_or_else(own, Team::turn);
        places.draw_status(
            &mut scene,
            &deal.heading(Wording::ForChildren),
            &detail,
            Some(game.plan.bubble),
        );
        let is_over = self.phase(game) == Phase::Over && !game.hides_marks();
        let gift = play.session.gift().filter(|_| is_over && deal.team().is_none());
        let mut controls = vec![
            button(places.menu, say!("menu"), Colour::WOOD, Symbol::Menu, Action::Open(Page::Menu)),
            button(places.sound, say!("sound"), Colour::WOOD, volume.symbol(), Action::ToggleSound)
                .remarking(volume.state()),
        ];
        controls.extend(self.draw_speech(&mut scene, game, gift));
        self.draw_paper(&mut scene, desk.paper, game, ui.style.support);

        if play.audio.can_say(deal.list.spoken_language()) == Some(true) {
            let listen = |area, label, symbol, tempo| {
                button(area, label, Colour::TEAL, symbol, Action::Listen(tempo))
            };
            controls.push(listen(places.left, say!("listen"), Symbol::Speech, Tempo::Usual));
            controls.push(listen(desk.slowly, say!("slowly"), Symbol::Snail, Tempo::Slow));
        } else if let Some(language) = play.audio.unheard(deal.list.spoken_language()) {
            let choose = Action::Open(Page::Voice(language));
            controls.push(button(places.left, say!("voice"), Colour::WOOD, Symbol::Speech, choose));
        }
        match self.phase(game) {
            Phase::Write | Phase::Copy => {
                let more = |area| {
                    button(area, say!("more-keys"), Colour::WOOD, Symbol::Right, Action::MoreKeys)
                };
                controls.push(button(
                    desk.erase,
                    say!("erase"),
                    Colour::ORANGE,
                    Symbol::Erase,
                    Action::Erase,
                ));
                controls.push(button(
                    places.right,
                    say!("done"),
                    Colour::GREEN,
                    Symbol::Tick,
                    Action::Onward,
                ));
                controls.extend(self.keys(desk, game, ui.style.looks.case));
                controls.extend(game.plan.more_keys.map(more));
            }
            Phase::Study => {
                let (inside, area) = places.draw_card(&mut scene);
                let tip = game.attempt.tip().map(|tip| tip.shown);
                Prose::new(tip.unwrap_or_else(|| say!("how-to-study")), 26.0, Colour::INK)
                    .draw(&mut scene, inside);
                controls.push(button(
                    area,
                    say!("study-copy"),
                    Colour::GREEN,
                    Symbol::Pencil,
                    Action::Onward,
                ));
            }
            Phase::Look => {
                let (inside, area) = places.draw_card(&mut scene);
                Prose::new(say!("how-to-look"), 28.0, Colour::INK)
                    .then(say!("how-to-cover"), 21.0, Colour::WOOD)
                    .draw(&mut scene, inside);
                controls.push(button(
                    area,
                    say!("cover"),
                    Colour::GREEN,
                    Symbol::Eye,
                    Action::Onward,
                ));
            }
            Phase::Over => {
                controls.push(self.draw_result(&mut scene, places, play));
                let open = Action::Open(Page::Gift);
                let open =
                    button(desk.erase, say!("open-gift"), Colour::ORANGE, Symbol::Gift, open);
                controls.extend(gift.map(|_| open));
            }
        }
        View {
            scene,
            controls,
            back: None,
            notice: places.notice(),
            narration: self.narration(game),
            field: None,
        }
    }

    /// Returns a control that opens a hint or a tip that is too long for the bubble.
    fn draw_speech(
        &self,
        scene: &mut Scene,
        game: &Game,
        gift: Option<Treasure>,
    ) -> Option<Control<Action>> {
        let phase = self.phase(game);
        let bubble = game.plan.bubble;
        let hint = self.hint(game).filter(|_| matches!(phase, Phase::Look | Phase::Write));
        let has_picture =
            !matches!(phase, Phase::Study | Phase::Over) && !self.is_from_sound_alone(game);
        let picture = game.deal().picture().filter(|_| has_picture);
        let remark = self.remark(game);
        let own = hint.map(str::to_owned);
        let colour = if game.hides_marks() { Colour::BLUE } else { Colour::RED };
        let both = remark.clone().zip(own.clone()).map(|(remark, hint)| {
            Prose::new(remark, 19.0, colour).then(hint, 19.0, Colour::INK).pictured(picture)
        });
        let tip = remark.clone().filter(|_| game.attempt.tip().is_some());
        // Where only one fits, the paper has the marks. Nothing else has a tip.
        let speech = both.filter(|both| bubble.holds(both)).unwrap_or_else(|| {
            let earned = gift.map(|gift| say!("remark-earned", name = gift.to_string()));
            let text = tip.clone().or(own).or(remark).unwrap_or_else(|| self.instruction(game));
            Prose::new(text, 22.0, Colour::INK).then(earned, 19.0, Colour::ORANGE).pictured(picture)
        });
        if let Some(tip) = tip.filter(|_| !bubble.holds(&speech)) {
            return say_whole(tip, bubble, scene, Action::Open);
        }
        bubble.draw(scene, &speech);
        let whole = Action::Open(Page::Hint(hint.filter(|_| !bubble.holds(&speech))?.to_owned()));
        Some(Control::new(bubble.area(&speech), say!("read-hint"), Look::Region, whole))
    }

    fn draw_result(
        &self,
        scene: &mut Scene,
        places: Surround,
        Gameplay { game, session, .. }: &Gameplay,
    ) -> Control<Action> {
        let (inside, area) = places.draw_card(scene);
        let adapts = game.deal().mode().adapts();
        let prose = if adapts {
            Prose::new(say!("level-finished"), 28.0, Colour::INK)
        } else if game.hides_marks() {
            Prose::new(say!("test-ready"), 28.0, Colour::INK)
        } else {
            Prose::new(game.round().word(), 36.0, Colour::GREEN)
                .then(game.deal().meaning(), 22.0, Colour::INK)
                .pictured(game.deal().picture())
        };
        prose.draw(scene, inside);
        let onward = match session.finished_set() {
            None if session.lineup.contest().is_some_and(Contest::is_over) => say!("see-podium"),
            None => say!("next-word"),
            Some(_) if adapts => say!("next"),
            Some(_) if game.hides_marks() => say!("see-marks"),
            Some(_) => say!("see-stars"),
        };
        button(area, onward, Colour::GREEN, Symbol::Right, Action::Onward)
    }
}
