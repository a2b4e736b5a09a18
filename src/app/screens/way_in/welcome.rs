//! The one question of a first start.

use banana_core::i18n::{Locale, say};
use banana_core::rules::{Language, Mode};
use banana_core::store::{Choice, FirstAnswer, Source};
use banana_core::words::packs::{Level, PACKS};

use crate::app::DeskPage;
use crate::app::actions::choosing;
use crate::app::event::Effect;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::parts::narration::narrate;
use crate::app::parts::tile::Tile;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Colour, Emblem, Look, Mood, Picture, Prose, Symbol, View};

pub struct Welcome;

pub enum Action {
    Answer(FirstAnswer),
    Listen,
    Languages,
}

impl Welcome {
    pub fn new(play: &mut Gameplay, ui: &mut Ui) -> Welcome {
        ui.effects.extend(play.audio.voices.seek());
        Welcome
    }
}

/// The first at this level in the child's own language, or else any in that language.
fn pack_for(level: Level, locale: Locale) -> Source {
    let own = PACKS.iter().filter(|pack| pack.is_in(locale));
    own.min_by_key(|pack| pack.level != level)
        .map_or(Source::Classic, |pack| Source::Pack(pack.name.to_owned()))
}

fn follow(answer: FirstAnswer, Gameplay { session, .. }: &mut Gameplay, ui: &mut Ui) -> Go {
    session.store.choose(Choice::Start(answer));
    session.profile.choose_beginner(answer == FirstAnswer::Beginner);
    let level = match answer {
        FirstAnswer::Beginner => Level::FirstWords,
        FirstAnswer::Play => Level::Topics,
        FirstAnswer::Teacher => {
            ui.effects.push(Effect::OpenDesk(DeskPage::ThisWeek));
            return Go::Through(Page::way_to_grown_ups());
        }
        FirstAnswer::Spellings => {
            ui.effects.push(Effect::OpenDesk(DeskPage::Spellings));
            return Go::Through(vec![Page::Menu, Page::MyLists]);
        }
    };
    session.profile.choose_gentle(true);
    choosing::play_by(Mode::Guess, session);
    choosing::play_words(pack_for(level, ui.locale_choice.locale()), &session.store, ui)
}

impl Screen for Welcome {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui).without_back();
        card.corner(say!("language"), Colour::BLUE, Symbol::Globe, Action::Languages);
        let mut row = card.body.take_top((card.body.h * 0.22).clamp(48.0, 130.0).floor(), card.gap);
        let monkey = Picture::Monkey(Mood::Cheering, ui.style.appearance.outfit);
        card.scene.picture(monkey, monkey.fitted_in(row.take_left(row.h * 0.82, card.gap)));
        let language = Language::named(ui.locale_choice.locale().code());
        if play.audio.can_say(language) != Some(false) {
            let area = row.take_right(if row.w < 480.0 { 56.0 } else { 170.0 }, card.gap);
            let look = Look::symbol_in(area, Colour::TEAL, Symbol::Sound);
            card.add(area.at_most(area.w, 64.0), say!("listen"), look, Action::Listen);
        }
        card.scene.panel(row, 14.0, Colour::WHITE);
        Prose::new(say!("welcome"), 32.0, Colour::INK).draw(&mut card.scene, row.inset(4.0));
        // The voice tells the answers by these colours, for a child who cannot read them.
        let tiles = [
            (say!("welcome-beginner"), Emblem::Blocks, Colour::GREEN, FirstAnswer::Beginner),
            (say!("welcome-spellings"), Emblem::Notepad, Colour::BLUE, FirstAnswer::Spellings),
            (say!("welcome-play"), Emblem::Boxes, Colour::ORANGE, FirstAnswer::Play),
            (say!("welcome-teacher"), Emblem::Clipboard, Colour::PURPLE, FirstAnswer::Teacher),
        ]
        .map(|(label, emblem, colour, answer)| {
            Tile::new(label, emblem, colour, Action::Answer(answer))
        });
        Tile::add_all(tiles.into(), &mut card);
        View { narration: narrate([say!("welcome")]), ..card.titled(&say!("game-name")) }
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Answer(answer) => {
                ui.effects.extend(play.audio.voices.hush());
                follow(answer, play, ui)
            }
            Action::Listen => {
                play.audio.tell(&say!("welcome-spoken"), ui);
                Go::Stay
            }
            Action::Languages => Go::To(Page::Languages),
        }
    }
}
