//! The panel that opens over a finished game. It gives the game's figures and its rank, and then
//! asks for a name or offers what to do next.

use super::art::{self, Award, GOLD, SHOWCASE, STEEL};
use super::name_entry::{NameChoice, NameEntry};
use super::{Buttons, ScoreScreen, Standings};
use crate::app::{AnyAction, Context, Layer, NoAction, Program, Rom, Transition, scores};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Font, Input, Point, Rect, Screen, Shade, Sprite, heading};
use crate::profile::Score;
use crate::ui::{Item, TextField};

const OPENING_TICKS: u32 = 10;
/// The score counts up to its value in this many ticks.
const COUNTING_TICKS: u32 = 40;
const WITH_NAME: Rect = Rect::new(36, 17, 248, 108 + NameEntry::HEIGHT);
const WITH_BUTTONS: Rect = Rect::new(36, 31, 248, 127);
// The areas that follow are counted from the panel's corner.
const DISPLAY: Rect = Rect::new(7, 7, 234, SHOWCASE.height);
const FIGURES: Rect = Rect { x: 101, width: 136, ..DISPLAY };
const NAME: Point = Point::new(DISPLAY.x, 103);
const BUTTON_ROW: Rect = Rect { y: 105, height: 14, ..DISPLAY };

/// What a game tells the results panel about itself.
pub struct FinishedGame {
    pub rom: Rom,
    /// Its name is the one that the panel suggests.
    pub score: Score,
    /// Whether the score has been sent to the table.
    pub is_entered: bool,
    /// The panel shows this heading and this caption if the score has no place.
    pub heading: &'static str,
    pub caption: String,
    /// If the score has no place, this is shown instead of the heap of fallen stones.
    pub picture: Option<Sprite>,
    /// The labels and values under the score, to which the panel adds the record.
    pub figures: Vec<(&'static str, String)>,
    pub play_again: AnyAction,
    pub show_scores: AnyAction,
    pub leave: Item<AnyAction>,
    pub is_in_window: bool,
    /// Keeps the name with which the machine's owner has signed, to suggest it next time.
    pub remember_name: fn(String, &mut Context),
}

pub struct Results {
    game: FinishedGame,
    verdict: Verdict,
    next: Prompt,
    age: u32,
}

enum Prompt {
    Name(NameEntry),
    Choice(Buttons),
}

/// What the panel says about a game's place in the table.
struct Verdict {
    heading: &'static str,
    award: Award,
    caption: String,
}

impl Verdict {
    fn of(game: &FinishedGame, cx: &Context) -> Self {
        let place_in = |standings: Standings| {
            standings.place_of(game.score.serial).filter(|_| game.is_entered)
        };
        let all_time = place_in(Standings::all_time(&game.rom, cx));
        let today = place_in(Standings::today(&game.rom, cx)).filter(|_| cx.is_kiosk());
        let good = if game.score.ticks.is_some() { "Fast time" } else { "High score" };
        let (heading, award) = match (all_time, today) {
            (Some(0), _) => ("New record", Award::GoldCup),
            (Some(1), _) => (good, Award::SilverCup),
            (Some(2), _) => (good, Award::BronzeCup),
            (_, Some(0)) => ("Best today", Award::MedalOfTheDay),
            (Some(_), _) => (good, Award::Medal),
            (None, Some(_)) => (good, Award::MedalOfTheDay),
            (None, None) => (game.heading, Award::Nothing),
        };
        let caption = match (all_time, today) {
            (Some(place), _) => format!("Rank {}", place + 1),
            (None, Some(place)) => format!("No. {} today", place + 1),
            (None, None) => game.caption.clone(),
        };
        Self { heading, award, caption }
    }
}

/// The best score that is not this game's own, with its label.
fn record_figure(game: &FinishedGame, cx: &Context) -> Option<(&'static str, String)> {
    let standings = Standings::all_time(&game.rom, cx);
    let is_record = standings.place_of(game.score.serial) == Some(0);
    let best = standings.scores.get(usize::from(is_record))?;
    Some((if is_record { "Old record" } else { "Record" }, scores::figure_text(best)))
}

/// Darkens the game or the desk on all sides of the panel.
fn dim_around(canvas: &mut Canvas, panel: Rect) {
    let all = Screen::AREA;
    for side in [
        Rect { height: panel.y, ..all },
        Rect { x: 0, width: panel.x, ..panel },
        Rect { x: panel.right(), width: all.width - panel.right(), ..panel },
        Rect { y: panel.bottom(), height: all.height - panel.bottom(), ..all },
    ] {
        canvas.dither(side, Shade::BLACK);
    }
}

impl Results {
    pub fn open(mut game: FinishedGame, cx: &mut Context) {
        let verdict = Verdict::of(&game, cx);
        let next = if verdict.award == Award::Nothing {
            let again = Item::new("Play again", game.play_again.clone());
            let table = Item::new("High scores", game.show_scores.clone());
            let on_cancel = (!game.is_in_window).then(|| game.leave.clone());
            let row = BUTTON_ROW.offset(WITH_BUTTONS.x, WITH_BUTTONS.y);
            Prompt::Choice(Buttons::new(vec![again, table, game.leave.clone()], on_cancel, row))
        } else {
            cx.play(SoundEffect::HighScore);
            Prompt::Name(NameEntry::new(WITH_NAME.corner() + NAME, &game.score.name, cx))
        };
        game.figures.extend(record_figure(&game, cx));
        cx.open(Self { game, verdict, next, age: 0 });
    }

