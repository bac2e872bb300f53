//! Pictures as textures, each made once for about the size at which it is shown.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use egui::{ColorImage, Context, Id, TextureHandle, TextureOptions};

use crate::face::picture::Art;
use crate::support::mutex;

/// Past this many pixels, the textures that the last frame did not use are dropped.
const MOST_PIXELS: usize = 24_000_000;
/// A texture of nearly twice the size stays sharp wherever between two pixels it lies.
const OVERSAMPLING: f32 = 1.7;
const LARGEST_SIDE: f32 = 2_048.0;
/// A designer's picture takes too long to decode in a frame, so this many threads do it.
const MOST_DECODING: usize = 2;

#[derive(Clone)]
pub struct Texture {
    pub handle: TextureHandle,
    pub is_opaque: bool,
}

struct Entry {
    /// `None` while it is decoded.
    texture: Option<Texture>,
    used_in: u64,
}

#[derive(Default)]
struct Cache {
    entries: HashMap<(Art, u32), Entry>,
    decoding: usize,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Cache>>);

impl Shared {
    fn with<T>(&self, work: impl FnOnce(&mut Cache) -> T) -> T {
        work(&mut mutex::lock(&self.0))
    }
}

/// The window appears when its first frame is done, so pictures wait for the second.
pub fn are_due(ctx: &Context) -> bool {
    let is_first = ctx.cumulative_frame_nr() == 0;
    if is_first {
        ctx.request_repaint();
    }
    !is_first
}

/// The texture of a picture whose longer side is shown `side` points long, unless it is not ready.
pub fn texture(ctx: &Context, art: &Art, side: f32) -> Option<Texture> {
    let frame = ctx.cumulative_frame_nr();
    if !are_due(ctx) {
        return None;
    }
    // Sizes go in steps of a fifth, so that resizing the window does not redraw every picture in every frame.
    let steps = (side * ctx.pixels_per_point() * OVERSAMPLING).clamp(8.0, LARGEST_SIDE).log(1.2).ceil();
    let key = (art.clone(), 1.2_f32.powf(steps).ceil() as u32);
    let shared: Shared =
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Shared>(Id::unique("textures")).clone());
    shared
        .with(|cache| {
            if !cache.entries.contains_key(&key) {
                cache.make(ctx, &shared, &key, frame);
            }
            let entry = cache.entries.get_mut(&key)?;
            entry.used_in = frame;
            entry.texture.clone()
        })
        .or_else(|| shared.with(|cache| cache.at_any_size(art)))
}

impl Cache {
    fn make(&mut self, ctx: &Context, shared: &Shared, key: &(Art, u32), frame: u64) {
        let pixels = |entry: &Entry| {
            entry.texture.as_ref().map_or(0, |texture| texture.handle.resolution().iter().product())
        };
        if self.entries.values().map(pixels).sum::<usize>() > MOST_PIXELS {
            self.entries.retain(|_, entry| entry.used_in + 1 >= frame || entry.texture.is_none());
        }
        if matches!(key.0, Art::Drawing(_)) {
            self.entries.insert(key.clone(), Entry { texture: load(ctx, key), used_in: frame });
        } else if self.decoding < MOST_DECODING {
            // One that must wait is asked for again in the frame that the end of another brings.
            self.decoding += 1;
            self.entries.insert(key.clone(), Entry { texture: None, used_in: frame });
            let (ctx, shared, key) = (ctx.clone(), shared.clone(), key.clone());
            std::thread::spawn(move || {
                let entry = Entry { texture: load(&ctx, &key), used_in: frame };
                shared.with(|cache| {
                    cache.entries.insert(key, entry);
                    cache.decoding -= 1;
                });
                ctx.request_repaint();
            });
        }
    }

    fn at_any_size(&self, art: &Art) -> Option<Texture> {
        self.entries
            .iter()
            .filter(|((other, _), _)| other == art)
            .find_map(|(_, entry)| entry.texture.clone())
    }
}

fn load(ctx: &Context, (art, side): &(Art, u32)) -> Option<Texture> {
    let pixels = art.shown(*side)?;
    let image = ColorImage::from_rgba_unmultiplied(pixels.size.map(|side| side as usize), &pixels.rgba);
    Some(Texture {
        handle: ctx.load_texture("picture", image, TextureOptions::LINEAR),
        is_opaque: pixels.is_opaque(),
    })
}
