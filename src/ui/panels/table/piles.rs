//! The draw pile, and the discards, which can be looked through.

use egui::{Align2, Id, Rect, ScrollArea, Sense, Ui, vec2};

use super::dragging::Dragging;
use super::scene::Scene;
use super::spots::{self, Aim};
use crate::abilities::CardCopy;
use crate::messages::card::card_rules;
use crate::messages::{Language, tr};
use crate::ui::cards::{motion, paint};
use crate::ui::context::Cx;
use crate::ui::kit::painted;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{ALLOWED, BODY, QUIET_ON_FELT, SMALL, palette, regular};
use crate::ui::kit::widgets;

const ROW_HEIGHT: f32 = 26.0;

pub fn show(ui: &mut Ui, area: Rect, scene: &mut Scene, dragging: &mut Dragging, scale: f32, cx: &mut Cx) {
    let (lang, area) = (cx.lang, area.with_max_x(area.right() - 12.0));
    let Some(game) = scene.shown().game() else { return };
    let discards = game.discards();
    let size = paint::card_size((area.width() * 1.35).min(area.height() / 2.0 - 34.0 * scale));
    let [draw, top] = [0.25, 0.75].map(|share| {
        Rect::from_center_size((area.lerp_inside([0.5, share]) - vec2(0.0, 10.0)).round(), size)
    });
    let captions = [
        tr!(lang, "draw-pile", count = game.draw_pile_size()),
        tr!(lang, "discards", count = discards.len()),
    ];
    for (pile, caption) in [draw, top].into_iter().zip(&captions) {
        paint::empty_slot(ui.painter(), pile.shrink(1.0));
        painted::label(
            ui.painter(),
            pile.center_bottom() + vec2(0.0, 8.0),
            Align2::CENTER_TOP,
            caption,
            (regular(SMALL * scale), QUIET_ON_FELT),
            area.width() + 22.0,
        );
    }
    for depth in (0..game.draw_pile_size().min(3)).rev() {
        let back = scene.back(size, lang);
        paint::card(ui.painter(), &back, draw.center() + vec2(-2.0, 1.5) * depth as f32);
    }
    widgets::describe(ui, draw, Id::unique("draw pile"), || captions[0].clone());
    let response = widgets::hotspot(ui, top, Id::unique("discards"), Sense::click(), || captions[1].clone());
    if let Some(copy) = discards.last() {
        if response.hovered() {
            scene.pointed.set(Some(copy.card));
        }
        let face = scene.artist(lang).tile(copy.card, scene.printed_worth(copy.card), size.into());
        paint::card(ui.painter(), &face, motion::settle(cx.ctx, spots::discard_slide(), top.center()));
    }
    let is_holding = dragging.carry.held().is_some();
    if is_holding {
        paint::ring(ui.painter(), top, ALLOWED);
    } else {
        widgets::popover(&response, |ui| {
            widgets::heading(ui, &captions[1]);
            list_discards(ui, scene, discards, lang);
        });
        response.clone().on_hover_text(tr!(lang, "discards-explained"));
    }
    (dragging.spots.draw_pile, dragging.spots.discards) = (draw.center(), Some(top));
    if is_holding && response.clicked() {
        dragging.put_picked(scene, Aim::Discards, cx);
    }
}

fn list_discards(ui: &mut Ui, scene: &Scene, discards: &[CardCopy], lang: Language) {
    let set = scene.session().table().set();
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().max_height(300.0).rows(ui, ROW_HEIGHT, discards.len(), |ui, row| {
        let copy = discards[discards.len() - 1 - row];
        let words = format!("{}: {}", set.name(copy.card), card_rules(lang, set, copy.card));
        let row = widgets::list_row(ui, Id::unique(("discarded", copy)), ROW_HEIGHT, false, || words.clone());
        let (at, ink) = (row.rect.left_center(), (regular(BODY), palette(ui).text));
        painted::label(ui.painter(), at, Align2::LEFT_CENTER, &words, ink, row.rect.width());
        if row.hovered() || row.has_focus() {
            scene.pointed.set(Some(copy.card));
        }
        row.clicked()
    });
}
