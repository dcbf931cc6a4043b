//! What the board games share.

mod settings;

pub use settings::BoardSettings;
