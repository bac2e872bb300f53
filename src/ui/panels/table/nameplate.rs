//! The end of a mat that says whose it is, and how they stand.

use egui::{Align2, Color32, Id, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::preview::Preview;
use super::scene::Scene;
use crate::abilities::Seat;
use crate::messages::{Language, Say, signed, tr};
use crate::ui::kit::theme::{
    ACCENT, ALLOWED, BODY, GAP, LARGE, ON_FELT, QUIET_ON_FELT, REFUSED, SMALL, WIDE_GAP, bold, regular,
};
use crate::ui::kit::{painted, widgets};

/// On a lower plate the figure stands beside the name, and not under it.
const TALL: f32 = 78.0;
const TALLEST: f32 = 104.0;
const FIGURE: f32 = 34.0;
const LOW_FIGURE: f32 = 22.0;
/// A figure of more characters than this is written smaller.
const SHORT_FIGURE: usize = 3;
const CROWN_WIDTH: f32 = 22.0;
const LOW_CROWN_WIDTH: f32 = 15.0;

pub fn crown(painter: &Painter, centre: Pos2, width: f32) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * width;
    for (x, y) in [(-0.46, -0.24), (0.0, -0.36), (0.46, -0.24)] {
        let spike = vec![at(x, y), at(x * 0.3 + 0.23, 0.22), at(x * 0.3 - 0.23, 0.22)];
        painter.add(Shape::convex_polygon(spike, ACCENT, Stroke::NONE));
        painter.circle_filled(at(x, y), width * 0.075, ACCENT);
    }
    painter.rect_filled(Rect::from_min_max(at(-0.38, 0.18), at(0.38, 0.38)), 1, ACCENT);
}

pub struct Nameplate<'a> {
    pub scene: &'a Scene,
    pub preview: Option<&'a Preview>,
    pub seat: Seat,
    pub scale: f32,
    pub lang: Language,
}

