//! Importing a designer's picture. Whatever it was, it is kept as a small PNG or JPEG, so that sets
//! stay light and nothing in it has to be trusted again.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, RgbaImage};
use quick_xml::events::Event;

use super::pixels::{PictureError, Pixels};
use crate::abilities::look::OwnPicture;

/// Over 300 dots an inch across a whole card.
pub const KEPT_SIDE: u32 = 800;
/// A picture is shrunk until it is this small, so that 150 of them fit in a set's file.
const KEPT_BYTES: usize = 160 << 10;
const JPEG_QUALITY: u8 = 85;
const MOST_SVG_ELEMENTS: usize = 20_000;
/// The SVG reader recurses.
const DEEPEST_SVG: usize = 100;

/// `bytes` is a PNG, JPEG or SVG file, whatever `name` says.
pub fn import_picture(name: &str, bytes: &[u8]) -> Result<OwnPicture, PictureError> {
    let pixels = match image::guess_format(bytes) {
        Ok(_) => Pixels::from_bitmap(bytes, KEPT_SIDE)?,
        Err(_) => Pixels::from_svg(checked_svg(bytes)?, KEPT_SIDE)?,
    };
    let (is_opaque, [width, height]) = (pixels.is_opaque(), pixels.size);
    let whole =
        DynamicImage::from(RgbaImage::from_raw(width, height, pixels.rgba).ok_or(PictureError::Damaged)?);
    let (mut kept, mut side) = (encode(&whole, is_opaque)?, width.max(height));
    while kept.len() > KEPT_BYTES {
        side = side * 4 / 5;
        kept = encode(&whole.thumbnail(side, side), is_opaque)?;
    }
    Ok(OwnPicture::new(name, kept))
}

fn encode(image: &DynamicImage, is_opaque: bool) -> Result<Vec<u8>, PictureError> {
    let mut bytes = Vec::new();
    if is_opaque {
        image.to_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
    } else {
        image.write_with_encoder(PngEncoder::new_with_quality(
            &mut bytes,
            CompressionType::Default,
            FilterType::Adaptive,
        ))?;
    }
    Ok(bytes)
}

/// Refuses what the renderer would take too long over, or would leave out without a word.
fn checked_svg(bytes: &[u8]) -> Result<&[u8], PictureError> {
    let mut reader = quick_xml::Reader::from_reader(bytes);
    let (mut elements, mut depth) = (0, 0);
    loop {
        let (element, opens) = match reader.read_event() {
            Ok(Event::Start(element)) => (element, true),
            Ok(Event::Empty(element)) => (element, false),
            Ok(Event::End(_)) => {
                depth -= 1;
                continue;
            }
            Ok(Event::Eof) | Err(_) if elements == 0 => return Err(PictureError::NotAPicture),
            Ok(Event::Eof) => return Ok(bytes),
            Err(_) => return Err(PictureError::Damaged),
            Ok(_) => continue,
        };
        (elements, depth) = (elements + 1, depth + usize::from(opens));
        let name = element.local_name();
        if elements == 1 && name.as_ref() != "svg" {
            return Err(PictureError::NotAPicture);
        } else if opens && name.as_ref() == "text" {
            return Err(PictureError::SvgHasText);
        } else if elements > MOST_SVG_ELEMENTS || depth > DEEPEST_SVG {
            return Err(PictureError::TooIntricate);
        }
    }
}

#[cfg(test)]
mod tests {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use image::{GrayImage, ImageEncoder};
    use moxcms::ColorProfile;

    use super::*;

    fn svg(inside: &str) -> Vec<u8> {
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 10'>{inside}</svg>").into_bytes()
    }

    fn kept(bytes: &[u8]) -> Result<Pixels, PictureError> {
        Pixels::from_bitmap(import_picture("a", bytes)?.bytes(), u32::MAX)
    }

