//! The menu: who, which words and which game. Every tile keeps its place.

use banana_core::i18n::say;
use banana_core::rules::Mode;
use banana_core::store::Store;
use banana_core::words::course::Week;
use banana_core::words::packs;

use crate::app::actions::{choosing, school};
use crate::app::event::Extent;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, MapFocus, Page};
use crate::app::parts::card::Card;
use crate::app::parts::tile::Tile;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::{Deal, changes};
use crate::view::{Align, Colour, Emblem, Rect, Symbol, View};

/// In a narrower card, each question has two rows.
const ROOM_FOR_A_ROW: f32 = 430.0;

pub struct Menu {
    /// It is `None` for a file that a command line named, or a secret word.
    words: Option<Words>,
    has_school: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Words {
    Pack,
    Course,
    Own,
    Daily,
}

pub enum Action {
    Open(Page),
    Play(Mode),
    Catch,
    Daily,
    Today,
    School,
    ToggleTwoPlayers,
    ToggleFullScreen,
}

impl Menu {
    pub fn new(deal: &Deal, store: &Store) -> Menu {
        let list = &deal.list;
        let words = match list.is_pack() {
            _ if deal.occasion.day().is_some() => Some(Words::Daily),
            true if Week::named(list.name()).is_some() => Some(Words::Course),
            true => Some(Words::Pack),
            false if packs::is_classic(list) => Some(Words::Pack),
            false => list.label.as_ref().map(|_| Words::Own),
        };
        Menu { words, has_school: !school::front_pages(store).is_empty() }
    }

    fn who(play: &Gameplay) -> Vec<Tile<Action>> {
        let session = &play.session;
        let player = say!("player", player = session.profile.player.title());
        let duel =
            if session.lineup.is_duel() { say!("two-players-stop") } else { say!("two-players") };
        vec![
            Tile::new(player, Emblem::NameTag, Colour::PURPLE, Action::Open(Page::Players)),
            Tile::new(duel, Emblem::Friends, Colour::GREEN, Action::ToggleTwoPlayers),
            Tile::new(
                say!("treehouse"),
                Emblem::Treehouse,
                Colour::RED,
                Action::Open(Page::Treehouse),
            ),
            Tile::new(say!("grown-ups"), Emblem::Door, Colour::WOOD, Action::Open(Page::GrownUps)),
        ]
    }

    fn which_words(&self) -> Vec<Tile<Action>> {
        let map = Page::Map(MapFocus::Monkey);
        [
            (Words::Pack, say!("packs"), Emblem::Blocks, Colour::GREEN, Action::Open(Page::Packs)),
            (Words::Course, say!("course"), Emblem::Map, Colour::RED, Action::Open(map)),
            (Words::Own, say!("lists"), Emblem::Notepad, Colour::BLUE, Action::Open(Page::MyLists)),
            (Words::Daily, say!("daily"), Emblem::Sunshine, Colour::TEAL, Action::Daily),
        ]
        .map(|(words, label, emblem, colour, action)| Tile {
            is_chosen: self.words == Some(words),
            ..Tile::new(label, emblem, colour, action)
        })
        .into()
    }
}

impl Screen for Menu {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        if ui.host.can_fill_screen() {
            let label = match ui.extent {
                Extent::Window => say!("full-screen"),
                Extent::FullScreen => say!("full-screen-leave"),
            };
            card.corner(label, Colour::WOOD, Symbol::Corners, Action::ToggleFullScreen);
        }
        card.corner(say!("language"), Colour::BLUE, Symbol::Globe, Action::Open(Page::Languages));
        if self.has_school {
            card.corner(say!("homework"), Colour::GREEN, Symbol::Pencil, Action::School);
        } else {
            card.wide_corner(say!("today"), Colour::GREEN, Symbol::Play, Action::Today);
        }
        let questions = [
            (say!("menu-who"), Menu::who(play)),
            (say!("menu-words"), self.which_words()),
            (
                say!("menu-game"),
                Tile::of_games(play.game.deal().mode(), Action::Play, Action::Catch),
            ),
        ];
        let Card { body, gap, .. } = card;
        let rows = if body.w < ROOM_FOR_A_ROW { 2 } else { 1 };
        let part = Rect { h: (body.h + gap) / 3.0 - gap, ..body };
        for (index, (question, tiles)) in questions.into_iter().enumerate() {
            let mut part = part.in_grid(index, 1, gap);
            let line = part.take_top((part.h * 0.17).clamp(15.0, 28.0).floor(), 2.0);
            card.scene.label(&question, line, Align::Left, (line.h - 3.0).max(14.0), Colour::INK);
            Tile::add_in_rows(tiles, rows, part, &mut card);
        }
        card.titled(&say!("game-name"))
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        let session = &mut play.session;
        let is_open_daily =
            play.game.deal().occasion.day().is_some() && play.game.round().verdict().is_none();
        let is_apart = is_open_daily || session.lineup.is_duel();
        match action {
            Action::Open(page) => Go::To(page),
            Action::Catch => Go::To(Page::Catch(session.deck.list().clone())),
            // The tile is ticked, so it has nothing to change about a word that is in no list.
            Action::Play(mode) if mode == play.game.deal().mode() && is_apart => Go::BackToRound,
            Action::Play(mode) => {
                choosing::play_by(mode, session);
                Go::NextWord
            }
            Action::Today => choosing::play_today(session, ui),
            Action::School => Go::School,
            Action::Daily => choosing::play_daily(session, ui),
            Action::ToggleTwoPlayers if session.lineup.is_duel() => {
                changes::stop_duel(session);
                Go::NextWord
            }
            Action::ToggleTwoPlayers => match changes::resume_duel(session) {
                Some(attempt) => Go::Play(attempt.into()),
                None => Go::To(if session.lineup.is_duel() { Page::Secret } else { Page::Pair }),
            },
            Action::ToggleFullScreen => {
                ui.toggle_full_screen();
                Go::Stay
            }
        }
    }
}
