//! Who plays which word next, and what becomes of a finished round.

pub mod bookmark;
pub mod changes;
pub mod coaching;
mod deal;
mod lineup;
mod notices;
mod now;
mod paused;
mod profile;
pub mod reteaching;
pub mod score;
mod session;
pub mod setting;
pub mod sharing;
pub mod sitting;
mod task_in_hand;
mod test_rounds;
#[cfg(test)]
mod tests;
pub mod tiles;
mod treasures;
mod word_order;

pub use deal::{Attempt, Deal, MAX_BANANAS, Rules, Wording};
pub use lineup::Lineup;
pub use lineup::contest::{Contest, Standing};
pub use lineup::set::{MOST_STARS, Played};
pub use lineup::team::{TEAMS, Team};
pub use notices::Notices;
pub use now::Now;
pub use session::{Opening, Session};
pub use treasures::{TREASURES, Treasure};
pub use word_order::daily::{meaning as daily_meaning, share_line};
pub use word_order::deck::{Order, Pacing};
pub use word_order::shuffle::{Random, Seed, Shuffle, checked_index};
