//! The glyphs of the cards' text, in one texture. egui would shape a text anew, and so not quite as it is printed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use egui::epaint::Mesh;
use egui::{Color32, ColorImage, Context, Id, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2};

use crate::export::glyph_pixels;
use crate::face::text::{Font, Glyph, Line};
use crate::support::mutex;

const SIDE: usize = 1_024;
/// A larger glyph is drawn in this many pixels, and stretched.
const LARGEST: f32 = 160.0;
/// Sizes and places across are rounded to this part of a pixel.
const STEPS: f32 = 3.0;

#[derive(Clone, Copy)]
struct Entry {
    /// In pixels, from the glyph's origin.
    area: Rect,
    uv: Rect,
    is_coloured: bool,
}

struct Atlas {
    texture: TextureHandle,
    /// By font, glyph, size and place within a pixel.
    entries: HashMap<(u64, u32, u32, u8), Option<Entry>>,
    /// Where the next one goes, and where the next row begins.
    cursor: [usize; 2],
    row_end: usize,
}

/// There is no room left.
struct Full;

impl Atlas {
    fn new(ctx: &Context) -> Self {
        let texture = ctx.load_texture(
            "glyphs",
            ColorImage::filled([SIDE; 2], Color32::TRANSPARENT),
            TextureOptions::LINEAR,
        );
        Self { texture, entries: HashMap::new(), cursor: [1; 2], row_end: 1 }
    }

    fn entry(&mut self, font: &Font, glyph: &Glyph, size: u32, shift: u8) -> Result<Option<Entry>, Full> {
        let key = (font.id, glyph.id, size, shift);
        if let Some(known) = self.entries.get(&key) {
            return Ok(*known);
        }
        let drawn = glyph_pixels(font, glyph, size as f32 / STEPS, f32::from(shift) / STEPS);
        let mut entry = None;
        if let Some((corner, pixels, is_coloured)) =
            drawn.filter(|(_, pixels, _)| pixels.size.iter().all(|&side| side < SIDE as u32 / 2))
        {
            let [width, height] = pixels.size.map(|side| side as usize);
            if self.cursor[0] + width >= SIDE {
                self.cursor = [1, self.row_end];
            }
            if self.cursor[1] + height >= SIDE {
                return Err(Full);
            }
            self.texture.set_partial(
                self.cursor,
                ColorImage::from_rgba_premultiplied([width, height], &pixels.rgba),
                TextureOptions::LINEAR,
            );
            let (at, size) = (Pos2::from(self.cursor.map(|at| at as f32)), vec2(width as f32, height as f32));
            let uv = Rect::from_min_size(at / SIDE as f32, size / SIDE as f32);
            entry = Some(Entry { area: Rect::from_min_size(corner.into(), size), uv, is_coloured });
            (self.cursor[0], self.row_end) =
                (self.cursor[0] + width + 1, self.row_end.max(self.cursor[1] + height + 1));
        }
        self.entries.insert(key, entry);
        Ok(entry)
    }

    /// `size` is in pixels, and so is the mesh, from the start of the baseline.
    fn mesh(&mut self, line: &Line, start: f32, size: f32, ink: Color32) -> Result<Mesh, Full> {
        let (mut mesh, stretch) = (Mesh::with_texture(self.texture.id()), (size / LARGEST).max(1.0));
        for (font, glyph, [right, down]) in line.glyphs() {
            let steps = ((start + right * size) * STEPS).round();
            let (x, shift) = ((steps / STEPS).floor(), steps.rem_euclid(STEPS) as u8);
            if let Some(Entry { area, uv, is_coloured }) =
                self.entry(font, glyph, (size / stretch * STEPS).round() as u32, shift)?
            {
                mesh.add_rect_with_uv(
                    (area * stretch).translate(vec2(x, (down * size).round())),
                    uv,
                    if is_coloured { Color32::WHITE } else { ink },
                );
            }
        }
        Ok(mesh)
    }
}

#[derive(Clone)]
pub struct Glyphs(Context, Arc<Mutex<Atlas>>);

impl Glyphs {
    pub fn of(ctx: &Context) -> Self {
        let id = Id::unique("glyphs");
        let atlas = ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
            let atlas = Arc::new(Mutex::new(Atlas::new(ctx)));
            ctx.data_mut(|data| data.insert_temp(id, atlas.clone()));
            atlas
        });
        Self(ctx.clone(), atlas)
    }

    /// A line whose baseline starts at `origin`, and that is turned about that by so many quarters, clockwise.
    pub fn mesh(&self, line: &Line, origin: Pos2, size: f32, ink: Color32, quarters: u8) -> Mesh {
        let (mut atlas, scale) = (mutex::lock(&self.1), self.0.pixels_per_point());
        let whole = (origin * scale).round();
        let start = if quarters == 0 { origin.x * scale - whole.x } else { 0.0 };
        let mut mesh = atlas.mesh(line, start, size * scale, ink).unwrap_or_else(|Full| {
            // What this frame has drawn so far keeps the old texture until the frame is shown.
            *atlas = Atlas::new(&self.0);
            atlas.mesh(line, start, size * scale, ink).unwrap_or_default()
        });
        for vertex in &mut mesh.vertices {
            let turned: Vec2 = (0..quarters).fold(vertex.pos.to_vec2(), |from, _| vec2(-from.y, from.x));
            vertex.pos = pos2(whole.x + turned.x, whole.y + turned.y) / scale;
        }
        mesh
    }
}
