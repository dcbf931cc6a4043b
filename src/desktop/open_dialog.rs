//! The dialog that opens a file of any kind from any folder, as dropping it on the window does.

use std::path::{Path, PathBuf};

use super::replays::report_failure;
use crate::app::{Context, Layer, NoAction, Program};
use crate::machine::files::{FolderEntry, FolderListing};
use crate::machine::{Canvas, Font, Input, Pending, Request};
use crate::ui::{Dialog, DialogResult, List, Row, TextField};

// These are the rows of the dialog.
const FOLDER: usize = 0;
const NAME: usize = 1;
const FILES: usize = 2;

const WIDTH: i32 = 280;
const MAX_PATH_LENGTH: usize = 4096;
const HINT: &str = "Pick a replay, a save, a ROM, a palette, a picture or a PGN file. \
                    You can also type or paste its path.";

/// The folder that the dialog showed last. It is kept in the session state.
#[derive(Clone, Default)]
struct LastFolder(Option<PathBuf>);

pub struct OpenDialog {
    dialog: Dialog<bool>,
    folder: PathBuf,
    /// Where each line of the list leads.
    paths: Vec<PathBuf>,
    browsing: Pending<FolderListing>,
}

fn browse(path: PathBuf, cx: &mut Context) -> Pending<FolderListing> {
    cx.services().ask(|reply| Request::Browse(path, reply))
}

fn name_row() -> Row {
    Row::field("Name", "", MAX_PATH_LENGTH)
}

/// A path that is too long for its row loses its outer folders.
fn short_path(path: &Path) -> String {
    let whole = path.display().to_string();
    let tails = whole.match_indices(['/', '\\']).map(|(at, _)| format!("…{}", &whole[at..]));
    let mut forms = std::iter::once(whole.clone()).chain(tails);
    forms.find(|form| Font::Small.width(form) < WIDTH - 16).unwrap_or_else(|| "…".into())
}

impl OpenDialog {
    pub fn open(cx: &mut Context) {
        let list = Row::List(List::new(10, &[0]));
        let rows = [Row::Text(String::new()), name_row(), list, Row::Text(HINT.into())];
        let dialog = Dialog::new("Open a file", WIDTH, rows, [("Open", true), ("Cancel", false)]);
        let folder = cx.state().get::<LastFolder>().0.unwrap_or_else(|| ".".into());
        let browsing = browse(folder.clone(), cx);
        cx.open(Self { dialog, folder, paths: Vec::new(), browsing });
    }

    /// A typed name comes before the selected line. Windows copies a path with quotes round it.
    fn target(&self) -> Option<PathBuf> {
        match self.dialog.rows[NAME].text().trim_matches('"') {
            "" => self.paths.get(self.dialog.rows[FILES].chosen()?).cloned(),
            typed if Path::new(typed).starts_with("~") => Some(typed.into()),
            typed => Some(self.folder.join(typed)),
        }
    }

    fn show(&mut self, folder: PathBuf, entries: Vec<FolderEntry>, cx: &mut Context) {
        let parent = folder.parent().map(|parent| ("../".into(), parent.into()));
        let children = entries.into_iter().map(|FolderEntry { name, is_folder }| {
            let label = name.to_string_lossy().replace(char::is_control, " ");
            (if is_folder { label + "/" } else { label }, folder.join(name))
        });
        let mut list = List::new(10, &[0]);
        (list.lines, self.paths) = parent.into_iter().chain(children).unzip();
        self.dialog.rows[FOLDER] = Row::Text(short_path(&folder));
        self.dialog.rows[NAME] = name_row();
        self.dialog.rows[FILES] = Row::List(list);
        cx.state_mut().set(LastFolder(Some(folder.clone())));
        self.folder = folder;
    }
}

impl Program for OpenDialog {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let result = cx.answer(&mut self.dialog, input);
        if self.dialog.list().is_some_and(List::take_picked) {
            self.dialog.rows[NAME] = name_row();
        }
        match (result, self.target()) {
            (Some(DialogResult::Chosen(true)), Some(path)) => self.browsing = browse(path, cx),
            (Some(DialogResult::Chosen(true)), None) | (None, _) => {}
            (Some(_), _) => cx.close(),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match self.browsing.take() {
            Some(Ok(FolderListing { path, entries: Some(entries) })) => {
                self.show(path, entries, cx)
            }
            Some(Ok(FolderListing { path, entries: None })) => {
                cx.close();
                cx.services().request(Request::Open(path));
            }
            Some(Err(error)) => report_failure(error, cx),
            None => {}
        }
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        self.dialog.text_field()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}
