//! The panel that opens over a finished game. It gives the game's figures and its rank, and then
//! asks for a name or offers what to do next.

use super::Entry;
use super::name_entry::{Answer, NameEntry};
use crate::app::scores::art::{self, Award, GOLD, SHOWCASE, STEEL};
use crate::app::scores::{self, Buttons, ScoreScreen, Standings};
use crate::app::{AnyAction, Context, Layer, NoAction, Program, Rom, Transition};
use crate::games::blocks::BlocksSettings;
use crate::games::blocks::play::{PlayAction, PlayScreen};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Font, Input, Point, Rect, Screen, Shade, heading};
use crate::profile::Score;
use crate::ui::{self, Item, TextField};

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

pub struct Results {
    rom: Rom,
    score: Score,
    verdict: Verdict,
    /// The labels and values under the score.
    figures: Vec<(&'static str, String)>,
    next: Next,
    leave: Item<AnyAction>,
    is_in_window: bool,
    age: u32,
}

enum Next {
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
    fn of(play: &PlayScreen, cx: &Context) -> Self {
        let (rom, entry) = (play.rom(), play.rank.entry);
        let place_in = |standings: Standings| match entry {
            Entry::Entered(serial) => standings.place_of(serial),
            Entry::Eligible(_) | Entry::Unplaced | Entry::Ineligible => None,
        };
        let all_time = place_in(Standings::all_time(&rom, cx));
        let today = place_in(Standings::today(&rom, cx)).filter(|_| cx.is_kiosk());
        let good = if play.game().is_completed() { "Fast time" } else { "High score" };
        let (heading, award) = match (all_time, today) {
            (Some(0), _) => ("New record", Award::GoldCup),
            (Some(1), _) => (good, Award::SilverCup),
            (Some(2), _) => (good, Award::BronzeCup),
            (_, Some(0)) => ("Best today", Award::MedalOfTheDay),
            (Some(_), _) => (good, Award::Medal),
            (None, Some(_)) => (good, Award::MedalOfTheDay),
            (None, None) if play.game().is_completed() => ("Finished", Award::Nothing),
            (None, None) => ("Game over", Award::Nothing),
        };
        let caption = match (all_time, today, play.game().rows_to_go()) {
            (Some(place), ..) => format!("Rank {}", place + 1),
            (None, Some(place), _) => format!("No. {} today", place + 1),
            (None, None, Some(rows @ 1..)) => format!("{rows} to go"),
            _ if entry == Entry::Ineligible => "Unranked".into(),
            _ => "No rank".into(),
        };
        Self { heading, award, caption }
    }
}

fn button(label: &'static str, action: PlayAction) -> Item<AnyAction> {
    Item::new(label, AnyAction::new(action))
}

fn figures(play: &PlayScreen, score: &Score, cx: &Context) -> Vec<(&'static str, String)> {
    let mut figures = vec![(play.sim().rom().score_unit(), score.lines.to_string())];
    if score.ticks.is_some() {
        figures.push(("Points", score.points.to_string()));
    } else {
        figures.push(("Level", score.level.to_string()));
        figures.push(("Time", ui::clock_text(play.game().ticks_played())));
    }
    let standings = Standings::all_time(&play.rom(), cx);
    let is_record = standings.place_of(score.serial) == Some(0);
    if let Some(best) = standings.scores.get(usize::from(is_record)) {
        figures.push((if is_record { "Old record" } else { "Record" }, scores::figure_text(best)));
    }
    figures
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
    pub fn open(play: &PlayScreen, cx: &mut Context) {
        let (score, verdict) = (play.score(cx), Verdict::of(play, cx));
        let is_in_window = !play.fills_screen();
        let exit = if play.is_windowed { "Close" } else { cx.exit_label() };
        let leave = button(exit, PlayAction::Leave);
        let next = if verdict.award == Award::Nothing {
            let again = button("Play again", PlayAction::NewGame);
            let items = vec![again, button("High scores", PlayAction::Scores), leave.clone()];
            let row = BUTTON_ROW.offset(WITH_BUTTONS.x, WITH_BUTTONS.y);
            Next::Choice(Buttons::new(items, (!is_in_window).then(|| leave.clone()), row))
        } else {
            cx.play(SoundEffect::HighScore);
            Next::Name(NameEntry::new(WITH_NAME.corner() + NAME, cx))
        };
        let figures = figures(play, &score, cx);
        let rom = play.rom();
        cx.open(Self { rom, score, verdict, figures, next, leave, is_in_window, age: 0 });
    }

    fn panel(&self) -> Rect {
        match self.next {
            Next::Name(_) => WITH_NAME,
            Next::Choice(_) => WITH_BUTTONS,
        }
    }

    /// Goes on to the table. Magic Stones' manual has a game's window close with the name's.
    fn finish(&self, answer: Answer, cx: &mut Context) {
        if let Answer::Signed(name) = answer {
            cx.profile_mut().scores.sign(&self.rom.name, self.score.serial, &name);
            // In a kiosk, the next game may well be somebody else's.
            if !cx.is_kiosk() {
                cx.settings_mut().game_mut::<BlocksSettings>().name = name;
            }
        }
        cx.close();
        if self.is_in_window && self.rom.info().group.is_some() {
            cx.close();
            scores::show(&self.rom, cx);
        } else {
            let items = vec![button("Play again", PlayAction::NewGame), self.leave.clone()];
            let buttons = Buttons::new(items, Some(self.leave.clone()), ScoreScreen::BUTTON_ROW);
            cx.open(ScoreScreen::after_game(self.rom.clone(), self.score.serial, buttons));
        }
    }

    fn draw_display(&self, canvas: &mut Canvas) {
        let Verdict { heading, award, caption } = &self.verdict;
        art::draw_recess(canvas, DISPLAY);
        award.draw_in_rays(canvas, DISPLAY.corner(), self.age);
        let ribbon = Rect::new(DISPLAY.x + 2, DISPLAY.bottom() - 14, SHOWCASE.width - 4, 12);
        canvas.fill(ribbon, Shade::BLACK);
        let has_won = *award != Award::Nothing;
        canvas.outline(ribbon, if has_won { GOLD.shade(5) } else { STEEL.shade(2) });
        Font::System.draw_centred(canvas, ribbon, caption, Shade::WHITE);

        let middle = |y| Point::new(FIGURES.centre().x, FIGURES.y + y);
        heading::draw(canvas, middle(11), heading, if has_won { GOLD } else { STEEL });
        let band = Rect { y: FIGURES.y + 23, height: 22, ..FIGURES };
        canvas.fill(band, STEEL.shade(1));
        canvas.bevel(band, STEEL.shade(2), STEEL.shade(2));
        let label = scores::figure_label(&self.rom);
        Font::Small.draw(canvas, band.corner().offset(4, 7), label, STEEL.shade(4));
        let figure = self.counted_figure();
        let centre = Point::new(band.right() - 5 - heading::width(&figure) / 2, band.centre().y);
        heading::draw(canvas, centre, &figure, STEEL);

        let pitch = 44 / self.figures.len() as i32;
        for (index, (label, value)) in (0..).zip(&self.figures) {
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
        match self.score.ticks {
            Some(ticks) => scores::time_text(count(ticks)),
            None => count(self.score.points).to_string(),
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
            Next::Name(entry) => {
                if let Some(answer) = entry.handle(input, cx) {
                    self.finish(answer, cx);
                }
            }
            Next::Choice(_) if matches!(input, Input::Press { at, .. } if !panel.contains(at)) => {
                cx.close();
                cx.go(Transition::Forward(input));
            }
            Next::Choice(buttons) => buttons.handle(input, cx),
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.saturating_add(1);
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        match &mut self.next {
            Next::Name(entry) => entry.text_field(),
            Next::Choice(_) => None,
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
            Next::Name(entry) => entry.draw(canvas, self.age, cx),
            Next::Choice(buttons) => buttons.draw(canvas, cx),
        }
    }
}
