//! The things that have an icon, on the desk or in a drawer: what each looks like, says and opens.

use super::DeskAction;
use crate::app::{AnyAction, Context, Cover, Rom};
use crate::desktop::action::DesktopAction;
use crate::machine::{Art, Canvas, Font, Point, Ramp, Rect, Shade, Sprite};

static TOOLS: Art = Art::new(include_bytes!("../../../assets/desktop/tools.png"), 40, 40);
static DRAWERS: Art = Art::new(include_bytes!("../../../assets/desktop/drawers.png"), 32, 25);

pub const GOLD: Shade = Ramp::Gold.shade(5);
pub const LABEL_HEIGHT: i32 = Font::HEIGHT + 1;

/// A ROM is given by its index in the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    /// One of the machine's games, which also stands for its variants.
    Game(usize),
    Rom(usize),
    Drawer(Drawer),
    Tool(Tool),
}

/// These are in the order of their pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawer {
    Accessories,
    Records,
    UserRoms,
}

/// These are in the order of their pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    MusicPlayer,
    ControlPanel,
    Kiosk,
    Help,
    Replays,
    Scores,
    Saves,
    OpenFile,
}

impl Drawer {
    pub const ALL: [Self; 3] = [Self::Accessories, Self::Records, Self::UserRoms];

    pub fn contents(self, cx: &Context) -> Vec<Icon> {
        let roms = |is_wanted: &dyn Fn(&Rom) -> bool| -> Vec<_> {
            let wanted = cx.roms().iter().enumerate().filter(|(_, rom)| is_wanted(rom));
            wanted.map(|(index, _)| Icon::Rom(index)).collect()
        };
        match self {
            Self::Accessories => [
                vec![Icon::Tool(Tool::MusicPlayer)],
                roms(&Rom::is_accessory),
                [Tool::ControlPanel, Tool::Help, Tool::Kiosk].map(Icon::Tool).into(),
            ]
            .concat(),
            Self::Records => [Tool::Replays, Tool::Scores, Tool::Saves].map(Icon::Tool).into(),
            Self::UserRoms => {
                let own = roms(&|rom| !cx.registry().is_built_in(&rom.name));
                [own, vec![Icon::Tool(Tool::OpenFile)]].concat()
            }
        }
    }

    fn label_and_sentence(self) -> (&'static str, &'static str) {
        match self {
            Self::Accessories => ("Accessories", "Music, settings, help and other small things."),
            Self::Records => ("Records", "Every game that you play is kept here."),
            Self::UserRoms => ("My ROMs", "The games that you have made or added."),
        }
    }
}

impl Tool {
    fn label_and_sentence(self) -> (&'static str, &'static str) {
        match self {
            Self::MusicPlayer => ("Music player", "Hear every tune, and watch its three voices."),
            Self::ControlPanel => ("Control panel", "Set the picture, the sound and the controls."),
            Self::Kiosk => ("Kiosk", "Set the machine up for guests to play."),
            Self::Help => ("Help", "Learn the keys that work everywhere."),
            Self::Replays => {
                ("Replays", "Find any game that you have played, watch it, or make a clip.")
            }
            Self::Scores => ("High scores", "See the best scores, each with its replay."),
            Self::Saves => ("Saved games", "Load a game that you have saved."),
            Self::OpenFile => {
                ("Open a file", "Open a ROM, or put it in the roms folder to keep it.")
            }
        }
    }

    fn action(self) -> AnyAction {
        AnyAction::new(match self {
            Self::MusicPlayer => return AnyAction::new(DeskAction::OpenMusicPlayer),
            Self::ControlPanel => DesktopAction::ControlPanel,
            Self::Kiosk => DesktopAction::SetUpKiosk,
            Self::Help => DesktopAction::ShowHelp,
            Self::Replays => DesktopAction::BrowseReplays,
            Self::Scores => DesktopAction::ShowScores,
            Self::Saves => DesktopAction::BrowseSaves,
            Self::OpenFile => DesktopAction::OpenFile,
        })
    }
}

impl Icon {
    pub fn label_and_sentence(self, cx: &Context) -> (&str, &'static str) {
        match self {
            Self::Game(index) | Self::Rom(index) => {
                cx.roms().get(index).map_or(("", ""), |rom| (&rom.title, rom.info().card.blurb))
            }
            Self::Drawer(drawer) => drawer.label_and_sentence(),
            Self::Tool(tool) => tool.label_and_sentence(),
        }
    }

