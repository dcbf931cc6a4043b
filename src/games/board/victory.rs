//! What follows the end of a game on a full-screen board: a slow replay of the winning shot, and
//! then a panel that says who has won and offers what to do next.

use super::instant_replay::InstantReplay;
use super::portraits::{self, Face, Mood};
use super::skin::{GOLD, Skin};
use super::{BoardGame, BoardSimulation, ViewOptions, result};
use crate::app::Context;
use crate::machine::{Action, Canvas, Font, Input, Point, Ramp, Rect, Shade, heading};
use crate::rules::Seat;
use crate::rules::board::Outcome;
use crate::ui::{ChoiceEvent, ChoiceList, Item, plates};

/// The last move has this many ticks to play out.
const ENDING_TICKS: u32 = 80;
const OPENING_TICKS: u32 = 10;
const SELECTING_TICKS: u32 = 40;
const PANEL: Rect = Rect::new(plates::BOARD.x + 8, 24, plates::BOARD.width - 16, 142);
const FIRST_BUTTON: Rect = Rect::new(PANEL.x + 38, PANEL.y + 94, PANEL.width - 76, 13);

pub enum Victory<P: BoardGame> {
    Waiting(u32),
    Replaying(Box<InstantReplay<P>>),
    /// Nothing is selected at first, so that a key that was meant for the game chooses nothing.
    Showing {
        age: u32,
        choices: Option<ChoiceList>,
    },
    Dismissed,
}

fn button_area(index: usize) -> Rect {
    FIRST_BUTTON.offset(0, index as i32 * (FIRST_BUTTON.height + 1))
}

impl<P: BoardGame> Victory<P> {
    pub const START: Self = Self::Waiting(ENDING_TICKS);
    const SHOWING: Self = Self::Showing { age: 0, choices: None };

    pub fn is_showing(&self) -> bool {
        matches!(self, Self::Showing { .. })
    }

    pub fn tick(&mut self, game: &BoardSimulation<P>, cx: &mut Context) {
        match self {
            Self::Waiting(0) => {
                *self = InstantReplay::of_winning_shot(game)
                    .map_or(Self::SHOWING, |replay| Self::Replaying(replay.into()))
            }
            Self::Waiting(ticks) => *ticks -= 1,
            Self::Replaying(replay) => {
                if replay.tick(cx) {
                    *self = Self::SHOWING;
                }
            }
            Self::Showing { age, choices } => {
                *age = age.saturating_add(1);
                // A pad has no shortcuts, so its player must see that there is a selection to move.
                if *age == SELECTING_TICKS && !cx.prompts().has_keys() {
                    choices.get_or_insert(ChoiceList::MENU);
                }
            }
            Self::Dismissed => {}
        }
    }

    /// Returns whether it has used the input. `buttons` are those that the panel shows.
    pub fn handle<A: crate::app::UiAction>(
        &mut self,
        input: Input,
        buttons: &[Item<A>],
        cx: &mut Context,
    ) -> bool {
        let is_click = matches!(input, Input::Press { .. });
        let is_outside = matches!(input, Input::Press { at, .. } if !PANEL.contains(at));
        match self {
            Self::Replaying(_) if is_click || input.pressed_action().is_some() => {
                *self = Self::SHOWING
            }
            Self::Showing { .. }
                if is_outside || input.pressed_action() == Some(Action::Cancel) =>
            {
                *self = Self::Dismissed
            }
            Self::Showing { choices: choices @ None, .. }
                if input.action().and_then(Action::direction).is_some() =>
            {
                *choices = Some(ChoiceList::MENU)
            }
            Self::Showing { choices, .. } if choices.is_some() || input.device().is_none() => {
                let mut list = choices.unwrap_or(ChoiceList::MENU);
                let event = list.input(input, buttons.len(), button_area);
                if event.is_some()
                    || matches!(input, Input::Move(at) if button_area(list.selected).contains(at))
                {
                    *choices = Some(list);
                }
                if let Some(event) = event {
                    cx.play(event.sound());
                }
                if let Some(index) = event.and_then(ChoiceEvent::chosen) {
                    cx.perform(buttons[index].value.clone());
                }
                return event.is_some();
            }
            _ => return false,
        }
        true
    }

