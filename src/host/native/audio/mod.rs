//! Plays the machine's sound on the real sound card, when there is one. The window calls this.

mod device;
mod health;
mod playback;
mod rate_control;
#[cfg(test)]
#[cfg(target_os = "linux")]
mod tests;

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use self::playback::Queue;
use crate::machine::sound::Registers;

/// This never blocks and never fails: at worst it is silent.
pub struct Speaker {
    queue: Arc<Queue>,
    /// Dropping this tells the thread that owns the device to close it.
    _open: Sender<Infallible>,
}

impl Speaker {
    /// Returns at once; the device is opened in the background.
    pub fn open() -> Self {
        let queue = Arc::new(Queue::new(playback::QUEUE_TICKS));
        let (open, closing) = mpsc::channel();
        let shared = Arc::clone(&queue);
        let thread = thread::Builder::new().name("speaker".into());
        if let Err(error) = thread.spawn(move || device::keep_open(&shared, &closing)) {
            device::report_no_sound(error);
        }
        Self { queue, _open: open }
    }

    /// Queues one tick of sound. If nothing is playing the queue, the oldest tick is lost.
    pub fn play(&mut self, registers: Registers) {
        self.queue.force_push(registers);
    }
}
