//! My lists: the kept lists and the drafts, and the ways to add one.

use crate::app::context::{Context, Deleted};
use crate::app::event::Effect;
use crate::app::parts::card::{Card, cheerful};
use crate::app::screen::{Go, Material, Origin, Page, Screen};
use crate::language::say;
use crate::store::{Source, list_title};
use crate::text::{self, font};
use crate::view::{
    Align, CellSize, Colour, Control, Emblem, Look, Rect, Sheet, Symbol, TARGET, View,
};

/// In a narrower card, a list's buttons go under its name.
const ROOM_FOR_ONE_LINE: f32 = 560.0;
const GAP: f32 = 4.0;

pub struct Lists {
    /// A deleted one keeps its place among them.
    lines: Vec<Line>,
    sheet: Sheet,
}

struct Line {
    title: String,
    thing: Thing,
}

enum Thing {
    Draft(i64),
    /// By its file name.
    List(String),
    /// By its place among the deleted.
    Deleted(usize),
}

pub enum Action {
    Play(String),
    Edit(String),
    Rename(String),
    Share(String),
    Delete(String),
    Continue(i64),
    Discard(i64),
    Undo(usize),
    New,
    OpenFile,
    Paste,
    Turn(Sheet),
    Back,
}

impl Lists {
    pub fn new(context: &mut Context) -> Lists {
        let Context { session, deleted, .. } = context;
        let draft_title = |name: &str| say!("draft-title", name = text::clean(name));
        let drafts = session
            .drafts()
            .into_iter()
            .map(|draft| (0, draft_title(&draft.name), Thing::Draft(draft.id)));
        let lists = session
            .home()
            .list_names()
            .into_iter()
            .map(|name| (1, list_title(&name), Thing::List(name)));
        let deleted = deleted.iter().enumerate().map(|(place, gone)| match gone {
            Deleted::Draft(draft) => (0, draft_title(&draft.name), Thing::Deleted(place)),
            Deleted::List { name, .. } => (1, list_title(name), Thing::Deleted(place)),
        });
        let mut all: Vec<_> = drafts.chain(lists).chain(deleted).collect();
        all.sort_by_cached_key(|(rank, title, _)| (*rank, in_natural_order(title)));
        Lists {
            lines: all.into_iter().map(|(_, title, thing)| Line { title, thing }).collect(),
            sheet: Sheet::default(),
        }
    }

    fn change(&mut self, action: Action, context: &mut Context) -> std::io::Result<()> {
        let Context { session, deleted, .. } = context;
        match action {
            Action::Delete(name) => {
                deleted.push(Deleted::List { bytes: session.delete_list(&name)?, name })
            }
            Action::Discard(id) => {
                deleted.extend(
                    session.drafts().into_iter().find(|draft| draft.id == id).map(Deleted::Draft),
                );
                session.drop_draft(id);
            }
            Action::Undo(place) => {
                match &deleted[place] {
                    Deleted::List { name, bytes } => drop(session.home().keep_list(name, bytes)?),
                    Deleted::Draft(draft) => session.keep_draft(draft.clone()),
                }
                deleted.remove(place);
            }
            _ => {}
        }
        self.lines = Lists::new(context).lines;
        Ok(())
    }
}

/// Week 9 comes before Week 10.
fn in_natural_order(title: &str) -> Vec<(String, u64)> {
    let lower = title.to_lowercase();
    let mut rest = lower.as_str();
    std::iter::from_fn(|| {
        let (text, number) =
            rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
        rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &number[..number.len() - rest.len()];
        (text.len() + digits.len() > 0).then(|| (text.to_owned(), digits.parse().unwrap_or(0)))
    })
    .collect()
}

impl Line {
    fn add_to(&self, card: &mut Card<Action>, mut area: Rect, colour: Colour) {
        let name = if area.h > TARGET * 2.0 {
            area.take_top((area.h - GAP) / 2.0, GAP)
        } else {
            area.take_left(area.w - 368.0, GAP)
        };
        let title = self.title.clone();
        let buttons = match &self.thing {
            Thing::List(file) => {
                let play = Control::new(
                    name,
                    &title,
                    Look::Labelled(colour, Symbol::Play),
                    Action::Play(file.clone()),
                );
                card.push(play.remarking(say!("play")));
                vec![
                    (say!("edit"), Symbol::Pencil, Action::Edit(file.clone())),
                    (say!("rename"), Symbol::Letters, Action::Rename(file.clone())),
                    (say!("share"), Symbol::Share, Action::Share(file.clone())),
                    (say!("delete"), Symbol::Bin, Action::Delete(file.clone())),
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
        let pale = if let Thing::List(_) = self.thing {
            colour.towards(Colour::WHITE, 0.8)
        } else {
            Colour::SAND
        };
        // Each has as much room as its label needs, or else they all do with symbols.
        let need = |label: &str| (font::width(label, 14.0) + 14.0).max(TARGET);
        let (count, room) = (buttons.len() as f32, area.w - GAP * (buttons.len() - 1) as f32);
        let scale = room / buttons.iter().map(|(label, ..)| need(label)).sum::<f32>();
        for (label, symbol, action) in buttons {
            let (width, look) = match scale >= 1.0 {
                true => (need(&label) * scale, Look::Button(pale)),
                false => (room / count, Look::Icon(pale, symbol)),
            };
            let control = Control::new(area.take_left(width, GAP), label, look, action);
            card.push(control.remarking(title.clone()));
        }
    }
}

impl Screen for Lists {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        let mut card = Card::new(context, Action::Back);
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
            line.add_to(&mut card, area, cheerful(index));
        }
        card.titled(&say!("lists"))
    }

    fn back(&self) -> Action {
        Action::Back
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let edit = |material| Go::To(Page::Editor(material, Origin::Lists));
        match action {
            Action::Play(name) => return context.choose_words(Source::List(name)),
            Action::Edit(name) => {
                return edit(
                    context.session.draft_of(&name).map_or(Material::Kept(name), Material::Draft),
                );
            }
            Action::Continue(id) => {
                let draft = context.session.drafts().into_iter().find(|draft| draft.id == id);
                return draft.map_or(Go::To(Page::Lists), |draft| edit(Material::Draft(draft)));
            }
            Action::New => return edit(Material::Nothing),
            Action::Rename(name) => return Go::To(Page::RenameList(name)),
            Action::Share(name) => return context.share_kept(Source::List(name), Origin::Lists),
            Action::Delete(_) | Action::Discard(_) | Action::Undo(_) => {
                return self
                    .change(action, context)
                    .map_or_else(|error| context.refuse_to_save(error.into()), |()| Go::Stay);
            }
            Action::Paste => context.effects.push(Effect::Paste),
            Action::OpenFile => context.effects.push(Effect::OpenFile),
            Action::Turn(sheet) => self.sheet = sheet,
            Action::Back => return Go::To(Page::Menu),
        }
        Go::Stay
    }
}
