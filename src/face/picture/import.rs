//! Importing a designer's picture. It is kept as a PNG or a JPEG in sRGB, with no more pixels than its card can
//! show and nothing of where or when it was taken.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::metadata::Orientation;
use image::{DynamicImage, ExtendedColorType, ImageDecoder, RgbaImage};
use quick_xml::events::Event;

use super::pixels::{PictureError, Pixels, decoder, is_cut_jpeg};
use crate::abilities::deck::CardSize;
use crate::abilities::look::OwnPicture;

const DOTS_IN_A_MILLIMETRE: f32 = 300.0 / 25.4;
/// On both sides together, with a little for the print shops' poker card, which is larger than ours.
const BLEED_MILLIMETRES: f32 = 7.3;
/// No side is kept longer than this many times the card's, however narrow the picture.
const LONGEST: f32 = 2.0;
/// A JPEG with no more than this many times the pixels that are needed each way is not made anew.
const SPARE: f32 = 1.25;
const JPEG_QUALITY: u8 = 88;
const MOST_SVG_ELEMENTS: usize = 20_000;
/// The SVG reader recurses.
const DEEPEST_SVG: usize = 100;

/// `bytes` is a PNG, JPEG, WebP or SVG file, whatever `name` says. It keeps 300 dpi over the whole of a card and
/// its bleed, so that any layout can be chosen later.
pub fn import_picture(name: &str, bytes: &[u8], card: CardSize) -> Result<OwnPicture, PictureError> {
    let room = card.millimetres().map(|side| (side + BLEED_MILLIMETRES) * DOTS_IN_A_MILLIMETRE);
    let filling = |size: [u32; 2]| {
        let [width, height] = size.map(|side| side as f32);
        (room[0] / width).max(room[1] / height).min(LONGEST * room[0].max(room[1]) / width.max(height))
    };
    if let Some(bare) = bare_jpeg(bytes, filling) {
        return Ok(OwnPicture::new(name, bare));
    }
    let within = |[width, height]: [f32; 2]| (room[0] / width).min(room[1] / height);
    let mut pixels = match image::guess_format(bytes) {
        Ok(_) => Pixels::from_bitmap(bytes, filling)?,
        Err(_) => Pixels::from_svg(checked_svg(bytes)?, within)?,
    };
    let is_opaque = pixels.is_opaque();
    if is_opaque && image::guess_format(bytes).is_err() {
        pixels = Pixels::from_svg(bytes, |size| filling(pixels.size) * pixels.size[0] as f32 / size[0])?;
    }
    let [width, height] = pixels.size;
    let mut whole =
        DynamicImage::from(RgbaImage::from_raw(width, height, pixels.rgba).ok_or(PictureError::Damaged)?);
    // One with a transparent part is shown whole, so it never has to fill the card.
    if !is_opaque && within([width as f32, height as f32]) < 1.0 / SPARE {
        whole = whole.thumbnail(room[0] as u32, room[1] as u32);
    }
    Ok(OwnPicture::new(name, encode(&whole, is_opaque)?))
}

/// A JPEG without its metadata, if its pixels can stay as they are. That loses nothing, and takes no time.
fn bare_jpeg(bytes: &[u8], scale: impl Fn([u32; 2]) -> f32) -> Option<Vec<u8>> {
    let (mut rest, mut header) = (bytes.strip_prefix(b"\xff\xd8")?, decoder(bytes).ok()?);
    let is_plain = header.original_color_type() == ExtendedColorType::Rgb8
        && header.icc_profile().ok()?.is_none()
        && header.orientation().ok()? == Orientation::NoTransforms;
    if !is_plain || is_cut_jpeg(bytes) || scale(header.dimensions().into()) * SPARE < 1.0 {
        return None;
    }
    let mut bare = bytes[..2].to_vec();
    while let [0xff, marker @ (0xc0..=0xcf | 0xdb..=0xfe), high, low, ..] = *rest {
        let (segment, later) = rest.split_at_checked(2 + usize::from(u16::from_be_bytes([high, low])))?;
        match (marker, segment) {
            // Four components are inks.
            (0xc0..=0xc2, [_, _, _, _, _, _, _, _, _, components, ..]) if *components != 3 => return None,
            // Of the applications' segments, only those of JFIF and Adobe say how to read the colours.
            (0xe1..=0xed | 0xef | 0xfe, _) => {}
            _ => bare.extend_from_slice(segment),
        }
        rest = later;
    }
    // A telephone may put a film, or a second picture with its own metadata, after the end.
    bare.extend_from_slice(&rest[..rest.windows(2).position(|pair| pair == b"\xff\xd9")? + 2]);
    Some(bare)
}

fn encode(image: &DynamicImage, is_opaque: bool) -> Result<Vec<u8>, PictureError> {
    let mut bytes = Vec::new();
    if is_opaque {
        image.to_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
    } else {
        image.write_with_encoder(PngEncoder::new_with_quality(
            &mut bytes,
            CompressionType::Fast,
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
        Pixels::from_bitmap(import_picture("a", bytes, CardSize::POKER)?.bytes(), |_| 1.0)
    }

    #[test]
    fn a_picture_keeps_its_shape_and_its_transparency_and_is_never_enlarged() {
        let half = kept(&svg("<rect width='10' height='10' fill='red'/>")).unwrap();
        assert_eq!(
            (half.size, &half.rgba[..4], half.is_opaque()),
            ([830, 415], &[255, 0, 0, 255][..], false)
        );
        for (size, expected) in [([30, 20], [30, 20]), ([1_000, 2_000], [830, 1_661])] {
            let mut png = Vec::new();
            DynamicImage::new_rgb8(size[0], size[1]).write_with_encoder(PngEncoder::new(&mut png)).unwrap();
            assert_eq!(kept(&png).map(|pixels| (pixels.size, pixels.is_opaque())), Ok((expected, true)));
            assert_eq!(kept(&png[..png.len() / 2]), Err(PictureError::Damaged));
            let jpeg = import_picture("a", &png, CardSize::POKER).unwrap();
            assert_eq!(kept(&jpeg.bytes()[..jpeg.bytes().len() - 9]), Err(PictureError::Damaged));
        }
    }

    #[test]
    fn a_jpeg_that_is_small_enough_keeps_its_pixels_and_loses_its_metadata() {
        let plain =
            encode(&RgbaImage::from_fn(900, 600, |x, y| [x as u8, y as u8, 9, 255].into()).into(), true)
                .unwrap();
        let told = [&plain[..2], b"\xff\xfe\x00\x06home", &plain[2..], b"a film"].concat();
        assert_eq!(import_picture("a", &told, CardSize::POKER).unwrap().bytes(), plain);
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
