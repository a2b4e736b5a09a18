//! Who plays which word next, and what becomes of a finished round.

mod bookmark;
mod contest;
mod daily;
mod deal;
mod dealer;
mod dealing;
mod difficulty;
mod duel;
mod homework;
mod kept_lists;
mod learning;
pub mod link;
mod notices;
mod now;
mod players;
mod register;
pub mod report;
mod set;
mod sharing;
pub mod shelf;
mod sitting;
mod teams;
mod treasures;

pub use contest::{Contest, Standing, TEAMS, Team};
pub use daily::{meaning as daily_meaning, share_line};
pub use deal::{Attempt, Deal, MAX_BANANAS, Rules};
pub use dealer::{Dealer, Seed, checked_index};
pub use homework::Intake;
pub use kept_lists::{Edition, SaveError};
pub use learning::{Group, Learning};
pub use now::Now;
pub use register::Register;
pub use set::{MOST_STARS, Pacing, Played};
pub use sitting::{Opening, Order, Session};
pub use treasures::{TREASURES, Treasure};
