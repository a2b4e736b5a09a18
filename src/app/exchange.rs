//! Results and exports, on their way out of the window and into it.

use super::context::Context;
use super::event::Effect;
use super::screen::{Go, Naming, Offer, Origin, Page, Shared};
use crate::language::say;
use crate::session::Intake;
use crate::session::link::HandIn;
use crate::store::{self, Player};
use crate::text;

pub fn hand_in(results: HandIn) -> Go {
    if results.name == Player::default() {
        return Go::To(Page::Name(Naming::Signing(results)));
    }
    let title = say!("results-of", name = results.name.to_string());
    Go::To(Page::Share(
        Offer { title, shared: Shared::Results(results), origin: Origin::SetEnd }.into(),
    ))
}

impl Context {
    pub fn results_to_hand_in(&self) -> Option<HandIn> {
        self.session.homework.handed_in_by(&self.session.player)
    }

    /// `None` for a text with no results in it.
    pub fn take_in(&mut self, text: &str) -> Option<Go> {
        let links = Some(HandIn::all_in(text)).filter(|links| !links.is_empty())?;
        Some(match Intake::of(links, self.session.home()) {
            Ok(Intake { summary, faults }) => self.receipt(summary, faults),
            Err(error) => self.refuse(say!("import-unsaved", cause = error.to_string())),
        })
    }

    /// `None` for a file that is neither an export nor a text with results in it.
    pub fn take_in_file(&mut self, name: &str, bytes: &[u8]) -> Option<Go> {
        match store::is_export(bytes) {
            true => Some(self.import(name, bytes)),
            false => self.take_in(&text::decoded(bytes)),
        }
    }

    pub fn import(&mut self, name: &str, bytes: &[u8]) -> Go {
        match self.session.home().import(bytes) {
            Ok(imported) => self.receipt(imported.to_string(), Vec::new()),
            Err(error) => self.refuse(text::clean(&format!("{name}: {error}"))),
        }
    }

    fn receipt(&mut self, summary: String, faults: Vec<String>) -> Go {
        let _ = self.session.progress.refresh();
        Go::To(Page::Receipt { summary, faults })
    }

    pub fn export(&mut self) -> Go {
        match self.session.home().export() {
            Ok(bytes) => {
                let name = format!("falling-banana-{}.json", self.now.date);
                self.effects.push(Effect::Save { name, bytes });
                Go::Stay
            }
            Err(error) => self.refuse(say!("export-failed", cause = error.to_string())),
        }
    }
}
