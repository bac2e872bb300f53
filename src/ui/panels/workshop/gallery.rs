//! The faces of the listed cards, in rows on the felt. Only those in view are drawn.

use egui::{EventFilter, Id, Key, Margin, Modifiers, Rect, Sense, Ui, Vec2, vec2};

use super::checked::Checked;
use super::draft::Draft;
use super::follower::{Follower, Grid};
use super::listing::Listed;
use crate::abilities::CardId;
use crate::face::ASPECT;
use crate::messages::tr;
use crate::ui::cards::{enlarged, paint};
use crate::ui::context::Cx;
use crate::ui::kit::theme::{self, ACCENT, BOX_RADIUS, BUBBLE, FELT, ON_FELT, REFUSED};
use crate::ui::kit::{layout, painted, widgets};

const FELT_MARGIN: Margin = Margin::same(4);
/// A card has this much to each side and above it, which is room for its ring.
const CLEARANCE: f32 = 6.0;
/// Under a card, for its number of copies.
const FOOT: f32 = 16.0;
/// From a card's lower edge to the middle of that number.
const PILL_DROP: f32 = 5.0;
/// The ring of the focus goes around that number and the ring of the selection.
const FOCUS_MARGIN: Margin = Margin { bottom: FOOT as i8, ..Margin::same(4) };
const SCROLL_BAR_ROOM: f32 = 10.0;
/// Cards are narrower than this only to make the least number of columns.
const COLUMN_WIDTH: f32 = 160.0;
/// On a huge screen the cards grow, and not their number.
const COLUMNS: (usize, usize) = (2, 8);

#[derive(Default)]
pub struct Gallery {
    follower: Follower,
}

/// The rows and columns that fit a view.
#[derive(Clone, Copy)]
struct Cells {
    grid: Grid,
    width: f32,
    card: Vec2,
}

impl Cells {
    fn fitting(view: Vec2) -> Self {
        let room = view.x - SCROLL_BAR_ROOM;
        let columns = ((room / COLUMN_WIDTH) as usize).clamp(COLUMNS.0, COLUMNS.1);
        let width = (room / columns as f32).floor();
        let card = paint::card_size((width - 2.0 * CLEARANCE) / ASPECT);
        Self {
            grid: Grid { columns, row_height: CLEARANCE + card.y + FOOT, view_height: view.y },
            width,
            card,
        }
    }

    /// From the top left corner of the first cell.
    fn card_at(&self, position: usize) -> Rect {
        let (row, column) = (position / self.grid.columns, position % self.grid.columns);
        let cell = egui::pos2(self.width * column as f32, self.grid.row_height * row as f32);
        Rect::from_min_size(cell + Vec2::splat(CLEARANCE), self.card)
    }

    fn in_view(&self, view: Rect, count: usize) -> std::ops::Range<usize> {
        let rows =
            [(view.top() / self.grid.row_height).floor(), (view.bottom() / self.grid.row_height).ceil()];
        let [first, end] = rows.map(|row| (row as usize * self.grid.columns).min(count));
        first..end
    }
}

