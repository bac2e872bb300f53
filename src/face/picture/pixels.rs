//! From the bytes of a picture to its pixels, within limits.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Group, ImageHrefResolver, ImageKind, Node, Options, Tree};

use super::colour::{self, Profile};
use crate::messages::{Language, Say, tr};

pub const MOST_BYTES: u64 = 64 << 20;
/// More than any telephone's camera gives by default.
const MOST_PIXELS: u64 = 64_000_000;
/// How many times over a drawing may cover its own area: a few seconds' work.
const MOST_LAYERS: f32 = 1_500.0;
/// What one step of a filter costs beside a plain fill, and what the smallest shape does.
const FILTER_COST: f32 = 20.0;
const LEAST_COST: f32 = 0.03;
/// As EXIF numbers them.
const FIRST_SIDEWAYS_ORIENTATION: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    NotFound,
    NotRelative,
    /// Files in several folders have its name.
    Ambiguous,
    /// The set holds as many bytes of pictures as it may.
    NoRoom,
    TooManyBytes,
    NotAPicture,
    Damaged,
    TooManyPixels,
    TooIntricate,
    SvgHasText,
    SvgLinksOut,
}

/// Rows of red, green, blue and alpha, not premultiplied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    pub size: [u32; 2],
    pub rgba: Vec<u8>,
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => Self::NotAPicture,
            ImageError::Limits(_) => Self::TooManyPixels,
            _ => Self::Damaged,
        }
    }
}

/// Reads only the header.
pub(super) fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, PictureError> {
    let reader =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|_| PictureError::Damaged)?;
    let decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        Err(PictureError::TooManyPixels)
    } else {
        Ok(decoder)
    }
}

/// In sRGB, and shrunk by `scale` if that is under 1.
fn decoded(bytes: &[u8], scale: f32) -> Result<DynamicImage, PictureError> {
    let shrunk = |image: DynamicImage| {
        let [width, height] =
            [image.width(), image.height()].map(|side| (side as f32 * scale).round().max(1.0) as u32);
        if scale < 1.0 { image.thumbnail_exact(width, height) } else { image }
    };
    let mut decoder = decoder(bytes)?;
    let mut profile = decoder.icc_profile()?.and_then(|bytes| Profile::read(&bytes));
    let for_inks = profile.take_if(|profile| profile.is_for_inks());
    if let Some(image) = for_inks.and_then(|profile| profile.to_srgb(&shrunk(colour::inks(bytes)?))) {
        return Ok(image);
    }
    let image = shrunk(DynamicImage::from_decoder(decoder)?);
    Ok(profile.and_then(|profile| profile.to_srgb(&image)).unwrap_or(image))
}

/// A bitmap within a drawing. The renderer knows no colour profile, so one that has any is handed over in sRGB.
fn embedded(kind: &str, bytes: Arc<Vec<u8>>, options: &Options) -> Option<ImageKind> {
    if decoder(&bytes).ok()?.icc_profile().ok()?.is_none() {
        return ImageHrefResolver::default_data_resolver()(kind, bytes, options);
    }
    let mut png = Vec::new();
    decoded(&bytes, 1.0).ok()?.write_with_encoder(PngEncoder::new(&mut png)).ok()?;
    Some(ImageKind::PNG(png.into()))
}

/// The decoder would fill in the rest of a JPEG that stops short, without a word.
pub(super) fn is_cut_jpeg(bytes: &[u8]) -> bool {
    let Some(mut rest) = bytes.strip_prefix(b"\xff\xd8") else { return false };
    // Past the segments before the picture's data, as one of them may be a thumbnail with an end of its own.
    while let [0xff, 0xc0..=0xcf | 0xdb..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == b"\xff\xd9")
}

/// Takes the work of drawing a group off `layers`, and stops once none are left. A short file can
/// ask for a great deal, by using its own parts again.
fn spend(group: &Group, whole_area: f32, layers: &mut f32) {
    for node in group.children() {
        if *layers < 0.0 {
            return;
        }
        let bounds = node.abs_stroke_bounding_box();
        let share = (bounds.width() * bounds.height() / whole_area).clamp(LEAST_COST, 1.0);
        match node {
            Node::Group(inner) => {
                let steps: usize = inner.filters().iter().map(|filter| filter.primitives().len()).sum();
                *layers -= if inner.should_isolate() {
                    share * (1.0 + FILTER_COST * steps as f32)
                } else {
                    LEAST_COST
                };
                spend(inner, whole_area, layers);
            }
            _ => *layers -= share,
        }
        node.subroots(|root| spend(root, whole_area, layers));
    }
}

