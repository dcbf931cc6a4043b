//! The dialog that lists replays or saved games, with a preview of the one that is selected.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};
use std::io;

use jiff::civil::DateTime;

use super::replays;
use crate::app::preview::{self, Preview, PreviewJob};
use crate::app::{Context, Layer, PendingJob, Program, Question, Transition, UiAction};
use crate::machine::{Canvas, FileInfo, Folder, Font, Input, Location, Pending};
use crate::replay::{EXTENSION, Replay, SIZE_LIMIT};
use crate::session::UserError;
use crate::ui::{Dialog, DialogResult, FADED, INK, List, Row};

// These are the rows of the dialog.
const FILES: usize = 0;
const PREVIEW: usize = 1;

const GUEST_GAME_HINT: &str = "Guests' old games are removed, unless you keep them.";
const KEYS_HINT: &str = "↑ ↓ pick a game and ← → a button. Enter presses it.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum BrowserButton {
    Watch,
    Resume,
    Keep,
    Delete,
    Close,
}

/// The player has agreed to delete a file.
#[derive(Clone)]
pub struct Delete(Location);

impl UiAction for Delete {}

struct File {
    info: FileInfo,
    /// This is made only once the file has been in view.
    preview: Option<Result<Preview, String>>,
}

enum PreviewStep {
    Reading(Pending<Vec<u8>>),
    Playing(PendingJob<PreviewJob>),
}

pub struct Browser {
    folders: &'static [Folder],
    dialog: Dialog<BrowserButton>,
    /// The listings that have yet to come. No file is selected until they all have.
    listings: VecDeque<Pending<Vec<FileInfo>>>,
    /// The files of the listings that have come, until the last one has.
    listed: Vec<File>,
    files: Vec<File>,
    previewing: Option<(Location, PreviewStep)>,
    opening: Option<(BrowserButton, Pending<Vec<u8>>)>,
}

fn is_automatic_recording(location: &Location) -> bool {
    matches!(location.folder(), Some(Folder::Recordings | Folder::Guests))
}

impl File {
    /// The time at which a recording began, which its name holds unless the player has changed it.
    fn date_in_name(&self) -> Option<DateTime> {
        let parts: Vec<_> = self.info.location.stem().split('-').collect();
        parts.windows(2).find_map(|pair| DateTime::strptime("%Y%m%d-%H%M%S", pair.join("-")).ok())
    }

    /// When a game was saved, or when a replay was played. A file's own date changes if it is copied.
    fn date(&self) -> DateTime {
        let in_header = self.preview.as_ref().and_then(|it| Some(it.as_ref().ok()?.date));
        let is_save = self.info.location.folder() == Some(Folder::Saves);
        self.date_in_name().or(in_header).filter(|_| !is_save).unwrap_or(self.info.modified)
    }

    fn line(&self) -> String {
        let location = &self.info.location;
        let (heading, result) = match &self.preview {
            Some(Ok(preview)) => (&*preview.heading, &*preview.result),
            Some(Err(_)) => (location.stem(), "Unreadable"),
            None => ("", ""),
        };
        let name = if location.folder() == Some(Folder::Saves) { location.stem() } else { heading };
        let kept = if location.folder() == Some(Folder::Replays) { "★" } else { "" };
        format!("{kept}\t{}\t{name}\t{result}", self.date().strftime("%F %R"))
    }
}

impl Browser {
    pub fn open_replays(cx: &mut Context) {
        use BrowserButton::*;
        let folders = &[Folder::Replays, Folder::Recordings, Folder::Guests];
        let buttons = [("Watch", Watch), ("Play on", Resume), ("Keep", Keep)];
        Self::open("Replays", "Every game that you play will be here", folders, &buttons, cx);
    }

    pub fn open_saves(cx: &mut Context) {
        let buttons = [("Load", BrowserButton::Resume), ("Watch", BrowserButton::Watch)];
        Self::open("Load game", "No saved games yet", &[Folder::Saves], &buttons, cx);
    }

