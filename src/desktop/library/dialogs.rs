//! The dialogs that the library opens. Each answers with one of the library's actions.

use super::controls::LibraryAction;
use crate::app::Context;
use crate::app::form::open_form;
use crate::ui::{Dialog, List, Row, TextField};

const MAX_NAME_LENGTH: usize = 40;
const MAX_NOTE_LENGTH: usize = 120;
const MOST_LINES_IN_VIEW: usize = 12;

/// `answer` makes the action from the dialog's rows.
fn open(
    title: &str,
    width: i32,
    rows: Vec<Row>,
    cx: &mut Context,
    answer: impl Fn(&[Row]) -> Option<LibraryAction> + 'static,
) {
    let dialog = Dialog::new(title, width, rows, [("OK", Some(())), ("Cancel", None)]);
    open_form(dialog, cx, move |(), rows, cx| {
        cx.close();
        if let Some(action) = answer(rows) {
            cx.perform(action);
        }
    });
}

/// Asks for one of some lines, each of which has its action. A tab starts a second column.
pub fn choose(
    title: &str,
    explanation: &str,
    choices: Vec<(String, LibraryAction)>,
    current: Option<LibraryAction>,
    cx: &mut Context,
) {
    let (lines, actions): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    let mut list = List::new(lines.len().clamp(3, MOST_LINES_IN_VIEW), &[0, 92]);
    list.lines = lines;
    list.select(actions.iter().position(|it| Some(it) == current.as_ref()).unwrap_or_default());
    let rows = vec![Row::List(list), Row::Text(explanation.into())];
    open(title, 204, rows, cx, move |rows| actions.get(rows[0].chosen()?).cloned());
}

pub fn ask_for_name_and_note(name: &str, note: &str, cx: &mut Context) {
    let rows = vec![
        Row::field("Name", name, MAX_NAME_LENGTH),
        Row::Field { label: "Note", field: TextField::new(note, MAX_NOTE_LENGTH) },
        Row::Text("Both go with the file when you send it. Search finds them too.".into()),
    ];
    let answer = |rows: &[Row]| {
        Some(LibraryAction::SetNameAndNote(rows[0].text().into(), rows[1].text().into()))
    };
    open("Name and note", 296, rows, cx, answer);
}
