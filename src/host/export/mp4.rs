//! MP4, through an installed ffmpeg. The sound is made first, and then the pictures are piped in.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use super::{Projector, write_wav};
use crate::machine::{HEIGHT, Screen, TICKS_PER_SECOND, WIDTH};

pub(super) fn write(projector: &mut Projector, scale: usize, path: &Path) -> io::Result<()> {
    ffmpeg().arg("-version").output().map_err(|error| {
        io::Error::other(format!(
            "MP4 needs ffmpeg, which is not installed or would not start ({error})"
        ))
    })?;
    let sound = tempfile::NamedTempFile::new()?;
    write_wav(
        &mut Projector { film: projector.film, report: &mut |_| {}, percent: 0 },
        sound.path(),
    )?;
    projector.film.rewind();

    let pictures = format!(
        "-f rawvideo -pixel_format rgb24 -video_size {WIDTH}x{HEIGHT} -framerate {TICKS_PER_SECOND}"
    );
    let encoding = format!(
        "-vf scale=iw*{scale}:ih*{scale}:flags=neighbor -pix_fmt yuv420p -c:a aac -movflags +faststart -f mp4"
    );
    // A file, where a pipe that nobody reads could fill and stall ffmpeg.
    let mut log = tempfile::tempfile()?;
    let mut child = (ffmpeg().args(pictures.split(' ')).args(["-i", "pipe:0", "-f", "wav", "-i"]))
        .arg(as_file(sound.path()))
        .args(encoding.split(' '))
        .arg(as_file(path))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(log.try_clone()?)
        .spawn()?;
    let piped = child.stdin.take().map_or(Ok(()), |pipe| pipe_pictures(projector, pipe));
    let status = child.wait()?;
    if status.success() {
        return piped;
    }
    let mut complaint = String::new();
    log.rewind().and_then(|()| log.take(4096).read_to_string(&mut complaint))?;
    Err(io::Error::other(format!(
        "ffmpeg failed ({status}): {}",
        complaint.lines().next().unwrap_or_default()
    )))
}

fn ffmpeg() -> Command {
    let mut command = Command::new("ffmpeg");
    command.args(["-loglevel", "error", "-y"]);
    command
}

/// Keeps ffmpeg from reading a name as an option or an address.
fn as_file(path: &Path) -> OsString {
    ["file:".as_ref(), path.as_os_str()].into_iter().collect()
}

fn pipe_pictures(projector: &mut Projector, mut pipe: impl Write) -> io::Result<()> {
    let (mut screen, mut rgb) = (Screen::default(), Vec::new());
    while projector.advance().is_some() {
        projector.film.draw(&mut screen);
        let colours = screen.registers().map(|colour| colour.rgb());
        rgb.clear();
        rgb.extend(screen.pixels().iter().map(|&pen| colours[usize::from(pen)]));
        pipe.write_all(rgb.as_flattened())?;
    }
    Ok(())
}
