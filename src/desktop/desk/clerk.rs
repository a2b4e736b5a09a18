//! The thread that has the desk and its store, neither of which can leave it.

use std::sync::mpsc;
use std::thread;

use banana_desk::{Desk, Host, Request, Response};
use tokio::sync::oneshot;

use crate::desktop::{clock, folder};

#[derive(Clone)]
pub struct Clerk(mpsc::Sender<Job>);

enum Job {
    Answer(Request, oneshot::Sender<Response>),
    TakeOver(String),
}

impl Clerk {
    /// `play` is given each fragment that the game is to open.
    pub fn start(play: impl Fn(String) + Send + 'static) -> Clerk {
        let (sender, jobs) = mpsc::channel();
        thread::spawn(move || {
            let store = folder::open_store();
            let desk = Desk::new(store.clone(), Host::Desktop, clock::random);
            for job in jobs {
                match job {
                    Job::TakeOver(note) => store.take_over(&note),
                    Job::Answer(request, reply) => {
                        let response = desk.confirm(&request, desk.respond(&request));
                        if let Response::Play { fragment, .. } = &response {
                            play(fragment.clone());
                        }
                        // The browser may have stopped waiting.
                        let _ = reply.send(response);
                    }
                }
            }
        });
        Clerk(sender)
    }

    /// Returns `None` if the thread has ended.
    pub async fn ask(&self, request: Request) -> Option<Response> {
        let (reply, response) = oneshot::channel();
        self.0.send(Job::Answer(request, reply)).ok()?;
        response.await.ok()
    }

    /// What the game could not save, as on a full disk, can then still be exported.
    pub fn take_over(&self, parting_note: String) {
        let _ = self.0.send(Job::TakeOver(parting_note));
    }
}
