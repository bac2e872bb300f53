//! The four layouts. An empty slot takes no room, and its neighbours close up.

use super::badge::Badge;
use super::body::Body;
use super::content::{Illustration, Labelled};
use super::style::{Inks, Medium, Style};
use crate::abilities::deck::Layout;
use crate::face::text::{Block, LINE_HEIGHT, sizes};
use crate::face::{Align, Bounds, Colour, Face, INK, Mark, WHITE, Weight, corner_radius, rounded};

/// Sizes of text, in points on a poker card.
const TITLE: f32 = 15.0;
const LARGE_TITLE: f32 = 26.0;
const TYPE_LINE: f32 = 10.0;
const FOOTER: f32 = 7.5;
const TEXT: f32 = 11.0;
const TEXT_ALONE: f32 = 12.5;
/// The picture gives way to the words: down to each size of text, it keeps this share of the card's height.
const GIVING_WAY: [(f32, f32); 3] = [(9.0, 0.3), (7.5, 0.21), (0.0, 0.13)];
const TALLEST_PICTURE: f32 = 0.5;
/// A full picture's panel of words, as a share of the card's height.
const USUAL_PANEL: f32 = 0.42;

pub(super) fn lay_out(style: &Style) -> Face {
    let content = style.content;
    match content.layout {
        Layout::FullPicture if content.illustration.is_some() => full_picture(style),
        Layout::Words => words(style),
        _ => classic(style, [&content.title, &content.type_line, ""], &content.boxes),
    }
}

/// The corners and the footer, which every layout has.
struct Edges {
    /// In the order of `Corner`.
    badges: [Option<Badge>; 4],
    footer: Block,
    /// The room that the badges leave between them, at the top and at the bottom.
    between: [[f32; 2]; 2],
    /// From the card's top, and from its border at the bottom.
    top: f32,
    bottom: f32,
}

impl Edges {
    fn new(style: &Style, footer: &str) -> Self {
        let mut badges = style.content.corners.each_ref().map(|cell| Some(Badge::of(cell.as_ref()?, style)));
        if let Some(value) = style.content.value {
            badges[0] = Some(Badge::of_worth(value, style));
        }
        let size = |corner: usize| badges[corner].as_ref().map_or([0.0; 2], |badge| badge.size);
        let between = [(0, 0.0), (2, style.pad())].map(|(left, least)| {
            let inset = |corner: usize| {
                style.border
                    + if badges[corner].is_some() { size(corner)[0] + 2.0 * style.unit } else { least }
            };
            [inset(left), style.size[0] - inset(left + 1)]
        });
        let (room, text) = (between[1][1] - between[1][0], [style.text(FOOTER), style.least_text]);
        let footer = style.paragraph(footer, Weight::Regular).as_title(
            text,
            room,
            if style.medium == Medium::Screen { 2 } else { 4 },
        );
        let tallest = |left| size(left)[1].max(size(left + 1)[1]);
        let bottom =
            [tallest(2), footer.height()].map(|height| if height > 0.0 { height + style.unit } else { 0.0 });
        Self { top: style.border + tallest(0), bottom: bottom[0].max(bottom[1]), badges, footer, between }
    }

    fn draw(&self, face: &mut Face, style: &Style, align: Align, ink: Colour) {
        let [width, height] = style.size;
        let top = height - style.border - style.unit - self.footer.height();
        self.footer.write(face, centred(self.between[1], width, self.footer.width(), align), top, align, ink);
        for (corner, badge) in self.badges.iter().enumerate() {
            let Some(badge) = badge else { continue };
            // A value lies where a fanned hand still shows it.
            let inset = style.border + if corner < 2 { -0.5 } else { 1.0 } * style.unit;
            let left = if corner % 2 == 0 { inset } else { width - inset - badge.size[0] };
            badge.draw(
                face,
                [left, if corner < 2 { inset } else { height - inset - badge.size[1] }],
                style.content.colour,
            );
        }
    }
}

