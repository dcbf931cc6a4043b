//! Opens the default sound device, and opens it again whenever it has gone or changed.

use std::convert::Infallible;
use std::fmt::Display;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use rodio::cpal::BufferSize;
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, Source};

use super::health::Health;
use super::playback::{Playback, Queue};
use crate::host::native::terminal::notice;

/// A small buffer makes sound prompt, but leaves gaps on a busy machine. It is doubled after each.
const FIRST_BUFFER_SAMPLES: u32 = 512;
const LARGEST_BUFFER_SAMPLES: u32 = 2048;
const CHECK_EVERY: Duration = Duration::from_secs(1);
/// A dead stream reports its error again as fast as it is allowed to.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(10);

/// Plays `queue` on whatever device there is, until `closing` loses its sender.
pub fn keep_open(queue: &Arc<Queue>, closing: &Receiver<Infallible>) {
    let mut connection: Option<Connection> = None;
    let mut reported = false;
    let mut buffer = FIRST_BUFFER_SAMPLES;
    loop {
        silence_alsa_log();
        connection.take_if(|connection| connection.health.has_failed());
        if buffer < LARGEST_BUFFER_SAMPLES
            && connection.take_if(|connection| connection.health.has_run_dry()).is_some()
        {
            buffer *= 2;
        }
        if connection.is_none() {
            match Connection::open(queue, buffer) {
                Ok(opened) => connection = Some(opened),
                Err(_) if reported => {}
                Err(_) => {
                    report_no_sound("no sound device could be opened");
                    reported = true;
                }
            }
        }
        if closing.recv_timeout(CHECK_EVERY) == Err(RecvTimeoutError::Disconnected) {
            return;
        }
    }
}

pub fn report_no_sound(cause: impl Display) {
    notice(format_args!("playing without sound: {cause}"));
}

struct Connection {
    _sink: MixerDeviceSink,
    health: Health,
}

impl Connection {
    fn open(queue: &Arc<Queue>, buffer_samples: u32) -> Result<Self, DeviceSinkError> {
        let health = Health::default();
        let playback = health.watch(Playback::new(Arc::clone(queue)));
        let reporter = health.clone();
        let mut builder = DeviceSinkBuilder::from_default_device()?;
        if cfg!(target_os = "linux") {
            // ALSA sends mono to both speakers, and rodio's mixer has half as much to do.
            builder = builder.with_channels(playback.channels());
        }
        let mut sink = builder
            .with_sample_rate(playback.sample_rate())
            .with_buffer_size(BufferSize::Fixed(buffer_samples))
            .with_error_callback(move |error| {
                silence_alsa_log();
                reporter.note_error(error.kind());
                thread::sleep(PAUSE_AFTER_ERROR);
            })
            .open_sink_or_fallback()?;
        sink.log_on_drop(false);
        // What was queued while there was no device is too late to be heard.
        while queue.pop().is_some() {}
        sink.mixer().add(playback);
        Ok(Self { _sink: sink, health })
    }
}

/// Sends what ALSA would print from this thread to a buffer, which the next call throws away.
fn silence_alsa_log() {
    // If this fails, the only harm is that ALSA prints its messages.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
