//! The line between the mats and the hand.

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Id, Rect, Ui, vec2};

use super::news;
use super::scene::Scene;
use crate::abilities::game::Game;
use crate::messages::abilities::LogLine;
use crate::messages::{Language, tr};
use crate::ui::kit::theme::{
    ACCENT, FELT_LINE, HEADING, MARGIN, ON_FELT, QUIET_ON_FELT, REFUSED, bold, regular,
};
use crate::ui::kit::{painted, widgets};

pub const HEIGHT: f32 = 38.0;
const DOT_STEP: f32 = 12.0;
const DOT_RADIUS: f32 = 3.5;
/// The dots for the rounds are left out where they would take more of the strip than this.
const DOTS_SHARE: f32 = 0.17;

pub struct Strip<'a> {
    pub scene: &'a Scene,
    /// Why the last move was not made. It has the strip to itself.
    pub refusal: Option<&'a str>,
    pub scale: f32,
    pub lang: Language,
}

impl Strip<'_> {
    pub fn show(&self, ui: &Ui, strip: Rect) {
        if let Some(refusal) = self.refusal {
            return self.say(ui, strip, refusal, REFUSED, Align::Center);
        }
        let (lang, game) = (self.lang, self.scene.shown().game());
        let state = game.map_or_else(
            || tr!(lang, "mode-free"),
            |game| {
                let player = game.table().name(game.starter());
                tr!(lang, "round-of", round = game.round(), rounds = game.rounds(), player = player)
            },
        );
        let (ink, width) = ((bold(HEADING * self.scale), ON_FELT), strip.width() / 2.0);
        let left = painted::label(ui.painter(), strip.left_center(), Align2::LEFT_CENTER, &state, ink, width);
        widgets::describe(ui, left, Id::unique("round"), || state.clone());
        let mut rest = strip.with_min_x(left.right() + MARGIN);
        if let Some(game) = game.filter(|game| self.dots_width(game) <= strip.width() * DOTS_SHARE) {
            for round in 0..game.rounds() {
                let centre = rest.left_center() + vec2(DOT_STEP * self.scale * round as f32, 0.0);
                let colour = if round < game.round() { ACCENT } else { FELT_LINE };
                ui.painter().circle_filled(centre, DOT_RADIUS * self.scale, colour);
            }
            rest.min.x += self.dots_width(game) + MARGIN;
        }
        if let Some((words, ink)) = self.latest() {
            self.say(ui, rest, &words, ink, Align::Max);
        }
    }

    fn dots_width(&self, game: &Game) -> f32 {
        DOT_STEP * self.scale * game.rounds() as f32
    }

    /// What was done to the person at the screen, or else the last move.
    fn latest(&self) -> Option<(String, Color32)> {
        let (lang, session) = (self.lang, self.scene.session());
        let deeds =
            session.open_hand().map(|seat| news::since_last_move(self.scene, seat)).unwrap_or_default();
        if deeds.is_empty() {
            let last = session.entry(self.scene.moves_shown().checked_sub(1)?);
            return Some((LogLine::new(lang, session.table(), last).what, QUIET_ON_FELT));
        }
        let deeds: Vec<String> = deeds.iter().map(|deed| deed.say(session.table(), lang)).collect();
        Some((tr!(lang, "news", deeds = deeds.join("; ")), REFUSED))
    }

    /// On up to two lines, and whole in a tooltip if that is too few.
    fn say(&self, ui: &Ui, area: Rect, words: &str, ink: Color32, align: Align) {
        let mut job = LayoutJob::simple(words.to_owned(), regular(HEADING * self.scale), ink, area.width());
        job.wrap.max_rows = 2;
        let galley = ui.painter().layout_job(job);
        let rect = Align2([align, Align::Center]).align_size_within_rect(galley.size(), area);
        let response = widgets::describe(ui, rect, Id::unique("latest"), || words.to_owned());
        if galley.elided {
            response.on_hover_text(words);
        }
        ui.painter().galley(rect.min, galley, ink);
    }
}
