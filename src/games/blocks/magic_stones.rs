//! The menu of Magic Stones, from which each game and each table opens in a window of its own.

use super::view::tiles;
use super::{Cast, Deal, Play};
use crate::games::scores::ScoreWindow;
use crate::games::{Context, Layer, Order, Program, Question, Signal, Verb};
use crate::machine::sound::SoundEffect;
use crate::machine::{Button, Canvas, Font, Input, Key, Point, Rect, Role};
use crate::rom::{self, Blocks, Contents, Look, Rom};
use crate::rules::blocks::Kind;
use crate::ui::{self, Item, Menu, Pane, Shortcut};

const WIDTH: i32 = 236;
const HEADING: i32 = 42;
const ROW: i32 = 17;
const HELP: &str = "Each game and each table of scores opens in a window of its own, and only the window on top runs.

Press a game's letter to play it, or its number for its scores; or use the arrows and Enter. \"With bot\" gives you a partner, and \"Demo\" lets the bot play alone.

Ctrl+U brings up the next window and Ctrl+W closes one. Ctrl+Q, or closing this menu, ends Magic Stones.

After the games by Emanuel Möcklin, 1995.";

#[derive(Clone, Copy)]
enum MoveEffects {
    Play(Cast),
    Scores,
}

struct Choice {
    area: Rect,
    /// An index into the games.
    game: usize,
    deed: MoveEffects,
    item: Item<Verb>,
}

pub struct MagicStones {
    games: Vec<(Rom, Blocks)>,
    choices: Vec<Choice>,
    selected: usize,
}

impl MagicStones {
    pub fn new(cx: &Context) -> Self {
        let own = |rom: &Rom| match rom.contents {
            Contents::Blocks(game) if game.look == Look::MagicStones => Some((rom.clone(), game)),
            _ => None,
        };
        let games: Vec<_> = cx.roms.iter().filter_map(own).collect();
        let mut choices: Vec<Choice> = Vec::new();
        for (index, (rom, game)) in games.iter().enumerate() {
            let initial = rom.title.chars().next().map(|letter| letter.to_ascii_lowercase());
            let number = char::from_digit(index as u32 + 1, 10);
            let deeds = [
                (4, 82, rom.title.clone(), MoveEffects::Play(Cast::People), initial),
                (89, 52, "Scores".into(), MoveEffects::Scores, number),
                (144, 36, "Demo".into(), MoveEffects::Play(Cast::Demo), None),
                (183, 49, "With bot".into(), MoveEffects::Play(Cast::BotPartner), None),
            ];
            for (x, width, label, deed, key) in
                deeds.into_iter().take(2 + game.rules.seats().count())
            {
                let is_free = |key: &Shortcut| {
                    choices.iter().all(|choice| choice.item.shortcut != Some(*key))
                };
                let item = Item {
                    shortcut: key.map(Shortcut::Plain).filter(is_free),
                    ..Item::new(label, Verb::Choose(choices.len()))
                };
                choices.push(Choice {
                    area: Rect::new(x, HEADING + index as i32 * ROW, width, ROW - 3),
                    game: index,
                    deed,
                    item,
                });
            }
        }
        Self { games, choices, selected: 0 }
    }

    fn choose(&mut self, index: usize, cx: &mut Context) {
        let Some(choice) = self.choices.get(index) else { return };
        let (rom, game) = &self.games[choice.game];
        let program: Box<dyn Program> = match choice.deed {
            MoveEffects::Play(cast) => Box::new(Play::new(rom, *game, Deal::wished(cast, cx), cx)),
            MoveEffects::Scores => Box::new(ScoreWindow::new(rom, cx)),
        };
        self.selected = index;
        cx.services.play(SoundEffect::Click);
        cx.orders.push(Order::Start(program));
    }
}

impl Program for MagicStones {
    fn layer(&self) -> Layer {
        Layer::Window
    }

    fn pane(&self, _: &Context) -> Option<Pane> {
        Some(Pane {
            title: "Magic Stones".into(),
            info: "Ctrl+U next window   Ctrl+W close   Ctrl+Q end   F1 help".into(),
            width: WIDTH,
            height: HEADING + self.games.len() as i32 * ROW + 2,
            ground: Role::BoardDark,
            focus: self.choices.get(self.selected).map(|choice| choice.area),
        })
    }

    fn is_magic_stones(&self) -> bool {
        true
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        let areas = || self.choices.iter().map(|choice| choice.area);
        match signal {
            Signal::Verb(Verb::Choose(index)) => self.choose(index, cx),
            Signal::Verb(Verb::Help) => cx.open(Question::alert("Magic Stones", HELP).wide()),
            Signal::Input(Input::Key(keystroke))
                if matches!(keystroke.meaning(), Key::Enter | Key::Space) && !keystroke.repeat =>
            {
                self.choose(self.selected, cx);
            }
            Signal::Input(Input::Key(keystroke)) => {
                self.selected = ui::neighbour(areas(), self.selected, keystroke.meaning())
            }
            Signal::Input(Input::Press { at, button: Button::Left, double: false }) => {
                if let Some(index) = areas().position(|area| area.contains(at)) {
                    self.choose(index, cx);
                }
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        for (step, kind) in (0..).zip(Kind::ALL.into_iter().cycle().take(15)) {
            tiles::draw_gem(canvas, kind, Point::new(7 + step * 15, 24 + step % 2 * 2));
        }
        let centre = Point::new(WIDTH / 2, 12);
        Font::System.draw_banner(canvas, centre.offset(1, 2), "Magic Stones", [Role::Stone7; 2]);
        Font::System.draw_banner(canvas, centre, "Magic Stones", [Role::Paper, Role::Stone5]);
        for (index, Choice { area, item, .. }) in self.choices.iter().enumerate() {
            item.draw_button(canvas, *area, index == self.selected);
        }
    }

    fn menus(&self, _: &Context) -> Vec<Menu<Verb>> {
        let named = |Choice { game, deed, item, .. }: &Choice| match deed {
            MoveEffects::Scores => Item {
                label: format!("{} scores", self.games[*game].0.title).into(),
                ..item.clone()
            },
            MoveEffects::Play(_) => item.clone(),
        };
        let keyed =
            self.choices.iter().filter(|choice| choice.item.shortcut.is_some()).take(14).map(named);
        let others = [
            Item::new("Help", Verb::Help).key(Shortcut::Key(Key::F1)).starting_group(),
            Item::new("Close", Verb::CloseWindow).key(Shortcut::UNDO),
        ];
        vec![Menu::new("Stones", keyed.chain(others))]
    }

    fn rom(&self) -> Option<&str> {
        Some(rom::MAGIC_STONES)
    }
}
