//! From a picture's own colours to sRGB, which the screen, the PDF and the images all assume.

use image::{DynamicImage, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// The colour profile that a picture came with.
pub struct Profile(ColorProfile);

impl Profile {
    /// One that cannot be read is passed over, as it is by the viewer in which the designer saw the picture.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        ColorProfile::new_from_slice(bytes).ok().map(Self)
    }

    pub fn is_for_inks(&self) -> bool {
        self.0.color_space == DataColorSpace::Cmyk
    }

    /// For a profile of inks, `image` is what [`inks`] gave.
    pub fn to_srgb(&self, image: &DynamicImage) -> Option<DynamicImage> {
        let (from, samples) = match self.0.color_space {
            DataColorSpace::Rgb | DataColorSpace::Cmyk => (Layout::Rgba, image.to_rgba8().into_raw()),
            DataColorSpace::Gray if !image.color().has_color() => {
                (Layout::GrayAlpha, image.to_luma_alpha8().into_raw())
            }
            _ => return None,
        };
        let (srgb, mut converted) = (ColorProfile::new_srgb(), RgbaImage::new(image.width(), image.height()));
        let transform =
            self.0.create_transform_8bit(from, &srgb, Layout::Rgba, TransformOptions::default()).ok()?;
        transform.transform(&samples, &mut converted).ok()?;
        Some(converted.into())
    }
}

/// A CMYK JPEG, with the amounts of its four inks in the places of red, green, blue and alpha.
pub fn inks(jpeg: &[u8]) -> Option<DynamicImage> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(jpeg), options.jpeg_set_out_colorspace(ColorSpace::CMYK));
    decoder.decode_headers().ok()?;
    decoder.input_colorspace().filter(|space| matches!(space, ColorSpace::CMYK | ColorSpace::YCCK))?;
    let (width, height) = decoder.dimensions()?;
    // The file has 255 for no ink.
    let inks = decoder.decode().ok()?.into_iter().map(|sample| !sample).collect();
    RgbaImage::from_raw(width as u32, height as u32, inks).map(DynamicImage::from)
}
