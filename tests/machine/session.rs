//! Tests that every way of ending finishes the recording, and that nothing which happens to the
//! window stops the ticks.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::prism::Prism;
use crate::x11::{ChildGuard, Display, signal, wait_until};

const RECORD: [&str; 2] = ["--record", "game.replay"];

fn start_game(prism: &Prism, display: &Display, args: &[&str]) -> ChildGuard {
    let mut command = prism.command(&[&["--start", "--mute"], &RECORD[..], args].concat());
    let program = display.launch(command.stderr(Stdio::null()));
    display.window_of(&program);
    wait_until("the recording starts", || prism.read("game.replay").contains("rom ="));
    program
}

#[test]
#[ignore = "needs kill"]
fn a_signal_finishes_a_scripts_recording() {
    for (name, lines) in [("HUP", ""), ("TERM", ""), ("INT", "wait 100000000")] {
        let prism = Prism::new();
        let mut session = prism.start(&RECORD);
        session.keys("ArrowUp").state();
        signal(session.send(lines).child.id(), name);
        wait_until("the script ends", || session.child.try_wait().unwrap().is_some());
        assert!(!session.child.wait().unwrap().success());
        assert_eq!(prism.check("game.replay")["complete"], true, "{name}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn signals_and_the_close_box_finish_the_recording() {
    let display = Display::start();
    // systemd sends a session SIGTERM and SIGHUP together.
    for signals in ["HUP", "TERM", "INT", "TERM HUP", ""] {
        let prism = Prism::new();
        let mut program = start_game(&prism, &display, &[]);
        for name in signals.split_whitespace() {
            program.signal(name);
        }
        if signals.is_empty() {
            display.xdotool("key alt+F4");
        }
        assert!(program.wait_for_exit().success(), "{signals}");
        assert_eq!(prism.check("game.replay")["complete"], true, "{signals}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_x_server_finishes_the_recording() {
    for args in [&["--renderer", "cpu"][..], &["--renderer", "gpu"], &["--kiosk"], &["tetris"]] {
        for name in ["TERM", "KILL"] {
            let display = Display::start();
            let prism = Prism::new();
            let mut program = start_game(&prism, &display, args);
            display.server().signal(name);
            program.wait_for_exit();
            assert_eq!(prism.check("game.replay")["complete"], true, "{args:?} {name}");
        }
    }
}

/// An X server that is stopped holds up the window's thread, as dragging does under Windows and as
/// waiting for vsync can for a hidden window.
#[test]
#[ignore = "needs Xvfb"]
fn a_network_game_goes_on_while_the_window_is_minimised_or_held_up() {
    for renderer in ["cpu", "gpu"] {
        let display = Display::start();
        let prism = Prism::new();
        let args = ["host", "chess", "--listen", "127.0.0.1:0", "--white", "level1", "--mute"];
        let mut command = prism.command(&[&args[..], &["--renderer", renderer]].concat());
        let mut host = display.launch(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut output = BufReader::new(host.0.stdout.take().unwrap());
        let mut line = String::new();
        output.read_line(&mut line).unwrap();
        let words = Vec::from_iter(line.split_whitespace());
        let window = display.window_of(&host);

        let other = Prism::new();
        let mut guest = other.script(&["join", words[1], "--code", words[3], "--black", "level1"]);
        let mut wait_for_moves = |what| {
            for _ in 0..3 {
                let before = guest.position();
                wait_until(what, || guest.position() != before);
            }
        };
        wait_for_moves("the game starts");
        display.server().signal("STOP");
        wait_for_moves("the game goes on with the window held up");
        display.server().signal("CONT");
        display.xdotool(&format!("windowminimize --sync {}", window.id));
        wait_for_moves("the game goes on with the window minimised");
    }
}
