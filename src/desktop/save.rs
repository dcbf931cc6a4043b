//! The file selector for saving a game.

use std::io;

use crate::games::{Context, Layer, Program, Question, Signal, Verb};
use crate::machine::{Canvas, Folder, Listing, Pending, Place};
use crate::replay::{EXTENSION, Replay};
use crate::ui::{Dialog, List, Outcome, Row};

const LONGEST_NAME: usize = 40;
const NAME: usize = 0;
const FILES: usize = 1;

pub struct Save {
    text: String,
    dialog: Dialog<bool>,
    listing: Pending<io::Result<Vec<Listing>>>,
    saves: Vec<Place>,
    writing: Option<Pending<io::Result<String>>>,
}

impl Save {
    pub fn open(replay: &Replay, cx: &mut Context) {
        let name = Row::suggestion("Name", &cx.services.dated(&replay.header.rom), LONGEST_NAME);
        let mut list = List::new(8, &[0, 150]);
        list.if_empty = "No saved games yet";
        let keys = Row::Text("Type a name, or pick an old one with ↑ ↓. Enter saves.".into());
        let dialog = Dialog::new(
            "Save game",
            244,
            [name, Row::List(list), keys],
            [("Save", true), ("Cancel", false)],
        );
        let listing = cx.services.list(Folder::Saves);
        let text = replay.to_string();
        cx.open(Self { text, dialog, listing, saves: Vec::new(), writing: None });
    }

    /// The file to write, and whether it exists. Some systems tell no case apart, so none does.
    fn target(&self) -> (Place, bool) {
        let typed = self.dialog.rows[NAME].text();
        let name = typed.strip_suffix(&format!(".{EXTENSION}")).unwrap_or(typed);
        let place = Place::new(Folder::Saves, &format!("{name}.{EXTENSION}"));
        let old = self
            .saves
            .iter()
            .find(|save| save.name().to_lowercase() == place.name().to_lowercase());
        (old.unwrap_or(&place).clone(), old.is_some())
    }

    fn write(&mut self, cx: &mut Context) {
        self.writing = Some(cx.services.write(self.target().0, self.text.clone().into()));
    }

    fn submit(&mut self, cx: &mut Context) {
        match self.target() {
            _ if self.dialog.rows[NAME].text().is_empty() => {
                Question::alert("Save game", "The game needs a name.").ask(cx)
            }
            (place, true) => {
                let text = format!("There is already a game called \"{}\".", place.stem());
                Question::new(
                    "Save game",
                    text,
                    &[("Replace", Some(Verb::Confirm)), ("Keep it", None)],
                )
                .ask(cx);
            }
            (_, false) => self.write(cx),
        }
    }
}

impl Program for Save {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        if signal == Signal::Verb(Verb::Confirm) {
            return self.write(cx);
        }
        let outcome = signal.answer(&mut self.dialog, cx);
        if self.dialog.list().is_some_and(List::take_touched)
            && let Some(save) =
                self.dialog.rows[FILES].chosen().and_then(|line| self.saves.get(line)).cloned()
        {
            self.dialog.rows[NAME] = Row::suggestion("Name", save.stem(), LONGEST_NAME);
        }
        match outcome {
            Some(Outcome::Chosen(true)) => self.submit(cx),
            Some(_) => cx.close(),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some((Ok(mut files), list)) = self.listing.take().zip(self.dialog.list()) {
            files.retain(|file| file.place.has_extension(EXTENSION));
            let line = |file: &Listing| {
                format!("{}\t{}", file.place.stem(), file.modified.strftime("%F %R"))
            };
            list.lines = files.iter().map(line).collect();
            self.saves = files.into_iter().map(|file| file.place).collect();
        }
        match self.writing.as_ref().and_then(Pending::take) {
            Some(Ok(path)) => {
                cx.services.tell(format!("Saved as {path}"));
                cx.close();
            }
            Some(Err(error)) => Question::alert("Not saved", error.to_string()).ask(cx),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}
