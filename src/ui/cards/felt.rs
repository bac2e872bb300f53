//! Words and controls that lie on the green felt.

use egui::{Align2, Id, Pos2, Rect, Ui, vec2};

use crate::ui::kit::painted;
use crate::ui::kit::theme::{BODY, FELT_DEEP, ON_FELT, QUIET_ON_FELT, bold, regular};
use crate::ui::kit::widgets::{describe, line, within};

/// A large figure with a headline beside it, and a quieter line under that.
pub fn headline(ui: &Ui, area: Rect, figure: &str, [first, second]: &[String; 2]) {
    let big = ui.painter().text(area.left_center(), Align2::LEFT_CENTER, figure, bold(52.0), ON_FELT);
    let (at, width) = (big.right_center() + vec2(12.0, 0.0), area.right() - big.right() - 12.0);
    painted::label(ui.painter(), at, Align2::LEFT_BOTTOM, first, (bold(17.0), ON_FELT), width);
    ui.painter().galley(
        at + vec2(0.0, 3.0),
        ui.painter().layout(second.clone(), regular(BODY), QUIET_ON_FELT, width),
        ON_FELT,
    );
    describe(ui, area, Id::unique("headline"), || format!("{figure} {first}. {second}"));
}

pub fn title(ui: &Ui, at: Pos2, text: &str, width: f32) {
    let rect = painted::label(ui.painter(), at, Align2::LEFT_TOP, text, (bold(13.0), QUIET_ON_FELT), width);
    describe(ui, rect, ui.scope_id().with(("title", at.x as i32, at.y as i32)), || text.to_owned());
}

/// The strip of controls along the foot of the felt. Returns the felt above it.
pub fn controls(ui: &mut Ui, felt: Rect, controls: impl FnOnce(&mut Ui)) -> Rect {
    let (above, strip) = felt.split_top_bottom_at_y(felt.bottom() - 60.0);
    ui.painter().rect_filled(strip, 0, FELT_DEEP);
    within(ui, strip.shrink2(vec2(24.0, 0.0)), line(), controls);
    above
}