impl Nameplate<'_> {
    pub fn show(&self, ui: &Ui, plate: Rect) {
        let scale = self.scale;
        let inside = plate.with_min_x(plate.left() + WIDE_GAP * scale).with_max_x(plate.right() - GAP / 2.0);
        let name = if plate.height() >= TALL * scale {
            let height = plate.height().min(TALLEST * scale) - WIDE_GAP * scale;
            self.paint_tall(
                ui.painter(),
                Rect::from_center_size(inside.center(), vec2(inside.width(), height)),
            )
        } else {
            self.paint_low(ui.painter(), inside)
        };
        let words = self.words();
        widgets::describe(ui, name, Id::unique(("name", self.seat)), || words.clone()).on_hover_text(&words);
    }

    fn words(&self) -> String {
        let (lang, table) = (self.lang, self.scene.shown().table());
        let mut words = format!("{}: {}", table.name(self.seat), self.role());
        if let Some(game) = self.scene.shown().game() {
            let (score, total) = (game.scores()[self.seat.index()], signed(table.total(self.seat)));
            words += &format!(
                ", {}, {}",
                tr!(lang, "points", score = score),
                tr!(lang, "plate-rate", total = total)
            );
        }
        if self.place() == Some(1) {
            words += &format!(", {}", tr!(lang, "plate-leads"));
        }
        words
    }

    fn role(&self) -> String {
        let (lang, is_lit) = (self.lang, self.scene.is_highlighted(self.seat));
        match (self.scene.shown().game(), self.scene.session().bot(self.seat)) {
            (None, _) if is_lit => tr!(lang, "role-acting"),
            (None, _) => tr!(lang, "role-waiting"),
            (Some(game), _) if is_lit && game.turn().is_none() => tr!(lang, "role-winner"),
            (Some(_), _) if is_lit && self.scene.is_extra_move() => tr!(lang, "role-again"),
            (Some(_), None) if is_lit && self.scene.session().people().count() == 1 => {
                tr!(lang, "role-your-turn")
            }
            (Some(_), _) if is_lit => tr!(lang, "role-to-move"),
            (Some(_), Some(bot)) => bot.say(lang),
            (Some(game), None) => tr!(lang, "card-count", cards = game.hand_size(self.seat)),
        }
    }

    /// Nobody has one while all are level.
    fn place(&self) -> Option<usize> {
        let game = self.scene.shown().game()?;
        (game.standings().leaders().count() < game.scores().len()).then(|| game.standings().place(self.seat))
    }

    /// The score, or in free play the total, with its share of the usual size.
    fn figure(&self) -> (String, f32, Color32) {
        let total = self.scene.shown().table().total(self.seat).into();
        let text =
            self.lang.whole(self.scene.shown().game().map_or(total, |game| game.scores()[self.seat.index()]));
        let share = (SHORT_FIGURE as f32 / text.chars().count() as f32).clamp(0.55, 1.0);
        (text, share * self.scale, if self.place() == Some(1) { ACCENT } else { ON_FELT })
    }

    /// What the mat scores each round, or how the previewed move changes that.
    fn rate(&self, in_words: bool) -> (String, Color32) {
        let total = self.scene.shown().table().total(self.seat);
        let changed =
            self.preview.and_then(|preview| preview.mat(self.seat)).filter(|mat| mat.after != total);
        match (changed, self.scene.shown().game()) {
            (Some(mat), None) => (format!("→ {}", self.lang.whole(mat.after)), ACCENT),
            (Some(mat), Some(_)) => (format!("{} → {}", signed(total), signed(mat.after)), ACCENT),
            (None, None) => (String::new(), QUIET_ON_FELT),
            (None, Some(_)) if in_words => {
                (tr!(self.lang, "plate-rate", total = signed(total)), sign_colour(total))
            }
            (None, Some(_)) => (signed(total), sign_colour(total)),
        }
    }

    /// The name over the role, or over the points that the previewed move gives. They meet `at` that
    /// point. Returns where the name is.
    fn paint_name(&self, painter: &Painter, at: Pos2, size: f32, [name_width, role_width]: [f32; 2]) -> Rect {
        let (name, small) = (self.scene.shown().table().name(self.seat), SMALL * self.scale);
        let (role, ink) = match self.preview.and_then(|preview| preview.points(self.seat)) {
            Some(points) => {
                let words = tr!(self.lang, "plate-points", value = signed(points), count = points.abs());
                (words, (bold(small), sign_colour(points)))
            }
            None if self.scene.is_highlighted(self.seat) => (self.role(), (bold(small), ACCENT)),
            None => (self.role(), (regular(small), QUIET_ON_FELT)),
        };
        painted::label(painter, at, Align2::LEFT_TOP, &role, ink, role_width);
        painted::label(painter, at, Align2::LEFT_BOTTOM, name, (bold(size * self.scale), ON_FELT), name_width)
    }

    fn paint_tall(&self, painter: &Painter, area: Rect) -> Rect {
        let (scale, small, crown_width) = (self.scale, SMALL * self.scale, CROWN_WIDTH * self.scale);
        let widths = [area.width() - crown_width - GAP * scale, area.width()];
        let name = self.paint_name(painter, area.min + vec2(0.0, (LARGE + 4.0) * scale), LARGE, widths);
        let corner = pos2(area.right() - crown_width / 2.0 - GAP / 2.0, name.center().y);
        match self.place() {
            Some(1) => crown(painter, corner, crown_width),
            Some(place) => {
                painter.text(
                    corner,
                    Align2::CENTER_CENTER,
                    format!("{place}."),
                    bold(BODY * scale),
                    QUIET_ON_FELT,
                );
            }
            None => {}
        }
        let ((figure, share, ink), (rate, rate_ink)) = (self.figure(), self.rate(true));
        let at = area.left_bottom() - vec2(0.0, FIGURE * scale / 2.0);
        let figure = painted::label(
            painter,
            at,
            Align2::LEFT_CENTER,
            &figure,
            (bold((FIGURE * share).round()), ink),
            area.width(),
        );
        let (at, lang) = (figure.right_center() + vec2(5.0 * scale, 0.0), self.lang);
        let unit = if self.scene.shown().game().is_some() { tr!(lang, "score") } else { tr!(lang, "total") };
        let width = area.right() + GAP / 2.0 - at.x;
        let fits = painter.layout_no_wrap(rate.clone(), bold(small), rate_ink).size().x <= width;
        let rate = if fits { rate } else { self.rate(false).0 };
        painted::label(painter, at, Align2::LEFT_BOTTOM, &unit, (regular(small), QUIET_ON_FELT), width);
        painted::label(painter, at, Align2::LEFT_TOP, &rate, (bold(small), rate_ink), width);
        name
    }

    fn paint_low(&self, painter: &Painter, area: Rect) -> Rect {
        let ((figure, share, ink), (rate, rate_ink)) = (self.figure(), self.rate(false));
        let (at, crown_width) =
            (area.right_center() + vec2(0.0, 4.0 * self.scale), LOW_CROWN_WIDTH * self.scale);
        let font = bold((LOW_FIGURE * share).round());
        let figure = painter.text(at + vec2(0.0, 2.0), Align2::RIGHT_BOTTOM, figure, font, ink);
        let rate = painter.text(at, Align2::RIGHT_TOP, rate, bold(SMALL * self.scale), rate_ink);
        let mut end = figure.left() - GAP / 2.0;
        if self.place() == Some(1) {
            crown(painter, pos2(end - crown_width / 2.0, figure.center().y), crown_width);
            end -= crown_width + GAP / 2.0;
        }
        let widths = [end - area.left(), rate.left() - GAP / 2.0 - area.left()];
        self.paint_name(painter, pos2(area.left(), at.y - 1.0), BODY + 1.0, widths)
    }
}

fn sign_colour(number: i32) -> Color32 {
    match number {
        1.. => ALLOWED,
        0 => QUIET_ON_FELT,
        _ => REFUSED,
    }
}
