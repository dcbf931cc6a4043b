//! The list on which the operator adds and removes the initials that guests may not sign with.

use super::menu_page::{self, Focus, MenuEvent, MenuPage, MenuRow};
use super::text_entry::{TextEntry, TextKind};
use crate::app::{Context, DESK_SCHEME, Layer, NoAction, Program};
use crate::machine::{Canvas, Input, Shade};

const BUTTONS: [&str; 1] = ["Back"];
const EXPLANATION: &str = "A guest cannot sign a score with these initials, or with digits that \
                           look like them.\n\nScores that already have them are hidden from guests.";

pub struct InitialsList(MenuPage);

impl Default for InitialsList {
    fn default() -> Self {
        Self(MenuPage::new(Focus::Row(0)))
    }
}

/// The first row adds initials, and each of the others removes its own.
fn rows(cx: &Context) -> Vec<MenuRow> {
    let row = |label: &str, value: &str| MenuRow {
        label: label.into(),
        value: value.into(),
        has_arrows: false,
    };
    let listed = cx.settings().kiosk.refused_initials.iter().map(|it| row(it, "Remove"));
    [row("Add initials…", "")].into_iter().chain(listed).collect()
}

fn entry() -> TextEntry {
    TextEntry::new(
        TextKind::Initials,
        "Initials",
        "Which initials should be refused?",
        |text, cx| {
            let refused = &mut cx.settings_mut().kiosk.refused_initials;
            if refused.iter().any(|listed| listed.eq_ignore_ascii_case(text)) {
                return Err("Those are on the list already.");
            }
            if !text.is_empty() {
                refused.insert(0, text.into());
            }
            Ok(None)
        },
    )
}

impl Program for InitialsList {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::BareScreen(&DESK_SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let rows = rows(cx);
        match self.0.input(input, &rows, &BUTTONS, cx) {
            Some(MenuEvent::Row(0, _)) => cx.open(entry()),
            Some(MenuEvent::Row(row, _)) if row < rows.len() => {
                cx.settings_mut().kiosk.refused_initials.remove(row - 1);
            }
            Some(MenuEvent::Button(_) | MenuEvent::Back) => cx.close(),
            Some(MenuEvent::Row(..)) | None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.0.tick(cx.settings().kiosk.refused_initials.len() + 1, cx);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.0.draw(canvas, "Refused initials", &rows(cx), &BUTTONS, cx);
        menu_page::draw_explanation(canvas, 0, EXPLANATION, Shade::WHITE);
    }
}
