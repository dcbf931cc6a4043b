//! Puts the screen in the window: through `pixels` on a GPU, or through `softbuffer` without one.

use std::error::Error;
use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Arc;

use pixels::{Pixels, SurfaceTexture, wgpu};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::crt_shader::CrtShader;
use super::scaler::Scaler;
use super::unless_it_panics;
use crate::host::native::notice;
use crate::machine::display_settings::DisplaySettings;
use crate::machine::{HEIGHT, Screen, WIDTH};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum RendererChoice {
    #[default]
    Auto,
    Gpu,
    Cpu,
}

pub enum Renderer {
    Gpu(Box<CrtShader>),
    Cpu(softbuffer::Surface<Arc<Window>, Arc<Window>>, Scaler),
}

/// Merely asking wgpu costs 50 MB, so on Linux the device files are looked at first.
fn may_have_gpu() -> bool {
    !cfg!(target_os = "linux")
        || ["/dev/dri", "/dev/nvidia0"].iter().any(|device| Path::new(device).exists())
}

impl Renderer {
    pub fn new(window: &Arc<Window>, choice: RendererChoice) -> Result<Self, Box<dyn Error>> {
        // `SurfaceTexture` panics on a size of zero, and the first frame sets the true one.
        let size = PhysicalSize::new(WIDTH as u32, HEIGHT as u32);
        let surface = || SurfaceTexture::new(size.width, size.height, window.clone());
        let is_hardware =
            |pixels: &Pixels| pixels.adapter().get_info().device_type != wgpu::DeviceType::Cpu;
        let is_required = choice == RendererChoice::Gpu;
        let gpu = || {
            let pixels = Pixels::new(size.width, size.height, surface());
            pixels
                .map(|pixels| (is_required || is_hardware(&pixels)).then(|| CrtShader::new(pixels)))
        };
        if is_required || (choice == RendererChoice::Auto && may_have_gpu()) {
            // `pixels` panics on a surface that it cannot configure, such as one with no sRGB format.
            match unless_it_panics(gpu) {
                Some(Ok(Some(shader))) => return Ok(Self::Gpu(Box::new(shader))),
                Some(Err(error)) if is_required => {
                    return Err(format!("{error}; try --renderer cpu").into());
                }
                None if is_required => {
                    notice("the GPU cannot draw in this window, so the CPU does")
                }
                _ => {}
            }
        }
        let context = softbuffer::Context::new(window.clone())?;
        let surface = softbuffer::Surface::new(&context, window.clone())?;
        Ok(Self::Cpu(surface, Scaler::new(size, DisplaySettings::default())))
    }

    pub fn present(
        &mut self,
        screen: &Screen,
        size: PhysicalSize<u32>,
        display: DisplaySettings,
    ) -> Result<(), Box<dyn Error>> {
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        match self {
            Self::Gpu(shader) => shader.present(screen, size, display)?,
            Self::Cpu(surface, scaler) => {
                if scaler.built_for != (size, display) {
                    *scaler = Scaler::new(size, display);
                }
                surface.resize(width, height)?;
                let mut buffer = surface.buffer_mut()?;
                let is_preserved = buffer.age() == 1;
                scaler.paint(screen, &mut buffer, is_preserved);
                buffer.present()?;
            }
        }
        Ok(())
    }
}
