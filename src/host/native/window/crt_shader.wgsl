// Draws the screen in the window: sharp, with scanlines, or as a cathode-ray uniforms.
// Colours are in linear light until the very end.

struct Uniforms {
    // The picture's corner and size, in the window's pixels.
    corner: vec2f,
    size: vec2f,
    // How much of the border is on the glass, in the screen's pixels.
    border: vec2f,
    // This is 0 for sharp, 1 for scanlines and 2 for CRT.
    filter_kind: f32,
    // This is 1 if the surface does not encode sRGB for itself.
    must_encode: f32,
    border_colour: vec4f,
}

@group(0) @binding(0) var screen: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var<uniform> uniforms: Uniforms;

const PIXELS = vec2f(320.0, 200.0);
const TAU = 6.2831853;
const GAMMA = 2.2;
// These two have the same values in `scaler.rs`.
const GAP_DEPTH = 0.5;
const GAP_POSITION = 0.8;

// One triangle that covers the window.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index & 2u) * 2.0 - 1.0, 0.0, 1.0);
}

fn pixel(at: vec2f) -> vec3f {
    if any(at < vec2f(0.0)) || any(at >= PIXELS) {
        return uniforms.border_colour.rgb;
    }
    return textureLoad(screen, vec2i(at), 0).rgb;
}

// The screen's pixels under one of the window's, each in proportion.
fn sharp(at: vec2f, step: vec2f) -> vec3f {
    // Rounding must not let a neighbour in at a whole multiple.
    let first = floor(at - step * 0.499);
    let share = saturate((at + step * 0.5 - first - 1.0) / step * 1.004 - 0.002);
    let upper = mix(pixel(first), pixel(first + vec2f(1.0, 0.0)), share.x);
    let lower = mix(pixel(first + vec2f(0.0, 1.0)), pixel(first + 1.0), share.x);
    return mix(upper, lower, share.y);
}

// The mean of cos(TAU * y) over the height of a window's pixel. Averaging keeps moiré away.
fn ripple(y: f32, step: f32) -> f32 {
    return cos(TAU * y) * sin(TAU * step * 0.5) / (TAU * step * 0.5);
}

// A row of the screen as the beam smears it.
fn trace(x: f32, row: f32) -> vec3f {
    var light = vec3f(0.0);
    var total = 0.0;
    for (var tap = -1.0; tap <= 1.0; tap += 1.0) {
        let column = floor(x) + tap;
        let off = column + 0.5 - x;
        let weight = exp(-off * off * 4.5);
        light += pixel(vec2f(column, row)) * weight;
        total += weight;
    }
    return light / total;
}

// Light that scatters in the glass, gathered along a spiral.
fn glow(at: vec2f) -> vec3f {
    var light = vec3f(0.0);
    for (var tap = 0.5; tap < 24.0; tap += 1.0) {
        let angle = tap * 2.39996;
        let source = at + vec2f(cos(angle), sin(angle)) * pow(tap / 24.0, 0.75) * 5.0;
        let inside = saturate(min(source, PIXELS - source) + 0.5);
        let colour = textureSampleLevel(screen, smooth_sampler, source / PIXELS, 0.0).rgb;
        light += mix(uniforms.border_colour.rgb, colour, inside.x * inside.y);
    }
    return light / 24.0;
}

fn crt(at: vec2f, step: vec2f, window_x: f32) -> vec3f {
    let row = floor(at.y - 0.5);
    let between = smoothstep(0.25, 0.75, at.y - 0.5 - row);
    let beam = mix(trace(at.x, row), trace(at.x, row + 1.0), between);

    // A bright beam is wider, and leaves less of a gap.
    let depth = mix(vec3f(0.95), vec3f(0.5), sqrt(beam));
    let lines = 1.0 - depth * ripple(at.y, step.y);

    // The stripes lie on the window's own pixels, so they cannot beat against them. In a small
    // window they would be as wide as the screen's pixels, so there they fade.
    let stripe = vec3f(vec3u(u32(window_x) % 3u) == vec3u(0u, 1u, 2u));
    let mask = 1.0 + (stripe * 3.0 - 1.0) * 0.3 * saturate(1.0 / step.x * 0.5 - 0.6);

    let half = PIXELS * 0.5 + uniforms.border;
    let from_centre = at - PIXELS * 0.5;
    let radius = 2.0 + uniforms.border.y * 0.7;
    let beyond = length(max(abs(from_centre) - half + radius, vec2f(0.0))) - radius;
    let glass = saturate(0.5 - beyond / step.y);
    let vignette = 1.0 - 0.16 * dot(from_centre / half, from_centre / half);

    let unlit = vec3f(0.004, 0.005, 0.005);
    return ((beam * 0.92 + unlit) * lines * mask + glow(at) * 0.09) * vignette * glass;
}

@fragment
fn shade(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let step = PIXELS / uniforms.size;
    let at = (position.xy - uniforms.corner) * step;
    var light: vec3f;
    if uniforms.filter_kind == 2.0 {
        light = crt(at, step, position.x);
    } else {
        let gap = 0.5 + 0.5 * ripple(at.y - GAP_POSITION, step.y);
        light = sharp(at, step) * pow(1.0 - GAP_DEPTH * gap * uniforms.filter_kind, GAMMA);
    }
    if uniforms.must_encode == 1.0 {
        light = select(1.055 * pow(light, vec3f(1.0 / 2.4)) - 0.055, light * 12.92, light <= vec3f(0.0031308));
    }
    return vec4f(light, 1.0);
}
