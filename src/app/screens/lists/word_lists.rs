//! Word lists: all that a grown-up does with the kept lists and the drafts.

use std::io;

use banana_core::i18n::say;
use banana_core::id::ListId;
use banana_core::library::{self, Library};
use banana_core::store::{Draft, KeptList, Store};
use banana_core::text::{self, font};
use banana_core::words::WordList;

use crate::app::actions::trash::{Deleted, Trash};
use crate::app::actions::{choosing, files};
use crate::app::event::{Effect, Event};
use crate::app::navigation::{EditorStart, Go, Page};
use crate::app::parts::card::{Card, colour_of};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{
    Align, CellSize, Colour, Control, Emblem, Look, Rect, Sheet, Symbol, TARGET, View,
};

/// In a narrower card, a list's buttons go under its name.
const ROOM_FOR_ONE_LINE: f32 = 680.0;
const GAP: f32 = 4.0;
/// With more lists than this, there is an index of their titles.
const FEW_LISTS: usize = 12;

pub struct Lists {
    /// A deleted one keeps its place among them.
    lines: Vec<Line>,
    sheet: Sheet,
    /// The sheet of the index, while that is open.
    index: Option<Sheet>,
    /// The list that was picked there.
    found: Option<usize>,
}

struct Line {
    title: String,
    thing: Thing,
}

enum Thing {
    Draft(u64),
    List(Box<KeptList>),
    /// It holds the list's place among the deleted.
    Deleted(usize),
}

pub enum Action {
    Play(ListId),
    Edit(ListId),
    Rename(Box<KeptList>),
    Use(ListId, Use),
    Delete(ListId),
    Continue(u64),
    Discard(u64),
    Undo(usize),
    New,
    OpenFile,
    Paste,
    Turn(Sheet),
    ShowIndex(Sheet),
    Find(usize),
}

/// What needs a list's words.
pub enum Use {
    Task,
    Print,
    Share,
}

impl Use {
    fn apply(self, list: WordList, store: &Store, ui: &mut Ui) -> Go {
        match self {
            Use::Task => Go::To(Page::SetTask(list.into())),
            Use::Print => files::print_homework(&list, store, ui),
            Use::Share => Go::ShareList(list.into()),
        }
    }
}

impl Lists {
    pub fn new(trash: &mut Trash) -> Lists {
        let lists = choosing::titled_lists(&trash.store);
        let drafts = library::drafts(&Library::new(&trash.store));
        trash.deleted.retain(|gone| match gone {
            Deleted::Draft(gone) => !drafts.contains(gone),
            Deleted::List(gone) => lists.iter().all(|(_, list)| list.id != gone.list.id),
        });
        let draft_title = |draft: &Draft| say!("draft-title", name = text::clean(&draft.name));
        let drafts = drafts.iter().map(|draft| (0, draft_title(draft), Thing::Draft(draft.id)));
        let lists = lists.into_iter().map(|(title, list)| (1, title, Thing::List(list.into())));
        let deleted = trash.deleted.iter().enumerate().map(|(place, gone)| match gone {
            Deleted::Draft(draft) => (0, draft_title(draft), Thing::Deleted(place)),
            Deleted::List(gone) => (1, text::clean(&gone.list.title), Thing::Deleted(place)),
        });
        let mut all: Vec<_> = drafts.chain(lists).chain(deleted).collect();
        all.sort_by_cached_key(|(rank, title, _)| (*rank, text::in_natural_order(title)));
        Lists {
            lines: all.into_iter().map(|(_, title, thing)| Line { title, thing }).collect(),
            sheet: Sheet::default(),
            index: None,
            found: None,
        }
    }

    /// The lines change only once storage has the change.
    fn show_change(&mut self, changed: io::Result<()>, trash: &mut Trash, ui: &mut Ui) -> Go {
        if !trash.store.is_in_doubt() {
            self.lines = Lists::new(trash).lines;
        }
        changed.map_or_else(|error| ui.refuse_to_save(error.into(), &trash.store), |()| Go::Stay)
    }
}

