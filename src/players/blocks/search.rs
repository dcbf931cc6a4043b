//! Chooses where the bot's stone should land, or that it should be held. If the next piece is
//! showing, the best few placements are judged by the best that can follow them.

use std::cmp::Reverse;

use super::route::{Planner, Route};
use super::shapes::Strategy;
use super::{Score, columns, looks_ahead, partner};
use crate::rules::Seat;
use crate::rules::blocks::{Game, Piece, Pit, Stone, Stones};

/// This many placements are followed up, which bounds the work of one tick.
const BEAM_WIDTH: usize = 6;
/// This is the score of a pit in which the next piece has no room.
const LOST: Score = -1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Place(Stone),
    Hold,
}

struct Candidate {
    choice: Choice,
    /// The pit once the stone has landed and everything has cleared.
    pit: Pit,
    /// The score of the move itself, to which that of a pit is added.
    gain: Score,
    /// The pieces that are known to be available afterwards, as the next one or from hold.
    followers: [Option<Piece>; 2],
}

struct Search<'a> {
    game: &'a Game,
    seat: Seat,
    planner: Planner,
    strategy: Strategy,
}

/// `routes` are those of the seat's stone, and `pit` is the one in which it is expected to land.
pub fn best(
    game: &Game,
    seat: Seat,
    planner: Planner,
    pit: &Pit,
    routes: &[Route],
) -> Option<Choice> {
    let search = Search { game, seat, planner, strategy: Strategy::of(game) };
    let mut candidates = search.candidates(pit, routes);
    candidates.sort_by_cached_key(|it| Reverse(it.gain + search.evaluate(&it.pit)));
    let beam = candidates.iter().take(BEAM_WIDTH);
    // Of equal scores this keeps the first, which is the shortest route without hold.
    beam.min_by_key(|it| Reverse(it.gain + search.follow_up(it))).map(|it| it.choice)
}

impl Search<'_> {
    fn candidates(&self, pit: &Pit, routes: &[Route]) -> Vec<Candidate> {
        let (game, seat) = (self.game, self.seat);
        let next = game.next(seat).filter(|_| looks_ahead(game));
        let candidate = |choice, stone, followers| {
            let (pit, gain) = self.place(pit, stone);
            let gain = gain - partner::intrusion_penalty(game, seat, stone);
            Candidate { choice, pit, gain, followers }
        };
        let own = landings(pit, routes).into_iter();
        let mut all: Vec<_> =
            own.map(|stone| candidate(Choice::Place(stone), stone, [next, game.held()])).collect();

        let (swapped, after) =
            if game.held().is_some() { (game.held(), next) } else { (next, game.queue().nth(1)) };
        if let Some(swapped) = swapped.filter(|_| game.can_hold()) {
            let put_aside = game.falling(seat).map(|stone| stone.piece.unturned());
            let others = self.landings_from_spawn(pit, swapped).into_iter();
            all.extend(others.map(|stone| candidate(Choice::Hold, stone, [after, put_aside])));
        }
        all
    }

    /// Scores a candidate's pit by the best placement that can follow in it.
    fn follow_up(&self, Candidate { pit, followers, .. }: &Candidate) -> Score {
        let Some(next) = followers[0] else { return self.evaluate(pit) };
        if !pit.fits(self.game.rules().spawned(next, self.seat)) {
            return LOST;
        }
        let stones = followers.iter().flatten().flat_map(|&it| self.landings_from_spawn(pit, it));
        let scores = stones.map(|stone| {
            let (pit, gain) = self.place(pit, stone);
            gain + self.evaluate(&pit)
        });
        scores.max().unwrap_or(LOST)
    }

    fn landings_from_spawn(&self, pit: &Pit, piece: Piece) -> Vec<Stone> {
        let stone = self.game.rules().spawned(piece, self.seat);
        landings(pit, &self.planner.routes_from_spawn(pit, stone))
    }

    fn place(&self, pit: &Pit, stone: Stone) -> (Pit, Score) {
        let mut pit = pit.clone();
        pit.lock(stone);
        let gain = match self.game.rules().stones {
            Stones::Shapes => self.strategy.settle(&mut pit, stone),
            Stones::Columns => columns::settle(&mut pit),
        };
        (pit, gain)
    }

    fn evaluate(&self, pit: &Pit) -> Score {
        match self.game.rules().stones {
            Stones::Shapes => self.strategy.evaluate(pit),
            Stones::Columns => columns::evaluate(pit),
        }
    }
}

/// Lists where the routes end, nearest first, and leaves out any that fills the same cells as a
/// nearer one.
fn landings(pit: &Pit, routes: &[Route]) -> Vec<Stone> {
    let mut routes = routes.to_vec();
    routes.sort_by_key(|route| route.length);
    let mut stones: Vec<Stone> = Vec::new();
    let mut filled = Vec::new();
    for route in routes {
        let stone = pit.drop_position(route.stone);
        let mut cells = stone.cells();
        cells.sort_by_key(|&(coord, _)| coord);
        if !filled.contains(&cells) {
            filled.push(cells);
            stones.push(stone);
        }
    }
    stones
}
