//! Serves the desk over the data folder, to this computer's browser alone.

mod clerk;
mod gate;
mod http;
mod in_game;
mod server;

pub use in_game::GamesDesk;
pub use server::Server;
