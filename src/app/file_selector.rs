//! The dialog in which the player names a file to save or picks one to load. Any screen may open
//! it. It never replaces a file without asking, and says "Saved" only once it is written.

use std::io::ErrorKind;

use super::{Context, Layer, Program, Question, UiAction};
use crate::machine::{Canvas, FileInfo, Folder, Input, Location, Pending};
use crate::profile::{IfExists, Written};
use crate::replay::{self, Replay};
use crate::session::UserError;
use crate::ui::{Dialog, DialogResult, List, Row, TextField, capitalised};

// These are the rows of the dialog.
const NAME: usize = 0;
const FILES: usize = 1;

/// Where the files of one kind are kept, and how they are named.
pub struct SaveFormat {
    /// What the dialog calls one of them.
    pub noun: &'static str,
    pub folder: Folder,
    pub extension: &'static str,
    pub max_name_length: usize,
}

impl SaveFormat {
    pub const GAME: Self = Self {
        noun: "game",
        folder: Folder::Saves,
        extension: replay::EXTENSION,
        max_name_length: 40,
    };
}

/// This is called with a file and its contents, once they have been read or written.
pub type OnDone = fn(&Location, Vec<u8>, &mut Context) -> Result<(), UserError>;

/// This is given the name that was chosen, and returns the text to save under it.
type MakeText = Box<dyn Fn(&str) -> Result<String, UserError>>;

enum Purpose {
    Save(MakeText),
    /// Reads up to this many bytes of the file.
    Load(u64),
}

enum Transfer {
    Writing(Pending<Written>, Vec<u8>),
    Reading(Pending<Vec<u8>>),
}

/// The player has agreed to replace a file.
#[derive(Clone, Copy)]
pub struct Replace;

impl UiAction for Replace {}

pub struct FileSelector {
    format: &'static SaveFormat,
    purpose: Purpose,
    on_done: OnDone,
    dialog: Dialog<bool>,
    listing: Pending<Vec<FileInfo>>,
    files: Vec<Location>,
    transfer: Option<(Location, Transfer)>,
}

impl FileSelector {
    pub fn save_game(format: &'static SaveFormat, replay: &Replay, cx: &mut Context) {
        let name = match format.max_name_length {
            // A name in the style of DOS has room only for the date and the time.
            ..=8 => cx.now().strftime("%m%d%H%M").to_string(),
            _ => cx.dated(&replay.header.rom),
        };
        match replay.to_file() {
            Ok(text) => Self::save_text(format, &name, text, cx),
            Err(why) => Question::alert("Not saved", format!("{}.", capitalised(why))).ask(cx),
        }
    }

    pub fn save_text(format: &'static SaveFormat, name: &str, text: String, cx: &mut Context) {
        Self::save(format, name, move |_| Ok(text.clone()), |_, _, _| Ok(()), cx);
    }

    /// Saves a text that depends on the name that the player chooses.
    pub fn save(
        format: &'static SaveFormat,
        name: &str,
        make_text: impl Fn(&str) -> Result<String, UserError> + 'static,
        on_done: OnDone,
        cx: &mut Context,
    ) {
        Self::open(format, name, Purpose::Save(Box::new(make_text)), on_done, cx);
    }

    pub fn load(format: &'static SaveFormat, on_done: OnDone, cx: &mut Context) {
        Self::open(format, "", Purpose::Load(replay::SIZE_LIMIT), on_done, cx);
    }

    /// Picks a file that exists, but reads none of it, for a caller that reads it in parts.
    pub fn pick(format: &'static SaveFormat, on_done: OnDone, cx: &mut Context) {
        Self::open(format, "", Purpose::Load(0), on_done, cx);
    }

    fn open(
        format: &'static SaveFormat,
        name: &str,
        purpose: Purpose,
        on_done: OnDone,
        cx: &mut Context,
    ) {
        let label = if matches!(purpose, Purpose::Save(_)) { "Save" } else { "Load" };
        let mut list = List::new(8, &[0, 150]);
        list.if_empty = "None has been saved yet";
        let hint = format!("Type a name, or pick one with ↑ ↓. It ends in .{}", format.extension);
        let rows =
            [Row::field("Name", name, format.max_name_length), Row::List(list), Row::Text(hint)];
        let buttons = [(label, true), ("Cancel", false)];
        let dialog = Dialog::new(format!("{label} {}", format.noun), 244, rows, buttons);
        let listing = cx.profile().storage.list(format.folder);
        let files = Vec::new();
        cx.open(Self { format, purpose, on_done, dialog, listing, files, transfer: None });
    }

    fn picked(&self) -> Option<&Location> {
        self.files.get(self.dialog.rows[FILES].chosen()?)
    }

