//! Opens the word lists that a game can be started on.

use crate::store::{Home, Item, Source};
use crate::words::packs::{self, Pack};
use crate::words::{CLASSIC_NAME, ListError, Problem, ReadOptions, Reading, Warning, WordList};

/// A list ready to play, with a line for the player if it was not read whole and for certain.
pub struct Opened {
    pub list: WordList,
    pub warning: Option<Warning>,
}

impl Opened {
    pub fn from_reading(reading: Reading) -> Result<Opened, ListError> {
        Ok(Opened { warning: reading.warning(), list: reading.into_list()? })
    }
}

impl From<WordList> for Opened {
    fn from(list: WordList) -> Opened {
        Opened { list, warning: None }
    }
}

pub fn open(source: &Source, home: &Home, options: &ReadOptions) -> Result<Opened, ListError> {
    let built_in = |mut list: WordList| {
        list.language = options.language.or(list.language);
        Ok(list.into())
    };
    let item = match source {
        Source::Classic if home.has(Item::ClassicWords) => Item::ClassicWords,
        Source::Classic => return built_in(packs::classic()),
        Source::List(name) => Item::List(name),
        Source::Pack(name) => {
            let pack = Pack::named(name).ok_or_else(|| ListError::new(name, Problem::NoSuchPack));
            return built_in(pack?.list());
        }
    };
    Opened::from_reading(Reading::of_bytes(&home.place_of(item), &bytes_of(item, home)?, options)?)
}

pub fn bytes_of(item: Item, home: &Home) -> Result<Vec<u8>, ListError> {
    let name = home.place_of(item);
    let stream = home.open(item).map_err(|error| ListError::new(&name, error.into()))?;
    Reading::bytes_of(&name, stream)
}

/// The list that the history calls this. A file that was played from elsewhere cannot be found again.
pub fn reopen(name: &str, home: &Home) -> Option<WordList> {
    let source = match name {
        CLASSIC_NAME => Source::Classic,
        _ if Pack::named(name).is_some() => Source::Pack(name.to_owned()),
        _ => Source::List(home.list_like(name.trim_start_matches("./"))?),
    };
    let list = open(&source, home, &ReadOptions::default()).ok()?.list;
    (list.recorded_name() == name).then_some(list)
}
