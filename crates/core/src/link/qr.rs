//! A QR code, as dark and light squares.

use std::sync::Arc;

use qrcodegen::QrCodeEcc;

/// Scanners need this many light squares all round.
const MARGIN: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct QrCode {
    /// It counts squares, and includes the margin.
    pub side: u32,
    dark: Arc<[bool]>,
}

impl QrCode {
    /// Returns `None` past 2,953 bytes. A screen is never smudged, so the least correction will do.
    pub fn of(text: &str) -> Option<QrCode> {
        QrCode::with_correction(text, QrCodeEcc::Low)
    }

    /// Returns `None` past 2,331 bytes. It can lose a seventh of its squares to a photocopier.
    pub fn for_paper(text: &str) -> Option<QrCode> {
        QrCode::with_correction(text, QrCodeEcc::Medium)
    }

    fn with_correction(text: &str, correction: QrCodeEcc) -> Option<QrCode> {
        let code = qrcodegen::QrCode::encode_text(text, correction).ok()?;
        let side = code.size() + 2 * MARGIN;
        let is_dark = |at| code.get_module(at % side - MARGIN, at / side - MARGIN);
        Some(QrCode { side: side as u32, dark: (0..side * side).map(is_dark).collect() })
    }

    pub fn is_dark(&self, column: u32, row: u32) -> bool {
        self.dark[(row * self.side + column) as usize]
    }
}
