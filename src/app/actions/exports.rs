//! Makes an export, and remembers what it holds once its file is saved.

use banana_core::checksum::crc32;
use banana_core::classroom::{self, Checkpoint, Exported};
use banana_core::i18n::say;
use banana_core::store::{Choice, Store};

use crate::app::event::Effect;
use crate::app::navigation::Go;
use crate::app::ui::Ui;

pub struct Exports {
    pub store: Store,
    latest: Option<Latest>,
}

struct Latest {
    checkpoint: Checkpoint,
    gaps: Vec<String>,
    /// It tells this file from any other that was being saved.
    checksum: u32,
    is_saved: bool,
}

impl Exports {
    pub fn new(store: &Store) -> Exports {
        Exports { store: store.clone(), latest: None }
    }

    pub fn export(&mut self, ui: &mut Ui) -> Go {
        match classroom::export(&self.store, &Checkpoint::default()) {
            Ok(Exported { bytes, checkpoint, gaps }) => {
                let name = format!("falling-banana-{}.json", ui.now.date);
                self.latest =
                    Some(Latest { checkpoint, gaps, checksum: crc32(&bytes), is_saved: false });
                ui.effects.push(Effect::Save { name, bytes });
                Go::Stay
            }
            Err(error) => ui.refuse(say!("export-failed", cause = error.to_string())),
        }
    }

    pub fn note_saved_file(&mut self, checksum: u32, ui: &mut Ui) {
        if let Some(latest) = self.latest.as_mut().filter(|latest| latest.checksum == checksum) {
            latest.is_saved = true;
            if !latest.gaps.is_empty() {
                ui.notice = Some(latest.gaps.join(" "));
            }
            self.store.choose(Choice::Exported(ui.now.date));
        }
    }

    pub fn saved(&self) -> Option<&Checkpoint> {
        self.latest.as_ref().filter(|latest| latest.is_saved).map(|latest| &latest.checkpoint)
    }

    pub fn forget(&mut self) {
        self.latest = None;
    }
}
