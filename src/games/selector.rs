//! The file selector, for saving and for loading by name.

use std::io;

use super::{Context, Layer, Program, Question, Signal, Verb};
use crate::machine::{Canvas, FileInfo, Folder, Pending, Place};
use crate::replay::{self, Game, Replay};
use crate::session::UserError;
use crate::ui::{Dialog, DialogResult, List, Row};

const NAME: usize = 0;
const FILES: usize = 1;

/// Where the files of one kind are kept, and how they are named.
pub struct Shelf {
    /// What one of them is called.
    pub noun: &'static str,
    pub folder: Folder,
    pub extension: &'static str,
    pub longest_name: usize,
}

const GAMES: Shelf =
    Shelf { noun: "game", folder: Folder::Saves, extension: replay::EXTENSION, longest_name: 40 };
/// LazerChess names its games as DOS did.
pub const LAZERCHESS_GAMES: Shelf = Shelf { extension: "LZC", longest_name: 8, ..GAMES };

/// Is given a file's place and contents once it has been read or written.
pub type Sequel = fn(&Place, Vec<u8>, &mut Context) -> Result<(), UserError>;

/// Is given the name that was chosen, and writes what is to be saved under it.
type Author = Box<dyn Fn(&str) -> String>;

enum Transfer {
    Writing(Pending<io::Result<String>>),
    Reading(Pending<io::Result<Vec<u8>>>),
}

pub struct Selector {
    shelf: &'static Shelf,
    /// `None` when loading.
    contents: Option<Author>,
    sequel: Sequel,
    dialog: Dialog<bool>,
    listing: Pending<io::Result<Vec<FileInfo>>>,
    files: Vec<Place>,
    transfer: Option<(Place, Transfer)>,
}

impl Selector {
    pub fn save_game(replay: &Replay, cx: &mut Context) {
        let (shelf, name) = match replay.header.game {
            Game::Lazerchess(_) => {
                (&LAZERCHESS_GAMES, cx.services.now.strftime("%m%d%H%M").to_string())
            }
            _ => (&GAMES, cx.services.dated(&replay.header.rom)),
        };
        let text = replay.to_string();
        Self::save(shelf, &name, move |_| text.clone(), |_, _, _| Ok(()), cx);
    }

    pub fn save(
        shelf: &'static Shelf,
        name: &str,
        author: impl Fn(&str) -> String + 'static,
        sequel: Sequel,
        cx: &mut Context,
    ) {
        Self::open(shelf, name, Some(Box::new(author)), sequel, cx);
    }

    pub fn load(shelf: &'static Shelf, sequel: Sequel, cx: &mut Context) {
        Self::open(shelf, "", None, sequel, cx);
    }

    fn open(
        shelf: &'static Shelf,
        name: &str,
        contents: Option<Author>,
        sequel: Sequel,
        cx: &mut Context,
    ) {
        let verb = if contents.is_some() { "Save" } else { "Load" };
        let mut list = List::new(8, &[0, 150]);
        list.if_empty = "None has been saved yet";
        let keys = format!("Type a name, or pick one with ↑ ↓. It ends in .{}", shelf.extension);
        let rows =
            [Row::suggestion("Name", name, shelf.longest_name), Row::List(list), Row::Text(keys)];
        let buttons = [(verb, true), ("Cancel", false)];
        let dialog = Dialog::new(format!("{verb} {}", shelf.noun), 244, rows, buttons);
        let listing = cx.services.list(shelf.folder);
        cx.open(Self {
            shelf,
            contents,
            sequel,
            dialog,
            listing,
            files: Vec::new(),
            transfer: None,
        });
    }

