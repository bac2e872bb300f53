//! Cards sliding to where they belong. None of this is game state.

use egui::{Context, Id, Pos2};

use crate::ui::kit::theme::SLIDE_SECONDS;

#[derive(Clone, Copy)]
struct Slide {
    from: Pos2,
    /// Unknown until the card is next drawn.
    to: Option<Pos2>,
    start: f64,
    /// When it was last drawn. A card that was out of view does not slide in from where it once was.
    pass: u64,
}

#[derive(Clone, Copy, Default)]
struct Off(bool);

pub fn set_enabled(ctx: &Context, enabled: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Off(!enabled)));
}

/// Makes the card with this id come from `from` when it is next drawn.
pub fn launch(ctx: &Context, id: Id, from: Pos2) {
    let slide = Slide { from, to: None, start: 0.0, pass: ctx.cumulative_pass_nr() };
    ctx.data_mut(|data| data.insert_temp(id, slide));
    ctx.request_repaint();
}

/// Where to draw a card that follows its place whenever that moves.
pub fn glide(ctx: &Context, id: Id, to: Pos2) -> Pos2 {
    position(ctx, id, to, true)
}

/// Where to draw a card that slides only when launched, as one in a scrolling row must.
pub fn settle(ctx: &Context, id: Id, to: Pos2) -> Pos2 {
    position(ctx, id, to, false)
}

fn position(ctx: &Context, id: Id, to: Pos2, follows: bool) -> Pos2 {
    let (now, pass) = (ctx.input(|input| input.time), ctx.cumulative_pass_nr());
    let (known, off) = ctx.data(|data| (data.get_temp::<Slide>(id), data.get_temp::<Off>(Id::NULL)));
    let share = |slide: &Slide| ((now - slide.start) as f32 / SLIDE_SECONDS).clamp(0.0, 1.0);
    let along = |slide: &Slide, to| slide.from.lerp(to, egui::emath::easing::cubic_out(share(slide)));
    let slide = match known.filter(|slide| slide.pass + 2 >= pass && !off.unwrap_or_default().0) {
        None => Slide { from: to, to: Some(to), start: f64::NEG_INFINITY, pass },
        Some(slide) => match slide.to {
            None => Slide { to: Some(to), start: now, pass, ..slide },
            Some(old) if follows && old != to => {
                Slide { from: along(&slide, old), to: Some(to), start: now, pass }
            }
            Some(_) => Slide { to: Some(to), pass, ..slide },
        },
    };
    ctx.data_mut(|data| data.insert_temp(id, slide));
    if share(&slide) >= 1.0 {
        return to;
    }
    ctx.request_repaint();
    along(&slide, to)
}
