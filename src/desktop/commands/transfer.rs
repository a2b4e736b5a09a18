//! `export` and `import`.

use std::fs;

use super::output::{self, Done, Output, print};
use crate::classroom::{self, Receipt};
use crate::desktop::options::{ExportArgs, FileArgs};
use crate::desktop::{clock, console};
use crate::i18n::say;
use crate::link::Delivery;
use crate::store::{self, Choice, Home};
use crate::text;

pub fn export(ExportArgs { file, force }: &ExportArgs, home: &Home) -> Done {
    output::check_place(file, Output::Export, *force)?;
    let exported = classroom::export(home)
        .map_err(|error| say!("export-refused", cause = error.to_string()))?;
    output::write_file(file, exported.bytes)?;
    home.choose(Choice::Exported(clock::now().date));
    Ok(())
}

pub fn import(FileArgs { file }: &FileArgs, home: &Home) -> Done {
    let named = |error: &dyn std::fmt::Display| format!("{}: {error}", file.display());
    let bytes = match fs::metadata(file) {
        Ok(found) if !found.is_file() => return Err(named(&say!("not-a-file")).into()),
        _ => fs::read(file)
            .map_err(|error| named(&say!("list-unreadable", cause = error.to_string())))?,
    };
    let bytes =
        if store::is_export(&bytes) { bytes } else { text::decoded(&bytes).into_owned().into() };
    let now = clock::now().time;
    let delivery = Delivery::read(&file.display().to_string(), &bytes, now)?;
    let Receipt { summary, notes, faults, .. } =
        delivery.take_in(home, now).map_err(|refusal| named(&refusal))?;
    print(|output| [summary].iter().chain(&notes).try_for_each(|line| writeln!(output, "{line}")))?;
    for fault in &faults {
        console::warn(fault);
    }
    match faults.len() {
        0 => Ok(()),
        count => Err(named(&say!("links-unread", count = count)).into()),
    }
}
