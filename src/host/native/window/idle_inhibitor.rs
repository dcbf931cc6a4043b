//! Holds the screen saver off for a kiosk and during play by pad, which the system does not count
//! as input. The machine's thread calls this.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;
use std::{io, thread};

use crate::machine::Event;
use crate::machine::input::{FULL_TILT, PadEvent};

/// The screen saver is free to start after this long with no activity.
const HOLD_FOR: Duration = Duration::from_secs(60);
const RESET_EVERY: Duration = Duration::from_secs(1);

/// The system may be slow to answer, so a thread of its own does the asking.
pub struct IdleInhibitor(SyncSender<()>);

/// Whether an event shows that somebody is using a pad. A stick that drifts does not.
pub fn is_play(event: &Event) -> bool {
    match event {
        Event::Pad(_, PadEvent::Down(_)) => true,
        Event::Pad(_, PadEvent::Tilt(_, tilt)) => tilt.saturating_abs() > FULL_TILT / 2,
        _ => false,
    }
}

impl IdleInhibitor {
    pub fn start(is_x11: bool) -> io::Result<Self> {
        let (sender, activity) = mpsc::sync_channel(1);
        thread::Builder::new().name("idle".into()).spawn(move || inhibit(&activity, is_x11))?;
        Ok(Self(sender))
    }

    pub fn note_activity(&self) {
        // If the channel is full, the thread has been told already.
        let _ = self.0.try_send(());
    }
}

fn inhibit(activity: &Receiver<()>, is_x11: bool) {
    while activity.recv().is_ok() {
        // A system that has no such service has no screen saver that would heed it.
        let _awake = keepawake::Builder::default()
            .display(true)
            .reason("A game is being played")
            .app_name("Prism ST")
            .app_reverse_domain("prism-st")
            .create();
        loop {
            if is_x11 {
                #[cfg(target_os = "linux")]
                reset_x11_idle_time();
            }
            thread::sleep(RESET_EVERY);
            if activity.recv_timeout(HOLD_FOR).is_err() {
                break;
            }
        }
    }
}

/// The X server's own screen saver, and its power saving, go by this time alone.
#[cfg(target_os = "linux")]
fn reset_x11_idle_time() -> Option<()> {
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};

    let (server, _) = x11rb::connect(None).ok()?;
    server.force_screen_saver(ScreenSaver::RESET).ok()?.check().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::input::{Axis, PadButton, PadId};

    #[test]
    fn presses_and_pushes_are_play_but_drift_is_not() {
        let events = [
            PadEvent::Down(PadButton::South),
            PadEvent::Tilt(Axis::LeftX, -FULL_TILT),
            PadEvent::Tilt(Axis::RightY, 12),
            PadEvent::Unplugged,
        ];
        let verdicts = events.map(|event| is_play(&Event::Pad(PadId(0), event)));
        assert_eq!(verdicts, [true, true, false, false]);
    }
}
