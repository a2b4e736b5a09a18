//! The language, the PINs, and the way to the backups.

use banana_core::i18n::desk::say;
use banana_core::i18n::{English, Locale, Locales};
use banana_core::store::{Choice, Pin, Purpose};
use maud::{Markup, html};

use super::backup;
use crate::address::Route;
use crate::desk::Host;
use crate::html::Page;
use crate::visit::{Outcome, Reply, Visit};

const ENGLISHES: [English; 2] = [English::British, English::American];

fn locales() -> Vec<Option<Locale>> {
    [None].into_iter().chain(Locale::all().map(Some)).collect()
}

pub fn show(visit: &Visit) -> Outcome {
    let settings = visit.store.settings();
    let form = visit.form("language");
    let name_of = |locale: &Option<Locale>| locale.map_or(say!("automatic"), |own| own.to_string());
    let spelling = |english: &English| match english {
        English::British => say!("english-british"),
        English::American => say!("english-american"),
    };
    let body = html! {
        div.narrow {
            (backup::card(visit))
            section.card {
                h2 { (say!("pins")) }
                (pin_form(visit, "desk-pin", settings.desk_pin, say!("desk-pin")))
                (pin_form(visit, "task-pin", settings.task_pin, say!("task-pin")))
                p.quiet { (say!("pin-advice")) }
            }
            section.card {
                h2 { (say!("language")) }
                (form.around(html! {
                    div.actions {
                        (form.one_of("locale", &say!("language"), &locales(), &settings.lang, name_of))
                        (form.one_of("english", &say!("course"), &ENGLISHES, &Locales::current().english, spelling))
                        button { (say!("save")) }
                    }
                }))
            }
            @if !matches!(visit.host, Host::Site(Some(_))) {
                div.card.spread {
                    span { (settings.site.unwrap_or_else(|| say!("site-request"))) }
                    a.button href=(visit.to(Route::Site)) { (say!("site")) }
                }
            }
            div.card.spread { span { (say!("device-caption")) } a.button href=(visit.to(Route::Device)) { (say!("device-title")) } }
            div.card.spread { span { (say!("new-year-caption")) } a.button href=(visit.to(Route::NewYear)) { (say!("new-year")) } }
        }
    };
    Page::new(say!("settings"), body).reply()
}

fn pin_form(visit: &Visit, action: &'static str, pin: Option<Pin>, label: String) -> Markup {
    let form = visit.form(action);
    form.around(html! {
        div.fields {
            (form.input("password", "pin", &label, ""))
            button { (say!("set-pin")) }
            @if pin.is_some() { button name="remove" value="yes" { (say!("remove-pin")) } }
        }
    })
}

pub fn act(visit: &Visit) -> Outcome {
    let pin = || (!visit.has("remove")).then(|| visit.text("pin").parse::<Pin>()).transpose();
    let choices = match visit.action() {
        // A backup is what opens the desk again, if its PIN is forgotten.
        "desk-pin" => vec![Choice::DeskPin(pin()?), Choice::BackupDue(true)],
        "task-pin" => vec![Choice::TaskPin(pin()?)],
        _ => vec![
            Choice::Lang(visit.one_of("locale", &locales()).flatten()),
            Choice::English(visit.one_of("english", &ENGLISHES).unwrap_or_default()),
        ],
    };
    let saved = visit.store.transact(Purpose::Players, |_| {
        visit.register().id();
        for choice in choices {
            visit.store.choose(choice);
        }
        Ok(())
    });
    visit.saved(Purpose::Players, saved)?;
    visit.memory().lock.open(visit.now.time);
    if visit.action() != "language" {
        visit.tell(say!("saved"));
    }
    Ok(Reply::Go(visit.here()))
}
