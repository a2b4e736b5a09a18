//! Speaks on a thread of its own, so that no frame waits for a voice.

use std::io::Write;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::engines::{self, Engine, Voice};
use crate::desktop::platform::SoundDevice;
use crate::rules::Language;
use crate::words::Speech;

/// How often to check whether a speaking program has finished.
const GLANCE: Duration = Duration::from_millis(50);
/// Of the WAV that espeak-ng writes: where its sample rate is, and where its samples begin.
const RATE_AT: usize = 24;
const SAMPLES_AT: usize = 44;

#[derive(Default)]
pub struct Narrator {
    /// Started by the first request, so that a silent game runs no program.
    channels: Option<(Sender<Request>, Receiver<Reply>)>,
    news: Option<Vec<Language>>,
    is_finding: bool,
}

enum Request {
    Find,
    Say(Speech, Duration),
    Hush,
}

enum Reply {
    Begun,
    /// Asked for, or because a voice has failed.
    Voices(Vec<Language>),
}

impl Narrator {
    pub fn find_voices(&mut self) {
        self.is_finding = true;
        self.send(Request::Find);
    }

    pub fn is_finding(&self) -> bool {
        self.is_finding
    }

    pub fn say(&mut self, speech: Speech, after: Duration) {
        self.send(Request::Say(speech, after));
    }

    pub fn hush(&mut self) {
        self.send(Request::Hush);
    }

    /// Waits until it has begun, and returns whether it could.
    pub fn begin(&mut self, speech: Speech) -> bool {
        self.take_voices();
        self.say(speech, Duration::ZERO);
        self.channels
            .as_ref()
            .is_some_and(|(_, replies)| matches!(replies.recv(), Ok(Reply::Begun)))
    }

    pub fn has_voices(&mut self) -> bool {
        for reply in self.channels.iter().flat_map(|(_, replies)| replies.try_iter()) {
            if let Reply::Voices(languages) = reply {
                self.news = Some(languages);
                self.is_finding = false;
            }
        }
        self.news.is_some()
    }

    /// The languages that can be spoken, if there is news of them.
    pub fn take_voices(&mut self) -> Option<Vec<Language>> {
        self.has_voices();
        self.news.take()
    }

    fn send(&mut self, request: Request) {
        let (requests, _) = self.channels.get_or_insert_with(|| {
            let (sender, requests) = mpsc::channel();
            let (replies, receiver) = mpsc::channel();
            thread::spawn(move || Worker { requests, replies, next: None, voices: None }.serve());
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
    voices: Option<Vec<Voice>>,
}

impl Worker {
    fn serve(mut self) {
        while let Some(request) = self.next.take().or_else(|| self.requests.recv().ok()) {
            match request {
                Request::Find => self.report(engines::installed()),
                Request::Say(_, after) if self.is_interrupted_within(after) => {}
                Request::Say(speech, _) => {
                    if self.speak(&speech).is_none() {
                        let mut others = self.voices.take().unwrap_or_default();
                        others.retain(|voice| voice.language != speech.language);
                        self.report(others);
                    }
                }
                Request::Hush => {}
            }
        }
    }

    fn report(&mut self, voices: Vec<Voice>) {
        let _ =
            self.replies.send(Reply::Voices(voices.iter().map(|voice| voice.language).collect()));
        self.voices = Some(voices);
    }

    /// The end of the game counts as an interruption.
    fn is_interrupted_within(&mut self, time: Duration) -> bool {
        let received = self.requests.recv_timeout(time);
        let is_interrupted = !matches!(received, Err(mpsc::RecvTimeoutError::Timeout));
        self.next = received.ok();
        is_interrupted
    }

    /// `None` if it cannot be heard.
    fn speak(&mut self, speech: &Speech) -> Option<()> {
        let voices = self.voices.get_or_insert_with(engines::installed);
        let voice = voices.iter().find(|voice| voice.language == speech.language)?;
        let mut command = voice.command(speech.tempo);
        let gives_samples = voice.engine == Engine::Espeak;
        if gives_samples {
            command.stdout(Stdio::piped());
        }
        let mut child = command.spawn().ok()?;
        // A failed write is ignored, since the program's exit status tells of the failure.
        let _ = child.stdin.take().map(|mut input| writeln!(input, "{}", speech.text()));
        if gives_samples {
            self.play(&child.wait_with_output().ok()?.stdout)
        } else {
            self.watch(child)
        }
    }

    fn play(&mut self, wave: &[u8]) -> Option<()> {
        let rate = u32::from_le_bytes(*wave.get(RATE_AT..)?.first_chunk()?);
        let (pairs, _) = wave.get(SAMPLES_AT..)?.as_chunks();
        let samples: Vec<i16> = pairs.iter().copied().map(i16::from_le_bytes).collect();
        let mut device = SoundDevice::open(rate)?;
        self.replies.send(Reply::Begun).ok()?;
        for chunk in samples.chunks(SoundDevice::CHUNK) {
            device.write(chunk)?;
            if self.is_interrupted_within(Duration::ZERO) {
                break;
            }
        }
        Some(())
    }

    fn watch(&mut self, mut child: Child) -> Option<()> {
        let _ = self.replies.send(Reply::Begun);
        while !self.is_interrupted_within(GLANCE) {
            if let Some(status) = child.try_wait().ok()? {
                return status.success().then_some(());
            }
        }
        let _ = (child.kill(), child.wait());
        Some(())
    }
}