/// The sides between which words are in the card's own middle, if the room allows.
fn centred([left, right]: [f32; 2], card: f32, words: f32, align: Align) -> [f32; 2] {
    let from = ((card - words) / 2.0).min(right - words).max(left);
    if align == Align::Centre { [from, from + words] } else { [left, right] }
}

/// The size of the text and the height of the picture, with which both fit in `room` if anything does.
fn share_out(style: &Style, body: &mut Body, room: f32, usual: f32) -> (f32, f32) {
    let (height, least) = (style.size[1], style.least_text);
    let Some(illustration) = &style.content.illustration else {
        return (
            sizes(style.text(usual.max(TEXT_ALONE)), least)
                .find(|&size| body.fits(size, room))
                .unwrap_or(least),
            0.0,
        );
    };
    if body.is_empty() {
        return (least, room);
    }
    // A drawing that nobody asked for is not worth the smallest print.
    let is_wanted = matches!(illustration, Illustration::Chosen(_)) || style.content.has_rule_face;
    for (smallest, share) in GIVING_WAY.into_iter().take(if is_wanted { 3 } else { 2 }) {
        if let Some(size) = sizes(style.text(usual), style.text(smallest))
            .find(|&size| body.fits(size, room - share * height))
        {
            return (
                size,
                (room - body.height(size) - 1.5 * size).clamp(share * height, TALLEST_PICTURE * height),
            );
        }
    }
    match sizes(style.text(usual), least).find(|&size| body.fits(size, room)) {
        Some(size) => (size, 0.0),
        // On the screen the whole card is one pointing away, so a picture that tells it at a glance stays.
        None if style.medium == Medium::Screen => (least, (GIVING_WAY[2].1 * height).min(room / 2.0)),
        None => (least, 0.0),
    }
}

