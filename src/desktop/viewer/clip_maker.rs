//! The screen on which the player sets a clip up beside its preview, and exports it. The viewer
//! opens it.

use std::num::NonZeroU8;

use super::clip_preview::{ClipPreview, ClipScreen};
use super::controls::ViewerAction;
use super::size_estimate::SizeEstimate;
use crate::app::scores::art::{self, GOLD, STEEL};
use crate::app::{Context, Layer, NoAction, Program, Status};
use crate::machine::export::Framer;
use crate::machine::sound::SAMPLES_PER_TICK;
use crate::machine::{
    Action, Canvas, ExportFormat, Font, FrameSource, Input, Point, Rect, Screen, Shade, heading,
};
use crate::replay::{Caption, Clip, Speed};
use crate::session::{ReplayClip, ReplayPlayer};
use crate::ui::{Dialog, DialogResult, Row, TextField, clock_text, plates, size_text};

// These are the rows of the dialog.
const NAME: usize = 0;
const CAPTION: usize = 1;
const PART: usize = 2;
const SPEED: usize = 3;
const THINKING: usize = 4;
const CROP: usize = 5;
const LOOK: usize = 6;
const FORMAT: usize = 7;
const SCALE: usize = 8;

const MAX_NAME_LENGTH: usize = 60;
const MAX_SCALE: u8 = 6;
/// A browser cannot make the last of these.
const FORMATS: [(&str, ExportFormat); 4] = [
    ("GIF", ExportFormat::Gif),
    ("Sound", ExportFormat::Wav),
    ("Picture", ExportFormat::Png),
    ("Video", ExportFormat::Mp4),
];
const DIALOG: Rect = Rect::new(169, 4, 148, 181);
const MONITOR: Rect = Rect::new(5, 21, 160, 120);
const PROGRESS: Rect = Rect::new(5, 145, 160, 3);
const FACTS: Rect = Rect::new(5, 152, 160, 31);

#[derive(Clone, Copy)]
enum ClipButton {
    Export,
    Preview,
    SaveMarks,
    Cancel,
}

/// A part of the game that the dialog offers. Only the ticks and `highlights` of its clip count.
struct ClipChoice {
    label: &'static str,
    explanation: String,
    clip: Clip,
}

pub struct ClipMaker {
    player: ReplayPlayer,
    dialog: Dialog<ClipButton>,
    parts: Vec<ClipChoice>,
    speeds: Vec<Speed>,
    /// This is `None` if the part that is chosen has nothing to show.
    shown: Option<ShownClip>,
}

/// What follows from the dialog's rows.
struct ShownClip {
    choices: (Clip, u8),
    preview: ClipPreview,
    ticks: u32,
    size: [usize; 2],
    gif: SizeEstimate,
}

/// The part that the player has marked comes first, or else the best moment.
fn parts(player: &ReplayPlayer, marked: &Clip) -> Vec<ClipChoice> {
    let part = |label, explanation, clip| ClipChoice { label, explanation, clip };
    let mut parts = Vec::new();
    if !marked.highlights && (marked.from > 0 || marked.to.is_some()) {
        let [from, to] = [marked.from, marked.to.unwrap_or(player.length())].map(clock_text);
        parts.push(part("Marked", format!("From {from} to {to}"), marked.clone()));
    }
    if let Some(best) = player.highlights().best() {
        let clip =
            Clip { from: *best.ticks.start(), to: Some(*best.ticks.end()), ..Clip::default() };
        parts.push(part("Best bit", best.label.into(), clip));
        let film = Clip { highlights: true, ..Clip::default() };
        let place = if marked.highlights { 0 } else { parts.len() };
        parts.insert(place, part("Highlights", "The best moments, in order".into(), film));
    }
    parts.push(part("All", "The whole game".into(), Clip::default()));
    parts
}

fn choice<T: ToString>(
    label: &'static str,
    options: impl IntoIterator<Item = T>,
    chosen: usize,
) -> Row {
    Row::Choice { label, options: options.into_iter().map(|it| it.to_string()).collect(), chosen }
}

impl ClipMaker {
    pub fn open(player: &ReplayPlayer, clip: Clip, title: String, cx: &mut Context) {
        let parts = parts(player, &clip);
        let mut speeds = Vec::from(Speed::STEPS);
        let speed = speeds.binary_search(&clip.speed).unwrap_or_else(|place| {
            speeds.insert(place, clip.speed);
            place
        });
        // A player may have thought for a minute between the two actions of the best turn.
        let skips_thinking = clip.skip_thinking || parts[0].label == "Best bit";
        let scale = cx.settings().export_scale.get();
        let formats = &FORMATS[..FORMATS.len() - usize::from(cx.is_in_browser())];
        let rows = [
            Row::field("Name", &title, MAX_NAME_LENGTH),
            Row::Field {
                label: "Caption",
                field: TextField::new(clip.caption.text(), Caption::MAX_LENGTH),
            },
            choice("Part", parts.iter().map(|part| part.label), 0),
            choice("Speed", &speeds, speed),
            choice("Thinking", ["Kept", "Skipped"], skips_thinking.into()),
            choice("Crop", ["Screen", "Board"], clip.crop.into()),
            choice("Look", ["Plain", "TV"], clip.tv.into()),
            choice("Format", formats.iter().map(|(label, _)| label), 0),
            choice(
                "Scale",
                (1..=MAX_SCALE.max(scale)).map(|it| format!("{it}x")),
                usize::from(scale) - 1,
            ),
        ];
        let buttons = [
            ("Export", ClipButton::Export),
            ("Preview", ClipButton::Preview),
            ("Save", ClipButton::SaveMarks),
            ("Cancel", ClipButton::Cancel),
        ];
        let dialog = Dialog::new("Make a clip", DIALOG.width, rows, buttons).placed(DIALOG);
        let mut maker = Self { player: player.clone(), dialog, parts, speeds, shown: None };
        maker.follow_rows(cx);
        cx.open(maker);
    }

