//! The help that one pupil gets: a fixed level in Learn, wider spacing and tinted paper.

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::rules::Step;
use banana_core::store::{Player, Preference, Spacing, Support, Tint};

use crate::app::navigation::Go;
use crate::app::parts::card::{Card, DESCRIBED};
use crate::app::parts::lettering::{Lettering, paper_colour};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::Session;
use crate::view::{Colour, Look, Sheet, Symbol, View};

pub struct SupportScreen {
    player: Player,
    support: Support,
    sheet: Sheet,
}

pub enum Action {
    Choose(Preference),
    Turn(Sheet),
}

impl SupportScreen {
    pub fn new(player: Player, class: &Class) -> SupportScreen {
        SupportScreen {
            support: class.roster().preferences_of(&player).support(),
            player,
            sheet: Sheet::default(),
        }
    }
}

impl Screen for SupportScreen {
    type Action = Action;
    type Model = Session;

    fn view(&self, _: &Session, ui: &Ui) -> View<Action> {
        let Support { level, spacing, tint } = self.support;
        let mut card = Card::new(ui);
        card.body = card.body.at_most(680.0, 440.0);
        let sample = card.body.take_top(card.body.h * 0.25, card.gap);
        card.scene.panel(sample, 10.0, Colour::SAND);
        card.scene.panel(sample.inset(2.0), 8.0, paper_colour(tint));
        Lettering::new(&say!("support-sample"), &[], spacing).draw(
            &mut card.scene,
            sample.inset(6.0),
            56.0,
        );

        let row = |label, is_on, symbol, caption, choice| {
            let colour = if is_on { Colour::GREEN } else { Colour::WOOD };
            (label, Look::Described(colour, Some(symbol), caption), Action::Choose(choice))
        };
        let is_wide = spacing == Spacing::Wide;
        let about_level = match level {
            None => say!("level-climbs-caption"),
            Some(Step::Build) => say!("step-build-caption"),
            Some(Step::Choose) => say!("step-choose-caption"),
            Some(Step::Write) => say!("step-write-caption"),
        };
        let wide = say!("wide-spacing", state = if is_wide { "on" } else { "off" });
        let rows = vec![
            row(
                Step::level_in_words(level),
                level.is_some(),
                Symbol::Up,
                about_level,
                Preference::Level(Step::after(level)),
            ),
            row(
                wide,
                is_wide,
                Symbol::Letters,
                say!("wide-spacing-caption"),
                Preference::Spacing(spacing.other()),
            ),
            row(
                tint.name(),
                tint != Tint::White,
                Symbol::Eye,
                say!("tint-caption"),
                Preference::Tint(tint.next()),
            ),
        ];
        card.fill(rows, DESCRIBED, self.sheet, Action::Turn);
        card.titled(&say!("support-for", name = self.player.title()))
    }

    fn act(&mut self, action: Action, session: &mut Session, _: &mut Ui) -> Go {
        match action {
            Action::Choose(choice) => {
                let class = Class::new(&session.store);
                class.choose(&self.player, choice);
                let before = std::mem::replace(
                    &mut self.support,
                    class.roster().preferences_of(&self.player).support(),
                );
                // A set keeps the level that it began with.
                let is_learning =
                    session.profile.player == self.player && session.profile.rules.mode.climbs();
                if is_learning && before.level != self.support.level {
                    session.lineup.end_set();
                }
            }
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
