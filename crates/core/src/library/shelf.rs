//! Finds and opens lists.

use std::collections::{BTreeSet, HashSet};
use std::io;

use crate::i18n::{say, sort_by_name};
use crate::id::ListId;
use crate::store::{Catalogue, Item, KeptList, Purpose, Roster, Row, Source, Store, free_name};
use crate::text;
use crate::words::packs::{self, BuiltIn};
use crate::words::{
    CLASSIC_NAME, File, Label, ListError, Problem, ReadOptions, Reading, Warning, WordList,
};

/// A handle. Another game may change the lists at any time, so it remembers nothing.
#[derive(Clone)]
pub struct Library {
    pub(super) store: Store,
}

/// A list ready to play, with a line for the player if it was not read whole and for certain.
#[derive(Clone)]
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

impl Library {
    pub fn new(store: &Store) -> Library {
        Library { store: store.clone() }
    }

    pub fn catalogue(&self) -> Catalogue {
        self.store.document().unwrap_or_default()
    }

    /// Returns what My lists shows. A file that someone has copied into the folder gets its id here.
    pub fn lists(&self) -> Vec<KeptList> {
        let files = self.store.list_files().unwrap_or_default();
        let mut catalogue = self.catalogue();
        if !strangers(&files, &catalogue).is_empty() {
            self.store.attempt(Purpose::Choice, |transaction| {
                transaction.change(|catalogue: &mut Catalogue| self.enter_files(catalogue))?
            });
            catalogue = self.catalogue();
        }
        catalogue.lists().filter(|list| files.contains(&list.file)).cloned().collect()
    }

    /// The lists in their natural order, each with its title as it is shown. A pupil's name is
    /// added only here, so that it is in no link and does not outlast an erasure.
    pub fn titled_lists(&self) -> Vec<(String, KeptList)> {
        let roster: Roster = self.store.document().unwrap_or_default();
        let mut taken = HashSet::new();
        let titled = |list: KeptList| {
            let Some(pupil) = list.pupil.and_then(|id| roster.player(id)) else {
                return (text::clean(&list.title), list);
            };
            let title =
                free_name(&say!("missed-by", names = pupil.title()), |title| taken.contains(title));
            taken.insert(title.clone());
            (title, list)
        };
        let mut lists = Vec::from_iter(self.lists().into_iter().map(titled));
        sort_by_name(&mut lists, |(title, _)| title.clone());
        lists
    }

    /// Brings the catalogue up to date with whatever has been copied in or changed by hand.
    pub fn take_stock(&self, catalogue: &mut Catalogue) -> io::Result<()> {
        self.enter_files(catalogue)?;
        for KeptList { id, file, .. } in Vec::from_iter(catalogue.lists().cloned()) {
            let Ok(bytes) = self.bytes_in(&file) else { continue };
            if catalogue.ledger().get(id).is_some_and(|list| !list.holds(&bytes)) {
                catalogue.ledger_mut().edit(id, |list| list.revise(&bytes));
            }
        }
        Ok(())
    }

    fn enter_files(&self, catalogue: &mut Catalogue) -> io::Result<()> {
        for file in strangers(&self.store.list_files()?, catalogue) {
            let list = catalogue.entry_for(file, &self.bytes_in(file).unwrap_or_default());
            catalogue.ledger_mut().hear(list);
        }
        Ok(())
    }

    pub fn list(&self, id: ListId) -> Option<KeptList> {
        self.lists().into_iter().find(|list| list.has_id(id))
    }

    /// `name` may be a list's id, its title, its name or its file's name.
    pub fn find(&self, name: &str) -> Option<KeptList> {
        let lists = self.lists();
        let id = name.parse::<ListId>().ok();
        let ways: [&dyn Fn(&KeptList) -> bool; 4] = [
            &|list| id.is_some_and(|id| list.has_id(id)),
            &|list| list.name() == name,
            &|list| list.is_called(name),
            &|list| list.file == name,
        ];
        ways.iter().find_map(|is_wanted| lists.iter().find(|list| is_wanted(list))).cloned()
    }

    pub fn open(&self, source: &Source, options: &ReadOptions) -> Result<Opened, ListError> {
        let built_in = |mut list: WordList| {
            list.language = options.language.or(list.language);
            Ok(list.into())
        };
        match source {
            Source::Classic if self.store.has(Item::ClassicWords) => {
                let bytes = self.bytes_of(Item::ClassicWords)?;
                Opened::from_reading(self.reading(CLASSIC_NAME, &bytes, options)?)
            }
            Source::Classic => built_in(packs::classic()),
            Source::Pack(name) => {
                let pack =
                    BuiltIn::named(name).ok_or_else(|| ListError::new(name, Problem::NoSuchPack));
                built_in(pack?.list())
            }
            Source::List(name) => {
                let (kept, bytes) = self.file_of(name)?;
                self.read(&kept, &bytes, options)
            }
        }
    }

