//! Lists replays or saved games, with a preview of the one selected.

use std::cmp::Reverse;
use std::io;

use super::opening::CUT_SHORT;
use super::preview::{self, Preview};
use super::viewer::Viewer;
use crate::games::{self, Context, LAZERCHESS_GAMES, Layer, Program, Question, Signal, Verb};
use crate::machine::{Canvas, FileInfo, Folder, Font, Pending, Place, Request};
use crate::replay::{EXTENSION, Replay};
use crate::session::UserError;
use crate::ui::{Dialog, DialogResult, FADED, INK, List, Row};

const FILES: usize = 0;
const PREVIEW: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Watch,
    PlayOn,
    Keep,
    Delete,
    Close,
}

struct File {
    listing: FileInfo,
    /// Made only once the file has been in view.
    preview: Option<Result<Preview, String>>,
}

/// The way to one preview.
enum Work {
    Reading(Pending<io::Result<Vec<u8>>>),
    Playing(Pending<Result<Preview, String>>),
}

pub struct Browser {
    folders: &'static [Folder],
    dialog: Dialog<Choice>,
    listings: Vec<Pending<io::Result<Vec<FileInfo>>>>,
    files: Vec<File>,
    work: Option<(Place, Work)>,
    opening: Option<(Choice, Pending<io::Result<Vec<u8>>>)>,
}

fn is_game(place: &Place) -> bool {
    place.has_extension(EXTENSION) || place.has_extension(LAZERCHESS_GAMES.extension)
}

impl File {
    fn line(&self) -> String {
        let FileInfo { place, modified, .. } = &self.listing;
        let (heading, result) = match &self.preview {
            Some(Ok(preview)) => (&*preview.heading, &*preview.result),
            Some(Err(_)) => (place.stem(), "Unreadable"),
            None => ("", ""),
        };
        let name = if place.folder == Folder::Saves { place.stem() } else { heading };
        let kept = if place.folder == Folder::Replays { "★" } else { "" };
        format!("{kept}\t{}\t{name}\t{result}", modified.strftime("%F %R"))
    }
}

impl Browser {
    pub fn of_replays(cx: &mut Context) {
        let buttons =
            [("Watch", Choice::Watch), ("Play on", Choice::PlayOn), ("Keep", Choice::Keep)];
        Self::open(
            "Replays",
            "Every game that you play will be here",
            &[Folder::Replays, Folder::Recent],
            &buttons,
            cx,
        );
    }

    pub fn of_saves(cx: &mut Context) {
        let buttons = [("Load", Choice::PlayOn), ("Watch", Choice::Watch)];
        Self::open("Load game", "No saved games yet", &[Folder::Saves], &buttons, cx);
    }

