//! The screen on which a kiosk's guest chooses a game. Left and right pick the game, and up and down
//! pick what to do with it, which at first is to play it at once.

use super::how_to_play;
use super::style::{self, DARK_STEEL, FOOTER, GOLD, STEEL, counted};
use crate::app::{
    Context, Cover, DESK_SCHEME, LaunchOptions, Layer, NoAction, Program, Rom, Status, Transition,
    scores,
};
use crate::desktop::action::DesktopAction;
use crate::machine::sound::{SoundEffect, Tune};
use crate::machine::{Action, Button, Canvas, Font, Input, Rect, Screen, Shade, heading};
use crate::players::Level;
use crate::replay::PlayerKind;
use crate::ui::{ChoiceEvent, ChoiceList, wrap_index};

const PICTURE: Rect = Cover::PICTURE.offset(7, 25);
const PLAY_BUTTON: Rect = Rect::new(183, 23, 131, 20);
const SECOND_BUTTON: Rect = Rect { y: 45, height: 11, ..PLAY_BUTTON };
const BLURB: Rect = Rect { y: 108, height: Font::HEIGHT, ..Screen::AREA };
const TILES: Rect = Rect { y: 130, height: 58, ..Screen::AREA };
const TILE_PITCH: i32 = 45;
const MOST_TILES: usize = 7;
/// With more games than tiles, these take the place of one tile.
const ARROWS: [(Rect, &str, isize); 2] =
    [(Rect::new(0, 130, 24, 42), "<", -1), (Rect::new(296, 130, 24, 42), ">", 1)];
/// There is room for this many buttons that lead to a game's lessons and variants.
const MOST_LINKS: usize = 2;

enum Choice {
    Play,
    TwoPlayers,
    LinkContents(Rom),
    HowToPlay,
    Scores,
    Title,
}

impl Choice {
    fn label(&self) -> &str {
        match self {
            Self::Play => "Play",
            Self::TwoPlayers => "Two players",
            Self::LinkContents(rom) => rom.info().short_title.unwrap_or(&rom.title),
            Self::HowToPlay => "How to play",
            Self::Scores => "High scores",
            Self::Title => "More options",
        }
    }
}

/// The index of the game that the picker opens with. It is session state.
#[derive(Clone, Default)]
pub struct PickedGame(pub usize);

pub struct GamePicker {
    /// These are the first of the library's ROMs, in the same order.
    games: Vec<Rom>,
    selected: usize,
    /// The index of the game on the leftmost tile.
    first: usize,
    buttons: ChoiceList,
    age: u32,
}

fn button_area(index: usize) -> Rect {
    match index {
        0 => PLAY_BUTTON,
        _ => SECOND_BUTTON.offset(0, (index as i32 - 1) * (SECOND_BUTTON.height + 1)),
    }
}

fn choices(rom: &Rom, cx: &Context) -> Vec<Choice> {
    let info = rom.info();
    let linked = info.linked_roms.iter().filter(|&&name| name != rom.name);
    let linked = linked.filter_map(|name| cx.library().rom(name).cloned());
    let mut choices = vec![Choice::Play];
    choices.extend(info.is_for_two.then_some(Choice::TwoPlayers));
    choices.extend(linked.take(MOST_LINKS).map(Choice::LinkContents));
    choices.push(Choice::HowToPlay);
    choices.extend(info.score_unit.map(|_| Choice::Scores));
    choices.extend(info.has_title_screen.then_some(Choice::Title));
    choices
}

/// Starts a game with no title and no questions. The command line may have named other players.
fn start(rom: &Rom, has_two_people: bool, cx: &mut Context) {
    let asked: LaunchOptions = cx.state().get();
    let opponent = asked.players[1].unwrap_or(PlayerKind::Computer(Level::ALL[0]));
    let players = match has_two_people {
        true => [PlayerKind::Human; 2],
        false => [asked.players[0].unwrap_or_default(), opponent],
    };
    cx.state_mut().set(LaunchOptions { players: players.map(Some), ..asked });
    let program = rom.contents.start(rom, cx);
    cx.state_mut().set(asked);
    cx.go(Transition::Start(program));
}

impl GamePicker {
    pub fn new(games: &[Rom], PickedGame(selected): PickedGame) -> Self {
        let mut picker =
            Self { games: games.into(), selected: 0, first: 0, buttons: ChoiceList::MENU, age: 0 };
        picker.select(selected.min(games.len().saturating_sub(1)));
        picker
    }

    fn scrolls(&self) -> bool {
        self.games.len() > MOST_TILES
    }

    fn tile_count(&self) -> usize {
        if self.scrolls() { MOST_TILES - 1 } else { self.games.len() }
    }

    /// The index of each game that is in view, and the place of its icon and its name.
    fn tiles(&self) -> impl Iterator<Item = (usize, Rect)> {
        let row = TILES.centred(self.tile_count() as i32 * TILE_PITCH, TILES.height);
        let areas =
            (0..).map(move |slot| Rect { width: TILE_PITCH, ..row }.offset(slot * TILE_PITCH, 0));
        (self.first..self.first + self.tile_count()).zip(areas)
    }

    fn select(&mut self, game: usize) {
        self.selected = game;
        self.first = self.first.max((game + 1).saturating_sub(self.tile_count())).min(game);
        self.buttons.selected = 0;
    }

    /// The game that an input points to.
    fn target(&self, input: Input) -> Option<usize> {
        let step = match input {
            Input::Press { at, button: Button::Left, .. } => {
                if let Some((game, _)) = self.tiles().find(|(_, area)| area.contains(at)) {
                    return Some(game);
                } else if PICTURE.contains(at) {
                    return Some(self.selected);
                }
                ARROWS.iter().find(|(area, ..)| self.scrolls() && area.contains(at))?.2
            }
            Input::Wheel(lines) => lines.signum() as isize,
            _ => input.action()?.direction().filter(|step| step.y == 0)?.x as isize,
        };
        Some(wrap_index(self.selected, step, self.games.len()))
    }

