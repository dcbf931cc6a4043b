//! The main menu, and the two that ask who plays.

use std::sync::LazyLock;

use super::prompt::{ESCAPE, PICKER, Prompt};
use super::set_up::{Ending, SetUp};
use super::view::{self, GLASS, INK, LAYOUT, LCD, SHADE, board, panel};
use super::{imports, obey_anywhere};
use crate::games::board::layout::BUTTONS;
use crate::games::board::{Family, Picker, StatusLine, items, new_game, side_name};
use crate::games::{Context, Layer, Program, Signal, Verb, capitalised};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Font, Input, Point, Rect, Role, SpriteSheet};
use crate::players::Level;
use crate::replay::PlayerKind;
use crate::rom::{Contents, Problem};
use crate::rules::Seat;
use crate::rules::chess::{BLACK, Diagram, Options, Position, WHITE};
use crate::session::UserError;
use crate::ui::{BAR, FADED, Menu, MenuBar, Toolbar};

static PICTURE: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../assets/chess/title.png")));

pub struct Front {
    rom: String,
    start: Position,
    /// Those for keys 2 to 9.
    problems: Vec<Problem>,
    /// Whether the ROM keeps its computer at level 1.
    is_weak: bool,
    stage: Stage,
    picker: Picker,
    status_line: StatusLine,
}

enum Stage {
    Main,
    SettingUp(Box<SetUp>),
    /// Asks who plays a side of a position.
    Casting(Position, Seat),
}

/// The level that Inorganic stands for on a side: the one that the computer last played at.
fn level_for(seat: Seat, cx: &Context) -> PlayerKind {
    let players = cx.settings.chess.players;
    let last = [players[seat], players[!seat]].into_iter().find(|&who| who != PlayerKind::Human);
    last.unwrap_or(PlayerKind::Computer(Level::ALL[1]))
}

impl Front {
    pub fn new(rom: &str, cx: &mut Context) -> Self {
        new_game::adopt_wishes::<Position>(cx);
        let (start, problems, is_weak) =
            match new_game::rom_named::<Position>(rom, cx).map(|rom| rom.contents) {
                Some(Contents::Chess(game)) => (game.start, game.problems, game.weakest_computer),
                _ => (Position::start(Options::default()), Vec::new(), false),
            };
        let status_line = StatusLine::new(Family::Chess);
        Self {
            rom: rom.into(),
            start,
            problems,
            is_weak,
            stage: Stage::Main,
            picker: PICKER,
            status_line,
        }
    }

    /// Skips the main menu.
    pub fn casting(self, position: Position) -> Self {
        Self { stage: Stage::Casting(position, WHITE), ..self }
    }

    fn numbered(&self) -> impl Iterator<Item = (char, &Problem)> {
        ('2'..='9').zip(&self.problems)
    }

    fn main_menu(&self, cx: &Context) -> Prompt {
        let waiting = Family::Chess.waiting(cx).map(|_| ('c', "Continue the game".into()));
        let init = (!cx.is_kiosk()).then(|| ('i', "Initialise a position".into()));
        let problems = self.numbered().map(|(key, problem)| (key, problem.title.clone()));
        let choices = waiting.into_iter().chain([('o', "Original position".into())]).chain(init);
        Prompt::new("Orig Init 2..9 End:", choices.chain(problems).chain([('e', "End".into())]))
    }

    fn casting_menu(&self, seat: Seat, cx: &Context) -> Prompt {
        let computer =
            level_for(seat, cx).level().filter(|_| !self.is_weak).map_or(1, Level::number);
        let levels = ('1'..)
            .zip(Level::ALL)
            .filter(|_| !self.is_weak)
            .map(|(key, level)| (key, new_game::describe_player(&PlayerKind::Computer(level))));
        let choices = [('o', "Organic: you".into()), ('i', format!("Inorganic: level {computer}"))];
        let line = format!("{} - Org Inorg End:", side_name::<Position>(seat));
        Prompt::new(line, choices.into_iter().chain(levels).chain([('e', "End".into())]))
    }

    fn choose_start(&mut self, choice: char, cx: &mut Context) {
        match choice {
            'o' => self.stage = Stage::Casting(self.start.clone(), WHITE),
            'i' => self.stage = Stage::SettingUp(SetUp::new(self.start.options()).into()),
            'c' => Family::Chess
                .waiting(cx)
                .into_iter()
                .for_each(|game| cx.perform(Verb::Continue(game))),
            'e' | ESCAPE => cx.perform(Verb::ToDesktop),
            digit => {
                let problem = self.numbered().find(|&(key, _)| key == digit);
                if let Some(position) = problem.map(|(_, problem)| problem.position.clone()) {
                    self.stage = Stage::Casting(position, WHITE);
                }
            }
        }
    }

