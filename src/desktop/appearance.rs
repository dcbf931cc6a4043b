//! The palette and the wallpaper, as the menus, the control panel and the desk use them.

use crate::app::Context;
use crate::machine::{Palette, Picture};
use crate::ui::capitalised;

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

pub fn wallpaper(cx: &Context) -> Option<&Picture> {
    cx.library().wallpapers.get(&cx.settings().wallpaper)
}
