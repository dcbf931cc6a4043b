//! Draws the music player on its front panel: the list of tunes, a scope and a level meter for each
//! voice, a roll of the last notes, the time and the buttons.

use strum::{EnumCount, IntoEnumIterator};

use super::scope::Signal;
use super::{MusicPlayer, PlayerAction};
use crate::machine::sound::{Tune, VOICES};
use crate::machine::{Art, Canvas, Font, Point, Ramp, Rect, Shade, TICKS_PER_SECOND, heading};
use crate::ui::{clock_text, rows_from};

pub const AREA: Rect = Rect::new(0, 0, 300, 154);
static PANEL: Art =
    Art::new(include_bytes!("../../../assets/desktop/music-player.png"), AREA.width, AREA.height);

// These are the panel's windows and buttons.
const FIRST_ROW: Rect = Rect::new(6, 6, 90, 10);
const ROWS: usize = 12;
const TITLE: Rect = Rect::new(104, 5, 190, 18);
const FIRST_SCOPE: Rect = Rect::new(104, 28, 60, 41);
const SCOPE_PITCH: i32 = 65;
const FIRST_METER: Rect = Rect::new(104, 71, 60, 9);
const ROLL: Rect = Rect::new(104, 85, 190, 42);
const TIME: Rect = Rect::new(104, 133, 190, 15);
const TRACK: Rect = Rect::new(137, 138, 130, 5);
const BUTTONS: [(PlayerAction, Rect); 3] = [
    (PlayerAction::Previous, Rect::new(5, 132, 26, 17)),
    (PlayerAction::PlayOrPause, Rect::new(33, 132, 36, 17)),
    (PlayerAction::Next, Rect::new(71, 132, 26, 17)),
];

/// The roll moves by a pixel on each tick.
pub const HISTORY_TICKS: usize = ROLL.width as usize;
/// The pitches at the foot and the top of the roll.
const PITCHES: [f64; 2] = [26.0, 100.0];
const LAMPS: i32 = 12;
/// A meter holds its peak for this long.
const PEAK_TICKS: usize = 20;
const GOLD: Shade = Ramp::Gold.shade(5);
const DIM: Shade = Ramp::Steel.shade(2);
const TEXT: Shade = Ramp::Steel.shade(4);
/// Each voice's afterglow and trace.
const INKS: [[Shade; 2]; VOICES] = [
    [Ramp::Green.shade(2), Ramp::Green.shade(4)],
    [Ramp::Gold.shade(3), GOLD],
    [Ramp::Beam.shade(2), Ramp::Beam.shade(4)],
];

pub fn button_at(at: Point) -> Option<PlayerAction> {
    BUTTONS.into_iter().find(|(_, area)| area.contains(at)).map(|(action, _)| action)
}

/// The chip's noise is not in its registers, so the scope makes its own from the time and place.
fn noise_bit(tick: usize, x: i32) -> bool {
    let mixed = (tick as u32).wrapping_mul(64).wrapping_add(x as u32).wrapping_mul(0x9E37_79B1);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B) >> 31 == 1
}

impl MusicPlayer {
    /// The list scrolls, if it must, to keep the tune in view.
    pub(super) fn rows(&self) -> impl Iterator<Item = (Tune, Rect)> + use<> {
        let first = (self.tune as usize).saturating_sub(ROWS / 2);
        let tunes = Tune::iter().skip(first.min(Tune::COUNT.saturating_sub(ROWS)));
        tunes.zip((0..ROWS).map(rows_from(FIRST_ROW)))
    }

    /// The place in the tune that a point on the track stands for.
    pub(super) fn position_at(&self, at: Point) -> Option<usize> {
        let along =
            Rect { x: TRACK.x, width: TRACK.width, ..TIME }.contains(at).then(|| at.x - TRACK.x)?;
        Some(self.tune.ticks() * along as usize / TRACK.width as usize)
    }

    /// What a voice has sounded, from the latest tick back. In a pause it is silent.
    fn signals(&self, voice: usize) -> impl Iterator<Item = Signal> {
        self.history.iter().filter(|_| self.is_playing).map(move |signals| signals[voice])
    }

    pub(super) fn draw_panel(&self, canvas: &mut Canvas) {
        PANEL.frame(0, 0).draw(canvas, Point::default());
        self.draw_list(canvas);
        let centre = TITLE.centre();
        heading::draw(&mut canvas.clipped(TITLE), centre, self.tune.title(), Ramp::Beam);
        for voice in 0..VOICES {
            let mut canvas = canvas.shifted(Point::new(voice as i32 * SCOPE_PITCH, 0));
            self.draw_scope(&mut canvas, voice);
            self.draw_meter(&mut canvas, voice);
        }
        self.draw_roll(&mut canvas.clipped(ROLL));
        self.draw_time(canvas);
        for (action, area) in BUTTONS {
            let symbol = match action {
                PlayerAction::Previous => "◀◀",
                PlayerAction::PlayOrPause if self.is_playing => "‖",
                PlayerAction::PlayOrPause => "▶",
                PlayerAction::Next => "▶▶",
            };
            Font::System.draw_centred(canvas, area, symbol, Shade::BLACK);
        }
    }

