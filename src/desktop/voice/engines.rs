//! Which program speaks on each system, and how it is run. The text goes only to its standard input.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::rules::Language;
use crate::words::Tempo;

/// A speech service that has not listed its voices by then is taken to have none.
const PATIENCE: Duration = Duration::from_secs(5);
/// macOS lists its joke voices among the English ones, and before these.
const PLAIN_MAC_VOICES: [&str; 2] = ["Samantha", "Daniel"];

const WINDOWS_START: &str = "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; \
    $s = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $all = $s.GetInstalledVoices() | Where-Object Enabled | ForEach-Object VoiceInfo;";
const WINDOWS_LIST: &str = "$all | ForEach-Object { $_.Culture.Name }";
const WINDOWS_SPEAK: &str = "$own = @($all | Where-Object { $_.Culture.Name -eq $env:BANANA_VOICE }); \
    $s.SelectVoice($own[0].Name); $s.Rate = [int]$env:BANANA_RATE; \
    $s.Speak((New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd())";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// It hands over its samples, because it would not tell of a missing sound device.
    Espeak,
    SpeechDispatcher,
    Mac,
    Windows,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    pub engine: Engine,
    pub language: Language,
    /// What the engine is to be asked for.
    name: String,
}

/// One voice a language, from the first of this system's engines that has any.
pub fn installed() -> Vec<Voice> {
    let engines: &[Engine] = match std::env::consts::OS {
        "windows" => &[Engine::Windows],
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
    #[cfg(windows)]
    {
        const NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, NO_WINDOW);
    }
    command
}

fn powershell(script: &str) -> Command {
    quiet(
        "powershell",
        &["-NoProfile", "-NonInteractive", "-Command", &format!("{WINDOWS_START} {script}")],
    )
}

impl Engine {
    fn listing(self) -> Command {
        match self {
            Engine::Espeak => quiet("espeak-ng", &["--voices"]),
            Engine::SpeechDispatcher => quiet("spd-say", &["--list-synthesis-voices"]),
            Engine::Mac => quiet("say", &["-v", "?"]),
            Engine::Windows => powershell(WINDOWS_LIST),
        }
    }

    fn voices_in(self, listing: &str) -> Vec<Voice> {
        let mut all: Vec<Voice> = listing.lines().filter_map(|line| self.voice_in(line)).collect();
        // Names with brackets are macOS's older, robotic voices.
        all.sort_by_key(|voice| {
            (!PLAIN_MAC_VOICES.contains(&voice.name.as_str()), voice.name.contains('('))
        });
        Language::all()
            .filter_map(|language| all.iter().find(|voice| voice.language == language).cloned())
            .collect()
    }

    fn voice_in(self, line: &str) -> Option<Voice> {
        let (locale, name) = match self {
            Engine::Espeak => (line.split_whitespace().nth(1)?, None),
            Engine::SpeechDispatcher => (line.split_whitespace().nth_back(1)?, None),
            Engine::Mac => {
                let (name, locale) = line.split('#').next()?.trim().rsplit_once(' ')?;
                (locale, Some(name.trim()))
            }
            Engine::Windows => (line.trim(), Some(line.trim())),
        };
        let language = Language::named(locale)?;
        Some(Voice { engine: self, language, name: name.unwrap_or(language.code()).to_owned() })
    }
}

impl Voice {
    /// Even the usual tempo is a little slower than the engine's own.
    pub fn command(&self, tempo: Tempo) -> Command {
        let rate = |usual, slow| if tempo == Tempo::Usual { usual } else { slow };
        let name = self.name.as_str();
        let mut command = match self.engine {
            Engine::Espeak => quiet(
                "espeak-ng",
                &["--stdin", "--stdout", "-b", "1", "-v", name, "-s", rate("140", "85")],
            ),
            Engine::SpeechDispatcher => {
                quiet("spd-say", &["--pipe-mode", "--wait", "-l", name, "-r", rate("-15", "-70")])
            }
            Engine::Mac => quiet("say", &["-v", name, "-r", rate("155", "90")]),
            Engine::Windows => powershell(WINDOWS_SPEAK),
        };
        if self.engine == Engine::Windows {
            command.envs([("BANANA_VOICE", name), ("BANANA_RATE", rate("-1", "-6"))]);
        }
        command.stdin(Stdio::piped());
        command
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_listing_gives_one_plain_voice_for_each_language_that_the_game_knows() {
        for (engine, listing, expected) in [
            (
                Engine::Espeak,
                "Pty Language Age/Gender\n 5  af --/M x\n 5  en-029 --/M x\n 5  nb --/M x",
                "en=en no=no",
            ),
            (
                Engine::SpeechDispatcher,
                "NAME LANGUAGE VARIANT\n  French (France)  fr-FR  none",
                "fr=fr",
            ),
            (
                Engine::Mac,
                "Bad News  en_US  # Oh\nEddy (German) de_DE # Hallo\nAnna  de_DE  # Hallo\nDaniel en_GB # Hi",
                "en=Daniel de=Anna",
            ),
            (Engine::Windows, "en-GB\r\nen-US\r\nja-JP\r\nes-MX\r\n", "en=en-GB es=es-MX"),
        ] {
            let voices = engine.voices_in(listing).into_iter();
            let voices = voices.map(|voice| format!("{}={}", voice.language.code(), voice.name));
            assert_eq!(voices.collect::<Vec<_>>().join(" "), expected);
        }
    }
}
