//! Settings: the difficulty, the sound and the looks.

use banana_core::i18n::{English, Locales, say};
use banana_core::rules::Language;
use banana_core::store::{Case, Choice, KeyOrder, Motion, Prompt};

use crate::app::event::{Effect, Volume};
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::{Order, Rules, Session};
use crate::view::{CellSize, Colour, Control, Look, Rect, Sheet, Symbol, TARGET, View};

const ROW: CellSize = CellSize { least_width: 250.0, least_height: 50.0, most_height: 90.0 };

#[derive(Default)]
pub struct Options(Sheet);

pub enum Action {
    TogglePractice,
    ToggleBeginner,
    ToggleGentle,
    AddBananas(isize),
    UsualBananas,
    ToggleSound,
    AllowOnlineVoices(bool),
    Prefer(Prompt),
    NextCase,
    ToggleKeyOrder,
    ToggleMotion,
    Spell(English),
    Open(Page),
    Quit,
    Turn(Sheet),
}

enum Row {
    Button(String, Look, Action),
    Bananas,
}

fn state(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

fn switch(is_on: bool, symbol: Symbol, caption: String) -> Look {
    Look::Described(if is_on { Colour::GREEN } else { Colour::WOOD }, Some(symbol), caption)
}

fn rows(session: &Session, volume: Volume, Ui { style, host, .. }: &Ui) -> Vec<Row> {
    let gentle = session.profile.rules.gentle;
    let practice = session.deck.order == Order::Practice;
    let sound = volume == Volume::On;
    let plain = |colour, symbol, caption| Look::Described(colour, Some(symbol), caption);
    let case = match style.looks.case {
        Case::Mixed => say!("case-mixed"),
        Case::Lower => say!("case-lower"),
        Case::Capitals => say!("case-capitals"),
    };
    let keys = match style.looks.keys {
        KeyOrder::Abc => say!("keys-abc"),
        KeyOrder::Keyboard => say!("keys-keyboard"),
    };
    let is_calm = style.looks.motion == Motion::Less;
    let help = if session.profile.rules.mode.is_guessing() {
        say!("gentle-caption")
    } else {
        say!("gentle-spelling-caption")
    };
    let looks_first = session.profile.prompt() == Prompt::Look;
    let beginner = session.profile.rules.beginner;
    let language = session.deck.list().spoken_language().unwrap_or(Language::ENGLISH);
    let english = Locales::current().english;
    let spelling = match english {
        English::British => say!("english-british"),
        English::American => say!("english-american"),
    };
    let mut rows = vec![
        Row::Button(
            say!("gentle", state = state(gentle)),
            switch(gentle, Symbol::Heart, help),
            Action::ToggleGentle,
        ),
        Row::Bananas,
        Row::Button(
            say!("beginner", state = state(beginner)),
            switch(beginner, Symbol::Speech, say!("beginner-caption")),
            Action::ToggleBeginner,
        ),
        Row::Button(
            say!("practice", state = state(practice)),
            switch(practice, Symbol::Again, say!("practice-caption")),
            Action::TogglePractice,
        ),
        Row::Button(
            say!("sound-switch", state = state(sound)),
            switch(sound, volume.symbol(), say!("sound-caption")),
            Action::ToggleSound,
        ),
        Row::Button(
            say!("voice-of", language = language.to_string()),
            plain(Colour::TEAL, Symbol::Speech, say!("voice-caption")),
            Action::Open(Page::Voice(language)),
        ),
        Row::Button(
            case,
            plain(Colour::BLUE, Symbol::Letters, say!("case-caption")),
            Action::NextCase,
        ),
        Row::Button(
            keys,
            plain(Colour::BLUE, Symbol::Keyboard, say!("keys-caption")),
            Action::ToggleKeyOrder,
        ),
        Row::Button(
            say!("less-motion", state = state(is_calm)),
            switch(is_calm, Symbol::Motion, say!("less-motion-caption")),
            Action::ToggleMotion,
        ),
        Row::Button(
            say!("look-first", state = state(looks_first)),
            switch(looks_first, Symbol::Eye, say!("look-first-caption")),
            Action::Prefer(if looks_first { Prompt::Voice } else { Prompt::Look }),
        ),
        Row::Button(
            say!("support"),
            plain(Colour::TEAL, Symbol::Up, say!("support-caption")),
            Action::Open(Page::Support(session.profile.player.clone())),
        ),
        Row::Button(
            spelling,
            plain(Colour::BLUE, Symbol::Globe, say!("course-title")),
            Action::Spell(english.other()),
        ),
        Row::Button(
            say!("welcome-again"),
            plain(Colour::TEAL, Symbol::Again, say!("welcome-again-caption")),
            Action::Open(Page::Welcome),
        ),
        Row::Button(
            say!("about"),
            plain(Colour::TEAL, Symbol::Info, say!("about-caption")),
            Action::Open(Page::About),
        ),
    ];
    if host.may_have_online_voices() {
        let is_allowed = session.store.settings().online_voices;
        let look = switch(is_allowed, Symbol::Globe, say!("online-voices-caption"));
        let label = say!("online-voices", state = state(is_allowed));
        rows.push(Row::Button(label, look, Action::AllowOnlineVoices(!is_allowed)));
    }
    if host.can_quit() {
        let look = plain(Colour::RED, Symbol::Power, say!("quit-caption"));
        rows.push(Row::Button(say!("quit"), look, Action::Quit));
    }
    rows
}

fn add_bananas(
    card: &mut Card<Action>,
    mut area: Rect,
    Rules { bananas, extra, gentle, beginner, .. }: Rules,
) {
    let (label, caption) = match (bananas, extra) {
        (Some(count), _) => (say!("bananas-left", count = count), say!("bananas-reset")),
        (None, 0) if gentle || beginner => (say!("bananas"), say!("bananas-plenty")),
        (None, 0) => (say!("bananas"), say!("bananas-usual")),
        (None, _) => {
            let change = format!("{extra:+}").replace('-', "−");
            (say!("bananas-left", count = change), say!("bananas-reset"))
        }
    };
    let [fewer, more] = [area.take_left(TARGET + 4.0, 4.0), area.take_right(TARGET + 4.0, 4.0)];
    let step = |area, sign, by| Control::button(area, sign, Colour::YELLOW, Action::AddBananas(by));
    card.push(step(fewer, "−", -1).remarking(say!("bananas-fewer")));
    card.add(area, label, Look::Described(Colour::WOOD, None, caption), Action::UsualBananas);
    card.push(step(more, "+", 1).remarking(say!("bananas-more")));
}

impl Screen for Options {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        for (area, row) in
            card.arrange(rows(&play.session, play.audio.volume, ui), ROW, self.0, Action::Turn)
        {
            match row {
                Row::Button(label, look, action) => card.add(area, label, look, action),
                Row::Bananas => add_bananas(&mut card, area, play.session.profile.rules),
            }
        }
        card.titled(&say!("settings"))
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        let rules = play.session.profile.rules;
        let looks = &mut ui.style.looks;
        match action {
            Action::TogglePractice => return toggle_practice(&mut play.session),
            Action::ToggleGentle => {
                change_difficulty(play, ui, |session| session.profile.choose_gentle(!rules.gentle))
            }
            Action::ToggleBeginner => change_difficulty(play, ui, |session| {
                session.profile.choose_beginner(!rules.beginner)
            }),
            Action::AddBananas(more) => {
                change_difficulty(play, ui, |session| session.profile.add_bananas(more))
            }
            Action::UsualBananas => {
                change_difficulty(play, ui, |session| session.profile.choose_bananas(None, 0))
            }
            Action::ToggleSound => play.toggle_sound(ui),
            Action::AllowOnlineVoices(is_allowed) => {
                play.session.store.choose(Choice::OnlineVoices(is_allowed));
                ui.effects.extend(play.audio.voices.forget());
                ui.notice = is_allowed.then(|| say!("online-voices-notice"));
            }
            Action::Prefer(prompt) => play.session.profile.choose_prompt(prompt),
            Action::NextCase => {
                looks.case = looks.case.next();
                play.session.store.choose(Choice::Case(looks.case));
            }
            Action::ToggleKeyOrder => {
                looks.keys = looks.keys.other();
                play.session.store.choose(Choice::Keys(looks.keys));
            }
            Action::ToggleMotion => {
                looks.motion = looks.motion.other();
                play.session.store.choose(Choice::Motion(looks.motion));
            }
            Action::Spell(english) => {
                play.session.store.choose(Choice::English(english));
                Locales::change(|locales| locales.english = english);
            }
            Action::Open(page) => return Go::To(page),
            Action::Quit => ui.effects.push(Effect::Quit),
            Action::Turn(sheet) => self.0 = sheet,
        }
        Go::Stay
    }
}

/// Turned off, it lets the round in progress go on.
fn toggle_practice(session: &mut Session) -> Go {
    let practice = session.deck.order != Order::Practice;
    session.store.choose(Choice::Practice(practice));
    if !practice {
        session.set_order(Order::Shuffled);
        return Go::Stay;
    }
    session.set_order(Order::Practice);
    session.lineup.end_duel();
    Go::NextWord
}

fn change_difficulty(play: &mut Gameplay, ui: &mut Ui, change: impl FnOnce(&mut Session)) {
    change(&mut play.session);
    if play.game.round().is_begun() {
        ui.notice = Some(say!("starts-with-next-word"));
    }
}
