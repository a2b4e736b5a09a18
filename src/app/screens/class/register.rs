//! The register: who is in the class, and in which group.

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::store::{Name, Player, Purpose, Roster, Store};
use banana_core::text;
use banana_core::words::File;
use banana_reader::{Answer, Query};

use crate::app::actions::register;
use crate::app::event::{Effect, Event};
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::parts::question::Question;
use crate::app::parts::text_entry::{TextEntry, Typing, Wording};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{CellSize, Colour, Emblem, Look, Prose, Sheet, Symbol, TARGET, View};

const PUPIL: CellSize =
    CellSize { least_width: 130.0, least_height: TARGET + 4.0, most_height: 64.0 };

pub struct RegisterScreen {
    roster: Roster,
    /// A press puts a pupil in this group, which is kept only once it has a pupil.
    group: Option<String>,
    sheet: Sheet,
}

pub enum Action {
    Press(Player),
    NextGroup,
    NewGroup,
    Paste,
    OpenFile,
    Turn(Sheet),
}

impl RegisterScreen {
    pub fn new(group: Option<String>, store: &Store) -> RegisterScreen {
        let roster = Class::new(store).census().roster;
        let group = group.or_else(|| roster.groups().into_iter().next());
        RegisterScreen { roster, group, sheet: Sheet::default() }
    }

    fn add_pupils(&self, card: &mut Card<Action>) {
        let mut row = card.body.take_top(TARGET, card.gap);
        let new = row.take_right((row.w * 0.4).min(200.0), card.gap);
        card.add(
            new,
            say!("new-group"),
            Look::Labelled(Colour::GREEN, Symbol::Plus),
            Action::NewGroup,
        );
        match &self.group {
            Some(group) => {
                let look = Look::Described(Colour::TEAL, None, say!("group-advice"));
                card.add(row, say!("group", name = group), look, Action::NextGroup);
            }
            None => Prose::new(say!("no-groups"), 18.0, Colour::WOOD).draw(&mut card.scene, row),
        }
        let button = |pupil: Player| {
            let look = match self.roster.group_of(pupil.id) {
                Some(own) if self.group.as_deref() == Some(own) => {
                    Look::Described(Colour::TEAL, None, own.to_owned())
                }
                Some(own) => Look::Described(Colour::SAND, None, own.to_owned()),
                None => Look::Button(Colour::WHITE),
            };
            (pupil.title(), look, Action::Press(pupil))
        };
        card.fill(
            self.roster.present().into_iter().map(button).collect(),
            PUPIL,
            self.sheet,
            Action::Turn,
        );
    }
}

impl Screen for RegisterScreen {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        card.footer(vec![
            (say!("paste-names"), Look::Labelled(Colour::BLUE, Symbol::People), Action::Paste),
            (say!("open-file"), Look::Button(Colour::WOOD), Action::OpenFile),
        ]);
        if self.roster.present().is_empty() {
            card.explain(Emblem::NameTag, say!("register-advice"));
        } else {
            self.add_pupils(&mut card);
        }
        card.titled(&say!("register"))
    }

    fn holds_input(&self) -> bool {
        true
    }

    /// The names change only once storage has the change.
    fn refresh(&mut self, store: &mut Store, _: &mut Ui) {
        if !store.is_in_doubt() {
            self.roster = Class::new(store).roster();
        }
    }

    fn intercept(&mut self, event: &Event, store: &mut Store, ui: &mut Ui) -> Option<Go> {
        match event {
            Event::Pasted(text) if !text.contains("://") => Some(register::offer(text, ui)),
            Event::Dropped { name, bytes } => {
                Some(Go::read(File::new(name, bytes), Query::ReadRegister))
            }
            Event::Read(answer) => match &**answer {
                Ok(Answer::Register(text)) => Some(register::offer(text, ui)),
                _ => None,
            },
            Event::StorageChanged => {
                self.refresh(store, ui);
                None
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Press(pupil) if self.group.is_some() => {
                let group = self
                    .group
                    .as_deref()
                    .filter(|&group| self.roster.group_of(pupil.id) != Some(group));
                let saved = Class::new(store).set_group(&pupil, group);
                self.refresh(store, ui);
                return ui.if_saved(saved, Purpose::Players, store, |(), _| Go::Stay);
            }
            Action::Press(_) | Action::NewGroup => return Go::To(Page::NewGroup),
            Action::NextGroup => {
                let next = self.roster.group_after(self.group.as_deref());
                self.group = next.or(self.roster.group_after(None)).or(self.group.take());
            }
            Action::Paste => ui.effects.push(Effect::Paste),
            Action::OpenFile => ui.effects.push(Effect::OpenFile),
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}

/// Asks for a group's name.
pub struct NewGroup(TextEntry);

impl Default for NewGroup {
    fn default() -> NewGroup {
        NewGroup(TextEntry::for_group())
    }
}

impl Question for NewGroup {
    type Model = Store;

    fn ask(&self, _: &Store, ui: &Ui) -> View<Typing> {
        self.0.view(
            Wording {
                title: say!("new-group"),
                request: say!("group-request"),
                submit: say!("done"),
            },
            ui,
        )
    }

    fn entry(&mut self) -> &mut TextEntry {
        &mut self.0
    }

    fn submit(&self, store: &mut Store, _: &mut Ui) -> Result<Go, String> {
        let name = self.0.text().parse::<Name>()?.to_string();
        let mut groups = Class::new(store).roster().groups().into_iter();
        let known = groups.find(|group| text::folded(group) == text::folded(&name));
        Ok(Go::To(Page::Register(Some(known.unwrap_or(name)))))
    }
}
