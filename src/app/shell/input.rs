//! Hands each event to the screen in front, or to the control that it presses.

use banana_core::i18n::say;
use banana_core::link::Link;
use banana_core::words::File;

use super::App;
use crate::app::actions::{links, results, school};
use crate::app::event::{Effect, Event};
use crate::app::navigation::Go;
use crate::app::parts::notice::Notice;
use crate::app::screen::Keystroke;
use crate::app::shell::double_click::{Answer, Change};
use crate::play::sitting;
use crate::view::{self, Control, Focus, Layout, Look, Point};

impl App {
    pub(super) fn handle(&mut self, event: Event) -> Go {
        match event {
            Event::Click(point) if self.double_click.is_completed_by(point, self.ui.elapsed) => {
                return Go::Stay;
            }
            Event::Typed(_) | Event::Enter | Event::Escape | Event::Step(_) => {
                self.double_click.forget()
            }
            _ => {}
        }
        if let Some(text) = self.ui.notice.take_if(|_| event.is_deliberate()) {
            // A click on a notice puts it away, and presses nothing beneath it.
            let covered = Notice::new(&text, self.view().notice).area;
            if matches!(event, Event::Click(point) if covered.contains(point)) {
                return Go::Stay;
            }
        }
        let is_steering = matches!(event, Event::Step(_)) && self.is_on_a_control();
        if !is_steering
            && let Some(next) =
                self.navigator.stack.front_mut().offer(&event, &mut self.state, &mut self.ui)
        {
            self.focus = Focus::NONE;
            return next;
        }
        let is_typing = self.navigator.stack.front().has_text_field();
        match event {
            Event::Pointer(point) => self.pointer = point,
            Event::Touched(time) => self.double_click.note_touch(time),
            Event::Click(point) => self.click(point),
            Event::Focus(point) => self.focus = Focus::at(point),
            Event::Press(point) => {
                self.focus = Focus::at(point);
                return self.press_focused();
            }
            Event::Edited(text) => return self.press_key(Keystroke::Text(text)),
            Event::Voices(found) => {
                self.ui.effects.extend(self.state.play.audio.voices.found(found))
            }
            Event::Extended(extent) => self.ui.extent = extent,
            Event::Notice(reason) => self.state.play.session.notices.warn(reason),
            Event::Link(fragment) => return self.follow_address(&fragment),
            Event::StorageChanged => return self.follow_storage(),
            Event::Resized { width, height } => self.resize(width, height),
            Event::Step(step) => self.focus.step(&self.controls(), step),
            Event::Typed(character) if is_typing => {
                self.focus = Focus::NONE;
                return self.press_key(Keystroke::Character(character));
            }
            Event::Enter | Event::Typed(' ') if self.is_on_a_control() => {
                return self.press_focused();
            }
            Event::Typed(character) => return self.press_key(Keystroke::Character(character)),
            Event::Enter => {
                self.focus = Focus::NONE;
                return self.press_key(Keystroke::Enter);
            }
            Event::Backspace => return self.press_key(Keystroke::Backspace),
            Event::Escape => {
                // Whoever opens the menu by a key will steer it by keys.
                if self.navigator.stack.is_on_round() {
                    self.focus = Focus::on(&self.controls(), 0);
                }
                return self.press_key(Keystroke::Escape);
            }
            Event::Back if self.navigator.stack.is_on_round() => {}
            Event::Back => return self.navigator.stack.front_mut().go_back(&mut self.state),
            Event::PlayAgain if self.navigator.stack.playing.round.is_asking() => {
                return Go::NextWord;
            }
            Event::PlayAgain
            | Event::Read(_)
            | Event::Edit(_)
            | Event::Drag { .. }
            | Event::Scroll(_) => {}
            Event::Paste => self.ui.effects.push(Effect::Paste),
            Event::Copied => self.ui.notice = Some(say!("copied")),
            Event::ToggleFullScreen => self.ui.toggle_full_screen(),
            Event::Quit => self.ui.effects.push(Effect::Quit),
            Event::Pasted(text) if is_typing => {
                for character in text.chars() {
                    let _ = self.press_key(Keystroke::Character(character));
                }
            }
            Event::Pasted(text) => return self.open_pasted(text),
            Event::Dropped { .. } if self.state.play.session.task.is_some() => {
                return self.ui.refuse(say!("task-is-open"));
            }
            Event::Dropped { name, bytes } => {
                return results::open_file(
                    File::new(&name, &bytes),
                    self.state.store(),
                    &mut self.ui,
                );
            }
        }
        Go::Stay
    }

