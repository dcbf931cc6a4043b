//! Names for the files in the machine's home. No name can reach outside its folder.

use jiff::civil::DateTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub enum Folder {
    Settings,
    Scores,
    /// The replays of the games in the score tables.
    Proofs,
    Roms,
    Palettes,
    Wallpapers,
    Saves,
    /// Replays that the player keeps.
    Replays,
    /// Replays made without asking, of which the oldest are removed.
    Recent,
    Exports,
    Logs,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub folder: Folder,
    name: String,
}

impl Place {
    /// What a path would read as a separator, or Windows refuses in a name.
    pub const FORBIDDEN: &str = r#"/\:*?"<>|"#;

    /// Replaces whatever in `name` could lead elsewhere.
    pub fn new(folder: Folder, name: &str) -> Self {
        let name = name.replace(|c: char| c.is_control() || Self::FORBIDDEN.contains(c), "_");
        let hidden = name.is_empty() || name.starts_with('.');
        Self { folder, name: if hidden { format!("_{name}") } else { name } }
    }

    /// A file that the host found in `folder`, under exactly the name that it has.
    pub fn found(folder: Folder, name: String) -> Self {
        Self { folder, name }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        self.name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
    }

    /// This place, then `name-2.ext`, `name-3.ext` and so on.
    pub fn alternatives(&self) -> impl Iterator<Item = Self> {
        let (stem, extension) = self.name.split_at(self.stem().len());
        let numbered = move |n: u32| Self::found(self.folder, format!("{stem}-{n}{extension}"));
        std::iter::once(self.clone()).chain((2..).map(numbered))
    }
}

/// A file in a folder's listing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileInfo {
    pub place: Place,
    pub modified: DateTime,
    pub size: u64,
}

#[cfg(test)]
mod tests {
    use std::path::{Component, Path};

    use super::*;

    #[test]
    fn any_name_stays_one_file_in_its_folder() {
        for name in ["../../x", "/etc/x", "..", ".", "", "C:\\x", "a\0b", "Zoë's game"] {
            let place = Place::new(Folder::Saves, name);
            let parts: Vec<_> = Path::new(place.name()).components().collect();
            assert!(matches!(parts[..], [Component::Normal(_)]), "{name}");
        }
    }
}
