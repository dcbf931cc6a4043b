//! `prism-st export` renders a replay as a picture, a sound or a video.

use std::path::PathBuf;
use std::time::Duration;

use super::failure::{Failure, naming};
use super::{game_file, options, palettes, progress};
use crate::games::REGISTRY;
use crate::host::native::home::Home;
use crate::host::native::{export, notice};
use crate::machine::{ExportFormat, Palette, TICKS_PER_SECOND};
use crate::replay::{Caption, Clip, Speed};
use crate::session::ReplayClip;

/// Video keeps half of the colour resolution, which smears single pixels.
const DEFAULT_VIDEO_SCALE: u8 = 3;

#[derive(clap::Args)]
pub struct Args {
    /// A replay or a saved game
    file: PathBuf,
    /// Ends in .gif, .wav, .png or .pi1 (the last frame) or .mp4 (needs ffmpeg)
    out: PathBuf,
    /// Start here
    #[arg(long, value_name = "SECONDS|M:SS", value_parser = ticks)]
    from: Option<u32>,
    /// Stop here
    #[arg(long, value_name = "SECONDS|M:SS", value_parser = ticks)]
    to: Option<u32>,
    /// Make the picture N times 320x200 [default: 1, 2 with --tv, and 3 for .mp4]
    #[arg(long, value_name = "N", value_parser = options::scale())]
    scale: Option<u8>,
    /// A palette's name or file
    #[arg(long, value_name = "NAME|FILE", default_value = Palette::STANDARD)]
    palette: PathBuf,
    /// Leave out the time in which the players only think
    #[arg(long)]
    skip_thinking: bool,
    /// Play this many times as fast, from 0.25 to 32
    #[arg(long, value_name = "X", default_value = "1")]
    speed: Speed,
    /// Put a line of text under the picture
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<Caption>,
    /// Keep only the board or the pit
    #[arg(long, value_name = "PART")]
    crop: Option<Crop>,
    /// Show the picture as on a 4:3 television, with scanlines and a border
    #[arg(long)]
    tv: bool,
    /// Join the game's best moments into a short film
    #[arg(long)]
    highlights: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Crop {
    #[value(alias = "pit")]
    Board,
}

/// Reads seconds, `M:SS` or `H:MM:SS`, where the seconds may have a fraction.
fn ticks(text: &str) -> Result<u32, &'static str> {
    const WRONG: &str = "a time is a number of seconds from 0 up, or is like 1:30";
    let (larger, seconds) =
        text.rsplit_once(':').map_or((None, text), |(rest, last)| (Some(rest), last));
    let seconds =
        seconds.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let seconds = seconds.ok_or(WRONG)?.as_secs_f64();
    let number = |text: &str| text.parse::<u32>().map(f64::from).or(Err(WRONG));
    let minutes = match larger.map(|larger| larger.split_once(':').ok_or(larger)) {
        None => 0.0,
        Some(_) if seconds >= 60.0 => return Err(WRONG),
        Some(Ok((_, minutes))) if number(minutes)? >= 60.0 => return Err(WRONG),
        Some(Ok((hours, minutes))) => 60.0 * number(hours)? + number(minutes)?,
        Some(Err(minutes)) => number(minutes)?,
    };
    Ok(((60.0 * minutes + seconds) * f64::from(TICKS_PER_SECOND)).round() as u32)
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let Args { file, out, .. } = args;
    let Some(format) = out.extension().and_then(|extension| extension.to_str()?.parse().ok())
    else {
        let cause = "the name must end in .gif, .wav, .png, .pi1 or .mp4";
        return Err(Failure::Usage(format!("{}: {cause}", out.display())));
    };
    let clip = Clip {
        from: args.from.unwrap_or(0),
        to: args.to,
        highlights: args.highlights,
        speed: args.speed,
        skip_thinking: args.skip_thinking,
        caption: args.caption.clone().unwrap_or_default(),
        crop: args.crop.is_some(),
        tv: args.tv,
    };
    if clip.to.is_some_and(|to| to < clip.from) {
        return Err(Failure::Usage("--from is later than --to".into()));
    }
    if format == ExportFormat::Pi1 && (clip.crop || clip.tv || args.caption.is_some()) {
        let cause = "a .pi1 file holds the plain screen, so it takes no --crop, --tv or --caption";
        return Err(Failure::Usage(cause.into()));
    }
    let palette = palettes::find(&args.palette, &mut Home::of_user())?;
    let replay = game_file::read_replay(file)?;
    let player = REGISTRY.replay_player(replay.into()).map_err(naming(file))?;
    if clip.from > player.length() {
        let seconds = f64::from(player.length()) / f64::from(TICKS_PER_SECOND);
        let cause = format!("--from is past the end, which is at {seconds:.2} seconds");
        return Err(Failure::in_file(file, cause));
    }
    let is_complete = player.replay().is_complete();

    let mut frames = ReplayClip::new(player, clip, palette).map_err(naming(file))?;
    let default_scale = if format == ExportFormat::Mp4 { DEFAULT_VIDEO_SCALE } else { 1 };
    let framing = frames.framing(args.scale.unwrap_or(default_scale));
    let bar = progress::bar(100);
    let report = |percent: u8| {
        if bar.position() != u64::from(percent) {
            bar.set_position(percent.into());
        }
        true
    };
    let written = export::write(&mut frames, format, &framing, out, &report);
    bar.finish_and_clear();
    written.map_err(naming(out))?;
    if !is_complete {
        let file = file.display();
        notice(format_args!("{file}: the recording was cut short, so the export ends at the cut"));
    }
    Ok(())
}
