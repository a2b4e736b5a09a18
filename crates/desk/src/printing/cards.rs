//! Pupil cards, a class to a sheet.

use banana_core::i18n::desk::say;
use banana_core::link::QrCode;
use maud::html;

use super::Paper;
use crate::html::qr_code;

const STYLE: &str = include_str!("../../assets/print/cards.css");
const CARDS_A_SHEET: usize = 35;

/// Each card is a name and its link.
pub fn cards(cards: &[(String, String)]) -> Paper {
    let body = html! {
        h1 { (say!("pupil-cards")) }
        @for sheet in cards.chunks(CARDS_A_SHEET) {
            section {
                @for (name, link) in sheet {
                    figure {
                        b { (name) }
                        @if let Some(code) = QrCode::for_paper(link) { (qr_code(&code)) }
                        small { (say!("card-advice")) }
                    }
                }
            }
        }
    };
    Paper { title: say!("pupil-cards"), own_style: STYLE, body }
}
