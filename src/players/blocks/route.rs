//! Lists the placements to which the bot can steer a stone in the time that gravity allows.

use std::iter;

use crate::rules::Seat;
use crate::rules::blocks::{Command, Coord, Game, Stone, Turn};

/// A sequence of commands: some rotations, followed by some steps to one side.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    /// The stone as it will be when the next command is due.
    pub stone: Stone,
    pub first: Option<Command>,
    pub length: u8,
    /// The ticks until the stone next falls a row, or `None` once it has landed.
    ticks_to_fall: Option<u8>,
}

/// Lists every route for a player who gives a command now and then one every `interval` ticks.
pub fn all(game: &Game, seat: Seat, interval: u8) -> Vec<Route> {
    let Some(stone) = game.falling(seat) else { return Vec::new() };
    let planner = Planner { game, partner: game.falling(!seat), interval };
    let stay = Route { stone, first: None, length: 0, ticks_to_fall: game.ticks_to_fall(seat) };
    let mut routes = Vec::new();
    let turns = planner.repeat(stay, Command::Rotate, |it| {
        it.kicks(Turn::Forward).next().map_or(it, |kick| kick.stone)
    });
    for turned in turns.take(stone.piece.rotation_count().into()) {
        routes.extend(planner.repeat(turned, Command::Left, |it| it.moved(Coord::LEFT)));
        routes.extend(planner.repeat(turned, Command::Right, |it| it.moved(Coord::RIGHT)).skip(1));
    }
    routes
}

#[derive(Clone, Copy)]
struct Planner<'a> {
    game: &'a Game,
    /// The partner's stone, which is assumed to stay where it is.
    partner: Option<Stone>,
    interval: u8,
}

impl Planner<'_> {
    /// Yields `route`, and then extends it with `command` repeatedly until the stone is blocked.
    fn repeat(
        self,
        route: Route,
        command: Command,
        change: fn(Stone) -> Stone,
    ) -> impl Iterator<Item = Route> {
        iter::successors(Some(route), move |route| {
            let stone = change(route.stone);
            let ticks_to_fall = route.ticks_to_fall?;
            let blocked = !self.game.pit().fits(stone)
                || self.partner.is_some_and(|theirs| theirs.overlaps(stone));
            (!blocked).then(|| {
                let (stone, ticks_to_fall) = self.apply_gravity(stone, ticks_to_fall);
                let first = route.first.or(Some(command));
                Route { stone, first, length: route.length + 1, ticks_to_fall }
            })
        })
    }

    /// Lets the stone fall for the time between one command and the next.
    fn apply_gravity(self, mut stone: Stone, mut ticks_to_fall: u8) -> (Stone, Option<u8>) {
        let mut ticks = self.interval;
        while ticks >= ticks_to_fall {
            let lower = stone.moved(Coord::DOWN);
            if !self.game.pit().fits(lower) {
                return (stone, None);
            }
            stone = lower;
            ticks -= ticks_to_fall;
            ticks_to_fall = self.game.ticks_per_row();
        }
        (stone, Some(ticks_to_fall - ticks))
    }
}
