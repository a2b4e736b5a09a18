//! The menu: a few big pictures for a child, and one step to the rest.

use crate::app::context::Context;
use crate::app::event::Extent;
use crate::app::parts::card::Card;
use crate::app::screen::{Go, Origin, Page, Screen};
use crate::language::say;
use crate::rules::Mode;
use crate::store::Choice;
use crate::view::{CellSize, Colour, Emblem, Look, Picture, Sheet, Symbol, View};

const TILE: CellSize = CellSize { least_width: 104.0, least_height: 84.0, most_height: 220.0 };

#[derive(Default)]
pub struct Menu(Sheet);

pub enum Action {
    Open(Page),
    Play(Mode),
    Daily,
    Share,
    ToggleTwoPlayers,
    ToggleFullScreen,
    Turn(Sheet),
    Back,
}

impl Screen for Menu {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        let session = &context.session;
        let duel = if session.is_duel() { say!("two-players-stop") } else { say!("two-players") };
        // The way that is being played gives its tile to the way back.
        let way = |mode: Mode, emblem, colour| {
            let is_current = mode == context.game.deal().mode();
            let (mode, emblem) =
                if is_current { (Mode::Guess, Emblem::Boxes) } else { (mode, emblem) };
            (mode.to_string(), emblem, colour, Action::Play(mode))
        };
        let tiles = [
            (say!("packs"), Emblem::Blocks, Colour::GREEN, Action::Open(Page::Packs)),
            (say!("lists"), Emblem::Notepad, Colour::BLUE, Action::Open(Page::Lists)),
            way(Mode::Spell, Emblem::Dictation, Colour::ORANGE),
            way(Mode::Test, Emblem::Clipboard, Colour::TEAL),
            (say!("daily"), Emblem::Sunshine, Colour::PURPLE, Action::Daily),
            (duel, Emblem::Friends, Colour::GREEN, Action::ToggleTwoPlayers),
            (
                say!("treasures"),
                Emblem::Chest,
                Colour::RED,
                Action::Open(Page::Treasures(Origin::Menu)),
            ),
            (
                say!("player", player = session.player.title()),
                Emblem::NameTag,
                Colour::BLUE,
                Action::Open(Page::Players),
            ),
        ];
        let mut card = Card::new(context, Action::Back);
        let extent = match context.extent {
            Extent::Window => say!("full-screen"),
            Extent::FullScreen => say!("full-screen-leave"),
        };
        card.offer_to_share(Action::Share);
        card.corner(say!("language"), Colour::BLUE, Symbol::Globe, Action::Open(Page::Languages));
        let button = |label, symbol, action| (label, Look::Labelled(Colour::WOOD, symbol), action);
        let mut buttons = vec![
            button(say!("options"), Symbol::Sliders, Action::Open(Page::Options)),
            button(say!("class"), Symbol::People, Action::Open(Page::Class)),
        ];
        if context.host.can_fill_screen() {
            let look = if card.body.w < 400.0 { Look::Icon } else { Look::Labelled };
            buttons.push((extent, look(Colour::WOOD, Symbol::Corners), Action::ToggleFullScreen));
        }
        card.footer(buttons);
        for (area, (label, emblem, colour, action)) in
            card.arrange(tiles, TILE, self.0, Action::Turn)
        {
            card.add(area, label, Look::pictured(colour, Picture::Emblem(emblem)), action);
        }
        card.titled(&say!("game-name"))
    }

    fn back(&self) -> Action {
        Action::Back
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let session = &mut context.session;
        match action {
            Action::Open(page) => Go::To(page),
            Action::Play(mode) => {
                session.remember(Choice::Mode(mode));
                session.set_mode(mode);
                Go::NextWord
            }
            Action::Daily => context.play_daily(Origin::Menu),
            Action::Share => context.share_list(context.session.list(), Origin::Menu),
            Action::ToggleTwoPlayers if session.is_duel() => {
                session.end_duel();
                Go::NextWord
            }
            Action::ToggleTwoPlayers => Go::To(Page::Secret(None)),
            Action::ToggleFullScreen => {
                context.toggle_full_screen();
                Go::Stay
            }
            Action::Turn(sheet) => {
                self.0 = sheet;
                Go::Stay
            }
            Action::Back => Go::BackToRound,
        }
    }
}
