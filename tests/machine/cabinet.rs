//! Tests a kiosk that has only a stick and two buttons for each player. The screen is read after
//! every step, and must never name a key.

use serde_json::Value;

use crate::OPEN_FIRE;
use crate::prism::{Prism, Session};
use crate::screen_text::Screenshot;

const KEY_NAMES: [&str; 9] =
    ["Enter ", "Enter:", "Esc", "Space", "Ctrl", "Alt+", "F1", "rrows", "any key"];
/// Whoever has pressed nothing for this long has seen that the game is over.
const SETTLING_TICKS: u32 = 300;

/// How a cabinet's controls reach the computer.
#[derive(Clone, Copy)]
enum Wiring {
    Joysticks,
    KeyboardEncoder,
}

struct Cabinet {
    prism: Prism,
    session: Session,
    wiring: Wiring,
}

impl Cabinet {
    fn new(wiring: Wiring, arguments: &[&str]) -> Self {
        let prism = Prism::new();
        if let Wiring::KeyboardEncoder = wiring {
            prism.write("home/settings.toml", "[kiosk]\ncontrols = \"dual-encoder\"\n");
        }
        let mut session = prism.script(&[&["run", "--kiosk"], arguments].concat());
        if let Wiring::Joysticks = wiring {
            session.send("pad 1 plug joystick\npad 2 plug joystick");
        }
        Self { prism, session, wiring }
    }

    /// Taps a player's controls, which are the directions and the buttons `1` and `2`.
    fn tap(&mut self, player: usize, controls: &str) -> &mut Self {
        for control in controls.split_whitespace() {
            let (button, keys) = match control {
                "up" => ("up", ["ArrowUp", "KeyR"]),
                "down" => ("down", ["ArrowDown", "KeyF"]),
                "left" => ("left", ["ArrowLeft", "KeyD"]),
                "right" => ("right", ["ArrowRight", "KeyG"]),
                "1" => ("south", ["ControlLeft", "KeyA"]),
                "2" => ("east", ["AltLeft", "KeyS"]),
                _ => panic!("the cabinet has no {control}"),
            };
            match self.wiring {
                Wiring::Joysticks => self.session.send(&format!("pad {player} {button}")),
                Wiring::KeyboardEncoder => self.session.keys(keys[player - 1]),
            };
        }
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.session.wait(ticks);
        self
    }

    fn state(&mut self) -> Value {
        self.session.state()
    }

    fn screen(&mut self) -> Screenshot {
        self.session.send("shot screen.png").state();
        Screenshot::new(&image::open(self.prism.path("screen.png")).unwrap().into_rgb8())
    }

    /// Asserts that the screen shows some text, and names no key.
    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.shows(text), "the screen does not say {text:?}");
        for name in KEY_NAMES {
            assert!(!screen.shows(name), "the screen that says {text:?} also says {name:?}");
        }
        self
    }

    /// Starts a game from the attract loop, with two presses.
    #[track_caller]
    fn play_from_the_loop(&mut self, rom: &str) -> &mut Self {
        assert_eq!(self.wait(60).state()["kiosk"], "nobody");
        let state = self.tap(1, "1").wait(30).sees("Button 1").tap(1, "1").wait(60).state();
        assert_eq!([&state["rom"], &state["result"]], [rom, "playing"]);
        self
    }

    fn position(&mut self) -> String {
        self.session.position()
    }

    /// Ends the run, and returns the path of its only replay.
    fn replay(&mut self) -> String {
        self.session.finish();
        let [replay] = &self.prism.files("home/replays/guests")[..] else {
            panic!("there is not exactly one replay")
        };
        replay.clone()
    }
}

/// The turns of a short game, which the first player begins, and who wins it.
const BOARD_GAMES: [(&str, &[&str], &str); 3] = [
    // Red turns the laser on its own king, and is asked whether it means to.
    ("laser-chess", &["1 up up 1", "left 1 2 1 1 1 down 1 left 1"], "green"),
    (
        "lazerchess",
        &[
            "1 up up 1 1",
            "down right 1 down 1 1",
            "down down down left 1 up up up up right right right right 1 1",
            "up left 1 down 1 1",
            "1 up up up left left left 1 1",
        ],
        "green",
    ),
    (
        "chess",
        &[
            "right 1 up 1",
            "down 1 down down 1",
            "down right 1 up up 1",
            "up up up left 1 down down down down right right right right 1",
        ],
        "black",
    ),
];

