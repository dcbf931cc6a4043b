//! The dialog in which the player changes the settings. Each change applies at once.

mod page;
mod setting;
mod view;

pub use page::Page;
use page::{Focus, Line};
use setting::{Setting, Value};
use strum::VariantArray;

use crate::app::{Context, Layer, Lifecycle, NoAction, Program, Registry, Status};
use crate::machine::input::Control;
use crate::machine::sound::{SoundEffect, Tune};
use crate::machine::{Action, Button, Canvas, Input, Key, Point, TICKS_PER_SECOND};
use crate::ui::{Shortcut, wrap_index};

/// Capturing must time out, because any button that a pad could cancel it with would be bound.
const CAPTURE_TICKS: u32 = 5 * TICKS_PER_SECOND;

pub struct ControlPanel {
    page: Page,
    lines: Vec<Line>,
    focus: Focus,
    /// The ticks that are left in which a press is bound to the action that has the focus.
    capturing: Option<u32>,
    is_dragging_slider: bool,
}

impl ControlPanel {
    pub fn new(page: Page, registry: &'static Registry) -> Self {
        let lines = page.lines(registry);
        Self { page, lines, focus: Focus::Tabs, capturing: None, is_dragging_slider: false }
    }

    fn focused_line(&self) -> Option<Line> {
        if let Focus::Line(index) = self.focus { self.lines.get(index).copied() } else { None }
    }

    fn move_focus(&mut self, by: isize) {
        let lines = (0..self.lines.len()).map(Focus::Line);
        let ring: Vec<_> = [Focus::Tabs].into_iter().chain(lines).chain([Focus::Close]).collect();
        let here = ring.iter().position(|&focus| focus == self.focus).unwrap_or(ring.len() - 1);
        self.focus = ring[wrap_index(here, by, ring.len())];
    }

    fn turn_page(&mut self, by: isize, cx: &Context) {
        let page = Page::VARIANTS[wrap_index(self.page as usize, by, Page::VARIANTS.len())];
        *self = Self::new(page, cx.registry());
    }

    fn step_sideways(&mut self, by: i16, cx: &mut Context) {
        match (self.focus, self.focused_line()) {
            (_, Some(Line::Setting(setting))) => setting.step(by, cx),
            (Focus::Tabs | Focus::Line(_), _) => self.turn_page(by.into(), cx),
            (Focus::Close, _) => self.focus = Focus::Defaults,
            (Focus::Defaults, _) => self.focus = Focus::Close,
        }
        cx.play(SoundEffect::Step);
    }

    fn confirm(&mut self, cx: &mut Context) {
        match (self.focus, self.focused_line()) {
            (_, Some(Line::Setting(setting))) => setting.step(1, cx),
            (Focus::Line(_), _) => self.set_capturing(true, cx),
            (Focus::Tabs, _) => self.move_focus(1),
            (Focus::Close, _) => cx.close(),
            (Focus::Defaults, _) => {
                for line in &self.lines {
                    line.reset(cx);
                }
            }
        }
        cx.play(SoundEffect::Click);
    }

    fn set_capturing(&mut self, on: bool, cx: &mut Context) {
        self.capturing = on.then_some(CAPTURE_TICKS);
        cx.services().devices.set_capturing(on);
    }

    fn press(&mut self, at: Point, cx: &mut Context) {
        self.set_capturing(false, cx);
        if let Some(&page) = Page::VARIANTS.iter().find(|&&page| view::tab(page).contains(at)) {
            *self = Self::new(page, cx.registry());
            return cx.play(SoundEffect::Click);
        }
        let Some((focus, area)) = view::part_at(at, &self.lines) else { return };
        self.focus = focus;
        let Some(Line::Setting(setting)) = self.focused_line() else { return self.confirm(cx) };
        let control = view::control(area);
        if !control.contains(at) {
            return;
        }
        self.is_dragging_slider = setting.value(cx).is_slider;
        if self.is_dragging_slider {
            drag_slider(setting, at, cx);
        } else {
            self.step_sideways(if at.x < control.x + control.width / 3 { -1 } else { 1 }, cx);
        }
    }

    fn hint(&self, cx: &Context) -> String {
        if let Some(ticks) = self.capturing {
            let seconds = ticks.div_ceil(TICKS_PER_SECOND);
            return format!(
                "Press a key or a pad's button. Esc, or {seconds} s, leaves it as it is."
            );
        }
        String::from(match (self.focus, self.focused_line()) {
            (_, Some(Line::Setting(setting))) => setting.label_and_help().1,
            (Focus::Line(_), _) => "Enter binds a key or a pad's button. Backspace undoes that.",
            (Focus::Tabs, _) => {
                let closing = cx.prompts().sentence(Action::Cancel, "closes");
                return format!("← → turn the pages. ↑ ↓ pick a line. {closing}");
            }
            (Focus::Close, _) => "Your changes are kept.",
            (Focus::Defaults, _) => "Puts this page back as it came.",
        })
    }
}

fn drag_slider(setting: Setting, at: Point, cx: &mut Context) {
    let Value { position, first, last, .. } = setting.value(cx);
    let track = view::TRACK;
    let along = (at.x - track.x).clamp(0, track.width) * i32::from(last - first);
    let wanted = first + ((along + track.width / 2) / track.width) as u16;
    if wanted != position {
        setting.set(wanted, cx);
        cx.play(SoundEffect::Step);
    }
}

impl Program for ControlPanel {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.is_dragging_slider &= cx.devices().holds_button(Button::Left);
        match (input, self.focused_line()) {
            (Input::Press { at, button: Button::Left, .. }, _) => self.press(at, cx),
            (Input::Move(at), Some(Line::Setting(setting))) if self.is_dragging_slider => {
                drag_slider(setting, at, cx);
            }
            _ if self.capturing.is_some() => {}
            _ if Shortcut::dismisses(input) => cx.close(),
            (Input::Action(pressed), _) => match pressed.action {
                Action::Up => self.move_focus(-1),
                Action::Down => self.move_focus(1),
                Action::Left => self.step_sideways(-1, cx),
                Action::Right => self.step_sideways(1, cx),
                action if action.chooses() && !pressed.repeat => self.confirm(cx),
                _ => {}
            },
            (Input::Key(keystroke), line) if !keystroke.repeat => match (keystroke.key, line) {
                (Key::Tab, _) => self.turn_page(if keystroke.modifiers.shift { -1 } else { 1 }, cx),
                (Key::Backspace | Key::Delete, Some(line)) => line.reset(cx),
                _ => {}
            },
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let (Some(Line::Binding(action)), Some(ticks)) = (self.focused_line(), &mut self.capturing)
        else {
            return;
        };
        *ticks -= 1;
        match cx.services().devices.take_captured() {
            None if *ticks > 0 => return,
            None => {}
            Some(Control::Key(cap)) if cap.key == Key::Escape => {}
            Some(control) => {
                cx.settings_mut().controls.bind(action, control);
                cx.play(SoundEffect::PutDown);
            }
        }
        self.set_capturing(false, cx);
    }

    fn notify(&mut self, _: Lifecycle, cx: &mut Context) {
        self.set_capturing(false, cx);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        view::draw(canvas, self, cx);
    }

    /// The Sound page plays a tune by which to set the music's volume.
    fn status(&self) -> Status<'_> {
        Status { tune: (self.page == Page::Sound).then_some(Tune::Title), ..Status::default() }
    }
}