    fn chosen(&self, row: usize) -> usize {
        self.dialog.rows[row].chosen().unwrap_or_default()
    }

    fn format(&self) -> ExportFormat {
        FORMATS[self.chosen(FORMAT)].1
    }

    fn choices(&self) -> (Clip, u8) {
        let clip = Clip {
            speed: self.speeds[self.chosen(SPEED)],
            skip_thinking: self.chosen(THINKING) == 1,
            // The field is no longer than a caption may be.
            caption: self.dialog.rows[CAPTION].text().parse().unwrap_or_default(),
            crop: self.chosen(CROP) == 1,
            tv: self.chosen(LOOK) == 1,
            ..self.parts[self.chosen(PART)].clip
        };
        (clip, self.chosen(SCALE) as u8 + 1)
    }

    fn frames(&self, cx: &Context) -> Option<ReplayClip> {
        ReplayClip::new(self.player.clone(), self.choices().0, cx.library().palette.clone()).ok()
    }

    /// Starts the preview again if any choice has changed.
    fn follow_rows(&mut self, cx: &Context) {
        let choices = self.choices();
        if self.shown.as_ref().is_some_and(|shown| shown.choices == choices) {
            return;
        }
        self.shown = self.frames(cx).map(|mut frames| {
            let framer = Framer::new(&frames.framing(choices.1));
            let (ticks, size) = (frames.length(), framer.size());
            let gif = SizeEstimate::new(frames.clone(), framer);
            ShownClip { choices, preview: ClipPreview::new(frames, MONITOR), ticks, size, gif }
        });
    }

    fn press(&mut self, button: ClipButton, cx: &mut Context) {
        let (clip, scale) = self.choices();
        match (button, self.dialog.rows[NAME].text()) {
            (ClipButton::Export, "") => cx.tell("Type a name for the clip."),
            (ClipButton::Export, name) => {
                cx.settings_mut().export_scale = NonZeroU8::new(scale).unwrap_or(NonZeroU8::MIN);
                match cx.export_clip(name.into(), self.format(), self.player.clone(), clip) {
                    Ok(()) => cx.close(),
                    Err(error) => cx.tell(error.to_string()),
                }
            }
            (ClipButton::Preview, _) => {
                if let Some(frames) = self.frames(cx) {
                    cx.tell(format!("Press {} to go back.", cx.prompts().any_control()));
                    cx.open(ClipScreen::new(frames));
                }
            }
            (ClipButton::SaveMarks, _) => {
                cx.close();
                cx.perform(ViewerAction::SaveClip(clip));
            }
            (ClipButton::Cancel, _) => cx.close(),
        }
    }

    /// Says how long and how large the file will be.
    fn measures(&self, shown: &ShownClip) -> String {
        let (length, [width, height]) = (clock_text(shown.ticks), shown.size);
        match (self.format(), shown.gif.bytes) {
            (ExportFormat::Gif, Some(bytes)) => {
                format!("{length} long, {width}x{height}, about {}", size_text(bytes))
            }
            (ExportFormat::Gif, None) => format!("{length} long, {width}x{height}"),
            (ExportFormat::Mp4, _) => format!("{length} long, {width}x{height}, MP4"),
            (ExportFormat::Wav, _) => {
                let bytes = 2 * u64::from(shown.ticks) * SAMPLES_PER_TICK as u64;
                format!("{length} long, WAV, {}", size_text(bytes))
            }
            (ExportFormat::Png | ExportFormat::Pi1, _) => {
                format!("The last frame, {width}x{height}, PNG")
            }
        }
    }
}

impl Program for ClipMaker {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Screen(self.player.game().scheme())
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match cx.answer(&mut self.dialog, input) {
            Some(DialogResult::Chosen(button)) => self.press(button, cx),
            Some(DialogResult::Dismissed) => cx.close(),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.follow_rows(cx);
        if let Some(shown) = &mut self.shown {
            shown.preview.tick(cx);
            shown.gif.tick();
        }
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        self.dialog.text_field()
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        art::draw_plate(canvas, Rect { height: plates::STATUS.y, ..Screen::AREA });
        heading::draw(canvas, Point::new(MONITOR.centre().x, 10), "CLIP MAKER", GOLD);
        for area in [MONITOR, PROGRESS, FACTS] {
            art::draw_recess(canvas, area);
        }
        let line = |number| Rect { y: FACTS.y + 2 + 9 * number, height: 9, ..FACTS };
        Font::Small.draw_centred(
            canvas,
            line(0),
            &self.parts[self.chosen(PART)].explanation,
            GOLD.shade(5),
        );
        Font::Small.draw_centred(
            canvas,
            line(2),
            "Save keeps the clip in its replay.",
            STEEL.shade(4),
        );
        if let Some(shown) = &self.shown {
            shown.preview.draw(canvas);
            let width = (shown.preview.clip.progress() * PROGRESS.width as f32) as i32;
            canvas.fill(Rect { width, ..PROGRESS }, GOLD.shade(5));
            Font::Small.draw_centred(canvas, line(1), &self.measures(shown), Shade::WHITE);
        }
        let prompts = (cx.prompts().line())
            .actions(&[Action::Up, Action::Down], "Choose")
            .actions(&[Action::Left, Action::Right], "Change")
            .action(Action::Confirm, "OK")
            .action(Action::Cancel, "Back");
        art::draw_prompts(canvas, &prompts);
        self.dialog.draw(canvas);
    }

    fn status(&self) -> Status<'_> {
        Status { hides_menu_bar: true, ..Status::default() }
    }
}
