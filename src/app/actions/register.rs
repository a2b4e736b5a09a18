//! Takes in a register that has been pasted or read from a file.

use banana_core::i18n::say;
use banana_core::store::MOST_PUPILS;
use banana_reader::register::{Register, RegisterError, RegisterTable};

use crate::app::navigation::{Go, Page};
use crate::app::ui::Ui;

pub fn offer(text: &str, ui: &mut Ui) -> Go {
    match Register::of_text(text) {
        Ok(register) => {
            let columns = register.likely_columns();
            Go::To(Page::CheckRegister(RegisterTable::new(register, columns).into(), 0))
        }
        Err(RegisterError::NoNames) => ui.refuse(say!("no-names")),
        Err(RegisterError::TooLong) => ui.refuse(say!("too-many-names", most = MOST_PUPILS)),
        Err(RegisterError::TooLarge) => ui.refuse(say!("register-too-large")),
    }
}
