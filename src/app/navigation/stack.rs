//! The screens that are open: the round at the bottom, and the pages that cover it.

use std::mem::discriminant;

use super::Page;
use crate::app::screen::AnyScreen;
use crate::app::screens::{self, Playing};
use crate::app::state::State;
use crate::app::ui::Ui;

#[derive(Default)]
pub struct Stack {
    pub playing: Playing,
    pages: Vec<(Page, Box<dyn AnyScreen>)>,
}

impl Stack {
    pub fn front(&self) -> &dyn AnyScreen {
        self.pages.last().map_or(&self.playing, |(_, screen)| screen.as_ref())
    }

    pub fn front_mut(&mut self) -> &mut dyn AnyScreen {
        match self.pages.last_mut() {
            Some((_, screen)) => screen.as_mut(),
            None => &mut self.playing,
        }
    }

    pub fn is_on_round(&self) -> bool {
        self.pages.is_empty()
    }

    pub fn is_greeting(&self) -> bool {
        matches!(self.pages.first(), Some((Page::Welcome, _)))
            || self.pages.last().is_some_and(|(page, _)| page.is_school_s())
    }

    /// Whether the page in front changes with what comes from a school's server.
    pub fn shows_school(&self) -> bool {
        self.pages
            .last()
            .is_some_and(|(page, _)| page.is_school_s() || matches!(page, Page::TaskNames))
    }

    /// How many times Back can be pressed before the round shows.
    pub fn depth(&self) -> usize {
        self.pages.iter().map(|(_, screen)| 1 + usize::from(screen.has_inner_page_open())).sum()
    }

    /// No page is open twice, so the stack stays short however many files are dropped on it.
    pub fn push(&mut self, page: Page, state: &mut State, ui: &mut Ui) {
        let screen = screens::open(page.clone(), state, ui);
        let kind = discriminant(&page);
        if let Some(same) = self.pages.iter().position(|(open, _)| discriminant(open) == kind) {
            self.pages.truncate(same);
        }
        self.pages.push((page, screen));
    }

    pub fn pop(&mut self) {
        self.pages.pop();
    }

    pub fn clear(&mut self) {
        self.pages.clear();
    }

    /// Brings a page that has been uncovered up to date.
    pub fn refresh(&mut self, state: &mut State, ui: &mut Ui) {
        match self.pages.last_mut() {
            Some((_, screen)) if screen.has_input() => screen.uncover(state, ui),
            Some((page, _)) => {
                let page = page.clone();
                self.push(page, state, ui);
            }
            None => {}
        }
    }
}