    pub fn draw<A>(
        &self,
        canvas: &mut Canvas,
        game: &BoardSimulation<P>,
        options: ViewOptions,
        skin: &Skin,
        buttons: &[Item<A>],
    ) {
        let (age, choices) = match self {
            Self::Replaying(replay) => return replay.draw(canvas, options),
            Self::Showing { age, choices } => (*age, choices),
            Self::Waiting(_) | Self::Dismissed => return,
        };
        let Some(ending) = game.session.ending() else { return };
        let height = PANEL.height * (age + 1).min(OPENING_TICKS) as i32 / OPENING_TICKS as i32;
        let open = PANEL.centred(PANEL.width, height);
        canvas.dither(open.offset(3, 3), Shade::BLACK);
        draw_frame(canvas, open, skin.frame);
        let canvas = &mut canvas.clipped(open.inset(4));

        let stage = Rect::new(PANEL.x + 4, PANEL.y + 4, PANEL.width - 8, 64);
        let face = |x| Point::new(stage.centre().x + x - portraits::SIZE.width / 2, stage.y + 24);
        let (ramp, faces) = match ending.outcome {
            Outcome::Win(winner) => (skin.sides[winner], vec![(winner, Mood::Pleased, face(0))]),
            Outcome::Draw => (
                skin.frame,
                vec![(Seat::First, Mood::Calm, face(-26)), (Seat::Second, Mood::Calm, face(26))],
            ),
        };
        draw_rays(canvas, stage, ramp, age);
        for (seat, mood, corner) in faces {
            let area = portraits::SIZE.offset(corner.x, corner.y);
            canvas.bevel(area.inset(-1), GOLD, skin.frame.shade(3));
            portraits::draw(
                canvas,
                corner,
                Face::of::<P>(&game.setup.players[seat], seat),
                mood,
                seat,
                skin,
            );
        }
        result::draw_banner(
            canvas,
            Point::new(stage.centre().x, stage.y + 11),
            game,
            ending.outcome,
            skin.frame,
        );
        let line = |y| Rect { y: PANEL.y + y, height: Font::HEIGHT, ..stage };
        Font::System.draw_centred(
            canvas,
            line(71),
            &result::headline(game, ending.outcome),
            Shade::WHITE,
        );
        Font::Small.draw_centred(
            canvas,
            line(82),
            &result::explanation(game, ending),
            skin.frame.shade(5),
        );
        for (index, item) in buttons.iter().enumerate() {
            let is_selected = choices.is_some_and(|choices| choices.selected == index);
            item.draw_raised(canvas, button_area(index), skin.frame, is_selected);
        }
    }
}

/// Draws a black panel with a raised rim.
pub fn draw_frame(canvas: &mut Canvas, area: Rect, ramp: Ramp) {
    canvas.fill(area, Shade::BLACK);
    canvas.bevel(area.inset(1), ramp.shade(5), ramp.shade(2));
    canvas.outline(area.inset(2), ramp.shade(3));
    canvas.bevel(area.inset(3), ramp.shade(1), ramp.shade(4));
}

/// Fills an area with rays that turn slowly about the winner's face.
pub fn draw_rays(canvas: &mut Canvas, area: Rect, ramp: Ramp, age: u32) {
    let centre = area.centre().offset(0, heading::HEIGHT / 2 + 4);
    let turn = (age % 600) as f32 / 100.0;
    for at in area.points() {
        let Point { x, y } = at - centre;
        let ray = (y as f32).atan2(x as f32) * 6.0 / std::f32::consts::PI + turn;
        let is_faint = x * x + 4 * y * y > 62 * 62;
        if ray.rem_euclid(1.0) < 0.5 && (!is_faint || (x + y) % 2 == 0) {
            canvas.plot(at, ramp.shade(2));
        }
    }
}
