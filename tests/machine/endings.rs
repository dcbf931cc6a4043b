//! Plays Laser Chess to each kind of ending, once with only the keyboard and once with only the
//! mouse.

use crate::board::{Device, GameItem};
use crate::prism::{Prism, Session};

/// Plays a game on each device, and checks the result and that the recording agrees.
fn assert_result(args: &[&str], result: &str, play: impl Fn(Device, &mut Session)) {
    for device in Device::BOTH {
        let prism = Prism::new();
        let mut session = prism.start(&[args, &["--record", "game.replay"]].concat());
        play(device, &mut session);
        let state = session.state();
        session.finish();
        assert_eq!(state["result"], result, "{device:?}: {state}");
        assert_eq!(prism.check("game.replay")["checksum"], state["checksum"]);
    }
}

#[test]
fn shooting_the_king_wins() {
    assert_result(&[], "green", |device, session| {
        device.play(session, "f2-e3 e8-d7 f1-f3 e9-e7 f3-f4 a1> e7-f7 a9>> f4*")
    });
}

#[test]
fn capturing_the_king_wins() {
    assert_result(&[], "red", |device, session| {
        device.play(session, "e2-d3 g8-f7 e1-e3 f7-f5 e3-f3 a1> f5-f3")
    });
}

#[test]
fn a_shot_that_destroys_both_kings_is_a_draw() {
    let position = "9 / 9 / k 1 Ss 5 K / 9 / 9 / 9 / 9 / 9 / 2 Lw 6 ; green 2";
    assert_result(&["--position", position], "draw", |device, session| {
        device.play(session, "c1>*")
    });
}

#[test]
fn resigning_loses() {
    assert_result(&[], "green", |device, session| {
        device.play(session, "c2-c4");
        device.choose(session, GameItem::Resign);
        device.agree(session);
    });
}

#[test]
fn an_accepted_offer_of_a_draw_ends_the_game() {
    assert_result(&[], "draw", |device, session| {
        device.play(session, "c2-c4");
        device.choose(session, GameItem::Draw);
        assert_eq!(session.state()["result"], "playing");
        device.agree(session);
    });
}

#[test]
fn a_draw_can_be_claimed_on_the_third_repetition() {
    assert_result(&[], "draw", |device, session| {
        device.play(session, &"c2-c4 c8-c6 c4-c2 c6-c8 ".repeat(2));
        device.choose(session, GameItem::Draw);
    });
}

#[test]
fn a_draw_can_be_claimed_after_a_hundred_turns_without_a_capture() {
    // The kings follow loops of different lengths, so that no position occurs three times.
    let green = ["a1", "c1", "e1", "g1", "i1", "i3", "g3", "e3", "c3", "a3"];
    let red = ["a9", "c9", "e9", "g9", "i9", "i7", "h6", "g7", "f6", "e7", "c7", "a7"];
    let step = |squares: &[&str], turn: usize| {
        format!("{}-{} ", squares[turn % squares.len()], squares[(turn + 1) % squares.len()])
    };
    let turns: String = (0..50).map(|turn| step(&green, turn) + &step(&red, turn)).collect();
    assert_result(
        &["--position", "k 8 / 9 / 9 / 9 / 9 / 9 / 9 / 9 / K 8 ; green 2"],
        "draw",
        |device, session| {
            device.play(session, &turns);
            device.choose(session, GameItem::Draw);
        },
    );
}

#[test]
fn running_out_of_game_time_loses() {
    assert_result(&["--game-time", "5"], "green", |device, session| {
        device.play(session, "c2-c4");
        assert_eq!(session.wait(290).state()["result"], "playing");
        assert_eq!(session.wait(10).state()["clocks"][1], 0);
    });
}

#[test]
fn running_out_of_turn_time_three_times_in_a_row_loses() {
    assert_result(&["--turn-time", "4"], "green", |device, session| {
        for turn in ["c2-c4", "c4-c2", "c2-c4"] {
            assert_eq!(session.state()["result"], "playing");
            device.play(session, turn);
            session.wait(240);
        }
    });
}

#[test]
fn the_review_button_opens_the_review() {
    let prism = Prism::new();
    let mut session = prism.start(&["--position", crate::OPEN_FIRE]);
    session.keys("ArrowRight Enter KeyF").wait(600);
    assert_eq!(session.state()["result"], "green");
    assert_eq!(session.click((36, 159)).state()["result"], "playing");
}

#[test]
fn the_victory_panel_starts_a_rematch_only_once_that_is_selected() {
    let prism = Prism::new();
    let position = "5 k 3 / 9 / 9 / 9 / 9 / 9 / 9 / 9 / 4 K Ln 3 ; green 2";
    let mut session = prism.start(&["--position", position]);
    Device::BOTH[0].play(&mut session, "f1*");
    assert_eq!(session.wait(600).keys("Enter").wait(2).state()["result"], "green");
    assert_eq!(session.keys("ArrowDown Enter").wait(2).state()["result"], "playing");
}
