//! The panel on which a game of Tetrix is set up: the rules, the level, the difficulty and the ways
//! to start. The title screen shows it over a backdrop, or alone in a window.

use super::TitleAction;
use super::number_box::NumberBox;
use super::rules_choice::RulesChoice;
use crate::app::Context;
use crate::app::scores::{ROW_HEIGHT, Standings};
use crate::games::blocks::BlocksOptions;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Button, Canvas, Font, Input, Key, Point, Ramp, Rect, Shade};
use crate::rules::blocks::{Difficulty, StartLevel};
use crate::ui::{ChoiceList, rows_from, wrap_index};

/// Everything else here is counted from this panel's corner.
pub const PANEL: Rect = Rect::new(0, 0, 204, 126);
const TABS: Rect = Rect::new(4, 4, 196, 13);
const EXPLANATION: Rect = Rect::new(7, 19, 190, 16);
const FIRST_NUMBER: Rect = Rect::new(4, 37, 196, 12);
const FIRST_BUTTON: Rect = Rect::new(4, 66, 80, 11);
const SCORES: Rect = Rect::new(88, 66, 112, 56);

const GROUND: Shade = Ramp::Violet.shade(1);
const BAR: Shade = Ramp::Beam.shade(3);
const DIM: Shade = Ramp::Steel.shade(2);
pub const TEXT: Shade = Ramp::Steel.shade(4);
pub const GOLD: Shade = Ramp::Gold.shade(5);

const BUTTONS: [(&str, TitleAction); 5] = [
    ("New Game", TitleAction::NewGame),
    ("Same Game", TitleAction::SameGame),
    ("Demo", TitleAction::Demo),
    ("Scores", TitleAction::Scores),
    ("Help", TitleAction::Help),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Rules,
    Number(usize),
    Button(usize),
}

impl Line {
    fn area(self) -> Rect {
        match self {
            Self::Rules => TABS,
            Self::Number(index) => rows_from(FIRST_NUMBER)(index),
            Self::Button(index) => rows_from(FIRST_BUTTON)(index),
        }
    }
}

pub struct Form {
    choices: Vec<RulesChoice>,
    chosen: usize,
    numbers: [NumberBox; 2],
    /// This selects one of [`Self::lines`].
    list: ChoiceList,
    /// Why the game could not start. It takes the explanation's place until something is changed.
    pub error: Option<String>,
}

impl Form {
    /// `choices` must hold the index `chosen`.
    pub fn new(
        choices: Vec<RulesChoice>,
        chosen: usize,
        level: StartLevel,
        difficulty: Difficulty,
    ) -> Self {
        let numbers = [
            NumberBox::new("Level", "Speed and points", level),
            NumberBox::new("Difficulty", "Rows of rubble", difficulty),
        ];
        let mut list = ChoiceList::MENU;
        list.selected = 1;
        Self { choices, chosen, numbers, list, error: None }
    }

    pub fn rules(&self) -> &RulesChoice {
        &self.choices[self.chosen]
    }

    /// A race against the clock has no level and no difficulty, so that its times can be compared.
    fn is_race(&self) -> bool {
        self.rules().game.rules.goal.is_some()
    }

    /// The level at which the game would start, or the first if its box holds no level.
    pub fn level(&self) -> u32 {
        let level: StartLevel = self.numbers[0].value().unwrap_or_default();
        if self.is_race() { 0 } else { level.get().into() }
    }

    /// Puts the numbers in the boxes into `options`, or says which of them is out of range.
    pub fn apply_to(&self, options: BlocksOptions) -> Result<BlocksOptions, String> {
        if self.is_race() {
            return Ok(options);
        }
        let [level, difficulty] = &self.numbers;
        Ok(BlocksOptions { level: level.value()?, difficulty: difficulty.value()?, ..options })
    }

    fn lines(&self) -> Vec<Line> {
        let numbers = (0..self.numbers.len()).filter(|_| !self.is_race()).map(Line::Number);
        let buttons = (0..BUTTONS.len()).map(Line::Button);
        [Line::Rules].into_iter().chain(numbers).chain(buttons).collect()
    }

    fn line(&self) -> Line {
        self.lines().get(self.list.selected).copied().unwrap_or(Line::Rules)
    }

    /// The label and action of the button that Confirm presses.
    fn button(&self) -> (&'static str, TitleAction) {
        if let Line::Button(index) = self.line() { BUTTONS[index] } else { BUTTONS[0] }
    }

    fn tab(&self, index: usize) -> Rect {
        let width = (TABS.width + 2) / self.choices.len() as i32;
        Rect { x: TABS.x + index as i32 * width, width: width - 2, ..TABS }
    }

    /// Returns the action of a button that the input has pressed.
    pub fn input(&mut self, input: Input, cx: &mut Context) -> Option<TitleAction> {
        if self.change(input) {
            self.error = None;
            cx.play(SoundEffect::Cursor);
            return None;
        }
        let lines = self.lines();
        let event = self.list.input(input, lines.len(), |index| lines[index].area())?;
        // A click on a box only selects it, so that a number can be typed.
        if matches!(input, Input::Press { .. }) && !matches!(self.line(), Line::Button(_)) {
            return None;
        }
        cx.play(event.sound());
        event.chosen().map(|_| self.button().1)
    }

