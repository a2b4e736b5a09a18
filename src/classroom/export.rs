//! Makes an export, and clears what one holds to start a new year.

use std::collections::HashSet;
use std::io;

use super::census::Census;
use crate::id::RoundId;
use crate::library::Library;
use crate::store::{
    Bytes, Export, Fate, Home, Item, PausedSets, Purpose, Roster, Rulings, TaskFile,
};

pub struct Exported {
    pub bytes: Vec<u8>,
    pub holdings: Holdings,
}

/// What an export holds of the things that a new year clears.
pub struct Holdings {
    pub rounds: HashSet<RoundId>,
    tasks: TaskFile,
    marks: Rulings,
}

/// It includes unsaved changes, so a teacher whose disk is full can still rescue them.
pub fn export(home: &Home) -> io::Result<Exported> {
    let library = Library::new(home);
    // Files that were copied in or changed by hand are noted first.
    for list in library.lists() {
        let _ = library.file_of(&list.id.to_string());
    }
    // Nothing is written. The lock keeps another game's change from being half in it.
    home.transact(Purpose::Import, |_| {
        let mut census = Census::new(home.document()?);
        let mut rounds = HashSet::new();
        let mut export = Export::new(Roster::default(), home.document()?, |write| {
            home.each_line(|line| {
                if let Some((round, player)) = line.ids() {
                    rounds.insert(round);
                    census.count(player, line);
                }
                write(line.0);
            })
        })?;
        export.class = census.roster;
        for list in export.library.lists.iter().filter(|list| !list.deleted) {
            if let Some(bytes) = home.read(Item::List(&list.file))? {
                export.files.insert(list.file.clone(), Bytes(bytes.to_vec()));
            }
            export.left_out.insert(list.id, library.left_out_of(list.id));
        }
        export.left_out.retain(|_, rows| !rows.is_empty());
        export.tasks = home.document()?;
        export.marks = home.document()?;
        let bytes = export.to_bytes();
        Ok(Exported {
            bytes,
            holdings: Holdings { rounds, tasks: export.tasks, marks: export.marks },
        })
    })
}

/// Clears only what was exported, so whatever has come since is not lost.
pub fn start_new_year(home: &Home, exported: &Holdings) -> io::Result<()> {
    home.transact(Purpose::NewYear, |transaction| {
        let mut marks: Rulings = transaction.to_change()?;
        marks.rulings.retain(|ruling| !exported.marks.rulings.contains(ruling));
        transaction.save(&marks)?;
        transaction.change(|file: &mut TaskFile| {
            let is_marked = |id| marks.rulings.iter().any(|ruling| ruling.test == id);
            file.tasks.retain(|task| exported.tasks.task(task.id).is_none() || is_marked(task.id));
        })?;
        transaction.save(&PausedSets::default())?;
        transaction.rewrite_history(|line| match line.ids() {
            Some((round, _)) if exported.rounds.contains(&round) => Fate::Drop,
            _ => Fate::Keep,
        })
    })
}