    fn follow_storage(&mut self) -> Go {
        let session = &mut self.state.play.session;
        session.progress.refresh();
        session.follow_delivery();
        let next = school::follow_tests(&mut self.open_tests, session, &mut self.ui);
        if self.navigator.stack.shows_school() {
            self.navigator.stack.refresh(&mut self.state, &mut self.ui);
        }
        next
    }

    /// It may be a whole address, or only what follows the `#`.
    pub fn open_link(&mut self, text: &str) {
        match Link::in_pasted(text) {
            Some(Ok(link)) if links::is_for_sitting(&link) => {
                let next = self.open_pasted(text.to_owned());
                self.go(next);
            }
            _ => self.open_at(None, text.rsplit('#').next().unwrap_or_default()),
        }
    }

    /// Results, a link, or else a list. A task gives way only to another task.
    fn open_pasted(&mut self, text: String) -> Go {
        let session = &mut self.state.play.session;
        let link = Link::in_pasted(&text);
        if matches!(&link, Some(Ok(link)) if links::is_for_sitting(link)) {
            links::learn_site(&text, &session.store, &self.ui);
        } else if session.task.is_some() {
            return self.ui.refuse(say!("task-is-open"));
        }
        if let Some(next) = results::take_in(&text, &session.store, &mut self.ui) {
            return next;
        }
        match link {
            Some(link) => links::follow(
                link,
                text.trim().trim_start_matches('<').parse().ok().as_ref(),
                session,
                &mut self.ui,
            ),
            None => Go::Read(File::new(&say!("clipboard"), text.as_bytes())),
        }
    }

    /// Opening another address is a deliberate step, so it leaves any task that has no PIN.
    pub(in crate::app) fn follow_address(&mut self, fragment: &str) -> Go {
        if self.state.play.session.task.is_some() && links::leads_out_of_task(fragment) {
            if sitting::pin(self.state.store()).is_some() {
                return self.ui.refuse(say!("task-is-open"));
            }
            self.go(Go::LeaveTask);
        }
        links::follow_fragment(fragment, &mut self.state.play.session, &mut self.ui)
    }

    fn is_on_a_control(&self) -> bool {
        self.focus.index_among(&self.controls()).is_some()
    }

    fn press_key(&mut self, key: Keystroke) -> Go {
        self.navigator.stack.front_mut().press_key(key, &mut self.state, &mut self.ui)
    }

    fn click(&mut self, point: Point) {
        self.pointer = point;
        self.focus = Focus::NONE;
        let Some((index, before)) = self.control_at(point) else { return };
        let was_classic = self.is_on_classic_scene();
        let next = self.navigator.stack.front_mut().press(index, &mut self.state, &mut self.ui);
        let has_left = !matches!(next, Go::Stay);
        let answer = if self.ui.notice.is_some() { Answer::Complaint } else { Answer::Accepted };
        if self.double_click.is_echo(before.area, answer, self.ui.elapsed) {
            self.ui.notice = None;
        }
        self.go(next);
        self.keep_up();
        let after =
            self.control_at(point).map(|(_, now)| now).filter(|now| now.area == before.area);
        // A switch looks different once it is pressed, and a second click would only undo it.
        // Where a row has been removed, it would remove the next.
        let is_same = |now: Control| {
            now.look == before.look && (now.look != Look::Region || now.remark == before.remark)
        };
        let change = match after.filter(|_| !has_left).map(is_same) {
            Some(true) => return,
            // The classic scene's keys stay where they are, and far from its buttons.
            None if !(was_classic && self.is_on_classic_scene()) => Change::Screen,
            _ => Change::Control,
        };
        self.double_click.begin(change, point, self.ui.elapsed);
    }

    fn is_on_classic_scene(&self) -> bool {
        self.navigator.stack.is_on_round() && self.state.play.game.is_classic()
    }

    fn control_at(&self, point: Point) -> Option<(usize, Control)> {
        let mut controls = self.controls();
        view::control_at(&controls, point).map(|index| (index, controls.swap_remove(index)))
    }

    fn press_focused(&mut self) -> Go {
        let Some(index) = self.focus.index_among(&self.controls()) else { return Go::Stay };
        self.navigator.stack.front_mut().press(index, &mut self.state, &mut self.ui)
    }

    fn resize(&mut self, width: f32, height: f32) {
        let before = self.controls();
        self.ui.style.layout = Layout::for_size(width, height, self.layout_choice);
        self.keep_up();
        self.focus = self.focus.carried_over(&before, &self.controls());
    }
}
