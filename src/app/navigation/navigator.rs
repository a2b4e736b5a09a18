//! Goes where an action leads, once storage has answered for whatever the action changed.

use std::collections::VecDeque;
use std::rc::Rc;

use banana_core::library::Library;
use banana_core::store::{Failure, Store};
use banana_core::sync::School;
use banana_core::words;

use super::reading::{self, Reading};
use super::stack::Stack;
use super::{Go, Naming, Page};
use crate::app::actions::{choosing, school};
use crate::app::event::{Effect, Event, Volume};
use crate::app::gameplay::Gameplay;
use crate::app::state::State;
use crate::app::ui::Ui;
use crate::play::{Delivery, Lineup, changes, sitting};

#[derive(Default)]
pub struct Navigator {
    pub stack: Stack,
    pub waiting: Option<Waiting>,
    pub reading: Option<Reading>,
}

/// A browser has yet to say whether a change was saved.
pub struct Waiting {
    /// The change leads here once it is saved.
    next: Go,
    notice: Option<String>,
    /// What the player has done meanwhile.
    pub events: VecDeque<Event>,
}

#[derive(Clone, Copy)]
pub enum Arrival {
    SamePage,
    NewPage,
    /// The keyboard is to play, and to be on no control.
    Unfocused,
}

impl Navigator {
    pub fn go(&mut self, next: Go, state: &mut State, ui: &mut Ui) -> Arrival {
        if state.store().is_in_doubt() {
            let notice = ui.notice.take();
            self.waiting.get_or_insert(Waiting { next, notice, events: VecDeque::new() });
            return Arrival::SamePage;
        }
        let Gameplay { session, game, .. } = &mut state.play;
        let then = match next {
            Go::Stay => return Arrival::SamePage,
            Go::Within => return Arrival::NewPage,
            Go::Unfocused => return Arrival::Unfocused,
            Go::To(Page::Menu) if session.task.is_some() => Go::To(Page::PauseTask),
            Go::To(page) => {
                if page.may_show_words() {
                    session.note_words_seen();
                }
                state.play.catch_up(ui);
                self.stack.push(page, state, ui);
                return Arrival::NewPage;
            }
            Go::Instead(page) => {
                self.stack.pop();
                Go::To(page)
            }
            Go::Through(pages) => {
                self.stack.clear();
                let arrivals = pages.into_iter().map(|page| self.go(Go::To(page), state, ui));
                return arrivals.fold(Arrival::Unfocused, |_, last| last);
            }
            Go::Back => return self.back(state, ui),
            Go::BackToRound if sitting::is_waiting(session) => Go::NextChild,
            Go::BackToRound => {
                self.uncover_round(&mut state.play, ui);
                if !self.stack.playing.take_lesson(&state.play.game) {
                    return Arrival::Unfocused;
                }
                Go::To(Page::Meet)
            }
            Go::NextWord => self.after_word(&mut state.play, ui),
            Go::Play(attempt) => {
                self.stack.playing.start(*attempt, &mut state.play, ui);
                Go::BackToRound
            }
            Go::PlayList(chosen) => {
                let list = choosing::accept(Rc::unwrap_or_clone(chosen), session);
                session.notices.tell_of_draft(&list, &Library::new(&session.store));
                session.set_list(list);
                Go::NextWord
            }
            Go::PlayAs(player) => {
                changes::play_as(session, player);
                Go::To(Page::Menu)
            }
            Go::ContinueAs(player) => {
                changes::continue_as(session, &mut game.attempt, player.clone());
                Go::PlayAs(player)
            }

            Go::OpenTasks(tasks) => match sitting::open(tasks, session) {
                Ok(())
                    if matches!(session.delivery(), Some(Delivery::HandIn))
                        && sitting::pupils(session).is_empty() =>
                {
                    self.go(Go::NextChild, state, ui);
                    Go::To(Page::Name(Naming::Sitting))
                }
                Ok(()) => Go::NextChild,
                Err(error) => ui.refuse(error.as_warning().for_window),
            },
            Go::Sit(pupil) => match &sitting::tasks_for(&pupil, session)[..] {
                [only] => Go::SitTask(pupil, only.id),
                _ => Go::Instead(Page::WhichWords(pupil)),
            },
            Go::SitTask(pupil, task) => {
                let attempt = sitting::begin(pupil, task, session, ui.now.date);
                state.play.audio.reset(Volume::On);
                attempt.map_or(Go::Stay, |attempt| Go::Play(attempt.into()))
            }
            Go::NextChild if sitting::is_out_of_date(session) => Go::School,
            Go::NextChild => {
                sitting::stop(session);
                self.stack.playing.round.close_question(ui);
                self.stack.clear();
                ui.effects.extend(state.play.audio.voices.hush());
                Go::To(Page::TaskNames)
            }
            Go::LeaveTask => {
                sitting::leave(session);
                let next = session.deal(ui.now.date);
                let volume = Volume::of_setting(session.store.settings().sound);
                state.play.audio.reset(volume);
                Go::Play(next.into())
            }
            Go::School => self.leave_for_school(state, ui),
            Go::DoHomework(pupil, task) => {
                let id = task.id;
                session.profile.choose_player(pupil.clone());
                match sitting::open_homework(*task, session) {
                    Ok(()) => Go::SitTask(pupil, id),
                    Err(error) => ui.refuse(error.as_warning().for_window),
                }
            }
            Go::Read(file) => match words::Reading::of_saved(&file.name, &file.bytes) {
                Some(saved) => reading::play_once(Ok(saved), ui),
                None => self.wait_for(Reading::of_file(file, ui)),
            },
            Go::ReadAhead(then) => match Library::new(&session.store).unread().pop() {
                Some(file) => self.wait_for(Reading::ahead(file, *then, ui)),
                None => *then,
            },
            Go::Desk(page) => {
                // The desk shows every list's words.
                session.note_words_seen();
                session.store.retry();
                ui.effects.push(Effect::OpenDesk(page));
                Go::Stay
            }
        };
        self.go(then, state, ui)
    }

