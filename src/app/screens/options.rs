//! What a grown-up finds one step beyond the menu.

use crate::app::context::Context;
use crate::app::event::{Effect, Volume};
use crate::app::parts::card::Card;
use crate::app::screen::{Go, Origin, Page, Screen};
use crate::language::say;
use crate::session::{MAX_BANANAS, Order, Session};
use crate::store::{Case, Choice, KeyOrder, Motion, Prompt};
use crate::view::{CellSize, Colour, Control, Look, Rect, Sheet, Symbol, TARGET, View};

const ROW: CellSize = CellSize { least_width: 250.0, least_height: 50.0, most_height: 90.0 };

#[derive(Default)]
pub struct Options(Sheet);

pub enum Action {
    TogglePractice,
    ToggleGentle,
    AddBananas(isize),
    UsualBananas,
    ToggleSound,
    Prefer(Prompt),
    NextCase,
    ToggleKeyOrder,
    ToggleMotion,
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

fn rows(Context { session, volume, style, host, .. }: &Context) -> Vec<Row> {
    let (gentle, practice, sound) =
        (session.rules.gentle, session.order() == Order::Practice, *volume == Volume::On);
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
    let help = match session.rules.mode.is_guessing() {
        true => say!("gentle-caption"),
        false => say!("gentle-spelling-caption"),
    };
    let looks_first = session.prompt() == Prompt::Look;
    let mut rows = vec![
        Row::Button(
            say!("gentle", state = state(gentle)),
            switch(gentle, Symbol::Heart, help),
            Action::ToggleGentle,
        ),
        Row::Bananas,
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
            say!("progress"),
            plain(Colour::PURPLE, Symbol::Chart, say!("progress-caption")),
            Action::Open(Page::Progress),
        ),
        Row::Button(
            say!("calendar"),
            plain(Colour::PURPLE, Symbol::Calendar, say!("calendar-caption")),
            Action::Open(Page::Calendar(Origin::Options)),
        ),
        Row::Button(
            say!("about"),
            plain(Colour::TEAL, Symbol::Info, say!("about-caption")),
            Action::Open(Page::About),
        ),
    ];
    if host.can_quit() {
        let look = plain(Colour::RED, Symbol::Power, say!("quit-caption"));
        rows.push(Row::Button(say!("quit"), look, Action::Quit));
    }
    rows
}

fn add_bananas(card: &mut Card<Action>, mut area: Rect, chosen: Option<usize>) {
    let (label, caption) = match chosen {
        Some(count) => (say!("bananas-left", count = count), say!("bananas-reset")),
        None => (say!("bananas"), say!("bananas-usual")),
    };
    let [fewer, more] = [area.take_left(TARGET + 4.0, 4.0), area.take_right(TARGET + 4.0, 4.0)];
    let step = |area, sign, by| Control::button(area, sign, Colour::YELLOW, Action::AddBananas(by));
    card.push(step(fewer, "−", -1).remarking(say!("bananas-fewer")));
    card.add(area, label, Look::Described(Colour::WOOD, None, caption), Action::UsualBananas);
    card.push(step(more, "+", 1).remarking(say!("bananas-more")));
}

impl Screen for Options {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        let mut card = Card::new(context, self.back());
        for (area, row) in card.arrange(rows(context), ROW, self.0, Action::Turn) {
            match row {
                Row::Button(label, look, action) => card.add(area, label, look, action),
                Row::Bananas => add_bananas(&mut card, area, context.session.rules.bananas),
            }
        }
        card.titled(&say!("options"))
    }

    fn back(&self) -> Action {
        Action::Open(Page::Menu)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let (rules, looks) = (context.session.rules, &mut context.style.looks);
        match action {
            Action::TogglePractice => return toggle_practice(context),
            Action::ToggleGentle => {
                change_difficulty(context, |session| session.choose_gentle(!rules.gentle))
            }
            Action::AddBananas(more) => {
                let count =
                    rules.bananas_for(context.game.deal().entry()).saturating_add_signed(more);
                change_difficulty(context, |session| {
                    session.choose_bananas(Some(count.clamp(1, MAX_BANANAS)))
                });
            }
            Action::UsualBananas => {
                change_difficulty(context, |session| session.choose_bananas(None))
            }
            Action::ToggleSound => context.toggle_sound(),
            Action::Prefer(prompt) => context.session.choose_prompt(prompt),
            Action::NextCase => {
                looks.case = looks.case.next();
                context.session.remember(Choice::Case(looks.case));
            }
            Action::ToggleKeyOrder => {
                looks.keys = looks.keys.other();
                context.session.remember(Choice::Keys(looks.keys));
            }
            Action::ToggleMotion => {
                looks.motion = looks.motion.other();
                context.session.remember(Choice::Motion(looks.motion));
            }
            Action::Open(page) => return Go::To(page),
            Action::Quit => context.effects.push(Effect::Quit),
            Action::Turn(sheet) => self.0 = sheet,
        }
        Go::Stay
    }
}

/// Turned off, it lets the round in progress go on.
fn toggle_practice(Context { session, .. }: &mut Context) -> Go {
    let practice = session.order() != Order::Practice;
    session.remember(Choice::Practice(practice));
    if !practice {
        session.set_order(Order::Shuffled);
        return Go::Stay;
    }
    session.set_order(Order::Practice);
    session.end_duel();
    Go::NextWord
}

fn change_difficulty(context: &mut Context, change: impl FnOnce(&mut Session)) {
    change(&mut context.session);
    if context.game.round().is_begun() {
        context.notice = Some(say!("starts-with-next-word"));
    }
}