    /// Returns whether the input was one that a plain list of choices would not understand.
    fn change(&mut self, input: Input) -> bool {
        if let Line::Number(index) = self.line()
            && self.numbers[index].edit(input)
        {
            return true;
        }
        match (input, input.action()) {
            (Input::Press { at, button: Button::Left, .. }, _) => return self.click(at),
            (Input::Key(keystroke), _) if keystroke.key == Key::Tab => {
                let by = if keystroke.modifiers.shift { -1 } else { 1 };
                self.list.selected = wrap_index(self.list.selected, by, self.lines().len());
            }
            (_, Some(Action::Left)) => self.step(-1),
            (_, Some(Action::Right)) => self.step(1),
            _ => return false,
        }
        true
    }

    fn step(&mut self, by: isize) {
        match self.line() {
            Line::Rules => self.chosen = wrap_index(self.chosen, by, self.choices.len()),
            Line::Number(index) => self.numbers[index].step(by),
            Line::Button(index) => {
                self.list.selected += wrap_index(index, by, BUTTONS.len());
                self.list.selected -= index;
            }
        }
    }

    /// Returns whether the click was on a tab or an arrow.
    fn click(&mut self, at: Point) -> bool {
        let Some(index) = self.lines().iter().position(|line| line.area().contains(at)) else {
            return false;
        };
        self.list.selected = index;
        match self.line() {
            Line::Rules => {
                let tab = (0..self.choices.len()).find(|&tab| self.tab(tab).contains(at));
                self.chosen = tab.unwrap_or(self.chosen);
            }
            line @ Line::Number(index) => return self.numbers[index].click(line.area(), at),
            Line::Button(_) => return false,
        }
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        canvas.fill(PANEL, GROUND);
        canvas.outline(PANEL, Shade::BLACK);
        canvas.bevel(PANEL.inset(1), TEXT, DIM);
        for line in self.lines() {
            let (area, is_selected) = (line.area(), line == self.line());
            match line {
                Line::Rules => self.draw_rules(canvas, is_selected),
                Line::Number(index) => {
                    let ink = draw_line(canvas, area, is_selected);
                    self.numbers[index].draw(canvas, area, ink);
                }
                Line::Button(index) => {
                    let (label, action) = BUTTONS[index];
                    let ink = draw_line(canvas, area, is_selected);
                    let ink = if !is_selected && action == self.button().1 { GOLD } else { ink };
                    Font::System.draw(canvas, area.corner().offset(11, 2), label, ink);
                }
            }
        }
        if self.is_race() {
            let text = "Every race starts with an empty pit and at the same speed, so there is no \
                        level or difficulty to set.";
            Font::Small.draw_wrapped(canvas, EXPLANATION.offset(0, 23), text, TEXT);
        }
        canvas.fill(Rect { y: SCORES.y - 3, height: 1, ..TABS }, DIM);
        self.draw_scores(canvas, cx);
    }

    fn draw_rules(&self, canvas: &mut Canvas, is_selected: bool) {
        for (index, choice) in self.choices.iter().enumerate() {
            let tab = self.tab(index);
            let (ground, edge, ink) = match (index == self.chosen, is_selected) {
                (true, true) => (BAR, Shade::WHITE, Shade::WHITE),
                (true, false) => (DIM, TEXT, GOLD),
                (false, _) => (Shade::BLACK, DIM, TEXT),
            };
            canvas.fill(tab, ground);
            canvas.outline(tab, edge);
            Font::System.draw_centred(canvas, tab.inset(2), &choice.label, ink);
        }
        let (text, ink) = match &self.error {
            Some(error) => (error.as_str(), Ramp::Red.shade(5)),
            None => (self.rules().explanation, Shade::WHITE),
        };
        Font::Small.draw_wrapped(canvas, EXPLANATION, text, ink);
    }

    /// Draws the best scores or, if the latest is not among them, those that lead up to it.
    fn draw_scores(&self, canvas: &mut Canvas, cx: &Context) {
        canvas.fill(SCORES, Shade::BLACK);
        let heading = if self.is_race() { "Best times" } else { "High scores" };
        Font::Small.draw_centred(canvas, Rect { height: 10, ..SCORES }, heading, GOLD);
        let rows = Rect::new(SCORES.x, SCORES.y + 10, SCORES.width - 2, SCORES.height - 10);
        let standings = Standings::all_time(&self.rules().rom, cx);
        let shown = (rows.height / ROW_HEIGHT) as usize;
        let first = standings.latest.map_or(0, |latest| (latest + 1).saturating_sub(shown));
        standings.draw(canvas, rows, first);
    }

    /// Names the controls that the selected line answers to.
    pub fn draw_prompts(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let mut line = cx.prompts().line().actions(&[Action::Up, Action::Down], "Choose");
        if !matches!(self.line(), Line::Button(_)) {
            line = line.actions(&[Action::Left, Action::Right], "Change");
        }
        line = line.action(Action::Confirm, self.button().0).action(Action::Cancel, "Leave");
        canvas.fill(area, Shade::BLACK);
        line.draw(canvas, area, GOLD, TEXT);
    }
}

/// Draws the bar and arrow of a line if it is selected, and returns the shade for its text.
fn draw_line(canvas: &mut Canvas, area: Rect, is_selected: bool) -> Shade {
    if !is_selected {
        return TEXT;
    }
    canvas.fill(area, BAR);
    canvas.fill(Rect { height: 1, ..area }, Ramp::Beam.shade(4));
    Font::System.draw_centred(canvas, Rect { width: 10, ..area }, "▶", GOLD);
    Shade::WHITE
}
