//! The programs that speak on Linux and macOS. The text goes only to their standard input.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use banana_core::rules::Language;
use banana_core::words::{Speech, Tempo};

use crate::desktop::platform::{Progress, SoundDevice};

/// A speech service that has not listed its voices by then is taken to have none.
const PATIENCE: Duration = Duration::from_secs(5);
/// How often to check whether a speaking program has finished.
const GLANCE: Duration = Duration::from_millis(20);
/// macOS lists its joke voices among the English ones, and before these.
const PLAIN_MAC_VOICES: [&str; 2] = ["Samantha", "Daniel"];
/// These say where espeak-ng's WAV has its sample rate, and where its samples begin.
const RATE_AT: usize = 24;
const SAMPLES_AT: usize = 44;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// It hands over its samples, because it would not tell of a missing sound device.
    Espeak,
    SpeechDispatcher,
    Mac,
}

pub struct Installed {
    pub language: Language,
    pub name: String,
    engine: Engine,
    /// What the engine is to be asked for.
    key: String,
    /// Lower is better.
    rank: u8,
}

/// The best first, from the first of this system's engines that has any.
pub fn installed() -> Vec<Installed> {
    let engines: &[Engine] = match std::env::consts::OS {
        "macos" => &[Engine::Mac],
        _ => &[Engine::Espeak, Engine::SpeechDispatcher],
    };
    let voices_of = |engine: &Engine| Some(engine.voices_in(&output_of(engine.listing())?));
    engines.iter().filter_map(voices_of).find(|voices| !voices.is_empty()).unwrap_or_default()
}

fn output_of(mut command: Command) -> Option<String> {
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().ok()?;
    let mut output = child.stdout.take()?;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        sender.send(output.read_to_end(&mut bytes).map(|_| bytes))
    });
    let bytes = receiver.recv_timeout(PATIENCE);
    let _ = (child.kill(), child.wait());
    Some(String::from_utf8_lossy(&bytes.ok()?.ok()?).into_owned())
}

