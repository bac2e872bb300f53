//! Finds the controls that are out of reach, or that lie over one another.

use std::collections::{BTreeSet, HashSet};

use egui::{Id, Rect};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

/// Rounding to pixels may cut this much off a control, or let two share an edge.
const ROUNDING: f32 = 1.0;
/// A text may be taller than the area that scrolls it, so this much of its height is enough.
const ENOUGH_HEIGHT: f32 = 100.0;
/// A row or a card has at least this many times the area of a control that belongs on it.
const HOLDER_RATIO: f32 = 4.0;
/// Nested scroll areas take a frame each to move, and one more to draw.
const FRAMES_TO_SCROLL: usize = 4;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    OutOfReach(String),
    Overlap { under: String, over: String },
}

/// Something that Tab stops at, with no dialog in front of it.
struct Control {
    id: Id,
    name: String,
    is_a_tick_box: bool,
    layer: egui::LayerId,
    rect: Rect,
    /// What the window and the clip leave of it.
    visible: Rect,
}

impl Control {
    fn is_in_view(&self) -> bool {
        self.visible.width() + ROUNDING >= self.rect.width()
            && self.visible.height() + ROUNDING >= self.rect.height().min(ENOUGH_HEIGHT)
    }

    fn touches(&self, other: &Self) -> bool {
        self.layer == other.layer && self.visible.intersect(other.visible).size().min_elem() > ROUNDING
    }

    /// A control may sit on its row or card: wholly within it, and far smaller. Only a tick box may be pinned
    /// across its top edge, as at the table, where inside the card it would cover the name.
    fn holds(&self, over: &Self) -> bool {
        let pinned = if over.is_a_tick_box { over.rect.size() / 2.0 } else { egui::Vec2::ZERO };
        let room = Rect::from_min_max(
            self.rect.min - egui::vec2(0.0, pinned.y),
            self.rect.max + egui::vec2(pinned.x, 0.0),
        );
        room.expand(ROUNDING).contains_rect(over.rect) && self.rect.area() >= HOLDER_RATIO * over.rect.area()
    }
}

fn node<'a>(harness: &'a Harness, id: Id) -> Option<Node<'a>> {
    harness.query_by(move |node| node.locate().0 == id.accesskit_id())
}

/// Within a layer, from the back to the front.
fn controls(harness: &Harness) -> Vec<Control> {
    let ctx = &harness.ctx;
    let drawn = ctx.viewport(|viewport| viewport.prev_pass.widgets.clone());
    let in_front =
        drawn.layers().filter(|(layer, _)| ctx.memory(|memory| memory.allows_interaction(**layer)));
    in_front
        .flat_map(|(_, widgets)| widgets)
        .filter(|widget| widget.visible && widget.sense.is_focusable())
        .map(|widget| Control {
            id: widget.id,
            name: node(harness, widget.id)
                .and_then(|node| node.accesskit_node().label())
                .unwrap_or_else(|| format!("unnamed at {:?}", widget.rect)),
            is_a_tick_box: node(harness, widget.id)
                .is_some_and(|node| node.accesskit_node().toggled().is_some()),
            layer: widget.layer_id,
            rect: widget.rect,
            visible: widget.interact_rect.intersect(ctx.content_rect()),
        })
        .collect()
}

fn overlaps(controls: &[Control]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (place, over) in controls.iter().enumerate() {
        for under in &controls[..place] {
            if under.touches(over) && !under.holds(over) {
                faults.push(Fault::Overlap { under: under.name.clone(), over: over.name.clone() });
            }
        }
    }
    faults
}

/// Scrolls to each control that is not in view, and so may leave the window scrolled.
pub fn faults(harness: &mut Harness) -> Vec<Fault> {
    let (in_view, hidden): (Vec<_>, Vec<_>) = controls(harness).into_iter().partition(Control::is_in_view);
    assert!(!in_view.is_empty(), "no control is in view");
    let mut faults = BTreeSet::from_iter(overlaps(&controls(harness)));
    let mut reached = HashSet::new();
    for control in hidden {
        // A long list draws only the rows near its view, so earlier scrolling may have dropped this one.
        let Some(node) = node(harness, control.id).filter(|_| !reached.contains(&control.id)) else {
            continue;
        };
        node.scroll_to_me();
        harness.run_steps(FRAMES_TO_SCROLL);
        let now = controls(harness);
        faults.extend(overlaps(&now));
        reached.extend(now.iter().filter(|own| own.is_in_view()).map(|own| own.id));
        if !reached.contains(&control.id) {
            faults.insert(Fault::OutOfReach(control.name));
        }
    }
    faults.into_iter().collect()
}

