//! The program on a desktop: options, commands, the console, the desk's server, files, the clock and the frame loop.

mod clipboard;
mod clock;
mod commands;
mod console;
mod courier;
mod desk;
mod folder;
mod frames;
mod options;
mod pace;
mod platform;
mod sound;
mod terminal;
mod theme_folder;
mod voice;

pub use commands::run;