    fn draw_list(&self, canvas: &mut Canvas) {
        for (tune, row) in self.rows() {
            let is_current = tune == self.tune;
            if is_current {
                canvas.fill(row, GOLD);
            }
            let [number, title] = if is_current { [Shade::BLACK; 2] } else { [TEXT, Shade::WHITE] };
            let at = row.corner().offset(12, 1);
            Font::Small.draw_before(canvas, at, &(tune as usize + 1).to_string(), number);
            let name = Font::Small.shorten(tune.title(), row.width - 17);
            Font::Small.draw(canvas, at.offset(4, 0), &name, title);
        }
    }

    /// The trace glows on the side of its middle line.
    fn draw_scope(&self, canvas: &mut Canvas, voice: usize) {
        let ([glow, bright], area) = (INKS[voice], FIRST_SCOPE);
        let signal = self.signals(voice).next().unwrap_or_default();
        let (middle, reach) = (area.centre().y, f64::from(area.height / 2 - 3));
        let mut last = None;
        for x in area.x..area.right() {
            let across = (f64::from(x - area.x) + 0.5) / f64::from(area.width) - 0.5;
            let level = signal.trace(across, noise_bit(self.position, x));
            let y = middle - (level * reach).round() as i32;
            let column = |from: i32| Rect::new(x, y.min(from), 1, (y - from).abs() + 2);
            canvas.dither(column(middle), glow);
            canvas.fill(column(last.replace(y).unwrap_or(y)), bright);
            canvas.plot(Point::new(x, y), Shade::WHITE);
        }
    }

    fn draw_meter(&self, canvas: &mut Canvas, voice: usize) {
        let lamps = |signal: Signal| (signal.volume * f64::from(LAMPS)).round() as i32;
        let signal = self.signals(voice).next().unwrap_or_default();
        let peak = self.signals(voice).take(PEAK_TICKS).map(lamps).max().unwrap_or_default();
        for lamp in 1..=LAMPS {
            let ink = match lamp {
                _ if lamp == peak => Ramp::Red.shade(4),
                _ if lamp <= lamps(signal) => INKS[voice][1],
                _ => DIM,
            };
            canvas.fill(Rect::new(FIRST_METER.x + 3 * lamp - 1, FIRST_METER.y + 2, 2, 5), ink);
        }
        let note = signal.note_name().unwrap_or(if signal.is_noisy { "Hiss" } else { "–" }.into());
        let label = Rect { x: FIRST_METER.right() - 21, width: 21, ..FIRST_METER.offset(0, 1) };
        Font::Small.draw_centred(canvas, label, &note, Shade::WHITE);
    }

    /// Notes enter at the right, as high as their pitch. Drums are marks along the foot.
    fn draw_roll(&self, canvas: &mut Canvas) {
        let [lowest, highest] = PITCHES;
        for (age, signals) in (0..).zip(&self.history) {
            let x = ROLL.right() - 1 - age;
            for (signal, [glow, bright]) in signals.iter().zip(INKS).rev() {
                if let Some(pitch) = signal.pitch() {
                    let height = (pitch - lowest) / (highest - lowest) * f64::from(ROLL.height);
                    let at = Point::new(x, ROLL.bottom() - 1 - height as i32);
                    let ink = if signal.volume > 0.5 { bright } else { glow };
                    canvas.fill(
                        Rect::new(at.x, at.y, 1, 2),
                        if age < 3 { Shade::WHITE } else { ink },
                    );
                }
                if signal.is_noisy {
                    let height = 1 + (signal.volume * 3.0) as i32;
                    canvas
                        .fill(Rect::new(x, ROLL.bottom() - height, 1, height), Ramp::Red.shade(4));
                }
            }
        }
    }

    fn draw_time(&self, canvas: &mut Canvas) {
        let length = self.tune.ticks().max(1);
        let position = self.position.min(length);
        let whole_seconds =
            |ticks: usize| clock_text(ticks as u32 / TICKS_PER_SECOND * TICKS_PER_SECOND);
        let elapsed = Rect { width: TRACK.x - TIME.x, ..TIME };
        Font::System.draw_centred(canvas, elapsed, &whole_seconds(position), GOLD);
        let total = Rect { x: TRACK.right(), width: TIME.right() - TRACK.right(), ..TIME };
        Font::Small.draw_centred(canvas, total.offset(0, 1), &whole_seconds(length), TEXT);
        let played = (TRACK.width as usize * position / length) as i32;
        canvas.fill(TRACK.inset(1), DIM);
        canvas.fill(Rect { width: played, ..TRACK.inset(1) }, GOLD);
        canvas.fill(Rect::new(TRACK.x + played - 1, TRACK.y - 1, 3, 7), Shade::WHITE);
    }
}
