//! The settings that the control panel offers. Each one moves through a row of positions.

use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::app::{Context, Library, SettingSlider};
use crate::desktop::appearance;
use crate::machine::display_settings::{Filter, PixelShape, Scaling};
use crate::machine::{Bounded, TICKS_PER_SECOND};
use crate::profile::{Settings, Volume};

#[derive(Clone, Copy)]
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
    Game(&'static SettingSlider),
}

/// Where a setting stands, among the positions from `first` to `last`.
pub struct Value {
    pub position: u16,
    pub first: u16,
    pub last: u16,
    pub text: String,
    /// A slider stops at its ends, whereas a choice wraps round.
    pub is_slider: bool,
}

impl Value {
    fn choice(position: usize, count: usize, text: impl Into<String>) -> Self {
        let last = count.saturating_sub(1) as u16;
        Self { position: position as u16, first: 0, last, text: text.into(), is_slider: false }
    }

    fn among(position: usize, names: &[&str]) -> Self {
        Self::choice(position, names.len(), names[position])
    }

    fn switch(on: bool) -> Self {
        Self::among(on.into(), &["Off", "On"])
    }

    fn volume(volume: Volume) -> Self {
        let position = volume.get();
        Self { position, first: 0, last: 10, text: position.to_string(), is_slider: true }
    }

    /// The slider grows to hold a larger value that was written in the settings file.
    fn ticks(position: u16, range: &RangeInclusive<u16>) -> Self {
        let text = format!("{} ms", u32::from(position) * 1000 / TICKS_PER_SECOND);
        let last = position.max(*range.end());
        Self { position, first: *range.start(), last, text, is_slider: true }
    }

    fn bounded<const FIRST: u16, const LAST: u16>(ticks: Bounded<FIRST, LAST>) -> Self {
        Self::ticks(ticks.get(), &(FIRST..=LAST))
    }
}

impl Setting {
    pub fn label_and_help(self) -> (&'static str, &'static str) {
        const KEY_REPEAT: &str = "For menus, text and the cursor on a board.";
        match self {
            Self::Palette => {
                ("Palette", "Add your own to the palettes folder, or drop one on the window.")
            }
            Self::Wallpaper => {
                ("Wallpaper", "Drop a Degas or NEOchrome picture on the window to add it.")
            }
            Self::Shape => {
                ("Shape", "The ST's monitor made its pixels taller than they were wide.")
            }
            Self::Size => ("Size", "Whole multiples keep every pixel the same size."),
            Self::Border => ("Border", "Leaves room for the ST's border round the picture."),
            Self::Filter => {
                ("Filter", "The CRT needs a graphics card. Without one it shows scanlines.")
            }
            Self::Sound => ("Sound", "Switches all sound."),
            Self::Music => ("Music", "Switches the tunes, and leaves the effects."),
            Self::Volume => ("Volume", "How loud everything is."),
            Self::MusicVolume => ("Music volume", "How loud the tunes are."),
            Self::EffectsVolume => ("Effects volume", "How loud the effects are."),
            Self::RepeatDelay => ("Keys repeat after", KEY_REPEAT),
            Self::RepeatEvery => ("   and then every", KEY_REPEAT),
            Self::Game(slider) => (slider.label, slider.help),
        }
    }

    pub fn value(self, cx: &Context) -> Value {
        self.value_in(cx.settings(), cx.library())
    }

    fn value_in(self, settings: &Settings, library: &Library) -> Value {
        let Library { palettes, palette, .. } = library;
        let picture = settings.picture;
        match self {
            Self::Palette => {
                let position = palettes.iter().position(|known| known == palette).unwrap_or(0);
                Value::choice(position, palettes.len(), appearance::palette_label(palette))
            }
            Self::Wallpaper => {
                let names = appearance::wallpaper_names(library);
                let position = names.iter().position(|&it| it == settings.wallpaper).unwrap_or(0);
                let label = match names[position] {
                    "" => "None",
                    Settings::DRAWN_WALLPAPER => "Prism lake",
                    name => name,
                };
                Value::choice(position, names.len(), label)
            }
            Self::Shape => Value::among(picture.shape as usize, &["Square pixels", "4:3 monitor"]),
            Self::Size => {
                Value::among(picture.size as usize, &["Whole multiples", "Fit the window"])
            }
            Self::Border => Value::switch(picture.border),
            Self::Filter => Value::among(picture.filter as usize, &["Sharp", "Scanlines", "CRT"]),
            Self::Sound => Value::switch(settings.sound),
            Self::Music => Value::switch(settings.music),
            Self::Volume => Value::volume(settings.volume),
            Self::MusicVolume => Value::volume(settings.music_volume),
            Self::EffectsVolume => Value::volume(settings.effects_volume),
            Self::RepeatDelay => Value::bounded(settings.key_repeat.delay),
            Self::RepeatEvery => Value::bounded(settings.key_repeat.every),
            Self::Game(slider) => Value::ticks((slider.get)(settings), &slider.ticks),
        }
    }

    /// `position` must be one of those that the setting's [`Value`] has.
    pub fn set(self, position: u16, cx: &mut Context) {
        let index = usize::from(position);
        let settings = cx.settings_mut();
        match self {
            Self::Palette => appearance::choose_palette(index, cx),
            Self::Wallpaper => {
                let name = appearance::wallpaper_names(cx.library())[index].to_owned();
                cx.settings_mut().wallpaper = name;
            }
            Self::Shape => settings.picture.shape = PixelShape::VARIANTS[index],
            Self::Size => settings.picture.size = Scaling::VARIANTS[index],
            Self::Border => settings.picture.border = position > 0,
            Self::Filter => settings.picture.filter = Filter::VARIANTS[index],
            Self::Sound => settings.sound = position > 0,
            Self::Music => settings.music = position > 0,
            Self::Volume => settings.volume = Bounded::nearest(position),
            Self::MusicVolume => settings.music_volume = Bounded::nearest(position),
            Self::EffectsVolume => settings.effects_volume = Bounded::nearest(position),
            Self::RepeatDelay => settings.key_repeat.delay = Bounded::nearest(position),
            Self::RepeatEvery => settings.key_repeat.every = Bounded::nearest(position),
            Self::Game(slider) => (slider.set)(settings, position),
        }
    }

    pub fn step(self, by: i16, cx: &mut Context) {
        let Value { position, first, last, is_slider, .. } = self.value(cx);
        let past_the_end = if (by > 0) == is_slider { last } else { first };
        let next = position.checked_add_signed(by).filter(|next| (first..=last).contains(next));
        self.set(next.unwrap_or(past_the_end), cx);
    }

    pub fn reset(self, cx: &mut Context) {
        let default = self.value_in(&Settings::default(), cx.library()).position;
        self.set(if matches!(self, Self::Palette) { 0 } else { default }, cx);
    }
}
