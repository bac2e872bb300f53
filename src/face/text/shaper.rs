//! The one shaper, with Pakli's fonts and, where those lack a script, the system's.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use parley::fontique::{Blob, Collection, CollectionOptions, FontInfoOverride};
use parley::{
    FontContext, FontFamily, FontFeatures, FontStyle, FontWeight, InlineBox, InlineBoxKind, Layout,
    LayoutContext, OverflowWrap, StyleProperty,
};
use skrifa::{FontRef, MetadataProvider};

use super::markup::{Emphasis, Marked, SYMBOL};
use crate::face::Weight;

pub static FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;
/// All text is shaped in this size, and scaled.
pub(super) const UNIT: f32 = 64.0;
/// As a share of the text's size.
pub(super) const SYMBOL_SIDE: f32 = 1.2;
/// After these, the system is asked by script.
const FAMILIES: &str = "'Pakli Text', 'Pakli Emoji', 'Pakli Icons', sans-serif, emoji";

struct Shaper {
    fonts: FontContext,
    layouts: LayoutContext<()>,
    /// Finding them takes a while, and most sets need none.
    has_system_fonts: bool,
}

static SHAPER: LazyLock<Mutex<Shaper>> = LazyLock::new(|| {
    let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
    for (name, data) in [
        ("Pakli Text", FONT),
        ("Pakli Text", damascene_fonts_inter::INTER_VARIABLE_ITALIC),
        ("Pakli Emoji", epaint_default_fonts::NOTO_EMOJI_REGULAR),
        ("Pakli Icons", epaint_default_fonts::EMOJI_ICON),
    ] {
        let named = FontInfoOverride { family_name: Some(name), ..FontInfoOverride::default() };
        collection.register_fonts(Blob::new(Arc::new(data)), Some(named));
    }
    let fonts = FontContext { collection, source_cache: Default::default() };
    Mutex::new(Shaper { fonts, layouts: LayoutContext::new(), has_system_fonts: false })
});

fn is_in_font(text: &str) -> bool {
    let mut others = text.chars().filter(|&c| !c.is_ascii() && c != SYMBOL).peekable();
    others.peek().is_none()
        || FontRef::new(FONT)
            .map(|font| font.charmap())
            .is_ok_and(|known| others.all(|c| known.map(c).is_some()))
}

pub(super) fn shape(marked: &Marked, weight: Weight) -> Layout<()> {
    let Shaper { fonts, layouts, has_system_fonts } =
        &mut *SHAPER.lock().unwrap_or_else(PoisonError::into_inner);
    if !*has_system_fonts && !is_in_font(&marked.text) {
        fonts.collection.load_system_fonts();
        *has_system_fonts = true;
    }
    let of_weight = |weight: Weight| StyleProperty::FontWeight(FontWeight::new(weight.axis()));
    let mut builder = layouts.ranged_builder(fonts, &marked.text, 1.0, false);
    builder.push_default(StyleProperty::FontFamily(FontFamily::Source(FAMILIES.into())));
    builder.push_default(StyleProperty::FontSize(UNIT));
    builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
    // Or the font would make an arrow of `->`, and a times sign of the x in `3x4`.
    builder.push_default(StyleProperty::FontFeatures(FontFeatures::Source("'calt' off".into())));
    builder.push_default(of_weight(weight));
    for (range, emphasis) in &marked.emphases {
        let style = match emphasis {
            Emphasis::Bold => of_weight(Weight::Bold),
            Emphasis::Italic => StyleProperty::FontStyle(FontStyle::Italic),
        };
        builder.push(style, range.clone());
    }
    for (&(index, _), id) in marked.symbols.iter().zip(0..) {
        let (kind, width, vertical_align) = (InlineBoxKind::InFlow, SYMBOL_SIDE * UNIT, Default::default());
        builder.push_inline_box(InlineBox {
            id,
            kind,
            index,
            width,
            height: UNIT,
            baseline: None,
            vertical_align,
        });
    }
    builder.build(&marked.text)
}
