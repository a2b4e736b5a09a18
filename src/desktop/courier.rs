//! Makes the courier's calls to a school's server. It has a thread and a store of its own, as another game would.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use banana_core::store::Store;
use banana_core::sync::{Answer, Call, Courier, Response};
use ureq::Agent;
use ureq::tls::{RootCerts, TlsConfig};

use super::{clock, folder};
use crate::app::Event;

/// Nothing tells it when another program has changed the data folder, so it looks this often.
const GLANCE: Duration = Duration::from_millis(400);
/// The server keeps a call waiting for 25 s at most.
const PATIENCE: Duration = Duration::from_secs(40);
const SLOWEST_TRANSFER: Duration = Duration::from_secs(120);

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
    #[cfg(target_os = "linux")]
    #[expect(
        deprecated,
        reason = "its successor takes minutes to build, and the messages are sealed"
    )]
    let tls =
        tls.unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
    #[cfg(not(target_os = "linux"))]
    let tls = tls.provider(ureq::tls::TlsProvider::NativeTls);
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_connect(Some(PATIENCE))
        .timeout_recv_response(Some(PATIENCE))
        .timeout_global(Some(SLOWEST_TRANSFER));
    config.build().into()
});

/// A window's courier. Most devices are never connected, so it starts only when this one is.
pub struct GamesCourier {
    store: Store,
    changes: Option<Receiver<()>>,
    has_news: bool,
}

impl GamesCourier {
    pub fn new(store: Store) -> GamesCourier {
        let mut courier = GamesCourier { store, changes: None, has_news: false };
        courier.start_if_connected();
        courier
    }

    pub fn is_running(&self) -> bool {
        self.changes.is_some()
    }

    /// It is for a window at rest, since it may read the data folder.
    pub fn has_news(&mut self) -> bool {
        self.start_if_connected();
        self.listen();
        self.has_news
    }

    pub fn take_news(&mut self) -> Option<Event> {
        self.listen();
        std::mem::take(&mut self.has_news).then_some(Event::StorageChanged)
    }

    pub fn start_if_connected(&mut self) {
        if !self.is_running() && !self.store.connections().is_empty() {
            self.changes = Some(start());
        }
    }

    fn listen(&mut self) {
        self.has_news |= self.changes.as_ref().is_some_and(|changes| changes.try_recv().is_ok());
    }
}

/// It runs until the program ends. The receiver is told whenever the store may have changed.
pub fn start() -> Receiver<()> {
    let (changed, changes) = mpsc::sync_channel(1);
    thread::spawn(move || {
        let mut courier = Courier::new(folder::open_store(), clock::random);
        let (answered, answers) = mpsc::channel();
        let mut calls = HashMap::new();
        let mut answer = None;
        loop {
            if courier.turn(answer.as_ref(), clock::now()) {
                // One that has yet to be taken says the same.
                let _ = changed.try_send(());
            }
            match courier.take_calls() {
                Ok(new) => calls.extend(
                    new.into_iter().map(|call| (call.connection, make(call, answered.clone()))),
                ),
                Err(rest) => thread::sleep(rest),
            }
            answer = answers.recv_timeout(GLANCE).ok();
        }
    });
    changes
}

/// A call whose handle is dropped during its delay is never made.
fn make(call: Call, answered: Sender<Answer>) -> Sender<()> {
    let (handle, dropped) = mpsc::channel();
    thread::spawn(move || {
        if dropped.recv_timeout(call.delay) == Err(RecvTimeoutError::Timeout) {
            let _ = answered.send(Answer { number: call.number, response: post(&call).ok() });
        }
    });
    handle
}

fn post(Call { address, token, body, .. }: &Call) -> Result<Response, ureq::Error> {
    let mut response =
        AGENT.post(address).header("authorization", format!("Bearer {token}")).send(body)?;
    Ok(Response { status: response.status().as_u16(), body: response.body_mut().read_to_vec()? })
}
