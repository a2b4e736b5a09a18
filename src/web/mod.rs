//! The program in a web page. packaging/web/site is the page, which holds no rules and no screens.
//!
//! It is compiled for every target, so that a plain build checks it, and linked only for the web.

pub mod bridge;
pub mod courier;
mod front;
mod message;
mod read_ahead;
mod request;
mod shown;
mod start;
pub mod storage;
mod worker;

pub use start::run;
pub use worker::run_worker;
