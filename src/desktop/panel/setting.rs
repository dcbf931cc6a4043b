//! The settings that the control panel turns, each through a row of positions.

use std::num::NonZeroU8;

use strum::VariantArray;

use crate::desktop::menus::palette_label;
use crate::games::{Context, Settings, Volume};
use crate::machine::monitor::{Filter, Shape, Size};
use crate::machine::{Bounded, TICKS_PER_SECOND};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Palette,
    Wallpaper,
    Shape,
    Size,
    Border,
    Filter,
    Sound,
    Music,
    Volume,
    MusicVolume,
    EffectsVolume,
    RepeatDelay,
    RepeatEvery,
    BlocksDelay,
    BlocksEvery,
}

/// Where a setting stands.
pub struct Reading {
    pub position: u16,
    pub first: u16,
    pub last: u16,
    pub text: String,
    /// A slider stops at its ends, where a choice goes round.
    pub is_slider: bool,
}

impl Reading {
    fn choice(position: Option<usize>, count: usize, text: impl Into<String>) -> Self {
        let (position, last) = (position.unwrap_or_default() as u16, count as u16 - 1);
        Self { position, first: 0, last, text: text.into(), is_slider: false }
    }

    fn among(position: usize, words: &[&str]) -> Self {
        Self::choice(Some(position), words.len(), words[position])
    }

    fn switch(on: bool) -> Self {
        Self::among(on.into(), &["Off", "On"])
    }

    fn volume(volume: Volume) -> Self {
        let position = volume.get();
        Self { position, first: 0, last: 10, text: position.to_string(), is_slider: true }
    }

    fn ticks(position: u16, first: u16, last: u16) -> Self {
        let text = format!("{} ms", u32::from(position) * 1000 / TICKS_PER_SECOND);
        Self { position, first, last: last.max(position), text, is_slider: true }
    }

    fn bounded<const FIRST: u16, const LAST: u16>(ticks: Bounded<FIRST, LAST>) -> Self {
        Self::ticks(ticks.get(), FIRST, LAST)
    }
}

impl Setting {
    /// Its label, and a line of help.
    pub fn words(self) -> [&'static str; 2] {
        match self {
            Self::Palette => {
                ["Palette", "Add your own to the palettes folder, or drop one on the window."]
            }
            Self::Wallpaper => {
                ["Wallpaper", "Drop a Degas or NEOchrome picture on the window to add it."]
            }
            Self::Shape => {
                ["Shape", "The ST's monitor made its pixels taller than they were wide."]
            }
            Self::Size => ["Size", "Whole multiples keep every pixel the same size."],
            Self::Border => ["Border", "Leaves room for the ST's border round the picture."],
            Self::Filter => {
                ["Filter", "The CRT needs a graphics card. Without one it shows scanlines."]
            }
            Self::Sound => ["Sound", "Switches all sound."],
            Self::Music => ["Music", "Switches the tunes, and leaves the effects."],
            Self::Volume => ["Volume", "How loud everything is."],
            Self::MusicVolume => ["Music volume", "How loud the tunes are."],
            Self::EffectsVolume => ["Effects volume", "How loud the effects are."],
            Self::RepeatDelay => {
                ["Keys repeat after", "For menus, text and the cursor on a board."]
            }
            Self::RepeatEvery => {
                ["   and then every", "For menus, text and the cursor on a board."]
            }
            Self::BlocksDelay => {
                ["Blocks slide after", "For a falling piece, while a direction is held."]
            }
            Self::BlocksEvery => {
                ["   and then every", "For a falling piece, while a direction is held."]
            }
        }
    }

    pub fn read(self, cx: &Context) -> Reading {
        self.read_from(&cx.settings, cx)
    }

    fn read_from(self, settings: &Settings, cx: &Context) -> Reading {
        let Settings { picture, key_repeat, blocks, .. } = settings;
        match self {
            Self::Palette => {
                let position = cx.palettes.iter().position(|palette| *palette == cx.palette);
                Reading::choice(position, cx.palettes.len(), palette_label(&cx.palette.name))
            }
            Self::Wallpaper => {
                let found =
                    (1..).zip(cx.wallpapers.keys()).find(|(_, name)| **name == settings.wallpaper);
                let (position, name) =
                    found.map_or((0, "None"), |(position, name)| (position, name));
                Reading::choice(Some(position), 1 + cx.wallpapers.len(), name)
            }
            Self::Shape => {
                Reading::among(picture.shape as usize, &["Square pixels", "4:3 monitor"])
            }
            Self::Size => {
                Reading::among(picture.size as usize, &["Whole multiples", "Fit the window"])
            }
            Self::Border => Reading::switch(picture.border),
            Self::Filter => Reading::among(picture.filter as usize, &["Sharp", "Scanlines", "CRT"]),
            Self::Sound => Reading::switch(settings.sound),
            Self::Music => Reading::switch(settings.music),
            Self::Volume => Reading::volume(settings.volume),
            Self::MusicVolume => Reading::volume(settings.music_volume),
            Self::EffectsVolume => Reading::volume(settings.effects_volume),
            Self::RepeatDelay => Reading::bounded(key_repeat.delay),
            Self::RepeatEvery => Reading::bounded(key_repeat.every),
            Self::BlocksDelay => Reading::ticks(blocks.repeat_delay.get().into(), 1, 30),
            Self::BlocksEvery => Reading::ticks(blocks.repeat_every.get().into(), 1, 15),
        }
    }

    /// `position` is one of its reading's.
    pub fn set(self, position: u16, cx: &mut Context) {
        let (index, on) = (usize::from(position), position > 0);
        let ticks = NonZeroU8::new(position as u8).unwrap_or(NonZeroU8::MIN);
        let settings = &mut cx.settings;
        match self {
            Self::Palette => cx.choose_palette(index),
            Self::Wallpaper => {
                let name = index.checked_sub(1).and_then(|index| cx.wallpapers.keys().nth(index));
                settings.wallpaper = name.cloned().unwrap_or_default();
            }
            Self::Shape => settings.picture.shape = Shape::VARIANTS[index],
            Self::Size => settings.picture.size = Size::VARIANTS[index],
            Self::Border => settings.picture.border = on,
            Self::Filter => settings.picture.filter = Filter::VARIANTS[index],
            Self::Sound => settings.sound = on,
            Self::Music => settings.music = on,
            Self::Volume => settings.volume = Bounded::nearest(position),
            Self::MusicVolume => settings.music_volume = Bounded::nearest(position),
            Self::EffectsVolume => settings.effects_volume = Bounded::nearest(position),
            Self::RepeatDelay => settings.key_repeat.delay = Bounded::nearest(position),
            Self::RepeatEvery => settings.key_repeat.every = Bounded::nearest(position),
            Self::BlocksDelay => settings.blocks.repeat_delay = ticks,
            Self::BlocksEvery => settings.blocks.repeat_every = ticks,
        }
    }

    pub fn turn(self, by: i16, cx: &mut Context) {
        let Reading { position, first, last, is_slider, .. } = self.read(cx);
        let past_the_end = if (by > 0) == is_slider { last } else { first };
        let next = position.checked_add_signed(by).filter(|next| (first..=last).contains(next));
        self.set(next.unwrap_or(past_the_end), cx);
    }

    pub fn reset(self, cx: &mut Context) {
        let usual = self.read_from(&Settings::default(), cx).position;
        self.set(if self == Self::Palette { 0 } else { usual }, cx);
    }
}