#[test]
fn two_buttons_play_every_game_from_the_loop_to_its_end() {
    for wiring in [Wiring::Joysticks, Wiring::KeyboardEncoder] {
        for (rom, turns, winner) in BOARD_GAMES {
            let mut cabinet = Cabinet::new(wiring, &[rom]);
            cabinet.play_from_the_loop(rom).tap(1, "up").sees("to join").tap(2, "1");
            for (turn, controls) in turns.iter().enumerate() {
                cabinet.tap(1 + turn % 2, controls).wait(60);
            }
            assert_eq!(cabinet.wait(2 * SETTLING_TICKS).sees("Rematch").state()["result"], winner);
            cabinet.tap(1, "up 1").wait(30).sees("More options");
        }
        for rom in ["tetrix", "tetris", "bitris", "columns"] {
            let mut cabinet = Cabinet::new(wiring, &[rom]);
            cabinet.play_from_the_loop(rom).tap(1, "left 1");
            let players = if rom == "bitris" { 2 } else { 1 };
            if players == 2 {
                cabinet.sees("Take over").tap(2, "1").sees("Player 2 has taken over").sees("Drop");
            }
            let mut states =
                (0..200).map(|drop| cabinet.tap(1 + drop % players, "2").wait(12).state());
            assert!(states.any(|state| state["result"] == "over"), "{rom}");
            cabinet.wait(SETTLING_TICKS).sees("Button 1").tap(1, "up 1 up up 1 1");
            cabinet.wait(60).sees("BCA").session.finish();
            assert!(cabinet.prism.read(&format!("home/scores/{rom}.toml")).contains("\"BCA\""));
        }
    }
}

#[test]
fn every_card_names_the_cabinets_controls() {
    let mut cabinet = Cabinet::new(Wiring::Joysticks, &[]);
    cabinet.tap(1, "1");
    // Each game's card is this many steps down the picker's buttons.
    for (steps, text) in
        [(4, "Rotate, Fire"), (3, "Rotate, Fire"), (2, "Rotate, Fire"), (2, "Put back")]
            .into_iter()
            .chain([3, 1, 2, 1].map(|steps| (steps, "Hold Button 1")))
    {
        cabinet.tap(1, &"down ".repeat(steps)).tap(1, "1").wait(30).sees(text).tap(1, "2 right");
    }
}

#[test]
fn a_keyboard_is_still_told_its_keys() {
    let prism = Prism::new();
    prism.start(&["laser-chess"]).send("shot screen.png").finish();
    let screen = Screenshot::new(&image::open(prism.path("screen.png")).unwrap().into_rgb8());
    assert!(["Enter ", "Space", "F1", "Ctrl"].iter().all(|name| screen.shows(name)));
    assert!(!screen.shows("Button 1"));
}

#[test]
fn a_second_player_takes_the_computers_side_and_the_replay_says_so() {
    for wiring in [Wiring::Joysticks, Wiring::KeyboardEncoder] {
        let mut cabinet = Cabinet::new(wiring, &["chess", "--start", "--black", "level1"]);
        cabinet.tap(1, "up").sees("to join").tap(2, "down left").sees("Level 1");
        cabinet.tap(2, "1").sees("A second player has joined");
        let start = cabinet.position();
        assert_eq!(cabinet.tap(2, "1 up up 1").sees("It is White's turn").position(), start);
        let after_e4 = cabinet.tap(1, "1 up up 1").wait(SETTLING_TICKS).position();
        assert!(after_e4.starts_with("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b"));
        assert_eq!(cabinet.tap(1, "down 1 down down 1 2").position(), after_e4);
        assert!(cabinet.tap(2, "down 1 down down 1").position().contains("/4p3/4P3/"));

        // White offers a draw, which only Black can accept.
        cabinet.wait(60).tap(1, "2 down down down down 1").sees("offers a draw");
        assert_eq!(cabinet.tap(1, "left 1").state()["result"], "playing");
        assert_eq!(cabinet.tap(2, "left 1").state()["result"], "draw");

        let replay = cabinet.replay();
        let text = cabinet.prism.read(&replay);
        assert!(text.contains("who = \"level1\"") && text.contains(" 2 join\n"), "{text}");
        assert_eq!(cabinet.prism.check(&replay)["result"], "draw");
    }
}

