//! Check this device. The page has every answer, and site/app/desk/device.js shows the true ones.

use banana_core::i18n::desk::say;
use banana_core::link::Site;
use maud::{Markup, html};

use crate::address::{Address, Route};
use crate::desk::Host;
use crate::html::{Page, link_and_code};
use crate::pages::server::join::DESK;
use crate::visit::{Outcome, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let site = visit.store.settings().site.and_then(|site| site.parse::<Site>().ok());
    let body = match &visit.host {
        Host::Site(_) => checks(),
        // The desktop's game has no use for this browser's voice or storage.
        Host::Desktop => html! {
            p { (say!("device-elsewhere")) }
            @if let Some(site) = site { (link_and_code(&format!("{}{DESK}{}", site.folder(), Address::from(Route::Device)), html! {})) }
        },
    };
    Page::new(say!("device-title"), body).reply()
}

/// The script knows a check and each of its answers by name. The first answer is the good one.
fn check(name: &str, title: String, answers: &[(&str, String)]) -> Markup {
    html! {
        section.card data-check=(name) {
            h2 { (title) }
            div role="status" {
                p.quiet data-answer="waiting" { (say!("device-waiting")) }
                @for (place, (answer, text)) in answers.iter().enumerate() {
                    p data-answer=(answer) hidden {
                        @if place == 0 { span.chip.good { (say!("device-works")) } }
                        @else { span.chip.middling { (say!("device-look")) } }
                        " " (text)
                    }
                }
            }
        }
    }
}

fn checks() -> Markup {
    html! {
        div.narrow {
            p.actions.answers { button.main #check-device type="button" { (say!("device-run")) } }
            (check("voice", say!("device-voice"), &[
                ("works", say!("device-voice-works")),
                ("none", say!("device-voice-none")),
                ("fails", say!("device-voice-fails")),
            ]))
            (check("sound", say!("device-sound"), &[
                ("works", say!("device-sound-works")),
                ("fails", say!("device-sound-fails")),
            ]))
            (check("storage", say!("device-storage"), &[
                ("works", say!("device-storage-works")),
                ("passing", say!("device-storage-passing")),
                ("fails", say!("device-storage-fails")),
            ]))
            (check("camera", say!("device-camera"), &[
                ("works", say!("device-camera-works")),
                ("refused", say!("device-camera-refused")),
                ("fails", say!("device-camera-fails")),
            ]))
            (check("offline", say!("device-offline"), &[
                ("works", say!("device-offline-works")),
                ("fails", say!("device-offline-fails")),
            ]))
            (check("server", say!("device-server"), &[
                ("works", say!("device-server-works")),
                ("none", say!("device-server-none")),
                ("fails", say!("device-server-fails")),
            ]))
        }
    }
}