impl Pixels {
    /// A bitmap, turned as its camera says. `scale` is given its size, and says how far to shrink it.
    pub(super) fn from_bitmap(bytes: &[u8], scale: impl Fn([u32; 2]) -> f32) -> Result<Self, PictureError> {
        let mut header = decoder(bytes)?;
        let (orientation, (width, height)) = (header.orientation()?, header.dimensions());
        if is_cut_jpeg(bytes) {
            return Err(PictureError::Damaged);
        }
        let is_on_its_side = orientation.to_exif() >= FIRST_SIDEWAYS_ORIENTATION;
        let mut image =
            decoded(bytes, scale(if is_on_its_side { [height, width] } else { [width, height] }))?;
        image.apply_orientation(orientation);
        Ok(Self { size: [image.width(), image.height()], rgba: image.into_rgba8().into_raw() })
    }

    /// It reads no other file. An SVG that links to one, or holds a bitmap that cannot be shown, is refused.
    pub(super) fn from_svg(bytes: &[u8], scale: impl Fn([f32; 2]) -> f32) -> Result<Self, PictureError> {
        let [links_out, holds_unfit] = [const { AtomicBool::new(false) }; 2];
        let image_href_resolver = ImageHrefResolver {
            resolve_data: Box::new(|kind, data, options| {
                let image = embedded(kind, data, options);
                holds_unfit.fetch_or(image.is_none(), Ordering::Relaxed);
                image
            }),
            resolve_string: Box::new(|_, _| {
                links_out.store(true, Ordering::Relaxed);
                None
            }),
        };
        let options = Options { image_href_resolver, ..Options::default() };
        let tree = Tree::from_data(bytes, &options).map_err(|_| PictureError::Damaged)?;
        if links_out.load(Ordering::Relaxed) {
            return Err(PictureError::SvgLinksOut);
        } else if holds_unfit.load(Ordering::Relaxed) {
            return Err(PictureError::Damaged);
        }
        let whole = [tree.size().width(), tree.size().height()];
        let mut layers = MOST_LAYERS;
        spend(tree.root(), whole[0] * whole[1], &mut layers);
        if layers < 0.0 {
            return Err(PictureError::TooIntricate);
        }
        let size = whole.map(|length| (length * scale(whole)).round().max(1.0) as u32);
        let mut pixmap = Pixmap::new(size[0], size[1]).ok_or(PictureError::Damaged)?;
        let scale = Transform::from_scale(size[0] as f32 / whole[0], size[1] as f32 / whole[1]);
        resvg::render(&tree, scale, &mut pixmap.as_mut());
        Ok(Self { size, rgba: pixmap.take_demultiplied() })
    }

    pub fn is_opaque(&self) -> bool {
        self.rgba.chunks_exact(4).all(|pixel| pixel[3] == u8::MAX)
    }
}

impl Say for PictureError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::NotFound => tr!(lang, "picture-not-found"),
            Self::NotRelative => tr!(lang, "picture-not-relative"),
            Self::Ambiguous => tr!(lang, "picture-ambiguous"),
            Self::NoRoom => tr!(lang, "picture-no-room"),
            Self::TooManyBytes => tr!(lang, "picture-too-many-bytes", most = MOST_BYTES >> 20),
            Self::NotAPicture => tr!(lang, "picture-not-a-picture"),
            Self::Damaged => tr!(lang, "picture-damaged"),
            Self::TooManyPixels => tr!(lang, "picture-too-many-pixels", millions = MOST_PIXELS / 1_000_000),
            Self::TooIntricate => tr!(lang, "picture-too-intricate"),
            Self::SvgHasText => tr!(lang, "picture-svg-has-text"),
            Self::SvgLinksOut => tr!(lang, "picture-svg-links-out"),
        }
    }
}
