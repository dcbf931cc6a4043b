//! Lists the placements to which the bot can steer a stone in the time that gravity allows.

use std::iter;

use crate::rules::blocks::{Command, Coord, Game, Pit, Stone, Turn};

/// A sequence of commands: some turns, followed by some steps to one side.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    /// The stone as it will be when the next command is due.
    pub stone: Stone,
    pub first: Option<Command>,
    pub length: u8,
    /// The ticks until the stone next falls a row, or `None` once it has landed.
    ticks_to_fall: Option<u8>,
}

#[derive(Clone, Copy)]
enum Move {
    Left,
    Right,
    Turn(Turn),
}

impl Move {
    const fn command(self) -> Command {
        match self {
            Self::Left => Command::Left,
            Self::Right => Command::Right,
            Self::Turn(Turn::Forward) => Command::Rotate,
            Self::Turn(Turn::Back) => Command::RotateBack,
        }
    }
}

/// Plans for a player who gives a command now and then one every `interval` ticks.
#[derive(Clone, Copy)]
pub struct Planner {
    /// The partner's stone, which is assumed to stay where it is.
    partner: Option<Stone>,
    interval: u8,
    ticks_per_row: u8,
    rows_per_tick: u8,
    turns_both_ways: bool,
    /// Whether the lock delay leaves time to steer a stone that has come to rest.
    can_slide: bool,
}

impl Planner {
    pub fn new(game: &Game, partner: Option<Stone>, interval: u8) -> Self {
        let rules = game.rules();
        Self {
            partner,
            interval,
            ticks_per_row: game.ticks_per_row(),
            rows_per_tick: rules.gravity.rows_per_tick(game.level()),
            turns_both_ways: rules.turn_both_ways,
            can_slide: rules.lock_delay.is_some_and(|delay| delay.ticks.as_u8() > interval),
        }
    }

    /// Lists the routes of a stone that will appear, and be steered one interval later.
    pub fn routes_from_spawn(self, pit: &Pit, stone: Stone) -> Vec<Route> {
        if !pit.fits(stone) {
            return Vec::new();
        }
        let (stone, ticks_to_fall) = self.apply_gravity(pit, stone, self.ticks_per_row);
        self.routes(pit, stone, ticks_to_fall)
    }

    pub fn routes(self, pit: &Pit, stone: Stone, ticks_to_fall: Option<u8>) -> Vec<Route> {
        let stay = Route { stone, first: None, length: 0, ticks_to_fall };
        let orientations = usize::from(stone.piece.rotation_count());
        let backward = usize::from(self.turns_both_ways && orientations > 2);
        let forward =
            self.repeat(pit, stay, Move::Turn(Turn::Forward)).take(orientations - backward);
        let back = self.repeat(pit, stay, Move::Turn(Turn::Back)).skip(1).take(backward);
        let mut routes = Vec::new();
        for turned in forward.chain(back) {
            routes.extend(self.repeat(pit, turned, Move::Left));
            routes.extend(self.repeat(pit, turned, Move::Right).skip(1));
        }
        routes
    }

    /// Yields `route`, and then extends it with `step` repeatedly until the stone is blocked.
    fn repeat(self, pit: &Pit, route: Route, step: Move) -> impl Iterator<Item = Route> {
        iter::successors(Some(route), move |route| {
            let stone = self.steer(pit, route.stone, step)?;
            let (stone, ticks_to_fall) = self.apply_gravity(pit, stone, route.ticks_to_fall?);
            let first = route.first.or(Some(step.command()));
            Some(Route { stone, first, length: route.length + 1, ticks_to_fall })
        })
    }

    fn steer(self, pit: &Pit, stone: Stone, step: Move) -> Option<Stone> {
        let has_room = |&stone: &Stone| {
            pit.fits(stone) && !self.partner.is_some_and(|theirs| theirs.overlaps(stone))
        };
        match step {
            Move::Left => Some(stone.moved(Coord::LEFT)).filter(has_room),
            Move::Right => Some(stone.moved(Coord::RIGHT)).filter(has_room),
            Move::Turn(turn) => stone.kicks(turn).map(|kick| kick.stone).find(has_room),
        }
    }

    /// Lets the stone fall for the time between one command and the next.
    fn apply_gravity(
        self,
        pit: &Pit,
        mut stone: Stone,
        mut ticks_to_fall: u8,
    ) -> (Stone, Option<u8>) {
        let mut ticks = self.interval;
        while ticks >= ticks_to_fall {
            let room = pit.drop_position(stone).pivot.row.abs_diff(stone.pivot.row);
            if room == 0 {
                return (stone, self.can_slide.then_some(self.ticks_per_row));
            }
            stone = stone.moved(Coord::new(0, room.min(self.rows_per_tick).cast_signed()));
            ticks -= ticks_to_fall;
            ticks_to_fall = self.ticks_per_row;
        }
        (stone, Some(ticks_to_fall - ticks))
    }
}
