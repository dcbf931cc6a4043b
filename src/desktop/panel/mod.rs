//! The control panel. Each change applies at once.

mod display;
mod setting;

use setting::{Reading, Setting};
use strum::VariantArray;

use crate::games::{Context, Layer, Program, Signal};
use crate::machine::controls::{Action, Control, Scope};
use crate::machine::sound::{SoundEffect, Tune};
use crate::machine::{Button, Canvas, Grip, Input, Key, Keystroke, Point, TICKS_PER_SECOND};
use crate::ui::{Shortcut, wrap_index};

/// A pad has no way to say "never mind", since any of its buttons would be bound.
const LISTENS_FOR: u32 = 5 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
enum Page {
    #[default]
    Picture,
    Sound,
    Repeat,
    Keys,
    Boards,
    Blocks,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Setting(Setting),
    Binding(Action),
}

/// What has the keyboard, or is under the pointer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Spot {
    #[default]
    Tabs,
    Line(Line),
    Close,
    Defaults,
}

impl Page {
    fn lines(self) -> Vec<Line> {
        use Setting::*;
        let settings = |all: &[Setting]| all.iter().copied().map(Line::Setting).collect();
        let bindings = |scope| {
            let actions = Action::VARIANTS.iter().filter(|action| action.scope() == scope);
            actions.copied().map(Line::Binding).collect()
        };
        match self {
            Self::Picture => settings(&[Palette, Wallpaper, Shape, Size, Border, Filter]),
            Self::Sound => settings(&[Sound, Music, Volume, MusicVolume, EffectsVolume]),
            Self::Repeat => settings(&[RepeatDelay, RepeatEvery, BlocksDelay, BlocksEvery]),
            Self::Keys => bindings(Scope::Everywhere),
            Self::Boards => bindings(Scope::Boards),
            Self::Blocks => bindings(Scope::Blocks),
        }
    }
}

#[derive(Default)]
pub struct ControlPanel {
    page: Page,
    spot: Spot,
    /// The ticks left in which a press is bound to the line.
    listening: Option<u32>,
    /// Whether the pointer is dragging the line's slider.
    sliding: bool,
}

impl ControlPanel {
    fn step(&mut self, by: isize) {
        let lines = self.page.lines().into_iter().map(Spot::Line);
        let ring: Vec<_> = [Spot::Tabs].into_iter().chain(lines).chain([Spot::Close]).collect();
        let here = ring.iter().position(|&spot| spot == self.spot).unwrap_or(ring.len() - 1);
        self.spot = ring[wrap_index(here, by, ring.len())];
    }

    fn turn_page(&mut self, by: isize) {
        self.page = Page::VARIANTS[wrap_index(self.page as usize, by, Page::VARIANTS.len())];
        self.spot = Spot::Tabs;
    }

    fn turn(&mut self, by: i16, cx: &mut Context) {
        match self.spot {
            Spot::Tabs | Spot::Line(Line::Binding(_)) => self.turn_page(by.into()),
            Spot::Line(Line::Setting(setting)) => setting.turn(by, cx),
            Spot::Close => self.spot = Spot::Defaults,
            Spot::Defaults => self.spot = Spot::Close,
        }
        cx.services.play(SoundEffect::Step);
    }

    fn confirm(&mut self, cx: &mut Context) {
        match self.spot {
            Spot::Tabs => self.step(1),
            Spot::Line(Line::Setting(setting)) => setting.turn(1, cx),
            Spot::Line(Line::Binding(_)) => self.listen(true, cx),
            Spot::Close => cx.close(),
            Spot::Defaults => self.page.lines().into_iter().for_each(|line| reset(line, cx)),
        }
        cx.services.play(SoundEffect::Click);
    }

    fn listen(&mut self, on: bool, cx: &mut Context) {
        self.listening = on.then_some(LISTENS_FOR);
        cx.services.adapter.listen(on);
    }

    fn key(&mut self, keystroke: Keystroke, cx: &mut Context) {
        match (keystroke.meaning(), self.spot) {
            (Key::ArrowUp, _) => self.step(-1),
            (Key::ArrowDown, _) => self.step(1),
            (Key::ArrowLeft, _) => self.turn(-1, cx),
            (Key::ArrowRight, _) => self.turn(1, cx),
            _ if keystroke.repeat => {}
            (Key::Tab, _) => self.turn_page(if keystroke.modifiers.shift { -1 } else { 1 }),
            (Key::Enter | Key::Space, _) => self.confirm(cx),
            (Key::Backspace | Key::Delete, Spot::Line(line)) => reset(line, cx),
            (Key::Escape, _) => cx.close(),
            _ if Shortcut::UNDO.matches(keystroke) || Shortcut::CLOSE.matches(keystroke) => {
                cx.close()
            }
            _ => {}
        }
    }

    fn press(&mut self, at: Point, cx: &mut Context) {
        self.listen(false, cx);
        if let Some(&page) = Page::VARIANTS.iter().find(|&&page| display::tab(page).contains(at)) {
            (self.page, self.spot) = (page, Spot::Tabs);
            return cx.services.play(SoundEffect::Click);
        }
        let Some((spot, area)) = self.spots().find(|(_, area)| area.contains(at)) else { return };
        self.spot = spot;
        let control = display::control(area);
        match spot {
            Spot::Line(Line::Setting(_)) if !control.contains(at) => {}
            Spot::Line(Line::Setting(setting)) if setting.read(cx).is_slider => {
                self.sliding = true;
                slide(setting, at, cx);
            }
            Spot::Line(Line::Setting(_)) => {
                self.turn(if at.x < control.x + control.width / 3 { -1 } else { 1 }, cx)
            }
            _ => self.confirm(cx),
        }
    }
}

fn reset(line: Line, cx: &mut Context) {
    match line {
        Line::Setting(setting) => setting.reset(cx),
        Line::Binding(action) => cx.settings.controls.reset(action),
    }
}

fn slide(setting: Setting, at: Point, cx: &mut Context) {
    let (Reading { position, first, last, .. }, track) = (setting.read(cx), display::TRACK);
    let along = (at.x - track.x).clamp(0, track.width) * i32::from(last - first);
    let wanted = first + ((along + track.width / 2) / track.width) as u16;
    if wanted != position {
        setting.set(wanted, cx);
        cx.services.play(SoundEffect::Step);
    }
}

impl Program for ControlPanel {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        self.sliding &= cx.services.devices.holds(Grip::Button(Button::Left));
        let Signal::Input(input) = signal else { return };
        match (input, self.spot) {
            (Input::Key(_), _) if self.listening.is_some() => {}
            (Input::Key(keystroke), _) => self.key(keystroke, cx),
            (Input::Press { at, button: Button::Left, .. }, _) => self.press(at, cx),
            (Input::Move(at), Spot::Line(Line::Setting(setting))) if self.sliding => {
                slide(setting, at, cx)
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let (Some(ticks), Spot::Line(Line::Binding(action))) = (&mut self.listening, self.spot)
        else {
            return;
        };
        *ticks -= 1;
        match cx.services.adapter.take_heard() {
            None if *ticks > 0 => return,
            None => {}
            Some(Control::Key(cap)) if cap.key == Key::Escape => {}
            Some(control) => {
                cx.settings.controls.bind(action, control);
                cx.services.play(SoundEffect::PutDown);
            }
        }
        self.listen(false, cx);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.display(canvas, cx);
    }

    /// Something to set the music's volume by.
    fn tune(&self) -> Option<Tune> {
        (self.page == Page::Sound).then_some(Tune::Title)
    }

    fn close(&mut self, cx: &mut Context) {
        self.listen(false, cx);
    }
}
