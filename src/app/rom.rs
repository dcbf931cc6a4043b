//! A ROM that has been decoded by its game, and what the desktop and the kiosk can ask of it.

use std::any::Any;
use std::rc::Rc;

use super::{Context, Program, WindowGroup};
use crate::machine::{Action, Art, Canvas, Rect, Sprite};
use crate::players::NotatedGame;
use crate::replay::GameTable;
use crate::session::{JsonFields, UserError};

#[derive(Clone)]
pub struct Rom {
    /// The file's name without `.toml`.
    pub name: String,
    pub title: String,
    pub contents: Rc<dyn RomContents>,
}

impl Rom {
    /// The contents, if they are of the type that a game knows as its own.
    pub fn contents_as<T: RomContents>(&self) -> Option<&T> {
        <dyn Any>::downcast_ref(&*self.contents)
    }

    pub fn info(&self) -> RomInfo {
        self.contents.info()
    }

    /// Whether it is the main window of a desk accessory.
    pub fn is_accessory(&self) -> bool {
        self.info().group.is_some_and(|group| group.main_rom == self.name)
    }

    /// Whether it is a game in its own right, and not a variant, a course or a menu of games.
    pub fn is_main_game(&self) -> bool {
        self.info().cover.game == Some(&self.name)
    }
}

/// What a game makes of a ROM file. The `rom` that a method is given is the one that holds `self`.
pub trait RomContents: Any {
    fn info(&self) -> RomInfo;

    /// The kind of ROM and the details that the `check` command prints.
    fn summary(&self) -> (&'static str, JsonFields);

    /// Starts the game with no title screen and no questions.
    fn start(&self, rom: &Rom, cx: &mut Context) -> Box<dyn Program>;

    /// Returns `None` if opening the ROM simply starts it.
    fn title_screen(&self, _rom: &Rom, _cx: &mut Context) -> Option<Box<dyn Program>> {
        None
    }

    /// Starts a game that the computer plays by itself, for a kiosk's attract loop.
    fn demo(&self, _rom: &Rom, _cx: &mut Context) -> Option<Box<dyn Program>> {
        None
    }

    /// The ROMs, out of those that are `known`, that a kiosk offers when it is asked for this one.
    fn kiosk_choices(&self, rom: &Rom, _known: &[Rom]) -> Vec<Rom> {
        vec![rom.clone()]
    }

    /// The same ROM, but starting from a position that is given in notation.
    fn with_position(&self, _position: &str) -> Result<Rc<dyn RomContents>, UserError> {
        Err("only a board game starts from a position".into())
    }

    /// The set-up of a new game for two, as the command line asks for it, if this is such a game.
    fn two_player_setup(&self, _cx: &Context) -> Option<GameTable> {
        None
    }

    /// The game as the `engine` and `match` commands see it.
    fn notated_game(&self) -> Result<Box<dyn NotatedGame>, &'static str> {
        Err("this ROM is not a board game")
    }
}

/// How the desktop and the kiosk present a ROM.
#[derive(Clone, Copy)]
pub struct RomInfo {
    pub cover: &'static Cover,
    pub card: &'static HowToPlayCard,
    /// A shorter name than its title, for a kiosk's choice of games.
    pub short_title: Option<&'static str>,
    pub has_title_screen: bool,
    /// Draws the picture and the logo of its title screen, as they are after some ticks.
    pub title_picture: Option<fn(&mut Canvas, u32)>,
    /// Where the title picture has room for a few words.
    pub title_caption: Rect,
    pub has_demo: bool,
    /// Recorded games whose last turns a kiosk shows.
    pub highlights: &'static [&'static str],
    /// Whether two people can play it together.
    pub is_for_two: bool,
    /// What its score table counts besides points, if it has a score table.
    pub score_unit: Option<&'static str>,
    /// Whether its score table keeps a replay of each game.
    pub has_score_replays: bool,
    /// Whether its score table is ranked by time, and not by points.
    pub is_ranked_by_time: bool,
    /// The desk accessory that its windows belong to. The Desk menu offers each group's main ROM.
    pub group: Option<WindowGroup>,
    /// Other ROMs that its menus lead to, and that a kiosk must therefore have too.
    pub linked_roms: &'static [&'static str],
}

impl RomInfo {
    /// Describes a game that has a title screen and a demo, and nothing else.
    pub const fn new(cover: &'static Cover, card: &'static HowToPlayCard) -> Self {
        Self {
            cover,
            card,
            short_title: None,
            has_title_screen: true,
            title_picture: None,
            title_caption: Rect::new(214, 128, 104, 54),
            has_demo: true,
            highlights: &[],
            is_for_two: false,
            score_unit: None,
            has_score_replays: true,
            is_ranked_by_time: false,
            group: None,
            linked_roms: &[],
        }
    }
}

/// A ROM's picture and icons, which share one PNG file.
pub struct Cover {
    /// The name of the main ROM of the game. Any other ROM that names it is a variant of that game,
    /// or one of its courses. A menu of several games names none.
    pub game: Option<&'static str>,
    art: Art,
}

impl Cover {
    pub const PICTURE: Rect = Rect::new(0, 0, 168, 76);
    pub const ICON: Rect = Rect::new(0, 0, 40, 40);
    pub const FEATURED_ICON: Rect = Rect::new(0, 0, 56, 52);

    pub const fn new(game: Option<&'static str>, png: &'static [u8]) -> Self {
        let height = Self::PICTURE.height + Self::FEATURED_ICON.height;
        Self { game, art: Art::new(png, Self::PICTURE.width, height) }
    }

    pub fn picture(&'static self) -> Sprite {
        self.art.frame(0, 0).part(Self::PICTURE)
    }

    /// All the icons together have few enough colours to stand side by side.
    pub fn icon(&'static self) -> Sprite {
        self.art.frame(0, 0).part(Self::ICON.offset(0, Self::PICTURE.height))
    }

    /// A larger icon, which only the machine's first game needs to have.
    pub fn featured_icon(&'static self) -> Sprite {
        let area = Self::FEATURED_ICON.offset(Self::ICON.width, Self::PICTURE.height);
        self.art.frame(0, 0).part(area)
    }
}

/// What a kiosk tells its visitors about a game.
pub struct HowToPlayCard {
    pub players: &'static str,
    /// One short sentence that makes people want to play.
    pub blurb: &'static str,
    pub rules: [&'static str; 3],
    pub controls: CardControls,
}

/// The card names the keys and buttons that these actions have on the machine.
pub struct CardControls {
    pub moves: &'static [Action],
    pub others: &'static [(&'static str, Action)],
}
