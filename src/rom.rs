//! The part that all ROM files share. A ROM is a TOML file for a game or a variant, with a title
//! and the name of its rules. The registry hands the rest of it to the game that has those rules.
//!
//! `docs/roms.md` describes the format.

use std::fmt::Display;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use crate::machine::text::{self, LineError};

pub const SIZE_LIMIT: u64 = 1 << 20;
pub const FORMAT: u32 = 1;
const MAX_TITLE_LENGTH: usize = 40;

pub struct RomFile<'a> {
    pub text: &'a str,
    pub title: String,
    pub rules: Spanned<String>,
}

impl<'a> RomFile<'a> {
    pub fn parse(text: &'a str) -> Result<Self, LineError> {
        #[derive(Deserialize)]
        struct Common {
            title: Spanned<String>,
            rules: Spanned<String>,
        }
        text::check_format(text, FORMAT)?;
        let Common { title, rules } = text::from_toml(text)?;
        let file = Self { text, title: String::new(), rules };
        Ok(Self { title: file.checked_title(title)?, ..file })
    }

    /// Decodes the game's own table, which is all of the file but the keys that every ROM has.
    pub fn table<T: DeserializeOwned>(&self) -> Result<T, LineError> {
        let located = |error| text::toml_error(self.text, &error);
        let mut table = DeTable::parse(self.text).map_err(located)?;
        for key in ["format", "title", "rules"] {
            table.get_mut().remove(key);
        }
        T::deserialize(Deserializer::from(table)).map_err(located)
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
