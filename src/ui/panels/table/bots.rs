//! Letting the bots move at a pace that a person can follow.

use egui::vec2;

use super::dragging::Dragging;
use super::scene::{Revision, Scene};
use crate::abilities::game::Move;
use crate::abilities::history::MOST_MOVES;
use crate::ui::context::Cx;
use crate::ui::kit::job::Job;
use crate::ui::kit::memo::Memo;
use crate::ui::kit::theme::BOT_SECONDS;

/// How far into its mat a bot's card starts: at about its name.
const CARD_START: f32 = 60.0;

struct Turn {
    choice: Option<Job<Option<Move>>>,
    due: f64,
}

#[derive(Default)]
pub struct Bots(Memo<Revision, Turn>);

impl Bots {
    /// They move only while the table is in view.
    pub fn tick(&mut self, scene: &mut Scene, dragging: &mut Dragging, cx: &mut Cx) {
        let session = scene.session();
        if session.bot_to_move().is_none()
            || scene.is_looking_back()
            || !cx.in_front
            || session.moves() >= MOST_MOVES
        {
            return;
        }
        let turn = self.0.get(scene.revision(), || {
            let session = session.clone();
            Turn {
                choice: Some(Job::spawn(cx.ctx, move |_| session.bots_choice())),
                due: cx.now() + BOT_SECONDS,
            }
        });
        if cx.now() < turn.due {
            cx.ctx.request_repaint_after_secs((turn.due - cx.now()) as f32);
        } else if let Some(made) = cx.finished(&mut turn.choice).flatten() {
            let mat = dragging.spots.mat(made.by());
            let from = mat.map_or(dragging.spots.draw_pile, |mat| mat.left_center() + vec2(CARD_START, 0.0));
            dragging.make(scene, made, from, cx);
        }
    }
}
