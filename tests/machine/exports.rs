//! Tests the export of replays as GIF, WAV, PNG and MP4 files.

use std::fs::File;
use std::process::Command;

use image::{Rgb, RgbImage};

use crate::OPEN_FIRE;
use crate::board::Device::Keyboard;
use crate::prism::Prism;

/// Records a game with ten idle seconds and then a winning shot that is held for two seconds.
/// Returns its length in ticks.
pub fn record(prism: &Prism) -> u64 {
    let mut session = prism.start(&["--position", OPEN_FIRE, "--record", "game.replay"]);
    session
        .wait(600)
        .keys("ArrowRight Enter")
        .send("down KeyF")
        .wait(120)
        .send("up KeyF")
        .wait(400)
        .finish();
    prism.check("game.replay")["ticks"].as_u64().unwrap()
}

pub struct Gif {
    /// This holds each frame's delay in centiseconds and its area in pixels.
    frames: Vec<(u64, usize)>,
    pub last: RgbImage,
}

impl Gif {
    pub fn open(prism: &Prism, name: &str) -> Self {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(File::open(prism.path(name)).unwrap()).unwrap();
        let mut gif = Self {
            frames: Vec::new(),
            last: RgbImage::new(decoder.width().into(), decoder.height().into()),
        };
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(u32::from);
            for (at, &[red, green, blue, alpha]) in (0..).zip(frame.buffer.as_chunks().0) {
                if alpha > 0 {
                    gif.last.put_pixel(
                        left + at % width,
                        top + at / width,
                        Rgb([red, green, blue]),
                    );
                }
            }
            gif.frames.push((frame.delay.into(), frame.buffer.len() / 4));
        }
        gif
    }

    pub fn centiseconds(&self) -> u64 {
        self.frames.iter().map(|&(delay, _)| delay).sum()
    }
}

#[test]
fn a_gif_has_the_right_length_and_its_frames_hold_only_what_changed() {
    let prism = Prism::new();
    let ticks = record(&prism);
    prism.succeed(&["export", "game.replay", "game.GIF"]);
    let gif = Gif::open(&prism, "game.GIF");
    assert!(gif.centiseconds().abs_diff(ticks * 100 / 60) <= 3);
    assert!(gif.frames.iter().all(|&(delay, _)| delay >= 2));
    // While a player thinks, the vortex and the cursor change only four times a second.
    assert!(gif.frames[..36].iter().map(|&(delay, _)| delay).sum::<u64>() > 800);
    assert!(gif.frames[1..].iter().all(|&(_, area)| area < 320 * 200));

    prism.succeed(&["export", "game.replay", "brief.gif", "--skip-thinking"]);
    assert!(
        (850..900).contains(&(gif.centiseconds() - Gif::open(&prism, "brief.gif").centiseconds()))
    );
}

#[test]
fn a_gif_has_the_exact_colours_while_they_cycle() {
    let prism = Prism::new();
    record(&prism);
    let pictures = ["11", "11.067", "12.5"].map(|to| {
        let options = ["--from", "9", "--to", to, "--scale", "2", "--palette", "amber"];
        for out in ["part.gif", "part.png"] {
            prism.succeed(&[&["export", "game.replay", out][..], &options].concat());
        }
        let png = image::open(prism.path("part.png")).unwrap().into_rgb8();
        assert!(
            png.dimensions() == (640, 400) && Gif::open(&prism, "part.gif").last == png,
            "at {to} s"
        );
        png
    });
    assert!(pictures[0] != pictures[1]);
}

#[test]
fn a_wav_is_silent_until_the_shot() {
    let prism = Prism::new();
    let ticks = record(&prism);
    prism.succeed(&["export", "game.replay", "game.wav"]);
    let mut wav = hound::WavReader::open(prism.path("game.wav")).unwrap();
    assert_eq!((wav.spec().sample_rate, u64::from(wav.duration())), (48_000, ticks * 800));
    let first_sound =
        wav.samples::<i16>().skip(100 * 800).position(|sample| sample.unwrap().abs() > 500);
    assert_eq!(first_sound.map(|sample| 100 + sample / 800), Some(604));
}