/// A title on the frame, and a panel with the picture, the type line and the words.
fn classic(style: &Style, [title, type_line, lead]: [&str; 3], boxes: &[Labelled]) -> Face {
    let (content, [width, height], border, pad) = (style.content, style.size, style.border, style.pad());
    let (frame, edges) =
        (Inks::on(style.ground(content.colour), content.colour), Edges::new(style, &content.footer));
    let (inks, [left, right]) =
        (Inks::on(style.paper(), content.colour), [border + pad, width - border - pad]);
    let mut body = Body::new(style, lead, boxes, right - left);
    // With nothing else for the panel, the title is its subject.
    let is_bare = body.is_empty() && content.illustration.is_none();
    let [title, type_line, large] = if is_bare { [type_line, "", title] } else { [title, type_line, ""] };

    let [from, to] = edges.between[0];
    let lines = if style.medium == Medium::Screen { 2 } else { 3 };
    let name = style.paragraph(title, Weight::Bold).as_title(
        [style.text(TITLE), style.least_text],
        to - from,
        lines,
    );
    let head = if name.height() > 0.0 {
        border + (name.height() + style.unit).max(10.5 * style.unit)
    } else {
        border
    };
    // A ring may hang over the picture, but not over words.
    let may_hang = content.value.is_some() && content.corners[1].is_none() && name.height() > 0.0;
    let clear_head = if edges.top > border { head.max(edges.top + 0.3 * style.unit) } else { head };
    let band = style.paragraph(type_line, Weight::Bold).as_title(
        [style.text(TYPE_LINE), style.least_text],
        right - left,
        lines,
    );
    let band_height = if band.height() > 0.0 { band.height() + 0.5 * band.size } else { 0.0 };

    let (floor, padding) = (height - border - edges.bottom, if body.is_empty() { 0.0 } else { 1.6 * pad });
    let mut share =
        |head: f32| (head, share_out(style, &mut body, floor - head - band_height - padding, TEXT));
    let hanging = may_hang.then(|| share(head)).filter(|(_, (_, picture))| *picture > 0.0);
    let (head, (size, picture)) = hanging.unwrap_or_else(|| share(clear_head));
    let (foot, radius) = (head + picture + band_height, (corner_radius(style.size) - border / 2.0).max(1.0));

    let mut face = Face::framed(style.size, frame.ground);
    let has_panel = foot < height - border - 1.0;
    if has_panel {
        let radii = [if picture + band_height > 0.0 { 0.0 } else { radius }, radius];
        face.polygon(rounded([border, foot], [width - border, height - border], radii), inks.ground);
    }
    let mut band_ink = frame.text;
    if picture > 0.0 {
        let radii = [radius, if has_panel || band_height > 0.0 { 0.0 } else { radius }];
        face.scene(style, [[border, head], [width - border, head + picture]], radii);
    } else if band_height > 0.0 {
        let tint = style.ground(content.colour.towards(WHITE, 0.78));
        face.polygon(rounded([border, head], [width - border, foot], [radius.min(band_height), 0.0]), tint);
        band_ink = INK;
    }
    let least_picture = if style.medium == Medium::Screen { GIVING_WAY[1].1 * height } else { 0.0 };
    face.lacks_picture =
        picture <= least_picture && matches!(content.illustration, Some(Illustration::Chosen(_)));
    if style.medium == Medium::ThriftyPaper {
        let points = rounded([border, head], [width - border, height - border], [radius; 2]);
        face.marks.push(Mark::Outline { points, width: 0.8, colour: content.colour });
    }
    edges.draw(&mut face, style, Align::Centre, inks.faint);
    let top = if style.medium == Medium::Screen {
        (head - name.height()) / 2.0
    } else {
        (border + head - name.height() - style.unit) / 2.0
    };
    name.write(
        &mut face,
        centred([from, to], width, name.width(), Align::Centre),
        top,
        Align::Centre,
        frame.text,
    );
    band.write(&mut face, [left, right], foot - (band_height + band.height()) / 2.0, Align::Centre, band_ink);
    let area = [[left, foot + padding / 2.0], [right, floor - padding / 2.0]];
    face.large(style, large, area, inks.text);
    let placing = match (content.has_rule_face, picture > 0.0 || !lead.is_empty()) {
        (true, _) => (Align::Centre, 0.5),
        (false, false) if body.is_brief(size) => (Align::Centre, 0.42),
        (false, _) if content.choices.is_empty() && !lead.is_empty() && body.is_brief(size) => {
            (Align::Centre, 0.4)
        }
        (false, _) => (Align::Left, if content.choices.is_empty() { 0.0 } else { 0.15 }),
    };
    body.write(&mut face, style, area, size, placing, inks);
    face
}

/// Large text: on the card's own colour if that is all there is, and else in a panel under its topic.
fn words(style: &Style) -> Face {
    let (content, [width, height]) = (style.content, style.size);
    let has_lead_box =
        content.title.is_empty() && content.boxes.first().is_some_and(|first| first.label().is_empty());
    let (lead, boxes) = if has_lead_box {
        (&content.boxes[0].text, &content.boxes[1..])
    } else {
        (&content.title, &content.boxes[..])
    };
    let is_plain = boxes.is_empty()
        && content.choices.is_empty()
        && content.list.is_empty()
        && content.illustration.is_none();
    if content.illustration.is_some() && !content.title.is_empty() && content.choices.is_empty() {
        return classic(style, [&content.title, &content.type_line, ""], boxes);
    } else if !is_plain {
        return classic(style, [&content.type_line, "", lead], boxes);
    }
    let footer = [content.type_line.as_str(), &content.footer].into_iter().filter(|part| !part.is_empty());
    let (edges, inks) = (
        Edges::new(style, &footer.collect::<Vec<_>>().join(" · ")),
        Inks::on(style.ground(content.colour), content.colour),
    );
    let (mut face, inset) = (Face::framed(style.size, inks.ground), style.border + style.pad());
    edges.draw(&mut face, style, Align::Left, inks.faint);
    let area = [[inset, edges.top + 1.5 * style.pad()], [width - inset, height - inset - edges.bottom]];
    let mut body = Body::new(style, lead, &[], width - 2.0 * inset);
    // A word or two stand in the middle, and a phrase runs from the top.
    if lead.split_whitespace().count() <= 3
        && lead.len() <= 36
        && content.rules.is_empty()
        && content.flavour.is_empty()
    {
        face.large(style, lead, area, inks.text);
    } else {
        let fitting = sizes(style.text(TEXT_ALONE), style.least_text)
            .find(|&size| body.fits(size, area[1][1] - area[0][1]));
        body.write(&mut face, style, area, fitting.unwrap_or(style.least_text), (Align::Left, 0.0), inks);
    }
    face
}

