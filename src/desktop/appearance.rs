//! The palette and the wallpaper, as the menus, the control panel and the desk use them.

use crate::app::{Context, Library};
use crate::machine::{Art, Canvas, Palette, Picture, Point, Rect, Role, Screen};
use crate::profile::Settings;
use crate::ui::capitalised;

/// The second frame is the first one dimmed.
static DRAWN: Art = Art::new(include_bytes!("../../assets/desktop/wallpaper.png"), 320, 200);

pub fn palette_label(Palette { name, .. }: &Palette) -> String {
    let name = name.strip_prefix("st-").map_or(name.clone(), |rest| format!("ST {rest}"));
    capitalised(name).replace('-', " ")
}

/// Uses one of the library's palettes, in this run and in later ones.
pub fn choose_palette(index: usize, cx: &mut Context) {
    if let Some(palette) = cx.library().palettes.get(index).cloned() {
        cx.settings_mut().palette.clone_from(&palette.name);
        cx.library_mut().palette = palette;
    }
}

/// The name of each wallpaper. The plain desk comes first, and its name is empty.
pub fn wallpaper_names(library: &Library) -> Vec<&str> {
    let own = library.wallpapers.keys().map(String::as_str);
    let own = own.filter(|&name| name != Settings::DRAWN_WALLPAPER);
    ["", Settings::DRAWN_WALLPAPER].into_iter().chain(own).collect()
}

/// A picture of the user's comes before the drawn one, should it have the same name.
pub fn wallpaper(cx: &Context) -> Option<&Picture> {
    cx.library().wallpapers.get(&cx.settings().wallpaper)
}

fn has_drawn_wallpaper(cx: &Context) -> bool {
    cx.settings().wallpaper == Settings::DRAWN_WALLPAPER
}

/// Fits the wallpaper to `area`.
pub fn draw_wallpaper(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let whole = Screen::AREA;
    match wallpaper(cx) {
        Some(picture) => canvas.draw_picture(area, picture),
        None if !has_drawn_wallpaper(cx) => canvas.fill(area, Role::Desktop),
        None if area == whole => DRAWN.frame(0, 0).draw(canvas, area.corner()),
        None => {
            let drawn = DRAWN.frame(0, 0);
            drawn.part(Rect { x: 0, y: 0, ..area }).draw_with(canvas, area.corner(), |at, _| {
                let Point { x, y } = at;
                drawn.shade_at(Point::new(
                    x * whole.width / area.width,
                    y * whole.height / area.height,
                ))
            });
        }
    }
}

/// Draws what lies behind a game's window, in so few colours that the game keeps all of its own.
pub fn draw_dimmed_desk(canvas: &mut Canvas, cx: &Context) {
    if cx.is_kiosk() || has_drawn_wallpaper(cx) || wallpaper(cx).is_some() {
        DRAWN.frame(0, 1).draw(canvas, Point::default());
    } else {
        canvas.fill(Screen::AREA, Role::Desktop);
    }
}