    fn open(
        title: &str,
        if_empty: &'static str,
        folders: &'static [Folder],
        buttons: &[(&'static str, BrowserButton)],
        cx: &mut Context,
    ) {
        let mut list = List::new(6, &[0, 9, 74, 228]);
        list.if_empty = if_empty;
        let rows = [Row::List(list), Row::Space(preview::HEIGHT)];
        let common = [("Delete", BrowserButton::Delete), ("Close", BrowserButton::Close)];
        let mut browser = Self {
            folders,
            dialog: Dialog::new(title, 304, rows, [buttons, &common].concat()),
            listings: VecDeque::new(),
            listed: Vec::new(),
            files: Vec::new(),
            previewing: None,
            opening: None,
        };
        browser.refresh(cx);
        cx.open(browser);
    }

    /// Storage works in order, so the new listings show any change that was asked for before.
    fn refresh(&mut self, cx: &Context) {
        self.listed.clear();
        self.listings =
            self.folders.iter().map(|&folder| cx.profile().storage.list(folder)).collect();
    }

    fn selected(&self) -> Option<&File> {
        self.files.get(self.dialog.rows[FILES].chosen()?).filter(|_| self.listings.is_empty())
    }

    fn press(&mut self, button: BrowserButton, cx: &mut Context) {
        let profile = cx.profile();
        match (button, self.selected().map(|file| file.info.location.clone())) {
            (BrowserButton::Close, _) => cx.close(),
            (_, None) => {}
            (BrowserButton::Watch | BrowserButton::Resume, Some(file)) => {
                self.opening = Some((button, profile.storage.read(file, SIZE_LIMIT)));
            }
            (BrowserButton::Keep, Some(file)) if is_automatic_recording(&file) => {
                profile.storage.notify_if_failed(profile.recordings.keep(file));
                self.refresh(cx);
            }
            (BrowserButton::Keep, _) => cx.tell("This replay is kept already."),
            (BrowserButton::Delete, Some(file)) => {
                let text = format!("Delete \"{}\" for good?", file.stem());
                let answers = [("Delete", Some(Delete(file))), ("Cancel", None)];
                Question::new("Delete", text, answers).ask(cx);
            }
        }
    }

    fn take_listings(&mut self, cx: &mut Context) {
        while let Some(listing) = self.listings.front().and_then(Pending::take) {
            self.listings.pop_front();
            let mut listing = listing.unwrap_or_else(|error| {
                cx.tell(error.to_string());
                Vec::new()
            });
            listing.retain(|FileInfo { location, .. }| {
                location.has_extension(EXTENSION) || cx.registry().is_saved_game(location)
            });
            self.listed.extend(listing.into_iter().map(|info| File { info, preview: None }));
            if self.listings.is_empty() {
                self.show_listed();
            }
        }
    }

    /// The selection stays with its file, even if that has been kept and so has another place.
    fn show_listed(&mut self) {
        let selected = self.selected().map(|file| file.info.location.clone());
        let old = std::mem::replace(&mut self.files, std::mem::take(&mut self.listed));
        let old: HashSet<_> = old.into_iter().map(|file| file.info.location).collect();
        self.files.sort_by_cached_key(|file| Reverse((file.date(), file.info.modified)));
        self.update_lines();
        let Some(selected) = selected else { return };
        let mut locations = self.files.iter().map(|file| &file.info.location);
        let is_kept = |it: &Location| it.name().starts_with(selected.stem()) && !old.contains(it);
        let line = locations.clone().position(|it| *it == selected).or(locations.position(is_kept));
        if let Some((list, line)) = self.dialog.list().zip(line) {
            list.select(line);
        }
    }

    fn update_lines(&mut self) {
        if let Some(list) = self.dialog.list().filter(|_| self.listings.is_empty()) {
            list.lines = self.files.iter().map(File::line).collect();
            list.select(list.selected().unwrap_or_default());
        }
    }

    /// Starts to read a file in view that has no preview yet, beginning with the selected one.
    fn start_preview(&mut self, cx: &Context) -> Option<(Location, PreviewStep)> {
        let list = self.dialog.list()?;
        let lines = list.selected().into_iter().chain(list.in_view());
        let mut in_view = lines.filter_map(|line| self.files.get(line));
        let location = &in_view.find(|file| file.preview.is_none())?.info.location;
        let reading = cx.profile().storage.read(location.clone(), SIZE_LIMIT);
        Some((location.clone(), PreviewStep::Reading(reading)))
    }

    /// Takes one preview a step further.
    fn work_on_previews(&mut self, cx: &mut Context) {
        let Some((location, step)) = &mut self.previewing else {
            self.previewing = self.start_preview(cx);
            return;
        };
        let outcome = match step {
            PreviewStep::Playing(job) => job.take(),
            PreviewStep::Reading(reading) => match reading.take() {
                Some(Ok(bytes)) => {
                    *step = PreviewStep::Playing(cx.run_job(&PreviewJob::new(&bytes)));
                    None
                }
                Some(Err(error)) => Some(Err(error.into())),
                None => None,
            },
        };
        let Some(preview) = outcome else { return };
        if let Some(file) = self.files.iter_mut().find(|file| file.info.location == *location) {
            file.preview = Some(preview.map_err(|error| error.to_string()));
        }
        self.previewing = None;
        self.update_lines();
    }
}

fn open_file(
    button: BrowserButton,
    file: io::Result<Vec<u8>>,
    cx: &mut Context,
) -> Result<(), UserError> {
    let open = if button == BrowserButton::Watch { Transition::Watch } else { Transition::PlayOn };
    cx.go(open(Replay::parse(&file?)?.into()));
    Ok(())
}

impl Program for Browser {
    type Action = Delete;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match cx.answer(&mut self.dialog, input) {
            Some(DialogResult::Chosen(button)) => self.press(button, cx),
            Some(DialogResult::Dismissed) => cx.close(),
            None => {}
        }
    }

    fn perform(&mut self, Delete(file): Delete, cx: &mut Context) {
        let storage = &cx.profile().storage;
        storage.notify_if_failed(storage.remove(file));
        self.refresh(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.work_on_previews(cx);
        self.take_listings(cx);
        if let Some((button, reading)) = &self.opening
            && let Some(file) = reading.take()
            && let Err(error) = open_file(*button, file, cx)
        {
            replays::report_failure(error, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
        let area = self.dialog.area(PREVIEW);
        let Some(File { info, preview: Some(preview) }) = self.selected() else { return };
        match preview {
            Ok(preview) => {
                preview.draw(canvas, area, info.location.stem());
                let is_pruned = info.location.folder() == Some(Folder::Guests);
                let hint = if is_pruned { GUEST_GAME_HINT } else { KEYS_HINT };
                let end = area.corner().offset(area.width, area.height - 9);
                Font::Small.draw_before(canvas, end, hint, FADED);
            }
            Err(error) => _ = Font::Small.draw_wrapped(canvas, area, error, INK),
        }
    }
}
