//! The background search for the defender's reply in a puzzle, which the course screen starts.

use serde::{Deserialize, Serialize};

use crate::app::{BackgroundJob, Registry, ShouldStop};
use crate::players::laser_chess::proof::{self, Defence};
use crate::rules::laser_chess::{Options, Position};
use crate::session::UserError;

#[derive(Serialize, Deserialize)]
pub struct DefenceJob {
    /// This is in notation. A course is always played under the default options.
    pub position: String,
    /// How many turns the attacker has left after the reply.
    pub turns_left: u8,
}

impl BackgroundJob for DefenceJob {
    /// The reply's plays in notation, and whether they refute the attack.
    type Output = (Vec<String>, bool);

    fn kind() -> String {
        "laser-chess-defence".into()
    }

    fn run(self, _: &Registry, stop: ShouldStop) -> Result<(Self::Output, u32), UserError> {
        let position = Position::parse(&self.position, Options::default())?;
        let Defence { plays, refutes } = proof::defend(&position, self.turns_left, stop);
        Ok(((plays.iter().map(ToString::to_string).collect(), refutes), 0))
    }
}