    fn leave_for_school(&mut self, state: &mut State, ui: &mut Ui) -> Go {
        let tests = School::of(state.store()).open_tests();
        if !tests.is_empty() {
            return Go::OpenTasks(tests);
        }
        if state.play.session.task.is_some() {
            self.go(Go::LeaveTask, state, ui);
        }
        ui.effects.extend(state.play.audio.voices.hush());
        Go::Through(school::front_pages(state.store()))
    }

    fn wait_for(&mut self, reading: Reading) -> Go {
        self.reading = Some(reading);
        Go::Stay
    }

    fn back(&mut self, state: &mut State, ui: &mut Ui) -> Arrival {
        self.stack.pop();
        if self.stack.is_on_round() {
            return self.go(Go::BackToRound, state, ui);
        }
        state.play.catch_up(ui);
        self.stack.refresh(state, ui);
        Arrival::NewPage
    }

    fn uncover_round(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        play.catch_up(ui);
        if let Some(attempt) =
            changes::replacement_for(&mut play.session, &play.game.attempt, ui.now.date)
        {
            self.stack.playing.start(attempt, play, ui);
        }
        self.stack.clear();
    }

    /// The next word, or the page that comes before it.
    fn after_word(&mut self, play: &mut Gameplay, ui: &mut Ui) -> Go {
        play.catch_up(ui);
        let session = &mut play.session;
        if sitting::is_waiting(session) {
            return Go::NextChild;
        }
        let page = match &session.lineup {
            Lineup::TwoPlayers { .. } => Page::Secret,
            Lineup::Teams(contest) if contest.is_over() => Page::Podium,
            Lineup::Solo(_) if session.finished_set().is_some() => {
                let has_gift = session.gift().is_some() && !play.game.hides_marks();
                if has_gift { Page::Gift } else { Page::SetEnd }
            }
            Lineup::Solo(_) | Lineup::Teams(_) => {
                return Go::Play(session.deal(ui.now.date).into());
            }
        };
        self.stack.playing.round.close_question(ui);
        self.stack.clear();
        Go::To(page)
    }

    /// Once storage has saved the change, it returns where that leads and what the player did meanwhile.
    pub fn stop_waiting(&mut self, store: &Store, ui: &mut Ui) -> Option<(Go, VecDeque<Event>)> {
        let Waiting { next, notice, events } = self.waiting.take_if(|_| !store.is_in_doubt())?;
        if store.has_failure(Failure::is_undone) {
            return None;
        }
        ui.notice = notice;
        Some((next, events))
    }
}
