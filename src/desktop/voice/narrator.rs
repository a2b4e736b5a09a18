//! Speaks on a thread of its own, so that no frame waits for a voice.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

#[cfg(not(windows))]
use super::programs::{Installed, installed};
use crate::desktop::platform::Progress;
#[cfg(windows)]
use crate::desktop::platform::speech::{Installed, installed};
use banana_core::rules::Language;
use banana_core::words::{Speech, Standing, Voice, VoiceChoices};

#[derive(Default)]
pub struct Narrator {
    /// Started by the first request, so that a silent game runs no program.
    channels: Option<(Sender<Request>, Receiver<Reply>)>,
    news: Option<Vec<Voice>>,
    is_finding: bool,
}

enum Request {
    Find,
    Say { speech: Speech, voice: String, after: Duration },
    Hush,
}

enum Reply {
    Begun,
    /// Asked for, or because a voice has failed.
    Voices(Vec<Voice>),
}

impl Narrator {
    pub fn find_voices(&mut self) {
        self.is_finding = true;
        self.send(Request::Find);
    }

    pub fn is_running(&self) -> bool {
        self.channels.is_some()
    }

    pub fn is_finding(&self) -> bool {
        self.is_finding
    }

    pub fn say(&mut self, speech: Speech, voice: String, after: Duration) {
        self.send(Request::Say { speech, voice, after });
    }

    pub fn hush(&mut self) {
        self.send(Request::Hush);
    }

    /// The console waits until the speech has begun. Returns whether it could.
    pub fn begin(&mut self, speech: Speech, choices: &VoiceChoices) -> bool {
        if !self.has_voices() {
            self.find_voices();
            self.wait_for_reply();
        }
        let voices = self.news.as_deref().unwrap_or_default();
        let Some(voice) = choices.voice_for(speech.language, voices) else { return false };
        self.say(speech, voice.name.clone(), Duration::ZERO);
        self.wait_for_reply()
    }

    /// Returns whether the reply is that a speech has begun.
    fn wait_for_reply(&mut self) -> bool {
        let reply = self.channels.as_ref().and_then(|(_, replies)| replies.recv().ok());
        let has_begun = matches!(reply, Some(Reply::Begun));
        self.take_note(reply);
        has_begun
    }

    pub fn has_voices(&mut self) -> bool {
        let replies = self.channels.iter().flat_map(|(_, replies)| replies.try_iter());
        self.take_note(replies.filter(|reply| matches!(reply, Reply::Voices(_))).last());
        self.news.is_some()
    }

    fn take_note(&mut self, reply: Option<Reply>) {
        if let Some(Reply::Voices(voices)) = reply {
            self.news = Some(voices);
            self.is_finding = false;
        }
    }

    /// The voices, if there is news of them.
    pub fn take_voices(&mut self) -> Option<Vec<Voice>> {
        self.has_voices();
        self.news.take()
    }

    fn send(&mut self, request: Request) {
        let (requests, _) = self.channels.get_or_insert_with(|| {
            let (sender, requests) = mpsc::channel();
            let (replies, receiver) = mpsc::channel();
            thread::spawn(move || {
                Worker { requests, replies, next: None, installed: vec![], failed: vec![] }.serve()
            });
            (sender, receiver)
        });
        let _ = requests.send(request);
    }
}

struct Worker {
    requests: Receiver<Request>,
    replies: Sender<Reply>,
    /// The request that cut the last one short.
    next: Option<Request>,
    installed: Vec<Installed>,
    /// A language's voices fail together, since the cause is nearly always the sound device.
    failed: Vec<Language>,
}

impl Worker {
    fn serve(mut self) {
        while let Some(request) = self.next.take().or_else(|| self.requests.recv().ok()) {
            match request {
                Request::Find => {
                    (self.installed, self.failed) = (installed(), Vec::new());
                    self.report();
                }
                Request::Say { after, .. } if self.is_interrupted_within(after) => {}
                Request::Say { speech, voice, .. } => {
                    if self.speak(&speech, &voice).is_none() {
                        self.failed.push(speech.language);
                        self.report();
                    }
                }
                Request::Hush => {}
            }
        }
    }

    fn report(&self) {
        let mut voices = Vec::new();
        for &Installed { language, ref name, .. } in &self.installed {
            let has_failed = self.failed.contains(&language);
            let standing = if has_failed { Standing::Failed } else { Standing::Sure };
            let voice = Voice { language, name: name.clone(), standing };
            if !voices.contains(&voice) {
                voices.push(voice);
            }
        }
        let _ = self.replies.send(Reply::Voices(voices));
    }

    /// The end of the game counts as an interruption.
    fn is_interrupted_within(&mut self, time: Duration) -> bool {
        let received = self.requests.recv_timeout(time);
        let is_interrupted = !matches!(received, Err(mpsc::RecvTimeoutError::Timeout));
        self.next = received.ok();
        is_interrupted
    }

    /// Returns `None` if it cannot be heard.
    fn speak(&mut self, speech: &Speech, name: &str) -> Option<()> {
        let is_wanted =
            |voice: &&Installed| voice.language == speech.language && voice.name == name;
        let mut speaking = self.installed.iter().find(is_wanted)?.begin(speech)?;
        self.replies.send(Reply::Begun).ok()?;
        loop {
            match speaking.go_on() {
                Progress::Speaking if !self.is_interrupted_within(Duration::ZERO) => {}
                Progress::Speaking | Progress::Done => return Some(()),
                Progress::Failed => return None,
            }
        }
    }
}