    fn open(
        title: &str,
        if_empty: &'static str,
        folders: &'static [Folder],
        buttons: &[(&'static str, Choice)],
        cx: &mut Context,
    ) {
        let mut list = List::new(6, &[0, 9, 74, 228]);
        list.if_empty = if_empty;
        let buttons =
            buttons.iter().copied().chain([("Delete", Choice::Delete), ("Close", Choice::Close)]);
        let dialog =
            Dialog::new(title, 304, [Row::List(list), Row::Space(preview::HEIGHT)], buttons);
        let mut browser = Self {
            folders,
            dialog,
            listings: Vec::new(),
            files: Vec::new(),
            work: None,
            opening: None,
        };
        browser.refresh(cx);
        cx.open(browser);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.files.clear();
        self.listings = self.folders.iter().map(|&folder| cx.services.list(folder)).collect();
    }

    fn selected(&self) -> Option<&File> {
        self.files.get(self.dialog.rows[FILES].chosen()?)
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        let Some(place) = self.selected().map(|file| file.listing.place.clone()) else { return };
        match choice {
            Choice::Watch | Choice::PlayOn => {
                self.opening = Some((choice, cx.services.read(place)))
            }
            Choice::Keep if place.folder == Folder::Recent => {
                cx.services.request(Request::Move(place, Folder::Replays));
                self.refresh(cx);
            }
            Choice::Keep => cx.services.tell("This replay is kept already."),
            Choice::Delete => {
                let text = format!("Delete \"{}\" for good?", place.stem());
                Question::new("Delete", text, &[("Delete", Some(Verb::Confirm)), ("Cancel", None)])
                    .ask(cx);
            }
            Choice::Close => {}
        }
    }

    fn launch(
        choice: Choice,
        file: io::Result<Vec<u8>>,
        cx: &mut Context,
    ) -> Result<(), UserError> {
        let replay = Replay::parse(&file?)?;
        if choice == Choice::Watch {
            let viewer = Viewer::new(replay, cx)?;
            cx.open(viewer);
        } else {
            let program = games::resume(&replay, None, cx)?;
            cx.take_up(program);
            if !replay.is_complete() {
                cx.services.tell(CUT_SHORT);
            }
        }
        Ok(())
    }

    /// Takes the preview in hand a step further, and returns `Some` if that finished it.
    fn work_on_preview(&mut self, cx: &mut Context) -> Option<()> {
        let Some((place, work)) = &mut self.work else {
            let (selected, in_view) =
                (self.dialog.rows[FILES].chosen(), self.dialog.list()?.in_view());
            let wanted =
                selected.into_iter().chain(in_view).filter_map(|line| self.files.get(line));
            let place = wanted
                .filter(|file| file.preview.is_none())
                .map(|file| &file.listing.place)
                .next()?;
            self.work = Some((place.clone(), Work::Reading(cx.services.read(place.clone()))));
            return None;
        };
        match work {
            Work::Reading(pending) => {
                let file = pending.take()?.map_err(|error| error.to_string());
                let preview =
                    |file: Vec<u8>| Preview::new(&file).map_err(|error| error.to_string());
                *work = Work::Playing(cx.services.work(move |_| (file.and_then(preview), 0)));
                None
            }
            Work::Playing(pending) => {
                let preview = pending.take()?;
                if let Some(file) = self.files.iter_mut().find(|file| file.listing.place == *place)
                {
                    file.preview = Some(preview);
                }
                self.work.take().map(drop)
            }
        }
    }
}

impl Program for Browser {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        if let (Signal::Verb(Verb::Confirm), Some(file)) = (signal, self.selected()) {
            cx.services.request(Request::Remove(file.listing.place.clone()));
            self.refresh(cx);
        }
        match signal.answer(&mut self.dialog, cx) {
            Some(DialogResult::Dismissed | DialogResult::Chosen(Choice::Close)) => cx.close(),
            Some(DialogResult::Chosen(choice)) => self.choose(choice, cx),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let mut changed = self.work_on_preview(cx).is_some();
        for listing in self.listings.iter().filter_map(Pending::take) {
            let listing = listing.inspect_err(|error| cx.services.tell(error.to_string()));
            let replays = listing.into_iter().flatten().filter(|file| is_game(&file.place));
            self.files.extend(replays.map(|listing| File { listing, preview: None }));
            self.files.sort_by_key(|file| Reverse(file.listing.modified));
            changed = true;
        }
        if let Some(list) = self.dialog.list().filter(|_| changed) {
            list.lines = self.files.iter().map(File::line).collect();
            list.select(list.selected().unwrap_or_default());
        }
        if let Some((choice, file)) =
            self.opening.as_ref().and_then(|(choice, file)| Some((*choice, file.take()?)))
            && let Err(error) = Self::launch(choice, file, cx)
        {
            Question::alert("Cannot open it", error.to_string()).ask(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
        let area = self.dialog.area(PREVIEW);
        match self.selected() {
            Some(File { preview: Some(Ok(preview)), listing }) => {
                preview.draw(canvas, area, listing.place.stem());
                let keys = match listing.place.folder {
                    Folder::Recent => "Old replays are removed, unless you keep them.",
                    _ => "↑ ↓ pick a game and ← → a button. Enter presses it.",
                };
                Font::Small.draw_before(
                    canvas,
                    area.corner().offset(area.width, area.height - 9),
                    keys,
                    FADED,
                );
            }
            Some(File { preview: Some(Err(error)), .. }) => {
                _ = Font::Small.draw_wrapped(canvas, area, error, INK)
            }
            _ => {}
        }
    }
}
