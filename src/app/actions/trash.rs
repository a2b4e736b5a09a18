//! Deleted lists and drafts, which can be brought back until the game is closed.

use std::io;

use banana_core::id::ListId;
use banana_core::library::{self, DeletedList, Library};
use banana_core::store::{Draft, Purpose, Store};

pub struct Trash {
    pub store: Store,
    pub deleted: Vec<Deleted>,
}

pub enum Deleted {
    List(DeletedList),
    Draft(Draft),
}

impl Trash {
    pub fn new(store: &Store) -> Trash {
        Trash { store: store.clone(), deleted: Vec::new() }
    }

    pub fn delete_list(&mut self, list: ListId) -> io::Result<()> {
        self.deleted.push(Deleted::List(library::delete(&Library::new(&self.store), list)?));
        Ok(())
    }

    pub fn delete_draft(&mut self, draft: Draft) -> io::Result<()> {
        self.store.transact(Purpose::Lists, |transaction| {
            library::replace_draft(transaction, Some(&draft), None)
        })?;
        self.deleted.push(Deleted::Draft(draft));
        Ok(())
    }

    pub fn restore(&self, index: usize) -> io::Result<()> {
        match &self.deleted[index] {
            Deleted::List(list) => library::restore(&Library::new(&self.store), list),
            Deleted::Draft(draft) => self.store.transact(Purpose::Lists, |transaction| {
                library::replace_draft(transaction, None, Some(draft.clone()))
            }),
        }
    }
}
