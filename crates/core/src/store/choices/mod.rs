//! What has been chosen for the device, and for each pupil.

pub mod appearance;
pub mod looks;
pub mod pin;
pub mod preferences;
pub mod settings;
pub mod support;
