//! Tests the reading and writing of Degas and NEOchrome pictures.

use std::fs;

use image::RgbImage;
use image::imageops::crop_imm;

use crate::prism::Prism;
use crate::sample;

fn desktop_screenshot(prism: &Prism, args: &[&str]) -> RgbImage {
    prism.script(&[&["run"], args].concat()).keys("Escape").send("shot desk.png").finish();
    image::open(prism.path("desk.png")).unwrap().into_rgb8()
}

#[test]
fn each_format_gives_the_same_wallpaper_and_the_same_palette() {
    for option in ["--wallpaper", "--palette"] {
        let [degas, packed, neo] = ["pi1", "pc1", "neo"].map(|extension| {
            desktop_screenshot(&Prism::new(), &[option, &sample(&format!("picture.{extension}"))])
        });
        assert!(
            degas == packed && degas == neo && degas != desktop_screenshot(&Prism::new(), &[]),
            "{option}"
        );
    }
    assert_eq!(Prism::new().check(&sample("picture.neo"))["colours"][1], "#240049");
}

#[test]
fn a_degas_screenshot_used_as_wallpaper_reproduces_the_screen() {
    let prism = Prism::new();
    let mut session = prism.script(&["run"]);
    // The help fills the screen, and has no more colours than a Degas picture can hold.
    session.keys("F1 ControlLeft+KeyF").send("shot help.png");
    session.keys("F10 ArrowUp ArrowUp Enter").finish();
    let [shot] = &prism.files("home/exports")[..] else { panic!("no screenshot") };
    assert_eq!(fs::metadata(prism.path(shot)).unwrap().len(), 32_034);

    prism.write("home/wallpapers/SHOT.PI1", fs::read(prism.path(shot)).unwrap());
    prism.write("home/settings.toml", "wallpaper = \"SHOT\"");
    let help = image::open(prism.path("help.png")).unwrap().into_rgb8();
    // The preview and the icons leave this part of the desk bare.
    let bare = |picture: &RgbImage| crop_imm(picture, 182, 12, 84, 112).to_image();
    assert!(bare(&desktop_screenshot(&prism, &[])) == bare(&help));
}

#[test]
fn a_picture_that_cannot_be_shown_is_refused_with_the_cause() {
    let prism = Prism::new();
    let picture = fs::read(sample("picture.pi1")).unwrap();
    prism.write("short.pi1", &picture[..20_000]);
    prism.write("mono.pi3", [&[0, 2], &picture[2..]].concat());
    prism.fail(&["check", "short.pi1"], 1, &["short.pi1", "cut short"]);
    prism.fail(&["--wallpaper", "mono.pi3"], 1, &["mono.pi3", "high resolution"]);
}
