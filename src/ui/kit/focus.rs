//! The keyboard's focus: showing it, and finding it a place when egui would drop it.

use egui::{Context, Event, FocusDirection, Id, Key, Stroke, StrokeKind, Ui, WidgetRect};

use super::theme::{FOCUS_EDGE, FOCUS_RING, RADIUS};

pub const RING_WIDTH: f32 = 4.0;
const EDGE_WIDTH: f32 = 1.5;
const LONGEST_TRAIL: usize = 200;

/// The controls that have had the focus since the mouse was last used, the latest last.
#[derive(Clone, Default)]
struct Trail(Vec<Id>);

fn with_trail<T>(ctx: &Context, act: impl FnOnce(&mut Vec<Id>) -> T) -> T {
    ctx.data_mut(|data| act(&mut data.get_temp_mut_or_default::<Trail>(Id::unique("focus trail")).0))
}

fn focused(ctx: &Context) -> Option<Id> {
    ctx.memory(egui::Memory::focused)
}

/// A control that has been drawn in this frame, and is not disabled or behind a dialog.
fn usable(ctx: &Context, id: Id) -> Option<WidgetRect> {
    let widget = ctx.viewport(|viewport| viewport.this_pass.widgets.get(id).copied())?;
    (widget.enabled && ctx.memory(|memory| memory.allows_interaction(widget.layer_id))).then_some(widget)
}

/// Whether the keyboard has been moving the focus since the mouse was last used.
pub fn is_in_use(ctx: &Context) -> bool {
    with_trail(ctx, |trail| !trail.is_empty())
}

/// Whether this frame began with no control that Enter would press. A field passes it on.
pub fn is_enter_free(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(Id::unique("enter is free"))).unwrap_or_default()
}

/// Call it before anything is drawn.
pub fn begin_frame(ctx: &Context) {
    let is_free = (focused(ctx).is_none() || ctx.text_edit_focused()) && !egui::Popup::is_any_open(ctx);
    ctx.data_mut(|data| data.insert_temp(Id::unique("enter is free"), is_free));
    // A held Enter would go on to press whatever takes the focus next, such as the cover of a hand.
    let is_held =
        |event: &Event| matches!(event, Event::Key { key: Key::Enter | Key::Space, repeat: true, .. });
    if !ctx.text_edit_focused() {
        ctx.input_mut(|input| input.events.retain(|event| !is_held(event)));
    }
    let is_mouse = |event: &Event| matches!(event, Event::PointerButton { .. } | Event::MouseWheel { .. });
    if ctx.input(|input| input.events.iter().any(is_mouse)) {
        with_trail(ctx, Vec::clear);
    }
    // After Escape, or Enter in a field, Tab comes back there and does not start from the top.
    if focused(ctx).is_none()
        && ctx.input(|input| input.key_pressed(Key::Tab))
        && let Some(last) =
            with_trail(ctx, |trail| trail.last().copied()).and_then(|id| ctx.read_response(id))
        && last.enabled()
        && ctx.memory(|memory| memory.allows_interaction(last.layer_id))
    {
        with_trail(ctx, Vec::pop);
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        last.request_focus();
    }
}

/// Call it after everything is drawn.
pub fn end_frame(ctx: &Context) {
    let (focus, trail) = (focused(ctx), with_trail(ctx, |trail| trail.clone()));
    if let Some(widget) = focus.and_then(|id| usable(ctx, id)) {
        with_trail(ctx, |trail| {
            trail.retain(|&id| id != widget.id);
            trail.push(widget.id);
            trail.drain(..trail.len().saturating_sub(LONGEST_TRAIL));
        });
        // A field shows its own outline and cursor.
        if !ctx.text_edit_focused() {
            ring(ctx, &widget);
        }
    } else if let Some(&last) = trail.last()
        && focus.is_none_or(|id| id == last)
        && usable(ctx, last).is_none()
        && let Some(place) = trail.iter().rposition(|&id| usable(ctx, id).is_some())
    {
        // The control is gone, as when its dialog has closed, so back to the one before it.
        with_trail(ctx, |trail| trail.truncate(place));
        ctx.memory_mut(|memory| memory.request_focus(trail[place]));
        ctx.request_repaint();
    }
}

/// In two tones, so that it shows on felt, on a card and in either theme.
fn ring(ctx: &Context, widget: &WidgetRect) {
    let painter = ctx.layer_painter(widget.layer_id).with_clip_rect(widget.interact_rect.expand(RING_WIDTH));
    for (width, colour) in [(RING_WIDTH, FOCUS_RING), (EDGE_WIDTH, FOCUS_EDGE)] {
        painter.rect_stroke(widget.rect, RADIUS, Stroke::new(width, colour), StrokeKind::Outside);
    }
}

/// For the inside of a scroll area: brings the control that the keyboard has just reached into
/// view, with `margin` points above and below it.
pub fn following<T>(ui: &mut Ui, margin: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let ctx = ui.ctx().clone();
    let drawn = || focused(&ctx).and_then(|id| usable(&ctx, id));
    let is_elsewhere = drawn().is_some();
    let result = contents(ui);
    if let Some(widget) = drawn().filter(|widget| !is_elsewhere && widget.layer_id == ui.layer_id())
        && with_trail(&ctx, |trail| trail.last() != Some(&widget.id))
        && !ui.input(|input| input.pointer.any_down() || input.pointer.any_released())
    {
        // At once, or quick keys would outrun the rows that a list has drawn.
        let at_once = egui::style::ScrollAnimation::none();
        ui.scroll_to_rect_animation(widget.rect.expand2(egui::vec2(RING_WIDTH, margin)), None, at_once);
    }
    result
}
