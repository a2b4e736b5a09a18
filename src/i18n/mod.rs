//! The wording, which lives in Fluent files under assets/language.

mod audience;
mod english;
mod locale;
mod messages;
#[cfg(test)]
pub mod tests;

pub use audience::{Audience, Locales};
pub use english::English;
pub use locale::Locale;
pub use messages::message;
#[cfg(test)]
pub use messages::overheard::meanings;

/// A message with its arguments filled in: `say!("score", wins = 3)`.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::message($id, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;
