//! What a replay's owner has added to it. The library and the viewer read and change this.
//!
//! It is kept in the file's header, but apart from [`Header`](super::Header), so that it is never
//! sent to a network opponent or copied into a game that carries the replay on.

use serde::{Deserialize, Serialize};
use toml_edit::DocumentMut;

use super::read::SplitAtHeader;
use super::{Clip, Header, Replay};
use crate::machine::text::{self, LineError};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Annotations {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// If this is `None`, the replay's folder decides.
    pub favourite: Option<bool>,
    /// The viewer shows this first.
    pub clip: Option<Clip>,
}

impl Annotations {
    const KEYS: [&str; 3] = ["note", "favourite", "clip"];

    /// Puts these in place of any that a header has, and keeps its comments and its layout.
    pub(super) fn write_into(&self, header: &str) -> Option<String> {
        let mut document: DocumentMut = header.parse().ok()?;
        let mut own: DocumentMut = toml::to_string(self).ok()?.parse().ok()?;
        for key in Self::KEYS {
            match own.remove(key).and_then(|item| item.into_value().ok()) {
                Some(value) => document[key] = toml_edit::value(value),
                None => _ = document.remove(key),
            }
        }
        Some(document.to_string())
    }

    /// Returns a replay's file with these annotations, and with everything else as it was.
    pub fn rewrite(&self, file: &[u8]) -> Result<String, LineError> {
        let text = text::decode_strictly(file)?;
        let SplitAtHeader { before, header, after, .. } = SplitAtHeader::of(&text)?;
        let (toml, _) = Header::split_imported(header);
        let imported = &header[..header.len() - toml.len()];
        let unwritable = || LineError::new(1, "the header cannot be written again");
        let toml = self.write_into(toml).ok_or_else(unwritable)?;
        let rewritten = [before, imported, &toml, after].concat();
        Replay::parse(rewritten.as_bytes())?;
        Ok(rewritten)
    }
}
