//! Runs a private PulseAudio server with no sound card and records what it plays, for the sound
//! tests and the machine benchmark.
//!
//! All of the server's files are in one directory. It needs `pulseaudio`, `pulseaudio-utils` and
//! `libasound2-plugins`.

#![cfg(test)]

use std::ffi::OsString;
use std::fs;
use std::io::Read;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

const RATE: usize = 48_000;
const TIMEOUT: Duration = Duration::from_secs(10);

/// Returns the variables that send a program's sound only to the server in `dir`. While no
/// server runs there, the program has no sound card.
pub fn environment(dir: &Path) -> [(&'static str, OsString); 4] {
    let alsa = dir.join("alsa.conf");
    let client = dir.join("client.conf");
    // The files are written only once, because a running program may be reading them.
    if !alsa.exists() {
        fs::write(&alsa, "pcm.!default { type pulse }\n").unwrap();
        let cookie = dir.join("cookie");
        fs::write(&client, format!("autospawn = no\ncookie-file = {}\n", cookie.display()))
            .unwrap();
    }
    [
        ("ALSA_CONFIG_PATH", alsa.into()),
        ("PULSE_CLIENTCONFIG", client.into()),
        ("PULSE_RUNTIME_PATH", dir.into()),
        ("PULSE_SERVER", format!("unix:{}", dir.join("socket").display()).into()),
    ]
}

/// A running server. Dropping it kills it without warning.
pub struct Server {
    _process: Process,
}

impl Server {
    pub fn start(dir: &Path) -> Self {
        let socket = dir.join("socket");
        let process = Process::spawn(
            Command::new("pulseaudio")
                .envs(environment(dir))
                .env("HOME", dir)
                .env("XDG_CONFIG_HOME", dir)
                .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
                .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"])
                .args(["-L", "module-null-sink sink_name=test rate=48000 norewinds=1", "-L"])
                .arg(format!(
                    "module-native-protocol-unix auth-anonymous=1 socket={}",
                    socket.display()
                )),
        );
        let started = Instant::now();
        while UnixStream::connect(&socket).is_err() {
            assert!(started.elapsed() < TIMEOUT, "pulseaudio did not start");
            thread::sleep(Duration::from_millis(20));
        }
        Self { _process: process }
    }
}

/// Records what the server plays.
pub struct Recorder {
    process: Process,
    blocks: Receiver<(Instant, Vec<i16>)>,
}

impl Recorder {
    /// Returns once samples are arriving.
    pub fn start(dir: &Path) -> Self {
        let mut process = Process::spawn(
            Command::new("parec")
                .envs(environment(dir))
                .args(["--device=test.monitor", "--format=s16le", "--rate=48000", "--channels=1"])
                .arg("--latency-msec=20")
                .stdout(Stdio::piped()),
        );
        let mut output = process.0.stdout.take().unwrap();
        let (sender, blocks) = mpsc::channel();
        thread::spawn(move || {
            let mut block = [[0; 2]; RATE / 500];
            while output.read_exact(block.as_flattened_mut()).is_ok() {
                // This fails only if the recorder has been dropped.
                let _ = sender.send((Instant::now(), block.map(i16::from_le_bytes).to_vec()));
            }
        });
        blocks.recv_timeout(TIMEOUT).expect("parec records nothing");
        Self { process, blocks }
    }

    /// Stops recording, and returns each unbroken tone that was heard.
    pub fn tones(self) -> Vec<Tone> {
        /// A sample must exceed this to count as a rising edge, so that noise near zero does not.
        const THRESHOLD: i16 = 100;
        /// A cycle longer than this is a gap.
        const LONGEST_CYCLE: usize = RATE / 50;

        drop(self.process);
        let samples = self
            .blocks
            .iter()
            .flat_map(|(arrival, block)| block.into_iter().map(move |sample| (arrival, sample)));
        let mut high = false;
        let mut rises = Vec::new();
        for (index, (arrival, sample)) in samples.enumerate() {
            if !high && sample > THRESHOLD {
                rises.push((index, arrival));
            }
            high = sample > if high { 0 } else { THRESHOLD };
        }
        rises.chunk_by(|a, b| b.0 - a.0 <= LONGEST_CYCLE).filter_map(Tone::from_rises).collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tone {
    /// The time at which its first sample reached the recorder.
    pub heard: Instant,
    pub length: Duration,
    pub hertz: f64,
    /// The number of cycles of an unusual length, which lost or added samples cause.
    pub glitches: usize,
}

impl Tone {
    fn from_rises(rises: &[(usize, Instant)]) -> Option<Self> {
        let mut cycles: Vec<_> = rises.windows(2).map(|pair| pair[1].0 - pair[0].0).collect();
        // The first cycle is left out, because it starts from silence and has a different length.
        let steady = cycles.get_mut(1..)?;
        steady.sort_unstable();
        let usual = *steady.get(steady.len() / 2)?;
        let seconds = |cycles: &[usize]| cycles.iter().sum::<usize>() as f64 / RATE as f64;
        Some(Self {
            heard: rises[0].1,
            hertz: steady.len() as f64 / seconds(steady),
            glitches: steady.iter().filter(|cycle| cycle.abs_diff(usual) > 2).count(),
            length: Duration::from_secs_f64(seconds(&cycles)),
        })
    }
}

/// A child process that is killed when this is dropped.
struct Process(Child);

impl Process {
    fn spawn(command: &mut Command) -> Self {
        let spawned = command.stdin(Stdio::null()).stderr(Stdio::null()).spawn();
        Self(spawned.unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program())))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if the process has already exited.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