/// The picture from edge to edge, with the words in a dark panel over its foot.
fn full_picture(style: &Style) -> Face {
    let (content, [width, height], border, pad) = (style.content, style.size, style.border, style.pad());
    let (edges, [left, right]) = (Edges::new(style, &content.footer), [border + pad, width - border - pad]);
    let inks =
        Inks::on(style.ground(content.colour.towards(Colour([0x10, 0x0e, 0x18]), 0.8)), content.colour);
    let heads = [(&content.title, TITLE, inks.text), (&content.type_line, FOOTER + 1.0, inks.accent)].map(
        |(text, size, ink)| {
            (
                style.paragraph(text, Weight::Bold).as_title(
                    [style.text(size), style.least_text],
                    right - left,
                    3,
                ),
                ink,
            )
        },
    );
    let mut body = Body::new(style, "", &content.boxes, right - left);
    let head = heads.iter().map(|(block, _)| block.height()).sum::<f32>()
        + if body.is_empty() { 0.0 } else { style.unit };
    let (around, most) = (head + edges.bottom + 1.6 * pad, height - border - edges.top - style.unit);
    let size = sizes(style.text(TEXT - 1.0), style.text(8.0))
        .find(|&size| body.fits(size, USUAL_PANEL * height - around))
        .or_else(|| sizes(style.text(8.0), style.least_text).find(|&size| body.fits(size, most - around)))
        .unwrap_or(style.least_text);
    let has_panel = head > 0.0 || edges.footer.height() > 0.0;
    let top = height - border - if has_panel { (around + body.height(size)).min(most) } else { 0.0 };

    let mut face = Face::framed(style.size, style.ground(content.colour.towards(WHITE, 0.45)));
    match &content.illustration {
        Some(Illustration::Chosen(art)) if art.is_photograph() => face.cover(art.clone()),
        _ => face.illustrate(style, [[border, 2.0 * border], [width - border, top - style.unit]], [0.0; 2]),
    }
    if has_panel {
        face.polygon(
            rounded([border, top], [width - border, height - border], [corner_radius(style.size) * 0.6; 2]),
            inks.ground,
        );
    }
    edges.draw(&mut face, style, Align::Centre, inks.faint);
    let mut y = top + 0.8 * pad;
    for (block, ink) in &heads {
        block.write(&mut face, [left, right], y, Align::Centre, *ink);
        y += block.height();
    }
    let area = [[left, top + 0.8 * pad + head], [right, height - border - edges.bottom - 0.8 * pad]];
    let align = if body.is_brief(size) { Align::Centre } else { Align::Left };
    body.write(&mut face, style, area, size, (align, 0.0), inks);
    face
}

impl Face {
    /// As large as it fits, in the middle.
    pub(super) fn large(
        &mut self,
        style: &Style,
        text: &str,
        [[left, top], [right, bottom]]: Bounds,
        ink: Colour,
    ) {
        let (mut words, [width, height]) =
            (style.paragraph(text, Weight::Bold), [right - left, bottom - top]);
        // A long text that filled the card would shout.
        let fits = |&size: &f32| {
            words.keeps_words_whole(size, width)
                && words.height(size, width)
                    <= if size > style.text(TEXT_ALONE) { 0.6 * height } else { height }
        };
        let size = sizes(style.text(LARGE_TITLE), style.least_text).find(fits).unwrap_or(style.least_text);
        let block = words.block(size, width, (height / (size * LINE_HEIGHT) + 0.02) as usize);
        block.write(self, [left, right], top + (height - block.height()) / 2.0, Align::Centre, ink);
    }
}
