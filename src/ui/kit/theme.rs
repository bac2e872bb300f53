//! Colours, sizes and durations, named by role.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke, TextStyle,
    Theme, Ui, vec2,
};

use crate::face::Weight;
use crate::face::text::FONT;

pub const SMALL: f32 = 12.0;
pub const HEADING: f32 = 13.0;
pub const BODY: f32 = 13.5;
pub const LARGE: f32 = 16.0;
pub const TITLE: f32 = 19.0;

pub const BAR_HEIGHT: f32 = 48.0;
pub const CONTROL_HEIGHT: f32 = 30.0;
/// Between the lines of one text.
pub const LINE_GAP: f32 = 2.0;
pub const TIGHT_GAP: f32 = 4.0;
/// Between the rows of a form.
pub const FORM_GAP: f32 = 6.0;
pub const GAP: f32 = 8.0;
/// Between boxes.
pub const WIDE_GAP: f32 = 12.0;
pub const MARGIN: f32 = 16.0;
pub const SIDE_MARGIN: Margin = Margin::symmetric(16, 14);
/// Inside a bar of controls along the top or the foot.
pub const BAR_MARGIN: Margin = Margin::symmetric(16, 0);
pub const BOX_MARGIN: Margin = Margin::symmetric(14, 10);
/// Around a notice, or a progress bar in its place.
pub const STRIP_MARGIN: Margin = Margin::symmetric(16, 6);
pub const RADIUS: u8 = 7;
pub const BOX_RADIUS: u8 = 10;
/// The line around what is selected, or is being typed in.
pub const OUTLINE: f32 = 1.5;
/// A panel is never laid out smaller than this. In a smaller window it scrolls.
pub const SMALLEST_PANEL: egui::Vec2 = vec2(900.0, 500.0);

pub const SLIDE_SECONDS: f32 = 0.15;
pub const AUTOPLAY_SECONDS: f64 = 0.9;

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

// The table is the same green under both themes.
pub const FELT: Color32 = hex(0x17503f);
pub const FELT_DEEP: Color32 = hex(0x124033);
pub const FELT_LINE: Color32 = hex(0x4a7a6a);
pub const ON_FELT: Color32 = hex(0xf1f6f3);
pub const QUIET_ON_FELT: Color32 = hex(0xb5d3c7);
pub const ACCENT: Color32 = hex(0xf2b84b);
pub const ON_ACCENT: Color32 = hex(0x1d1a12);
pub const ALLOWED: Color32 = hex(0x5fd39a);
pub const REFUSED: Color32 = hex(0xff9d97);
pub const BUBBLE: Color32 = hex(0x151a21);
pub const FOCUS_RING: Color32 = hex(0x6cb8ff);
pub const FOCUS_EDGE: Color32 = Color32::BLACK;
pub const CARD_SHADOW: Color32 = Color32::from_black_alpha(70);
pub const CARD_VEIL: Color32 = Color32::from_rgba_premultiplied(6, 20, 16, 84);
/// The two ends of the map of who beats whom, which colour-blind eyes can tell apart too.
pub const AHEAD: Color32 = hex(0x5f8fd6);
pub const BEHIND: Color32 = hex(0xe58a2e);
/// One for each seat, told apart by markers as well.
pub const SERIES: [Color32; 6] = [ACCENT, hex(0x8fb8f0), ALLOWED, REFUSED, hex(0xc9a8f5), hex(0xe9edf2)];

pub struct Palette {
    pub bar: Color32,
    pub panel: Color32,
    pub raised: Color32,
    pub hover: Color32,
    pub text: Color32,
    pub quiet: Color32,
    /// The accent as a colour for text and lines.
    pub accent: Color32,
    pub allowed: Color32,
    pub refused: Color32,
    pub chart: Color32,
}

const DARK: Palette = Palette {
    bar: hex(0x151a21),
    panel: hex(0x1c222b),
    raised: hex(0x29313d),
    hover: hex(0x364152),
    text: hex(0xe9edf2),
    quiet: hex(0x9aa6b6),
    accent: ACCENT,
    allowed: ALLOWED,
    refused: hex(0xf0716b),
    chart: hex(0x7399cf),
};

const LIGHT: Palette = Palette {
    bar: hex(0xeeeae1),
    panel: hex(0xfcfaf5),
    raised: hex(0xe2ddd1),
    hover: hex(0xd3ccbc),
    text: hex(0x1f242b),
    quiet: hex(0x555d69),
    accent: hex(0x7f5400),
    allowed: hex(0x146b41),
    refused: hex(0xad2722),
    chart: hex(0x3f6cab),
};

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, weight, family) in
        [("regular", Weight::Regular, regular(BODY).family), ("bold", Weight::Bold, bold(BODY).family)]
    {
        let mut data = FontData::from_static(FONT);
        data.tweak.coords = VariationCoords::new([(b"wght", weight.axis())]);
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        fonts.families.insert(family, std::iter::once(name.to_owned()).chain(fallbacks.clone()).collect());
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(Theme::Dark, |style| apply(style, &DARK));
    ctx.style_mut_of(Theme::Light, |style| apply(style, &LIGHT));
}