    /// A file that was changed outside the game becomes a new revision.
    pub fn file_of(&self, name: &str) -> Result<(KeptList, Vec<u8>), ListError> {
        let Some(kept) = self.find(name) else { return Err(self.missing(name)) };
        let bytes = self.bytes_in(&kept.file)?;
        if kept.holds(&bytes) {
            return Ok((kept, bytes));
        }
        // Under the lock, since the change may be another game's that is not yet complete.
        let revised = self.store.attempt(Purpose::Choice, |transaction| {
            let mut kept = self.list(kept.id).ok_or(io::ErrorKind::NotFound)?;
            let bytes = transaction.read(Item::List(&kept.file))?.unwrap_or_default();
            if !kept.holds(&bytes) {
                kept.revise(&bytes);
                transaction
                    .change(|catalogue: &mut Catalogue| catalogue.ledger_mut().put(kept.clone()))?;
            }
            Ok((kept, bytes.to_vec()))
        });
        Ok(revised.unwrap_or((kept, bytes)))
    }

    /// The rows that cannot be played, each with its place among all the rows.
    pub fn left_out_of(&self, list: ListId) -> Vec<(usize, Row)> {
        let bytes = self.store.read(Item::LeftOut(list)).ok().flatten().unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    /// A list that was opened by its path takes the label of a kept list with that very name and those words.
    pub fn label_of_file(&self, list: &WordList) -> Option<Label> {
        let file = list.name_without_folder();
        let kept = self.lists().into_iter().find(|kept| kept.file == file)?;
        let (kept, bytes) = self.file_of(&kept.id.to_string()).ok()?;
        let own = self.read(&kept, &bytes, &ReadOptions::default()).ok()?.list;
        (own.entries() == list.entries()).then(|| label_of(&kept))
    }

    pub(super) fn words_of(&self, kept: &KeptList) -> Option<WordList> {
        let bytes = self.bytes_in(&kept.file).ok()?;
        Some(self.read(kept, &bytes, &ReadOptions::default()).ok()?.list)
    }

    fn read(
        &self,
        kept: &KeptList,
        bytes: &[u8],
        options: &ReadOptions,
    ) -> Result<Opened, ListError> {
        let place = self.store.place_of(Item::List(&kept.file));
        let mut opened = Opened::from_reading(self.reading(&place, bytes, options)?)?;
        opened.list.label = Some(label_of(kept));
        Ok(opened)
    }

    pub(super) fn reading(
        &self,
        name: &str,
        bytes: &[u8],
        options: &ReadOptions,
    ) -> Result<Reading, ListError> {
        self.store.read_list(name, bytes, options)
    }

    /// The lists that a page's worker has yet to read.
    pub fn unread(&self) -> Vec<File> {
        let Some(digests) = self.store.digests() else { return Vec::new() };
        let unread =
            |name: &str, bytes: &[u8]| digests.lack(name, bytes).then(|| File::new(name, bytes));
        let stored = |name: &String| unread(name, &self.store.read(Item::List(name)).ok()??);
        self.store.list_files().iter().flatten().filter_map(stored).collect()
    }

    fn bytes_in(&self, file: &str) -> Result<Vec<u8>, ListError> {
        self.bytes_of(Item::List(file))
    }

    fn bytes_of(&self, item: Item) -> Result<Vec<u8>, ListError> {
        let name = self.store.place_of(item);
        let stream = self.store.open(item).map_err(|error| ListError::new(&name, error.into()))?;
        Reading::bytes_of(&name, stream)
    }

    fn missing(&self, name: &str) -> ListError {
        let catalogue = self.catalogue();
        let gone = name.parse::<ListId>().ok().and_then(|id| catalogue.list(id));
        let place = self.store.place_of(Item::List(gone.map_or(name, |list| &list.file)));
        ListError::new(&place, io::Error::from(io::ErrorKind::NotFound).into())
    }
}

/// The files that are no list's.
fn strangers<'a>(files: &'a BTreeSet<String>, catalogue: &Catalogue) -> Vec<&'a String> {
    let known = HashSet::<&String>::from_iter(catalogue.lists().map(|list| &list.file));
    files.iter().filter(|file| !known.contains(file)).collect()
}

pub(super) fn label_of(kept: &KeptList) -> Label {
    Label { id: kept.id, revision: kept.revision, title: kept.title.clone(), name: kept.name() }
}