impl Gallery {
    /// Returns the place of the card that was chosen.
    pub fn show(&mut self, ui: &mut Ui, draft: &Draft, listed: Listed, cx: &mut Cx) -> Option<usize> {
        let felt = egui::Frame::new().fill(FELT).corner_radius(BOX_RADIUS).inner_margin(FELT_MARGIN);
        let ui = &mut layout::framed(ui, felt);
        theme::dress_for_felt(ui);
        let (view, cells) = (ui.max_rect(), Cells::fitting(ui.max_rect().size()));
        if listed.cards.is_empty() {
            let (words, font) = (tr!(cx.lang, "gallery-empty"), theme::regular(theme::BODY));
            painted::centred(ui.painter(), view, &[(&words, font)], theme::QUIET_ON_FELT);
            return None;
        }
        let scroll = self.follower.scroll_area(listed, draft.selected(), cells.grid).id_salt("gallery");
        let output = scroll.show_viewport(ui, |ui, view| self.cards(ui, view, cells, draft, listed.cards));

        // One stop for Tab, however many cards there are. Its ring is on the selected card if that is in view.
        let (at, shift) =
            (listed.position(draft.selected()), view.min.to_vec2() - vec2(0.0, self.follower.offset));
        let ringed = at
            .map(|at| (cells.card_at(at) + FOCUS_MARGIN).translate(shift).intersect(view))
            .filter(Rect::is_positive);
        let (id, sense) = (Id::unique("gallery"), Sense::focusable_noninteractive());
        let stop = widgets::hotspot(ui, ringed.unwrap_or(view), id, sense, || tr!(cx.lang, "gallery-keys"));
        if output.inner.is_some() {
            stop.request_focus();
        }
        let stepped = stop.has_focus().then(|| step(ui, id, at, listed.cards.len(), cells.grid)).flatten();
        let stepped = stepped.map(|at| listed.cards[at]);
        if let Some(card) = stepped {
            cx.announce(draft.checked().in_words(card));
        }
        output.inner.or(stepped).map(CardId::index)
    }

    /// Returns the one that was clicked.
    fn cards(
        &mut self,
        ui: &mut Ui,
        view: Rect,
        cells: Cells,
        draft: &Draft,
        cards: &[CardId],
    ) -> Option<CardId> {
        self.follower.offset = view.top();
        ui.set_height(cards.len().div_ceil(cells.grid.columns) as f32 * cells.grid.row_height);
        let (checked, shown) = (draft.checked(), cells.in_view(view, cards.len()));
        let clicked = widgets::clicked(shown, |at| {
            let (card, rect) = (cards[at], cells.card_at(at).translate(ui.max_rect().min.to_vec2()));
            let id = Id::unique(("gallery", card));
            let response = widgets::hotspot(ui, rect, id, Sense::CLICK, || checked.in_words(card));
            let rect = paint::fitted(ui.painter(), &checked.artist().printed(card), rect);
            if card.index() == draft.selected() {
                paint::ring(ui.painter(), rect, ACCENT);
            } else if response.hovered() {
                paint::ring(ui.painter(), rect, theme::QUIET_ON_FELT);
            }
            copies(ui, rect, checked, card);
            response.on_hover_ui(|ui| enlarged::show(ui, checked.artist(), card)).clicked()
        });
        clicked.map(|at| cards[at])
    }
}

/// With a warning if the card has a problem.
fn copies(ui: &Ui, rect: Rect, checked: &Checked, card: CardId) {
    let (warning, ink) = if checked.has_problems(card.index()) { ("⚠ ", REFUSED) } else { ("", ON_FELT) };
    let words = format!("{warning}×{}", checked.set.card(card).count);
    painted::pill(ui.painter(), rect.center_bottom() + vec2(0.0, PILL_DROP), &words, ink, BUBBLE);
}

/// The position to which this frame's keys lead from `from`. With no card selected, any leads to the first.
fn step(ui: &Ui, id: Id, from: Option<usize>, count: usize, grid: Grid) -> Option<usize> {
    let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
    let row = grid.columns as isize;
    let page = row * ((grid.view_height / grid.row_height) as isize).max(1);
    let strides = [
        (Key::ArrowLeft, -1),
        (Key::ArrowRight, 1),
        (Key::ArrowUp, -row),
        (Key::ArrowDown, row),
        (Key::PageUp, -page),
        (Key::PageDown, page),
        (Key::Home, isize::MIN),
        (Key::End, isize::MAX),
    ];
    let mut at = from;
    for (key, stride) in strides {
        for _ in 0..ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) {
            at = Some(at.map_or(0, |at| at.saturating_add_signed(stride).min(count - 1)));
        }
    }
    at.filter(|_| at != from)
}
