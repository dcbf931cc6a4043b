//! `prism-st export` renders a replay as a picture, a sound or a video.

use std::path::PathBuf;
use std::time::Duration;

use super::failure::{Failure, naming};
use super::{game_file, options, palettes, progress};
use crate::games::REGISTRY;
use crate::host::native::home::Home;
use crate::host::native::{export, notice};
use crate::machine::{ExportFormat, Palette, TICKS_PER_SECOND};
use crate::session::{ClipRange, ReplayClip};

/// Video keeps half of the colour resolution, which smears single pixels.
const DEFAULT_VIDEO_SCALE: u8 = 3;

#[derive(clap::Args)]
pub struct Args {
    /// A replay or a saved game
    file: PathBuf,
    /// Ends in .gif, .wav, .png or .pi1 (the last frame) or .mp4 (needs ffmpeg)
    out: PathBuf,
    /// Start here
    #[arg(long, value_name = "SECONDS", value_parser = ticks)]
    from: Option<u32>,
    /// Stop here
    #[arg(long, value_name = "SECONDS", value_parser = ticks)]
    to: Option<u32>,
    /// Make the picture N times 320x200 [default: 1, and 3 for .mp4]
    #[arg(long, value_name = "N", value_parser = options::scale())]
    scale: Option<u8>,
    /// A palette's name or file
    #[arg(long, value_name = "NAME|FILE", default_value = Palette::STANDARD)]
    palette: PathBuf,
    /// Leave out the time in which the players only think
    #[arg(long)]
    skip_thinking: bool,
}

fn ticks(seconds: &str) -> Result<u32, &'static str> {
    let time = seconds.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let time = time.ok_or("a time is a number of seconds, from 0 up")?;
    Ok((time.as_secs_f64() * f64::from(TICKS_PER_SECOND)).round() as u32)
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let Args { file, out, .. } = args;
    let Some(format) = out.extension().and_then(|extension| extension.to_str()?.parse().ok())
    else {
        let cause = "the name must end in .gif, .wav, .png, .pi1 or .mp4";
        return Err(Failure::Usage(format!("{}: {cause}", out.display())));
    };
    let ticks = args.from.unwrap_or(0)..=args.to.unwrap_or(u32::MAX);
    if ticks.is_empty() {
        return Err(Failure::Usage("--from is later than --to".into()));
    }
    let palette = palettes::find(&args.palette, &mut Home::of_user())?;
    let replay = game_file::read_replay(file)?;
    let player = REGISTRY.replay_player(replay.into()).map_err(naming(file))?;
    if *ticks.start() > player.length() {
        let seconds = f64::from(player.length()) / f64::from(TICKS_PER_SECOND);
        let cause = format!("--from is past the end, which is at {seconds:.2} seconds");
        return Err(Failure::in_file(file, cause));
    }
    let is_complete = player.replay().is_complete();

    let range = ClipRange { ticks, skip_thinking: args.skip_thinking };
    let mut clip = ReplayClip::new(player, range, palette);
    let default_scale = if format == ExportFormat::Mp4 { DEFAULT_VIDEO_SCALE } else { 1 };
    let scale = args.scale.unwrap_or(default_scale);
    let bar = progress::bar(100);
    let mut report = |percent: u8| bar.set_position(percent.into());
    let written = export::write(&mut clip, format, scale, out, &mut report);
    bar.finish_and_clear();
    written.map_err(naming(out))?;
    if !is_complete {
        let file = file.display();
        notice(format_args!("{file}: the recording was cut short, so the export ends at the cut"));
    }
    Ok(())
}
