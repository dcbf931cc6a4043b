//! The control panel's pages, the lines on each, and the parts that can have the focus.

use strum::{IntoStaticStr, VariantArray};

use super::setting::Setting;
use crate::app::{Context, Registry};
use crate::machine::Action;
use crate::machine::input::Scope;

/// The names of the variants are the labels of the tabs.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray, IntoStaticStr)]
pub enum Page {
    Picture,
    Sound,
    Repeat,
    Keys,
    Boards,
    Blocks,
    Modern,
}

#[derive(Clone, Copy)]
pub enum Line {
    Setting(Setting),
    Binding(Action),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Tabs,
    /// This holds an index into the page's lines.
    Line(usize),
    Close,
    Defaults,
}

impl Page {
    pub fn lines(self, registry: &'static Registry) -> Vec<Line> {
        use Setting::*;
        let settings = |all: &[Setting]| all.iter().copied().map(Line::Setting).collect();
        let bindings = |scope| {
            let actions = Action::VARIANTS.iter().filter(|action| action.scope() == scope);
            actions.copied().map(Line::Binding).collect()
        };
        match self {
            Self::Picture => settings(&[Palette, Wallpaper, Shape, Size, Border, Filter]),
            Self::Sound => settings(&[Sound, Music, Volume, MusicVolume, EffectsVolume]),
            Self::Repeat => {
                let all =
                    [RepeatDelay, RepeatEvery].into_iter().chain(registry.sliders().map(Game));
                all.map(Line::Setting).collect()
            }
            Self::Keys => bindings(Scope::Everywhere),
            Self::Boards => bindings(Scope::Boards),
            Self::Blocks => bindings(Scope::Blocks),
            Self::Modern => bindings(Scope::ModernBlocks),
        }
    }
}

impl Line {
    pub fn reset(self, cx: &mut Context) {
        match self {
            Self::Setting(setting) => setting.reset(cx),
            Self::Binding(action) => cx.settings_mut().controls.reset(action),
        }
    }
}
