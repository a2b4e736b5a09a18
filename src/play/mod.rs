//! Who plays which word next, and what becomes of a finished round.

mod attempt;
pub mod bookmark;
pub mod changes;
pub mod coaching;
mod deal;
mod heading;
mod lineup;
mod notices;
mod paused;
mod profile;
mod rules;
pub mod score;
mod session;
pub mod sharing;
pub mod sitting;
mod test_rounds;
#[cfg(test)]
mod tests;
mod treasures;
mod word_order;

pub use attempt::Attempt;
pub use deal::Deal;
pub use heading::Wording;
pub use lineup::Lineup;
pub use lineup::contest::{Contest, Standing};
pub use lineup::set::{MOST_STARS, Played};
pub use lineup::team::{TEAMS, Team};
pub use notices::Notices;
pub use rules::{MAX_BANANAS, Rules};
pub use session::{Delivery, Opening, Session};
pub use treasures::{TREASURES, Treasure};
pub use word_order::daily::{meaning as daily_meaning, share_line};
pub use word_order::deck::{Order, Pacing};
