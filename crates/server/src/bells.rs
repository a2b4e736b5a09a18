//! Wakes the requests that are waiting at a box.

use std::collections::HashMap;

use banana_protocol::BoxId;
use tokio::sync::broadcast::{self, Receiver, Sender};

/// A listener that falls further behind simply looks at its boxes again.
const BACKLOG: usize = 16;

/// Each class has one, which is rung with the box that has changed.
#[derive(Default)]
pub struct Bells(HashMap<BoxId, Sender<BoxId>>);

pub struct Listener(Receiver<BoxId>);

impl Bells {
    pub fn listen(&mut self, class: BoxId) -> Listener {
        Listener(self.0.entry(class).or_insert_with(|| broadcast::channel(BACKLOG).0).subscribe())
    }

    pub fn ring(&self, class: BoxId, changed: &[BoxId]) {
        let Some(bell) = self.0.get(&class) else { return };
        for &id in changed {
            // Nobody may be listening any more.
            let _ = bell.send(id);
        }
    }

    pub fn forget_unheard(&mut self) {
        self.0.retain(|_, bell| bell.receiver_count() > 0);
    }
}

impl Listener {
    pub async fn until(&mut self, is_wanted: impl Fn(BoxId) -> bool) {
        while self.0.recv().await.is_ok_and(|id| !is_wanted(id)) {}
    }
}
