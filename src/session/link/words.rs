//! The words that a link holds or names.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::rules::Language;
use crate::store::list_file_name;
use crate::text;
use crate::words::{self, Borrowing, Entry, ListError, ReadOptions, Reading, WordList, packs};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Words {
    Daily,
    Classic,
    Pack(String),
    List(Carried),
    /// One player's word for another, and its hint.
    Secret(String, String),
}

/// Someone's own list. Nothing in it has been checked yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carried {
    pub name: String,
    /// Words and hints, with an empty hint for none.
    pub entries: Vec<(String, String)>,
    /// By its code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    #[serde(default, skip_serializing_if = "Borrowing::is_on")]
    pub borrowing: Borrowing,
}

fn pair(entry: &Entry) -> (String, String) {
    entry.cells().map(str::to_owned).into()
}

impl Words {
    /// A built-in list goes by its name, since every copy of the game has it.
    pub fn of_list(list: &WordList) -> Words {
        if list.is_pack() {
            Words::Pack(list.name().to_owned())
        } else if packs::is_classic(list) {
            Words::Classic
        } else {
            let entries = list.entries().iter().map(pair).collect();
            let language = list.language.map(|language| language.code().to_owned());
            Words::List(Carried {
                name: text::clean(list.name_without_folder()),
                entries,
                language,
                borrowing: list.borrowing,
            })
        }
    }

    pub fn of_secret(entry: &Entry) -> Words {
        let (word, hint) = pair(entry);
        Words::Secret(word, hint)
    }
}

impl Carried {
    pub fn read(&self) -> Result<Reading, ListError> {
        Reading::of_bytes(&self.name, &self.file(), &ReadOptions::default())
    }

    pub fn is_same_as(&self, list: &WordList) -> bool {
        (list.language, list.borrowing) == (self.language(), self.borrowing)
            && list.entries().iter().map(pair).eq(self.entries.iter().cloned())
    }

    pub fn file_name(&self) -> String {
        let name = self.name.replace(['/', '\\'], "-");
        let stem = Path::new(name.trim_start_matches('.')).file_stem().unwrap_or_default();
        list_file_name(&stem.to_string_lossy()).unwrap_or_else(|| "list.txt".to_owned())
    }

    pub fn file(&self) -> Vec<u8> {
        let entries: Vec<[&str; 2]> =
            self.entries.iter().map(|(word, hint)| [word.as_str(), hint]).collect();
        words::to_file(&entries, self.language(), self.borrowing)
    }

    fn language(&self) -> Option<Language> {
        Language::named(self.language.as_ref()?)
    }
}
