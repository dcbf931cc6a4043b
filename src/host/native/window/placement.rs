//! Decides how large the window opens, and what is remembered of it for the next run. The view
//! calls this.

use winit::dpi::{LogicalSize, PhysicalSize};

use super::view::WindowOptions;
use crate::machine::display_settings::WindowSettings;
use crate::machine::{HEIGHT, WIDTH};

pub const SMALLEST: PhysicalSize<u32> = PhysicalSize::new(WIDTH as u32, HEIGHT as u32);
const DEFAULT_SCALE: f64 = 3.0;

pub struct Placement {
    pub opens_fullscreen: bool,
    pub opening_size: PhysicalSize<u32>,
    stored: WindowSettings,
    /// The size that the window last had outside full screen, if the player has ever chosen one.
    size: Option<[u16; 2]>,
    is_size_from_flag: bool,
}

impl Placement {
    /// `density` is the number of the monitor's pixels to one of the desktop's units.
    pub fn new(
        options: WindowOptions,
        stored: WindowSettings,
        monitor: PhysicalSize<u32>,
        density: f64,
    ) -> Self {
        let scaled = |wanted: u32| {
            let fitting = (monitor.width / SMALLEST.width).min(monitor.height / SMALLEST.height);
            let scale = wanted.min(fitting).max(1);
            PhysicalSize::new(SMALLEST.width * scale, SMALLEST.height * scale)
        };
        let opening_size = match (options.scale, stored.size) {
            (Some(scale), _) => scaled(scale.into()),
            (None, Some([width, height])) => {
                let size = LogicalSize::new(width, height).to_physical::<u32>(density);
                PhysicalSize::new(
                    size.width.min(monitor.width).max(SMALLEST.width),
                    size.height.min(monitor.height).max(SMALLEST.height),
                )
            }
            (None, None) => scaled((DEFAULT_SCALE * density).round() as u32),
        };
        let is_size_from_flag = options.scale.is_some();
        let opens_fullscreen = options.fullscreen || (stored.fullscreen && !is_size_from_flag);
        Self { opens_fullscreen, opening_size, stored, size: stored.size, is_size_from_flag }
    }

    /// Returns what to store for a window in this state. Only the player's own changes count, so
    /// neither a flag nor a smaller monitor outlasts the run.
    pub fn remember(
        &mut self,
        is_fullscreen: bool,
        size: PhysicalSize<u32>,
        density: f64,
    ) -> WindowSettings {
        // Windows gives a minimised window no size.
        if !is_fullscreen && !self.is_size_from_flag && size.width > 0 {
            let is_changed = size != self.opening_size;
            let chosen = is_changed.then(|| size.to_logical::<u16>(density).into());
            self.size = chosen.or(self.stored.size);
        }
        let is_toggled = is_fullscreen != self.opens_fullscreen;
        let fullscreen = if is_toggled { is_fullscreen } else { self.stored.fullscreen };
        WindowSettings { fullscreen, size: self.size }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAPTOP: PhysicalSize<u32> = PhysicalSize::new(1366, 768);
    const STORED: WindowSettings = WindowSettings { fullscreen: true, size: Some([1500, 700]) };

    fn placement(scale: Option<u8>, fullscreen: bool, stored: WindowSettings) -> Placement {
        let options = WindowOptions { scale, fullscreen, mute: true, renderer: Default::default() };
        Placement::new(options, stored, LAPTOP, 1.0)
    }

    #[test]
    fn a_window_opens_no_larger_than_the_monitor() {
        let size = |scale, stored| placement(scale, false, stored).opening_size;
        assert_eq!(size(Some(6), STORED), (960, 600).into());
        assert_eq!(size(Some(2), STORED), (640, 400).into());
        assert_eq!(size(None, STORED), (1366, 700).into());
        assert_eq!(size(None, WindowSettings { size: Some([0, 0]), ..STORED }), SMALLEST);
    }

    #[test]
    fn only_what_the_player_changes_is_remembered() {
        let mut scaled = placement(Some(2), false, STORED);
        assert!(!scaled.opens_fullscreen);
        assert_eq!(scaled.remember(false, (640, 400).into(), 1.0), STORED);

        let nothing = WindowSettings::default();
        let mut filled = placement(None, true, nothing);
        assert_eq!(filled.remember(true, LAPTOP, 1.0), nothing);

        let mut plain = placement(None, false, nothing);
        assert_eq!(plain.remember(false, (960, 600).into(), 1.0), nothing);
        plain.remember(false, (1000, 700).into(), 2.0);
        let remembered = plain.remember(true, LAPTOP, 2.0);
        assert_eq!(remembered, WindowSettings { fullscreen: true, size: Some([500, 350]) });
    }
}
