//! Draws the screen on the GPU, with `crt_shader.wgsl` in place of the shader in `pixels`.

use pixels::{Pixels, wgpu};
use winit::dpi::PhysicalSize;

use super::viewport::{BORDER, Viewport};
use crate::machine::Screen;
use crate::machine::display_settings::DisplaySettings;

/// This has the layout of the shader's `Uniforms`.
type Uniforms = [[f32; 4]; 3];

pub struct CrtShader {
    pixels: Pixels<'static>,
    surface_size: Option<PhysicalSize<u32>>,
    pipeline: wgpu::RenderPipeline,
    bindings: wgpu::BindGroup,
    uniforms: wgpu::Buffer,
}

impl CrtShader {
    pub fn new(pixels: Pixels<'static>) -> Self {
        let device = pixels.device();
        let module = &device.create_shader_module(wgpu::include_wgsl!("crt_shader.wgsl"));
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(pixels.render_texture_format().into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview: None,
            cache: None,
        });
        let uniforms = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<Uniforms>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let view = pixels.texture().create_view(&Default::default());
        let resources = [
            wgpu::BindingResource::TextureView(&view),
            wgpu::BindingResource::Sampler(&sampler),
            uniforms.as_entire_binding(),
        ];
        let entries = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &Vec::from_iter(entries),
        });
        Self { pixels, surface_size: None, pipeline, bindings, uniforms }
    }

    pub fn present(
        &mut self,
        screen: &Screen,
        size: PhysicalSize<u32>,
        display: DisplaySettings,
    ) -> Result<(), pixels::Error> {
        if self.surface_size != Some(size) {
            self.pixels.resize_surface(size.width, size.height)?;
            self.surface_size = Some(size);
        }
        let colours = screen.colours().map(|colour| {
            let [red, green, blue] = colour.rgb();
            [red, green, blue, u8::MAX]
        });
        let frame = self.pixels.frame_mut().as_chunks_mut().0.iter_mut();
        for (pixel, &pen) in frame.zip(screen.pixels()) {
            *pixel = colours[usize::from(pen)];
        }

        let Viewport(area) = Viewport::new(size, display);
        let border = BORDER * display.border.into();
        let must_encode = !self.pixels.render_texture_format().is_srgb();
        let uniforms: Uniforms = [
            [area.x, area.y, area.width, area.height].map(|n| n as f32),
            [border.x, border.y, display.filter as i32, must_encode.into()].map(|n| n as f32),
            colours[0].map(linear),
        ];
        let bytes: Vec<_> = uniforms.as_flattened().iter().flat_map(|n| n.to_le_bytes()).collect();
        self.pixels.queue().write_buffer(&self.uniforms, 0, &bytes);

        self.pixels.render_with(|encoder, view, _| {
            let target = wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            };
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(target)],
                ..Default::default()
            });
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &self.bindings, &[]);
            pass.draw(0..3, 0..1);
            Ok(())
        })
    }
}

/// The shader takes the border's colour in linear light, where the screen's are in sRGB.
fn linear(level: u8) -> f32 {
    let level = f32::from(level) / 255.0;
    if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
}
