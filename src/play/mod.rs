//! Who plays which word next, and what becomes of a finished round.

mod attempt;
pub mod bookmark;
mod catch;
pub mod changes;
pub mod coaching;
mod deal;
mod friends;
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
pub use catch::{BANANAS_AT_ONCE, Catch, Caught, LONGEST_RUN_THAT_COUNTS, Tally};
pub use deal::Deal;
pub use friends::Friend;
pub use heading::Wording;
pub use lineup::Lineup;
pub use lineup::contest::{Contest, Standing};
pub use lineup::duel::Seat;
pub use lineup::set::Played;
pub use lineup::team::{TEAMS, Team};
pub use notices::Notices;
pub use rules::{MAX_BANANAS, Rules};
pub use session::{Delivery, Opening, Session};
pub use treasures::{Fixture, TREASURES, Treasure};
pub use word_order::daily::{meaning as daily_meaning, share_line};
pub use word_order::deck::{Order, Pacing};
