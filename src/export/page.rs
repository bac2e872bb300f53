//! Faces side by side, on a sheet of paper or in one image.

use crate::face::{Face, Point};

pub const POINTS_IN_AN_INCH: f32 = 72.0;
/// What print shops ask for on every side.
pub const BLEED: f32 = POINTS_IN_AN_INCH / 8.0;

/// Measured in points, on a white ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub size: Point,
    /// Each with the place of its top left corner, bleed aside.
    pub faces: Vec<(Point, Face)>,
}
