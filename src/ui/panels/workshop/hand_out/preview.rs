//! One page or image at a time, drawn as the file will have it.

use egui::{Color32, ColorImage, Id, Rect, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2};

use super::choices::{Choices, Options};
use crate::abilities::CardSet;
use crate::export::Raster;
use crate::messages::{Language, tr};
use crate::ui::context::Cx;
use crate::ui::kit::job::Job;
use crate::ui::kit::memo::Same;
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP, RADIUS, WIDE_GAP, palette};
use crate::ui::kit::widgets;

/// Small print is easier to make out when it is drawn larger and shrunk.
const OVERSAMPLING: f32 = 1.5;
const MOST_PIXELS: f32 = 2_048.0;

#[derive(Default)]
pub struct Preview {
    pub page: usize,
    /// What was last asked to be drawn, with its room in pixels.
    asked: Option<(Same<CardSet>, Options, usize, Vec2)>,
    job: Job<Option<ColorImage>>,
    texture: Option<TextureHandle>,
}

fn draw(choices: &Choices, index: usize, room: Vec2, lang: Language) -> Option<ColorImage> {
    let page = choices.page(index, lang)?;
    let pixels = Raster::default().pixels(&page, (room / Vec2::from(page.size)).min_elem())?;
    Some(ColorImage::from_rgba_premultiplied(pixels.size.map(|side| side as usize), &pixels.rgba))
}

impl Preview {
    pub fn show(&mut self, ui: &mut Ui, size: Vec2, choices: &Choices, pages: usize, cx: &mut Cx) {
        self.page = self.page.min(pages.saturating_sub(1));
        let (_, well) = ui.allocate_space(size - vec2(0.0, CONTROL_HEIGHT + GAP));
        self.pager(ui, pages, cx.lang);
        let room = well.shrink(WIDE_GAP);
        self.refresh(choices, room.size(), cx);
        ui.painter().rect_filled(well, RADIUS, palette(ui).hover);
        if let Some(texture) = &self.texture {
            let shape = Vec2::from(texture.resolution().map(|side| side as f32));
            let page = Rect::from_center_size(room.center(), shape * (room.size() / shape).min_elem());
            let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            ui.painter().image(texture.id(), page, whole, Color32::WHITE);
        }
        widgets::describe(ui, well, Id::unique("page preview"), || tr!(cx.lang, "print-preview"));
    }

    fn pager(&mut self, ui: &mut Ui, pages: usize, lang: Language) {
        ui.add_enabled_ui(pages > 1, |ui| {
            ui.horizontal(|ui| {
                // It goes round, since the back and the rules come last.
                for (icon, name, step) in [
                    ("‹", tr!(lang, "print-previous"), pages.saturating_sub(1)),
                    ("›", tr!(lang, "print-next"), 1),
                ] {
                    if widgets::icon_button(ui, icon, name).clicked() {
                        self.page = (self.page + step) % pages.max(1);
                    }
                }
                ui.label(tr!(lang, "print-page", page = pages.min(self.page + 1), pages = pages));
            })
        });
    }

    /// One page is drawn at a time, and the last one stays in view meanwhile.
    fn refresh(&mut self, choices: &Choices, room: Vec2, cx: &mut Cx) {
        if let Some(image) = self.job.take() {
            self.texture = image.map(|image| cx.ctx.load_texture("page", image, TextureOptions::LINEAR));
        }
        let room = (room * cx.ctx.pixels_per_point() * OVERSAMPLING).min(Vec2::splat(MOST_PIXELS)).round();
        let wanted = Some((Same(choices.set.clone()), choices.options, self.page, room));
        if !self.job.is_running() && self.asked != wanted {
            let (choices, index, lang) = (choices.clone(), self.page, cx.lang);
            (self.asked, self.job) = (wanted, Job::spawn(cx.ctx, move |_| draw(&choices, index, room, lang)));
        }
    }
}
