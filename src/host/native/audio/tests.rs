//! Tests real output through rodio, by recording it on a private PulseAudio server.

#[path = "../../../../tests/support/pulse.rs"]
mod pulse;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

use self::pulse::{Recorder, Server, Tone};
use super::Speaker;
use crate::machine::sound::{Sequencer, SoundEffect};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// ALSA reads the environment, which only a new process can safely be given. So the calling test
/// is run again as a child, where `test` is called. Returns the lines of the child's stderr.
fn in_child(test: impl FnOnce(&Path)) -> Vec<String> {
    const DIR: &str = "PRISM_TEST_PULSE_DIR";
    if let Some(dir) = env::var_os(DIR) {
        test(dir.as_ref());
        std::process::exit(0);
    }
    let dir = tempfile::tempdir().unwrap();
    let output = Command::new(env::current_exe().unwrap())
        .args([thread::current().name().unwrap(), "--exact", "--ignored", "--nocapture"])
        .envs(pulse::environment(dir.path()))
        .env(DIR, dir.path())
        .output()
        .unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    println!("{}", String::from_utf8_lossy(&output.stdout));
    assert!(output.status.success(), "{stderr}");
    stderr.lines().map(Into::into).collect()
}

/// Ticks for `seconds`, playing `Refuse` every `interval` ticks. Returns when each was played.
fn beep(speaker: &mut Speaker, seconds: u32, interval: Option<u32>) -> Vec<Instant> {
    let (start, mut sequencer, mut played) = (Instant::now(), Sequencer::default(), Vec::new());
    for tick in 0..seconds * 60 {
        thread::sleep((start + TICK * tick).saturating_duration_since(Instant::now()));
        if interval.is_some_and(|interval| tick % interval == 0) {
            sequencer.play(SoundEffect::Refuse);
            played.push(Instant::now());
        }
        speaker.play(sequencer.tick());
    }
    played
}

fn stay_silent(speaker: &mut Speaker, seconds: u32) {
    beep(speaker, seconds, None);
}

/// Records until the sound is right, and returns what `record` made of it.
///
/// The speaker starts with a small buffer and doubles it after a gap, and a busy or virtual machine
/// can hold up any program for longer than even the largest lasts. So one recording proves nothing
/// by a gap, whereas a fault in the speaker spoils every one.
fn cleanly<T>(mut record: impl FnMut() -> Result<T, Vec<Tone>>) -> T {
    const ATTEMPTS: usize = 6;
    let mut spoiled = Vec::new();
    while spoiled.len() < ATTEMPTS {
        match record() {
            Ok(result) => return result,
            Err(tones) => spoiled.push(tones),
        }
    }
    panic!("no recording was clean: {spoiled:?}");
}

/// Returns the delay before each beep was heard, in milliseconds, if every one is whole and in
/// tune. Otherwise it returns what was heard.
fn delays(speaker: &mut Speaker, dir: &Path, seconds: u32) -> Result<Vec<f64>, Vec<Tone>> {
    let recorder = Recorder::start(dir);
    stay_silent(speaker, 3);
    let played = beep(speaker, seconds, Some(31));
    stay_silent(speaker, 1);
    let tones = recorder.tones();
    if tones.len() != played.len() || !tones.iter().all(is_clean) {
        return Err(tones);
    }
    let delay = |(tone, played): (&Tone, Instant)| (tone.heard - played).as_secs_f64() * 1000.0;
    Ok(tones.iter().zip(played).map(delay).collect())
}

fn is_clean(tone: &Tone) -> bool {
    (tone.hertz - 220.0).abs() < 0.5 && tone.glitches == 0
}

fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_long_tone_has_the_right_pitch_and_no_gaps() {
    let stderr = in_child(|dir| {
        let _server = Server::start(dir);
        let mut speaker = Speaker::open();
        cleanly(|| {
            let recorder = Recorder::start(dir);
            stay_silent(&mut speaker, 2);
            beep(&mut speaker, 5, Some(1));
            stay_silent(&mut speaker, 1);
            match &recorder.tones()[..] {
                [tone] if is_clean(tone) && (tone.length.as_secs_f64() - 5.0).abs() < 0.1 => Ok(()),
                tones => Err(tones.to_vec()),
            }
        });
    });
    assert_eq!(stderr, [""; 0]);
}

#[test]
#[ignore = "needs PulseAudio"]
fn with_no_device_there_is_one_line_of_notice() {
    let stderr = in_child(|_| _ = beep(&mut Speaker::open(), 3, Some(30)));
    assert_eq!(stderr, ["prism-st: playing without sound: no sound device could be opened"]);
}

#[test]
#[ignore = "needs PulseAudio"]
fn sound_returns_with_the_device() {
    let stderr = in_child(|dir| {
        let mut server = Server::start(dir);
        let mut speaker = Speaker::open();
        for _ in 0..2 {
            beep(&mut speaker, 1, Some(1));
            drop(server);
            beep(&mut speaker, 2, Some(1));
            server = Server::start(dir);
            stay_silent(&mut speaker, 1);
            assert_eq!(cleanly(|| delays(&mut speaker, dir, 1)).len(), 2);
        }
    });
    assert_eq!(stderr.len(), 1, "{stderr:?}");
}

#[test]
#[ignore = "needs PulseAudio, and takes five minutes"]
fn slow_sound_does_not_drift_in_five_minutes() {
    let stderr = in_child(|dir| {
        let _server = Server::start(dir);
        let mut speaker = Speaker::open();
        let delays = cleanly(|| delays(&mut speaker, dir, 300));
        let minutes: Vec<_> = delays.chunks(delays.len().div_ceil(5)).map(median).collect();
        let longest = delays.iter().copied().fold(0.0, f64::max);
        println!("median delay in each minute: {minutes:.0?} ms; longest: {longest:.0} ms");
        assert!(minutes.iter().all(|delay| (delay - minutes[0]).abs() < 1000.0 / 60.0));
    });
    assert_eq!(stderr, [""; 0]);
}
