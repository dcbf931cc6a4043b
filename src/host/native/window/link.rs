//! What the window's thread and the machine's thread tell each other, and how each makes sure that
//! the other ends cleanly.

use std::cell::RefCell;
use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};

use crossbeam_queue::ArrayQueue;
use winit::event_loop::EventLoopProxy;

use crate::machine::display_settings::{DisplaySettings, WindowSettings};
use crate::machine::{Event, Screen};

#[derive(Clone, Default, PartialEq)]
pub struct Frame {
    pub screen: Screen,
    pub display: DisplaySettings,
}

pub enum ToMachine {
    /// This comes first, unless no window can be opened.
    Opened {
        window: WindowLink,
        is_x11: bool,
    },
    Event(Event),
    Focus(bool),
    DroppedFile(PathBuf),
    /// How the window should open next time.
    Placement(WindowSettings),
    Quit,
}

pub enum ToWindow {
    FrameReady,
    ToggleFullscreen,
    /// The desktop has become a kiosk since the window was opened.
    BecomeKiosk,
    Close,
}

/// The machine's hold on the window, which closes when this is dropped. It never waits.
pub struct WindowLink {
    pub proxy: EventLoopProxy<ToWindow>,
    /// This holds only the newest frame, however long the window takes to collect it.
    pub frames: Arc<ArrayQueue<Frame>>,
}

impl WindowLink {
    pub fn send(&self, message: ToWindow) {
        // A window that has gone has told the machine to quit.
        let _ = self.proxy.send_event(message);
    }

    pub fn show(&self, frame: Frame) {
        if self.frames.force_push(frame).is_none() {
            self.send(ToWindow::FrameReady);
        }
    }
}

impl Drop for WindowLink {
    fn drop(&mut self) {
        self.send(ToWindow::Close);
    }
}

/// The window's hold on the machine. Dropping it waits until the machine has shut down.
pub struct MachineLink {
    pub messages: Sender<ToMachine>,
    /// The machine drops the other end once its recordings are finished.
    pub running: Receiver<Infallible>,
}

thread_local! {
    /// Xlib calls `exit` when its server goes away, as at logout. That unwinds nothing, but it does
    /// drop the calling thread's own values, so the link is kept here.
    static MACHINE: RefCell<Option<MachineLink>> = const { RefCell::new(None) };
}

pub fn connect_machine(link: MachineLink) {
    MACHINE.set(Some(link));
}

pub fn tell_machine(message: ToMachine) {
    // A machine that has gone has told the window to close.
    MACHINE.with_borrow(|link| _ = link.as_ref().map(|link| link.messages.send(message)));
}

/// Returns once the machine has shut down.
pub fn stop_machine() {
    MACHINE.set(None);
}

impl Drop for MachineLink {
    fn drop(&mut self) {
        // These fail when the machine has ended, which is what is being waited for.
        let _ = self.messages.send(ToMachine::Quit);
        let _ = self.running.recv();
    }
}
