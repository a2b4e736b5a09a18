//! The report's pages, apart from its grid.

use super::grid;
use super::state::{Action, FileKind, Period, ReportScreen, Tab};
use crate::app::context::Context;
use crate::app::parts::card::{Card, cheerful};
use crate::app::parts::narration::narrate;
use crate::language::say;
use crate::session::report::{Gradebook, Report, WordRow};
use crate::text::font;
use crate::view::{Align, CellSize, Colour, Emblem, Look, Prose, Sheet, Symbol, View};

const ROW: CellSize = CellSize { least_width: 270.0, least_height: 56.0, most_height: 84.0 };
const WORD: CellSize = CellSize { least_width: 320.0, least_height: 70.0, most_height: 84.0 };
/// As many as a panel holds, however long they are.
const NAMES_A_PANEL: usize = 4;

/// Something for the page of words: its first line, and the rest.
struct Panel {
    heading: String,
    detail: Option<String>,
    text: String,
}

fn panels(report: &Report) -> Vec<Panel> {
    let absent = report.absent().chunks(NAMES_A_PANEL).map(|pupils| {
        let names: Vec<String> = pupils.iter().map(|pupil| pupil.title()).collect();
        Panel { heading: say!("not-played"), detail: None, text: names.join(", ") }
    });
    let word = |row: &WordRow| Panel {
        heading: row.word.clone(),
        detail: Some(row.tally()),
        text: row.written(),
    };
    report.words.iter().map(word).chain(absent).collect()
}

impl ReportScreen {
    pub(super) fn report_page(&self, report: &Report, context: &Context) -> View<Action> {
        let layout = context.style.layout;
        let mut card = Card::within(layout.canvas.inset(layout.gap() + 2.0), context, Action::Back);
        let (other, tab) = if self.tab == Tab::Grid {
            (say!("by-word"), Tab::Words)
        } else {
            (say!("by-pupil"), Tab::Grid)
        };
        let button = |label, colour, action| (label, Look::Button(colour), action);
        let buttons = vec![
            button(say!("choose-list"), Colour::WOOD, Action::Show(Tab::Subjects)),
            button(other, Colour::WOOD, Action::Show(tab)),
            button(say!("save"), Colour::BLUE, Action::Show(Tab::Saving)),
            button(say!("make-list"), Colour::GREEN, Action::MakeList),
        ];
        card.long_footer(buttons);

        let told = match self.tab {
            Tab::Grid => grid::add_to(&mut card, report, self.part),
            _ => self.add_words(&mut card, report),
        };
        let title = match self.period {
            Period::Ever => report.heading(),
            period => say!("report-heading", list = report.heading(), skill = period.name()),
        };
        View { narration: narrate([title.clone()].into_iter().chain(told)), ..card.titled(&title) }
    }

    /// Returns it in words.
    fn add_words(&self, card: &mut Card<Action>, report: &Report) -> Vec<String> {
        let mut told = Vec::new();
        for (area, Panel { heading, detail, text }) in
            card.arrange(panels(report), WORD, self.sheet, Action::Turn)
        {
            card.scene.panel(area, 10.0, Colour::WHITE);
            let mut room = area.centred(area.w - 16.0, area.h - 6.0);
            let mut first = room.take_top(26.0, 0.0);
            if let Some(detail) = &detail {
                let width = font::width(detail, 14.0).ceil();
                let (place, align) = match first.w - width >= font::width(&heading, 17.0) + 4.0 {
                    true => (first.take_right(width, 4.0), Align::Right),
                    false => (room.take_top(18.0, 0.0), Align::Left),
                };
                card.scene.label(detail, place, align, 14.0, Colour::WOOD);
            }
            card.scene.label(&heading, first, Align::Left, 21.0, Colour::INK);
            Prose::new(&text, 17.0, Colour::RED).draw(&mut card.scene, room);
            told.extend([Some(heading), detail, Some(text)].into_iter().flatten());
        }
        told
    }

    pub(super) fn subjects_page(&self, context: &Context) -> View<Action> {
        let mut card = Card::new(context, Action::Back);
        let cover = Action::Cover(self.period.next());
        card.footer(vec![(
            self.period.name(),
            Look::Labelled(Colour::BLUE, Symbol::Calendar),
            cover,
        )]);
        if self.subjects.is_empty() {
            card.explain(Emblem::Clipboard, say!("report-empty"));
        }
        for (area, (at, (list, skill))) in
            card.arrange(self.subjects.iter().enumerate(), ROW, self.sheet, Action::Turn)
        {
            let look = Look::Described(cheerful(at), None, skill.to_string());
            card.add(area, Gradebook::title_of(list), look, Action::Choose(at));
        }
        card.titled(&say!("report"))
    }

    pub(super) fn saving_page(&self, context: &Context) -> View<Action> {
        let mut card = Card::new(context, Action::Back);
        let kinds = [
            (
                say!("save-page"),
                Look::Described(Colour::GREEN, None, say!("save-page-caption")),
                FileKind::Page,
            ),
            (
                say!("save-sheet"),
                Look::Described(Colour::BLUE, None, say!("save-sheet-caption")),
                FileKind::Sheet,
            ),
        ];
        for (area, (label, look, kind)) in card.arrange(kinds, ROW, Sheet::default(), Action::Turn)
        {
            card.add(area, label, look, Action::Save(kind));
        }
        card.titled(&say!("save"))
    }
}
