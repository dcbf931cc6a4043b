//! The ROMs, palettes and wallpapers that the machine has, both the built-in ones and the user's.

use std::collections::BTreeMap;

use super::{Registry, Rom};
use crate::machine::{Palette, Picture};

pub struct Library {
    pub roms: Vec<Rom>,
    pub palettes: Vec<Palette>,
    /// The palette in use, which need not be the one that the settings name.
    pub palette: Palette,
    pub wallpapers: BTreeMap<String, Picture>,
}

impl Library {
    pub fn built_in(registry: &Registry) -> Self {
        Self {
            roms: registry.built_in_roms().collect(),
            palettes: Palette::built_in().collect(),
            palette: Palette::default(),
            wallpapers: BTreeMap::new(),
        }
    }

    pub fn rom(&self, name: &str) -> Option<&Rom> {
        self.roms.iter().find(|rom| rom.name == name)
    }

    /// The ROM that a person means by its name or its title, in any case and with any spacing.
    pub fn rom_called(&self, written: &str) -> Option<&Rom> {
        let letters = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
        let wanted = letters(written);
        let by =
            |field: fn(&Rom) -> &str| self.roms.iter().find(|rom| letters(field(rom)) == wanted);
        self.rom(written).or_else(|| by(|rom| &rom.name)).or_else(|| by(|rom| &rom.title))
    }

    /// Adds a ROM, in place of any that has its name, and returns its index.
    pub fn add_rom(&mut self, rom: Rom) -> usize {
        let index = self.roms.iter().position(|known| known.name == rom.name);
        match index {
            Some(index) => self.roms[index] = rom,
            None => self.roms.push(rom),
        }
        index.unwrap_or(self.roms.len() - 1)
    }

    /// Adds a palette, in place of any that has its name.
    pub fn add_palette(&mut self, palette: Palette) {
        match self.palettes.iter_mut().find(|known| known.name == palette.name) {
            Some(known) => *known = palette,
            None => self.palettes.push(palette),
        }
    }
}
