//! The menu: a few big pictures for a child, and one step to the rest.

use crate::app::event::Extent;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::app::{choosing, links};
use crate::i18n::say;
use crate::rules::Mode;
use crate::store::Choice;
use crate::view::{CellSize, Colour, Emblem, Grid, Look, Picture, Sheet, Symbol, View};

const TILE: CellSize = CellSize { least_width: 104.0, least_height: 84.0, most_height: 220.0 };

/// It keeps the menu on one sheet in the smallest windows.
const LOW_TILE: CellSize = CellSize { least_height: 52.0, ..TILE };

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
}

impl Screen for Menu {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let session = &play.session;
        let duel =
            if session.activity.is_duel() { say!("two-players-stop") } else { say!("two-players") };
        // The tile of the mode that is being played offers Guess instead.
        let way = |mode: Mode, emblem, colour| {
            let is_current = mode == play.game.deal().mode();
            let (mode, emblem) =
                if is_current { (Mode::Guess, Emblem::Boxes) } else { (mode, emblem) };
            (mode.to_string(), emblem, colour, Action::Play(mode))
        };
        let tiles = [
            (say!("packs"), Emblem::Blocks, Colour::GREEN, Action::Open(Page::Packs)),
            (say!("lists"), Emblem::Notepad, Colour::BLUE, Action::Open(Page::Lists)),
            (say!("course"), Emblem::Map, Colour::RED, Action::Open(Page::Course)),
            way(Mode::Learn, Emblem::Ladder, Colour::PURPLE),
            way(Mode::Spell, Emblem::Dictation, Colour::ORANGE),
            way(Mode::Test, Emblem::Clipboard, Colour::TEAL),
            (say!("daily"), Emblem::Sunshine, Colour::BLUE, Action::Daily),
            (duel, Emblem::Friends, Colour::GREEN, Action::ToggleTwoPlayers),
            (say!("treasures"), Emblem::Chest, Colour::RED, Action::Open(Page::Treasures)),
            (
                say!("player", player = session.profile.player.title()),
                Emblem::NameTag,
                Colour::PURPLE,
                Action::Open(Page::Players),
            ),
        ];
        let mut card = Card::new(ui);
        let extent = match ui.extent {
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
        if ui.host.can_fill_screen() {
            let look = if card.body.w < 400.0 { Look::Icon } else { Look::Labelled };
            buttons.push((extent, look(Colour::WOOD, Symbol::Corners), Action::ToggleFullScreen));
        }
        card.footer(buttons);
        let has_room = Grid::new(card.body, tiles.len(), TILE, card.gap).sheets() == 1;
        for (area, (label, emblem, colour, action)) in
            card.arrange(tiles, if has_room { TILE } else { LOW_TILE }, self.0, Action::Turn)
        {
            card.add(area, label, Look::pictured(colour, Picture::Emblem(emblem)), action);
        }
        card.titled(&say!("game-name"))
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        let session = &mut play.session;
        match action {
            Action::Open(page) => Go::To(page),
            Action::Play(mode) => {
                session.home.choose(Choice::Mode(mode));
                session.set_mode(mode);
                Go::NextWord
            }
            Action::Daily => choosing::play_daily(session, ui),
            Action::Share => links::share_list(&session.deck.list().clone(), session),
            Action::ToggleTwoPlayers if session.activity.is_duel() => {
                session.activity.end_duel();
                Go::NextWord
            }
            Action::ToggleTwoPlayers => Go::To(Page::Secret(None)),
            Action::ToggleFullScreen => {
                ui.toggle_full_screen();
                Go::Stay
            }
            Action::Turn(sheet) => {
                self.0 = sheet;
                Go::Stay
            }
        }
    }
}
