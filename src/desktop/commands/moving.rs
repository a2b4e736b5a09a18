//! `export` and `import`.

use std::fs;
use std::path::Path;

use super::output::{Done, print, write_file};
use crate::desktop::{console, folder};
use crate::language::say;
use crate::session::Intake;
use crate::session::link::HandIn;
use crate::{store, text};

pub fn export(path: &Path) -> Done {
    // A slip of the hand must not put the export in the place of a word list.
    if path.is_file() && !fs::read(path).is_ok_and(|old| old.is_empty() || store::is_export(&old)) {
        return Err(format!("{}: {}", path.display(), say!("export-in-the-way")).into());
    }
    let bytes = folder::home()
        .export()
        .map_err(|error| say!("export-refused", cause = error.to_string()))?;
    write_file(path, bytes)
}

pub fn import(path: &Path) -> Done {
    let named = |error: &dyn std::fmt::Display| format!("{}: {error}", path.display());
    let bytes = match fs::metadata(path) {
        Ok(found) if !found.is_file() => return Err(named(&say!("not-a-file")).into()),
        _ => fs::read(path)
            .map_err(|error| named(&say!("list-unreadable", cause = error.to_string())))?,
    };
    let links =
        if store::is_export(&bytes) { Vec::new() } else { HandIn::all_in(&text::decoded(&bytes)) };
    if links.is_empty() {
        let imported = folder::home().import(&bytes).map_err(|error| named(&error))?;
        return print(|output| writeln!(output, "{imported}"));
    }
    let Intake { summary, faults } =
        Intake::of(links, &folder::home()).map_err(|error| named(&error))?;
    print(|output| writeln!(output, "{summary}"))?;
    faults.iter().for_each(console::warn);
    match faults.len() {
        0 => Ok(()),
        count => Err(named(&say!("links-unread", count = count)).into()),
    }
}
