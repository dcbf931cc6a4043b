//! Makes an MP4 for an export, through an installed ffmpeg. The sound is written to a temporary
//! file first, and then the pictures are piped in.

use std::ffi::OsString;
use std::io::{self, BufWriter, Read, Seek};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::signals;
use crate::host::portable::export::{ReportedFrames, write_raw_video};
use crate::machine::TICKS_PER_SECOND;
use crate::machine::export::{Framer, Framing};

const POLL_EVERY: Duration = Duration::from_millis(10);

pub fn write_mp4(frames: &mut ReportedFrames, framing: &Framing, path: &Path) -> io::Result<()> {
    ffmpeg().arg("-version").output().map_err(|error| {
        io::Error::other(format!(
            "MP4 needs ffmpeg, which is not installed or would not start ({error})"
        ))
    })?;
    let deferral = signals::defer()?;
    let sound = tempfile::NamedTempFile::new()?;
    let _cleanup = deferral.remove_on_signal(sound.path());
    let sound = sound; // Locals are dropped in reverse order, and the file must go first.
    frames.write_soundtrack(BufWriter::new(sound.as_file()))?;

    // Where pixels are only to be enlarged, ffmpeg does that faster than a pipe can carry them.
    let scale = if framing.is_television { 1 } else { framing.scale };
    let framer = Framer::new(&Framing { scale: framing.scale / scale, ..framing.clone() });
    let [width, height] = framer.size();

    let pictures = format!(
        "-f rawvideo -pixel_format rgb24 -video_size {width}x{height} -framerate {TICKS_PER_SECOND}"
    );
    // Older releases of ffmpeg take the colour tags from the options, and newer ones from the frames.
    let encoding = format!(
        "-vf scale=iw*{scale}:ih*{scale}:flags=neighbor+accurate_rnd:out_color_matrix=bt709:out_range=tv,\
        format=yuv420p,setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709 \
        -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709 \
        -c:a aac -movflags +faststart+write_colr -f mp4"
    );
    // The log is a file, because a pipe that nobody reads could fill and stall ffmpeg.
    let mut log = tempfile::tempfile()?;
    let mut command = ffmpeg();
    command.args(pictures.split(' ')).args(["-i", "pipe:0", "-f", "wav", "-i"]);
    command.arg(as_file(sound.path())).args(encoding.split(' ')).arg(as_file(path));
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(log.try_clone()?);

    let deferral = signals::defer()?;
    let mut child = command.spawn()?;
    let pipe = child.stdin.take();
    let child = Arc::new(Mutex::new(child));
    let shared = Arc::clone(&child);
    let _cleanup = deferral.on_signal(move || {
        let mut child = shared.lock().unwrap_or_else(PoisonError::into_inner);
        // This fails only if ffmpeg has already exited.
        let _ = child.kill().and_then(|()| child.wait());
    });
    let piped = pipe.map_or(Ok(()), |pipe| write_raw_video(frames, &framer, pipe));
    let status = wait(&child)?;
    frames.check_complete()?;
    if status.success() {
        return piped;
    }
    let mut message = String::new();
    log.rewind().and_then(|()| log.take(4096).read_to_string(&mut message))?;
    let first_line = message.lines().next().unwrap_or_default();
    Err(io::Error::other(format!("ffmpeg failed ({status}): {first_line}")))
}

fn ffmpeg() -> Command {
    let mut command = Command::new("ffmpeg");
    command.args(["-loglevel", "error", "-y"]);
    // Ctrl+C must reach only this program, which decides whether the export is to be finished.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    // Windows would open a console for it.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut command,
        winsafe::co::CREATE::NO_WINDOW.raw(),
    );
    command
}

/// Waits without holding the lock, so that a signal can still kill the child.
fn wait(child: &Mutex<Child>) -> io::Result<ExitStatus> {
    loop {
        if let Some(status) = child.lock().unwrap_or_else(PoisonError::into_inner).try_wait()? {
            return Ok(status);
        }
        thread::sleep(POLL_EVERY);
    }
}

/// Keeps ffmpeg from reading a name as an option or an address.
fn as_file(path: &Path) -> OsString {
    ["file:".as_ref(), path.as_os_str()].into_iter().collect()
}
