//! Where things lie on the felt: a band for each player and the middle, and the cards in a band.

use egui::{Rect, Vec2, pos2, vec2};

use crate::ui::kit::theme::GAP;

/// Cards overlap until this share of each shows. Then they take another line, while that leaves them this long.
const LEAST_SHOWN: f32 = 0.55;
const SHORTEST_SIDE: f32 = 52.0;
const LONGEST_SIDE: f32 = 230.0;
/// A middle with more stacks than this, such as a market, gets more of the height.
const CROWDED_MIDDLE: usize = 8;

/// The players' bands by seat, and the middle. The first player sits nearest, and the rest follow clockwise.
pub fn bands(board: Rect, seats: usize, stacks_in_the_middle: usize) -> (Vec<Rect>, Rect) {
    let lines: &[&[usize]] = match seats {
        1 => &[&[], &[0]],
        2 => &[&[1], &[], &[0]],
        3 => &[&[1, 2], &[], &[0]],
        4 => &[&[1, 2], &[], &[0, 3]],
        5 => &[&[2, 3], &[], &[1, 4], &[0]],
        6 => &[&[2, 3], &[], &[1, 4], &[0, 5]],
        7 => &[&[3, 4], &[2, 5], &[], &[1, 6], &[0]],
        _ => &[&[3, 4], &[2, 5], &[], &[1, 6], &[0, 7]],
    };
    let middle_share = if stacks_in_the_middle > CROWDED_MIDDLE { 1.8 } else { 1.0 };
    let others = (lines.len() - 1) as f32;
    let unit = (board.height() - GAP * others) / (others + middle_share);
    let (mut players, mut middle, mut top) = (vec![Rect::NOTHING; seats], Rect::NOTHING, board.top());
    for line in lines {
        let height = (unit * if line.is_empty() { middle_share } else { 1.0 }).floor();
        let band = Rect::from_x_y_ranges(board.x_range(), top..=top + height);
        let width = ((band.width() + GAP) / line.len().max(1) as f32).floor();
        for (&seat, column) in line.iter().zip(0_u8..) {
            players[seat] = Rect::from_min_size(
                band.min + vec2(width * f32::from(column), 0.0),
                vec2(width - GAP, height),
            );
        }
        middle = if line.is_empty() { band } else { middle };
        top += height + GAP;
    }
    (players, middle)
}

/// Cards laid out in lines.
pub struct Lines {
    /// The longer side of a card.
    pub side: f32,
    /// For each card, its whole room, and what the next one leaves in view of that.
    pub berths: Vec<(Rect, Rect)>,
}

/// `widths` are shares of a card's longer side.
pub fn lines(area: Rect, widths: &[f32]) -> Lines {
    let side_with =
        |lines: usize| ((area.height() + GAP) / lines as f32 - GAP).clamp(1.0, LONGEST_SIDE).floor();
    let per_line = |lines: usize| widths.len().div_ceil(lines).max(1);
    let fits = |lines| {
        widths
            .chunks(per_line(lines))
            .all(|line| line.iter().sum::<f32>() * side_with(lines) * LEAST_SHOWN <= area.width())
    };
    let count = (1..).find(|&lines| fits(lines) || side_with(lines + 1) < SHORTEST_SIDE).unwrap_or(1);
    // Before they overlap, cards shrink a little.
    let widest = widths
        .chunks(per_line(count))
        .map(|line| (area.width() - GAP * line.len() as f32) / line.iter().sum::<f32>());
    let side = widest.fold(side_with(count), f32::min).max(side_with(count) * 0.8).floor();
    let (mut berths, top) = (Vec::new(), area.center().y - (count as f32 * (side + GAP) - GAP) / 2.0);
    for (line, number) in widths.chunks(per_line(count)).zip(0_u16..) {
        let last = line[line.len() - 1] * side;
        let before_last: f32 = line[..line.len() - 1].iter().map(|width| width * side + GAP).sum();
        let squeeze = ((area.width() - last).max(0.0) / before_last.max(1.0)).min(1.0);
        let mut at = pos2(area.left(), top + f32::from(number) * (side + GAP));
        for (place, width) in line.iter().enumerate() {
            let (whole, step) = (
                Rect::from_min_size(at.round(), Vec2::new(width * side, side).round()),
                (width * side + GAP) * squeeze,
            );
            berths.push((
                whole,
                if place + 1 < line.len() { whole.with_max_x(whole.right().min(at.x + step)) } else { whole },
            ));
            at.x += step;
        }
    }
    Lines { side, berths }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_band_and_card_is_on_the_board_and_no_band_is_on_another() {
        let board = Rect::from_min_size(pos2(100.0, 50.0), vec2(800.0, 520.0));
        for seats in 1..=crate::open_table::MOST_SEATS {
            let (mut all, middle) = bands(board, seats, 3 * seats);
            all.push(middle);
            for (place, band) in all.iter().enumerate() {
                assert!(
                    board.contains_rect(*band) && all[..place].iter().all(|other| !other.intersects(*band))
                );
                for count in [0, 1, 7, 30, 500] {
                    let berths = lines(*band, &vec![0.72; count]).berths;
                    assert!(
                        berths.len() == count
                            && berths.iter().all(|(whole, _)| band.expand(1.0).contains_rect(*whole))
                    );
                }
            }
        }
    }
}