    fn panel(&self) -> Rect {
        match self.next {
            Prompt::Name(_) => WITH_NAME,
            Prompt::Choice(_) => WITH_BUTTONS,
        }
    }

    /// Goes on to the table. Magic Stones' manual has a game's window close with the name's.
    fn finish(&self, answer: NameChoice, cx: &mut Context) {
        let FinishedGame { rom, score, play_again, leave, .. } = &self.game;
        if let NameChoice::Signed(name) = answer {
            cx.profile_mut().scores.sign(&rom.name, score.serial, &name);
            // In a kiosk, the next game may well be somebody else's.
            if !cx.is_kiosk() {
                (self.game.remember_name)(name, cx);
            }
        }
        cx.close();
        if self.game.is_in_window && rom.info().group.is_some() {
            cx.close();
            scores::show(rom, cx);
        } else {
            let items = vec![Item::new("Play again", play_again.clone()), leave.clone()];
            let buttons = Buttons::new(items, Some(leave.clone()), ScoreScreen::BUTTON_ROW);
            cx.open(ScoreScreen::after_game(rom.clone(), score.serial, buttons));
        }
    }

    fn draw_display(&self, canvas: &mut Canvas) {
        let Verdict { heading, award, caption } = &self.verdict;
        art::draw_recess(canvas, DISPLAY);
        let has_won = *award != Award::Nothing;
        match self.game.picture {
            Some(picture) if !has_won => picture.draw(canvas, DISPLAY.corner()),
            _ => award.draw_in_rays(canvas, DISPLAY.corner(), self.age),
        }
        let ribbon = Rect::new(DISPLAY.x + 2, DISPLAY.bottom() - 14, SHOWCASE.width - 4, 12);
        canvas.fill(ribbon, Shade::BLACK);
        canvas.outline(ribbon, if has_won { GOLD.shade(5) } else { STEEL.shade(2) });
        Font::System.draw_centred(canvas, ribbon, caption, Shade::WHITE);

        let middle = |y| Point::new(FIGURES.centre().x, FIGURES.y + y);
        heading::draw(canvas, middle(11), heading, if has_won { GOLD } else { STEEL });
        let band = Rect { y: FIGURES.y + 23, height: 22, ..FIGURES };
        canvas.fill(band, STEEL.shade(1));
        canvas.bevel(band, STEEL.shade(2), STEEL.shade(2));
        let label = scores::figure_label(&self.game.rom);
        Font::Small.draw(canvas, band.corner().offset(4, 7), label, STEEL.shade(4));
        let figure = self.counted_figure();
        let centre = Point::new(band.right() - 5 - heading::width(&figure) / 2, band.centre().y);
        heading::draw(canvas, centre, &figure, STEEL);

        let pitch = 44 / self.game.figures.len() as i32;
        for (index, (label, value)) in (0..).zip(&self.game.figures) {
            let at = Point::new(band.x + 4, band.bottom() + index * pitch + pitch / 2 - 2);
            let start = Font::System.draw(canvas, at, label, STEEL.shade(4)).x + 2;
            let end = at.offset(band.width - 8, 0);
            Font::System.draw_before(canvas, end, value, GOLD.shade(5));
            let gap = end.x - Font::System.width(value) - 2 - start;
            art::draw_dots(canvas, Rect::new(start, at.y, gap, 10));
        }
    }

    fn counted_figure(&self) -> String {
        let part = u64::from(self.age.min(COUNTING_TICKS));
        let count = |value: u32| (u64::from(value) * part / u64::from(COUNTING_TICKS)) as u32;
        match self.game.score.ticks {
            Some(ticks) => scores::time_text(count(ticks)),
            None => count(self.game.score.points).to_string(),
        }
    }
}

impl Program for Results {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Overlay
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let panel = self.panel();
        match &mut self.next {
            Prompt::Name(entry) => {
                if let Some(answer) = entry.handle(input, cx) {
                    self.finish(answer, cx);
                }
            }
            Prompt::Choice(_) if matches!(input, Input::Press { at, .. } if !panel.contains(at)) => {
                cx.close();
                cx.go(Transition::Forward(input));
            }
            Prompt::Choice(buttons) => buttons.handle(input, cx),
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.saturating_add(1);
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        match &mut self.next {
            Prompt::Name(entry) => entry.text_field(),
            Prompt::Choice(_) => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let panel = self.panel();
        let opened = (self.age + 1).min(OPENING_TICKS) as i32;
        let open = panel.centred(panel.width, panel.height * opened / OPENING_TICKS as i32);
        dim_around(canvas, open);
        art::draw_plate(canvas, open);
        self.draw_display(&mut canvas.clipped(open.inset(5)).within(panel));
        match &self.next {
            _ if open != panel => {}
            Prompt::Name(entry) => entry.draw(canvas, self.age, cx),
            Prompt::Choice(buttons) => buttons.draw(canvas, cx),
        }
    }
}