fn quiet(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

impl Engine {
    fn listing(self) -> Command {
        match self {
            Engine::Espeak => quiet("espeak-ng", &["--voices"]),
            Engine::SpeechDispatcher => quiet("spd-say", &["--list-synthesis-voices"]),
            Engine::Mac => quiet("say", &["-v", "?"]),
        }
    }

    fn voices_in(self, listing: &str) -> Vec<Installed> {
        let mut all = Vec::from_iter(listing.lines().filter_map(|line| self.voice_in(line)));
        all.sort_by_key(|voice| voice.rank);
        all
    }

    fn voice_in(self, line: &str) -> Option<Installed> {
        let columns = Vec::from_iter(line.split_whitespace());
        let (language, name, key, rank) = match (self, &columns[..]) {
            (Engine::Espeak, &[_, locale, _, name, file, ..]) => {
                let language = Language::named(locale)?;
                (language, name.replace('_', " "), file, espeak_rank(line, locale, language))
            }
            // It has thousands of variants, so it is left to choose among them.
            (Engine::SpeechDispatcher, &[.., locale, _]) => {
                let language = Language::named(locale)?;
                (language, "Speech Dispatcher".to_owned(), language.code(), 0)
            }
            (Engine::Mac, _) => {
                let (name, locale) = line.split('#').next()?.trim().rsplit_once(' ')?;
                let name = name.trim();
                // Names with brackets are macOS's older, robotic voices.
                let rank =
                    u8::from(!PLAIN_MAC_VOICES.contains(&name)) + u8::from(name.contains('('));
                (Language::named(locale)?, name.to_owned(), name, rank)
            }
            _ => return None,
        };
        Some(Installed { language, name, engine: self, key: key.to_owned(), rank })
    }
}

/// A regional voice ends its line with its rank for the whole language, as in `(en 2)`.
fn espeak_rank(line: &str, locale: &str, language: Language) -> u8 {
    let stated = || {
        let (_, rest) = line.split_once(&format!("({} ", language.code()))?;
        rest.split(')').next()?.parse().ok()
    };
    if locale.contains('-') { stated().unwrap_or(u8::MAX) } else { 0 }
}

impl Installed {
    /// Returns `None` if it cannot be heard.
    pub fn begin(&self, speech: &Speech) -> Option<Speaking> {
        let mut child = self.command(speech.tempo).stdin(Stdio::piped()).spawn().ok()?;
        // A failed write is ignored, since the program's exit status tells of the failure.
        let _ = child.stdin.take().map(|mut input| writeln!(input, "{}", speech.text()));
        if self.engine != Engine::Espeak {
            return Some(Speaking::Program(child, self.engine));
        }
        let wave = child.wait_with_output().ok()?.stdout;
        let rate = u32::from_le_bytes(*wave.get(RATE_AT..)?.first_chunk()?);
        let (pairs, _) = wave.get(SAMPLES_AT..)?.as_chunks();
        let samples = pairs.iter().copied().map(i16::from_le_bytes).collect();
        Some(Speaking::Samples(SoundDevice::open(rate)?, samples))
    }

    /// Even the usual tempo is a little slower than the engine's own.
    fn command(&self, tempo: Tempo) -> Command {
        let rate = |usual, slow| if tempo == Tempo::Usual { usual } else { slow };
        let key = self.key.as_str();
        match self.engine {
            Engine::Espeak => {
                let arguments =
                    ["--stdin", "--stdout", "-b", "1", "-v", key, "-s", rate("140", "85")];
                let mut command = quiet("espeak-ng", &arguments);
                command.stdout(Stdio::piped());
                command
            }
            Engine::SpeechDispatcher => {
                quiet("spd-say", &["--pipe-mode", "--wait", "-l", key, "-r", rate("-15", "-70")])
            }
            Engine::Mac => quiet("say", &["-v", key, "-r", rate("155", "90")]),
        }
    }
}

/// It stops when it is dropped.
pub enum Speaking {
    Program(Child, Engine),
    /// These samples are still to be played.
    Samples(SoundDevice, Vec<i16>),
}

impl Speaking {
    /// Speaks for a moment.
    pub fn go_on(&mut self) -> Progress {
        match self {
            Speaking::Program(child, _) => {
                thread::sleep(GLANCE);
                match child.try_wait() {
                    Ok(None) => Progress::Speaking,
                    Ok(Some(end)) if end.success() => Progress::Done,
                    _ => Progress::Failed,
                }
            }
            Speaking::Samples(device, samples) => {
                let count = samples.len().min(SoundDevice::CHUNK);
                let written = device.write(samples.drain(..count).as_slice());
                match written {
                    None => Progress::Failed,
                    Some(()) if samples.is_empty() => Progress::Done,
                    Some(()) => Progress::Speaking,
                }
            }
        }
    }
}

impl Drop for Speaking {
    fn drop(&mut self) {
        let Speaking::Program(child, engine) = self else { return };
        let is_cut_short = matches!(child.try_wait(), Ok(None));
        let _ = (child.kill(), child.wait());
        // The service speaks, and goes on when the program that asked it has gone.
        if is_cut_short && *engine == Engine::SpeechDispatcher {
            output_of(quiet("spd-say", &["--cancel"]));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_listing_gives_the_plainest_voices_first_in_the_languages_that_the_game_knows() {
        for (engine, listing, expected) in [
            (
                Engine::Espeak,
                "Pty Language Age/Gender VoiceName File\n 5 af --/M Afrikaans gmw/af\n\
                 5 en-029 --/M English_(Caribbean) gmw/en-029 (en 10)\n\
                 2 en-gb --/M English_(Great_Britain) gmw/en (en 2)\n 5 nb --/M Norwegian gmq/nb",
                "no=Norwegian, en=English (Great Britain), en=English (Caribbean)",
            ),
            (
                Engine::SpeechDispatcher,
                "NAME LANGUAGE VARIANT\n  French (France)  fr-FR  none",
                "fr=Speech Dispatcher",
            ),
            (
                Engine::Mac,
                "Bad News  en_US  # Oh\nEddy (German) de_DE # Hallo\nAnna  de_DE  # Hallo\nDaniel en_GB # Hi",
                "en=Daniel, en=Bad News, de=Anna, de=Eddy (German)",
            ),
        ] {
            let voices = engine.voices_in(listing).into_iter();
            let voices = voices.map(|voice| format!("{}={}", voice.language.code(), voice.name));
            assert_eq!(voices.collect::<Vec<_>>().join(", "), expected);
        }
    }
}
