//! The computer's search as a background job. The computer player, the hint and the review all
//! start one through [`Search`].

use serde::{Deserialize, Serialize};

use super::BoardGame;
use super::league::Opponent;
use crate::app::{BackgroundJob, Context, PendingJob, Registry, ShouldStop};
use crate::players::Budget;
use crate::rules::board::QUIET_TURNS;
use crate::session::UserError;
use crate::session::board::BoardSession;

/// The positions and the result are in notation, which every board game already has.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SearchJob<P: BoardGame> {
    options: P::Options,
    position: String,
    history: Vec<String>,
    budget: Budget,
    seed: u64,
    /// The key of the league opponent in whose style to search.
    opponent: Option<String>,
}

impl<P: BoardGame> BackgroundJob for SearchJob<P> {
    type Output = Option<Plan<String>>;

    fn kind() -> String {
        format!("search {}", P::RULES)
    }

    fn run(self, _: &Registry, stop: ShouldStop) -> Result<(Self::Output, u32), UserError> {
        let parse = |text: &String| P::parse(text, self.options).map_err(|error| error.to_string());
        let history = self.history.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
        let position = parse(&self.position)?;
        let opponent = self.opponent.and_then(|key| P::LEAGUE?.opponent(&key));
        let found = match P::LEAGUE.zip(opponent) {
            Some((league, opponent)) => {
                (league.search)(opponent, &position, &history, self.budget, self.seed, stop)
            }
            None => position.search(&history, self.budget, self.seed, stop),
        };
        let Some(found) = found else { return Ok((None, 0)) };
        let turn = found.turn.iter().map(ToString::to_string).collect();
        Ok((Some(Plan { turn, score: found.score }), (found.nodes / P::NODES_PER_TICK) as u32))
    }
}

/// The rest of a turn as the computer would play it, and its score for the side to move.
#[derive(Serialize, Deserialize)]
pub struct Plan<A> {
    pub turn: Vec<A>,
    pub score: i32,
}

/// A search that is under way. Dropping it stops the search.
pub struct Search<P: BoardGame>(PendingJob<SearchJob<P>>);

/// The position at the start of each earlier turn that a draw claim could depend on, oldest first.
pub fn history_of<P: BoardGame>(session: &BoardSession<P>) -> Vec<P> {
    let earlier = session.turn_starts().skip(session.position().starts_turn().into());
    let mut history: Vec<_> = earlier.take(QUIET_TURNS).cloned().collect();
    history.reverse();
    history
}

impl<P: BoardGame> Search<P> {
    pub fn start(position: &P, history: &[P], budget: Budget, seed: u64, cx: &mut Context) -> Self {
        Self::start_as(None, position, history, budget, seed, cx)
    }

    /// Searches in the style of a league opponent, if one is given.
    pub fn start_as(
        opponent: Option<&Opponent>,
        position: &P,
        history: &[P],
        budget: Budget,
        seed: u64,
        cx: &mut Context,
    ) -> Self {
        Self(cx.run_job(&SearchJob {
            options: position.options(),
            position: position.to_string(),
            history: history.iter().map(ToString::to_string).collect(),
            budget,
            seed,
            opponent: opponent.map(|opponent| opponent.key.into()),
        }))
    }

    /// Returns the result once, after it has come. There is no plan if the game is over, or if the
    /// search failed, which the player is told.
    pub fn take(&self, cx: &mut Context) -> Option<Option<Plan<P::Action>>> {
        let decode = |plan: Option<Plan<String>>| {
            let Some(Plan { turn, score }) = plan else { return Ok(None) };
            let actions = turn.iter().map(|text| text.parse().map(P::action_of));
            let turn = actions.collect::<Result<_, _>>().map_err(|error| format!("{error}"))?;
            Ok(Some(Plan { turn, score }))
        };
        Some(self.0.take()?.and_then(decode).unwrap_or_else(|why| {
            cx.tell(format!("The computer's search failed: {why}."));
            None
        }))
    }
}
