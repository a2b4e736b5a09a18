//! Who plays which word next, and what becomes of a finished round.

mod activity;
pub mod bookmark;
pub mod changes;
pub mod coaching;
mod deal;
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

pub use activity::Activity;
pub use activity::contest::{Contest, Standing};
pub use activity::set::{MOST_STARS, Played};
pub use activity::team::{TEAMS, Team};
pub use deal::{Attempt, Deal, MAX_BANANAS, Rules, Wording};
pub use notices::Notices;
pub use now::Now;
pub use session::{Opening, Session};
pub use treasures::{TREASURES, Treasure};
pub use word_order::daily::{meaning as daily_meaning, share_line};
pub use word_order::deck::{Order, Pacing};
pub use word_order::shuffle::{Random, Seed, Shuffle, checked_index};
