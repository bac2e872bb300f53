//! How the decks of a saved set look.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeckFile {
    pub name: String,
    pub layout: LayoutFile,
    pub face: FaceFile,
    /// In millimetres.
    pub size: (f32, f32),
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub back: Option<BackFile>,
    pub columns: Vec<(SourceFile, String, SlotFile, SignFile)>,
}

#[derive(Serialize, Deserialize)]
pub enum LayoutFile {
    Classic,
    Numbers,
    FullPicture,
    Words,
}

#[derive(Serialize, Deserialize)]
pub enum FaceFile {
    Columns,
    Rules,
    Version2,
}

#[derive(Serialize, Deserialize)]
pub enum SourceFile {
    Name,
    Categories,
    Value,
    Tags,
    Text,
    Flavour,
    Detail,
}

#[derive(Serialize, Deserialize)]
pub enum SlotFile {
    Title,
    Corner(CornerFile),
    Picture,
    TypeLine,
    TextBox,
    List,
    Choice,
    Flavour,
    Footer,
    Back,
    Colour,
    NotPrinted,
}

#[derive(Serialize, Deserialize)]
pub enum CornerFile {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

#[derive(Serialize, Deserialize)]
pub enum SignFile {
    Bare,
    Heading,
    Coin,
    Diamond,
    Heart,
    Drawing(String),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BackFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<PictureFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum PictureFile {
    Library(String),
    Own { name: String, digest: String },
    Missing(String),
}