    #[test]
    fn a_picture_keeps_its_shape_and_its_transparency_and_is_never_enlarged() {
        let half = kept(&svg("<rect width='10' height='10' fill='red'/>")).unwrap();
        assert_eq!(
            (half.size, &half.rgba[..4], half.is_opaque()),
            ([800, 400], &[255, 0, 0, 255][..], false)
        );
        for (size, expected) in [([30, 20], [30, 20]), ([1_000, 2_000], [400, 800])] {
            let mut png = Vec::new();
            DynamicImage::new_rgb8(size[0], size[1]).write_with_encoder(PngEncoder::new(&mut png)).unwrap();
            assert_eq!(kept(&png).map(|pixels| (pixels.size, pixels.is_opaque())), Ok((expected, true)));
            assert_eq!(kept(&png[..png.len() / 2]), Err(PictureError::Damaged));
            let jpeg = import_picture("a", &png).unwrap();
            assert_eq!(kept(&jpeg.bytes()[..jpeg.bytes().len() - 9]), Err(PictureError::Damaged));
        }
    }

    /// The colours that are expected are those that Little CMS gives.
    #[track_caller]
    fn assert_colours(bytes: &[u8], expected: &[[u8; 3]]) {
        let Pixels { size: [width, height], rgba } = kept(bytes).unwrap();
        for (place, expected) in (0..)
            .zip(expected)
            .map(|(place, colour)| ((2 * place + 1) * width / (2 * expected.len() as u32), colour))
        {
            let found = &rgba[4 * (height / 2 * width + place) as usize..][..3];
            assert!(
                found.iter().zip(expected).all(|(found, wanted)| found.abs_diff(*wanted) <= 8),
                "{found:?} {expected:?}"
            );
        }
    }

    fn with_profile(image: DynamicImage, profile: ColorProfile) -> Vec<u8> {
        let mut png = Vec::new();
        let mut encoder = PngEncoder::new(&mut png);
        encoder.set_icc_profile(profile.encode().unwrap()).unwrap();
        image.write_with_encoder(encoder).unwrap();
        png
    }

    #[test]
    fn a_picture_keeps_the_colours_that_its_profile_gives_it() {
        let green = RgbaImage::from_pixel(2, 1, [60, 160, 90, 255].into());
        let green = with_profile(green.into(), ColorProfile::new_adobe_rgb());
        assert_colours(&green, &[[0, 161, 85]]);
        let address = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(green));
        assert_colours(&svg(&format!("<image width='20' height='10' href='{address}'/>")), &[[0, 161, 85]]);
        let grey = GrayImage::from_pixel(2, 1, [128].into());
        assert_colours(&with_profile(grey.into(), ColorProfile::new_gray_with_gamma(1.0)), &[[188; 3]]);
    }

    #[test]
    fn a_cmyk_jpeg_has_the_colours_of_its_inks() {
        let jpeg = include_bytes!("../../../tests/data/pictures/inks.jpg");
        assert_colours(jpeg, &[[218, 25, 127], [50, 51, 130], [255; 3]]);
    }

    #[test]
    fn what_cannot_be_shown_whole_is_refused_with_its_cause() {
        let local_file = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/pakli.png");
        let fifty = |id: &str| format!("<use href='#{id}'/>").repeat(50);
        let reused =
            format!("<rect id='a' width='20' height='10'/><g id='b'>{}</g>{}", fifty("a"), fifty("b"));
        let cases = [
            (svg(&reused), PictureError::TooIntricate),
            (b"name,count".to_vec(), PictureError::NotAPicture),
            (b"<html></html>".to_vec(), PictureError::NotAPicture),
            (b"GIF89a".to_vec(), PictureError::NotAPicture),
            (svg("<g>"), PictureError::Damaged),
            (svg("<text>Hi</text>"), PictureError::SvgHasText),
            (svg(&format!("<image width='9' height='9' href='{local_file}'/>")), PictureError::SvgLinksOut),
            (svg(&("<g>".repeat(200) + &"</g>".repeat(200))), PictureError::TooIntricate),
        ];
        for (bytes, error) in cases {
            assert_eq!(kept(&bytes), Err(error), "{}", String::from_utf8_lossy(&bytes));
        }
    }
}
