//! Turns one device's raw events into the machine's, through its mapping, a dead zone and the
//! thresholds at which an axis presses a button.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::mapping::{self, Hardware, Link, Target};
use crate::machine::input::{ControllerKind, FULL_TILT, PadButton, PadEvent};

const FULL: i32 = FULL_TILT as i32;
/// A stick that trembles within this tilt sends nothing, so it cannot keep the screen awake.
const DEAD_ZONE: i32 = 15;
/// An axis presses a button at the first tilt and lets go below the second. A trigger starts from
/// the far end, so it presses at three quarters of its travel.
const PRESS_TILT: i32 = 50;
const RELEASE_TILT: i32 = 25;
/// A device tells where its axes rest within this time of being opened, if it ever does. An axis
/// that stays in the middle for as long is not just passing through.
const SETTLING_TIME: Duration = Duration::from_millis(250);

/// Where an axis seems to rest. No system says, and a throttle or a pedal rests at one end.
#[derive(Clone, Copy)]
enum Rest {
    Unknown,
    Middle,
    End { sign: i32, centred_at: Option<Duration> },
}

struct RawAxis {
    range: RangeInclusive<i32>,
    rest: Rest,
}

impl RawAxis {
    /// Returns the tilt in percent, which is 0 on the side where the axis rests.
    fn read(&mut self, value: i32, age: Duration) -> i32 {
        let (min, max) = (i64::from(*self.range.start()), i64::from(*self.range.end()));
        let value = i64::from(value);
        let tilt = ((2 * value - min - max) * i64::from(FULL)).checked_div(max - min).unwrap_or(0);
        let tilt = tilt.clamp((-FULL).into(), FULL.into()) as i32;
        // An arcade stick jumps straight to an end, whereas a pedal is first seen leaving one.
        let is_push = age >= SETTLING_TIME && (value <= min.max(-max) || value >= max);
        self.rest = match self.rest {
            Rest::Unknown if tilt.abs() >= PRESS_TILT && !is_push => {
                Rest::End { sign: tilt.signum(), centred_at: None }
            }
            Rest::Unknown | Rest::Middle => Rest::Middle,
            Rest::End { centred_at: Some(since), .. } if age >= since + SETTLING_TIME => {
                Rest::Middle
            }
            Rest::End { sign, centred_at } => {
                let centred_at = centred_at.or(Some(age)).filter(|_| tilt.abs() < DEAD_ZONE);
                Rest::End { sign, centred_at }
            }
        };
        let is_resting = matches!(self.rest, Rest::End { sign, .. } if sign == tilt.signum());
        if is_resting || tilt.abs() < DEAD_ZONE { 0 } else { tilt }
    }
}

pub struct Joystick {
    kind: ControllerKind,
    axes: HashMap<u32, RawAxis>,
    /// Each link has the tilt that it is giving to its target.
    links: Vec<(Link, i32)>,
}

impl Joystick {
    pub fn new(hardware: &Hardware, own_mappings: &str) -> Self {
        let (kind, links) = mapping::links(hardware, own_mappings);
        let axes = hardware.axes.iter().cloned().map(|(code, range)| {
            let is_unknown = links.iter().any(|link| link.code == code && link.is_unknown_axis);
            (code, RawAxis { range, rest: if is_unknown { Rest::Unknown } else { Rest::Middle } })
        });
        Self {
            kind,
            axes: axes.collect(),
            links: links.into_iter().map(|link| (link, 0)).collect(),
        }
    }

    /// The events that tell the machine what the device is, and which buttons it has not got.
    pub fn introduction(&self) -> Vec<PadEvent> {
        use PadButton::*;
        let has = |button| self.links.iter().any(|(link, _)| link.target == Target::Button(button));
        let optional = [LeftShoulder, RightShoulder, LeftTrigger, RightTrigger, Select, Home];
        let missing = optional.into_iter().filter(|&button| !has(button)).map(PadEvent::Lacks);
        [PadEvent::PluggedIn(self.kind)].into_iter().chain(missing).collect()
    }

    /// A button's value is 0 or 1. `age` is the time since the device was opened.
    pub fn feed(&mut self, code: u32, value: i32, age: Duration) -> Vec<PadEvent> {
        let tilt = match self.axes.get_mut(&code) {
            Some(axis) => axis.read(value, age),
            None => value.signum() * FULL,
        };
        let mut events = Vec::new();
        for index in 0..self.links.len() {
            let (link, old) = self.links[index];
            if link.code != code {
                continue;
            }
            let before = self.state_of(link.target);
            self.links[index].1 = match (link.target, tilt * link.sign) {
                (Target::Stick(_), tilt) => tilt,
                (Target::HalfStick(_, sign), tilt) => sign * tilt.max(0),
                (Target::Button(_), PRESS_TILT..) => FULL,
                (Target::Button(_), ..RELEASE_TILT) => 0,
                (Target::Button(_), _) => old,
            };
            events.extend(Some(self.state_of(link.target)).filter(|&after| after != before));
        }
        // An axis can jump from end to end, and opposite directions must not be down together.
        events.sort_by_key(|event| matches!(event, PadEvent::Down(_)));
        events
    }

    /// The event that says how a target stands, given all the controls that are linked to it.
    fn state_of(&self, target: Target) -> PadEvent {
        let whole = |target| match target {
            Target::HalfStick(axis, _) => Target::Stick(axis),
            Target::Stick(_) | Target::Button(_) => target,
        };
        let links = self.links.iter().filter(|(link, _)| whole(link.target) == whole(target));
        let tilt = links.map(|(_, tilt)| tilt).sum::<i32>().clamp(-FULL, FULL) as i8;
        match target {
            Target::Button(button) if tilt > 0 => PadEvent::Down(button),
            Target::Button(button) => PadEvent::Up(button),
            Target::Stick(axis) | Target::HalfStick(axis, _) => PadEvent::Tilt(axis, tilt),
        }
    }
}
