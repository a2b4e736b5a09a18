//! Picks one of the built-in packs, by its level and its picture.

use banana_core::i18n::{Locale, say};
use banana_core::store::{Source, Store};
use banana_core::words::WordList;
use banana_core::words::packs::{Level, PACKS, Pack};

use crate::app::actions::choosing;
use crate::app::navigation::Go;
use crate::app::parts::card::{Card, cheerful};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{CellSize, Colour, Look, Picture, Sheet, Tile, View};

const TILE: CellSize = CellSize { least_width: 132.0, least_height: 80.0, most_height: 300.0 };
const CAPTIONED: CellSize = CellSize { least_height: 96.0, ..TILE };
const LEVELS: [Level; 3] = [Level::FirstWords, Level::TrickyWords, Level::Topics];

pub struct Packs {
    level: Level,
    sheet: Sheet,
}

pub enum Action {
    Choose(Source),
    Show(Level),
    Turn(Sheet),
}

impl Packs {
    /// It opens at the level of the pack in play, and otherwise at the easiest in the child's language.
    pub fn new(in_play: &WordList, locale: Locale) -> Packs {
        let playing = Pack::named(in_play.name()).filter(|_| in_play.is_pack());
        let has_own =
            |&level: &Level| PACKS.iter().any(|pack| pack.level == level && pack.is_in(locale));
        let level = playing.map(|pack| pack.level).or(LEVELS.into_iter().find(has_own));
        Packs { level: level.unwrap_or(Level::Topics), sheet: Sheet::default() }
    }
}

impl Screen for Packs {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let locale = ui.locale_choice.locale();
        // A translated title must not promise translated words.
        let in_english = (locale != Locale::ENGLISH).then(|| say!("in-english"));
        let own = PACKS.iter().filter(|pack| pack.level == self.level);
        let mut packs = Vec::from_iter(own.enumerate());
        packs.sort_by_cached_key(|(_, pack)| !pack.is_in(locale));
        let count = packs.len();
        let packs = packs.into_iter().map(|(index, pack)| {
            let caption = in_english.clone().filter(|_| pack.is_in(Locale::ENGLISH));
            (
                index,
                pack.title(),
                caption,
                Picture::Pack(pack.name),
                Source::Pack(pack.name.to_owned()),
            )
        });
        let classic = (self.level == Level::Topics).then(|| {
            (
                count,
                say!("classic-words"),
                in_english.clone(),
                Picture::ClassicWords,
                Source::Classic,
            )
        });
        let tab = |(number, level): (usize, Level)| {
            let colour = if level == self.level { Colour::YELLOW } else { Colour::WOOD };
            (say!("level", number = number), Look::Button(colour), Action::Show(level))
        };
        let mut card = Card::new(ui);
        card.footer((1..).zip(LEVELS).map(tab).collect());
        let size = if in_english.is_some() { CAPTIONED } else { TILE };
        for (area, (index, label, caption, picture, source)) in
            card.arrange(packs.chain(classic), size, self.sheet, Action::Turn)
        {
            let tile = Tile { colour: cheerful(index), picture, caption, badge: None };
            card.add(area, label, Look::Tile(tile), Action::Choose(source));
        }
        card.titled(&match self.level {
            Level::FirstWords => say!("level-first-words"),
            Level::TrickyWords => say!("level-tricky-words"),
            Level::Topics => say!("level-topics"),
        })
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Choose(source) => return choosing::play_words(source, store, ui),
            Action::Show(level) => *self = Packs { level, sheet: Sheet::default() },
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
