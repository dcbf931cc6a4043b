//! Asks the X server for the whole keyboard layout, which winit reveals only key by key. Most
//! Wayland desktops have such a server too, and give it their layout.

use std::error::Error;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::Connection;
use x11rb::protocol::xkb::{ConnectionExt, EventType, ID, MapPart};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::machine::input::KeyboardLayout;

/// X numbers the keys this much higher than Linux does.
const KEYCODE_OFFSET: u32 = 8;

/// A thread does the asking, because a Wayland desktop may first have to start its X server.
pub struct X11Layout(Receiver<KeyboardLayout>);

impl Default for X11Layout {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        // With no server to ask, the layout is learnt from the keys that are pressed.
        thread::spawn(move || watch(&sender).ok());
        Self(receiver)
    }
}

impl X11Layout {
    /// Returns the layout if it has changed since the last call.
    pub fn take_change(&self) -> Option<KeyboardLayout> {
        self.0.try_iter().last()
    }
}

fn watch(sender: &Sender<KeyboardLayout>) -> Result<(), Box<dyn Error>> {
    let (server, _) = RustConnection::connect(None)?;
    server.xkb_use_extension(1, 0)?.reply()?;
    let changes = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY | EventType::STATE_NOTIFY;
    let (keyboard, part) = (ID::USE_CORE_KBD.into(), MapPart::KEY_SYMS);
    server
        .xkb_select_events(keyboard, Default::default(), changes, part, part, &Default::default())?
        .check()?;
    let mut last = KeyboardLayout::default();
    loop {
        let layout = read(&server)?;
        if layout != last {
            sender.send(layout.clone())?;
            last = layout;
        }
        server.wait_for_event()?;
    }
}

fn read(server: &RustConnection) -> Result<KeyboardLayout, Box<dyn Error>> {
    let keyboard = ID::USE_CORE_KBD.into();
    let group = u8::from(server.xkb_get_state(keyboard)?.reply()?.group);
    let (whole, partly, mods) = (MapPart::KEY_SYMS, Default::default(), Default::default());
    let request =
        server.xkb_get_map(keyboard, whole, partly, 0, 0, 0, 0, 0, 0, 0, 0, mods, 0, 0, 0, 0, 0, 0);
    let reply = request?.reply()?;
    let mut layout = KeyboardLayout::default();
    for (keycode, key) in
        (u32::from(reply.first_key_sym)..).zip(reply.map.syms_rtrn.unwrap_or_default())
    {
        // A key has a row of symbols for each of its groups, whose count is in the low four bits.
        let row = usize::from(group.checked_rem(key.group_info & 0xf).unwrap_or(0));
        let symbol = key.syms.get(row * usize::from(key.width));
        let place = PhysicalKey::from_scancode(keycode.saturating_sub(KEYCODE_OFFSET));
        if let Some(legend) = symbol.and_then(|&symbol| Keysym::new(symbol).key_char())
            && let PhysicalKey::Code(key) = place
        {
            layout.learn(key, legend);
        }
    }
    Ok(layout)
}