    fn choose(&self, choice: &Choice, rom: &Rom, cx: &mut Context) {
        cx.play(SoundEffect::Click);
        cx.state_mut().set(PickedGame(self.selected));
        match choice {
            Choice::Play => start(rom, false, cx),
            Choice::TwoPlayers => start(rom, true, cx),
            Choice::LinkContents(linked) => start(linked, false, cx),
            Choice::HowToPlay => cx.open(how_to_play::card(rom.clone())),
            Choice::Scores => scores::show(rom, cx),
            Choice::Title => cx.perform(DesktopAction::OpenTitle(self.selected)),
        }
    }

    fn draw_buttons(&self, canvas: &mut Canvas, rom: &Rom, cx: &Context) {
        for (index, choice) in choices(rom, cx).iter().enumerate().skip(1) {
            let is_selected = index == self.buttons.selected;
            style::draw_button(canvas, button_area(index), choice.label(), is_selected);
        }
        let is_selected = self.buttons.selected == 0;
        let ink = style::draw_button_face(canvas, PLAY_BUTTON, is_selected);
        let inks = [Shade::WHITE; heading::HEIGHT as usize];
        heading::draw_gradient(canvas, PLAY_BUTTON.centre(), Choice::Play.label(), inks);
        if is_selected {
            let reach = 44 - [0, 1, 2, 3, 2, 1][self.age as usize / 5 % 6];
            Font::System.draw_centred(canvas, PLAY_BUTTON.offset(-reach, 0), "▶▶", ink);
            Font::System.draw_centred(canvas, PLAY_BUTTON.offset(reach, 0), "◀◀", ink);
        }
    }

    fn draw_tile(&self, canvas: &mut Canvas, game: usize, area: Rect) {
        let (rom, is_selected) = (&self.games[game], game == self.selected);
        let face = Rect::new(area.x + 1, area.y - i32::from(is_selected), 42, 42);
        canvas.fill(face, if is_selected { DARK_STEEL } else { Shade::BLACK });
        canvas.outline(face, if is_selected { GOLD } else { DARK_STEEL });
        if is_selected {
            canvas.outline(face.inset(-1), GOLD);
        }
        rom.info().cover.icon().draw(canvas, face.corner().offset(1, 1));
        let name = rom.info().short_title.unwrap_or(&rom.title);
        let ink = if is_selected { GOLD } else { Shade::WHITE };
        for (row, line) in (0..2).zip(Font::Small.wrap(name, face.width - 2)) {
            let place = Rect { y: area.y + 44 + row * 7, height: Font::HEIGHT, ..area };
            style::draw_caption(canvas, place, Font::Small, line, ink);
        }
    }
}

/// Says who can play, the score to beat, and how long a game may last.
fn facts(rom: &Rom, cx: &Context) -> String {
    let mut facts = vec![rom.info().card.players.to_owned()];
    if let Some(best) = scores::best(rom, cx) {
        facts.push(format!("Best: {} by {}", scores::figure_text(best), best.name));
    }
    if let minutes @ 1.. = cx.settings().kiosk.game_minutes.get() {
        facts.push(format!("Up to {} a game", counted(minutes.into(), "minute")));
    }
    facts.join("   ★   ")
}

impl Program for GamePicker {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::BareScreen(&DESK_SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let Some(rom) = self.games.get(self.selected).cloned() else { return };
        let choices = choices(&rom, cx);
        match self.target(input) {
            Some(game) if game != self.selected => {
                cx.play(SoundEffect::Cursor);
                self.select(game);
            }
            Some(_) if matches!(input, Input::Press { .. }) => self.choose(&Choice::Play, &rom, cx),
            Some(_) => {}
            None if input.pressed_action() == Some(Action::Help) => {
                self.choose(&Choice::HowToPlay, &rom, cx);
            }
            None => match self.buttons.input(input, choices.len(), button_area) {
                Some(ChoiceEvent::Chosen(index)) => self.choose(&choices[index], &rom, cx),
                Some(ChoiceEvent::Moved) => cx.play(SoundEffect::Cursor),
                None => {}
            },
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.wrapping_add(1);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let Some(rom) = self.games.get(self.selected) else { return };
        style::draw_page(canvas, &rom.title);
        style::draw_panel(canvas, PICTURE.inset(-2));
        rom.info().cover.picture().draw(canvas, PICTURE.corner());
        self.draw_buttons(canvas, rom, cx);
        style::draw_caption(canvas, BLURB, Font::System, rom.info().card.blurb, Shade::WHITE);
        style::draw_caption(canvas, BLURB.offset(0, 10), Font::Small, &facts(rom, cx), GOLD);
        for (game, area) in self.tiles() {
            self.draw_tile(canvas, game, area);
        }
        for (area, arrow, _) in ARROWS.into_iter().filter(|_| self.scrolls()) {
            style::draw_big_text(canvas, area, &[arrow.into()]);
        }
        let chosen = if self.buttons.selected == 0 { "Play" } else { "Choose" };
        let mut line = cx.prompts().line().action(Action::Confirm, chosen);
        if self.games.len() > 1 {
            line = line.actions(&[Action::Left, Action::Right], "Another game");
        }
        line.actions(&[Action::Up, Action::Down], "Options").draw(canvas, FOOTER, GOLD, STEEL);
    }

    fn status(&self) -> Status<'_> {
        Status { tune: Some(Tune::Title), ..Status::default() }
    }
}
