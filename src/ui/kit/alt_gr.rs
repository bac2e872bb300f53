//! Ctrl+Alt is AltGr on Windows, and types letters. egui would take it for Ctrl.

use egui::{Context, Event, Plugin, RawInput};

/// Takes such key presses out of the input, so that no shortcut sees them, not even egui's own.
pub struct AltGrIsNotCtrl;

impl Plugin for AltGrIsNotCtrl {
    fn debug_name(&self) -> &'static str {
        "AltGr is not Ctrl"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.retain(|event| match event {
            Event::Key { pressed: true, modifiers, .. } => {
                !(modifiers.alt && (modifiers.ctrl || modifiers.command))
            }
            _ => true,
        });
    }
}
