//! Tests the whole program by running the real binary, from scripts and in a real window.

#![cfg(test)]

#[path = "../support/board.rs"]
mod board;
#[path = "../support/client.rs"]
mod client;
#[path = "../support/interceptor.rs"]
mod interceptor;
#[path = "../support/prism.rs"]
mod prism;
#[path = "../support/proxy.rs"]
mod proxy;
#[cfg(target_os = "linux")]
#[path = "../support/pulse.rs"]
mod pulse;
#[path = "../support/screen_text.rs"]
mod screen_text;
#[cfg(target_os = "linux")]
#[path = "../support/x11.rs"]
mod x11;

mod blocks;
mod cabinet;
mod chess;
mod clipboard;
mod clips;
mod command_line;
mod computer;
mod controls;
mod courses;
mod desktop;
mod endings;
mod exports;
mod input;
mod kiosk;
mod lazerchess;
mod league;
mod library;
mod limits;
mod links;
mod magic_stones;
mod network;
mod opening;
#[cfg(target_os = "linux")]
mod packaging;
mod pads;
mod pictures;
mod recording;
mod samples;
mod scores;
#[cfg(target_os = "linux")]
mod session;
mod settings;
mod storage;
mod tetrix_title;
mod touch;
mod user_files;
mod viewer;
mod waiting;
#[cfg(target_os = "linux")]
mod window;

const START: &str = "tse tse dne ls k h dnw tsw tsw / tsw bs bs sn mn me bs bs tse / \
    9 / 9 / 9 / 9 / 9 / Tnw Bn Bn Me Mn Ss Bn Bn Tne / Tne Tne Dnw H K Ln Dne Tnw Tnw ; green 2";

/// In this position, green's laser on f1 points at red's king.
const OPEN_FIRE: &str = "5 k 3 / 9 / 9 / 9 / 9 / 9 / 9 / 9 / 4 K Ln 3 ; green 2";

fn sample(name: &str) -> String {
    format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))
}
