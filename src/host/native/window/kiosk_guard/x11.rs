//! Sends an X server the requests that a kiosk needs and that winit has no way to make.

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, InputFocus, Window};
use x11rb::rust_connection::RustConnection;

/// A window manager may ignore an application that wants the focus, but never a pager.
const AS_PAGER: u32 = 2;
const ADD_STATE: u32 = 1;
const EVERY_WORKSPACE: u32 = u32::MAX;

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_ACTIVE_WINDOW, _NET_WM_DESKTOP, _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, }
}

pub struct X11Window {
    server: RustConnection,
    atoms: Atoms,
    root: Window,
    window: Window,
}

impl X11Window {
    pub fn connect(window: &winit::window::Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let (server, screen) = RustConnection::connect(None).ok()?;
        let atoms = Atoms::new(&server).ok()?.reply().ok()?;
        let root = server.setup().roots.get(screen)?.root;
        Some(Self { server, atoms, root, window: handle.window as Window })
    }

    pub fn refresh(&self, has_focus: bool) -> Result<(), ReplyError> {
        let fullscreen = self.atoms._NET_WM_STATE_FULLSCREEN;
        self.ask_manager(self.atoms._NET_WM_STATE, [ADD_STATE, fullscreen, 0, AS_PAGER, 0])?;
        if !has_focus {
            self.ask_manager(self.atoms._NET_WM_DESKTOP, [EVERY_WORKSPACE, AS_PAGER, 0, 0, 0])?;
            self.ask_manager(self.atoms._NET_ACTIVE_WINDOW, [AS_PAGER, CURRENT_TIME, 0, 0, 0])?;
            // A bare session has no window manager to ask.
            self.server
                .set_input_focus(InputFocus::PARENT, self.window, CURRENT_TIME)?
                .ignore_error();
        }
        Ok(self.server.flush()?)
    }

    fn ask_manager(&self, request: u32, data: [u32; 5]) -> Result<(), ReplyError> {
        let message = ClientMessageEvent::new(32, self.window, request, data);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.server.send_event(false, self.root, manager, message)?.check()
    }
}
