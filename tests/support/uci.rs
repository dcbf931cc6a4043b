//! Talks to a UCI chess engine and reads the public test positions, for the tests in `tests/chess`
//! and the chess benchmark.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use cozy_chess::Board;
use cozy_chess::util::{display_uci_move, parse_san_move};

pub const BINARY: &str = env!("CARGO_BIN_EXE_prism-st");

pub struct Engine {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    pub fn ours() -> Self {
        Self::start(Command::new(BINARY).arg("uci"))
    }

    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = child.stdin.take().zip(child.stdout.take()).unwrap();
        Self { child, input, output: BufReader::new(output).lines() }
    }

    /// Sends `commands`, and returns the answers up to the first that starts with `last`.
    pub fn ask(&mut self, commands: &str, last: &str) -> String {
        writeln!(self.input, "{commands}").unwrap();
        let mut answers = String::new();
        loop {
            let answer = self.output.next().unwrap().unwrap();
            answers += &format!("{answer}\n");
            if answer.starts_with(last) {
                return answers;
            }
        }
    }

    /// Searches a position in a new game, and returns the answers up to the best move.
    pub fn solve(&mut self, fen: &str, limit: &str) -> String {
        self.ask("ucinewgame\nisready", "readyok");
        self.ask(&format!("position fen {fen}\ngo {limit}"), "bestmove")
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // These fail only if the engine has already exited.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Returns the word after the last `name`, or an empty string if there is none.
pub fn field<'a>(answers: &'a str, name: &str) -> &'a str {
    let words = answers.split_whitespace();
    let values = words.clone().zip(words.skip(1)).filter(|&(word, _)| word == name);
    values.last().map_or("", |(_, value)| value)
}

/// Returns the path of one of the public test files, which are not part of the repository.
pub fn case(name: &str) -> PathBuf {
    let folder = std::env::var_os("PRISM_CHESS_CASES").expect("PRISM_CHESS_CASES is not set");
    Path::new(&folder).join(name)
}

/// Returns each position of an EPD file, with its best moves in UCI's notation.
pub fn problems(name: &str) -> Vec<(String, Vec<String>)> {
    let problem = |line: &str| {
        let fen = line.split(' ').take(4).collect::<Vec<_>>().join(" ") + " 0 1";
        let board: Board = fen.parse().unwrap();
        let best = line.split_once(" bm ").and_then(|(_, rest)| rest.split(';').next()).unwrap();
        let uci = |san| display_uci_move(&board, parse_san_move(&board, san).unwrap()).to_string();
        (fen, best.split(' ').map(uci).collect())
    };
    std::fs::read_to_string(case(name)).unwrap().lines().map(problem).collect()
}
