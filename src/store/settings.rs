//! settings.json: what was last chosen in the menu.

use std::path::PathBuf;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::Home;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub sound: bool,
    pub player: Option<String>,
    pub words: Source,
    pub gentle: bool,
    pub bananas: Option<usize>,
    /// A newer version's settings, kept for it.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

/// Words that the menu offers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    #[default]
    Classic,
    Pack(String),
    List(String),
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: 1,
            sound: true,
            player: None,
            words: Source::Classic,
            gentle: false,
            bananas: None,
            unknown: serde_json::Map::new(),
        }
    }
}

impl Home {
    pub fn settings_path(&self) -> PathBuf {
        self.path().join("settings.json")
    }

    /// The defaults where there is no file to read, and an error where it is damaged.
    pub fn settings(&self) -> serde_json::Result<Settings> {
        match fs::read(self.settings_path()) {
            Ok(bytes) => {
                serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes))
            }
            Err(_) => Ok(Settings::default()),
        }
    }

    /// Changes the file as it is now, so that this run's flags are not remembered with it.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> io::Result<()> {
        let path = self.settings_path();
        let mut settings = match self.settings() {
            Ok(settings) => settings,
            Err(_) => fs::rename(&path, path.with_extension("damaged.json"))
                .map(|()| Settings::default())?,
        };
        change(&mut settings);
        super::write_whole(&path, &serde_json::to_vec_pretty(&settings)?)
    }
}
