//! Under the table while phones are on: the code to scan, who is connected, and what to try if nobody gets through.

use std::collections::BTreeSet;
use std::net::Ipv4Addr;

use egui::emath::GuiRounding;
use egui::{Align, Button, Color32, Id, Label, Layout, Mesh, Rect, RichText, Ui, Vec2, vec2};
use qrcode::{Color, QrCode};

use crate::messages::{Language, excerpt, tr};
use crate::phones::{Address, Presence, Server, own_addresses};
use crate::ui::kit::theme::{
    self, ACCENT, ALLOWED, CONTROL_HEIGHT, GAP, LARGE, MARGIN, ON_FELT, QUIET_ON_FELT,
};
use crate::ui::kit::widgets;

const WITH_CODE: f32 = 140.0;
/// The light border that a reader needs, in squares.
const QUIET_ZONE: f32 = 4.0;
const GROUND: Color32 = Color32::from_rgb(0x0d, 0x31, 0x27);

pub enum Wish {
    Stop,
    NewCode,
    ListenAt(Ipv4Addr),
}

pub struct PhoneStrip {
    code: QrCode,
    addresses: Vec<Address>,
    /// Until the user says, the code shows while a seat is free.
    shows_code: Option<bool>,
    /// The seats that have a phone and are played on this screen too.
    pub by_hand: BTreeSet<usize>,
}

impl PhoneStrip {
    pub fn new(server: &Server) -> Self {
        Self {
            code: server.qr_code(),
            addresses: own_addresses(),
            shows_code: None,
            by_hand: BTreeSet::new(),
        }
    }

    fn shows_code(&self, server: &Server) -> bool {
        let mut seats = server.seating().0.iter().zip(server.presence());
        self.shows_code.unwrap_or_else(|| {
            seats.any(|((_, is_person), presence)| *is_person && presence == Presence::Free)
        })
    }

    pub fn height(&self, server: &Server) -> f32 {
        if self.shows_code(server) { WITH_CODE } else { CONTROL_HEIGHT + 2.0 * GAP }
    }

    /// Each square is whole pixels, or a camera would see seams.
    fn paint_code(&self, ui: &Ui, room: Rect) {
        let (width, pixels) = (self.code.width(), ui.pixels_per_point());
        let square = (room.height() * pixels / (width as f32 + 2.0 * QUIET_ZONE)).floor().max(1.0) / pixels;
        ui.painter().rect_filled(room, theme::RADIUS, Color32::WHITE);
        let corner = (room.center() - Vec2::splat(square * width as f32 / 2.0)).round_to_pixels(pixels);
        let mut mesh = Mesh::default();
        for (place, _) in
            self.code.to_colors().into_iter().enumerate().filter(|(_, colour)| *colour == Color::Dark)
        {
            let at = corner + square * vec2((place % width) as f32, (place / width) as f32);
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(square)), Color32::BLACK);
        }
        ui.painter().add(mesh);
    }

    pub fn show(&mut self, ui: &mut Ui, strip: Rect, server: &Server, lang: Language) -> Option<Wish> {
        ui.painter().rect_filled(strip, 0, GROUND);
        let ui = &mut ui.new_child(egui::UiBuilder::new().scope_id(Id::unique("phones")).max_rect(strip));
        theme::dress_for_felt(ui);
        let (mut room, mut wish, shows_code) =
            (strip.shrink2(vec2(MARGIN, GAP)), None, self.shows_code(server));
        if shows_code {
            let (code, rest) = room.split_left_right_at_x(room.left() + room.height());
            self.paint_code(ui, code);
            widgets::describe(ui, code, Id::unique("qr code"), || tr!(lang, "phones-code"));
            room = rest.with_min_x(rest.left() + MARGIN);
            widgets::within(ui, room, widgets::column(), |ui| wish = self.show_invitation(ui, server, lang));
        }
        let line = room.with_min_y(room.bottom() - CONTROL_HEIGHT);
        let end = widgets::within(ui, line, Layout::right_to_left(Align::Center), |ui| {
            if ui.button(tr!(lang, "phones-stop")).clicked() {
                wish = Some(Wish::Stop);
            }
            if ui
                .button(if shows_code {
                    tr!(lang, "phones-hide-code")
                } else {
                    tr!(lang, "phones-show-code")
                })
                .clicked()
            {
                self.shows_code = Some(!shows_code);
            }
            ui.cursor().right()
        });
        widgets::within(ui, line.with_max_x(end), widgets::line(), |ui| self.show_seats(ui, server, lang));
        wish
    }

    fn show_invitation(&self, ui: &mut Ui, server: &Server, lang: Language) -> Option<Wish> {
        let mut wish = None;
        ui.spacing_mut().item_spacing.y = theme::TIGHT_GAP;
        ui.add(Label::new(widgets::strong(tr!(lang, "phones-scan"), LARGE).color(ON_FELT)).truncate());
        let more = if self.addresses[0].ip.is_loopback() {
            tr!(lang, "phones-no-network")
        } else {
            tr!(lang, "phones-scan-more")
        };
        ui.add(Label::new(RichText::new(more).color(QUIET_ON_FELT)).truncate());
        ui.horizontal(|ui| {
            widgets::popover(&ui.button(tr!(lang, "phones-help")), |ui| {
                for tip in tr!(lang, "phones-help-text").lines() {
                    ui.add(Label::new(tip).wrap());
                }
                for Address { interface, ip } in &self.addresses {
                    if ui
                        .add(
                            Button::new(format!("{ip} ({interface})"))
                                .selected(server.ip() == *ip)
                                .truncate(),
                        )
                        .clicked()
                    {
                        wish = Some(Wish::ListenAt(*ip));
                    }
                }
            });
            if ui.button(tr!(lang, "phones-copy")).on_hover_text(server.link()).clicked() {
                ui.ctx().copy_text(server.link());
            }
            if ui
                .button(tr!(lang, "phones-new-code"))
                .on_hover_text(tr!(lang, "phones-new-code-explained"))
                .clicked()
            {
                wish = Some(Wish::NewCode);
            }
        });
        wish
    }

    fn show_seats(&mut self, ui: &mut Ui, server: &Server, lang: Language) {
        let people = Vec::from_iter(
            server
                .seating()
                .0
                .iter()
                .zip(server.presence())
                .enumerate()
                .filter(|(_, ((_, is_person), _))| *is_person),
        );
        let widest = ui.available_width() / people.len() as f32 - GAP;
        for (seat, ((name, _), presence)) in people {
            let (words, sign, ink) = match presence {
                Presence::Free => (tr!(lang, "phones-seat-free", player = excerpt(name)), "○", QUIET_ON_FELT),
                Presence::Connected => {
                    (tr!(lang, "phones-seat-connected", player = excerpt(name)), "●", ALLOWED)
                }
                Presence::Away => (tr!(lang, "phones-seat-away", player = excerpt(name)), "◆", ACCENT),
            };
            let button = Button::new(RichText::new(format!("{sign} {words}")).color(ink)).truncate();
            let button = ui.allocate_ui(vec2(widest, CONTROL_HEIGHT), |ui| ui.add(button)).inner;
            button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &words));
            let mut is_by_hand = self.by_hand.remove(&seat);
            if presence != Presence::Free {
                widgets::popover(&button, |ui| {
                    ui.checkbox(&mut is_by_hand, tr!(lang, "phones-by-hand"));
                    if ui.button(tr!(lang, "phones-free-seat")).clicked() {
                        server.free_seat(seat);
                    }
                });
                self.by_hand.extend(is_by_hand.then_some(seat));
            }
        }
    }
}
