//! Where a stone can be steered in the time that gravity leaves.

use std::iter;

use crate::rules::Seat;
use crate::rules::blocks::{Command, Coord, Game, Stone};

/// Some rotations, then some steps to one side.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    /// Where the stone is when the next command would be due.
    pub stone: Stone,
    pub first: Option<Command>,
    pub length: u8,
    /// Ticks until gravity next pulls, or `None` once the stone has landed.
    ticks_to_fall: Option<u8>,
}

/// Every route for a player who gives a command now and then one every `pace` ticks.
pub fn all(game: &Game, seat: Seat, pace: u8) -> Vec<Route> {
    let Some(stone) = game.falling(seat) else { return Vec::new() };
    let pilot = Pilot { game, partner: game.falling(!seat), pace };
    let stay = Route { stone, first: None, length: 0, ticks_to_fall: game.ticks_to_fall(seat) };
    let mut routes = Vec::new();
    let turns = pilot.repeat(stay, Command::Rotate, Stone::rotated);
    for turned in turns.take(stone.piece.rotation_count().into()) {
        routes.extend(pilot.repeat(turned, Command::Left, |it| it.moved(Coord::LEFT)));
        routes.extend(pilot.repeat(turned, Command::Right, |it| it.moved(Coord::RIGHT)).skip(1));
    }
    routes
}

#[derive(Clone, Copy)]
struct Pilot<'a> {
    game: &'a Game,
    /// Taken to stay where it is.
    partner: Option<Stone>,
    pace: u8,
}

impl Pilot<'_> {
    /// `route`, and then `route` with `command` added again and again, for as long as it works.
    fn repeat(
        self,
        route: Route,
        command: Command,
        change: fn(Stone) -> Stone,
    ) -> impl Iterator<Item = Route> {
        iter::successors(Some(route), move |route| {
            let (stone, ticks_to_fall) = (change(route.stone), route.ticks_to_fall?);
            let blocked = !self.game.pit().fits(stone)
                || self.partner.is_some_and(|theirs| theirs.overlaps(stone));
            (!blocked).then(|| {
                let (stone, ticks_to_fall) = self.sink(stone, ticks_to_fall);
                let first = route.first.or(Some(command));
                Route { stone, first, length: route.length + 1, ticks_to_fall }
            })
        })
    }

    /// What gravity does between one command and the next.
    fn sink(self, mut stone: Stone, mut ticks_to_fall: u8) -> (Stone, Option<u8>) {
        let mut ticks = self.pace;
        while ticks >= ticks_to_fall {
            let lower = stone.moved(Coord::DOWN);
            if !self.game.pit().fits(lower) {
                return (stone, None);
            }
            (stone, ticks, ticks_to_fall) =
                (lower, ticks - ticks_to_fall, self.game.ticks_per_row());
        }
        (stone, Some(ticks_to_fall - ticks))
    }
}
