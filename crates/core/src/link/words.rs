//! The words that a link holds or names.

use serde::{Deserialize, Serialize};

use crate::classroom::Card;
use crate::library::SentList;
use crate::store::{Pass, Task};
use crate::words::{Entry, WordList, packs};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Words {
    Daily,
    Classic,
    Pack(String),
    List(SentList),
    /// One player hides this word for another, with this hint.
    Secret(String, String),
    Task(Box<Task>),
    /// Each group's task, for one link that serves the whole class.
    Tasks(Vec<Task>),
    /// A pupil's card has no words. It says who is playing.
    Card(Card),
    /// It makes a device one of a class's tablets.
    Tablets(Pass),
}

impl Words {
    /// A built-in list goes by its name, since every copy of the game has it.
    pub fn of_list(list: &WordList) -> Words {
        if list.is_pack() {
            Words::Pack(list.name().to_owned())
        } else if list.label.is_none() && packs::is_classic(list) {
            Words::Classic
        } else {
            Words::List(SentList::of(list))
        }
    }

    pub fn of_secret(entry: &Entry) -> Words {
        let [word, hint] = entry.cells().map(str::to_owned);
        Words::Secret(word, hint)
    }
}