#[test]
fn a_game_that_was_joined_is_carried_on_by_two_people_unless_a_flag_says_otherwise() {
    let mut cabinet = Cabinet::new(Wiring::Joysticks, &["chess", "--start", "--black", "level1"]);
    let position = cabinet.tap(1, "up").tap(2, "1").tap(1, "1 up up 1").position();
    let replay = cabinet.replay();
    let later = |flags: &[&str]| {
        cabinet.prism.start(&[&["--load", &replay], flags].concat()).wait(600).position()
    };
    assert_eq!(later(&[]), position);
    assert_ne!(later(&["--black", "level1"]), position);
}

#[test]
fn two_buttons_rotate_and_fire_and_a_rematch_keeps_both_players() {
    let arguments = ["--start", "--position", OPEN_FIRE, "--red", "level1"];
    let mut cabinet = Cabinet::new(Wiring::Joysticks, &arguments);
    cabinet.tap(1, "right").tap(2, "2").tap(1, "1 2").sees("Rotate");
    // A piece that has been turned and put back has cost nothing.
    assert_eq!(cabinet.tap(1, "1 up 1").position(), OPEN_FIRE);
    cabinet.tap(1, "1 2 1 1 1 1 down 1").wait(2 * SETTLING_TICKS).sees("Rematch");
    assert_eq!(cabinet.state()["result"], "green");
    assert_eq!(cabinet.tap(2, "1").position(), OPEN_FIRE);
    cabinet.tap(2, "1").sees("It is Green's turn");
    assert!(cabinet.tap(1, "right 1 2 1 down down 1").position().contains("K Le"));
}

#[test]
fn two_buttons_promote_a_pawn() {
    let arguments = ["chess", "--start", "--position", "7k/P7/K7/8/8/8/8/8 w - - 0 1"];
    let mut cabinet = Cabinet::new(Wiring::Joysticks, &arguments);
    cabinet.tap(1, "up 1 up 1").sees("Queen");
    assert!(cabinet.tap(1, "down 1").position().starts_with("R6k/"));
}

#[test]
fn two_buttons_pause_a_clock_get_help_resign_and_leave() {
    let arguments = ["lazerchess", "--start", "--game-time", "10"];
    let mut cabinet = Cabinet::new(Wiring::Joysticks, &arguments);
    assert_eq!(cabinet.tap(1, "2").sees("Play on").wait(900).state()["paused"], true);
    cabinet.tap(1, "up up 1 left").sees("Button 2, with a piece").tap(1, "2");
    // Unplugging a stick pauses the game, and either button resumes it.
    cabinet.tap(2, "up").session.send("pad 2 unplug");
    assert_eq!(cabinet.wait(SETTLING_TICKS).sees("Resume").state()["paused"], true);
    assert_eq!(cabinet.tap(1, "1").state()["paused"], false);
    assert_eq!(cabinet.tap(1, "2 up up up up 1 left 1").state()["result"], "red");
    cabinet.wait(SETTLING_TICKS).sees("Other games").tap(1, "up 1");
    assert_eq!(cabinet.state()["result"], Value::Null);
}

#[test]
fn two_buttons_play_the_lessons() {
    let mut cabinet = Cabinet::new(Wiring::Joysticks, &["laser-chess-tutorial", "--start"]);
    for lesson in ["up left 1 up up 1", "right 1 2 down 1", "up up left left 1 2 1 down 1"] {
        cabinet.sees("Button 1").tap(1, lesson).wait(120).sees("Well done").tap(1, "1");
    }
    cabinet.tap(1, "2 down down down down down 1").sees("3 of 12 solved");
    cabinet.tap(1, "down 1").sees("Flat mirrors");
}
