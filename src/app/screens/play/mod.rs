//! The round, and the screens around it.

pub mod calendar;
pub mod dictation;
pub mod hint;
pub mod level;
pub mod meet;
pub mod pair;
pub mod playing;
pub mod podium;
pub mod round;
pub mod scoreboard;
pub mod secret;
pub mod set_end;
pub mod solve;
pub mod spell;
pub mod teams;
pub mod test_end;