/// The check itself, on faults that are planted in a small window.
mod planted {
    use egui::{Button, ScrollArea, Sense, Ui, pos2, vec2};

    use super::*;

    fn faults_in(contents: impl Fn(&mut Ui)) -> Vec<Fault> {
        let mut harness = Harness::builder().with_size([300.0, 200.0]).build_ui(|ui| {
            button(ui, "Sound", [10.0, 10.0]);
            contents(ui);
        });
        faults(&mut harness)
    }

    fn faults_in_scroll_area(buttons: [(&str, [f32; 2]); 2]) -> Vec<Fault> {
        faults_in(|ui| {
            ScrollArea::vertical().show(ui, |ui| {
                let top = ui.max_rect().top();
                for (name, [x, y]) in buttons {
                    button(ui, name, [x, top + y]);
                }
            });
        })
    }

    fn button(ui: &mut Ui, name: &str, [x, y]: [f32; 2]) {
        ui.put(Rect::from_min_size(pos2(x, y), vec2(60.0, 20.0)), Button::new(name));
    }

    fn row(ui: &mut Ui) {
        let row = ui.allocate_rect(Rect::from_min_size(pos2(10.0, 50.0), vec2(200.0, 40.0)), Sense::click());
        row.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, "Row"));
    }

    fn overlap(under: &str, over: &str) -> [Fault; 1] {
        [Fault::Overlap { under: under.to_owned(), over: over.to_owned() }]
    }

    #[test]
    fn a_control_that_the_window_or_a_clip_cuts_off_is_out_of_reach() {
        let lost = [Fault::OutOfReach("Lost".to_owned())];
        for corner in [[270.0, 50.0], [10.0, 190.0], [-30.0, 50.0], [10.0, 500.0]] {
            assert_eq!(faults_in(|ui| button(ui, "Lost", corner)), lost, "{corner:?}");
        }
        let clipped = faults_in(|ui| {
            ui.set_clip_rect(ui.clip_rect().with_max_x(100.0));
            button(ui, "Lost", [80.0, 50.0]);
        });
        assert_eq!(clipped, lost);
    }

    #[test]
    fn scrolling_reaches_a_control_only_in_the_direction_that_scrolls() {
        let scrolled = faults_in_scroll_area([("Below", [10.0, 500.0]), ("Beside", [500.0, 600.0])]);
        assert_eq!(scrolled, [Fault::OutOfReach("Beside".to_owned())]);
    }

    #[test]
    fn controls_may_be_neighbours_but_not_overlap_even_out_of_view() {
        assert_eq!(faults_in(|ui| button(ui, "Next", [70.0, 10.0])), []);
        assert_eq!(faults_in(|ui| button(ui, "Next", [60.0, 10.0])), overlap("Sound", "Next"));
        assert_eq!(faults_in(|ui| button(ui, "Same", [10.0, 10.0])), overlap("Sound", "Same"));
        let scrolled = faults_in_scroll_area([("One", [10.0, 500.0]), ("Two", [20.0, 505.0])]);
        assert_eq!(scrolled, overlap("One", "Two"));
    }

    #[test]
    fn a_small_control_may_sit_on_its_row_but_not_under_it_or_across_its_edge() {
        let on_row = |corner| {
            faults_in(|ui| {
                row(ui);
                button(ui, "Tick", corner);
            })
        };
        assert_eq!(on_row([140.0, 60.0]), []);
        assert_eq!(on_row([180.0, 60.0]), overlap("Row", "Tick"));
        let under_row = faults_in(|ui| {
            button(ui, "Tick", [140.0, 60.0]);
            row(ui);
        });
        assert_eq!(under_row, overlap("Tick", "Row"));
    }
}