#[test]
fn an_mp4_export_without_ffmpeg_fails_and_leaves_no_file() {
    let prism = Prism::new();
    record(&prism);
    let output = prism
        .command(&["export", "game.replay", "game.mp4"])
        .env("PATH", prism.path("home"))
        .output()
        .unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("ffmpeg")
    );
    assert_eq!(prism.files("."), ["./game.replay"]);
}

#[test]
#[ignore = "needs ffmpeg"]
fn an_mp4_has_picture_and_sound_whatever_its_name() {
    let prism = Prism::new();
    record(&prism);
    prism.succeed(&["export", "--from", "10", "--to", "13", "--", "game.replay", "-a:b $c.mp4"]);
    let mut probe = Command::new("ffprobe");
    probe.args([
        "-v",
        "error",
        "-of",
        "csv=p=0",
        "-show_entries",
        "stream=codec_type,width,duration",
    ]);
    let streams =
        String::from_utf8(probe.arg(prism.path("-a:b $c.mp4")).output().unwrap().stdout).unwrap();
    assert!(streams.contains("video,960,3.0") && streams.contains("audio,3.0"), "{streams}");
}

#[test]
#[ignore = "needs ffmpeg"]
fn an_mp4_is_tagged_as_bt_709_and_has_the_right_colours_when_decoded_so() {
    let prism = Prism::new();
    record(&prism);
    for out in ["a.mp4", "a.png"] {
        prism.succeed(&["export", "game.replay", out, "--to", "0.1", "--scale", "8"]);
    }
    let run = |program: &str, args: &str| {
        let mut command = Command::new(program);
        command.current_dir(prism.path("")).args(args.split(' ')).output().unwrap().stdout
    };
    let tags = "stream=color_range,color_space,color_transfer,color_primaries";
    let tags = run("ffprobe", &format!("-select_streams v -of csv=p=0 -show_entries {tags} a.mp4"));
    assert_eq!(String::from_utf8_lossy(&tags).trim(), "tv,bt709,bt709,bt709");

    run(
        "ffmpeg",
        "-i a.mp4 -vf scale=in_color_matrix=bt709:flags=accurate_rnd+full_chroma_int -update 1 b.png",
    );
    let [exact, decoded] =
        ["a.png", "b.png"].map(|name| image::open(prism.path(name)).unwrap().into_rgb8());
    let centres = exact.enumerate_pixels().filter(|(x, y, _)| x % 8 == 4 && y % 8 == 4);
    let is_off = |&(x, y, pixel): &(u32, u32, &Rgb<u8>)| {
        (0..3).any(|channel| pixel[channel].abs_diff(decoded[(x, y)][channel]) > 8)
    };
    let off = centres.filter(is_off).count();
    assert!(off < 200, "{off} of the screen's pixels");
}

#[test]
fn keys_export_a_screenshot_the_last_turn_and_a_marked_range() {
    let prism = Prism::new();
    let mut session = prism.start(&["--position", OPEN_FIRE]);
    Keyboard.play(session.wait(600), "f1*");
    session.wait(200).keys("F12 F12 KeyG").state();
    let files = prism.files("home/exports");
    assert_eq!(files.iter().filter(|file| file.ends_with(".png")).count(), 2);
    assert!((400..500).contains(&Gif::open(&prism, &files[0]).centiseconds()), "{files:?}");

    for file in &files {
        std::fs::remove_file(prism.path(file)).unwrap();
    }
    session
        .keys("KeyV KeyS BracketLeft")
        .send(&"key Period\n".repeat(30))
        .keys("BracketRight KeyG")
        .finish();
    // A picture that changes on the last tick is shown for a GIF's shortest delay, which is 2.
    assert!((50..=52).contains(&Gif::open(&prism, &prism.files("home/exports")[0]).centiseconds()));
}
