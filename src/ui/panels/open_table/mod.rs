//! The open table's panel: piles on the left, the players' rows round the middle, a hand under them, and the log.

mod card;
mod felt;
mod menu;
mod note;
mod piles;
mod plan;
mod plate;
mod rows;
mod scene;
mod spread;
mod tray;

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Context, Label, Ui};

use self::felt::{Felt, Gestures, Wish};
use self::note::Note;
use self::scene::Scene;
use crate::abilities::CardSet;
use crate::document::{Document, OpenWork, Pack};
use crate::messages::{Language, Say, sentence, tr};
use crate::open_table::{COUNTER_NAME_LENGTH, COUNTER_VALUES, Move, Tally};
use crate::support::random::fresh_seed;
use crate::ui::cards::enlarged;
use crate::ui::context::{Change, Cx, Intent, Notice, Panel, Request, Step};
use crate::ui::kit::job::Job;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::memo::{Memo, Same};
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP, palette};
use crate::ui::kit::widgets;
use crate::ui::panels::move_log::{Log, Logged, Revision};

const NUMBER_WIDTH: f32 = 80.0;

/// The workshop's version of the cards, and how many of them differ, until that is taken or turned down.
type Renewal = Job<Option<(Pack, usize)>>;
type Tallies = Arc<BTreeMap<String, Tally>>;

pub struct OpenPanel {
    pub scene: Scene,
    gestures: Gestures,
    log: Log,
    renewal: Memo<Option<Same<CardSet>>, Renewal>,
    tallies: Memo<(Same<CardSet>, Revision), Tallies>,
    new_counter: (String, i32),
}

impl OpenPanel {
    pub fn new(work: OpenWork) -> Self {
        let (gestures, log, renewal, tallies, new_counter) = Default::default();
        Self { scene: Scene::new(work), gestures, log, renewal, tallies, new_counter }
    }

    pub fn work(&self) -> &OpenWork {
        self.scene.work()
    }

    pub fn another(&self) -> Request {
        let set = self.work().set_as_played();
        Request::NewTable(set.map_or_else(|| self.work().pack.clone(), |set| Pack::of(set.into())), true)
    }

    /// `newer` is the workshop's set, which may be any.
    pub fn compare_with(&mut self, ctx: &Context, newer: Option<Arc<CardSet>>, lang: Language) {
        let pack = &self.scene.work().pack;
        self.renewal.get(newer.clone().map(Same), || {
            let Some((newer, pack)) = newer.filter(|newer| pack.is_version_of(newer)).zip(Some(pack.clone()))
            else {
                return Job::default();
            };
            Job::spawn(ctx, move |_| pack.renewed(&newer, lang).ok().filter(|&(_, changed)| changed > 0))
        });
    }

    /// None, unless `set` is a version of this table's.
    pub fn tallies_for(&mut self, set: Arc<CardSet>, lang: Language) -> Tallies {
        let work = self.scene.work();
        let count =
            || if work.pack.is_version_of(&set) { Arc::new(work.tallies(lang)) } else { Arc::default() };
        self.tallies.get((Same(set.clone()), self.scene.revision()), count).clone()
    }

    pub fn jot(&mut self, card: &str, note: &str, cx: &mut Cx) {
        self.scene.edit(cx, Change::Content, |work| Arc::make_mut(&mut work.play).jot(card, note));
    }

    fn grant(&mut self, wish: Wish, cx: &mut Cx) {
        match wish {
            Wish::Make(made) => {
                self.gestures.refusal = self.scene.make(self.work().acting, made, cx).err();
                cx.outbox.announcements.extend(self.gestures.refusal.clone());
            }
            Wish::Sit(seat) => self.scene.sit(seat, cx),
            Wish::Lift => self.scene.cover.lift(self.scene.work().acting.index()),
            Wish::Cover => self.scene.cover.drop_unless(None),
            Wish::BackToNow => self.scene.look_back(None),
            Wish::Note(face) => cx.open(Note::new(self.work(), face, cx.lang)),
        }
        cx.ctx.request_repaint();
    }

