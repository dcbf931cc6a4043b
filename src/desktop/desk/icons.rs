//! The icons on the desk: a page of ROMs, and a column of the machine's own.

use std::sync::LazyLock;

use crate::app::{Context, Icon, Rom};
use crate::desktop::action::DesktopAction;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Font, Input, Rect, Role, SpriteSheet};
use crate::ui::{ChoiceEvent, ChoiceList, INK, PAPER};

static SHEET: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../assets/desktop/icons.png")));

const CELL: Rect = Rect::new(3, 14, 62, 43);
const COLUMNS: usize = 4;
const PAGE: usize = COLUMNS * 4;
/// The machine's own icons, in the order of the sheet. The last one turns the page.
const OWN_ICONS: [(&str, Option<DesktopAction>); 4] = [
    ("Replays", Some(DesktopAction::BrowseReplays)),
    ("High scores", Some(DesktopAction::ShowScores)),
    ("Help", Some(DesktopAction::ShowHelp)),
    ("More ROMs", None),
];

pub struct IconGrid {
    /// This counts on past the last page, and wraps round when it is used.
    page: usize,
    choices: ChoiceList,
}

pub struct DeskIcon<'a> {
    pub area: Rect,
    pub rom: Option<&'a Rom>,
    label: &'a str,
    picture: Icon,
    /// An icon with no action turns the page.
    action: Option<DesktopAction>,
}

impl Default for IconGrid {
    fn default() -> Self {
        Self { page: 0, choices: ChoiceList::ICONS }
    }
}

impl IconGrid {
    pub fn selected(&self) -> usize {
        self.choices.selected
    }

    pub fn select_rom(&mut self, name: Option<&str>, cx: &Context) {
        if let Some(index) = cx.roms().iter().position(|rom| Some(&*rom.name) == name) {
            self.page = index / PAGE;
            self.choices.selected = index % PAGE;
        }
    }

    pub fn visible<'a>(&self, roms: &'a [Rom]) -> Vec<DeskIcon<'a>> {
        let cell =
            |column, row| CELL.offset(column as i32 * (CELL.width + 1), row as i32 * CELL.height);
        let pages = roms.len().div_ceil(PAGE).max(1);
        let on_page = roms.iter().enumerate().skip(self.page % pages * PAGE).take(PAGE);
        let roms = on_page.map(|(index, rom)| DeskIcon {
            area: cell(index % COLUMNS, index % PAGE / COLUMNS),
            rom: Some(rom),
            label: &rom.title,
            picture: rom.info().icon,
            action: Some(DesktopAction::OpenRom(index)),
        });
        let own = OWN_ICONS.into_iter().filter(|(_, action)| action.is_some() || pages > 1);
        let own = own.enumerate().map(|(row, (label, action))| DeskIcon {
            area: cell(COLUMNS, row),
            rom: None,
            label,
            picture: Icon { sheet: &SHEET, index: row as i32 },
            action,
        });
        roms.chain(own).collect()
    }

    pub fn handle(&mut self, input: Input, cx: &mut Context) {
        let icons = self.visible(cx.roms());
        let event = self.choices.input(input, icons.len(), |index| icons[index].area);
        if let Some(ChoiceEvent::Chosen(index)) = event {
            match icons[index].action {
                Some(action) => cx.perform(action),
                None => *self = Self { page: self.page + 1, ..Self::default() },
            }
            cx.play(SoundEffect::Click);
        } else if input.action().and_then(Action::direction).is_some() {
            cx.play(SoundEffect::Cursor);
        }
    }
}

impl DeskIcon<'_> {
    pub fn draw(&self, canvas: &mut Canvas, is_selected: bool, has_unfinished_game: bool) {
        let picture = self.area.centred(Icon::SIZE.width, Icon::SIZE.height);
        let picture = Rect { y: self.area.y + 1, ..picture };
        if is_selected {
            canvas.dither(picture.inset(-2), INK);
        }
        self.picture.draw(canvas, picture.corner());
        if has_unfinished_game {
            let badge = Rect::new(picture.right() - 6, picture.y - 1, 9, 11);
            canvas.fill(badge, Role::Stone3);
            canvas.outline(badge, INK);
            Font::System.draw_centred(canvas, badge, "‖", INK);
        }
        let (paper, ink) = if is_selected { (INK, PAPER) } else { (PAPER, INK) };
        for (row, line) in (0..2).zip(Font::Small.wrap(self.label, self.area.width - 4)) {
            let label = self.area.centred(Font::Small.width(line) + 4, Font::HEIGHT);
            let label = Rect { y: picture.bottom() + 1 + row * Font::HEIGHT, ..label };
            canvas.fill(label, paper);
            Font::Small.draw_centred(canvas, label, line, ink);
        }
    }
}
