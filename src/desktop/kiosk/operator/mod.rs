//! The menu on which a kiosk is set up and looked after. A kiosk opens it for its operator, and the
//! desktop for an owner who may then start the kiosk.

mod game_list;
mod initials_list;
mod menu_page;
mod picture_list;
mod pin;
mod setting;
mod text_entry;

use menu_page::{Focus, MenuEvent, MenuPage, MenuRow};
pub use pin::admit_operator;
use setting::Setting;
use strum::VariantArray;

use super::chord;
use crate::app::{
    AppEvent, Context, DESK_SCHEME, Layer, Program, Question, Status, UiAction, scores,
};
use crate::desktop::action::DesktopAction;
use crate::machine::{Canvas, Input, Shade};

/// A second press of Confirm, after the PIN, must not quit.
const DEFAULT_BUTTON: usize = 1;

#[derive(Clone, Copy)]
pub enum OperatorAction {
    Quit,
    BackToLoop,
    Close,
    AskToStart,
    Start,
    DeleteScores,
    ControlPanel,
    Statistics,
}

impl UiAction for OperatorAction {}

impl OperatorAction {
    fn buttons(cx: &Context) -> [Self; 5] {
        // A web page cannot quit.
        let may_quit = cx.is_kiosk() && cx.allows(&DesktopAction::Quit);
        let leave = if may_quit { Self::Quit } else { Self::Close };
        let run = if cx.is_kiosk() { Self::BackToLoop } else { Self::AskToStart };
        [leave, run, Self::DeleteScores, Self::ControlPanel, Self::Statistics]
    }

    fn label(self) -> &'static str {
        match self {
            Self::Quit => "Quit",
            Self::BackToLoop => "Back to the loop",
            Self::Close => "Close",
            Self::AskToStart | Self::Start => "Start the kiosk",
            Self::DeleteScores => "Delete scores",
            Self::ControlPanel => "Control panel",
            Self::Statistics => "Statistics",
        }
    }

    fn explanation(self, cx: &Context) -> String {
        match self {
            Self::Quit => "Ends the program.".into(),
            Self::BackToLoop => {
                format!("Hands the machine back to the guests.\n\n{}", way_back(cx))
            }
            Self::Close => "Goes back to the desktop.".into(),
            Self::AskToStart | Self::Start => {
                format!("Hands the machine over to guests.\n\n{}", way_back(cx))
            }
            Self::DeleteScores => "Shows the high scores, and lets you delete any of them.".into(),
            Self::ControlPanel => "The picture, the volume, and the keys and buttons.".into(),
            Self::Statistics => "Plays and minutes for each game and day, also as CSV.".into(),
        }
    }
}

/// Says how the operator can open this menu in the kiosk.
fn way_back(cx: &Context) -> String {
    let kiosk = &cx.settings().kiosk;
    let keys: Vec<_> = kiosk.chord.iter().map(ToString::to_string).collect();
    let mut buttons: Vec<_> = kiosk.pad_chord.iter().map(ToString::to_string).collect();
    if kiosk.pad_chord == chord::both_buttons(cx) {
        buttons = vec!["both buttons".into()];
    }
    let chords = [keys, buttons].map(|chord| chord.join(" + "));
    match Vec::from_iter(chords.into_iter().filter(|chord| !chord.is_empty())).join(", or ") {
        none if none.is_empty() => "No keys or buttons will open this menu again.".into(),
        chords => format!("To open this menu again, hold {chords} for three seconds."),
    }
}

fn rows(cx: &Context) -> Vec<MenuRow> {
    Setting::VARIANTS.iter().map(|setting| setting.row(cx)).collect()
}

pub struct OperatorMenu(MenuPage);

impl OperatorMenu {
    pub fn unlocked() -> Self {
        Self(MenuPage::new(Focus::Button(DEFAULT_BUTTON)))
    }
}

impl Program for OperatorMenu {
    type Action = OperatorAction;

    fn layer(&self) -> Layer {
        Layer::BareScreen(&DESK_SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let buttons = OperatorAction::buttons(cx);
        match self.0.input(input, &rows(cx), &buttons.map(OperatorAction::label), cx) {
            Some(MenuEvent::Row(row, by)) => Setting::VARIANTS[row].change(by, cx),
            Some(MenuEvent::Button(button)) => cx.perform(buttons[button]),
            Some(MenuEvent::Back) if cx.is_kiosk() => cx.perform(OperatorAction::BackToLoop),
            Some(MenuEvent::Back) => cx.perform(OperatorAction::Close),
            None => {}
        }
    }

    fn perform(&mut self, action: OperatorAction, cx: &mut Context) {
        match action {
            OperatorAction::Quit => cx.perform(DesktopAction::Quit),
            OperatorAction::BackToLoop => cx.perform(DesktopAction::EndVisit),
            OperatorAction::Close => cx.close(),
            OperatorAction::AskToStart => {
                let text =
                    format!("Guests will be able to play, but not to leave. {}", way_back(cx));
                let answers = [("Start", Some(OperatorAction::Start)), ("Cancel", None)];
                cx.open(Question::new("Start the kiosk?", text, answers));
            }
            OperatorAction::Start => cx.emit(AppEvent::KioskRequested),
            OperatorAction::DeleteScores => cx.perform(DesktopAction::ShowScores),
            OperatorAction::ControlPanel => cx.perform(DesktopAction::ControlPanel),
            OperatorAction::Statistics => {
                let screen = scores::StatisticsScreen::new(cx);
                cx.open(screen);
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.0.tick(Setting::VARIANTS.len(), cx);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let buttons = OperatorAction::buttons(cx);
        let title = if cx.is_kiosk() { "Operator" } else { "Kiosk" };
        self.0.draw(canvas, title, &rows(cx), &buttons.map(OperatorAction::label), cx);
        let explanation = match self.0.focus {
            Focus::Row(row) => Setting::VARIANTS[row].explanation(cx),
            Focus::Button(button) => buttons[button].explanation(cx),
        };
        menu_page::draw_explanation(canvas, 0, &explanation, Shade::WHITE);
    }

    fn status(&self) -> Status<'_> {
        Status { is_at_rest: true, ..Status::default() }
    }
}
