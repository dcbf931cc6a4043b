//! The icons on the desk.

use std::sync::LazyLock;

use crate::games::{DESK_SCHEME, Verb};
use crate::machine::{Canvas, Font, Point, Rect, Role, SpriteSheet};
use crate::rom::{Contents, Look, Rom};
use crate::rules::blocks::Stones;
use crate::ui::{INK, PAPER};

pub static PICTURES: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../assets/desktop/pictures.png")));

const CELL: Rect = Rect::new(3, 14, 62, 43);
const PICTURE: Rect = Rect::new(0, 0, 32, 24);
/// The ROMs have these many columns and rows, and the machine's own icons one more column.
const ACROSS: usize = 4;
pub(super) const PAGE: usize = ACROSS * 4;

/// In the order of the sheet.
#[derive(Clone, Copy)]
enum Picture {
    LaserChess,
    Lessons,
    Puzzles,
    Tetrix,
    MagicStones,
    Tetris,
    Bitris,
    Columns,
    Replays,
    Scores,
    Help,
    Drawer,
    Lazerchess,
    Chess,
}

pub(super) struct Icon<'a> {
    pub area: Rect,
    pub verb: Verb,
    label: &'a str,
    picture: Picture,
    is_waiting: bool,
}

fn picture(rom: &Rom) -> Picture {
    match &rom.contents {
        Contents::LaserChess(_) => Picture::LaserChess,
        Contents::Lazerchess(_) => Picture::Lazerchess,
        Contents::Chess(_) => Picture::Chess,
        Contents::Course(course) if course.challenges[0].text.is_some() => Picture::Lessons,
        Contents::Course(_) => Picture::Puzzles,
        Contents::MagicStones => Picture::MagicStones,
        Contents::Blocks(game) => {
            match (game.look, game.rules.stones, game.rules.seats().count()) {
                (Look::Tetrix, ..) => Picture::Tetrix,
                (_, Stones::Columns, _) => Picture::Columns,
                (_, _, 2) => Picture::Bitris,
                _ => Picture::Tetris,
            }
        }
    }
}

/// One page of the ROMs, and then the machine's own icons. `page` wraps round.
pub(super) fn all(page: usize, roms: &[Rom], is_waiting: impl Fn(&Rom) -> bool) -> Vec<Icon<'_>> {
    let cell = |column: usize, row: usize| {
        CELL.offset(column as i32 * (CELL.width + 1), row as i32 * CELL.height)
    };
    let pages = roms.len().div_ceil(PAGE).max(1);
    let roms =
        roms.iter().enumerate().skip(page % pages * PAGE).take(PAGE).map(|(index, rom)| Icon {
            area: cell(index % ACROSS, index % PAGE / ACROSS),
            verb: Verb::Launch(index),
            label: &rom.title,
            picture: picture(rom),
            is_waiting: is_waiting(rom),
        });
    let own = [
        ("Replays", Picture::Replays, Verb::Replays),
        ("High scores", Picture::Scores, Verb::ShowScores),
        ("Help", Picture::Help, Verb::ShowHelp),
        ("More ROMs", Picture::Drawer, Verb::Next),
    ];
    let own = own.into_iter().take(3 + usize::from(pages > 1)).enumerate();
    let own = own.map(|(row, (label, picture, verb))| Icon {
        area: cell(ACROSS, row),
        verb,
        label,
        picture,
        is_waiting: false,
    });
    roms.chain(own).collect()
}

/// A ROM's picture at twice its size.
pub fn draw_large_icon(canvas: &mut Canvas, centre: Point, rom: &Rom) {
    let sprite = PICTURE.offset(picture(rom) as i32 * PICTURE.width, 0);
    PICTURES.draw_doubled(
        canvas,
        sprite,
        centre.offset(-sprite.width, -sprite.height),
        &DESK_SCHEME,
    );
}

impl Icon<'_> {
    pub fn draw(&self, canvas: &mut Canvas, selected: bool) {
        let place = Rect { y: self.area.y + 1, ..self.area.centred(PICTURE.width, PICTURE.height) };
        if selected {
            canvas.dither(place.inset(-2), INK);
        }
        PICTURES.draw(
            canvas,
            PICTURE.offset(self.picture as i32 * PICTURE.width, 0),
            place.corner(),
            &DESK_SCHEME,
        );
        if self.is_waiting {
            let badge = Rect::new(place.right() - 6, place.y - 1, 9, 11);
            canvas.fill(badge, Role::Stone3);
            canvas.outline(badge, INK);
            Font::System.draw_centred(canvas, badge, "‖", INK);
        }
        let (paper, ink) = if selected { (INK, PAPER) } else { (PAPER, INK) };
        for (row, line) in (0..2).zip(Font::Small.wrap(self.label, self.area.width - 4)) {
            let label = self.area.centred(Font::Small.width(line) + 4, Font::HEIGHT);
            let label = Rect { y: place.bottom() + 1 + row * Font::HEIGHT, ..label };
            canvas.fill(label, paper);
            Font::Small.draw_centred(canvas, label, line, ink);
        }
    }
}