    /// The file that is meant, and whether it exists. Some systems tell no case apart, so none does.
    fn target(&self) -> Option<(Place, bool)> {
        let Shelf { folder, extension, .. } = *self.shelf;
        let typed = self.dialog.rows[NAME].text();
        let stem = typed.rsplit_once('.').filter(|(_, end)| end.eq_ignore_ascii_case(extension));
        let stem = stem.map_or(typed, |(stem, _)| stem);
        let picked = self.dialog.rows[FILES].chosen().and_then(|line| self.files.get(line));
        if stem.is_empty() {
            return picked.filter(|_| self.contents.is_none()).map(|file| (file.clone(), true));
        }
        let place = Place::new(folder, &format!("{stem}.{extension}"));
        let is_it = |file: &&Place| file.name().to_lowercase() == place.name().to_lowercase();
        let old = picked.filter(|file| file.stem() == typed).or(self.files.iter().find(is_it));
        Some((old.unwrap_or(&place).clone(), old.is_some()))
    }

    fn submit(&mut self, may_replace: bool, cx: &mut Context) {
        let noun = self.shelf.noun;
        let Some((place, exists)) = self.target() else {
            return Question::alert("No name", format!("The {noun} needs a name.")).ask(cx);
        };
        let (name, answers) = (place.stem(), [("Replace", Some(Verb::Confirm)), ("Keep it", None)]);
        // A ROM's file takes the place of any built-in one of its name.
        let is_taken =
            exists || place.folder == Folder::Roms && cx.roms.iter().any(|rom| rom.name == name);
        let transfer = match &self.contents {
            Some(_) if is_taken && !may_replace => {
                let text = format!("There is already a {noun} called \"{name}\".");
                return Question::new("Replace it?", text, &answers).ask(cx);
            }
            Some(author) => {
                Transfer::Writing(cx.services.write(place.clone(), author(name).into()))
            }
            None if exists => Transfer::Reading(cx.services.read(place.clone())),
            None => {
                return Question::alert("Not found", format!("No {noun} is called \"{name}\"."))
                    .ask(cx);
            }
        };
        self.transfer = Some((place, transfer));
    }

    /// The contents of the file, once they have been read or written.
    fn transferred(&mut self, cx: &mut Context) -> Option<(Place, io::Result<Vec<u8>>)> {
        let (place, transfer) = self.transfer.as_ref()?;
        let contents = match transfer {
            Transfer::Reading(reading) => reading.take()?,
            Transfer::Writing(writing) => writing.take()?.map(|path| {
                cx.services.tell(format!("Saved as {path}"));
                self.contents.as_ref().map(|author| author(place.stem()).into()).unwrap_or_default()
            }),
        };
        Some((self.transfer.take()?.0, contents))
    }
}

impl Program for Selector {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        if signal == Signal::Verb(Verb::Confirm) {
            return self.submit(true, cx);
        }
        let outcome = signal.answer(&mut self.dialog, cx);
        if self.dialog.list().is_some_and(List::take_touched)
            && let Some(file) =
                self.dialog.rows[FILES].chosen().and_then(|line| self.files.get(line))
        {
            self.dialog.rows[NAME] = Row::suggestion("Name", file.stem(), self.shelf.longest_name);
        }
        match outcome {
            Some(DialogResult::Chosen(true)) => self.submit(false, cx),
            Some(_) => cx.close(),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some((Ok(mut files), list)) = self.listing.take().zip(self.dialog.list()) {
            files.retain(|file| file.place.has_extension(self.shelf.extension));
            let line = |file: &FileInfo| {
                format!("{}\t{}", file.place.stem(), file.modified.strftime("%F %R"))
            };
            list.lines = files.iter().map(line).collect();
            self.files = files.into_iter().map(|file| file.place).collect();
        }
        match self.transferred(cx) {
            Some((place, Ok(contents))) => {
                cx.close();
                if let Err(why) = (self.sequel)(&place, contents, cx) {
                    Question::alert("Cannot open it", format!("{}: {why}", place.name())).ask(cx);
                }
            }
            Some((_, Err(error))) => {
                let title = if self.contents.is_some() { "Not saved" } else { "Cannot open it" };
                Question::alert(title, error.to_string()).ask(cx);
            }
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}
