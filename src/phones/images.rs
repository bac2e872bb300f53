//! Cards as images, since the page draws no faces.

use std::collections::HashMap;
use std::sync::Mutex;

use axum::body::Bytes;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, RgbaImage};

use crate::document::Pack;
use crate::export::{Page, Raster};
use crate::face::Face;
use crate::messages::Language;
use crate::open_table::FaceId;
use crate::support::fingerprint;
use crate::support::mutex::lock;

/// The longer side in pixels, by the word for it in an address.
const SIZES: [(&str, f32); 2] = [("small", 280.0), ("large", 840.0)];
const QUALITY: u8 = 78;
const BACK_HEIGHT: f32 = 250.0;
const MOST_KEPT: usize = 600;

#[derive(Clone)]
pub enum Side {
    Front(FaceId),
    OwnBack(FaceId),
    /// Of the deck of this name.
    Back(String),
}

#[derive(Clone)]
pub struct Shown(pub Pack, pub Side);

impl Shown {
    /// It follows from what the image shows, and from nothing else.
    pub fn name(&self, lang: Language) -> String {
        let Self(pack, side) = self;
        let what = match side {
            Side::Front(face) => format!("front {}", pack.digest(*face, lang)),
            Side::OwnBack(face) => format!("own back {}", pack.digest(*face, lang)),
            Side::Back(deck) => format!(
                "back {deck} {:?}",
                pack.set().map(|set| Vec::from_iter(set.decks().iter().map(|deck| (
                    &deck.back,
                    deck.colour,
                    deck.size
                ))))
            ),
        };
        format!("{:016x}.jpg", fingerprint::of(what.as_bytes()))
    }

    fn face(&self, lang: Language) -> Option<Face> {
        let Self(pack, side) = self;
        match side {
            Side::Front(face) => Some(Face::clone(&pack.large(*face, lang))),
            Side::OwnBack(face) => pack.own_back(*face, lang),
            Side::Back(deck) => Some(pack.back(deck, [BACK_HEIGHT * pack.aspect(deck), BACK_HEIGHT], lang)),
        }
    }
}

#[derive(Default)]
pub struct Images(Mutex<HashMap<String, Bytes>>);

impl Images {
    pub fn jpeg(&self, name: &str, shown: &Shown, size: &str, lang: Language) -> Option<Bytes> {
        let (key, (_, side)) = (format!("{size}/{name}"), SIZES.into_iter().find(|(word, _)| *word == size)?);
        if let Some(known) = lock(&self.0).get(&key) {
            return Some(known.clone());
        }
        // The page rounds the corners, and a JPEG cannot leave them clear.
        let face = shown.face(lang)?.with_bleed(0.0);
        let (scale, page) =
            (side / face.size[0].max(face.size[1]), Page { size: face.size, faces: vec![([0.0; 2], face)] });
        let (pixels, mut bytes) = (Raster::default().pixels(&page, scale)?, Vec::new());
        let image =
            DynamicImage::from(RgbaImage::from_raw(pixels.size[0], pixels.size[1], pixels.rgba)?).into_rgb8();
        image.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, QUALITY)).ok()?;
        let mut kept = lock(&self.0);
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        Some(kept.entry(key).or_insert(bytes.into()).clone())
    }
}
