//! The part that all ROM files share. A ROM is a TOML file for a game or a variant, with a title
//! and the name of its rules. The registry hands the rest of it to the game that has those rules.
//!
//! `docs/roms.md` describes the format.

use std::fmt::Display;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::machine::text::{LineError, TomlFile};

pub const SIZE_LIMIT: u64 = 1 << 20;
pub const FORMAT: u32 = 1;
const MAX_TITLE_LENGTH: usize = 40;
/// These are the keys that every ROM has.
const COMMON_KEYS: [&str; 3] = ["format", "title", "rules"];

pub struct RomFile<'a> {
    pub text: &'a str,
    pub title: String,
    pub rules: Spanned<String>,
    game_table: TomlFile<'a>,
}

impl<'a> RomFile<'a> {
    pub fn parse(text: &'a str) -> Result<Self, LineError> {
        #[derive(Deserialize)]
        struct Common {
            #[serde(rename = "format")]
            _format: Option<u32>,
            title: Spanned<String>,
            rules: Spanned<String>,
        }
        let toml = TomlFile::parse(text)?;
        if let Some(newer) = toml.newer_format(FORMAT) {
            return Err(newer);
        }
        toml.check_spelling("title")?;
        toml.check_spelling("rules")?;
        if !toml.has("title") && !toml.has("rules") {
            return Err(LineError::new(1, "this is not a ROM, which would have a title and rules"));
        }
        let Common { title, rules, .. } = toml.decode(&[])?;
        let game_table = toml.without(&COMMON_KEYS);
        let file = Self { text, title: String::new(), rules, game_table };
        Ok(Self { title: file.checked_title(title)?, ..file })
    }

    /// Decodes the game's own table, which is all of the file but the keys that every ROM has.
    pub fn table<T: DeserializeOwned>(&self) -> Result<T, LineError> {
        self.game_table.decode(&COMMON_KEYS)
    }

    /// An error on the line where a value starts.
    pub fn error_at<T>(&self, value: &Spanned<T>, cause: impl Display) -> LineError {
        LineError::at(self.text, value.span().start, cause)
    }

    pub fn checked_title(&self, title: Spanned<String>) -> Result<String, LineError> {
        let length = title.get_ref().chars().count();
        if !(1..=MAX_TITLE_LENGTH).contains(&length) || title.get_ref().contains(char::is_control) {
            let cause = format!("the title must be one line of 1 to {MAX_TITLE_LENGTH} characters");
            return Err(self.error_at(&title, cause));
        }
        Ok(title.into_inner())
    }
}
