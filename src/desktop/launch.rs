//! What the host can open on the desktop, at the start or when the player opens a file.

use super::action::DesktopAction;
use super::boot::BootScreen;
use super::stack::ProgramStack;
use super::viewer::Viewer;
use super::{open_replay, replays};
use crate::app::{Context, Program, Question, Rom, Transition};
use crate::machine::text::LineError;
use crate::machine::{Location, Palette, Picture};
use crate::profile::IfExists;
use crate::replay::Replay;

pub enum Launch {
    /// Opens the title screen of a ROM or, with none, boots to the desk. `latest` holds each ROM's
    /// last recording, newest first, and the player can go back to those that are unfinished.
    Title { rom: Option<Rom>, latest: Vec<(Location, Replay)> },
    /// Starts a ROM with no title screen and no questions.
    Start(Rom),
    /// Carries a replay on from its end.
    Resume(Replay),
    /// Shows a replay in the viewer, which is told its file if it has one.
    Watch(Replay, Option<Location>),
    /// Carries the game on if it is unfinished and has no clip, and shows it otherwise. A game by link
    /// always opens on its board.
    ResumeOrWatch(Replay, Option<Location>),
    /// Takes the place of whatever is on the screen, as a hosted game does.
    Program(Box<dyn Program>),
    /// Lies over whatever is on the screen, as a list of games or a call to a host does.
    Dialog(Box<dyn Program>),
    /// Uses a palette for this run, without changing the settings.
    Palette(Palette),
    /// Puts a picture on the desk, and writes its `bytes` to `file` among the wallpapers.
    Wallpaper { file: Location, picture: Picture, bytes: Vec<u8> },
}

impl Launch {
    pub(super) fn run(self, stack: &mut ProgramStack, cx: &mut Context) -> Result<(), LineError> {
        match self {
            Self::Title { rom, latest } => open_title(rom, latest, stack, cx),
            Self::Start(rom) => {
                cx.library_mut().add_rom(rom.clone());
                let program = rom.contents.start(&rom, cx);
                cx.go(Transition::Start(program));
            }
            Self::Resume(replay) if open_replay::refuses(&replay, false, stack, cx) => {}
            Self::Watch(replay, _) if open_replay::refuses(&replay, true, stack, cx) => {}
            Self::Resume(replay) => {
                let program = replays::resume(&replay, None, cx)?;
                replays::warn_if_cut_short(&replay, cx);
                cx.go(Transition::Start(program));
            }
            Self::Watch(replay, file) => Viewer::new(replay, file, cx)?.open(Transition::Start, cx),
            Self::ResumeOrWatch(replay, file) => {
                let is_playing = cx.registry().verify(&replay)?.report().is_playing();
                let resumes = (is_playing || replay.header.by_link.is_some())
                    && replay.annotations.clip.is_none();
                if resumes { Self::Resume(replay) } else { Self::Watch(replay, file) }
                    .run(stack, cx)?;
            }
            Self::Program(program) => cx.go(Transition::Start(program)),
            Self::Dialog(program) => cx.go(Transition::Open(program)),
            Self::Palette(palette) => {
                cx.library_mut().add_palette(palette.clone());
                cx.library_mut().palette = palette;
            }
            Self::Wallpaper { file, picture, bytes } => {
                let name = file.stem();
                cx.library_mut().add_palette(Palette::from_picture(name, &picture));
                cx.library_mut().wallpapers.insert(name.into(), picture);
                cx.settings_mut().wallpaper = name.into();
                cx.tell(format!("{name} is now the wallpaper, and among the palettes."));
                let storage = &cx.profile().storage;
                storage.notify_if_failed(storage.write(file, bytes, IfExists::Replace));
            }
        }
        Ok(())
    }
}

/// The newest game is offered if it was interrupted, or if it is one that plays in a window.
fn open_title(
    rom: Option<Rom>,
    latest: Vec<(Location, Replay)>,
    stack: &mut ProgramStack,
    cx: &mut Context,
) {
    let title = rom.clone().map(|rom| DesktopAction::OpenTitle(cx.library_mut().add_rom(rom)));
    let is_in_window = rom.as_ref().is_some_and(|rom| rom.info().group.is_some());
    let mut resume = None;
    for (file, replay) in latest.into_iter().rev() {
        let game = cx.registry().verify(&replay).inspect_err(|error| {
            cx.tell(format!("A recorded game cannot be resumed. {}: {error}", file.name()));
        });
        let is_playing = game.is_ok_and(|game| game.report().is_playing());
        if rom.as_ref().is_none_or(|rom| rom.name == replay.header.rom) {
            let is_offered = is_playing && (is_in_window || !replay.is_complete());
            resume = is_offered.then_some(DesktopAction::Continue(cx.shell().unfinished.len()));
        }
        if is_playing {
            stack.unfinished.add_recording(file, replay, cx);
        }
    }
    if resume.is_some() {
        let text = "Your last game is not over. It can go on from where it stopped.";
        let answers = [("Resume", resume), ("Not now", title)];
        cx.open(Question::new("Welcome back", text, answers).suggesting_first());
    } else if let Some(title) = title {
        cx.perform(title);
    } else {
        cx.open(BootScreen::default());
    }
}
