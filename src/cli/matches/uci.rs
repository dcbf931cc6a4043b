//! A chess program in a match, spoken to in UCI.

use super::clock::Clock;
use super::outsider::{ExternalEngine, PATIENCE};
use super::player::Fault;
use crate::host::program::Program;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Move, Options, Position};

/// Set on a program that offers them, so that a match compares search with search.
const FAIR_PLAY: [(&str, &str); 3] = [("Threads", "1"), ("OwnBook", "false"), ("Ponder", "false")];

pub struct Uci {
    program: Program,
    /// The `position` command for the game so far.
    game: String,
}

fn starts_with(word: &str) -> impl Fn(&str) -> bool {
    move |line| line.split_whitespace().next() == Some(word)
}

impl ExternalEngine<Position> for Uci {
    fn start(
        name: &str,
        arguments: &[String],
        _: &Position,
        opening: &Position,
    ) -> Result<Self, Fault> {
        let game = match *opening == Position::start(Options::default()) {
            true => "position startpos".into(),
            false => format!("position fen {opening}"),
        };
        let program = Program::start(name, arguments)?;
        let mut settings = [const { String::new() }; FAIR_PLAY.len()];
        program.ask("uci", PATIENCE, |line| {
            for ((option, value), setting) in FAIR_PLAY.iter().zip(&mut settings) {
                if line.starts_with(&format!("option name {option} type")) {
                    *setting = format!("setoption name {option} value {value}\n");
                }
            }
            starts_with("uciok")(line)
        })?;
        program.ask(
            &(settings.concat() + "ucinewgame\nisready"),
            PATIENCE,
            starts_with("readyok"),
        )?;
        Ok(Self { program, game })
    }

    fn choose(&mut self, position: &Position, clocks: [Clock; 2]) -> Result<Move, Fault> {
        let limit = match clocks {
            [Clock::Timed { left: white, increment }, Clock::Timed { left: black, .. }] => {
                let [white, black] = [white, black].map(|left| left.as_millis().max(1));
                let increment = increment.as_millis();
                format!("wtime {white} btime {black} winc {increment} binc {increment}")
            }
            [Clock::Untimed { movetime }, _] | [_, Clock::Untimed { movetime }] => {
                format!("movetime {}", movetime.as_millis())
            }
        };
        let order = format!("{}\ngo {limit}", self.game);
        let answer = self.program.ask(
            &order,
            clocks[position.mover()].patience(),
            starts_with("bestmove"),
        )?;
        let best = answer.split_whitespace().nth(1).and_then(|best| best.parse().ok());
        best.ok_or_else(|| Fault::wrong_answer("go", &answer))
    }

    fn observe(&mut self, played: Move) -> Result<(), Fault> {
        if !self.game.contains(" moves") {
            self.game += " moves";
        }
        self.game += &format!(" {played}");
        Ok(())
    }

    fn dismiss(self) {
        self.program.dismiss("quit");
    }
}
