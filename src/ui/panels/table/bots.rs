//! Letting the bots move at a pace that a person can follow: a pause, the card shown, the card played.

use super::dragging::Dragging;
use super::scene::{Revision, Scene};
use super::stage;
use crate::abilities::game::Move;
use crate::formats::saved::settings::Pace;
use crate::support::history::MOST_MOVES;
use crate::ui::cards::motion;
use crate::ui::context::Cx;
use crate::ui::kit::job::Job;
use crate::ui::kit::memo::Memo;

/// How long the last move is left to sink in, and how long the next card is shown, in seconds.
fn seconds(pace: Pace) -> (f64, f64) {
    match pace {
        Pace::Slow => (0.8, 2.6),
        Pace::Normal => (0.45, 1.3),
        Pace::Fast => (0.15, 0.4),
    }
}

struct Turn {
    choosing: Job<Option<Move>>,
    is_shown: bool,
    is_hurried: bool,
    /// When the next step is taken.
    due: f64,
}

#[derive(Default)]
pub struct Bots {
    turn: Memo<Revision, Turn>,
    shown: Option<(Revision, Move)>,
}

impl Bots {
    /// They move only while the table is in view, or phones are waiting for them.
    pub fn tick(&mut self, scene: &mut Scene, dragging: &mut Dragging, cx: &mut Cx) {
        let session = scene.session();
        if session.bot_to_move().is_none()
            || scene.is_looking_back()
            || !cx.in_front && !scene.cover.is_watched
            || session.moves() >= MOST_MOVES
        {
            return;
        }
        let (pause, showing) = seconds(cx.settings.bot_pace);
        let turn = self.turn.get(scene.revision(), || {
            let session = session.clone();
            let choosing = Job::spawn(cx.ctx, move |_| session.bots_choice());
            Turn { choosing, is_shown: false, is_hurried: false, due: cx.now() + pause }
        });
        let Some(&Some(made)) = turn.choosing.value() else { return };
        if turn.is_hurried || turn.is_shown && cx.now() >= turn.due {
            dragging.make(scene, made, stage::place(dragging.spots.hand).center(), cx);
            return;
        }
        if cx.now() >= turn.due {
            (turn.is_shown, turn.due) = (true, cx.now() + showing);
            self.shown = Some((scene.revision(), made));
            if let Some(mat) = dragging.spots.mat(made.by()) {
                motion::launch(cx.ctx, stage::slide(), mat.left_center());
            }
        }
        cx.ctx.request_repaint_after_secs((turn.due - cx.now()) as f32);
    }

    /// The move that a bot is about to make.
    pub fn shown(&self, scene: &Scene) -> Option<Move> {
        let (revision, made) = self.shown?;
        (revision == scene.revision() && !scene.is_looking_back()).then_some(made)
    }

    /// Has the bot whose turn it is move as soon as it has chosen.
    pub fn hurry(&mut self, cx: &Cx) {
        if let Some(turn) = self.turn.last_mut() {
            turn.is_hurried = true;
            cx.ctx.request_repaint();
        }
    }
}
