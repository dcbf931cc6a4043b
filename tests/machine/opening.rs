//! Tests the dialog that opens any kind of file from any folder.

use crate::OPEN_FIRE;
use crate::prism::{Prism, Session};

fn open<'a>(session: &'a mut Session, path: &str) -> &'a mut Session {
    session.keys("AltLeft+KeyO").send(&format!("type {path}")).keys("Enter").wait(10)
}

#[test]
fn every_kind_of_file_opens_from_another_folder() {
    let prism = Prism::new();
    prism.write("far/mine.toml", include_str!("../../roms/tetris.toml"));
    prism.write("far/paper.pi1", [0; 32_034]);
    prism.write("far/greys.hex", "000000\n555555\naaaaaa\nffffff\n");
    prism.write("far/club.pgn", "1. d4 *\n");
    prism.start(&["--position", OPEN_FIRE, "--record", "far/old.replay"]).keys("ArrowUp").finish();

    let mut session = prism.start(&[]);
    assert_eq!(open(&mut session, "far/old.replay").position(), OPEN_FIRE);
    open(session.send("shot before.png"), "far/greys.hex").send("shot after.png");
    assert_eq!(open(&mut session, "far/mine.toml").state()["rom"], "mine");
    let path = prism.path("far/club.pgn").display().to_string();
    assert!(
        open(&mut session, &path).keys("ArrowRight Enter").wait(10).position().contains("/3P4/")
    );
    open(&mut session, "far/paper.pi1").finish();
    assert_eq!(prism.files("home/wallpapers"), ["home/wallpapers/paper.pi1"]);
    let [before, after] = ["before.png", "after.png"].map(|name| std::fs::read(prism.path(name)));
    assert_ne!(before.unwrap(), after.unwrap());
}

#[test]
fn the_list_leads_down_and_up_through_folders_and_a_bad_choice_loses_nothing() {
    let prism = Prism::new();
    prism.write("a/b/bad.replay", "?");
    prism.write("a/mine.toml", include_str!("../../roms/tetris.toml"));
    let mut session = prism.start(&["--position", OPEN_FIRE]);
    session.keys("AltLeft+KeyO ArrowDown Enter ArrowDown Enter ArrowDown Enter").wait(5);
    assert_eq!(session.state()["paused"], true);
    assert_eq!(session.keys("Enter").position(), OPEN_FIRE);
    open(&mut session, "missing").keys("Enter Delete Enter ArrowDown ArrowDown Enter").wait(5);
    assert_eq!(session.state()["rom"], "mine");
}
