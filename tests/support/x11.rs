//! Runs a private X server with a window manager, sends it input and reads its framebuffer, for the
//! window tests and the machine benchmark.
//!
//! It needs `xvfb`, `openbox`, `xdotool` and `x11-utils`.

#![cfg(test)]

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub const MONITOR: (i32, i32) = (1920, 1080);
const TIMEOUT: Duration = Duration::from_secs(30);

/// A process that is killed when this is dropped.
pub struct ChildGuard(pub Child);

impl ChildGuard {
    pub fn signal(&self, name: &str) {
        signal(self.0.id(), name);
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        wait_until("the process ends", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }
}

pub fn signal(process: u32, name: &str) {
    assert!(
        Command::new("kill").args(["-s", name, &process.to_string()]).status().unwrap().success()
    );
}

impl Drop for ChildGuard {
    fn drop(&mut self) {
        // These fail only if the process has already exited.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Waits until a condition holds, and returns the time at which it did.
pub fn wait_until(what: &str, mut is_true: impl FnMut() -> bool) -> Instant {
    let began = Instant::now();
    while !is_true() {
        assert!(began.elapsed() < TIMEOUT, "never happened: {what}");
        sleep(Duration::from_millis(1));
    }
    Instant::now()
}

pub struct Display {
    name: String,
    framebuffer: File,
    /// The window manager comes first, so that it is killed before the X server.
    processes: Vec<ChildGuard>,
    _folder: TempDir,
}

impl Display {
    pub fn start() -> Self {
        Self::with_monitor(MONITOR, 24)
    }

    pub fn with_monitor((width, height): (i32, i32), depth: u8) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let screen = format!("{width}x{height}x{depth}");
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            &screen,
            "-nolisten",
            "tcp",
            "-noreset",
            "-nocursor",
            "-fbdir",
        ]);
        let mut server = ChildGuard(
            server.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let framebuffer = File::open(folder.path().join("Xvfb_screen0")).unwrap();
        let ready = folder.path().join("ready");
        let mut display = Self {
            name: format!(":{number}"),
            framebuffer,
            processes: vec![server],
            _folder: folder,
        };

        // openbox claims the screen before it reads events, and a window that opens in between
        // stays hidden. Its start-up command comes later.
        let mut manager = Command::new("openbox");
        manager.args(["--sm-disable", "--startup", &format!("touch {ready:?}")]);
        let manager = display.launch(manager.stdout(Stdio::null()).stderr(Stdio::null()));
        display.processes.insert(0, manager);
        wait_until("openbox starts", || ready.exists());
        display
    }

    pub fn server(&self) -> &ChildGuard {
        self.processes.last().unwrap()
    }

    pub fn launch(&self, command: &mut Command) -> ChildGuard {
        // This keeps a kiosk from holding off the screen saver of whoever runs the tests.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        ChildGuard(command.env("DISPLAY", &self.name).spawn().unwrap())
    }

    pub fn output_of(&self, program: &str, args: &str) -> String {
        let output = Command::new(program)
            .args(args.split(' '))
            .env("DISPLAY", &self.name)
            .output()
            .unwrap();
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    pub fn xdotool(&self, args: &str) -> String {
        self.output_of("xdotool", args)
    }

    /// Presses a key, and returns the process that presses it and the time of the press.
    /// Dropping the process too early leaves the key down.
    pub fn press(&self, key: &str) -> (ChildGuard, Instant) {
        // xdotool takes a while to start, so it says when it is about to press.
        let script = ["exec", "--sync", "--args", "1", "echo", "key", key, "sleep", "9"];
        let mut keys = self.launch(Command::new("xdotool").args(script).stdout(Stdio::piped()));
        BufReader::new(keys.0.stdout.take().unwrap()).lines().next();
        (keys, Instant::now())
    }

    /// Waits for a program's window, and gives it the keyboard.
    pub fn window_of(&self, program: &ChildGuard) -> Window<'_> {
        let search = format!("search --all --onlyvisible --pid {} --name Prism.ST", program.0.id());
        wait_until("a window opens", || !self.xdotool(&search).is_empty());
        let window = Window { display: self, id: self.xdotool(&search) };
        window.focus();
        window
    }

    /// Reads a monitor pixel as `0xRRGGBB` from the framebuffer file, which is in XWD format.
    pub fn colour(&self, (x, y): (i32, i32)) -> u32 {
        let word = |offset: u32| {
            let mut bytes = [0; 4];
            self.framebuffer.read_exact_at(&mut bytes, offset.into()).unwrap();
            bytes
        };
        let [header, stride, colours] = [0, 48, 76].map(|offset| u32::from_be_bytes(word(offset)));
        u32::from_le_bytes(word(header + 12 * colours + y as u32 * stride + 4 * x as u32))
            & 0xff_ffff
    }
}

pub struct Window<'a> {
    display: &'a Display,
    pub id: String,
}

/// The position and scale of the 320x200 screen on the monitor.
#[derive(Clone, Copy)]
pub struct Viewport {
    corner: (i32, i32),
    pub scale: i32,
}

impl Viewport {
    /// Returns the top left monitor pixel of the block that shows a screen pixel.
    pub fn at(self, (x, y): (i32, i32)) -> (i32, i32) {
        (self.corner.0 + x * self.scale, self.corner.1 + y * self.scale)
    }
}

impl Window<'_> {
    pub fn focus(&self) {
        self.display.xdotool(&format!("windowactivate --sync {0} windowfocus --sync {0}", self.id));
    }

    /// Returns the left edge, top edge, width and height.
    pub fn geometry(&self) -> [i32; 4] {
        let report = self.display.output_of("xwininfo", &format!("-id {}", self.id));
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|label| {
            report
                .lines()
                .find_map(|line| line.trim().strip_prefix(label)?.trim().parse().ok())
                .unwrap()
        })
    }

    pub fn viewport(&self) -> Viewport {
        let [x, y, width, height] = self.geometry();
        let scale = (width / 320).min(height / 200).max(1);
        Viewport {
            corner: (x + (width - 320 * scale + 1) / 2, y + (height - 200 * scale) / 2),
            scale,
        }
    }

    /// Waits until a screen pixel is a sharp block of one colour.
    pub fn wait_for_colour(&self, pixel: (i32, i32), colour: u32) {
        self.wait_for_any(&[(pixel, colour)]);
    }

    /// Does the same for whichever of some pixels first has its colour.
    pub fn wait_for_any(&self, choices: &[((i32, i32), u32)]) {
        wait_until(&format!("one of {choices:x?} is shown"), || {
            let viewport = self.viewport();
            let last = viewport.scale - 1;
            choices.iter().any(|&(pixel, colour)| {
                let (x, y) = viewport.at(pixel);
                [(x, y), (x + last, y + last)]
                    .iter()
                    .all(|&corner| self.display.colour(corner) == colour)
            })
        });
    }
}
