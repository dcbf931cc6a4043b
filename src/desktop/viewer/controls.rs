//! What the player can ask of the replay viewer, and the menus and buttons that offer it.

use super::playback::{Motion, Playback};
use crate::app::{Context, UiAction};
use crate::machine::{Action, ExportFormat, Key, Ramp, Rect};
use crate::ui::{Item, Menu, Shortcut, Toolbar};

const BUTTONS: Rect = Rect::new(1, 188, 318, 11);

#[derive(Clone, Copy)]
pub enum ViewerAction {
    PlayOrPause,
    Rewind,
    PreviousMove,
    NextMove,
    ChangeSpeed(isize),
    ToggleSkipThinking,
    Step(i32),
    Seek(u32),
    PlayFromHere,
    Exit,
    MarkStart,
    MarkEnd,
    CycleScale,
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
        (22, "◀◀", lettered("Rewind", Rewind, 'r').checked(playback.motion == Motion::Backward)),
        (31, "Prev", Item::new("Previous move", PreviousMove).on(Action::Left).repeating()),
        (31, "Next", Item::new("Next move", NextMove).on(Action::Right).repeating()),
        (31, "Slow", Item::new("Slower", ChangeSpeed(-1)).on(Action::Down)),
        (31, "Fast", Item::new("Faster", ChangeSpeed(1)).on(Action::Up)),
        (28, "Skip", skip),
        (58, "Play on", play_on),
        (36, "Exit", Item::new("Exit", Exit).on(Action::Cancel)),
    ]
}

pub fn toolbar(playback: &Playback, plate_ramp: Option<Ramp>) -> Toolbar<ViewerAction> {
    let buttons = main_items(playback).map(|(share, label, item)| (share, item.labelled(label)));
    let Some(ramp) = plate_ramp else { return Toolbar::new(BUTTONS, buttons) };
    let [play, rewind, previous, next, slow, fast, _, play_on, exit] =
        buttons.map(|(_, item)| item);
    Toolbar::on_plates(
        ramp,
        vec![play, rewind.labelled("Rewind"), previous, next, fast, slow, play_on, exit],
    )
}

pub fn menus(playback: &Playback, is_reviewing: bool, cx: &Context) -> Vec<Menu<ViewerAction>> {
    use ViewerAction::*;
    let [moving @ .., play_on, exit] = main_items(playback).map(|(.., item)| item);
    let rest = [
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
        Item::new(format!("Scale: {}x", cx.settings().export_scale), CycleScale),
        lettered("GIF", Export(ExportFormat::Gif), 'g').starting_group(),
        Item::new("Video (MP4)", Export(ExportFormat::Mp4)),
        Item::new("Sound (WAV)", Export(ExportFormat::Wav)),
        Item::new("This frame (PNG)", Export(ExportFormat::Png)),
    ];
    let help = [
        Item::new("Keys", Help).on(Action::Help),
        lettered("Review the game", ToggleReview, 'v').checked(is_reviewing),
        lettered("Next blunder", NextBlunder, 'b').enabled(is_reviewing),
    ];
    let playing = moving.into_iter().chain(rest);
    vec![Menu::new("Tape", playing), Menu::new("Export", export), Menu::new("Help", help)]
}
