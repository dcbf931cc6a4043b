//! What the player can ask of the replay viewer, and the menus and buttons that offer it.

use super::Viewer;
use super::playback::{Motion, Playback};
use crate::app::{Context, UiAction};
use crate::machine::{Action, ExportFormat, Key, Ramp, Rect};
use crate::replay::Clip;
use crate::ui::{Item, Menu, Shortcut, Toolbar};

const BUTTONS: Rect = Rect::new(1, 188, 318, 11);

#[derive(Clone)]
pub enum ViewerAction {
    PlayOrPause,
    Rewind,
    PreviousMove,
    NextMove,
    PreviousHighlight,
    NextHighlight,
    Slower,
    Faster,
    ToggleSkipThinking,
    Step(i32),
    Seek(u32),
    PlayFromHere,
    Exit,
    MarkStart,
    MarkEnd,
    ClearMarks,
    MakeClip,
    SaveClip(Clip),
    AddToLibrary,
    Download,
    Export(ExportFormat),
    Help,
    ToggleReview,
    NextBlunder,
}

/// A kiosk's guest never reaches the viewer.
impl UiAction for ViewerAction {}

fn lettered(label: &'static str, action: ViewerAction, letter: char) -> Item<ViewerAction> {
    Item::new(label, action).key(Shortcut::Plain(letter))
}

/// The items that have buttons too, each with its share of the row and its label there.
fn main_items(playback: &Playback) -> [(i32, &'static str, Item<ViewerAction>); 9] {
    use ViewerAction::*;
    let play = if playback.motion == Motion::Stopped { "Play" } else { "Pause" };
    let skip = lettered("Skip thinking", ToggleSkipThinking, 's').checked(playback.skips_thinking);
    let play_on = Item::new("Play from here", PlayFromHere).on(Action::Confirm).starting_group();
    [
        (54, play, Item::new(play, PlayOrPause).on(Action::Rotate)),
        (
            30,
            "Clip",
            Item::new("Make a clip…", MakeClip).on(Action::Fire).key(Shortcut::Plain('c')),
        ),
        (31, "Prev", Item::new("Previous move", PreviousMove).on(Action::Left).repeating()),
        (31, "Next", Item::new("Next move", NextMove).on(Action::Right).repeating()),
        (31, "Slow", Item::new("Slower", Slower).on(Action::Down)),
        (31, "Fast", Item::new("Faster", Faster).on(Action::Up)),
        (28, "Skip", skip),
        (58, "Play on", play_on),
        (36, "Exit", Item::new("Exit", Exit).on(Action::Cancel)),
    ]
}

pub fn toolbar(playback: &Playback, plate_ramp: Option<Ramp>) -> Toolbar<ViewerAction> {
    let buttons = main_items(playback).map(|(share, label, item)| (share, item.labelled(label)));
    let Some(ramp) = plate_ramp else { return Toolbar::new(BUTTONS, buttons) };
    let [play, clip, previous, next, slow, fast, _, play_on, exit] = buttons.map(|(_, item)| item);
    Toolbar::on_plates(ramp, vec![play, previous, next, clip, fast, slow, play_on, exit])
}

pub fn menus(viewer: &Viewer, cx: &Context) -> Vec<Menu<ViewerAction>> {
    use ViewerAction::*;
    let (playback, is_reviewing) = (&viewer.playback, viewer.review.is_some());
    let [play, clip, moving @ .., play_on, exit] = main_items(playback).map(|(.., item)| item);
    let rewind = lettered("Rewind", Rewind, 'r').checked(playback.motion == Motion::Backward);
    let highlight = |label, action, button, letter| {
        Item::new(label, action).on(button).key(Shortcut::Plain(letter))
    };
    let rest = [
        highlight("Previous highlight", PreviousHighlight, Action::TakeBack, 'p').starting_group(),
        highlight("Next highlight", NextHighlight, Action::Hint, 'n'),
        lettered("Frame back", Step(-1), ',').repeating().starting_group(),
        lettered("Frame forward", Step(1), '.').repeating(),
        Item::new("To the start", Seek(0)).key(Shortcut::Key(Key::Home)),
        Item::new("To the end", Seek(u32::MAX)).key(Shortcut::Key(Key::End)),
        play_on,
        exit,
    ];
    let export = [
        lettered("Mark the start", MarkStart, '['),
        lettered("Mark the end", MarkEnd, ']'),
        Item::new("Clear the marks", ClearMarks),
        clip.starting_group(),
        lettered("GIF at once", Export(ExportFormat::Gif), 'g'),
        Item::new("This frame (PNG)", Export(ExportFormat::Png)),
        lettered("Add to the library", AddToLibrary, 'a')
            .enabled(!viewer.is_in_library())
            .starting_group(),
    ];
    let download = cx.is_in_browser().then(|| lettered("Download the replay", Download, 'd'));
    let export = export.into_iter().chain(download);
    let help = [
        Item::new("Keys", Help).on(Action::Help),
        lettered("Review the game", ToggleReview, 'v').checked(is_reviewing),
        lettered("Next blunder", NextBlunder, 'b').enabled(is_reviewing),
    ];
    let playing = [play, rewind].into_iter().chain(moving).chain(rest);
    vec![Menu::new("Tape", playing), Menu::new("Export", export), Menu::new("Help", help)]
}
