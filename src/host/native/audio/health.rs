//! Tells a sound device that has failed from one that has only reported an error, so that
//! `device` knows when to open it again.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rodio::Source;
use rodio::cpal::ErrorKind;

/// A device has failed if it has taken no sound since its last error.
///
/// Most kinds of error do not tell: ALSA's PulseAudio plugin may report an I/O error as a healthy
/// stream starts (alsa-project/alsa-plugins#65).
#[derive(Clone, Default)]
pub struct Health {
    silent_since_error: Arc<AtomicBool>,
    /// When the default device changes, Windows says so once and goes on playing to the old one.
    is_invalidated: Arc<AtomicBool>,
    has_run_dry: Arc<AtomicBool>,
}

impl Health {
    /// A device that takes this much sound is working. Every device takes more than this at a time.
    const CHECK_INTERVAL: Duration = Duration::from_millis(1);

    /// Wraps the sound that the device will be given.
    pub fn watch<S: Source>(&self, sound: S) -> impl Source + use<S> {
        let silent = Arc::clone(&self.silent_since_error);
        sound.periodic_access(Self::CHECK_INTERVAL, move |_| silent.store(false, Ordering::Relaxed))
    }

    /// Whether the device has ever been left with nothing to play.
    pub fn has_run_dry(&self) -> bool {
        self.has_run_dry.load(Ordering::Relaxed)
    }

    pub fn note_error(&self, kind: ErrorKind) {
        self.has_run_dry.fetch_or(kind == ErrorKind::Xrun, Ordering::Relaxed);
        self.is_invalidated.fetch_or(kind == ErrorKind::StreamInvalidated, Ordering::Relaxed);
        self.silent_since_error.store(true, Ordering::Relaxed);
    }

    pub fn has_failed(&self) -> bool {
        self.silent_since_error.load(Ordering::Relaxed)
            || self.is_invalidated.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use rodio::source::SineWave;

    use super::*;

    #[test]
    fn an_error_counts_only_until_the_device_takes_sound_again() {
        let health = Health::default();
        let mut sound = health.watch(SineWave::new(220.0));
        assert!(!health.has_failed());
        for _ in 0..3 {
            health.note_error(ErrorKind::DeviceChanged);
            assert!(health.has_failed());
            sound.nth(256);
            assert!(!health.has_failed());
        }
    }

    #[test]
    fn only_an_underrun_calls_for_a_larger_buffer() {
        let health = Health::default();
        health.note_error(ErrorKind::DeviceChanged);
        assert!(!health.has_run_dry());
        health.note_error(ErrorKind::Xrun);
        assert!(health.has_run_dry());
    }

    #[test]
    fn a_stream_that_is_invalidated_has_failed_even_if_it_plays_on() {
        let health = Health::default();
        health.note_error(ErrorKind::StreamInvalidated);
        health.watch(SineWave::new(220.0)).nth(256);
        assert!(health.has_failed());
    }
}
