//! Holds events back while a change is being saved or a file is being read.

use super::App;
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
            (_, Some(_)) if matches!(event, Event::Read(_)) => self.take_answer(event),
            _ => {
                let next = self.handle(event);
                self.go(next);
                self.keep_up();
            }
        }
    }

    fn take_answer(&mut self, event: Event) {
        let (Some(mut reading), Event::Read(digest)) = (self.navigator.reading.take(), event)
        else {
            return;
        };
        let held_back = std::mem::take(&mut reading.events);
        let next = reading.finish(*digest, self.state.store(), &mut self.ui);
        self.go(next);
        self.keep_up();
        for event in held_back {
            self.receive(event);
        }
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
