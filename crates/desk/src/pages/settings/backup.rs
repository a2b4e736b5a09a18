//! Export and import. In the site, a script also asks for the export by itself.

use banana_core::classroom::{self, Checkpoint, Exported};
use banana_core::i18n::desk::say;
use banana_core::store::Choice;
use maud::{Markup, html};

use crate::address::Route;
use crate::desk::Host;
use crate::html::{Page, dates};
use crate::pages::tasks::results;
use crate::visit::{Outcome, Reply, Visit};

pub fn card(visit: &Visit) -> Markup {
    let form = |action| visit.form(action).at(visit.to(Route::Backup));
    html! {
        section.card {
            h2 { (say!("backups")) }
            p {
                @match visit.store.settings().exported {
                    Some(date) => (say!("last-exported", date = dates::long(date))),
                    None => (say!("never-exported")),
                }
            }
            @if let Host::Site(_) = visit.host {
                p #backup-downloads { (say!("backup-downloads")) }
                p #backup-kept hidden { (say!("backup-kept")) " " strong {} }
            }
            div.fields {
                @if let Host::Site(_) = visit.host {
                    button.main #backup-file type="button" hidden { (say!("backup-file")) }
                }
                (form("export").button(&say!("export")))
            }
            (form("import").around_file(html! {
                div.actions { (form("import").file(&say!("import-caption"))) button { (say!("import")) } }
            }))
        }
    }
}

pub fn show(visit: &Visit) -> Outcome {
    Page::new(say!("settings"), html! { div.narrow { (results::receipt(visit)) (card(visit)) } })
        .reply()
}

pub fn act(visit: &Visit) -> Outcome {
    if visit.action() == "import" { results::take_file(visit) } else { Ok(export(visit)?.0) }
}

/// Returns the file, and what it holds.
pub fn export(visit: &Visit) -> Outcome<(Reply, Checkpoint)> {
    let Exported { bytes, checkpoint, gaps } =
        classroom::export(visit.store, &Checkpoint::default())
            .map_err(|error| say!("export-failed", cause = error.to_string()))?;
    visit.memory().warnings.extend(gaps);
    visit.store.choose(Choice::Exported(visit.today()));
    if visit.store.settings().backup_due {
        visit.store.choose(Choice::BackupDue(false));
    }
    Ok((Reply::File { name: format!("falling-banana-{}.json", visit.today()), bytes }, checkpoint))
}
