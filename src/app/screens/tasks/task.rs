//! One task, as its teacher sees it: its link, who has handed in, and all that can be done with it.

use banana_core::classroom::Tasks;
use banana_core::i18n::say;
use banana_core::id::TaskId;
use banana_core::link::LONGEST_ATTACHED;
use banana_core::store::{Purpose, Store, Task};

use super::set_task::privacy;
use crate::app::actions::{files, links, results};
use crate::app::event::{Effect, Event};
use crate::app::navigation::{Go, Offer, Page, Shared};
use crate::app::parts::card::Card;
use crate::app::parts::narration::narrate;
use crate::app::parts::roll::Roll;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::setting;
use crate::view::{Colour, Look, Prose, Symbol, View};

pub struct TaskScreen {
    task: Task,
    /// It is `None` until the site's address is known.
    address: Option<String>,
    roll: Roll,
    correction: Option<Page>,
}

pub enum Action {
    ShowCode,
    CopyLink,
    Open(Page),
    PasteResults,
    Dictate,
    Print,
    SitHere,
    Delete,
}

impl TaskScreen {
    pub fn new(id: TaskId, store: &Store, ui: &Ui) -> TaskScreen {
        let task = Tasks::new(store).task(id).unwrap_or_default();
        let address =
            links::site(store, ui).and_then(|site| links::to_task(&task, store).at(&site).ok());
        let correction = Page::to_correct(id, task.list_id, store);
        TaskScreen { roll: Roll::of(&task, store, ui), task, address, correction }
    }

    fn buttons(&self, ui: &Ui) -> Vec<(String, Look, Action)> {
        let button =
            |label, colour, symbol, action| (label, Look::Labelled(colour, symbol), action);
        let Task { id, mode, .. } = self.task;
        let mut buttons = vec![
            button(say!("show-code"), Colour::GREEN, Symbol::Corners, Action::ShowCode),
            button(say!("copy-link"), Colour::GREEN, Symbol::Share, Action::CopyLink),
            button(say!("task-sit-here"), Colour::GREEN, Symbol::Play, Action::SitHere),
            button(say!("print"), Colour::BLUE, Symbol::Printer, Action::Print),
        ];
        if mode.is_test() {
            buttons.push(button(say!("dictate"), Colour::TEAL, Symbol::Speech, Action::Dictate));
        }
        buttons.push(if ui.host.has_camera() {
            button(say!("scan"), Colour::PURPLE, Symbol::Camera, Action::Open(Page::Scan(Some(id))))
        } else {
            button(say!("paste-results"), Colour::PURPLE, Symbol::Tick, Action::PasteResults)
        });
        buttons.push(button(
            say!("report"),
            Colour::ORANGE,
            Symbol::Chart,
            Action::Open(Page::Report(id, mode.skill(), None)),
        ));
        if let Some(page) = &self.correction {
            buttons.push(button(
                say!("correct-words"),
                Colour::PURPLE,
                Symbol::Pencil,
                Action::Open(page.clone()),
            ));
        }
        if self.roll.arrivals() == 0 {
            buttons.push(button(say!("delete"), Colour::WOOD, Symbol::Bin, Action::Delete));
        }
        buttons
    }
}

impl Screen for TaskScreen {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let mut buttons = self.buttons(ui);
        let across = if card.body.w < 420.0 { 2 } else { 4 };
        while !buttons.is_empty() {
            card.footer(buttons.split_off((buttons.len() - 1) / across * across));
        }
        let length = self.address.as_ref().map_or(0, String::len);
        let warning = (length > LONGEST_ATTACHED).then(|| say!("link-long", count = length));
        let about = [self.task.caption(), privacy(self.task.venue)];
        let prose = Prose::new(&about[0], 20.0, Colour::WOOD)
            .then(about[1].clone(), 17.0, Colour::INK)
            .then(warning.clone(), 17.0, Colour::RED);
        let height = prose.height(card.body.w).min(card.body.h - 30.0);
        prose.draw(&mut card.scene, card.body.take_top(height, 2.0));
        self.roll.draw(&mut card.scene, card.body);
        let roll = [self.roll.summary()].into_iter().chain(self.roll.waiting_line());
        let narration =
            narrate([self.task.title.clone()].into_iter().chain(about).chain(warning).chain(roll));
        View { narration, ..card.titled(&self.task.title) }
    }

    fn intercept(&mut self, event: &Event, store: &mut Store, ui: &mut Ui) -> Option<Go> {
        let Event::Pasted(text) = event else { return None };
        Some(results::take_in_pasted(text, store, ui))
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        let task = &self.task;
        match (action, &self.address, task.words()) {
            (Action::CopyLink, Some(address), _) => {
                ui.effects.push(Effect::Print(address.clone()));
                ui.copy(address.clone());
                Go::Stay
            }
            (Action::ShowCode | Action::CopyLink, ..) => {
                let shared = Shared::Words(links::to_task(task, store));
                Go::To(Page::Share(Offer { title: task.title.clone(), shared }.into()))
            }
            (Action::Open(page), ..) => Go::To(page),
            (Action::PasteResults, ..) => {
                ui.effects.push(Effect::Paste);
                Go::Stay
            }
            (Action::SitHere, ..) => Go::OpenTask(task.clone().into()),
            (Action::Delete, ..) => {
                ui.if_saved(Tasks::new(store).delete(task.id), Purpose::Tasks, store, |(), ui| {
                    ui.notice = Some(say!("deleted", name = &task.title));
                    Go::Back
                })
            }
            (Action::Dictate, _, Ok(list)) => Go::To(Page::Dictation(list.into())),
            (Action::Print, _, Ok(list)) => files::print_words(
                &list,
                &links::to_task(&setting::for_home(task), store),
                store,
                ui,
            ),
            (Action::Dictate | Action::Print, _, Err(error)) => {
                ui.refuse(error.as_warning().for_window)
            }
        }
    }
}