    fn choose_player(&mut self, choice: char, position: Position, seat: Seat, cx: &mut Context) {
        let level = choice.to_digit(10).and_then(|number| Level::new(number as u8));
        cx.settings.chess.players[seat] = match (choice, level) {
            ('o', _) => PlayerKind::Human,
            ('i', _) => level_for(seat, cx),
            (_, Some(level)) => PlayerKind::Computer(level),
            (_, None) => {
                self.stage = Stage::Main;
                return;
            }
        };
        if seat == WHITE {
            self.stage = Stage::Casting(position, BLACK);
        } else if let Some(rom) = new_game::rom_named::<Position>(&self.rom, cx) {
            new_game::start(&rom, Some(position), cx);
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Result<(), UserError> {
        match &mut self.stage {
            Stage::Main => {
                if let Some(choice) = self.main_menu(cx).answer(input, &mut self.picker, cx)? {
                    self.choose_start(choice, cx);
                }
            }
            Stage::SettingUp(set_up) => match set_up.input(input, cx)? {
                Some(Ending::Done(position)) => self.stage = Stage::Casting(position, WHITE),
                Some(Ending::Abandoned) => self.stage = Stage::Main,
                None => {}
            },
            Stage::Casting(position, seat) => {
                let (position, seat) = (position.clone(), *seat);
                if let Some(choice) =
                    self.casting_menu(seat, cx).answer(input, &mut self.picker, cx)?
                {
                    self.choose_player(choice, position, seat, cx);
                }
            }
        }
        Ok(())
    }

    /// Draws the LCD, and returns what the status line should say.
    fn draw_stage(&self, canvas: &mut Canvas, cx: &Context) -> String {
        let show = |canvas: &mut Canvas, position: &Position| {
            board::draw(canvas, LAYOUT, &Diagram::from(position));
            panel::draw_figures(canvas, position);
        };
        match &self.stage {
            Stage::SettingUp(set_up) => set_up.draw(canvas).into(),
            Stage::Casting(position, seat) => {
                show(canvas, position);
                self.casting_menu(*seat, cx).draw(canvas, self.picker);
                let side = side_name::<Position>(*seat);
                match self.problems.iter().find(|problem| problem.position == *position) {
                    Some(problem) => format!(
                        "{}: White to play and win. Who plays {side}?",
                        capitalised(problem.kind)
                    ),
                    None => {
                        format!("Who plays {side}? Organic is you, and Inorganic is the computer.")
                    }
                }
            }
            Stage::Main => {
                let menu = self.main_menu(cx);
                menu.draw(canvas, self.picker);
                let selected = menu.choices.get(self.picker.selected).map(|&(key, _)| key);
                let Some((_, problem)) = self.numbered().find(|&(key, _)| Some(key) == selected)
                else {
                    let picture = Rect::new(0, 0, 214, 146);
                    PICTURE.draw(
                        canvas,
                        picture,
                        GLASS.corner().offset(1, 1),
                        &[INK, SHADE, Role::GreenBright, LCD],
                    );
                    return "After the program by Hugh Satow, 1992. Press a letter or a digit, or click.".into();
                };
                show(canvas, &problem.position);
                panel::draw_notice(canvas, &capitalised(problem.kind), "White to play and win.");
                format!("{}. Enter or its digit chooses it.", problem.title)
            }
        }
    }
}

fn toolbar(cx: &Context) -> Toolbar<Verb> {
    let [open_pgn, fen] = imports();
    let all = [
        (5, items::new_game().labelled("Names, clock")),
        (4, open_pgn.labelled("PGN")),
        (4, fen.labelled("FEN")),
        (3, items::how_to_play().labelled("Help")),
    ];
    Toolbar::new(BUTTONS, all.into_iter().filter(|(_, item)| cx.offers(item.value)))
}

impl Program for Front {
    fn layer(&self) -> Layer {
        Layer::Screen(&view::SCHEME)
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal.through(&toolbar(cx)) {
            Signal::Verb(Verb::Greet) => cx.services.play(SoundEffect::Solved),
            Signal::Verb(verb) => {
                let shown = match &self.stage {
                    Stage::Main => None,
                    Stage::SettingUp(set_up) => set_up.position().ok(),
                    Stage::Casting(position, _) => Some(position.clone()),
                };
                obey_anywhere(verb, &self.rom, shown.as_ref().unwrap_or(&self.start), cx);
            }
            Signal::Input(input) => {
                if matches!(input, Input::Key(_) | Input::Press { .. }) {
                    self.status_line.clear();
                }
                if let Err(why) = self.input(input, cx) {
                    self.status_line.refuse(why, cx);
                }
            }
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.status_line.tick();
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        MenuBar::draw_blank(canvas);
        Font::Small.draw_before(canvas, Point::new(BAR.right() - 4, 1), "Prism ST", FADED);
        view::draw_case(canvas);
        let status = self.draw_stage(canvas, cx);
        self.status_line.draw(canvas, &status, Role::Text);
        toolbar(cx).draw(canvas, &cx.services.devices);
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Verb>> {
        vec![
            Menu::new("Game", [items::new_game(), items::load()].into_iter().chain(imports())),
            items::network_menu(),
            Menu::new("Help", [items::how_to_play(), items::error_beep(Family::Chess, cx)]),
        ]
    }

    fn rom(&self) -> Option<&str> {
        Some(&self.rom)
    }
}
