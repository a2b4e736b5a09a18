//! `export` and `import`.

use std::path::Path;
use std::{fs, io};

use banana_core::classroom::{self, Checkpoint, Exported, Receipt};
use banana_core::i18n::say;
use banana_core::link::Delivery;
use banana_core::store::{Choice, Export, Store};

use super::output::{self, Done, Output, print};
use crate::desktop::options::{ExportArgs, FileArgs};
use crate::desktop::{clock, console};

pub fn export(ExportArgs { file, since, force }: &ExportArgs, store: &Store) -> Done {
    output::check_place(file, Output::Export, *force)?;
    let refused = |error: io::Error| say!("export-refused", cause = error.to_string());
    let point = match since {
        Some(earlier) => {
            let export = Export::read(&read(earlier)?, clock::now().time)
                .map_err(|error| error.about(&earlier.display().to_string()))?;
            Checkpoint::of(&export).map_err(refused)?
        }
        None => Checkpoint::default(),
    };
    let Exported { bytes, gaps, .. } = classroom::export(store, &point).map_err(refused)?;
    output::write_file(file, bytes)?;
    for gap in gaps {
        console::warn(gap);
    }
    // Some changes alone are no backup.
    if since.is_none() {
        store.choose(Choice::Exported(clock::now().date));
    }
    Ok(())
}

fn read(file: &Path) -> Result<Vec<u8>, String> {
    let bytes = match fs::metadata(file) {
        Ok(found) if !found.is_file() => Err(say!("not-a-file")),
        _ => fs::read(file).map_err(|error| say!("list-unreadable", cause = error.to_string())),
    };
    bytes.map_err(|cause| format!("{}: {cause}", file.display()))
}

pub fn import(FileArgs { file }: &FileArgs, store: &Store) -> Done {
    let named = |error: &dyn std::fmt::Display| format!("{}: {error}", file.display());
    let bytes = read(file)?;
    let now = clock::now().time;
    let delivery = Delivery::read(&file.display().to_string(), &bytes, now)?;
    let Receipt { summary, notes, faults, .. } =
        delivery.take_in(store, now).map_err(|refusal| named(&refusal))?;
    print(|output| [summary].iter().chain(&notes).try_for_each(|line| writeln!(output, "{line}")))?;
    for fault in &faults {
        console::warn(fault);
    }
    match faults.len() {
        0 => Ok(()),
        count => Err(named(&say!("links-unread", count = count)).into()),
    }
}