fn draft(id: u64, store: &Store) -> Option<Draft> {
    library::drafts(&Library::new(store)).into_iter().find(|draft| draft.id == id)
}

impl Line {
    fn colour(&self) -> Colour {
        if let Thing::List(list) = &self.thing { colour_of(list.id) } else { Colour::SAND }
    }

    fn add_to(&self, card: &mut Card<Action>, mut area: Rect) {
        let name = if area.h > TARGET * 2.0 {
            area.take_top((area.h - GAP) / 2.0, GAP)
        } else {
            area.take_left(area.w - 500.0, GAP)
        };
        let title = self.title.clone();
        let buttons = match &self.thing {
            Thing::List(list) => {
                let play = Control::new(
                    name,
                    &title,
                    Look::Labelled(self.colour(), Symbol::Play),
                    Action::Play(list.id),
                );
                card.push(play.remarking(say!("play")));
                vec![
                    (say!("task"), Symbol::Task, Action::Use(list.id, Use::Task)),
                    (say!("print"), Symbol::Printer, Action::Use(list.id, Use::Print)),
                    (say!("edit"), Symbol::Pencil, Action::Edit(list.id)),
                    (say!("rename"), Symbol::Letters, Action::Rename(list.clone())),
                    (say!("share"), Symbol::Share, Action::Use(list.id, Use::Share)),
                    (say!("delete"), Symbol::Bin, Action::Delete(list.id)),
                ]
            }
            Thing::Draft(id) => {
                card.add(
                    name,
                    &title,
                    Look::Labelled(Colour::YELLOW, Symbol::Pencil),
                    Action::Continue(*id),
                );
                vec![
                    (say!("draft-continue"), Symbol::Pencil, Action::Continue(*id)),
                    (say!("delete"), Symbol::Bin, Action::Discard(*id)),
                ]
            }
            Thing::Deleted(place) => {
                card.scene.panel(name, 10.0, Colour::SAND);
                card.scene.label(
                    &say!("deleted", name = &title),
                    name.inset(8.0),
                    Align::Centre,
                    18.0,
                    Colour::WOOD,
                );
                vec![(say!("undo"), Symbol::Undo, Action::Undo(*place))]
            }
        };
        let pale = self
            .colour()
            .towards(Colour::WHITE, if let Thing::List(_) = self.thing { 0.8 } else { 0.0 });
        // Each has as much room as its label needs, or else they all do with symbols.
        let need = |label: &str| (font::width(label, 14.0) + 14.0).max(TARGET);
        let count = buttons.len() as f32;
        let room = area.w - GAP * (buttons.len() - 1) as f32;
        let scale = room / buttons.iter().map(|(label, ..)| need(label)).sum::<f32>();
        for (label, symbol, action) in buttons {
            let (width, look) = if scale >= 1.0 {
                (need(&label) * scale, Look::Button(pale))
            } else {
                (room / count, Look::Icon(pale, symbol))
            };
            let control = Control::new(area.take_left(width, GAP), label, look, action);
            card.push(control.remarking(title.clone()));
        }
    }
}

impl Screen for Lists {
    type Action = Action;
    type Model = Trash;