    /// The file that the player means. Letter case is ignored, because some systems ignore it.
    fn target(&self) -> Option<Location> {
        let SaveFormat { folder, extension, .. } = *self.format;
        let typed = self.dialog.rows[NAME].text();
        let stem = typed.rsplit_once('.').filter(|(_, end)| end.eq_ignore_ascii_case(extension));
        let stem = stem.map_or(typed, |(stem, _)| stem);
        if stem.is_empty() {
            return self.picked().filter(|_| matches!(self.purpose, Purpose::Load(_))).cloned();
        }
        let named = Location::new(folder, &format!("{stem}.{extension}"));
        let is_same = |file: &&Location| file.name().to_lowercase() == named.name().to_lowercase();
        let listed = self.picked().filter(|file| file.stem() == typed);
        Some(listed.or(self.files.iter().find(is_same)).unwrap_or(&named).clone())
    }

    fn submit(&mut self, if_exists: IfExists, cx: &mut Context) {
        let Some(file) = self.target() else {
            return Question::alert("No name", format!("The {} needs a name.", self.format.noun))
                .ask(cx);
        };
        // A ROM's file takes the place of any built-in ROM of the same name.
        let is_taken = self.files.contains(&file)
            || (self.format.folder == Folder::Roms && cx.library().rom(file.stem()).is_some());
        let storage = &cx.profile().storage;
        let transfer = match &self.purpose {
            Purpose::Save(_) if is_taken && matches!(if_exists, IfExists::Refuse) => {
                return self.ask_to_replace(&file, cx);
            }
            Purpose::Save(make_text) => match make_text(file.stem()).map(String::into_bytes) {
                Ok(bytes) => {
                    Transfer::Writing(storage.write(file.clone(), bytes.clone(), if_exists), bytes)
                }
                Err(why) => return Question::alert("Not saved", capitalised(why)).ask(cx),
            },
            Purpose::Load(0) => Transfer::Reading(storage.read_part(file.clone(), 0, 0)),
            Purpose::Load(limit) => Transfer::Reading(storage.read(file.clone(), *limit)),
        };
        self.transfer = Some((file, transfer));
    }

    fn ask_to_replace(&self, file: &Location, cx: &mut Context) {
        let text = format!("There is already a {} called \"{}\".", self.format.noun, file.stem());
        Question::new("Replace it?", text, [("Replace", Some(Replace)), ("Keep it", None)]).ask(cx);
    }

    fn take_listing(&mut self, cx: &mut Context) {
        let Some((listing, list)) = self.listing.take().zip(self.dialog.list()) else { return };
        let mut files = listing.unwrap_or_else(|error| {
            list.if_empty = "The folder cannot be read";
            cx.tell(error.to_string());
            Vec::new()
        });
        files.retain(|file| file.location.has_extension(self.format.extension));
        let line = |file: &FileInfo| {
            format!("{}\t{}", file.location.stem(), file.modified.strftime("%F %R"))
        };
        list.lines = files.iter().map(line).collect();
        self.files = files.into_iter().map(|file| file.location).collect();
    }

    fn finish_transfer(&mut self, cx: &mut Context) -> Option<()> {
        let reply = match &mut self.transfer.as_mut()?.1 {
            Transfer::Reading(reading) => reading.take()?,
            Transfer::Writing(writing, bytes) => writing.take()?.map(|written| {
                cx.tell(format!("Saved as {}", written.path));
                std::mem::take(bytes)
            }),
        };
        let (file, transfer) = self.transfer.take()?;
        let (title, text) = match (reply, transfer) {
            (Ok(contents), _) => {
                cx.close();
                let why = (self.on_done)(&file, contents, cx).err()?;
                ("Cannot open it", format!("{}: {why}", file.name()))
            }
            (Err(error), Transfer::Writing(..)) if error.kind() == ErrorKind::AlreadyExists => {
                // The file has appeared since the folder was listed, perhaps in another case.
                self.listing = cx.profile().storage.list(self.format.folder);
                self.ask_to_replace(&file, cx);
                return None;
            }
            (Err(error), Transfer::Writing(..)) => ("Not saved", error.to_string()),
            (Err(error), Transfer::Reading(_)) if error.kind() == ErrorKind::NotFound => {
                ("Not found", format!("No {} is called \"{}\".", self.format.noun, file.stem()))
            }
            (Err(error), Transfer::Reading(_)) => ("Cannot open it", error.to_string()),
        };
        Question::alert(title, text).ask(cx);
        None
    }
}

impl Program for FileSelector {
    type Action = Replace;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        // The dialog stays until a write is answered, so that a failure is never missed.
        if matches!(self.transfer, Some((_, Transfer::Writing(..)))) {
            return;
        }
        let result = cx.answer(&mut self.dialog, input);
        if self.dialog.list().is_some_and(List::take_picked)
            && let Some(file) = self.picked()
        {
            self.dialog.rows[NAME] = Row::field("Name", file.stem(), self.format.max_name_length);
        }
        match result {
            Some(DialogResult::Chosen(true)) => self.submit(IfExists::Refuse, cx),
            Some(_) => cx.close(),
            None => {}
        }
    }

    fn perform(&mut self, _: Replace, cx: &mut Context) {
        self.take_listing(cx);
        self.submit(IfExists::Replace, cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.take_listing(cx);
        self.finish_transfer(cx);
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        self.dialog.text_field()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}
