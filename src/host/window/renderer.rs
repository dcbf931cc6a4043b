//! Puts the screen in the window: through `pixels` on a GPU, or through `softbuffer` without one.

use std::error::Error;
use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Arc;

use pixels::{Pixels, SurfaceTexture, wgpu};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::viewport::Viewport;
use crate::machine::{HEIGHT, Screen, WIDTH};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Preference {
    #[default]
    Auto,
    Gpu,
    Cpu,
}

pub enum Renderer {
    /// With the size that its surface has.
    Gpu(Box<Pixels<'static>>, PhysicalSize<u32>),
    Cpu(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

/// Merely asking wgpu costs 50 MB, so on Linux the device files are looked at first.
fn may_have_gpu() -> bool {
    !cfg!(target_os = "linux")
        || ["/dev/dri", "/dev/nvidia0"].iter().any(|device| Path::new(device).exists())
}

impl Renderer {
    pub fn new(window: &Arc<Window>, preference: Preference) -> Result<Self, Box<dyn Error>> {
        // `SurfaceTexture` panics on a size of zero, and the first frame sets the true one.
        let size = PhysicalSize::new(WIDTH as u32, HEIGHT as u32);
        let gpu = || {
            Pixels::new(
                size.width,
                size.height,
                SurfaceTexture::new(size.width, size.height, window.clone()),
            )
        };
        let is_hardware =
            |pixels: &Pixels| pixels.adapter().get_info().device_type != wgpu::DeviceType::Cpu;
        let pixels = match preference {
            Preference::Gpu => Some(gpu().map_err(|error| format!("{error}; try --renderer cpu"))?),
            Preference::Auto if may_have_gpu() => gpu().ok().filter(is_hardware),
            Preference::Auto | Preference::Cpu => None,
        };
        Ok(match pixels {
            Some(pixels) => Self::Gpu(Box::new(pixels), size),
            None => Self::Cpu(softbuffer::Surface::new(
                &softbuffer::Context::new(window.clone())?,
                window.clone(),
            )?),
        })
    }

    pub fn present(
        &mut self,
        screen: &Screen,
        size: PhysicalSize<u32>,
    ) -> Result<(), Box<dyn Error>> {
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        let colours = screen.registers().map(|colour| colour.rgb());
        match self {
            Self::Gpu(pixels, surface) => {
                if *surface != size {
                    pixels.resize_surface(size.width, size.height)?;
                    *surface = size;
                }
                let colours = colours.map(|[red, green, blue]| [red, green, blue, u8::MAX]);
                for (pixel, &pen) in
                    pixels.frame_mut().as_chunks_mut().0.iter_mut().zip(screen.pixels())
                {
                    *pixel = colours[usize::from(pen)];
                }
                let [r, g, b, a] = colours[0].map(linear);
                pixels.clear_color(wgpu::Color { r, g, b, a });
                pixels.render()?;
            }
            Self::Cpu(surface) => {
                surface.resize(width, height)?;
                let mut buffer = surface.buffer_mut()?;
                let colours =
                    colours.map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
                enlarge(screen, &colours, size, &mut buffer);
                buffer.present()?;
            }
        }
        Ok(())
    }
}

/// wgpu takes the border's colour in linear light, where the screen's are in sRGB.
fn linear(level: u8) -> f64 {
    let level = f64::from(level) / 255.0;
    if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
}

fn enlarge(screen: &Screen, colours: &[u32; 16], size: PhysicalSize<u32>, window: &mut [u32]) {
    let Viewport { corner, scale } = Viewport::new(size);
    let (left, cropped) = (corner.x.max(0) as usize, (-corner.x).max(0) as usize);
    let mut line = vec![colours[0]; size.width as usize];
    let mut source = None;
    for (y, target) in (0..).zip(window.chunks_exact_mut(line.len())) {
        let row =
            usize::try_from((y - corner.y).div_euclid(scale)).ok().filter(|&row| row < HEIGHT);
        if std::mem::replace(&mut source, row) != row {
            line.fill(colours[0]);
            let pens =
                row.and_then(|row| screen.rows().nth(row)).unwrap_or_default().iter().skip(cropped);
            for (run, &pen) in line[left..].chunks_mut(scale as usize).zip(pens) {
                run.fill(colours[usize::from(pen)]);
            }
        }
        target.copy_from_slice(&line);
    }
}