    fn view(&self, _: &Trash, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        if let Some(sheet) = self.index {
            let lines = self.lines.iter().enumerate();
            let titles =
                lines.filter(|(_, line)| matches!(line.thing, Thing::List(_))).map(|(at, line)| {
                    (text::excerpt(&line.title, 40), Look::Button(line.colour()), Action::Find(at))
                });
            card.buttons(titles.collect(), sheet, Action::ShowIndex);
            return card.titled(&say!("find-list"));
        }
        if self.lines.len() > FEW_LISTS {
            let index = Action::ShowIndex(Sheet::with_cell(self.found.unwrap_or(0)));
            card.corner(say!("find-list"), Colour::TEAL, Symbol::Menu, index);
        }
        card.footer(vec![
            (say!("new-list"), Look::Labelled(Colour::GREEN, Symbol::Plus), Action::New),
            (say!("open-file"), Look::Button(Colour::WOOD), Action::OpenFile),
            (say!("paste-list"), Look::Button(Colour::WOOD), Action::Paste),
        ]);
        if self.lines.is_empty() {
            card.explain(Emblem::Notepad, say!("lists-advice"));
        }
        let height = if card.body.w < ROOM_FOR_ONE_LINE { TARGET * 2.0 + GAP } else { TARGET };
        let size =
            CellSize { least_width: card.body.w, least_height: height, most_height: height + 8.0 };
        for (area, (index, line)) in
            card.arrange(self.lines.iter().enumerate(), size, self.sheet, Action::Turn)
        {
            if self.found == Some(index) {
                card.scene.panel(area.inset(-3.0), 12.0, Colour::YELLOW);
            }
            line.add_to(&mut card, area);
        }
        card.titled(&say!("word-lists"))
    }

    /// It keeps its place, which among a hundred lists would be tedious to find again.
    fn holds_input(&self) -> bool {
        true
    }

    fn refresh(&mut self, trash: &mut Trash, _: &mut Ui) {
        self.lines = Lists::new(trash).lines;
    }

    fn is_on_inner_page(&self) -> bool {
        self.index.is_some()
    }

    fn back(&mut self, _: &mut Trash) -> Go {
        if self.index.take().is_some() { Go::Within } else { Go::Back }
    }

    fn intercept(&mut self, event: &Event, trash: &mut Trash, ui: &mut Ui) -> Option<Go> {
        if *event == Event::StorageChanged {
            let _ = self.show_change(Ok(()), trash, ui);
        }
        None
    }

    fn act(&mut self, action: Action, trash: &mut Trash, ui: &mut Ui) -> Go {
        let edit = |start| Go::To(Page::Editor(start));
        match action {
            Action::Play(list) => return choosing::play_kept(list, &trash.store, ui),
            Action::Edit(list) => {
                return match library::draft_of(&Library::new(&trash.store), list) {
                    Some(draft) => edit(EditorStart::Draft(draft.into())),
                    None => choosing::edit_kept(list, &trash.store, ui),
                };
            }
            Action::Continue(id) => {
                return draft(id, &trash.store)
                    .map_or(Go::To(Page::Lists), |draft| edit(EditorStart::Draft(draft.into())));
            }
            Action::New => return edit(EditorStart::Nothing),
            Action::Rename(list) => return Go::To(Page::RenameList(list)),
            Action::Use(list, purpose) => {
                return match choosing::open(&list.into(), &trash.store) {
                    Ok(opened) => purpose.apply(opened.list, &trash.store, ui),
                    Err(error) => ui.refuse(error.as_warning().for_window),
                };
            }
            Action::Delete(list) => return self.show_change(trash.delete_list(list), trash, ui),
            Action::Discard(id) => {
                let deleted =
                    draft(id, &trash.store).map_or(Ok(()), |draft| trash.delete_draft(draft));
                return self.show_change(deleted, trash, ui);
            }
            Action::Undo(place) => return self.show_change(trash.restore(place), trash, ui),
            Action::Paste => ui.effects.push(Effect::Paste),
            Action::OpenFile => ui.effects.push(Effect::OpenFile),
            Action::Turn(sheet) => self.sheet = sheet,
            Action::ShowIndex(sheet) => {
                if self.index.replace(sheet).is_none() {
                    return Go::Within;
                }
            }
            Action::Find(at) => {
                (self.index, self.found, self.sheet) = (None, Some(at), Sheet::with_cell(at));
                return Go::Within;
            }
        }
        Go::Stay
    }
}