    pub fn label(self, cx: &Context) -> &str {
        self.label_and_sentence(cx).0
    }

    pub fn rom(self, cx: &Context) -> Option<&Rom> {
        match self {
            Self::Game(index) | Self::Rom(index) => cx.roms().get(index),
            Self::Drawer(_) | Self::Tool(_) => None,
        }
    }

    /// Whether an unfinished game of the ROM with this name waits behind the icon.
    pub fn stands_for(self, name: &str, cx: &Context) -> bool {
        let Some(own) = self.rom(cx) else { return false };
        let is_variant = |other: &Rom| other.info().cover.game == Some(&own.name);
        own.name == name
            || (matches!(self, Self::Game(_)) && cx.library().rom(name).is_some_and(is_variant))
    }

    pub fn action(self) -> AnyAction {
        match self {
            Self::Game(index) | Self::Rom(index) => AnyAction::new(DesktopAction::OpenRom(index)),
            Self::Drawer(drawer) => AnyAction::new(DeskAction::OpenDrawer(drawer)),
            Self::Tool(tool) => tool.action(),
        }
    }

    /// The machine's first game has a larger picture than the others.
    pub fn sprite(self, cx: &Context) -> Option<Sprite> {
        let is_featured = |rom: &Rom| {
            rom.is_main_game() && cx.registry().games.first() == Some(&rom.name.as_str())
        };
        Some(match (self, self.rom(cx)) {
            (Self::Game(_), Some(rom)) if is_featured(rom) => rom.info().cover.featured_icon(),
            (Self::Game(_) | Self::Rom(_), rom) => rom?.info().cover.icon(),
            (Self::Drawer(drawer), _) => DRAWERS.frame(drawer as i32, 0),
            (Self::Tool(tool), _) => TOOLS.frame(tool as i32, 0),
        })
    }
}

/// An icon in its place. Its picture stands on its label.
pub struct PlacedIcon {
    pub icon: Icon,
    pub area: Rect,
    pub label_lines: i32,
}

impl PlacedIcon {
    /// An icon in a drawer's grid, which has room for a label of two lines.
    pub fn in_grid(icon: Icon, corner: Point, width: i32) -> Self {
        Self { icon, area: Rect::new(corner.x, corner.y, width, Self::GRID_HEIGHT), label_lines: 2 }
    }

    pub const GRID_HEIGHT: i32 = Cover::ICON.height + 2 * LABEL_HEIGHT + 2;

    pub fn draw(&self, canvas: &mut Canvas, is_selected: bool, is_waiting: bool, cx: &Context) {
        let Some(sprite) = self.icon.sprite(cx) else { return };
        let top = self.area.bottom() - self.label_lines * LABEL_HEIGHT;
        let Rect { width, height, .. } = sprite.area();
        let picture = Rect { y: top - height, ..self.area.centred(width, height) };
        if is_selected {
            let tile = Rect { height: height + 2, ..picture.inset(-1) };
            canvas.fill(tile, Ramp::Beam.shade(2));
            canvas.outline(tile, GOLD);
        }
        sprite.draw(canvas, picture.corner());
        if is_waiting {
            let badge = Rect::new(picture.right() - 12, picture.bottom() - 13, 11, 12);
            canvas.fill(badge, GOLD);
            canvas.outline(badge, Shade::BLACK);
            Font::System.draw_centred(canvas, badge, "‖", Shade::BLACK);
        }
        self.draw_label(canvas, top, is_selected, cx);
    }

    /// The last line holds all that is left of a long label, cut short.
    fn draw_label(&self, canvas: &mut Canvas, top: i32, is_selected: bool, cx: &Context) {
        let room = self.area.width - 3;
        let label = self.icon.label(cx);
        let wrapped = Font::Small.wrap(label, room);
        let first = wrapped.first().filter(|_| self.label_lines > 1).copied().unwrap_or(label);
        let rest = label.trim_start().strip_prefix(first).unwrap_or_default().trim();
        for (row, line) in (0..).zip([first, rest]).filter(|(_, line)| !line.is_empty()) {
            let line = Font::Small.shorten(line, room);
            let plate = self.area.centred(Font::Small.width(&line) + 3, LABEL_HEIGHT);
            let plate = Rect { y: top + row * LABEL_HEIGHT, ..plate };
            canvas.fill(plate, if is_selected { GOLD } else { Shade::WHITE });
            Font::Small.draw(canvas, plate.corner().offset(2, 1), &line, Shade::BLACK);
        }
    }
}
