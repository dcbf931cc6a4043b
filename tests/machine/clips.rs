//! Tests highlights, the clip maker, and the options of `export` that shape a clip.

use std::fs;

use image::RgbImage;

use crate::exports::{Gif, record};
use crate::prism::Prism;
use crate::sample;
use crate::screen_text::{Screenshot, shows};

fn export(prism: &Prism, out: &str, options: &[&str]) {
    prism.succeed(&[&["export", "game.replay", out], options].concat());
}

fn picture(prism: &Prism, options: &[&str]) -> RgbImage {
    export(prism, "still.png", options);
    image::open(prism.path("still.png")).unwrap().into_rgb8()
}

fn ticks_of_sound(prism: &Prism, options: &[&str]) -> u32 {
    export(prism, "sound.wav", options);
    hound::WavReader::open(prism.path("sound.wav")).unwrap().duration() / 800
}

#[test]
fn the_speed_sets_the_length_and_a_time_may_have_minutes() {
    let prism = Prism::new();
    record(&prism);
    for (speed, ticks) in [("1", 240), ("0.25", 960), ("1.5", 160), ("32", 8)] {
        let options = ["--from", "0:09", "--to", "0:00:13.0", "--speed", speed];
        assert_eq!(ticks_of_sound(&prism, &options), ticks, "{speed}");
    }
    export(&prism, "slow.gif", &["--from", "10", "--to", "11", "--speed", "0.5"]);
    assert!((200..=202).contains(&Gif::open(&prism, "slow.gif").centiseconds()));
}

#[test]
fn a_wrong_option_is_refused_with_its_limit() {
    let prism = Prism::new();
    record(&prism);
    let long = "x".repeat(121);
    for (out, option, value, cause) in [
        ("a.gif", "--speed", "33", "0.25 to 32"),
        ("a.gif", "--speed", "NaN", "0.25 to 32"),
        ("a.gif", "--from", "1:60", "1:30"),
        ("a.gif", "--crop", "sky", "board"),
        ("a.gif", "--caption", &long, "120"),
        ("a.pi1", "--crop", "board", ".pi1"),
    ] {
        prism.fail(&["export", "game.replay", out, option, value], 2, &[cause]);
    }
    prism.fail(
        &["export", "game.replay", "a.gif", "--highlights", "--to", "5"],
        1,
        &["no highlights"],
    );
    assert_eq!(prism.files("."), ["./game.replay"]);
}

#[test]
fn a_crop_a_caption_and_the_television_are_the_same_in_a_gif_and_a_png() {
    let prism = Prism::new();
    record(&prism);
    let caption = "-50% off $(x) 'a':b";
    for (options, size) in [
        (&["--crop", "board"][..], (190, 190)),
        (&["--caption", caption], (320, 200)),
        (&["--crop", "board", "--caption", caption], (190, 200)),
        (&["--tv"], (640, 480)),
        (&["--tv", "--crop", "board", "--scale", "3"], (912, 684)),
    ] {
        let options = [options, &["--from", "10.5", "--to", "10.8"]].concat();
        let png = picture(&prism, &options);
        export(&prism, "clip.gif", &options);
        assert_eq!(png.dimensions(), size, "{options:?}");
        assert!(Gif::open(&prism, "clip.gif").last == png, "{options:?}");
        assert_eq!(Screenshot::new(&png).shows(caption), options.contains(&caption));
    }
    let television = picture(&prism, &["--tv"]);
    let light = |y| (0..640).map(|x| u32::from(television[(x, y)][1])).sum::<u32>();
    assert!((100..380).step_by(2).all(|y| light(y + 1) < light(y)));
}

#[test]
fn the_highlights_of_every_kind_of_game_make_a_short_film() {
    for name in ["laser-chess-1987-timed.replay", "lazerchess.LZC", "chess.replay", "tetrix.replay"]
    {
        let prism = Prism::new();
        prism.write("game.replay", fs::read(sample(name)).unwrap());
        let whole = prism.check("game.replay")["ticks"].as_u64().unwrap();
        let film = ticks_of_sound(&prism, &["--highlights"]);
        assert!(film > 60 && u64::from(film) < whole.min(45 * 60), "{name}: {film} of {whole}");
    }
}

#[test]
fn the_viewer_jumps_to_a_highlight_and_one_key_clips_the_best() {
    let prism = Prism::new();
    record(&prism);
    let mut viewer = prism.script(&["replay", "game.replay"]);
    assert!(shows(&prism, viewer.keys("KeyN"), "1 of 1: The winning shot"));
    assert_eq!(viewer.wait(200).state()["result"], "green");
    for _ in 0..2 {
        assert!(shows(&prism, viewer.keys("KeyC").wait(30), "640x400, about"));
        viewer.send("type A/B").keys("Enter").wait(2);
    }
    assert!(shows(&prism, &mut viewer, "Open the folder"));
    let files = prism.files("home/exports");
    assert_eq!(files, ["home/exports/A／B-2.gif", "home/exports/A／B.gif"]);
    assert!((550..620).contains(&Gif::open(&prism, &files[0]).centiseconds()));
}

#[test]
fn a_gif_from_the_viewer_has_the_viewers_speed() {
    let prism = Prism::new();
    let ticks = record(&prism);
    prism.script(&["replay", "game.replay"]).keys("ArrowUp ArrowUp KeyG").finish();
    let length = Gif::open(&prism, "home/exports/game.gif").centiseconds();
    assert!(length.abs_diff(ticks * 100 / 60 / 4) <= 6, "{length}");
}

#[test]
fn a_clip_that_is_saved_with_its_replay_is_shown_first() {
    let prism = Prism::new();
    record(&prism);
    let report = prism.check("game.replay");
    let mut viewer = prism.script(&["replay", "game.replay"]);
    viewer
        .keys("KeyC Tab")
        .send("type Watch this")
        .keys("ArrowUp ArrowUp ArrowUp Enter")
        .wait(5)
        .finish();
    assert_eq!(prism.check("game.replay"), report);

    let mut friend = prism.script(&["run", "game.replay"]);
    assert_eq!(friend.wait(200).state()["result"], "green");
    assert!(shows(&prism, &mut friend, "Watch this"));
    assert_eq!(friend.keys("Space").state()["result"], "playing");
}

#[test]
#[cfg(target_os = "linux")]
fn the_notice_of_an_export_opens_its_folder() {
    use std::os::unix::fs::PermissionsExt;

    let prism = Prism::new();
    record(&prism);
    prism
        .write("bin/xdg-open", "#!/bin/sh\nprintf %s \"$1\" > opening && /bin/mv opening opened\n");
    fs::set_permissions(prism.path("bin/xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = prism.command(&["replay", "game.replay"]);
    let mut viewer = crate::prism::Session::spawn(command.env("PATH", prism.path("bin")));
    viewer.keys("F12").wait(2).keys("F9").state();
    crate::x11::wait_until("the folder is opened", || prism.path("opened").exists());
    assert_eq!(prism.read("opened"), prism.path("home/exports").display().to_string());
}
