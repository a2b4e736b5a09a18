//! The report as a screen: what each action does.

use super::state::{Action, ReportScreen, Tab};
use crate::app::context::Context;
use crate::app::screen::{Go, Page, Screen};
use crate::view::{Sheet, View};

impl Screen for ReportScreen {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        match (self.tab, &self.showing) {
            (Tab::Subjects, _) | (_, None) => self.subjects_page(context),
            (Tab::Saving, Some(_)) => self.saving_page(context),
            (Tab::Grid | Tab::Words, Some((_, report))) => self.report_page(report, context),
        }
    }

    fn back(&self) -> Action {
        Action::Back
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let is_aside = matches!(self.tab, Tab::Subjects | Tab::Saving) && self.showing.is_some();
        match action {
            Action::Show(tab) => return self.show(tab),
            Action::Choose(subject) => {
                self.choose(subject);
                return self.show(Tab::Grid);
            }
            Action::Save(kind) => {
                self.save(kind, context);
                return self.show(Tab::Grid);
            }
            Action::Cover(period) => self.cover(period, context),
            Action::MakeList => return self.make_list(context),
            Action::Turn(sheet) => self.sheet = sheet,
            Action::TurnGrid(part) => self.part = part,
            Action::Back if is_aside => return self.show(Tab::Grid),
            Action::Back => return Go::To(Page::Class),
        }
        Go::Stay
    }
}

impl ReportScreen {
    fn show(&mut self, tab: Tab) -> Go {
        (self.tab, self.sheet, self.part) = (tab, Sheet::default(), 0);
        Go::Within
    }
}
