//! Holding a card: dragged by the pointer, or picked up by a click or the keyboard.

use egui::{CursorIcon, Event, Key, Modifiers, PointerButton, Pos2, Rect, Response, Ui, Vec2};

#[derive(Clone, Copy, Debug)]
pub struct Held<K> {
    /// The card's id, never its position.
    pub key: K,
    /// Where it is now.
    pub rect: Rect,
    /// While it is dragged, from its corner to the pointer.
    grab: Option<Vec2>,
}

impl<K> Held<K> {
    pub fn is_dragged(&self) -> bool {
        self.grab.is_some()
    }
}

/// How a drag ended.
pub struct Release<K> {
    pub held: Held<K>,
    /// `None` if it was called off.
    pub at: Option<Pos2>,
}

pub struct Carry<K>(Option<Held<K>>);

impl<K> Default for Carry<K> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: Copy + PartialEq> Carry<K> {
    pub fn held(&self) -> Option<Held<K>> {
        self.0
    }

    pub fn let_go(&mut self) -> Option<Held<K>> {
        self.0.take()
    }

    pub fn is_dragging(&self, key: K) -> bool {
        self.0.is_some_and(|held| held.key == key && held.is_dragged())
    }

    /// The card that a click or a key has taken up.
    pub fn picked(&self) -> Option<K> {
        self.0.filter(|held| !held.is_dragged()).map(|held| held.key)
    }

    pub fn has_picked(&self, key: K) -> bool {
        self.picked() == Some(key)
    }

    /// Lets the card that was drawn in `rect` be taken up, or put down by a second click.
    pub fn offer(&mut self, response: &Response, key: K, rect: Rect) {
        response.clone().on_hover_cursor(CursorIcon::Grab);
        if response.drag_started_by(PointerButton::Primary) {
            let grabbed_at =
                response.ctx.input(|input| input.pointer.press_origin()).unwrap_or(rect.center());
            self.0 = Some(Held { key, rect, grab: Some(grabbed_at - rect.min) });
        } else if response.clicked() {
            self.0 = (!self.has_picked(key)).then_some(Held { key, rect, grab: None });
        }
    }

    /// Follows the pointer. Call it once a frame, before drawing.
    pub fn update(&mut self, ui: &Ui) -> Option<Release<K>> {
        let held = self.0.as_mut()?;
        let escaped = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        let Some(grab) = held.grab else {
            self.0.take_if(|_| escaped);
            return None;
        };
        // In a slow frame the pointer may have moved on since it let go.
        let release = |event: &Event| match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => Some(pos),
            _ => None,
        };
        let (pointer, down, released_at, focus_lost) = ui.input(|input| {
            let released_at = input.events.iter().find_map(release);
            (
                released_at.or(input.pointer.interact_pos()),
                input.pointer.primary_down() && released_at.is_none(),
                released_at,
                input.events.contains(&Event::WindowFocused(false)),
            )
        });
        if let Some(pointer) = pointer {
            held.rect = Rect::from_min_size(pointer - grab, held.rect.size());
        }
        if down && !escaped && !focus_lost {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            return None;
        }
        let at = released_at.filter(|_| !escaped && !focus_lost);
        self.0.take().map(|held| Release { held, at })
    }
}
