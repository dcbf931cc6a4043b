//! One file in the library: what is known of it, and the words that are shown and searched.

use deunicode::deunicode_char;

use crate::app::summary::{Summary, Timestamp};
use crate::machine::{FileInfo, Folder, Location};
use crate::profile::deleted;

pub struct Entry {
    pub file: FileInfo,
    /// This is `None` until the file has been read, and an error says why the file is damaged.
    summary: Option<Result<Summary, String>>,
    /// Whether the file has been erased. The entry stays, so that the others keep their indices.
    pub is_gone: bool,
    /// The folder that the file is in, or was in before it was deleted.
    home: Option<Folder>,
    /// The name that the player has given it. This is empty if the program chose its name.
    pub name: String,
    /// When a game was played, or when a save was made.
    pub date: Timestamp,
    /// All of its words as [`folded`] gives them, starting with the name or else the players.
    pub words: String,
}

/// Puts text in the form in which it is searched, where case and accents make no difference.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    String::from_iter(text.chars().filter_map(deunicode_char)).to_ascii_lowercase()
}

impl Entry {
    pub fn new(file: FileInfo, summary: Option<Result<Summary, String>>) -> Self {
        let date = file.modified.into();
        let (name, words) = Default::default();
        let mut entry = Self { file, summary, is_gone: false, home: None, name, date, words };
        entry.derive();
        entry
    }

    /// Works out the fields that follow from the file's name and its summary.
    fn derive(&mut self) {
        let origin = deleted::origin(&self.file.location);
        let began = Timestamp::in_name(origin.stem());
        let is_automatic =
            began.is_some() && origin.stem().starts_with(|it: char| it.is_ascii_digit());
        self.home = origin.folder();
        self.name = if is_automatic { String::new() } else { origin.title() };
        // A file's own date changes if it is copied.
        let played = began.or(self.summary().map(|summary| summary.date));
        self.date = played.filter(|_| !self.is_save()).unwrap_or(self.file.modified.into());
        let note = self.summary().map_or("", |summary| &summary.note);
        let date = self.date.date_text();
        let all = [&self.name, self.players(), self.title(), self.result(), note, &date];
        self.words = folded(all.join(" ").trim_start());
    }

    pub fn set_summary(&mut self, summary: Result<Summary, String>) {
        self.summary = Some(summary);
        self.derive();
    }

    pub fn move_to(&mut self, location: Location) {
        self.file.location = location;
        self.derive();
    }

    pub const fn is_read(&self) -> bool {
        self.summary.is_some()
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()?.as_ref().ok()
    }

    pub fn damage(&self) -> Option<&str> {
        self.summary.as_ref()?.as_ref().err().map(String::as_str)
    }

    pub fn is_save(&self) -> bool {
        self.home == Some(Folder::Saves)
    }

    pub fn is_guests(&self) -> bool {
        self.home == Some(Folder::Guests)
    }

    pub fn is_deleted(&self) -> bool {
        self.file.location.folder() == Some(Folder::Deleted)
    }

    /// A kept replay is a favourite unless its file says otherwise.
    pub fn is_favourite(&self) -> bool {
        self.summary().and_then(|it| it.favourite).unwrap_or(self.home == Some(Folder::Replays))
    }

    pub fn title(&self) -> &str {
        self.summary().map_or("", |summary| &summary.title)
    }

    /// A file that has told nothing yet is known by its own name.
    pub fn players(&self) -> &str {
        let unknown = if self.name.is_empty() { self.file.location.stem() } else { "" };
        self.summary().map_or(unknown, |summary| &summary.players)
    }

    pub fn result(&self) -> &str {
        match &self.summary {
            Some(Ok(summary)) => &summary.result.text,
            Some(Err(_)) => "Damaged",
            None => "",
        }
    }

    /// What to call it in a heading or a question.
    pub fn label(&self) -> &str {
        if self.name.is_empty() { self.players() } else { &self.name }
    }
}