/// Controls that lie on the felt take its colours, whatever the theme.
pub fn dress_for_felt(ui: &mut Ui) {
    let (raised, hover) = (hex(0x25614e), hex(0x2f735e));
    let felt = Palette { bar: hex(0x0d3127), raised, hover, text: ON_FELT, quiet: QUIET_ON_FELT, ..DARK };
    ui.visuals_mut().dark_mode = true;
    colour(ui.visuals_mut(), &felt);
}

fn apply(style: &mut egui::Style, colours: &Palette) {
    let sizes = [
        (TextStyle::Small, SMALL),
        (TextStyle::Body, BODY),
        (TextStyle::Button, BODY),
        (TextStyle::Monospace, BODY),
    ];
    style.text_styles = sizes.into_iter().map(|(role, size)| (role, regular(size))).collect();
    style.text_styles.insert(TextStyle::Heading, bold(TITLE));
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
    style.always_scroll_the_only_direction = true;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, GAP);
    spacing.button_padding = vec2(12.0, 5.0);
    spacing.interact_size = vec2(40.0, CONTROL_HEIGHT);
    spacing.menu_margin = Margin::same(8);
    (spacing.icon_width, spacing.icon_width_inner, spacing.icon_spacing) = (18.0, 10.0, GAP);
    (spacing.slider_rail_height, spacing.combo_height, spacing.tooltip_width) = (5.0, 340.0, 380.0);
    // Always in view, since a hidden bar hides that there is more.
    spacing.scroll = egui::style::ScrollStyle {
        bar_width: 7.0,
        handle_min_length: 28.0,
        ..egui::style::ScrollStyle::solid()
    };

    let visuals = &mut style.visuals;
    let shadow = Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(90) };
    (visuals.window_shadow, visuals.popup_shadow) = (shadow, shadow);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (BOX_RADIUS.into(), BOX_RADIUS.into());
    (visuals.panel_fill, visuals.window_fill) = (colours.panel, colours.panel);
    visuals.window_stroke = Stroke::new(1.0, colours.hover);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;
    colour(visuals, colours);
}

fn colour(visuals: &mut egui::Visuals, colours: &Palette) {
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (colours.bar, colours.raised.gamma_multiply(0.45));
    (visuals.weak_text_color, visuals.hyperlink_color) = (Some(colours.quiet), colours.accent);
    (visuals.error_fg_color, visuals.warn_fg_color) = (colours.refused, colours.accent);
    visuals.text_cursor.stroke = Stroke::new(2.0, colours.accent);
    visuals.selection.bg_fill = colours.panel.lerp_to_gamma(ACCENT, 0.3);
    visuals.selection.stroke = Stroke::new(1.5, colours.text);
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, colours.panel, Stroke::new(1.0, colours.raised)),
        (&mut widgets.inactive, colours.raised, Stroke::NONE),
        (&mut widgets.hovered, colours.hover, Stroke::NONE),
        // This is also how egui shows the keyboard's focus.
        (&mut widgets.active, colours.hover, Stroke::new(2.0, colours.accent)),
        (&mut widgets.open, colours.hover, Stroke::NONE),
    ];
    for (state, fill, outline) in states {
        (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (fill, fill, outline);
        (state.fg_stroke, state.corner_radius, state.expansion) =
            (Stroke::new(1.5, colours.text), RADIUS.into(), 0.0);
    }
    visuals.widgets.inactive.bg_fill = colours.hover;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::face::Colour;

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        let mut pairs = vec![(ON_ACCENT, ACCENT)];
        for theme in [&DARK, &LIGHT] {
            let inks = [theme.text, theme.quiet, theme.accent, theme.allowed, theme.refused];
            pairs.extend(
                inks.into_iter()
                    .flat_map(|ink| [theme.bar, theme.panel, theme.raised].map(|ground| (ink, ground))),
            );
        }
        let inks = [ON_FELT, QUIET_ON_FELT, ACCENT, ALLOWED, REFUSED];
        pairs.extend(inks.into_iter().flat_map(|ink| [FELT, FELT_DEEP, BUBBLE].map(|ground| (ink, ground))));
        for (ink, ground) in pairs {
            let [a, b] = [ink, ground].map(|colour| Colour([colour.r(), colour.g(), colour.b()]));
            assert!(a.contrast(b) >= 4.5, "{ink:?} on {ground:?}: {}", a.contrast(b));
        }
    }
}
