//! The wording, which lives in Fluent files under assets/language.

mod audience;
pub mod collation;
pub mod desk;
mod english;
mod locale;
mod messages;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use audience::{Audience, Locales};
pub use collation::sort_by_name;
pub use english::English;
pub use locale::Locale;
pub use messages::message;

pub use crate::say;

/// A message with its arguments filled in: `say!("score", wins = 3)`.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::message($id, [$((stringify!($name), $value.into())),*])
    };
}
