//! Holds events back while a change is being saved or a file is being read.

use super::App;
use crate::app::actions::results;
use crate::app::event::Event;
use crate::app::navigation::Go;
use crate::app::shell::double_click::Change;

impl App {
    pub(super) fn receive(&mut self, event: Event) {
        match (&mut self.navigator.waiting, &mut self.navigator.reading) {
            (Some(waiting), _) if event.is_deliberate() => waiting.events.push_back(event),
            (_, Some(reading)) if reading.is_stopped_by(&event, &self.ui) => {
                if let Event::Click(point) = event {
                    self.double_click.begin(Change::Screen, point, self.ui.elapsed);
                }
                if let Some(reading) = self.navigator.reading.take() {
                    let next = reading.stop(self.state.store(), &mut self.ui);
                    self.go(next);
                }
            }
            (_, Some(reading)) if event.is_deliberate() => reading.hold_back(event),
            (_, Some(reading)) if matches!(event, Event::Read(_) | Event::Imported(_)) => {
                let held_back = std::mem::take(&mut reading.events);
                self.take_answer(event);
                for event in held_back {
                    self.receive(event);
                }
            }
            _ => {
                let next = self.handle(event);
                self.go(next);
                self.keep_up();
            }
        }
    }

    fn take_answer(&mut self, event: Event) {
        let App { navigator, state, ui, .. } = self;
        let reading = navigator.reading.take();
        let next = match (navigator.stack.front_mut().offer(&event, state, ui), reading, event) {
            (None, Some(reading), Event::Read(answer)) => {
                reading.finish(*answer, state.store(), ui)
            }
            (None, _, Event::Imported(outcome)) => results::tell_of_import(*outcome, ui),
            (next, ..) => next.unwrap_or(Go::Stay),
        };
        self.go(next);
        self.keep_up();
    }

    /// Call this when another tab has changed what is stored.
    pub fn read_ahead(&mut self) {
        if !self.is_reading() && !self.state.store().is_in_doubt() {
            self.go(Go::ReadAhead(Go::Stay.into()));
        }
    }

    pub fn is_reading(&self) -> bool {
        self.navigator.reading.is_some()
    }
}
