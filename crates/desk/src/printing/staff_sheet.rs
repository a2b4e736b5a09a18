//! The staff link on paper, from which a class comes back when its computer is gone.

use banana_core::i18n::desk::say;
use banana_core::link::QrCode;
use maud::html;

use super::Paper;
use super::paper::heading;
use crate::html::qr_code;

const STYLE: &str = include_str!("../../assets/print/staff.css");

pub fn staff_sheet(class: &str, link: &str) -> Paper {
    let body = html! {
        (heading(&say!("staff-link"), class))
        p { strong { (say!("staff-link-warning")) } }
        @if let Some(code) = QrCode::for_paper(link) { (qr_code(&code)) }
        p { code { (link) } }
        p { (say!("staff-sheet-advice")) }
    };
    Paper { title: say!("staff-link"), own_style: STYLE, body }
}