    fn offer_new_faces(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, Some(job)) = (cx.lang, self.renewal.last_mut()) else { return };
        let Some(Some((pack, changed))) = job.value().cloned() else { return };
        ui.add(
            Label::new(
                egui::RichText::new(tr!(lang, "open-new-faces", count = changed)).color(palette(ui).accent),
            )
            .wrap(),
        );
        let buttons = ui.horizontal(|ui| {
            [widgets::primary(ui, tr!(lang, "open-take-faces")), ui.button(tr!(lang, "open-not-now"))]
        });
        let [takes, leaves] = buttons.inner.map(|button| button.clicked());
        if takes {
            self.scene.edit(cx, Change::Content, |work| work.take_faces(pack, lang));
            cx.announce(tr!(lang, "open-faces-taken"));
        }
        if takes || leaves {
            *job = Job::default();
        }
        ui.separator();
    }

    fn add_counter(&mut self, ui: &mut Ui, lang: Language) {
        let (name, start) = &mut self.new_counter;
        widgets::row(ui, tr!(lang, "open-counter-name"), |ui| {
            ui.add(widgets::text_field(name, 2.0 * NUMBER_WIDTH).char_limit(COUNTER_NAME_LENGTH))
        });
        widgets::row(ui, tr!(lang, "open-counter-start"), |ui| {
            widgets::number(ui, lang, start, COUNTER_VALUES, NUMBER_WIDTH)
        });
        if widgets::primary(ui, tr!(lang, "open-add-counter")).clicked() {
            self.gestures.wishes.push(Wish::Make(Move::AddCounter(std::mem::take(name), *start)));
            ui.close();
        }
    }

    fn show_side(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lines = if self.scene.cover.is_watched { 2.0 } else { 3.0 };
        let (lang, [mut body, mut footer]) =
            (cx.lang, layout::side_column(ui, lines * (CONTROL_HEIGHT + GAP) - GAP));
        self.offer_new_faces(&mut body, cx);
        self.log.show_buttons(&mut body, &self.scene, cx);
        self.log.show_moves(&mut body, &mut self.scene, cx);
        if !self.scene.cover.is_watched
            && widgets::button_row(&mut footer, [(tr!(lang, "phones-start"), true)])[0].clicked()
        {
            cx.ask(Request::PlayOnPhones);
        }
        let buttons = [
            (tr!(lang, "open-counter-new"), true),
            (tr!(lang, "open-edit-cards"), self.work().pack.set().is_some()),
        ];
        let [counter, edit] = widgets::button_row(&mut footer, buttons);
        widgets::popover(&counter, |ui| self.add_counter(ui, lang));
        if let Some(set) = edit.clicked().then(|| self.work().set_as_played()).flatten() {
            cx.ask(Request::EditCards(set.into()));
        }
        let [new, again] = widgets::button_row(
            &mut footer,
            [(tr!(lang, "new-table"), true), (tr!(lang, "play-again"), true)],
        );
        if new.clicked() {
            cx.ask(self.another());
        }
        match again.clicked().then(|| self.work().again(fresh_seed(), lang)) {
            Some(Ok(work)) => {
                cx.ask(Request::Begin { document: Box::new(Document::OpenTable(work)), is_own_work: true })
            }
            Some(Err(error)) => cx.outbox.notices.push(Notice::error(sentence(&error.say(lang)))),
            None => {}
        }
    }

    fn show_pointed(&mut self, ui: &Ui, side: &Ui, lang: Language) {
        let Some((seen, face)) = self.gestures.pointed.take().and_then(|seen| Some((seen, seen.face?)))
        else {
            return;
        };
        let work = self.work();
        enlarged::aside(ui, side.max_rect(), |ui| {
            let back = seen.is_face_down.then(|| work.pack.own_back(face, lang)).flatten();
            if !enlarged::face(ui, back.as_ref().unwrap_or(&work.pack.large(face, lang))) {
                ui.add(Label::new(work.pack.in_words(face, seen.is_face_down, lang)).wrap());
            }
            if let Some(note) = work.play.notes.get(&work.pack.name(face, lang)) {
                widgets::note(ui, note);
            }
        });
    }
}

impl Panel for OpenPanel {
    fn opening(&self) -> Intent {
        Intent::OpenAtTable
    }

    fn document(&self) -> Document {
        Document::OpenTable(self.work().clone())
    }

    fn tick(&mut self, cx: &mut Cx) {
        if !cx.in_front || self.scene.is_looking_back() {
            self.gestures.carry.let_go();
        }
        self.log.tick(cx);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let [mut felt, mut side] = layout::columns(ui, 0.0, [Size::remainder(), layout::side_width(ui)]);
        Felt::new(&self.scene, &mut self.gestures, cx).show(&mut felt);
        self.show_side(&mut side, cx);
        self.show_pointed(ui, &side, cx.lang);
        for wish in std::mem::take(&mut self.gestures.wishes) {
            self.grant(wish, cx);
        }
    }

    fn can_step(&self, step: Step) -> bool {
        self.scene.point_after(step).is_some()
    }

    fn step(&mut self, step: Step, cx: &mut Cx) {
        self.gestures = Gestures::default();
        self.scene.step(step, cx);
    }
}
